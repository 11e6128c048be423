//! What a caller can ask: an explanation, a grade, a hint, or one step at a time.

use super::solver::Solver;
use super::tighten::tighten;
use crate::base::{Error, FaultKind, Halt, Limits, Meter};
use crate::model::{ItemId, Mark, Options, Puzzle, Scope};
use crate::solve::find;
use crate::steps::{Explanation, Fact, Grade, Method, Run, Step, Steps};

impl Puzzle {
    /// Solves it as a person would, always by the easiest technique that makes progress.
    pub fn explain(&self, options: &Options, method: &Method) -> Result<Explanation, Error> {
        let (scope, mut meter) = options.start(self)?;
        explain(self, &scope, *method, &mut meter)
    }

    /// The grade of [`Self::explain`], with less work. If the method does not finish the puzzle,
    /// it is the grade of the steps that it makes.
    pub fn grade(&self, options: &Options, method: &Method) -> Result<Grade, Error> {
        let (scope, mut meter) = options.start(self)?;
        start(self, &scope, *method, &mut meter)?.grade(&mut meter)
    }

    /// The steps of the full log, each made when it is asked for. The limits apply to each step.
    pub fn steps(&self, options: &Options, method: &Method) -> Result<Steps, Error> {
        let (scope, mut meter) = options.start(self)?;
        let run = start(self, &scope, *method, &mut meter)?;
        Ok(Steps::new(run, &options.limits))
    }

    /// The next step from the given marks, which makes a mark and cites only marks and clues.
    /// There is none if the method finds nothing more.
    ///
    /// # Errors
    /// [`FaultKind::WrongMarks`] if no solution agrees with the marks, and
    /// [`FaultKind::NoSolution`] if there is none even without them.
    pub fn hint(&self, options: &Options, method: &Method) -> Result<Option<Step>, Error> {
        let (scope, mut meter) = options.start(self)?;
        if !find(self, &scope, &[], 1, &mut meter)?.is_empty() {
            return start(self, &scope, *method, &mut meter)?.hint(&mut meter);
        }
        let unmarked = Scope { given: Vec::new(), ..scope.clone() };
        Err(if scope.given.is_empty() || find(self, &unmarked, &[], 1, &mut meter)?.is_empty() {
            let message = "the clues contradict each other, so no mark is right; explain the puzzle to see which";
            Error::invalid(FaultKind::NoSolution, message)
        } else {
            let message = "a mark is wrong, since no solution agrees with them all; take back the wrong ones first";
            Error::invalid(FaultKind::WrongMarks, message)
        })
    }
}

fn start(
    puzzle: &Puzzle,
    scope: &Scope,
    method: Method,
    meter: &mut Meter,
) -> Result<Run<Solver>, Error> {
    Ok(Run::new(Solver::start(puzzle, scope, method.board, meter)?, method))
}

/// [`Puzzle::explain`], as part of a longer call.
pub(crate) fn explain(
    puzzle: &Puzzle,
    scope: &Scope,
    method: Method,
    meter: &mut Meter,
) -> Result<Explanation, Error> {
    let given = scope.given.iter().map(|&mark| Fact::from(mark)).collect();
    start(puzzle, scope, method, meter)?.explain(puzzle.clone(), given, meter)
}

impl Explanation {
    /// Only the steps behind the tick or cross between two items. There are none if it was given,
    /// or if the explanation does not make it.
    pub fn why(&self, a: ItemId, b: ItemId) -> Result<Vec<Step>, Error> {
        /// The most work spent on dropping what the shortened steps no longer need to cite.
        const TRIMMING: u64 = 200_000;
        let (mark, mut meter) =
            (Mark::new(a, b, true), Meter::start(&Limits::new().work(TRIMMING)));
        self.puzzle().check_mark(mark)?;
        let trim = |step: &mut Step| {
            let mut tight = step.clone();
            match tighten(self.puzzle(), &mut tight, &mut meter) {
                Ok(()) => *step = tight,
                Err(Halt::Stopped(_)) => {}
                Err(halt) => return Err(halt),
            }
            Ok(())
        };
        Ok(self.behind(mark.into(), trim)?)
    }
}
