//! The domains, and the record of how they came to be so.

use crate::network::{Conflict, Store, Var};

/// What removed some values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Decision,
    Constraint(u32),
    Nogood(u32),
}

/// One removal of values from one variable.
#[derive(Debug, Clone, Copy)]
pub(super) struct Removal {
    pub(super) values: u64,
    pub(super) why: u64,
    pub(super) reason: Reason,
    pub(super) var: Var,
    pub(super) level: u32,
    /// One more than the index of the variable's previous removal; 0 if there is none.
    pub(super) previous: u32,
}

pub(super) struct Trail {
    pub(super) domains: Vec<u64>,
    /// Removals at level 0 are never undone or explained, so they are not recorded.
    pub(super) removals: Vec<Removal>,
    /// For each variable, one more than the index of its latest removal.
    pub(super) latest: Vec<u32>,
    /// Where each level above 0 starts in `removals`.
    pub(super) starts: Vec<usize>,
    /// The variables that changed, in order, from `next_change` on not yet propagated.
    changes: Vec<Var>,
    next_change: usize,
    /// For each variable, the values whose removal is not yet propagated.
    fresh: Vec<u64>,
    /// The reason given to removals from now on.
    pub(super) reason: Reason,
    /// The removal that would have emptied a domain.
    pub(super) conflict: Removal,
}

impl Trail {
    pub(super) fn new(domains: Vec<u64>) -> Self {
        let count = domains.len();
        Self {
            domains,
            removals: Vec::new(),
            latest: vec![0; count],
            starts: Vec::new(),
            changes: Vec::with_capacity(count),
            next_change: 0,
            fresh: vec![0; count],
            reason: Reason::Decision,
            conflict: Removal {
                values: 0,
                why: 0,
                reason: Reason::Decision,
                var: Var::CONSTANT,
                level: 0,
                previous: 0,
            },
        }
    }

    #[inline]
    pub(super) fn level(&self) -> usize {
        self.starts.len()
    }

    /// A variable, and the values that it has lost since it was last given.
    #[inline]
    pub(super) fn next_change(&mut self) -> Option<(Var, u64)> {
        let Some(&var) = self.changes.get(self.next_change) else {
            self.changes.clear();
            self.next_change = 0;
            return None;
        };
        self.next_change += 1;
        Some((var, std::mem::take(&mut self.fresh[var.index()])))
    }

    /// Undoes all levels above `level`, which is lower than the present one.
    pub(super) fn undo_to(&mut self, level: usize) {
        while self.next_change().is_some() {}
        for removal in self.removals.drain(self.starts[level]..).rev() {
            self.domains[removal.var.index()] |= removal.values;
            self.latest[removal.var.index()] = removal.previous;
        }
        self.starts.truncate(level);
    }

    /// The variable's removals with their indexes, latest first.
    #[inline]
    pub(super) fn history(&self, var: Var) -> impl Iterator<Item = (usize, &Removal)> {
        let mut next = self.latest[var.index()] as usize;
        std::iter::from_fn(move || {
            let index = next.checked_sub(1)?;
            let removal = &self.removals[index];
            next = removal.previous as usize;
            Some((index, removal))
        })
    }

    /// The variable's domain before the removal at `time`.
    #[inline]
    pub(super) fn domain_at(&self, var: Var, time: usize) -> u64 {
        let since = self.history(var).take_while(|&(index, _)| index >= time);
        since.fold(self.domains[var.index()], |domain, (_, removal)| domain | removal.values)
    }

    fn remove(&mut self, var: Var, values: u64, why: u64) -> Result<(), Conflict> {
        let index = var.index();
        let removal = Removal {
            values,
            why,
            reason: self.reason,
            var,
            level: self.level() as u32,
            previous: self.latest[index],
        };
        if values == self.domains[index] {
            self.conflict = removal;
            return Err(Conflict);
        }
        self.domains[index] ^= values;
        if removal.level > 0 {
            self.removals.push(removal);
            self.latest[index] = self.removals.len() as u32;
        }
        if self.fresh[index] == 0 {
            self.changes.push(var);
        }
        self.fresh[index] |= values;
        Ok(())
    }
}

impl Store for Trail {
    #[inline]
    fn domains(&self) -> &[u64] {
        &self.domains
    }

    #[inline]
    fn keep(&mut self, var: Var, mask: u64, why: u64) -> Result<(), Conflict> {
        match self.domains[var.index()] & !mask {
            0 => Ok(()),
            values => self.remove(var, values, why),
        }
    }
}
