//! The evaluator's public face: someone's ticks and truth values, and what they come to.

use super::evaluator::all;
use super::{Evaluator, Grid};
use crate::base::{Error, FaultKind, Halt, Meter};
use crate::model::{Bounds, ClueId, ItemId, Mark, Options, Puzzle, Role, Scope, Solution};

/// A grid filled in whole or in part: a tick, a cross or nothing for each row and item, and
/// perhaps a truth value for each testimony and doubtful clue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Filling {
    puzzle: Puzzle,
    grid: Grid,
}

/// What the plain evaluator makes of a [`Filling`]. Throughout, `None` is "not settled yet".
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// True for a solution; false if no way of completing the filling is one.
    pub is_solution: Option<bool>,
    /// The clues that no completion meets. A testimony or doubtful clue is broken where it
    /// disagrees with its truth value, or that value does not suit its speaker.
    pub broken: Vec<ClueId>,
    /// The clues that are neither met nor broken yet.
    pub open: Vec<ClueId>,
    /// The given marks that no completion agrees with.
    pub broken_marks: Vec<Mark>,
    /// Whether the categories' bounds, `truthful`, `lying` and `false clues` are met.
    pub fits: Option<bool>,
}

impl Filling {
    /// A filling with nothing marked but what the categories state.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), grid: Grid::blank(puzzle) }
    }

    /// Ticks (true), crosses (false) or clears the cell of a row, from 0, and an item.
    pub fn set(&mut self, row: usize, item: ItemId, mark: Option<bool>) -> Result<(), Error> {
        let (rows, items) = (self.puzzle.row_count(), self.puzzle.items().len());
        if row >= rows || !(rows..items).contains(&item.index()) {
            let message = format!(
                "there is no cell for row {row} and item {}; give a row below {rows}, and an item \
                 of this puzzle from a category after the first",
                item.index()
            );
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        self.grid.set_cell(row, item, mark);
        Ok(())
    }

    /// Sets or clears the truth value of a testimony or doubtful clue.
    pub fn set_truth(&mut self, clue: ClueId, truth: Option<bool>) -> Result<(), Error> {
        if self.puzzle.clues().nth(clue.index()).is_none_or(|clue| clue.role() == Role::Plain) {
            let message = format!(
                "clue index {} has no truth value to set; give a testimony or doubtful clue",
                clue.index()
            );
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        self.grid.set_truth(clue, truth);
        Ok(())
    }

    /// Crosses every cell that is still open, so that the ticks made so far are all there are.
    pub fn cross_the_rest(&mut self) {
        for (row, item) in cells(&self.puzzle) {
            self.grid.set_cell(row, item, self.grid.cell(row, item).or(Some(false)));
        }
    }

    /// Judges the filling by the given marks and kept clues of `options`, with no search.
    ///
    /// An open cell counts as crossed where its row or item has all the ticks that it may, and an
    /// open truth value is taken from its statement where the ticks settle that.
    pub fn evaluate(&self, options: &Options) -> Result<Evaluation, Error> {
        let puzzle = &self.puzzle;
        let (scope, mut meter) = options.start(puzzle)?;
        let mut grid = self.grid.clone();
        cross_full_lines(puzzle, &mut grid, &mut meter)?;
        settle_truths(puzzle, &scope, &mut grid, &mut meter)?;
        let is_full = cells(puzzle).all(|(row, item)| grid.cell(row, item).is_some());
        let judge = |evaluator: Evaluator<'_>| {
            let fits = evaluator.frame();
            let mut is_solution = all([fits, is_full.then_some(true)].into_iter());
            let (mut broken, mut open, mut broken_marks) = (Vec::new(), Vec::new(), Vec::new());
            for clue in puzzle.clues().map(|clue| clue.id()).filter(|&clue| scope.keeps(clue)) {
                let met = all([evaluator.clue(clue)?, evaluator.honesty(clue)].into_iter());
                match met {
                    Some(true) => {}
                    Some(false) => broken.push(clue),
                    None => open.push(clue),
                }
                is_solution = all([is_solution, met].into_iter());
            }
            for &mark in &scope.given {
                let met = evaluator.statement(&puzzle.mark_statement(mark));
                broken_marks.extend((met == Some(false)).then_some(mark));
                is_solution = all([is_solution, met].into_iter());
            }
            Ok::<_, Halt>(Evaluation { is_solution, broken, open, broken_marks, fits })
        };
        Ok(Evaluator::metered(puzzle, &grid, &mut meter, judge)??)
    }
}

/// Each clue that the solution does not list as false is true. If it was found with a testimony or
/// doubtful clue left out, set or clear that truth value with [`Filling::set_truth`].
impl From<&Solution> for Filling {
    fn from(solution: &Solution) -> Self {
        Self { puzzle: solution.puzzle().clone(), grid: Grid::of(solution, &Scope::default()) }
    }
}

fn cells(puzzle: &Puzzle) -> impl Iterator<Item = (usize, ItemId)> + use<> {
    let rows = puzzle.row_count();
    (rows..puzzle.items().len())
        .flat_map(move |item| (0..rows).map(move |row| (row, ItemId::new(item))))
}

fn cross_full_lines(puzzle: &Puzzle, grid: &mut Grid, meter: &mut Meter) -> Result<(), Halt> {
    fn cross(grid: &mut Grid, line: impl Iterator<Item = (usize, ItemId)> + Clone, most: Bounds) {
        if line.clone().filter(|&(row, item)| grid.cell(row, item) == Some(true)).count()
            >= most.max
        {
            line.for_each(|(row, item)| {
                grid.set_cell(row, item, grid.cell(row, item).or(Some(false)))
            });
        }
    }
    let rows = 0..puzzle.row_count();
    for category in &puzzle.categories()[1..] {
        for item in category.items() {
            meter.charge(1 + rows.len() / 16)?;
            cross(grid, rows.clone().map(|row| (row, item)), puzzle[item].rows());
        }
        for row in rows.clone() {
            meter.charge(1 + category.item_count() / 16)?;
            cross(grid, category.items().map(|item| (row, item)), category.items_per_row(row));
        }
    }
    Ok(())
}

/// Truth values follow from the ticks, and then from each other.
pub(crate) fn settle_truths(
    puzzle: &Puzzle,
    scope: &Scope,
    grid: &mut Grid,
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut progress = true;
    while std::mem::take(&mut progress) {
        meter.charge(puzzle.clues().len() / 16)?;
        for clue in puzzle.clues().filter(|clue| scope.keeps(clue.id())) {
            if let (None, Some(statement)) = (grid.truth(clue.id()), clue.statement()) {
                let truth = Evaluator::metered(puzzle, grid, meter, |on| on.statement(statement))?;
                grid.set_truth(clue.id(), truth);
                progress |= truth.is_some();
            }
        }
    }
    Ok(())
}
