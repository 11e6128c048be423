//! A puzzle of any kind. All that a kind adds here is the Python form of its marks and solutions.

mod grid;

use logigrid::{AnySolution, Expr, Fact, Kind};
use pyo3::IntoPyObjectExt;
use pyo3::types::{PyMapping, PyType};

use crate::errors::wrong_type;
use crate::model::Model;
use crate::prelude::*;

/// How Python writes the marks and solutions of one kind.
pub(crate) trait Notation {
    /// The class of its marks.
    fn mark_type<'py>(&self, py: Python<'py>) -> PyResult<&'py Bound<'py, PyType>>;

    fn read_mark(&self, mark: &Object<'_>) -> PyResult<Fact>;

    /// Any number of marks, or one of its class. A dict stands for its pairs.
    fn read_marks(&self, marks: &Object<'_>) -> PyResult<Vec<Fact>> {
        if marks.is_instance(self.mark_type(marks.py())?)? {
            return Ok(vec![self.read_mark(marks)?]);
        }
        let is_dict = marks.cast::<PyMapping>().is_ok();
        let marks = if is_dict { invoke(&marks.getattr("items")?, ())? } else { marks.clone() };
        convert::listed(&marks, "a list of marks")?.iter().map(|it| self.read_mark(it)).collect()
    }

    /// A mark, or any other fact that its steps make.
    fn write_fact<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Object<'py>>;

    fn read_solution(&self, solution: &Object<'_>) -> PyResult<AnySolution>;

    /// What the `_solution` of its Python class takes.
    fn write_solution<'py>(&self, py: Python<'py>, solution: AnySolution) -> PyResult<Object<'py>>;

    /// By default a question is a variable's name.
    fn read_question(&self, question: &Object<'_>) -> PyResult<Expr> {
        convert::name(question).map(Expr::name)
    }
}

/// To Python it is a native `Puzzle` or `Model`.
#[derive(Clone)]
pub(crate) struct AnyPuzzle(pub(crate) logigrid::AnyPuzzle);

impl std::ops::Deref for AnyPuzzle {
    type Target = dyn Notation;

    fn deref(&self) -> &Self::Target {
        match &self.0 {
            logigrid::AnyPuzzle::Grid(grid) => grid,
            logigrid::AnyPuzzle::Model(kind) => crate::tiling::notation(kind).unwrap_or(kind),
        }
    }
}

impl AnyPuzzle {
    pub(crate) fn write_facts<'py>(
        &self,
        py: Python<'py>,
        facts: &[Fact],
    ) -> PyResult<Vec<Object<'py>>> {
        facts.iter().map(|&fact| self.write_fact(py, fact)).collect()
    }

    pub(crate) fn write_found<'py>(
        &self,
        py: Python<'py>,
        found: Option<AnySolution>,
    ) -> PyResult<Option<Object<'py>>> {
        found.map(|solution| self.write_solution(py, solution)).transpose()
    }
}

impl FromPyObject<'_, '_> for AnyPuzzle {
    type Error = PyErr;

    fn extract(puzzle: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(grid) = puzzle.cast::<Puzzle>() {
            return Ok(Self(grid.get().0.to_any()));
        }
        let kind = puzzle.cast::<Model>().map_err(|_| wrong_type(&puzzle, "a puzzle"))?;
        Ok(Self(logigrid::AnyPuzzle::Model(kind.get().0.clone())))
    }
}

impl<'py> IntoPyObject<'py> for AnyPuzzle {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self.0 {
            logigrid::AnyPuzzle::Grid(grid) => Puzzle(grid).into_bound_py_any(py),
            logigrid::AnyPuzzle::Model(kind) => Model(kind).into_bound_py_any(py),
        }
    }
}
