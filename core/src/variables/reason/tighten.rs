//! What the search is asked when a model's step is tightened.

use crate::base::{Halt, Meter};
use crate::search;
use crate::steps::tighten::drop_citations;
use crate::steps::{Fact, Level, Step, Technique};
use crate::variables::Model;
use crate::variables::lower::Lowered;
use crate::variables::model::{Literal, RuleBody};
use crate::variables::options::Scope;

/// The work allowed for one question. Past it the citation stays, which is safe. Only an argument
/// by counting over a large set needs more, since the search cannot count.
const EFFORT: u64 = 200_000;
const FEW_MARKS: usize = 20;
const FEW_COUNTS: usize = 4;

impl Model {
    pub(crate) fn tighten(&self, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
        if self.is_tight(step) || self.is_beyond_search(step) {
            return Ok(());
        }
        let stated =
            |facts: &[Fact]| facts.iter().filter_map(|&fact| self.0.stated(fact)).collect();
        let conclusions: Vec<_> = stated(&step.conclusions);
        drop_citations(step, |clues, premises| {
            let cited = Scope { given: stated(premises), kept: clues.to_vec() };
            self.implies(&cited, &conclusions, meter)
        })
    }

    /// Whether it is about one line, whose literals are otherwise free of each other.
    fn is_tight(&self, step: &Step) -> bool {
        let is_on_flags = |clue: &crate::model::ClueId| {
            let rule = &self.0.rules[clue.index()];
            matches!((&rule.kind, rule.when), (RuleBody::Count(_), None))
                && rule.reads.iter().all(|&at| self.0.variables[at].is_flag)
        };
        step.technique.level() == Level::Easy
            && step.clues.len() <= 1
            && step.clues.iter().all(is_on_flags)
    }

    /// Whether every question would be a hard search: a large count, or a whole loop or piece to
    /// find. The techniques for these cite only what their argument uses.
    fn is_beyond_search(&self, step: &Step) -> bool {
        let is_large = |clue: &crate::model::ClueId| match &self.0.rules[clue.index()].kind {
            RuleBody::Loop(graph) | RuleBody::Connected(graph) => graph.marks.len() > FEW_MARKS,
            _ => false,
        };
        step.technique == Technique::CountSet && step.clues.len() > FEW_COUNTS
            || step.technique != Technique::ClueCheck && step.clues.iter().any(is_large)
    }

    /// Whether the search shows that the conclusions follow; with none, that there is no solution.
    fn implies(
        &self,
        cited: &Scope,
        conclusions: &[Literal],
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let marked = cited.given.iter().chain(conclusions).map(|own| self.0.owners[own.choice]);
        let reads = cited.rules(&self.0).flat_map(|rule| rule.scope(&self.0));
        let mut present: Vec<_> = marked.chain(reads).collect();
        present.sort_unstable();
        present.dedup();
        let Lowered { mut network, encoding } =
            Lowered::of_part(self, Some(present), cited, meter)?;
        if !conclusions.is_empty() {
            network.clause(conclusions.iter().map(|&literal| !encoding.lit(literal)));
        }
        let mut is_refuted = false;
        let search =
            |meter: &mut Meter| search::find(network, 1, meter, &mut |_| is_refuted = true);
        Ok(meter.within(EFFORT, search)?.is_some() && !is_refuted)
    }
}
