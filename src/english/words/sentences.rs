//! Finds where sentences end.

use super::lexicon::{AUXILIARY, FIRST_NAME, TITLE};
use super::token::{Token, tokens_of};
use super::units;

/// The most words and marks in a sentence.
pub(crate) const LONGEST: usize = 400;

/// The words on either side of each full stop within a name.
pub(crate) fn shortened<'n>(names: impl Iterator<Item = &'n str>) -> Vec<[String; 2]> {
    let names: Vec<_> = names.filter(|name| name.contains('.')).map(tokens_of).collect();
    let stops = names.iter().flat_map(|words| words.windows(3)).filter(|it| it[1].text == ".");
    stops.map(|it| [it[0].text.clone(), it[2].text.clone()]).collect()
}

/// Drops the full stops of abbreviations, so that each one left ends a sentence.
/// `shortened` has the words around each stop within an item's name.
pub(crate) fn drop_abbreviating_stops(tokens: &mut Vec<Token>, shortened: &[[String; 2]]) {
    let abbreviates = |at: usize| {
        let (Some(word), Some(next)) = (tokens.get(at.wrapping_sub(1)), tokens.get(at + 1)) else {
            return false;
        };
        let is_letter = |word: &Token| word.text.len() == 1 && word.is_word();
        let goes_on = !next.capital && (next.is_word() || next.is(", ; 's ) ."));
        let asks = next.is("who what which where whose how when")
            && tokens[at + 1..].iter().find(|it| is_stop(it)).is_some_and(|it| it.text == "?");
        let is_initials = next.glued && is_letter(next) && tokens.get(at + 2).is_some_and(is_stop);
        let follows_initial = at > 2 && word.glued && is_letter(&tokens[at - 3]);
        // "J. Smith" is one name, but "after J. Smith is third" may be two sentences.
        let is_initial = word.capital && next.capital && next.is_unknown() && !is_letter(next);
        let follows_number = at > 3 && tokens[at - 4].is_digits();
        word.has(TITLE) && word.text.len() < 5 && word.capital
            || shortened.iter().any(|[before, after]| *before == word.text && *after == next.text)
            || word.is("no") && next.is_digits()
            || is_letter(word) && (is_initials || goes_on && (!asks || follows_initial))
            || is_letter(word) && follows_initial && !follows_number
            || is_letter(word)
                && is_initial
                && (at == 1 || tokens[at - 2].is(", and ."))
                && !tokens.iter().any(|it| it.text == word.text && it.span != word.span)
            || (units::named(&word.text).is_some()
                || word.capital && !word.has(FIRST_NAME)
                || word.is("etc"))
                && goes_on
                && !asks
                && word.text.len() < 5
                && (next.has(AUXILIARY) || !next.is("the"))
    };
    let keep: Vec<bool> =
        (0..tokens.len()).map(|at| tokens[at].text != "." || !abbreviates(at)).collect();
    let mut keep = keep.into_iter();
    tokens.retain(|_| keep.next() == Some(true));
}

fn is_stop(token: &Token) -> bool {
    matches!(token.text.as_str(), "." | "!" | "?")
}

/// Whether a colon ends words such as "The following rules apply", before the first of them.
fn is_lead_in(before: &[Token], after: &[Token]) -> bool {
    let says = |words| before.iter().rev().take(LONGEST).any(|word| word.is(words));
    let mut rest = after.iter().take(LONGEST).take_while(|word| !is_stop(word));
    after.first().is_some_and(|word| word.capital)
        && says("following follows known conditions clues facts rules constraints")
        && !says("true false statement says said")
        && (rest.clone().any(|word| word.has(AUXILIARY))
            || !rest.any(|word| word.text == ",")
            || says("conditions constraints rules restrictions"))
}

/// Whether the words open with "Neither does", which means nothing without the sentence before.
fn is_echo(words: &[Token]) -> bool {
    matches!(words, [neither, verb, ..] if neither.is("neither nor") && verb.has(AUXILIARY))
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
                    && (tokens[start].text != "\"" || next.is_some_and(|next| next.text == "\""))
                    && next.is_none_or(|next| {
                        !is_stop(next) && !next.is(",") && (next.capital || !next.is("or and"))
                    })
            }
            "(" => {
                depth += 1;
                false
            }
            ")" => {
                depth = depth.saturating_sub(1);
                at > 0 && is_stop(&tokens[at - 1])
            }
            ":" => !quoted && depth == 0 && is_lead_in(&tokens[start..at], &tokens[at + 1..]),
            _ => {
                is_stop(token)
                    && !is_echo(&tokens[at + 1..])
                    && !quoted
                    && depth == 0
                    && next.is_none_or(|it| !is_stop(it) && it.text != "=")
            }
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
