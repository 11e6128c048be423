//! The rows, or the places in a category, that a term can still stand for.

use crate::base::bits;

/// A set of rows or places. The first 64 need no allocation.
#[derive(Default)]
pub(super) struct Candidates {
    first: u64,
    rest: Vec<u64>,
    /// Whether the term may turn out to have no value.
    pub(super) may_lack: bool,
}

impl Candidates {
    /// Of a term that has no value.
    pub(super) fn nothing() -> Self {
        Self { may_lack: true, ..Self::default() }
    }

    #[inline]
    pub(super) fn only(value: usize) -> Self {
        let mut set = Self::default();
        set.insert(value);
        set
    }

    /// From a line of the grid that may have at most one tick.
    #[inline]
    pub(super) fn of_line(line: impl Iterator<Item = Option<bool>>, must_have_one: bool) -> Self {
        let mut open = Self::default();
        for (index, cell) in line.enumerate() {
            if cell == Some(true) {
                return Self::only(index);
            } else if index < 64 {
                open.first |= u64::from(cell.is_none()) << index;
            } else if cell.is_none() {
                open.insert(index);
            }
        }
        open.may_lack = !must_have_one || open.is_empty();
        open
    }

    #[inline]
    pub(super) fn insert(&mut self, value: usize) {
        if value < 64 {
            self.first |= 1 << value;
        } else {
            self.rest.resize(self.rest.len().max(value / 64), 0);
            self.rest[value / 64 - 1] |= 1 << (value % 64);
        }
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        self.first |= other.first;
        self.may_lack |= other.may_lack;
        if self.rest.len() < other.rest.len() {
            self.rest.resize(other.rest.len(), 0);
        }
        self.rest.iter_mut().zip(&other.rest).for_each(|(word, other)| *word |= other);
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.first == 0 && self.rest.is_empty()
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.rest.iter().fold(self.first.count_ones(), |sum, word| sum + word.count_ones()) as usize
    }

    /// The value, if there is sure to be one and only one is left.
    #[inline]
    pub(super) fn settled(&self) -> Option<usize> {
        if !self.may_lack && self.len() == 1 { self.values().next() } else { None }
    }

    #[inline]
    pub(super) fn values(&self) -> impl Iterator<Item = usize> {
        let rest = self.rest.iter().enumerate();
        bits::members(self.first).chain(
            rest.flat_map(|(at, &word)| bits::members(word).map(move |bit| 64 * (at + 1) + bit)),
        )
    }

    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        self.first & other.first != 0 || self.rest.iter().zip(&other.rest).any(|(a, b)| a & b != 0)
    }

    /// Whether both terms have a value, and the same.
    #[inline]
    pub(super) fn same(&self, other: &Self) -> Option<bool> {
        if self.meets(other) {
            self.settled().and(other.settled()).map(|_| true)
        } else {
            Some(false)
        }
    }

    /// All that `next` gives for any of these.
    #[inline]
    pub(super) fn then(&self, next: impl Fn(usize) -> Self) -> Self {
        let mut all = Self { may_lack: self.may_lack, ..Self::default() };
        self.values().for_each(|value| all.add(&next(value)));
        all
    }

    /// The answer that every candidate gives, where lacking a value gives false.
    #[inline]
    pub(super) fn agree(&self, test: impl Fn(usize) -> Option<bool>) -> Option<bool> {
        let mut answers = self.values().map(test).chain(self.may_lack.then_some(Some(false)));
        let first = answers.next()??;
        answers.all(|answer| answer == Some(first)).then_some(first)
    }
}
