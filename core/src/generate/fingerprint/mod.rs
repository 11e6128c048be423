//! A digest of what a puzzle says, whatever its names and the order of its lines.
//!
//! The puzzle's `meaning` is written as a `forest` in which items, categories and clues are
//! nameless symbols. The forest is then labelled canonically, and hashed.

mod forest;
mod meaning;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::base::{Error, FaultKind, Limits, Meter};
use crate::model::Puzzle;
use crate::tiling::Dominosa;
use forest::{digest, tag};

/// Equal for puzzles that differ only in names, wording, or the order of clues, categories and
/// unordered items. It prints as 32 hexadecimal digits. It is no defence against forgery.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u128);

impl Fingerprint {
    pub(super) fn of(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self, Error> {
        meaning::write(puzzle, meter)?.canonical(meter).map(Self)
    }
}

impl Puzzle {
    /// Its fingerprint. A puzzle that holds a callback has none.
    pub fn fingerprint(&self, limits: &Limits) -> Result<Fingerprint, Error> {
        Fingerprint::of(self, &mut Meter::start(limits))
    }
}

impl Dominosa {
    /// Its fingerprint, which stays the same if its numbers are renamed.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut names = BTreeMap::new();
        let mut renamed = |number: u32| {
            let next = names.len() as u128;
            *names.entry(number).or_insert(next)
        };
        let cells: Vec<_> = self.rows().flatten().map(|&number| renamed(number)).collect();
        let halves = self.dominoes().iter().map(|&(a, b)| [renamed(a), renamed(b)]);
        let mut set: Vec<_> = halves.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        set.sort_unstable();
        let words = [tag("dominosa"), self.width() as u128].into_iter().chain(cells);
        Fingerprint(digest(words.chain(set.into_iter().flatten())))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Fingerprint({self})")
    }
}

impl FromStr for Fingerprint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_whole = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| is_whole).map(Self).ok_or_else(|| {
            let message = "this is not a fingerprint; give its 32 hexadecimal digits";
            Error::invalid(FaultKind::Syntax, message)
        })
    }
}
