//! Declaring variables and rules.

use std::sync::Arc;

use super::model::{Model, Objective, Parts, Rule, RuleBody, Variable};
use super::resolve::{Resolved, too_many_terms};
use super::terms::spelled;
use super::{Mark, Measure, Term, VariableId};
use crate::base::{Callback, Decimal, Error, Fault, FaultKind, Name, Sort, Value};
use crate::model::{ClueId, Comparator, Direction, caps};

/// No more faults than this are kept: a slip in a loop would repeat without end.
const MOST_FAULTS: usize = 50;

/// A model in the making. Nothing fails until [`Self::build`], which lists every fault.
///
/// Each rule has a label of its own, which steps and certificates cite. An empty label stands for
/// the rule's number, from 1.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    parts: Parts,
    faults: Vec<Fault>,
    /// How many marks, table cells and weights the rules hold.
    size: usize,
}

fn too_large(cap: usize, what: &str) -> Fault {
    Fault::new(FaultKind::TooLarge, format!("there are more than {cap} {what}; use fewer"))
}

/// Refuses unread what says that it is too long, and stops one past the cap in what is endless.
fn at_most<T>(cap: usize, entries: impl IntoIterator<Item: Into<T>>) -> Option<Vec<T>> {
    let entries = Some(entries.into_iter()).filter(|entries| entries.size_hint().0 <= cap)?;
    Some(entries.take(cap + 1).map(Into::into).collect::<Vec<_>>()).filter(|all| all.len() <= cap)
}

fn bounded<T>(entries: impl IntoIterator<Item: Into<T>>) -> Result<Vec<T>, Fault> {
    at_most(caps::TERMS, entries).ok_or_else(too_many_terms)
}

impl Draft {
    /// No variables and no rules yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a variable that takes one of these numbers or names.
    pub fn variable(
        &mut self,
        name: impl Into<Name>,
        values: impl IntoIterator<Item: Into<Value>>,
    ) -> VariableId {
        self.declare(name.into(), values, false)
    }

    /// Declares a variable that is true or false. It can stand for the mark that it is true.
    pub fn flag(&mut self, name: impl Into<Name>) -> VariableId {
        self.declare(name.into(), [false, true], true)
    }

    /// The variable with this name, among those declared so far.
    pub fn find_variable(&self, name: &str) -> Result<VariableId, Error> {
        self.parts.find_variable(name)
    }

    /// A variable's values, if it has been declared.
    pub fn values(&self, variable: VariableId) -> Option<&[Value]> {
        Some(&self.parts.variable(variable).ok()?.values)
    }

