//! Solving a model, and its best solution. The calls work as those on a puzzle do.

use std::ffi::c_int;

use logigrid::variables::Solution;
use logigrid::{Limits, Optimum, Outcome, Solutions};

use super::model::{logigrid_model, logigrid_model_solution};
use crate::optimize::telling;
use crate::options::logigrid_stop_reason;
use crate::prelude::*;
use crate::solve::logigrid_status;

/// What solving a model found.
pub struct logigrid_model_outcome(Outcome<logigrid_model_solution>);

/// A search that gives one solution of a model at a time.
pub struct logigrid_model_solutions {
    inner: Solutions<Solution>,
    limits: Limits,
}

/// The best solution of a model that was found.
pub struct logigrid_model_optimum {
    inner: Optimum<logigrid_model_solution>,
    texts: Texts,
}

/// Hears of a solution that beats the last, with its value as decimal text. Both last until it
/// returns. It returns 0, or any other value to end the call with `LOGIGRID_ERROR_CALLBACK`.
pub type logigrid_model_improved_callback = Option<
    extern "C" fn(
        data: UserData,
        value: *const c_char,
        solution: &logigrid_model_solution,
    ) -> c_int,
>;

exports!(
    /// Finds a solution, and goes on to a second or to the proof that there is none.
    fn logigrid_model_solve(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        outcome: Out<*mut logigrid_model_outcome>,
    ) {
        give(logigrid_model_outcome(model.inner.solve(&model.options(options)?)?.map(Into::into)))
    }

    /// Frees an outcome.
    fn logigrid_model_outcome_free(outcome: Box<logigrid_model_outcome>);

    /// Whether there is no solution, one or several.
    fn logigrid_model_outcome_status(
        outcome: &logigrid_model_outcome,
        status: Out<logigrid_status>,
    ) {
        outcome.0.status.into()
    }

    /// The first solution found; null where none was.
    fn logigrid_model_outcome_solution(
        outcome: &logigrid_model_outcome,
        solution: Out<*const logigrid_model_solution>,
    ) {
        lend(outcome.0.solution.as_ref())
    }

    /// A second solution; null unless there are several.
    fn logigrid_model_outcome_other(
        outcome: &logigrid_model_outcome,
        other: Out<*const logigrid_model_solution>,
    ) {
        lend(outcome.0.other.as_ref())
    }

    /// The limit that ended the search, if one did.
    fn logigrid_model_outcome_stopped(
        outcome: &logigrid_model_outcome,
        reason: Out<logigrid_stop_reason>,
    ) {
        outcome.0.stopped.into()
    }

    /// Starts a search for all solutions. The limits apply to each pull on its own.
    fn logigrid_model_enumerate(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        solutions: Out<*mut logigrid_model_solutions>,
    ) {
        let inner = model.inner.solutions(&model.options(options)?)?;
        give(logigrid_model_solutions { inner, limits: limits_of(options) })
    }

    /// Pulls the next solution; null once there are no more. After `LOGIGRID_ERROR_STOPPED`, another
    /// pull goes on from where the search stopped.
    fn logigrid_model_solutions_next(
        solutions: &mut logigrid_model_solutions,
        solution: Out<*mut logigrid_model_solution>,
    ) {
        give_optional(solutions.inner.next_within(&solutions.limits)?)
    }

    /// Frees a search, finished or not.
    fn logigrid_model_solutions_free(solutions: Box<logigrid_model_solutions>);

    /// Finds the best solution by the objective. A limit gives the best so far and a bound.
    /// `improved` may be null.
    fn logigrid_model_optimize(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        improved: logigrid_model_improved_callback,
        data: UserData,
        optimum: Out<*mut logigrid_model_optimum>,
    ) {
        let best = model.inner.optimize_with(&model.options(options)?, telling(improved, data))?;
        give(logigrid_model_optimum { inner: best.map(Into::into), texts: Texts::default() })
    }

    /// Frees an optimum.
    fn logigrid_model_optimum_free(optimum: Box<logigrid_model_optimum>);

    /// The objective's value in the solution, as exact decimal text; null where none was found.
    fn logigrid_model_optimum_value(optimum: &logigrid_model_optimum, value: Out<*const c_char>) {
        optimum.texts.lend_number(optimum.inner.value)
    }

    /// The best solution found; null where none was.
    fn logigrid_model_optimum_solution(
        optimum: &logigrid_model_optimum,
        solution: Out<*const logigrid_model_solution>,
    ) {
        lend(optimum.inner.solution.as_ref())
    }

    /// Whether nothing is better; with no solution, whether there is none at all.
    fn logigrid_model_optimum_proved(optimum: &logigrid_model_optimum, proved: Out<bool>) {
        optimum.inner.proved
    }

    /// A value that no solution beats, as exact decimal text; null where none is known.
    fn logigrid_model_optimum_bound(optimum: &logigrid_model_optimum, bound: Out<*const c_char>) {
        optimum.texts.lend_number(optimum.inner.bound)
    }

    /// The limit that ended the search before the proof, if one did.
    fn logigrid_model_optimum_stopped(
        optimum: &logigrid_model_optimum,
        reason: Out<logigrid_stop_reason>,
    ) {
        optimum.inner.stopped.into()
    }
);
