//! A puzzle as it is printed once its wordings have been proofread.

use super::options::ReadOptions;
use super::proofread::{WordingVerdict, proofread};
use crate::{Basis, Kind, Limits, PrintedPuzzle, Puzzle};

/// The work that printing may spend on one comparison. Past it, every gloss stays.
const EFFORT: u64 = 2_000_000;

/// As [`Kind::printed`], with no `(That is: …)` after a wording that is proofread as the same.
pub fn printed(puzzle: &impl Kind) -> PrintedPuzzle {
    let mut printed = puzzle.printed();
    if let Basis::Grid(grid) = puzzle.basis()
        && printed.language.is_english()
        && printed.clues.iter().any(|clue| clue.gloss.is_some())
        && let Ok(found) = proofread(grid, &ReadOptions::new().limits(Limits::new().work(EFFORT)))
    {
        let worded = printed.clues.iter_mut().filter(|it| grid.clue(it.id).wording().is_some());
        for (clue, proofreading) in worded.zip(found) {
            clue.gloss.take_if(|_| proofreading.verdict == WordingVerdict::Same);
        }
    }
    printed
}

/// As [`Puzzle::to_english`], with only the glosses that [`printed`] keeps.
pub fn to_english(puzzle: &Puzzle) -> String {
    match puzzle.draft().language.is_english() {
        true => printed(puzzle).to_string(),
        false => puzzle.to_english(),
    }
}
