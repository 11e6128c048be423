//! Working through a puzzle: step by step, to a hint, or to a whole explanation.

use super::account::{Account, Planner, Setting};
use super::ladder::{Rest, climb};
use super::prune::cite_outside;
use super::reasoner::Reasoner;
use super::rehearsal::rehearse;
use super::suppose::{DEEPEST, Experience, Supposer};
use super::tighten::{Allowance, tighten_log};
use super::{Argument, Ending, Explanation, Fact, Grade, Level, Method, Step, Technique};
use crate::base::{Error, FaultKind, Meter};
use crate::model::{CategoryId, Puzzle};

/// The work that planning a walk-through may take: a multiple of what the log took, and some more.
/// Past it, the steps are told in the order of the log.
const PLANNING: (u64, u64) = (8, 2_000_000);

/// The work of all suppositions on a puzzle with no solution. Nobody reads a longer refutation, and
/// a slip in a count can have more cases than there is time for.
const LONGEST_REFUTATION: u64 = 3_000_000;

/// Finds the category that a reader knows the rows by. Only an account asks for it.
pub(crate) type Naming = fn(&Puzzle) -> CategoryId;

/// A solver at work on a puzzle.
pub(crate) struct Run<R> {
    pub(crate) reasoner: R,
    method: Method,
    names: Naming,
    ending: Option<Ending>,
    experience: Experience,
    /// What is left of [`LONGEST_REFUTATION`].
    patience: u64,
}

impl<R: Reasoner> Run<R> {
    pub(crate) fn new(reasoner: R, method: Method) -> Self {
        Self {
            reasoner,
            method,
            names: |_| CategoryId::ROWS,
            ending: None,
            experience: Experience::default(),
            patience: LONGEST_REFUTATION,
        }
    }

    pub(crate) fn named_by(self, names: Naming) -> Self {
        Self { names, ..self }
    }

    /// How it ended, once no step is left.
    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Makes the next step. After an error nothing has changed, and it may be asked again.
    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error> {
        let (before, ending) = (self.reasoner.checkpoint(), self.ending);
        let mut tightened = || {
            let mut step = self.next_loose(meter)?;
            if let Some(step) = step.as_mut().filter(|step| step.substeps.is_empty()) {
                self.reasoner.tighten(step, meter)?;
            }
            Ok(step)
        };
        tightened().inspect_err(|_| {
            self.reasoner.restore(&before);
            self.ending = ending;
        })
    }

