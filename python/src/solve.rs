//! Solving, solutions one at a time, and the best solution.

use logigrid::{AnySolution, Decimal, Kind, StopReason};

use crate::call::Resumable;
use crate::errors::calling_back;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(solve_all, module)?)?;
    module.add_function(wrap_pyfunction!(optimize, module)?)?;
    module.add_class::<Solutions>()
}

/// The status, the two solutions, and the limit that ended the search.
type Outcome<S> = (&'static str, Option<S>, Option<S>, Option<&'static str>);

fn parts<S>(it: logigrid::Outcome<S>) -> Outcome<S> {
    (it.status.as_str(), it.solution, it.other, it.stopped.map(StopReason::as_str))
}

/// It takes the arguments of a `Call`, since making one in Python would show in a tiny puzzle's time.
#[pyfunction]
fn solve<'py>(
    py: Python<'py>,
    timeout: Option<&Object<'_>>,
    work: Option<&Object<'_>>,
    stop: Option<&Object<'_>>,
    puzzle: AnyPuzzle,
    given: Option<&Object<'_>>,
    clues: Option<&Object<'_>>,
) -> PyResult<Outcome<Object<'py>>> {
    let call = Call::limited(timeout, work, stop)?.within(&puzzle, given, clues)?;
    let (status, first, other, stopped) = parts(call.run(py, |options| puzzle.0.solve(options))?);
    Ok((status, puzzle.write_found(py, first)?, puzzle.write_found(py, other)?, stopped))
}

#[pyfunction]
fn solve_all(
    py: Python<'_>,
    puzzles: Vec<Bound<'_, Puzzle>>,
    threads: &Object<'_>,
    call: &Call,
) -> PyResult<Vec<Outcome<Solution>>> {
    let puzzles: Vec<_> = puzzles.iter().map(|puzzle| puzzle.get().0.clone()).collect();
    let threads = convert::whole(threads, "threads")?;
    let wrap = |(status, first, other, stopped): Outcome<logigrid::Solution>| {
        (status, first.map(Solution), other.map(Solution), stopped)
    };
    call.run_limited(py, |limits| {
        let outcomes = logigrid::solve_all(&puzzles, limits, threads).into_iter();
        outcomes.map(|outcome| outcome.map(parts).map(wrap)).collect::<Result<_, _>>()
    })
}

#[pyclass(frozen, module = "logigrid._native.solve")]
struct Solutions(Resumable<logigrid::Solutions<AnySolution>>, AnyPuzzle);

#[pymethods]
impl Solutions {
    #[new]
    fn new(py: Python<'_>, puzzle: AnyPuzzle, call: &Call) -> PyResult<Self> {
        let call = call.started();
        let search = call.run(py, |options| puzzle.0.solutions(options))?;
        Ok(Self(Resumable::new(search, call), puzzle))
    }

    fn pull<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.1.write_found(py, self.0.pull(py, logigrid::Solutions::next_within)?)
    }
}

/// The value, the solution, whether it is proved best, the bound, and the limit that was reached.
type Optimum<'py> =
    (Option<Object<'py>>, Option<Object<'py>>, bool, Option<Object<'py>>, Option<&'static str>);

#[pyfunction]
fn optimize<'py>(
    py: Python<'py>,
    puzzle: AnyPuzzle,
    improved: Option<Py<PyAny>>,
    call: &Call,
) -> PyResult<Optimum<'py>> {
    let report = |value, solution: &AnySolution| {
        let Some(improved) = &improved else { return Ok(()) };
        calling_back(|py| {
            let solution = puzzle.write_solution(py, solution.clone())?;
            invoke(improved.bind(py), (convert::from_decimal(py, value)?, solution)).map(drop)
        })
    };
    let it = call.run(py, |options| puzzle.0.optimize_with(options, report))?;
    let number = |it: Option<Decimal>| it.map(|it| convert::from_decimal(py, it)).transpose();
    let (solution, stopped) = (puzzle.write_found(py, it.solution)?, it.stopped);
    Ok((number(it.value)?, solution, it.proved, number(it.bound)?, stopped.map(StopReason::as_str)))
}
