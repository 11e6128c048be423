//! In how many of a circuit's solutions a literal holds, or two do, for many literals at once.

use std::ops::Range;

use super::Natural;
use super::circuit::{Body, Circuit, Factor};
use super::pool::Pool;
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, Sort};
use crate::network::{Lit, Var};

/// Literals on decisions, each under a number of the caller's, to be looked up by variable.
pub(super) struct Asked {
    lits: Vec<(Lit, usize)>,
    /// Where each variable's literals start, and one past the last.
    starts: Vec<u32>,
}

impl Asked {
    pub(super) fn new(lits: impl IntoIterator<Item = (Lit, usize)>) -> Self {
        let mut lits: Vec<_> = lits.into_iter().collect();
        lits.order_by_key(|(lit, _)| lit.var);
        let mut starts = Vec::new();
        for (index, (lit, _)) in lits.iter().enumerate() {
            starts.resize(lit.var.index() + 1, index as u32);
        }
        starts.push(lits.len() as u32);
        Self { lits, starts }
    }

    #[inline]
    fn on(&self, var: Var) -> &[(Lit, usize)] {
        match self.starts.get(var.index()..var.index() + 2) {
            Some(&[start, end]) => &self.lits[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The literals that hold for some of the variable's values, and for how many.
    #[inline]
    fn held(&self, var: Var, values: u64) -> impl Iterator<Item = (usize, Natural)> {
        let lits = self.on(var).iter().filter(move |(lit, _)| lit.mask & values != 0);
        lits.map(move |(lit, number)| (*number, u64::from((lit.mask & values).count_ones()).into()))
    }
}

/// Takes the solutions in which pairs of literals hold, a share at a time.
pub(super) trait Pairs {
    fn wants(&self, a: usize, b: usize) -> bool;
    fn add(&mut self, a: usize, b: usize, solutions: &Natural);
}

pub(super) struct Marginals<'c> {
    circuit: &'c Circuit,
    /// For each node, the ways to complete one of its solutions to one of the whole.
    outside: Vec<Natural>,
    /// For a pool's node and a mask, its solutions in which one variable is in the mask.
    pool_counts: FastMap<(usize, u64), Natural>,
}

impl<'c> Marginals<'c> {
    pub(super) fn new(circuit: &'c Circuit, meter: &mut Meter) -> Result<Self, Halt> {
        let mut outside = vec![Natural::ZERO; circuit.nodes.len()];
        outside.last_mut().into_iter().for_each(|whole| *whole = Natural::ONE);
        for (index, node) in circuit.nodes.iter().enumerate().rev() {
            let Body::Edges(edges) = &node.body else { continue };
            for edge in circuit.edges(edges) {
                let through = &outside[index] * &edge.count;
                for &factor in circuit.factors(edge) {
                    if let Factor::Node(child) = factor {
                        let count = circuit.count(factor);
                        meter.charge(through.cost() * count.cost())?;
                        outside[child as usize] += &through.divided_by(&count);
                    }
                }
            }
        }
        Ok(Self { circuit, outside, pool_counts: FastMap::default() })
    }

    /// The literals on a pool's variables, with the number of its solutions in which each holds.
    fn in_pool(
        &mut self,
        (index, pool): (usize, &Pool),
        asked: &Asked,
        meter: &mut Meter,
    ) -> Result<Vec<(Lit, usize, Natural)>, Halt> {
        let mut held = Vec::new();
        for &(lit, number) in pool.vars.iter().flat_map(|&var| asked.on(var)) {
            let count = match self.pool_counts.get(&(index, lit.mask)) {
                Some(known) => known.clone(),
                None => pool.count_with(&[lit.mask], meter)?,
            };
            self.pool_counts.entry((index, lit.mask)).or_insert_with(|| count.clone());
            held.extend((!count.is_zero()).then_some((lit, number, count)));
        }
        meter.charge(1 + pool.vars.len() / 8).map(|()| held)
    }

    /// Adds to each literal's total the solutions in which it holds.
    pub(super) fn singles(
        &mut self,
        asked: &Asked,
        totals: &mut [Natural],
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let circuit = self.circuit;
        for (index, node) in circuit.nodes.iter().enumerate() {
            let edges = match &node.body {
                Body::Edges(edges) => circuit.edges(edges),
                Body::Pool(pool) => {
                    for (_, number, count) in self.in_pool((index, pool), asked, meter)? {
                        totals[number] += &(&count * &self.outside[index]);
                    }
                    continue;
                }
            };
            for edge in edges {
                let through = &self.outside[index] * &edge.count;
                for &factor in circuit.factors(edge) {
                    let Factor::Free(var, values) = factor else { continue };
                    meter.charge(through.cost() * (1 + asked.on(var).len()))?;
                    let each = through.divided_by(&circuit.count(factor));
                    asked
                        .held(var, values)
                        .for_each(|(number, ways)| totals[number] += &(&each * &ways));
                }
            }
        }
        Ok(())
    }

    /// Reports the solutions in which two literals on different variables hold. Two such meet in
    /// one branch of each solution, where they lie in different factors, or else in a pool.
    /// The literals' numbers are different, and below `numbers`. Returns the literals that ever
    /// hold, each with the number of solutions in which it does.
    pub(super) fn pairs(
        &mut self,
        (asked, numbers): (&Asked, usize),
        pairs: &mut impl Pairs,
        meter: &mut Meter,
    ) -> Result<Vec<(usize, Natural)>, Halt> {
        let circuit = self.circuit;
        // For each node, its literals and the number of its solutions in which each holds.
        let mut inside: Vec<(usize, Natural)> = Vec::new();
        let mut ranges: Vec<Range<usize>> = Vec::with_capacity(circuit.nodes.len());
        let (mut sums, mut summed) = (vec![Natural::ZERO; numbers], Vec::new());
        let mut met: Vec<(usize, Natural)> = Vec::new();
        for (index, node) in circuit.nodes.iter().enumerate() {
            let start = inside.len();
            match &node.body {
                _ if self.outside[index].is_zero() => {}
                Body::Pool(pool) => {
                    let held = self.in_pool((index, pool), asked, meter)?;
                    pairs_in_pool(pool, &held, &self.outside[index], pairs, meter)?;
                    inside.extend(held.into_iter().map(|(_, number, count)| (number, count)));
                }
                Body::Edges(edges) => {
                    for edge in circuit.edges(edges) {
                        meter.charge(1 + circuit.factors(edge).len() / 16)?;
                        for &factor in circuit.factors(edge) {
                            let earlier = met.len();
                            match factor {
                                Factor::Free(var, values) => met.extend(asked.held(var, values)),
                                Factor::Node(child) => {
                                    met.extend_from_slice(&inside[ranges[child as usize].clone()])
                                }
                            }
                            if met.len() > earlier {
                                let counts =
                                    [&self.outside[index], &edge.count, &circuit.count(factor)];
                                meet(met.split_at_mut(earlier), counts, pairs, meter)?;
                            }
                        }
                        for (number, count) in met.drain(..) {
                            summed.extend(sums[number].is_zero().then_some(number));
                            sums[number] += &count;
                        }
                    }
                    inside.extend(
                        summed.drain(..).map(|number| (number, std::mem::take(&mut sums[number]))),
                    );
                }
            }
            ranges.push(start..inside.len());
        }
        Ok(inside.split_off(ranges.last().map_or(0, |whole| whole.start)))
    }
}

type Held = [(usize, Natural)];

/// Pairs the literals of one factor with those of the branch's earlier factors. The earlier ones
/// are counted in solutions of the branch, and the new ones are too when it returns.
#[inline]
fn meet(
    (earlier, new): (&mut Held, &mut Held),
    [outside, branch, factor]: [&Natural; 3],
    pairs: &mut impl Pairs,
    meter: &mut Meter,
) -> Result<(), Halt> {
    for (a, with_a) in earlier {
        let each = outside * &with_a.divided_by(factor);
        meter.charge(each.cost() * factor.cost() * (4 + new.len()) / 4)?;
        for (b, with_b) in new.iter() {
            if pairs.wants(*a, *b) {
                pairs.add(*a, *b, &(&each * with_b));
            }
        }
    }
    let others = branch.divided_by(factor);
    new.iter_mut().for_each(|(_, count)| *count *= &others);
    Ok(())
}

fn pairs_in_pool(
    pool: &Pool,
    held: &[(Lit, usize, Natural)],
    outside: &Natural,
    pairs: &mut impl Pairs,
    meter: &mut Meter,
) -> Result<(), Halt> {
    for (index, (first, a, _)) in held.iter().enumerate() {
        meter.charge(1 + index / 16)?;
        for (second, b, _) in &held[..index] {
            if first.var != second.var && pairs.wants(*a, *b) {
                pairs.add(
                    *a,
                    *b,
                    &(outside * &pool.count_with(&[first.mask, second.mask], meter)?),
                );
            }
        }
    }
    Ok(())
}
