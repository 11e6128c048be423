//! Whole numbers of any size, for counts.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Mul, MulAssign};
use std::str::FromStr;

use crate::base::random::Random;
use crate::base::{Error, FaultKind};

/// An unsigned whole number of any size. It prints and parses as decimal text.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Natural(Words);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Words {
    Small(u64),
    /// At least two words, the least significant first, and the last not 0.
    Large(Box<[u64]>),
}

/// The largest power of ten in a word, and its number of zeros.
const CHUNK: u64 = 10_000_000_000_000_000_000;
const CHUNK_DIGITS: usize = 19;

impl Natural {
    /// Zero.
    pub const ZERO: Self = Self(Words::Small(0));
    /// One.
    pub const ONE: Self = Self(Words::Small(1));

    /// Whether it is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Words::Small(0))
    }

    /// Its value, if that fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Words::Small(value) => Some(value),
            Words::Large(_) => None,
        }
    }

    /// Its value, rounded; infinite past the range of `f64`.
    pub fn to_f64(&self) -> f64 {
        self.over(&Self::ONE)
    }

    /// Its bytes, the least significant first, as other big integer types read them.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.words().iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// The number with these bytes, the least significant first.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        let word = |chunk: &[u8]| chunk.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        Self::from_words(bytes.chunks(8).map(word).collect())
    }

    /// The bytes that it takes beyond its own size.
    #[inline]
    pub(super) fn heap_bytes(&self) -> usize {
        if self.to_u64().is_some() { 0 } else { 16 + 8 * self.words().len() }
    }

    /// The work of one pass over it, in the meter's units.
    #[inline]
    pub(super) fn cost(&self) -> usize {
        1 + self.words().len() / 8
    }

    #[inline]
    fn words(&self) -> &[u64] {
        match &self.0 {
            Words::Small(value) => std::slice::from_ref(value),
            Words::Large(words) => words,
        }
    }

    fn from_words(mut words: Vec<u64>) -> Self {
        words.truncate(words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        Self(match words[..] {
            [] => Words::Small(0),
            [only] => Words::Small(only),
            _ => Words::Large(words.into()),
        })
    }

    /// The quotient by a divisor that is not zero, to about the precision of `f64`.
    pub(super) fn over(&self, divisor: &Self) -> f64 {
        const WORD: f64 = 18_446_744_073_709_551_616.0;
        let leading = |number: &Self| {
            let (rest, top) = number.words().split_at(number.words().len().saturating_sub(2));
            (top.iter().rfold(0.0, |value, &word| value * WORD + word as f64), rest.len())
        };
        let ((above, up), (below, down)) = (leading(self), leading(divisor));
        let scale = if up > down { WORD } else { 1.0 / WORD };
        (0..up.abs_diff(down)).fold(above / below, |value, _| value * scale)
    }

    /// The difference from a number that is no greater.
    pub(crate) fn less(&self, other: &Self) -> Self {
        let mut words = self.words().to_vec();
        subtract_multiple(&mut words, other.words(), 1);
        Self::from_words(words)
    }

    /// The quotient by a divisor that is not zero, rounded down.
    #[inline]
    pub(super) fn divided_by(&self, divisor: &Self) -> Self {
        match (&self.0, &divisor.0) {
            (_, Words::Small(1)) => self.clone(),
            (Words::Small(a), Words::Small(b)) => Self(Words::Small(a / b)),
            _ => self.divide(divisor).0,
        }
    }

    /// The quotient and the remainder, by long division (Knuth's algorithm D).
    pub(super) fn divide(&self, divisor: &Self) -> (Self, Self) {
        if self < divisor {
            return (Self::ZERO, self.clone());
        } else if let Some(divisor) = divisor.to_u64() {
            let mut words = self.words().to_vec();
            let remainder = divide_by_word(&mut words, divisor);
            return (Self::from_words(words), remainder.into());
        }
        // With its top bit set, the divisor's first word gives each digit to within two.
        let scale = Self::from(1_u64 << divisor.words()[divisor.words().len() - 1].leading_zeros());
        let divisor = divisor * &scale;
        let (divisor, mut rest) = (divisor.words(), (self * &scale).words().to_vec());
        let width = divisor.len();
        rest.push(0);
        let mut quotient = vec![0; rest.len() - width];
        for (place, digit) in quotient.iter_mut().enumerate().rev() {
            let window = &mut rest[place..=place + width];
            let top = u128::from(window[width]) << 64 | u128::from(window[width - 1]);
            *digit = u64::try_from(top / u128::from(divisor[width - 1])).unwrap_or(u64::MAX);
            let mut is_negative = subtract_multiple(window, divisor, *digit);
            while is_negative {
                *digit -= 1;
                is_negative = !add_multiple(window, divisor, 1);
            }
        }
        (Self::from_words(quotient), Self::from_words(rest).divided_by(&scale))
    }

    /// An exactly uniform number below this one, which is not zero.
    pub(super) fn draw_below(&self, random: &mut Random) -> Self {
        let spare_bits = self.words()[self.words().len() - 1].leading_zeros();
        loop {
            let top = random.word() >> spare_bits;
            let drawn = match &self.0 {
                Words::Small(_) => top.into(),
                Words::Large(words) => Self::from_words(
                    words[1..].iter().map(|_| random.word()).chain([top]).collect(),
                ),
            };
            if drawn < *self {
                return drawn;
            }
        }
    }

    fn long_sum(&self, other: &Self) -> Self {
        let mut sum = self.words().to_vec();
        sum.resize(sum.len().max(other.words().len()) + 1, 0);
        add_multiple(&mut sum, other.words(), 1);
        Self::from_words(sum)
    }

    fn long_product(&self, other: &Self) -> Self {
        let (long, short) = if self > other { (self, other) } else { (other, self) };
        let (long, short) = (long.words(), short.words());
        let mut product = vec![0; long.len() + short.len()];
        for (place, &word) in short.iter().enumerate() {
            add_multiple(&mut product[place..=place + long.len()], long, word);
        }
        Self::from_words(product)
    }
}

