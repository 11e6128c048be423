//! The model, once it is checked.
//!
//! Everything is stated over *choices*, which are true or false: one for each value of a variable,
//! and a single one for a flag.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::shapes::{Graph, Runs};
use super::terms::spelled;
use super::{Layout, Mark, Term, VariableId};
use crate::base::hash::FastMap;
use crate::base::{Callback, Decimal, Error, Fault, FaultKind, Name, Value};
use crate::model::{ClueId, Comparator, Direction, lookup};
use crate::steps::Fact;

/// Variables and rules, checked and immutable. It is cheap to clone, and threads can share it.
///
/// Rules are the model's clues: steps cite them by [`ClueId`], and a call can keep only some.
#[derive(Clone)]
pub struct Model(pub(crate) Arc<Parts>);

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Parts {
    pub(crate) variables: Vec<Variable>,
    /// The variable of each choice.
    pub(crate) owners: Vec<usize>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) objective: Option<(Direction, Objective)>,
    pub(crate) layout: Option<Layout>,
    /// Each different value of the variables that are not flags, numbered as it first appeared.
    pub(super) value_ids: FastMap<Value, usize>,
    pub(super) variable_names: FastMap<Name, usize>,
    pub(super) labels: FastMap<Name, usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Variable {
    pub(crate) name: Name,
    pub(crate) values: Vec<Value>,
    pub(crate) is_flag: bool,
    /// What sentences call it, if not by its name.
    pub(crate) prose: Option<Name>,
    /// What sentences call its values, if it is not empty.
    pub(crate) value_prose: Vec<Name>,
    pub(crate) first_choice: usize,
    /// The model's number for each value.
    pub(super) ids: Vec<usize>,
    /// The indexes of the values, in the order of those numbers.
    pub(super) by_id: Vec<usize>,
}

/// A choice is true, or is false. The choices are numbered through the variables in their order:
/// one for each value, and a single one for a flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal {
    /// The choice's number, from 0.
    pub choice: usize,
    /// Whether it is true.
    pub holds: bool,
}

