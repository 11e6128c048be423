//! Trying each open value against a table, a sum, a callback or a symmetry.

use super::worksheet::Worksheet;
use crate::base::{Halt, Meter};
use crate::model::ClueId;
use crate::proof::{Symmetry, SymmetryKind};
use crate::steps::{Step, Technique};
use crate::variables::model::{Literal, Rule, RuleBody};

/// The rules that say more than their lines do.
pub(super) struct Checks {
    clues: Vec<ClueId>,
    /// For each variable, those that read it.
    readers: Vec<Vec<ClueId>>,
}

impl Checks {
    pub(super) fn of(sheet: &Worksheet) -> Self {
        let parts = sheet.parts();
        let (mut clues, mut readers) = (Vec::new(), vec![Vec::new(); parts.variables.len()]);
        for (&clue, rule) in sheet.scope.kept.iter().zip(sheet.scope.rules(parts)) {
            if !matches!(rule.kind, RuleBody::Count(_) | RuleBody::AllDifferent(_)) {
                clues.push(clue);
                rule.reads.iter().for_each(|&at| readers[at].push(clue));
            }
        }
        Self { clues, readers }
    }

    /// The first step from a rule that has not been tried since its variables last changed.
    pub(super) fn next(
        &self,
        sheet: &mut Worksheet,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        if self.clues.is_empty() {
            return Ok(None);
        }
        loop {
            meter.charge(1)?;
            let cursor = sheet.cursors[sheet.rung];
            let clues = match cursor.checked_sub(self.clues.len()).map(|at| sheet.trail.get(at)) {
                None => &self.clues[cursor..=cursor],
                Some(Some(&choice)) => &self.readers[sheet.parts().owners[choice]],
                Some(None) => return Ok(None),
            };
            for &clue in clues {
                if let Some(step) = sheet.clue_check(clue, meter)? {
                    return Ok(Some(step));
                }
            }
            sheet.cursors[sheet.rung] += 1;
        }
    }

    /// The step that shows a rule to be broken, if one is.
    pub(super) fn broken(
        &self,
        sheet: &mut Worksheet,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        self.clues.iter().find_map(|&clue| sheet.clue_check(clue, meter).transpose()).transpose()
    }
}

impl Worksheet {
    fn clue_check(&mut self, clue: ClueId, meter: &mut Meter) -> Result<Option<Step>, Halt> {
        let model = self.model.clone();
        let rule = &model.0.rules[clue.index()];
        if self.breaks(rule, meter)? {
            return Ok(Some(self.check_step(clue, None, Vec::new())));
        }
        for &at in &rule.reads {
            let (variable, mut crosses) = (&model.0.variables[at], Vec::new());
            for value in model.0.possible(&self.marks, at).collect::<Vec<_>>() {
                let trial = variable.literal(value);
                if self.marks[trial.choice].is_none() {
                    self.marks[trial.choice] = Some(trial.holds);
                    let breaks = self.breaks(rule, meter);
                    self.marks[trial.choice] = None;
                    crosses.extend(breaks?.then_some(trial.negated()));
                }
            }
            if !crosses.is_empty() {
                // A flag that can be neither is found out at the next look.
                crosses.truncate(if variable.is_flag { 1 } else { usize::MAX });
                return Ok(Some(self.check_step(clue, Some(at), crosses)));
            }
        }
        Ok(None)
    }

    fn check_step(&self, clue: ClueId, subject: Option<usize>, crosses: Vec<Literal>) -> Step {
        let mut premises = Vec::new();
        for &at in self.parts().rules[clue.index()].reads.iter().filter(|&&at| Some(at) != subject)
        {
            let choices = self.parts().variables[at].choices();
            let known =
                choices.filter_map(|choice| Some(Literal { choice, holds: self.marks[choice]? }));
            match known.clone().find(|literal| literal.holds) {
                Some(tick) => premises.push(tick),
                None => premises.extend(known),
            }
        }
        let argument = self.about(crosses.iter().copied());
        Step {
            clues: vec![clue],
            ..self.step((Technique::ClueCheck, argument), [], premises, crosses)
        }
    }

    /// Whether the marks break a rule, or leave the one solution of a class that it keeps.
    fn breaks(&self, rule: &Rule, meter: &mut Meter) -> Result<bool, Halt> {
        let is_broken = self.parts().judge(&self.marks, rule, meter)? == Some(false);
        Ok(is_broken
            || match (&rule.kind, rule.moved(self.parts())) {
                (RuleBody::CycleTypes(_), Some(table)) => self.has_stray_cycle(&table),
                (_, Some(table)) => {
                    let (kind, name) = (SymmetryKind::Values, String::new());
                    Symmetry { kind, table, name, confirmed: false }.is_out_of_order(&self.marks)
                }
                (_, None) => false,
            })
    }

    /// Whether the permutation, as far as it is known from its start, has a cycle that is not over
    /// consecutive places, or is longer than the one before.
    fn has_stray_cycle(&self, table: &[Vec<usize>]) -> bool {
        let (mut start, mut longest) = (0, table.len());
        for (place, choices) in table.iter().enumerate() {
            let length = place - start + 1;
            match choices.iter().position(|&choice| self.marks[choice] == Some(true)) {
                None => return false,
                Some(image) if image == start => (start, longest) = (place + 1, length),
                Some(image) if image == place + 1 && length < longest => {}
                Some(_) => return true,
            }
        }
        false
    }
}
