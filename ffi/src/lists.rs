//! Lists of indexes, as diagnoses and games give them. One from a game does not follow later moves.

use logigrid::ClueId;

use crate::prelude::*;

/// Indexes of clues, of items or of entries of the log.
pub struct logigrid_index_list(pub(crate) Vec<usize>);

impl From<&[ClueId]> for logigrid_index_list {
    fn from(clues: &[ClueId]) -> Self {
        Self(clues.iter().map(|clue| clue.index()).collect())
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
