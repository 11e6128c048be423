//! Finite-domain constraints, which know nothing of names. Every front end lowers into them.
//!
//! A [`Var`] is one machine word: the set of values that it can still take. A [`Choice`] is a
//! variable of any size, in as many words as it needs. Each constraint can narrow the words, and
//! can say afterwards why it did, which is what the search learns from.

mod acyclic;
mod all_different;
mod arithmetic;
mod binary;
mod cardinality;
mod choice;
mod cliques;
mod connected;
mod constraint;
mod distinct_sums;
mod element;
mod equations;
mod extremum;
mod farkas;
mod formula;
mod gates;
mod hall;
mod line;
mod logic;
mod pairings;
mod parity;
mod relaxation;
mod store;
mod sum;
#[cfg(test)]
pub(crate) mod twins;

pub(crate) use acyclic::{Graph, Link};
pub(crate) use all_different::AllDifferent;
pub(crate) use arithmetic::Shaped;
pub(crate) use binary::{Binary, Either, Relation};
pub(crate) use cardinality::Cardinality;
pub(crate) use choice::{Choice, ELSEWHERE, Lookup};
pub(crate) use connected::{Connected, Separation, Survey};
pub(crate) use constraint::{Constraint, Oracle};
pub(crate) use element::Element;
pub(crate) use formula::{Formula, Node};
pub(crate) use line::Line;
pub(crate) use store::{Cause, Conflict, Failure, Store};
pub(crate) use sum::{Sum, UNBOUNDED};

/// A set of at most 64 values, by its index in [`Network::domains`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Var(pub(crate) u32);

impl Var {
    /// The variable whose only value is 0. Emptying it is how a constraint fails outright.
    pub(crate) const CONSTANT: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) fn within(self, mask: u64) -> Lit {
        Lit { var: self, mask }
    }
}

/// "The variable's value is in `mask`."
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lit {
    pub(crate) var: Var,
    pub(crate) mask: u64,
}

impl Lit {
    pub(crate) const TRUE: Self = Self { var: Var::CONSTANT, mask: 1 };
    pub(crate) const FALSE: Self = Self { var: Var::CONSTANT, mask: !1 };

    #[inline]
    pub(crate) fn constant(truth: bool) -> Self {
        if truth { Self::TRUE } else { Self::FALSE }
    }

    /// This literal, or its negation where `truth` is false.
    #[inline]
    pub(crate) fn signed(self, truth: bool) -> Self {
        if truth { self } else { !self }
    }

    #[inline]
    pub(crate) fn is_true(self, domains: &[u64]) -> bool {
        domains[self.var.index()] & !self.mask == 0
    }

    #[inline]
    pub(crate) fn is_false(self, domains: &[u64]) -> bool {
        domains[self.var.index()] & self.mask == 0
    }
}

impl std::ops::Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { var: self.var, mask: !self.mask }
    }
}

/// Variables and the constraints on them.
///
/// There are three sorts of variable. Those made before [`Self::end_decisions`] tell solutions
/// apart. [`Self::hidden`] ones need only have some value. Every other is a function of those two
/// sorts, and is fixed by propagation once they are, so it changes no count.
#[derive(Debug, Clone)]
pub(crate) struct Network {
    /// None is ever empty: a contradiction sets `failed` instead.
    pub(crate) domains: Vec<u64>,
    pub(crate) constraints: Vec<Constraint>,
    decisions: usize,
    wide_choices: Vec<Choice>,
    gates: gates::Gates,
    pub(crate) hidden: Vec<Var>,
    /// Whether building it already showed that there is no solution.
    pub(crate) failed: bool,
}

impl Network {
    #[inline]
    pub(crate) fn with_capacity(vars: usize, constraints: usize) -> Self {
        let mut domains = Vec::with_capacity(vars + 1);
        domains.push(1);
        Self {
            domains,
            constraints: Vec::with_capacity(constraints),
            decisions: 1,
            wide_choices: Vec::new(),
            gates: gates::Gates::default(),
            hidden: Vec::new(),
            failed: false,
        }
    }

    /// A new variable with these values.
    #[inline]
    pub(crate) fn var(&mut self, domain: u64) -> Var {
        self.failed |= domain == 0;
        self.domains.push(domain.max(1));
        Var(self.domains.len() as u32 - 1)
    }

    /// A new variable that is true or false, as the literal "it is true".
    pub(crate) fn flag(&mut self) -> Lit {
        self.var(0b11).within(0b10)
    }

    /// Declares that the variables so far are the ones that tell solutions apart.
    #[inline]
    pub(crate) fn end_decisions(&mut self) {
        self.decisions = self.domains.len();
    }

    pub(crate) fn decisions(&self) -> impl DoubleEndedIterator<Item = Var> + Clone + use<> {
        (1..self.decisions as u32).map(Var)
    }

    #[inline]
    pub(crate) fn post(&mut self, constraint: Constraint) {
        self.constraints.push(constraint);
    }

    /// Makes a literal true.
    #[inline]
    pub(crate) fn require(&mut self, lit: Lit) {
        match self.domains[lit.var.index()] & lit.mask {
            0 => self.failed = true,
            narrowed => self.domains[lit.var.index()] = narrowed,
        }
    }

    /// The literal's value, where what has been required so far settles it.
    #[inline]
    pub(crate) fn truth(&self, lit: Lit) -> Option<bool> {
        if lit.is_true(&self.domains) {
            Some(true)
        } else {
            lit.is_false(&self.domains).then_some(false)
        }
    }
}
