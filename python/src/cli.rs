//! The command.

use std::ffi::OsString;

use logigrid_cli::Streams;

use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(run, module)?)
}

/// Runs the command on the process's own streams, and returns its exit code.
#[pyfunction]
fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| logigrid_cli::run(arguments, Streams::standard()))
}
