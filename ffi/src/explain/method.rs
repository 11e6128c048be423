//! Grading a grid puzzle, and more ways to narrow a method.

use super::grade::{logigrid_grade, logigrid_method, method_of};
use crate::prelude::*;

/// The grade of `logigrid_puzzle_explain`, with less work, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_grade(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    grade: Out<*mut logigrid_grade>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, grade, |it| {
        Ok(give(it.inner.grade(&options_of(options, &it.inner)?, &method_of(method))?.into()))
    })
}

/// Turns every technique off, so that a few can be turned on.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_method_clear_techniques(
    method: Option<&mut logigrid_method>,
) -> logigrid_code {
    guard(|| need(method).map(|method| method.inner = method.inner.only([])))
}

/// Makes and cites only marks on this board: "pairs" for every two categories, which is the
/// default, or "rows" for each against the rows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_method_set_board(
    method: Option<&mut logigrid_method>,
    board: Text,
) -> logigrid_code {
    guard(|| {
        let method = &mut need(method)?.inner;
        *method = method.board(board.get()?.parse()?);
        Ok(())
    })
}
