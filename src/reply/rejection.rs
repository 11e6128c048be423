//! The sentences that stand under a heading such as "Ruled out:".

use super::blocks::Sentence;
use super::cues::{Cue, cue, withdraws};
use super::words::{Word, after, any, find, opening};

/// These head a list even with no colon. The others may be a verdict or an answer.
pub(super) const RULED_OUT: &str = "ruled/crossed out/off | eliminated/excluded/rejected/discarded";
const DENIED: &str = "rule out | impossible/wrong/false/incorrect
    | invalid/untrue | not be? possible/true/allowed/valid/correct/right/hold | not the case";
/// All else that such a heading has. Any other word may turn it to what is left.
const FILLING: &str =
    "the/these/those/following/other/some/i/we/what/which/that/who/here/it/already
    | have/has/been/is/are/was/were/can/be/do/does/immediately/definitely | so far
    | pairs/pairings/matches/options/combinations/assignments/possibilities/candidates/answer/answers
    | suspects/names/people/choices/statements/cases | by/from the? clue/clues";

/// Whether the words head a list of what is not so, by one of these phrases.
fn rejects(words: &[Word], phrases: &str) -> bool {
    let words = words.split(|word| word.is("(")).next().unwrap_or_default();
    let is_filling = |words| {
        after(words, FILLING).iter().all(|it| it.is_mark() || it.number().is_some() || it.is("and"))
    };
    find(words, phrases)
        .is_some_and(|it| is_filling(&words[..it.start]) && is_filling(&words[it.end..]))
        // "I was wrong:" leads to a new answer, and "the others are ruled out:" to what is left.
        && cue(words) != Some(Cue::Correction)
        && !withdraws(words)
        && !(any(words, "other") && any(words, "are were been"))
}

/// How a sentence is part of what a reply rejects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rejection {
    None,
    Heading,
    /// It is in the paragraph or the list below one.
    Below {
        is_list: bool,
    },
    /// It is on a line that opens with one.
    Beside,
}

impl Rejection {
    /// That of the next sentence.
    pub(super) fn at(self, sentence: &Sentence) -> Self {
        let words = &sentence.words;
        let lead = &words[..words.iter().position(Word::is_item).unwrap_or(words.len())];
        let is_whole = lead.len() == words.len();
        let is_heading = is_whole && sentence.heads();
        let is_label = |words| rejects(words, RULED_OUT) || rejects(words, DENIED);
        let label = lead.iter().rposition(|word| word.is(":")).map(|end| &lead[..end]);
        let stands_alone =
            is_whole && sentence.starts_paragraph && !sentence.text.ends_with(['.', '!']);
        let goes_on = || {
            opening(lead, "so/thus/therefore/hence | that/this/which leaves").is_some()
                || matches!(cue(lead), Some(Cue::Final | Cue::Correction))
        };
        match self {
            _ if stands_alone && rejects(words, RULED_OUT) => Self::Heading,
            _ if is_heading && is_label(words) => Self::Heading,
            _ if label.is_some_and(is_label) => Self::Beside,
            Self::None => Self::None,
            _ if is_heading || goes_on() => Self::None,
            Self::Heading => Self::Below { is_list: sentence.is_listed },
            Self::Below { is_list }
                if !sentence.starts_paragraph && (sentence.is_listed || !is_list) =>
            {
                self
            }
            Self::Beside if !sentence.starts_line && label.is_none() => Self::Beside,
            _ => Self::None,
        }
    }
}