    /// Exactly one of these marks holds. With a single mark, this states a fact.
    pub fn exactly_one(
        &mut self,
        label: impl Into<Name>,
        marks: impl IntoIterator<Item: Into<Mark>>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.one_of(&bounded(marks)?, 1))
    }

    /// At most one of these marks holds.
    pub fn at_most_one(
        &mut self,
        label: impl Into<Name>,
        marks: impl IntoIterator<Item: Into<Mark>>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.one_of(&bounded(marks)?, 0))
    }

    /// No two of these variables have the same value.
    pub fn all_different(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.all_different(&bounded(variables)?))
    }

    /// The variables have the values of one of these rows. A row with a number that its variable
    /// cannot take is passed over; a name that no variable has is a fault.
    pub fn table(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
        rows: impl IntoIterator<Item: IntoIterator<Item: Into<Value>>>,
    ) -> ClueId {
        let rows = rows.into_iter().map(bounded);
        self.add(label.into(), |parts| parts.table(&bounded(variables)?, rows))
    }

    /// The sum of the terms compares so with the total.
    pub fn sum(
        &mut self,
        label: impl Into<Name>,
        terms: impl IntoIterator<Item: Into<Term>>,
        comparator: Comparator,
        total: impl Into<Decimal>,
    ) -> ClueId {
        self.add(label.into(), |parts| {
            let sum = parts.sum(&bounded(terms)?, -total.into())?;
            Ok((sum.terms.iter().map(|term| term.0).collect(), RuleBody::Sum(sum, comparator)))
        })
    }

    /// A rule of the caller's own, which gets the values of the variables that it reads.
    pub fn callback(
        &mut self,
        label: impl Into<Name>,
        reads: impl IntoIterator<Item = VariableId>,
        rule: Callback<bool>,
    ) -> ClueId {
        self.add(label.into(), |parts| {
            Ok((parts.indexes(&bounded(reads)?)?, RuleBody::Callback(rule)))
        })
    }

    /// Declares that swapping any of these values in all of these variables turns a solution into
    /// one just as good. Of each such class, only the solution that first uses the values in their
    /// listed order is kept.
    pub fn interchangeable(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
        values: impl IntoIterator<Item: Into<Value>>,
    ) -> ClueId {
        self.add(label.into(), |parts| {
            parts.interchangeable(&bounded(variables)?, &bounded(values)?)
        })
    }

    /// Declares that these variables are a permutation, in which the `k`th value stands for the
    /// `k`th variable, and that only the lengths of its cycles matter. Of each cycle type, only one
    /// permutation is kept: its cycles run over consecutive variables, longest first.
    pub fn cycle_types(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.cycle_types(&bounded(variables)?))
    }

    /// Makes the best solution the one that measures most.
    pub fn maximize(&mut self, measure: Measure) {
        self.aim(Direction::Maximize, measure);
    }

    /// Makes the best solution the one that measures least.
    pub fn minimize(&mut self, measure: Measure) {
        self.aim(Direction::Minimize, measure);
    }

    /// The model, or all that is wrong with it.
    pub fn build(self) -> Result<Model, Error> {
        match self.faults.is_empty() {
            true => Ok(Model(Arc::new(self.parts))),
            false => Err(Error::Invalid(self.faults)),
        }
    }

    fn report(&mut self, fault: Fault, part: String) {
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(fault.within(part));
        }
    }

    fn declare(
        &mut self,
        name: Name,
        values: impl IntoIterator<Item: Into<Value>>,
        is_flag: bool,
    ) -> VariableId {
        let Parts { variables, owners, value_ids, variable_names, .. } = &mut self.parts;
        let (index, room) = (variables.len(), caps::CELLS - owners.len());
        let (values, mut fault) = match at_most::<Value>(room.min(caps::ITEMS), values) {
            Some(values) => (values, None),
            None if room >= caps::ITEMS => (Vec::new(), Some(too_large(caps::ITEMS, "values"))),
            None => (Vec::new(), Some(too_large(caps::CELLS, "values in all"))),
        };
        let mut id_of = |value: &Value| {
            let next = value_ids.len();
            *value_ids.entry(value.clone()).or_insert(next)
        };
        let ids: Vec<_> = values.iter().filter(|_| !is_flag).map(&mut id_of).collect();
        let mut by_id: Vec<_> = (0..ids.len()).collect();
        by_id.order_by_key(|&at| ids[at]);
        let wrong = |kind, message: &str| Some(Fault::new(kind, message));
        if let Some(pair) = by_id.windows(2).find(|pair| ids[pair[0]] == ids[pair[1]]) {
            let message = format!("`{}` is listed twice; list it once", spelled(&values[pair[0]]));
            fault = wrong(FaultKind::Duplicate, &message);
        } else if values
            .iter()
            .any(|value| matches!(value, Value::Open | Value::Nothing | Value::Items(_)))
        {
            fault = wrong(FaultKind::Type, "a value is missing; use numbers, names or truths");
        } else if values.is_empty() {
            fault = fault.or(wrong(FaultKind::Shape, "it has no values; give it at least one"));
        } else if name.is_empty() {
            fault = wrong(FaultKind::Argument, "its name is empty; give it one");
        }
        if variable_names.insert(name.clone(), index).is_some() {
            fault = wrong(FaultKind::Duplicate, "it is declared twice; rename one");
        }
        let part = fault.is_some().then(|| format!("variable `{name}`"));
        let variable = Variable { name, values, is_flag, first_choice: owners.len(), ids, by_id };
        owners.extend(variable.choices().map(|_| index));
        variables.push(variable);
        fault.zip(part).into_iter().for_each(|(fault, part)| self.report(fault, part));
        VariableId::new(index)
    }

    fn add(&mut self, mut label: Name, resolve: impl FnOnce(&Parts) -> Resolved) -> ClueId {
        let index = self.parts.rules.len();
        if label.is_empty() {
            label = (index + 1).to_string().into();
        }
        let resolved = if self.parts.labels.insert(label.clone(), index).is_some() {
            Err(Fault::new(FaultKind::Duplicate, "two rules have this label; rename one"))
        } else if index >= caps::CLUES {
            Err(too_large(caps::CLUES, "rules"))
        } else if self.size > caps::TERMS {
            Err(too_many_terms())
        } else {
            resolve(&self.parts).and_then(|(reads, kind)| {
                self.grow(reads.len() + size(&kind))?;
                Ok((reads, kind))
            })
        };
        let (reads, kind) = resolved.unwrap_or_else(|fault| {
            self.report(fault, format!("rule `{label}`"));
            (Vec::new(), RuleBody::AllDifferent(Vec::new()))
        });
        self.parts.rules.push(Rule { label, reads, kind });
        ClueId::new(index)
    }

    fn grow(&mut self, size: usize) -> Result<(), Fault> {
        self.size = self.size.saturating_add(size);
        if self.size > caps::TERMS { Err(too_many_terms()) } else { Ok(()) }
    }

    fn aim(&mut self, direction: Direction, measure: Measure) {
        let objective = match measure {
            _ if self.parts.objective.is_some() => {
                Err(Fault::new(FaultKind::Duplicate, "there is one already; keep only one"))
            }
            Measure::Sum(terms) => self.parts.sum(&terms, 0.into()).map(Objective::Sum),
            Measure::Callback(reads, function) => {
                self.parts.indexes(&reads).map(|reads| Objective::Callback(reads, function))
            }
        };
        match objective {
            Ok(objective) => self.parts.objective = Some((direction, objective)),
            Err(fault) => self.report(fault, "the objective".into()),
        }
    }
}

fn size(kind: &RuleBody) -> usize {
    match kind {
        RuleBody::Count(group) => group.literals.len(),
        RuleBody::AllDifferent(groups) | RuleBody::CycleTypes(groups) => {
            groups.iter().map(|group| group.literals.len()).sum()
        }
        RuleBody::Table(rows) | RuleBody::Interchangeable(rows) => rows.iter().map(Vec::len).sum(),
        RuleBody::Sum(sum, _) => sum.terms.iter().map(|term| term.1.len()).sum(),
        RuleBody::Callback(_) => 0,
    }
}
