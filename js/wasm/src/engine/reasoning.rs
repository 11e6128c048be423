//! Explanations, grades and hints.

use logigrid::results;
use logigrid::{AnyPuzzle, Explanation, Kind, Wording};
use serde_json::json;

use super::steps::Teller;
use crate::Result;
use crate::arguments::Arguments;
use crate::source::Cache;

thread_local!(static EXPLANATIONS: Cache<Explanation<AnyPuzzle>> = const { Cache::new() });

pub(super) fn explain(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (puzzle, method) = (&arguments.worded(puzzle)?, arguments.method()?);
    let (options, limits) = &arguments.scope_and_limits(puzzle)?;
    let (it, teller) = (&puzzle.explain(options, &method)?, Teller::of(puzzle));
    let Teller { words, names, .. } = &teller;
    Ok(json!({
        "ending": it.ending().as_str(),
        "text": words.walkthrough(it)?.to_string(),
        "conclusion": words.ending(it)?.to_string(),
        "conflict": names.clues(&it.conflict()),
        "given": names.marks(it.given()),
        "open": names.marks(it.open()),
        "grade": results::grade(it.grade()),
        "walkthrough": teller.main_steps(it.walkthrough(), limits)?,
        "steps": teller.main_steps(it.steps(), limits)?,
    }))
}

/// The puzzle is explained again for the first mark, so that no explanation is kept unasked.
pub(super) fn why(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (puzzle, method) = (&arguments.worded(puzzle)?, arguments.method()?);
    let (options, limits) = &arguments.scope_and_limits(puzzle)?;
    let (id, mark) = (arguments.id()?, arguments.get("mark").mark(puzzle)?);
    let cached = EXPLANATIONS.with(|cache| cache.take(id));
    let explanation = cached.map_or_else(|| puzzle.explain(options, &method), Ok)?;
    let steps = explanation.behind(mark, limits);
    EXPLANATIONS.with(|cache| cache.put(id, explanation));
    Teller::of(puzzle).main_steps(&steps?, limits)
}

pub(super) fn grade(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let method = arguments.method()?;
    Ok(results::grade(&puzzle.grade(&arguments.scope(puzzle)?, &method)?))
}

pub(super) fn hint(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (puzzle, method) = (&arguments.worded(puzzle)?, arguments.method()?);
    let options =
        arguments.clues_and_limits(puzzle)?.0.given(arguments.get("marks").marks(puzzle)?);
    Teller::of(puzzle).hint(puzzle.hint(&options, &method)?)
}
