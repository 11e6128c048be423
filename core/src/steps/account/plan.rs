//! An order of deductions that makes a short whole.
//!
//! The full log makes every easy mark before any that matters. A plan goes for one tick at a
//! time, the one that is cheapest to tell, and forgets the marks that this tick did not need: they
//! are often plainer later, or never wanted. It is greedy, and so short rather than shortest.

use super::chart::Chart;
use super::effort::{Effort, SLIGHT};
use super::{Account, Setting};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter};
use crate::steps::ladder::{climb, settle};
use crate::steps::prune::Facts;
use crate::steps::reasoner::Reasoner;
use crate::steps::{Fact, Level, Method, Step, Technique};

/// How many more steps are tried for a cheaper tick, once one is in hand.
const FURTHER: usize = 6;
/// A tick of more words than this is a crux, to which other ways are sought.
const CRUX: usize = 50;
/// The most such ways, and the most steps of each.
const DETOURS: (usize, usize) = (3, 60);
/// No way is sought once a plan has taken this much work.
const DETOUR_WORK: u64 = 10_000;

/// Steps that end on a tick, and the effort of telling them.
type Candidate = (usize, Vec<Step>);

pub(in crate::steps) struct Planner<'a, 'r, R> {
    reasoner: &'r mut R,
    method: Method,
    chart: Chart<'a>,
    effort: Effort,
    /// The work after which it seeks no other ways.
    patience: u64,
    meter: &'r mut Meter,
}

/// Steps that are tried and not yet kept.
#[derive(Default)]
struct Trial {
    steps: Vec<Step>,
    makers: FastMap<Fact, usize>,
}

impl Trial {
    /// The last step and those behind it, in order.
    fn behind_last(&self) -> Vec<&Step> {
        let mut is_needed = vec![false; self.steps.len()];
        is_needed.iter_mut().last().into_iter().for_each(|last| *last = true);
        for index in (0..self.steps.len()).rev() {
            if is_needed[index] {
                let makers = self.steps[index].premises.iter().filter_map(|it| self.makers.get(it));
                makers.for_each(|&maker| is_needed[maker] = true);
            }
        }
        self.steps.iter().zip(is_needed).filter_map(|(step, is)| is.then_some(step)).collect()
    }
}

impl<'a, 'r, R: Reasoner> Planner<'a, 'r, R> {
    /// Plans from where the reasoner stands to the `answer`, which `log` reaches from there. Its
    /// suppositions are used again, since they cost the most to find. `None` if they do not fit.
    pub(in crate::steps) fn plan(
        reasoner: &'r mut R,
        (setting, method): (Setting<'a>, Method),
        (log, answer): (&[Step], &[Fact]),
        meter: &'r mut Meter,
    ) -> Result<Option<Account<'a>>, Halt> {
        let (chart, effort) = (Chart::new(setting, Facts::default()), Effort::default());
        let patience = meter.spent() + DETOUR_WORK;
        let mut planner = Self { reasoner, method, chart, effort, patience, meter };
        planner.reasoner.given().into_iter().for_each(|fact| planner.chart.suppose(fact));
        let plain = planner.reasoner.readings(method, planner.meter)?;
        plain.into_iter().filter(Step::is_plain).for_each(|step| planner.keep(step));
        let mut suppositions = log.iter().filter(|step| step.is_supposition());
        let mut wanted = answer;
        loop {
            planner.follow_routine()?;
            while let [first, rest @ ..] = wanted
                && planner.chart.has(*first)
            {
                wanted = rest;
            }
            if wanted.is_empty() {
                return Ok(Some(Account {
                    chart: planner.chart,
                    style: setting.style,
                    is_loose: true,
                }));
            } else if planner.next_tick()? || wanted.iter().all(|&it| planner.chart.has(it)) {
                continue;
            }
            let truth = |&fact: &Fact| planner.reasoner.truth(fact);
            let next =
                suppositions.find(|step| step.conclusions.iter().any(|it| truth(it).is_none()));
            match next.filter(|step| step.premises.iter().all(|&it| planner.chart.has(it))) {
                Some(step) => planner.keep(step.clone()),
                None => return Ok(None),
            }
        }
    }

    fn keep(&mut self, step: Step) {
        for &fact in &step.conclusions {
            if self.reasoner.truth(fact).is_none() {
                self.reasoner.assume(fact);
            }
        }
        self.chart.push(step);
    }

