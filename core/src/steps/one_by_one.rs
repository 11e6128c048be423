//! The steps of a run, each made when it is asked for.

use super::front::Front;
use super::{Ending, Run, Step};
use crate::base::{Error, Limits, Meter};

/// A run on any front end.
trait Source: Send {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error>;
    fn ending(&self) -> Option<Ending>;
}

impl<F: Front + Send> Source for Run<F> {
    fn next(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error> {
        Run::next(self, meter)
    }

    fn ending(&self) -> Option<Ending> {
        Run::ending(self)
    }
}

/// The steps of an explanation, one at a time. As an iterator it ends after an error.
pub struct Steps {
    run: Box<dyn Source>,
    limits: Limits,
    failed: bool,
}

impl Steps {
    pub(crate) fn new(run: Run<impl Front + Send + 'static>, limits: &Limits) -> Self {
        Self { run: Box::new(run), limits: limits.clone(), failed: false }
    }

    /// The next step, within these limits. After an error it can be asked again.
    pub fn next_within(&mut self, limits: &Limits) -> Result<Option<Step>, Error> {
        self.run.next(&mut Meter::start(limits))
    }

    /// How it ended, once no step is left.
    pub fn ending(&self) -> Option<Ending> {
        self.run.ending()
    }
}

impl Iterator for Steps {
    type Item = Result<Step, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = (!self.failed).then(|| self.run.next(&mut Meter::start(&self.limits)))?;
        self.failed = next.is_err();
        next.transpose()
    }
}

impl std::fmt::Debug for Steps {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Steps").field("ending", &self.ending()).finish_non_exhaustive()
    }
}
