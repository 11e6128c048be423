//! Trying each value of a few terms against one statement: clue check and self-reference.

use crate::base::bits::members;
use crate::model::formula::Who;
use crate::model::{ClueId, ItemId, Role};
use crate::reason::node::{Claim, Node};
use crate::reason::sheet::mark;
use crate::reason::turn::{Flow, Turn, id};
use crate::reason::view::{Slot, Watch, distinct};
use crate::steps::{Argument, Fact, Step, Technique};

/// The most terms that are tried together.
pub(super) const TERMS: usize = 3;

/// One value of a term: a fact, or `None` for a line that stays empty.
type Value = Option<Fact>;

/// A search for values that support a claim.
struct Trial {
    claim: Claim,
    /// Where the sheet's marks end and the trial's begin.
    start: usize,
    /// The facts that it rests on, if they are wanted. Its own are among them.
    facts: Option<Vec<Fact>>,
}

impl Turn<'_> {
    /// Runs `look` with some facts written down, and rubs them out again.
    pub(super) fn pencil<T>(
        &mut self,
        facts: impl IntoIterator<Item = Fact>,
        look: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        let before = self.sheet.length();
        for fact in facts {
            if self.sheet.truth(fact).is_none() {
                self.sheet.write(fact);
            }
        }
        let seen = look(self);
        self.sheet.truncate(before);
        seen
    }

    /// Cites those of the facts that were not merely pencilled in.
    pub(super) fn cite_known(&self, facts: &[Fact], step: &mut Step) {
        step.premises.extend(facts.iter().filter(|&&fact| self.sheet.truth(fact) == Some(true)));
    }

    /// The claim's truth, or else the terms that keep it open, each once and in order.
    pub(super) fn open_terms(
        &mut self,
        claim: Claim,
        facts: Option<&mut Vec<Fact>>,
        most: usize,
    ) -> Flow<(Option<bool>, Vec<Slot>)> {
        let mut all = Vec::new();
        let truth = self.read(facts, Some(&mut all), |view| view.truth_within(claim, most))?;
        self.meter.charge(all.len() * all.len().min(most) / 64)?;
        Ok((truth, distinct(&all, most)))
    }

    pub(super) fn values(&self, slot: Slot) -> Vec<Value> {
        match slot {
            Slot::Line(item, category) => {
                let open = self
                    .sheet
                    .items(category)
                    .filter(|&other| self.sheet.cell(item, other).is_none());
                let none = (self.sheet.line(item, category).min == 0).then_some(None);
                open.map(|other| Some(mark(item, other, true))).chain(none).collect()
            }
            Slot::Cell(a, b) => [true, false].map(|together| Some(mark(a, b, together))).into(),
            Slot::Truth(clue) => {
                [true, false].map(|holds| Some(Fact::Truth { clue, holds })).into()
            }
        }
    }

    /// One part of a clue leaves a value no support.
    pub(super) fn clue_check(&mut self) -> Flow {
        for goal in 0..self.agenda.goals.len() {
            if self.is_named_shape(goal) {
                continue;
            }
            let claim = self.agenda.goals[goal].claim;
            let (truth, slots) = self.open_terms(claim, None, usize::MAX)?;
            if truth == Some(false) {
                self.check(goal)?;
            }
            for &slot in slots.iter().filter(|_| truth.is_none()) {
                let spared = if slots.len() > TERMS { self.spared(claim, slot)? } else { 0 };
                self.try_term(claim, (slot, spared), |turn, step| turn.cite_goal(goal, step))?;
            }
        }
        self.try_voices(false)
    }

    /// Whether the goal is left to the techniques that are named for its shape.
    fn is_named_shape(&self, goal: usize) -> bool {
        let claim = self.agenda.goals[goal].claim;
        let is_cell = |&claim: &Claim| matches!(self.program.node(claim), Node::Cell(..));
        match self.program.node(claim) {
            Node::True
            | Node::Cell(..)
            | Node::Truth(_)
            | Node::Honest(_)
            | Node::Has(Who::Item(_), _) => true,
            Node::Said(clue, _) => self.sheet.clue_truth(*clue).is_some(),
            Node::Span(_) => self.compared(goal).is_some(),
            Node::Within(category, Who::Item(item), _) => {
                self.sheet.line(item.index(), *category).visible
            }
            Node::Compare(..) => {
                self.equation(goal).is_some() && self.method.allows(Technique::Arithmetic)
            }
            Node::Acyclic(_) => claim.holds,
            Node::Match(it) => {
                claim.holds && it.size == 2 && it.exclusive && it.links.iter().all(is_cell)
            }
            Node::Among(it) => {
                !self.method.allows(it.technique)
                    || claim.holds && it.options.is_some() && it.technique != Technique::Quota
            }
            Node::Iff(_) => !self.method.allows(Technique::IfThen),
            _ => false,
        }
    }

    /// Tries each testimony against its speaker's kind: for that kind itself, or for its other terms.
    pub(super) fn try_voices(&mut self, own_kind: bool) -> Flow {
        let puzzle = &self.program.puzzle;
        for at in 0..self.agenda.kept.len() {
            let clue = self.agenda.kept[at];
            let Some(voice) = self.program.clues[clue.index()].voice else { continue };
            let Role::Testimony(speaker) = puzzle.clue(clue).role() else { continue };
            for slot in self.open_terms(voice, None, usize::MAX)?.1 {
                let is_own = |(kind, _): (ItemId, bool)| {
                    [
                        Slot::Line(speaker.index(), puzzle[kind].category().index()),
                        Slot::Cell(speaker.index(), kind.index()),
                    ]
                    .contains(&slot)
                };
                if puzzle.honesty().any(is_own) == own_kind {
                    self.try_term(voice, (slot, 0), |turn, step| {
                        turn.cite_voice(clue, own_kind, step)
                    })?;
                }
            }
        }
        Ok(())
    }

    fn cite_voice(&self, clue: ClueId, own_kind: bool, step: &mut Step) {
        let puzzle = &self.program.puzzle;
        step.clues.push(clue);
        if let Role::Testimony(speaker) = puzzle.clue(clue).role()
            && let Some(ruled_out) = self.proposed_with(speaker.index()).next().map(id)
            && let Some((kind, truthful)) =
                puzzle.honesty().find(|&(kind, _)| own_kind && kind == ruled_out)
        {
            step.argument = Argument::Speaker { speaker, kind, truthful };
        }
    }

    /// The places of a line at which the claim is true, or has too many open terms to be tried.
    /// One reading serves for all the places that it does not tell apart.
    fn spared(&mut self, claim: Claim, slot: Slot) -> Flow<u64> {
        let (line, mut slots, mut spared) = match slot {
            Slot::Line(item, at) if self.sheet.is_simple(item, at) => ((item, at), Vec::new(), 0),
            _ => return Ok(0),
        };
        let first = self.sheet.items(line.1).start;
        let mut untried = self.sheet.places(line.0, line.1);
        while let Some(place) = members(untried).next() {
            slots.clear();
            let (truth, alike) = self.pencil([mark(line.0, first + place, true)], |turn| {
                turn.read(None, Some(&mut slots), |view| {
                    view.watch = Some(Watch { line, place, alike: untried });
                    let truth = view.truth_within(claim, TERMS - 1);
                    (truth, view.watch.as_ref().map_or(0, |watch| watch.alike))
                })
            })?;
            if truth.unwrap_or_else(|| distinct(&slots, TERMS - 1).len() >= TERMS) {
                spared |= alike;
            }
            untried &= !alike;
        }
        Ok(spared)
    }

    /// Rules out each value of the term, but those spared, that no values of two more terms support.
    fn try_term(
        &mut self,
        claim: Claim,
        (slot, spared): (Slot, u64),
        why: impl Fn(&Self, &mut Step),
    ) -> Flow {
        let mut kept = Vec::new();
        if let (Slot::Line(item, category), 1..) = (slot, spared) {
            if self.sheet.places(item, category) == spared {
                return Ok(());
            }
            let first = self.sheet.items(category).start;
            kept.extend(members(spared).map(|place| Some(mark(item, first + place, true))));
        }
        let mut trial = Trial { claim, start: self.sheet.trail.len(), facts: None };
        let (values, mut failed) = (self.values(slot), Vec::new());
        for &value in values.iter().filter(|value| !kept.contains(value)) {
            if self.fails(&mut trial, slot, value, TERMS - 1)? {
                failed.push(value);
            }
        }
        // That a line is not empty can be written down only when one cell is left.
        let is_placed =
            matches!(slot, Slot::Line(..)) && !values.contains(&None) && failed.len() > 1;
        let must_fill = (is_placed || failed.contains(&None)) && values.len() - failed.len() <= 1;
        failed.retain(|value| must_fill || value.is_some());
        if self.log.is_some() && !failed.is_empty() {
            trial.facts = Some(Vec::new());
            failed
                .iter()
                .try_for_each(|&value| self.fails(&mut trial, slot, value, TERMS - 1).map(drop))?;
        }
        let why = |turn: &Self, step: &mut Step| {
            why(turn, step);
            turn.cite_known(trial.facts.as_deref().unwrap_or_default(), step);
            if let (true, Slot::Line(item, category)) = (must_fill, slot) {
                turn.sheet.cite_line(item, category, false, &mut step.premises);
            }
        };
        if !must_fill {
            failed
                .iter()
                .flatten()
                .filter_map(|fact| fact.negated())
                .for_each(|fact| self.propose_fact(fact));
        } else if let Some(&last) =
            values.iter().filter(|value| !failed.contains(value)).flatten().next()
        {
            self.propose_fact(last);
        } else {
            return self.fail(why);
        }
        self.conclude(why)
    }

    /// Whether the claim is false with this value, whatever up to `terms` further terms are.
    fn fails(&mut self, trial: &mut Trial, slot: Slot, value: Value, terms: usize) -> Flow<bool> {
        match (slot, value) {
            (Slot::Line(item, _), Some(Fact::Mark(tick)))
                if self.is_taken(trial, item, tick.a.index() + tick.b.index() - item) =>
            {
                Ok(true)
            }
            (Slot::Line(item, category), None) => {
                let crosses = self.sheet.items(category).map(|other| mark(item, other, false));
                self.pencil(crosses, |turn| turn.is_refuted(trial, terms))
            }
            _ => self.pencil(value, |turn| turn.is_refuted(trial, terms)),
        }
    }

    /// Whether the trial has given the value, which has room for one row, to a different row.
    fn is_taken(&self, trial: &mut Trial, item: usize, value: usize) -> bool {
        let sheet = &*self.sheet;
        let ticks = sheet.trail[trial.start..]
            .iter()
            .filter(|mark| mark.2)
            .map(|&(a, b, _)| (a.into(), b.into()));
        let mut holders =
            ticks.filter_map(|(a, b)| (a == value).then_some(b).or((b == value).then_some(a)));
        let rival = holders.find(|&holder| sheet.names_row(value) && sheet.crossed(holder, item));
        trial.facts.iter_mut().zip(rival).for_each(|(facts, rival)| sheet.cite(rival, item, facts));
        rival.is_some()
    }

    fn is_refuted(&mut self, trial: &mut Trial, terms: usize) -> Flow<bool> {
        let (truth, slots) = self.open_terms(trial.claim, trial.facts.as_mut(), terms)?;
        let Some(&slot) = slots.first().filter(|_| slots.len() <= terms) else {
            return Ok(truth == Some(false));
        };
        if let (Some(facts), Slot::Line(item, category)) = (&mut trial.facts, slot) {
            self.sheet.cite_line(item, category, false, facts);
        }
        for value in self.values(slot) {
            if !self.fails(trial, slot, value, terms - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
