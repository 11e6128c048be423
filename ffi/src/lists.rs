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

exports!(
    /// How many indexes it has.
    fn logigrid_index_list_count(list: &logigrid_index_list, count: Out<usize>) {
        list.0.len()
    }

    /// One of them.
    fn logigrid_index_list_at(list: &logigrid_index_list, index: usize, value: Out<usize>) {
        *at(&list.0, index, "element")?
    }

    /// Frees a list of indexes.
    fn logigrid_index_list_free(list: Box<logigrid_index_list>);
);
