//! What a heading makes of a bare name below it.

use super::values::Asked;
use crate::reply::cues::cue;
use crate::reply::words::{Word, any, has, opening};
use crate::{AnswerSort, Puzzle};

/// Each of these turns the sense of a heading round.
const DENYING: &str =
    "not never ruled eliminated eliminations excluded exclusions rejected rejections";
/// With one of these, a heading leads to what is left.
const CONCLUDING: &str =
    "leaves leaving remaining remains left gives yields therefore thus hence so
    since because after by having once let again only we it this i";
/// A denial in more words than this may be a reason.
const LONGEST_LABEL: usize = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// It leads to the answer, or there is none.
    Answer,
    /// It may, as "Verdict:" does, or may not, as "Runner-up:".
    Unclear,
    /// It speaks of an item or a kind that the question does not: "The 9-year-old:".
    Other,
    /// It heads what is not the answer: "Eliminations:", or "Dog owner:" where the cat is asked for.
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
        // The owner of the dog is not that of the cat.
        let is_rival = |word: &Word| {
            let mut own = asked.stem.iter().flat_map(|it| &it.items);
            own.any(|&own| {
                word.items
                    .iter()
                    .any(|&it| it != own && puzzle[it].category() == puzzle[own].category())
            })
        };
        let denies = denials(words) % 2 == 1 && !may_seek_denial;
        let is_label = words.len() <= LONGEST_LABEL && opening(words, "with/as").is_none();
        let denied = words.iter().skip_while(|it| !it.is("no not neither without"));
        match () {
            () if denies && has(words, "not be :") => Self::Denying,
            () if cue(words).is_some() || any(words, CONCLUDING) || is_clause => Self::Answer,
            () if words.iter().any(is_candidate) => Self::Answer,
            // Who has neither the dog nor the eel is left with the cat.
            () if denied.clone().filter(|it| is_rival(it)).count() > 1 => Self::Answer,
            () if denies && is_label => Self::Denying,
            () if denies => Self::Answer,
            () if words.iter().any(|it| asked.has_own(it)) => Self::Answer,
            () if is_label && words.iter().any(is_rival) => Self::Denying,
            () if words.iter().any(is_of_other) && !any(words, "guilty") => Self::Other,
            () if any(words, "is be") => Self::Answer,
            () => Self::Unclear,
        }
    }
}
