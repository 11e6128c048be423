//! Reading a printed puzzle, read-back included.

use std::hint::black_box;

use crate::data;
use criterion::Criterion;
use logigrid::english::{ReadOptions, read};

fn printed(criterion: &mut Criterion) {
    let corpus = ["english-zebra", "english-magazine", "knights"].map(|set| {
        let records = data::corpus(set);
        (set, records.iter().map(|record| record["text"].as_str().unwrap().to_owned()).collect())
    });
    let zebra = vec![logigrid::parse(&data::example("zebra")).unwrap().to_english()];
    let options = ReadOptions::new();
    for (set, texts) in
        [("zebra", zebra)].into_iter().chain(corpus).filter(|(_, texts)| !texts.is_empty())
    {
        // The sets grow in size, so a stride keeps each sample a fair mix.
        let mut texts = texts.iter().cycle().step_by(37);
        criterion.bench_function(&format!("english/{set}"), |bencher| {
            bencher.iter(|| texts.next().map(|text| read(black_box(text), &options)))
        });
    }
}

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[printed];
