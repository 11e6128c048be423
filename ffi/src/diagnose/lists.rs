//! The lists that a diagnosis lends.

use logigrid::{Mark, Suggestion, ToText};

use crate::marks::indexes_of;
use crate::prelude::*;

/// Ticks and crosses.
pub struct logigrid_mark_list(Vec<Mark>);

/// Clues that could be added.
pub struct logigrid_suggestions(Vec<Suggestion>, Texts);

impl From<&[Mark]> for logigrid_mark_list {
    fn from(marks: &[Mark]) -> Self {
        Self(marks.to_vec())
    }
}

impl From<&[Suggestion]> for logigrid_suggestions {
    fn from(suggestions: &[Suggestion]) -> Self {
        Self(suggestions.to_vec(), Texts::default())
    }
}

exports!(
    /// How many marks there are.
    fn logigrid_mark_list_count(list: &logigrid_mark_list, count: Out<usize>) {
        list.0.len()
    }

    /// One of the marks: its two items, and whether it is a tick.
    fn logigrid_mark_list_at(
        list: &logigrid_mark_list,
        index: usize,
        a: Out<usize>,
        b: Out<usize>,
        together: Out<bool>,
    ) {
        indexes_of(*at(&list.0, index, "mark")?)?
    }

    /// How many suggestions there are.
    fn logigrid_suggestions_count(list: &logigrid_suggestions, count: Out<usize>) {
        list.0.len()
    }

    /// One of the suggestions, as a statement in the puzzle language and in English.
    fn logigrid_suggestions_at(
        list: &logigrid_suggestions,
        index: usize,
        text: Out<*const c_char>,
        english: Out<*const c_char>,
    ) {
        let suggestion = at(&list.0, index, "suggestion")?;
        (list.1.lend(&suggestion.expr.to_text_lossy()), list.1.lend(&suggestion.english))
    }
);