    /// The next step, which may cite more than it needs.
    fn next_loose(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error> {
        let mut log = Vec::new();
        while self.ending.is_none() && log.is_empty() {
            match climb(&mut self.reasoner, self.method, Some(&mut log), meter)? {
                None => {}
                Some(Rest::Finished) => self.ending = Some(Ending::Solved),
                Some(Rest::Contradiction) => self.ending = Some(Ending::Contradiction),
                Some(Rest::Stuck) => return self.suppose(meter),
            }
        }
        Ok(log.pop())
    }

    fn suppose(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error> {
        let choices = self.reasoner.choices();
        // A copy, since a search that is stopped must leave the next one as it would have been.
        let (mut experience, method) = (self.experience.clone(), self.method);
        let reasoner = &mut self.reasoner;
        let wrong = Supposer { experience: &mut experience, reasoner, method, meter }
            .wrong_facts(&choices)?;
        let mut best = |meter: &mut Meter| {
            Supposer { experience: &mut experience, reasoner, method, meter }.best(&wrong, &choices)
        };
        let step = if wrong.is_empty() {
            None
        } else if shows_no_solution(&wrong) && method.allows(Technique::NestedSupposition) {
            let start = meter.spent();
            let found = meter.within(self.patience, best)?;
            self.patience = self.patience.saturating_sub(meter.spent() - start);
            Some(found.flatten().unwrap_or_else(|| self.exhausted()))
        } else {
            let step = best(meter)?;
            if experience.was_too_deep {
                return Err(too_deep());
            }
            step
        };
        self.experience = experience;
        match &step {
            Some(step) if step.is_contradiction() => self.ending = Some(Ending::Contradiction),
            Some(step) => self.reasoner.assume(step.conclusions[0]),
            None if !wrong.is_empty() => self.ending = Some(Ending::Stuck),
            None if self.reasoner.open().is_empty() => self.ending = Some(Ending::Solved),
            None => self.ending = Some(Ending::Open),
        }
        Ok(step)
    }

    /// The search's word that there is no solution.
    fn exhausted(&self) -> Step {
        let mut step = Step::new(Technique::NestedSupposition, Argument::Exhausted);
        (step.clues, step.premises) = (self.reasoner.clues(), self.reasoner.given());
        step.sort_clues();
        step
    }

    /// All the steps that are left, but for ties and counts at the end, which lead nowhere.
    fn log(
        &mut self,
        next: fn(&mut Self, &mut Meter) -> Result<Option<Step>, Error>,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Error> {
        let mut steps = Vec::new();
        while let Some(step) = next(self, meter)? {
            steps.push(step);
        }
        let tells = |&fact: &Fact| !matches!(fact, Fact::Count { .. } | Fact::Tie { .. });
        let last = steps
            .iter()
            .rposition(|step| step.is_contradiction() || step.conclusions.iter().any(tells));
        steps.truncate(last.map_or(0, |last| last + 1));
        Ok(steps)
    }

    /// The grade that [`Self::explain`] gives, with less work.
    pub(crate) fn grade(&mut self, meter: &mut Meter) -> Result<Grade, Error> {
        Ok(Grade::of(&self.log(Self::next_loose, meter)?))
    }

    pub(crate) fn explain(&mut self, meter: &mut Meter) -> Result<Explanation<()>, Error> {
        let (start, spent) = (self.reasoner.checkpoint(), meter.spent());
        let mut steps = self.log(Self::next_loose, meter)?;
        let (grade, logging) = (Grade::of(&steps), meter.spent() - spent);
        let tighten = |step: &mut _, meter: &mut _| self.reasoner.tighten(step, meter);
        let is_loose = !tighten_log((&mut steps, logging), meter, tighten)?;
        let ending = self.ending.unwrap_or(Ending::Stuck);
        let has_answer = ending != Ending::Contradiction;
        let made = steps.iter().flat_map(|step| &step.conclusions).copied();
        let answer: Vec<_> = made.filter(|&it| has_answer && self.reasoner.is_answer(it)).collect();
        let open = if has_answer { self.reasoner.open() } else { Vec::new() };
        let (given, style) = (self.reasoner.given(), self.method.style);
        let (grid, mut walkthrough) = (self.reasoner.grid().cloned(), Vec::new());
        if !self.method.is_log_only || !has_answer {
            let (setting, mut plan) = (Setting::new(grid.as_ref(), self.names, style), None);
            if has_answer {
                let work = (meter.spent() - spent).saturating_mul(PLANNING.0) + PLANNING.1;
                let setting = (setting, self.method.up_to(grade.level));
                self.reasoner.restore(&start);
                let shorter = match (ending, grade.level) {
                    (Ending::Solved, Level::Expert) => {
                        rehearse(&mut self.reasoner, self.method, (&steps, logging), meter)?
                    }
                    _ => None,
                };
                let told = shorter.as_ref().unwrap_or(&steps);
                plan = meter.within(work, |meter| {
                    Planner::plan(&mut self.reasoner, setting, (told, &answer), meter)
                })?;
            }
            let as_logged = || Account::of_log(setting, (&given, &steps), &[]).loose(is_loose);
            let account = plan.flatten().unwrap_or_else(as_logged);
            let mut allowance = Allowance::default();
            walkthrough = account.steps(&answer, &mut |step| {
                allowance.spend(step, meter, |step, meter| self.reasoner.trim(step, meter))
            })?;
        }
        Ok(Explanation {
            puzzle: (),
            given,
            steps,
            walkthrough,
            grade,
            ending,
            open,
            style,
            is_loose,
        })
    }

    /// The next step that writes in a cell, resting on nothing but cells and clues.
    pub(crate) fn hint(&mut self, meter: &mut Meter) -> Result<Option<Step>, Error> {
        let mut steps = Vec::new();
        let entries = loop {
            let Some(step) = self.next(meter)? else { return Ok(None) };
            let entries: Vec<_> =
                step.conclusions.iter().copied().filter(|fact| fact.is_entry()).collect();
            let is_last = step.is_contradiction() || !entries.is_empty();
            steps.push(step);
            if is_last {
                break entries;
            }
        };
        let (grid, given) = (self.reasoner.grid(), self.reasoner.given());
        let setting = Setting::new(grid, self.names, self.method.style);
        let mut chain = Account::of_log(setting, (&given, &steps), &entries)
            .passage(&entries, &mut |step| self.reasoner.trim(step, meter))?;
        let hardest = chain.iter().map(|step| step.technique).max_by_key(|used| used.level());
        let is_one = matches!(&chain[..], [only] if only.conclusions.len() == entries.len());
        let Some(technique) = hardest.filter(|_| !is_one) else { return Ok(chain.pop()) };
        let mut whole = Step::new(technique, Argument::Chain);
        cite_outside(&mut whole, &chain, None);
        Ok(Some(Step { conclusions: entries, substeps: chain, ..whole }))
    }
}

/// Whether some fact and its opposite both hold in no solution. If any do, the first does.
fn shows_no_solution(wrong: &[Fact]) -> bool {
    wrong.first().and_then(|fact| fact.negated()).is_some_and(|it| wrong.contains(&it))
}

fn too_deep() -> Error {
    let message = format!(
        "explaining this needs suppositions nested over {DEEPEST} deep; cap the level, or solve it without steps"
    );
    Error::invalid(FaultKind::TooLarge, message)
}
