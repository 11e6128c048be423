//! Solving, counting, optimising and proving a model.

use std::sync::Mutex;

use logigrid::variables::{self, Solution};
use logigrid::{Decimal, Expr, FaultKind, Outcome, StopReason};
use pyo3::IntoPyObjectExt;

use super::kind::{self, Kind};
use super::request::Request;
use crate::convert::listed;
use crate::count::{from_natural, seed};
use crate::errors::{calling_back, invalid};
use crate::prelude::*;
use crate::proof::{Certificate, Check, Cnf, from_cnf, from_verdict, goal};

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(solve, module)?)?;
    module.add_function(wrap_pyfunction!(solve_independently, module)?)?;
    module.add_function(wrap_pyfunction!(count, module)?)?;
    module.add_function(wrap_pyfunction!(odds, module)?)?;
    module.add_function(wrap_pyfunction!(sample, module)?)?;
    module.add_function(wrap_pyfunction!(optimize, module)?)?;
    module.add_function(wrap_pyfunction!(certify, module)?)?;
    module.add_function(wrap_pyfunction!(certify_solution, module)?)?;
    module.add_function(wrap_pyfunction!(check, module)?)?;
    module.add_function(wrap_pyfunction!(to_dimacs, module)?)
}

type Object<'py> = Bound<'py, PyAny>;

/// The status, up to two solutions, and the limit that ended the search.
type Found<'py> = (&'static str, Vec<Object<'py>>, Option<&'static str>);

fn found<'py, S>(
    outcome: Outcome<S>,
    convert: impl Fn(&S) -> PyResult<Object<'py>>,
) -> PyResult<Found<'py>> {
    let solutions =
        outcome.solution.iter().chain(&outcome.other).map(convert).collect::<PyResult<_>>()?;
    Ok((outcome.status.as_str(), solutions, outcome.stopped.map(StopReason::as_str)))
}

#[pyfunction]
fn solve<'py>(py: Python<'py>, request: &Request) -> PyResult<Found<'py>> {
    match &request.kind {
        Kind::Plain(model) => {
            found(request.run(py, |_, options| model.solve(options))?, |solution| {
                request.kind.solution(py, solution)
            })
        }
        Kind::Dominosa(puzzle) => {
            found(request.run(py, |_, options| puzzle.solve(options))?, |tiling| {
                tiling.tiles().into_bound_py_any(py)
            })
        }
    }
}

#[pyfunction]
fn solve_independently<'py>(
    py: Python<'py>,
    request: &Request,
    at_most: &Object<'py>,
) -> PyResult<Vec<Object<'py>>> {
    let at_most = convert::whole(at_most, "at_most")?;
    let all =
        request.run(py, |kind, options| kind.model().solve_independently(at_most, options))?;
    all.iter().map(|solution| request.kind.solution(py, solution)).collect()
}

#[pyclass(frozen, module = "logigrid._native.variables")]
pub(super) struct Solutions {
    search: Mutex<logigrid::Solutions<variables::Solution>>,
    request: Py<Request>,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(py: Python<'_>, request: Py<Request>) -> PyResult<Self> {
        let search = request.get().run(py, |kind, options| kind.model().solutions(options))?;
        Ok(Self { search: Mutex::new(search), request })
    }

    fn pull<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let request = self.request.get();
        let message = "this iterator is already running; give each thread its own";
        let search =
            &mut *self.search.try_lock().map_err(|_| invalid(FaultKind::Argument, message))?;
        let next = request.call.get().run_limited(py, |limits| search.next_within(limits))?;
        next.map(|solution| request.kind.solution(py, &solution)).transpose()
    }
}

#[pyfunction]
fn count<'py>(py: Python<'py>, request: &Request) -> PyResult<Object<'py>> {
    from_natural(py, &request.run(py, |kind, options| kind.model().count(options))?)
}

/// The number of solutions, and for each variable how many have each of its values.
#[pyfunction]
fn odds<'py>(py: Python<'py>, request: &Request) -> PyResult<(Object<'py>, Vec<Vec<Object<'py>>>)> {
    let odds = request.run(py, |kind, options| kind.model().odds(options))?;
    let model = request.kind.model();
    let counts = model.variables().map(|variable| {
        let marks =
            model.values(variable).into_iter().flatten().map(|value| variable.is(value.clone()));
        marks.map(|mark| from_natural(py, odds.of(mark).or_raise()?.favourable())).collect()
    });
    Ok((from_natural(py, odds.total())?, counts.collect::<PyResult<_>>()?))
}

#[pyfunction]
fn sample<'py>(py: Python<'py>, request: &Request, key: &Object<'py>) -> PyResult<Object<'py>> {
    let seed = seed(key)?;
    request.kind.solution(py, &request.run(py, |kind, options| kind.model().sample(seed, options))?)
}

/// The value, the solution, whether it is proved best, the bound, and the limit that was reached.
type Optimum<'py> =
    (Option<Object<'py>>, Option<Object<'py>>, bool, Option<Object<'py>>, Option<&'static str>);

#[pyfunction]
fn optimize<'py>(
    py: Python<'py>,
    request: &Request,
    improved: Option<Py<PyAny>>,
) -> PyResult<Optimum<'py>> {
    let best = request.run(py, |kind, options| {
        kind.model().optimize_with(options, |value, solution| {
            let Some(improved) = &improved else { return Ok(()) };
            calling_back(|py| {
                let arguments = (convert::from_decimal(py, value)?, kind.solution(py, solution)?);
                invoke(improved.bind(py), arguments).map(drop)
            })
        })
    })?;
    let number = |own: Option<Decimal>| own.map(|own| convert::from_decimal(py, own)).transpose();
    let solution = best.solution.map(|own| request.kind.solution(py, &own)).transpose()?;
    Ok((
        number(best.value)?,
        solution,
        best.proved,
        number(best.bound)?,
        best.stopped.map(StopReason::as_str),
    ))
}

#[pyfunction]
fn certify(
    py: Python<'_>,
    request: &Request,
    claim: Option<&Object<'_>>,
    question: Option<&Object<'_>>,
    at_most: Option<&Object<'_>>,
) -> PyResult<Certificate> {
    let goal = goal(claim, question.map(convert::name).transpose()?.map(Expr::name), at_most)?;
    request.run(py, |kind, options| kind.model().certify_goal(&goal, options)).map(Certificate)
}

#[pyfunction]
fn certify_solution(
    py: Python<'_>,
    request: &Request,
    values: &Object<'_>,
) -> PyResult<Certificate> {
    let values = listed(values, "a list of values")?
        .iter()
        .map(kind::value)
        .collect::<PyResult<Vec<_>>>()?;
    let solution = Solution::from_values(request.kind.model(), &values).or_raise()?;
    request
        .run(py, |kind, options| kind.model().certify_solution(&solution, options))
        .map(Certificate)
}

#[pyfunction]
fn check(py: Python<'_>, request: &Request, certificate: &Certificate) -> PyResult<Check> {
    request.run(py, |kind, options| kind.model().check(&certificate.0, options)).map(from_verdict)
}

#[pyfunction]
fn to_dimacs<'py>(py: Python<'py>, request: &Request) -> PyResult<Cnf<'py>> {
    from_cnf(py, request.run(py, |kind, options| kind.model().to_dimacs(options))?)
}
