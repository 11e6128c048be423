//! Reading a solution.

use logigrid::ItemId;
use pyo3::types::{PyDict, PyString};

use crate::prelude::*;

#[pyclass(frozen, eq, hash, module = "logigrid._native")]
#[derive(PartialEq, Hash)]
pub(crate) struct Solution(pub(crate) logigrid::Solution);

#[pymethods]
impl Solution {
    /// Restores a solution from its `ticks` and `false_clues`.
    #[new]
    fn new(
        puzzle: &Puzzle,
        ticks: Vec<(usize, usize)>,
        false_clues: &Object<'_>,
    ) -> PyResult<Self> {
        let false_clues = convert::clues(&puzzle.0, false_clues)?;
        let ticks = ticks.into_iter().map(|(row, item)| (row, ItemId::new(item)));
        logigrid::Solution::from_ticks(&puzzle.0, ticks, &false_clues).or_raise().map(Self)
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle().clone())
    }

    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let puzzle = self.0.puzzle();
        let rows: Vec<_> = (0..puzzle.row_count()).map(|_| PyDict::new(py)).collect();
        for category in puzzle.categories() {
            let key = PyString::new(py, category.name());
            for (index, row) in rows.iter().enumerate() {
                let mut names = self.0.items(index, category.id()).map(|item| puzzle[item].name());
                if category.is_several() {
                    row.set_item(&key, names.collect::<Vec<_>>())?;
                } else {
                    row.set_item(&key, names.next())?;
                }
            }
        }
        Ok(rows)
    }

    /// Each row and item that has a tick, by index.
    fn ticks(&self) -> Vec<(usize, usize)> {
        let ticks_of = |item| self.0.rows_of(ItemId::new(item)).map(move |row| (row, item));
        (0..self.0.puzzle().items().len()).flat_map(ticks_of).collect()
    }

    fn false_clues(&self) -> Vec<&str> {
        convert::from_clues(self.0.puzzle(), self.0.false_clues())
    }

    fn together(&self, a: &Object<'_>, b: &Object<'_>) -> PyResult<bool> {
        let puzzle = self.0.puzzle();
        Ok(self.0.together(convert::item(puzzle, a)?, convert::item(puzzle, b)?))
    }
}
