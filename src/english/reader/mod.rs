//! From the layout of a text to its puzzle and read-back.

mod assemble;
mod prepare;

use super::layout::Layout;
use super::meaning::Choices;
use super::options::ReadOptions;
use super::reading::Reading;
use crate::{Error, FaultKind, Limits};
pub(super) use assemble::Attempt;
pub(super) use prepare::Prepared;

/// The limits of a call, with its time running.
pub(super) struct Budget(Limits);

impl Budget {
    pub(super) fn new(options: &ReadOptions) -> Self {
        Self(options.limits.started())
    }

    pub(super) fn left(&self) -> Limits {
        self.0.clone()
    }

    /// Fails once the time is up or the stop signal is raised.
    pub(super) fn check(&self) -> Result<(), Error> {
        self.0.check()
    }
}

/// Refuses a text far longer than any printed puzzle, which is a few thousand bytes.
pub(super) fn check_size(text: &str) -> Result<(), Error> {
    const LONGEST: usize = 1 << 18;
    if text.len() > LONGEST {
        let message = format!(
            "English is read up to {LONGEST} bytes; give one puzzle at a time, or write it in .lg"
        );
        return Err(Error::invalid(FaultKind::TooLarge, message));
    }
    Ok(())
}

pub(super) fn read(source: &str, layout: Layout, options: &ReadOptions) -> Result<Reading, Error> {
    let budget = Budget::new(options);
    let prepared = Prepared::new(source, layout, options, &budget)?;
    let mut attempt = prepared.attempt(&Choices::new(), &budget)?;
    if options.guess && !attempt.doubts.is_empty() {
        attempt = super::guess::guess(&prepared, attempt, &budget)?;
    }
    prepared.finish(attempt, options.partial)
}
