//! How many tilings there are, and how likely each placement is.

use super::{Dominosa, Tile, Tiling};
use crate::base::{Error, Seed};
use crate::count::{Natural, Share};
use crate::variables::Options;

impl Dominosa {
    /// The exact number of tilings. A limit gives [`Error::Stopped`], never a part of the count.
    pub fn count(&self, options: &Options) -> Result<Natural, Error> {
        self.model().count(options)
    }

    /// Each placement, in their order, with its share of the tilings that agree with the given
    /// marks. It fails with [`crate::FaultKind::NoSolution`] if there is none.
    pub fn odds(&self, options: &Options) -> Result<Vec<(Tile, Share)>, Error> {
        let odds = self.model().odds(options)?;
        let flags = self.placements().iter().zip(self.model().variables());
        flags.map(|(&tile, flag)| Ok((tile, odds.of(flag)?))).collect()
    }

    /// One tiling, each as likely as any other. The same seed gives the same one everywhere.
    pub fn sample(&self, seed: impl Into<Seed>, options: &Options) -> Result<Tiling, Error> {
        Ok(self.tiling(&self.model().sample(seed, options)?))
    }
}
