//! The kinds of constraint.

use std::sync::Arc;

use super::arithmetic::Function;
use super::{
    AllDifferent, Binary, Cardinality, Cause, Either, Element, Failure, Formula, Graph, Lit, Store,
    Sum, Var,
};
use crate::base::{Halt, Meter};

/// Each fails when all its variables are fixed and it does not hold; before that it removes what
/// values it can. One run need not reach a fixed point.
#[derive(Debug, Clone)]
pub(crate) enum Constraint {
    Binary(Binary),
    Either(Either),
    AllDifferent(AllDifferent),
    Element(Element),
    /// At least one literal is true. Each is on a different variable.
    Clause(Vec<Lit>),
    Cardinality(Box<Cardinality>),
    Sum(Box<Sum>),
    Function(Box<Function>),
    Formula(Box<Formula>),
    /// No loop is made of links that are present.
    Acyclic(Arc<Graph>),
    Connected(Arc<super::Connected>),
    Line(Box<super::Line>),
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
            Self::Element(element) => {
                element.options.iter().chain([element.index, element.result]).for_each(visit)
            }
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
            Self::Acyclic(graph) => {
                let links = graph.links.iter().map(|link| &link.present);
                links.chain(&graph.ends).for_each(|lit| visit(lit.var))
            }
            Self::Connected(piece) => {
                piece.marks.iter().chain([&piece.when]).for_each(|lit| visit(lit.var))
            }
            Self::Line(line) => {
                line.marks.iter().chain([&line.when]).for_each(|lit| visit(lit.var))
            }
            Self::Oracle(oracle) => oracle.scope.iter().copied().for_each(visit),
        }
    }

    /// Visits what must make it run again: a variable's loss of all these values, or with none
    /// given, of any value.
    #[inline]
    pub(crate) fn for_each_trigger(&self, visit: &mut impl FnMut(Var, u64)) {
        match self {
            Self::Binary(Binary { a, b, when, .. }) => {
                visit(*a, 0);
                visit(*b, 0);
                if when.var != Var::CONSTANT {
                    visit(when.var, !when.mask);
                }
            }
            Self::Clause(lits) => lits.iter().for_each(|lit| visit(lit.var, lit.mask)),
            Self::Cardinality(count) => {
                for lit in &count.lits {
                    if count.min > 0 {
                        visit(lit.var, lit.mask);
                    }
                    if count.max < count.lits.len() {
                        visit(lit.var, !lit.mask);
                    }
                }
                visit(count.when.var, !count.when.mask);
            }
            _ => self.for_each_var(&mut |var| visit(var, 0)),
        }
    }

    /// Whether it is so quick that it runs at each change, and waits for no turn.
    #[inline]
    pub(crate) fn is_eager(&self) -> bool {
        match self {
            Self::Clause(lits) => lits.len() < 32,
            other => matches!(other, Self::Binary(_) | Self::Either(_)),
        }
    }

    /// About how many variables it reads to explain a removal.
    #[inline]
    pub(crate) fn breadth(&self) -> usize {
        match self {
            Self::Binary(_) | Self::Either(_) | Self::Function(_) => 3,
            Self::AllDifferent(all) => all.vars.len(),
            Self::Element(element) => element.options.len(),
            Self::Clause(lits) => lits.len(),
            Self::Cardinality(count) => count.lits.len(),
            Self::Sum(sum) => sum.terms.iter().map(|term| term.choice.words().len() * 4).sum(),
            Self::Formula(formula) => formula.scope.len(),
            Self::Acyclic(graph) => graph.links.len(),
            Self::Connected(piece) => 8 * piece.neighbours.len(),
            Self::Line(line) => 2 * line.marks.len(),
            Self::Oracle(oracle) => oracle.scope.len(),
        }
    }

    #[inline(always)]
    pub(crate) fn propagate(
        &self,
        store: &mut impl Store,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        match self {
            Self::Binary(binary) => Ok(binary.propagate(store)?),
            Self::Either(either) => Ok(either.propagate(store)?),
            Self::Clause(lits) => {
                meter.owe(lits.len() / 32);
                let mut only = None;
                for &lit in lits {
                    if !lit.is_false(store.domains())
                        && (lit.is_true(store.domains()) || only.replace(lit).is_some())
                    {
                        return Ok(());
                    }
                }
                Ok(store.assert(only.unwrap_or(Lit::FALSE), 0)?)
            }
            _ => self.propagate_wide(store, meter),
        }
    }

    fn propagate_wide(&self, store: &mut impl Store, meter: &mut Meter) -> Result<(), Failure> {
        match self {
            Self::Binary(_) | Self::Either(_) | Self::Clause(_) => {
                return self.propagate(store, meter);
            }
            Self::AllDifferent(all) => {
                meter.charge(all.vars.len() / 16)?;
                all.propagate(store)?;
            }
            Self::Element(element) => {
                meter.charge(element.options.len() / 16)?;
                element.propagate(store)?;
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
            Self::Connected(piece) => {
                meter.charge(piece.neighbours.len() / 4)?;
                piece.propagate(store)?;
            }
            Self::Line(line) => {
                meter.charge(line.marks.len() / 8)?;
                line.propagate(store)?;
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
            Self::Element(element) => element.explain(cause),
            Self::Clause(lits) => {
                let asserted = cause.var();
                lits.iter()
                    .filter(|lit| lit.var != asserted)
                    .for_each(|lit| cause.absent(lit.var, lit.mask));
            }
            Self::Cardinality(count) => count.explain(cause),
            Self::Sum(sum) => sum.explain(cause),
            Self::Acyclic(graph) => graph.explain(cause),
            Self::Connected(piece) => piece.explain(cause),
            Self::Line(line) => line.explain(cause),
            Self::Function(_) | Self::Formula(_) | Self::Oracle(_) => {
                self.for_each_var(&mut |var| cause.absent(var, u64::MAX))
            }
        }
    }
}
