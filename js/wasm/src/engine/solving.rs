//! Solving, answering questions and diagnosing.

use logigrid::results::{Names, plain};
use logigrid::{Answer, AnyPuzzle, AnySolution, Decimal, Frequency, Kind, Puzzle, Reply};
use logigrid::{Review, Solutions, StopReason};
use serde_json::{Value, json};

use crate::Result;
use crate::arguments::{Argument, Arguments};
use crate::source::Cache;

thread_local!(static SEARCHES: Cache<Solutions<AnySolution>> = const { Cache::new() });

pub(super) fn solve(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (outcome, names) = (puzzle.solve(&arguments.scope(puzzle)?)?, Names::of(puzzle));
    Ok(json!({
        "status": outcome.status.as_str(),
        "solution": outcome.solution.map(|it| names.solution(&it)),
        "other": outcome.other.map(|it| names.solution(&it)),
        "stopped": outcome.stopped.map(StopReason::as_str),
    }))
}

/// The next solution of a search, if `taken` is given. A search that was lost is made again.
pub(super) fn solutions(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let id = arguments.get("id").whole::<u64>()? as f64;
    let (options, limits) = arguments.scope_and_limits(puzzle)?;
    let taken = arguments.get("taken").given().map(|it| it.whole::<u64>()).transpose()?;
    let mut search = match SEARCHES.with(|cache| cache.take(id)) {
        Some(search) => search,
        None => {
            let mut search = puzzle.solutions(&options)?;
            for _ in 0..taken.unwrap_or(0) {
                search.next_within(&limits.clone().work(u64::MAX))?;
            }
            search
        }
    };
    let next = taken.map_or(Ok(None), |_| search.next_within(&limits));
    SEARCHES.with(|cache| cache.put(id, search));
    Ok(next?.map(|it| Names::of(puzzle).solution(&it)).into())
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

pub(super) fn answers(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (grid, options) = (puzzle.grid("a question")?, arguments.scope(puzzle)?.for_grid()?);
    let Some(question) = arguments.get("question").given() else {
        return Ok(grid.answers(&options)?.iter().map(reply).collect());
    };
    Ok(reply(&grid.answer(&logigrid::parse_question(question.text()?)?, &options)?))
}

fn reply(reply: &Reply) -> Value {
    json!({
        "question": logigrid::question_text(&reply.question),
        "wording": reply.question.wording,
        "text": reply.to_string(),
        "settled": reply.settled().is_some(),
        "value": reply.settled().map(plain),
        "values": reply.possibilities.iter().map(|it| plain(&it.value)).collect::<Value>(),
        "has_more": reply.has_more,
        "standing": reply.standing.as_str(),
        "frequency": reply.frequency().map(Frequency::as_str),
    })
}

pub(super) fn diagnose(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let names = Names::of(puzzle);
    let grid = match puzzle {
        AnyPuzzle::Grid(grid) => grid,
        AnyPuzzle::Model(kind) => {
            let (model, options) = (kind.model(), arguments.scope(puzzle)?);
            return Ok(names.model_diagnosis(&model.diagnose(&options.for_model(model)?)?, model));
        }
    };
    let mut review = Review::new();
    if let Some(rows) = arguments.option("intended") {
        review = review.intended(answer(grid, &rows)?);
    }
    if let Some(level) = arguments.read("level", Argument::word)? {
        review = review.level(level);
    }
    if let Some(most) = arguments.read("maxRepairs", Argument::whole)? {
        review = review.max_repairs(most);
    }
    Ok(names.diagnosis(&grid.diagnose(&arguments.scope(puzzle)?.for_grid()?, &review)?))
}

/// Rows as a solution has them, whole or in part.
pub(super) fn answer(puzzle: &Puzzle, rows: &Argument) -> Result<Answer> {
    let mut answer = Answer::new();
    for row in rows.list()? {
        let mut cells = Vec::new();
        for (category, cell) in row.fields()? {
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
