//! Languages, and puzzles worded in them.

use std::path::PathBuf;

use crate::errors::wrong_type;
use crate::prelude::*;

#[pyclass(frozen, module = "logigrid._native.wording")]
pub(crate) struct Language(pub(crate) logigrid::Language);

#[pymethods]
impl Language {
    #[new]
    fn new(code: &Object<'_>) -> PyResult<Self> {
        logigrid::language(&convert::text(code)?).or_raise().map(Self)
    }

    #[staticmethod]
    fn parse(text: &Object<'_>) -> PyResult<Self> {
        logigrid::parse_language(&convert::text(text)?).or_raise().map(Self)
    }

    #[staticmethod]
    fn load(path: &Object<'_>) -> PyResult<Self> {
        let path: PathBuf = path.extract().map_err(|_| wrong_type(path, "a file's path"))?;
        logigrid::load_language(path).or_raise().map(Self)
    }

    fn code(&self) -> &str {
        self.0.code()
    }

    fn source(&self) -> Option<&str> {
        self.0.catalog()?.source()
    }

    /// The puzzle in this language, or nothing if it is a model, which has only English.
    fn word(&self, puzzle: AnyPuzzle) -> PyResult<Option<Puzzle>> {
        let worded = puzzle.0.in_language(&self.0).or_raise()?;
        Ok(worded.downcast().cloned().map(Puzzle))
    }
}
