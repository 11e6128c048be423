//! Chooses the point of view that turns most of a puzzle's terms into plain variables.

use crate::model::formula::Measure;
use crate::model::walk::{Dependency, DependencyWalk};
use crate::model::{Category, CategoryId, Puzzle, Scope};

pub(super) struct Plan {
    /// The one-to-one category whose items stand for the rows inside the network.
    pub(super) pivot: CategoryId,
    /// For each category, how much more often clues ask for a row's item than for an item's row.
    lean: Vec<i64>,
}

impl Plan {
    #[inline]
    pub(super) fn new(puzzle: &Puzzle, scope: &Scope, may_turn: bool) -> Self {
        let others = &puzzle.categories()[1..];
        if !others.iter().any(|category| {
            category.has_numbers() || category.is_ordered() || category.source().is_some()
        }) {
            return Self { pivot: CategoryId::ROWS, lean: Vec::new() };
        }
        let (mut by_row, mut by_item) =
            (vec![0_i64; others.len() + 1], vec![0_i64; others.len() + 1]);
        let report = &mut |reading| match reading {
            Dependency::Category(category) => by_row[category.index()] += 1,
            Dependency::Item(item) => by_item[puzzle[item].category().index()] += 1,
            Dependency::Truth(_) => {}
        };
        let mut reader = DependencyWalk { puzzle, report };
        puzzle
            .clues()
            .filter(|clue| scope.keeps(clue.id()))
            .filter_map(|clue| clue.statement())
            .for_each(|statement| reader.statement(statement));
        if let Some((_, Measure::Number(number, _))) = puzzle.objective() {
            reader.number(number);
        }
        let names_mostly_rows = by_item[0] > by_item[1..].iter().sum();
        let most_compared =
            puzzle.categories().iter().rev().max_by_key(|category| by_row[category.id().index()]);
        // A callback reads the grid by rows, before the slots have all found theirs.
        let can_turn = may_turn
            && !names_mostly_rows
            && !puzzle.has_callback()
            && others.iter().all(Category::is_one_to_one);
        let pivot = most_compared.filter(|_| can_turn).map_or(CategoryId::ROWS, Category::id);
        let lean = by_row.iter().zip(&by_item).map(|(by_row, by_item)| by_row - by_item).collect();
        Self { pivot, lean: if names_mostly_rows { lean } else { Vec::new() } }
    }

    /// Whether a category in which every item has at most one row is still better seen row by row.
    #[inline]
    pub(super) fn prefers_rows(&self, category: CategoryId) -> bool {
        self.lean.get(category.index()).is_some_and(|&lean| lean > 0)
    }
}
