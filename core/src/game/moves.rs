//! What a player can do.

use super::Grounds;
use crate::model::{ClueId, Mark};

/// One move, which one undo takes back.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move<M = Mark> {
    /// Makes a mark, in place of any other in its cell.
    Set(M),
    /// Deletes whichever mark is in this one's cell, however early, and with it the automatic marks
    /// that have no other cause. An automatic mark itself stays as long as its cause does.
    Clear(M),
    /// Clears some cells and then makes some marks, as a drag does.
    Stroke {
        /// A mark in each cell to clear.
        clear: Vec<M>,
        /// The marks to make.
        set: Vec<M>,
    },
    /// Makes a mark that opens a supposition.
    Suppose(M),
    /// Returns the marks to what they were before the latest open supposition.
    TakeBack,
    /// Closes the latest open supposition, and keeps its marks.
    Accept,
    /// Makes the marks of a hint.
    Apply(Vec<M>, Grounds<M>),
    /// Strikes a clue out (true), or restores it. This is the player's note, and hints ignore it.
    Strike(ClueId, bool),
    /// Pencils a tick or a cross into a cell, beside any mark. Nothing is checked or follows from it.
    Pencil(M),
    /// Rubs out whichever pencil mark is in this one's cell.
    Erase(M),
    /// Makes the mark that the solution has in a cell.
    Reveal(M),
    /// Returns to the start: only the locked marks stay.
    Restart,
}
