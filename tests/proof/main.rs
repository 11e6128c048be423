//! The plain evaluator, certificates, the second search and DIMACS.

#[path = "../support/mod.rs"]
mod support;

mod claims;
mod dimacs;
mod evaluator;
mod independence;
mod json;
mod random;
mod rejections;
mod symmetry;

use logigrid::{Certificate, Options, Puzzle, Verdict};
use support::dice::Dice;
use support::puzzles::{example, read};

fn certify(puzzle: &Puzzle) -> Certificate {
    puzzle.certify(&Options::new()).unwrap()
}

fn check(puzzle: &Puzzle, certificate: &Certificate) -> Verdict {
    puzzle.check(certificate, &Options::new()).unwrap()
}

impl Dice {
    /// A few marks, and either all clues or most of them.
    fn scope(&mut self, puzzle: &Puzzle) -> (Vec<logigrid::Mark>, Vec<logigrid::ClueId>) {
        let item = |dice: &mut Self| logigrid::ItemId::new(dice.below(puzzle.items().len()));
        let marks = (0..self.below(4) / 2)
            .map(|_| logigrid::Mark::new(item(self), item(self), self.below(3) == 0))
            .collect();
        let keeps_all = self.below(2) == 0;
        let clues = puzzle.clues().map(|clue| clue.id());
        (marks, clues.filter(|_| keeps_all || self.below(4) > 0).collect())
    }
}
