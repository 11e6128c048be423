//! A model read back as plain data, in the terms that a [`Draft`](super::Draft) takes.

use super::model::{Literal, Objective, Rule, RuleBody};
use super::{Mark, Measure, Model, Term, VariableId};
use crate::base::{Decimal, Name, Value};
use crate::model::{ClueId, Comparator, Direction};

/// A variable as it was declared.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeclaredVariable {
    /// Its name.
    pub name: Name,
    /// Its values, unless it is a flag.
    pub values: Option<Vec<Value>>,
    /// What sentences call it.
    pub prose: Option<Name>,
    /// What sentences call its values, if it has such words.
    pub words: Vec<Name>,
}

/// A rule as it was declared.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeclaredRule {
    /// Its label.
    pub label: Name,
    /// What it says.
    pub says: Says,
    /// The mark that it holds under, if it does not always hold.
    pub when: Option<Mark>,
    /// Its own sentence.
    pub wording: Option<Name>,
}

/// What a rule says: a call of [`Draft`](super::Draft), with its arguments after the label.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described at the call that it is named after")]
pub enum Says {
    ExactlyOne(Vec<Mark>),
    AtMostOne(Vec<Mark>),
    AllDifferent(Vec<VariableId>),
    Table(Vec<VariableId>, Vec<Vec<Value>>),
    Sum(Vec<Term>, Comparator, Decimal),
    OneLoop(Vec<(Mark, (Name, Name))>),
    Connected(Vec<(Mark, Vec<Mark>)>),
    Runs(Vec<Mark>, Vec<usize>),
    Callback(Vec<VariableId>),
    Interchangeable(Vec<VariableId>, Vec<Value>),
    CycleTypes(Vec<VariableId>),
}

fn ids(reads: &[usize]) -> Vec<VariableId> {
    reads.iter().copied().map(VariableId::new).collect()
}

impl Model {
    /// How a variable was declared, if it is of this model.
    pub fn declared_variable(&self, variable: VariableId) -> Option<DeclaredVariable> {
        let own = self.0.variables.get(variable.index())?;
        Some(DeclaredVariable {
            name: own.name.clone(),
            values: (!own.is_flag).then(|| own.values.clone()),
            prose: own.prose.clone(),
            words: own.value_prose.clone(),
        })
    }

    /// How a rule was declared, if it is of this model. A table has only the rows that can be met.
    pub fn declared_rule(&self, clue: ClueId) -> Option<DeclaredRule> {
        let rule = self.0.rules.get(clue.index())?;
        Some(DeclaredRule {
            label: rule.label.clone(),
            says: self.says(rule),
            when: rule.when.map(|when| self.mark_of(when)),
            wording: rule.wording.clone(),
        })
    }

    /// What it seeks the most or the least of, if anything.
    pub fn objective(&self) -> Option<(Direction, Measure)> {
        let (direction, objective) = self.0.objective.as_ref()?;
        let measure = match objective {
            Objective::Sum(sum) => Measure::Sum(sum.written.clone()),
            Objective::Callback(reads, function) => Measure::Callback(ids(reads), function.clone()),
        };
        Some((*direction, measure))
    }

    pub(super) fn mark_of(&self, Literal { choice, holds }: Literal) -> Mark {
        let (at, value) = self.0.meaning(choice);
        let value = self.0.variables[at].values[value].clone();
        Mark { variable: VariableId::new(at), value, holds }
    }

    fn says(&self, rule: &Rule) -> Says {
        let marks = |all: &[Literal]| all.iter().map(|&own| self.mark_of(own)).collect::<Vec<_>>();
        let reads = ids(&rule.reads);
        match &rule.kind {
            RuleBody::Count(group) if group.min == 0 => Says::AtMostOne(marks(&group.literals)),
            RuleBody::Count(group) => Says::ExactlyOne(marks(&group.literals)),
            RuleBody::AllDifferent(_) => Says::AllDifferent(reads),
            RuleBody::Table(rows) => {
                let value =
                    |(&at, &value): (&usize, &usize)| self.0.variables[at].values[value].clone();
                let row = |row: &Vec<usize>| rule.reads.iter().zip(row).map(value).collect();
                Says::Table(reads, rows.iter().map(row).collect())
            }
            RuleBody::Sum(sum, comparator) => Says::Sum(
                sum.written.clone(),
                *comparator,
                Decimal::scaled(-sum.constant, sum.scale),
            ),
            RuleBody::Loop(graph) => {
                let end = |node| Name::from(graph.node_name(node));
                let ends = graph.neighbours.iter().map(|ends| (end(ends[0]), end(ends[1])));
                Says::OneLoop(marks(&graph.marks).into_iter().zip(ends).collect())
            }
            RuleBody::Connected(graph) => {
                let others =
                    (0..).map(|at| graph.marks_at(at).map(|it| self.mark_of(it)).collect());
                Says::Connected(marks(&graph.marks).into_iter().zip(others).collect())
            }
            RuleBody::Runs(runs) => Says::Runs(marks(&runs.marks), runs.lengths.clone()),
            RuleBody::Callback(_) => Says::Callback(reads),
            RuleBody::Interchangeable(table) => {
                let value = |&choice: &usize| self.mark_of(Literal { choice, holds: true }).value;
                Says::Interchangeable(reads, table.iter().take(1).flatten().map(value).collect())
            }
            RuleBody::CycleTypes(_) => Says::CycleTypes(reads),
        }
    }
}
