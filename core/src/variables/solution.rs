//! A value for each variable.

use std::fmt;
use std::ops::Index;

use super::terms::spelled;
use super::{Model, VariableId};
use crate::base::{Error, FaultKind, Value};

/// A value for each variable of a model. Index it by [`VariableId`].
#[derive(Clone, PartialEq, Eq)]
pub struct Solution {
    pub(super) model: Model,
    /// The index of each variable's value.
    pub(super) indexes: Vec<usize>,
}

impl Solution {
    /// Someone's answer: a value for each variable, in their order. The rules are not checked here;
    /// [`Model::certify_solution`] does that.
    pub fn from_values(model: &Model, values: &[Value]) -> Result<Self, Error> {
        let (given, needed) = (values.len(), model.variables().len());
        if given != needed {
            let message = format!("there are {given} values for {needed} variables; give one each");
            return Err(Error::invalid(FaultKind::Shape, message));
        }
        let indexes =
            model.variables().zip(values).map(|(id, value)| model.0.find_value(id, value));
        Ok(Self { model: model.clone(), indexes: indexes.collect::<Result<_, _>>()? })
    }

    /// The solution in which these choices are true, and no others.
    pub(crate) fn of_choices(model: &Model, choices: impl Iterator<Item = usize>) -> Self {
        let mut indexes = vec![0; model.0.variables.len()];
        choices.map(|choice| model.0.meaning(choice)).for_each(|(at, value)| indexes[at] = value);
        Self { model: model.clone(), indexes }
    }

    /// The choices that are true, in rising order.
    pub(crate) fn choices(&self) -> Vec<usize> {
        let literals =
            self.model.0.variables.iter().zip(&self.indexes).map(|(own, &at)| own.literal(at));
        literals.filter(|literal| literal.holds).map(|literal| literal.choice).collect()
    }

    /// The model that it solves.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// A variable's value, if the variable is of this model.
    pub fn value(&self, variable: VariableId) -> Option<&Value> {
        Some(&self.model.values(variable)?[self.indexes[variable.index()]])
    }

    /// The value of each variable, in their order.
    pub fn values(&self) -> impl ExactSizeIterator<Item = &Value> {
        self.model.variables().map(|variable| &self[variable])
    }

    /// The variables that are true, such as the options of an exact cover, in their order.
    pub fn chosen(&self) -> impl Iterator<Item = VariableId> {
        self.model.variables().filter(|&variable| self[variable] == Value::Truth(true))
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.model.0.variables.iter().map(|variable| variable.name.as_str()).zip(self.values())
    }
}

/// Panics for a variable that is not of the model; [`Solution::value`] does not.
impl Index<VariableId> for Solution {
    type Output = Value;

    fn index(&self, variable: VariableId) -> &Value {
        &self.model.0.variables[variable.index()].values[self.indexes[variable.index()]]
    }
}

/// A line for each variable.
impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(name, value)| format!("{name} = {}", spelled(value));
        formatter.write_str(&self.entries().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.entries()).finish()
    }
}
