//! Gates as clauses (Tseitin's encoding). Each gate's variable is equivalent to its function.

use std::ops::Not;

use super::Cnf;
use crate::base::hash::FastMap;
use crate::base::{Error, FaultKind, Meter, Name, Sort};
use crate::proof::checker::Model;

/// The most literals in one export.
const MOST_LITERALS: usize = 50_000_000;

/// Up to this many bits are kept apart by a clause for each pair.
const FEW_BITS: usize = 20;

/// A literal or a constant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bit(i32);

impl Bit {
    pub(crate) const TRUE: Self = Self(i32::MAX);
    pub(crate) const FALSE: Self = Self(-i32::MAX);

    pub(crate) fn constant(truth: bool) -> Self {
        if truth { Self::TRUE } else { Self::FALSE }
    }
}

impl Not for Bit {
    type Output = Self;

    fn not(self) -> Self {
        Self(-self.0)
    }
}

/// A formula in the making. After a stop, or once it is too large, gates do nothing and
/// [`Self::finish`] gives the error.
pub(crate) struct Circuit<'a> {
    cnf: Cnf,
    /// The gates on two bits. There can be millions, so no key is on the heap, and no one table
    /// grows so large that moving it would outlast a timeout.
    pairs: Vec<FastMap<[Bit; 2], Bit>>,
    conjunctions: FastMap<Vec<Bit>, Bit>,
    meter: &'a mut Meter,
    failure: Option<Error>,
}

impl<'a> Circuit<'a> {
    pub(crate) fn new(model: &impl Model, meter: &'a mut Meter) -> Result<Self, Error> {
        let count = model.choice_count();
        let (mut choices, mut words) = (Vec::with_capacity(count), Vec::new());
        let mut places = FastMap::default();
        for choice in 0..count {
            meter.charge(3)?;
            let mut name = [u32::MAX; 3];
            for (place, word) in name.iter_mut().zip(model.choice_name(choice)) {
                *place = *places.entry(word).or_insert_with_key(|word: &Name| {
                    words.push(word.clone());
                    words.len() as u32 - 1
                });
            }
            choices.push(name);
        }
        let shown =
            (1..=count as u32).filter(|&choice| !model.is_hidden(choice as usize - 1)).collect();
        let cnf = Cnf { choices, words, shown, variable_count: count, literals: Vec::new() };
        let pairs = vec![FastMap::default(); 64];
        Ok(Self { cnf, pairs, conjunctions: FastMap::default(), meter, failure: None })
    }

    pub(crate) fn finish(self) -> Result<Cnf, Error> {
        self.failure.map_or(Ok(self.cnf), Err)
    }

    /// Gives the error at once, since even idle gates take time.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Charges for some work, and says whether to go on.
    pub(crate) fn proceed(&mut self, units: usize) -> bool {
        if self.failure.is_none() {
            self.failure = self.meter.charge(units).err().map(Error::from);
        }
        if self.failure.is_none() && self.cnf.literals.len() > MOST_LITERALS {
            let message = format!(
                "the formula would have more than {MOST_LITERALS} literals; export fewer clues or a smaller puzzle"
            );
            self.failure = Some(Error::invalid(FaultKind::TooLarge, message));
        }
        self.failure.is_none()
    }

    /// The model's choice, from 0.
    pub(crate) fn choice(&self, choice: usize) -> Bit {
        Bit(choice as i32 + 1)
    }

    pub(crate) fn require(&mut self, bit: Bit) {
        self.clause(&[bit]);
    }

    /// Requires at least one of the bits.
    pub(crate) fn clause(&mut self, bits: &[Bit]) {
        if bits.contains(&Bit::TRUE) || !self.proceed(1 + bits.len() / 16) {
            return;
        }
        if bits.iter().all(|&bit| bit == Bit::FALSE) {
            // Not every reader takes an empty clause.
            let Bit(variable) = self.fresh();
            return self.cnf.literals.extend([variable, 0, -variable, 0]);
        }
        let literals = bits.iter().filter(|&&bit| bit != Bit::FALSE).map(|bit| bit.0);
        self.cnf.literals.extend(literals.chain([0]));
    }

