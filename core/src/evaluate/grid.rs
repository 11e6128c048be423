//! What is known of a solution: ticks and crosses against the rows, and truth values.

use crate::model::{ClueId, ItemId, Puzzle, Role, Scope, Solution};

/// `None` is open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    rows: usize,
    /// An item's rows stand together.
    cells: Vec<Option<bool>>,
    truths: Vec<Option<bool>>,
}

impl Grid {
    /// Each row is itself, and each plain clue is true. All else is open.
    pub(crate) fn open(puzzle: &Puzzle) -> Self {
        let rows = puzzle.row_count();
        let mut cells = vec![None; rows * puzzle.items().len()];
        cells[..rows * rows].fill(Some(false));
        (0..rows).for_each(|row| cells[row * rows + row] = Some(true));
        let truths =
            puzzle.clues().map(|clue| (clue.role() == Role::Plain).then_some(true)).collect();
        Self { rows, cells, truths }
    }

    /// Only what the categories state: each row is itself, and rows left out by `for` have nothing.
    pub(crate) fn blank(puzzle: &Puzzle) -> Self {
        let mut grid = Self::open(puzzle);
        for category in puzzle.categories() {
            for row in (0..grid.rows).filter(|&row| category.items_per_row(row).max == 0) {
                category.items().for_each(|item| grid.set_cell(row, item, Some(false)));
            }
        }
        grid
    }

    /// A solution's grid. The truth of a clue that `scope` leaves out stays open.
    pub(crate) fn of(solution: &Solution, scope: &Scope) -> Self {
        let mut grid = Self::blank(solution.puzzle());
        for (index, cell) in grid.cells.iter_mut().enumerate() {
            *cell = Some(solution.has(index % grid.rows, ItemId::new(index / grid.rows)));
        }
        for clue in (0..grid.truths.len()).map(ClueId::new).filter(|&clue| scope.keeps(clue)) {
            grid.set_truth(clue, Some(solution.false_clues().binary_search(&clue).is_err()));
        }
        grid
    }

    #[inline]
    pub(crate) fn cell(&self, row: usize, item: ItemId) -> Option<bool> {
        self.cells[item.index() * self.rows + row]
    }

    /// The item's cell in each row.
    #[inline]
    pub(crate) fn column(&self, item: ItemId) -> &[Option<bool>] {
        &self.cells[item.index() * self.rows..][..self.rows]
    }

    #[inline]
    pub(crate) fn set_cell(&mut self, row: usize, item: ItemId, mark: Option<bool>) {
        self.cells[item.index() * self.rows + row] = mark;
    }

    /// Sets a cell by its place among those after the first category, an item's rows together.
    #[inline]
    pub(crate) fn set_nth_cell(&mut self, place: usize, mark: Option<bool>) {
        self.cells[self.rows * self.rows + place] = mark;
    }

    #[inline]
    pub(crate) fn truth(&self, clue: ClueId) -> Option<bool> {
        self.truths[clue.index()]
    }

    pub(crate) fn set_truth(&mut self, clue: ClueId, truth: Option<bool>) {
        self.truths[clue.index()] = truth;
    }
}
