//! How a category is put into words. Phrases change no solution.

use super::Puzzle;
use crate::base::{Fault, FaultKind, Name, Span};

/// One `phrase Category role: text` line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phrase {
    /// The category that it speaks of.
    pub category: Name,
    /// The job that it does in a sentence: one or more lower-case words.
    pub role: Name,
    /// The words, with `{}` where the item or amount goes.
    pub text: String,
    /// Where it was written.
    pub span: Span,
}

impl Phrase {
    /// A phrase for one role of one category.
    pub fn new(category: impl Into<Name>, role: impl Into<Name>, text: impl Into<String>) -> Self {
        Self {
            category: category.into(),
            role: role.into(),
            text: text.into(),
            span: Span::default(),
        }
    }
}

/// Adds the faults of the puzzle's phrases to `faults`.
pub(super) fn check(phrases: &[Phrase], puzzle: &Puzzle, faults: &mut Vec<Fault>) {
    for (index, phrase) in phrases.iter().enumerate() {
        let same_job =
            |other: &Phrase| other.category == phrase.category && other.role == phrase.role;
        let fault = if puzzle.category_by_name(&phrase.category).is_none() {
            puzzle.unknown_category(&phrase.category)
        } else if phrases[..index].iter().any(same_job) {
            Fault::new(FaultKind::Duplicate, "this phrase is given twice; keep one")
        } else {
            continue;
        };
        faults.push(fault.at(phrase.span).within(format!("phrase {}", phrase.category)));
    }
}
