//! From the grammar's tree to a statement of the puzzle, with every assumption written down.

mod axis;
mod comparisons;
mod direction;
mod fit;
mod links;
mod places;
mod pronouns;
mod properties;
mod rows;
mod rulers;
mod statements;

use std::collections::BTreeMap;
use std::ops::Range;

use super::items::Vocabulary;
use super::options::Conventions;
use super::reading::{Note, NoteKind};
use super::words::token::Token;
use crate::{CategoryId, Expr, ItemId};

use pronouns::Antecedents;
pub(super) use statements::all;

/// A question that the words leave open.
#[derive(Debug, Clone)]
pub(super) struct Doubt {
    /// Doubts with one key have one answer throughout the puzzle.
    pub(super) key: String,
    pub(super) span: Range<usize>,
    pub(super) readings: Vec<String>,
    /// The convention that would settle it.
    pub(super) convention: Option<&'static str>,
}

/// The reading taken for each doubt, by its key.
pub(super) type Choices = BTreeMap<String, usize>;

/// Words that fit the grammar and still say nothing that the puzzle can hold.
#[derive(Debug, Clone)]
pub(super) struct Refusal {
    pub(super) span: Range<usize>,
    pub(super) reason: String,
    /// Whether the trouble is that the words have more than one reading.
    pub(super) is_ambiguous: bool,
}

type Meant<T> = Result<T, Refusal>;

fn span_of(words: &[&Token]) -> Range<usize> {
    let start = words.iter().map(|word| word.span.start).min().unwrap_or(0);
    start..words.iter().map(|word| word.span.end).max().unwrap_or(0)
}

fn refuse<T>(words: &[&Token], reason: impl Into<String>) -> Meant<T> {
    Err(Refusal { span: span_of(words), reason: reason.into(), is_ambiguous: false })
}

/// What stays the same for all the clues of a puzzle.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub(super) vocabulary: &'a Vocabulary,
    pub(super) conventions: &'a Conventions,
    pub(super) choices: &'a Choices,
    pub(super) source: &'a str,
}

/// One row, as a clue speaks of it.
#[derive(Debug, Clone)]
struct Row {
    expr: Expr,
    item: Option<ItemId>,
    is_person: bool,
    /// The words for what it has, as in "Amy's age".
    owned: Vec<Token>,
}

/// Interprets the sentences of one clue.
pub(super) struct Interpreter<'a> {
    vocabulary: &'a Vocabulary,
    setting: Setting<'a>,
    speaker: Option<ItemId>,
    pub(super) listener: Option<ItemId>,
    antecedents: Antecedents,
    /// Whether what is being read is stated outright, and not under a "not", an "or" or an "if".
    is_asserted: bool,
    /// What the sentence takes for granted.
    granted: Vec<Expr>,
    variables: usize,
    pub(super) notes: Vec<Note>,
    pub(super) doubts: Vec<Doubt>,
}

impl<'a> Interpreter<'a> {
    pub(super) fn new(setting: Setting<'a>) -> Self {
        Self {
            vocabulary: setting.vocabulary,
            setting,
            speaker: None,
            listener: None,
            antecedents: Antecedents::default(),
            is_asserted: true,
            granted: Vec::new(),
            variables: 0,
            notes: Vec::new(),
            doubts: Vec::new(),
        }
    }

    /// Makes "I" this row; and "he" as well, where its words are only reported.
    pub(super) fn set_speaker(&mut self, speaker: Option<ItemId>, is_direct: bool) {
        if std::mem::replace(&mut self.speaker, speaker) != speaker {
            self.antecedents = Antecedents::of(speaker.filter(|_| !is_direct));
        }
    }

    fn row_of(&self, item: ItemId) -> Row {
        let puzzle = &self.vocabulary.puzzle;
        let is_person = self.vocabulary.is_people(puzzle[item].category());
        Row { expr: puzzle.item_expr(item), item: Some(item), is_person, owned: Vec::new() }
    }

    fn written(&self, word: &Token) -> &'a str {
        &self.setting.source[word.span.clone()]
    }

    fn name(&self, category: CategoryId) -> &'a str {
        self.vocabulary.puzzle[category].name()
    }

    pub(super) fn note(&mut self, kind: NoteKind, text: String) {
        let note = Note { kind, text };
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn assume(&mut self, text: impl Into<String>) {
        self.note(NoteKind::Assumed, text.into());
    }

    /// The reading chosen for a doubt. Without a choice it is the first, and the doubt is kept.
    fn choose(&mut self, doubt: Doubt) -> usize {
        let Some(&choice) =
            self.setting.choices.get(&doubt.key).filter(|&&choice| choice < doubt.readings.len())
        else {
            self.doubts.push(doubt);
            return 0;
        };
        let words = &self.setting.source[doubt.span];
        let text = format!(
            "\"{words}\" was taken as {}, the one reading with one solution",
            doubt.readings[choice]
        );
        self.note(NoteKind::Chosen, text);
        choice
    }

    /// A doubt that concerns these words alone.
    fn choose_here(&mut self, words: &[&Token], readings: Vec<String>) -> usize {
        let span = span_of(words);
        let key = format!("{span:?} {}", readings.join(" "));
        self.choose(Doubt { key, span, readings, convention: None })
    }

    /// Reads something that is not stated outright.
    fn unasserted<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let was_asserted = std::mem::replace(&mut self.is_asserted, false);
        let found = read(self);
        self.is_asserted = was_asserted;
        found
    }
}
