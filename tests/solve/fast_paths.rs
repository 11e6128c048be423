//! `solve` has direct searches for plain grids and for knights, and enumeration always takes the
//! general engine. On puzzles too large for brute force, the two must agree.

use logigrid::{Filling, Options, Status, parse};
use proptest::prelude::*;

use crate::{Dice, runner};

/// Gives the status, so that callers can see that all kinds were met.
fn agree(text: &str) -> Status {
    let (puzzle, options) = (parse(text).unwrap(), Options::new());
    let general: Vec<_> = puzzle.solutions(&options).unwrap().take(2).map(Result::unwrap).collect();
    let outcome = puzzle.solve(&options).unwrap();
    assert_eq!(
        outcome.status,
        [Status::None, Status::Unique, Status::Multiple][general.len()],
        "{text}"
    );
    assert!(outcome.solution.is_none() || outcome.solution != outcome.other, "{text}");
    for solution in general.iter().chain(&outcome.solution).chain(&outcome.other) {
        assert_eq!(
            Filling::from(solution).evaluate(&options).unwrap().is_solution,
            Some(true),
            "{text}"
        );
    }
    outcome.status
}

fn meets_every_status(cases: u32, puzzle: fn(&mut Dice) -> String) {
    let seen = std::cell::RefCell::new(std::collections::HashSet::new());
    let test = |seed| {
        seen.borrow_mut().insert(agree(&puzzle(&mut Dice(seed))));
        Ok(())
    };
    runner(cases).run(&any::<u64>(), test).unwrap();
    assert_eq!(seen.borrow().len(), 3);
}

/// Clues that hold where each item `i` is in place `i`, and now and then one that may not.
fn plain_grid(dice: &mut Dice) -> String {
    let rows = [3, 5, 6, 7, 8, 9, 16][dice.below(7)];
    let width = 2 + dice.below(if rows > 9 { 2 } else { 8 });
    let (step, axis) = ([1, 1, 5, -2][dice.below(4)], dice.below(width + 1));
    let list = |name: &dyn Fn(usize) -> String| (0..rows).map(name).collect::<Vec<_>>().join(", ");
    let mut lines: Vec<_> = (0..width)
        .map(|lane| format!("C{lane}: {}", list(&|index| format!("c{lane}x{index}"))))
        .collect();
    lines.insert(axis, format!("P: {}", list(&|index| (40 + step * index as i64).to_string())));
    for label in 0..rows * width * (2 + dice.below(4)) / 2 {
        let (i, j, slips) = (dice.below(rows), dice.below(rows), dice.below(rows * width * 6) == 0);
        let mut item = |place| {
            format!("c{}x{}", dice.below(width), if slips { dice.below(rows) } else { place })
        };
        let (a, b, c, d, by) = (item(i), item(j), item(i), item(j), step * (j as i64 - i as i64));
        let statement = match dice.below(9) {
            0 => format!("{a} is {c}"),
            1 => format!("P({a}) + {by} = P({b})"),
            2 => format!("gap(P, {a}, {b}) = {}", i.abs_diff(j)),
            3 => format!("P({a}) {} P({b})", if by > 0 { "<" } else { ">=" }),
            4 => format!("P({a}) {} {}", ["=", "<=", ">="][dice.below(3)], 40 + step * i as i64),
            5 => format!("{a} is one of ({b}, {c})"),
            _ if i == j => format!("{a} is {b}"),
            6 => format!("{a} is exactly one of ({c}, {b})"),
            7 => format!("match(({a}, {b}), ({d}, {c}))"),
            _ => format!(
                "distinct({a}, {b}) and not P({c}) {} P({d})",
                if by > 0 { ">" } else { "<=" }
            ),
        };
        // These are folded, or have no direct form, and would send the whole puzzle to the engine.
        let lanes: Vec<_> = [&a, &b, &c, &d].map(|item| &item[..2]).into();
        if slips
            || (lanes[0] != lanes[1]
                && lanes[0] != lanes[2]
                && lanes[2] != lanes[3]
                && lanes[1] != lanes[3])
        {
            lines.push(format!("{label}. {statement}"));
        }
    }
    lines.join("\n")
}

fn islanders(dice: &mut Dice) -> String {
    fn claim(dice: &mut Dice, rows: usize, depth: usize) -> String {
        if depth == 0 {
            return format!(
                "p{} is {}",
                dice.below(rows),
                ["knight", "knave", "not knave"][dice.below(3)]
            );
        }
        let (a, b) = (claim(dice, rows, depth - 1), claim(dice, rows, 0));
        match dice.below(5) {
            0 => format!("if ({a}) then {b}"),
            kind => format!("({a}) {} {b}", ["and", "or", "xor", "iff"][kind - 1]),
        }
    }
    let rows = 1 + dice.below(11);
    let names: Vec<_> = (0..rows).map(|row| format!("p{row}")).collect();
    let mut text =
        format!("Name: {}\nKind (repeats): knight, knave\ntruthful: knight\n", names.join(", "));
    text += ["lying: knave\n", "lying: knave\n", ""][dice.below(3)];
    for name in &names {
        let depth = dice.below(3);
        text += &format!("{name} says: {}\n", claim(dice, rows, depth));
    }
    text + &format!("1. {}", claim(dice, rows, 1))
}

#[test]
fn plain_grids() {
    meets_every_status(400, plain_grid);
}

#[test]
fn knights_and_knaves() {
    meets_every_status(400, islanders);
}
