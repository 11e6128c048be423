//! Bounds on a number that may also have no value.

use crate::base::{Decimal, Value, bits};
use crate::model::Comparator;
use crate::model::formula::Fold;

/// Every value that a number can still take lies in `low..=high`, which may be empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Interval {
    pub(crate) low: i64,
    pub(crate) high: i64,
    /// Whether it may turn out to have no value.
    pub(crate) may_lack: bool,
    /// One bit for each remainder modulo 64 that it can have, which keeps track of most holes.
    residues: u64,
}

#[inline]
fn residue(value: i64) -> u32 {
    (value & 63) as u32
}

/// The residues of all sums of one number from each set.
#[inline]
fn sums(a: u64, b: u64) -> u64 {
    let (few, many) = if a.count_ones() < b.count_ones() { (a, b) } else { (b, a) };
    bits::members(few).fold(0, |all, shift| all | many.rotate_left(shift as u32))
}

/// The residues of all products, where one set has a single member; otherwise every residue.
fn products(a: u64, b: u64) -> u64 {
    let (one, many) = if bits::is_single(a) { (a, b) } else { (b, a) };
    if !bits::is_single(one) {
        return u64::MAX;
    }
    bits::members(many).fold(0, |all, factor| all | 1 << (factor * bits::lowest(one) % 64))
}

impl Interval {
    /// No value yet: the start of a union.
    pub(crate) const EMPTY: Self =
        Self { low: i64::MAX, high: i64::MIN, may_lack: false, residues: 0 };
    pub(crate) const NO_VALUE: Self = Self { may_lack: true, ..Self::EMPTY };

    #[inline]
    pub(crate) fn new(low: i64, high: i64) -> Self {
        let count = high.saturating_sub(low).clamp(-1, 63) + 1;
        let residues = bits::below(count as usize).rotate_left(residue(low));
        Self { low, high, may_lack: false, residues }
    }

    #[inline]
    pub(crate) fn point(value: i64) -> Self {
        Self { low: value, high: value, may_lack: false, residues: 1 << residue(value) }
    }

    /// How many of these are true.
    pub(crate) fn count(truths: impl Iterator<Item = Option<bool>>) -> Self {
        let (low, high) = truths.fold((0, 0), |(low, high), truth| {
            (low + i64::from(truth == Some(true)), high + i64::from(truth != Some(false)))
        });
        Self::new(low, high)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The value, if it is settled and there is one.
    pub(crate) fn value(self) -> Option<i64> {
        (self.low == self.high && !self.may_lack).then_some(self.low)
    }

    /// What a callback is told of it, with so many decimal places.
    pub(crate) fn to_value(self, scale: u8) -> Value {
        let number = |units| Value::Number(Decimal::scaled(units, scale));
        if self.is_empty() { Value::Nothing } else { self.value().map_or(Value::Open, number) }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
            may_lack: self.may_lack || other.may_lack,
            residues: self.residues | other.residues,
        }
    }

    pub(crate) fn lacking_if(self, may_lack: bool) -> Self {
        Self { may_lack: self.may_lack || may_lack, ..self }
    }

    /// Applies `bounds` where both sides can have a value.
    fn with(self, other: Self, bounds: impl FnOnce() -> (i64, i64)) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::NO_VALUE;
        }
        let (low, high) = bounds();
        Self::new(low, high).lacking_if(self.may_lack || other.may_lack)
    }

    fn among(self, residues: u64) -> Self {
        Self { residues: self.residues & residues, ..self }
    }

    pub(crate) fn times(self, other: Self) -> Self {
        self.with(other, || {
            let corners = [
                self.low * other.low,
                self.low * other.high,
                self.high * other.low,
                self.high * other.high,
            ];
            corners.iter().fold((i64::MAX, i64::MIN), |(low, high), &corner| {
                (low.min(corner), high.max(corner))
            })
        })
        .among(products(self.residues, other.residues))
    }

    pub(crate) fn absolute(self) -> Self {
        self.with(self, || (self.low.max(-self.high).max(0), self.high.max(-self.low)))
            .among(self.residues | self.residues.reverse_bits().rotate_left(1))
    }

    pub(crate) fn remainder(self, divisor: Self) -> Self {
        let size = divisor.absolute();
        if size.high == 0 {
            return Self::NO_VALUE;
        }
        let within_one_turn = || {
            size.low == size.high && self.low.div_euclid(size.low) == self.high.div_euclid(size.low)
        };
        let bounds = || {
            if within_one_turn() {
                (self.low.rem_euclid(size.low), self.high.rem_euclid(size.low))
            } else {
                (0, size.high - 1)
            }
        };
        self.with(size, bounds).lacking_if(size.low == 0)
    }

    /// The fold of parts that must all have a value.
    pub(crate) fn strict(fold: Fold, parts: impl Iterator<Item = Self>) -> Self {
        let join = |a: Self, b: Self| {
            let residues = match fold {
                Fold::Sum => sums(a.residues, b.residues),
                Fold::Min | Fold::Max => a.residues | b.residues,
            };
            a.with(b, || (fold.apply(a.low, b.low), fold.apply(a.high, b.high))).among(residues)
        };
        parts.reduce(join).unwrap_or(Self::NO_VALUE)
    }

    /// The fold of those parts that have a value.
    pub(crate) fn skipping(fold: Fold, parts: impl Iterator<Item = Self>) -> Self {
        let start = if fold == Fold::Sum { Self::point(0) } else { Self::NO_VALUE };
        parts.fold(start, |so_far, part| {
            let mut result = Self::strict(fold, [so_far, part].into_iter());
            if part.may_lack || part.is_empty() {
                result = result.union(so_far);
            }
            if so_far.may_lack {
                result = result.union(part);
            }
            Self { may_lack: so_far.may_lack && (part.may_lack || part.is_empty()), ..result }
        })
    }

    pub(crate) fn compare(self, comparator: Comparator, other: Self) -> Option<bool> {
        let possible = |comparator| match comparator {
            Comparator::Equal => {
                self.low <= other.high
                    && other.low <= self.high
                    && self.residues & other.residues != 0
            }
            Comparator::NotEqual => self.low != other.high || self.high != other.low,
            Comparator::Less | Comparator::AtMost => comparator.holds(self.low, other.high),
            Comparator::Greater | Comparator::AtLeast => comparator.holds(self.high, other.low),
        };
        if self.is_empty() || other.is_empty() || !possible(comparator) {
            Some(false)
        } else {
            (!self.may_lack && !other.may_lack && !possible(comparator.negated())).then_some(true)
        }
    }
}
