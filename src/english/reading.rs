//! A puzzle that was read, and how each of its clues was taken.

use std::fmt;

use crate::{Fault, Puzzle};

/// A puzzle and its read-back, which is what `Display` prints.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle. Each clue's wording is its text as printed.
    pub puzzle: Puzzle,
    /// How each of the puzzle's clues was read, in their order.
    pub clues: Vec<ClueReading>,
    /// What was assumed of the puzzle as a whole.
    pub notes: Vec<Note>,
    /// The clues that were left out. There are none unless a partial puzzle was asked for.
    pub unread: Vec<Fault>,
}

/// How one clue was read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClueReading {
    /// Its label in the puzzle.
    pub label: String,
    /// Its text as printed.
    pub text: String,
    /// Its statement, in `.lg`.
    pub statement: String,
    /// Its statement, in English that has one reading.
    pub meaning: String,
    /// What was mended, assumed or chosen in it.
    pub notes: Vec<Note>,
}

/// One thing that the reader did beyond what the text says.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What sort of thing it is.
    pub kind: NoteKind,
    /// What was done.
    pub text: String,
}

/// The sorts of [`Note`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// A typo was mended.
    Mended,
    /// A convention was applied.
    Assumed,
    /// One of several readings was chosen, as the caller asked.
    Chosen,
}

impl NoteKind {
    /// The kind's stable name, as Python and C spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Mended => "mended",
            Self::Assumed => "assumed",
            Self::Chosen => "chosen",
        }
    }
}

impl Note {
    pub(super) fn assumed(text: impl Into<String>) -> Self {
        Self { kind: NoteKind::Assumed, text: text.into() }
    }
}

/// Writes a line that cannot steer a terminal.
pub(super) fn line(formatter: &mut fmt::Formatter<'_>, text: fmt::Arguments) -> fmt::Result {
    writeln!(formatter, "{}", logigrid_core::printable(&text.to_string()))
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.kind.as_str(), self.text)
    }
}

impl fmt::Display for ClueReading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        line(formatter, format_args!("{}. {}", self.label, self.text))?;
        line(formatter, format_args!("    .lg: {}", self.statement))?;
        line(formatter, format_args!("    means: {}", self.meaning))?;
        self.notes.iter().try_for_each(|note| line(formatter, format_args!("    {note}")))
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for category in self.puzzle.categories() {
            let items: Vec<_> = category.items().map(|item| self.puzzle[item].name()).collect();
            line(formatter, format_args!("{}: {}", category.name(), items.join(", ")))?;
        }
        self.notes.iter().try_for_each(|note| line(formatter, format_args!("{note}")))?;
        writeln!(formatter)?;
        self.clues.iter().try_for_each(|clue| clue.fmt(formatter))?;
        self.unread
            .iter()
            .try_for_each(|fault| line(formatter, format_args!("left out: {}", fault.message)))
    }
}
