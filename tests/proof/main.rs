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

fn read(text: &str) -> Puzzle {
    logigrid::parse(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

fn example(name: &str) -> Puzzle {
    read(&support::data::example(name))
}

fn certify(puzzle: &Puzzle) -> Certificate {
    puzzle.certify(&Options::new()).unwrap()
}

fn check(puzzle: &Puzzle, certificate: &Certificate) -> Verdict {
    puzzle.check(certificate, &Options::new()).unwrap()
}

/// The tests' own seeded dice: a linear congruential generator with Knuth's constants.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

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
