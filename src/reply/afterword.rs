//! The second thoughts that a reply has once it has answered.
//!
//! What they pair is held against the answer, though they may not be clear enough to replace it.

use super::Reader;
use super::blocks::Sentence;
use super::cues::{self, Cue, DENIAL, DOUBT, JOINTS, REASON, RELATIONS, REPORTS};
use super::suppositions::Mood;
use super::words::{Word, after, any, find, has, opening};
use crate::english::phrasebook::is_inflected_verb;
use crate::{Mark, Value};

/// A sentence with one of these tells of some answer other than the one that is now meant.
const BYGONE: &str = "try consider thought previous earlier initially had alternative candidate";
/// Only the last so many marks are kept.
const MOST_MARKS: usize = 64;

#[derive(Default)]
pub(super) struct Afterword {
    /// The last word on each cell.
    pub(super) marks: Vec<Mark>,
    /// Another answer to the one question, with which it ends.
    pub(super) parting: Option<Value>,
    /// Whether it ends by taking the answer back.
    pub(super) retracts: bool,
    /// Whether the last sentence was a second thought, or came straight after one.
    pub(super) is_revising: bool,
    /// Whether it was a mere outcry, and so leads to the next.
    leads_on: bool,
    /// Whether it asked if the answer is right.
    has_doubted: bool,
    /// Whether anything more has been said, which a "that" would point to.
    pub(super) has_digressed: bool,
}

impl Afterword {
    pub(super) fn hear(&mut self, reader: &Reader<'_>, sentence: &Sentence) {
        let words = &sentence.words;
        let is_unnamed = !words.iter().any(Word::is_item);
        let is_stated = sentence.mood == Mood::Stated
            && !any(words, "?")
            && cues::cue(words) != Some(Cue::Check)
            && (!any(words, BYGONE) || has(words, "had it wrong"));
        let revises = is_stated && cues::revises(words);
        self.is_revising = revises || is_stated && self.leads_on;
        self.leads_on = revises && is_unnamed && words.len() <= 4;
        let is_pointed = !self.has_digressed || opening(words, "i").is_some();
        self.retracts = is_stated && is_unnamed && is_pointed && cues::retracts(words)
            || is_stated && opening(words, "i").is_some() && cues::gives_up(words)
            || self.has_doubted && after(words, "no").is_empty() && any(words, "no");
        self.has_doubted = !self.has_digressed
            && is_unnamed
            && !any(words, "any other another anything else")
            && matches!(&words[..], [.., last, mark] if last.is("right correct really") && mark.is("?"));
        self.has_digressed |= !self.leads_on;
        self.parting.take_if(|_| !is_unnamed);
        // A verdict shows that what came before it was only tried.
        if cues::refutes(words) || cues::reaffirms(words) {
            (self.marks, self.parting) = Default::default();
        } else if is_stated && (self.is_revising || !self.marks.is_empty()) {
            reader.pairings(words).into_iter().flatten().for_each(|it| self.add(reader, it));
        }
    }

    fn add(&mut self, reader: &Reader<'_>, new: Mark) {
        let kinds = |it: &Mark| [it.a, it.b].map(|item| reader.puzzle[item].category());
        self.marks.retain(|old| match new.together {
            true => kinds(old) != kinds(&new) || old.a != new.a && old.b != new.b,
            false => (old.a, old.b) != (new.a, new.b),
        });
        self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
        self.marks.extend(self.is_revising.then_some(new));
    }
}

impl Reader<'_> {
    /// The sentence as marks, if each clause with an item just pairs two or sets them apart.
    fn pairings(&self, words: &[Word]) -> Option<Vec<Mark>> {
        let first = words.iter().position(Word::is_item)?;
        if any(words, REPORTS) || any(words, DOUBT) {
            return None;
        }
        let ends = [REASON, ", not | after all"].map(|it| find(&words[first..], it));
        let end = ends.into_iter().flatten().map(|it| first + it.start).min();
        let clauses =
            words[..end.unwrap_or(words.len())].split(|it| it.is(JOINTS) || it.is("; so"));
        let named = clauses.filter(|clause| clause.iter().any(Word::is_item));
        named.map(|clause| self.pairing(clause)).collect()
    }

    fn pairing(&self, words: &[Word]) -> Option<Mark> {
        let named: Vec<_> = (0..words.len()).filter(|&at| words[at].is_item()).collect();
        let [start, end] = named[..] else { return None };
        let (&[a], &[b]) = (&words[start].items[..], &words[end].items[..]) else { return None };
        let (paired, after) = (&words[start..=end], &words[end + 1..]);
        // What stands before a colon only leads in.
        let before = words[..start].rsplit(|it| it.is(":")).next().unwrap_or_default();
        let is_denied = any(paired, "not never");
        let turns = |it: &Word| it.is(DENIAL) && !it.is("! instead") || is_inflected_verb(&it.text);
        let is_plain = self.puzzle[a].category() != self.puzzle[b].category()
            && !before.iter().chain(after).any(turns)
            && (is_denied || !any(paired, DENIAL))
            && !any(words, RELATIONS)
            && !any(paired, "from")
            && !has(words, cues::ALL_BUT)
            && !self.is_indirect(paired);
        is_plain.then(|| Mark::new(a, b, !is_denied))
    }
}
