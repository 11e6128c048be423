//! Counts and disjunctions in which one variable guards every part, as the seat of Ann does in
//! `count(x: next(x, Ann) and x is red)`.
//!
//! A flag for each part would tell nothing about Ann until nearly all were settled. Stated for each
//! of her seats in turn (a Shannon expansion), it rules a seat out as soon as its few parts fail.

use super::Lowering;
use crate::base::{Halt, Sort, bits};
use crate::model::Comparator;
use crate::model::formula::Statement;
use crate::network::{Lit, Node, Var};

/// The cases are not worth it if a part stands in more of them than this, on average.
const MOST_CASES_OF_A_PART: usize = 4;

/// Open literals on different variables, all of which must hold.
type Conjunction = Vec<Lit>;

impl Lowering<'_> {
    /// Requires that, if `when` holds, some part is true.
    pub(super) fn require_any(&mut self, parts: &[Statement], when: Lit) -> Result<(), Halt> {
        let parts = self.conjunctions(parts)?;
        if parts.iter().any(Vec::is_empty) {
            return Ok(());
        }
        let mut guards = self.guards(&parts);
        // On just two variables, the cases of each make it a relation that narrows both.
        guards.truncate(if parts.iter().all(|part| part.len() == 2) { 2 } else { 1 });
        for guard in guards {
            for (case, rest) in self.split(&parts, guard)? {
                self.network.clause(rest.into_iter().chain([!when, !case]));
            }
        }
        Ok(())
    }

    /// Requires that, if `when` holds, the number of true parts compares so with `amount`.
    pub(super) fn require_tally(
        &mut self,
        parts: &[Statement],
        comparator: Comparator,
        amount: i64,
        when: Lit,
    ) -> Result<(), Halt> {
        let parts = self.conjunctions(parts)?;
        for (case, rest) in self.split(&parts, self.guards(&parts)[0])? {
            let (count, when) = (self.count(&rest), self.network.all([when, case]));
            self.network.require_compare(count.minus(Node::Constant(amount)), comparator, when);
        }
        Ok(())
    }

    /// The parts that can be true.
    fn conjunctions(&mut self, parts: &[Statement]) -> Result<Vec<Conjunction>, Halt> {
        let (mut all, mut failures) = (Vec::new(), Vec::new());
        for part in parts {
            if self.add_failures(part, &mut failures)?
                && let Some(open) = self.network.simplified(failures.iter().copied())
            {
                all.push(open.into_iter().map(|failure| !failure).collect());
            }
            failures.clear();
        }
        Ok(all)
    }

    /// Adds the ways in which the statement can be false. Returns false if it surely is.
    fn add_failures(&mut self, part: &Statement, failures: &mut Vec<Lit>) -> Result<bool, Halt> {
        let Statement::All(parts) = part else {
            let holds = self.statement(part)?;
            failures.push(!holds);
            return Ok(self.network.truth(holds) != Some(false));
        };
        for part in parts {
            if !self.add_failures(part, failures)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The variables that are worth splitting on, or else the constant, which makes one case.
    fn guards(&self, parts: &[Conjunction]) -> Vec<Var> {
        let is_guard = |&var: &Var| {
            let domain = self.network.domains[var.index()];
            let cases = parts.iter().map(|part| {
                let guard = part.iter().find(|lit| lit.var == var)?;
                Some((guard.mask & domain).count_ones() as usize)
            });
            let cases = cases.sum::<Option<usize>>().filter(|_| domain.count_ones() > 2);
            cases.is_some_and(|cases| cases <= MOST_CASES_OF_A_PART * parts.len())
        };
        let shared = parts.first().filter(|_| parts.len() > 2).into_iter().flatten();
        let guards: Vec<_> = shared.map(|lit| lit.var).filter(is_guard).collect();
        if guards.is_empty() { vec![Var::CONSTANT] } else { guards }
    }

    /// For each set of the guard's values that admit the same parts, what is left of those.
    fn split(&mut self, parts: &[Conjunction], guard: Var) -> Result<Vec<(Lit, Vec<Lit>)>, Halt> {
        let values = bits::members(self.network.domains[guard.index()]);
        let mut cases: Vec<_> = values.map(|value| (Vec::new(), value)).collect();
        for part in parts {
            self.meter.charge(4)?;
            let admits = part.iter().find(|lit| lit.var == guard).map_or(u64::MAX, |lit| lit.mask);
            let rest = self.network.all(part.iter().copied().filter(|lit| lit.var != guard));
            let admitting = cases.iter_mut().filter(|(_, value)| admits >> *value & 1 == 1);
            admitting.for_each(|(left, _)| left.push(rest));
        }
        cases.order_by(|a, b| a.0.cmp(&b.0));
        let merged = cases.chunk_by_mut(|a, b| a.0 == b.0).map(|same| {
            let values = same.iter().fold(0, |values, (_, value)| values | 1 << value);
            (guard.within(values), std::mem::take(&mut same[0].0))
        });
        Ok(merged.collect())
    }
}
