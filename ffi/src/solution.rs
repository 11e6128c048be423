//! Reading a solution.

use logigrid::{CategoryId, ItemId, Solution};

use crate::prelude::*;
use crate::puzzle::NONE;

/// A full set of ticks, with the truth of each clue that may be false.
pub struct logigrid_solution {
    pub(crate) inner: Solution,
    pub(crate) puzzle: logigrid_puzzle,
}

impl From<Solution> for logigrid_solution {
    fn from(inner: Solution) -> Self {
        Self { puzzle: inner.puzzle().clone().into(), inner }
    }
}

impl logigrid_solution {
    fn row(&self, index: usize) -> Result<usize, Failure> {
        in_range(index, self.puzzle.inner.row_count(), "row")
    }

    fn cell(&self, row: usize, category: usize) -> Result<(usize, CategoryId), Failure> {
        Ok((self.row(row)?, self.puzzle.category(category)?.id()))
    }

    fn item(&self, row: usize, category: usize, index: usize) -> Result<Option<ItemId>, Failure> {
        let (row, category) = self.cell(row, category)?;
        let mut items = self.inner.items(row, category);
        if index > 0 {
            in_range(index, self.inner.items(row, category).count(), "item in this cell")?;
        }
        Ok(items.nth(index))
    }
}

exports!(
    /// Frees a solution.
    fn logigrid_solution_free(solution: Box<logigrid_solution>);

    /// Makes a copy, which can outlive the handle that the solution came from.
    fn logigrid_solution_copy(solution: &logigrid_solution, copy: Out<*mut logigrid_solution>) {
        give(solution.inner.clone().into())
    }

    /// The puzzle that it solves.
    fn logigrid_solution_puzzle(solution: &logigrid_solution, puzzle: Out<*const logigrid_puzzle>) {
        lend(&solution.puzzle)
    }

    /// How many items a row has in a category: 1, unless the category's options allow more or fewer.
    fn logigrid_solution_item_count(
        solution: &logigrid_solution,
        row: usize,
        category: usize,
        count: Out<usize>,
    ) {
        let (row, category) = solution.cell(row, category)?;
        solution.inner.items(row, category).count()
    }

    /// An item that a row has in a category. `index` is 0 unless the row has several. Where the row
    /// has none, index 0 gives `LOGIGRID_NONE`.
    fn logigrid_solution_item(
        solution: &logigrid_solution,
        row: usize,
        category: usize,
        index: usize,
        item: Out<usize>,
    ) {
        solution.item(row, category, index)?.map_or(NONE, ItemId::index)
    }

    /// The name of that item; null for none.
    fn logigrid_solution_item_name(
        solution: &logigrid_solution,
        row: usize,
        category: usize,
        index: usize,
        name: Out<*const c_char>,
    ) {
        let (item, puzzle) = (solution.item(row, category, index)?, &solution.puzzle);
        puzzle.texts.lend_optional(item.map(|item| puzzle.inner[item].name()))
    }

    /// Whether some row has both items. Since row `r` is item `r`, this also asks what a row has.
    fn logigrid_solution_together(
        solution: &logigrid_solution,
        a: usize,
        b: usize,
        together: Out<bool>,
    ) {
        solution.inner.together(solution.puzzle.item(a)?, solution.puzzle.item(b)?)
    }

    /// How many of the testimonies and doubtful clues are false.
    fn logigrid_solution_false_clue_count(solution: &logigrid_solution, count: Out<usize>) {
        solution.inner.false_clues().len()
    }

    /// One of the false clues, in their order.
    fn logigrid_solution_false_clue(solution: &logigrid_solution, index: usize, clue: Out<usize>) {
        at(solution.inner.false_clues(), index, "false clue")?.index()
    }
);
