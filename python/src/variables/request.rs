//! One long call on a model: its marks, rules and limits.

use logigrid::Error;
use logigrid::variables::Options;
use pyo3::types::PyString;

use super::kind::{Kind, Model};
use crate::convert::listed;
use crate::prelude::*;

#[pyclass(frozen, module = "logigrid._native.variables")]
pub(super) struct Request {
    pub(super) kind: Kind,
    pub(super) call: Py<Call>,
    options: Options,
}

#[pymethods]
impl Request {
    #[new]
    fn new(
        model: &Model,
        call: Py<Call>,
        given: Option<&Bound<'_, PyAny>>,
        clues: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (kind, mut options) = (model.0.clone(), Options::new());
        if let Some(given) = given {
            let marks = listed(given, "a list of marks")?.into_iter().map(|mark| kind.mark(&mark));
            options = options.given(marks.collect::<PyResult<Vec<_>>>()?);
        }
        if let Some(clues) = clues {
            let labels = match clues.is_instance_of::<PyString>() {
                true => vec![clues.clone()],
                false => listed(clues, "a list of labels")?,
            };
            let clue = |label| kind.model().find_clue(&convert::name(label)?).or_raise();
            options = options.clues(labels.iter().map(clue).collect::<PyResult<Vec<_>>>()?);
        }
        Ok(Self { kind, call, options })
    }
}

impl Request {
    /// Runs `work` without the GIL.
    pub(super) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Kind, &Options) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let (kind, options) = (&self.kind, self.options.clone());
        self.call.get().run_limited(py, |limits| work(kind, &options.limits(limits.clone())))
    }
}
