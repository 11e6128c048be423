//! Solving, and solutions one at a time.

use std::sync::Mutex;
use std::time::Instant;

use logigrid::FaultKind;

use crate::errors::invalid;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(solve_all, module)?)?;
    module.add_class::<Solutions>()
}

/// The status, the two solutions, and the limit that ended the search.
type Outcome = (&'static str, Option<Solution>, Option<Solution>, Option<&'static str>);

fn parts(outcome: logigrid::Outcome) -> Outcome {
    let stopped = outcome.stopped.map(logigrid::StopReason::as_str);
    (outcome.status.as_str(), outcome.solution.map(Solution), outcome.other.map(Solution), stopped)
}

#[pyfunction]
fn solve(py: Python<'_>, puzzle: &Puzzle, call: &Call) -> PyResult<Outcome> {
    call.run(py, |options| puzzle.0.solve(options)).map(parts)
}

#[pyfunction]
fn solve_all(
    py: Python<'_>,
    puzzles: Vec<Bound<'_, Puzzle>>,
    threads: &Bound<'_, PyAny>,
    call: &Call,
) -> PyResult<Vec<Outcome>> {
    let puzzles: Vec<_> = puzzles.iter().map(|puzzle| puzzle.get().0.clone()).collect();
    let threads = convert::whole(threads, "threads")?;
    call.run_limited(py, |limits| {
        let outcomes = logigrid::solve_all(&puzzles, limits, threads).into_iter();
        outcomes.map(|outcome| outcome.map(parts)).collect::<Result<_, _>>()
    })
}

#[pyclass(frozen, module = "logigrid._native.solve")]
struct Solutions {
    search: Mutex<logigrid::Solutions>,
    call: Py<Call>,
    started: Instant,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(py: Python<'_>, puzzle: &Puzzle, call: Py<Call>) -> PyResult<Self> {
        let started = Instant::now();
        let search = call.get().run(py, |options| puzzle.0.solutions(options))?;
        Ok(Self { search: Mutex::new(search), call, started })
    }

    fn pull(&self, py: Python<'_>) -> PyResult<Option<Solution>> {
        let message = "this iterator is already running; give each thread its own";
        let mut search =
            self.search.try_lock().map_err(|_| invalid(FaultKind::Argument, message))?;
        let search = &mut *search;
        let next = self
            .call
            .get()
            .run_limited(py, |limits| search.next_within(&limits.after(self.started.elapsed())));
        Ok(next?.map(Solution))
    }
}
