//! Puzzles, clues and steps in words.
//!
//! An expression or a formula is first read into a `claim`, which keeps quantifiers whole.
//! `clauses` words its connectives, `predicates` its simple parts and `nouns` its items, each in
//! the `voice` of its category. The `narrator` tells steps in `messages`, with their `grounds`.

mod amounts;
pub(crate) mod answers;
mod arguments;
mod authored;
mod citations;
mod claim;
mod clauses;
mod clue_names;
mod comparisons;
mod denials;
mod english;
mod evident;
mod facts;
pub(crate) mod foreign;
pub(crate) mod grammar;
mod grounds;
mod groups;
mod hints;
mod instances;
mod layer;
mod lexicon;
mod liars;
pub(crate) mod messages;
mod narrator;
mod nouns;
mod operators;
mod options;
mod plain;
mod predicates;
mod printed;
mod quantified;
mod questions;
mod rules;
mod sentence;
mod short_nouns;
mod span;
mod template;
mod tenses;
mod translated;
mod unlettered;
mod variants;
mod voice;
mod walkthrough;
mod working;

pub(crate) use crate::say;
pub(crate) use clue_names::is_of_story;
pub use english::{English, Prose};
pub use layer::{HintStrength, Narration, Wording};
pub(crate) use narrator::Narrator;
pub use printed::{PrintedClue, PrintedPuzzle};
pub use sentence::{Sentence, SentencePiece};
pub(crate) use template::Speaker;
pub(crate) use variants::Variant;