    fn follow_routine(&mut self) -> Result<(), Halt> {
        let routine = [Technique::CrossOut, Technique::Transposition];
        let method = self.method.only(routine.into_iter().filter(|&it| self.method.allows(it)));
        let mut steps = Vec::new();
        settle(self.reasoner, method, Some(&mut steps), self.meter)?;
        steps.into_iter().for_each(|step| self.chart.push(step));
        Ok(())
    }

    /// Keeps the steps to the cheapest tick in sight. With none, it keeps all that follows.
    fn next_tick(&mut self) -> Result<bool, Halt> {
        let mut best: Option<Candidate> = None;
        if self.method.allows(Technique::LastOneStanding) {
            for step in self.reasoner.eliminations(self.meter)? {
                self.meter.charge(step.premises.len())?;
                self.offer(&[&step], &mut best);
            }
        }
        let (method, limit) = match best {
            Some(_) => (self.method.without(Technique::LastOneStanding), FURTHER),
            None => (self.method, usize::MAX),
        };
        let before = self.reasoner.checkpoint();
        let trial = self.explore(method, limit, &mut best)?;
        if best.is_none() {
            trial.steps.into_iter().for_each(|step| self.chart.push(step));
            return Ok(false);
        }
        self.reasoner.restore(&before);
        // The ladder takes the first argument that it finds. Without that one, it may find a shorter.
        let mut avoided = Vec::new();
        while let Some(technique) = self.dearest(best.as_ref(), &avoided) {
            avoided.push(technique);
            self.explore(method.without(technique), DETOURS.1, &mut best)?;
            self.reasoner.restore(&before);
        }
        let mut steps = best.map_or_else(Vec::new, |(_, steps)| steps);
        // The crosses that complete one line may complete a shorter one too.
        let is_open = steps.iter().filter(|step| !step.goes_without_saying()).count() > 1;
        steps.pop_if(|last| is_open && last.is_elimination() && self.chart.grid.is_some());
        self.effort.start(&self.chart);
        for step in steps {
            self.effort.spend(&self.chart, &step);
            self.keep(step);
        }
        Ok(true)
    }

    /// The technique of a crux that is next worth going round.
    fn dearest(&self, best: Option<&Candidate>, avoided: &[Technique]) -> Option<Technique> {
        let (_, steps) = best.filter(|(effort, _)| *effort > CRUX)?;
        (avoided.len() < DETOURS.0 && self.meter.spent() < self.patience).then_some(())?;
        let is_new = |it: Technique| it.level() > Level::Easy && !avoided.contains(&it);
        let steps = steps.iter().filter(|step| is_new(step.technique));
        Some(steps.max_by_key(|step| self.effort.of(&self.chart, step, usize::MAX))?.technique)
    }

    /// Climbs the ladder for at most `left` steps, and offers each tick that it comes to.
    fn explore(
        &mut self,
        method: Method,
        mut left: usize,
        best: &mut Option<Candidate>,
    ) -> Result<Trial, Halt> {
        let mut trial = Trial::default();
        while left > 0 && best.as_ref().is_none_or(|&(effort, _)| effort > SLIGHT) {
            let length = trial.steps.len();
            if climb(self.reasoner, method, Some(&mut trial.steps), self.meter)?.is_some() {
                break;
            }
            let Some(step) = trial.steps.get(length) else { continue };
            trial.makers.extend(step.conclusions.iter().map(|&fact| (fact, length)));
            if step.goes_without_saying() {
                continue;
            }
            left -= 1;
            if step.conclusions.iter().any(|&fact| self.chart.as_tick(fact).is_tick()) {
                self.meter.charge(length / 4)?;
                self.offer(&trial.behind_last(), best);
                left = left.min(FURTHER);
            }
        }
        Ok(trial)
    }

    fn offer(&self, steps: &[&Step], best: &mut Option<Candidate>) {
        let least = best.as_ref().map_or(usize::MAX, |&(least, _)| least);
        let effort = steps.iter().fold(0, |effort, step| {
            effort + self.effort.of(&self.chart, step, least.saturating_sub(effort))
        });
        if effort < least {
            *best = Some((effort, steps.iter().map(|&step| step.clone()).collect()));
        }
    }
}
