//! About how many words it takes to tell a step, after those that a plan has so far.

use super::chart::{Chart, DESCRIPTION, Standing};
use crate::model::{ClueId, ItemId};
use crate::steps::prune::Facts;
use crate::steps::{Argument, Fact, Level, Step};

/// No step is much shorter than this.
pub(super) const SLIGHT: usize = 16;

const CONCLUSION: usize = 8;
const CLUE: usize = 12;
/// A number in brackets.
const CITATION: usize = 2;
/// The working of a hard technique.
const WORKING: usize = 15;
/// The sentence that an earlier step must add, for a tick that others make.
const FOLLOW_ON: usize = 8;
/// What it costs a reader that a row is described though it has a name.
const NAME_UNUSED: usize = 4;
/// In an elimination: an option that is taken, one that is crossed, and any other fact.
const TAKEN: usize = 3;
const CROSSED: usize = 4;
const REASON: usize = 6;

#[derive(Default)]
pub(super) struct Effort {
    /// The facts that the steps so far cite, and the clues that they tell.
    cited: Facts,
    told: Vec<ClueId>,
    /// Where on the chart the last tick starts. What follows at once from that runs on.
    latest: usize,
}

impl Effort {
    /// Marks that the steps to a new tick come next.
    pub(super) fn start(&mut self, chart: &Chart<'_>) {
        self.latest = chart.len();
    }

    /// Takes the step as told.
    pub(super) fn spend(&mut self, chart: &Chart<'_>, step: &Step) {
        if !step.goes_without_saying() {
            let shown: Vec<_> =
                step.premises.iter().flat_map(|&it| self.shown(chart, it)).collect();
            self.cited.extend(shown);
            self.told.extend(&step.clues);
        }
    }

    /// Once it comes to `enough`, the rest may be left uncounted.
    pub(super) fn of(&self, chart: &Chart<'_>, step: &Step, enough: usize) -> usize {
        if step.conclusions.iter().all(|&fact| chart.has(fact)) {
            return 0;
        } else if step.goes_without_saying() {
            return CITATION;
        }
        let subject = match step.argument {
            Argument::Line { item, .. } if step.is_elimination() => Some(item),
            _ => None,
        };
        let naming = match subject {
            Some(item) if chart.has_name(item) => NAME_UNUSED + DESCRIPTION,
            Some(item) if !chart.is_name(item) => DESCRIPTION,
            _ => 0,
        };
        let is_evident = step.is_evident();
        let clue = |clue| if is_evident || self.told.contains(clue) { CITATION } else { CLUE };
        let working = if step.technique.level() > Level::Medium { WORKING } else { 0 };
        let runs_on = is_evident && step.premises.iter().all(|&it| chart.is_since(it, self.latest));
        let own = step.clues.iter().map(clue).sum::<usize>() + working + naming + CONCLUSION;
        own + if runs_on {
            0
        } else {
            self.grounds(chart, step, subject, enough.saturating_sub(own))
        }
    }

    /// `subject` is the item whose options the step goes through.
    fn grounds(
        &self,
        chart: &Chart<'_>,
        step: &Step,
        subject: Option<ItemId>,
        enough: usize,
    ) -> usize {
        let is_own = |fact: Fact| {
            let mark = fact.as_mark().filter(|mark| mark.together);
            mark.zip(subject).is_some_and(|(mark, item)| [mark.a, mark.b].contains(&item))
        };
        let (mut total, mut cited) = (0, Vec::new());
        for &need in &step.premises {
            if total >= enough {
                break;
            }
            let mut shown = self.shown(chart, need);
            let is_involved = shown.iter().filter(|&&fact| !is_own(fact)).count() > 1;
            shown.retain(|fact| !cited.contains(fact));
            for &fact in &shown {
                total += self.saying(fact, chart.standing(fact));
                total += match fact.is_tick() {
                    true if subject.is_none() => chart.length(fact),
                    _ if is_involved || is_own(fact) => REASON,
                    true => TAKEN,
                    false => CROSSED,
                };
            }
            cited.extend(shown);
        }
        total
    }

    /// What it takes to say a fact before it can be cited.
    fn saying(&self, fact: Fact, standing: Standing) -> usize {
        if standing == Standing::Carried && !self.cited.contains(&fact) { FOLLOW_ON } else { 0 }
    }

    fn shown(&self, chart: &Chart<'_>, need: Fact) -> Vec<Fact> {
        chart
            .support(need, &|fact, standing| chart.length(fact) + self.saying(fact, standing))
            .facts
    }
}
