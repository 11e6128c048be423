//! How a kind that stands on a model makes its puzzles.

use super::measure::{Miss, has_one_short_supposition};
use super::plan::Plan;
use super::verify::Budget;
use crate::base::{Error, Random};
use crate::kind::{AnyOptions, AnySolution, Kind};
use crate::solve::Status;
use crate::steps::{Ending, Level, Method, Technique};

const ATTEMPTS: usize = 20;

/// Proposes puzzles of one kind. [`generate_with`](super::generate_with) does the rest: the checks
/// of the request, the seeds, further attempts, and the two checks of what is found.
pub trait Generator {
    /// What its puzzles are called.
    fn name(&self) -> &str;

    /// The size to make, from a request's `items`. It refuses a size or level that it cannot make.
    fn size(&self, asked: Option<usize>, level: Option<Level>) -> Result<usize, Error>;

    /// The ladder of its kind. A request may ask for any of these, or for a supposition.
    fn techniques(&self) -> &'static [Technique];

    /// One bounded search for a puzzle that [`Attempt::judge`] finds right. It gives the solution.
    fn attempt(&self, attempt: &mut Attempt<'_>) -> Result<Option<AnySolution>, Error>;
}

/// How a proposed puzzle meets the request.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fit {
    /// It has no solution, or several.
    NotUnique,
    /// It has one solution, but not the level or the technique that was asked for.
    OtherLevel,
    /// It is as asked, and this is its solution.
    Right(AnySolution),
}

/// What a [`Generator`] works with: the request, its seed and its limits.
pub struct Attempt<'a> {
    plan: &'a Plan<'a>,
    random: Random,
    budget: &'a mut Budget,
    furthest: Miss,
}

impl Attempt<'_> {
    /// The size that [`Generator::size`] gave.
    pub fn size(&self) -> usize {
        self.plan.items
    }

    /// The level that the puzzle must need. Left open, it is any that needs no supposition.
    pub fn level(&self) -> Option<Level> {
        self.plan.level
    }

    /// The source of every choice, so that a request and an index give one puzzle.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// The options for a call of the generator's own, which counts as so much work.
    pub fn options(&mut self, work: usize) -> Result<AnyOptions, Error> {
        self.budget.options(work)
    }

    /// Solves and grades a puzzle. One explanation of it counts as so much work.
    pub fn judge(&mut self, puzzle: &impl Kind, work: usize) -> Result<Fit, Error> {
        let outcome = puzzle.solve(&self.options(work.isqrt())?)?;
        if let Some(reason) = outcome.stopped {
            return Err(Error::Stopped(reason));
        }
        let Some(solution) = outcome.solution.filter(|_| outcome.status == Status::Unique) else {
            return Ok(Fit::NotUnique);
        };
        let Some(miss) = self.shortfall(puzzle, work)? else { return Ok(Fit::Right(solution)) };
        self.furthest = self.furthest.max(miss);
        Ok(Fit::OtherLevel)
    }

    fn shortfall(&mut self, puzzle: &impl Kind, work: usize) -> Result<Option<Miss>, Error> {
        let (level, technique) = (self.level(), self.plan.request.technique);
        let method = Method::new().up_to(level.unwrap_or(Level::Hard)).log_only();
        if level.is_some() && Some(puzzle.grade(&self.options(work)?, &method)?.level) != level {
            return Ok(Some(Miss::Level));
        }
        let explanation = puzzle.explain(&self.options(work)?, &method)?;
        if explanation.ending() != Ending::Solved
            || level == Some(Level::Expert) && !has_one_short_supposition(&explanation)
        {
            return Ok(Some(Miss::Level));
        }
        let Some(technique) = technique else { return Ok(None) };
        let without = puzzle.explain(&self.options(work)?, &method.without(technique))?;
        Ok((without.ending() == Ending::Solved).then_some(Miss::Technique))
    }
}

impl std::fmt::Debug for Attempt<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Attempt").field(self.plan.request).finish()
    }
}

/// One of the plan's candidates.
pub(super) fn find(
    generator: &dyn Generator,
    plan: &Plan<'_>,
    candidate: usize,
    budget: &mut Budget,
) -> Result<AnySolution, Error> {
    let random = plan.random("attempts", candidate);
    let mut attempt = Attempt { plan, random, budget, furthest: Miss::Level };
    let found = (0..ATTEMPTS).find_map(|_| generator.attempt(&mut attempt).transpose());
    found.unwrap_or_else(|| Err(attempt.furthest.error(plan, ATTEMPTS)))
}
