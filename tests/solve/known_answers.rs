//! The example puzzles and the corpus.

use logigrid::{Options, Solution, Status, parse};
use serde_json::{Value, json};

use crate::support::data::{answers, corpus, example};

fn rows(solution: &Solution) -> Value {
    let puzzle = solution.puzzle();
    let row = |row| {
        let cells = puzzle.categories().iter().map(|category| {
            let names: Vec<_> =
                solution.items(row, category.id()).map(|item| puzzle[item].name()).collect();
            (
                category.name().to_owned(),
                if category.is_several() { json!(names) } else { json!(names.first()) },
            )
        });
        Value::Object(cells.collect())
    };
    (0..puzzle.row_count()).map(row).collect()
}

#[test]
fn examples_have_their_counts_and_rows() {
    for (name, answer) in answers() {
        let puzzle = parse(&example(&name)).unwrap();
        let all = crate::all_solutions(&puzzle, &Options::new());
        assert_eq!(json!(all.len()), answer["count"], "{name}");
        let outcome = puzzle.solve(&Options::new()).unwrap();
        if all.len() > 1 {
            assert_eq!(outcome.status, Status::Multiple, "{name}");
            assert_ne!(outcome.solution, outcome.other);
            continue;
        }
        assert_eq!(outcome.status, Status::Unique, "{name}");
        let solution = outcome.solution.unwrap();
        assert_eq!(rows(&solution), answer["rows"], "{name}");
        let labels: Vec<_> =
            solution.false_clues().iter().map(|&clue| puzzle.clue(clue).label()).collect();
        assert_eq!(&json!(labels), answer.get("false").unwrap_or(&json!([])), "{name}");
    }
}

#[test]
fn the_cheapest_rota_costs_226() {
    let best = parse(&example("rota")).unwrap().optimize(&Options::new()).unwrap();
    assert!(best.proved);
    assert_eq!((best.value, best.bound), (Some(226.into()), Some(226.into())));
    assert_eq!(rows(&best.solution.unwrap()), answers()["rota"]["rows"]);
}

#[test]
fn corpus_puzzles_are_unique_and_right() {
    for set in ["zebralogic", "knights", "minimal-5x5", "minimal-8x8", "minimal-10x10"] {
        for record in corpus(set) {
            let puzzle = parse(record["puzzle"].as_str().unwrap()).unwrap();
            let outcome = puzzle.solve(&Options::new()).unwrap();
            assert_eq!(outcome.status, Status::Unique, "{}", record["id"]);
            assert_eq!(rows(&outcome.solution.unwrap()), record["rows"], "{}", record["id"]);
        }
    }
}
