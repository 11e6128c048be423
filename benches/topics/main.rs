//! Logigrid on its own. The topics are one program, since each link takes minutes.
//!
//!     cargo bench -p logigrid-benches --bench topics [TOPIC...]

#[path = "../../tests/support/calls.rs"]
mod calls;
mod count;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/data.rs"]
mod data;
mod english;
mod explain;
mod generate;
mod prove;
mod read;
mod solve;
mod stopping;
mod tiling;

use std::time::Duration;

use criterion::Criterion;
use logigrid::Puzzle;

fn main() {
    let topics = [
        ("read", read::PARTS),
        ("english", english::PARTS),
        ("solve", solve::PARTS),
        ("explain", explain::PARTS),
        ("count", count::PARTS),
        ("prove", prove::PARTS),
        ("tiling", tiling::PARTS),
        ("generate", generate::PARTS),
        ("stopping", stopping::PARTS),
    ];
    let known = topics.map(|(name, _)| name);
    let chosen: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    assert!(chosen.iter().all(|it| known.contains(&&**it)), "the topics are {}", known.join(", "));
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    for (name, parts) in topics {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            parts.iter().for_each(|part| part(&mut criterion));
        }
    }
}

/// The `.lg` text of each puzzle in a corpus set. There are none without the corpus.
fn texts(set: &str) -> Vec<String> {
    data::corpus(set).iter().map(|record| record["puzzle"].as_str().unwrap().into()).collect()
}

fn corpus(set: &str) -> Vec<Puzzle> {
    texts(set).iter().map(|text| logigrid::parse(text).unwrap()).collect()
}

/// `a0, a1, …`.
fn names(prefix: &str, count: usize) -> String {
    (0..count).map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(", ")
}
