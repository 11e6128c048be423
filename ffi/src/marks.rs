//! A mark crosses as two indexes and a truth: two items of a grid, or a variable and a value.

use logigrid::{AnyPuzzle, Error, Fact, FaultKind, ItemId, Mark};

/// The mark with these indexes, which are checked by the call that takes it.
pub(crate) fn mark_at(puzzle: &AnyPuzzle, a: usize, b: usize, holds: bool) -> Fact {
    match puzzle {
        AnyPuzzle::Grid(_) => Mark::new(ItemId::new(a), ItemId::new(b), holds).into(),
        AnyPuzzle::Model(_) => Fact::Value { variable: a, value: b, holds },
    }
}

pub(crate) fn indexes_of(mark: impl Into<Fact>) -> Result<(usize, usize, bool), Error> {
    match mark.into() {
        Fact::Mark(Mark { a, b, together }) => Ok((a.index(), b.index(), together)),
        Fact::Value { variable, value, holds } => Ok((variable, value, holds)),
        _ => Err(Error::invalid(FaultKind::Argument, "this fact is no mark; ask for its kind")),
    }
}
