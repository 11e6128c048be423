//! The rules of a model as clauses.

use super::evaluate::{Choices, Condition};
use super::model::{Literal, RuleBody};
use super::{Model, Options};
use crate::base::{Error, FaultKind};
use crate::model::formula::Fold;
use crate::proof::{Amount, Circuit, Cnf};

impl Model {
    /// The model as clauses, under the given marks and kept rules, so that a SAT solver or a model
    /// counter can confirm an answer. The objective is no part of it. A callback or a symmetry has
    /// no clauses, and must be left out.
    pub fn to_dimacs(&self, options: &Options) -> Result<Cnf, Error> {
        let (scope, mut meter) = options.start(self)?;
        let is_opaque = |kind: &RuleBody| {
            matches!(
                kind,
                RuleBody::Callback(_) | RuleBody::Interchangeable(_) | RuleBody::CycleTypes(_)
            )
        };
        if let Some(rule) = scope.rules(&self.0).find(|rule| is_opaque(&rule.kind)) {
            let message = format!(
                "rule `{}` is a callback or a symmetry, which has no clauses; leave it out",
                rule.label
            );
            return Err(Error::invalid(FaultKind::Unsupported, message));
        }
        let choices = Choices::new(self, &scope, &mut meter)?;
        let mut circuit = Circuit::new(&choices, &mut meter)?;
        let bits: Vec<_> = (0..self.0.owners.len()).map(|choice| circuit.choice(choice)).collect();
        let bit = |own: Literal| if own.holds { bits[own.choice] } else { !bits[own.choice] };
        let has = |at: usize, value: usize| bit(self.0.variables[at].literal(value));
        for condition in &choices.conditions {
            for group in condition.groups() {
                let members: Vec<_> = group.literals.iter().copied().map(bit).collect();
                circuit.require_count(&members, group.min, group.max);
            }
            let Condition::Rule(rule) = condition else { continue };
            match &rule.kind {
                RuleBody::Table(rows) => {
                    let cells = |row: &Vec<usize>| {
                        rule.reads
                            .iter()
                            .zip(row)
                            .map(|(&at, &value)| has(at, value))
                            .collect::<Vec<_>>()
                    };
                    let rows: Vec<_> = rows.iter().map(|row| circuit.and(cells(row))).collect();
                    circuit.clause(&rows);
                }
                RuleBody::Sum(sum, comparator) => {
                    let term = |(at, weights): &(usize, Vec<i64>)| {
                        circuit.pick(
                            weights
                                .iter()
                                .enumerate()
                                .map(|(value, &weight)| (weight, has(*at, value))),
                        )
                    };
                    let terms: Vec<_> =
                        sum.terms.iter().map(term).chain([Amount::constant(0)]).collect();
                    let total = circuit.fold(Fold::Sum, &terms, false);
                    let holds =
                        circuit.compare(&total, *comparator, &Amount::constant(-sum.constant));
                    circuit.require(holds);
                }
                _ => {}
            }
        }
        circuit.finish()
    }
}
