//! Numbers in a circuit: a bit for each value while they are few, which solvers handle best, and
//! binary words beyond that.

use std::collections::BTreeMap;

use super::binary::{bit_at, sign, width};
use super::circuit::{Bit, Circuit};
use crate::model::Comparator;
use crate::model::formula::Fold;

/// Two lists of values are combined pair by pair up to this many pairs.
const MOST_PAIRS: usize = 1024;

/// A whole number, or no value.
#[derive(Clone)]
pub(crate) enum Amount {
    /// At most one of the bits is true. With none, there is no value.
    Listed(Vec<(i64, Bit)>),
    /// A word, and whether there is a value.
    Binary(Vec<Bit>, Bit),
}

impl Amount {
    pub(crate) fn constant(value: i64) -> Self {
        Self::Listed(vec![(value, Bit::TRUE)])
    }
}

impl Circuit<'_> {
    /// The value of whichever option is true, where at most one is.
    pub(crate) fn pick(&mut self, options: impl IntoIterator<Item = (i64, Bit)>) -> Amount {
        let mut by_value = BTreeMap::<_, Vec<_>>::new();
        for (value, bit) in options.into_iter().filter(|option| option.1 != Bit::FALSE) {
            by_value.entry(value).or_default().push(bit);
        }
        Amount::Listed(by_value.into_iter().map(|(value, bits)| (value, self.or(bits))).collect())
    }

    pub(super) fn has_value(&mut self, amount: &Amount) -> Bit {
        match amount {
            Amount::Listed(options) => self.or(options.iter().map(|option| option.1)),
            Amount::Binary(_, has_value) => *has_value,
        }
    }

    fn word(&mut self, amount: &Amount) -> Vec<Bit> {
        match amount {
            Amount::Binary(word, _) => word.clone(),
            Amount::Listed(options) => {
                let widest = options.iter().map(|option| width(option.0)).max().unwrap_or(1);
                let with = |place| options.iter().filter(move |option| option.0 >> place & 1 == 1);
                (0..widest)
                    .map(|place: usize| self.or(with(place).map(|option| option.1)))
                    .collect()
            }
        }
    }

    /// One operation in its two forms: on values, and on words.
    fn combine(
        &mut self,
        [a, b]: [&Amount; 2],
        on_values: impl Fn(i64, i64) -> Option<i64>,
        on_words: impl FnOnce(&mut Self, &[Bit], &[Bit]) -> (Vec<Bit>, Bit),
    ) -> Amount {
        if !self.proceed(1) {
            return Amount::Listed(Vec::new());
        }
        if let (Amount::Listed(a), Amount::Listed(b)) = (a, b)
            && a.len() * b.len() <= MOST_PAIRS
        {
            let pairs = a.iter().flat_map(|a| b.iter().map(move |b| (a, b)));
            let options: Vec<_> = pairs
                .filter_map(|(a, b)| Some((on_values(a.0, b.0)?, self.and([a.1, b.1]))))
                .collect();
            return self.pick(options);
        }
        let (first, second) = (self.word(a), self.word(b));
        let (word, is_defined) = on_words(self, &first, &second);
        let needs = [self.has_value(a), self.has_value(b), is_defined];
        Amount::Binary(word, self.and(needs))
    }

    pub(crate) fn join(&mut self, fold: Fold, a: &Amount, b: &Amount) -> Amount {
        let on_values =
            |a: i64, b| if fold == Fold::Sum { a.checked_add(b) } else { Some(fold.apply(a, b)) };
        self.combine([a, b], on_values, |circuit, a, b| {
            if fold == Fold::Sum {
                return (circuit.add_words(a, b), Bit::TRUE);
            }
            let is_less = sign(&circuit.subtract_words(a, b));
            (
                circuit.choose_word(if fold == Fold::Min { is_less } else { !is_less }, a, b),
                Bit::TRUE,
            )
        })
    }

    pub(crate) fn times(&mut self, a: &Amount, b: &Amount) -> Amount {
        self.combine([a, b], i64::checked_mul, |circuit, a, b| {
            (circuit.multiply_words(a, b), Bit::TRUE)
        })
    }

    pub(super) fn minus(&mut self, a: &Amount, b: &Amount) -> Amount {
        self.combine([a, b], i64::checked_sub, |circuit, a, b| {
            (circuit.subtract_words(a, b), Bit::TRUE)
        })
    }

    pub(super) fn absolute(&mut self, a: &Amount) -> Amount {
        let on_words =
            |circuit: &mut Self, a: &[Bit], _: &[Bit]| (circuit.absolute_word(a), Bit::TRUE);
        self.combine([a, &Amount::constant(0)], |a, _| a.checked_abs(), on_words)
    }

    pub(super) fn remainder(&mut self, a: &Amount, b: &Amount) -> Amount {
        self.combine([a, b], i64::checked_rem_euclid, |circuit, a, b| {
            (circuit.remainder_words(a, b), circuit.or(b.iter().copied()))
        })
    }

    /// False where either side has no value.
    pub(crate) fn compare(&mut self, a: &Amount, comparator: Comparator, b: &Amount) -> Bit {
        let on_values = |a, b| comparator.holds(a, b).then_some(0);
        let holds = self.combine([a, b], on_values, |circuit, a, b| {
            let difference = circuit.subtract_words(a, b);
            let (is_less, differs) = (sign(&difference), circuit.or(difference));
            let orders = [(-1, is_less), (0, !differs), (1, circuit.and([differs, !is_less]))];
            let wanted = orders.into_iter().filter(|order| comparator.holds(order.0, 0));
            (vec![Bit::FALSE], circuit.or(wanted.map(|order| order.1)))
        });
        self.has_value(&holds)
    }

    pub(crate) fn between(&mut self, amount: &Amount, min: i64, max: i64) -> Bit {
        let high_enough = self.compare(amount, Comparator::AtLeast, &Amount::constant(min));
        let low_enough = self.compare(amount, Comparator::AtMost, &Amount::constant(max));
        self.and([high_enough, low_enough])
    }

    /// The amount whose guard is true, where at most one both is guarded and has a value.
    pub(super) fn select(&mut self, guarded: &[(Bit, Amount)]) -> Amount {
        let (mut options, mut words) = (Vec::new(), Vec::new());
        let is_listed = guarded.iter().all(|(_, amount)| matches!(amount, Amount::Listed(_)));
        for (guard, amount) in guarded {
            match amount {
                Amount::Listed(own) if is_listed => {
                    options
                        .extend(own.iter().map(|&(value, bit)| (value, self.and([*guard, bit]))));
                }
                _ => {
                    let has_value = self.has_value(amount);
                    words.push((self.and([*guard, has_value]), self.word(amount)));
                }
            }
        }
        let Some(widest) = words.iter().map(|(_, word)| word.len()).max() else {
            return self.pick(options);
        };
        let column =
            |at| self.any_pair(words.iter().map(|(guard, word)| (*guard, bit_at(word, at))));
        Amount::Binary((0..widest).map(column).collect(), self.or(words.iter().map(|word| word.0)))
    }

    /// Joins the parts in a balanced tree. With `skips`, those that have no value are left out.
    pub(crate) fn fold(&mut self, fold: Fold, parts: &[Amount], skips: bool) -> Amount {
        let (first, second) = match parts {
            [] if fold == Fold::Sum => return Amount::constant(0),
            [] => return Amount::Listed(Vec::new()),
            [only] if skips && fold == Fold::Sum => {
                let lacks = !self.has_value(only);
                return self.select(&[(Bit::TRUE, only.clone()), (lacks, Amount::constant(0))]);
            }
            [only] => return only.clone(),
            _ => parts.split_at(parts.len() / 2),
        };
        let (a, b) = (self.fold(fold, first, skips), self.fold(fold, second, skips));
        let both = self.join(fold, &a, &b);
        if !skips || fold == Fold::Sum {
            return both;
        }
        let (lacks_a, lacks_b) = (!self.has_value(&a), !self.has_value(&b));
        self.select(&[(Bit::TRUE, both), (lacks_b, a), (lacks_a, b)])
    }

    /// How many of the bits are true.
    pub(crate) fn count(&mut self, bits: &[Bit]) -> Amount {
        let ones: Vec<_> = bits.iter().map(|&bit| self.pick([(0, !bit), (1, bit)])).collect();
        self.fold(Fold::Sum, &ones, false)
    }
}
