//! Marks a language model's reply: [`to_prompt`] asks, and [`judge`] marks.
//!
//! ```
//! use logigrid::{Limits, parse, reply::judge};
//!
//! let puzzle = parse("Name: Amy, Bo\nPet: cat, dog\n1. Amy is dog\nask: Name(cat)")?;
//! let verdict = judge(&puzzle, "Amy has the dog.\n\nAnswer: Bo", &Limits::new())?;
//! assert!(verdict.right && verdict.claims[0].follows);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A reply is cut into `regions` by its tags, and these into `blocks`: JSON, rows of tables and
//! sentences. `grid`, `questions` and `claims` each read the blocks. Which answer counts never
//! depends on which is right.

mod answer;
mod blocks;
mod claims;
mod cues;
mod grid;
mod json;
mod judgement;
mod markup;
mod prompt;
mod questions;
mod regions;
mod suppositions;
mod words;

pub use answer::to_answer;
pub use claims::Claim;
pub use grid::{AnswerForm, AnswerReading, read_answer};
pub use judgement::{Judgement, judge};
pub use prompt::to_prompt;

use crate::Puzzle;
use crate::english::phrasebook::Phrasebook;

/// A puzzle, and the means to find its items in a text.
struct Reader<'p> {
    puzzle: &'p Puzzle,
    phrasebook: Phrasebook,
}

impl<'p> Reader<'p> {
    fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, phrasebook: Phrasebook::new(puzzle) }
    }
}
