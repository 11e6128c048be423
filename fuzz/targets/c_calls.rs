//! Sequences of calls through the C interface, which `c_calls/driver.c` makes from the bytes.

#![no_main]

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

// The C driver calls these, so they must be linked.
#[cfg(feature = "engine")]
extern crate logigrid_ffi;

#[link(name = "driver", kind = "static")]
unsafe extern "C" {
    fn run_calls(bytes: *const u8, length: usize, scratch: *const c_char);
}

static SCRATCH: LazyLock<CString> = LazyLock::new(|| {
    let path = std::env::temp_dir().join(format!("logigrid-fuzz-{}", std::process::id()));
    CString::new(path.to_str().unwrap()).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // SAFETY: both pointers last for the call, which keeps neither.
    unsafe { run_calls(bytes.as_ptr(), bytes.len(), SCRATCH.as_ptr()) }
});
