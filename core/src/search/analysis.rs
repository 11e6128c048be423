//! From a conflict to a clause that prevents it: resolution back to the first unique implication
//! point (first UIP: Zhang, Madigan, Moskewicz and Malik), where one variable carries all the blame
//! at the latest level.

use std::cell::Cell;

use super::engine::Engine;
use super::nogoods::Nogoods;
use super::trail::{Reason, Removal, Trail};
use crate::base::{Halt, Meter};
use crate::network::{Cause, Constraint, Lit, Network, Var};

/// Shortening a clause ends after reading so many variables, which only a huge network reaches.
const MOST_READS_TO_SHORTEN: usize = 100_000;

#[derive(Default)]
pub(super) struct Analysis {
    /// For each variable, the values whose absence the conflict needs.
    needed: Vec<u64>,
    /// Each variable that has had any, once.
    pub(super) involved: Vec<Var>,
    is_involved: Vec<bool>,
    /// For each variable, its removals at the conflict's level that are still to be resolved.
    pending: Vec<u32>,
    pending_vars: usize,
    level: u32,
    /// The learned clause: the literal that it asserts, then the latest of the rest.
    pub(super) clause: Vec<Lit>,
    pub(super) glue: u32,
    levels: Vec<u32>,
    /// The variables read in shortening the clause.
    reads: Cell<usize>,
}

/// A question about one removal, whose answers go to `answer`.
struct Question<'a, F> {
    trail: &'a Trail,
    removal: Removal,
    time: usize,
    answer: F,
}

impl<F: FnMut(Var, u64)> Cause for Question<'_, F> {
    fn var(&self) -> Var {
        self.removal.var
    }

    fn removed(&self) -> u64 {
        self.removal.values
    }

    fn why(&self) -> u64 {
        self.removal.why
    }

    #[inline]
    fn domain(&self, var: Var) -> u64 {
        self.trail.domain_at(var, self.time)
    }

    #[inline]
    fn absent(&mut self, var: Var, values: u64) {
        (self.answer)(var, values);
    }
}

/// Returns about how many variables it read.
#[inline]
fn explain(
    network: &Network,
    nogoods: &Nogoods,
    trail: &Trail,
    removal: Removal,
    time: usize,
    mut answer: impl FnMut(Var, u64),
) -> usize {
    match removal.reason {
        Reason::Constraint(index) => {
            let constraint = &network.constraints[index as usize];
            constraint.explain(&mut Question { trail, removal, time, answer });
            constraint.breadth()
        }
        Reason::Nogood(index) => {
            let lits = nogoods.lits(index);
            let others = lits.iter().filter(|lit| lit.var != removal.var);
            others.for_each(|lit| answer(lit.var, lit.mask));
            lits.len()
        }
        Reason::Decision => 0,
    }
}

