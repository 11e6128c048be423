//! Reading and writing a puzzle, as text and as JSON.

#![allow(missing_docs, reason = "criterion's macros make an undocumented function")]

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use logigrid::{Json, Puzzle, ToText, parse};
use support::data;

/// Times `work` on each input in turn, so that the figure is the mean for one.
fn each<T, R>(criterion: &mut Criterion, name: &str, inputs: &[T], work: impl Fn(&T) -> R) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| inputs.next().map(|input| work(black_box(input))))
    });
}

fn forms(criterion: &mut Criterion) {
    let corpus = ["minimal-5x5", "zebralogic", "knights"].map(|set| {
        let records = data::corpus(set);
        (set, records.iter().map(|record| record["puzzle"].as_str().unwrap().to_owned()).collect())
    });
    let sets = [("zebra", vec![data::example("zebra")])].into_iter().chain(corpus);
    for (set, texts) in sets.filter(|(_, texts)| !texts.is_empty()) {
        let puzzles: Vec<_> = texts.iter().map(|text| parse(text).unwrap()).collect();
        let stored: Vec<_> = puzzles.iter().map(|puzzle| puzzle.to_json().unwrap()).collect();
        each(criterion, &format!("parse/{set}"), &texts, |text| parse(text));
        each(criterion, &format!("from_json/{set}"), &stored, |json| Puzzle::from_json(json));
        each(criterion, &format!("to_text/{set}"), &puzzles, Puzzle::to_text);
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_millis(400));
    targets = forms
}
criterion_main!(benches);
