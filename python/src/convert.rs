//! Between Python's values and the library's: items, marks, labels and numbers.

use std::borrow::Cow;
use std::str::FromStr;

use logigrid::{ClueId, Decimal, Error, FaultKind, ItemId, Kind, Mark, Puzzle, caps};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyIterator, PyList, PyString, PyTuple, PyType};

use crate::errors::{OrRaise, invalid, wrong_type};
use crate::invoke::invoke;
use crate::prelude::Object;

pub(crate) fn mark_type(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static MARK: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    MARK.import(py, "logigrid._grid.marks", "Mark")
}

fn decimal_type(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static DECIMAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    DECIMAL.import(py, "decimal", "Decimal")
}

fn is_integer(value: &Object<'_>) -> PyResult<bool> {
    Ok(!value.is_instance_of::<PyBool>() && value.hasattr(intern!(value.py(), "__index__"))?)
}

fn string<'a>(text: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
    let message = "the text holds a lone surrogate; decode it from its real encoding";
    text.to_str().map_err(|_| invalid(FaultKind::Encoding, message))
}

/// A `str`, or `bytes` in any encoding that the readers know.
pub(crate) fn text<'a>(value: &'a Object<'_>) -> PyResult<Cow<'a, str>> {
    match (value.cast::<PyString>(), value.cast::<PyBytes>()) {
        (Ok(text), _) => string(text).map(Cow::Borrowed),
        (_, Ok(bytes)) => logigrid::decode(bytes.as_bytes()).or_raise(),
        _ => Err(wrong_type(value, "the text itself, as a str or bytes")),
    }
}

/// A name or label: a `str`, or a number that stands for its digits.
pub(crate) fn name(value: &Object<'_>) -> PyResult<String> {
    if let Ok(text) = value.cast::<PyString>() {
        Ok(string(text)?.into())
    } else if value.is_instance(decimal_type(value.py())?)? && decimal(value).is_ok() {
        value.call_method1("__format__", ("f",))?.extract()
    } else if is_integer(value)? || value.is_instance_of::<PyFloat>() {
        Ok(decimal(value)?.to_string())
    } else {
        Err(wrong_type(value, "a name, as a str or a number"))
    }
}

pub(crate) fn truth(value: &Object<'_>) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(value, "True or False"))
}

/// A level, technique or the like, by its name.
pub(crate) fn named<T: FromStr<Err = Error>>(value: &Object<'_>) -> PyResult<T> {
    name(value)?.parse::<T>().or_raise()
}

/// A count that is not negative. `what` names the argument.
pub(crate) fn whole<T: TryFrom<u64>>(value: &Object<'_>, what: &str) -> PyResult<T> {
    if !is_integer(value)? {
        return Err(wrong_type(value, &format!("a whole number for `{what}`")));
    }
    value.extract::<u64>().ok().and_then(|count| count.try_into().ok()).ok_or_else(|| {
        invalid(FaultKind::Argument, format!("`{what}` cannot be {value}; give a count from 0"))
    })
}

/// An `int`, a `Decimal`, or a `float`, which stands for the digits that it prints as.
pub(crate) fn decimal(value: &Object<'_>) -> PyResult<Decimal> {
    if let Some(small) = value.cast_exact::<PyInt>().ok().and_then(|it| it.extract::<i32>().ok()) {
        return Ok(i64::from(small).into());
    }
    let digits = if let Ok(float) = value.cast::<PyFloat>() {
        float.value().to_string()
    } else if is_integer(value)? {
        value.call_method0("__index__")?.to_string()
    } else if value.is_instance(decimal_type(value.py())?)? {
        // Written out, `1e999999999` would take a gigabyte.
        let is_modest = value.call_method0("adjusted")?.extract::<i64>()?.abs() < 100;
        value.call_method1("__format__", (if is_modest { "f" } else { "e" },))?.to_string()
    } else {
        return Err(wrong_type(value, "a number: an int, a Decimal or a float"));
    };
    digits.parse::<Decimal>().or_raise()
}

/// An `int` where it is whole, and otherwise a `Decimal`.
pub(crate) fn from_decimal(py: Python<'_>, number: Decimal) -> PyResult<Object<'_>> {
    match number.to_integer() {
        Some(whole) => Ok(whole.into_pyobject(py)?.into_any()),
        None => decimal_type(py)?.call1((number.to_string(),)),
    }
}

/// The members of a tuple or list.
fn members<'py>(value: &Object<'py>) -> Option<Vec<Object<'py>>> {
    let tuple = value.cast::<PyTuple>().map(|tuple| tuple.iter().collect());
    tuple.or_else(|_| value.cast::<PyList>().map(|list| list.iter().collect())).ok()
}

