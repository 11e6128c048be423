//! Solving.

use std::time::Instant;

use logigrid::{Outcome, Solutions, Status, StopReason};

use crate::options::logigrid_stop_reason;
use crate::prelude::*;

/// How many solutions a puzzle has.
#[repr(C)]
pub enum logigrid_status {
    /// A limit ended the search before it knew.
    LOGIGRID_STATUS_UNKNOWN = 0,
    /// It has none.
    LOGIGRID_STATUS_NONE = 1,
    /// It has exactly one.
    LOGIGRID_STATUS_UNIQUE = 2,
    /// It has two or more.
    LOGIGRID_STATUS_MULTIPLE = 3,
}

impl From<Status> for logigrid_status {
    fn from(status: Status) -> Self {
        match status {
            Status::None => Self::LOGIGRID_STATUS_NONE,
            Status::Unique => Self::LOGIGRID_STATUS_UNIQUE,
            Status::Multiple => Self::LOGIGRID_STATUS_MULTIPLE,
            Status::Unknown => Self::LOGIGRID_STATUS_UNKNOWN,
        }
    }
}

/// What solving found.
pub struct logigrid_outcome {
    status: Status,
    solution: Option<logigrid_solution>,
    other: Option<logigrid_solution>,
    stopped: Option<StopReason>,
}

impl From<Outcome> for logigrid_outcome {
    fn from(Outcome { status, solution, other, stopped, .. }: Outcome) -> Self {
        Self { status, solution: solution.map(Into::into), other: other.map(Into::into), stopped }
    }
}

/// A search that gives one solution at a time.
pub struct logigrid_solutions {
    inner: Solutions,
    limits: logigrid::Limits,
    started: Instant,
}

/// Finds a solution, and goes on to a second or to the proof that there is none. A limit is no
/// error here: the status is then `LOGIGRID_STATUS_UNKNOWN`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_solve(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    outcome: Out<*mut logigrid_outcome>,
) -> logigrid_code {
    answer(outcome, || {
        let puzzle = &need(puzzle)?.inner;
        Ok(give(puzzle.solve(&options_of(options, puzzle)?)?.into()))
    })
}

/// Solves `count` puzzles on this many threads, the caller's among them; 0 is one for each core.
/// `outcomes` has room for `count`, and gets them in the puzzles' order. Of the options, only the
/// limits count: the time is for the whole batch, and the work for each puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solve_all(
    puzzles: Array<Option<&logigrid_puzzle>>,
    count: usize,
    options: Option<&logigrid_options>,
    threads: usize,
    outcomes: Out<*mut logigrid_outcome>,
) -> logigrid_code {
    guard(|| {
        let puzzles = puzzles.get(count)?.iter().map(|&puzzle| Ok(need(puzzle)?.inner.clone()));
        let puzzles = puzzles.collect::<Result<Vec<_>, Failure>>()?;
        let slots = outcomes.slots(count)?;
        let found = logigrid::solve_all(&puzzles, &limits_of(options), threads).into_iter();
        for (slot, outcome) in slots.into_iter().zip(found.collect::<Result<Vec<_>, _>>()?) {
            slot.set(give(outcome.into()));
        }
        Ok(())
    })
}

/// Frees an outcome.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_outcome_free(outcome: Option<Box<logigrid_outcome>>) {
    release(outcome);
}

/// Whether there is no solution, one or several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_outcome_status(
    outcome: Option<&logigrid_outcome>,
    status: Out<logigrid_status>,
) -> logigrid_code {
    answer(status, || Ok(need(outcome)?.status.into()))
}

/// The first solution found; null where none was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_outcome_solution(
    outcome: Option<&logigrid_outcome>,
    solution: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(outcome)?.solution.as_ref())))
}

/// A second solution; null unless there are several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_outcome_other(
    outcome: Option<&logigrid_outcome>,
    other: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(other, || Ok(lend(need(outcome)?.other.as_ref())))
}

/// The limit that ended the search, if one did.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_outcome_stopped(
    outcome: Option<&logigrid_outcome>,
    reason: Out<logigrid_stop_reason>,
) -> logigrid_code {
    answer(reason, || Ok(need(outcome)?.stopped.into()))
}

/// Starts a search for all solutions. The time allowed counts from now, and the work is for each
/// pull.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_solutions(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    solutions: Out<*mut logigrid_solutions>,
) -> logigrid_code {
    answer(solutions, || {
        let puzzle = &need(puzzle)?.inner;
        let started = Instant::now();
        let inner = puzzle.solutions(&options_of(options, puzzle)?)?;
        Ok(give(logigrid_solutions { inner, limits: limits_of(options), started }))
    })
}

/// Pulls the next solution; null once there are no more. After `LOGIGRID_ERROR_STOPPED`, another
/// pull goes on from where the search stopped, if the limits let it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solutions_next(
    solutions: Option<&mut logigrid_solutions>,
    solution: Out<*mut logigrid_solution>,
) -> logigrid_code {
    answer(solution, || {
        let solutions = need(solutions)?;
        let next =
            solutions.inner.next_within(&solutions.limits.after(solutions.started.elapsed()))?;
        Ok(next.map_or(std::ptr::null_mut(), |next| give(next.into())))
    })
}

/// Frees a search, finished or not.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solutions_free(solutions: Option<Box<logigrid_solutions>>) {
    release(solutions);
}
