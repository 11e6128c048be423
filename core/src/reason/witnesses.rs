//! The solutions found so far, which tell a fact that follows from one that stays open.

use crate::base::{Halt, Meter};
use crate::model::{ItemId, Puzzle, Scope, Solution};
use crate::solve::find;
use crate::steps::Fact;

/// It only ever says which suppositions are worth trying. No step rests on it.
#[derive(Debug, Clone)]
pub(super) struct Witnesses {
    words: usize,
    /// For each two items, whether some solution has them apart, and whether some has them together.
    seen: [Vec<u64>; 2],
    /// For each clue, whether some solution has it false, and whether some has it true.
    truths: Vec<[bool; 2]>,
    /// Whether there are no solutions but those seen.
    complete: bool,
}

impl Witnesses {
    pub(super) fn new(puzzle: &Puzzle, scope: &Scope, meter: &mut Meter) -> Result<Self, Halt> {
        let (items, solutions) = (puzzle.items().len(), find(puzzle, scope, &[], 2, meter)?);
        let words = items.div_ceil(64);
        let (seen, truths) =
            ([(); 2].map(|()| vec![0; items * words]), vec![[false; 2]; puzzle.clues().len()]);
        let mut witnesses = Self { words, seen, truths, complete: solutions.len() < 2 };
        solutions.iter().try_for_each(|solution| witnesses.add(solution, scope, meter))?;
        Ok(witnesses)
    }

    fn add(&mut self, solution: &Solution, scope: &Scope, meter: &mut Meter) -> Result<(), Halt> {
        let (puzzle, words) = (solution.puzzle(), self.words);
        let mut together = vec![0; self.seen[0].len()];
        for row in 0..puzzle.row_count() {
            let items: Vec<_> = (0..puzzle.items().len())
                .filter(|&item| solution.has(row, ItemId::new(item)))
                .collect();
            for &a in &items {
                meter.charge(1 + items.len() / 16)?;
                items.iter().for_each(|&b| together[a * words + b / 64] |= 1 << (b % 64));
            }
        }
        meter.charge(together.len() / 32)?;
        for (at, word) in together.into_iter().enumerate() {
            self.seen[0][at] |= !word;
            self.seen[1][at] |= word;
        }
        for clue in puzzle.clues().map(|clue| clue.id()).filter(|&clue| scope.keeps(clue)) {
            self.truths[clue.index()]
                [usize::from(solution.false_clues().binary_search(&clue).is_err())] = true;
        }
        Ok(())
    }

    pub(super) fn follows(
        &mut self,
        puzzle: &Puzzle,
        scope: &Scope,
        fact: Fact,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let is_refuted = match fact {
            Fact::Mark(mark) => {
                let (a, b) = (mark.a.index(), mark.b.index());
                Some(
                    self.seen[usize::from(!mark.together)][a * self.words + b / 64] >> (b % 64) & 1
                        == 1,
                )
            }
            Fact::Truth { clue, holds } if scope.keeps(clue) => {
                Some(self.truths[clue.index()][usize::from(!holds)])
            }
            _ => None,
        };
        if let Some(is_refuted) = is_refuted.filter(|&is_refuted| is_refuted || self.complete) {
            return Ok(!is_refuted);
        }
        let found = find(puzzle, scope, &[puzzle.fact_statement(fact).negated()], 1, meter)?;
        found.iter().try_for_each(|solution| self.add(solution, scope, meter))?;
        Ok(found.is_empty())
    }
}
