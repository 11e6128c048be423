//! The pairs of places at which a comparison holds.

use crate::base::{Halt, Meter};
use crate::model::comparison::{Comparison, Ruler};
use crate::model::{Comparator, Puzzle};

/// What a comparison puts rows in order of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Order {
    /// Whether it is the items' numbers, where those do not rise with the places.
    pub(super) by_number: bool,
    /// Which end of the comparison is the lower.
    pub(super) lower: usize,
}

#[derive(Debug, Clone)]
pub(super) struct PartnerTable {
    pub(super) chunks: usize,
    /// For each end and each of its places, the places that the other end may have.
    partners: [Vec<u64>; 2],
    /// Whether it can hold with both ends at one place.
    pub(super) allows_equal: bool,
    /// Whether it can hold with the ends at two places.
    pub(super) allows_unequal: bool,
    /// Whether each place has at most one partner, as with an exact gap in one direction.
    pub(super) is_rigid: bool,
    /// Whether it keeps its ends at a distance, whichever way round they are.
    pub(super) is_spacing: bool,
    /// Whether it says just that its ends have different places.
    pub(super) is_unlikeness: bool,
    pub(super) order: Option<Order>,
}

impl PartnerTable {
    pub(super) fn of(
        puzzle: &Puzzle,
        it: &Comparison<'_>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let category = &puzzle[it.category];
        let (size, chunks) = (category.item_count(), category.item_count().div_ceil(64));
        let number = |place| puzzle[category.item_at(place)].scaled_number();
        let by_number =
            it.ruler == Ruler::Numbers && (1..size).any(|at| number(at - 1) >= number(at));
        let key = |place| if by_number { number(place) } else { place as i64 };
        let mut partners = [vec![0; size * chunks], vec![0; size * chunks]];
        let (mut allows_equal, mut allows_unequal, mut is_lower) = (false, false, [true; 2]);
        for a in 0..size {
            meter.charge(size / 8 + 1)?;
            for b in (0..size).filter(|&b| it.holds_at(puzzle, a, b)) {
                partners[0][a * chunks + b / 64] |= 1 << (b % 64);
                partners[1][b * chunks + a / 64] |= 1 << (a % 64);
                *(if a == b { &mut allows_equal } else { &mut allows_unequal }) = true;
                is_lower = [is_lower[0] && key(a) < key(b), is_lower[1] && key(b) < key(a)];
            }
        }
        let is_single = |set: &[u64]| set.iter().map(|word| word.count_ones()).sum::<u32>() <= 1;
        let is_rigid = partners.iter().all(|sets| sets.chunks(chunks).all(is_single));
        let order = is_lower.iter().position(|&is| is).map(|lower| Order { by_number, lower });
        let is_spacing = it.comparator != Comparator::Equal && partners[0] == partners[1];
        let is_unlikeness =
            (it.comparator, it.amount, allows_equal) == (Comparator::NotEqual, 0, false);
        Ok(Self {
            chunks,
            partners,
            allows_equal,
            allows_unequal,
            is_rigid,
            is_spacing,
            is_unlikeness,
            order,
        })
    }

    /// The places, 64 from `64 * chunk`, that the other end may have when this end is at `place`.
    #[inline]
    pub(super) fn partners(&self, end: usize, place: usize, chunk: usize) -> u64 {
        self.partners[end][place * self.chunks + chunk]
    }

    /// Whether it holds with this end at `place` and the other at `other`.
    #[inline]
    pub(super) fn holds(&self, end: usize, place: usize, other: usize) -> bool {
        self.partners(end, place, other / 64) >> (other % 64) & 1 == 1
    }
}
