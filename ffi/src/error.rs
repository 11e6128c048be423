//! Errors.
//!
//! A call that fails leaves its error with the calling thread. The strings read here last until
//! the next call that fails on that thread. Reading an error never replaces it.

use std::cell::RefCell;
use std::ffi::{CString, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

use logigrid::{CallbackError, Error, ReadError, ReadFault};

use crate::pointers::c_string;
use crate::prelude::*;

/// What a call returns. Later releases may add codes; all but `LOGIGRID_OK` are failures.
#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum logigrid_code {
    /// The call did its work, and wrote its outputs.
    LOGIGRID_OK = 0,
    /// A pointer was null where one is needed.
    LOGIGRID_ERROR_NULL = 1,
    /// A string was not UTF-8.
    LOGIGRID_ERROR_UTF8 = 2,
    /// An index or a number was out of range.
    LOGIGRID_ERROR_RANGE = 3,
    /// The input is at fault; `logigrid_error_fault_kind` says how.
    LOGIGRID_ERROR_INVALID = 4,
    /// A limit ended the call before it had an answer.
    LOGIGRID_ERROR_STOPPED = 5,
    /// A callback of yours failed; `logigrid_error_callback_code` has what it returned.
    LOGIGRID_ERROR_CALLBACK = 6,
    /// A bug in the library. The call was abandoned.
    LOGIGRID_ERROR_INTERNAL = 7,
}

use logigrid_code::*;

/// Why a call failed.
#[derive(Clone)]
pub(crate) struct Failure {
    code: logigrid_code,
    message: CString,
    faults: Vec<PlacedFault>,
    callback_code: c_int,
}

#[derive(Clone)]
struct PlacedFault {
    kind: CString,
    message: CString,
    line: usize,
    column: usize,
}

impl From<&ReadFault> for PlacedFault {
    fn from(fault: &ReadFault) -> Self {
        Self {
            kind: c_string(fault.kind.as_str()),
            message: c_string(&fault.message),
            line: fault.line.unwrap_or(0),
            column: fault.column.unwrap_or(0),
        }
    }
}

impl Failure {
    fn new(code: logigrid_code, message: &str) -> Self {
        Self { code, message: c_string(message), faults: Vec::new(), callback_code: 0 }
    }

    pub(crate) fn null(what: &str) -> Self {
        Self::new(LOGIGRID_ERROR_NULL, &format!("{what} is null; pass a valid pointer"))
    }

    pub(crate) fn utf8(error: std::str::Utf8Error) -> Self {
        let at = error.valid_up_to();
        let message = format!("a string argument is not UTF-8 at byte {at}; convert it first");
        Self::new(LOGIGRID_ERROR_UTF8, &message)
    }

    pub(crate) fn range(message: impl AsRef<str>) -> Self {
        Self::new(LOGIGRID_ERROR_RANGE, message.as_ref())
    }

    /// Leaves this as the thread's error.
    pub(crate) fn report(self) -> logigrid_code {
        let code = self.code;
        // A thread that is ending has nowhere to keep it, and still gets the code.
        let _ = LAST.try_with(|last| last.replace(Some(self)));
        code
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        ReadError::from(error).into()
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let mut failure = Self::new(LOGIGRID_ERROR_INVALID, &error.to_string());
        failure.faults = error.faults().iter().map(Into::into).collect();
        match error.into() {
            Error::Stopped(_) => failure.code = LOGIGRID_ERROR_STOPPED,
            Error::Callback(error) => {
                failure.code = LOGIGRID_ERROR_CALLBACK;
                failure.callback_code = error.inner().downcast_ref().map_or(0, |Returned(n)| *n);
            }
            _ => {}
        }
        failure
    }
}

/// The value other than 0 that a C callback returned.
#[derive(Debug)]
struct Returned(c_int);

impl std::fmt::Display for Returned {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "it returned {}", self.0)
    }
}

impl std::error::Error for Returned {}

/// Reads what a C callback returned: 0 for success, and anything else to end the call.
pub(crate) fn callback_result(code: c_int) -> Result<(), CallbackError> {
    if code == 0 { Ok(()) } else { Err(CallbackError::new(Returned(code))) }
}

/// Runs `body`, and turns a panic into a failure.
pub(crate) fn caught<T>(body: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let cause = owned.or(panic.downcast_ref().copied()).unwrap_or("no message");
        let message = format!("a bug in Logigrid ({cause}); please report it with your input");
        Err(Failure::new(LOGIGRID_ERROR_INTERNAL, &message))
    })
}

/// Runs the body of a call, and leaves any failure with the thread.
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> logigrid_code {
    caught(body).map_or_else(Failure::report, |()| LOGIGRID_OK)
}

/// A scope for `?` and `return`.
pub(crate) fn attempt<T>(body: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    body()
}

/// The index, if it is below `count`. `what` names the thing indexed, as in "row".
pub(crate) fn in_range(index: usize, count: usize, what: &str) -> Result<usize, Failure> {
    if index < count {
        return Ok(index);
    }
    Err(Failure::range(format!("there is no {what} with index {index}; use one below {count}")))
}

/// The element at a caller's index.
pub(crate) fn at<'a, T>(elements: &'a [T], index: usize, what: &str) -> Result<&'a T, Failure> {
    Ok(&elements[in_range(index, elements.len(), what)?])
}

thread_local! {
    static LAST: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

fn last<T>(read: impl FnOnce(&Failure) -> Option<T>) -> Option<T> {
    LAST.try_with(|last| read(last.borrow().as_ref()?)).ok()?
}

fn last_fault<T>(index: usize, read: impl FnOnce(&PlacedFault) -> T) -> Option<T> {
    last(|failure| failure.faults.get(index).map(read))
}

/// The whole error, ready to print: each fault with its cause, its cure and, for text, its line
/// with the place marked. It is empty, never null, where no call has failed.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_error_message() -> *const c_char {
    last(|failure| Some(failure.message.as_ptr())).unwrap_or(c"".as_ptr())
}

/// How many faults were found in the input. It is 0 unless the code was `LOGIGRID_ERROR_INVALID`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_error_fault_count() -> usize {
    last(|failure| Some(failure.faults.len())).unwrap_or(0)
}

/// The stable name of a fault's kind, such as "syntax", "unknown_name" or "wrong_marks". Null
/// past the last fault.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_error_fault_kind(fault: usize) -> *const c_char {
    last_fault(fault, |fault| fault.kind.as_ptr()).unwrap_or(std::ptr::null())
}

/// A fault's cause and cure. Null past the last fault.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_error_fault_message(fault: usize) -> *const c_char {
    last_fault(fault, |fault| fault.message.as_ptr()).unwrap_or(std::ptr::null())
}

/// A fault's line, from 1; or 0 where it has no place in a text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_error_fault_line(fault: usize) -> usize {
    last_fault(fault, |fault| fault.line).unwrap_or(0)
}

/// A fault's column in characters, from 1; or 0 where it has no place in a text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_error_fault_column(fault: usize) -> usize {
    last_fault(fault, |fault| fault.column).unwrap_or(0)
}

/// After `LOGIGRID_ERROR_CALLBACK`, the value that your callback returned; otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_error_callback_code() -> c_int {
    last(|failure| Some(failure.callback_code)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::{LOGIGRID_ERROR_INTERNAL, guard, last};

    #[test]
    fn a_panic_becomes_a_code_and_a_message() {
        assert_eq!(guard(|| panic!("lost row {}", 3)), LOGIGRID_ERROR_INTERNAL);
        let message = last(|failure| failure.message.clone().into_string().ok()).unwrap();
        assert!(message.contains("lost row 3"), "{message}");
    }
}
