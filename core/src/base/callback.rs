//! A caller's own rule or objective, as a function.

use std::fmt;
use std::sync::Arc;

use super::{Decimal, Halt, Name};

/// What a term comes to in a solution, whole or partial.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// Not settled yet.
    Open,
    /// The term has no value, as the item of a row that has none.
    Nothing,
    /// The truth of a statement.
    Truth(bool),
    /// A number.
    Number(Decimal),
    /// An item, a variable's value or a choice, by name.
    Item(Name),
    /// The answer to `which(…)`: any number of items, in listed order.
    Items(Vec<Name>),
}

/// The error that a callback returned. It reaches the caller unchanged.
#[derive(Debug, Clone)]
pub struct CallbackError(Arc<Box<dyn std::error::Error + Send + Sync>>);

impl CallbackError {
    /// Wraps an error or a message.
    pub fn new(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self(Arc::new(error.into()))
    }

    /// The error as it was given, ready to downcast.
    pub fn inner(&self) -> &(dyn std::error::Error + Send + Sync + 'static) {
        &**self.0
    }
}

impl fmt::Display for CallbackError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

type Function<T> = dyn Fn(&[Value]) -> Result<T, CallbackError> + Send + Sync;

/// A pure function of the terms that it reads: a rule (`bool`) or an objective ([`Decimal`]).
///
/// It is asked once all that it reads is settled, unless it opts in to [`Self::early`].
pub struct Callback<T> {
    function: Arc<Function<T>>,
    early: bool,
}

impl<T> Callback<T> {
    /// Wraps a function, which gets one value for each term read, in their order.
    pub fn new(
        function: impl Fn(&[Value]) -> Result<T, CallbackError> + Send + Sync + 'static,
    ) -> Self {
        Self { function: Arc::new(function), early: false }
    }

    /// Also asks while some values are [`Value::Open`]. A rule then returns false only if no
    /// way of settling them can satisfy it, and an objective returns a bound on the best of them.
    #[must_use]
    pub fn early(mut self) -> Self {
        self.early = true;
        self
    }

    /// The function's answer, or `None` if it may not be asked yet.
    pub(crate) fn ask(&self, values: &[Value]) -> Result<Option<T>, Halt> {
        if !self.early && values.contains(&Value::Open) {
            return Ok(None);
        }
        (self.function)(values).map(Some).map_err(Halt::Callback)
    }
}

impl Callback<bool> {
    /// Whether the rule holds, where that is known. An early "yes" only means "not broken yet".
    pub(crate) fn holds(&self, values: &[Value]) -> Result<Option<bool>, Halt> {
        Ok(self.ask(values)?.filter(|&holds| !holds || !values.contains(&Value::Open)))
    }
}

impl<T> Clone for Callback<T> {
    fn clone(&self) -> Self {
        Self { function: self.function.clone(), early: self.early }
    }
}

impl<T> PartialEq for Callback<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.function, &other.function) && self.early == other.early
    }
}

impl<T> Eq for Callback<T> {}

impl<T> fmt::Debug for Callback<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Callback").field("early", &self.early).finish_non_exhaustive()
    }
}
