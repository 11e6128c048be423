//! The `.lg` and JSON forms: reading, writing, and what they say of slips.

#[path = "../support/mod.rs"]
mod support;

mod errors;
mod json;
mod limits;
mod round_trips;
mod saved_files;
mod slips;
mod syntax;

use logigrid::{ReadFault, parse};
use support::deep::GRID;
use support::puzzles::read;

fn faults(text: &str) -> Vec<ReadFault> {
    parse(text).map(drop).expect_err(text).faults().to_vec()
}

/// Asserts that the text has one fault, of this kind, whose message holds `words`.
#[track_caller]
fn assert_refused(text: &str, kind: logigrid::FaultKind, words: &str) {
    let found = faults(text);
    let is_right =
        matches!(found.as_slice(), [only] if only.kind == kind && only.message.contains(words));
    assert!(is_right, "wanted {kind:?} with {words:?}, found {found:#?}\nin\n{text:.400}");
}
