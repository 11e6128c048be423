//! Logigrid's side of the peer benchmark, which `main.py` drives.
//!
//! It reads one task a line, and writes for each its best time, its answer, and the puzzle as data.

use std::hint::black_box;
use std::time::{Duration, Instant};

use logigrid::tiling::Dominosa;
use logigrid::variables::{Model, Solution};
use logigrid::{ItemId, Json, Limits, Options, Puzzle, parse};
use serde_json::{Value, json};

/// A model is given up after this much work, which is some ten seconds.
const MOST_WORK: u64 = 150_000_000;

/// The seconds for which this process has had a processor.
fn processor_time() -> f64 {
    unsafe extern "C" {
        safe fn clock() -> std::ffi::c_long;
    }
    clock() as f64 / 1e6
}

/// The least time of each input, over passes through the whole set, so that none is run twice in
/// a row with the processor's caches and predictors already knowing it.
fn best_times<T, R>(inputs: &[T], run: impl Fn(&T) -> R) -> Vec<f64> {
    let (started, mut best) = (Instant::now(), vec![f64::MAX; inputs.len()]);
    // A shared machine has slow spells, which a few short passes could all fall in.
    for _ in (0..).take_while(|&pass| pass < 2 || started.elapsed() < Duration::from_secs(3)) {
        for (input, best) in inputs.iter().zip(&mut best) {
            // Processor time is too coarse for a short run, which is seldom interrupted.
            let before = (*best > 1e-3).then(processor_time);
            let start = Instant::now();
            drop(black_box(run(black_box(input))));
            let elapsed = start.elapsed().as_secs_f64();
            let used = before.filter(|_| elapsed > 1e-3).map(|before| processor_time() - before);
            *best = best.min(used.unwrap_or(elapsed));
        }
    }
    best
}

fn described(puzzle: &Puzzle, answer: Value) -> Value {
    let shapes = puzzle.clues().map(|clue| {
        let shape = clue.shape();
        let items: Vec<_> = shape.items.iter().map(|item| item.index()).collect();
        json!([
            shape.clue_type.as_str(),
            items,
            shape.amount.and_then(|amount| amount.to_integer())
        ])
    });
    let data: Value = serde_json::from_str(&puzzle.to_json().unwrap()).unwrap();
    json!({"answer": answer, "shapes": shapes.collect::<Vec<_>>(), "data": data})
}

fn solved(puzzle: &Puzzle, options: &Options) -> Value {
    let outcome = puzzle.solve(options).unwrap();
    let items = (puzzle.row_count()..puzzle.items().len()).map(ItemId::new);
    let rows = outcome.solution.map(|solution| {
        items.map(|item| solution.rows_of(item).collect()).collect::<Vec<Vec<_>>>()
    });
    described(puzzle, json!([outcome.status.as_str(), rows]))
}

/// With our own clauses for it. The answer is the variables of the ticks.
fn solved_with_clauses(puzzle: &Puzzle, options: &Options) -> Value {
    let (outcome, cnf) = (puzzle.solve(options).unwrap(), puzzle.to_dimacs(options).unwrap());
    let cell = |variable| {
        let [row, category, item] = cnf.choice(variable)?[..] else { return None };
        let row = puzzle.find_item_in(puzzle.categories()[0].name(), row).unwrap();
        Some((variable, row.index(), puzzle.find_item_in(category, item).unwrap()))
    };
    let cells = (1..=cnf.choice_count()).filter_map(cell);
    let ticks = outcome.solution.map(|solution| {
        let ticks = cells.clone().filter(|&(_, row, item)| solution.has(row, item));
        ticks.map(|(variable, ..)| variable).collect::<Vec<_>>()
    });
    json!({
        "answer": [outcome.status.as_str(), ticks],
        "clauses": cnf.clauses().collect::<Vec<_>>(),
        "cells": cells.map(|(variable, ..)| variable).collect::<Vec<_>>(),
        "shown": cnf.shown(),
    })
}

/// The variables that are numbers, and as 1 those that are true.
fn filled(solution: &Solution) -> Value {
    let entries = solution.model().variables().filter_map(|variable| {
        let number = match solution[variable] {
            logigrid::Value::Number(number) => number.to_integer()?,
            logigrid::Value::Truth(true) => 1,
            _ => return None,
        };
        Some((solution.model().name(variable)?, number))
    });
    entries.collect()
}

fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [task, path] = &arguments[..] else {
        return println!("The peer benchmark is run by `benches/peers/run`.");
    };
    let text = std::fs::read_to_string(path).unwrap();
    let records: Vec<Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let puzzles = || -> Vec<_> {
        records.iter().map(|record| parse(record["puzzle"].as_str().unwrap()).unwrap()).collect()
    };
    let options = Options::new();
    let (times, results): (_, Vec<_>) = match task.as_str() {
        "solve" | "dimacs" => {
            let puzzles = puzzles();
            let solved = if task == "solve" { solved } else { solved_with_clauses };
            (
                best_times(&puzzles, |puzzle| puzzle.solve(&options)),
                puzzles.iter().map(|puzzle| solved(puzzle, &options)).collect(),
            )
        }
        "model" => {
            let read = |record: &Value| Model::from_json(record["model"].as_str().unwrap());
            let models: Vec<_> = records.iter().map(|record| read(record).unwrap()).collect();
            let options = Limits::new().work(MOST_WORK).into();
            let solve = |model: &Model| model.solve(&options).unwrap();
            let answer = |model: &Model| {
                let outcome = solve(model);
                json!({"answer": [outcome.status.as_str(), outcome.solution.as_ref().map(filled)]})
            };
            (best_times(&models, solve), models.iter().map(answer).collect())
        }
        "count" => {
            let (puzzles, count) = (puzzles(), |puzzle: &Puzzle| puzzle.count(&options).unwrap());
            (
                best_times(&puzzles, count),
                puzzles
                    .iter()
                    .map(|puzzle| described(puzzle, count(puzzle).to_string().into()))
                    .collect(),
            )
        }
        _ => {
            let grids: Vec<Vec<Vec<u32>>> = records
                .iter()
                .map(|record| serde_json::from_value(record["grid"].clone()).unwrap())
                .collect();
            let tile = |grid: &Vec<Vec<u32>>| {
                Dominosa::new(grid).unwrap().solve(&Default::default()).unwrap()
            };
            let answer = |grid| {
                let outcome = tile(grid);
                json!({"answer": [outcome.status.as_str(), outcome.solution.map(|tiling| tiling.tiles().to_vec())]})
            };
            (best_times(&grids, tile), grids.iter().map(answer).collect())
        }
    };
    for (seconds, mut result) in times.into_iter().zip(results) {
        result["seconds"] = seconds.into();
        println!("{result}");
    }
}
