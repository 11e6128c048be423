//! One step. Each part is converted when Python first asks for it.

use std::sync::Arc;

use logigrid::{Argument, Fact};

use super::named;
use super::subject::{Source, Subject};
use crate::prelude::*;
use crate::wording::Pieces;

#[pyclass(frozen, module = "logigrid._native.explain")]
pub(crate) struct Step {
    inner: logigrid::Step,
    source: Arc<dyn Source>,
}

impl Step {
    pub(crate) fn new(puzzle: &impl Subject, inner: logigrid::Step) -> Self {
        Self { inner, source: Arc::new(puzzle.clone()) }
    }

    pub(super) fn of(source: &Arc<dyn Source>, inner: logigrid::Step) -> Self {
        Self { inner, source: Arc::clone(source) }
    }

    pub(super) fn each(source: &Arc<dyn Source>, steps: &[logigrid::Step]) -> Vec<Self> {
        steps.iter().map(|step| Self::of(source, step.clone())).collect()
    }

    fn objects<'py>(&self, py: Python<'py>, facts: &[Fact]) -> PyResult<Vec<Bound<'py, PyAny>>> {
        facts.iter().map(|&fact| self.source.object(py, fact)).collect()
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
        Ok(self.source.pieces_of(&self.source.words(&self.inner, None).or_raise()?))
    }

    fn hint(&self, strength: &Bound<'_, PyAny>) -> PyResult<Pieces> {
        let words = self.source.words(&self.inner, Some(named(strength)?));
        Ok(self.source.pieces_of(&words.or_raise()?))
    }

    fn clues(&self) -> Vec<&str> {
        self.inner.clues.iter().map(|&clue| self.source.label_of(clue)).collect()
    }

    fn parts(&self) -> Vec<(&str, usize)> {
        self.inner.parts.iter().map(|part| (self.source.label_of(part.clue), part.index)).collect()
    }

    fn premises<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.objects(py, &self.inner.premises)
    }

    fn conclusions<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.objects(py, &self.inner.conclusions)
    }

    fn supposed<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        match self.inner.folded.first().unwrap_or(&self.inner).argument {
            Argument::Refutation(fact) | Argument::Case(fact) => {
                self.source.object(py, fact).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn clash<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.inner.clash.map(|fact| self.source.object(py, fact)).transpose()
    }

    fn substeps(&self) -> Vec<Self> {
        Self::each(&self.source, &self.inner.folded.first().unwrap_or(&self.inner).substeps)
    }

    fn folded(&self) -> Vec<Self> {
        Self::each(&self.source, &self.inner.folded)
    }
}
