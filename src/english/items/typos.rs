//! Mends a word that nothing knows, where one slip of the keys makes it just one known word.

use super::{Names, Usage};
use crate::english::words::dictionary::singulars;
use crate::english::words::lexicon::{FIRST_NAME, LEXICON, RESERVED};
use crate::english::words::token::Token;

/// Whether `typed` is `meant` with one letter left out, or with two swapped. A wrong or an extra
/// letter more often makes another word.
fn is_slight(typed: &str, meant: &str) -> bool {
    let sorted = |word: &str| {
        let mut letters: Vec<_> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    typed.len() < meant.len() || sorted(typed) == sorted(meant)
}

/// Whether the two are such as Mario and Maria, or Daniel and Daniela, who are two people.
fn differ_in_sex(name: &str, other: &str) -> bool {
    let root = |name| str::trim_end_matches(name, ['a', 'o']);
    root(name) == root(other) && name.ends_with('a') != other.ends_with('a')
}

fn only<'w>(typed: &str, known: impl Iterator<Item = &'w str>, is_lax: bool) -> Option<&'w str> {
    let near = known.filter(|meant| {
        meant.len().abs_diff(typed.len()) < 2
            && meant.len() > 2
            // One slip leaves the first letter or the last, which is quick to see.
            && (meant.bytes().next() == typed.bytes().next() || meant.bytes().last() == typed.bytes().last())
            && typed.bytes().filter(|letter| !meant.as_bytes().contains(letter)).count() < 2
            && strsim::osa_distance(typed, meant) == 1
            && (is_lax || is_slight(typed, meant))
    });
    let near: Vec<_> = near.collect();
    let is_swap = |meant: &&str| meant.len() == typed.len() && is_slight(typed, meant);
    let has_swap = near.iter().any(is_swap);
    let mut best = near.into_iter().filter(|meant| !has_swap || is_swap(meant));
    let first = best.next()?;
    best.all(|other| other == first).then_some(first)
}

impl Names {
    pub(crate) fn mend(&self, tokens: &mut [Token], usage: &Usage) {
        for (at, token) in tokens.iter_mut().enumerate() {
            let is_name =
                token.capital && (at > 0 || token.has(FIRST_NAME)) && !token.has(RESERVED);
            let is_listed = |word: &Token| {
                word.text == token.text
                    || word.stem == token.stem && word.is_plural() != token.is_plural()
                    || singulars(&token.text).any(|singular| singular == word.text)
            };
            if !(token.is_unknown() || is_name)
                || !(3..40).contains(&token.text.len())
                || self.words.iter().any(is_listed)
                || usage.is_told(token)
            {
                continue;
            }
            let typed = token.text.as_str();
            let is_alike = |word: &&Token| {
                token.is_unknown() || word.capital && word.text.get(..1) == typed.get(..1)
            };
            let is_other = |word: &Token| {
                token.capital
                    && (word.has(FIRST_NAME) || token.has(FIRST_NAME))
                    && differ_in_sex(typed, &word.text)
            };
            let items = self
                .words
                .iter()
                .filter(is_alike)
                .filter(|it| !is_other(it))
                .map(|word| word.text.as_str());
            let is_longer =
                self.words.iter().any(|word| typed.strip_suffix('e') == Some(&word.text));
            let is_lax = typed.len() > 4 && !token.has(FIRST_NAME) || is_longer;
            let common = || only(typed, LEXICON.spellings.iter().copied(), false);
            let is_common = token.is_unknown() && !is_name;
            if let Some(meant) =
                only(typed, items, is_lax).or_else(|| common().filter(|_| is_common))
            {
                token.respell(meant.into());
                token.mended = true;
            }
        }
    }
}
