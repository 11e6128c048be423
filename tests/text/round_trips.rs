//! Whatever is written reads back equal.

use logigrid::{Json, Puzzle, ToText, parse};

use crate::support::random_puzzle::random_puzzle;
use crate::support::{brute_force, data};

pub(crate) fn read(text: &str) -> Puzzle {
    parse(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

pub(crate) fn assert_round_trips(puzzle: &Puzzle) {
    let text =
        puzzle.to_text().unwrap_or_else(|error| panic!("{error}\n{}", puzzle.to_text_lossy()));
    assert_eq!(&read(&text), puzzle, "{text}");
    let json = puzzle.to_json().unwrap();
    assert_eq!(
        &Puzzle::from_json(&json).unwrap_or_else(|error| panic!("{error}")),
        puzzle,
        "{json}"
    );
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

#[test]
fn random_puzzles() {
    (0..300).for_each(|seed| assert_round_trips(&random_puzzle(seed)));
}

#[test]
fn random_puzzles_have_none_one_and_several_solutions() {
    let mut tally = [0; 3];
    (0..60).for_each(|seed| tally[brute_force::solutions(&random_puzzle(seed)).len().min(2)] += 1);
    assert!(tally.iter().all(|&count| count >= 6), "{tally:?}");
}
