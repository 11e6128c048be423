//! Clues and facts in a language other than English.
//!
//! English is worded by rules of its own grammar. Any other language has only data: its messages,
//! and the puzzle's phrases. So these sentences keep to a subject and a predicate, whose verb is
//! known, and leave their order and their endings to the messages.

mod amounts;
mod clauses;
mod facts;
mod messages;
mod nouns;
mod predicates;
mod rules;
mod spelling;

use super::{Prose, Speaker};
use crate::base::{Language, WordLists};
use crate::model::{CategoryId, Puzzle};

#[derive(Clone, Copy)]
pub(super) struct Translator<'a> {
    prose: &'a Prose<'a>,
    puzzle: &'a Puzzle,
    lists: &'a WordLists,
}

impl Prose<'_> {
    /// Who words its clues and facts, unless they are English.
    pub(super) fn translator(&self) -> Option<Translator<'_>> {
        self.language.lists().map(|lists| Translator { prose: self, puzzle: self.puzzle, lists })
    }
}

impl Speaker for Translator<'_> {
    fn language(&self) -> &Language {
        self.prose.language()
    }

    fn gender(&self) -> &str {
        self.prose.gender()
    }
}

impl<'a> Translator<'a> {
    /// The puzzle's own phrase in this role, of one category or of any.
    fn phrase(self, category: Option<CategoryId>, role: &str) -> Option<&'a str> {
        self.phrases(category).find(|(own, _)| *own == role).map(|(_, text)| text)
    }

    fn phrases(self, category: Option<CategoryId>) -> impl Iterator<Item = (&'a str, &'a str)> {
        let name = category.map(|category| self.puzzle[category].name());
        let phrases = self.puzzle.phrases_in(&self.prose.language).iter();
        let own = phrases.filter(move |phrase| name.is_none_or(|name| phrase.category == name));
        own.map(|phrase| (phrase.role.as_str(), phrase.text.trim()))
    }
}

impl Language {
    /// The name and the English of each message that the core asks of a language.
    pub fn messages() -> impl Iterator<Item = (&'static str, &'static str)> {
        let tables = [super::messages::Message::TRANSLATED, messages::Message::TRANSLATED];
        let advice = super::hints::ADVICE.iter().map(|&(_, name, english)| (name, english));
        tables.into_iter().flatten().copied().chain(advice).chain(WordLists::MESSAGES)
    }
}
