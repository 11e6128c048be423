//! Tiling each Dominosa of the corpus and proving it unique, from its grid of numbers; and
//! Enigma 1225.

use std::collections::BTreeMap;
use std::hint::black_box;

use crate::data;
use criterion::{Criterion, Throughput};
use logigrid::Status;
use logigrid::tiling::Dominosa;
use logigrid::variables::Options;

#[allow(dead_code, reason = "its `main` is not called here")]
#[path = "../../examples/enigma_1225.rs"]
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

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[dominosa, enigma_1225];
