//! Models of variables and rules, and the kinds that stand on one.

mod author;
mod draft;

use logigrid::variables::{self, Mark, Says, Solution, VariableId};
use logigrid::{AnyModel, AnySolution, Fact, Json, Kind, Value};
use pyo3::IntoPyObjectExt;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyString, PyType};

use crate::callbacks::from_value;
use crate::convert::{listed, truth};
use crate::errors::{foreign, wrong_type};
use crate::notation::Notation;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(author::diagnose, module)?)?;
    module.add_function(wrap_pyfunction!(author::select, module)?)?;
    module.add_class::<draft::ModelDraft>()
}

#[pyclass(frozen, eq, module = "logigrid._native")]
#[derive(PartialEq)]
pub(crate) struct Model(pub(crate) AnyModel);

impl Model {
    fn puzzle(&self) -> AnyPuzzle {
        AnyPuzzle(logigrid::AnyPuzzle::Model(self.0.clone()))
    }
}

#[pymethods]
impl Model {
    #[staticmethod]
    fn from_json(py: Python<'_>, json: &Object<'_>) -> PyResult<AnyPuzzle> {
        let json = convert::text(json)?;
        py.detach(|| variables::Model::from_json(&json)).or_raise().map(|it| AnyPuzzle(it.to_any()))
    }

    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| self.0.model().to_json()).or_raise()
    }

    fn has_callback(&self) -> bool {
        let model = self.0.model();
        let mut rules = model.clues().filter_map(|clue| model.declared_rule(clue));
        matches!(model.objective(), Some((_, variables::Measure::Callback(..))))
            || rules.any(|rule| matches!(rule.says, Says::Callback(_)))
    }

    fn has_layout(&self) -> bool {
        self.0.model().layout().is_some()
    }

    /// Its board as text, empty or with a solution.
    fn figure(&self, solution: Option<&Object<'_>>) -> PyResult<String> {
        let solved = solution.map(|it| self.0.read_solution(it)).transpose()?;
        Ok(solved.map(|it| it.to_string()).or_else(|| self.0.print().figure).unwrap_or_default())
    }

    fn kind_name(&self) -> &str {
        self.0.kind_name()
    }

    fn names(&self) -> Vec<&str> {
        let model = self.0.model();
        model.variables().filter_map(|variable| model.name(variable)).collect()
    }

    fn values<'py>(&self, py: Python<'py>) -> PyResult<Vec<Vec<Object<'py>>>> {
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
fn value(value: &Object<'_>) -> PyResult<Value> {
    if let Ok(truth) = value.cast::<PyBool>() {
        Ok(truth.is_true().into())
    } else if value.is_instance_of::<PyString>() {
        convert::name(value).map(Value::from)
    } else {
        convert::decimal(value).map(Value::from)
    }
}

fn values(all: &Object<'_>) -> PyResult<Vec<Value>> {
    listed(all, "a list of values")?.iter().map(value).collect()
}

/// A flag's name, `(variable, value)` or `(variable, value, holds)`.
fn mark(mark: &Object<'_>, find: impl Fn(&Object<'_>) -> PyResult<VariableId>) -> PyResult<Mark> {
    const WANTED: &str = "a mark: (variable, value), (variable, value, holds) or a flag's name";
    if mark.is_instance_of::<PyString>() {
        return find(mark).map(Mark::from);
    }
    match &listed(mark, WANTED)?[..] {
        [variable, own] => Ok(find(variable)?.is(value(own)?)),
        [variable, own, holds] => {
            Ok(Mark { holds: truth(holds)?, ..find(variable)?.is(value(own)?) })
        }
        _ => Err(wrong_type(mark, WANTED)),
    }
}

/// Marks are variables and values, and a solution is the list of all values.
impl Notation for AnyModel {
    fn mark_type<'py>(&self, py: Python<'py>) -> PyResult<&'py Bound<'py, PyType>> {
        static MARK: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        MARK.import(py, "logigrid._models.model", "ValueMark")
    }

    fn read_mark(&self, own: &Object<'_>) -> PyResult<Fact> {
        let model = self.model();
        let mark = mark(own, |it| model.find_variable(&convert::name(it)?).or_raise())?;
        model.fact(&mark).or_raise()
    }

    fn write_fact<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Object<'py>> {
        let mark = self.model().mark(fact).ok_or_else(|| foreign("mark"))?;
        let parts = (self.model().name(mark.variable), from_value(py, &mark.value)?, mark.holds);
        invoke(self.mark_type(py)?, parts)
    }

    fn read_solution(&self, solution: &Object<'_>) -> PyResult<AnySolution> {
        Ok(self.solution(&Solution::from_values(self.model(), &values(solution)?).or_raise()?))
    }

    fn write_solution<'py>(&self, py: Python<'py>, solution: AnySolution) -> PyResult<Object<'py>> {
        let AnySolution::Model(assignment) = solution else { return Err(foreign("solution")) };
        let values: PyResult<Vec<_>> =
            assignment.values().values().map(|value| from_value(py, value)).collect();
        values?.into_bound_py_any(py)
    }
}
