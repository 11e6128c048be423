//! Sums that follow from other sums, by Gaussian elimination over the integers.
//!
//! Bounds see one sum at a time. After elimination each sum ties one number to the few that are
//! left free, so a search need only try those.

use super::{AllDifferent, Choice, Constraint, Lit, Lookup, Network, Sum};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, Sort, bits, greatest_divisor};
use crate::model::caps;

/// A longer sum narrows nothing until nearly all its terms are fixed.
const LONGEST: usize = 16;
/// Elimination is cubic, and is not tried past this many steps.
const MOST_STEPS: usize = 20_000_000;

/// A number that depends on one choice. Its table starts at 0 and has no common divisor, so that
/// `2 * n + 1` and `-n` have the same unknown.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Unknown {
    choice: Choice,
    table: Vec<i64>,
}

/// The unknowns, each times its factor, add up to `total`.
#[derive(Clone)]
struct Equation {
    factors: Vec<i64>,
    total: i64,
    is_derived: bool,
}

impl Equation {
    /// This equation without one unknown, which `pivot` has; `None` if its numbers grow too large.
    fn eliminated(&self, pivot: &Self, unknown: usize) -> Option<Self> {
        let (own, other) = (self.factors[unknown], pivot.factors[unknown]);
        let combine = |a: i64, b: i64| {
            let combined = a.checked_mul(other)?.checked_sub(b.checked_mul(own)?)?;
            (combined.unsigned_abs() <= caps::MAGNITUDE as u64).then_some(combined)
        };
        let factors = self.factors.iter().zip(&pivot.factors).map(|(&a, &b)| combine(a, b));
        let factors = factors.collect::<Option<Vec<_>>>()?;
        Some(Self { factors, total: combine(self.total, pivot.total)?, is_derived: true }.reduced())
    }

    /// In lowest terms. If no whole numbers meet it, it becomes 0 = 1.
    fn reduced(self) -> Self {
        let Self { mut factors, total, is_derived } = self;
        let divisor = factors.iter().fold(0, |divisor, &factor| greatest_divisor(divisor, factor));
        if divisor == 0 || total % divisor != 0 {
            factors.fill(0);
            return Self { factors, total: i64::from(total != 0), is_derived: true };
        }
        factors.iter_mut().for_each(|factor| *factor /= divisor);
        Self { factors, total: total / divisor, is_derived }
    }
}

struct System<'a> {
    domains: &'a [u64],
    unknowns: Vec<Unknown>,
    indexes: FastMap<Unknown, usize>,
    equations: Vec<Equation>,
}

impl System<'_> {
    fn add(&mut self, terms: &[Lookup], mut total: i64, is_derived: bool) {
        let mut factors = Vec::new();
        for term in terms {
            let values: Vec<_> = term.choice.values(|var| self.domains[var.index()]).collect();
            let Some(base) = values.first().map(|&first| term.weight(first)) else { return };
            total -= base;
            let rises = values.iter().map(|&value| term.weight(value) - base);
            let Some(first_rise) = rises.clone().find(|&rise| rise != 0) else { continue };
            let factor = rises.clone().fold(0, greatest_divisor) * first_rise.signum();
            // A value that is out repeats the one before it, which keeps a rising table rising.
            let mut table = vec![0; term.choice.size()];
            let ends = values.iter().copied().skip(1).chain([table.len()]);
            for ((&value, end), rise) in values.iter().zip(ends).zip(rises) {
                table[value..end].fill(rise / factor);
            }
            let unknown = Unknown { choice: term.choice, table };
            let index = *self.indexes.entry(unknown).or_insert_with_key(|unknown| {
                self.unknowns.push(unknown.clone());
                self.unknowns.len() - 1
            });
            factors.resize(factors.len().max(index + 1), 0);
            factors[index] = factor;
        }
        self.equations.push(Equation { factors, total, is_derived }.reduced());
    }

    /// Where every value is taken once, any table of them has a known total.
    fn add_total_of(&mut self, all: &AllDifferent, sums: &[&Sum]) {
        let is_permutation = all.needed.count_ones() as usize == all.vars.len();
        let values = all.vars.iter().fold(all.needed, |all, var| all | self.domains[var.index()]);
        let is_member = |term: &&Lookup| {
            all.vars.iter().any(|var| term.choice.narrow() == Some(var))
                && values & !bits::below(term.choice.size()) == 0
        };
        let mut terms = sums.iter().flat_map(|sum| &sum.terms);
        let Some(sample) = is_permutation.then(|| terms.find(is_member)).flatten() else { return };
        let (low, high) = sample.extremes();
        if low.abs().max(high.abs()) > caps::MAGNITUDE / all.vars.len() as i64 {
            return;
        }
        let weight = |value| sample.weight(value);
        let terms = all.vars.iter().map(|var| Lookup::new(sample.choice.moved_to(var), weight));
        self.add(&terms.collect::<Vec<_>>(), bits::members(all.needed).map(weight).sum(), true);
    }

    /// Leaves each equation with one unknown that no other has.
    fn reduce(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let mut waiting = std::mem::take(&mut self.equations);
        waiting.iter_mut().for_each(|equation| equation.factors.resize(self.unknowns.len(), 0));
        waiting.reverse();
        while let Some(pivot) = waiting.pop() {
            // The smallest factor keeps the numbers small.
            let used = (0..pivot.factors.len()).filter(|&unknown| pivot.factors[unknown] != 0);
            if let Some(unknown) = used.min_by_key(|&unknown| pivot.factors[unknown].abs()) {
                for others in [&mut waiting, &mut self.equations] {
                    meter.charge(others.len() * pivot.factors.len() / 16)?;
                    others.retain_mut(|other| {
                        other.factors[unknown] == 0
                            || other.eliminated(&pivot, unknown).map(|new| *other = new).is_some()
                    });
                }
            }
            self.equations.push(pivot);
        }
        Ok(())
    }

    /// The equation as a constraint, unless it says nothing, or is too long or large to be of use.
    fn sum_of(&self, equation: &Equation) -> Option<Sum> {
        let mut parts: Vec<_> = self
            .unknowns
            .iter()
            .zip(&equation.factors)
            .filter(|(_, factor)| **factor != 0)
            .collect();
        let reach = parts.iter().try_fold(equation.total.abs(), |reach, (unknown, factor)| {
            let largest = unknown.table.iter().map(|weight| weight.abs()).max()?;
            reach.checked_add(largest.checked_mul(factor.abs())?)
        })?;
        if parts.len() > LONGEST || reach > caps::MAGNITUDE || reach == 0 {
            return None;
        }
        parts.order_by_key(|(unknown, _)| unknown.choice);
        let terms = parts.chunk_by(|a, b| a.0.choice.shares_words(b.0.choice)).map(|same| {
            Lookup::new(same[0].0.choice, |value| {
                same.iter().map(|(unknown, factor)| unknown.table[value] * *factor).sum()
            })
        });
        let total = equation.total;
        Some(Sum { terms: terms.collect(), low: total, high: total, when: Lit::TRUE })
    }
}

