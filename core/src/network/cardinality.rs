//! Bounds on how many literals are true.

use super::{Cause, Conflict, Constraint, Lit, Network, Store};

/// If `when` holds, from `min` to `max` of the literals are true.
#[derive(Debug, Clone)]
pub(crate) struct Cardinality {
    pub(crate) lits: Vec<Lit>,
    pub(crate) min: usize,
    pub(crate) max: usize,
    pub(crate) when: Lit,
}

const FROM_TRUE_ONES: u64 = 1;
const RULED_OUT: u64 = 2;

impl Cardinality {
    #[inline]
    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        if self.when.is_false(store.domains()) {
            return Ok(());
        }
        let (mut sure, mut possible) = (0, 0);
        for lit in &self.lits {
            sure += usize::from(lit.is_true(store.domains()));
            possible += usize::from(!lit.is_false(store.domains()));
        }
        if sure > self.max || possible < self.min {
            return store.assert(!self.when, RULED_OUT | u64::from(sure > self.max));
        }
        let is_full = sure == self.max;
        if sure == possible
            || !(is_full || possible == self.min)
            || !self.when.is_true(store.domains())
        {
            return Ok(());
        }
        for &lit in &self.lits {
            if !lit.is_true(store.domains()) && !lit.is_false(store.domains()) {
                store.assert(lit.signed(!is_full), u64::from(is_full))?;
            }
        }
        Ok(())
    }

    pub(super) fn explain(&self, cause: &mut impl Cause) {
        let (truth, ruled_out) = (cause.why() & FROM_TRUE_ONES != 0, cause.why() & RULED_OUT != 0);
        let mut needed =
            if truth { self.max } else { self.lits.len() - self.min } + usize::from(ruled_out);
        for lit in self.lits.iter().map(|lit| lit.signed(truth)) {
            if needed > 0 && cause.domain(lit.var) & !lit.mask == 0 {
                cause.holds(lit);
                needed -= 1;
            }
        }
        if !ruled_out {
            cause.holds(self.when);
        }
    }
}

impl Network {
    /// Posts a cardinality, less the literals that are already settled.
    pub(crate) fn count_within(&mut self, mut count: Cardinality) {
        let sure = count.lits.iter().filter(|&&lit| self.truth(lit) == Some(true)).count();
        count.lits.retain(|&lit| self.truth(lit).is_none());
        let open = count.lits.len();
        if sure > count.max || sure + open < count.min || count.min > count.max {
            return self.require(!count.when);
        }
        (count.min, count.max) = (count.min.saturating_sub(sure), (count.max - sure).min(open));
        match (count.min, count.max == open) {
            (0, true) => {}
            (1, true) => self.clause(count.lits.into_iter().chain([!count.when])),
            _ => self.post(Constraint::Cardinality(Box::new(count))),
        }
    }

    /// Requires that from `min` to `max` of the literals are true.
    pub(crate) fn require_count(&mut self, lits: Vec<Lit>, min: usize, max: usize) {
        self.count_within(Cardinality { lits, min, max, when: Lit::TRUE });
    }
}
