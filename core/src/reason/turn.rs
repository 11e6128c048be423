//! One technique's turn at the sheet.
//!
//! A technique proposes facts and then concludes them, with a closure that says why. With a log,
//! that records one step and ends the turn. Without one, facts are written at once, the closure
//! is never called, and the turn goes on. So one body of code both explains and runs fast.

use super::agenda::Agenda;
use super::node::{Claim, Goal, Node, Program};
use super::sheet::{MarkSheet, mark};
use super::view::{Slot, View};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter};
use crate::model::{CategoryId, ItemId};
use crate::steps::{Argument, Fact, Level, Method, PartId, Step, Technique};

/// Why a turn ends before its technique has looked everywhere.
pub(super) enum End {
    Stepped,
    Contradiction,
    Halted(Halt),
}

impl From<Halt> for End {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

pub(super) type Flow<T = ()> = Result<T, End>;

pub(super) struct Turn<'a> {
    pub(super) program: &'a Program,
    pub(super) sheet: &'a mut MarkSheet,
    pub(super) agenda: &'a mut Agenda,
    pub(super) log: Option<&'a mut Vec<Step>>,
    pub(super) meter: &'a mut Meter,
    pub(super) technique: Technique,
    pub(super) method: Method,
    /// Whether to pass over a fact that the sheet denies, rather than call it a contradiction.
    pub(super) lenient: bool,
    /// With a log, the facts proposed. Without one, those that the sheet denies.
    pub(super) pending: Vec<Fact>,
}

pub(super) fn id(item: usize) -> ItemId {
    ItemId::new(item)
}

pub(super) fn ids(items: impl IntoIterator<Item = usize>) -> Vec<ItemId> {
    items.into_iter().map(id).collect()
}

pub(super) fn line(item: usize, category: usize) -> Argument {
    Argument::Line { item: id(item), category: CategoryId::new(category) }
}

impl<'a> Turn<'a> {
    /// Proposes a mark. One that has no cell is dropped, unless the categories deny it.
    #[inline]
    pub(super) fn propose(&mut self, a: usize, b: usize, together: bool) {
        match self.sheet.cell(a, b) {
            None if !self.sheet.has_cell(a, b) => {}
            None if self.log.is_none() => self.sheet.put(a, b, together),
            Some(is) if is == together || self.lenient => {}
            _ => self.pending.push(mark(a, b, together)),
        }
    }

    pub(super) fn propose_fact(&mut self, fact: Fact) {
        match (fact, self.sheet.truth(fact)) {
            (Fact::Mark(it), _) => self.propose(it.a.index(), it.b.index(), it.together),
            (_, Some(true)) => {}
            (_, None) if self.log.is_none() => self.sheet.write(fact),
            _ => self.pending.push(fact),
        }
    }

    /// Concludes what was proposed, if anything.
    #[inline]
    pub(super) fn conclude(&mut self, why: impl FnOnce(&Self, &mut Step)) -> Flow {
        if self.pending.is_empty() {
            return Ok(());
        }
        if self.log.is_none() {
            return Err(End::Contradiction);
        }
        let step = self.draft(why);
        self.record(step)
    }

    /// Ends in a contradiction.
    pub(super) fn fail(&mut self, why: impl FnOnce(&Self, &mut Step)) -> Flow {
        if self.log.is_none() {
            return Err(End::Contradiction);
        }
        self.pending.clear();
        let step = self.draft(why);
        self.record(step)
    }

    fn draft(&self, why: impl FnOnce(&Self, &mut Step)) -> Step {
        let mut step = Step::new(self.technique, Argument::Plain);
        why(self, &mut step);
        step
    }

    fn record(&mut self, mut step: Step) -> Flow {
        step.premises.sort_unstable();
        step.premises.dedup();
        self.prefer_ticks(&mut step.premises);
        step.sort_clues();
        let before = self.sheet.length();
        for fact in std::mem::take(&mut self.pending) {
            match self.sheet.truth(fact) {
                Some(true) => {}
                None => {
                    self.sheet.write(fact);
                    step.conclusions.push(fact);
                }
                Some(false) => {
                    self.sheet.truncate(before);
                    step.conclusions.clear();
                    let has_cell = fact
                        .as_mark()
                        .is_none_or(|it| self.sheet.has_cell(it.a.index(), it.b.index()));
                    step.clash = (has_cell && self.sheet.truth(fact).is_some()).then_some(fact);
                    let denial = step.clash.and_then(Fact::negated);
                    step.premises.extend(denial.filter(|denial| !step.premises.contains(denial)));
                    break;
                }
            }
        }
        let end = if step.is_contradiction() { End::Contradiction } else { End::Stepped };
        if let Some(log) = &mut self.log {
            log.push(step);
        }
        Err(end)
    }

