//! Answers that a user filled in: reading them, and marking them.

use logigrid::results::Names;
use logigrid::tiling::{Dominosa, Tiling};
use logigrid::{Answer, AnyPuzzle, AnySolution, CategoryId, Filling, Kind, Puzzle};
use logigrid::{Solution, variables};
use serde_json::{Value, json};

use crate::Result;
use crate::arguments::{Argument, Arguments};

pub(super) fn score(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let grid = puzzle.grid("`score`")?;
    let it = grid.score(&answer(grid, &arguments.get("rows"))?, &arguments.grid_scope(puzzle)?)?;
    Ok(json!({
        "solved": it.solved,
        "right": it.right,
        "wrong": it.wrong,
        "blank": it.blank,
        "broken": Names::of(puzzle).clues(&it.broken),
    }))
}

/// Refuses an edit that `evaluate` would.
pub(super) fn try_edit(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let mut filling = Filling::new(puzzle.grid("a Filling")?);
    edit(puzzle, &mut filling, arguments.get("edit").value).map(|()| Value::Null)
}

/// Makes the filling from its start and its edits.
pub(super) fn evaluate(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let start = arguments.get("start").given().map(|it| solution(puzzle, &it)).transpose()?;
    let mut filling = match &start {
        Some(AnySolution::Grid(solution)) => solution.into(),
        _ => Filling::new(puzzle.grid("a Filling")?),
    };
    for each in arguments.get("edits").list()? {
        edit(puzzle, &mut filling, each.value)?;
    }
    let (it, names) = (filling.evaluate(&arguments.grid_scope(puzzle)?)?, Names::of(puzzle));
    Ok(json!({
        "is_solution": it.is_solution,
        "broken": names.clues(&it.broken),
        "open": names.clues(&it.open),
        "broken_marks": names.marks(&it.broken_marks),
        "fits": it.fits,
    }))
}

fn edit(puzzle: &AnyPuzzle, filling: &mut Filling, edit: &Value) -> Result<()> {
    let (grid, field) = (puzzle.grid("a Filling")?, |name| Argument::new(&edit[name], name));
    let truth = |name| field(name).given().map(|it| it.truth()).transpose();
    match field("name").text()? {
        "set" => {
            let (row, rows) = (field("row"), grid[CategoryId::ROWS].name());
            let id = match row.name() {
                Ok(name) => row.blame(grid.find_item_in(rows, &name))?,
                Err(_) => row.item(grid)?,
            };
            if grid[id].category() != CategoryId::ROWS {
                return Err(row.wrong(&format!("an item of `{rows}`")));
            }
            filling.set(id.index(), field("item").item(grid)?, truth("mark")?)?;
        }
        "setTruth" => filling.set_truth(field("clue").clue(puzzle)?, truth("truth")?)?,
        _ => filling.cross_the_rest(),
    }
    Ok(())
}

/// Rows as a solution has them, whole or in part.
pub(super) fn answer(puzzle: &Puzzle, rows: &Argument) -> Result<Answer> {
    let mut answer = Answer::new();
    for row in rows.list()? {
        let mut cells = Vec::new();
        for (category, cell) in row.fields()? {
            if cell.text().is_ok_and(|it| it.trim().is_empty()) {
                continue;
            }
            let (id, mut items) = (cell.blame(puzzle.find_category(category))?, Vec::new());
            for item in cell.one_or_more() {
                items.push(item.blame(puzzle.find_item_in(category, &item.name()?))?);
            }
            cells.push((id, items));
        }
        answer.add_row(cells);
    }
    Ok(answer)
}

/// The inverse of `Names::solution`.
pub(super) fn solution(puzzle: &AnyPuzzle, fields: &Argument) -> Result<AnySolution> {
    match (puzzle, puzzle.downcast::<Dominosa>()) {
        (AnyPuzzle::Grid(grid), _) => {
            let (answer, mut ticks) = (answer(grid, &fields.field("rows"))?, vec![]);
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
