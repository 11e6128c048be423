//! Reading a solution.

use logigrid::{CategoryId, ItemId, Solution};

use crate::prelude::*;
use crate::puzzle::NONE;

/// A full set of ticks, with the truth of each clue that may be false.
pub struct logigrid_solution {
    pub(crate) inner: Solution,
    puzzle: logigrid_puzzle,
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

/// Frees a solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_free(solution: Option<Box<logigrid_solution>>) {
    release(solution);
}

/// Makes a copy, which can outlive the handle that the solution came from.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_copy(
    solution: Option<&logigrid_solution>,
    copy: Out<*mut logigrid_solution>,
) -> logigrid_code {
    answer(copy, || Ok(give(need(solution)?.inner.clone().into())))
}

/// The puzzle that it solves.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_puzzle(
    solution: Option<&logigrid_solution>,
    puzzle: Out<*const logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || Ok(lend(Some(&need(solution)?.puzzle))))
}

/// How many items a row has in a category: 1, unless the category's options allow more or fewer.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_item_count(
    solution: Option<&logigrid_solution>,
    row: usize,
    category: usize,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || {
        let solution = need(solution)?;
        let (row, category) = solution.cell(row, category)?;
        Ok(solution.inner.items(row, category).count())
    })
}

/// An item that a row has in a category. `index` is 0 unless the row has several. Where the row
/// has none, index 0 gives `LOGIGRID_NONE`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_item(
    solution: Option<&logigrid_solution>,
    row: usize,
    category: usize,
    index: usize,
    item: Out<usize>,
) -> logigrid_code {
    answer(item, || Ok(need(solution)?.item(row, category, index)?.map_or(NONE, ItemId::index)))
}

/// The name of that item; null for none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_item_name(
    solution: Option<&logigrid_solution>,
    row: usize,
    category: usize,
    index: usize,
    name: Out<*const c_char>,
) -> logigrid_code {
    answer(name, || {
        let solution = need(solution)?;
        let (item, puzzle) = (solution.item(row, category, index)?, &solution.puzzle);
        Ok(puzzle.texts.lend_optional(item.map(|item| puzzle.inner[item].name())))
    })
}

/// Whether some row has both items. Since row `r` is item `r`, this also asks what a row has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_together(
    solution: Option<&logigrid_solution>,
    a: usize,
    b: usize,
    together: Out<bool>,
) -> logigrid_code {
    answer(together, || {
        let solution = need(solution)?;
        Ok(solution.inner.together(solution.puzzle.item(a)?, solution.puzzle.item(b)?))
    })
}

/// How many of the testimonies and doubtful clues are false.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_false_clue_count(
    solution: Option<&logigrid_solution>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(solution)?.inner.false_clues().len()))
}

/// One of the false clues, in their order.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_false_clue(
    solution: Option<&logigrid_solution>,
    index: usize,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || Ok(at(need(solution)?.inner.false_clues(), index, "false clue")?.index()))
}
