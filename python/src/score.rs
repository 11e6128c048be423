//! Marking someone's answer.

use logigrid::{Answer, ItemId};

use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(score, module)?)
}

/// A category's name, and the names of the row's items in it.
pub(crate) type AnswerCell<'py> = (Object<'py>, Vec<Object<'py>>);

pub(crate) fn answer(puzzle: &logigrid::Puzzle, rows: &[Vec<AnswerCell<'_>>]) -> PyResult<Answer> {
    let mut answer = Answer::new();
    let cell = |(category, items): &AnswerCell<'_>| {
        let category = convert::name(category)?;
        let item = |item| puzzle.find_item_in(&category, &convert::name(item)?).or_raise();
        let id = puzzle.find_category(&category).or_raise()?;
        Ok((id, items.iter().map(item).collect::<PyResult<Vec<ItemId>>>()?))
    };
    for row in rows {
        answer.add_row(row.iter().map(cell).collect::<PyResult<Vec<_>>>()?);
    }
    Ok(answer)
}

/// Whether it is solved; the cells right, wrong and blank; and the broken clues.
#[pyfunction]
fn score<'p>(
    py: Python<'_>,
    puzzle: &'p Puzzle,
    rows: Vec<Vec<AnswerCell<'_>>>,
    call: &Call,
) -> PyResult<(bool, usize, usize, usize, Vec<&'p str>)> {
    let (puzzle, answer) = (&puzzle.0, answer(&puzzle.0, &rows)?);
    let it = call.run_on_grid(py, |options| puzzle.score(&answer, options))?;
    Ok((it.solved, it.right, it.wrong, it.blank, convert::from_clues(puzzle, &it.broken)))
}
