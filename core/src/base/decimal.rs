//! Exact decimal numbers.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::{Error, FaultKind};

/// An exact decimal of at most 18 digits. `1.50` and `1.5` are the same value.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Decimal {
    units: i64,
    scale: u8,
}

impl Decimal {
    /// The most digits, and the most decimal places, that a number in a puzzle may have.
    pub const MAX_DIGITS: u8 = 18;

    /// `units / 10^scale`, or `None` for more than [`Self::MAX_DIGITS`] decimal places.
    pub fn new(units: i64, scale: u8) -> Option<Self> {
        (scale <= Self::MAX_DIGITS).then(|| Self::scaled(units, scale))
    }

    /// As [`Self::new`], for a scale that the model has checked.
    pub(crate) fn scaled(mut units: i64, mut scale: u8) -> Self {
        while scale > 0 && units % 10 == 0 {
            units /= 10;
            scale -= 1;
        }
        Self { units, scale }
    }

    /// The digits without the point: 125 for `1.25`.
    pub fn units(self) -> i64 {
        self.units
    }

    /// The number of decimal places: 2 for `1.25`.
    pub fn scale(self) -> u8 {
        self.scale
    }

    /// The value, if it is whole.
    pub fn to_integer(self) -> Option<i64> {
        (self.scale == 0).then_some(self.units)
    }

    /// The value times `10^scale`, if that is whole and fits.
    pub(crate) fn units_at(self, scale: u8) -> Option<i64> {
        self.units.checked_mul(10_i64.checked_pow(scale.checked_sub(self.scale)?.into())?)
    }
}

impl From<i64> for Decimal {
    fn from(units: i64) -> Self {
        Self { units, scale: 0 }
    }
}

impl std::ops::Neg for Decimal {
    type Output = Self;

    /// `i64::MIN` saturates. It has 19 digits, so no puzzle accepts it or its negation.
    fn neg(self) -> Self {
        Self { units: self.units.saturating_neg(), scale: self.scale }
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| i128::from(a.units) * 10_i128.pow(b.scale.into());
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Decimal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Ok(small) = text.parse::<i32>() {
            return Ok(i64::from(small).into());
        }
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let all_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
        if !all_digits || digits.is_empty() || digits.ends_with('.') {
            let message = format!("`{text}` is not a number; write digits, as in `12` or `-0.75`");
            return Err(Error::invalid(FaultKind::Syntax, message));
        }
        let (whole, fraction) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
        if whole.len() + fraction.len() > Self::MAX_DIGITS.into() {
            let message = format!(
                "a number has more than {} digits; use a larger unit or fewer decimal places",
                Self::MAX_DIGITS
            );
            return Err(Error::invalid(FaultKind::TooLarge, message));
        }
        let digits = whole.bytes().chain(fraction.bytes());
        let units = digits.fold(0, |units, digit| units * 10 + i64::from(digit - b'0'));
        let units = if text.starts_with('-') { -units } else { units };
        Ok(Self { units, scale: fraction.len() as u8 })
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.scale == 0 {
            return self.units.fmt(formatter);
        }
        let (magnitude, one) = (self.units.unsigned_abs(), 10_u64.pow(self.scale.into()));
        let (whole, fraction, width) = (magnitude / one, magnitude % one, self.scale.into());
        formatter.pad_integral(self.units >= 0, "", &format!("{whole}.{fraction:0width$}"))
    }
}

impl fmt::Debug for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[inline]
pub(crate) fn greatest_divisor(mut a: i64, mut b: i64) -> i64 {
    if a == 1 {
        return 1;
    }
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a.abs()
}

#[cfg(test)]
mod tests {
    use super::Decimal;

    #[test]
    fn reads_and_prints_exactly() {
        for (text, printed) in [("1.50", "1.5"), ("-0.05", "-0.05"), ("007", "7"), (".5", "0.5")] {
            assert_eq!(text.parse::<Decimal>().unwrap().to_string(), printed);
        }
        for text in ["", "-", "1.", "1,5", "1e3", "1234567890123456789"] {
            assert!(text.parse::<Decimal>().is_err(), "{text}");
        }
        assert!(Decimal::new(15, 1) < Decimal::new(2, 0));
    }
}
