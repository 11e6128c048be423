//! Solving and optimising.

use logigrid::results::{Names, plain};
use logigrid::{AnyPuzzle, Decimal, Kind, StopReason};
use serde_json::json;

use crate::Result;
use crate::arguments::Arguments;

pub(super) fn solve(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (outcome, names) = (puzzle.solve(&arguments.scope(puzzle)?)?, Names::of(puzzle));
    Ok(json!({
        "status": outcome.status.as_str(),
        "solution": outcome.solution.map(|it| names.solution(&it)),
        "other": outcome.other.map(|it| names.solution(&it)),
        "stopped": outcome.stopped.map(StopReason::as_str),
    }))
}

pub(super) fn optimize(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let best = puzzle.optimize_with(&arguments.scope(puzzle)?, |_, _| Ok(()))?;
    let number = |it: Decimal| plain(&it.into());
    Ok(json!({
        "value": best.value.map(number),
        "bound": best.bound.map(number),
        "proved": best.proved,
        "solution": best.solution.map(|it| Names::of(puzzle).solution(&it)),
        "stopped": best.stopped.map(StopReason::as_str),
    }))
}
