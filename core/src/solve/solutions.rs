//! Solutions pulled one at a time.

use crate::base::{Error, Limits, Meter};
use crate::lower::Lowering;
use crate::model::{Options, Puzzle, Solution};
use crate::network::Network;
use crate::search::Enumerator;

/// From settled domains to what they stand for.
type Read<S> = Box<dyn Fn(&[u64]) -> S + Send + Sync>;

/// The solutions of a puzzle, each found when it is asked for. `S` is its kind's solution.
///
/// As an iterator it works under the limits that it was made with, whose time counts from then.
/// When they are reached it gives [`Error::Stopped`] once, and then ends.
pub struct Solutions<S = Solution> {
    enumerator: Enumerator,
    read: Read<S>,
    /// `None` once the iterator has given an error.
    meter: Option<Meter>,
}

impl Puzzle {
    /// Every solution, lazily and in memory that does not grow with their number.
    pub fn solutions(&self, options: &Options) -> Result<Solutions, Error> {
        let (scope, mut meter) = options.start(self)?;
        let Lowering { network, encoding, .. } = Lowering::new(self, &scope, &mut meter)?;
        Ok(Solutions::new(network, meter, Box::new(move |domains| encoding.solution(domains))))
    }
}

impl<S: 'static> Solutions<S> {
    pub(crate) fn new(network: Network, meter: Meter, read: Read<S>) -> Self {
        Self { enumerator: Enumerator::new(network), read, meter: Some(meter) }
    }

    /// The same solutions, each converted.
    pub(crate) fn converted<T>(
        self,
        convert: impl Fn(S) -> T + Send + Sync + 'static,
    ) -> Solutions<T> {
        let Self { enumerator, read, meter } = self;
        Solutions { enumerator, read: Box::new(move |domains| convert(read(domains))), meter }
    }

    /// The next solution, under these limits alone. After a stop, the next call goes on from there.
    pub fn next_within(&mut self, limits: &Limits) -> Result<Option<S>, Error> {
        Ok(self.enumerator.next(&mut Meter::start(limits))?.map(&self.read))
    }
}

impl<S> Iterator for Solutions<S> {
    type Item = Result<S, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.enumerator.next(self.meter.as_mut()?).inspect_err(|_| self.meter = None);
        found.map(|domains| domains.map(&self.read)).map_err(Error::from).transpose()
    }
}

impl<S> std::fmt::Debug for Solutions<S> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Solutions").finish_non_exhaustive()
    }
}
