//! The lists that a game gives. Each is the caller's to free, and does not follow later moves.

use logigrid::ClueId;

use crate::prelude::*;

/// Indexes of clues, of items or of entries of the log.
pub struct logigrid_index_list(pub(super) Vec<usize>);

impl logigrid_index_list {
    pub(super) fn of_clues(clues: &[ClueId]) -> *mut Self {
        give(Self(clues.iter().map(|clue| clue.index()).collect()))
    }
}

/// How many indexes it has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_index_list_count(
    list: Option<&logigrid_index_list>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(list)?.0.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_index_list_at(
    list: Option<&logigrid_index_list>,
    index: usize,
    value: Out<usize>,
) -> logigrid_code {
    answer(value, || at(&need(list)?.0, index, "element").copied())
}

/// Frees a list of indexes.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_index_list_free(list: Option<Box<logigrid_index_list>>) {
    release(list);
}
