//! How long each call can go without looking at its stop signal, on the largest and hardest puzzles.
//!
//! Arguments choose puzzles and calls by name. Each call is stopped after a second.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use logigrid::{Limits, Puzzle, StopSignal, parse};
use support::calls::{CALLS, Call};
use support::data::corpus;

const RUN: Duration = Duration::from_secs(1);

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn names(prefix: &str, count: usize) -> String {
    (0..count).map(|index| format!("{prefix}{index}")).collect::<Vec<_>>().join(", ")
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
    let hard = corpus("minimal-15x15").into_iter().take(1);
    puzzles.extend(hard.map(|record| ("15x15", record["puzzle"].as_str().unwrap().to_owned())));
    puzzles
}

/// The longest time between two polls, counting the call's start and its return as polls.
fn longest_wait(call: Call, puzzle: &Puzzle) -> Duration {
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
    let _result = call(puzzle, &Limits::new().signal(signal));
    note()
}

fn main() {
    let (chosen, puzzles): (Vec<_>, _) = (std::env::args().skip(1).collect(), puzzles());
    let is_chosen = |name: &str, all: Vec<&str>| {
        chosen.iter().any(|it| it == name)
            || !all.iter().any(|name| chosen.iter().any(|it| it == name))
    };
    for (title, text) in &puzzles {
        if is_chosen(title, puzzles.iter().map(|it| it.0).collect()) {
            let puzzle = parse(text).unwrap();
            let calls =
                CALLS.iter().filter(|it| is_chosen(it.0, CALLS.iter().map(|it| it.0).collect()));
            for &(name, call) in calls {
                println!("{title:12} {name:20} {:5} ms", longest_wait(call, &puzzle).as_millis());
            }
        }
    }
}
