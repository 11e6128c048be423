//! What a player can do.

use super::Grounds;
use crate::model::{ClueId, ItemId, Mark};

/// One move, which one undo takes back.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Makes a mark, in place of any other in its cell.
    Set(Mark),
    /// Deletes the mark between two items, however long ago it was made.
    Clear(ItemId, ItemId),
    /// Makes a mark that opens a supposition.
    Suppose(Mark),
    /// Returns the marks to what they were before the latest open supposition.
    TakeBack,
    /// Closes the latest open supposition, and keeps its marks.
    Accept,
    /// Makes the marks of a hint.
    Apply(Vec<Mark>, Grounds),
    /// Strikes a clue out (true), or restores it. This is the player's note, and hints ignore it.
    Strike(ClueId, bool),
}
