//! Sets of up to 64 small numbers, one bit each.

/// The set `0..count`.
#[inline]
pub(crate) const fn below(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// Whether the set has exactly one member, given that it is not empty.
#[inline]
pub(crate) const fn is_single(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// The smallest member of a set that is not empty.
#[inline]
pub(crate) const fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize
}

/// The members, smallest first.
#[inline]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let member = lowest(set);
            set &= set - 1;
            member
        })
    })
}

/// The members that pass a test.
#[inline]
pub(crate) fn filtered(set: u64, mut passes: impl FnMut(usize) -> bool) -> u64 {
    members(set).fold(0, |kept, member| kept | u64::from(passes(member)) << member)
}
