//! What happens where two words meet: contractions, and a comma that another mark makes needless.

use super::Translator;
use crate::model::inflection::words_in;
use crate::wording::{Sentence, SentencePiece};

impl Translator<'_> {
    /// The words as they are written in running text. No name of an item is changed.
    pub(in crate::wording) fn spelt(self, words: Sentence) -> Sentence {
        let (rules, mut pieces) = (&self.lists.contractions, words.pieces);
        for at in 0..pieces.len() {
            let next = pieces.get(at + 1).map(|next| next.text().to_lowercase());
            let SentencePiece::Text(text) = &mut pieces[at] else { continue };
            *text = contracted(text, next.as_deref().unwrap_or_default(), rules);
            // A noun may end in the comma that closes its relative clause.
            for mark in [".", ",", ":", ";", "?", "!", ")", " ("] {
                *text = text.replace(&format!(",{mark}"), mark);
            }
            if next.is_none() && text.ends_with(',') {
                text.pop();
            }
        }
        pieces.retain(|piece| !piece.text().is_empty());
        Sentence { pieces, ..Sentence::default() }
    }
}

/// A rule `de el > del` joins two words. With a star, as in `y i* > e`, the first word changes
/// before any that begins so. The first rule that fits is used.
fn contracted(text: &str, next: &str, rules: &str) -> String {
    let (mut words, mut spelt) = (text.split(' ').peekable(), Vec::new());
    while let Some(word) = words.next() {
        let following = words.peek().copied();
        let fitting = words_in(rules).find_map(|rule| {
            let (pair, result) = rule.split_once(" > ")?;
            let second = pair.strip_prefix(word)?.strip_prefix(' ')?;
            let following = following?;
            match second.strip_suffix('*') {
                Some(start) if following.is_empty() => {
                    next.starts_with(start).then_some((result, false))
                }
                Some(start) => following.starts_with(start).then_some((result, false)),
                None => (following == second).then_some((result, true)),
            }
        });
        spelt.push(fitting.map_or(word, |(result, _)| result));
        words.next_if(|_| fitting.is_some_and(|(_, takes_both)| takes_both));
    }
    spelt.join(" ")
}
