//! Certificates, the second search, and DIMACS.

use logigrid::certificate::{Claim, Goal};
use logigrid::{Json, Kind, Name, ToText};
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
    fn from_json(py: Python<'_>, json: &Object<'_>) -> PyResult<Self> {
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

    fn value<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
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

#[pyfunction]
fn certify(
    py: Python<'_>,
    puzzle: AnyPuzzle,
    claim: Option<&Object<'_>>,
    question: Option<&Object<'_>>,
    at_most: Option<&Object<'_>>,
    call: &Call,
) -> PyResult<Certificate> {
    let claim = claim.map(convert::name).transpose()?;
    let question = question.map(|it| puzzle.read_question(it)).transpose()?;
    let at_most = at_most.map(|count| convert::whole(count, "at_most")).transpose()?;
    let goal = Goal::named(claim.as_deref(), question, at_most).or_raise()?;
    call.run(py, |options| puzzle.0.certify_goal(&goal, options)).map(Certificate)
}

#[pyfunction]
fn certify_solution(
    puzzle: AnyPuzzle,
    solution: &Object<'_>,
    call: &Call,
) -> PyResult<Certificate> {
    let (py, solution) = (solution.py(), puzzle.read_solution(solution)?);
    call.run(py, |options| puzzle.0.certify_solution(&solution, options)).map(Certificate)
}

/// The verdict, the reason, the obligations, the flaw and the failing step.
type Check = (&'static str, Option<String>, Vec<String>, Option<&'static str>, Option<usize>);

#[pyfunction]
fn check(
    py: Python<'_>,
    puzzle: AnyPuzzle,
    certificate: &Certificate,
    call: &Call,
) -> PyResult<Check> {
    let verdict = call.run(py, |options| puzzle.0.check(&certificate.0, options))?;
    let rejection = verdict.rejection();
    let obligations = verdict.obligations().iter().map(ToString::to_string).collect();
    let (flaw, step) = (rejection.map(|it| it.flaw.as_str()), rejection.and_then(|it| it.step));
    Ok((verdict.as_str(), rejection.map(ToString::to_string), obligations, flaw, step))
}

#[pyfunction]
fn solve_independently<'py>(
    puzzle: AnyPuzzle,
    at_most: &Object<'py>,
    call: &Call,
) -> PyResult<Vec<Object<'py>>> {
    let (py, at_most) = (at_most.py(), convert::whole(at_most, "at_most")?);
    let found = call.run(py, |options| puzzle.0.solve_independently(at_most, options))?;
    found.into_iter().map(|solution| puzzle.write_solution(py, solution)).collect()
}

/// The text, the clauses, the choices' names, the variables shown, and how many there are in all.
type Cnf<'py> = (String, Vec<Vec<i32>>, Vec<Bound<'py, PyTuple>>, Vec<u32>, usize);

#[pyfunction]
fn to_dimacs<'py>(py: Python<'py>, puzzle: AnyPuzzle, call: &Call) -> PyResult<Cnf<'py>> {
    let cnf = call.run(py, |options| puzzle.0.to_dimacs(options))?;
    let (text, clauses) =
        py.detach(|| (cnf.to_string(), cnf.clauses().map(<[_]>::to_vec).collect()));
    let names = (1..).map_while(|variable| cnf.choice(variable)).map(|name| PyTuple::new(py, name));
    Ok((text, clauses, names.collect::<PyResult<_>>()?, cnf.shown().to_vec(), cnf.variable_count()))
}
