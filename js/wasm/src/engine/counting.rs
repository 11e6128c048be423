//! Counts, odds and samples. A count goes as its digits.

use logigrid::pictures::Grid;
use logigrid::results::Names;
use logigrid::{AnyOdds, AnyOptions, AnyPuzzle, CategoryId, ClueId, Error, FaultKind, Kind};
use logigrid::{Limits, Natural, Options, Share};
use serde_json::{Value, json};

use crate::Result;
use crate::arguments::{Argument, Arguments};
use crate::source::Cache;

thread_local!(static ODDS: Cache<AnyOdds> = const { Cache::new() });

pub(super) fn scope(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result<(AnyOptions, Limits)> {
    let memory = arguments.read("memory", Argument::whole)?;
    let (options, limits) = arguments.scope_and_limits(puzzle)?;
    let limits = memory.into_iter().fold(limits, Limits::memory);
    Ok((options.limits(limits.clone()), limits))
}

fn grid_scope(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result<Options> {
    Ok(scope(puzzle, arguments)?.0.for_grid()?)
}

/// The categories to count on, if not all.
fn on(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result<Option<Vec<CategoryId>>> {
    let find = |name: &Argument| name.category(puzzle.grid("`on`")?);
    arguments.option("on").map(|it| it.one_or_more().iter().map(find).collect()).transpose()
}

pub(super) fn count(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let count = match on(puzzle, arguments)? {
        Some(on) => puzzle.grid("`on`")?.count_on(&on, &grid_scope(puzzle, arguments)?)?,
        None => puzzle.count(&scope(puzzle, arguments)?.0)?,
    };
    Ok(count.to_string().into())
}

pub(super) fn has_at_least(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (grid, given) = (puzzle.grid("`hasAtLeast`")?, arguments.get("count"));
    let count = given.digits().and_then(|it| it.parse::<Natural>().ok());
    let count = count.ok_or_else(|| given.wrong("a whole number, 0 or more"))?;
    let (on, options) = (on(puzzle, arguments)?, &grid_scope(puzzle, arguments)?);
    Ok(Value::Bool(match on {
        Some(on) => grid.has_at_least_on(count, &on, options)?,
        None => grid.has_at_least(count, options)?,
    }))
}

pub(super) fn counts_without(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    labelled(puzzle, &puzzle.grid("a count")?.counts_without(&grid_scope(puzzle, arguments)?)?)
}

pub(super) fn counts_in_order(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    labelled(puzzle, &puzzle.grid("a count")?.counts_in_order(&grid_scope(puzzle, arguments)?)?)
}

fn labelled(puzzle: &AnyPuzzle, counts: &[(ClueId, Natural)]) -> Result {
    counts
        .iter()
        .map(|(id, count)| Ok(json!([puzzle.clue_label(*id)?, count.to_string()])))
        .collect()
}

fn share(it: &Share) -> Value {
    json!([it.favourable().to_string(), it.total().to_string(), it.to_f64()])
}

pub(super) fn odds_of(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (grid, statement) = (puzzle.grid("`oddsOf`")?, arguments.get("statement").expr()?);
    Ok(share(&grid.odds_of(&statement, &grid_scope(puzzle, arguments)?)?))
}

/// The total, the share of one mark, or the picture. Odds that were lost are worked out again.
pub(super) fn odds(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (id, options) = (arguments.id()?, scope(puzzle, arguments)?.0);
    let odds = ODDS.with(|cache| cache.take(id)).map_or_else(|| puzzle.odds(&options), Ok)?;
    let result = match (arguments.get("wanted").text()?, &odds) {
        ("total", _) => Ok(odds.total().to_string().into()),
        ("share", _) => arguments.get("mark").mark(puzzle).and_then(|it| Ok(share(&odds.of(it)?))),
        (_, AnyOdds::Grid(odds)) => Grid::odds(odds).to_svg().map(Into::into).map_err(Into::into),
        _ => {
            let message = "only a grid's odds have a picture; ask for each mark's with `of`";
            Err(Error::invalid(FaultKind::Unsupported, message).into())
        }
    };
    ODDS.with(|cache| cache.put(id, odds));
    result
}

pub(super) fn sample(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let seed = arguments.get("seed").seed()?;
    Ok(Names::of(puzzle).solution(&puzzle.sample(seed, &scope(puzzle, arguments)?.0)?))
}
