//! Every pointer that crosses the boundary is read, written and freed here, and nowhere else.
//!
//! Handles arrive as `Option<&T>`, `Option<&mut T>` or, to be freed, `Option<Box<T>>`. Other
//! pointers arrive in the wrappers below, which the header shows as plain pointers. Rust code
//! cannot make a wrapper, so each holds what a C caller passed under the header's rules.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString, c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;
use std::sync::{Mutex, PoisonError};

use crate::error::Failure;

/// The handle, or the error for a null one.
pub(crate) fn need<T>(handle: Option<T>) -> Result<T, Failure> {
    handle.ok_or_else(|| null_argument(std::any::type_name::<T>()))
}

#[cold]
fn null_argument(type_path: &str) -> Failure {
    let name = type_path.rsplit("::").next().unwrap_or_default();
    Failure::null(&format!("the `{name}` argument"))
}

/// Hands a value to the caller, who frees it through [`release`].
pub(crate) fn give<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

/// The same for a value that becomes a handle; null for `None`.
pub(crate) fn give_optional<T>(value: Option<impl Into<T>>) -> *mut T {
    value.map_or(std::ptr::null_mut(), |value| give(value.into()))
}

/// Shows the caller a part of a handle; null for `None`.
pub(crate) fn lend<'h, T: 'h>(part: impl Into<Option<&'h T>>) -> *const T {
    part.into().map_or(std::ptr::null(), std::ptr::from_ref)
}

/// Frees a handle. There is no code to return, so a panic is only kept from crossing.
pub(crate) fn release<T>(handle: Option<Box<T>>) {
    drop(catch_unwind(AssertUnwindSafe(|| drop(handle))));
}

/// `const char *`: text from the caller, ended by a zero byte.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    pub(crate) fn get(&self) -> Result<&str, Failure> {
        self.optional()?.ok_or_else(|| Failure::null("a string argument"))
    }

    /// `None` for null.
    pub(crate) fn optional(&self) -> Result<Option<&str>, Failure> {
        // SAFETY: the header asks for null or a string that is ended and lasts for the call.
        let text = (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) });
        text.map(|text| text.to_str().map_err(Failure::utf8)).transpose()
    }
}

/// `const T *`: the start of an array from the caller.
#[repr(transparent)]
pub struct Array<T>(*const T);

impl<T> Array<T> {
    pub(crate) fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// The elements; `count` must be the caller's own. An empty array may be null.
    pub(crate) fn get(&self, count: usize) -> Result<&[T], Failure> {
        if count == 0 {
            return Ok(&[]);
        }
        if self.0.is_null() {
            return Err(Failure::null("an array argument"));
        }
        if count > isize::MAX as usize / size_of::<T>() {
            return Err(Failure::range(format!("no array has {count} elements; pass its length")));
        }
        // SAFETY: the header asks for `count` elements that last for the call.
        Ok(unsafe { std::slice::from_raw_parts(self.0, count) })
    }
}

/// `T *`: where the caller wants an answer.
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    /// Checks the place. It is set once nothing can fail.
    pub(crate) fn slot(self) -> Result<Slot<T>, Failure> {
        NonNull::new(self.0).map(Slot).ok_or_else(|| Failure::null("an output argument"))
    }
}

/// `T *`: where the caller has room for several answers.
#[repr(transparent)]
pub struct OutArray<T>(*mut T);

impl<T> OutArray<T> {
    /// Writes the elements, and counts them. There must be no more than the caller has room for.
    pub(crate) fn fill(
        self,
        elements: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    ) -> Result<usize, Failure> {
        let elements = elements.into_iter();
        let count = elements.len();
        let slots = (0..count).map(|index| Out(self.0.wrapping_add(index)).slot());
        let slots = slots.collect::<Result<Vec<_>, _>>()?;
        slots.into_iter().zip(elements).for_each(|(slot, element)| slot.set(element));
        Ok(count)
    }
}

/// An output that is known not to be null.
pub(crate) struct Slot<T>(NonNull<T>);

impl<T> Slot<T> {
    pub(crate) fn set(self, value: T) {
        // SAFETY: the header asks for room for one `T`. What was there is not read.
        unsafe { self.0.write(value) }
    }
}

/// `void *`: the caller's own pointer, which only goes back to their callback.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct UserData(*mut c_void);

// SAFETY: it is never read here, and the header says on which threads a callback runs.
unsafe impl Send for UserData {}
// SAFETY: as above.
unsafe impl Sync for UserData {}

/// `char *`: a string from [`give_text`], on its way back to be freed.
#[repr(transparent)]
pub struct GivenText(*mut c_char);

impl GivenText {
    pub(crate) fn release(self) {
        if !self.0.is_null() {
            // SAFETY: the header asks for a string that this library gave, and only once.
            drop(unsafe { CString::from_raw(self.0) });
        }
    }
}

/// A zero byte would cut the text short in silence, so it shows as U+FFFD.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// Hands a string to the caller, who frees it with `logigrid_string_free`.
pub(crate) fn give_text(text: &str) -> *mut c_char {
    c_string(text).into_raw()
}

/// The strings that a handle has shown to the caller. Each is kept once, until the handle goes.
#[derive(Default)]
pub(crate) struct Texts(Mutex<BTreeSet<CString>>);

impl Texts {
    pub(crate) fn lend(&self, text: &str) -> *const c_char {
        let text = c_string(text);
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !kept.contains(&text) {
            kept.insert(text.clone());
        }
        kept.get(&text).map_or(std::ptr::null(), |kept| kept.as_ptr())
    }

    /// Exact decimal text; null for `None`.
    pub(crate) fn lend_number(&self, number: Option<logigrid::Decimal>) -> *const c_char {
        self.lend_optional(number.map(|number| number.to_string()).as_deref())
    }

    /// Null for `None`.
    pub(crate) fn lend_optional(&self, text: Option<&str>) -> *const c_char {
        text.map_or(std::ptr::null(), |text| self.lend(text))
    }
}
