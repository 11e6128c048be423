//! A puzzle as its author states it, before it is checked. Text, JSON and builders fill this in.

use super::{Expr, Phrase, Puzzle, QuestionDraft, caps};
use crate::base::{Decimal, Error, Language, Name, Span};

/// The lines of a puzzle. [`Draft::build`] checks them and gives a [`Puzzle`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The language of its names, phrases and wordings, in which it is also worded.
    pub language: Language,
    /// The title.
    pub title: Option<String>,
    /// The paragraphs of the story.
    pub story: Vec<String>,
    /// The categories. The items of the first are the rows.
    pub categories: Vec<CategoryDraft>,
    /// How categories are put into words.
    pub phrases: Vec<Phrase>,
    /// The named lists of items.
    pub lists: Vec<ListDraft>,
    /// The definitions. Each may use those before it.
    pub definitions: Vec<Definition>,
    /// The clues and testimony, in order.
    pub clues: Vec<ClueDraft>,
    /// How many of the doubtful clues are false.
    pub false_clues: Option<Bounds>,
    /// The items whose rows only tell the truth.
    pub truthful: Vec<Expr>,
    /// The items whose rows only lie.
    pub lying: Vec<Expr>,
    /// The questions.
    pub questions: Vec<QuestionDraft>,
    /// What makes one solution better than another.
    pub objective: Option<(Direction, Expr)>,
}

impl Draft {
    /// An empty draft.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks the draft, and reports every fault in it at once.
    pub fn build(self) -> Result<Puzzle, Error> {
        super::elaborate::build(self)
    }
}

/// Whether more or less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// More is better.
    Maximize,
    /// Less is better.
    Minimize,
}

/// A least and a greatest count, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The least.
    pub min: usize,
    /// The greatest.
    pub max: usize,
    /// Where they were written.
    pub span: Span,
}

impl Bounds {
    /// From `min` to `max`.
    pub fn new(min: usize, max: usize) -> Self {
        Self { min, max, span: Span::default() }
    }

    /// Whether `count` is within the bounds.
    pub fn contains(self, count: usize) -> bool {
        (self.min..=self.max).contains(&count)
    }
}

/// One category: `Name (options): items`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct CategoryDraft {
    /// Its name.
    pub name: Name,
    /// Its items; empty in an `of` category.
    pub items: Vec<ItemDraft>,
    /// The one-to-one category whose items it takes.
    pub of: Option<Name>,
    /// An item may go unused.
    pub spare: bool,
    /// An item may have any number of rows.
    pub repeats: bool,
    /// A row may have no item.
    pub optional: bool,
    /// A row may have any number of items.
    pub several: bool,
    /// The listed order is meaningful.
    pub ordered: bool,
    /// The listed order is meaningful, and its ends join.
    pub circular: bool,
    /// The rows that take part, as a list or a list's name; `None` for all.
    pub rows: Option<Expr>,
    /// Where its name was written.
    pub span: Span,
}

impl CategoryDraft {
    /// A category with no options.
    pub fn new<I: Into<ItemDraft>>(
        name: impl Into<Name>,
        items: impl IntoIterator<Item = I>,
    ) -> Self {
        Self {
            name: name.into(),
            // One past the cap is enough for the refusal.
            items: items.into_iter().take(caps::ITEMS + 1).map(Into::into).collect(),
            of: None,
            spare: false,
            repeats: false,
            optional: false,
            several: false,
            ordered: false,
            circular: false,
            rows: None,
            span: Span::default(),
        }
    }
}

/// One item: `March = 3 * 2`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemDraft {
    /// Its name.
    pub name: Name,
    /// The number given to it.
    pub number: Option<Decimal>,
    /// How many rows it has, whatever the category's options say.
    pub rows: Option<Bounds>,
    /// Where it was written.
    pub span: Span,
}

impl<T: Into<Name>> From<T> for ItemDraft {
    fn from(name: T) -> Self {
        Self { name: name.into(), number: None, rows: None, span: Span::default() }
    }
}

/// A named list: `Staff = a, b, c`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListDraft {
    /// Its name.
    pub name: Name,
    /// Its items.
    pub items: Vec<Expr>,
    /// Where its name was written.
    pub span: Span,
}

impl ListDraft {
    /// A list of these items.
    pub fn new(name: impl Into<Name>, items: Vec<Expr>) -> Self {
        Self { name: name.into(), items, span: Span::default() }
    }
}

/// A named statement or number: `define outranks(a, b): … | {a} outranks {b}`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// Its name.
    pub name: Name,
    /// Its parameters, which the body uses as variables.
    pub parameters: Vec<Name>,
    /// What it stands for.
    pub body: Expr,
    /// How a use of it is put into words, with `{parameter}` for each argument.
    pub wording: Option<String>,
    /// Where its name was written.
    pub span: Span,
}

impl Definition {
    /// A definition with no wording.
    pub fn new(name: impl Into<Name>, parameters: Vec<Name>, body: Expr) -> Self {
        Self { name: name.into(), parameters, body, wording: None, span: Span::default() }
    }
}

/// One clue or testimony.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClueDraft {
    /// What stands before the statement.
    pub head: ClueHead,
    /// What it says.
    pub statement: Expr,
    /// The author's own words for it.
    pub wording: Option<String>,
    /// Where its head was written.
    pub span: Span,
}

impl ClueDraft {
    /// A clue with no wording.
    pub fn new(head: ClueHead, statement: Expr) -> Self {
        Self { head, statement, wording: None, span: Span::default() }
    }
}

/// How a clue is introduced, which says whether it may be false.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueHead {
    /// `7.`: true.
    Plain(Name),
    /// `7?`: perhaps false.
    Doubtful(Name),
    /// `Aria says:`: testimony by the row that this item names.
    Says(Expr),
}
