//! Solutions drawn at random, each exactly as likely as any other.

use super::{Sampler, no_solution};
use crate::base::random::Random;
use crate::base::{Error, Limits, Meter, Seed};
use crate::lower::{GridEncoding, Lowering};
use crate::model::{Options, Puzzle, Solution};

/// An endless run of independent, uniform solutions, which share one count.
///
/// As an iterator it works under the limits that it was made with, whose time counts from then.
/// When they are reached it gives [`Error::Stopped`] once, and then ends.
pub struct Samples {
    source: GridSampler,
    /// `None` once the iterator has given an error.
    meter: Option<Meter>,
    memory: usize,
}

struct GridSampler {
    sampler: Sampler,
    encoding: GridEncoding,
    random: Random,
}

impl GridSampler {
    /// A draw that is stopped leaves the seed's run where it was.
    fn draw(&mut self, meter: &mut Meter) -> Result<Solution, Error> {
        let mut random = self.random.clone();
        let domains = self.sampler.draw(&mut random, meter)?;
        self.random = random;
        Ok(self.encoding.solution(&domains))
    }
}

impl Puzzle {
    /// One solution, each as likely as any other. It is the first of [`Self::samples`].
    pub fn sample(&self, seed: impl Into<Seed>, options: &Options) -> Result<Solution, Error> {
        let (mut source, mut meter) = self.source(seed.into(), options)?;
        source.draw(&mut meter)
    }

    /// Any number of uniform solutions. The same seed gives the same run on every machine.
    ///
    /// It fails with [`crate::FaultKind::NoSolution`] if there is no solution.
    pub fn samples(&self, seed: impl Into<Seed>, options: &Options) -> Result<Samples, Error> {
        let (source, meter) = self.source(seed.into(), options)?;
        Ok(Samples { source, memory: meter.memory(), meter: Some(meter) })
    }

    fn source(&self, seed: Seed, options: &Options) -> Result<(GridSampler, Meter), Error> {
        let (scope, mut meter) = options.start(self)?;
        let Lowering { network, encoding, .. } = Lowering::new(self, &scope, &mut meter)?;
        let sampler = Sampler::new(network, &mut meter)?.ok_or_else(no_solution)?;
        Ok((GridSampler { sampler, encoding, random: seed.random() }, meter))
    }
}

impl Samples {
    /// The next solution, under these limits and the memory cap that it was made with.
    pub fn next_within(&mut self, limits: &Limits) -> Result<Solution, Error> {
        self.source.draw(&mut Meter::start(&limits.clone().memory(self.memory)))
    }
}

impl Iterator for Samples {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.source.draw(self.meter.as_mut()?).inspect_err(|_| self.meter = None))
    }
}

impl std::fmt::Debug for Samples {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Samples").finish_non_exhaustive()
    }
}
