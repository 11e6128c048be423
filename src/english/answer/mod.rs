//! Reads the answer that ends someone's reply, for [`Puzzle::score`].

mod cells;
mod json;
mod sentences;
mod sheet;
mod tables;

use super::items::Vocabulary;
use crate::input::normalize;
use crate::{Answer, Puzzle};
use sheet::Sheet;

/// Only the end of a longer reply is read.
const LONGEST_REPLY: usize = 1 << 18;

/// The forms that an answer may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnswerForm {
    /// A JSON object or array.
    Json,
    /// A table with `|` between its cells.
    Table,
    /// A list of sentences, or of rows.
    Sentences,
}

impl AnswerForm {
    /// The form's stable name, as Python and C spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Table => "table",
            Self::Sentences => "sentences",
        }
    }
}

/// The answer found in a reply.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerReading {
    /// The form that it took; `None` if the reply is unreadable, which is not the same as wrong.
    pub form: Option<AnswerForm>,
    /// Its rows, for [`Puzzle::score`]. Hedged and unknown cells are blank.
    pub answer: Answer,
    /// Each typo or fault of form that was mended.
    pub mended: Vec<String>,
    /// Each cell that gave more than one item, or gave one with a doubt.
    pub hedged: Vec<String>,
    /// Each cell that names no item, and each row that could not be placed.
    pub unknown: Vec<String>,
}

/// Something in a reply that may be its answer.
struct Candidate {
    /// Where it ends in the reply.
    end: usize,
    reading: AnswerReading,
}

impl AnswerReading {
    fn filled(&self) -> usize {
        self.answer.rows().iter().map(|row| row.len() - 1).sum()
    }
}

/// Reads the last JSON object, table or list of sentences in a reply.
pub fn read_answer(puzzle: &Puzzle, reply: &str) -> AnswerReading {
    let start =
        (reply.len().saturating_sub(LONGEST_REPLY)..).find(|&at| reply.is_char_boundary(at));
    let Ok(reply) = normalize(&reply[start.unwrap_or(0)..]) else {
        return AnswerReading::default();
    };
    let vocabulary = Vocabulary::of(puzzle);
    let structured =
        json::last(&reply, &vocabulary).into_iter().chain(tables::last(&reply, &vocabulary));
    let structured = structured.max_by_key(|found| found.end);
    let after = structured.as_ref().map_or(0, |found| found.end);
    // A closing remark such as "So Bo has the fish" does not replace the table before it.
    let least = structured.as_ref().map_or(0, |found| found.reading.filled().div_ceil(2).max(2));
    let listed = sentences::last(&reply[after..], &vocabulary, least);
    listed.or(structured.map(|found| found.reading)).unwrap_or_default()
}
