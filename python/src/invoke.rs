//! Calling Python code from Rust. Every such call goes through here.

use pyo3::exceptions::{PyRuntimeError, PyStopIteration};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

/// `function(*arguments)`.
pub(crate) fn invoke<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error: Into<PyErr>>,
) -> PyResult<Bound<'py, PyAny>> {
    invoke_with(function, arguments, None)
}

/// `function(*arguments, **keywords)`.
pub(crate) fn invoke_with<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error: Into<PyErr>>,
    keywords: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = function.py();
    let arguments = arguments.into_pyobject(py).map_err(Into::into)?;
    call_or_hang(function, &arguments, keywords).map_err(|raised| as_failure(py, raised))
}

/// A `StopIteration` would pass for the end of whatever iterator is being pulled, so it becomes
/// the cause of a `RuntimeError`, as it does in a generator.
pub(crate) fn as_failure(py: Python<'_>, raised: PyErr) -> PyErr {
    if !raised.is_instance_of::<PyStopIteration>(py) {
        return raised;
    }
    let failure = PyRuntimeError::new_err("a callback raised StopIteration");
    failure.set_cause(py, Some(raised));
    failure
}

/// At exit, Python before 3.14 ends a daemon thread with `pthread_exit`, which aborts the process
/// if it unwinds through Rust. The thread hangs here instead, as it would in 3.14. PyO3 does the
/// same where it takes the GIL, but not where Python code takes it back.
#[allow(unsafe_code, reason = "PyO3 declares that a call never unwinds, so no guard would run")]
fn call_or_hang<'py>(
    function: &Bound<'py, PyAny>,
    arguments: &Bound<'py, PyTuple>,
    keywords: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    type Object = *mut ffi::PyObject;
    type Declared = unsafe extern "C" fn(Object, Object, Object) -> Object;
    type Unwinding = unsafe extern "C-unwind" fn(Object, Object, Object) -> Object;

    struct Hang;
    impl Drop for Hang {
        fn drop(&mut self) {
            loop {
                std::thread::park();
            }
        }
    }

    // Opaque, or the optimiser would go by the declaration and drop the guard.
    let declared = std::hint::black_box(ffi::PyObject_Call as Declared);
    let keywords = keywords.map_or(std::ptr::null_mut(), Bound::as_ptr);
    // SAFETY: the two ABIs differ only in whether the callee may unwind. The thread is attached,
    // the objects are alive and of the types wanted, and the result is a new reference or null.
    unsafe {
        let call = std::mem::transmute::<Declared, Unwinding>(declared);
        let guard = Hang;
        let result = call(function.as_ptr(), arguments.as_ptr(), keywords);
        std::mem::forget(guard);
        Bound::from_owned_ptr_or_err(function.py(), result)
    }
}
