//! One sort for every type and key. The standard library's costs 6 KB of code for each.

use std::cmp::Ordering;

/// Up to this length the standard library sorts by insertion too.
const SHORT: usize = 20;

/// Stable sorting for slices. Lists of plain indexes, and long lists in a hot loop, are better left
/// to `sort_unstable`.
pub(crate) trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let swaps = sorting_swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
            return swaps.into_iter().enumerate().for_each(|(a, b)| self.swap(a, b));
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

/// For each place in turn, the place to swap it with.
fn sorting_swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<_> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..len {
        // An element before this place has been swapped away, so follow it.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::{SHORT, Sort};

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        for len in 0..10 * SHORT {
            let mut ours: Vec<_> = (0..len).map(|at| ((at * at * 31 + len) % 23, at)).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
