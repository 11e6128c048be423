//! Every solution, by trying every filling with the plain evaluator alone.

use std::collections::BTreeSet;

use logigrid::{Category, ClueId, Filling, ItemId, Mark, Options, Puzzle, Role, Solution};

/// A solution in a form that sorts and compares.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Plain {
    /// Each row's items in order, its own first-category item included.
    pub(crate) rows: Vec<Vec<ItemId>>,
    /// The kept testimony and doubtful clues that are false, in order.
    pub(crate) false_clues: Vec<ClueId>,
}

impl Plain {
    pub(crate) fn of(solution: &Solution) -> Self {
        let puzzle = solution.puzzle();
        let items = (0..puzzle.items().len()).map(ItemId::new);
        let row = |row| items.clone().filter(|&item| solution.has(row, item)).collect();
        let rows = (0..puzzle.row_count()).map(row).collect();
        Self { rows, false_clues: solution.false_clues().to_vec() }
    }

    /// Whether some row has both items.
    pub(crate) fn together(&self, a: ItemId, b: ItemId) -> bool {
        self.rows.iter().any(|row| row.contains(&a) && row.contains(&b))
    }

    pub(crate) fn agrees_with(&self, mark: Mark) -> bool {
        self.together(mark.a, mark.b) == mark.together
    }
}

/// These solutions in the form and order of [`solutions`]. Repeats are kept, so that they show.
pub(crate) fn sorted(solutions: impl IntoIterator<Item = Solution>) -> Vec<Plain> {
    let mut plain: Vec<_> = solutions.into_iter().map(|solution| Plain::of(&solution)).collect();
    plain.sort();
    plain
}

/// Every solution of the whole puzzle, sorted.
pub(crate) fn solutions(puzzle: &Puzzle) -> Vec<Plain> {
    solutions_under(puzzle, &[], None)
}

/// Every solution that has the `given` marks, keeping only the `kept` clues, sorted.
/// Those that differ only in the truth value of a clue left out count once.
pub(crate) fn solutions_under(
    puzzle: &Puzzle,
    given: &[Mark],
    kept: Option<&[ClueId]>,
) -> Vec<Plain> {
    let kept = kept.map_or_else(|| puzzle.clues().map(|clue| clue.id()).collect(), <[_]>::to_vec);
    let options = Options::new().given(given.iter().copied()).clues(kept.iter().copied());
    let unsure = puzzle.clues().filter(|clue| clue.role() != Role::Plain).map(|clue| clue.id());
    let unsure: Vec<_> = unsure.collect();
    let mut found = BTreeSet::new();
    each_filling(puzzle, &mut |filling, rows| {
        each_truth(filling, &options, &unsure, &mut Vec::new(), &mut |false_clues| {
            let false_clues = false_clues.iter().copied().filter(|clue| kept.contains(clue));
            found.insert(Plain { rows: rows.to_vec(), false_clues: false_clues.collect() });
        });
    });
    found.into_iter().collect()
}

type Visit<'a> = dyn FnMut(&mut Filling, &[Vec<ItemId>]) + 'a;

/// Visits every full set of ticks within the categories' bounds, with its truth values open.
pub(crate) fn each_filling(puzzle: &Puzzle, visit: &mut Visit<'_>) {
    let rows = (0..puzzle.row_count()).map(|row| vec![ItemId::new(row)]).collect();
    let mut filling = Filling::new(puzzle);
    filling.cross_the_rest();
    Walk { puzzle, filling, rows, visit }.item(puzzle.row_count());
}

struct Walk<'a> {
    puzzle: &'a Puzzle,
    filling: Filling,
    rows: Vec<Vec<ItemId>>,
    visit: &'a mut Visit<'a>,
}

impl Walk<'_> {
    fn size(&self, row: usize, category: &Category) -> usize {
        self.rows[row].iter().filter(|&&item| self.puzzle[item].category() == category.id()).count()
    }

    fn item(&mut self, index: usize) {
        if index == self.puzzle.items().len() {
            (self.visit)(&mut self.filling, &self.rows);
        } else {
            self.give(ItemId::new(index), 0, 0);
        }
    }

    /// Gives the item, which has `given` rows so far, to each set of rows from `from` on.
    fn give(&mut self, item: ItemId, from: usize, given: usize) {
        let puzzle = self.puzzle;
        let (category, allowed) = (&puzzle[puzzle[item].category()], puzzle[item].rows());
        let is_served = |row| self.size(row, category) >= category.items_per_row(row).min;
        let is_last = category.items().next_back() == Some(item);
        if given >= allowed.min && (!is_last || (0..puzzle.row_count()).all(is_served)) {
            self.item(item.index() + 1);
        }
        for row in from..puzzle.row_count() {
            if given < allowed.max && self.size(row, category) < category.items_per_row(row).max {
                self.rows[row].push(item);
                self.filling.set(row, item, Some(true)).unwrap();
                self.give(item, row + 1, given + 1);
                self.filling.set(row, item, Some(false)).unwrap();
                self.rows[row].pop();
            }
        }
    }
}

/// Reports the false clues of each way of setting `unsure` that makes the filling a solution.
fn each_truth(
    filling: &mut Filling,
    options: &Options,
    unsure: &[ClueId],
    false_clues: &mut Vec<ClueId>,
    report: &mut dyn FnMut(&[ClueId]),
) {
    let is_solution = filling.evaluate(options).unwrap().is_solution;
    if is_solution == Some(false) {
        return;
    }
    let Some((&clue, rest)) = unsure.split_first() else {
        assert_eq!(is_solution, Some(true), "a full filling is settled");
        return report(false_clues);
    };
    filling.set_truth(clue, Some(true)).unwrap();
    each_truth(filling, options, rest, false_clues, report);
    filling.set_truth(clue, Some(false)).unwrap();
    false_clues.push(clue);
    each_truth(filling, options, rest, false_clues, report);
    false_clues.pop();
    filling.set_truth(clue, None).unwrap();
}
