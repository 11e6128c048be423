//! Reading and writing a puzzle, as text and as JSON.

use std::hint::black_box;

use crate::data;
use criterion::Criterion;
use logigrid::{Json, Puzzle, ToText, parse};

/// Times `work` on each input in turn, so that the figure is the mean for one.
fn each<T, R>(criterion: &mut Criterion, name: &str, inputs: &[T], work: impl Fn(&T) -> R) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| inputs.next().map(|input| work(black_box(input))))
    });
}

fn forms(criterion: &mut Criterion) {
    let corpus = ["minimal-5x5", "zebralogic", "knights"].map(|set| (set, crate::texts(set)));
    let sets = [("zebra", vec![data::example("zebra")])].into_iter().chain(corpus);
    for (set, texts) in sets.filter(|(_, texts)| !texts.is_empty()) {
        let puzzles: Vec<_> = texts.iter().map(|text| parse(text).unwrap()).collect();
        let stored: Vec<_> = puzzles.iter().map(|puzzle| puzzle.to_json().unwrap()).collect();
        each(criterion, &format!("parse/{set}"), &texts, |text| parse(text));
        each(criterion, &format!("from_json/{set}"), &stored, |json| Puzzle::from_json(json));
        each(criterion, &format!("to_text/{set}"), &puzzles, Puzzle::to_text);
    }
}

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[forms];
