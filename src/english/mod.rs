//! Reads puzzles as they are printed, in English.
//!
//! [`read`] takes a whole text and [`read_parts`] its clues and categories. Each gives an ordinary
//! puzzle with a read-back, or an error that lists every clue that was not understood whole.
//! [`proofread`] and [`read_answer`] put the same reader to other uses.
//!
//! ```
//! use logigrid::english::{ReadOptions, read};
//!
//! let text = "Names: Ann, Bo\nAges: 7, 9\n1. Ann is two years older than Bo.";
//! let reading = read(text, &ReadOptions::new())?;
//! assert_eq!(reading.clues[0].statement, "Ages(Ann) = Ages(Bo) + 2");
//! # Ok::<(), logigrid::ReadError>(())
//! ```
//!
//! The stages are `layout` (the role of each line), `setting` (the categories and rules), `items`
//! (their names in the tokens of `words`), `grammar` (every parse) and `meaning` (the statement
//! that the parses agree on). `phrases` then takes the words for explanations from the clues. The
//! grammar and the lexicon are in `data`.

mod detect;
mod grammar;
mod items;
mod layout;
mod meaning;
mod options;
pub(crate) mod phrasebook;
mod phrases;
mod printed;
mod proofread;
mod reader;
mod reading;
mod setting;
mod words;

pub use crate::reply::{AnswerForm, AnswerReading, read_answer};
pub use detect::is_english;
pub use options::ReadOptions;
pub use printed::{printed, to_english};
pub use proofread::{Proofreading, WordingVerdict, proofread};
pub(crate) use reader::circles;
pub use reading::{ClueReading, Note, NoteKind, Reading};

use crate::input::normalize;
use crate::{CategoryDraft, ReadError};
use layout::Layout;

/// Reads a whole puzzle: its title, story, lists of categories and clues.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    read_text(text, None, options)
}

/// Reads a text whose categories are given apart from it. They replace any that it lists.
pub fn read_with_categories(
    text: &str,
    categories: &[CategoryDraft],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    read_text(text, Some(categories), options)
}

fn read_text(
    text: &str,
    given: Option<&[CategoryDraft]>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let (text, options) = (normalize(text)?, &options.started());
    reader::check_size(&text)?;
    Layout::of(&text, given, &options.limits)
        .and_then(|layout| reader::read(&text, &layout, options))
        .map_err(|error| ReadError::in_text(error, &text))
}

/// Reads clues, one to a string, for these categories. The line of a fault is its clue's place.
pub fn read_parts(
    clues: &[impl AsRef<str>],
    categories: &[CategoryDraft],
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let mut text = String::new();
    for clue in clues {
        text += &normalize(clue.as_ref())?.replace('\n', " ");
        text.push('\n');
    }
    let text = normalize(&text)?;
    reader::check_size(&text)?;
    let layout = Layout::of_clues(&text, categories);
    reader::read(&text, &layout, &options.started())
        .map_err(|error| ReadError::in_text(error, &text))
}
