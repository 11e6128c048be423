//! The library.

use crate::pointers::GivenText;
use crate::prelude::*;

/// The version of the library that is running, such as "0.1.0". `LOGIGRID_VERSION` is that of
/// this header.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Frees a string that came through a `char **`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_string_free(string: GivenText) {
    string.release();
}
