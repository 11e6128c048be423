//! Published puzzles, where the corpus is present. `LOGIGRID_CASES=1000` reads them all.

use logigrid::english::{ReadOptions, read};

use crate::solved;
use crate::support::{data, dice};

fn sorted<'a>(rows: impl Iterator<Item = Vec<&'a str>>) -> Vec<Vec<&'a str>> {
    let mut rows: Vec<_> = rows.collect();
    rows.iter_mut().for_each(|row| row.sort_unstable());
    rows.sort();
    rows
}

#[test]
fn published_puzzles_are_solved_or_reported() {
    let cases = dice::cases(20) as usize;
    for (set, percent) in [("english-zebra", 99), ("knights", 99), ("english-magazine", 95)] {
        let records = data::corpus(set);
        let sample: Vec<_> = records.iter().step_by(records.len().div_ceil(cases).max(1)).collect();
        let mut reported = Vec::new();
        for record in &sample {
            let Ok(reading) = read(record["text"].as_str().unwrap(), &ReadOptions::new()) else {
                reported.push(&record["id"]);
                continue;
            };
            let found = solved(&reading.puzzle);
            let published = record["rows"].as_array().unwrap().iter().map(|row| {
                row.as_object().unwrap().values().map(|item| item.as_str().unwrap()).collect()
            });
            assert_eq!(
                sorted(found.iter().map(|row| row.split(", ").collect())),
                sorted(published),
                "{}",
                record["id"]
            );
        }
        assert!(
            reported.len() <= (sample.len() * (100 - percent)).div_ceil(100),
            "{set}: {reported:?}"
        );
    }
}
