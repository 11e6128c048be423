//! Reading English. The puzzles here were written for these tests, apart from the corpus.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod clues;
mod corpus;
mod headings;
mod layouts;
mod measures;
mod misreading;
mod options;
mod phrases;
mod printed;
mod proofreading;
mod questions;
mod replies;
mod settings;
mod testimony;

use logigrid::english::{ReadOptions, Reading, read};
use logigrid::{Clue, ClueDraft, ClueHead, Options, Puzzle, Status, parse_expr};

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

/// Whether no filling of the grid tells a clue from the statement.
fn means(puzzle: &Puzzle, clue: Clue, statement: &str) -> bool {
    let Ok(statement) = parse_expr(statement) else { return false };
    let differ = ClueDraft::new(ClueHead::Plain("other".into()), statement ^ clue.expr());
    puzzle.with_clue(differ).is_ok_and(|trial| {
        let only = Options::new().clues(trial.clues().last().map(Clue::id));
        trial.solutions(&only).unwrap().next().is_none()
    })
}

/// Checks lines of `English => .lg`, where `?` stands for a clue that must be reported.
fn check(setting: &str, cases: &str) {
    let failure = |(clue, wanted): (&str, &str)| match read(
        &format!("{setting}\n1. {clue}"),
        &ReadOptions::new(),
    ) {
        Ok(Reading { puzzle, clues, .. }) => {
            let mut pairs = puzzle.clues().zip(wanted.split("; "));
            let is_right = clues.len() == wanted.split("; ").count()
                && pairs.all(|(clue, wanted)| means(&puzzle, clue, wanted));
            let found: Vec<_> = clues.into_iter().map(|clue| clue.statement).collect();
            (!is_right).then(|| format!("{clue} => {}", found.join("; ")))
        }
        Err(error) => (wanted != "?").then(|| format!("{clue} => {}", error.faults()[0].message)),
    };
    let cases = cases.lines().filter_map(|line| line.trim().split_once(" => "));
    let failures: Vec<_> = cases.filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