/// An item, by its bare name or as `(category, item)`.
pub(crate) fn item(puzzle: &Puzzle, value: &Object<'_>) -> PyResult<ItemId> {
    match members(value).as_deref() {
        Some([category, item]) => puzzle.find_item_in(&name(category)?, &name(item)?).or_raise(),
        Some(_) => Err(wrong_type(value, "an item's name, or `(category, item)`")),
        None => puzzle.find_item(&name(value)?).or_raise(),
    }
}

/// `(category, item)`.
pub(crate) fn from_item(puzzle: &Puzzle, item: ItemId) -> (&str, &str) {
    (puzzle[puzzle[item].category()].name(), puzzle[item].name())
}

/// A `Mark`, `(a, b, together)`, or `(a, b)` for a tick.
pub(crate) fn mark(puzzle: &Puzzle, value: &Object<'_>) -> PyResult<Mark> {
    let parts = if value.is_instance(mark_type(value.py())?)? {
        Some(vec![value.getattr("a")?, value.getattr("b")?, value.getattr("together")?])
    } else {
        members(value)
    };
    let (a, b, together) = match parts.as_deref() {
        Some([a, b]) => (a, b, true),
        Some([a, b, together]) => (a, b, truth(together)?),
        _ => return Err(wrong_type(value, "a `Mark`, or a tuple `(a, b, together)`")),
    };
    Ok(Mark::new(item(puzzle, a)?, item(puzzle, b)?, together))
}

/// Any number of marks, or one `Mark`.
pub(crate) fn marks(puzzle: &Puzzle, values: &Object<'_>) -> PyResult<Vec<Mark>> {
    if values.is_instance(mark_type(values.py())?)? {
        return Ok(vec![mark(puzzle, values)?]);
    }
    // Going through a dict would read its keys as ticks, whatever their values say.
    if values.hasattr("keys")? {
        return Err(wrong_type(values, "a list of marks, each `(a, b, together)`"));
    }
    listed(values, "a list of marks")?.iter().map(|value| mark(puzzle, value)).collect()
}

/// A `logigrid.Mark`.
pub(crate) fn from_mark<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    mark: Mark,
) -> PyResult<Object<'py>> {
    invoke(mark_type(py)?, (from_item(puzzle, mark.a), from_item(puzzle, mark.b), mark.together))
}

/// A clue, by its label or as a `Clue`.
pub(crate) fn clue(puzzle: &impl Kind, value: &Object<'_>) -> PyResult<ClueId> {
    let label = value.getattr_opt(intern!(value.py(), "label"))?;
    puzzle.find_clue(&name(label.as_ref().unwrap_or(value))?).or_raise()
}

/// Any number of clues, or one. A `str` is one label, never its letters.
pub(crate) fn clues(puzzle: &impl Kind, values: &Object<'_>) -> PyResult<Vec<ClueId>> {
    match iterator(values) {
        Some(each) => bounded(&each)?.iter().map(|value| clue(puzzle, value)).collect(),
        None => Ok(vec![clue(puzzle, values)?]),
    }
}

/// The clues' labels.
pub(crate) fn from_clues<'p>(puzzle: &'p impl Kind, clues: &[ClueId]) -> Vec<&'p str> {
    clues.iter().filter_map(|&clue| puzzle.clue_label(clue).ok()).collect()
}

/// The members of any iterable but text. `wanted` describes it, as in "a list of names".
pub(crate) fn listed<'py>(all: &Object<'py>, wanted: &str) -> PyResult<Vec<Object<'py>>> {
    match members(all) {
        Some(members) if members.len() <= caps::TERMS => Ok(members),
        _ => bounded(&iterator(all).ok_or_else(|| wrong_type(all, wanted))?),
    }
}

fn iterator<'py>(all: &Object<'py>) -> Option<Bound<'py, PyIterator>> {
    let is_text = all.is_instance_of::<PyString>() || all.is_instance_of::<PyBytes>();
    all.try_iter().ok().filter(|_| !is_text)
}

/// Refuses an iterator that is huge or endless.
fn bounded<'py>(each: &Bound<'py, PyIterator>) -> PyResult<Vec<Object<'py>>> {
    static CAP: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let cap = CAP.import(each.py(), "logigrid._base.sizes", "ENTRIES")?;
    invoke(&cap.getattr(intern!(each.py(), "read"))?, (each,))?.extract()
}
