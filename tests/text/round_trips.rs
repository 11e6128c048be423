//! Whatever is written reads back equal.

use logigrid::{Json, Puzzle, ToText, parse};

use crate::support::data;

pub(crate) fn read(text: &str) -> Puzzle {
    parse(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

pub(crate) fn assert_round_trips(puzzle: &Puzzle) {
    let text =
        puzzle.to_text().unwrap_or_else(|error| panic!("{error}\n{}", puzzle.to_text_lossy()));
    assert_eq!(&read(&text), puzzle, "{text}");
    let json = puzzle.to_json().unwrap();
    assert_eq!(&Puzzle::from_json(&json).unwrap_or_else(|error| panic!("{error}")), puzzle, "{json}");
}

#[test]
fn examples() {
    for name in data::answers().keys() {
        assert_round_trips(&read(&data::example(name.trim_end_matches(".lg"))));
    }
}

#[test]
fn corpus() {
    for set in ["zebralogic", "knights", "minimal-5x5", "minimal-15x15", "counts"] {
        for record in data::corpus(set).iter().step_by(4) {
            assert_round_trips(&read(record["puzzle"].as_str().unwrap()));
        }
    }
}
