//! Certificates, the second search, and DIMACS.

use logigrid::certificate::{Claim, Goal};
use logigrid::{Json, Name, ToText, Verdict};
use pyo3::types::PyTuple;

use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(certify, module)?)?;
    module.add_function(wrap_pyfunction!(certify_solution, module)?)?;
    module.add_function(wrap_pyfunction!(check, module)?)?;
    module.add_function(wrap_pyfunction!(solve_independently, module)?)?;
    module.add_function(wrap_pyfunction!(to_dimacs, module)?)?;
    module.add_class::<Certificate>()
}

#[pyclass(frozen, eq, module = "logigrid._native.proof")]
#[derive(PartialEq)]
pub(crate) struct Certificate(pub(crate) logigrid::Certificate);

#[pymethods]
impl Certificate {
    #[staticmethod]
    fn from_json(py: Python<'_>, json: &Bound<'_, PyAny>) -> PyResult<Self> {
        let json = convert::text(json)?;
        py.detach(|| logigrid::Certificate::from_json(&json)).map(Self).or_raise()
    }

    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| self.0.to_json()).or_raise()
    }

    fn claim(&self) -> &'static str {
        self.0.claim.as_str()
    }

    fn question(&self) -> Option<String> {
        let Claim::Forced { question, .. } = &self.0.claim else { return None };
        Some(question.to_text_lossy())
    }

    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        crate::callbacks::from_value(py, &self.0.claim.value())
    }

    fn choices<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        names(py, &self.0.choices)
    }

    fn solutions(&self) -> Vec<Vec<u32>> {
        self.0.solutions.clone()
    }

    fn step_count(&self) -> usize {
        self.0.steps.len()
    }
}

fn names<'py>(py: Python<'py>, choices: &[Vec<Name>]) -> PyResult<Vec<Bound<'py, PyTuple>>> {
    choices.iter().map(|name| PyTuple::new(py, name.iter().map(Name::as_str))).collect()
}

/// The goal for the arguments of a call that certifies.
pub(crate) fn goal(
    claim: Option<&Bound<'_, PyAny>>,
    question: Option<logigrid::Expr>,
    at_most: Option<&Bound<'_, PyAny>>,
) -> PyResult<Goal> {
    let at_most = at_most.map(|count| convert::whole(count, "at_most")).transpose()?;
    Goal::named(claim.map(convert::name).transpose()?.as_deref(), question, at_most).or_raise()
}

/// The verdict, the reason, the obligations, the flaw and the failing step.
pub(crate) type Check =
    (&'static str, Option<String>, Vec<String>, Option<&'static str>, Option<usize>);

pub(crate) fn from_verdict(verdict: Verdict) -> Check {
    let rejection = verdict.rejection();
    let obligations = verdict.obligations().iter().map(ToString::to_string).collect();
    let (flaw, step) = (rejection.map(|it| it.flaw.as_str()), rejection.and_then(|it| it.step));
    (verdict.as_str(), rejection.map(ToString::to_string), obligations, flaw, step)
}

/// The text, the clauses, the choices' names, the variables shown, and how many there are in all.
pub(crate) type Cnf<'py> = (String, Vec<Vec<i32>>, Vec<Bound<'py, PyTuple>>, Vec<u32>, usize);

pub(crate) fn from_cnf(py: Python<'_>, cnf: logigrid::Cnf) -> PyResult<Cnf<'_>> {
    let (text, clauses) =
        py.detach(|| (cnf.to_string(), cnf.clauses().map(<[_]>::to_vec).collect()));
    let names = (1..).map_while(|variable| cnf.choice(variable)).map(|name| PyTuple::new(py, name));
    Ok((text, clauses, names.collect::<PyResult<_>>()?, cnf.shown().to_vec(), cnf.variable_count()))
}

#[pyfunction]
fn certify(
    py: Python<'_>,
    puzzle: &Puzzle,
    claim: Option<&Bound<'_, PyAny>>,
    question: Option<&Bound<'_, PyAny>>,
    at_most: Option<&Bound<'_, PyAny>>,
    call: &Call,
) -> PyResult<Certificate> {
    let goal = goal(claim, question.map(crate::build::expr).transpose()?, at_most)?;
    call.run(py, |options| puzzle.0.certify_goal(&goal, options)).map(Certificate)
}

#[pyfunction]
fn certify_solution(
    py: Python<'_>,
    puzzle: &Puzzle,
    solution: &Solution,
    call: &Call,
) -> PyResult<Certificate> {
    call.run(py, |options| puzzle.0.certify_solution(&solution.0, options)).map(Certificate)
}

#[pyfunction]
fn check(
    py: Python<'_>,
    puzzle: &Puzzle,
    certificate: &Certificate,
    call: &Call,
) -> PyResult<Check> {
    call.run(py, |options| puzzle.0.check(&certificate.0, options)).map(from_verdict)
}

#[pyfunction]
fn solve_independently(
    py: Python<'_>,
    puzzle: &Puzzle,
    at_most: &Bound<'_, PyAny>,
    call: &Call,
) -> PyResult<Vec<Solution>> {
    let at_most = convert::whole(at_most, "at_most")?;
    let found = call.run(py, |options| puzzle.0.solve_independently(at_most, options))?;
    Ok(found.into_iter().map(Solution).collect())
}

#[pyfunction]
fn to_dimacs<'py>(py: Python<'py>, puzzle: &Puzzle, call: &Call) -> PyResult<Cnf<'py>> {
    from_cnf(py, call.run(py, |options| puzzle.0.to_dimacs(options))?)
}
