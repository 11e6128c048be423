//! What a clue says of the row that has an item, and what it calls that row.

use std::ops::Range;

use super::wording::{ROW, Subject, Wording, is_finite};
use super::{Line, Sample};
use crate::ItemId;
use crate::english::items::is_person_noun;
use crate::english::words::dictionary;
use crate::english::words::lexicon::{ADJECTIVE, AUXILIARY, DOING, PREPOSITION};
use crate::english::words::token::Token;

/// No more words than this stand before the item.
const LONGEST: usize = 6;

pub(super) fn of(wording: &Wording, all: &[Wording]) -> Vec<Sample> {
    let verbs: Vec<_> = wording.verbs().collect();
    let each = wording.named.iter().flat_map(|(named, item)| {
        let slot =
            slot(wording, named, *item).filter(|_| has_usual_article(wording, named, *item, all));
        let sample = |subject, lines| Sample { category: wording.category(*item), subject, lines };
        let said = slot.as_ref().and_then(|(slot, end)| {
            let &(verb, subject, is_main) = verbs.iter().rfind(|it| it.0 < named.start)?;
            // "The tour booked for May is…" only looks like a whole clause.
            (!is_main || wording.tokens().get(*end).is_none_or(|it| it.is("."))).then_some(())?;
            Some(sample(subject, predicate(wording, verb..named.start, slot, *item)?))
        });
        let called = slot.and_then(|(slot, _)| noun(wording, named, &slot));
        said.into_iter().chain(called.map(|noun| sample(Subject::Thing, vec![("noun", noun)])))
    });
    each.collect()
}

/// `{}` with the unit or the noun that goes with it, and where that ends.
fn slot(wording: &Wording, named: &Range<usize>, item: ItemId) -> Option<(String, usize)> {
    let (tokens, puzzle, category) =
        (wording.tokens(), &wording.scene.puzzle, wording.category(item));
    let written = &wording.source[wording.sentence.span(named.clone())];
    let (before, after) = written.split_once(puzzle[item].name())?;
    let is_clean = |text: &str| text.chars().all(|it| it.is_lowercase() || " $£€%#".contains(it));
    (is_clean(before) && is_clean(after) && !after.starts_with(char::is_alphabetic))
        .then_some(())?;
    let mut rest = (named.end..tokens.len()).take_while(|&at| tokens[at].is_plain());
    let is_unit =
        |at: usize| tokens[at].is_plural() && wording.scene.usage.is_name_of(category, &tokens[at]);
    let end = rest.find(|&at| is_finite(&tokens[at]) && !is_unit(at)).unwrap_or_else(|| {
        (named.end..tokens.len()).find(|&at| !tokens[at].is_plain()).unwrap_or(tokens.len())
    });
    let nouns = wording.text(named.end..end)?;
    let is_counted = after.ends_with('s') || nouns.iter().any(|it| it.ends_with('s'));
    let is_open =
        tokens.get(end).is_some_and(|it| it.is("'s of one \"") || it.glued && it.is_word());
    let is_row = tokens[named.end..end].iter().any(|it| is_person_noun(it) && !it.is_plural());
    // Neither "1 nights" nor "3 night".
    let is_one = is_counted && puzzle[category].items().any(|it| puzzle[it].name() == "1")
        || puzzle[item].name() == "1" && !(nouns.is_empty() && after.is_empty());
    (!is_open && !is_row && !is_one && nouns.len() < 3).then_some(())?;
    Some(([&[&*format!("{before}{{}}{after}")], &nouns[..]].concat().join(" "), end))
}

/// Whether every item of its category may take the article that this one has, or do without.
fn has_usual_article(
    wording: &Wording,
    named: &Range<usize>,
    item: ItemId,
    all: &[Wording],
) -> bool {
    let article = |wording: &Wording, named: &Range<usize>| {
        let (before, next) =
            (wording.tokens()[..named.start].last(), wording.tokens().get(named.end));
        let is_attribute = next.is_some_and(|it| it.is_plain() && !is_finite(it));
        (!is_attribute).then(|| before.is_some_and(|it| it.is("a an the")))
    };
    let (category, puzzle) = (wording.category(item), &wording.scene.puzzle);
    let Some(own) = article(wording, named) else { return true };
    let is_indefinite = own && !wording.tokens()[named.start - 1].is("the");
    let is_unfit = |name: &str| {
        own && name.to_lowercase().starts_with("the ") || is_indefinite && name.ends_with('s')
    };
    let mut others = all.iter().flat_map(|other| {
        let alike = other.named.iter().filter(move |it| other.category(it.1) == category);
        alike.filter_map(|it| article(other, &it.0))
    });
    others.all(|it| it == own) && !puzzle[category].items().any(|it| is_unfit(puzzle[it].name()))
}

