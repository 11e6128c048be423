//! The C interface of Logigrid. `include/logigrid.h` is made from this crate, and is its manual.
//!
//! The header lists the modules in the order below, each under the text that opens its file.

#![deny(unsafe_op_in_unsafe_fn)]
#![allow(non_camel_case_types, reason = "types and constants are spelled as in the header")]
#![allow(unreachable_pub, reason = "what is public here is reached from C")]

#[macro_use]
mod exports;

mod pointers;

mod marks;

mod judge;
mod library;

mod error;

mod puzzle;

mod clues;

mod draft;

mod expr;

mod options;

mod solve;

mod solution;

mod reply;
mod score;

mod evaluate;

mod optimize;

mod callbacks;

mod count;

mod lists;

mod diagnose;

mod explain;

mod wording;

mod language;

mod printed;

mod game;

mod proof;

mod variables;

mod tiling;

mod generate;

mod english;

mod pictures;

/// What nearly every function of the interface needs.
mod prelude {
    pub(crate) use std::ffi::c_char;

    pub(crate) use crate::error::{Failure, at, in_range, logigrid_code};
    pub(crate) use crate::options::{any_options, limits_of, logigrid_options, options_of};
    pub(crate) use crate::pointers::{
        Array, Out, OutArray, Text, Texts, UserData, give, give_optional, give_text, lend, need,
    };
    pub(crate) use crate::puzzle::logigrid_puzzle;
    pub(crate) use crate::solution::logigrid_solution;
}
