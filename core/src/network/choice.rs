//! Variables of any size, and numbers that depend on one.

use super::{AllDifferent, Cardinality, Conflict, Constraint, Lit, Network, Store, Var};
use crate::base::bits;

/// Values in one word. Its last bit says "the value is in another word".
const WORD: usize = 63;
pub(crate) const ELSEWHERE: u64 = 1 << WORD;

/// A variable over `0..size`, in consecutive words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Choice {
    first: Var,
    size: u32,
}

/// The bits of the word that starts at value `base` which stand for `low..high`.
#[inline]
fn span(base: usize, low: usize, high: usize) -> u64 {
    bits::below(high.saturating_sub(base).min(WORD)) & !bits::below(low.saturating_sub(base))
}

impl Choice {
    /// One word as a choice of its own. Its domain cannot say "elsewhere".
    pub(super) fn of_word(var: Var, domain: u64) -> Self {
        assert!(domain & ELSEWHERE == 0);
        Self { first: var, size: domain.ilog2() + 1 }
    }

    pub(crate) fn size(self) -> usize {
        self.size as usize
    }

    /// Its variable, if it fits one word.
    #[inline]
    pub(crate) fn narrow(self) -> Option<Var> {
        (self.size() <= WORD).then_some(self.first)
    }

    #[inline]
    pub(crate) fn words(self) -> impl DoubleEndedIterator<Item = Var> + ExactSizeIterator + Clone {
        (self.first.0..self.first.0 + self.size.div_ceil(WORD as u32)).map(Var)
    }

    /// The choice made `steps` after this one, in a run of choices of one size.
    #[inline]
    pub(crate) fn after(self, steps: usize) -> Self {
        Self { first: Var(self.first.0 + (steps * self.words().len()) as u32), ..self }
    }

    /// A choice of the same size that starts at another word.
    pub(super) fn moved_to(self, first: Var) -> Self {
        Self { first, ..self }
    }

    /// Two views of one word may differ in size, where values beyond the smaller are already out.
    pub(super) fn shares_words(self, other: Self) -> bool {
        self.first == other.first
    }

    #[inline]
    pub(crate) fn is(self, value: usize) -> Lit {
        Var(self.first.0 + (value / WORD) as u32).within(1 << (value % WORD))
    }

    #[inline]
    fn bases(self) -> impl DoubleEndedIterator<Item = (usize, Var)> + Clone {
        self.words().enumerate().map(|(index, var)| (index * WORD, var))
    }

    /// The values that it can still take, smallest first.
    #[inline]
    pub(crate) fn values(
        self,
        domain: impl Fn(Var) -> u64 + Clone,
    ) -> impl Iterator<Item = usize> + Clone {
        self.bases().flat_map(move |(base, var)| {
            bits::members(domain(var) & !ELSEWHERE).map(move |bit| base + bit)
        })
    }

    /// Its value, if that is settled.
    #[inline]
    pub(crate) fn value(self, domains: &[u64]) -> Option<usize> {
        let settled = |domain: u64| domain != ELSEWHERE && bits::is_single(domain);
        self.bases()
            .find(|&(_, var)| settled(domains[var.index()]))
            .map(|(base, var)| base + bits::lowest(domains[var.index()]))
    }

    /// For each word, the literal "the value is here and passes the test".
    pub(crate) fn passing(self, test: impl Fn(usize) -> bool) -> impl Iterator<Item = Lit> {
        self.bases().map(move |(base, var)| {
            let passes = (0..WORD.min(self.size() - base)).filter(|bit| test(base + bit));
            var.within(passes.fold(0, |mask, bit| mask | 1 << bit))
        })
    }
}

/// A number that a table gives for each value of a choice.
#[derive(Debug, Clone)]
pub(crate) struct Lookup {
    pub(crate) choice: Choice,
    weights: Vec<i64>,
    /// Where the weights rise (true) or fall over all values but the last, which means "none" in
    /// most choices and so follows no pattern. Bounds then need no loop over the values.
    direction: Option<bool>,
    extremes: (i64, i64),
}

impl Lookup {
    pub(crate) fn new(choice: Choice, weight: impl FnMut(usize) -> i64) -> Self {
        let weights: Vec<_> = (0..choice.size()).map(weight).collect();
        let regular = &weights[..weights.len() - 1];
        let direction = if regular.is_sorted() {
            Some(true)
        } else {
            regular.iter().rev().is_sorted().then_some(false)
        };
        let extremes = weights
            .iter()
            .fold((i64::MAX, i64::MIN), |(low, high), &weight| (low.min(weight), high.max(weight)));
        Self { choice, weights, direction, extremes }
    }

    /// 1 where the literal holds, else 0.
    pub(crate) fn indicator(lit: Lit, network: &Network) -> Self {
        let choice = Choice::of_word(lit.var, network.domains[lit.var.index()]);
        Self::new(choice, |value| (lit.mask >> value & 1) as i64)
    }

    #[inline]
    pub(crate) fn weight(&self, value: usize) -> i64 {
        self.weights[value]
    }

    /// The least and greatest weight of all.
    pub(crate) fn extremes(&self) -> (i64, i64) {
        self.extremes
    }

