//! Two bit-parallel searches for the commonest puzzles, which take less time than building a network would.
//!
//! Each declines what it cannot say, and the tests hold both to the general engine.

mod blocks;
mod lanes;
mod plain_grid;
mod truth_table;

use crate::base::{Halt, Meter};
use crate::model::formula::Statement;
use crate::model::{Category, Puzzle, Scope, Solution};

/// Reports the first one or two solutions. Returns false, having reported none, if it declines.
#[inline]
pub(crate) fn find(
    puzzle: &Puzzle,
    scope: &Scope,
    also: &[Statement],
    at_most: usize,
    meter: &mut Meter,
    report: &mut dyn FnMut(Solution),
) -> Result<bool, Halt> {
    meter.charge(1)?;
    if !puzzle.categories().iter().all(Category::is_one_to_one) {
        return Ok(also.is_empty() && truth_table::find(puzzle, scope, at_most, report).is_some());
    }
    match puzzle.row_count().max(puzzle.categories().len()) {
        ..=8 => plain_grid::find::<8>(puzzle, scope, also, at_most, meter, report),
        9..=16 => plain_grid::find::<16>(puzzle, scope, also, at_most, meter, report),
        _ => Ok(false),
    }
}
