//! Explanations, grades and hints.

pub(crate) mod grading;
mod step;

use logigrid::{Basis, CluePart, Ending, English, Kind, Technique, Wording};

use crate::call::Resumable;
use crate::convert::named;
use crate::prelude::*;
use crate::wording::{Pieces, pieces};
pub(crate) use grading::{GradeFields, grade_fields};
pub(crate) use step::Step;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(explain, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_function(wrap_pyfunction!(hint, module)?)?;
    module.add_function(wrap_pyfunction!(clue_parts, module)?)?;
    module.add_function(wrap_pyfunction!(techniques, module)?)?;
    module.add_class::<Method>()?;
    module.add_class::<Explanation>()?;
    module.add_class::<Step>()?;
    module.add_class::<Steps>()
}

#[pyclass(frozen, module = "logigrid._native.explain")]
pub(crate) struct Method(pub(crate) logigrid::Method);

#[pymethods]
impl Method {
    #[new]
    #[pyo3(signature = (level=None, techniques=None, without=None, board=None, style=None))]
    fn new(
        level: Option<&Object<'_>>,
        techniques: Option<&Object<'_>>,
        without: Option<&Object<'_>>,
        board: Option<&Object<'_>>,
        style: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let method = grading::method(level, techniques, without)?;
        let method = method.style(style.map(named).transpose()?.unwrap_or_default());
        Ok(Self(method.board(board.map(named).transpose()?.unwrap_or_default())))
    }
}

/// The clue's label, the part's index, its words, and whether it is used up and broken.
pub(crate) type PartFields = (String, usize, Pieces, bool, bool);

pub(crate) fn part_fields(puzzle: &impl Kind, parts: &[CluePart]) -> PyResult<Vec<PartFields>> {
    let wording = puzzle.wording();
    let english =
        if let Basis::Grid(grid) = puzzle.basis() { Some(English::new(grid)) } else { None };
    let fields = |&CluePart { id, used_up, broken, .. }: &CluePart| {
        // Only a grid's clues have several parts.
        let words = english.as_ref().map_or_else(|| wording.clue(id.clue), |it| it.part(id))?;
        Ok((puzzle.clue_label(id.clue)?.into(), id.index, pieces(puzzle, &words), used_up, broken))
    };
    parts.iter().map(fields).collect::<Result<_, logigrid::Error>>().or_raise()
}

#[pyfunction]
fn techniques() -> Vec<(&'static str, &'static str)> {
    Technique::all().iter().map(|it| (it.as_str(), it.level().as_str())).collect()
}

#[pyfunction]
fn explain(
    py: Python<'_>,
    puzzle: AnyPuzzle,
    method: &Method,
    call: &Call,
) -> PyResult<Explanation> {
    call.run(py, |options| puzzle.0.explain(options, &method.0)).map(|it| Explanation(it, puzzle))
}

#[pyfunction]
fn grade(py: Python<'_>, puzzle: AnyPuzzle, method: &Method, call: &Call) -> PyResult<GradeFields> {
    Ok(grade_fields(&call.run(py, |options| puzzle.0.grade(options, &method.0))?))
}

#[pyfunction]
fn hint(py: Python<'_>, puzzle: AnyPuzzle, method: &Method, call: &Call) -> PyResult<Option<Step>> {
    let step = call.run(py, |options| puzzle.0.hint(options, &method.0))?;
    Ok(step.map(|step| Step::new(&puzzle, step)))
}

#[pyfunction]
fn clue_parts(py: Python<'_>, puzzle: &Puzzle, call: &Call) -> PyResult<Vec<PartFields>> {
    part_fields(&puzzle.0, &call.run_on_grid(py, |options| puzzle.0.clue_parts(options))?)
}

#[pyclass(frozen, module = "logigrid._native.explain")]
pub(crate) struct Explanation(pub(crate) logigrid::Explanation<logigrid::AnyPuzzle>, AnyPuzzle);

#[pymethods]
impl Explanation {
    fn steps(&self) -> Vec<Step> {
        Step::each(&self.1, self.0.steps())
    }

    fn walkthrough(&self) -> Vec<Step> {
        Step::each(&self.1, self.0.walkthrough())
    }

    fn grade(&self) -> GradeFields {
        grade_fields(self.0.grade())
    }

    fn ending(&self) -> &'static str {
        self.0.ending().as_str()
    }

    fn given<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.1.write_facts(py, self.0.given())
    }

    fn open<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.1.write_facts(py, self.0.open())
    }

    fn conflict(&self) -> Vec<&str> {
        convert::from_clues(self.0.puzzle(), &self.0.conflict())
    }

    fn text(&self) -> PyResult<Pieces> {
        let puzzle = self.0.puzzle();
        Ok(pieces(puzzle, &puzzle.wording().walkthrough(&self.0).or_raise()?))
    }

    fn conclusion(&self) -> PyResult<Pieces> {
        let puzzle = self.0.puzzle();
        Ok(pieces(puzzle, &puzzle.wording().ending(&self.0).or_raise()?))
    }

    fn why(&self, py: Python<'_>, mark: &Object<'_>, call: &Call) -> PyResult<Vec<Step>> {
        let mark = self.1.read_mark(mark)?;
        Ok(Step::each(&self.1, &call.run_limited(py, |limits| self.0.behind(mark, limits))?))
    }
}

#[pyclass(frozen, module = "logigrid._native.explain")]
struct Steps(Resumable<logigrid::Steps>, AnyPuzzle);

#[pymethods]
impl Steps {
    #[new]
    fn new(py: Python<'_>, puzzle: AnyPuzzle, method: &Method, call: &Call) -> PyResult<Self> {
        let call = call.started();
        let steps = call.run(py, |options| puzzle.0.steps(options, &method.0))?;
        Ok(Self(Resumable::new(steps, call), puzzle))
    }

    /// The next step, and how the steps ended if they have.
    fn pull(&self, py: Python<'_>) -> PyResult<(Option<Step>, Option<&'static str>)> {
        let (step, ending) =
            self.0.pull(py, |steps, limits| Ok((steps.next_within(limits)?, steps.ending())))?;
        Ok((step.map(|step| Step::new(&self.1, step)), ending.map(Ending::as_str)))
    }
}
