//! The kinds of constraint.

use std::sync::Arc;

use super::arithmetic::Function;
use super::{
    AllDifferent, Binary, Cardinality, Cause, Either, Failure, Formula, Graph, Lit, Store, Sum, Var,
};
use crate::base::{Halt, Meter};

/// Each fails when all its variables are fixed and it does not hold; before that it removes what
/// values it can. One run need not reach a fixed point.
#[derive(Debug, Clone)]
pub(crate) enum Constraint {
    Binary(Binary),
    Either(Either),
    AllDifferent(AllDifferent),
    /// At least one literal is true. Each is on a different variable.
    Clause(Vec<Lit>),
    Cardinality(Box<Cardinality>),
    Sum(Box<Sum>),
    Function(Box<Function>),
    Formula(Box<Formula>),
    /// No loop is made of links that are present.
    Acyclic(Arc<Graph>),
    Oracle(Box<Oracle>),
}

/// A test by the front end, which is how a caller's callback takes part.
#[derive(Clone)]
pub(crate) struct Oracle {
    pub(crate) scope: Vec<Var>,
    /// Given all domains, of which it reads only `scope`: false if no completion can pass.
    #[allow(clippy::type_complexity, reason = "it is used in this one place")]
    pub(crate) may_hold: Arc<dyn Fn(&[u64]) -> Result<bool, Halt> + Send + Sync>,
}

impl std::fmt::Debug for Oracle {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Oracle").field("scope", &self.scope).finish_non_exhaustive()
    }
}

impl Constraint {
    /// Visits each variable that it reads, perhaps more than once.
    #[inline]
    pub(crate) fn for_each_var(&self, visit: &mut impl FnMut(Var)) {
        match self {
            Self::Binary(binary) => {
                [binary.a, binary.b, binary.when.var].into_iter().for_each(visit)
            }
            Self::Either(either) => {
                [either.subject, either.a, either.b].into_iter().for_each(visit)
            }
            Self::AllDifferent(all) => all.vars.iter().for_each(visit),
            Self::Clause(lits) => lits.iter().for_each(|lit| visit(lit.var)),
            Self::Cardinality(count) => {
                count.lits.iter().chain([&count.when]).for_each(|lit| visit(lit.var))
            }
            Self::Sum(sum) => sum
                .terms
                .iter()
                .flat_map(|term| term.choice.words())
                .chain([sum.when.var])
                .for_each(visit),
            Self::Function(function) => {
                [function.a, function.b, function.result].into_iter().for_each(visit)
            }
            Self::Formula(formula) => {
                formula.scope.iter().copied().chain([formula.when.var]).for_each(visit)
            }
            Self::Acyclic(graph) => graph.links.iter().for_each(|link| visit(link.present.var)),
            Self::Oracle(oracle) => oracle.scope.iter().copied().for_each(visit),
        }
    }

    /// About how many variables it reads to explain a removal.
    #[inline]
    pub(crate) fn breadth(&self) -> usize {
        match self {
            Self::Binary(_) | Self::Either(_) | Self::Function(_) => 3,
            Self::AllDifferent(all) => all.vars.len(),
            Self::Clause(lits) => lits.len(),
            Self::Cardinality(count) => count.lits.len(),
            Self::Sum(sum) => sum.terms.iter().map(|term| term.choice.words().len() * 4).sum(),
            Self::Formula(formula) => formula.scope.len(),
            Self::Acyclic(graph) => graph.links.len(),
            Self::Oracle(oracle) => oracle.scope.len(),
        }
    }

    #[inline]
    pub(crate) fn propagate(
        &self,
        store: &mut impl Store,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        match self {
            Self::Binary(binary) => Ok(binary.propagate(store)?),
            Self::Either(either) => Ok(either.propagate(store)?),
            _ => self.propagate_wide(store, meter),
        }
    }

    fn propagate_wide(&self, store: &mut impl Store, meter: &mut Meter) -> Result<(), Failure> {
        match self {
            Self::Binary(_) | Self::Either(_) => return self.propagate(store, meter),
            Self::AllDifferent(all) => {
                meter.charge(all.vars.len() / 16)?;
                all.propagate(store)?;
            }
            Self::Clause(lits) => {
                meter.charge(lits.len() / 32)?;
                let mut open = lits.iter().filter(|lit| !lit.is_false(store.domains()));
                if let (only, None) = (open.next().copied(), open.next()) {
                    store.assert(only.unwrap_or(Lit::FALSE), 0)?;
                }
            }
            Self::Cardinality(count) => {
                meter.charge(count.lits.len() / 16)?;
                count.propagate(store)?;
            }
            Self::Sum(sum) => {
                meter.charge(sum.terms.len())?;
                sum.propagate(store)?;
            }
            Self::Function(function) => {
                meter.charge(8)?;
                function.propagate(store)?;
            }
            Self::Formula(formula) => formula.propagate(store, meter)?,
            Self::Acyclic(graph) => {
                meter.charge(graph.links.len() / 8)?;
                graph.forbid_loops(store)?;
            }
            Self::Oracle(oracle) => {
                meter.poll()?;
                if !(oracle.may_hold)(store.domains())? {
                    store.assert(Lit::FALSE, 0)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn explain(&self, cause: &mut impl Cause) {
        match self {
            Self::Binary(binary) => binary.explain(cause),
            Self::Either(either) => either.explain(cause),
            Self::AllDifferent(all) => all.explain(cause),
            Self::Clause(lits) => {
                let asserted = cause.var();
                lits.iter()
                    .filter(|lit| lit.var != asserted)
                    .for_each(|lit| cause.absent(lit.var, lit.mask));
            }
            Self::Cardinality(count) => count.explain(cause),
            Self::Sum(sum) => sum.explain(cause),
            Self::Acyclic(graph) => graph.explain(cause),
            Self::Function(_) | Self::Formula(_) | Self::Oracle(_) => {
                self.for_each_var(&mut |var| cause.absent(var, u64::MAX))
            }
        }
    }
}
