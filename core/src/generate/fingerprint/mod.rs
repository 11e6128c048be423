//! A digest of what a puzzle says, whatever its names and the order of its lines.
//!
//! The puzzle's `meaning` is written as a `forest` in which items, categories and clues are
//! nameless symbols. The forest is then labelled canonically, and hashed.

mod forest;
mod meaning;

use std::fmt;
use std::str::FromStr;

use crate::base::{Error, FaultKind, Limits, Meter};
use crate::kind::Basis;
use crate::model::Puzzle;
use forest::{digest, tag};

/// Equal for puzzles that differ only in names, wording, or the order of clues, categories and
/// unordered items. It prints as 32 hexadecimal digits. It is no defence against forgery.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u128);

impl Fingerprint {
    pub(crate) fn of(puzzle: Basis<'_>, meter: &mut Meter) -> Result<Self, Error> {
        let kind = match puzzle {
            Basis::Grid(grid) => return meaning::write(grid, meter)?.canonical(meter).map(Self),
            Basis::Model(kind) => kind,
        };
        let Some(numbers) = kind.canonical_form() else {
            let message = "this kind of puzzle has no fingerprint; give it a `canonical_form`";
            return Err(Error::invalid(FaultKind::Unsupported, message));
        };
        let name = tag(&kind.kind_name().to_lowercase());
        Ok(Self(digest([name].into_iter().chain(numbers.into_iter().map(u128::from)))))
    }
}

impl Puzzle {
    /// Its fingerprint. A puzzle that holds a callback has none.
    pub fn fingerprint(&self, limits: &Limits) -> Result<Fingerprint, Error> {
        Fingerprint::of(Basis::Grid(self), &mut Meter::start(limits))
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
