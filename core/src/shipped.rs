//! The kinds of puzzle that ship beside grids and models, where a name alone must find them.

use std::str::FromStr;

use crate::base::{Error, Sort};
use crate::generate::{Generator, PuzzleKind};
use crate::model::lookup;
use crate::steps::Technique;
use crate::tiling::{Dominosa, DominosaGenerator};

impl PuzzleKind {
    /// The generator that it brings, unless it is a grid.
    pub(crate) fn generator(self) -> Option<&'static dyn Generator> {
        (self == Self::Dominosa).then_some(&DominosaGenerator)
    }
}

impl Technique {
    /// The general techniques and those of the kinds that ship, easiest first.
    pub fn all() -> Vec<Self> {
        let mut all = [Self::GENERAL, Dominosa::LADDER].concat();
        all.order();
        all.dedup();
        all
    }
}

impl FromStr for Technique {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let all = Self::all();
        let found = all.iter().copied().find(|known| known.as_str() == name);
        let names = all.iter().map(|known| known.as_str());
        Ok(found.ok_or_else(|| lookup::unknown("technique", name, names))?)
    }
}
