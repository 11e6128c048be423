//! Trying each open value against a rule that no other technique reads.

use super::worksheet::Worksheet;
use crate::base::{Halt, Meter};
use crate::model::ClueId;
use crate::proof::{Symmetry, SymmetryKind};
use crate::steps::{Step, Technique};
use crate::variables::model::{Rule, RuleBody};

/// The rules that say more than their lines do.
pub(super) struct Checks {
    /// Those that no other technique reads, and then the rest.
    clues: Vec<ClueId>,
    /// How many are of the first sort.
    tried: usize,
    /// For each variable, the indexes of those of the first sort that read it.
    readers: Vec<Vec<usize>>,
}

impl Checks {
    pub(super) fn of(sheet: &Worksheet, ladder: &[Technique]) -> Self {
        let parts = sheet.parts();
        let (mut clues, mut rest) = (Vec::new(), Vec::new());
        let mut readers = vec![Vec::new(); parts.variables.len()];
        for (&clue, rule) in sheet.scope.kept.iter().zip(sheet.scope.rules(parts)) {
            let technique = match rule.kind {
                _ if rule.when.is_some() => None,
                RuleBody::Count(_) | RuleBody::AllDifferent(_) => continue,
                RuleBody::Loop(_) | RuleBody::Connected(_) => Some(Technique::CutOff),
                _ => rule.as_count(parts).map(|_| Technique::Quota),
            };
            if technique.is_some_and(|technique| ladder.contains(&technique)) {
                rest.push(clue);
            } else {
                rule.scope(parts).into_iter().for_each(|at| readers[at].push(clues.len()));
                clues.push(clue);
            }
        }
        Self { tried: clues.len(), clues: [clues, rest].concat(), readers }
    }

    /// The first step from a rule that has not been tried since its variables last changed.
    pub(super) fn next(
        &self,
        sheet: &mut Worksheet,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        sheet.read_changes(self.tried, &self.readers, meter, |sheet, at, meter| {
            sheet.clue_check(self.clues[at], meter)
        })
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
    /// One variable at a time, except that runs are fitted into their whole line at once.
    fn clue_check(&mut self, clue: ClueId, meter: &mut Meter) -> Result<Option<Step>, Halt> {
        let model = self.model.clone();
        let rule = &model.0.rules[clue.index()];
        let (scope, mut crosses, mut subject) = (rule.scope(&model.0), Vec::new(), None);
        if !self.breaks(rule, meter)? {
            for &at in &scope {
                let variable = &model.0.variables[at];
                let open: Vec<_> =
                    variable.choices().filter(|&it| self.marks[it].is_none()).collect();
                for value in model.0.possible(&self.marks, at).collect::<Vec<_>>() {
                    let trial = variable.literal(value);
                    if self.marks[trial.choice].is_none() {
                        meter.charge(open.len() / 16)?;
                        open.iter().for_each(|&choice| self.marks[choice] = Some(false));
                        self.marks[trial.choice] = Some(trial.holds);
                        let breaks = self.breaks(rule, meter);
                        open.iter().for_each(|&choice| self.marks[choice] = None);
                        crosses.extend(breaks?.then_some(trial.negated()));
                    }
                }
                if !crosses.is_empty() && !matches!(rule.kind, RuleBody::Runs(_)) {
                    subject = Some(at);
                    break;
                }
            }
            if crosses.is_empty() {
                return Ok(None);
            }
        }
        // A flag that can be neither is found out at the next look.
        crosses.dedup_by_key(|cross| cross.choice);
        let premises = self.known_of(scope.into_iter().filter(|&at| Some(at) != subject));
        let how = (Technique::ClueCheck, self.about(crosses.iter().copied()));
        Ok(Some(Step { clues: vec![clue], ..self.step(how, [], premises, crosses) }))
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
