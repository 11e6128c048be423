//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a different part")]

#[path = "../../tests/support/calls.rs"]
pub(crate) mod calls;
#[path = "../../tests/support/data.rs"]
pub(crate) mod data;

use std::time::Duration;

use criterion::Criterion;
use logigrid::Puzzle;

/// Runs the benchmarks briefly, unless the command line asks for longer.
pub(crate) fn run(benchmarks: &[fn(&mut Criterion)]) {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    benchmarks.iter().for_each(|benchmark| benchmark(&mut criterion));
    criterion.final_summary();
}

/// The `.lg` text of each puzzle in a corpus set. There are none without the corpus.
pub(crate) fn texts(set: &str) -> Vec<String> {
    data::corpus(set).iter().map(|record| record["puzzle"].as_str().unwrap().into()).collect()
}

pub(crate) fn corpus(set: &str) -> Vec<Puzzle> {
    texts(set).iter().map(|text| logigrid::parse(text).unwrap()).collect()
}

/// `a0, a1, …`.
pub(crate) fn names(prefix: &str, count: usize) -> String {
    (0..count).map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(", ")
}
