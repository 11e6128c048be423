//! Certifying, checking and the second search. A time is for a whole set; the rate is in puzzles.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use logigrid::{Json, Options, Puzzle, Verdict};

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support/data.rs"]
mod data;

/// Each set, and how many of its puzzles keep a run to a few seconds.
const SETS: [(&str, usize); 5] = [
    ("knights", 500),
    ("zebralogic", 1000),
    ("minimal-5x5", 200),
    ("minimal-8x8", 10),
    ("minimal-10x10", 2),
];

fn prove(criterion: &mut Criterion) {
    let options = Options::new();
    for (set, count) in SETS {
        let records = data::corpus(set).into_iter().take(count);
        let puzzles: Vec<Puzzle> = records
            .map(|record| logigrid::parse(record["puzzle"].as_str().unwrap()).unwrap())
            .collect();
        if puzzles.is_empty() {
            continue;
        }
        let certify = || puzzles.iter().map(|it| it.certify(&options).unwrap()).collect::<Vec<_>>();
        let certificates = certify();
        let steps: usize = certificates.iter().map(|it| it.steps.len()).sum();
        let bytes: usize = certificates.iter().map(|it| it.to_json().unwrap().len()).sum();
        println!(
            "{set}: {} steps and {} bytes of JSON each",
            steps / puzzles.len(),
            bytes / puzzles.len()
        );

        let mut group = criterion.benchmark_group(set);
        group
            .throughput(Throughput::Elements(puzzles.len() as u64))
            .sampling_mode(SamplingMode::Flat);
        group.bench_function("certify", |bencher| bencher.iter(certify));
        group.bench_function("check", |bencher| {
            bencher.iter(|| {
                for (puzzle, certificate) in puzzles.iter().zip(&certificates) {
                    assert_eq!(puzzle.check(certificate, &options).unwrap(), Verdict::Checked);
                }
            });
        });
        group.bench_function("second search", |bencher| {
            bencher.iter(|| {
                for puzzle in &puzzles {
                    assert_eq!(puzzle.solve_independently(2, &options).unwrap().len(), 1);
                }
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = prove
}
criterion_main!(benches);
