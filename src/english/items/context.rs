//! Learns which words go with which category, and uses that where a name stands in two.

use std::collections::HashSet;

use super::{Fit, Vocabulary};
use crate::english::words::classes::{
    AUXILIARY, COMPARATIVE, DETERMINER, LOGIC, PERSON, PREPOSITION, RELATIVE,
};
use crate::english::words::comparatives::{Dimension, kinds_meant};
use crate::english::words::pattern::is;
use crate::english::words::token::Token;
use crate::{CategoryId, ItemId};

/// The words that belong to the description of the item at `at`, each with its nearness.
fn surroundings(tokens: &[Token], at: usize) -> Vec<(&Token, u32)> {
    let mut words = Vec::new();
    let in_reach = |token: &&Token| token.is_filler() || token.is("not either neither");
    let start = at - tokens[..at].iter().rev().take(7).take_while(in_reach).count();
    let mut before = &tokens[start..at];
    // What stands between another item and the verb belongs to that item.
    let follows_item = start > 0
        && tokens[start - 1].is_item()
        && before.first().is_none_or(|token| token.text != "'s");
    let is_verb = |token: &Token| token.has(AUXILIARY) || token.is_finite_verb();
    if let Some(verb) = before.iter().position(is_verb).filter(|_| follows_item) {
        before = &before[verb..];
    }
    words.extend(
        before.iter().rev().zip(0..).map(|(word, far)| (word, if far == 0 { 2 } else { 1 })),
    );
    let after = tokens[at + 1..].iter().take(3).take_while(|token| {
        token.is_filler()
            && !token.has(AUXILIARY | RELATIVE | DETERMINER | PREPOSITION)
            && !token.is_past()
    });
    let after = after.zip(0..).take_while(|(word, far)| *far == 0 || !word.is_finite_verb());
    words.extend(after.map(|(word, far)| (word, if far == 0 { 3 } else { 1 })));
    words.retain(|(word, _)| word.is_content() && !word.has(LOGIC));
    words
}

