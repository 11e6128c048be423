//! Explanations, grades and hints for a model.

use std::sync::Mutex;

use logigrid::tiling::Dominosa;
use logigrid::{Argument, Error, Fact, Method, Sentence, Step, Wording, variables};
use pyo3::IntoPyObjectExt;

use super::grade::{Grade, from_grade};
use super::kind::Kind;
use super::request::Request;
use crate::prelude::*;

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_function(wrap_pyfunction!(hint, module)?)
}

type Object<'py> = Bound<'py, PyAny>;

/// The keywords `level`, `techniques` and `without`.
type Choice<'py> = (Option<Object<'py>>, Option<Object<'py>>, Option<Object<'py>>);

fn method((level, techniques, without): &Choice<'_>) -> PyResult<Method> {
    super::grade::method(level.as_ref(), techniques.as_ref(), without.as_ref())
}

impl Kind {
    fn sentence(&self, step: &Step) -> Result<Sentence, Error> {
        match self {
            Self::Plain(model) => model.english().step(step),
            Self::Dominosa(puzzle) => puzzle.english().step(step),
        }
    }

    fn facts<'py>(&self, py: Python<'py>, facts: &[Fact]) -> PyResult<Vec<Object<'py>>> {
        facts.iter().map(|&fact| self.fact(py, fact)).collect()
    }

    /// The technique, the sentence's pieces, the labels, the premises, the marks made, the mark
    /// supposed, and the substeps.
    fn step<'py>(&self, py: Python<'py>, step: &Step) -> PyResult<Object<'py>> {
        let (model, sentence) = (self.model(), self.sentence(step).or_raise()?);
        let pieces = sentence.pieces().iter().map(|piece| match piece {
            logigrid::SentencePiece::Clue(clue, text) => {
                (text.as_str(), None::<&str>, model.label(*clue))
            }
            other => (other.text(), None, None),
        });
        let supposed = match step.argument {
            Argument::Refutation(fact) | Argument::Case(fact) => Some(self.fact(py, fact)?),
            _ => None,
        };
        let labels: Vec<_> = step.clues.iter().map(|&clue| model.label(clue)).collect();
        let (premises, marks) =
            (self.facts(py, &step.premises)?, self.facts(py, &step.conclusions)?);
        let (pieces, substeps) = (pieces.collect::<Vec<_>>(), self.steps(py, &step.substeps)?);
        (step.technique.as_str(), pieces, labels, premises, marks, supposed, substeps)
            .into_bound_py_any(py)
    }

    fn steps<'py>(&self, py: Python<'py>, steps: &[Step]) -> PyResult<Vec<Object<'py>>> {
        steps.iter().map(|step| self.step(py, step)).collect()
    }
}

enum Made {
    Plain(logigrid::Explanation<variables::Model>),
    Dominosa(logigrid::Explanation<Dominosa>),
}

/// The same expression for an explanation of either kind.
macro_rules! either {
    ($made:expr, $own:ident => $body:expr) => {
        match $made {
            Made::Plain($own) => $body,
            Made::Dominosa($own) => $body,
        }
    };
}

#[pyclass(frozen, module = "logigrid._native.variables")]
pub(super) struct Explanation {
    kind: Kind,
    made: Made,
}

#[pymethods]
impl Explanation {
    #[new]
    fn new(py: Python<'_>, request: &Request, choice: Choice<'_>) -> PyResult<Self> {
        let method = method(&choice)?;
        let made = request.run(py, |kind, options| match kind {
            Kind::Plain(model) => model.explain(options, &method).map(Made::Plain),
            Kind::Dominosa(puzzle) => puzzle.explain(options, &method).map(Made::Dominosa),
        })?;
        Ok(Self { kind: request.kind.clone(), made })
    }

    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.kind.steps(py, either!(&self.made, own => own.steps()))
    }

    fn walkthrough<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.kind.steps(py, either!(&self.made, own => own.walkthrough()))
    }

    fn grade(&self) -> Grade {
        from_grade(either!(&self.made, own => own.grade()))
    }

    fn ending(&self) -> &'static str {
        either!(&self.made, own => own.ending().as_str())
    }

    fn open<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.kind.facts(py, either!(&self.made, own => own.open()))
    }

    fn conflict(&self) -> Vec<&str> {
        let clues = either!(&self.made, own => own.conflict());
        clues.into_iter().filter_map(|clue| self.kind.model().label(clue)).collect()
    }

    fn text(&self) -> String {
        either!(&self.made, own => own.to_string())
    }

    fn why<'py>(&self, py: Python<'py>, mark: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
        let mark = self.kind.mark(mark)?;
        let steps = py.detach(|| match &self.made {
            Made::Plain(own) => own.why(mark),
            Made::Dominosa(own) => own.why(own.puzzle().placements()[mark.variable.index()]),
        });
        self.kind.steps(py, &steps.or_raise()?)
    }
}

#[pyclass(frozen, module = "logigrid._native.variables")]
pub(super) struct Steps {
    steps: Mutex<variables::Steps>,
    request: Py<Request>,
}

#[pymethods]
impl Steps {
    #[new]
    fn new(py: Python<'_>, request: Py<Request>, choice: Choice<'_>) -> PyResult<Self> {
        let method = method(&choice)?;
        let steps = request.get().run(py, |kind, options| match kind {
            Kind::Plain(model) => model.steps(options, &method),
            Kind::Dominosa(puzzle) => puzzle.steps(options, &method),
        })?;
        Ok(Self { steps: Mutex::new(steps), request })
    }

    fn pull<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let request = self.request.get();
        let next = request.pull(py, &self.steps, variables::Steps::next_within)?;
        next.map(|step| request.kind.step(py, &step)).transpose()
    }
}

#[pyfunction]
fn grade(py: Python<'_>, request: &Request, choice: Choice<'_>) -> PyResult<Grade> {
    let method = method(&choice)?;
    let grade = request.run(py, |kind, options| match kind {
        Kind::Plain(model) => model.grade(options, &method),
        Kind::Dominosa(puzzle) => puzzle.grade(options, &method),
    })?;
    Ok(from_grade(&grade))
}

#[pyfunction]
fn hint<'py>(
    py: Python<'py>,
    request: &Request,
    choice: Choice<'_>,
) -> PyResult<Option<Object<'py>>> {
    let method = method(&choice)?;
    let step = request.run(py, |kind, options| match kind {
        Kind::Plain(model) => model.hint(options, &method),
        Kind::Dominosa(puzzle) => puzzle.hint(options, &method),
    })?;
    step.map(|step| request.kind.step(py, &step)).transpose()
}
