//! Generating puzzles on one core, both checks included, and a book of them on all cores.
//!
//! Criterion gives means, so each group also prints the median over its indexes.

#![allow(missing_docs, reason = "criterion's macro makes a public function")]

use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use logigrid::{Batch, Level, Limits, PuzzleKind, Request, generate};

fn single(criterion: &mut Criterion) {
    let grid = |categories, items, level| Request::default().size(categories, items).level(level);
    let usual = Level::ALL[..4].iter().map(|&level| (format!("4x5-{level}"), grid(4, 5, level)));
    for (name, request) in usual.chain([("8x8-hard".into(), grid(8, 8, Level::Hard))]) {
        let mut times = Vec::new();
        criterion.bench_function(&format!("generate/{name}"), |bencher| {
            bencher.iter(|| {
                let started = Instant::now();
                let record = generate(&request, times.len() as u64, &Limits::new()).unwrap();
                times.push(started.elapsed());
                record
            });
        });
        times.sort_unstable();
        if let Some(median) = times.get(times.len() / 2) {
            println!("generate/{name}: a median of {median:?} over {} puzzles", times.len());
        }
    }
}

/// Every kind at three levels and its usual size. A book of 6,000 has 400 of each: this is 150.
fn book(criterion: &mut Criterion) {
    let mut seed = 0;
    criterion.bench_function("generate/book-of-150", |bencher| {
        bencher.iter(|| {
            seed += 1;
            for &kind in PuzzleKind::ALL {
                for &level in &Level::ALL[..3] {
                    let batch = Batch::new(Request::new(kind).level(level).seed(seed), 10);
                    assert_eq!(batch.run(&Limits::new(), |_, _| Ok(())).unwrap().written, 10);
                }
            }
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(1));
    targets = single, book
}
criterion_main!(benches);