impl Vocabulary {
    /// Notes the words of the story as the puzzle's own, and those that stand twice anywhere.
    pub(crate) fn learn_words<'t>(
        &mut self,
        story: impl Iterator<Item = &'t Token>,
        clues: impl Iterator<Item = &'t Token>,
    ) {
        let story: Vec<_> = story.collect();
        self.attested
            .extend(story.iter().filter(|word| word.is_content()).map(|word| word.stem.clone()));
        self.has_host = story.windows(2).any(|pair| {
            let is_listed = self.forms.contains_key(&pair[0].text);
            let acts = pair[1].has(AUXILIARY) || pair[1].is_finite_verb();
            acts && !is_listed && self.is_host(pair[0])
        });
        let is_line = |words: &&[&Token]| {
            is(words, "west to east|east to west|north to south|south to north")
        };
        self.compass =
            story.windows(3).find(is_line).map(|words| [0, 2].map(|at| words[at].text.clone()));
        let mut seen = HashSet::new();
        let twice =
            clues.filter(|word| word.class == 0 && word.is_word() && !seen.insert(&word.text));
        self.repeated.extend(twice.map(|word| word.text.clone()));
    }

    /// Notes the words beside each item that is named beyond doubt.
    pub(crate) fn learn_company(&mut self, tokens: &[Token]) {
        for (at, token) in tokens.iter().enumerate() {
            let is_sideways = || tokens[at..].iter().take(4).any(|word| word.is("left right"));
            if token.has(COMPARATIVE) {
                self.comparing.insert(token.text.clone());
            } else if token.is("directly immediately immediate just exactly") && is_sideways() {
                self.comparing.insert("directly".into());
            }
            let Some(category) = self.sure_category(tokens, at) else { continue };
            if tokens.get(at + 1).is_some_and(|next| next.has(PERSON) && !next.is_item()) {
                self.compounded.insert(category);
            }
            if let [.., lead, label] = &tokens[..at]
                && lead.has(PREPOSITION | DETERMINER)
                && self.names(label, category)
            {
                self.labelled.insert(category);
            }
            for (word, _) in surroundings(tokens, at) {
                let seen = self.company.entry(word.stem.clone()).or_default();
                if !seen.contains(&category) {
                    seen.push(category);
                }
            }
            // "The one who VERB the item" picks out one row, so the verb ties a row to its item.
            let lead = tokens[..at].iter().rev().take_while(|word| word.is_filler());
            if let Some(length) = lead.clone().position(|word| word.has(RELATIVE)) {
                self.attested.extend(lead.take(length).map(|word| word.stem.clone()));
            }
        }
    }

    /// The category of the item at `at`, if it has no rival or a word beside it names just one.
    fn sure_category(&self, tokens: &[Token], at: usize) -> Option<CategoryId> {
        let found = tokens[at].mention.as_ref().filter(|found| found.fit <= Fit::NumberForm)?;
        let all = [&found.item]
            .into_iter()
            .chain(&found.rivals)
            .map(|&item| self.puzzle[item].category());
        let is_named = |&category: &CategoryId| {
            found.rivals.is_empty()
                || surroundings(tokens, at)
                    .iter()
                    .any(|&(word, nearness)| nearness == 3 && self.names(word, category))
        };
        let mut named = all.filter(is_named);
        named.next().filter(|_| named.next().is_none())
    }

    /// Chooses among the items of one name by the words around it. A tie is left as it is.
    pub(crate) fn settle_rivals(&self, tokens: &mut [Token]) {
        for at in 0..tokens.len() {
            let Some(found) = tokens[at].mention.as_ref().filter(|found| !found.rivals.is_empty())
            else {
                continue;
            };
            let items: Vec<ItemId> =
                [found.item].into_iter().chain(found.rivals.iter().copied()).collect();
            let categories: Vec<_> =
                items.iter().map(|&item| self.puzzle[item].category()).collect();
            let spelled = |item: ItemId| {
                self.forms
                    .get(&tokens[at].text.replace('_', ""))
                    .is_some_and(|forms| forms.contains(&(item, Fit::Exact)))
            };
            let is_number = tokens[at].quantity.is_some();
            let score = |(item, category): (&ItemId, &CategoryId)| {
                let alone = categories.iter().filter(|&other| other == category).count() == 1;
                let cased = tokens[at].capital
                    == self.puzzle[*item].name().starts_with(char::is_uppercase)
                    && at > 0
                    && !is_number;
                let fit = u32::from(
                    spelled(*item) && (!is_number || !alone || tokens[at].text.contains('_')),
                );
                4 * self.support(tokens, at, *category, &categories) + 2 * fit + u32::from(cased)
            };
            let scores: Vec<_> = items.iter().zip(&categories).map(score).collect();
            let best = scores.iter().max();
            let mut kept = items
                .iter()
                .zip(&scores)
                .filter(|(_, score)| Some(*score) == best)
                .map(|(item, _)| *item);
            if let (Some(item), Some(found)) = (kept.next(), &mut tokens[at].mention) {
                (found.item, found.rivals) = (item, kept.collect());
                found.is_settled = found.rivals.is_empty() && !is_number;
            }
        }
    }

    /// How strongly the words around the item at `at` point to this one of the categories.
    fn support(
        &self,
        tokens: &[Token],
        at: usize,
        category: CategoryId,
        all: &[CategoryId],
    ) -> u32 {
        let words = surroundings(tokens, at);
        let only = |test: &dyn Fn(CategoryId) -> bool| {
            test(category) && all.iter().all(|&other| other == category || !test(other))
        };
        let kind = |category| self.scale(category).map(|scale| scale.kind);
        let by_word = words.iter().map(|&(word, nearness)| {
            let is_meant = |other| {
                kind(other).is_some_and(|kind| kinds_meant(&word.stem).any(|meant| meant == kind))
            };
            nearness
                * match () {
                    () if only(&|other| self.names(word, other)) => {
                        if word.stem == "name" {
                            1
                        } else {
                            6
                        }
                    }
                    () if only(&is_meant) => 2,
                    // A text words the items of one list alike.
                    () if word.has(PERSON)
                        && nearness == 3
                        && only(&|other| self.compounded.contains(&other)) =>
                    {
                        1
                    }
                    () if only(&|other| self.goes_with(word, other)) => 1,
                    () => 0,
                }
        });
        let is_determined = at > 0 && tokens[at - 1].has(DETERMINER);
        let is_subject = at == 0 || !tokens[at - 1].is_filler();
        let is_bare = !is_determined && (words.is_empty() || is_subject);
        let value = tokens[at].quantity;
        let has_unit = value.is_some_and(|value| value.unit.is_some())
            && self.scale(category).is_some_and(|scale| scale.kind != Dimension::Count);
        // "Amy is 7" gives her age.
        let is_age = words.is_empty()
            && value.is_some()
            && kind(category) == Some(Dimension::Age)
            && at > 0
            && !tokens[at - 1].has(PREPOSITION | DETERMINER);
        by_word.sum::<u32>()
            + 4 * u32::from(is_bare && self.is_people(category))
            + 3 * u32::from(has_unit)
            + u32::from(is_age)
    }
}
