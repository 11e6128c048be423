//! All that the marking of replies asks of the reader.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::items::{Role, Scene, is_person_noun};
use super::meaning::{Context, Said};
use super::options::Conventions;
use super::words::lexicon::{
    BARRED, CONTRARY, HOLDER, HOLDING, INTENDING, KIN, NAMING, PERSON, POSTURE, SERVED, STEP,
};
use super::words::quantity::{NumberForm, Quantity};
use super::words::senses::Dimension;
use super::words::sentences::{drop_abbreviating_stops, split};
use super::words::token::{Token, tokens_of};
use crate::{CategoryId, Expr, ItemId, Limits, Puzzle};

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
                // "One side" and "two seats" count, and name no seat.
                let counts = quantity.spelled
                    && place.is_none()
                    && sentence
                        .tokens
                        .get(at + 1)
                        .is_some_and(|it| it.is("side") || it.has(STEP) && it.is_plural());
                Some((scene.valued(place.unwrap_or(quantity)), length))
                    .filter(|it| !it.0.is_empty() && !is_pronoun && !counts)
            };
            let Some((mut items, length)) = named
                .map(|it| (it.items.clone(), it.tokens.len()))
                .or_else(valued)
                .or_else(|| Some((vec![self.place(&sentence.tokens[at..])?], 1)))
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

    /// The item of "last house" or "middle house".
    fn place(&self, words: &[Token]) -> Option<ItemId> {
        let ([which, noun, ..], scene) = (words, &self.scene) else { return None };
        which.is("last middle").then_some(())?;
        let is_named = |id| scene.usage.is_name_of(id, noun) || noun.has(STEP);
        let (row, _) =
            scene.scales().find(|it| it.1.kind == Dimension::Position && is_named(it.0))?;
        let size = scene.puzzle[row].item_count();
        let at = if which.is("last") { size - 1 } else { (size % 2 == 1).then_some(size / 2)? };
        scene.item_at(row, at).filter(|_| !scene.puzzle[row].is_circular())
    }

    /// The categories whose words join these items: those of the things, if any is no person.
    pub(crate) fn categories_joined(&self, items: impl Iterator<Item = ItemId>) -> Vec<CategoryId> {
        let usage = &self.scene.usage;
        let all: BTreeSet<_> = items.map(|item| usage.category_of(item)).collect();
        let is_thing = |it: &CategoryId| !usage.is_people(*it) && *it != CategoryId::ROWS;
        let has_things = all.iter().any(is_thing);
        let is_placing = |it: &CategoryId| self.scene.scales[it.index()].is_some();
        all.into_iter().filter(|it| !has_things || is_thing(it) || is_placing(it)).collect()
    }

    /// Whether a word, before the `next`, may stand between a row and an item of these categories.
    pub(crate) fn joins(&self, word: &str, next: &str, categories: &[CategoryId]) -> bool {
        let [word, next] = [word, next].map(|text| Token::new(text.into(), 0..0));
        let usage = &self.scene.usage;
        if word.has(BARRED) || word.has(INTENDING) && next.is("to") {
            return false;
        }
        let is_verb = word.marks.any("v") && (word.is_past() || word.is_plural());
        let describes = word.marks.any("a") && next.is_plain() && !word.has(CONTRARY);
        let is_accounted_for = |&category: &CategoryId| {
            let is_measure = self.scene.scales[category.index()].is_some();
            let fits = |role| usage.accounts_for(category, &word, role, usize::MAX, is_measure);
            word.may_be_verb() && fits(Role::Verb) || !is_verb && fits(Role::Row)
        };
        !word.is_plain()
            || word.has(HOLDING | HOLDER | NAMING | POSTURE)
            || describes
            || usage.is_label(&word)
            || categories.iter().any(is_accounted_for)
    }

    /// What a sentence says, if it is understood whole, in one way, and reports no one's speech.
    pub(crate) fn statement(&self, sentence: &str, limits: &Limits) -> Option<Expr> {
        let [words] = &self.scene.sentences(sentence, usize::MAX)[..] else { return None };
        let context = Context { is_claim: true, ..Context::new(sentence, limits) };
        match <[Said; 1]>::try_from(words.meaning(&self.scene, context).ok()?.said) {
            Ok([Said::Fact(statement)]) => Some(statement),
            _ => None,
        }
    }
}

/// Whether the word denies or merely wishes for an item, or names one person by way of another.
pub(crate) fn is_contrary(word: &str) -> bool {
    let word = Token::new(word.into(), 0..0);
    word.has(CONTRARY) && !word.has(HOLDING | HOLDER)
        || word.marks.any("k") && !word.has(PERSON)
        || word.has(KIN) && !word.marks.any("v")
}

/// Whether the word is a verb with an ending, as "excludes" is, and not one of having.
pub(crate) fn is_inflected_verb(word: &str) -> bool {
    let word = Token::new(word.into(), 0..0);
    let is_inflected = word.is_past() || word.is_plural() || word.is_gerund();
    word.marks.any("v") && is_inflected && !word.has(HOLDING)
}

/// Whether the noun is for one who does what the verb says, as "winner" is to "won".
pub(crate) fn is_doer_of(noun: &str, verb: &str) -> bool {
    let [noun, verb] = [noun, verb].map(|text| Token::new(text.into(), 0..0));
    verb.may_be_verb() && noun.roots().any(|root| verb.roots().any(|it| it == root))
}

/// Whether the word is a noun for someone, and not for an owner.
pub(crate) fn is_person(word: &str) -> bool {
    let word = Token::new(word.into(), 0..0);
    is_person_noun(&word) && !word.has(HOLDER | SERVED) || word.is("neighbor neighbour")
}

/// Whether neither the lexicon nor the dictionary has the word.
pub(crate) fn is_unknown(word: &str) -> bool {
    Token::new(word.into(), 0..0).is_unknown()
}

/// The bytes of each sentence of one line, with its closing marks.
pub(crate) fn sentences(line: &str) -> Vec<Range<usize>> {
    let mut words = tokens_of(line);
    drop_abbreviating_stops(&mut words, &[]);
    let span = |words: &[Token]| Some(words.first()?.span.start..words.last()?.span.end);
    split(&words).into_iter().filter_map(span).collect()
}
