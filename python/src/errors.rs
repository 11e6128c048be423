//! From the library's errors to the exceptions of `logigrid/_base/errors.py`.

use logigrid::{CallbackError, Error, FaultKind, ReadError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::invoke::invoke;

/// `result.or_raise()?` for the results of the library.
pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(error.into(), false))
    }
}

/// Faults from a reader are a `ParseError`.
impl<T> OrRaise<T> for Result<T, ReadError> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(error, true))
    }
}

fn exception(error: ReadError, from_reader: bool) -> PyErr {
    let faults = error.faults().iter().cloned();
    let faults = faults.map(|it| (it.kind.as_str(), it.message, it.part, it.line, it.column));
    let (faults, message): (Vec<_>, _) = (faults.collect(), error.to_string());
    match error.into() {
        Error::Stopped(reason) => made_by("from_stop", (message, reason.as_str())),
        Error::Callback(error) => match error.inner().downcast_ref::<PyErr>() {
            Some(raised) => Python::attach(|py| raised.clone_ref(py)),
            None => made_by("Error", (message,)),
        },
        _ => made_by("from_faults", (message, faults, from_reader)),
    }
}

fn made_by(
    maker: &str,
    arguments: impl for<'py> IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyErr {
    Python::attach(|py| {
        let made = py
            .import("logigrid._base.errors")
            .and_then(|it| invoke(&it.getattr(maker)?, arguments));
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}

/// An `InputError` of one fault. The message gives the cause and the cure.
pub(crate) fn invalid(kind: FaultKind, message: impl Into<String>) -> PyErr {
    exception(Error::invalid(kind, message).into(), false)
}

/// The error for a mark or a solution that belongs to another kind of puzzle.
pub(crate) fn foreign(what: &str) -> PyErr {
    invalid(FaultKind::Argument, format!("the {what} is of another puzzle; give one of this one's"))
}

/// A `WrongType` error: `found` is not what `wanted` describes, as in "a name".
pub(crate) fn wrong_type(found: &Bound<'_, PyAny>, wanted: &str) -> PyErr {
    let shown = found.repr().map_or_else(|_| "this".into(), |text| text.to_string());
    let shown: String = shown.chars().take(80).collect();
    made_by("WrongType", (format!("{shown} cannot stand here; give {wanted}"),))
}

/// Runs Python code for the library, from any thread. What it raises reaches the caller.
pub(crate) fn calling_back<T>(
    body: impl FnOnce(Python<'_>) -> PyResult<T>,
) -> Result<T, CallbackError> {
    let result = Python::try_attach(body).ok_or_else(|| CallbackError::new("Python has shut down"));
    result?.map_err(CallbackError::new)
}