    /// The least and greatest weight still possible; the wrong way round if there is none.
    #[inline]
    pub(crate) fn bounds(&self, domain: impl Fn(Var) -> u64 + Clone) -> (i64, i64) {
        let widen = |(low, high): (i64, i64), value: usize| {
            (low.min(self.weights[value]), high.max(self.weights[value]))
        };
        if self.direction.is_none() {
            return self.choice.values(domain).fold((i64::MAX, i64::MIN), widen);
        }
        let last = self.weights.len() - 1;
        let mut bounds = (i64::MAX, i64::MIN);
        for (base, var) in self.choice.bases() {
            let domain = domain(var) & !ELSEWHERE;
            let regular = domain & span(base, 0, last);
            if regular != 0 {
                bounds = widen(
                    widen(bounds, base + bits::lowest(regular)),
                    base + regular.ilog2() as usize,
                );
            }
            if regular != domain {
                bounds = widen(bounds, last);
            }
        }
        bounds
    }

    /// For each word, the values whose weight is in `low..=high`, and "elsewhere".
    #[inline]
    pub(crate) fn within(&self, low: i64, high: i64) -> impl Iterator<Item = Lit> {
        let (last, passes) =
            (self.weights.len() - 1, move |weight: &i64| (low..=high).contains(weight));
        let regular = &self.weights[..last];
        let range = self.direction.map(|rising| match rising {
            true => (
                regular.partition_point(|&weight| weight < low),
                regular.partition_point(|&weight| weight <= high),
            ),
            false => (
                regular.partition_point(|&weight| weight > high),
                regular.partition_point(|&weight| weight >= low),
            ),
        });
        self.choice.bases().map(move |(base, var)| {
            let mask = match range {
                Some((from, to)) => {
                    span(base, from, to)
                        | if passes(&self.weights[last]) { span(base, last, last + 1) } else { 0 }
                }
                None => self.weights[base..]
                    .iter()
                    .take(WORD)
                    .enumerate()
                    .fold(0, |mask, (bit, weight)| mask | u64::from(passes(weight)) << bit),
            };
            var.within(mask | ELSEWHERE)
        })
    }

    #[inline]
    pub(crate) fn keep_within(
        &self,
        low: i64,
        high: i64,
        store: &mut impl Store,
        why: u64,
    ) -> Result<(), Conflict> {
        self.within(low, high).try_for_each(|lit| store.assert(lit, why))
    }

    /// The weights of these values of one of its words.
    pub(crate) fn weights_of(&self, var: Var, values: u64) -> Option<impl Iterator<Item = i64>> {
        let (base, _) = self.choice.bases().find(|&(_, word)| word == var)?;
        Some(bits::members(values & !ELSEWHERE).map(move |bit| self.weights[base + bit]))
    }
}

impl Network {
    /// A new variable over `0..size`, which can take only the values in `possible`.
    #[inline]
    pub(crate) fn choice(&mut self, size: usize, possible: std::ops::Range<usize>) -> Choice {
        let choice = Choice { first: Var(self.domains.len() as u32), size: size as u32 };
        if size <= WORD {
            self.var(span(0, possible.start, possible.end));
            return choice;
        }
        self.wide_choices.push(choice);
        let is_settled = |base| possible.start >= base && possible.end <= base + WORD;
        for (base, _) in choice.bases() {
            self.var(
                span(base, possible.start, possible.end)
                    | if is_settled(base) { 0 } else { ELSEWHERE },
            );
        }
        self.require_count(choice.words().map(|word| word.within(!ELSEWHERE)).collect(), 1, 1);
        choice
    }

    /// Whether the variable is one word of a wide choice, and so cannot have a [`Lookup`] itself.
    pub(super) fn is_partial(&self, var: Var) -> bool {
        let before =
            &self.wide_choices[..self.wide_choices.partition_point(|choice| choice.first <= var)];
        before.last().is_some_and(|choice| choice.words().next_back() >= Some(var))
    }

    /// Every choice of several words, in order.
    pub(crate) fn wide_choices(&self) -> &[Choice] {
        &self.wide_choices
    }

    /// Bounds how many of these choices, all of one size, take each value.
    #[inline]
    pub(crate) fn tally(
        &mut self,
        choices: impl ExactSizeIterator<Item = Choice> + Clone,
        bounds: impl Fn(usize) -> (usize, usize),
    ) {
        let Some(sample) = choices.clone().next() else { return };
        for (word, (base, _)) in sample.bases().enumerate() {
            let (mut once, mut needed) = (0, 0);
            for bit in 0..WORD.min(sample.size() - base) {
                match bounds(base + bit) {
                    (0, max) if max >= choices.len() => {}
                    (min @ (0 | 1), 1) => {
                        (once, needed) = (once | 1 << bit, needed | (min as u64) << bit)
                    }
                    (min, max) => {
                        let lits = choices.clone().map(|choice| choice.is(base + bit)).collect();
                        self.count_within(Cardinality { lits, min, max, when: Lit::TRUE });
                    }
                }
            }
            if once != 0 {
                let vars =
                    choices.clone().map(|choice| Var(choice.first.0 + word as u32)).collect();
                self.post(Constraint::AllDifferent(AllDifferent { vars, once, needed }));
            }
        }
    }
}
