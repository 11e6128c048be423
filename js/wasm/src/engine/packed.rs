//! A grid's outcome as numbers, which `packed.ts` turns into rows. For a small grid, writing and
//! reading them as JSON takes several times as long as the search.

use logigrid::{AnyPuzzle, Kind, Solution, Status, StopReason};
use serde_json::{Value, json};

use crate::Result;
use crate::arguments::Arguments;
use crate::source::Subject;

/// It closes each list.
const END: i32 = -1;

/// What the numbers stand for.
pub(super) fn legend(puzzle: &AnyPuzzle, _: &Arguments) -> Result {
    let grid = puzzle.grid("a row")?;
    let categories = grid.categories().iter().map(|it| {
        let items = it.items().map(|item| grid[item].name()).collect();
        Value::Array(vec![it.name().into(), it.is_several().into(), items])
    });
    let labels = grid.clues().map(|clue| json!(clue.label()));
    Ok(Value::Array(vec![categories.collect(), labels.collect()]))
}

/// The status, the reason for a stop, and then each solution.
pub(crate) fn solve(subject: &Subject, arguments: &Arguments) -> Result<Vec<i32>> {
    let puzzle = &subject.puzzle()?;
    let outcome = puzzle.grid("a row")?.solve(&arguments.grid_scope(puzzle)?)?;
    let mut numbers = Vec::with_capacity(256);
    numbers.push(match outcome.status {
        Status::Unique => 0,
        Status::Multiple => 1,
        Status::None => 2,
        Status::Unknown => 3,
    });
    // There is always a clock, and never a signal.
    numbers.push(outcome.stopped.map_or(0, |it| if it == StopReason::Work { 2 } else { 1 }));
    for solution in outcome.solution.iter().chain(&outcome.other) {
        pack(solution, &mut numbers);
    }
    Ok(numbers)
}

/// Row by row, a list for each category of the places of its items; then a list of the false clues.
fn pack(solution: &Solution, numbers: &mut Vec<i32>) {
    let puzzle = solution.puzzle();
    for row in 0..puzzle.row_count() {
        for category in puzzle.categories() {
            for (place, item) in (0..).zip(category.items()) {
                if solution.has(row, item) {
                    numbers.push(place);
                }
            }
            numbers.push(END);
        }
    }
    numbers.extend(solution.false_clues().iter().map(|clue| clue.index() as i32));
    numbers.push(END);
}
