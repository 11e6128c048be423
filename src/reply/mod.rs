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

mod afterword;
mod answer;
mod blocks;
mod claims;
mod cues;
mod grid;
mod joining;
mod json;
mod judgement;
mod lengths;
mod markup;
mod prompt;
mod questions;
mod regions;
mod rejection;
mod rotations;
mod suppositions;
mod words;

pub use answer::to_answer;
pub use claims::Claim;
pub use grid::{AnswerForm, AnswerReading, read_answer, read_answer_within};
pub use judgement::{Judgement, judge};
pub use prompt::to_prompt;

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

use crate::english::phrasebook::Phrasebook;
use crate::{Error, Limits, Puzzle};

/// A puzzle, and the means to find its items in a text.
struct Reader<'p> {
    puzzle: &'p Puzzle,
    phrasebook: Phrasebook,
    limits: Limits,
    /// Why the reading ended early. All that was read is then void.
    stop: OnceCell<Error>,
    /// The roots of the words of the puzzle's own text.
    own_roots: OnceCell<HashSet<String>>,
    /// The words of short texts, since cells and sentences recur.
    known: RefCell<HashMap<String, Vec<words::Word>>>,
}

impl<'p> Reader<'p> {
    fn new(puzzle: &'p Puzzle, limits: &Limits) -> Self {
        let (limits, (stop, own_roots, known)) = (limits.started(), Default::default());
        Self { puzzle, phrasebook: Phrasebook::new(puzzle), limits, stop, own_roots, known }
    }

    /// Polls the limits. Each loop over the reply ends once this is false.
    fn may_go_on(&self) -> bool {
        self.stop.get().is_none()
            && self.limits.check().map_err(|error| self.stop.set(error)).is_ok()
    }
}
