//! Generating puzzles on one core, both checks included, and a book of them on all cores.
//!
//! Criterion gives means, so each group also prints the median over its indexes.

use std::collections::BTreeSet;
use std::time::Instant;

use criterion::Criterion;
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

/// 6,000 distinct puzzles: 200 for each kind, each of two magazine sizes, and three levels.
fn book(_: &mut Criterion) {
    let (started, mut fingerprints) = (Instant::now(), BTreeSet::new());
    for &kind in PuzzleKind::ALL {
        let sizes = match kind {
            PuzzleKind::Grid | PuzzleKind::Houses => [(Some(4), 5), (Some(5), 5)],
            PuzzleKind::Dominosa => [(None, 6), (None, 7)],
            _ => [(None, 5), (None, 6)],
        };
        for (categories, items) in sizes {
            for &level in &Level::ALL[..3] {
                let mut request = Request::new(kind).items(items).level(level).seed("book");
                request.categories = categories;
                let run = Batch::new(request, 200).run(&Limits::new(), |_, record| {
                    fingerprints.extend(record.map(|record| record.fingerprint()));
                    Ok(())
                });
                run.unwrap();
            }
        }
    }
    assert_eq!(fingerprints.len(), 6_000);
    println!("generate/book: 6,000 distinct puzzles in {:?}", started.elapsed());
}

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[single, book];
