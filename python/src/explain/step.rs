//! One step. Each part is converted when Python first asks for it.

use logigrid::{Argument, Kind, Wording};

use crate::prelude::*;
use crate::wording::{Pieces, pieces};

#[pyclass(frozen, module = "logigrid._native.explain")]
pub(crate) struct Step {
    inner: logigrid::Step,
    puzzle: AnyPuzzle,
}

impl Step {
    pub(crate) fn new(puzzle: &AnyPuzzle, inner: logigrid::Step) -> Self {
        Self { inner, puzzle: puzzle.clone() }
    }

    pub(crate) fn each(puzzle: &AnyPuzzle, steps: &[logigrid::Step]) -> Vec<Self> {
        steps.iter().map(|step| Self::new(puzzle, step.clone())).collect()
    }
}

#[pymethods]
impl Step {
    fn technique(&self) -> &'static str {
        self.inner.technique.as_str()
    }

    fn is_routine(&self) -> bool {
        self.inner.is_routine()
    }

    fn text(&self) -> PyResult<Pieces> {
        Ok(pieces(&self.puzzle.0, &self.puzzle.0.wording().step(&self.inner).or_raise()?))
    }

    fn hint(&self, strength: &Object<'_>) -> PyResult<Pieces> {
        let words = self.puzzle.0.wording().hint(&self.inner, convert::named(strength)?);
        Ok(pieces(&self.puzzle.0, &words.or_raise()?))
    }

    fn clues(&self) -> Vec<&str> {
        convert::from_clues(&self.puzzle.0, &self.inner.clues)
    }

    fn parts(&self) -> PyResult<Vec<(&str, usize)>> {
        let label = |clue| self.puzzle.0.clue_label(clue).or_raise();
        self.inner.parts.iter().map(|part| Ok((label(part.clue)?, part.index))).collect()
    }

    fn premises<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.puzzle.write_facts(py, &self.inner.premises)
    }

    fn conclusions<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.puzzle.write_facts(py, &self.inner.conclusions)
    }

    fn supposed<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        match self.inner.argument {
            Argument::Refutation(fact) | Argument::Case(fact) => {
                self.puzzle.write_fact(py, fact).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn clash<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.inner.clash.map(|fact| self.puzzle.write_fact(py, fact)).transpose()
    }

    fn substeps(&self) -> Vec<Self> {
        Self::each(&self.puzzle, &self.inner.substeps)
    }

    fn uses(&self) -> Vec<usize> {
        self.inner.uses.clone()
    }

    fn folded(&self) -> Vec<Self> {
        Self::each(&self.puzzle, &self.inner.folded)
    }
}
