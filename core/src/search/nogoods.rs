//! Learned clauses, each watched at two literals as in Chaff. A literal is a set of values, so one
//! clause says what would take many over true-or-false variables.

use super::trail::{Reason, Trail};
use crate::base::Sort;
use crate::network::{Conflict, Lit, Store, Var};

struct Nogood {
    /// Its literals in [`Nogoods::lits`]. The first two are watched.
    start: u32,
    length: u32,
    /// How many levels it spanned when learned (Audemard and Simon); 0 is never forgotten.
    glue: u32,
    /// The count of conflicts when it last took part in one.
    used: u64,
}

#[derive(Clone, Copy)]
struct Watch {
    mask: u64,
    /// Another of the clause's literals. While that is true the clause need not be read.
    other_mask: u64,
    other_var: Var,
    nogood: u32,
}

#[derive(Default)]
pub(super) struct Nogoods {
    all: Vec<Nogood>,
    lits: Vec<Lit>,
    watches: Vec<Vec<Watch>>,
}

impl Nogoods {
    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    #[inline]
    pub(super) fn lits(&self, nogood: u32) -> &[Lit] {
        let Nogood { start, length, .. } = self.all[nogood as usize];
        &self.lits[start as usize..][..length as usize]
    }

    #[inline]
    pub(super) fn touch(&mut self, nogood: u32, now: u64) {
        self.all[nogood as usize].used = now;
    }

    /// Adds a clause of two or more literals, whose first two were the last to become false.
    pub(super) fn add(&mut self, lits: &[Lit], glue: u32, now: u64, vars: usize) -> u32 {
        self.watches.resize_with(vars, Vec::new);
        let nogood = self.all.len() as u32;
        self.all.push(Nogood {
            start: self.lits.len() as u32,
            length: lits.len() as u32,
            glue,
            used: now,
        });
        self.lits.extend_from_slice(lits);
        self.watch(lits[0], lits[1], nogood);
        self.watch(lits[1], lits[0], nogood);
        nogood
    }

    #[inline]
    fn watch(&mut self, lit: Lit, other: Lit, nogood: u32) {
        self.watches[lit.var.index()].push(Watch {
            mask: lit.mask,
            other_mask: other.mask,
            other_var: other.var,
            nogood,
        });
    }

    #[inline]
    pub(super) fn propagate(
        &mut self,
        var: Var,
        lost: u64,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        if self.watches.get(var.index()).is_none_or(Vec::is_empty) {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[var.index()]);
        let result = self.visit(var, lost, &mut watches, trail);
        self.watches[var.index()] = watches;
        result
    }

    fn visit(
        &mut self,
        var: Var,
        lost: u64,
        watches: &mut Vec<Watch>,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let domain = trail.domain(var);
        let mut index = 0;
        // One that was false before this loss has had its visit.
        let has_failed = |watch: &Watch| (watch.mask & domain == 0) & (watch.mask & lost != 0);
        while let Some(skipped) = watches[index..].iter().position(has_failed) {
            let watch = &mut watches[index + skipped];
            index += skipped + 1;
            if watch.other_var.within(watch.other_mask).is_true(&trail.domains) {
                continue;
            }
            let nogood = watch.nogood;
            let Nogood { start, length, .. } = self.all[nogood as usize];
            let lits = &mut self.lits[start as usize..][..length as usize];
            if lits[0].var == var {
                lits.swap(0, 1);
            }
            let other = lits[0];
            (watch.other_var, watch.other_mask) = (other.var, other.mask);
            if other.is_true(&trail.domains) {
                continue;
            }
            if let Some(open) = lits[2..].iter().position(|lit| !lit.is_false(&trail.domains)) {
                lits.swap(1, open + 2);
                let replacement = lits[1];
                self.watch(replacement, other, nogood);
                index -= 1;
                watches.swap_remove(index);
            } else {
                trail.reason = Reason::Nogood(nogood);
                trail.assert(other, 0)?;
            }
        }
        Ok(())
    }

    /// Forgets the less useful half. Nothing above level 0 may be on the trail, and that level
    /// must be propagated.
    pub(super) fn forget(&mut self, domains: &[u64], now: u64) {
        let (mut all, lits) = (std::mem::take(&mut self.all), std::mem::take(&mut self.lits));
        all.order_by_key(|nogood| {
            (nogood.glue > 0, u64::from(nogood.glue) * 200 + now - nogood.used)
        });
        let kept = (all.len() / 2).max(all.partition_point(|nogood| nogood.glue == 0));
        self.watches.iter_mut().for_each(Vec::clear);
        let mut open = Vec::new();
        for nogood in &all[..kept] {
            open.clear();
            open.extend(
                lits[nogood.start as usize..][..nogood.length as usize]
                    .iter()
                    .filter(|lit| !lit.is_false(domains)),
            );
            if !open.iter().any(|lit: &Lit| lit.is_true(domains)) {
                self.add(&open, nogood.glue, nogood.used, domains.len());
            }
        }
    }
}
