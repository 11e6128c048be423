//! Reads the answer that ends someone's reply, for [`Puzzle::score`].

mod cells;
mod json;
mod markup;
mod sentences;
mod sheet;
mod tables;

use std::ops::Range;

use super::items::Vocabulary;
use super::words::pattern::{after, contains};
use super::words::token::tokens_of;
use crate::input::normalize;
use crate::{Answer, Puzzle};
use sheet::AnswerRows;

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
    /// Where it stands in the reply.
    span: Range<usize>,
    reading: AnswerReading,
}

impl AnswerReading {
    fn filled(&self) -> usize {
        self.answer.rows().iter().map(|row| row.len() - 1).sum()
    }

    /// Only the cells on which two answers agree; the others are hedged.
    fn agreed_with(mut self, other: &Self) -> Self {
        for row in std::mem::take(&mut self.answer).rows() {
            let rival = other.answer.rows().iter().find(|rival| rival[0] == row[0]);
            let differs = |cell: &&(_, _)| {
                rival.is_some_and(|rival| rival.iter().any(|own| own.0 == cell.0 && own != *cell))
            };
            let (hedged, agreed): (Vec<_>, Vec<_>) = row.iter().partition(differs);
            self.hedged.extend(
                hedged.iter().map(|_| "a cell differs between the two answers offered".into()),
            );
            self.answer.add_row(agreed.into_iter().cloned());
        }
        self
    }
}

/// Reads the last JSON object, table or list of sentences in a reply.
pub fn read_answer(puzzle: &Puzzle, reply: &str) -> AnswerReading {
    let start =
        (reply.len().saturating_sub(LONGEST_REPLY)..).find(|&at| reply.is_char_boundary(at));
    let Ok(reply) = normalize(&reply[start.unwrap_or(0)..]) else {
        return AnswerReading::default();
    };
    let (vocabulary, reply) = (Vocabulary::of(puzzle), markup::plain(&reply));
    let structured = last_structured(&reply, &vocabulary);
    let after = structured.as_ref().map_or(0, |found| found.span.end);
    // A closing remark such as "So Bo has the fish" does not replace the table before it.
    let least = structured.as_ref().map_or(0, |found| found.reading.filled().div_ceil(2).max(2));
    let listed = sentences::last(&reply[after..], &vocabulary, least);
    let structured = || {
        let Candidate { span, reading } = structured?;
        let before = &reply[..span.start];
        let other = offers_another(before).then(|| last_structured(before, &vocabulary)).flatten();
        Some(other.iter().fold(reading, |reading, other| reading.agreed_with(&other.reading)))
    };
    listed.or_else(structured).unwrap_or_default()
}

fn last_structured(reply: &str, vocabulary: &Vocabulary) -> Option<Candidate> {
    let found = json::last(reply, vocabulary).into_iter().chain(tables::last(reply, vocabulary));
    found.max_by_key(|found| found.span.end)
}

/// Whether the text ends by bringing in a second answer beside the first: "Or, equally:".
fn offers_another(text: &str) -> bool {
    let is_lead =
        |line: &&str| line.contains(char::is_alphabetic) && !line.trim_start().starts_with("```");
    let words = tokens_of(text.lines().rev().find(is_lead).unwrap_or_default());
    let run: Vec<_> = words.iter().skip_while(|word| !word.is_word()).collect();
    after(&run, "or|alternatively").is_some()
        || contains(
            &run,
            "another/alternative/second valid/possible? solution/answer|also/equally valid/possible/works/fits",
        )
}
