//! Dropping each rule and premise that a step can do without.

use crate::base::{Halt, Limits, Meter};
use crate::search;
use crate::steps::{Step, Technique};
use crate::variables::Model;
use crate::variables::lower::Lowered;
use crate::variables::model::{Kind, Literal};
use crate::variables::options::Scope;

/// The work allowed for one question. Past it the citation stays, which is safe. Only an argument
/// by counting over a large set needs more, since the search cannot count.
const EFFORT: u64 = 200_000;

impl Model {
    pub(super) fn tighten(&self, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
        if self.is_tight(step) {
            return Ok(());
        }
        let stated = |facts: &[_]| facts.iter().filter_map(|&fact| self.0.stated(fact)).collect();
        let conclusions: Vec<_> = stated(&step.conclusions);
        let mut cited = Scope { given: stated(&step.premises), kept: step.clues.clone() };
        for at in (0..cited.kept.len()).rev() {
            let clue = cited.kept.remove(at);
            if !self.implies(&cited, &conclusions, meter)? {
                cited.kept.insert(at, clue);
            }
        }
        for at in (0..cited.given.len()).rev() {
            let premise = cited.given.remove(at);
            if !self.implies(&cited, &conclusions, meter)? {
                cited.given.insert(at, premise);
            }
        }
        step.premises = cited.given.into_iter().map(|literal| self.0.fact(literal)).collect();
        step.clues = cited.kept;
        Ok(())
    }

    /// Whether it is about one line, whose literals are otherwise free of each other.
    fn is_tight(&self, step: &Step) -> bool {
        use Technique::{CrossOut, DirectEntry, LastOneStanding, OnlyPlacement};
        let is_on_flags = |clue: &crate::model::ClueId| {
            let rule = &self.0.rules[clue.index()];
            matches!(rule.kind, Kind::Count(_))
                && rule.reads.iter().all(|&at| self.0.variables[at].is_flag)
        };
        matches!(step.technique, CrossOut | LastOneStanding | OnlyPlacement | DirectEntry)
            && step.clues.iter().all(is_on_flags)
    }

    /// Whether the search shows that the conclusions follow; with none, that there is no solution.
    fn implies(
        &self,
        cited: &Scope,
        conclusions: &[Literal],
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let marked = cited.given.iter().chain(conclusions).map(|own| self.0.owners[own.choice]);
        let reads = cited.rules(&self.0).flat_map(|rule| rule.reads.iter().copied());
        let mut present: Vec<_> = marked.chain(reads).collect();
        present.sort_unstable();
        present.dedup();
        let Lowered { mut network, layout } = Lowered::of_part(self, Some(present), cited, meter)?;
        if !conclusions.is_empty() {
            network.clause(conclusions.iter().map(|&literal| !layout.lit(literal)));
        }
        let mut is_refuted = false;
        // A callback may be slow, so the caller's own limits must watch it.
        if cited.rules(&self.0).any(|rule| matches!(rule.kind, Kind::Callback(_))) {
            search::find(network, 1, meter, &mut |_| is_refuted = true)?;
            return Ok(!is_refuted);
        }
        let mut own = Meter::start(&Limits::new().work(EFFORT));
        let is_complete = search::find(network, 1, &mut own, &mut |_| is_refuted = true).is_ok();
        meter.charge(own.spent() as usize)?;
        Ok(is_complete && !is_refuted)
    }
}
