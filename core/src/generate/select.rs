//! Choosing from a pool of clues some that suffice, of which none can go.

use crate::base::{Error, Halt, Meter};
use crate::model::{ClueId, Puzzle, Scope};
use crate::reason::Solver;
use crate::solve::find;
use crate::steps::front::Front;
use crate::steps::{Board, Method, Rest};

/// How many clues are taken between two looks at whether they suffice.
const STRIDE: usize = 4;

/// Chooses clues that a method finishes. Clues are given by their places in the pool, which
/// follows the clues that must be kept.
pub(super) struct Selector {
    solver: Solver,
    method: Method,
    kept: usize,
}

impl Selector {
    pub(super) fn new(
        pool: &Puzzle,
        kept: usize,
        method: Method,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut solver = Solver::new(pool, Board::Pairs, meter)?;
        (0..kept).for_each(|clue| solver.keep(ClueId::new(clue)));
        solver.settle(method, meter)?;
        Ok(Self { solver, method, kept })
    }

    fn finishes_with(&mut self, clues: &[usize], meter: &mut Meter) -> Result<bool, Halt> {
        clues.iter().for_each(|&clue| self.solver.keep(ClueId::new(self.kept + clue)));
        Ok(self.solver.settle(self.method, meter)? == Rest::Finished)
    }

    /// Some of these clues that suffice, the earlier preferred; none if all together do not.
    pub(super) fn choose(
        &mut self,
        clues: &[usize],
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        let (start, mut taken) = (self.solver.checkpoint(), 0);
        let mut suffice = self.finishes_with(&[], meter)?;
        while !suffice && taken < clues.len() {
            let more = &clues[taken..clues.len().min(taken + STRIDE.max(taken / 4))];
            suffice = self.finishes_with(more, meter)?;
            taken += more.len();
        }
        self.solver.restore(&start);
        suffice.then(|| self.needed(&clues[..taken], meter)).transpose()
    }

    /// Requires that what is in force does not suffice, and would with all of `clues`. This is
    /// Junker's QuickXplain: each half is judged on top of what follows from the other, which is
    /// worked out once.
    fn needed(&mut self, clues: &[usize], meter: &mut Meter) -> Result<Vec<usize>, Halt> {
        if clues.len() < 2 {
            return Ok(clues.to_vec());
        }
        let (early, late) = clues.split_at(clues.len() / 2);
        let late = self.needed_beside(early, late, meter)?;
        Ok([self.needed_beside(&late, early, meter)?, late].concat())
    }

    fn needed_beside(
        &mut self,
        beside: &[usize],
        clues: &[usize],
        meter: &mut Meter,
    ) -> Result<Vec<usize>, Halt> {
        let start = self.solver.checkpoint();
        let suffice = !beside.is_empty() && self.finishes_with(beside, meter)?;
        let needed = if suffice { Vec::new() } else { self.needed(clues, meter)? };
        self.solver.restore(&start);
        Ok(needed)
    }
}

/// Whether the solution is unique without these clues.
pub(super) fn is_unique_without(
    puzzle: &Puzzle,
    dropped: impl IntoIterator<Item = usize>,
    meter: &mut Meter,
) -> Result<bool, Halt> {
    let mut kept = vec![true; puzzle.clues().len()];
    dropped.into_iter().for_each(|clue| kept[clue] = false);
    let scope = Scope { given: Vec::new(), kept: Some(kept) };
    Ok(find(puzzle, &scope, &[], 2, meter)?.len() == 1)
}

/// The places in the pool of clues with one solution, of which none can go, however hard that
/// makes it; none if the whole pool has several.
pub(super) fn irreducible(
    pool: &Puzzle,
    kept: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<usize>>, Halt> {
    if !is_unique_without(pool, [], meter)? {
        return Ok(None);
    }
    let (mut dropped, mut needed) = (Vec::new(), Vec::new());
    for clue in (kept..pool.clues().len()).rev() {
        if is_unique_without(pool, dropped.iter().copied().chain([clue]), meter)? {
            dropped.push(clue);
        } else {
            needed.push(clue - kept);
        }
    }
    Ok(Some(needed))
}
