//! A grid's marks, facts and solutions, as Python has them.

use logigrid::{AnySolution, English, Expr, Fact, ToText, Wording};
use pyo3::IntoPyObjectExt;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::errors::foreign;
use crate::invoke::invoke_with;
use crate::notation::Notation;
use crate::prelude::*;
use crate::wording::pieces;

impl Notation for logigrid::Puzzle {
    fn mark_type<'py>(&self, py: Python<'py>) -> PyResult<&'py Bound<'py, PyType>> {
        convert::mark_type(py)
    }

    fn read_mark(&self, mark: &Object<'_>) -> PyResult<Fact> {
        convert::mark(self, mark).map(Fact::from)
    }

    fn read_marks(&self, marks: &Object<'_>) -> PyResult<Vec<Fact>> {
        Ok(convert::marks(self, marks)?.into_iter().map(Fact::from).collect())
    }

    /// A `logigrid.Mark`, or a `logigrid.Fact`.
    fn write_fact<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Object<'py>> {
        let fields = match fact {
            Fact::Mark(mark) => return convert::from_mark(py, self, mark),
            _ => PyDict::new(py),
        };
        let (kind, marks) = match fact {
            Fact::Truth { clue, holds } => {
                fields.set_item("clue", self.clue(clue).label())?;
                fields.set_item("holds", holds)?;
                ("truth", Vec::new())
            }
            Fact::Count { tally, min, max } => {
                fields.set_item("min", min)?;
                fields.set_item("max", max)?;
                ("count", self.tally_marks(tally))
            }
            Fact::Tie { a, b, alike } => {
                fields.set_item("alike", alike)?;
                ("tie", vec![a, b])
            }
            _ => return Err(foreign("fact")),
        };
        let marks = marks.into_iter().map(|mark| convert::from_mark(py, self, mark));
        fields.set_item("marks", PyTuple::new(py, marks.collect::<PyResult<Vec<_>>>()?)?)?;
        fields.set_item("kind", kind)?;
        let statement = self.fact_expr(fact).and_then(|it| it.to_text()).or_raise()?;
        fields.set_item("statement", statement)?;
        let words = pieces(self, &Wording::fact(&English::new(self), fact).or_raise()?);
        let wrap = py.import("logigrid._face.steps")?.getattr("wrap_fact")?;
        invoke_with(&wrap, (words,), Some(&fields))
    }

    fn read_solution(&self, solution: &Object<'_>) -> PyResult<AnySolution> {
        Ok(AnySolution::Grid(solution.cast::<Solution>()?.get().0.clone()))
    }

    fn write_solution<'py>(&self, py: Python<'py>, solution: AnySolution) -> PyResult<Object<'py>> {
        let AnySolution::Grid(solution) = solution else {
            return Err(foreign("solution"));
        };
        Solution(solution).into_bound_py_any(py)
    }

    fn read_question(&self, question: &Object<'_>) -> PyResult<Expr> {
        crate::build::expr(question)
    }
}
