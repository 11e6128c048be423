//! The best solution by a puzzle's `maximize` or `minimize` line.

use crate::base::{CallbackError, Decimal, Error, FaultKind, Halt, StopReason};
use crate::lower::Lowering;
use crate::model::{Options, Puzzle, Solution};
use crate::search::optimize::{Best, optimize};

/// The best solution found. Solutions in which the objective has no value do not compete.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimum<S = Solution> {
    /// The objective's value in the solution.
    pub value: Option<Decimal>,
    /// The best solution found, if any was.
    pub solution: Option<S>,
    /// Whether nothing is better; with no solution, whether there is none at all.
    pub proved: bool,
    /// No solution is better than this. It is the value, once that is proved best.
    pub bound: Option<Decimal>,
    /// The limit that ended the search before the proof.
    pub stopped: Option<StopReason>,
}

impl<S> Optimum<S> {
    /// The same optimum with its solution converted.
    pub fn map<T>(self, convert: impl FnOnce(S) -> T) -> Optimum<T> {
        let Self { value, solution, proved, bound, stopped } = self;
        Optimum { value, solution: solution.map(convert), proved, bound, stopped }
    }

    pub(crate) fn of(best: Best, decode: impl FnOnce(&[u64]) -> S) -> Result<Self, Error> {
        let stopped = match best.halt {
            None => None,
            Some(Halt::Stopped(reason)) => Some(reason),
            Some(failure) => return Err(failure.into()),
        };
        let (value, solution) =
            best.found.map(|(value, domains)| (value, decode(&domains))).unzip();
        Ok(Self { value, solution, proved: stopped.is_none(), bound: best.bound, stopped })
    }
}

impl Puzzle {
    /// The best solution by the puzzle's objective. A limit gives the best so far and a bound.
    pub fn optimize(&self, options: &Options) -> Result<Optimum, Error> {
        self.optimize_with(options, |_, _| Ok(()))
    }

    /// As [`Self::optimize`], telling `improved` of each solution that beats the last.
    pub fn optimize_with(
        &self,
        options: &Options,
        mut improved: impl FnMut(Decimal, &Solution) -> Result<(), CallbackError>,
    ) -> Result<Optimum, Error> {
        let Some((direction, measure)) = self.objective() else {
            return Err(Error::invalid(
                FaultKind::Unsupported,
                "the puzzle has no objective; add a `maximize:` or `minimize:` line",
            ));
        };
        let (scope, mut meter) = options.start(self)?;
        let lowered = Lowering::new(self, &scope, &mut meter)
            .and_then(|mut lowering| Ok((lowering.goal(measure)?, lowering)));
        let (goal, Lowering { network, encoding, meter, .. }) = match lowered {
            Ok(lowered) => lowered,
            Err(halt) => {
                return Optimum::of(Best { found: None, bound: None, halt: Some(halt) }, |_| {
                    Solution::blank(self)
                });
            }
        };
        let report = &mut |value, domains: &[u64]| {
            improved(value, &encoding.solution(domains)).map_err(Halt::Callback)
        };
        Optimum::of(optimize(network, *direction, goal, meter, report), |domains| {
            encoding.solution(domains)
        })
    }
}
