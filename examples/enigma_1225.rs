//! Enigma 1225, from New Scientist: `cargo run --release --example enigma_1225 -- 8`.
//!
//! Rearrange the rows of an n×n board so that none stays in place; the result must equal the
//! transpose. Cells that this forces to be equal form a class, and all rows must differ. Number
//! the classes from 1, larger classes getting larger numbers. What is the greatest total?
//!
//! Renumbering rows and columns alike changes a permutation into any other of its cycle type, and
//! changes no total. So one permutation of each cycle type is enough.

use logigrid::variables::{Draft, Measure, Model, Options, Solution};
use logigrid::{Callback, Error, Value};

/// The board of a permutation, unless two of its rows are the same.
pub(crate) fn board(images: &[usize]) -> Option<Vec<Vec<i64>>> {
    let size = images.len();
    // Row `i` of the result is row `images[i]`, so cell (j, i) equals cell (images[i], j).
    let (mut is_seen, mut classes) = (vec![false; size * size], Vec::new());
    for first in 0..size * size {
        let (mut cell, mut class) = (first, Vec::new());
        while !std::mem::replace(&mut is_seen[cell], true) {
            class.push(cell);
            cell = images[cell % size] * size + cell / size;
        }
        classes.extend((!class.is_empty()).then_some(class));
    }
    classes.sort_by_key(Vec::len);
    let mut rows = vec![vec![0; size]; size];
    for (class, number) in classes.iter().zip(1..) {
        class.iter().for_each(|cell| rows[cell / size][cell % size] = number);
    }
    (1..size).all(|row| !rows[..row].contains(&rows[row])).then_some(rows)
}

/// The sum of the board, or 0 if there is none.
pub(crate) fn total(images: &[usize]) -> i64 {
    board(images).iter().flatten().flatten().sum()
}

/// Row numbers, which the model counts from 1, as indexes.
fn indexes<'a>(values: impl IntoIterator<Item = &'a Value>) -> Vec<usize> {
    let index = |value: &Value| match value {
        Value::Number(number) => number.to_integer().map(|row| row as usize - 1),
        _ => None,
    };
    values.into_iter().filter_map(index).collect()
}

pub(crate) fn permutation(solution: &Solution) -> Vec<usize> {
    indexes(solution.values())
}

pub(crate) fn model(size: i64) -> Result<Model, Error> {
    let mut draft = Draft::new();
    let rows: Vec<_> =
        (1..=size).map(|row| draft.variable(format!("row {row}"), 1..=size)).collect();
    draft.cycle_types("only the cycle type matters", rows.clone());
    for (row, place) in rows.iter().zip(1..) {
        draft.exactly_one(format!("row {place} moves"), [row.is_not(place)]);
    }
    let worth = Callback::new(|values| Ok(total(&indexes(values)).into()));
    draft.maximize(Measure::callback(rows, worth));
    draft.build()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = std::env::args().nth(1).map_or(Ok(8), |size| size.parse())?;
    let (model, options) = (model(size)?, Options::new());
    let best = model.optimize(&options)?;
    let images = best.solution.as_ref().map(permutation).unwrap_or_default();
    let Some(rows) = board(&images).filter(|rows| !rows.is_empty()) else {
        return Err(format!("no board of size {size} has rows that all differ").into());
    };
    let moves: Vec<_> = images.iter().map(|image| (image + 1).to_string()).collect();
    println!("Permutation: {}", moves.join(" "));
    for row in rows {
        println!("{}", row.iter().map(|number| format!("{number:4}")).collect::<String>());
    }
    println!("Total: {}", total(&images));
    println!("Verdict: {}", model.check(&model.certify(&options)?, &options)?);
    Ok(())
}
