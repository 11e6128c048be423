//! Solving.

use logigrid::{Limits, Outcome, Solutions, Status};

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
pub struct logigrid_outcome(Outcome<logigrid_solution>);

/// A search that gives one solution at a time.
pub struct logigrid_solutions {
    inner: Solutions,
    limits: Limits,
}

exports!(
    /// Finds a solution, and goes on to a second or to the proof that there is none. A limit is no
    /// error here: the status is then `LOGIGRID_STATUS_UNKNOWN`.
    fn logigrid_puzzle_solve(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        outcome: Out<*mut logigrid_outcome>,
    ) {
        // Not through `AnyPuzzle`, which would link the engine of models into every program.
        let outcome = puzzle.inner.solve(&options_of(options, &puzzle.inner)?)?;
        give(logigrid_outcome(outcome.map(Into::into)))
    }

    /// Solves `count` puzzles on this many threads, the caller's among them; 0 is one for each core.
    /// `outcomes` has room for `count`, and gets them in the puzzles' order. Of the options, only the
    /// limits count: the time is for the whole batch, and the work for each puzzle.
    fn logigrid_solve_all(
        puzzles: Array<Option<&logigrid_puzzle>>,
        count: usize,
        options: Option<&logigrid_options>,
        threads: usize,
        outcomes: OutArray<*mut logigrid_outcome>,
    ) {
        let puzzles = puzzles.get(count)?.iter().map(|&puzzle| Ok(need(puzzle)?.inner.clone()));
        let puzzles = puzzles.collect::<Result<Vec<_>, Failure>>()?;
        let found = logigrid::solve_all(&puzzles, &limits_of(options), threads).into_iter();
        let found = found.collect::<Result<Vec<_>, _>>()?.into_iter();
        outcomes.fill(found.map(|outcome| give(logigrid_outcome(outcome.map(Into::into)))))?;
    }

    /// Frees an outcome.
    fn logigrid_outcome_free(outcome: Box<logigrid_outcome>);

    /// Whether there is no solution, one or several.
    fn logigrid_outcome_status(outcome: &logigrid_outcome, status: Out<logigrid_status>) {
        outcome.0.status.into()
    }

    /// The first solution found; null where none was.
    fn logigrid_outcome_solution(
        outcome: &logigrid_outcome,
        solution: Out<*const logigrid_solution>,
    ) {
        lend(outcome.0.solution.as_ref())
    }

    /// A second solution; null unless there are several.
    fn logigrid_outcome_other(outcome: &logigrid_outcome, other: Out<*const logigrid_solution>) {
        lend(outcome.0.other.as_ref())
    }

    /// The limit that ended the search, if one did.
    fn logigrid_outcome_stopped(outcome: &logigrid_outcome, reason: Out<logigrid_stop_reason>) {
        outcome.0.stopped.into()
    }

    /// Starts a search for all solutions. The time allowed counts from now, and the work is for each
    /// pull.
    fn logigrid_puzzle_solutions(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        solutions: Out<*mut logigrid_solutions>,
    ) {
        let limits = limits_of(options).started();
        let inner = puzzle.inner.solutions(&options_of(options, &puzzle.inner)?)?;
        give(logigrid_solutions { inner, limits })
    }

    /// Pulls the next solution; null once there are no more. After `LOGIGRID_ERROR_STOPPED`, another
    /// pull goes on from where the search stopped, if the limits let it.
    fn logigrid_solutions_next(
        solutions: &mut logigrid_solutions,
        solution: Out<*mut logigrid_solution>,
    ) {
        give_optional(solutions.inner.next_within(&solutions.limits)?)
    }

    /// Frees a search, finished or not.
    fn logigrid_solutions_free(solutions: Box<logigrid_solutions>);
);
