//! From a puzzle to a network.
//!
//! [`GridEncoding`] gives each category its variables. [`Lowering`] then turns statements into
//! constraints on them, by the quickest propagator that each allows.

mod callbacks;
mod comparisons;
mod encoding;
mod guards;
mod lists;
mod numbers;
pub(crate) mod patterns;
mod plan;
mod require;
mod statements;
mod terms;

pub(crate) use encoding::{GridEncoding, View};

use std::collections::BTreeMap;

use plan::Plan;

use crate::base::hash::FastMap;
use crate::base::{Halt, Meter};
use crate::model::formula::{Body, Who};
use crate::model::{CategoryId, ItemId, Puzzle, Role, Scope};
use crate::network::{Choice, Graph, Lit, Network};

/// A network under construction, to which further statements can be added.
pub(crate) struct Lowering<'a> {
    puzzle: &'a Puzzle,
    pub(crate) meter: &'a mut Meter,
    pub(crate) network: Network,
    pub(crate) encoding: GridEncoding,
    /// The variables made for terms and for "these two are equal", so that each is made once.
    rows: FastMap<Who, Choice>,
    items: FastMap<(CategoryId, Choice), Choice>,
    equalities: FastMap<(Choice, Choice), Lit>,
    graphs: FastMap<CategoryId, std::sync::Arc<Graph>>,
    /// For some items, and each slot that was asked about, whether it has one of them.
    lists: BTreeMap<Vec<ItemId>, BTreeMap<usize, Lit>>,
}

impl<'a> Lowering<'a> {
    /// The puzzle under these marks and clues.
    #[inline]
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        scope: &Scope,
        meter: &'a mut Meter,
    ) -> Result<Self, Halt> {
        Self::planned(puzzle, scope, &Plan::new(puzzle, scope, true), meter)
    }

    /// As [`Self::new`], but each slot is its own row.
    pub(crate) fn facing_rows(
        puzzle: &'a Puzzle,
        scope: &Scope,
        meter: &'a mut Meter,
    ) -> Result<Self, Halt> {
        Self::planned(puzzle, scope, &Plan::new(puzzle, scope, false), meter)
    }

    fn planned(
        puzzle: &'a Puzzle,
        scope: &Scope,
        plan: &Plan,
        meter: &'a mut Meter,
    ) -> Result<Self, Halt> {
        let mut network = Network::with_capacity(
            puzzle.items().len(),
            puzzle.clues().len() * 3 / 2 + puzzle.categories().len(),
        );
        let encoding = GridEncoding::new(puzzle, scope, plan, &mut network, meter)?;
        let (rows, items, equalities, graphs, lists) = Default::default();
        let mut lowering =
            Self { puzzle, meter, network, encoding, rows, items, equalities, graphs, lists };
        for &mark in &scope.given {
            lowering.require(&puzzle.mark_statement(mark), true, Lit::TRUE)?;
        }
        for clue in puzzle.clues().filter(|clue| scope.keeps(clue.id())) {
            match (clue.body(), clue.role()) {
                (Body::Statement(statement), Role::Plain) => {
                    lowering.require(statement, true, Lit::TRUE)?
                }
                _ => lowering.require_clue(clue.id(), Lit::TRUE)?,
            }
        }
        lowering.bind_truths()?;
        lowering.tally_derived_items()?;
        lowering.tally_lists();
        Ok(lowering)
    }

    /// Requires that, if `when` holds, a clue is met: it is true, or agrees with its truth value.
    pub(crate) fn require_clue(
        &mut self,
        clue: crate::model::ClueId,
        when: Lit,
    ) -> Result<(), Halt> {
        let truth = self.encoding.truth(clue);
        match self.puzzle.clue(clue).body() {
            Body::Statement(statement) => [true, false].into_iter().try_for_each(|value| {
                let case = self.network.all([when, truth.signed(value)]);
                self.require(statement, value, case)
            }),
            Body::Rule(rule, reads) => {
                self.require_rule(rule, reads, when);
                Ok(())
            }
        }
    }

    /// The `truthful`, `lying` and `false clues` lines.
    #[inline]
    fn bind_truths(&mut self) -> Result<(), Halt> {
        if !self.encoding.has_truths() {
            return Ok(());
        }
        let mut falsehoods = Vec::new();
        for clue in self.puzzle.clues() {
            let truth = self.encoding.truth(clue.id());
            match clue.role() {
                Role::Plain => {}
                Role::Doubtful => falsehoods.push(!truth),
                Role::Testimony(speaker) => {
                    for (item, demanded) in self.puzzle.honesty() {
                        let is_bound = self.has(&Who::Item(speaker), item)?;
                        self.network.clause([!is_bound, truth.signed(demanded)]);
                    }
                }
            }
        }
        if let Some(bounds) = self.puzzle.false_clues() {
            self.network.require_count(falsehoods, bounds.min, bounds.max);
        }
        Ok(())
    }
}
