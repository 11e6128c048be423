//! Tiling each Dominosa of the corpus and proving it unique, from its grid of numbers; and
//! Enigma 1225.

#![allow(missing_docs, reason = "criterion's macro makes a public function")]

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use logigrid::Status;
use logigrid::tiling::Dominosa;
use logigrid::variables::Options;

#[allow(dead_code, reason = "only the corpus is needed here")]
#[path = "../tests/support/data.rs"]
mod data;

#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../examples/enigma_1225.rs"]
mod enigma;

type Grid = Vec<Vec<u32>>;

fn dominosa(criterion: &mut Criterion) {
    let mut sizes = BTreeMap::<(usize, usize), Vec<Grid>>::new();
    for record in data::corpus("dominosa") {
        let grid: Grid = serde_json::from_value(record["grid"].clone()).unwrap();
        sizes.entry((grid.len(), grid[0].len())).or_default().push(grid);
    }
    let mut group = criterion.benchmark_group("dominosa");
    for ((height, width), grids) in sizes {
        group.throughput(Throughput::Elements(grids.len() as u64));
        group.bench_function(format!("{height}x{width}"), |bencher| {
            bencher.iter(|| {
                for grid in &grids {
                    let outcome = Dominosa::new(black_box(grid)).unwrap().solve(&Options::new());
                    assert_eq!(outcome.unwrap().status, Status::Unique);
                }
            });
        });
    }
}

/// The whole example at n = 30: the best total, its certificate, and the check.
fn enigma_1225(criterion: &mut Criterion) {
    criterion.bench_function("enigma_1225/30", |bencher| {
        bencher.iter(|| {
            let (model, options) = (enigma::model(30).unwrap(), Options::new());
            assert_eq!(model.optimize(&options).unwrap().value, Some(101_700.into()));
            model.check(&model.certify(&options).unwrap(), &options).unwrap()
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = dominosa, enigma_1225
}
criterion_main!(benches);
