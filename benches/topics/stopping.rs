//! How long each call can go without looking at its stop signal, on the largest and hardest puzzles.
//!
//! Each call is stopped after a second.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::calls::CALLS;
use crate::{names, texts};
use criterion::Criterion;
use logigrid::tiling::Dominosa;
use logigrid::{Level, Limits, Method, PuzzleKind, Request, StopSignal, generate, parse};

const RUN: Duration = Duration::from_secs(1);

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn puzzles() -> Vec<(&'static str, String)> {
    let grid = |rows: usize, others: usize| {
        let category = |index| format!("C{index}: {}", names(&format!("c{index}_"), rows));
        format!("House: 1..{rows}\n{}", lines(others, category))
    };
    let before = |label, a, b| format!("{label}. House(c0_{a}) < House(c0_{b})");
    let says = |row| format!("p{row} says: p{} is knave or p{} is knight", row * 7 % 1000, row / 3);
    let mut puzzles = vec![
        ("rows", grid(1000, 3) + &lines(999, |row| before(row, row, row + 1))),
        (
            "categories",
            grid(120, 249) + &lines(248, |at| format!("{at}. c{at}_0 is c{}_1", at + 1)),
        ),
        ("clues", grid(50, 2) + &lines(100_000, |at| before(at, at % 49, at % 49 + 1))),
        ("terms", grid(60, 1) + "1. all(x, y, z: House(x) + House(y) != C(z))\nC: 101..160"),
        (
            "items",
            format!(
                "Row: 1..300\nA (several, repeats): {}\n1. size(A, Row[1]) = 9",
                names("a", 10_000)
            ),
        ),
        (
            "links",
            format!(
                "Row: {}\nBoss (repeats, optional): of Row\n1. acyclic(Boss)\nmaximize: sum(x: depth(Boss, x))",
                names("p", 200)
            ),
        ),
        (
            "islanders",
            format!(
                "Name: {}\nKind (repeats): knight, knave\ntruthful: knight\nlying: knave\n{}",
                names("p", 1000),
                lines(1000, says)
            ),
        ),
    ];
    let hard = texts("minimal-15x15").into_iter().take(1);
    puzzles.extend(hard.map(|text| ("15x15", text)));
    puzzles
}

/// The longest time between two polls, counting the call's start and its return as polls.
fn longest_wait<T>(call: impl FnOnce(&Limits) -> T) -> Duration {
    let started = Instant::now();
    let state = Arc::new(Mutex::new((started, Duration::ZERO)));
    let note = move || {
        let ((last, longest), now) = (&mut *state.lock().unwrap(), Instant::now());
        (*last, *longest) = (now, (now - *last).max(*longest));
        *longest
    };
    let poll = note.clone();
    let signal = StopSignal::new().polling(move || {
        poll();
        started.elapsed() > RUN
    });
    let _result = call(&Limits::new().signal(signal));
    note()
}

fn report<T>(title: &str, name: &str, call: impl FnOnce(&Limits) -> T) {
    println!("{:36} {:5} ms", format!("{title}/{name}"), longest_wait(call).as_millis());
}

fn every_call(_: &mut Criterion) {
    for (title, text) in puzzles() {
        let puzzle = parse(&text).unwrap();
        CALLS.iter().for_each(|(name, call)| report(title, name, |limits| call(&puzzle, limits)));
    }
    let largest = crate::data::corpus("dominosa").into_iter().map(|it| it["grid"].clone());
    let largest = largest.map(|grid| serde_json::from_value(grid).unwrap()).max_by_key(Vec::len);
    if let Some(grid) = largest {
        let it = Dominosa::new(&grid as &Vec<Vec<u32>>).unwrap();
        report("dominosa", "count", |limits| it.count(&limits.clone().into()));
        report("dominosa", "explain", |limits| it.explain(&limits.clone().into(), &Method::new()));
        report("dominosa", "certify", |limits| it.certify(&limits.clone().into()));
    }
    for (kind, items) in
        [(PuzzleKind::Grid, 10), (PuzzleKind::Whodunit, 20), (PuzzleKind::Dominosa, 16)]
    {
        let request = Request::new(kind).items(items).level(Level::Expert);
        report("generate", kind.as_str(), |limits| generate(&request, 0, limits));
    }
}

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[every_call];
