//! The calls of [`Kind`] on a Dominosa, with its own marks and solutions.

use super::{Dominosa, Tile, Tiling};
use crate::base::{Error, Limits, Seed};
use crate::count::{Natural, Share};
use crate::generate::{Fingerprint, Record};
use crate::kind::{AnyModel, AnyOptions, AnySolution, Kind, reasoning_calls};
use crate::proof::certificate::Goal;
use crate::proof::{Certificate, Verdict};
use crate::solve::{Outcome, Solutions};
use crate::steps::{Explanation, Step};
use crate::variables::Options;

fn tiling(solution: AnySolution) -> Tiling {
    Tiling::of(&solution).expect("it is a solution of a Dominosa")
}

impl Dominosa {
    reasoning_calls!(Options);

    fn any_options(&self, options: &Options) -> Result<AnyOptions, Error> {
        options.convert(|mark| self.model().fact(mark))
    }

    /// A tiling, and a second or the proof that there is none: see [`Kind::solve`].
    pub fn solve(&self, options: &Options) -> Result<Outcome<Tiling>, Error> {
        Ok(Kind::solve(self, &self.any_options(options)?)?.map(tiling))
    }

    /// Every tiling, lazily.
    pub fn solutions(&self, options: &Options) -> Result<Solutions<Tiling>, Error> {
        Ok(Kind::solutions(self, &self.any_options(options)?)?.converted(tiling))
    }

    /// Up to `at_most` tilings, by the second search: see [`Kind::solve_independently`].
    pub fn solve_independently(
        &self,
        at_most: usize,
        options: &Options,
    ) -> Result<Vec<Tiling>, Error> {
        let found = Kind::solve_independently(self, at_most, &self.any_options(options)?)?;
        Ok(found.into_iter().map(tiling).collect())
    }

    /// One tiling, each as likely as any other. The same seed gives the same one everywhere.
    pub fn sample(&self, seed: impl Into<Seed>, options: &Options) -> Result<Tiling, Error> {
        Kind::sample(self, seed, &self.any_options(options)?).map(tiling)
    }

    /// The exact number of tilings.
    pub fn count(&self, options: &Options) -> Result<Natural, Error> {
        self.model().count(options)
    }

    /// Each placement, in their order, with its share of the tilings.
    pub fn odds(&self, options: &Options) -> Result<Vec<(Tile, Share)>, Error> {
        let odds = self.model().odds(options)?;
        let flags = self.placements().iter().zip(self.model().variables());
        flags.map(|(&tile, flag)| Ok((tile, odds.of(flag)?))).collect()
    }

    /// Proves the strongest claim that there is to make: see [`Goal::Strongest`].
    pub fn certify(&self, options: &Options) -> Result<Certificate, Error> {
        self.model().certify(options)
    }

    /// Proves one claim. If it is not true, the error says so.
    pub fn certify_goal(&self, goal: &Goal, options: &Options) -> Result<Certificate, Error> {
        self.model().certify_goal(goal, options)
    }

    /// Its fingerprint, which stays the same if its numbers are renamed.
    pub fn fingerprint(&self) -> Fingerprint {
        Kind::fingerprint(self, &Limits::new()).expect("a Dominosa has a canonical form")
    }

    /// Replays a certificate against this puzzle. A wrong certificate is a verdict, not an error.
    pub fn check(&self, certificate: &Certificate, options: &Options) -> Result<Verdict, Error> {
        self.model().check(certificate, options)
    }
}

impl Explanation<Dominosa> {
    /// Only the steps that place a domino on this tile, or rule one out: see [`Self::behind`].
    pub fn why(&self, tile: Tile) -> Result<Vec<Step>, Error> {
        let puzzle = self.puzzle();
        self.behind(puzzle.model().fact(&puzzle.mark(tile, true)?)?, &Limits::new())
    }
}

impl From<&Tiling> for AnySolution {
    fn from(tiling: &Tiling) -> Self {
        let puzzle = tiling.puzzle();
        let placements = tiling.tiles().iter().filter_map(|&tile| puzzle.find_placement(tile).ok());
        AnyModel::new(puzzle.clone()).choosing(placements.collect())
    }
}

impl Record {
    /// The solution, if the puzzle is a Dominosa.
    pub fn tiling(&self) -> Option<Tiling> {
        Tiling::of(self.solved())
    }
}
