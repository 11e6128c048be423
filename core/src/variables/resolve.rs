//! From a rule as its author gave it to its form in the model, or to what is wrong with it.

use std::collections::{BTreeMap, BTreeSet};

use super::model::{Group, Literal, Parts, RuleBody, Sum};
use super::terms::spelled;
use super::{Mark, Term, VariableId};
use crate::base::{Decimal, Fault, FaultKind, Sort, Value};
use crate::model::caps;

/// The longest permutation that is searched by cycle types. It has 1.5 million of them.
const LONGEST_PERMUTATION: usize = 63;

/// The variables that a rule reads, and what it says of them.
pub(super) type Resolved = Result<(Vec<usize>, RuleBody), Fault>;

pub(super) fn too_many_terms() -> Fault {
    let message = format!(
        "the rules hold more than {} marks, values and weights; use fewer, or a callback",
        caps::TERMS
    );
    Fault::new(FaultKind::TooLarge, message)
}

fn repeated(entries: impl Iterator<Item = usize>) -> Option<usize> {
    let mut sorted: Vec<_> = entries.collect();
    sorted.order();
    sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

fn twice(what: &str) -> Fault {
    Fault::new(FaultKind::Duplicate, format!("`{what}` stands twice; list it once"))
}

impl Parts {
    pub(super) fn indexes(&self, variables: &[VariableId]) -> Result<Vec<usize>, Fault> {
        variables.iter().map(|&id| self.variable(id).map(|_| id.index())).collect()
    }

    fn different(&self, variables: &[VariableId]) -> Result<Vec<usize>, Fault> {
        let reads = self.indexes(variables)?;
        repeated(reads.iter().copied()).map_or(Ok(reads), |at| Err(twice(&self.variables[at].name)))
    }

    fn without_flags(&self, variables: &[VariableId]) -> Result<Vec<usize>, Fault> {
        let reads = self.different(variables)?;
        let Some(&flag) = reads.iter().find(|&&at| self.variables[at].is_flag) else {
            return Ok(reads);
        };
        let message = format!(
            "`{}` is a flag, which this rule does not take; declare it as a variable of two values",
            self.variables[flag].name
        );
        Err(Fault::new(FaultKind::Type, message))
    }

    /// The variables of some marks, and their literals, which must be of different choices.
    pub(super) fn different_marks<'a>(
        &self,
        marks: impl IntoIterator<Item = &'a Mark>,
    ) -> Result<(Vec<usize>, Vec<Literal>), Fault> {
        let literals =
            marks.into_iter().map(|mark| self.literal(mark)).collect::<Result<Vec<_>, _>>()?;
        if let Some(choice) = repeated(literals.iter().map(|literal| literal.choice)) {
            return Err(twice(&self.describe(Literal { choice, holds: true })));
        }
        let mut reads: Vec<_> = literals.iter().map(|own| self.owners[own.choice]).collect();
        reads.sort_unstable();
        reads.dedup();
        Ok((reads, literals))
    }

    pub(super) fn one_of(&self, marks: &[Mark], min: usize) -> Resolved {
        let (reads, literals) = self.different_marks(marks)?;
        Ok((reads, RuleBody::Count(Group { literals, min, max: 1 })))
    }

    pub(super) fn all_different(&self, variables: &[VariableId]) -> Resolved {
        let reads = self.without_flags(variables)?;
        let groups = self.takers(&reads);
        Ok((reads, RuleBody::AllDifferent(groups)))
    }

    /// For each value, that at most one variable takes it, and one does if none is to spare.
    fn takers(&self, reads: &[usize]) -> Vec<Group> {
        let mut by_value = BTreeMap::<usize, Vec<Literal>>::new();
        for variable in reads.iter().map(|&at| &self.variables[at]) {
            for (value, &id) in variable.ids.iter().enumerate() {
                by_value.entry(id).or_default().push(variable.literal(value));
            }
        }
        let min = usize::from(by_value.len() <= reads.len());
        // With too few values, one that nobody can take is needed too, which says so at once.
        let lacking = (by_value.len() < reads.len()).then(Vec::new);
        by_value
            .into_values()
            .chain(lacking)
            .map(|literals| Group { literals, min, max: 1 })
            .collect()
    }

    pub(super) fn table(
        &self,
        variables: &[VariableId],
        rows: impl Iterator<Item = Result<Vec<Value>, Fault>>,
    ) -> Resolved {
        let (reads, mut kept) = (self.different(variables)?, BTreeSet::new());
        let most_rows = caps::TERMS / reads.len().max(1);
        if rows.size_hint().0 > most_rows {
            return Err(too_many_terms());
        }
        for (row, number) in rows.zip(1_usize..) {
            let row = row?;
            if number > most_rows {
                return Err(too_many_terms());
            } else if row.len() != reads.len() {
                let (has, needs) = (row.len(), reads.len());
                let message = format!(
                    "row {number} has {has} values for {needs} variables; give one for each"
                );
                return Err(Fault::new(FaultKind::Shape, message));
            }
            let mut indexes = Vec::with_capacity(row.len());
            for (&id, value) in variables.iter().zip(&row) {
                let variable = self.variable(id)?;
                let is_plausible = match value {
                    Value::Number(_) => matches!(variable.values.first(), Some(Value::Number(_))),
                    _ => self.value_ids.contains_key(value),
                };
                match self.value_index(variable, value) {
                    None if is_plausible => {}
                    None => indexes.push(self.find_value(id, value)?),
                    Some(index) => indexes.push(index),
                }
            }
            if indexes.len() == reads.len() {
                kept.insert(indexes);
            }
        }
        Ok((reads, RuleBody::Table(kept.into_iter().collect())))
    }

    /// What a term comes to for each value of its variable, before its weight.
    fn amounts(&self, term: &Term) -> Result<Vec<Decimal>, Fault> {
        let variable = self.variable(term.variable)?;
        let truth = |holds: bool| Decimal::from(i64::from(holds));
        if let Some((value, holds)) = &term.test {
            let marked = self.find_value(term.variable, value)?;
            return Ok((0..variable.values.len())
                .map(|at| truth((at == marked) == *holds))
                .collect());
        }
        let amount = |value: &Value| match value {
            Value::Number(number) => Ok(*number),
            Value::Truth(holds) => Ok(truth(*holds)),
            _ => {
                let (name, value) = (&variable.name, spelled(value));
                let message = format!(
                    "`{name}` can be `{value}`, which is not a number; add up marks of it instead"
                );
                Err(Fault::new(FaultKind::Type, message))
            }
        };
        variable.values.iter().map(amount).collect()
    }

    pub(super) fn sum(&self, terms: &[Term], constant: Decimal) -> Result<Sum, Fault> {
        let (mut all, mut scale, mut size) = (Vec::new(), constant.scale(), 0);
        for term in terms {
            let amounts = self.amounts(term)?;
            size += amounts.len();
            if size > caps::TERMS {
                return Err(too_many_terms());
            }
            let places = amounts.iter().map(|amount| amount.scale()).max().unwrap_or(0);
            scale = scale.max(places + term.weight.scale());
            all.push((term, amounts));
        }
        whole_sum(&all, constant, scale).ok_or_else(|| {
            let message = format!(
                "the sum could pass {} digits; use smaller numbers or fewer decimal places",
                Decimal::MAX_DIGITS
            );
            Fault::new(FaultKind::TooLarge, message)
        })
    }

    pub(super) fn interchangeable(&self, variables: &[VariableId], values: &[Value]) -> Resolved {
        let reads = self.without_flags(variables)?;
        let mut table = Vec::new();
        for &id in variables {
            let choice = |value| Ok(self.literal(&id.is(Value::clone(value)))?.choice);
            let choices = values.iter().map(choice).collect::<Result<Vec<_>, Fault>>()?;
            if let Some(choice) = repeated(choices.iter().copied()) {
                return Err(twice(&spelled(&self.variable(id)?.values[self.meaning(choice).1])));
            }
            table.push(choices);
        }
        self.apart_from_symmetries(table.concat())?;
        Ok((reads, RuleBody::Interchangeable(table)))
    }

    pub(super) fn cycle_types(&self, variables: &[VariableId]) -> Resolved {
        let reads = self.without_flags(variables)?;
        let mut members = reads.iter().map(|&at| &self.variables[at]);
        let choices = members.clone().flat_map(|variable| variable.choices()).collect();
        let first = members.clone().next().filter(|first| first.values.len() == reads.len());
        if !first.is_some_and(|first| members.all(|variable| variable.ids == first.ids)) {
            let message = "a permutation has as many values as variables, and at least one; \
                           give each variable the same values in the same order";
            return Err(Fault::new(FaultKind::Shape, message));
        } else if reads.len() > LONGEST_PERMUTATION {
            let message = format!(
                "a permutation of over {LONGEST_PERMUTATION} has too many cycle types; shorten it"
            );
            return Err(Fault::new(FaultKind::TooLarge, message));
        } else if self.rules.iter().any(|rule| matches!(rule.kind, RuleBody::CycleTypes(_))) {
            let message = "only one permutation can go by cycle types; make this one all different";
            return Err(Fault::new(FaultKind::Unsupported, message));
        }
        self.apart_from_symmetries(choices)?;
        let groups = self.takers(&reads);
        Ok((reads, RuleBody::CycleTypes(groups)))
    }

    /// Two symmetries that move one choice could each rule out what the other keeps.
    fn apart_from_symmetries(&self, mut choices: Vec<usize>) -> Result<(), Fault> {
        choices.order();
        for rule in &self.rules {
            let moved = rule.moved(self).unwrap_or_default().concat();
            if let Some(&choice) = moved.iter().find(|moved| choices.binary_search(moved).is_ok()) {
                let shared = self.describe(Literal { choice, holds: true });
                let message = format!(
                    "it and the symmetry `{}` both move `{shared}`; declare only one of them",
                    rule.label
                );
                return Err(Fault::new(FaultKind::Unsupported, message));
            }
        }
        Ok(())
    }
}

/// The sum in whole numbers at this scale, unless it could leave the range of a number.
fn whole_sum(terms: &[(&Term, Vec<Decimal>)], constant: Decimal, scale: u8) -> Option<Sum> {
    let constant = constant.units_at(scale).filter(|_| scale <= Decimal::MAX_DIGITS)?;
    let (mut merged, mut reach) = (BTreeMap::<usize, Vec<i64>>::new(), constant.checked_abs()?);
    for (term, amounts) in terms {
        let weights = merged.entry(term.variable.index()).or_insert_with(|| vec![0; amounts.len()]);
        let mut largest = 0;
        for (weight, amount) in weights.iter_mut().zip(amounts) {
            let units = amount.units_at(scale - term.weight.scale())?;
            let product = units.checked_mul(term.weight.units())?;
            largest = largest.max(product.checked_abs()?);
            *weight = weight.checked_add(product)?;
        }
        reach = reach.checked_add(largest)?;
    }
    let written = terms.iter().map(|&(term, _)| term.clone()).collect();
    let terms = merged.into_iter().collect();
    (reach <= caps::MAGNITUDE).then_some(Sum { terms, constant, scale, written })
}
