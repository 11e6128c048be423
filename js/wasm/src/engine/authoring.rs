//! Diagnosing a puzzle, and making one of a model.

use logigrid::results::{self, Names};
use logigrid::variables::Pool;
use logigrid::{AnyPuzzle, AnySolution, Review};
use serde_json::json;

use crate::arguments::{Argument, Arguments};
use crate::{Failure, Result};

pub(super) fn diagnose(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let names = Names::of(puzzle);
    let grid = match puzzle {
        AnyPuzzle::Grid(grid) => grid,
        AnyPuzzle::Model(kind) => {
            let (model, options) = (kind.model(), arguments.scope(puzzle)?);
            let it = model.diagnose(&options.for_model(model)?)?;
            let mut fields = names.model_diagnosis(&it, model);
            for (name, found) in [("solution", it.solution), ("other", it.other)] {
                fields[name] = found.map(|it| names.solution(&kind.solution(&it))).into();
            }
            return Ok(fields);
        }
    };
    let mut review = Review::new();
    if let Some(rows) = arguments.option("intended") {
        review = review.intended(super::filling::answer(grid, &rows)?);
    }
    if let Some(level) = arguments.read("level", Argument::word)? {
        review = review.level(level);
    }
    if let Some(most) = arguments.read("maxRepairs", Argument::whole)? {
        review = review.max_repairs(most);
    }
    let it = grid.diagnose(&arguments.grid_scope(puzzle)?, &review)?;
    let mut fields = names.diagnosis(&it);
    fields["given"] = names.marks(&it.given);
    for (at, repair) in it.repairs.into_iter().enumerate() {
        fields["repairs"][at]["solution"] = names.solution(&AnySolution::Grid(repair.solution));
    }
    if let Some(sticking) = &it.sticking {
        fields["sticking"]["marks"] = names.marks(&sticking.marks);
        fields["sticking"]["open"] = names.marks(&sticking.open);
    }
    Ok(fields)
}

pub(super) fn select(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let AnyPuzzle::Model(kind) = puzzle else { return Err(Failure::no_call("select")) };
    let (model, names) = (kind.model(), Names::of(puzzle));
    let rules = arguments.option("rules").map(|it| it.clues(puzzle)).transpose()?;
    let marks = arguments.option("marks").map(|it| it.marks(puzzle)).transpose()?;
    let marks = marks.into_iter().flatten().filter_map(|fact| model.mark(fact));
    let pool = Pool { rules: rules.unwrap_or_default(), marks: marks.collect() };
    let level = arguments.read("level", Argument::word)?;
    let seed = arguments.read("seed", Argument::seed)?.unwrap_or(0_u64.into());
    let it = model.select(&pool, level, seed, &arguments.scope(puzzle)?.for_model(model)?)?;
    let given = Vec::from_iter(it.given.iter().filter_map(|mark| model.fact(mark).ok()));
    Ok(json!({
        "clues": names.clues(&it.clues),
        "given": names.marks(&given),
        "grade": results::grade(&it.grade),
    }))
}
