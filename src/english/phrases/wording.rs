//! A sentence that was understood, with the places of its items and its verbs.

use std::ops::Range;

use crate::english::items::{Scene, Sentence, is_person_noun};
use crate::english::words::lexicon::*;
use crate::english::words::token::Token;
use crate::{CategoryId, ItemId};

/// Stands in a phrase for the noun of a row, until that is chosen.
pub(super) const ROW: &str = "{row}";
pub(super) const OWNED: &str = "{}'s {row}";

/// What a predicate is said of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Person,
    /// Such as "Amy's tour" or "the tour that…".
    Thing,
}

pub(super) struct Wording<'s> {
    pub(super) source: &'s str,
    pub(super) scene: &'s Scene,
    pub(super) sentence: &'s Sentence,
    /// The tokens that name each item, in order.
    pub(super) named: Vec<(Range<usize>, ItemId)>,
}

/// Whether it is a verb in the past or the third person.
pub(super) fn is_finite(word: &Token) -> bool {
    word.is("is was has had")
        || word.may_be_verb()
            && word.marks.any("v")
            && !word.capital
            && (word.is_past() || word.is_plural())
}

impl<'s> Wording<'s> {
    pub(super) fn new(source: &'s str, scene: &'s Scene, sentence: &'s Sentence) -> Self {
        let (mut named, mut at) = (Vec::new(), 0);
        while let Some(word) = sentence.tokens.get(at) {
            let mention = sentence.mentions.iter().find(|it| it.tokens.start == at && it.is_firm);
            let valued = || {
                let (found, length) = sentence.quantities[at].filter(|_| !word.is("one a an"))?;
                let is_margin = sentence.tokens[at + length..]
                    .iter()
                    .take(2)
                    .any(|it| it.has(COMPARATIVE) || it.is("away apart"));
                Some((length, if is_margin { Vec::new() } else { scene.valued(found) }))
            };
            let (length, items) = mention
                .map(|it| (it.tokens.len(), it.items.clone()))
                .or_else(valued)
                .unwrap_or((1, Vec::new()));
            if let [item] = items[..] {
                named.push((at..at + length, item));
            }
            at += length;
        }
        Self { source, scene, sentence, named }
    }