impl Analysis {
    /// Learns [`Self::clause`] from the engine's conflict, and gives the level at which it
    /// asserts; `None` if the conflict rests on no decision at all.
    pub(super) fn learn(
        &mut self,
        engine: &mut Engine,
        now: u64,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Halt> {
        let Engine { network, trail, nogoods, .. } = engine;
        self.reset(trail.domains.len());
        let (conflict, mut time) = (trail.conflict, trail.removals.len());
        self.level = u32::MAX;
        self.need(trail, conflict.var, u64::MAX, time);
        explain(network, nogoods, trail, conflict, time, |var, values| {
            self.need(trail, var, values, time)
        });
        // A constraint that checks late can fail on removals that are all from earlier levels.
        self.level = self.involved.iter().map(|&var| self.level_of(trail, var)).max().unwrap_or(0);
        if self.level == 0 {
            return Ok(None);
        }
        for index in 0..self.involved.len() {
            let var = self.involved[index];
            let values = std::mem::take(&mut self.needed[var.index()]);
            self.need(trail, var, values, time);
        }
        while self.pending_vars > 1 {
            time -= 1;
            let removal = trail.removals[time];
            let (var, values) =
                (removal.var.index(), removal.values & self.needed[removal.var.index()]);
            if values == 0 {
                continue;
            }
            self.needed[var] ^= values;
            self.pending[var] -= 1;
            self.pending_vars -= usize::from(self.pending[var] == 0);
            if let Reason::Nogood(index) = removal.reason {
                nogoods.touch(index, now);
            }
            let need = |var, values| self.need(trail, var, values, time);
            let reads = explain(network, nogoods, trail, Removal { values, ..removal }, time, need);
            meter.charge(reads / 8)?;
        }
        self.minimize(network, nogoods, trail);
        meter.charge(self.involved.len() + self.reads.get() / 8)?;
        Ok(Some(self.write_clause(trail)))
    }

    fn reset(&mut self, vars: usize) {
        self.needed.resize(vars, 0);
        self.pending.resize(vars, 0);
        self.is_involved.resize(vars, false);
        for var in self.involved.drain(..).map(Var::index) {
            (self.needed[var], self.pending[var], self.is_involved[var]) = (0, 0, false);
        }
        self.pending_vars = 0;
    }

    /// Adds those of `values` that were removed above level 0 and before `time`.
    #[inline]
    fn need(&mut self, trail: &Trail, var: Var, values: u64, time: usize) {
        let index = var.index();
        let before = self.needed[index];
        let fresh = values & !before & !trail.domains[index];
        if fresh == 0 {
            return;
        }
        for (_, removal) in
            trail.history(var).filter(|&(at, removal)| at < time && removal.values & fresh != 0)
        {
            self.needed[index] |= removal.values & fresh;
            if removal.level == self.level && removal.values & before == 0 {
                self.pending_vars += usize::from(self.pending[index] == 0);
                self.pending[index] += 1;
            }
        }
        if self.needed[index] != 0 && !std::mem::replace(&mut self.is_involved[index], true) {
            self.involved.push(var);
        }
    }

    #[inline]
    fn level_of(&self, trail: &Trail, var: Var) -> u32 {
        trail
            .history(var)
            .find(|(_, removal)| removal.values & self.needed[var.index()] != 0)
            .map_or(0, |(_, removal)| removal.level)
    }

    /// Drops the values whose removal follows from others in the clause.
    fn minimize(&mut self, network: &Network, nogoods: &Nogoods, trail: &Trail) {
        // What is dropped still follows from the clause, and only earlier removals are relied on.
        let mut dropped = std::mem::take(&mut self.clause);
        dropped.clear();
        self.reads.set(0);
        for &var in self
            .involved
            .iter()
            .filter(|var| self.needed[var.index()] != 0 && self.pending[var.index()] == 0)
        {
            for (time, removal) in trail.history(var) {
                let values = removal.values & self.needed[var.index()];
                if values != 0
                    && self.is_implied(
                        network,
                        nogoods,
                        trail,
                        Removal { values, ..*removal },
                        time,
                        0,
                    )
                {
                    dropped.push(var.within(values));
                }
            }
        }
        dropped.iter().for_each(|lit| self.needed[lit.var.index()] &= !lit.mask);
        self.clause = dropped;
    }

    fn is_implied(
        &self,
        network: &Network,
        nogoods: &Nogoods,
        trail: &Trail,
        removal: Removal,
        time: usize,
        depth: usize,
    ) -> bool {
        const DEEPEST: usize = 2;
        // A piece's reason takes several floods, which a shorter clause does not repay.
        let is_final = match removal.reason {
            Reason::Constraint(index) => {
                matches!(network.constraints[index as usize], Constraint::Connected(_))
            }
            other => other == Reason::Decision,
        };
        if is_final || self.reads.get() > MOST_READS_TO_SHORTEN {
            return false;
        }
        let mut implied = true;
        let reads = explain(network, nogoods, trail, removal, time, |var, values| {
            let unknown = values & !self.needed[var.index()] & !trail.domains[var.index()];
            if implied && unknown != 0 {
                implied = trail
                    .history(var)
                    .filter(|&(at, earlier)| at < time && earlier.values & unknown != 0)
                    .all(|(at, earlier)| {
                        depth < DEEPEST
                            && self.is_implied(
                                network,
                                nogoods,
                                trail,
                                Removal { values: earlier.values & unknown, ..*earlier },
                                at,
                                depth + 1,
                            )
                    });
            }
        });
        self.reads.set(self.reads.get() + reads);
        implied
    }

    fn write_clause(&mut self, trail: &Trail) -> usize {
        self.clause.clear();
        self.levels.clear();
        for index in 0..self.involved.len() {
            let var = self.involved[index];
            if self.needed[var.index()] != 0 {
                self.clause.push(var.within(self.needed[var.index()]));
                self.levels.push(self.level_of(trail, var));
            }
        }
        for place in 0..self.clause.len().min(2) {
            let latest =
                (place..self.clause.len()).max_by_key(|&index| self.levels[index]).unwrap_or(place);
            self.clause.swap(place, latest);
            self.levels.swap(place, latest);
        }
        let asserts_at = self.levels.get(1).map_or(0, |&level| level as usize);
        self.levels.sort_unstable();
        self.glue = self.levels.chunk_by(|a, b| a == b).count() as u32;
        asserts_at
    }
}
