//! The other ways to say a clue, from which the generator picks its wordings.
//!
//! A wording is stored like any author's, so that every page and app shows the same sentence. It
//! is known again by being made again. Such a one needs no gloss, and no step quotes it.

use std::sync::LazyLock;

use super::claim::{Claim, Row, Sense};
use super::clauses::Looseness;
use super::grammar::{self, first_word, join, last_word, list};
use super::predicates::Quota;
use super::span::Span;
use super::voice::ItemSort;
use super::{Prose, Sentence, authored, say};
use crate::model::phrase::Job;
use crate::model::{Clue, ClueType, Comparator, ItemId, Mark, Role, Shape};

/// Each form with one of its sentences.
static TEMPLATES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("variants.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(": ")).collect()
});

/// For each row of a clue: its slots for a noun, a name, a predicate and a denial.
const ROW_SLOTS: [[&str; 4]; 4] = [
    ["a", "a name", "a is", "a is not"],
    ["b", "b name", "b is", "b is not"],
    ["c", "c name", "c is", "c is not"],
    ["d", "d name", "d is", "d is not"],
];

/// One way to say a clue.
#[derive(Clone)]
pub(crate) struct Variant {
    /// Which template gave it.
    pub(crate) template: usize,
    pub(crate) words: Sentence,
    /// Whether it calls a named list by its name.
    pub(crate) names_group: bool,
    /// Whether it is always to be taken before the plain English.
    pub(crate) is_preferred: bool,
}

