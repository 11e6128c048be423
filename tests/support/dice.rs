//! Seeded numbers, and how many cases a test takes.

/// `usual`, or as many as `LOGIGRID_CASES` asks for if that is more.
pub(crate) fn cases(usual: u64) -> u64 {
    std::env::var("LOGIGRID_CASES").map_or(usual, |cases| usual.max(cases.parse().unwrap()))
}

/// A linear congruential generator with Knuth's constants.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    /// Seeds that differ by one give unrelated first throws.
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub(crate) fn shuffle<T>(&mut self, values: &mut [T]) {
        (1..values.len()).for_each(|last| values.swap(last, self.below(last + 1)));
    }

    /// So many different entries, in a random order.
    pub(crate) fn some<T: Clone>(&mut self, count: usize, all: &[T]) -> Vec<T> {
        let mut rest = all.to_vec();
        (0..count.min(all.len())).map(|_| rest.swap_remove(self.below(rest.len()))).collect()
    }
}