/// "Adopted the {}", with its denial where that takes the verb's stem.
fn predicate(
    wording: &Wording,
    words: Range<usize>,
    slot: &str,
    item: ItemId,
) -> Option<Vec<Line>> {
    let tokens = &wording.tokens()[words.clone()];
    let text = wording.text(words).filter(|it| it.len() <= LONGEST && !tokens[0].is("did"))?;
    if tokens[0].is("does") {
        return affirmed(&tokens[1..], &text[1..], slot, wording, item);
    }
    // "Is the one in…" holds a whole row, and "has" says no more than the default does.
    let is_article = |it: &Token| it.is("a an the");
    let holds_row = tokens[0].has(AUXILIARY)
        && tokens.iter().find(|it| !it.has(AUXILIARY) && !it.is("not")).is_none_or(is_article);
    let is_empty = tokens[0].is("has had") && tokens[1..].iter().all(is_article) && slot == "{}";
    let is_usual = tokens[0].is_plural()
        && wording.scene.usage.is_own_verb(wording.category(item), &tokens[0]);
    // "Is not as tall as" compares.
    let compares = tokens.iter().any(|it| it.has(ADJECTIVE));
    (!holds_row
        && !compares
        && !is_empty
        && !is_usual
        && (tokens[0].has(AUXILIARY) || !tokens.iter().any(|it| it.is("not"))))
    .then_some(())?;
    let mut lines = vec![("is", format!("{} {slot}", text.join(" ")))];
    if !tokens[0].has(AUXILIARY) && !tokens[0].is("has had") && tokens[0].is_past() {
        let stem = dictionary::look_up(text[0]).verb.unwrap_or(text[0].into());
        (!stem.ends_with("ed") || stem != text[0]).then_some(())?;
        lines.push(("is not", format!("did not {stem}{}", &lines[0].1[text[0].len()..])));
    }
    Some(lines)
}

/// "Teaches {}", from "not teach art".
fn affirmed(
    tokens: &[Token],
    text: &[&str],
    slot: &str,
    wording: &Wording,
    item: ItemId,
) -> Option<Vec<Line>> {
    let ([not, verb, ..], [stem, rest @ ..]) = (tokens, text) else { return None };
    let ending =
        if stem.ends_with(['s', 'x', 'z', 'o']) || stem.ends_with("ch") || stem.ends_with("sh") {
            "es"
        } else {
            "s"
        };
    let is_own = wording.scene.usage.is_own_verb(wording.category(item), verb);
    let words = [&[&*format!("{stem}{ending}")], rest, &[slot]].concat().join(" ");
    (not.is("not") && verb.has(DOING) && !is_own && !stem.ends_with('y'))
        .then(|| vec![("is", words)])
}

/// "The {} tour" or "the tour starting at {}".
fn noun(wording: &Wording, named: &Range<usize>, slot: &str) -> Option<String> {
    let tokens = wording.tokens();
    let is_row =
        |at: usize| wording.row_noun(at).is_some_and(|it| !wording.scene.usage.is_label(it));
    let start =
        (0..named.start).rev().take(LONGEST).find(|&at| tokens[at].is("the") && is_row(at + 1))?;
    let link = tokens.get(start + 2..named.start)?;
    let opens = link.first().is_some_and(|it| it.has(PREPOSITION) || it.is_gerund());
    let is_row_here = start == 0
        || tokens[start - 1].is("is was either or nor neither and of than before after , be");
    let text = wording.text(start + 2..named.start).filter(|_| {
        opens && is_row_here && !link.iter().any(|it| it.has(AUXILIARY) || is_finite(it))
    })?;
    Some(format!("the {ROW} {} {slot}", text.join(" ")))
}
