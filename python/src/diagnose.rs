//! Diagnosis.

use logigrid::{ClueId, Mark, Review, Suggestion, ToText};
use pyo3::types::PyDict;

use crate::prelude::*;
use crate::score::{AnswerCell, answer};

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(diagnose, module)?)
}

/// The fields of a diagnosis, by name.
#[pyfunction]
fn diagnose<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    intended: Option<Vec<Vec<AnswerCell<'_>>>>,
    level: Option<&Object<'_>>,
    max_repairs: &Object<'_>,
    call: &Call,
) -> PyResult<Bound<'py, PyDict>> {
    let puzzle = &puzzle.0;
    let mut review = Review::new().max_repairs(convert::whole(max_repairs, "max_repairs")?);
    if let Some(rows) = intended {
        review = review.intended(answer(puzzle, &rows)?);
    }
    if let Some(level) = level {
        review = review.level(convert::text(level)?.parse::<logigrid::Level>().or_raise()?);
    }
    let it = call.run_on_grid(py, |options| puzzle.diagnose(options, &review))?;
    let labels = |clues: &[ClueId]| convert::from_clues(puzzle, clues);
    let marks = |marks: &[Mark]| -> PyResult<Vec<_>> {
        marks.iter().map(|&mark| convert::from_mark(py, puzzle, mark)).collect()
    };
    let fields = PyDict::new(py);
    fields.set_item("text", it.to_string())?;
    fields.set_item("status", it.status.as_str())?;
    fields.set_item("given", marks(&it.given)?)?;
    fields.set_item("solution", it.solution.map(Solution))?;
    fields.set_item("other", it.other.map(Solution))?;
    fields.set_item("conflict", labels(&it.conflict))?;
    let repairs =
        it.repairs.into_iter().map(|it| (labels(&it.clues), Solution(it.solution), it.unique));
    fields.set_item("repairs", repairs.collect::<Vec<_>>())?;
    fields.set_item("more_repairs", it.more_repairs)?;
    fields.set_item("settled", marks(&it.settled)?)?;
    fields.set_item("differences", marks(&it.differences)?)?;
    fields.set_item("suggestions", texts(&it.suggestions))?;
    fields.set_item("redundant", labels(&it.redundant))?;
    fields.set_item("sufficient", labels(&it.sufficient))?;
    fields.set_item("allows_intended", it.allows_intended)?;
    fields.set_item("broken", labels(&it.broken))?;
    let sticking = it.sticking.as_ref().map(|it| -> PyResult<_> {
        let open: Vec<_> = it.open.iter().filter_map(|fact| fact.as_mark()).collect();
        Ok((it.level.as_str(), marks(&it.marks)?, marks(&open)?, texts(&it.suggestions)))
    });
    fields.set_item("sticking", sticking.transpose()?)?;
    Ok(fields)
}

fn texts(suggestions: &[Suggestion]) -> Vec<(String, &str)> {
    suggestions.iter().map(|it| (it.expr.to_text_lossy(), it.english.as_str())).collect()
}
