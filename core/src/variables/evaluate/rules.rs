//! Whether a rule holds on partial marks: true, false or not yet known.

use std::cmp::Ordering;

use crate::base::{Halt, Meter, Value};
use crate::variables::model::{Group, Parts, Rule, RuleBody, Sum};

/// For each choice: true, false or open.
pub(super) type Marks = [Option<bool>];

impl Group {
    pub(super) fn judge(&self, marks: &Marks) -> Option<bool> {
        let (mut sure, mut possible) = (0, 0);
        for truth in self.literals.iter().map(|literal| literal.truth(marks)) {
            sure += usize::from(truth == Some(true));
            possible += usize::from(truth != Some(false));
        }
        if sure > self.max || possible < self.min {
            return Some(false);
        }
        (sure >= self.min && possible <= self.max).then_some(true)
    }
}

impl Parts {
    /// The indexes of the values that a variable can still take: the one ticked, or all not crossed.
    pub(crate) fn possible<'a>(
        &'a self,
        marks: &'a Marks,
        variable: usize,
    ) -> impl Iterator<Item = usize> + Clone + 'a {
        let variable = &self.variables[variable];
        let truth = move |value| variable.literal(value).truth(marks);
        let all = 0..variable.values.len();
        let ticked = all.clone().find(|&value| truth(value) == Some(true));
        ticked
            .map_or(all, |value| value..value + 1)
            .filter(move |&value| truth(value) != Some(false))
    }

    fn settled(&self, marks: &Marks, variable: usize) -> Option<usize> {
        let mut possible = self.possible(marks, variable);
        possible.next().filter(|_| possible.next().is_none())
    }

    /// The values of these variables, or [`Value::Open`].
    pub(super) fn values(&self, marks: &Marks, reads: &[usize]) -> Vec<Value> {
        let value = |at: usize| Some(self.variables[at].values[self.settled(marks, at)?].clone());
        reads.iter().map(|&at| value(at).unwrap_or(Value::Open)).collect()
    }

    /// The least and most that a sum can be, unless a variable has no value left.
    pub(super) fn bounds(&self, marks: &Marks, sum: &Sum) -> Option<(i64, i64)> {
        sum.terms.iter().try_fold((sum.constant, sum.constant), |(low, high), (at, weights)| {
            let possible = self.possible(marks, *at).map(|value| weights[value]);
            Some((low + possible.clone().min()?, high + possible.max()?))
        })
    }

    /// The work of one look at the marks of these variables.
    pub(super) fn cost(&self, reads: &[usize]) -> usize {
        1 + reads.iter().map(|&at| self.variables[at].values.len()).sum::<usize>() / 16
    }

    /// Judges a rule. Of a symmetry it judges only what every solution must meet.
    pub(crate) fn judge(
        &self,
        marks: &Marks,
        rule: &Rule,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt> {
        meter.charge(self.cost(&rule.reads))?;
        match rule.when.map_or(Some(true), |when| when.truth(marks)) {
            Some(true) => {}
            is_due => return Ok(is_due.map(|_| true)),
        }
        Ok(match &rule.kind {
            RuleBody::Table(rows) => {
                meter.charge(rows.len() * rule.reads.len() / 16)?;
                let possible = |&at: &usize| self.possible(marks, at).collect::<Vec<_>>();
                let possible: Vec<_> = rule.reads.iter().map(possible).collect();
                let fits = |row: &Vec<usize>| {
                    row.iter().zip(&possible).all(|(value, own)| own.binary_search(value).is_ok())
                };
                let is_settled = possible.iter().all(|own| own.len() == 1);
                Some(rows.iter().any(fits)).filter(|&fits| !fits || is_settled)
            }
            RuleBody::Sum(sum, comparator) => {
                let Some((low, high)) = self.bounds(marks, sum) else { return Ok(Some(false)) };
                let signs = [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter();
                let mut verdicts = signs
                    .filter(|sign| (low.cmp(&0)..=high.cmp(&0)).contains(sign))
                    .map(|sign| comparator.holds(sign, Ordering::Equal));
                verdicts.next().filter(|&first| verdicts.all(|other| other == first))
            }
            RuleBody::Loop(graph) => graph.judge_loop(marks),
            RuleBody::Connected(graph) => graph.judge_piece(marks),
            RuleBody::Runs(runs) => {
                meter.charge(runs.marks.len() * runs.marks.len() / 32)?;
                runs.judge(marks)
            }
            RuleBody::Callback(callback) => {
                meter.poll()?;
                callback.holds(&self.values(marks, &rule.reads))?
            }
            RuleBody::Count(_) | RuleBody::AllDifferent(_) | RuleBody::CycleTypes(_) => {
                let mut verdicts = rule.own_groups().iter().map(|group| group.judge(marks));
                let all = verdicts.try_fold(true, |all, verdict| {
                    (verdict != Some(false)).then_some(all && verdict.is_some())
                });
                all.map_or(Some(false), |all| all.then_some(true))
            }
            RuleBody::Interchangeable(_) => Some(true),
        })
    }
}
