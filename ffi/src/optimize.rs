//! The best solution.

use std::ffi::c_int;

use logigrid::{CallbackError, Decimal, Optimum};

use crate::error::callback_result;
use crate::options::logigrid_stop_reason;
use crate::prelude::*;

/// The best solution found. Solutions in which the objective has no value do not compete.
pub struct logigrid_optimum {
    inner: Optimum<logigrid_solution>,
    texts: Texts,
}

/// Hears of a solution that beats the last, with its value as decimal text. Both last until it
/// returns. It returns 0, or any other value to end the call with `LOGIGRID_ERROR_CALLBACK`.
pub type logigrid_improved_callback = Option<
    extern "C" fn(data: UserData, value: *const c_char, solution: &logigrid_solution) -> c_int,
>;

/// Tells a callback of each better solution, as a handle of the type `H`.
pub(crate) fn telling<S: Clone, H: From<S>>(
    improved: Option<extern "C" fn(UserData, *const c_char, &H) -> c_int>,
    data: UserData,
) -> impl FnMut(Decimal, &S) -> Result<(), CallbackError> {
    move |value, solution| {
        let (Some(improved), texts) = (improved, Texts::default()) else { return Ok(()) };
        callback_result(improved(data, texts.lend_number(Some(value)), &solution.clone().into()))
    }
}

exports!(
    /// Finds the best solution by the puzzle's objective. A limit is no error here: it gives the best
    /// so far and a bound. `improved` may be null, and runs on the calling thread.
    fn logigrid_puzzle_optimize(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        improved: logigrid_improved_callback,
        data: UserData,
        optimum: Out<*mut logigrid_optimum>,
    ) {
        let options = options_of(options, &puzzle.inner)?;
        let best = puzzle.inner.optimize_with(&options, telling(improved, data))?;
        give(logigrid_optimum { inner: best.map(Into::into), texts: Texts::default() })
    }

    /// Frees an optimum.
    fn logigrid_optimum_free(optimum: Box<logigrid_optimum>);

    /// The objective's value in the solution, as exact decimal text; null where none was found.
    fn logigrid_optimum_value(optimum: &logigrid_optimum, value: Out<*const c_char>) {
        optimum.texts.lend_number(optimum.inner.value)
    }

    /// The best solution found; null where none was.
    fn logigrid_optimum_solution(
        optimum: &logigrid_optimum,
        solution: Out<*const logigrid_solution>,
    ) {
        lend(optimum.inner.solution.as_ref())
    }

    /// Whether nothing is better; with no solution, whether there is none at all.
    fn logigrid_optimum_proved(optimum: &logigrid_optimum, proved: Out<bool>) {
        optimum.inner.proved
    }

    /// A value that no solution beats, as exact decimal text; null where none is known.
    fn logigrid_optimum_bound(optimum: &logigrid_optimum, bound: Out<*const c_char>) {
        optimum.texts.lend_number(optimum.inner.bound)
    }

    /// The limit that ended the search before the proof, if one did.
    fn logigrid_optimum_stopped(optimum: &logigrid_optimum, reason: Out<logigrid_stop_reason>) {
        optimum.inner.stopped.into()
    }
);
