//! A puzzle with no solution: clues that conflict, and the fewest to give up.

use super::Case;
use crate::base::{Halt, Sort};
use crate::lower::Lowering;
use crate::model::{ClueId, Solution};
use crate::network::Lit;
use crate::search::Solver;

/// A smallest set of clues whose removal leaves a solution.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The clues to leave out, in listed order.
    pub clues: Vec<ClueId>,
    /// A solution of the other clues.
    pub solution: Solution,
    /// Whether it is their only one.
    pub unique: bool,
}

impl Case<'_> {
    /// Clues that have no solution together, and have one without any of them.
    ///
    /// It drops clues in runs that grow while that works, so a small conflict among very many
    /// clues takes few searches.
    pub(super) fn conflict(&mut self) -> Result<Vec<ClueId>, Halt> {
        let (mut untried, mut needed, mut run) = (self.clues(), Vec::new(), 1);
        while !untried.is_empty() {
            let rest = untried.len().saturating_sub(run);
            let clues = untried[..rest].iter().chain(&needed).copied();
            if self.find_under(clues, &[], 1)?.is_empty() {
                untried.truncate(rest);
                run *= 2;
            } else if run > 1 {
                run = 1;
            } else {
                needed.extend(untried.pop());
            }
        }
        needed.reverse();
        Ok(needed)
    }

    /// The smallest repairs in order, at most so many, and whether those are all.
    pub(super) fn repairs(
        &mut self,
        conflict: &[ClueId],
        at_most: usize,
    ) -> Result<(Vec<Repair>, bool), Halt> {
        let clues = self.clues();
        // Every repair takes a clue from the conflict, and most often that one is enough.
        let mut found = Vec::new();
        for &clue in conflict {
            if found.len() <= at_most {
                found.extend(self.repair(&clues, vec![clue])?);
            }
        }
        for size in 2..=clues.len() {
            if !found.is_empty() || conflict.is_empty() {
                break;
            }
            for removed in self.removals(&clues, conflict, size, at_most.saturating_add(1))? {
                found.extend(self.repair(&clues, removed)?);
            }
        }
        found.order_by(|a, b| a.clues.cmp(&b.clues));
        let is_whole = found.len() <= at_most;
        found.truncate(at_most);
        Ok((found, is_whole))
    }

    fn repair(&mut self, clues: &[ClueId], removed: Vec<ClueId>) -> Result<Option<Repair>, Halt> {
        let kept = clues.iter().copied().filter(|clue| removed.binary_search(clue).is_err());
        let solutions = self.find_under(kept, &[], 2)?;
        let unique = solutions.len() == 1;
        Ok(solutions.into_iter().next().map(|solution| Repair { clues: removed, solution, unique }))
    }

    /// Sets of `size` clues without which there is a solution, given that no smaller set will do.
    fn removals(
        &mut self,
        clues: &[ClueId],
        conflict: &[ClueId],
        size: usize,
        at_most: usize,
    ) -> Result<Vec<Vec<ClueId>>, Halt> {
        let mut lowering = Lowering::new(self.puzzle, &self.keeping([]), self.meter)?;
        let mut switches: Vec<(ClueId, Lit)> = Vec::new();
        for &clue in clues {
            let is_kept = lowering.network.flag();
            lowering.require_clue(clue, is_kept)?;
            switches.push((clue, is_kept));
        }
        let mut network = lowering.network;
        network.require_count(switches.iter().map(|&(_, is_kept)| !is_kept).collect(), 0, size);
        let in_conflict = switches.iter().filter(|(clue, _)| conflict.binary_search(clue).is_ok());
        network.clause(in_conflict.map(|&(_, is_kept)| !is_kept));
        let (mut solver, mut found) = (Solver::new(network), Vec::new());
        switches.iter().for_each(|&(_, is_kept)| solver.prefer(is_kept));
        while found.len() < at_most && solver.solve(&[], self.meter)? {
            let off = switches.iter().filter(|(_, is_kept)| is_kept.is_false(solver.domains()));
            let (removed, one_back) = off.copied().unzip();
            solver.add_clause(one_back);
            found.push(removed);
        }
        Ok(found)
    }
}
