//! Generating puzzles: levels, options, fingerprints, records and batches.

#[path = "../support/mod.rs"]
mod support;

mod archives;
mod batches;
mod fingerprints;
mod levels;
mod options;
mod records;
mod tells;
mod themes;

use logigrid::{Error, FaultKind, Level, Limits, PuzzleKind, Record, Request, generate};

fn made(request: &Request, index: u64) -> Record {
    generate(request, index, &Limits::new()).unwrap_or_else(|error| panic!("{error}: {request:?}"))
}

fn grid(categories: usize, items: usize, level: Level) -> Request {
    Request::new(PuzzleKind::Grid).size(categories, items).level(level).seed("test")
}

/// The request with a change.
fn with(mut request: Request, change: impl FnOnce(&mut Request)) -> Request {
    change(&mut request);
    request
}

#[track_caller]
fn assert_fault<T: std::fmt::Debug>(result: Result<T, Error>, kind: FaultKind, words: &str) {
    let error = result.unwrap_err();
    assert!(error.faults()[0].kind == kind && error.to_string().contains(words), "{error:?}");
}
