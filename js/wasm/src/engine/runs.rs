//! Solutions, samples and steps, each made when it is asked for.

use std::thread::LocalKey;

use logigrid::results::Names;
use logigrid::{AnyPuzzle, AnySolution, Ending, Error, Kind, Limits, Samples, Solutions, Steps};
use serde_json::{Value, json};

use super::steps::Teller;
use crate::Result;
use crate::arguments::Arguments;
use crate::source::Cache;

thread_local! {
    static SEARCHES: Cache<Solutions<AnySolution>> = const { Cache::new() };
    static SAMPLES: Cache<Samples> = const { Cache::new() };
    static STEPS: Cache<Steps> = const { Cache::new() };
}

/// Starts a run, or with `taken` gives what comes next. A run that was lost is made again.
fn pull<R, T>(
    cache: &'static LocalKey<Cache<R>>,
    (arguments, limits): (&Arguments, &Limits),
    start: impl FnOnce() -> std::result::Result<R, Error>,
    next: impl Fn(&mut R, &Limits) -> std::result::Result<T, Error>,
) -> Result<Option<T>> {
    let id = arguments.id()?;
    let taken = arguments.get("taken").given().map(|it| it.whole::<u64>()).transpose()?;
    let mut run = match cache.with(|cache| cache.take(id)) {
        Some(run) => run,
        None => {
            let mut run = start()?;
            for _ in 0..taken.unwrap_or(0) {
                next(&mut run, &limits.clone().work(u64::MAX))?;
            }
            run
        }
    };
    let found = taken.map(|_| next(&mut run, limits)).transpose();
    cache.with(|cache| cache.put(id, run));
    Ok(found?)
}

pub(super) fn solutions(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (options, limits) = &arguments.scope_and_limits(puzzle)?;
    let start = || puzzle.solutions(options);
    let found = pull(&SEARCHES, (arguments, limits), start, Solutions::next_within)?;
    Ok(json!({"next": found.flatten().map(|it| Names::of(puzzle).solution(&it))}))
}

pub(super) fn samples(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (seed, (options, limits)) =
        (arguments.get("seed").seed()?, &super::counting::scope(puzzle, arguments)?);
    let start = || puzzle.grid("`samples`")?.samples(seed, &options.for_grid()?);
    let found = pull(&SAMPLES, (arguments, limits), start, Samples::next_within)?;
    Ok(json!({"next": found.map(|it| Names::of(puzzle).solution(&AnySolution::Grid(it)))}))
}

pub(super) fn steps(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (method, (options, limits)) = (arguments.method()?, &arguments.scope_and_limits(puzzle)?);
    let next =
        |steps: &mut Steps, limits: &Limits| Ok((steps.next_within(limits)?, steps.ending()));
    let found = pull(&STEPS, (arguments, limits), || puzzle.steps(options, &method), next)?;
    let (step, ending) = found.unwrap_or_default();
    let step = step.map_or(Ok(Value::Null), |it| Teller::of(puzzle).main_step(&it))?;
    Ok(json!({"next": step, "ending": ending.map(Ending::as_str)}))
}
