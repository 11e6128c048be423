//! What an author wants a puzzle to be.

use crate::model::{CategoryId, ItemId, Solution};
use crate::solve::Answer;
use crate::steps::Level;

/// What to hold a puzzle against, beyond having one solution. The default is nothing more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub(super) intended: Option<Answer>,
    pub(super) level: Option<Level>,
    pub(super) max_repairs: usize,
}

impl Default for Review {
    fn default() -> Self {
        Self { intended: None, level: None, max_repairs: 100 }
    }
}

impl Review {
    /// Nothing beyond having one solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// The answer that the author means, whole or partial. A `&Solution` will do.
    #[must_use]
    pub fn intended(mut self, answer: impl Into<Answer>) -> Self {
        self.intended = Some(answer.into());
        self
    }

    /// The level of solver that should be able to finish it.
    #[must_use]
    pub fn level(mut self, level: Level) -> Self {
        self.level = Some(level);
        self
    }

    /// Lists at most this many repairs; 100 by default.
    #[must_use]
    pub fn max_repairs(mut self, count: usize) -> Self {
        self.max_repairs = count;
        self
    }
}

impl From<&Solution> for Answer {
    fn from(solution: &Solution) -> Self {
        let (puzzle, mut answer) = (solution.puzzle(), Self::new());
        for row in 0..puzzle.row_count() {
            let cell = |id: CategoryId| (id, solution.items(row, id).collect::<Vec<ItemId>>());
            answer.add_row(puzzle.categories().iter().map(|category| cell(category.id())));
        }
        answer
    }
}
