//! The inferences that an answer needs, each resting on facts that a reader can look up.
//!
//! It reads the chart from the end, so that what is known at each step is what is still on it.

use super::chart::{Chart, Standing};
use super::{Ground, Tighten};
use crate::base::{Halt, Sort};
use crate::model::{ClueId, ItemId};
use crate::steps::prune::Facts;
use crate::steps::{Argument, Fact, Level, Step, Technique};

/// One argument, as it will be told.
pub(super) struct Inference {
    /// Its premises are facts that were said, or that a clue says. It has no substeps.
    pub(super) step: Step,
    pub(super) grounds: Vec<Ground>,
    /// For each premise that a clue says, the reading of that clue.
    pub(super) readings: Vec<Step>,
    /// The rules of a model by which its premises show its grounds.
    pub(super) rules: Vec<ClueId>,
    pub(super) is_partial: bool,
    pub(super) inner: Vec<Inference>,
}

pub(super) fn select(
    chart: Chart<'_>,
    answer: &[Fact],
    is_loose: bool,
    tighten: Tighten<'_>,
) -> Result<Vec<Inference>, Halt> {
    let mut selector = StepSelector { chart, wanted: Facts::default(), tighten };
    answer.iter().for_each(|&fact| selector.want_shown(fact));
    selector.back_to(0, is_loose)
}

struct StepSelector<'a, 't> {
    chart: Chart<'a>,
    /// The facts that some step must say.
    wanted: Facts,
    tighten: Tighten<'t>,
}

impl StepSelector<'_, '_> {
    /// A fact that the step has in hand is free, and one that would need a step of its own is dear.
    fn effort(&self, fact: Fact, standing: Standing, in_hand: &[Fact]) -> usize {
        let saying = match standing {
            _ if in_hand.contains(&fact) => return 2,
            Standing::Given | Standing::Plain => 0,
            _ if self.wanted.contains(&fact) => 0,
            Standing::Carried => 5,
            _ if fact.is_tick() => 0,
            _ => 30,
        };
        saying + self.chart.length(fact)
    }

    fn want(&mut self, fact: Fact) {
        if matches!(self.chart.standing(fact), Standing::Said | Standing::Carried) {
            self.wanted.insert(fact);
        }
    }

    /// Wants a part of the answer. In a grid, ticks that join a row show all the others of that row.
    fn want_shown(&mut self, fact: Fact) {
        if self.chart.asked.contains(&fact) {
            return self.want(fact);
        }
        // What plain clues give together would else be seen only in the final table.
        let clue = |link: Fact| {
            let is_plain = self.chart.standing(link) == Standing::Plain;
            self.chart.maker(link).filter(|_| is_plain).map(|reading| reading.clues[0])
        };
        let clues: Option<Vec<_>> =
            self.chart.links(fact, &|_| false).into_iter().map(clue).collect();
        if clues.is_some_and(|clues| clues.iter().any(|&clue| clue != clues[0])) {
            self.want(fact);
        }
        for shown in self.chart.support(fact, &|it, standing| self.effort(it, standing, &[])).facts
        {
            match self.chart.grid {
                Some(_) => {
                    self.chart.links(shown, &|_| false).into_iter().for_each(|it| self.want(it))
                }
                None => self.want(shown),
            }
        }
    }

    fn back_to(&mut self, length: usize, is_loose: bool) -> Result<Vec<Inference>, Halt> {
        let mut kept = Vec::new();
        while self.chart.len() > length
            && let Some((mut step, mut made)) = self.chart.pop()
        {
            made.retain(|fact| self.wanted.remove(fact));
            if made.is_empty() && !step.is_contradiction() {
                continue;
            }
            let is_trimmed = made.len() < step.conclusions.len();
            step.conclusions = made;
            if step.is_supposition() {
                kept.push(self.supposition(step)?);
                continue;
            }
            if step.is_carry() && self.chart.grid.is_some() {
                let is_told = |link| self.wanted.contains(&link);
                let links = step.premises.iter().flat_map(|&it| self.chart.links(it, &is_told));
                step.premises = links.collect();
            } else if (is_loose || is_trimmed) && !step.is_elimination() {
                self.tighten(&mut step)?;
            }
            kept.push(self.grounded(step));
        }
        kept.reverse();
        Ok(kept)
    }

    /// A search can do without a gap of a block, but a reader who is told where it fits cannot.
    fn tighten(&mut self, step: &mut Step) -> Result<(), Halt> {
        let whole = matches!(step.argument, Argument::Block { .. }).then(|| step.clone());
        (self.tighten)(step)?;
        if let Some(mut whole) = whole.filter(|_| step.argument == Argument::Plain) {
            whole.premises.retain(|fact| fact.is_tick() || step.premises.contains(fact));
            *step = whole;
        }
        Ok(())
    }

