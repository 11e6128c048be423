//! The engine finds just the solutions that trying every filling does.

use logigrid::{ClueId, ItemId, Mark, Options, Puzzle, Status, ToText, parse};
use proptest::prelude::*;

use crate::support::brute_force::{Plain, solutions_under, sorted};
use crate::support::random_puzzle::random_puzzle;
use crate::{Dice, all_solutions, cases, runner};

fn check(puzzle: &Puzzle, given: &[Mark], kept: Option<&[ClueId]>) {
    let mut options = Options::new().given(given.iter().copied());
    if let Some(kept) = kept {
        options = options.clues(kept.iter().copied());
    }
    let context = format!("{}\ngiven {given:?}, kept {kept:?}", puzzle.to_text_lossy());
    let expected = solutions_under(puzzle, given, kept);
    assert_eq!(sorted(all_solutions(puzzle, &options)), expected, "{context}");
    let outcome = puzzle.solve(&options).unwrap();
    assert_eq!(
        outcome.status,
        [Status::None, Status::Unique, Status::Multiple][expected.len().min(2)],
        "{context}"
    );
    let found: Vec<_> = outcome.solution.iter().chain(&outcome.other).map(Plain::of).collect();
    assert!(found.iter().all(|solution| expected.contains(solution)), "{context}");
    assert!(
        found.len() == expected.len().min(2) && (found.len() < 2 || found[0] != found[1]),
        "{context}"
    );
}

#[test]
fn on_whole_puzzles() {
    let test = |seed| {
        check(&random_puzzle(seed), &[], None);
        Ok(())
    };
    runner(60).run(&any::<u64>(), test).unwrap();
}

#[test]
fn under_marks_and_with_clues_left_out() {
    let test = |seed| {
        let (puzzle, mut dice) = (random_puzzle(seed), Dice(seed));
        let kept: Vec<_> =
            puzzle.clues().map(|clue| clue.id()).filter(|_| dice.below(2) == 0).collect();
        let (items, marks) = (puzzle.items().len(), dice.below(3));
        let mut mark = || {
            Mark::new(
                ItemId::new(dice.below(items)),
                ItemId::new(dice.below(items)),
                dice.below(3) == 0,
            )
        };
        check(&puzzle, &(0..marks).map(|_| mark()).collect::<Vec<_>>(), Some(&kept));
        Ok(())
    };
    runner(60).run(&any::<u64>(), test).unwrap();
}

/// Lowering makes look-ups of these counts, and variables of these least and greatest values.
#[test]
fn on_counts_over_pairs_and_sums_of_extremes() {
    let categories = [
        "A: 1, 2, 4, 7",
        "A: 1 * 2, 3 * 1, 4 * 1",
        "A (repeats): 1, 2, 5",
        "A (spare): -2..2",
        "A (optional): 1, 2, 6",
    ];
    let terms = [
        "count(x, y: A(x) = A(y))",
        "count(x, y: abs(A(x) - A(y)) = 1)",
        "count(x in (a, b), y: A(y) > A(x) + 1)",
        "count(x: A(c) = A(x))",
        "max(x: A(x))",
        "2 * min(x: A(x))",
        "max(A(a), A(b), 3, -A(d))",
        "min(x in (a, b, c): A(x) * A(x))",
        "sum(x: A(x))",
    ];
    for seed in 0..cases(60) {
        let dice = &mut Dice::new(seed);
        let sum = dice.some(2, &terms).join([" + ", " - "][dice.below(2)]);
        let (comparator, total) = (["=", "<", ">", "!="][dice.below(4)], dice.below(9));
        let category = categories[dice.below(categories.len())];
        let text = format!("N: a, b, c, d\n{category}\n1. {sum} {comparator} {total}");
        check(&parse(&text).expect(&text), &[], None);
    }
    let wide = "N: a, b\nA (spare): 1..70\n1. max(x: A(x)) + 2 * min(x: A(x)) = 100";
    check(&parse(wide).unwrap(), &[], None);
}
