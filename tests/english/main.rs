//! Reading English. The puzzles here were written for these tests, apart from the corpus.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod clues;
mod corpus;
mod layouts;
mod measures;
mod options;
mod printed;
mod proofreading;
mod replies;
mod testimony;

use logigrid::english::{ReadOptions, Reading, read};
use logigrid::{Options, Puzzle, Status};

fn reading(text: &str) -> Reading {
    read(text, &ReadOptions::new()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// The one solution, as a line of items for each row.
fn solved(puzzle: &Puzzle) -> Vec<String> {
    let outcome = puzzle.solve(&Options::new()).unwrap();
    assert_eq!(outcome.status, Status::Unique, "{}", puzzle.to_english());
    let solution = outcome.solution.unwrap();
    let row = |row| {
        let items = puzzle.categories().iter().flat_map(|it| solution.items(row, it.id()));
        items.map(|item| puzzle[item].name()).collect::<Vec<_>>().join(", ")
    };
    (0..puzzle.row_count()).map(row).collect()
}

/// Checks lines of `English => .lg`, where `?` stands for a clue that must be reported.
fn check(setting: &str, cases: &str) {
    let failures = cases.lines().filter_map(|line| line.trim().split_once(" => ")).filter_map(
        |(clue, wanted)| {
            let found =
                read(&format!("{setting}\n1. {clue}"), &ReadOptions::new()).map(|reading| {
                    reading
                        .clues
                        .into_iter()
                        .map(|clue| clue.statement)
                        .collect::<Vec<_>>()
                        .join("; ")
                });
            match found {
                Ok(found) => (found != wanted).then(|| format!("{clue} => {found}")),
                Err(error) => {
                    (wanted != "?").then(|| format!("{clue} => {}", error.faults()[0].message))
                }
            }
        },
    );
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
