//! A Python function as a rule or an objective. It gets one argument for each term that it reads.

use logigrid::{Callback, Decimal, Value};
use pyo3::IntoPyObjectExt;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyString, PyTuple};

use crate::errors::{calling_back, wrong_type};
use crate::prelude::*;

/// `OPEN`, `None`, a `bool`, a number or a name.
pub(crate) fn from_value<'py>(py: Python<'py>, value: &Value) -> PyResult<Object<'py>> {
    static OPEN: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    match value {
        Value::Nothing => Ok(py.None().into_bound(py)),
        Value::Truth(truth) => truth.into_bound_py_any(py),
        Value::Number(number) => convert::from_decimal(py, *number),
        Value::Item(name) => Ok(PyString::new(py, name).into_any()),
        Value::Items(names) => Ok(PyTuple::new(py, names.iter().map(|it| it.as_str()))?.into_any()),
        _ => OPEN.import(py, "logigrid._base.callbacks", "OPEN").cloned(),
    }
}

pub(crate) fn rule(function: &Object<'_>, early: bool) -> PyResult<Callback<bool>> {
    wrap(function, early, |answer| {
        // A function that forgot its `return` must not quietly rule everything out.
        if answer.is_none() {
            return Err(wrong_type(answer, "True or False from a rule"));
        }
        answer.is_truthy()
    })
}

pub(crate) fn objective(function: &Object<'_>, early: bool) -> PyResult<Callback<Decimal>> {
    wrap(function, early, convert::decimal)
}

fn wrap<T: 'static>(
    function: &Object<'_>,
    early: bool,
    read: fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<Callback<T>> {
    if !function.is_callable() {
        return Err(wrong_type(function, "a function"));
    }
    let function = function.clone().unbind();
    let callback = Callback::new(move |values: &[Value]| {
        calling_back(|py| {
            let values: PyResult<Vec<_>> = values.iter().map(|it| from_value(py, it)).collect();
            read(&invoke(function.bind(py), PyTuple::new(py, values?)?)?)
        })
    });
    Ok(if early { callback.early() } else { callback })
}