/// Adds `words * factor` to the longer `target`, and says whether that overflowed.
fn add_multiple(target: &mut [u64], words: &[u64], factor: u64) -> bool {
    let mut carry = 0;
    for (slot, &word) in target.iter_mut().zip(words.iter().chain(std::iter::repeat(&0))) {
        let sum = u128::from(*slot) + u128::from(word) * u128::from(factor) + carry;
        (*slot, carry) = (sum as u64, sum >> 64);
    }
    carry != 0
}

/// Takes `words * factor` from `target`, and says whether that went below zero.
fn subtract_multiple(target: &mut [u64], words: &[u64], factor: u64) -> bool {
    let mut borrow = 0;
    for (slot, &word) in target.iter_mut().zip(words.iter().chain(std::iter::repeat(&0))) {
        let taken = u128::from(word) * u128::from(factor) + borrow;
        let (left, is_short) = slot.overflowing_sub(taken as u64);
        (*slot, borrow) = (left, (taken >> 64) + u128::from(is_short));
    }
    borrow != 0
}

/// Divides in place, and returns the remainder.
fn divide_by_word(words: &mut [u64], divisor: u64) -> u64 {
    words.iter_mut().rfold(0, |remainder, word| {
        let value = u128::from(remainder) << 64 | u128::from(*word);
        *word = (value / u128::from(divisor)) as u64;
        (value as u64).wrapping_sub(word.wrapping_mul(divisor))
    })
}

impl Default for Natural {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u64> for Natural {
    #[inline]
    fn from(value: u64) -> Self {
        Self(Words::Small(value))
    }
}

impl PartialEq<u64> for Natural {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl Ord for Natural {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = (self.words(), other.words());
        a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
    }
}

impl PartialOrd for Natural {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Natural {
    type Output = Natural;

    #[inline]
    fn add(self, other: Self) -> Natural {
        let small = self.to_u64().zip(other.to_u64()).and_then(|(a, b)| a.checked_add(b));
        small.map_or_else(|| self.long_sum(other), Natural::from)
    }
}

impl Mul for &Natural {
    type Output = Natural;

    #[inline]
    fn mul(self, other: Self) -> Natural {
        let small = self.to_u64().zip(other.to_u64()).and_then(|(a, b)| a.checked_mul(b));
        small.map_or_else(|| self.long_product(other), Natural::from)
    }
}

impl AddAssign<&Self> for Natural {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        *self = &*self + other;
    }
}

impl MulAssign<&Self> for Natural {
    #[inline]
    fn mul_assign(&mut self, other: &Self) {
        *self = &*self * other;
    }
}

impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::invalid(
                FaultKind::Syntax,
                "this is not a whole number; write it with the digits 0 to 9 alone",
            ));
        }
        Ok(text.as_bytes().chunks(CHUNK_DIGITS).fold(Self::ZERO, |number, digits| {
            let value = digits.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
            &(&number * &10_u64.pow(digits.len() as u32).into()) + &value.into()
        }))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut words, mut chunks) = (self.words().to_vec(), Vec::new());
        while let Some(last) = words.iter().rposition(|&word| word != 0) {
            words.truncate(last + 1);
            chunks.push(divide_by_word(&mut words, CHUNK));
        }
        let mut text = chunks.pop().unwrap_or(0).to_string();
        text.extend(chunks.iter().rev().map(|chunk| format!("{chunk:0CHUNK_DIGITS$}")));
        formatter.pad_integral(true, "", &text)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_undoes_multiplication_at_every_carry() {
        let random = &mut Random::new(1);
        let mut number = || {
            let length = 1 + random.below(5);
            let word = |_| [0, 1, 1 << 63, u64::MAX, random.word()][random.below(5)];
            Natural::from_words((0..length).map(word).collect())
        };
        for _ in 0..20_000 {
            let (dividend, divisor) = (number(), &number() + &Natural::ONE);
            let (quotient, remainder) = dividend.divide(&divisor);
            assert!(remainder < divisor);
            assert_eq!(&(&quotient * &divisor) + &remainder, dividend);
        }
    }
}
