//! What the phrases of another language add: genders, forms, and slots that ask for them.

use super::{CategoryId, Phrase, Puzzle};
use crate::base::{Fault, FaultKind, WordLists};

/// The roles that English has no need of, beside `gender …` and `form …`.
pub(super) const ROLES: [&str; 4] = ["are", "am", "am not", "ask"];

/// What stands in braces, as in `{}`, `{the dative}` or `{other dative}`.
pub(crate) struct Slot<'a> {
    /// `row` or `other`; in a language's own phrases also `item`, `amount` or `category`.
    pub(crate) name: &'a str,
    forms: &'a str,
}

impl<'a> Slot<'a> {
    pub(crate) fn new(place: &'a str) -> Self {
        let (first, rest) = place.split_once([' ', '-']).unwrap_or((place, ""));
        match ["row", "other", "item", "amount", "category"].contains(&first) {
            true => Self { name: first, forms: rest },
            false => Self { name: "", forms: place },
        }
    }

    /// Each slot of a phrase, with the byte after it.
    pub(crate) fn all(phrase: &'a str) -> impl Iterator<Item = (usize, Self)> {
        phrase.match_indices('{').filter_map(|(start, _)| {
            let end = start + phrase[start..].find('}')?;
            Some((end + 1, Self::new(&phrase[start + 1..end])))
        })
    }

    /// Its article and its case, as far as it names them.
    pub(crate) fn forms(&self) -> impl Iterator<Item = &'a str> {
        self.forms.split_whitespace()
    }

    /// Whether it takes the item or the amount.
    pub(crate) fn is_main(&self) -> bool {
        matches!(self.name, "" | "item" | "amount")
    }
}

/// The members of a list with commas.
pub(crate) fn words_in(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|word| !word.is_empty())
}

/// The words of a `form` phrase, each with the form that follows its `=`.
pub(crate) fn forms_in(list: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    words_in(list).map(|entry| match entry.split_once('=') {
        Some((word, form)) => (word.trim(), Some(form.trim())),
        None => (entry, None),
    })
}

/// Refuses a slot, a gender or a form that the puzzle's language lacks, and an article for a word
/// whose gender is not given.
pub(super) fn check(phrase: &Phrase, category: CategoryId, puzzle: &Puzzle) -> Result<(), Fault> {
    let (Phrase { role, text, .. }, draft) = (phrase, puzzle.draft());
    let refuse = |message: String| Err(Fault::new(FaultKind::Syntax, message));
    let slots: Vec<_> = Slot::all(text).map(|(_, slot)| slot).collect();
    if text.matches(['{', '}']).count() != 2 * slots.len() {
        return refuse("a brace here has no partner; close each `{` with `}`".into());
    } else if role.starts_with("form ") && forms_in(text).any(|(_, form)| form.is_none()) {
        return refuse("write each word with its form, as in `Hase = Hasen`".into());
    }
    let Some(WordLists { articles, cases, genders, .. }) = draft.language.lists() else {
        return Ok(());
    };
    let forms = format!("{cases}, plural");
    let require = |word: &str, known: &str| match words_in(known).any(|it| it == word) {
        true => Ok(()),
        false => refuse(format!("this language has no `{word}`; use one of: {known}")),
    };
    match role.split_once(' ') {
        Some(("gender", gender)) => return require(gender, genders),
        Some(("form", form)) => return require(form, &forms),
        _ => {}
    }
    let mut named = slots.iter().flat_map(Slot::forms);
    named.try_for_each(|form| require(form, &format!("{articles}, {forms}")))?;
    let has_article =
        |slot: &Slot<'_>| slot.forms().any(|it| words_in(articles).any(|own| own == it));
    let mut words = match role.as_str() {
        "row" => vec![text.trim()],
        _ if slots.iter().any(|slot| slot.is_main() && has_article(slot)) => {
            puzzle[category].items().map(|item| puzzle[item].name()).collect()
        }
        _ => Vec::new(),
    };
    let own = draft.phrases.iter().filter(|it| it.category == phrase.category);
    for listing in own.clone().filter(|it| it.role.starts_with("gender ")) {
        words.retain(|word| words_in(&listing.text).all(|listed| listed != *word));
    }
    let partners = [("row", "rows"), ("rows", "row"), ("unit", "units"), ("units", "unit")];
    let partner = partners.iter().find(|(one, _)| role == one).map(|(_, other)| other);
    match (words.first(), partner.filter(|partner| own.clone().all(|it| it.role != **partner))) {
        (Some(word), _) => refuse(format!(
            "`{word}` has no gender; add `phrase {} gender GENDER: {word}`, with one of: {genders}",
            phrase.category
        )),
        (_, Some(partner)) => refuse(format!("give `phrase {} {partner}` too", phrase.category)),
        _ => Ok(()),
    }
}
