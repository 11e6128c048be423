//! Tiling a Dominosa, and proving it.

use super::{Dominosa, Tiling};
use crate::base::{Error, Meter, Value};
use crate::proof::certificate::Goal;
use crate::proof::{Certificate, Verdict};
use crate::solve::{Outcome, Solutions};
use crate::variables::model::Literal;
use crate::variables::{Mark, Options, Solution};

impl Dominosa {
    /// Finds a tiling, and goes on to a second one or to the proof that there is none.
    ///
    /// A limit is no error here: it gives [`crate::Status::Unknown`].
    pub fn solve(&self, options: &Options) -> Result<Outcome<Tiling>, Error> {
        let given = options.given.iter().map(|mark| self.literal(mark)).collect::<Option<Vec<_>>>();
        let Some(given) = given.filter(|_| options.clues.is_none()) else {
            return Ok(self.model().solve(options)?.map(|solution| self.tiling(&solution)));
        };
        let mut meter = Meter::start(&options.limits);
        Outcome::of(|report| {
            let lean = &mut |chosen: Vec<usize>| report(Tiling::new(self, chosen.into_iter()));
            if self.cover().find_two(&given, &mut meter, lean)? {
                return Ok(());
            }
            let general = &mut |solution| report(self.tiling(&solution));
            self.model().find_two(&self.model().scope_from(given), &mut meter, general)
        })
    }

    fn literal(&self, mark: &Mark) -> Option<Literal> {
        let (choice, Value::Truth(truth)) = (mark.variable.index(), &mark.value) else {
            return None;
        };
        (choice < self.placements().len())
            .then_some(Literal { choice, holds: *truth == mark.holds })
    }

    pub(super) fn tiling(&self, solution: &Solution) -> Tiling {
        Tiling::new(self, solution.chosen().map(|flag| flag.index()))
    }

    /// Every tiling, lazily and in memory that does not grow with their number.
    pub fn solutions(&self, options: &Options) -> Result<Solutions<Tiling>, Error> {
        let puzzle = self.clone();
        Ok(self.model().solutions(options)?.converted(move |solution| puzzle.tiling(&solution)))
    }

    /// Finds up to `at_most` tilings by a second search, which stands on the checker's evaluator
    /// and shares nothing with the first. With fewer, there are no more.
    pub fn solve_independently(
        &self,
        at_most: usize,
        options: &Options,
    ) -> Result<Vec<Tiling>, Error> {
        let found = self.model().solve_independently(at_most, options)?;
        Ok(found.iter().map(|solution| self.tiling(solution)).collect())
    }

    /// Proves the strongest claim that there is to make: see [`Goal::Strongest`].
    pub fn certify(&self, options: &Options) -> Result<Certificate, Error> {
        self.model().certify(options)
    }

    /// Proves one claim. If it is not true, the error says so.
    pub fn certify_goal(&self, goal: &Goal, options: &Options) -> Result<Certificate, Error> {
        self.model().certify_goal(goal, options)
    }

    /// Replays a certificate against this puzzle. A wrong certificate is a verdict, not an error.
    pub fn check(&self, certificate: &Certificate, options: &Options) -> Result<Verdict, Error> {
        self.model().check(certificate, options)
    }
}