impl Network {
    /// Further sums that hold in every solution within these domains.
    pub(crate) fn implied_sums(
        &self,
        domains: &[u64],
        meter: &mut Meter,
    ) -> Result<Vec<Constraint>, Halt> {
        let exact = self.constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Sum(sum) if sum.low == sum.high && sum.when.is_true(domains) => {
                Some(&**sum)
            }
            _ => None,
        });
        let sums: Vec<_> = exact.collect();
        let terms: usize = sums.iter().map(|sum| sum.terms.len()).sum();
        if sums.is_empty() || sums.len().pow(2).saturating_mul(terms) > MOST_STEPS {
            return Ok(Vec::new());
        }
        let (unknowns, indexes, equations) = Default::default();
        let mut system = System { domains, unknowns, indexes, equations };
        for sum in &sums {
            meter.charge(sum.terms.iter().map(|term| term.choice.size()).sum())?;
            system.add(&sum.terms, sum.low, false);
        }
        for constraint in &self.constraints {
            if let Constraint::AllDifferent(all) = constraint {
                meter.charge(terms)?;
                system.add_total_of(all, &sums);
            }
        }
        system.reduce(meter)?;
        let derived = system.equations.iter().filter(|equation| equation.is_derived);
        let sums = derived.filter_map(|equation| system.sum_of(equation));
        Ok(sums.map(|sum| Constraint::Sum(Box::new(sum))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Limits;
    use crate::network::Var;

    const SIZE: usize = 4;

    fn holds(sum: &Sum, values: &[usize]) -> bool {
        let weight = |term: &Lookup| term.weight(values[term.choice.narrow().unwrap().index() - 1]);
        sum.terms.iter().map(weight).sum::<i64>() == sum.low
    }

    #[test]
    fn implied_sums_hold_in_every_solution() {
        let (mut state, mut checked, mut refuted) = (1_u64, 0, 0);
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % bound
        };
        for _ in 0..200 {
            // Four choices that all differ, and a free one. Most sums are true of one filling.
            let mut network = Network::with_capacity(0, 0);
            let choices: Vec<_> = (0..=SIZE).map(|_| network.choice(SIZE, 0..SIZE)).collect();
            network.tally(choices[..SIZE].iter().copied(), |_| (1, 1));
            network.require(!Var(1).within(1 << (1 + below(SIZE))));
            let mut sums = Vec::new();
            for _ in 0..2 + below(4) {
                let (mut terms, mut total) = (Vec::new(), i64::from(below(10) == 0));
                for (index, &choice) in choices.iter().enumerate() {
                    let (factor, shift, power) = (below(5) as i64 - 2, below(3), 1 + below(8) / 7);
                    let weight = |value: usize| factor * (value.pow(power as u32) + shift) as i64;
                    total += weight(index % SIZE);
                    terms.push(Lookup::new(choice, weight));
                }
                sums.push(Sum { terms, low: total, high: total, when: Lit::TRUE });
            }
            sums.iter().for_each(|sum| network.post(Constraint::Sum(Box::new(sum.clone()))));
            let implied = network.implied_sums(&network.domains, &mut Meter::start(&Limits::new()));
            let fillings = (0..SIZE.pow(5))
                .map(|code| (0..5).map(|at| code / SIZE.pow(at) % SIZE).collect::<Vec<_>>());
            let is_solution = |values: &Vec<usize>| {
                network.domains[1] >> values[0] & 1 == 1
                    && (0..SIZE).all(|value| values[..SIZE].contains(&value))
                    && sums.iter().all(|sum| holds(sum, values))
            };
            let solutions: Vec<_> = fillings.filter(is_solution).collect();
            for constraint in implied.unwrap() {
                let Constraint::Sum(sum) = constraint else { panic!("not a sum") };
                assert!(solutions.iter().all(|values| holds(&sum, values)));
                checked += solutions.len();
                refuted += usize::from(sum.terms.is_empty());
            }
        }
        assert!(checked > 300 && refuted > 0, "{checked}, {refuted}");
    }
}