/// From `min` to `max` of these literals, which are of different choices, hold.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Group {
    pub(crate) literals: Vec<Literal>,
    pub(crate) min: usize,
    pub(crate) max: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Rule {
    pub(crate) label: Name,
    /// The variables that it reads. Only a callback can read one twice.
    pub(crate) reads: Vec<usize>,
    pub(crate) kind: RuleBody,
    /// The mark without which it says nothing.
    pub(crate) when: Option<Literal>,
    pub(crate) wording: Option<Name>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum RuleBody {
    Count(Group),
    /// One group for each value.
    AllDifferent(Vec<Group>),
    /// Different rows, each with the index of a value for each variable read.
    Table(Vec<Vec<usize>>),
    /// The sum is so compared with 0.
    Sum(Sum, Comparator),
    Loop(Graph),
    Connected(Graph),
    Runs(Runs),
    Callback(Callback<bool>),
    /// For each variable, its choice for each of the interchangeable values.
    Interchangeable(Vec<Vec<usize>>),
    /// The variables are a permutation. The groups say that they all differ.
    CycleTypes(Vec<Group>),
}

/// A constant, plus a weight for the value of each of some different variables.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Sum {
    pub(crate) terms: Vec<(usize, Vec<i64>)>,
    pub(crate) constant: i64,
    /// The decimal places of all those numbers.
    pub(crate) scale: u8,
    /// The terms as their author gave them.
    pub(crate) written: Vec<Term>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Objective {
    Sum(Sum),
    Callback(Vec<usize>, Callback<Decimal>),
}

impl Literal {
    /// The opposite literal.
    #[must_use]
    pub fn negated(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    #[inline]
    pub(crate) fn truth(self, marks: &[Option<bool>]) -> Option<bool> {
        marks[self.choice].map(|mark| mark == self.holds)
    }
}

impl Variable {
    pub(crate) fn choices(&self) -> Range<usize> {
        self.first_choice..self.first_choice + if self.is_flag { 1 } else { self.values.len() }
    }

    /// That it has the value with this index.
    #[inline]
    pub(crate) fn literal(&self, value: usize) -> Literal {
        match self.is_flag {
            true => Literal { choice: self.first_choice, holds: value == 1 },
            false => Literal { choice: self.first_choice + value, holds: true },
        }
    }

    /// The index of the value that one of its choices stands for.
    #[inline]
    pub(crate) fn value_of(&self, choice: usize) -> usize {
        choice - self.first_choice + usize::from(self.is_flag)
    }

    /// That it has exactly one value. A flag needs no such group.
    pub(crate) fn group(&self) -> Option<Group> {
        let literals = self.choices().map(|choice| Literal { choice, holds: true });
        (!self.is_flag).then(|| Group { literals: literals.collect(), min: 1, max: 1 })
    }
}

impl Rule {
    /// The counts that its body consists of, or for cycle types, that it implies.
    pub(crate) fn own_groups(&self) -> &[Group] {
        match &self.kind {
            RuleBody::Count(group) => std::slice::from_ref(group),
            RuleBody::AllDifferent(groups) | RuleBody::CycleTypes(groups) => groups,
            _ => &[],
        }
    }

    /// Those counts, if they hold in every solution.
    pub(crate) fn groups(&self) -> &[Group] {
        if self.when.is_none() { self.own_groups() } else { &[] }
    }

    /// The variables that its body reads, and that of its condition.
    pub(crate) fn scope(&self, parts: &Parts) -> Vec<usize> {
        let condition = self.when.map(|when| parts.owners[when.choice]);
        self.reads.iter().copied().chain(condition.filter(|at| !self.reads.contains(at))).collect()
    }

    /// If it is a symmetry: for each variable, the choices that it moves.
    pub(crate) fn moved(&self, parts: &Parts) -> Option<Vec<Vec<usize>>> {
        match &self.kind {
            RuleBody::Interchangeable(table) => Some(table.clone()),
            RuleBody::CycleTypes(_) => {
                Some(self.reads.iter().map(|&at| parts.variables[at].choices().collect()).collect())
            }
            _ => None,
        }
    }
}

impl Objective {
    pub(crate) fn reads(&self) -> Vec<usize> {
        match self {
            Self::Sum(sum) => sum.terms.iter().map(|term| term.0).collect(),
            Self::Callback(reads, _) => reads.clone(),
        }
    }
}

impl Parts {
    pub(super) fn find_variable(&self, name: &str) -> Result<VariableId, Error> {
        let known = self.variables.iter().map(|variable| variable.name.as_str());
        let found = self.variable_names.get(&name.into()).copied();
        Ok(VariableId::new(found.ok_or_else(|| lookup::unknown("variable", name, known))?))
    }

    pub(super) fn variable(&self, id: VariableId) -> Result<&Variable, Fault> {
        self.variables.get(id.index()).ok_or_else(|| {
            let message = format!(
                "there is no variable {}; use one that was declared for this model",
                id.index()
            );
            Fault::new(FaultKind::Argument, message)
        })
    }

    pub(super) fn value_index(&self, variable: &Variable, value: &Value) -> Option<usize> {
        if variable.is_flag {
            return variable.values.iter().position(|own| own == value);
        }
        let id = self.value_ids.get(value)?;
        let place = variable.by_id.binary_search_by_key(id, |&index| variable.ids[index]);
        place.ok().map(|place| variable.by_id[place])
    }

    pub(super) fn find_value(&self, id: VariableId, value: &Value) -> Result<usize, Fault> {
        let variable = self.variable(id)?;
        self.value_index(variable, value).ok_or_else(|| {
            let (name, known) = (spelled(value), variable.values.iter().map(spelled));
            let known: Vec<_> = known.collect();
            if known.contains(&name) {
                let message = format!(
                    "`{name}` is a value of `{}`, but as another type; do not mix names and numbers",
                    variable.name
                );
                return Fault::new(FaultKind::Type, message);
            }
            let what = format!("value of `{}` is", variable.name);
            lookup::unknown(&what, &name, known.iter().map(Name::as_str))
        })
    }

    pub(crate) fn literal(&self, mark: &Mark) -> Result<Literal, Fault> {
        let value = self.find_value(mark.variable, &mark.value)?;
        let literal = self.variables[mark.variable.index()].literal(value);
        Ok(if mark.holds { literal } else { literal.negated() })
    }

    /// The variable and the index of the value that a choice stands for.
    #[inline]
    pub(crate) fn meaning(&self, choice: usize) -> (usize, usize) {
        (self.owners[choice], self.variables[self.owners[choice]].value_of(choice))
    }

    /// A literal in words, such as "x is not 3".
    pub(crate) fn describe(&self, literal: Literal) -> String {
        let (variable, value) = self.meaning(literal.choice);
        let Variable { name, values, is_flag, .. } = &self.variables[variable];
        match (is_flag, literal.holds) {
            (true, holds) => format!("{name} is {holds}"),
            (false, true) => format!("{name} is {}", spelled(&values[value])),
            (false, false) => format!("{name} is not {}", spelled(&values[value])),
        }
    }
}

impl Model {
    /// The variables, in the order in which they were declared.
    pub fn variables(&self) -> impl ExactSizeIterator<Item = VariableId> + Clone + use<> {
        (0..self.0.variables.len()).map(VariableId::new)
    }

    /// A variable's name, if it is of this model.
    pub fn name(&self, variable: VariableId) -> Option<&str> {
        Some(&self.0.variables.get(variable.index())?.name)
    }

    /// A variable's values, if it is of this model. Those of a flag are false and true.
    pub fn values(&self, variable: VariableId) -> Option<&[Value]> {
        Some(&self.0.variables.get(variable.index())?.values)
    }

    /// The variable with this name.
    pub fn find_variable(&self, name: &str) -> Result<VariableId, Error> {
        self.0.find_variable(name)
    }

    /// The fact that a mark states, of the value that it names. Steps speak only of a flag's `true`.
    pub fn fact(&self, mark: &Mark) -> Result<Fact, Error> {
        let value = self.0.find_value(mark.variable, &mark.value)?;
        Ok(Fact::Value { variable: mark.variable.index(), value, holds: mark.holds })
    }

    /// The mark that a fact states, if it is a fact of this model.
    pub fn mark(&self, fact: Fact) -> Option<Mark> {
        let Fact::Value { variable, value, holds } = fact else { return None };
        let variable = VariableId::new(variable);
        Some(Mark { variable, value: self.values(variable)?.get(value)?.clone(), holds })
    }

    /// The literal that a fact states, if it is a fact of this model.
    pub fn literal(&self, fact: Fact) -> Option<Literal> {
        self.0.stated(fact)
    }

    /// The rules, in the order in which they were added.
    pub fn clues(&self) -> impl ExactSizeIterator<Item = ClueId> + Clone + use<> {
        (0..self.0.rules.len()).map(ClueId::new)
    }

    /// A rule's label, if it is of this model.
    pub fn label(&self, clue: ClueId) -> Option<&str> {
        Some(&self.0.rules.get(clue.index())?.label)
    }

    /// The rule with this label.
    pub fn find_clue(&self, label: &str) -> Result<ClueId, Error> {
        let known = self.0.rules.iter().map(|rule| rule.label.as_str());
        let found = self.0.labels.get(&label.into()).copied();
        Ok(ClueId::new(found.ok_or_else(|| lookup::unknown("rule", label, known))?))
    }
}

/// Models are equal if they declare the same, in the same order. A callback equals only its clones.
impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Eq for Model {}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (variables, rules) = (self.0.variables.len(), self.0.rules.len());
        formatter
            .debug_struct("Model")
            .field("variables", &variables)
            .field("rules", &rules)
            .finish()
    }
}
