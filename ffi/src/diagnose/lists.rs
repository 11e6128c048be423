//! The lists that a diagnosis lends.

use logigrid::{Mark, Suggestion, ToText};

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

/// How many marks there are.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_mark_list_count(
    list: Option<&logigrid_mark_list>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(list)?.0.len()))
}

/// One of the marks: its two items, and whether it is a tick.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_mark_list_at(
    list: Option<&logigrid_mark_list>,
    index: usize,
    a: Out<usize>,
    b: Out<usize>,
    together: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (a, b, together) = (a.slot()?, b.slot()?, together.slot()?);
        let mark = at(&need(list)?.0, index, "mark")?;
        a.set(mark.a.index());
        b.set(mark.b.index());
        together.set(mark.together);
        Ok(())
    })
}

/// How many suggestions there are.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_suggestions_count(
    list: Option<&logigrid_suggestions>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(list)?.0.len()))
}

/// One of the suggestions, as a statement in the puzzle language and in English.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_suggestions_at(
    list: Option<&logigrid_suggestions>,
    index: usize,
    text: Out<*const c_char>,
    english: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let (list, text, english) = (need(list)?, text.slot()?, english.slot()?);
        let suggestion = at(&list.0, index, "suggestion")?;
        text.set(list.1.lend(&suggestion.expr.to_text_lossy()));
        english.set(list.1.lend(&suggestion.english));
        Ok(())
    })
}