#[derive(Default)]
struct Slots(Vec<(&'static str, Sentence)>);

impl Slots {
    fn set(&mut self, name: &'static str, words: Option<impl Into<Sentence>>) {
        self.0.extend(words.map(|words| (name, words.into())));
    }

    fn fill(&self, template: &str) -> Option<Sentence> {
        let (mut words, mut rest) = (Sentence::new(), template);
        while let Some((text, tail)) = rest.split_once('{') {
            let (slot, tail) = tail.split_once('}')?;
            words.push(say![text, &self.0.iter().find(|(name, _)| *name == slot)?.1]);
            rest = tail;
        }
        Some(words.then(rest))
    }
}

impl Prose<'_> {
    /// There are none unless the puzzle is in English and says what a row is called, as a theme does.
    pub(crate) fn variants(&self, clue: Clue<'_>) -> Vec<Variant> {
        let calls_rows = |job| self.voices.iter().any(|voice| voice.phrase(job).is_some());
        if !self.language.is_english() || !calls_rows(Job::Row) && !calls_rows(Job::Rows) {
            return Vec::new();
        }
        if let Role::Testimony(speaker) = clue.role() {
            self.quoted.set(Some(speaker));
        }
        let mut slots = Slots::default();
        let form = self.gather_slots(clue, &mut slots);
        self.quoted.set(None);
        let is_of_people = self.who == "who";
        slots.set("whoever", is_of_people.then_some("whoever"));
        slots.set("who", is_of_people.then_some("who"));
        slots.set("rows", Some(&self.rows));
        let suited = TEMPLATES.iter().enumerate().filter(|(_, (own, _))| Some(*own) == form);
        let variant = |(template, &(_, text)): (usize, &(&str, &str))| {
            let words = self.closed(slots.fill(text)?);
            let names_group = text.contains("group}");
            // In the plain "did not bake and paid more", the denial may seem to reach both.
            let is_preferred = names_group || text.contains("{denial}");
            Some(Variant { template, words, names_group, is_preferred })
        };
        suited.filter_map(variant).collect()
    }

    /// The variant that is the clue's wording, if one is.
    pub(super) fn variant_in_use(&self, clue: Clue<'_>) -> Option<&Variant> {
        clue.wording()?;
        let in_use = self.variants_in_use.get_or_init(|| {
            // Afresh, since an account has other nouns.
            let printed = Self::speaking(self.puzzle, self.language.clone());
            let in_use = |clue: Clue<'_>| {
                let wording = clue.wording()?;
                printed.variants(clue).into_iter().find(|it| it.words.to_string() == wording)
            };
            self.puzzle.clues().map(in_use).collect()
        });
        in_use[clue.id().index()].as_ref()
    }

    /// The clue's wording, unless it is one of the variants.
    pub(super) fn authors_wording<'c>(&self, clue: Clue<'c>) -> Option<&'c str> {
        clue.wording().filter(|_| self.variant_in_use(clue).is_none())
    }

    /// Finds words for the slots, and gives the form.
    fn gather_slots(&self, clue: Clue<'_>, slots: &mut Slots) -> Option<&'static str> {
        let (claim, shape) = (self.clue_claim(clue.id(), true)?, clue.shape());
        let items = &shape.items[..];
        let are_plain = |items: &[ItemId]| {
            items.iter().all(|&item| self.puzzle[item].names_row())
                && self
                    .puzzle
                    .categories()
                    .iter()
                    .all(|it| it.is_one_to_one() && it.source().is_none())
        };
        let marks =
            || items.chunks_exact(2).map(|it| self.mark_clause(Mark::new(it[0], it[1], true)));
        match (shape.clue_type, &claim) {
            (ClueType::IfThen, _) => {
                ["p", "q"]
                    .into_iter()
                    .zip(marks())
                    .for_each(|(slot, it)| slots.set(slot, Some(it)));
                Some("if")
            }
            (ClueType::AtLeast | ClueType::AtMost | ClueType::Exactly, _) => {
                self.gather_count(&shape, marks().collect(), slots)
            }
            (ClueType::General, Claim::Iff(pair)) => {
                self.gather_two(&pair[..], slots).map(|()| "iff")
            }
            (ClueType::General, Claim::All(parts)) => match &parts[..] {
                [fact, Claim::Compare(sign, sides)] if are_plain(items) => {
                    self.gather_joined(fact, Span::of(self.puzzle, *sign, sides)?, slots)
                }
                _ => self.gather_two(parts, slots).map(|()| "and"),
            },
            (ClueType::Same, _) if !are_plain(items) => {
                let kinds = self.kinds(self.puzzle[items[1]].category())?;
                let other = <[Sentence; 2]>::try_from(kinds).ok()?
                    [1 - self.puzzle[items[1]].index()]
                .clone();
                slots.set("p", marks().next());
                slots.set("other kind", Some(other));
                Some("kind")
            }
            _ if !are_plain(items) => None,
            (ClueType::Before | ClueType::Offset | ClueType::NextTo | ClueType::Gap, _) => {
                let Claim::Compare(sign, sides) = &claim else { return None };
                self.gather_comparison(Span::of(self.puzzle, *sign, sides)?, slots)?;
                Some("comparison")
            }
            _ => {
                let plain = self.clause(&claim, true).words.split_subject();
                slots.set("is so", plain.filter(|(a, _)| items.first() == Some(a)).map(|it| it.1));
                self.gather_grid(&shape, slots)
            }
        }
    }

    fn gather_rows(&self, items: &[ItemId], slots: &mut Slots) {
        for (&item, [noun, name, is, is_not]) in items.iter().zip(ROW_SLOTS) {
            let is_name = self.kind_of(item) == ItemSort::Names;
            // "Whoever is the printer" is only a longer way to say "the printer".
            let verb = self.voice_of(item).phrase(Job::Is).filter(|is| !is.starts_with("is the "));
            let has_verb = !is_name && verb.is_some();
            slots.set("a proper", (is_name && noun == "a").then(|| self.item_noun(item)));
            let said = |truth| has_verb.then(|| self.attribute(item, self.slot(item), truth, true));
            slots.set(noun, Some(self.item_noun(item)));
            slots.set(name, self.takes_possessive(&Row::Item(item)).then(|| self.item_noun(item)));
            slots.set(is, said(true));
            slots.set(is_not, said(false));
        }
    }

    fn gather_grid(&self, shape: &Shape, slots: &mut Slots) -> Option<&'static str> {
        let mut items = shape.items.clone();
        let category = |item: ItemId| self.puzzle[item].category();
        match (shape.clue_type, &mut items[..]) {
            (ClueType::Same | ClueType::Different, [a, b]) => {
                let [first, second] = [*a, *b].map(Row::Item);
                if self.clumsiness(&second, &first) < self.clumsiness(&first, &second) {
                    std::mem::swap(a, b);
                }
            }
            (ClueType::Between, _) => {
                let voice =
                    self.voice(shape.category.filter(|&it| !self.puzzle[it].is_circular())?);
                slots.set("less", voice.phrase(Job::Less));
                slots.set("more", voice.phrase(Job::More));
            }
            (ClueType::EitherOr | ClueType::NeitherNor, &mut [_, b, c]) => {
                let is_exclusive = category(b) == category(c);
                (is_exclusive || shape.amount.is_some() || shape.clue_type == ClueType::NeitherNor)
                    .then_some(())?;
                slots.set("not both", Some(if is_exclusive { "" } else { ", but not both" }));
                slots.set("c alike", is_exclusive.then(|| self.item_noun(c)));
                let groups = self.groups_of_rows().filter(|_| is_exclusive).unwrap_or_default();
                if let Some(own) = groups.iter().position(|(_, members)| *members == [b, c]) {
                    slots.set("group", Some(groups[own].0));
                    slots.set("other group", (groups.len() == 2).then(|| groups[1 - own].0));
                }
            }
            (ClueType::Pairs, [_, _, _, _]) => {}
            (ClueType::AllDifferent, [_, _, _, ..]) => {
                let nouns = shape.items.iter().map(|&item| self.item_noun(item));
                slots.set("everyone", Some(join(nouns, "; ", "; and ")));
            }
            _ => return None,
        }
        self.gather_rows(&items, slots);
        Some(shape.clue_type.as_str())
    }

    /// It keeps the direction of the plain English, whose phrase the rules may have to explain.
    fn gather_comparison(&self, span: Span<'_>, slots: &mut Slots) -> Option<()> {
        let (&Row::Item(a), &Row::Item(b)) = (span.subject, span.other) else { return None };
        let [verb, exact] = [false, true].map(|exactly| self.comparing_verb(span, exactly));
        let more = self.voice(span.category).phrase(Job::More);
        let echo = more.filter(|it| last_word(it) == "than").and_then(grammar::denial);
        let echo = echo.as_deref().map(first_word).filter(|it| ["did", "does"].contains(it));
        slots.set("does", echo);
        slots.set("exactly", exact.filter(|exact| Some(exact) != verb.as_ref()));
        slots.set("compares", Some(verb?));
        self.gather_rows(&[a, b], slots);
        Some(())
    }

    fn gather_joined(
        &self,
        fact: &Claim,
        span: Span<'_>,
        slots: &mut Slots,
    ) -> Option<&'static str> {
        let (a, b, truth) = self.link(fact, true)?;
        let (subject, object) = if span.told_of(&a).is_some() { (a, b) } else { (b, a) };
        self.gather_comparison(span.told_of(&subject)?, slots)?;
        slots
            .set(if truth { "fact" } else { "denial" }, Some(self.being(&subject, &object, truth)));
        Some("joined")
    }

    /// Two simple statements, which may give two rows one kind.
    fn gather_two(&self, parts: &[Claim], slots: &mut Slots) -> Option<()> {
        let [p, q] = parts else { return None };
        let clauses = [p, q].map(|part| self.clause(part, true));
        clauses.iter().all(|clause| clause.form == Looseness::Simple).then_some(())?;
        if let (Some((a, Row::Item(kind), true)), Some((b, other, true))) =
            (self.link(p, true), self.link(q, true))
            && other == Row::Item(kind)
            && let Some(kinds) = self.kinds(self.puzzle[kind].category())
        {
            let people = list(self.nouns(&[a, b], "I"));
            slots.set("alike", (kinds.len() == 2).then_some(&people));
            slots.set("both", Some(people));
            slots.set("kinds", Some(self.kind_of_many(kind)));
        } else {
            slots.set("while", Some("while"));
        }
        ["p", "q"].into_iter().zip(clauses).for_each(|(slot, it)| slots.set(slot, Some(it.words)));
        Some(())
    }

    fn gather_count(
        &self,
        shape: &Shape,
        marks: Vec<Sentence>,
        slots: &mut Slots,
    ) -> Option<&'static str> {
        let comparator = match shape.clue_type {
            ClueType::AtLeast => Comparator::AtLeast,
            ClueType::AtMost => Comparator::AtMost,
            _ => Comparator::Equal,
        };
        let quota = Quota::new(comparator, shape.amount?).filter(|&it| it != Quota::NONE)?;
        let (pairs, kind) = (shape.items.chunks_exact(2), *shape.items.get(1)?);
        if self.kind_of(kind) == ItemSort::Traits && pairs.clone().all(|pair| pair[1] == kind) {
            let rows: Vec<_> = pairs.map(|pair| Row::Item(pair[0])).collect();
            let predicate = self.being(&rows[0], &Row::Item(kind), true);
            let predicate =
                if quota.is_plural() { grammar::for_many(predicate) } else { predicate };
            slots.set("people", Some(list(self.nouns(&rows, "me"))));
            slots.set("are of the kind", Some(predicate));
        } else if let (Quota::SOME, [p, q]) = (quota, &marks[..]) {
            slots.set("p", Some(p));
            slots.set("q", Some(q));
            return Some("or");
        } else {
            slots.set("are", Some(if quota.is_plural() { "are" } else { "is" }));
            slots.set("statements", Some(join(marks, "; ", "; ")));
        }
        slots.set("quota", Some(quota.words("none")));
        Some("count")
    }

    /// The named lists with their items, if they share out all the items of one category.
    pub(super) fn groups_of_rows(&self) -> Option<Vec<(&str, Vec<ItemId>)>> {
        let puzzle = self.puzzle;
        let member = |expr| match authored::read(puzzle, expr, false)? {
            Sense::Item(Row::Item(item)) => Some(item),
            _ => None,
        };
        let groups = puzzle.draft().lists.iter().map(|group| {
            Some((group.name.as_str(), group.items.iter().map(member).collect::<Option<Vec<_>>>()?))
        });
        let groups: Vec<_> = groups.collect::<Option<_>>()?;
        let mut all: Vec<_> = groups.iter().flat_map(|(_, members)| members).copied().collect();
        all.sort_unstable();
        let category = puzzle[*all.first()?].category();
        puzzle[category].items().eq(all).then_some(groups)
    }
}
