//! Pictures of puzzles and of solutions.

use logigrid::pictures::{Chart, Grid, Tiles};
use logigrid::{AnyPuzzle, AnySolution, Fact, Mark};

use super::filling::solution;
use crate::Result;
use crate::arguments::{Argument, Arguments};

fn svg(grid: Grid, arguments: &Arguments, has_chart: bool) -> Result {
    let board = arguments.read("board", Argument::word)?.unwrap_or_default();
    let has_chart = arguments.read("chart", Argument::truth)?.unwrap_or(has_chart);
    Ok(if has_chart { grid.with_chart() } else { grid }.board(board).to_svg()?.into())
}

pub(super) fn picture(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let marks = |all: Option<Argument>| all.map_or(Ok(Vec::new()), |it| it.marks(puzzle));
    let (plain, step) = (marks(arguments.option("marks"))?, arguments.option("step"));
    let [used, made] = ["premises", "marks"].map(|it| marks(step.as_ref().map(|on| on.field(it))));
    let AnyPuzzle::Grid(grid) = puzzle else {
        // A game gives its board, and these kinds have only one.
        arguments.option("board");
        return Ok(Tiles::new(puzzle).marks([plain, used?, made?].concat()).to_svg()?.into());
    };
    let on_grid = |all: Vec<Fact>| Vec::<Mark>::from_iter(all.iter().flat_map(|it| it.as_mark()));
    let has_chart = !plain.is_empty();
    let grid = Grid::new(grid).marks(on_grid(plain)).used(on_grid(used?)).made(on_grid(made?));
    svg(grid, arguments, has_chart)
}

pub(super) fn solution_svg(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    match solution(puzzle, &arguments.get("solution"))? {
        AnySolution::Grid(solution) => svg(Grid::solved(&solution), arguments, true),
        solution => Ok(Tiles::solved(solution).to_svg()?.into()),
    }
}

pub(super) fn solution_text(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    Ok(match solution(puzzle, &arguments.get("solution"))? {
        AnySolution::Grid(solution) => Chart::solved(&solution).to_lines().join("\n").into(),
        solution => solution.to_string().into(),
    })
}
