//! A backtracking grammar over runs of tokens whose items are already found.
//!
//! Each rule accounts for every token of its run, or fails. Only fillers, which are words that do
//! not bear on the logic, may be passed over, and only around an item or before a comparison.

mod amounts;
mod clauses;
mod comparisons;
mod descriptions;
mod groups;
mod hosts;
mod nouns;
mod places;
mod properties;
mod relations;
pub(super) mod speech;
mod statements;
pub(super) mod tree;

use std::collections::HashSet;

use super::items::Vocabulary;
use super::words::pattern::Run;
use super::words::token::Token;

/// Rules within rules, and tries for one sentence. No sentence that people write comes near.
const DEEPEST: usize = 32;
const TRIES: usize = 4_000;
/// Tokens in one sentence.
pub(super) const LONGEST: usize = 400;

pub(super) struct Parser<'v> {
    vocabulary: &'v Vocabulary,
    depth: usize,
    tries: usize,
    /// The runs on which a rule has failed: the rule, where the run starts and ends, its length.
    failed: HashSet<(Rule, usize, usize, usize)>,
    /// Whether "and" and "or" were mixed with nothing to show which binds first.
    pub(super) mixes_joins: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Rule {
    Statement,
    Noun,
    Property,
}

impl<'v> Parser<'v> {
    pub(super) fn new(vocabulary: &'v Vocabulary) -> Self {
        Self { vocabulary, depth: 0, tries: 0, failed: HashSet::new(), mixes_joins: false }
    }

    /// Whether a limit was reached, so that a better reading may have been missed.
    pub(super) fn gave_up(&self) -> bool {
        self.tries > TRIES
    }

    fn attempt<T>(
        &mut self,
        rule: Rule,
        run: Run,
        parse: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let place = |token: &&Token| std::ptr::from_ref(*token).addr();
        let key = (rule, place(run.first()?), place(run.last()?), run.len());
        if self.failed.contains(&key) {
            return None;
        }
        self.tries += if self.depth < DEEPEST && run.len() <= LONGEST { 1 } else { TRIES + 1 };
        if self.gave_up() {
            return None;
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        if parsed.is_none() {
            self.failed.insert(key);
        }
        parsed
    }
}

/// The parts of a run between the tokens that `parts` picks, outside brackets.
fn parted<'r, 't>(run: Run<'r, 't>, parts: impl Fn(&Token) -> bool) -> Vec<Run<'r, 't>> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, token) in run.iter().enumerate() {
        match token.text.as_str() {
            "(" => depth += 1,
            ")" => depth = depth.saturating_sub(1),
            _ if depth == 0 && !token.is_item() && parts(token) => {
                found.push(&run[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    found.push(&run[start..]);
    found.retain(|part| !part.is_empty());
    found
}

/// Whether the run has any of these words.
fn has_any(run: Run, words: &str) -> bool {
    run.iter().any(|token| token.is(words))
}
