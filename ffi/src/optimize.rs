//! The best solution.

use std::ffi::c_int;

use logigrid::{Decimal, Optimum, StopReason};

use crate::error::callback_result;
use crate::options::logigrid_stop_reason;
use crate::prelude::*;

/// The best solution found. Solutions in which the objective has no value do not compete.
pub struct logigrid_optimum {
    value: Option<Decimal>,
    solution: Option<logigrid_solution>,
    proved: bool,
    bound: Option<Decimal>,
    stopped: Option<StopReason>,
    texts: Texts,
}

/// Hears of a solution that beats the last, with its value as decimal text. Both last until it
/// returns. It returns 0, or any other value to end the call with `LOGIGRID_ERROR_CALLBACK`.
pub type logigrid_improved_callback = Option<
    extern "C" fn(data: UserData, value: *const c_char, solution: &logigrid_solution) -> c_int,
>;

/// Finds the best solution by the puzzle's objective. A limit is no error here: it gives the best
/// so far and a bound. `improved` may be null, and runs on the calling thread.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_optimize(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    improved: logigrid_improved_callback,
    data: UserData,
    optimum: Out<*mut logigrid_optimum>,
) -> logigrid_code {
    answer(optimum, || {
        let puzzle = &need(puzzle)?.inner;
        let found = puzzle.optimize_with(&options_of(options, puzzle)?, |value, solution| {
            let Some(improved) = improved else { return Ok(()) };
            let texts = Texts::default();
            callback_result(improved(
                data,
                texts.lend_number(Some(value)),
                &solution.clone().into(),
            ))
        })?;
        let Optimum { value, solution, proved, bound, stopped, .. } = found;
        let (solution, texts) = (solution.map(Into::into), Texts::default());
        Ok(give(logigrid_optimum { value, solution, proved, bound, stopped, texts }))
    })
}

/// Frees an optimum.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_optimum_free(optimum: Option<Box<logigrid_optimum>>) {
    release(optimum);
}

/// The objective's value in the solution, as exact decimal text; null where none was found.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_optimum_value(
    optimum: Option<&logigrid_optimum>,
    value: Out<*const c_char>,
) -> logigrid_code {
    answer(value, || need(optimum).map(|optimum| optimum.texts.lend_number(optimum.value)))
}

/// The best solution found; null where none was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_optimum_solution(
    optimum: Option<&logigrid_optimum>,
    solution: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(optimum)?.solution.as_ref())))
}

/// Whether nothing is better; with no solution, whether there is none at all.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_optimum_proved(
    optimum: Option<&logigrid_optimum>,
    proved: Out<bool>,
) -> logigrid_code {
    answer(proved, || Ok(need(optimum)?.proved))
}

/// A value that no solution beats, as exact decimal text; null where none is known.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_optimum_bound(
    optimum: Option<&logigrid_optimum>,
    bound: Out<*const c_char>,
) -> logigrid_code {
    answer(bound, || need(optimum).map(|optimum| optimum.texts.lend_number(optimum.bound)))
}

/// The limit that ended the search before the proof, if one did.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_optimum_stopped(
    optimum: Option<&logigrid_optimum>,
    reason: Out<logigrid_stop_reason>,
) -> logigrid_code {
    answer(reason, || Ok(need(optimum)?.stopped.into()))
}
