//! Explanations, grades and hints for a model.

use logigrid::tiling::Dominosa;
use logigrid::{ClueId, Fact, Wording, variables};
use pyo3::types::PyTuple;

use super::kind::{self, Kind};
use super::request::Request;
use crate::callbacks::from_value;
use crate::explain::{Explanation, GradeFields, Method, Step, Steps, Subject, grade_fields};
use crate::prelude::*;

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(explain, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_function(wrap_pyfunction!(hint, module)?)?;
    module.add_function(wrap_pyfunction!(steps, module)?)
}

type Object<'py> = Bound<'py, PyAny>;
type Why = PyResult<Vec<logigrid::Step>>;

/// The arguments of `why` are one mark, or its parts.
fn sole<'py>(arguments: &Bound<'py, PyTuple>) -> PyResult<Object<'py>> {
    if arguments.len() == 1 { arguments.get_item(0) } else { Ok(arguments.clone().into_any()) }
}

impl Subject for variables::Model {
    fn wording(&self) -> Box<dyn Wording<Self> + '_> {
        Box::new(logigrid::Kind::wording(self))
    }

    fn label(&self, clue: ClueId) -> &str {
        self.label(clue).unwrap_or_default()
    }

    fn entry<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Option<Object<'py>>> {
        let Some(mark) = self.mark(fact) else { return Ok(None) };
        let parts = (self.name(mark.variable), from_value(py, &mark.value)?, mark.holds);
        invoke(&py.import("logigrid._variables")?.getattr("ValueMark")?, parts).map(Some)
    }

    fn why(explanation: &logigrid::Explanation<Self>, cell: &Bound<'_, PyTuple>) -> Why {
        let find = |name: &Object<'_>| {
            explanation.puzzle().find_variable(&convert::name(name)?).or_raise()
        };
        let mark = kind::mark(&sole(cell)?, find)?;
        cell.py().detach(|| explanation.why(mark)).or_raise()
    }
}

impl Subject for Dominosa {
    fn wording(&self) -> Box<dyn Wording<Self> + '_> {
        Box::new(logigrid::Kind::wording(self))
    }

    fn label(&self, clue: ClueId) -> &str {
        self.model().label(clue).unwrap_or_default()
    }

    fn entry<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Option<Object<'py>>> {
        let Some(parts) = self.placement(fact) else { return Ok(None) };
        invoke(&py.import("logigrid._tiling")?.getattr("TileMark")?, parts).map(Some)
    }

    fn why(explanation: &logigrid::Explanation<Self>, cell: &Bound<'_, PyTuple>) -> Why {
        let puzzle = explanation.puzzle();
        let tile = puzzle.placements()[crate::tiling::mark(puzzle, &sole(cell)?)?.variable.index()];
        cell.py().detach(|| explanation.why(tile)).or_raise()
    }
}

/// The same expression for a plain model or a Dominosa.
macro_rules! either {
    ($request:expr, $own:ident => $body:expr) => {
        match &$request.kind {
            Kind::Plain($own) => $body,
            Kind::Dominosa($own) => $body,
        }
    };
}

#[pyfunction]
fn explain(py: Python<'_>, request: &Request, method: &Method) -> PyResult<Explanation> {
    either!(request, own => {
        request.run(py, |_, options| own.explain(options, &method.0)).map(Explanation::new)
    })
}

#[pyfunction]
fn grade(py: Python<'_>, request: &Request, method: &Method) -> PyResult<GradeFields> {
    let grade = either!(request, own => request.run(py, |_, all| own.grade(all, &method.0)));
    Ok(grade_fields(&grade?))
}

#[pyfunction]
fn hint(py: Python<'_>, request: &Request, method: &Method) -> PyResult<Option<Step>> {
    either!(request, own => {
        let step = request.run(py, |_, options| own.hint(options, &method.0))?;
        Ok(step.map(|step| Step::new(own, step)))
    })
}

#[pyfunction]
fn steps(py: Python<'_>, request: &Request, method: &Method) -> PyResult<Steps> {
    either!(request, own => {
        let mut steps = request.run(py, |_, options| own.steps(options, &method.0))?;
        let call = request.call.clone_ref(py);
        Ok(Steps::new(own, call, move |limits| Ok((steps.next_within(limits)?, steps.ending()))))
    })
}
