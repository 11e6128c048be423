//! The sentences that stand under a heading such as "Ruled out:".

use crate::reply::blocks::Sentence;
use crate::reply::cues::{Cue, cue, rejects};
use crate::reply::words::Word;

/// How a sentence is part of what a reply rejects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rejection {
    None,
    Heading,
    /// It is in the paragraph or the list below one.
    Below,
    /// It is on a line that opens with one.
    Beside,
}

impl Rejection {
    /// That of the next sentence.
    pub(super) fn at(self, sentence: &Sentence) -> Self {
        let words = &sentence.words;
        let lead = &words[..words.iter().position(Word::is_item).unwrap_or(words.len())];
        let is_heading =
            lead.len() == words.len() && (sentence.is_heading || sentence.text.ends_with(':'));
        let label = lead.iter().rposition(|word| word.is(":")).map(|end| &lead[..end]);
        let goes_on = lead.first().is_some_and(|word| word.is("so thus therefore hence"));
        match self {
            _ if is_heading && rejects(words) => Self::Heading,
            _ if label.is_some_and(rejects) => Self::Beside,
            _ if is_heading
                || goes_on
                || matches!(cue(lead), Some(Cue::Final | Cue::Correction)) =>
            {
                Self::None
            }
            Self::Heading => Self::Below,
            Self::Below if !sentence.starts_paragraph => Self::Below,
            Self::Beside if !sentence.starts_line && label.is_none() => Self::Beside,
            _ => Self::None,
        }
    }
}
