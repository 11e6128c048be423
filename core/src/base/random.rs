//! The one source of randomness: seeded, and the same on every platform.

/// What makes a random choice repeatable: a number or any text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    pub(crate) fn random(self) -> Random {
        Random(self.0)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self(Random::from_text(text).0)
    }
}

/// A seeded source of random choices: SplitMix64 (Steele, Lea and Flood).
#[derive(Debug, Clone)]
pub struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn from_text(seed: &str) -> Self {
        seed.bytes().fold(Self(0), |mut state, byte| Self(state.word() ^ u64::from(byte)))
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// An exactly uniform number in `0..bound`, which must not be empty.
    pub fn below(&mut self, bound: usize) -> usize {
        self.word_below(bound as u64) as usize
    }

    pub(crate) fn word_below(&mut self, bound: u64) -> u64 {
        let uneven = bound.wrapping_neg() % bound;
        loop {
            let word = self.word();
            if word >= uneven {
                return word % bound;
            }
        }
    }

    /// Puts the values in a uniformly random order.
    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        for last in (1..values.len()).rev() {
            values.swap(last, self.below(last + 1));
        }
    }
}
