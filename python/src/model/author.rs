//! Diagnosing a model, and making a puzzle of it.

use logigrid::variables::Pool;
use logigrid::{ClueId, Fact, Level};
use pyo3::types::PyDict;

use super::Model;
use crate::explain::grading::{GradeFields, grade_fields};
use crate::prelude::*;

/// The fields of a diagnosis, by name.
#[pyfunction]
pub(super) fn diagnose<'py>(
    py: Python<'py>,
    kind: &Model,
    call: &Call,
) -> PyResult<Bound<'py, PyDict>> {
    let (model, puzzle) = (kind.0.model(), kind.puzzle());
    let it = call.run(py, |options| model.diagnose(&options.for_model(model)?))?;
    let (fields, labels) = (PyDict::new(py), |all: &[ClueId]| convert::from_clues(model, all));
    fields.set_item("text", it.to_string())?;
    fields.set_item("status", it.status.as_str())?;
    for (name, found) in [("solution", &it.solution), ("other", &it.other)] {
        fields.set_item(
            name,
            puzzle.write_found(py, found.as_ref().map(|it| kind.0.solution(it)))?,
        )?;
    }
    fields.set_item("conflict", labels(&it.conflict))?;
    fields.set_item("culprits", labels(&it.culprits))?;
    let differences: Vec<_> = it.differences.iter().map(|&id| model.name(id)).collect();
    fields.set_item("differences", differences)?;
    fields.set_item("redundant", labels(&it.redundant))?;
    Ok(fields)
}

/// The labels to keep, the marks to give, and the grade.
#[pyfunction]
pub(super) fn select<'py>(
    kind: &Model,
    rules: &Object<'py>,
    marks: &Object<'py>,
    level: Option<&Object<'py>>,
    seed: &Object<'py>,
    call: &Call,
) -> PyResult<(Vec<String>, Vec<Object<'py>>, GradeFields)> {
    let (py, model, puzzle) = (seed.py(), kind.0.model(), kind.puzzle());
    let marks = puzzle.read_marks(marks)?.into_iter().filter_map(|fact| model.mark(fact));
    let pool = Pool { rules: convert::clues(model, rules)?, marks: marks.collect() };
    let (level, seed) =
        (level.map(convert::named::<Level>).transpose()?, crate::count::seed(seed)?);
    let it =
        call.run(py, |options| model.select(&pool, level, seed, &options.for_model(model)?))?;
    let given: Vec<Fact> = it.given.iter().filter_map(|mark| model.fact(mark).ok()).collect();
    let labels = convert::from_clues(model, &it.clues).into_iter().map(str::to_owned);
    Ok((labels.collect(), puzzle.write_facts(py, &given)?, grade_fields(&it.grade)))
}
