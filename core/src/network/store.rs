//! What a constraint sees of the search: domains to narrow, and their past.

use super::{Lit, Var};
use crate::base::Halt;

/// A domain would have become empty.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Conflict;

/// Why propagation did not reach its end.
#[derive(Debug)]
pub(crate) enum Failure {
    Conflict,
    Halt(Halt),
}

impl From<Conflict> for Failure {
    fn from(_: Conflict) -> Self {
        Self::Conflict
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// The domains that propagation works on.
pub(crate) trait Store {
    fn domains(&self) -> &[u64];

    /// Keeps only the values in `mask`, or leaves the domain as it is and fails if there are none.
    /// `why` is the constraint's own note, which comes back in [`Cause::why`].
    fn keep(&mut self, var: Var, mask: u64, why: u64) -> Result<(), Conflict>;

    #[inline]
    fn domain(&self, var: Var) -> u64 {
        self.domains()[var.index()]
    }

    #[inline]
    fn assert(&mut self, lit: Lit, why: u64) -> Result<(), Conflict> {
        self.keep(lit.var, lit.mask, why)
    }
}

/// The question put to a constraint: which earlier removals made it remove these values?
pub(crate) trait Cause {
    fn var(&self) -> Var;
    fn removed(&self) -> u64;
    fn why(&self) -> u64;

    /// A variable's domain just before the removal.
    fn domain(&self, var: Var) -> u64;

    /// Answers that the absence of these values was needed. Any still present then are ignored.
    fn absent(&mut self, var: Var, values: u64);

    /// Answers that the truth of this literal was needed.
    #[inline]
    fn holds(&mut self, lit: Lit) {
        self.absent(lit.var, !lit.mask);
    }
}
