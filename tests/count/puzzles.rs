//! Puzzles and options for these tests.

use std::fmt::Write;

use logigrid::{ClueId, ItemId, Limits, Mark, Options, Puzzle};

use crate::support::dice::{Dice, cases};
pub(crate) use crate::support::puzzles::{names, read};

/// So many seeds, or as many as `LOGIGRID_CASES` asks for.
pub(crate) fn seeds(first: u64, usual: u64) -> std::ops::Range<u64> {
    first..first + cases(usual)
}

/// The categories `House: 1..size`, `A: a1, a2, …`, `B: b1, b2, …` and so on.
pub(crate) fn grid(size: usize, others: usize) -> String {
    ('a'..='z').take(others).fold(format!("House: 1..{size}\n"), |text, letter| {
        format!("{text}{}: {}\n", letter.to_ascii_uppercase(), names(&letter.to_string(), size))
    })
}

/// A puzzle with few clues on larger categories than the shared random ones have, so that closed
/// forms, parts and the cache all come into play.
pub(crate) fn sparse_puzzle_text(seed: u64) -> String {
    let dice = &mut Dice(seed);
    let rows = 4 + dice.below(4) / 3;
    let mut text = format!("House: 1..{rows}\nFirst = House[1], House[2], House[4]\n");
    let mut items: Vec<_> = (1..=rows).map(|row| (format!("House[{row}]"), true)).collect();
    for letter in ["a", "b"] {
        let (options, count, marks) = [
            ("", rows, ""),
            ("", rows, ""),
            (" (spare)", 5, ""),
            (" (optional)", 3, ""),
            (" (optional, spare)", 3, ""),
            (" (repeats)", 2, ""),
            (" (repeats)", 2, " * 1..3"),
            (" (repeats)", 3, " * 0..2"),
            (" (for First)", 3, ""),
            (" (several)", 3, ""),
            (" (several)", 2, " * 2"),
        ][dice.below(11)];
        let listed = names(letter, count).replace(',', &format!("{marks},"));
        writeln!(text, "{}{options}: {listed}{marks}", letter.to_uppercase()).unwrap();
        let names_row = marks.is_empty() && !options.contains("repeats");
        items.extend((1..=count).map(|number| (format!("{letter}{number}"), names_row)));
    }
    for label in 1..=dice.below(5) {
        let mut pick = |must_name_row: bool| loop {
            let (name, names_row) = &items[dice.below(items.len())];
            if *names_row || !must_name_row {
                break name;
            }
        };
        let (x, y, z, p, q) = (pick(true), pick(true), pick(true), pick(false), pick(false));
        let clue = match dice.below(9) {
            0 => format!("{x} is {p}"),
            1 => format!("{x} is not {p}"),
            2 => format!("House({x}) < House({y})"),
            3 => format!("gap(House, {x}, {y}) != 1"),
            4 => format!("{x} is one of ({p}, {q})"),
            5 => format!("distinct({x}, {y}, {z})"),
            6 => format!("count(r: r is {p} or r is {q}) <= 3"),
            7 => format!("count({x} is {p}, {y} is {q}, {z} is {p}) = 1"),
            _ => format!("House({x}) + House({y}) + 2 * House({z}) >= 9"),
        };
        writeln!(text, "{label}. {clue}").unwrap();
    }
    text
}

/// Marks and clues to work under.
pub(crate) struct Setting {
    pub(crate) given: Vec<Mark>,
    pub(crate) kept: Vec<ClueId>,
}

impl Setting {
    /// Now and then it has a mark, and now and then it leaves clues out.
    pub(crate) fn random(puzzle: &Puzzle, dice: &mut Dice) -> Self {
        let mut item = || ItemId::new(dice.below(puzzle.items().len()));
        let (a, b) = (item(), item());
        let given = (dice.below(3) == 0).then(|| Mark::new(a, b, dice.below(4) == 0));
        let odds = [1, 1, 2, 4][dice.below(4)];
        let kept = puzzle.clues().map(|clue| clue.id()).filter(|_| dice.below(odds) == 0).collect();
        Self { given: given.into_iter().collect(), kept }
    }

    pub(crate) fn options(&self) -> Options {
        Options::new().given(self.given.clone()).clues(self.kept.clone())
    }

    pub(crate) fn within(&self, bytes: usize) -> Options {
        self.options().limits(Limits::new().memory(bytes))
    }
}
