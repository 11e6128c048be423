//! Pictures of puzzles and of solutions.

use logigrid::pictures::{Chart, Grid, Tiles};
use logigrid::tiling::{Dominosa, Tiling};
use logigrid::{AnyPuzzle, AnySolution, Fact, Mark, Solution, variables};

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

/// The inverse of `Names::solution`.
fn solution(puzzle: &AnyPuzzle, fields: &Argument) -> Result<AnySolution> {
    match (puzzle, puzzle.downcast::<Dominosa>()) {
        (AnyPuzzle::Grid(grid), _) => {
            let (answer, mut ticks) =
                (super::solving::answer(grid, &fields.field("rows"))?, vec![]);
            for (row, cells) in answer.rows().iter().enumerate() {
                ticks.extend(cells.iter().flat_map(|(_, items)| items).map(|&item| (row, item)));
            }
            let false_clues = fields.field("falseClues").clues(puzzle)?;
            Ok(AnySolution::Grid(Solution::from_ticks(grid, ticks, &false_clues)?))
        }
        (_, Some(own)) => {
            let tiles = fields.field("tiles").each(&|tile| match &tile.list()?[..] {
                [a, b] => Ok((a.pair()?, b.pair()?)),
                _ => Err(tile.wrong("two cells")),
            });
            Ok((&Tiling::from_tiles(own, &tiles?)?).into())
        }
        (AnyPuzzle::Model(kind), None) => {
            let (model, given, mut values) = (kind.model(), fields.field("values"), Vec::new());
            for id in model.variables() {
                let value = given.field(model.name(id).unwrap_or_default());
                // A long number is written as a string, so the variable's own values tell which.
                let is_it = |it: &&logigrid::Value| logigrid::results::plain(it) == *value.value;
                let own = model.values(id).into_iter().flatten().find(is_it);
                values.push(own.cloned().map_or_else(|| value.term(), Ok)?);
            }
            Ok(kind.solution(&variables::Solution::from_values(model, &values)?))
        }
    }
}
