//! The engine finds just the solutions that trying every filling does.

use logigrid::{ClueId, ItemId, Mark, Options, Puzzle, Status, ToText};
use proptest::prelude::*;

use crate::support::brute_force::{Plain, solutions_under, sorted};
use crate::support::random_puzzle::random_puzzle;
use crate::{Dice, all_solutions, runner};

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
