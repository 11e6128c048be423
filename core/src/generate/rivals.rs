//! Wrong solutions that earlier searches found. Sets of clues that differ little mostly fail by the
//! same ones, and to look one up is far quicker than to find it again.

use std::collections::VecDeque;

use crate::base::{Halt, Meter};
use crate::evaluate::{Evaluator, Grid};
use crate::model::{Role, Scope, Solution};

/// Only so many of the latest are kept.
const MOST_RIVALS: usize = 1_000;

/// For each, the clues of the pool that it breaks, as bits.
#[derive(Default)]
pub(super) struct Rivals(VecDeque<Vec<u64>>);

impl Rivals {
    /// Notes a solution of some of a pool's clues, which follow those that are `kept`. Requires
    /// that the whole pool has one solution.
    pub(super) fn add(
        &mut self,
        solution: &Solution,
        kept: usize,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let pool = solution.puzzle();
        // Testimony is not simply met or broken: its truth is part of the solution.
        if pool.clues().any(|clue| clue.role() != Role::Plain) {
            return Ok(());
        }
        meter.charge(pool.clues().len())?;
        let grid = Grid::of(solution, &Scope::default());
        let mut broken = vec![0; pool.clues().len().div_ceil(64)];
        for (place, clue) in pool.clues().skip(kept).enumerate() {
            let holds = clue.statement().and_then(|it| Evaluator::new(pool, &grid).statement(it));
            broken[place / 64] |= u64::from(holds != Some(true)) << (place % 64);
        }
        if broken.iter().any(|&word| word != 0) {
            self.0.truncate(MOST_RIVALS - 1);
            self.0.push_front(broken);
        }
        Ok(())
    }

    /// Whether one of them meets all these clues.
    pub(super) fn allow(&self, clues: &[usize], meter: &mut Meter) -> Result<bool, Halt> {
        meter.charge(self.0.len() / 16)?;
        let meets =
            |broken: &Vec<u64>| clues.iter().all(|it| broken[it / 64] >> (it % 64) & 1 == 0);
        Ok(self.0.iter().any(meets))
    }
}
