//! Evaluating a grid that is filled in by hand.

use logigrid::{CategoryId, FaultKind};

use crate::errors::invalid;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Filling>()
}

#[pyclass(module = "logigrid._native.evaluate")]
struct Filling {
    inner: logigrid::Filling,
    puzzle: logigrid::Puzzle,
}

/// Whether it is a solution, the broken and open clues, the broken marks, and whether it fits.
type Evaluation<'a, 'py> =
    (Option<bool>, Vec<&'a str>, Vec<&'a str>, Vec<Object<'py>>, Option<bool>);

#[pymethods]
impl Filling {
    #[new]
    #[pyo3(signature = (puzzle, solution=None))]
    fn new(puzzle: &Puzzle, solution: Option<&Solution>) -> Self {
        let blank = || logigrid::Filling::new(&puzzle.0);
        Self { inner: solution.map_or_else(blank, |it| (&it.0).into()), puzzle: puzzle.0.clone() }
    }

    #[pyo3(signature = (row, item, mark))]
    fn set(&mut self, row: &Object<'_>, item: &Object<'_>, mark: Option<bool>) -> PyResult<()> {
        let (puzzle, rows) = (&self.puzzle, self.puzzle[CategoryId::ROWS].name());
        let row = match convert::name(row) {
            Ok(name) => puzzle.find_item_in(rows, &name).or_raise()?,
            Err(_) => convert::item(puzzle, row)?,
        };
        if puzzle[row].category() != CategoryId::ROWS {
            let message = format!("`{}` is no row; give an item of `{rows}`", puzzle[row].name());
            return Err(invalid(FaultKind::Argument, message));
        }
        self.inner.set(row.index(), convert::item(puzzle, item)?, mark).or_raise()
    }

    #[pyo3(signature = (clue, truth))]
    fn set_truth(&mut self, clue: &Object<'_>, truth: Option<bool>) -> PyResult<()> {
        self.inner.set_truth(convert::clue(&self.puzzle, clue)?, truth).or_raise()
    }

    fn cross_the_rest(&mut self) {
        self.inner.cross_the_rest();
    }

    fn evaluate<'py>(&self, py: Python<'py>, call: &Call) -> PyResult<Evaluation<'_, 'py>> {
        let it = call.run_on_grid(py, |options| self.inner.evaluate(options))?;
        let labels = |clues| convert::from_clues(&self.puzzle, clues);
        let marks = it.broken_marks.iter().map(|&mark| convert::from_mark(py, &self.puzzle, mark));
        let marks = marks.collect::<PyResult<_>>()?;
        Ok((it.is_solution, labels(&it.broken), labels(&it.open), marks, it.fits))
    }
}
