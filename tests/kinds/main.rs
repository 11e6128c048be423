//! The one face of every kind of puzzle, and kinds that are written on the public interface alone.

#[path = "../support/mod.rs"]
mod support;

#[path = "../../core/src/tiling/dominosa/mod.rs"]
#[allow(dead_code, unused_imports, unreachable_pub, reason = "it is a library's module")]
mod dominosa;
#[path = "../variables/random_model.rs"]
#[allow(dead_code, reason = "only the models and their solutions are used")]
mod random_model;

mod face;
mod games;
mod host;
mod own_kind;

// The copy of Dominosa above finds here only what any program could.
use logigrid::*;

const DOMINOES: [[u32; 5]; 4] =
    [[1, 3, 0, 1, 2], [3, 2, 0, 1, 3], [3, 3, 0, 0, 1], [2, 2, 1, 2, 0]];

/// A puzzle of each kind that has one solution, with a mark that is right in it.
fn one_of_each() -> Vec<(AnyPuzzle, NamedMark)> {
    let grid = parse("Name: Amy, Bo, Cy\nAge: 7..9\n1. Age(Amy) < Age(Bo) < Age(Cy)").unwrap();
    let mut draft = variables::Draft::new();
    let [x, y] = ["x", "y"].map(|name| draft.variable(name, 1..=3));
    draft.sum("total", [x, y], Comparator::Equal, 5);
    draft.sum("order", [(1, x), (-1, y)], Comparator::Less, 0);
    let tile = NamedMark::new("r1c1", "r2c1", true);
    vec![
        (grid.to_any(), NamedMark::new(("Name", "Amy"), ("Age", "7"), true)),
        (draft.build().unwrap().to_any(), NamedMark::new("x", 2, true)),
        (tiling::Dominosa::new(&DOMINOES).unwrap().to_any(), tile.clone()),
        (dominosa::Dominosa::new(&DOMINOES).unwrap().to_any(), tile),
    ]
}

fn fault_kind(error: Error) -> FaultKind {
    error.faults()[0].kind
}
