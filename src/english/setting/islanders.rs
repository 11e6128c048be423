//! The kinds of people who tell the truth or lie, which a text need not list.

use std::ops::Range;

use super::facts::{Fact, Told, count_in};
use super::headings::name_for;
use crate::english::grammar::Term;
use crate::english::items::{Listed, Scene};
use crate::english::reading::Note;
use crate::english::words::lexicon::{FIRST_NAME, PERSON, PREPOSITION};
use crate::english::words::token::{Token, tokens_of};
use crate::{Bounds, CategoryDraft, ItemId};

pub(super) struct Kind {
    name: String,
    stem: String,
    /// What it always says; nothing if it may say either.
    truth: Option<bool>,
    is_assumed: bool,
}

impl Kind {
    fn new(name: &str, truth: Option<bool>, is_assumed: bool) -> Self {
        Self { name: name.into(), stem: key(name), truth, is_assumed }
    }
}

fn key(name: &str) -> String {
    tokens_of(name).iter().map(|word| word.stem.as_str()).collect()
}

/// The kind that a rule speaks of, unless the words are about one person.
fn kind_in(told: &Told, noun: usize, rule: &[Token]) -> Option<String> {
    let (word, start) =
        (&told.tokens[noun], told.tokens.iter().position(|it| it.span == rule[0].span)?);
    let is_habit = rule.iter().any(|it| it.is("always only never can may sometimes every each"));
    let is_name = word.has(FIRST_NAME) && word.capital || word.capital && noun > 0 && !is_habit;
    let follows_place = start > 0 && told.tokens[start - 1].has(PREPOSITION) && !word.is_plural();
    let is_singular_verb = word.is_plural()
        && rule.iter().any(|it| it.is("tells lies"))
        && !rule.iter().any(|it| it.is("tell"));
    let is_kind = (is_habit || word.is_plural())
        && !is_name
        && !follows_place
        && !is_singular_verb
        && !word.has(PERSON);
    let is_compound = word.is("teller tellers") && noun > 0 && told.tokens[noun - 1].is("truth");
    is_kind.then(|| if is_compound { "truth-teller".into() } else { name_for(word).to_lowercase() })
}

/// The kinds that the rules name, or that everyone knows.
pub(super) fn kinds(text: &mut [Told], lists: &[Listed]) -> Vec<Kind> {
    let mut kinds = Vec::<Kind>::new();
    for told in text.iter_mut().filter(|told| !told.has_speech() && !told.is_question()) {
        for at in 0..told.facts.len() {
            let fact = &told.facts[at];
            let (noun, truth) = match fact.term.parts() {
                ("habit", [Term::Word(noun), truth]) => (*noun, truth.parts().0.parse().ok()),
                ("two-kinds", _) => {
                    told.is_rule = true;
                    continue;
                }
                _ => continue,
            };
            let Some(name) = kind_in(told, noun, &told.tokens[fact.tokens.clone()]) else {
                continue;
            };
            kinds.retain(|kind| kind.stem != key(&name));
            kinds.push(Kind::new(&name, truth, false));
            told.facts[at].is_used = true;
        }
    }
    let says = |words| text.iter().flat_map(|told| &told.tokens).any(|word| word.is(words));
    let is_listed =
        |name: &str| lists.iter().flat_map(|it| &it.category.items).any(|it| key(&it.name) == name);
    let has_knaves = says("knave knaves") || is_listed("knave");
    for (name, truth) in [("knight", true), ("knave", false)] {
        let is_free = !kinds.iter().any(|kind| kind.stem == name || kind.truth == Some(truth));
        if has_knaves && is_free && text.iter().any(Told::has_speech) {
            kinds.push(Kind::new(name, Some(truth), true));
        }
    }
    let is_tallied = text.iter().any(|told| {
        told.has("verdicts")
            || (told.has("speakers") || told.has("guilty")) && text.iter().any(|it| it.has("deed"))
            || told.has("free")
    });
    let vouches = text.iter().any(|told| {
        told.has_speech()
            && told.tokens.iter().any(|it| it.is("truth lies lying liar liars truthful"))
    });
    if kinds.is_empty() && !is_tallied && (text.iter().any(|told| told.has("two-kinds")) || vouches)
    {
        let is_assumed = !text.iter().any(|told| told.has("two-kinds"));
        let is_counted = text.iter().any(|told| {
            !told.has_speech() && told.tokens.iter().any(|it| it.is("statement statements"))
        });
        if !(is_assumed && is_counted) {
            kinds.extend(
                [("truth-teller", true), ("liar", false)]
                    .map(|it| Kind::new(it.0, Some(it.1), is_assumed)),
            );
        }
    }
    kinds
}

