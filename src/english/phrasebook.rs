//! All that the marking of replies asks of the reader.

use std::collections::HashMap;
use std::ops::Range;

use super::items::Scene;
use super::meaning::{Context, Said};
use super::options::Conventions;
use super::words::quantity::{NumberForm, Quantity};
use super::words::sentences::{drop_abbreviating_stops, split};
use super::words::token::{Token, tokens_of};
use crate::{Expr, ItemId, Limits, Puzzle};

/// Reads pieces of text about one puzzle.
pub(crate) struct Phrasebook {
    scene: Scene,
}

/// Words that name an item.
pub(crate) struct Mention {
    /// Their bytes in the text.
    pub(crate) span: Range<usize>,
    /// Each item that they may name, the likeliest first. An `of` category's items are not listed.
    pub(crate) items: Vec<ItemId>,
    /// Whether a typo was mended.
    pub(crate) is_mended: bool,
}

impl Phrasebook {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let conventions = Conventions { sets_apart: Some(false), ..Conventions::default() };
        let mut scene = Scene::of_puzzle(puzzle, conventions);
        for (at, wording) in puzzle.clues().filter_map(|clue| clue.wording()).enumerate() {
            scene.sentences(wording, at).iter().for_each(|sentence| scene.hear(sentence));
        }
        Self { scene }
    }

    /// The items that a text names, in order and not overlapping. It need be no sentence.
    pub(crate) fn mentions(&self, text: &str) -> Vec<Mention> {
        let scene = &self.scene;
        let sentence = scene.sentence(&tokens_of(text), Some(usize::MAX));
        let starts: HashMap<_, _> =
            sentence.mentions.iter().rev().map(|it| (it.tokens.start, it)).collect();
        let (mut found, mut at) = (Vec::new(), 0);
        while at < sentence.tokens.len() {
            let named = starts.get(&at);
            let valued = || {
                let (quantity, length) = sentence.quantities[at]?;
                let place = quantity.whole(NumberForm::Ordinal).map(Quantity::count);
                let is_pronoun = at > 0
                    && sentence.tokens[at].is("one")
                    && sentence.tokens[at - 1].is("the each no");
                Some((scene.valued(place.unwrap_or(quantity)), length))
                    .filter(|it| !it.0.is_empty() && !is_pronoun)
            };
            let Some((mut items, length)) =
                named.map(|it| (it.items.clone(), it.tokens.len())).or_else(valued)
            else {
                at += sentence.quantities[at].map_or(1, |it| it.1);
                continue;
            };
            let near =
                &sentence.tokens[at.saturating_sub(3)..sentence.tokens.len().min(at + length + 1)];
            let span = sentence.span(at..at + length);
            items.sort_by_key(|&item| {
                let is_named = near
                    .iter()
                    .any(|word| scene.usage.is_name_of(scene.puzzle[item].category(), word));
                (!is_named, scene.puzzle[item].name() != &text[span.clone()])
            });
            let is_mended = sentence.tokens[at..at + length].iter().any(|word| word.mended);
            found.push(Mention { span, items, is_mended });
            at += length;
        }
        found
    }

    /// Whether the word is a verb that does not give the item to its subject, as "feeds" is.
    pub(crate) fn is_untied_verb(&self, word: &str, item: ItemId) -> bool {
        let (word, usage) = (Token::new(word.into(), 0..0), &self.scene.usage);
        let is_verb =
            word.is_plain() && word.marks.any("v") && (word.is_past() || word.is_plural());
        is_verb
            && !usage.is_label(&word)
            && !usage.accounts_for(
                usage.category_of(item),
                &word,
                super::items::Role::Verb,
                usize::MAX,
                false,
            )
    }

    /// What a sentence says, if it is understood whole, in one way, and reports no one's speech.
    pub(crate) fn statement(&self, sentence: &str) -> Option<Expr> {
        let [words] = &self.scene.sentences(sentence, usize::MAX)[..] else { return None };
        let limits = Limits::new();
        let context = Context { is_claim: true, ..Context::new(sentence, &limits) };
        match <[Said; 1]>::try_from(words.meaning(&self.scene, context).ok()?.said) {
            Ok([Said::Fact(statement)]) => Some(statement),
            _ => None,
        }
    }
}

/// The bytes of each sentence of one line, with its closing marks.
pub(crate) fn sentences(line: &str) -> Vec<Range<usize>> {
    let mut words = tokens_of(line);
    drop_abbreviating_stops(&mut words, &[]);
    let span = |words: &[Token]| Some(words.first()?.span.start..words.last()?.span.end);
    split(&words).into_iter().filter_map(span).collect()
}
