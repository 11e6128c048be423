//! Whether a declared symmetry is plain from the rules.
//!
//! One swap and one rotation generate every rearrangement. If each of the two turns the set of
//! rules into itself and leaves the objective alone, so does any. A symmetry that holds for a
//! deeper reason, or through a callback, stays unconfirmed.

use super::choices::Condition;
use crate::base::{Halt, Meter, Sort};
use crate::proof::{Symmetry, SymmetryKind};
use crate::variables::model::{Group, Literal, Objective, Parts, RuleBody, Sum};
use crate::variables::options::Scope;

/// A rule, written so that the order of its parts does not show.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum CanonicalRule {
    Count(Group),
    Table(Vec<Vec<Literal>>),
    /// The weights, the constant, and the comparator's sign, which an objective lacks.
    Sum(Vec<(Literal, i64)>, i64, Option<&'static str>),
    /// Which rule it is, and all that it reads in order, so that any change shows. Shapes and rules
    /// with a condition are taken as callbacks are.
    Callback(usize, Vec<usize>),
}

pub(super) fn declared(
    parts: &Parts,
    scope: &Scope,
    conditions: &[Condition<'_>],
    meter: &mut Meter,
) -> Result<Vec<Symmetry>, Halt> {
    let mut symmetries = Vec::new();
    for rule in scope.rules(parts) {
        let Some(table) = rule.moved(parts) else { continue };
        let by_cycles = matches!(rule.kind, RuleBody::CycleTypes(_));
        let size = table.first().map_or(0, Vec::len);
        let same: Vec<_> = (0..parts.owners.len()).collect();
        let original = forms(parts, conditions, &same, meter)?;
        let mut confirmed = true;
        for span in [size.min(2), size] {
            let turned = |at: usize| if at < span { (at + 1) % span } else { at };
            let mut images = same.clone();
            for (variable, choices) in table.iter().enumerate() {
                let target = &table[if by_cycles { turned(variable) } else { variable }];
                (0..size).for_each(|value| images[choices[value]] = target[turned(value)]);
            }
            confirmed = confirmed && forms(parts, conditions, &images, meter)? == original;
        }
        let kind = if by_cycles { SymmetryKind::CycleTypes } else { SymmetryKind::Values };
        symmetries.push(Symmetry { kind, table, name: rule.label.to_string(), confirmed });
    }
    Ok(symmetries)
}

fn sorted<T: Ord>(entries: impl Iterator<Item = T>) -> Vec<T> {
    let mut entries: Vec<_> = entries.collect();
    entries.order();
    entries.dedup();
    entries
}

/// All rules and the objective, with each choice renamed to its image.
fn forms(
    parts: &Parts,
    conditions: &[Condition<'_>],
    images: &[usize],
    meter: &mut Meter,
) -> Result<Vec<CanonicalRule>, Halt> {
    let literal = |at: usize, value| parts.variables[at].literal(value).moved(images);
    let sum = |sum: &Sum, sign| {
        let weights = sum.terms.iter().flat_map(|(at, weights)| {
            weights.iter().enumerate().map(|(value, &weight)| (literal(*at, value), weight))
        });
        CanonicalRule::Sum(sorted(weights.filter(|&(_, weight)| weight != 0)), sum.constant, sign)
    };
    let callback = |index, reads: &[usize]| {
        let choices = reads.iter().flat_map(|&at| parts.variables[at].choices());
        CanonicalRule::Callback(index, choices.map(|choice| images[choice]).collect())
    };
    let mut forms = Vec::new();
    for (index, condition) in conditions.iter().enumerate() {
        for group in condition.groups() {
            meter.charge(1 + group.literals.len())?;
            let literals = sorted(group.literals.iter().map(|literal| literal.moved(images)));
            forms.push(CanonicalRule::Count(Group { literals, ..*group }));
        }
        let Condition::Rule(rule) = condition else { continue };
        meter.charge(16 * parts.cost(&rule.reads))?;
        let is_opaque = rule.when.is_some()
            || matches!(
                rule.kind,
                RuleBody::Callback(_)
                    | RuleBody::Loop(_)
                    | RuleBody::Connected(_)
                    | RuleBody::Runs(_)
            );
        forms.push(match &rule.kind {
            _ if is_opaque => callback(index, &rule.scope(parts)),
            RuleBody::Table(rows) => {
                let mut renamed = Vec::new();
                for row in rows {
                    meter.charge(1 + row.len())?;
                    renamed
                        .push(sorted(rule.reads.iter().zip(row).map(|(&at, &v)| literal(at, v))));
                }
                CanonicalRule::Table(sorted(renamed.into_iter()))
            }
            RuleBody::Sum(own, comparator) => sum(own, Some(comparator.symbol())),
            _ => continue,
        });
    }
    forms.extend(parts.objective.iter().map(|(_, objective)| match objective {
        Objective::Sum(own) => sum(own, None),
        Objective::Callback(reads, _) => callback(conditions.len(), reads),
    }));
    Ok(sorted(forms.into_iter()))
}
