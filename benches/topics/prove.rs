//! Certifying, checking and the second search. A time is for a whole set; the rate is in puzzles.

use criterion::{Criterion, SamplingMode, Throughput};
use logigrid::{Json, Options, Puzzle, Verdict};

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
        let puzzles: Vec<Puzzle> = crate::corpus(set).into_iter().take(count).collect();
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

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[prove];
