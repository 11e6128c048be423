//! A full set of ticks, with the truth of each clue that may be false.

use super::{CategoryId, ClueId, ItemId, Mark, Puzzle};
use crate::base::{Error, FaultKind};

/// One solution. It keeps its puzzle, so it outlives the call that found it.
#[derive(Clone)]
pub struct Solution {
    puzzle: Puzzle,
    /// One bit for each item and row, an item's rows together.
    ticks: Vec<u64>,
    false_clues: Vec<ClueId>,
}

impl Solution {
    /// A filling with only the rows' own ticks, for its maker to complete.
    #[inline]
    pub(crate) fn blank(puzzle: &Puzzle) -> Self {
        let words = (puzzle.items().len() * puzzle.row_count()).div_ceil(64);
        // It starts with the first row's tick, since asking for zeroed memory is much slower.
        let ticks = (0..words).map(|word| u64::from(word == 0)).collect();
        let mut solution = Self { puzzle: puzzle.clone(), ticks, false_clues: Vec::new() };
        (0..puzzle.row_count()).for_each(|row| solution.tick(row, ItemId::new(row)));
        solution
    }

    #[inline]
    pub(crate) fn tick(&mut self, row: usize, item: ItemId) {
        let bit = item.index() * self.puzzle.row_count() + row;
        self.ticks[bit / 64] |= 1 << (bit % 64);
    }

    /// Records a false clue. Call it in the clues' order.
    pub(crate) fn falsify(&mut self, clue: ClueId) {
        self.false_clues.push(clue);
    }

    /// Restores a solution from its ticks, as pairs of a row and an item, and its false clues.
    /// The categories' bounds are checked, and the clues are not.
    pub fn from_ticks(
        puzzle: &Puzzle,
        ticks: impl IntoIterator<Item = (usize, ItemId)>,
        false_clues: &[ClueId],
    ) -> Result<Self, Error> {
        let refuse = || {
            Err(Error::invalid(
                FaultKind::Argument,
                "these ticks do not fill this puzzle's categories; take them from one of its solutions",
            ))
        };
        let (mut solution, rows) = (Self::blank(puzzle), puzzle.row_count());
        for (row, item) in ticks {
            if row >= rows || item.index() >= puzzle.items().len() {
                return refuse();
            }
            solution.tick(row, item);
        }
        let is_false = puzzle.clue_set(false_clues)?;
        solution
            .false_clues
            .extend((0..is_false.len()).filter(|&clue| is_false[clue]).map(ClueId::new));
        let fits = puzzle.categories().iter().all(|category| {
            category
                .items()
                .all(|item| puzzle[item].rows().contains(solution.rows_of(item).count()))
                && (0..rows).all(|row| {
                    category.items_per_row(row).contains(solution.items(row, category.id()).count())
                })
        });
        if fits { Ok(solution) } else { refuse() }
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether this row, from 0, has the item. False if either is out of range.
    #[inline]
    pub fn has(&self, row: usize, item: ItemId) -> bool {
        let rows = self.puzzle.row_count();
        row < rows && item.index() < self.puzzle.items().len() && {
            let bit = item.index() * rows + row;
            self.ticks[bit / 64] >> (bit % 64) & 1 == 1
        }
    }

    /// The items that a row has in a category.
    ///
    /// # Panics
    /// If the category is out of range.
    pub fn items(&self, row: usize, category: CategoryId) -> impl Iterator<Item = ItemId> + '_ {
        self.puzzle[category].items().filter(move |&item| self.has(row, item))
    }

    /// The rows that have an item.
    pub fn rows_of(&self, item: ItemId) -> impl Iterator<Item = usize> + '_ {
        (0..self.puzzle.row_count()).filter(move |&row| self.has(row, item))
    }

    /// Whether some row has both items.
    pub fn together(&self, a: ItemId, b: ItemId) -> bool {
        self.rows_of(a).any(|row| self.has(row, b))
    }

    /// Whether the mark is right in this solution.
    pub fn agrees_with(&self, mark: Mark) -> bool {
        self.together(mark.a, mark.b) == mark.together
    }

    /// The testimony and doubtful clues that are false, in order. Clues left out are not listed.
    pub fn false_clues(&self) -> &[ClueId] {
        &self.false_clues
    }

    /// The names of each row's items.
    pub(crate) fn named_rows(&self) -> impl Iterator<Item = Vec<&str>> {
        (0..self.puzzle.row_count()).map(|row| {
            let items = (0..self.puzzle.items().len()).map(ItemId::new);
            items.filter(|&item| self.has(row, item)).map(|item| self.puzzle[item].name()).collect()
        })
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.ticks == other.ticks
            && self.false_clues == other.false_clues
            && self.puzzle == other.puzzle
    }
}

impl Eq for Solution {}

impl std::hash::Hash for Solution {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (&self.ticks, &self.false_clues).hash(state);
    }
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows: Vec<_> = self.named_rows().collect();
        let labels: Vec<_> =
            self.false_clues.iter().map(|&clue| self.puzzle.clue(clue).label()).collect();
        formatter
            .debug_struct("Solution")
            .field("rows", &rows)
            .field("false_clues", &labels)
            .finish()
    }
}
