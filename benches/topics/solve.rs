//! Solving and proving unique, from a parsed puzzle.

use std::hint::black_box;

use crate::{corpus, data};
use criterion::{Criterion, Throughput};
use logigrid::{Limits, Options, Puzzle, parse, solve_all};

fn solve_each(criterion: &mut Criterion, name: &str, puzzles: &[Puzzle]) {
    if puzzles.is_empty() {
        return;
    }
    let (mut group, options) = (criterion.benchmark_group("solve"), Options::new());
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| puzzles.iter().for_each(|puzzle| drop(black_box(puzzle.solve(&options)))))
    });
}

fn sets(criterion: &mut Criterion) {
    for set in
        ["zebralogic", "knights", "minimal-5x5", "minimal-8x8", "minimal-10x10", "minimal-15x15"]
    {
        solve_each(criterion, set, &corpus(set));
    }
    for name in data::answers().keys() {
        solve_each(criterion, name, &[parse(&data::example(name)).unwrap()]);
    }
}

/// Puzzles that propagation alone solves. Ten times the rows is a hundred times the grid.
fn growth(criterion: &mut Criterion) {
    let chain = |rows: usize, copies: usize| {
        let items: Vec<_> = (1..=rows).map(|row| format!("a{row}")).collect();
        let clues = (0..copies * (rows - 1)).map(|clue| {
            format!(
                "{clue}. House(a{}) < House(a{})\n",
                clue % (rows - 1) + 1,
                clue % (rows - 1) + 2
            )
        });
        parse(&format!("House: 1..{rows}\nA: {}\n{}", items.join(", "), clues.collect::<String>()))
            .unwrap()
    };
    for (rows, copies) in [(100, 1), (1000, 1), (50, 10), (50, 100)] {
        solve_each(
            criterion,
            &format!("chain of {rows} rows, clues x{copies}"),
            &[chain(rows, copies)],
        );
    }
}

fn batch(criterion: &mut Criterion) {
    let puzzles = corpus("minimal-8x8");
    let puzzles: Vec<_> = puzzles.iter().cycle().take(puzzles.len() * 10).cloned().collect();
    for threads in [1, 2].into_iter().filter(|_| !puzzles.is_empty()) {
        criterion.bench_function(&format!("batch on {threads} threads"), |bencher| {
            bencher.iter(|| solve_all(&puzzles, &Limits::new(), threads))
        });
    }
}

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[sets, growth, batch];
