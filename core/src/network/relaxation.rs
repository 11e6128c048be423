//! The linear relaxation of a network, which refutes by counting what clause learning could only
//! refute case by case: ten ages that cannot add up to 250, or seven guests for six seats.
//!
//! Each variable is spread over its values in shares that add up to 1, and each constraint that is
//! linear in those shares is a row. If no shares meet the rows, no solution does.

use super::farkas::{Row, System};
use super::{Binary, Constraint, ELSEWHERE, Lit, Network, Sum, UNBOUNDED, Var};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, bits};

struct Relaxation<'a> {
    domains: &'a [u64],
    /// Where each open variable's values start among the columns.
    columns: FastMap<Var, usize>,
    /// The same for the pairs of values of two variables.
    pairs: FastMap<[Var; 2], usize>,
    system: System,
    /// The row being written: its terms, what was taken out of them, and their least and greatest sum.
    terms: Vec<(u32, i64)>,
    constant: i128,
    reach: (i128, i128),
}

impl Relaxation<'_> {
    /// Adds a table of one variable to the row. Less its median, most tables are sparse.
    fn add(&mut self, var: Var, weight: impl Fn(usize) -> i64) {
        let domain = self.domains[var.index()];
        let mut weights = [0; 64];
        let weights = &mut weights[..domain.count_ones() as usize];
        weights.iter_mut().zip(bits::members(domain)).for_each(|(it, value)| *it = weight(value));
        weights.sort_unstable();
        let median = weights[(weights.len() - 1) / 2];
        self.constant += i128::from(median);
        self.reach.0 += i128::from(weights[0] - median);
        self.reach.1 += i128::from(weights[weights.len() - 1] - median);
        if weights[0] < weights[weights.len() - 1] {
            let first = self.columns.entry(var).or_insert_with(|| self.system.block(weights.len()));
            let terms = (*first as u32..).zip(bits::members(domain).map(|it| weight(it) - median));
            self.terms.extend(terms.filter(|&(_, weight)| weight != 0));
        }
    }

    fn add_lit(&mut self, lit: Lit, weight: i64) {
        self.add(lit.var, |value| weight * (lit.mask >> value & 1) as i64);
    }

    /// Ends the row, unless no shares could break it.
    fn end(&mut self, low: i64, high: i64, when: Lit) {
        let terms = std::mem::take(&mut self.terms);
        let (constant, (least, most)) =
            (std::mem::take(&mut self.constant), std::mem::take(&mut self.reach));
        let low = (i128::from(low) - constant).clamp(least, most + 1);
        let high = (i128::from(high) - constant).clamp(least - 1, most);
        if low > least || high < most {
            self.system.rows.push(Row { terms, low, high, when });
        }
    }

    /// Writes what a sum or a count adds up, and gives its bounds.
    fn add_total(&mut self, constraint: &Constraint) -> (i64, i64) {
        match constraint {
            Constraint::Cardinality(count) => {
                count.lits.iter().for_each(|&lit| self.add_lit(lit, 1));
                (count.min as i64, count.max as i64)
            }
            Constraint::Sum(sum) => self.add_sum(sum),
            _ => (-UNBOUNDED, UNBOUNDED),
        }
    }

    fn add_sum(&mut self, sum: &Sum) -> (i64, i64) {
        for term in &sum.terms {
            // Just one word of a wide choice has the value, and the others add nothing.
            let least = term.extremes().0;
            self.constant += i128::from(least);
            for var in term.choice.words() {
                let weight = |bit: usize| term.weights_of(var, 1 << bit)?.next();
                self.add(var, |bit| weight(bit).map_or(0, |weight| weight - least));
            }
        }
        (sum.low, sum.high)
    }

    /// A total whose condition is open: each bound gives way as far as the condition fails.
    fn add_yielding(&mut self, constraint: &Constraint, when: Lit) {
        for is_upper in [false, true] {
            let (low, high) = self.add_total(constraint);
            let slack = match is_upper {
                true => (i128::from(high) - self.constant - self.reach.1).min(0),
                false => (i128::from(low) - self.constant - self.reach.0).max(0),
            };
            let slack = i64::try_from(slack).ok().filter(|slack| slack.abs() < UNBOUNDED);
            self.add_lit(!when, slack.unwrap_or(0));
            match slack {
                Some(_) if is_upper => self.end(-UNBOUNDED, high, Lit::TRUE),
                Some(_) => self.end(low, UNBOUNDED, Lit::TRUE),
                None => self.end(-UNBOUNDED, UNBOUNDED, Lit::TRUE),
            }
        }
    }

    /// Bounds on how far the second value lies above the first.
    fn add_binary(&mut self, Binary { a, b, relation, .. }: &Binary, when: Lit) {
        let (first, second) = (self.domains[a.index()], self.domains[b.index()]);
        let (mut low, mut high) = (UNBOUNDED, -UNBOUNDED);
        for x in bits::members(first).filter(|_| (first | second) & ELSEWHERE == 0) {
            let partners = relation.forwards(1 << x) & second;
            if partners != 0 {
                low = low.min(bits::lowest(partners) as i64 - x as i64);
                high = high.max(i64::from(partners.ilog2()) - x as i64);
            }
        }
        if low <= high {
            self.add(*a, |x| -(x as i64));
            self.add(*b, |y| y as i64);
            self.end(low, high, when);
        }
    }

    /// The literal holds in just the pairs of values that pass. Pairs have shares of their own,
    /// which add up to those of each variable.
    fn add_pairs(&mut self, vars: [Var; 2], lit: Lit, passes: impl Fn(usize, usize) -> bool) {
        let [first, second] = vars.map(|var| self.domains[var.index()]);
        let pairs = bits::members(first).flat_map(|x| bits::members(second).map(move |y| (x, y)));
        if !self.pairs.contains_key(&vars) {
            self.pairs.insert(vars, self.system.block(pairs.clone().count()));
            for value in bits::members(first) {
                self.tie(vars, vars[0].within(1 << value), pairs.clone().map(|it| it.0 == value));
            }
            for value in bits::members(second) {
                self.tie(vars, vars[1].within(1 << value), pairs.clone().map(|it| it.1 == value));
            }
        }
        self.tie(vars, lit, pairs.map(|(x, y)| passes(x, y)));
    }

    fn tie(&mut self, vars: [Var; 2], lit: Lit, passing: impl Iterator<Item = bool>) {
        let columns = (self.pairs[&vars] as u32..).zip(passing);
        self.terms.extend(columns.filter_map(|(column, passes)| passes.then_some((column, 1))));
        self.reach.1 += 1;
        self.add_lit(lit, -1);
        self.end(0, 0, Lit::TRUE);
    }

    /// What makes a third variable a function of two, if these constraints start with that.
    fn add_function(&mut self, constraints: &[Constraint], meter: &mut Meter) -> Result<(), Halt> {
        let size = |var: Var| self.domains[var.index()].count_ones() as usize;
        match constraints {
            [Constraint::Function(function), ..] => {
                let (vars, result) = ([function.a, function.b], function.result);
                meter.charge(size(vars[0]) * size(vars[1]) * (size(result) + 32) / 32)?;
                for value in bits::members(self.domains[result.index()]) {
                    let gives = |x: usize, y: usize| usize::from(function.table[x][y]) == value;
                    self.add_pairs(vars, result.within(1 << value), gives);
                }
            }
            [Constraint::Clause(or), Constraint::Clause(left), Constraint::Clause(right), ..] => {
                // On two flags, the clauses say as much.
                if let [a, b, neither] = or[..]
                    && (&left[..], &right[..]) == (&[!a, !neither], &[!b, !neither])
                    && size(a.var) * size(b.var) > 4
                {
                    meter.charge(size(a.var) * size(b.var))?;
                    let fails = |x: usize, y: usize| (a.mask >> x | b.mask >> y) & 1 == 0;
                    self.add_pairs([a.var, b.var], neither, fails);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Conditions count as met if they are in `supposed`. Clauses make the rows many and slow to
    /// solve, so they and their like are left out unless `is_full`.
    fn add_constraint(&mut self, constraint: &Constraint, supposed: &[u64], is_full: bool) {
        let domains = self.domains;
        let met = |when: Lit| {
            when.is_true(supposed).then(|| if when.is_true(domains) { Lit::TRUE } else { when })
        };
        let when = match constraint {
            Constraint::Cardinality(count) => count.when,
            Constraint::Sum(sum) => sum.when,
            Constraint::AllDifferent(all) => {
                for value in bits::members(all.once) {
                    all.vars.iter().for_each(|var| self.add_lit(var.within(1 << value), 1));
                    self.end((all.needed >> value & 1) as i64, 1, Lit::TRUE);
                }
                return;
            }
            Constraint::Binary(binary) => {
                return met(binary.when).into_iter().for_each(|when| self.add_binary(binary, when));
            }
            Constraint::Clause(lits) if is_full => {
                lits.iter().for_each(|&lit| self.add_lit(lit, 1));
                return self.end(1, UNBOUNDED, Lit::TRUE);
            }
            _ => return,
        };
        if let Some(when) = met(when) {
            let (low, high) = self.add_total(constraint);
            self.end(low, high, when);
        } else if is_full && !when.is_false(domains) {
            self.add_yielding(constraint, when);
        }
    }
}

impl Network {
    /// A clause that counting proves within `domains`, if this much work finds one. It denies some
    /// conditions that hold in the narrower `supposed`, and is empty if there is no solution at all.
    pub(crate) fn refute_by_counting(
        &self,
        domains: &[u64],
        supposed: &[u64],
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Lit>>, Halt> {
        let attempts = [(domains, false), (domains, true), (supposed, false), (supposed, true)];
        let (end, mut sizes) = (meter.spent() + work, Vec::new());
        for (supposed, is_full) in attempts {
            let share = end.saturating_sub(meter.spent()) / 2;
            let conditions = meter.within(share, |meter| {
                let (columns, pairs, system, terms, constant, reach) = Default::default();
                let mut rows =
                    Relaxation { domains, columns, pairs, system, terms, constant, reach };
                for (index, constraint) in self.constraints.iter().enumerate() {
                    meter.charge(match constraint {
                        Constraint::AllDifferent(all) => all.vars.len().pow(2),
                        other => other.breadth(),
                    })?;
                    rows.add_constraint(constraint, supposed, is_full);
                    if is_full {
                        rows.add_function(&self.constraints[index..], meter)?;
                    }
                }
                let conditional = rows.system.rows.iter().filter(|row| row.when != Lit::TRUE);
                let size = (rows.system.rows.len(), conditional.count());
                let is_new = !sizes.contains(&size);
                sizes.push(size);
                if is_new { rows.system.refute(meter) } else { Ok(None) }
            })?;
            if let Some(conditions) = conditions.flatten() {
                return Ok(self.simplified(conditions.into_iter().map(|when| !when)));
            }
        }
        Ok(None)
    }
}