    fn fresh(&mut self) -> Bit {
        self.cnf.variable_count += 1;
        Bit(self.cnf.variable_count as i32)
    }

    pub(crate) fn and(&mut self, bits: impl IntoIterator<Item = Bit>) -> Bit {
        let mut bits: Vec<_> = bits.into_iter().filter(|&bit| bit != Bit::TRUE).collect();
        bits.order_by_key(|bit| (bit.0.abs(), bit.0));
        bits.dedup();
        let clashes = bits.contains(&Bit::FALSE) || bits.windows(2).any(|pair| pair[0] == !pair[1]);
        if !self.proceed(1 + bits.len() / 4) || clashes {
            return Bit::FALSE;
        }
        if bits.len() <= 1 {
            return bits.pop().unwrap_or(Bit::TRUE);
        }
        let pair = <[Bit; 2]>::try_from(bits.as_slice()).ok();
        let table =
            bits[0].0.wrapping_add(bits[1].0 / 2).unsigned_abs() as usize % self.pairs.len();
        let known = match &pair {
            Some(pair) => self.pairs[table].get(pair),
            None => self.conjunctions.get(&bits),
        };
        if let Some(&gate) = known {
            return gate;
        }
        let gate = self.fresh();
        bits.iter().for_each(|&bit| self.clause(&[!gate, bit]));
        self.clause(&bits.iter().map(|&bit| !bit).chain([gate]).collect::<Vec<_>>());
        match pair {
            Some(pair) => self.pairs[table].insert(pair, gate),
            None => self.conjunctions.insert(bits, gate),
        };
        gate
    }

    pub(crate) fn or(&mut self, bits: impl IntoIterator<Item = Bit>) -> Bit {
        !self.and(bits.into_iter().map(Bit::not))
    }

    /// Whether both bits of some pair are true.
    pub(crate) fn any_pair(&mut self, pairs: impl IntoIterator<Item = (Bit, Bit)>) -> Bit {
        let both: Vec<_> = pairs.into_iter().map(|(a, b)| self.and([a, b])).collect();
        self.or(both)
    }

    pub(crate) fn xor(&mut self, a: Bit, b: Bit) -> Bit {
        self.any_pair([(a, !b), (!a, b)])
    }

    /// Whether from `min` to `max` of the bits are true.
    pub(crate) fn count_within(&mut self, bits: &[Bit], min: usize, max: usize) -> Bit {
        if min > 1 || max > 1 && max < bits.len() {
            let count = self.count(bits);
            return self.between(
                &count,
                min.min(bits.len() + 1) as i64,
                max.min(bits.len()) as i64,
            );
        }
        let (mut some, mut too_many) = (Bit::FALSE, Vec::new());
        for &bit in if max == 1 { bits } else { &[] } {
            too_many.push(self.and([some, bit]));
            some = self.or([some, bit]);
        }
        too_many.extend(if max == 0 { bits } else { &[] });
        let too_few = if min == 1 { !self.or(bits.iter().copied()) } else { Bit::FALSE };
        !self.or(too_many.into_iter().chain([too_few]))
    }

    /// Requires from `min` to `max` of the bits, without gates where plain clauses will do.
    pub(crate) fn require_count(&mut self, bits: &[Bit], min: usize, max: usize) {
        if min > 1 || max != 1 || bits.len() > FEW_BITS {
            let within = self.count_within(bits, min, max);
            return self.require(within);
        }
        if min == 1 {
            self.clause(bits);
        }
        for (at, &bit) in bits.iter().enumerate() {
            bits[..at].iter().for_each(|&other| self.clause(&[!other, !bit]));
        }
    }
}
