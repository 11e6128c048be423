//! What a sentence speaks of without naming it: "the redhead", "something furry".
//!
//! A clue must tell some row or item from the others, and then say something of it.

use crate::english::items::{Scene, is_person_noun};
use crate::english::setting::Told;
use crate::english::words::lexicon::*;
use crate::english::words::token::Token;

const DETERMINERS: &str = "a an the this that these those his her its their our my your 's some";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Described {
    /// All the rows alike: "they", "the three friends".
    Everyone,
    /// Just the row or item that fits: "whoever barks", "the little one".
    Whichever,
    /// Who may be some of the rows: "the redhead".
    Someone,
    /// What may be an item: "the tank".
    Something,
    /// What is new to the reader: "a storm".
    Anything,
}

/// Whether the sentence may pick out a row or an item by describing it.
pub(super) fn may_describe_clue(told: &Told, scene: &Scene) -> bool {
    let (all, tokens) = (descriptions(told, scene), &told.tokens);
    // What brings in a list, or leads to the clues, has people and things of its own.
    let sets_up = !told.lists.is_empty()
        || !told.facts.iter().all(|it| it.term.parts().0 == "idle")
        || tokens.last().is_some_and(|it| it.is(":"));
    let has_verb = |test: &dyn Fn(&Token) -> bool| {
        // "Was held" and "is planning" only tell of events, and "is a" or "is to" gives nothing.
        let stands_alone = |it: &[Token]| {
            let is_helped = it[0].has(AUXILIARY) || it[0].is("has have had there");
            let helps = it[2].is_past() || it[2].is_gerund();
            !(is_helped || helps || it[1].has(AUXILIARY) && it[2].is("a an to"))
        };
        tokens.windows(3).any(|it| test(&it[1]) && stands_alone(it))
    };
    let gives = |it: &Token| {
        it.has(HOLDING) || it.may_be_verb() && scene.usage.is_topic(it) && !scene.usage.is_label(it)
    };
    let places = |it: &Token| gives(it) || it.has(POSTURE) || it.is("is are was were");
    // "Each has a pet that starts with their own initial."
    let goes_by_letters = tokens.windows(2).any(|it| {
        it[1].is("alphabet alphabetical alphabetically rhymes")
            || it[0].is("their own his her") && it[1].is("initial initials")
    });
    match all[..] {
        _ if tokens.iter().any(|it| it.is("you puzzle riddle solves")) => false,
        _ if goes_by_letters || all.contains(&Described::Whichever) => true,
        _ if sets_up => false,
        [_, _, ..] if all.contains(&Described::Someone) => has_verb(&places),
        [Described::Something, Described::Something, ..] => has_verb(&gives),
        _ => false,
    }
}

fn descriptions(told: &Told, scene: &Scene) -> Vec<Described> {
    let (tokens, mut all, mut at) = (&told.tokens[..], Vec::new(), 0);
    let free: Vec<_> = told.uncovered().collect();
    while at < tokens.len() {
        let is_free = |at: usize| free.binary_search(&at).is_ok();
        if !is_free(at) {
            // A list or a count of the rows. "Last week" is in a phrase too, and is no one.
            all.extend(tokens[at].is_plural().then_some(Described::Everyone));
        } else if let Some(described) = pronoun(tokens, at) {
            all.push(described);
        } else if opens_noun_phrase(tokens, at) {
            let start = at;
            while is_free(at + 1) && goes_on(&tokens[at], &tokens[at + 1]) {
                at += 1;
            }
            all.extend(noun_phrase(tokens, start, at, scene));
        }
        at += 1;
    }
    all
}

fn pronoun(tokens: &[Token], at: usize) -> Option<Described> {
    let (word, next) = (&tokens[at], tokens.get(at + 1));
    let is_narrowed =
        next.is_some_and(|it| it.is("who that which whose with without") || it.is_plain());
    let is_after = |words| tokens[at.saturating_sub(2)..at].iter().any(|it| it.is(words));
    let picks = word.is("whoever whomever whichever")
        || word.is("someone somebody") && is_narrowed && !next.is_some_and(Token::may_be_verb)
        || word.is("anyone anybody whatever") && is_narrowed
        || word.is("those") && next.is_some_and(|it| !it.is_plain())
        || word.is("one ones") && is_after("the")
        || word.is("what") && at == 0 && next.is_some_and(|it| it.is_plural() && !it.is("follows"));
    match () {
        () if picks => Some(Described::Whichever),
        () if word.is("something anything") => Some(Described::Something),
        () if word.is("they their we each every everyone everybody all both") => {
            Some(Described::Everyone)
        }
        () => None,
    }
}

fn opens_noun_phrase(tokens: &[Token], at: usize) -> bool {
    let (word, before) = (&tokens[at], at.checked_sub(1).map(|it| &tokens[it]));
    let is_noun = word.marks.any("np") || word.is_unknown() || word.has(TITLE);
    // After anything else, a word that may be a verb is one.
    let is_placed = before.is_none_or(|it| it.has(PREPOSITION) || it.is(","));
    word.is_plain()
        && (before.is_some_and(|it| it.is(DETERMINERS))
            || !word.is_past() && is_noun && (is_placed || !word.marks.any("v")))
}

/// Whether the next word is of the same noun phrase, and no verb after it.
fn goes_on(word: &Token, next: &Token) -> bool {
    let is_verb = next.may_be_verb() && next.is_past() && !word.marks.any("a")
        || next.marks.any("v") && next.is_plural() && word.marks.any("np") && !word.marks.any("a");
    let is_noun = next.marks.any("npa") || next.is_unknown() || next.capital;
    next.is_plain() && is_noun && !is_verb && !word.is_plural()
}

fn noun_phrase(tokens: &[Token], start: usize, end: usize, scene: &Scene) -> Option<Described> {
    let head = &tokens[end];
    let is_name = head.capital && (end > 0 || head.has(FIRST_NAME) || head.has(TITLE));
    let is_modified = tokens[start..end].iter().any(|it| it.marks.any("a"));
    let is_definite = tokens[..start].last().is_some_and(|it| it.is("the"));
    let is_new = tokens[..start].last().is_some_and(|it| {
        it.is("a an some") || head.is_plural() && !it.is(DETERMINERS) && !it.is(",")
    });
    let is_paired = tokens[start.saturating_sub(1)..].iter().take(3).any(|it| it.is("and"));
    let is_of_all = head.is_plural()
        && !is_modified
        && (head.has(PERSON) && (is_paired || !head.has(MALE | FEMALE))
            || scene.usage.calls_rows(head));
    Some(match () {
        () if is_name || head.has(OCCASION) && !scene.usage.is_topic(head) => return None,
        () if is_of_all => Described::Everyone,
        () if is_new => Described::Anything,
        () if is_person_noun(head) => Described::Someone,
        () if !head.marks.any("n") && !head.marks.is_empty() && !is_definite => return None,
        () => Described::Something,
    })
}
