//! What a heading makes of a bare name below it.

use super::values::Asked;
use crate::reply::cues::cue;
use crate::reply::words::{Word, any, has};
use crate::{AnswerSort, Puzzle};

/// Each of these turns the sense of a heading round.
const DENYING: &str =
    "not never ruled eliminated eliminations excluded exclusions rejected rejections";
/// With one of these, a heading leads to what is left.
const CONCLUDING: &str =
    "leaves leaving remaining remains left gives yields therefore thus hence so
    since because after by having once let again only we it this i";
/// A denial in more words than this may be a reason.
const LONGEST_LABEL: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// It leads to the answer, or there is none.
    Answer,
    /// It may, as "Verdict:" does, or may not, as "Runner-up:".
    Unclear,
    /// It speaks of an item or a kind that the question does not: "Dog owner:".
    Other,
    /// It heads what is not so: "Eliminations:".
    Denying,
}

impl Heading {
    pub(super) fn of(words: &[Word], asked: &[Asked<'_>], puzzle: &Puzzle) -> Self {
        let [asked] = asked else { return Self::Answer };
        let is_candidate = |it: &Word| match asked.sort {
            AnswerSort::Item(category) => {
                it.items.iter().any(|&it| puzzle[it].category() == category)
            }
            _ => it.is_item(),
        };
        let denials = |words: &[Word]| words.iter().filter(|it| it.is(DENYING)).count();
        let may_seek_denial =
            asked.seeks_false() || denials(&asked.stem) > 0 || asked.sort == AnswerSort::Truth;
        let is_clause = has(words, "others/rest/options/else is/are/was/were/have/can");
        let is_of_other = |it: &Word| {
            (it.is_item() || it.is("truth truthful liar liars lying innocent"))
                && !asked.has_own(it)
        };
        match () {
            () if cue(words).is_some() || any(words, CONCLUDING) || is_clause => Self::Answer,
            () if words.iter().any(is_candidate) => Self::Answer,
            () if denials(words) % 2 == 1 && !may_seek_denial => {
                let is_label = words.len() <= LONGEST_LABEL && !any(&words[..1], "with");
                if is_label { Self::Denying } else { Self::Answer }
            }
            () if words.iter().any(|it| asked.has_own(it)) => Self::Answer,
            () if words.iter().any(is_of_other) && !any(words, "guilty") => Self::Other,
            () if any(words, "is be") => Self::Answer,
            () => Self::Unclear,
        }
    }
}
