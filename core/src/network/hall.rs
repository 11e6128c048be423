//! Hall sets: k variables that are confined to k values use them up (Régin's filtering, on words).

use super::all_different::HALL_SET;
use super::{AllDifferent, Conflict, Lit, Store};
use crate::base::bits;

/// For each matched value, the domain of the variable that holds it.
struct Matching {
    domain_of: [u64; 64],
    matched: u64,
}

impl Matching {
    /// Finds a value for one more variable. On failure, `seen` is a set of values with too many takers.
    fn add(&mut self, domain: u64, seen: &mut u64) -> bool {
        let free = domain & !self.matched;
        if free != 0 {
            self.matched |= free & free.wrapping_neg();
            self.domain_of[bits::lowest(free)] = domain;
            return true;
        }
        while domain & !*seen != 0 {
            let value = bits::lowest(domain & !*seen);
            *seen |= 1 << value;
            if self.add(self.domain_of[value], seen) {
                self.domain_of[value] = domain;
                return true;
            }
        }
        false
    }

    /// All values that the holder of `value` could move to, and those displaced in turn.
    fn closure(&self, value: usize, whole: u64) -> u64 {
        let (mut reached, mut done) = (1 << value, 0);
        while reached & !done != 0 && reached & !self.matched == 0 {
            let next = bits::lowest(reached & !done);
            done |= 1 << next;
            reached |= if whole >> next & 1 == 1 { u64::MAX } else { self.domain_of[next] };
        }
        reached
    }
}

pub(super) fn propagate(all: &AllDifferent, store: &mut impl Store) -> Result<(), Conflict> {
    let mut matching = Matching { domain_of: [0; 64], matched: 0 };
    // A variable that can take a value outside `once` competes for nothing.
    let competes = |domain: u64| domain & !all.once == 0 && !bits::is_single(domain);
    for domain in all.vars.iter().map(|var| store.domain(var)).filter(|&domain| competes(domain)) {
        let mut seen = 0;
        if !matching.add(domain, &mut seen) {
            return store.assert(Lit::FALSE, seen | HALL_SET);
        }
    }
    // Values whose closure is known to be no Hall set of any use.
    let mut whole = 0;
    let offered =
        all.vars.iter().map(|var| store.domain(var)).filter(|&domain| !bits::is_single(domain));
    let has_outsiders = offered.clone().count() > matching.matched.count_ones() as usize;
    for value in bits::members(matching.matched) {
        let set = matching.closure(value, whole);
        if set & !matching.matched != 0 || (set == matching.matched && !has_outsiders) {
            whole |= 1 << value;
            continue;
        }
        for var in all.vars.iter() {
            if store.domain(var) & !set != 0 {
                store.keep(var, !set, set | HALL_SET)?;
            }
        }
    }
    Ok(())
}
