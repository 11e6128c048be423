//! The best solution.

use logigrid::{Decimal, StopReason};

use crate::errors::calling_back;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(optimize, module)?)
}

type Number<'py> = Option<Bound<'py, PyAny>>;

/// The value, the solution, whether it is proved best, the bound, and the limit that was reached.
type Optimum<'py> = (Number<'py>, Option<Solution>, bool, Number<'py>, Option<&'static str>);

#[pyfunction]
fn optimize<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    improved: Option<Py<PyAny>>,
    call: &Call,
) -> PyResult<Optimum<'py>> {
    let report = |value, solution: &logigrid::Solution| {
        let Some(improved) = &improved else { return Ok(()) };
        calling_back(|py| {
            let arguments = (convert::from_decimal(py, value)?, Solution(solution.clone()));
            invoke(improved.bind(py), arguments).map(drop)
        })
    };
    let it = call.run(py, |options| puzzle.0.optimize_with(options, report))?;
    let number = |it: Option<Decimal>| it.map(|it| convert::from_decimal(py, it)).transpose();
    let stopped = it.stopped.map(StopReason::as_str);
    Ok((number(it.value)?, it.solution.map(Solution), it.proved, number(it.bound)?, stopped))
}
