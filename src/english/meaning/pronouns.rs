//! Who "he", "the latter" and "they" are.

use super::{Interpreter, Meant, refuse};
use crate::ItemId;
use crate::english::words::sexes;
use crate::english::words::token::Token;

const UNCLEAR: &str = "it is not clear who is meant";

/// The rows that a clue has spoken of so far.
#[derive(Debug, Default)]
pub(super) struct Antecedents {
    /// The subjects of the last clause.
    subjects: Vec<ItemId>,
    /// Each row in the order of its first mention.
    named: Vec<ItemId>,
    /// How many of those were named before this clause.
    earlier: usize,
}

impl Antecedents {
    pub(super) fn of(subject: Option<ItemId>) -> Self {
        Self { subjects: subject.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn add(&mut self, item: ItemId) {
        if !self.named.contains(&item) {
            self.named.push(item);
        }
    }

    pub(super) fn end_clause(&mut self, subjects: impl IntoIterator<Item = ItemId>) {
        (self.subjects, self.earlier) = (subjects.into_iter().collect(), self.named.len());
    }
}

impl Interpreter<'_> {
    fn taken_for(&mut self, words: &[&Token], item: ItemId) -> ItemId {
        let (written, name) =
            (&self.setting.source[super::span_of(words)], self.vocabulary.puzzle[item].name());
        self.assume(format!("\"{written}\" points to the row of `{name}`"));
        item
    }

    /// The last subject, unless its sex rules it out. Another person who fits makes it a doubt.
    pub(super) fn previous(&mut self, words: &[&Token]) -> Meant<ItemId> {
        let (vocabulary, word) = (self.vocabulary, words[0]);
        let Antecedents { subjects, named, earlier } = &self.antecedents;
        let sex = sexes::of_word(&word.text);
        let fits = |item: &ItemId| sex.zip(vocabulary.sex_of(*item)).is_none_or(|(a, b)| a == b);
        // The subject of this clause is not its object too.
        let others =
            named.iter().enumerate().filter(|(at, item)| at != earlier && !subjects.contains(item));
        let others = others.map(|(_, item)| *item).filter(fits);
        let is_rival = |item: &ItemId| {
            word.is("later earlier")
                || sex.is_some() && vocabulary.is_people(vocabulary.puzzle[*item].category())
        };
        let items: Vec<_> = match subjects.as_slice() {
            [subject] if fits(subject) => {
                [*subject].into_iter().chain(others.filter(is_rival)).collect()
            }
            [_] => others.collect(),
            [] if word.is("him it") => others.collect(),
            _ => Vec::new(),
        };
        match items.as_slice() {
            [] => refuse(words, UNCLEAR),
            [item] => Ok(self.taken_for(&words[..1], *item)),
            _ => {
                let reading = |&item: &ItemId| format!("`{}`", vocabulary.puzzle[item].name());
                Ok(items[self.choose_here(&words[..1], items.iter().map(reading).collect())])
            }
        }
    }

    pub(super) fn of_two(&mut self, words: &[&Token], which: usize) -> Meant<ItemId> {
        match self.antecedents.named[..self.antecedents.earlier] {
            [former, latter] => Ok(self.taken_for(words, [former, latter][which])),
            _ => refuse(words, UNCLEAR),
        }
    }

    /// The rows of "they" or "them". `None` if the clue has named none, so that all are meant.
    pub(super) fn they(&mut self, words: &[&Token]) -> Meant<Option<Vec<ItemId>>> {
        let Antecedents { subjects, named, earlier } = &self.antecedents;
        let (named, is_bare) =
            (&named[..*earlier], words.first().is_some_and(|word| word.is("they")));
        Ok(Some(match named.len() {
            _ if subjects.len() > 1 => subjects.clone(),
            0 if !is_bare || self.speaker.is_some() => return Ok(None),
            1 if is_bare && self.speaker.is_none() => named.to_vec(),
            2 if !is_bare => named.to_vec(),
            _ => return refuse(words, UNCLEAR),
        }))
    }
}
