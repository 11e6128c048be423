//! Flags that stand for a statement on other variables. Each is made once (structural hashing):
//! what the search learned of one copy it would have to learn again of every other.

use std::hash::BuildHasher;

use super::{Cardinality, Constraint, Lit, Network, Relation, Var};
use crate::base::bits;
use crate::base::hash::FastMap;

/// The flags made so far.
#[derive(Debug, Clone, Default)]
pub(super) struct Gates {
    /// By the hash of a threshold and its literals: the flag, and a constraint that lists them.
    thresholds: FastMap<u64, (Lit, usize)>,
    /// By two variables and, for each value of the first, the values of the second that pass.
    relations: FastMap<(Var, Var, Vec<u64>), Lit>,
}

impl Network {
    /// Frees what only further building would need.
    pub(crate) fn end_building(&mut self) {
        self.gates = Gates::default();
    }

    /// The flag for "at least so many of these". A new one is tied to them by `define`, whose
    /// first constraint must start with the literals.
    fn threshold(
        &mut self,
        mut lits: Vec<Lit>,
        least: usize,
        define: impl FnOnce(&mut Self, Vec<Lit>, Lit),
    ) -> Lit {
        lits.iter_mut().for_each(|lit| lit.mask &= self.domains[lit.var.index()]);
        let hash = self.gates.thresholds.hasher().hash_one((least, &lits));
        if let Some(&(flag, index)) = self.gates.thresholds.get(&hash) {
            let known = match &self.constraints[index] {
                Constraint::Cardinality(count) if count.when == flag => {
                    (count.min, &count.lits[..])
                }
                Constraint::Cardinality(count) => (1, &count.lits[..count.lits.len() - 1]),
                Constraint::Clause(lits) => (1, &lits[..lits.len() - 1]),
                _ => (0, &[][..]),
            };
            if known == (least, &lits[..]) {
                return flag;
            }
        }
        let flag = self.flag();
        self.gates.thresholds.insert(hash, (flag, self.constraints.len()));
        define(self, lits, flag);
        flag
    }

    pub(crate) fn any(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        self.disjunction(lits, |network, mut lits, flag| {
            let count = lits.len();
            lits.push(!flag);
            network.post(Constraint::Clause(lits.clone()));
            lits[..count]
                .iter()
                .for_each(|&lit| network.post(Constraint::Clause(vec![!lit, flag])));
        })
    }

    /// As [`Self::any`], for literals of which no solution has two. A count can then add them up.
    pub(crate) fn one_of(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        self.disjunction(lits, |network, mut lits, flag| {
            lits.push(!flag);
            let count = Cardinality { lits, min: 1, max: 1, when: Lit::TRUE };
            network.post(Constraint::Cardinality(Box::new(count)));
        })
    }

    fn disjunction(
        &mut self,
        lits: impl IntoIterator<Item = Lit>,
        define: fn(&mut Self, Vec<Lit>, Lit),
    ) -> Lit {
        match self.simplified(lits) {
            None => Lit::TRUE,
            Some(open) if open.len() < 2 => open.first().copied().unwrap_or(Lit::FALSE),
            Some(open) => self.threshold(open, 1, define),
        }
    }

    pub(crate) fn all(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.any(lits.into_iter().map(|lit| !lit))
    }

    /// Whether at least so many of the literals, which are on different variables, are true.
    pub(super) fn at_least_of(&mut self, mut lits: Vec<Lit>, least: usize) -> Lit {
        let sure = lits.iter().filter(|&&lit| self.truth(lit) == Some(true)).count();
        lits.retain(|&lit| self.truth(lit).is_none());
        match least.saturating_sub(sure) {
            0 => Lit::TRUE,
            1 => self.any(lits),
            least if least > lits.len() => Lit::FALSE,
            least if least == lits.len() => self.all(lits),
            least => self.threshold(lits, least, |network, lits, flag| {
                for (min, max, when) in [(least, lits.len(), flag), (0, least - 1, !flag)] {
                    let count = Cardinality { lits: lits.clone(), min, max, when };
                    network.post(Constraint::Cardinality(Box::new(count)));
                }
            }),
        }
    }

    /// Whether the values of two words pass a test. With `differ`, no solution gives them one
    /// value, so that `a < b` and `b < a` can be one flag.
    pub(crate) fn related(
        &mut self,
        [a, b]: [Var; 2],
        differ: bool,
        passes: impl Fn(usize, usize) -> bool,
    ) -> Lit {
        let is_turned = a > b;
        let passes = |x, y| if is_turned { passes(y, x) } else { passes(x, y) };
        let (a, b) = (a.min(b), a.max(b));
        let (first, second) = (self.domains[a.index()], self.domains[b.index()]);
        if a == b {
            return a.within(bits::filtered(first, |x| passes(x, x)));
        } else if bits::is_single(first) {
            return b.within(bits::filtered(second, |y| passes(bits::lowest(first), y)));
        } else if bits::is_single(second) {
            return a.within(bits::filtered(first, |x| passes(x, bits::lowest(second))));
        }
        let mut tables = [(); 2].map(|()| vec![0; first.ilog2() as usize + 1]);
        for x in bits::members(first) {
            let possible = second & !(u64::from(differ) << x);
            tables[0][x] = bits::filtered(possible, |y| passes(x, y));
            tables[1][x] = possible & !tables[0][x];
        }
        // A statement and its negation share the flag, which stands for the one with the lesser table.
        let sign = tables[0] < tables[1];
        let [mut holds, mut fails] = tables;
        if !sign {
            std::mem::swap(&mut holds, &mut fails);
        }
        if holds.iter().all(|&partners| partners == 0) {
            return Lit::constant(!sign);
        }
        let key = (a, b, holds);
        if let Some(known) = self.gates.relations.get(&key) {
            return known.signed(sign);
        }
        let flag = self.flag();
        self.relate(a, b, Relation::of_table(key.2.clone(), first, second), flag);
        self.relate(a, b, Relation::of_table(fails, first, second), !flag);
        self.gates.relations.insert(key, flag);
        flag.signed(sign)
    }
}
