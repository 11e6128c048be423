//! Building statements out of literals. Each new flag is tied both ways to what it stands for.

use super::{Choice, Constraint, Lit, Network, Relation};
use crate::base::Sort;

impl Network {
    /// The open literals of a disjunction, one for each variable; `None` if it is already true.
    pub(crate) fn simplified(&self, lits: impl IntoIterator<Item = Lit>) -> Option<Vec<Lit>> {
        let mut open: Vec<Lit> =
            lits.into_iter().filter(|lit| !lit.is_false(&self.domains)).collect();
        open.order_by_key(|lit| lit.var);
        open.dedup_by(|next, kept| {
            kept.mask |= if next.var == kept.var { next.mask } else { 0 };
            next.var == kept.var
        });
        open.iter().all(|lit| !lit.is_true(&self.domains)).then_some(open)
    }

    /// Requires that at least one literal is true.
    pub(crate) fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        match self.simplified(lits) {
            Some(open) if open.len() > 1 => self.post(Constraint::Clause(open)),
            Some(open) => self.require(open.first().copied().unwrap_or(Lit::FALSE)),
            None => {}
        }
    }

    pub(crate) fn iff(&mut self, a: Lit, b: Lit) -> Lit {
        match (self.truth(a), self.truth(b)) {
            (Some(truth), _) => b.signed(truth),
            (_, Some(truth)) => a.signed(truth),
            _ if a.var == b.var => a.var.within(!(a.mask ^ b.mask)),
            _ => self.pick([(a, b), (!a, !b)]),
        }
    }

    /// Requires that, if `when` holds, the two literals agree.
    pub(crate) fn equate(&mut self, a: Lit, b: Lit, when: Lit) {
        self.clause([!when, !a, b]);
        self.clause([!when, a, !b]);
    }

    /// The second literal of the pair whose first is true. Exactly one first is.
    pub(crate) fn pick(&mut self, cases: impl IntoIterator<Item = (Lit, Lit)>) -> Lit {
        let flag = self.flag();
        cases.into_iter().for_each(|(case, value)| self.equate(flag, value, case));
        flag
    }

    /// Requires that, if `when` holds, two choices of one size have the same value.
    #[inline]
    pub(crate) fn equalize(&mut self, a: Choice, b: Choice, when: Lit) {
        a.words().zip(b.words()).for_each(|(a, b)| self.relate(a, b, Relation::Shift(0), when));
    }

    /// Whether two choices of one size have the same value.
    pub(crate) fn equal(&mut self, a: Choice, b: Choice) -> Lit {
        match (a.value(&self.domains), b.value(&self.domains)) {
            _ if a == b => return Lit::TRUE,
            (Some(value), _) => return b.is(value),
            (_, Some(value)) => return a.is(value),
            (None, None) => {}
        }
        let mut same = Vec::new();
        for (a, b) in a.words().zip(b.words()) {
            let flag = self.flag();
            self.relate(a, b, Relation::Shift(0), flag);
            self.relate(a, b, Relation::Differ, !flag);
            same.push(flag);
        }
        self.all(same)
    }
}
