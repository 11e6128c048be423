//! The `.lg` language: its reader and its printer.

mod categories;
mod expressions;
mod lexer;
mod lines;
mod print;
mod print_expr;
mod questions;
mod recovery;
mod spelling;
mod terms;

#[cfg(feature = "files")]
use std::path::Path;

use logigrid_core::{ClueDraft, Expr, Fault, Puzzle, QuestionDraft};

use crate::input::{ReadError, normalize};
#[cfg(feature = "files")]
use crate::input::{decode, read_file};
use lexer::Parser;
pub use print::{ToText, question_text};

/// Boxed, because results are passed up through every level of a tree.
type Parsed<T> = Result<T, Box<Fault>>;

/// Reads a puzzle from `.lg` text. The error lists every fault in it.
///
/// ```
/// let puzzle = logigrid::parse("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat")?;
/// assert_eq!(puzzle.row_count(), 2);
/// # Ok::<(), logigrid::ReadError>(())
/// ```
pub fn parse(text: &str) -> Result<Puzzle, ReadError> {
    let text = normalize(text)?;
    let (draft, damage) = lines::read(&text);
    damage.build(draft, &text).map_err(|error| ReadError::in_text(error, &text))
}

/// As [`parse`], from bytes in UTF-8, UTF-16 or Windows-1252.
#[cfg(feature = "files")]
pub fn parse_bytes(bytes: &[u8]) -> Result<Puzzle, ReadError> {
    parse(&decode(bytes)?)
}

/// Reads a puzzle from a `.lg` file.
#[cfg(feature = "files")]
pub fn load(path: impl AsRef<Path>) -> Result<Puzzle, ReadError> {
    parse(&read_file(&path)?).map_err(|error| error.in_file(path))
}

/// Reads one statement, item term or number. Its names are checked by the puzzle that takes it.
pub fn parse_expr(text: &str) -> Result<Expr, ReadError> {
    fragment(text, |parser| {
        parser.advance();
        parser.expr()
    })
}

/// Reads one question: an `ask` line and its choices, or a bare expression.
pub fn parse_question(text: &str) -> Result<QuestionDraft, ReadError> {
    fragment(text, |parser| parser.lone_question())
}

/// Reads one clue, testimony or bare statement, with any wording. A bare statement gets `label`.
pub fn parse_clue(text: &str, label: &str) -> Result<ClueDraft, ReadError> {
    fragment(text, |parser| parser.lone_clue(label))
}

/// A copy of the puzzle with one more clue, read as by [`parse_clue`]. A bare statement gets the
/// puzzle's next label.
pub fn with_clue(puzzle: &Puzzle, text: &str) -> Result<Puzzle, ReadError> {
    let clue = parse_clue(text, &puzzle.next_label())?;
    puzzle.with_clue(clue).map_err(|error| ReadError::in_text(error, text))
}

fn fragment<T>(
    text: &str,
    read: impl FnOnce(&mut Parser<'_>) -> Parsed<T>,
) -> Result<T, ReadError> {
    let text = normalize(text)?;
    let mut parser = Parser::new(&text);
    parser.skip_blank_lines();
    let whole = read(&mut parser).and_then(|value| parser.end_of_text().map(|()| value));
    whole.map_err(|fault| ReadError::in_text((*fault).into(), &text))
}
