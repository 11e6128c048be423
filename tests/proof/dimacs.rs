//! The models of the exported clauses are the puzzle's solutions.

use logigrid::{Options, Puzzle};

use crate::random::{plain, seeds};
use crate::support::brute_force;
use crate::support::random_puzzle::random_puzzle;
use crate::support::sat::Models;
use crate::{Dice, read};

fn assert_same_solutions(puzzle: &Puzzle, seed: Option<u64>) -> usize {
    let everything = || (Vec::new(), puzzle.clues().map(|clue| clue.id()).collect());
    let (given, kept) = seed.map_or_else(everything, |seed| Dice(seed).scope(puzzle));
    let cnf = puzzle.to_dimacs(&Options::new().given(given.clone()).clues(kept.clone())).unwrap();
    let mut found: Vec<_> =
        Models::of(&cnf).iter().map(|ticks| plain(puzzle, ticks, &kept)).collect();
    found.sort();
    found.dedup();
    assert_eq!(
        found,
        brute_force::solutions_under(puzzle, &given, Some(&kept)),
        "{seed:?} {puzzle:?}"
    );
    found.len()
}

#[test]
fn random_puzzles() {
    for seed in seeds(16) {
        assert_same_solutions(&random_puzzle(seed), Some(seed));
    }
}

#[test]
fn arithmetic_on_too_many_values_to_list() {
    let frame = "Name: A, B\nN (optional, spare): -16..16\ndefine p(): N(A) * N(B)\ndefine d(): N(A) - N(B)\n";
    for clue in [
        "p() = d() + 11",
        "p() % d() = 3",
        "abs(d()) >= 30 or p() < -200",
        "min(p(), d()) > 9 and max(p(), d()) <= 40",
        "not d() != 2",
        "sum(x: N(x) * d() + N(x) * N(x)) < 3",
        "max(x: N(x) * N(x) * N(x)) = 8 or min(x: N(x) * N(x) - 7) = 9",
        "p() * 1000000000000 > 200000000000000",
    ] {
        let count =
            assert_same_solutions(&read(&format!("{frame}0. not N(A) % 4 > 0\n1. {clue}")), None);
        assert!((1..1000).contains(&count), "{clue}");
    }
}

#[test]
fn the_text_has_the_map_and_keeps_names_on_their_line() {
    let mut draft =
        read("Name: A, B\nPet: बिल्ली, dog\nfalse clues: 0..1\n1? A is बिल्ली").draft().clone();
    draft.categories[1].items[1].name = "a \"dog\"".into();
    let text = draft.build().unwrap().to_dimacs(&Options::new().clues([])).unwrap().to_string();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], r#"c choice 1 "A" "Pet" "बिल्ली""#);
    assert_eq!(
        lines[3..8],
        [
            r#"c choice 4 "B" "Pet" "a \"dog\"""#,
            r#"c choice 5 "1""#,
            "p cnf 5 8",
            "c p show 1 2 3 4 0",
            "1 2 0",
        ]
    );
}
