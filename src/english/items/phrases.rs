//! Comparing phrases that a puzzle defines for itself, in its rules or its `phrase` lines.

use crate::english::words::classes::AUXILIARY;
use crate::english::words::token::{Token, tokens_of};
use crate::{CategoryId, Puzzle};

/// How far apart a comparison puts two rows, where it gives no amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Somewhere,
    Directly,
    /// The words do not say.
    Unstated,
    /// "On the left of", or "the house left of", which people use for the very next one.
    Implied,
}

#[derive(Debug, Clone)]
pub(crate) struct DefinedPhrase {
    pub(crate) category: CategoryId,
    /// Its words up to the amount, without leading auxiliaries; all of them if it takes none.
    pub(crate) before: Vec<Token>,
    /// Its words after the amount, if it takes one.
    pub(crate) after: Option<Vec<Token>>,
    /// Whether it puts the subject's number higher; `None` for a distance either way.
    pub(crate) up: Option<bool>,
    pub(crate) reach: Reach,
}

impl DefinedPhrase {
    /// `text` has `{}` where the amount goes.
    pub(crate) fn new(category: CategoryId, text: &str, up: Option<bool>, reach: Reach) -> Self {
        let (before, after) = text.split_once("{}").map_or((text, None), |(a, b)| (a, Some(b)));
        let before = tokens_of(before).into_iter().skip_while(|token| token.has(AUXILIARY));
        Self { category, before: before.collect(), after: after.map(tokens_of), up, reach }
    }

    /// Those of the puzzle's `phrase` lines that compare.
    pub(super) fn all_of(puzzle: &Puzzle) -> Vec<Self> {
        let phrases = puzzle.draft().phrases.iter().filter_map(|phrase| {
            let (up, reach) = match phrase.role.as_str() {
                "less" | "less by" => (Some(false), Reach::Somewhere),
                "more" | "more by" => (Some(true), Reach::Somewhere),
                "just less" => (Some(false), Reach::Directly),
                "just more" => (Some(true), Reach::Directly),
                "next to" => (None, Reach::Directly),
                "apart" => (None, Reach::Somewhere),
                _ => return None,
            };
            Some(Self::new(puzzle.find_category(&phrase.category).ok()?, &phrase.text, up, reach))
        });
        phrases.collect()
    }
}