    /// Cites one tick in place of several crosses of its line.
    fn prefer_ticks(&self, premises: &mut Vec<Fact>) {
        let sheet = &*self.sheet;
        let ticked_lines = |fact: Fact| {
            let cross =
                fact.as_mark().filter(|it| !it.together).map(|it| (it.a.index(), it.b.index()));
            let lines = cross
                .into_iter()
                .flat_map(|(a, b)| [(a, sheet.category(b)), (b, sheet.category(a))]);
            lines.filter(|&(item, at)| {
                (sheet.line(item, at).max, sheet.line(item, at).ticks) == (1, 1)
            })
        };
        if premises.iter().filter(|fact| fact.as_mark().is_some_and(|it| !it.together)).count() < 2
        {
            return;
        }
        let mut crosses = FastMap::<_, usize>::default();
        premises
            .iter()
            .flat_map(|&fact| ticked_lines(fact))
            .for_each(|line| *crosses.entry(line).or_default() += 1);
        for fact in premises.iter_mut() {
            if let Some((item, category)) = ticked_lines(*fact).find(|line| crosses[line] > 1)
                && let Some(other) = sheet.tick_in(item, category)
            {
                *fact = mark(item, other, true);
            }
        }
        premises.sort_unstable();
        premises.dedup();
    }

    /// The goal's claim and node, unless it is spent.
    #[inline]
    pub(super) fn active(&self, goal: usize) -> Option<(Claim, &'a Node)> {
        let goal = &self.agenda.goals[goal];
        (!goal.spent).then(|| (goal.claim, self.program.node(goal.claim)))
    }

    pub(super) fn cite_goal(&self, goal: usize, step: &mut Step) {
        let goal = &self.agenda.goals[goal];
        step.clues.extend(goal.clue);
        step.parts.extend(
            goal.parts.clone().filter_map(|index| Some(PartId { clue: goal.clue?, index })),
        );
        let instance = goal.clue.zip(goal.instance);
        step.instances
            .extend(instance.map(|(clue, (index, names))| (PartId { clue, index }, names)));
        step.premises.extend(&goal.because);
        if goal.via == Some(Technique::Quota) && step.technique.level() == Level::Easy {
            step.technique = Technique::Quota;
        }
    }

    pub(super) fn cite(&self, a: usize, b: usize, step: &mut Step) {
        self.sheet.cite(a, b, &mut step.premises);
    }

    /// A reader that cites in the step whatever it finds to be known.
    pub(super) fn citing<'v>(&'v self, step: &'v mut Step) -> View<'v> {
        View::citing(self.program, self.sheet, &mut step.premises)
    }

    /// Reads the sheet, and charges for it.
    #[inline]
    pub(super) fn read<T>(
        &mut self,
        facts: Option<&mut Vec<Fact>>,
        slots: Option<&mut Vec<Slot>>,
        look: impl FnOnce(&mut View<'_>) -> T,
    ) -> Flow<T> {
        let mut view = View { facts, slots, ..View::new(self.program, self.sheet) };
        let seen = look(&mut view);
        self.meter.charge(view.work)?;
        view.halt.map_or(Ok(seen), |halt| Err(halt.into()))
    }

    #[inline]
    pub(super) fn truth(&mut self, claim: Claim) -> Flow<Option<bool>> {
        self.read(None, None, |view| view.truth(claim))
    }

    /// Spends a goal that comes down to these claims. Those that are facts are concluded, and
    /// the others become goals.
    pub(super) fn enforce(
        &mut self,
        goal: usize,
        claims: &[Claim],
        why: impl Fn(&Self, &mut Step),
    ) -> Flow {
        let why = |turn: &Self, step: &mut Step| {
            turn.cite_goal(goal, step);
            why(turn, step);
        };
        let (program, mut because) = (self.program, None);
        let Goal { clue, ref parts, instance, via, .. } = self.agenda.goals[goal];
        let parts = parts.clone();
        let via = via.filter(|&via| via == Technique::Quota).or(Some(self.technique));
        self.agenda.spend(goal);
        for &claim in claims {
            program.conjuncts(claim, &mut |claim| match program.as_fact(claim) {
                Some(fact) => self.propose_fact(fact),
                None => {
                    let reasons =
                        || if self.log.is_some() { self.draft(why).premises } else { Vec::new() };
                    let because = because.get_or_insert_with(reasons).clone();
                    self.agenda.goals.push(Goal {
                        instance,
                        because,
                        via,
                        ..Goal::new(claim, clue, parts.clone())
                    });
                }
            });
        }
        self.conclude(why)
    }

    /// Ends in a contradiction if the marks make the goal false; else tells whether they make it true.
    pub(super) fn check(&mut self, goal: usize) -> Flow<bool> {
        let claim = self.agenda.goals[goal].claim;
        let truth = self.read(None, None, |view| view.truth_by_marks(claim))?;
        if truth == Some(false) {
            self.fail(|turn, step| {
                turn.cite_goal(goal, step);
                turn.citing(step).truth(claim);
            })?;
        }
        Ok(truth.is_some())
    }
}
