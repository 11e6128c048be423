//! A plain model or a Dominosa, and the Python form of its marks and solutions.

use logigrid::Value;
use logigrid::tiling::Dominosa;
use logigrid::variables::{self, Mark, Solution, VariableId};
use pyo3::IntoPyObjectExt;
use pyo3::types::{PyBool, PyString};

use crate::callbacks::from_value;
use crate::errors::wrong_type;
use crate::prelude::*;

#[derive(Clone)]
pub(crate) enum Kind {
    Plain(variables::Model),
    Dominosa(Dominosa),
}

#[pyclass(frozen, module = "logigrid._native.variables")]
pub(crate) struct Model(pub(crate) Kind);

#[pymethods]
impl Model {
    fn names(&self) -> Vec<&str> {
        let model = self.0.model();
        model.variables().filter_map(|variable| model.name(variable)).collect()
    }

    fn values<'py>(&self, py: Python<'py>) -> PyResult<Vec<Vec<Bound<'py, PyAny>>>> {
        let model = self.0.model();
        let all = model.variables().filter_map(|variable| model.values(variable));
        all.map(|values| values.iter().map(|value| from_value(py, value)).collect()).collect()
    }

    fn labels(&self) -> Vec<&str> {
        let model = self.0.model();
        model.clues().filter_map(|clue| model.label(clue)).collect()
    }
}

/// A `bool`, a `str` or a number.
pub(super) fn value(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if let Ok(truth) = value.cast::<PyBool>() {
        Ok(truth.is_true().into())
    } else if value.is_instance_of::<PyString>() {
        convert::name(value).map(Value::from)
    } else {
        convert::decimal(value).map(Value::from)
    }
}

pub(crate) fn truth(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    value.extract().map_err(|_| wrong_type(value, "True or False"))
}

/// A flag's name, `(variable, value)` or `(variable, value, holds)`.
pub(super) fn mark(
    mark: &Bound<'_, PyAny>,
    find: impl Fn(&Bound<'_, PyAny>) -> PyResult<VariableId>,
) -> PyResult<Mark> {
    const WANTED: &str = "a mark: (variable, value), (variable, value, holds) or a flag's name";
    if mark.is_instance_of::<PyString>() {
        return find(mark).map(Mark::from);
    }
    match &crate::convert::listed(mark, WANTED)?[..] {
        [variable, own] => Ok(find(variable)?.is(value(own)?)),
        [variable, own, holds] => {
            Ok(Mark { holds: truth(holds)?, ..find(variable)?.is(value(own)?) })
        }
        _ => Err(wrong_type(mark, WANTED)),
    }
}

impl Kind {
    pub(super) fn model(&self) -> &variables::Model {
        match self {
            Self::Plain(model) => model,
            Self::Dominosa(puzzle) => puzzle.model(),
        }
    }

    pub(super) fn mark(&self, own: &Bound<'_, PyAny>) -> PyResult<Mark> {
        match self {
            Self::Plain(model) => {
                mark(own, |name| model.find_variable(&convert::name(name)?).or_raise())
            }
            Self::Dominosa(puzzle) => crate::tiling::mark(puzzle, own),
        }
    }

    /// The variables' values, or the tiles.
    pub(super) fn solution<'py>(
        &self,
        py: Python<'py>,
        solution: &Solution,
    ) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Self::Plain(_) => {
                let values = solution.values().map(|value| from_value(py, value));
                values.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
            }
            Self::Dominosa(puzzle) => {
                let tiles = solution.chosen().map(|flag| puzzle.placements()[flag.index()]);
                tiles.collect::<Vec<_>>().into_bound_py_any(py)
            }
        }
    }
}
