//! The steps of a run, each made when it is asked for.

use super::reasoner::Reasoner;
use super::{Ending, Explanation, Grade, Origin, Run, Step};
use crate::base::{Error, Limits, Meter};

/// A [`Run`] on any kind of puzzle.
pub(crate) trait AnyRun: Send {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error>;
    fn hint(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error>;
    fn grade(&mut self, meter: &mut Meter) -> Result<Grade, Error>;
    fn explain(&mut self, meter: &mut Meter) -> Result<Explanation<()>, Error>;
    fn ending(&self) -> Option<Ending>;
}

impl<R: Reasoner + Send> AnyRun for Run<R> {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error> {
        Run::next(self, meter)
    }

    fn hint(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error> {
        Run::hint(self, meter)
    }

    fn grade(&mut self, meter: &mut Meter) -> Result<Grade, Error> {
        Run::grade(self, meter)
    }

    fn explain(&mut self, meter: &mut Meter) -> Result<Explanation<()>, Error> {
        Run::explain(self, meter)
    }

    fn ending(&self) -> Option<Ending> {
        Run::ending(self)
    }
}

/// The steps of an explanation, one at a time. As an iterator it ends after an error.
pub struct Steps {
    run: Box<dyn AnyRun>,
    origin: Origin,
    limits: Limits,
    failed: bool,
}

impl Steps {
    pub(crate) fn new(run: Box<dyn AnyRun>, origin: Origin, limits: &Limits) -> Self {
        Self { run, origin, limits: limits.clone(), failed: false }
    }

    /// The next step, within these limits. After an error it can be asked again.
    pub fn next_within(&mut self, limits: &Limits) -> Result<Option<Step>, Error> {
        let mut step = self.run.next(&mut Meter::start(limits))?;
        step.iter_mut().for_each(|step| self.origin.stamp(step));
        Ok(step)
    }

    /// How it ended, once no step is left.
    pub fn ending(&self) -> Option<Ending> {
        self.run.ending()
    }
}

impl Iterator for Steps {
    type Item = Result<Step, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.failed).then(|| self.next_within(&self.limits.clone()))?;
        self.failed = next.is_err();
        next.transpose()
    }
}

impl std::fmt::Debug for Steps {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Steps").field("ending", &self.ending()).finish_non_exhaustive()
    }
}
