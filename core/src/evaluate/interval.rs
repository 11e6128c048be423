//! Bounds on a number that may also have no value.

use crate::model::Comparator;
use crate::model::formula::Fold;

/// Every value that a number can still take lies in `low..=high`, which may be empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Interval {
    pub(crate) low: i64,
    pub(crate) high: i64,
    /// Whether it may turn out to have no value.
    pub(crate) may_lack: bool,
}

impl Interval {
    /// No value yet: the start of a union.
    pub(crate) const EMPTY: Self = Self { low: i64::MAX, high: i64::MIN, may_lack: false };
    pub(crate) const NO_VALUE: Self = Self { may_lack: true, ..Self::EMPTY };

    pub(crate) fn new(low: i64, high: i64) -> Self {
        Self { low, high, may_lack: false }
    }

    pub(crate) fn point(value: i64) -> Self {
        Self::new(value, value)
    }

    /// How many of these are true.
    pub(crate) fn count(truths: impl Iterator<Item = Option<bool>>) -> Self {
        truths.fold(Self::point(0), |so_far, truth| {
            Self::new(
                so_far.low + i64::from(truth == Some(true)),
                so_far.high + i64::from(truth != Some(false)),
            )
        })
    }

    pub(crate) fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The value, if it is settled and there is one.
    pub(crate) fn value(self) -> Option<i64> {
        (self.low == self.high && !self.may_lack).then_some(self.low)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
            may_lack: self.may_lack || other.may_lack,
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
        Self { low, high, may_lack: self.may_lack || other.may_lack }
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
    }

    pub(crate) fn absolute(self) -> Self {
        self.with(self, || (self.low.max(-self.high).max(0), self.high.max(-self.low)))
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
        let join =
            |a: Self, b: Self| a.with(b, || (fold.apply(a.low, b.low), fold.apply(a.high, b.high)));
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
            Comparator::Equal => self.low <= other.high && other.low <= self.high,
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