pub(super) fn has_kinds(listed: &Listed, kinds: &[Kind]) -> bool {
    listed.category.items.iter().any(|item| kinds.iter().any(|it| it.stem == key(&item.name)))
}

/// Each "two knights" or "one of whom is a spy": its words, its item and its number.
fn kinds_counted(told: &Told, category: &CategoryDraft) -> Vec<(Range<usize>, usize, usize)> {
    let tokens = &told.tokens;
    let is_ruled = |at: usize| {
        told.facts.iter().any(|it| it.term.parts().0 == "habit" && it.tokens.contains(&at))
    };
    let counted = |at: usize| {
        let item = category.items.iter().position(|it| key(&it.name) == tokens[at].stem)?;
        let start = (0..at)
            .rev()
            .take_while(|&it| {
                tokens[it].is("a an the is are of whom them other")
                    || count_in(&tokens[it]).is_some()
            })
            .last()?;
        let stated = tokens[start..at].iter().find_map(count_in);
        let count = stated.or(tokens[at - 1].is("a an").then_some(1))?;
        (!is_ruled(at) || stated.is_some()).then_some((start..at + 1, item, count))
    };

    let is_open = (0..tokens.len())
        .any(|at| tokens[at].is("least most if or who whether not") && !is_ruled(at));
    (0..tokens.len()).filter(|_| !is_open).filter_map(counted).collect()
}

/// Adds the category of the kinds, unless it is listed, and lets its items repeat.
pub(super) fn add(lists: &mut Vec<Listed>, kinds: &[Kind], text: &mut [Told]) -> Vec<Note> {
    if kinds.is_empty() || lists.is_empty() {
        return Vec::new();
    }
    let at = lists.iter().position(|listed| has_kinds(listed, kinds)).unwrap_or_else(|| {
        lists.push(CategoryDraft::new("Kind", kinds.iter().map(|kind| kind.name.as_str())).into());
        lists.len() - 1
    });
    let mut listed = lists.remove(at);
    let category = &mut listed.category;
    category.repeats = true;
    if !listed.label.is_empty() && category.items.len() == kinds.len() {
        // "Two kinds of people: knights and knaves".
        *category =
            CategoryDraft::new("Kind", kinds.iter().map(|kind| kind.name.as_str())).repeats();
    }
    for told in text.iter_mut().filter(|told| !told.has_speech()) {
        let counts = kinds_counted(told, category);
        if counts.iter().map(|it| it.2).sum::<usize>()
            == lists.first().map_or(0, |it| it.category.items.len())
        {
            for (tokens, item, count) in counts {
                category.items[item].rows = Some(Bounds::new(count, count));
                told.facts.push(Fact { tokens, term: Term::Symbol("kind-counted"), is_used: true });
            }
        }
    }
    lists.insert(at.max(1).min(lists.len()), listed);
    let assumed = kinds.iter().filter(|kind| kind.is_assumed);
    let habit = |kind: &Kind| if kind.truth == Some(true) { "tells the truth" } else { "lies" };
    assumed.map(|kind| Note::assumed(format!("a {} always {}", kind.name, habit(kind)))).collect()
}

pub(super) fn honesty(scene: &Scene, kinds: &[Kind]) -> Vec<(ItemId, bool)> {
    let items = scene.puzzle.categories().iter().skip(1).flat_map(|category| category.items());
    let items = items.filter(|_| !kinds.is_empty());
    let bound = |item: ItemId| {
        Some((item, kinds.iter().find(|it| it.stem == key(scene.puzzle[item].name()))?.truth?))
    };
    items.filter_map(bound).collect()
}
