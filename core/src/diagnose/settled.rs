//! A puzzle with several solutions: the marks that they all share.

use super::Case;
use crate::base::{Halt, Meter};
use crate::lower::{GridEncoding, Lowering};
use crate::model::{ItemId, Mark, Puzzle, Solution};
use crate::search::Solver;

/// With more items than this, only the cells against the rows are looked at.
const ITEMS: usize = 2_000;

/// The items of each row of a solution, in order.
pub(super) fn rows(solution: &Solution) -> impl Iterator<Item = Vec<ItemId>> {
    let puzzle = solution.puzzle();
    let items = move || (0..puzzle.items().len()).map(ItemId::new);
    (0..puzzle.row_count())
        .map(move |row| items().filter(|&item| solution.has(row, item)).collect())
}

/// The marks against the rows that are right in one solution and wrong in the other.
pub(super) fn differences(solution: &Solution, other: &Solution) -> Vec<Mark> {
    let puzzle = solution.puzzle();
    let cells = (0..puzzle.row_count())
        .flat_map(|row| (0..puzzle.items().len()).map(move |item| (row, ItemId::new(item))));
    let differing = cells.filter(|&(row, item)| solution.has(row, item) != other.has(row, item));
    differing
        .map(|(row, item)| Mark::new(ItemId::new(row), item, solution.has(row, item)))
        .collect()
}

/// For each cell, what the solutions seen so far have there.
struct Seen<'p> {
    puzzle: &'p Puzzle,
    /// The items that are looked at against every later one.
    lines: usize,
    /// In how many solutions the cell is ticked, and the last of them, from 1.
    ticks: Vec<(u32, u32)>,
    solutions: u32,
}

impl Seen<'_> {
    fn add(&mut self, solution: &Solution, meter: &mut Meter) -> Result<(), Halt> {
        self.solutions += 1;
        let width = self.puzzle.items().len();
        for row in rows(solution) {
            meter.charge(1 + (width + row.len().min(self.lines) * row.len()) / 32)?;
            for (place, a) in row.iter().enumerate().filter(|(_, a)| a.index() < self.lines) {
                for b in &row[place + 1..] {
                    let (count, last) = &mut self.ticks[a.index() * width + b.index()];
                    *count += u32::from(std::mem::replace(last, self.solutions) != self.solutions);
                }
            }
        }
        Ok(())
    }

    /// The mark that all of them have, if they agree.
    fn shared(&self, a: ItemId, b: ItemId) -> Option<Mark> {
        let (count, _) = self.ticks[a.index() * self.puzzle.items().len() + b.index()];
        (count == 0 || count == self.solutions).then(|| Mark::new(a, b, count > 0))
    }
}

impl Case<'_> {
    /// Every tick and cross between two categories that all solutions have, in order.
    /// `known` holds some of the solutions, or all of them if `are_all`.
    pub(super) fn settled(&mut self, known: &[Solution], are_all: bool) -> Result<Vec<Mark>, Halt> {
        let (puzzle, width) = (self.puzzle, self.puzzle.items().len());
        let lines = if width > ITEMS { puzzle.row_count() } else { width };
        let mut seen = Seen { puzzle, lines, ticks: vec![(0, 0); lines * width], solutions: 0 };
        known.iter().try_for_each(|solution| seen.add(solution, self.meter))?;
        let Lowering { network, encoding, .. } = Lowering::new(puzzle, self.scope, self.meter)?;
        let (mut solver, mut settled) = (Solver::new(network), Vec::new());
        for a in (0..lines).map(ItemId::new) {
            self.meter.charge(width / 8)?;
            let later = puzzle.categories()[puzzle[a].category().index() + 1..].iter();
            for b in later.flat_map(|category| category.items()) {
                let Some(mark) = seen.shared(a, b) else { continue };
                match if are_all { None } else { self.against(mark, &mut solver, &encoding)? } {
                    Some(solution) => seen.add(&solution, self.meter)?,
                    None => settled.push(mark),
                }
            }
        }
        Ok(settled)
    }

    /// A solution in which the mark is wrong.
    fn against(
        &mut self,
        mark: Mark,
        solver: &mut Solver,
        encoding: &GridEncoding,
    ) -> Result<Option<Solution>, Halt> {
        if mark.together {
            let opposite = self.puzzle.mark_statement(mark.negated());
            return Ok(self.find(&[opposite], 1)?.pop());
        }
        // Most cells are crosses, and one solver refutes each in a few steps.
        for slot in 0..self.puzzle.row_count() {
            self.meter.charge(1)?;
            let both = [mark.a, mark.b].map(|item| encoding.tick(slot, item));
            let is_out = both.iter().any(|lit| lit.is_false(&solver.network().domains));
            if !is_out && solver.solve(&both, self.meter)? {
                return Ok(Some(encoding.solution(solver.domains())));
            }
        }
        Ok(None)
    }
}
