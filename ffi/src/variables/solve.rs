//! Solving a model, and its best solution. The calls work as those on a puzzle do.

use std::ffi::c_int;

use logigrid::Solutions;
use logigrid::variables::Solution;
use logigrid::{Limits, Optimum, Outcome};

use super::model::{call, logigrid_model, logigrid_model_solution};
use crate::error::callback_result;
use crate::options::logigrid_stop_reason;
use crate::prelude::*;
use crate::solve::logigrid_status;

/// What solving a model found.
pub struct logigrid_model_outcome(Found<logigrid_model_solution>);

/// An outcome whose solutions are handles.
pub(crate) struct Found<T> {
    pub(crate) status: logigrid::Status,
    pub(crate) solution: Option<T>,
    pub(crate) other: Option<T>,
    pub(crate) stopped: Option<logigrid::StopReason>,
}

impl<S, T: From<S>> From<Outcome<S>> for Found<T> {
    fn from(Outcome { status, solution, other, stopped, .. }: Outcome<S>) -> Self {
        Self { status, solution: solution.map(Into::into), other: other.map(Into::into), stopped }
    }
}

/// A search that gives one solution of a model at a time.
pub struct logigrid_model_solutions {
    inner: Solutions<Solution>,
    limits: Limits,
}

/// The best solution of a model that was found.
pub struct logigrid_model_optimum {
    inner: Optimum<Solution>,
    solution: Option<logigrid_model_solution>,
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

/// Finds a solution, and goes on to a second or to the proof that there is none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_solve(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    outcome: Out<*mut logigrid_model_outcome>,
) -> logigrid_code {
    call(model, options, outcome, |model, options| {
        Ok(give(logigrid_model_outcome(model.inner.solve(options)?.into())))
    })
}

/// Frees an outcome.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_outcome_free(outcome: Option<Box<logigrid_model_outcome>>) {
    release(outcome);
}

/// Whether there is no solution, one or several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_outcome_status(
    outcome: Option<&logigrid_model_outcome>,
    status: Out<logigrid_status>,
) -> logigrid_code {
    answer(status, || Ok(need(outcome)?.0.status.into()))
}

/// The first solution found; null where none was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_outcome_solution(
    outcome: Option<&logigrid_model_outcome>,
    solution: Out<*const logigrid_model_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(outcome)?.0.solution.as_ref())))
}

/// A second solution; null unless there are several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_outcome_other(
    outcome: Option<&logigrid_model_outcome>,
    other: Out<*const logigrid_model_solution>,
) -> logigrid_code {
    answer(other, || Ok(lend(need(outcome)?.0.other.as_ref())))
}

/// The limit that ended the search, if one did.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_outcome_stopped(
    outcome: Option<&logigrid_model_outcome>,
    reason: Out<logigrid_stop_reason>,
) -> logigrid_code {
    answer(reason, || Ok(need(outcome)?.0.stopped.into()))
}

/// Starts a search for all solutions. The limits apply to each pull on its own.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_enumerate(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    solutions: Out<*mut logigrid_model_solutions>,
) -> logigrid_code {
    let limits = limits_of(options);
    call(model, options, solutions, |model, options| {
        Ok(give(logigrid_model_solutions { inner: model.inner.solutions(options)?, limits }))
    })
}

/// Pulls the next solution; null once there are no more. After `LOGIGRID_ERROR_STOPPED`, another
/// pull goes on from where the search stopped.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_solutions_next(
    solutions: Option<&mut logigrid_model_solutions>,
    solution: Out<*mut logigrid_model_solution>,
) -> logigrid_code {
    answer(solution, || {
        let solutions = need(solutions)?;
        let next = solutions.inner.next_within(&solutions.limits)?;
        Ok(next.map_or(std::ptr::null_mut(), |next| give(next.into())))
    })
}

/// Frees a search, finished or not.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_solutions_free(solutions: Option<Box<logigrid_model_solutions>>) {
    release(solutions);
}

/// Finds the best solution by the objective. A limit gives the best so far and a bound.
/// `improved` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_optimize(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    improved: logigrid_model_improved_callback,
    data: UserData,
    optimum: Out<*mut logigrid_model_optimum>,
) -> logigrid_code {
    call(model, options, optimum, |model, options| {
        let inner = model.inner.optimize_with(options, |value, solution| {
            let Some(improved) = improved else { return Ok(()) };
            let texts = Texts::default();
            callback_result(improved(
                data,
                texts.lend_number(Some(value)),
                &solution.clone().into(),
            ))
        })?;
        let solution = inner.solution.clone().map(Into::into);
        Ok(give(logigrid_model_optimum { inner, solution, texts: Texts::default() }))
    })
}

/// Frees an optimum.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_optimum_free(optimum: Option<Box<logigrid_model_optimum>>) {
    release(optimum);
}

/// The objective's value in the solution, as exact decimal text; null where none was found.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_optimum_value(
    optimum: Option<&logigrid_model_optimum>,
    value: Out<*const c_char>,
) -> logigrid_code {
    answer(value, || need(optimum).map(|own| own.texts.lend_number(own.inner.value)))
}

/// The best solution found; null where none was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_optimum_solution(
    optimum: Option<&logigrid_model_optimum>,
    solution: Out<*const logigrid_model_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(optimum)?.solution.as_ref())))
}

/// Whether nothing is better; with no solution, whether there is none at all.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_optimum_proved(
    optimum: Option<&logigrid_model_optimum>,
    proved: Out<bool>,
) -> logigrid_code {
    answer(proved, || Ok(need(optimum)?.inner.proved))
}

/// A value that no solution beats, as exact decimal text; null where none is known.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_optimum_bound(
    optimum: Option<&logigrid_model_optimum>,
    bound: Out<*const c_char>,
) -> logigrid_code {
    answer(bound, || need(optimum).map(|own| own.texts.lend_number(own.inner.bound)))
}

/// The limit that ended the search before the proof, if one did.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_optimum_stopped(
    optimum: Option<&logigrid_model_optimum>,
    reason: Out<logigrid_stop_reason>,
) -> logigrid_code {
    answer(reason, || Ok(need(optimum)?.inner.stopped.into()))
}
