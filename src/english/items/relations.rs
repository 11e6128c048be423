//! What the verbs of a text make of each category. A row has one item of it, so the city that Amy
//! visited is not on the list of those that people live in.

use std::ops::Range;

use super::{Scene, Sentence};
use crate::CategoryId;
use crate::english::words::lexicon::{AUXILIARY, LEXICON, LOCALE, PREPOSITION, Relation, STEP};
use crate::english::words::token::Token;

/// A verb that the text has for a category.
pub(super) struct Verb {
    category: CategoryId,
    relation: Relation,
    text: String,
    /// How many clues have it. The story and the headings outweigh them all.
    weight: usize,
}

const TOLD: usize = usize::MAX / 2;

impl Sentence {
    /// The verb whose object is these words, or the `from` or `to` before a place.
    fn verb_of(&self, object: Range<usize>, category: CategoryId, scene: &Scene) -> Option<usize> {
        let (tokens, usage) = (&self.tokens, &scene.usage);
        let is = |at: usize, words| tokens.get(at).is_some_and(|it| it.is(words));
        let is_name = |it: &Token| usage.is_name_of(category, it) && !it.is_past();
        let after = (object.end..tokens.len()).find(|&at| {
            !tokens[at].has(AUXILIARY) && !is(at, "not never") && !is_name(&tokens[at])
        });
        if let Some(at) = after.filter(|&at| tokens[at].is_past() && is(at + 1, "by")) {
            return Some(at);
        }
        // In "the Italian vase" and "the cat owner", the verb is not that of the first word.
        let next = tokens.get(object.end);
        if next.is_some_and(|it| {
            it.is("'s") || it.is_plain() && !it.is_past() && !it.is_plural() && !is_name(it)
        }) {
            return None;
        }
        let mut at = (0..object.start).rev().take(4).find(|&at| {
            let is_heading =
                is_name(&tokens[at]) && (tokens[at].has(STEP) || !tokens[at].may_be_verb());
            let is_own = is(at, "own") && at > 0 && is(at - 1, "his her their");
            !is(at, "a an the his her their different either neither") && !is_own && !is_heading
        })?;
        if tokens[at].has(PREPOSITION) {
            let is_place = usage.name(category).iter().any(|it| it.has(LOCALE));
            let goes = at > 0 && tokens[at - 1].roots().any(|root| root == "go");
            if is_place && (is(at, "from") || is(at, "to") && goes) {
                return Some(at);
            }
            at = at.checked_sub(1)?;
        }
        // "Left of" is no verb, nor is "a visit".
        let is_noun = is(at + 1, "of") || at > 0 && is(at - 1, "a an the his her 's");
        (tokens[at].may_be_verb() && !is_noun && self.firm_at(at).is_none()).then_some(at)
    }

    /// Where the verb of each of these objects stands, and what it makes of the category.
    fn verbs(
        &self,
        objects: impl Iterator<Item = (Range<usize>, CategoryId)>,
        scene: &Scene,
    ) -> Vec<(usize, CategoryId, Relation)> {
        let usage = &scene.usage;
        let things = objects.filter(|it| !usage.is_people(it.1) && !usage.is_colour(it.1));
        let verbs = things.filter_map(|(words, category)| {
            let at = self.verb_of(words, category, scene)?;
            Some((at, category, LEXICON.relation(&self.tokens[at])?))
        });
        verbs.collect()
    }

    fn verbs_of_items(&self, scene: &Scene) -> Vec<(usize, CategoryId, Relation)> {
        let items = self.items(scene).into_iter();
        self.verbs(items.map(|(words, item)| (words, scene.usage.category_of(item))), scene)
    }

    /// The place of a verb that says something else than the rest of the text does of a category,
    /// that category, and the other verb.
    pub(crate) fn rival_verb<'s>(&self, scene: &'s Scene) -> Option<(usize, CategoryId, &'s str)> {
        self.verbs_of_items(scene).into_iter().find_map(|(at, category, relation)| {
            let known = || scene.verbs.iter().filter(|it| it.category == category);
            let allies = known().filter(|it| it.relation.agrees_with(relation));
            let support = allies.fold(0, |sum: usize, it| sum.saturating_add(it.weight));
            let mut rivals = known().filter(|it| it.relation.rivals(relation));
            let rival = rivals.find(|it| support < TOLD && it.weight >= support)?;
            Some((at, category, rival.text.as_str()))
        })
    }
}

impl Scene {
    fn add_verb(&mut self, category: CategoryId, relation: Relation, word: &Token, weight: usize) {
        match self.verbs.iter_mut().find(|it| (it.category, it.relation) == (category, relation)) {
            Some(known) => known.weight = TOLD.min(known.weight + weight),
            None => self.verbs.push(Verb { category, relation, text: word.text.clone(), weight }),
        }
    }

    /// Learns from headings such as "Lives in" and "Destination".
    pub(super) fn hear_headings(&mut self) {
        let categories: Vec<_> = self.puzzle.categories().iter().map(|it| it.id()).collect();
        for category in categories {
            let name = self.usage.name(category).to_vec();
            let is_verb =
                |word: &Token| word.is_past() || name.iter().any(|it| it.has(PREPOSITION));
            for word in name.iter().filter(|it| {
                it.is_plain() && (it.has(LOCALE) || it.is("birthplace residence") || is_verb(it))
            }) {
                if let Some(relation) = LEXICON.relation(word) {
                    self.add_verb(category, relation, word, TOLD);
                }
            }
        }
    }

    /// Learns from "they live in different cities".
    pub(crate) fn hear_story_verbs(&mut self, sentence: &Sentence) {
        let nouns = sentence.tokens.iter().enumerate().flat_map(|(at, word)| {
            let is_head = |it: &CategoryId| {
                self.usage.name(*it).last().is_some_and(|it| it.stem == word.stem)
            };
            self.puzzle
                .categories()
                .iter()
                .map(|it| it.id())
                .find(is_head)
                .map(|it| (at..at + 1, it))
        });
        for (at, category, relation) in sentence.verbs(nouns, self) {
            self.add_verb(category, relation, &sentence.tokens[at], TOLD);
        }
    }

    pub(super) fn hear_clue_verbs(&mut self, sentence: &Sentence) {
        for (at, category, relation) in sentence.verbs_of_items(self) {
            self.add_verb(category, relation, &sentence.tokens[at], 1);
        }
    }
}
