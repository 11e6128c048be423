//! No value twice: cross-outs, and the last one standing.

use super::{Cause, Conflict, Lit, Store, Var, hall};
use crate::base::bits;

/// Evenly spaced variables, which need no allocation, or any others.
#[derive(Debug, Clone)]
pub(crate) enum Vars {
    Run { first: u32, step: u32, count: u32 },
    Listed(Box<[Var]>),
}

impl Vars {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Run { count, .. } => *count as usize,
            Self::Listed(vars) => vars.len(),
        }
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Var {
        match self {
            Self::Run { first, step, .. } => Var(first + step * index as u32),
            Self::Listed(vars) => vars[index],
        }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Var> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }
}

impl FromIterator<Var> for Vars {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Var>>(vars: I) -> Self {
        let mut vars = vars.into_iter();
        let (mut first, mut step, mut count) = (0, 1, 0);
        while let Some(var) = vars.next() {
            match count {
                0 => first = var.0,
                1 if var.0 > first => step = var.0 - first,
                _ if u64::from(var.0) == u64::from(first) + u64::from(step) * u64::from(count) => {}
                _ => {
                    return Self::Listed(
                        Self::Run { first, step, count }.iter().chain([var]).chain(vars).collect(),
                    );
                }
            }
            count += 1;
        }
        Self::Run { first, step, count }
    }
}

/// Among these different variables, no value in `once` is taken twice, and each in `needed`,
/// which is a part of `once`, is taken.
#[derive(Debug, Clone)]
pub(crate) struct AllDifferent {
    pub(crate) vars: Vars,
    pub(crate) once: u64,
    pub(crate) needed: u64,
}

/// The note on a removal is 0 for a cross-out, the value's bit for a last one standing, and this
/// flag beside the values of a Hall set. No value in `once` has this bit.
const CROSSED_OUT: u64 = 0;
pub(super) const HALL_SET: u64 = 1 << 63;

impl AllDifferent {
    #[inline]
    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        // What the fixed variables take, and what the open ones offer once and more than once.
        let (mut taken, mut offered, mut offered_twice) = (0, 0, 0);
        for var in self.vars.iter() {
            let domain = store.domain(var);
            let fixed = if bits::is_single(domain) { domain & self.once } else { 0 };
            if taken & fixed != 0 {
                return store.keep(var, !fixed, CROSSED_OUT);
            }
            taken |= fixed;
            offered_twice |= offered & domain & !fixed;
            offered |= domain & !fixed;
        }
        let missing = self.needed & !(taken | offered);
        if missing != 0 {
            return store.assert(Lit::FALSE, missing & missing.wrapping_neg());
        }
        let standing = self.needed & offered & !offered_twice & !taken;
        if standing | (taken & offered) == 0 {
            return Ok(());
        }
        for var in self.vars.iter() {
            let domain = store.domain(var);
            let last = domain & standing;
            if last != 0 {
                let value = last & last.wrapping_neg();
                store.keep(var, value, value)?;
            } else if !bits::is_single(domain) {
                store.keep(var, !taken, CROSSED_OUT)?;
            }
        }
        Ok(())
    }

    /// Removes every value that no full matching uses. It costs several times a plain run.
    pub(crate) fn propagate_fully(&self, store: &mut impl Store) -> Result<(), Conflict> {
        hall::propagate(self, store)
    }

    #[inline]
    pub(super) fn explain(&self, cause: &mut impl Cause) {
        let (why, narrowed) = (cause.why(), cause.var());
        let mut unexplained = cause.removed();
        for var in self.vars.iter().filter(|&var| var != narrowed) {
            if why == CROSSED_OUT {
                let domain = cause.domain(var);
                if domain & unexplained != 0 && bits::is_single(domain) {
                    cause.absent(var, !domain);
                    unexplained &= !domain;
                    if unexplained == 0 {
                        return;
                    }
                }
            } else if why & HALL_SET == 0 {
                cause.absent(var, why);
            } else if cause.domain(var) & !(why ^ HALL_SET) == 0 {
                cause.absent(var, !(why ^ HALL_SET));
            }
        }
    }
}
