//! Solutions pulled one at a time.

use crate::base::{Error, Limits, Meter};
use crate::lower::{Layout, Lowering};
use crate::model::{Options, Puzzle, Solution};
use crate::search::Enumerator;

/// The solutions of a puzzle, each found when it is asked for.
///
/// As an iterator it works under the limits that it was made with, whose time counts from then.
/// When they are reached it gives [`Error::Stopped`] once, and then ends.
pub struct Solutions {
    enumerator: Enumerator,
    layout: Layout,
    /// `None` once the iterator has given an error.
    meter: Option<Meter>,
}

impl Puzzle {
    /// Every solution, lazily and in memory that does not grow with their number.
    pub fn solutions(&self, options: &Options) -> Result<Solutions, Error> {
        let (scope, mut meter) = options.start(self)?;
        let Lowering { network, layout, .. } = Lowering::new(self, &scope, &mut meter)?;
        Ok(Solutions { enumerator: Enumerator::new(network), layout, meter: Some(meter) })
    }
}

impl Solutions {
    /// The next solution, under these limits alone. After a stop, the next call goes on from there.
    pub fn next_within(&mut self, limits: &Limits) -> Result<Option<Solution>, Error> {
        Ok(self
            .enumerator
            .next(&mut Meter::start(limits))?
            .map(|domains| self.layout.solution(domains)))
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.enumerator.next(self.meter.as_mut()?).inspect_err(|_| self.meter = None);
        found.map(|domains| Some(self.layout.solution(domains?))).map_err(Error::from).transpose()
    }
}

impl std::fmt::Debug for Solutions {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Solutions").finish_non_exhaustive()
    }
}
