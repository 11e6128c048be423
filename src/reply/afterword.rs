//! What a reply still says once it has answered.
//!
//! A correction may be in any words. So two items that a later clause puts together, or sets apart,
//! are held against the answer unless something accounts for the clause: a relation, a clue, a doubt.

use super::Reader;
use super::blocks::Sentence;
use super::cues::{self, DENIAL, DOUBT, JOINTS, REASON, RELATIONS, REPORTS};
use super::suppositions::Mood;
use super::words::{Word, any, find, has};
use crate::english::phrasebook::{is_comparing, is_contrary};
use crate::{Mark, Value};

/// A sentence with one of these goes over the clues, or tells of an answer that is not its own.
const LOOKING_BACK: &str = "clue clues hint hints rule constraint ✓ ✔ ✅ ?
    thought assumed tried tempting tempted trap common draft initially originally previously";
/// Only the last so many marks are kept.
const MOST_MARKS: usize = 64;

#[derive(Default)]
pub(super) struct Afterword {
    /// The last word on each cell.
    pub(super) marks: Vec<Mark>,
    /// The answer to the one question that it last names, with nothing said of it.
    pub(super) parting: Option<Value>,
    /// Whether it ends by taking the answer back.
    pub(super) retracts: bool,
}

impl Afterword {
    pub(super) fn hear(&mut self, reader: &Reader<'_>, sentence: &Sentence) {
        if sentence.mood != Mood::Stated {
            return;
        }
        let is_unnamed = !sentence.words.iter().any(Word::is_item);
        self.parting.take_if(|_| !is_unnamed);
        self.retracts = is_unnamed && (self.retracts || cues::retracts(&sentence.words));
        let kinds = |it: &Mark| [it.a, it.b].map(|item| reader.puzzle[item].category());
        for new in reader.pairings(&sentence.words).unwrap_or_default() {
            let is_of_cell = |old: &Mark| match new.together {
                true => kinds(old) == kinds(&new) && (old.a == new.a || old.b == new.b),
                false => (old.a, old.b) == (new.a, new.b),
            };
            self.marks.retain(|old| !is_of_cell(old));
            self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
            self.marks.push(new);
        }
    }
}

impl Reader<'_> {
    /// The sentence as marks, if each clause with an item has just two, and no other business.
    fn pairings(&self, words: &[Word]) -> Option<Vec<Mark>> {
        let first = words.iter().position(Word::is_item)?;
        let is_accounted_for =
            [LOOKING_BACK, REPORTS, DOUBT].iter().any(|it| any(words, it)) || cues::refutes(words);
        let ends = [REASON, ", not | after all"].map(|it| find(&words[first..], it));
        let end = ends.into_iter().flatten().map(|it| first + it.start).min();
        let clauses = words[..end.unwrap_or(words.len())].split(|it| it.is(JOINTS) || it.is(";"));
        let named = clauses.filter(|clause| clause.iter().any(Word::is_item));
        named.map(|clause| self.pairing(clause).filter(|_| !is_accounted_for)).collect()
    }

    fn pairing(&self, words: &[Word]) -> Option<Mark> {
        let named: Vec<_> = (0..words.len()).filter(|&at| words[at].is_item()).collect();
        let [start, end] = named[..] else { return None };
        let (&[first], &[second]) = (&words[start].items[..], &words[end].items[..]) else {
            return None;
        };
        // What stands before a colon only leads in.
        let lead = words[..start].iter().rposition(|it| it.is(":")).map_or(0, |at| at + 1);
        let (told, between) = (&words[lead..], &words[start + 1..end]);
        let denials = told.iter().filter(|it| it.is(DENIAL) && !it.is("! instead")).count();
        let is_denied = denials == 1 && any(between, "not never") && !self.is_indirect(told);
        let things = self.phrasebook.categories_joined([first, second].into_iter());
        let relates = |word: &Word| {
            !word.is_item()
                && (is_contrary(&word.text)
                    || word.number().is_some() && !word.is("one")
                    || self.is_own(word) && !self.phrasebook.joins(&word.text, "", &things))
        };
        // A bare number may count anything.
        let is_count = |at: usize| {
            words[at].number().is_some()
                && !words[..at].last().is_some_and(|it| self.names_any(&it.text))
        };
        let is_plain = self.puzzle[first].category() != self.puzzle[second].category()
            && (denials == 0 || is_denied)
            && !any(told, RELATIONS)
            && !between.iter().any(|it| !it.is_item() && is_comparing(&it.text))
            && !has(told, cues::ALL_BUT)
            && !between.iter().any(relates)
            && !is_count(start)
            && !is_count(end);
        is_plain.then(|| Mark::new(first, second, !is_denied))
    }
}
