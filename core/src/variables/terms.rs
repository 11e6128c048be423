//! What rules are written with: variables, marks and the terms of sums.

use crate::base::{Callback, Decimal, Error, Name, Value};
use crate::model::{Comparator, lookup};

/// A variable, in the order in which it was declared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(usize);

impl VariableId {
    /// The id with this index. A call that is given one out of range returns an error.
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// Its index, from 0.
    pub const fn index(self) -> usize {
        self.0
    }

    /// The mark that it has this value.
    pub fn is(self, value: impl Into<Value>) -> Mark {
        Mark { variable: self, value: value.into(), holds: true }
    }

    /// The mark that it does not have this value.
    pub fn is_not(self, value: impl Into<Value>) -> Mark {
        Mark { holds: false, ..self.is(value) }
    }
}

/// A variable has a value, or does not. A flag converts into the mark that it is true.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Mark {
    /// The variable.
    pub variable: VariableId,
    /// One of its values.
    pub value: Value,
    /// Whether it has it.
    pub holds: bool,
}

impl From<VariableId> for Mark {
    fn from(flag: VariableId) -> Self {
        flag.is(true)
    }
}

/// A part of a sum: a variable's number, or 1 for a mark that holds and else 0, times a weight.
///
/// A variable, a mark, or a pair of a weight and either converts into it. True counts as 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    pub(super) weight: Decimal,
    pub(super) variable: VariableId,
    /// The value and the sign of a mark.
    pub(super) test: Option<(Value, bool)>,
}

impl Term {
    /// Its weight, its variable, and the mark that it tests, unless it takes the variable's number.
    pub fn parts(&self) -> (Decimal, VariableId, Option<Mark>) {
        let mark = |(value, holds)| Mark { variable: self.variable, value, holds };
        (self.weight, self.variable, self.test.clone().map(mark))
    }
}

impl From<VariableId> for Term {
    fn from(variable: VariableId) -> Self {
        Self { weight: 1.into(), variable, test: None }
    }
}

impl From<Mark> for Term {
    fn from(mark: Mark) -> Self {
        Self { test: Some((mark.value, mark.holds)), ..mark.variable.into() }
    }
}

impl<W: Into<Decimal>> From<(W, VariableId)> for Term {
    fn from((weight, variable): (W, VariableId)) -> Self {
        Self { weight: weight.into(), ..variable.into() }
    }
}

impl<W: Into<Decimal>> From<(W, Mark)> for Term {
    fn from((weight, mark): (W, Mark)) -> Self {
        Self { weight: weight.into(), ..mark.into() }
    }
}

/// What an objective measures.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Measure {
    /// The sum of these terms.
    Sum(Vec<Term>),
    /// A function of these variables' values.
    Callback(Vec<VariableId>, Callback<Decimal>),
}

impl Measure {
    /// The sum of these terms.
    pub fn sum(terms: impl IntoIterator<Item: Into<Term>>) -> Self {
        Self::Sum(terms.into_iter().map(Into::into).collect())
    }

    /// A function of these variables' values.
    pub fn callback(
        reads: impl IntoIterator<Item = VariableId>,
        function: Callback<Decimal>,
    ) -> Self {
        Self::Callback(reads.into_iter().collect(), function)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Truth(truth)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number.into())
    }
}

impl From<Decimal> for Value {
    fn from(number: Decimal) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Value {
    fn from(name: &str) -> Self {
        Self::Item(name.into())
    }
}

impl From<String> for Value {
    fn from(name: String) -> Self {
        Self::Item(name.into())
    }
}

/// Reads a comparator's [symbol](Comparator::symbol), or `==`.
impl std::str::FromStr for Comparator {
    type Err = Error;

    fn from_str(symbol: &str) -> Result<Self, Error> {
        use Comparator::{AtLeast, AtMost, Equal, Greater, Less, NotEqual};
        let all = [Equal, NotEqual, Less, AtMost, Greater, AtLeast].into_iter();
        let found = all.clone().find(|known| known.symbol() == symbol.replace("==", "="));
        Ok(found.ok_or_else(|| lookup::unknown("comparator", symbol, all.map(Self::symbol)))?)
    }
}

/// A value as messages, sentences and certificates write it.
pub(crate) fn spelled(value: &Value) -> Name {
    match value {
        Value::Open => "open".into(),
        Value::Nothing => "nothing".into(),
        Value::Truth(truth) => truth.to_string().into(),
        Value::Number(number) => number.to_string().into(),
        Value::Item(name) => name.clone(),
        Value::Items(names) => names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ").into(),
    }
}
