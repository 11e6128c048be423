//! Counts, odds and samples. A count goes as its digits.

use logigrid::pictures::Grid;
use logigrid::results::Names;
use logigrid::{AnyOdds, AnyOptions, AnyPuzzle, Error, FaultKind, Kind, Limits, Seed};
use serde_json::json;

use crate::Result;
use crate::arguments::{Argument, Arguments};
use crate::source::Cache;

thread_local!(static ODDS: Cache<AnyOdds> = const { Cache::new() });

fn scope(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result<AnyOptions> {
    let memory = arguments.read("memory", Argument::whole)?;
    let (options, limits) = arguments.scope_and_limits(puzzle)?;
    Ok(options.limits(memory.into_iter().fold(limits, Limits::memory)))
}

pub(super) fn count(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (on, options) = (arguments.option("on"), scope(puzzle, arguments)?);
    let Some(on) = on else { return Ok(puzzle.count(&options)?.to_string().into()) };
    let (grid, mut categories) = (puzzle.grid("`on`")?, Vec::new());
    for name in on.one_or_more() {
        categories.push(name.blame(grid.find_category(name.text()?))?);
    }
    Ok(grid.count_on(&categories, &options.for_grid()?)?.to_string().into())
}

/// The total, the share of one mark, or the picture. Odds that were lost are worked out again.
pub(super) fn odds(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (id, options) = (arguments.get("id").whole::<u64>()? as f64, scope(puzzle, arguments)?);
    let odds = ODDS.with(|cache| cache.take(id)).map_or_else(|| puzzle.odds(&options), Ok)?;
    let result = match (arguments.get("wanted").text()?, &odds) {
        ("total", _) => Ok(odds.total().to_string().into()),
        ("share", _) => arguments.get("mark").mark(puzzle).and_then(|mark| {
            let share = odds.of(mark)?;
            Ok(json!({"favourable": share.favourable().to_string(), "value": share.to_f64()}))
        }),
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
    let seed = arguments.get("seed");
    let seed = seed.text().map(Seed::from).or_else(|_| seed.whole::<u64>().map(Seed::from))?;
    Ok(Names::of(puzzle).solution(&puzzle.sample(seed, &scope(puzzle, arguments)?)?))
}