    pub(super) fn tokens(&self) -> &'s [Token] {
        &self.sentence.tokens
    }

    pub(super) fn category(&self, item: ItemId) -> CategoryId {
        self.scene.puzzle[item].category()
    }

    pub(super) fn is_free(&self, at: usize) -> bool {
        self.sentence.quantities[at].is_none() && !self.named.iter().any(|it| it.0.contains(&at))
    }

    /// The noun of a row that is a thing, if it stands here.
    pub(super) fn row_noun(&self, at: usize) -> Option<&'s Token> {
        self.tokens().get(at).filter(|it| {
            it.is_plain()
                && it.marks.any("n")
                && self.is_free(at)
                && !it.capital
                && !it.is_plural()
                && !it.is_past()
                && !is_person_noun(it)
                && !it.is("number")
        })
    }

    /// The nouns of "Amy's tour" and "the tour that…".
    pub(super) fn row_nouns(&self) -> Vec<String> {
        let is_head = |it: &[Token]| {
            let goes_on = it[2].has(AUXILIARY | PREPOSITION)
                || it[2].is("that which")
                || is_finite(&it[2])
                || it[2].is_gerund();
            it[0].is("'s the") && goes_on || it[0].is("'s") && it[2].is(". , and or")
        };
        let heads = self.tokens().windows(3).zip(1..).filter(|it| is_head(it.0));
        heads.filter_map(|(_, at)| self.row_noun(at)).map(|it| it.text.clone()).collect()
    }

    /// The word before each item of the category.
    pub(super) fn words_before(&self, category: CategoryId) -> impl Iterator<Item = &'s Token> {
        let own = self.named.iter().filter(move |it| self.category(it.1) == category);
        own.filter_map(|(named, _)| self.tokens()[..named.start].last())
    }

    /// The nouns that follow items, and head no list: the "car" of "the red car".
    pub(super) fn described_nouns(&self) -> impl Iterator<Item = String> {
        let nouns = self.named.iter().filter_map(|(named, _)| self.row_noun(named.end));
        nouns.filter(|it| !self.scene.usage.is_label(it)).map(|it| it.text.clone())
    }

    /// Whether it has an item of the category as a place: "in the basket".
    pub(super) fn has_place(&self, category: CategoryId) -> bool {
        self.named.iter().any(|(named, item)| {
            self.category(*item) == category
                && matches!(&self.tokens()[..named.start], [.., at, the] if at.is("in on") && the.is("the"))
                && self.row_noun(named.end).is_none()
        })
    }

    /// Whether it puts an item of the category in or on a thing of another: "the key is in the box".
    pub(super) fn places(&self, category: CategoryId) -> bool {
        let [(own, item), (other, holder)] = &self.named[..] else { return false };
        let between = &self.tokens()[own.end..other.start];
        let words: Vec<_> = between.iter().filter(|it| !it.is("not")).collect();
        self.category(*item) == category
            && self.scene.scales[self.category(*holder).index()].is_none()
            && own.start == 1
            && matches!(words[..], [is, at, the] if is.is("is was") && at.is("in on inside under") && the.is("the"))
    }

    /// How an item of the category stands for its row with no noun of its own: "{}", "the {}",
    /// or as an owner.
    pub(super) fn bare_nouns(&self, category: CategoryId) -> impl Iterator<Item = &'static str> {
        let own = self.named.iter().filter(move |it| self.category(it.1) == category);
        own.filter_map(|(named, item)| {
            let (tokens, next) = (self.tokens(), self.tokens().get(named.end)?);
            let has_article = named.start > 0 && tokens[named.start - 1].is("the");
            let before = &tokens[..named.start - usize::from(has_article)];
            let is_row = before
                .last()
                .is_none_or(|it| it.is("than before after") || it.is("of") && before.len() == 1);
            let is_whole =
                next.has(AUXILIARY) || next.is(". and") || is_finite(next) && before.is_empty();
            let is_proper = self.scene.puzzle[*item].name().starts_with(char::is_uppercase);
            match () {
                () if next.is("'s") => (is_proper && !has_article).then_some(OWNED),
                () if !is_row || !is_whole || self.sentence.quantities[named.start].is_some() => {
                    None
                }
                () if has_article => Some("the {}"),
                () => is_proper.then_some("{}"),
            }
        })
    }

    /// What the sentence's subject is, if it ends here and names the first item.
    pub(super) fn subject(&self, end: usize) -> Option<Subject> {
        let (words, (named, item)) = (&self.tokens()[..end], self.named.first()?);
        let rest = words.get(named.end..)?;
        let is_noun = |it: &Token| it.is_plain() && !is_finite(it);
        let is_whole = rest.len() < 4 && rest.iter().all(|it| it.is("'s") || is_noun(it));
        (is_whole && !words.iter().any(|it| it.has(LIMITING) || it.is(", and or whose")))
            .then_some(())?;
        let front = &words[..named.start];
        let is_person = match front
            .iter()
            .position(|it| it.is_plain() && !it.has(TITLE) || it.is("one"))
        {
            _ if front.iter().any(|it| it.is("who whoever")) => true,
            Some(head) => front[head..].iter().take_while(|it| it.is_plain()).any(is_person_noun),
            None => rest.last().map_or(self.scene.usage.is_person_item(*item), |it| {
                is_person_noun(it) && !rest[0].is("'s")
            }),
        };
        Some(if is_person { Subject::Person } else { Subject::Thing })
    }

    /// Each finite verb that follows its subject at once, and whether that is the sentence's own.
    pub(super) fn verbs(&self) -> impl Iterator<Item = (usize, Subject, bool)> {
        let tokens = self.tokens();
        let verbs = (1..tokens.len()).filter(|&at| {
            self.is_free(at) && (is_finite(&tokens[at]) || tokens[at].is("will does did"))
        });
        // In "the team with 4 wins", the last word is what is counted.
        let verbs = verbs
            .filter(|&at| !self.scene.usage.is_label(&tokens[at]) || !tokens[at - 1].is_digits());
        verbs.filter_map(|at| match tokens[at - 1].text.as_str() {
            "who" => Some((at, Subject::Person, false)),
            "that" | "which" if at > 1 && self.row_noun(at - 2).is_some() => {
                Some((at, Subject::Thing, false))
            }
            _ => Some((at, self.subject(at)?, true)),
        })
    }

    /// These words as they are written, with no denial, if each is an ordinary one.
    pub(super) fn text(&self, words: Range<usize>) -> Option<Vec<&'s str>> {
        // Of "Al ordered cost", only the second verb is the sentence's own.
        let is_doubled = |it: &[Token]| {
            !it[0].has(AUXILIARY)
                && is_finite(&it[0])
                && (is_finite(&it[1]) && !self.scene.usage.is_label(&it[1])
                    || it[1].is("cost")
                    || it[1].has(AUXILIARY))
                && !it[0].is("has had")
        };
        (!self.tokens()[words.clone()].windows(2).any(is_doubled)).then_some(())?;
        let each = words.filter(|&at| !self.tokens()[at].is("not")).map(|at| {
            let word = &self.tokens()[at];
            let is_small =
                word.has(PREPOSITION) || word.is("is was will does be been a an the as by left up");
            let is_plain =
                word.is_plain() && !word.capital && !word.mended && !word.has(MALE | FEMALE);
            let is_apart = !self.source[word.span.end..].starts_with('-');
            let written = if is_small { &word.text } else { &self.source[word.span.clone()] };
            (!word.has(RELATING)).then_some(())?;
            (self.is_free(at) || word.is("a an"))
                .then_some(written)
                .filter(|_| (is_small || is_plain) && is_apart)
        });
        each.collect()
    }
}