    /// Puts what a reader can look up in place of each premise. A tick may then let a search do
    /// without other facts, but they stay, since the argument that is told needs them.
    fn grounded(&mut self, mut step: Step) -> Inference {
        let (mut needs, mut grounds) = (std::mem::take(&mut step.premises), Vec::<Ground>::new());
        // Ticks come first, since they may do the work of crosses.
        needs.order_by_key(|&fact| (!fact.is_tick(), fact));
        needs.dedup();
        let mut rules = Vec::new();
        for need in needs {
            let effort = |fact, standing| self.effort(fact, standing, &step.premises);
            let support = self.chart.support(need, &effort);
            for &fact in &support.facts {
                step.premises.extend((!step.premises.contains(&fact)).then_some(fact));
            }
            rules.extend(support.rules);
            grounds.push((need, support.facts));
        }
        step.premises.iter().for_each(|&fact| self.want(fact));
        let is_partial =
            [&step.premises, &step.conclusions].iter().any(|it| self.chart.is_partial(it));
        let plain = step.premises.iter().filter(|&&it| self.chart.standing(it) == Standing::Plain);
        let readings = plain.filter_map(|&fact| {
            Some(Step { conclusions: vec![fact], ..self.chart.maker(fact)?.clone() })
        });
        Inference {
            readings: readings.collect(),
            rules,
            step,
            grounds,
            is_partial,
            inner: Vec::new(),
        }
    }

    fn supposition(&mut self, mut step: Step) -> Result<Inference, Halt> {
        let substeps = std::mem::take(&mut step.substeps);
        let inner = match &mut step.argument {
            Argument::Refutation(supposed) => {
                (step.clues, step.parts, step.premises) = Default::default();
                self.under(supposed, substeps, &[])?
            }
            Argument::Case(supposed) => {
                (step.clues, step.parts, step.premises) = Default::default();
                self.under(supposed, substeps, &step.conclusions)?
            }
            _ => {
                self.keep_choice(&mut step, &substeps);
                substeps.into_iter().map(|case| self.supposition(case)).collect::<Result<_, _>>()?
            }
        };
        Ok(Inference { inner, ..self.grounded(step) })
    }

    /// The inferences from a supposed fact to these conclusions, or to a contradiction.
    fn under(
        &mut self,
        supposed: &mut Fact,
        steps: Vec<Step>,
        conclusions: &[Fact],
    ) -> Result<Vec<Inference>, Halt> {
        let asked = std::mem::replace(&mut self.chart.asked, conclusions.iter().copied().collect());
        let length = self.chart.len();
        *supposed = self.chart.suppose_as_tick(*supposed);
        steps.into_iter().for_each(|step| self.chart.push(step));
        conclusions.iter().for_each(|&fact| self.want(fact));
        let inner = self.back_to(length, false);
        self.chart.asked = asked;
        inner
    }

    /// Leaves a step by cases only what shows that there are no other cases.
    fn keep_choice(&self, step: &mut Step, cases: &[Step]) {
        let supposed = |case: &Step| case.premises.first().and_then(|fact| fact.as_mark());
        let options: Vec<_> = cases.iter().filter_map(supposed).collect();
        let Some(grid) = self.chart.grid else {
            return step.premises.retain(|fact| fact.holds() == Some(false));
        };
        let is_beside = |[item, other]: [ItemId; 2]| {
            options.iter().all(|option| {
                let is_like = |it: ItemId| grid[it].category() == grid[other].category();
                option.together
                    && (option.a == item && is_like(option.b)
                        || option.b == item && is_like(option.a))
            })
        };
        (step.clues, step.parts) = Default::default();
        step.premises.retain(|fact| {
            fact.as_mark().is_some_and(|it| {
                !it.together
                    && !options.is_empty()
                    && (is_beside([it.a, it.b]) || is_beside([it.b, it.a]))
            })
        });
    }
}

impl Step {
    /// Whether it passes ticks between the items of one row.
    pub(crate) fn is_carry(&self) -> bool {
        self.technique == Technique::Transposition
            && self.clues.is_empty()
            && !self.is_contradiction()
            && self.conclusions.iter().chain(&self.premises).all(|fact| fact.is_tick())
    }

    /// Whether it takes what is left of a line, or finds nothing left. A kind's own easy
    /// techniques are taken to be of this sort.
    pub(crate) fn is_elimination(&self) -> bool {
        matches!(self.technique, Technique::LastOneStanding | Technique::Own(_))
            && self.technique.level() == Level::Easy
    }
}
