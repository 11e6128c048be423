//! A theme's words in one language, with what it takes from the common ones.

use super::built_in::common;
use crate::base::{Name, Span};
use crate::model::inflection::{forms_in, words_in};
use crate::model::{CategoryDraft, ItemDraft, Phrase};

pub(in crate::generate) const ENGLISH: &str = "en";
/// The slot for the number of rows.
pub(super) const COUNT: &str = "count";

/// Each category here is a pool, which holds all the items to draw from.
#[derive(Default)]
pub(in crate::generate) struct Section {
    pub(super) language: String,
    /// Where it opens.
    pub(super) span: Span,
    pub(super) tales: Vec<Tale>,
    pub(super) slots: Vec<CategoryDraft>,
    /// The words for one, two and so on.
    pub(super) counts: Vec<ItemDraft>,
    pub(super) names: Option<CategoryDraft>,
    pub(super) groups: Vec<CategoryDraft>,
    pub(super) scales: Vec<CategoryDraft>,
    pub(super) categories: Vec<CategoryDraft>,
    /// In testimony: the honest kind of speaker, and then the other.
    pub(super) kinds: Option<CategoryDraft>,
    /// The names of common scales and categories, for when its own run out.
    pub(super) borrowed: Vec<ItemDraft>,
    pub(super) phrases: Vec<Phrase>,
    /// Red herrings that suit its rows, and those that suit anything.
    pub(in crate::generate) remarks: Vec<String>,
    pub(in crate::generate) asides: Vec<String>,
}

/// Titles and stories, of which any goes with any.
#[derive(Default)]
pub(super) struct Tale {
    pub(super) titles: Vec<(String, Span)>,
    pub(super) stories: Vec<(String, Span)>,
}

impl Section {
    pub(super) fn common(&self) -> Option<&'static Self> {
        common(&self.language)
    }

    /// The section that has its names and their groups.
    pub(super) fn people(&self) -> &Self {
        self.common().filter(|_| self.names.is_none()).unwrap_or(self)
    }

    /// Those that it borrows from one of the common lists.
    pub(super) fn borrowed_from(
        &self,
        list: fn(&Self) -> &[CategoryDraft],
    ) -> impl Iterator<Item = &CategoryDraft> {
        let pools = self.common().map_or(&[][..], list);
        pools.iter().filter(|pool| self.borrowed.iter().any(|it| it.name == pool.name))
    }

    pub(super) fn count_word(&self, count: usize) -> String {
        let own = self.common().filter(|_| self.counts.is_empty()).unwrap_or(self);
        own.counts.get(count - 1).map_or_else(|| count.to_string(), |word| word.name.to_string())
    }

    /// The red herrings that suit its rows.
    pub(in crate::generate) fn red_herrings(&self) -> Vec<&String> {
        match self.common().filter(|_| self.remarks.is_empty() && self.asides.is_empty()) {
            Some(common) if self.names.is_none() => common.remarks.iter().collect(),
            Some(common) => common.asides.iter().collect(),
            None => self.remarks.iter().chain(&self.asides).collect(),
        }
    }

    /// The common phrases that it takes and does not replace, and then its own. Those that speak of
    /// the rows go on the names, which every puzzle has. Lists of genders and forms are added to.
    pub(super) fn all_phrases(&self, names: &Name) -> Vec<Phrase> {
        let is_of_rows = |phrase: &Phrase| ["row", "rows", "who"].contains(&phrase.role.as_str());
        let has = |role: &str| self.phrases.iter().any(|own| own.role == role);
        let common_names = self.common().and_then(|it| it.names.as_ref()).map(|it| &it.name);
        let is_of_names = |phrase: &Phrase| Some(&phrase.category) == common_names;
        let is_taken = |phrase: &&Phrase| match phrase.role.as_str() {
            "row" | "rows" => !has("row") && !has("rows"),
            "who" => !has("who") && (self.names.is_none() || !has("row") && !has("rows")),
            _ => {
                let category = if is_of_names(phrase) { names } else { &phrase.category };
                let is_same = |own: &Phrase| own.category == *category && own.role == phrase.role;
                (is_of_names(phrase) || self.borrowed.iter().any(|it| it.name == phrase.category))
                    && (is_list(phrase) || !self.phrases.iter().any(is_same))
            }
        };
        let taken = self.common().into_iter().flat_map(|it| &it.phrases).filter(is_taken);
        let taken = taken.map(|phrase| {
            let category = if is_of_names(phrase) { names } else { &phrase.category }.clone();
            Phrase { category, span: Span::default(), ..phrase.clone() }
        });
        let mut all: Vec<_> = taken.collect();
        for own in &self.phrases {
            let is_its_start = |it: &&mut Phrase| {
                it.span.range().is_empty() && it.category == own.category && it.role == own.role
            };
            match all.iter_mut().find(is_its_start) {
                Some(list) => {
                    (list.text, list.span) = (format!("{}, {}", list.text, own.text), own.span)
                }
                None => all.push(own.clone()),
            }
        }
        all.iter_mut().filter(|it| is_of_rows(it)).for_each(|it| it.category = names.clone());
        all
    }

    /// The slot that a story calls so. A capital there asks for one in its words.
    pub(super) fn slot(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.name.to_lowercase() == name.to_lowercase())
    }
}

/// Whether it lists words with their gender or form, as another language's phrases may.
fn is_list(phrase: &Phrase) -> bool {
    phrase.role.starts_with("gender ") || phrase.role.starts_with("form ")
}

/// The phrase without the words that a puzzle has no use for, if any is left.
pub(super) fn pruned(phrase: Phrase, is_unused: impl Fn(&str) -> bool) -> Option<Phrase> {
    let mut phrase = Phrase { span: Span::default(), ..phrase };
    if is_list(&phrase) {
        let entries = words_in(&phrase.text).zip(forms_in(&phrase.text));
        let used = entries.filter(|(_, (word, _))| !is_unused(word)).map(|(entry, _)| entry);
        phrase.text = used.collect::<Vec<_>>().join(", ");
    }
    (!phrase.text.is_empty()).then_some(phrase)
}

/// The text in runs, each with the name of the slot that follows it.
pub(super) fn runs(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_inclusive('}').map(|run| {
        match run.strip_suffix('}').and_then(|it| it.rsplit_once('{')) {
            Some((words, slot)) => (words, Some(slot)),
            None => (run, None),
        }
    })
}
