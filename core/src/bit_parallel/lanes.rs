//! A one-to-one grid of up to `N` rows and `N` categories, propagated without branches.
//!
//! Each item is 16 bits: the places that it can have. Categories lie side by side,
//!
//! ```text
//!             category 0   category 1   …
//! item 0      0000 0001    0001 0110
//! item 1      0000 0010    0000 1001
//! ```
//!
//! so one pass down the items does cross-outs and last-ones-standing for all categories at once,
//! in loops that the compiler turns into vector instructions.

/// An item, as `index * N + category`.
pub(super) type ItemIndex = u8;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(16))]
pub(super) struct Places<const N: usize>(pub(super) [[u16; N]; N]);

impl<const N: usize> std::ops::Index<ItemIndex> for Places<N> {
    type Output = u16;

    #[inline]
    fn index(&self, cell: ItemIndex) -> &u16 {
        &self.0.as_flattened()[usize::from(cell) % (N * N)]
    }
}

impl<const N: usize> std::ops::IndexMut<ItemIndex> for Places<N> {
    #[inline]
    fn index_mut(&mut self, cell: ItemIndex) -> &mut u16 {
        &mut self.0.as_flattened_mut()[usize::from(cell) % (N * N)]
    }
}

/// Two items, and a number of places below 16.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) a: ItemIndex,
    pub(super) b: ItemIndex,
    pub(super) by: u8,
}

/// The clues, by kind.
pub(super) struct Lanes<const N: usize> {
    pub(super) rows: usize,
    /// For each category, all its places; none in a lane that is not used.
    pub(super) full: [u16; N],
    /// `b = a + by`.
    pub(super) shifts: Vec<Pair>,
    /// `|b - a| = by`.
    pub(super) gaps: Vec<Pair>,
    /// `b >= a + by`.
    pub(super) orders: Vec<Pair>,
    /// `b != a`.
    pub(super) differences: Vec<Pair>,
    /// The first is the second or the third.
    pub(super) eithers: Vec<[ItemIndex; 3]>,
}

/// All ones if the set is empty, else none.
#[inline]
fn if_empty(set: u16) -> u16 {
    u16::from(set == 0).wrapping_neg()
}

/// The set if it has one member, else none.
#[inline]
pub(super) fn if_single(set: u16) -> u16 {
    set & if_empty(set & set.wrapping_sub(1))
}

pub(super) enum Fixpoint {
    Failed,
    Open,
    Solved,
}

impl<const N: usize> Lanes<N> {
    /// Puts each item of one category at its own place, and uses up the plain links to them.
    #[inline]
    pub(super) fn fix_axis(&mut self, axis: usize, places: &mut Places<N>) {
        places.0.iter_mut().enumerate().for_each(|(place, items)| items[axis % N] &= 1 << place);
        self.apply_clues(places);
        let is_open =
            |pair: &Pair| usize::from(pair.a) % N != axis && usize::from(pair.b) % N != axis;
        self.shifts.retain(is_open);
        self.differences.retain(is_open);
    }

    /// Narrows until nothing changes. Gives the end reached, and the rounds that it took.
    #[inline]
    pub(super) fn propagate(&self, places: &mut Places<N>) -> (Fixpoint, usize) {
        let mut rounds = 0;
        loop {
            rounds += 1;
            let before = *places;
            self.apply_clues(places);
            if let Some(end) = self.apply_categories(places, &before) {
                return (end, rounds);
            }
        }
    }

    #[inline]
    fn apply_clues(&self, places: &mut Places<N>) {
        for &Pair { a, b, by } in &self.shifts {
            places[a] &= places[b] >> (by % 16);
        }
        for &Pair { a, b, by } in &self.shifts {
            places[b] &= places[a] << (by % 16);
        }
        for &Pair { a, b, by } in &self.gaps {
            let around = |set: u16| set << (by % 16) | set >> (by % 16);
            places[b] &= around(places[a]);
            places[a] &= around(places[b]);
        }
        for &[subject, a, b] in &self.eithers {
            let (first, second) = (places[a], places[b]);
            let either = places[subject] & (first | second);
            places[subject] = either;
            places[a] = first & (either | !if_empty(either & second));
            places[b] = second & (either | !if_empty(either & first));
        }
        for &Pair { a, b, by } in &self.orders {
            let low = places[a];
            places[b] &= (low | low.wrapping_neg()) << (by % 16);
            places[a] = low & (u16::MAX >> (places[b] | 1).leading_zeros()) >> (by % 16);
        }
        for &Pair { a, b, .. } in &self.differences {
            let (first, second) = (places[a], places[b]);
            places[a] = first & !if_single(second);
            places[b] = second & !if_single(first);
        }
    }

    /// Gives `None` if another round is needed.
    #[inline]
    fn apply_categories(&self, places: &mut Places<N>, before: &Places<N>) -> Option<Fixpoint> {
        let [mut taken, mut taken_twice, mut offered, mut offered_twice] = [[0_u16; N]; 4];
        for items in places.0.iter().take(self.rows) {
            for lane in 0..N {
                let fixed = if_single(items[lane]);
                taken_twice[lane] |= taken[lane] & fixed;
                taken[lane] |= fixed;
                offered_twice[lane] |= offered[lane] & items[lane];
                offered[lane] |= items[lane];
            }
        }
        let [mut emptied, mut changed] = [[0_u16; N]; 2];
        for (items, earlier) in places.0.iter_mut().zip(&before.0).take(self.rows) {
            for lane in 0..N {
                let set = items[lane];
                let standing = set & !offered_twice[lane];
                let uncrossed = set & (!taken[lane] | (if_single(set) & !taken_twice[lane]));
                items[lane] = if_single(standing) | (if_empty(standing) & uncrossed);
                emptied[lane] |= if_empty(items[lane]);
                changed[lane] |= items[lane] ^ earlier[lane];
            }
        }
        let any = |set: &dyn Fn(usize) -> u16| (0..N).fold(0, |all, lane| all | set(lane)) != 0;
        if any(&|lane| (emptied[lane] | !offered[lane]) & self.full[lane]) {
            Some(Fixpoint::Failed)
        } else if any(&|lane| changed[lane]) {
            None
        } else {
            Some(if any(&|lane| offered_twice[lane]) { Fixpoint::Open } else { Fixpoint::Solved })
        }
    }
}
