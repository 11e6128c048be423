//! The elements of a series in a sentence: names, short phrases, or "one is a cook".

use std::ops::Range;

use crate::caps;
use crate::english::layout::tidy;
use crate::english::words::lexicon::*;
use crate::english::words::quantity;
use crate::english::words::token::Token;

const LONGEST_ITEM: usize = 5;
const OPENERS: &str = "one another other third fourth fifth last";

fn is_capital(tokens: &[Token], at: usize) -> bool {
    let word = &tokens[at];
    let is_letter =
        word.text.len() == 1 && (at > 0 || tokens.get(1).is_some_and(|it| it.is(", and")));
    let opens_only = at == 0
        && !word.marks.is_empty()
        && !word.has(FIRST_NAME)
        && !tokens.get(1).is_some_and(|it| it.is(", and"));
    word.capital
        && (word.is_plain() && !opens_only
            || is_letter && word.text != "i"
            || at > 0 && word.is("may will i"))
}

/// Where a name or a number that starts here ends.
pub(super) fn proper(tokens: &[Token], at: usize) -> Option<usize> {
    let start = at + usize::from(tokens.get(at)?.is("the a an") && !tokens[at].capital);
    if let Some((_, length)) = quantity::read(tokens.get(start..)?).filter(|it| !it.0.spelled) {
        return Some(start + length);
    }
    let is_part = |&it: &usize| {
        is_capital(tokens, it)
            || it > start
                && tokens[it].text == "'s"
                && tokens.get(it + 1).is_none_or(|it| !it.is_plain())
    };
    (start..tokens.len()).take(LONGEST_ITEM).take_while(is_part).last().map(|last| last + 1)
}

/// Where any short phrase that starts here ends, at a comma or the end of a list.
pub(super) fn phrase(tokens: &[Token], at: usize) -> Option<usize> {
    let ends = |it: &Token| it.is(", ; . ) - : ? ! and or (");
    let length = tokens[at..].iter().take(LONGEST_ITEM + 1).take_while(|it| !ends(it)).count();
    let words = &tokens[at..at + length];
    let is_sentence = words.iter().any(|it| {
        !it.capital
            && it.has(AUXILIARY | LIMITING | COMPARATIVE)
            && !it.is("odd even middle center centre")
            || it.is("who that which \"")
    });
    ((1..=LONGEST_ITEM).contains(&length) && !is_sentence).then_some(at + length)
}

/// Where one common word that starts here ends, with its article.
pub(super) fn common(tokens: &[Token], at: usize) -> Option<usize> {
    let start = at + usize::from(tokens.get(at)?.is("the a an"));
    tokens.get(start).filter(|it| it.is_plain() && !it.is_past()).map(|_| start + 1)
}

/// Where "one is a doctor" or "another a cook" ends.
pub(super) fn instance(tokens: &[Token], at: usize) -> Option<usize> {
    let is_last = tokens[at].is("the") && tokens.get(at + 1)?.is("other third fourth fifth last");
    let start = at + 1 + usize::from(is_last);
    (is_last || tokens[at].is("one another")).then_some(())?;
    let verbs = tokens.get(start..)?.iter().take_while(|it| it.has(AUXILIARY)).count();
    phrase(tokens, start + verbs)
}

/// Elements parted by commas, with "and" or "or" before the last, and whether it was.
pub(super) fn elements(
    tokens: &[Token],
    mut at: usize,
    element: fn(&[Token], usize) -> Option<usize>,
) -> (Vec<Range<usize>>, bool) {
    let (mut found, mut is_last) = (Vec::new(), false);
    while let Some(end) = element(tokens, at).filter(|_| found.len() <= caps::ROWS) {
        found.push(at..end);
        if is_last {
            return (found, true);
        }
        at = end + usize::from(tokens.get(end).is_some_and(|it| it.text == ","));
        is_last = tokens.get(at).is_some_and(|it| it.is("and or"));
        at += usize::from(is_last);
        if at == end || at >= tokens.len() {
            break;
        }
    }
    (found, false)
}

/// The words of an element before its item: "the", or "one is a".
fn lead(words: &[Token]) -> &[Token] {
    let is_instance = instance(words, 0) == Some(words.len());
    let is_verb = |word: &Token| {
        word.has(AUXILIARY)
            || word.is("has")
            || word.may_be_verb() && (word.is_past() || word.is_gerund() || word.is_plural())
    };
    let is_idle = |word: &&Token| {
        !word.capital && word.is("a an the one for on by in")
            || is_instance
                && (word.is(OPENERS) || word.has(PREPOSITION) || !word.capital && is_verb(word))
    };
    &words[..words.iter().take(words.len() - 1).take_while(is_idle).count()]
}

pub(super) fn item_in(source: &str, words: &[Token]) -> String {
    tidy(&source[words[lead(words).len()].span.start..words[words.len() - 1].span.end])
}

/// Whether the instances that start here share a verb, as those of one list do.
pub(super) fn have_one_verb(tokens: &[Token], at: usize) -> bool {
    let verb = |words: &Range<usize>| {
        let lead =
            lead(&tokens[words.clone()]).iter().filter(|it| !it.is(OPENERS) && !it.is("a an the"));
        lead.map(|it| &it.text).collect::<Vec<_>>()
    };
    let verbs: Vec<_> = elements(tokens, at, instance).0.iter().map(verb).collect();
    verbs.iter().all(|it| verbs[0].ends_with(it))
}
