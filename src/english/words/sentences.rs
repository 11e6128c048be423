//! Finds where sentences end.

use super::classes::{AUXILIARY, TITLE};
use super::token::Token;
use super::units;

/// Drops the full stops of abbreviations, so that each one left ends a sentence.
pub(crate) fn drop_abbreviating_stops(tokens: &mut Vec<Token>) {
    let abbreviates = |at: usize| {
        let (Some(word), Some(next)) = (tokens.get(at.wrapping_sub(1)), tokens.get(at + 1)) else {
            return false;
        };
        let is_initial = word.text.len() == 1 && word.is_word() && !word.is_item();
        let is_short = word.is_item()
            || word.quantity.is_some()
            || units::named(&word.text).is_some()
            || word.is("inc co ltd etc");
        let goes_on = !next.capital && (next.is_word() || next.is(", ; 's )"));
        (word.has(TITLE) && !word.is("no ft"))
            || (word.is("no") && next.quantity.is_some())
            || (is_initial && word.capital && !word.is("i"))
            || (is_initial && next.glued && next.is_word())
            || (is_short && goes_on && (next.has(AUXILIARY) || !next.is("the")))
    };
    let keep: Vec<bool> =
        (0..tokens.len()).map(|at| tokens[at].text != "." || !abbreviates(at)).collect();
    let mut keep = keep.into_iter();
    tokens.retain(|_| keep.next() == Some(true));
}

fn is_stop(token: &Token) -> bool {
    matches!(token.text.as_str(), "." | "!" | "?")
}

/// The sentences, each with its closing marks. What is quoted stays with its speaker.
pub(crate) fn split(tokens: &[Token]) -> Vec<&[Token]> {
    let balanced = tokens.iter().filter(|token| token.text == "\"").count() % 2 == 0;
    let (mut sentences, mut start, mut quoted, mut depth) = (Vec::new(), 0, false, 0_usize);
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1);
        let ends = match token.text.as_str() {
            "\"" if balanced => {
                quoted = !quoted;
                !quoted
                    && is_stop(&tokens[at - 1])
                    && tokens[start].text != "\""
                    && next.is_none_or(|next| !is_stop(next))
            }
            "(" => {
                depth += 1;
                false
            }
            ")" => {
                depth = depth.saturating_sub(1);
                at > 0 && is_stop(&tokens[at - 1])
            }
            _ => is_stop(token) && !quoted && depth == 0 && next.is_none_or(|next| !is_stop(next)),
        };
        if ends || next.is_none() {
            sentences.push(&tokens[start..=at]);
            start = at + 1;
        }
    }
    sentences.retain(|sentence| sentence.iter().any(|token| !is_stop(token)));
    sentences
}

pub(crate) fn is_question(sentence: &[Token]) -> bool {
    sentence.iter().rev().find(|token| !token.is(") \"")).is_some_and(|token| token.text == "?")
        && !sentence.iter().any(|token| token.text == "\"")
}
