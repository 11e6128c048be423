//! Explanations, grades and hints.

mod grading;
mod step;
mod subject;

use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use logigrid::{CluePart, Ending, English, Error, FaultKind, Limits, Technique};
use pyo3::types::PyTuple;

use crate::errors::invalid;
use crate::prelude::*;
use crate::wording::{Pieces, pieces};
pub(crate) use grading::{Grade as GradeFields, from_grade as grade_fields};
pub(crate) use step::Step;
pub(crate) use subject::Subject;
use subject::{Source, Whole};

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(explain, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_function(wrap_pyfunction!(hint, module)?)?;
    module.add_function(wrap_pyfunction!(steps, module)?)?;
    module.add_function(wrap_pyfunction!(clue_parts, module)?)?;
    module.add_function(wrap_pyfunction!(techniques, module)?)?;
    module.add_class::<Method>()?;
    module.add_class::<Explanation>()?;
    module.add_class::<Step>()?;
    module.add_class::<Steps>()
}

/// A level, technique or the like, by its name.
pub(crate) fn named<T: FromStr<Err = Error>>(name: &Bound<'_, PyAny>) -> PyResult<T> {
    convert::name(name)?.parse::<T>().or_raise()
}

#[pyclass(frozen, module = "logigrid._native.explain")]
pub(crate) struct Method(pub(crate) logigrid::Method);

#[pymethods]
impl Method {
    #[new]
    #[pyo3(signature = (level=None, techniques=None, without=None, board=None))]
    fn new(
        level: Option<&Bound<'_, PyAny>>,
        techniques: Option<&Bound<'_, PyAny>>,
        without: Option<&Bound<'_, PyAny>>,
        board: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let method = grading::method(level, techniques, without)?;
        Ok(Self(method.board(board.map(named).transpose()?.unwrap_or_default())))
    }
}

/// The clue's label, the part's index, its words, and whether it is used up and broken.
pub(crate) type PartFields = (String, usize, Pieces, bool, bool);

pub(crate) fn part_fields(
    puzzle: &logigrid::Puzzle,
    parts: &[CluePart],
) -> PyResult<Vec<PartFields>> {
    let english = English::new(puzzle);
    let fields = |part: &CluePart| {
        let words = pieces(puzzle, &english.part(part.id).or_raise()?);
        let label = puzzle.clue(part.id.clue).label().into();
        Ok((label, part.id.index, words, part.used_up, part.broken))
    };
    parts.iter().map(fields).collect()
}

#[pyfunction]
fn techniques() -> Vec<(&'static str, &'static str)> {
    Technique::all().iter().map(|it| (it.as_str(), it.level().as_str())).collect()
}

#[pyfunction]
fn explain(py: Python<'_>, puzzle: &Puzzle, method: &Method, call: &Call) -> PyResult<Explanation> {
    call.run(py, |options| puzzle.0.explain(options, &method.0)).map(Explanation::new)
}

#[pyfunction]
fn grade(py: Python<'_>, puzzle: &Puzzle, method: &Method, call: &Call) -> PyResult<GradeFields> {
    Ok(grade_fields(&call.run(py, |options| puzzle.0.grade(options, &method.0))?))
}

#[pyfunction]
fn hint(py: Python<'_>, puzzle: &Puzzle, method: &Method, call: &Call) -> PyResult<Option<Step>> {
    let step = call.run(py, |options| puzzle.0.hint(options, &method.0))?;
    Ok(step.map(|step| Step::new(&puzzle.0, step)))
}

#[pyfunction]
fn steps(py: Python<'_>, puzzle: &Puzzle, method: &Method, call: Py<Call>) -> PyResult<Steps> {
    let mut steps = call.get().run(py, |options| puzzle.0.steps(options, &method.0))?;
    Ok(Steps::new(&puzzle.0, call, move |limits| Ok((steps.next_within(limits)?, steps.ending()))))
}

#[pyfunction]
fn clue_parts(py: Python<'_>, puzzle: &Puzzle, call: &Call) -> PyResult<Vec<PartFields>> {
    part_fields(&puzzle.0, &call.run(py, |options| puzzle.0.clue_parts(options))?)
}

#[pyclass(frozen, module = "logigrid._native.explain")]
pub(crate) struct Explanation {
    whole: Box<dyn Whole>,
    source: Arc<dyn Source>,
}

impl Explanation {
    /// The library's own value, if it explains this kind of puzzle.
    pub(crate) fn core<P: 'static>(&self) -> Option<&logigrid::Explanation<P>> {
        self.whole.as_any().downcast_ref()
    }

    pub(crate) fn new<P: Subject>(explanation: logigrid::Explanation<P>) -> Self {
        Self { source: Arc::new(explanation.puzzle().clone()), whole: Box::new(explanation) }
    }
}

#[pymethods]
impl Explanation {
    fn steps(&self) -> Vec<Step> {
        Step::each(&self.source, self.whole.steps())
    }

    fn walkthrough(&self) -> Vec<Step> {
        Step::each(&self.source, self.whole.walkthrough())
    }

    fn grade(&self) -> GradeFields {
        grade_fields(self.whole.grade())
    }

    fn ending(&self) -> &'static str {
        self.whole.ending().as_str()
    }

    fn given<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.whole.given().iter().map(|&fact| self.source.object(py, fact)).collect()
    }

    fn open<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.whole.open().iter().map(|&fact| self.source.object(py, fact)).collect()
    }

    fn conflict(&self) -> Vec<&str> {
        self.whole.conflict().into_iter().map(|clue| self.source.label_of(clue)).collect()
    }

    fn text(&self) -> PyResult<Pieces> {
        Ok(self.source.pieces_of(&self.whole.text().or_raise()?))
    }

    fn conclusion(&self) -> PyResult<Pieces> {
        Ok(self.source.pieces_of(&self.whole.conclusion().or_raise()?))
    }

    fn why(&self, cell: &Bound<'_, PyTuple>) -> PyResult<Vec<Step>> {
        Ok(Step::each(&self.source, &self.whole.behind(cell)?))
    }
}

/// The next step, and how the steps ended if they have.
type Pulled = Result<(Option<logigrid::Step>, Option<Ending>), Error>;
type Pull = Box<dyn FnMut(&Limits) -> Pulled + Send>;

#[pyclass(frozen, module = "logigrid._native.explain")]
pub(crate) struct Steps {
    next: Mutex<Pull>,
    source: Arc<dyn Source>,
    call: Py<Call>,
    started: Instant,
}

impl Steps {
    pub(crate) fn new(
        puzzle: &impl Subject,
        call: Py<Call>,
        next: impl FnMut(&Limits) -> Pulled + Send + 'static,
    ) -> Self {
        let (next, source): (Pull, _) = (Box::new(next), Arc::new(puzzle.clone()));
        Self { next: Mutex::new(next), source, call, started: Instant::now() }
    }
}

#[pymethods]
impl Steps {
    fn pull(&self, py: Python<'_>) -> PyResult<(Option<Step>, Option<&'static str>)> {
        let message = "these steps are already being pulled; give each thread its own";
        let mut next = self.next.try_lock().map_err(|_| invalid(FaultKind::Argument, message))?;
        let (next, spent) = (&mut *next, self.started.elapsed());
        let (step, ending) =
            self.call.get().run_limited(py, |limits| next(&limits.after(spent)))?;
        Ok((step.map(|step| Step::of(&self.source, step)), ending.map(Ending::as_str)))
    }
}
