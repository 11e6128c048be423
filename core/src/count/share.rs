//! Exact fractions of the solutions.

use std::fmt;

use super::Natural;

/// So many of so many solutions. It prints in lowest terms, as `2/5`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Share {
    favourable: Natural,
    total: Natural,
}

impl Share {
    /// The total must not be zero.
    pub(crate) fn new(favourable: Natural, total: Natural) -> Self {
        assert!(!total.is_zero() && favourable <= total);
        Self { favourable, total }
    }

    /// The solutions in which the thing holds.
    pub fn favourable(&self) -> &Natural {
        &self.favourable
    }

    /// All the solutions. There is at least one.
    pub fn total(&self) -> &Natural {
        &self.total
    }

    /// The numerator and the denominator in lowest terms.
    pub fn reduced(&self) -> (Natural, Natural) {
        let (mut common, mut rest) = (self.total.clone(), self.favourable.clone());
        while !rest.is_zero() {
            (rest, common) = (common.divide(&rest).1, rest);
        }
        (self.favourable.divided_by(&common), self.total.divided_by(&common))
    }

    /// The share from 0 to 1, rounded.
    pub fn to_f64(&self) -> f64 {
        self.favourable.over(&self.total)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = self.reduced();
        formatter.pad(&format!("{numerator}/{denominator}"))
    }
}
