//! Choosing from a pool of clues some that suffice, of which none can go.

use super::rivals::Rivals;
use crate::base::{Error, Halt, Limits, Meter};
use crate::model::{ClueId, Puzzle, Scope, Solution};
use crate::reason::GridReasoner;
use crate::solve::find;
use crate::steps::reasoner::Reasoner;
use crate::steps::{Board, Level, Method, Rest};

/// How many clues are taken between two looks at whether they suffice.
const STRIDE: usize = 4;
/// The work that the search may spend to spare the reasoner a hopeless try.
const GLANCE: u64 = 20_000;

/// Answers questions about sets of clues, which are given by their places in the pool. The pool
/// follows the clues that must be kept.
pub(super) struct ClueSelector {
    pool: Puzzle,
    kept: usize,
    solver: GridReasoner,
    /// The pool's clues that are in force in the solver.
    held: Vec<usize>,
}

impl ClueSelector {
    pub(super) fn new(
        pool: Puzzle,
        kept: usize,
        board: Board,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut solver = GridReasoner::new(&pool, board, meter)?;
        (0..kept).for_each(|clue| solver.keep(ClueId::new(clue)));
        Ok(Self { pool, kept, solver, held: Vec::new() })
    }

    /// Runs `work`, and takes back the clues that it puts in force.
    fn trying<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (start, held) = (self.solver.checkpoint(), self.held.len());
        let result = work(self);
        self.solver.restore(&start);
        self.held.truncate(held);
        result
    }

    fn hold(&mut self, clues: &[usize]) {
        clues.iter().for_each(|&clue| self.solver.keep(ClueId::new(self.kept + clue)));
        self.held.extend(clues);
    }

    /// Runs `work` on a solver that has these clues.
    pub(super) fn with<T>(
        &mut self,
        clues: &[usize],
        work: impl FnOnce(&mut GridReasoner) -> T,
    ) -> T {
        self.trying(|selector| {
            selector.hold(clues);
            work(&mut selector.solver)
        })
    }

    /// Whether the techniques of a level below supposition finish with these clues.
    pub(super) fn finishes(
        &mut self,
        clues: &[usize],
        level: Level,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let rest = self.with(clues, |solver| solver.settle(Method::new().up_to(level), meter))?;
        Ok(rest == Rest::Finished)
    }

    /// Puts these clues in force, and tells whether the level's techniques then finish.
    fn finishes_with(
        &mut self,
        clues: &[usize],
        level: Level,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        self.hold(clues);
        if self.solver.settle(Method::new().up_to(Level::Easy), meter)? == Rest::Finished {
            return Ok(true);
        } else if level == Level::Easy {
            return Ok(false);
        }
        // A second solution is found much sooner than the harder techniques all fail.
        let mut glance = Meter::start(&Limits::new().work(GLANCE));
        let is_hopeless = self.two_solutions(&self.held, &mut glance).is_ok_and(|it| it.len() != 1);
        meter.charge(glance.spent() as usize)?;
        Ok(!is_hopeless && self.solver.settle(Method::new().up_to(level), meter)? == Rest::Finished)
    }

    /// Some of these clues that suffice at a level below supposition, the earlier preferred; none
    /// if all together do not.
    pub(super) fn choose(
        &mut self,
        clues: &[usize],
        level: Level,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        let enough = self.trying(|selector| {
            let (mut suffice, mut taken) = (selector.finishes_with(&[], level, meter)?, 0);
            while !suffice && taken < clues.len() {
                let more = &clues[taken..clues.len().min(taken + STRIDE.max(taken / 4))];
                suffice = selector.finishes_with(more, level, meter)?;
                taken += more.len();
            }
            Ok::<_, Halt>(suffice.then_some(taken))
        })?;
        enough.map(|taken| self.needed(&clues[..taken], level, meter)).transpose()
    }

    /// Requires that what is in force does not suffice, and would with all of `clues`. This is
    /// Junker's QuickXplain: each half is judged on top of what follows from the other, which is
    /// worked out once.
    fn needed(
        &mut self,
        clues: &[usize],
        level: Level,
        meter: &mut Meter,
    ) -> Result<Vec<usize>, Halt> {
        if clues.len() < 2 {
            return Ok(clues.to_vec());
        }
        let mut needed_beside = |beside: &[usize], clues: &[usize]| {
            self.trying(|selector| {
                let suffice = !beside.is_empty() && selector.finishes_with(beside, level, meter)?;
                if suffice { Ok(Vec::new()) } else { selector.needed(clues, level, meter) }
            })
        };
        let (early, late) = clues.split_at(clues.len() / 2);
        let late = needed_beside(early, late)?;
        Ok([needed_beside(&late, early)?, late].concat())
    }

    fn two_solutions(&self, clues: &[usize], meter: &mut Meter) -> Result<Vec<Solution>, Halt> {
        let mut kept = vec![false; self.pool.clues().len()];
        kept[..self.kept].fill(true);
        clues.iter().for_each(|&clue| kept[self.kept + clue] = true);
        let scope = Scope { given: Vec::new(), kept: Some(kept) };
        find(&self.pool, &scope, &[], 2, meter)
    }

    /// From clues with one solution, drops each that it stays unique without, the later first and
    /// however hard that makes it. To keep `rivals` pays only where it is called many times.
    pub(super) fn thin(
        &self,
        mut clues: Vec<usize>,
        mut rivals: Option<&mut Rivals>,
        meter: &mut Meter,
    ) -> Result<Vec<usize>, Halt> {
        for place in (0..clues.len()).rev() {
            let clue = clues.remove(place);
            if !self.is_unique(&clues, rivals.as_deref_mut(), meter)? {
                clues.insert(place, clue);
            }
        }
        Ok(clues)
    }

    fn is_unique(
        &self,
        clues: &[usize],
        rivals: Option<&mut Rivals>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        if rivals.as_ref().map_or(Ok(false), |rivals| rivals.allow(clues, meter))? {
            return Ok(false);
        }
        let found = self.two_solutions(clues, meter)?;
        if let Some(rivals) = rivals.filter(|_| found.len() > 1) {
            found.iter().try_for_each(|solution| rivals.add(solution, self.kept, meter))?;
        }
        Ok(found.len() == 1)
    }
}
