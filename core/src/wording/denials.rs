//! The words that deny one row several options: "Amy", "did not stay in", "the Oak or Elm Room".

use super::claim::Row;
use super::grammar::{self, fill, join};
use super::voice::ItemSort;
use super::{Prose, Sentence, SentencePiece, Speaker, say};
use crate::model::ItemId;

pub(super) struct Denial {
    pub(super) subject: Sentence,
    /// "did not stay in ".
    pub(super) verb: String,
    /// Each option in full: "the Oak Room".
    pub(super) objects: Vec<Sentence>,
    /// Whether the subject is the row's own item, as in "Amy's age".
    pub(super) is_owned: bool,
    options: Vec<ItemId>,
    /// What stands before and after every option, if a list need have it only once.
    frame: Option<(String, String)>,
}

impl Denial {
    /// The words for one of its options.
    pub(super) fn object(&self, option: ItemId) -> Sentence {
        let mut each = self.options.iter().zip(&self.objects);
        each.find(|(own, _)| **own == option).map(|(_, words)| words.clone()).unwrap_or_default()
    }
}

/// Where the object starts in the words of a phrase that come before its `{}`.
fn object_start(before: &str, heading: &str) -> usize {
    // In "does not smoke Kools" the heading is the verb.
    let labelled = before.strip_suffix(&format!(" {heading} "));
    let labelled = labelled.filter(|verb| !["does not", "did not"].contains(verb));
    let articles = [" the ", " a ", " an "].map(|article| before.find(article));
    let starts = articles.into_iter().chain([labelled.map(str::len)]).flatten();
    starts.min().map_or(before.len(), |at| at + 1)
}

impl Prose<'_> {
    /// `None` unless the options, which are of one category, share a verb.
    pub(super) fn denial_of(&self, item: ItemId, options: &[ItemId]) -> Option<Denial> {
        self.denial_as(item, options, true)
    }

    /// The same, but with the row itself as the subject unless it `may_own` the options.
    pub(super) fn denial_as(
        &self,
        item: ItemId,
        options: &[ItemId],
        may_own: bool,
    ) -> Option<Denial> {
        let (row, first) = (Row::Item(item), *options.first()?);
        let (category, voice) = (self.puzzle[first].category(), self.voice_of(first));
        (self.puzzle[item].names_row() && self.translator().is_none()).then_some(())?;
        let is_owned = may_own && self.is_told_as_owned(&row, first) || self.is_plain_link(first);
        let (mut forms, mut objects) = (Vec::new(), Vec::new());
        for &option in options {
            let name = self.slot(option);
            let (template, words) = match is_owned {
                true => (format!("is not {}{{}}", voice.article), name.clone()),
                false => self.predication(option, name.clone(), false, self.is_personal(&row)),
            };
            let (before, after) = template.split_once("{}")?;
            let (verb, lead) = before.split_at(object_start(before, &voice.name));
            objects.push(fill(&format!("{lead}{{}}{after}"), &words));
            let is_frame = words == name
                && !self.is_who(option)
                && !["a", "an"].contains(&grammar::last_word(lead.trim_end()))
                && (after.is_empty() || after.starts_with(' '));
            forms.push((verb.to_owned(), is_frame.then(|| (lead.to_owned(), after.to_owned()))));
        }
        let (verb, frame) = forms[0].clone();
        (verb.ends_with(' ') && forms.iter().all(|form| form.0 == verb)).then_some(())?;
        let frame = frame.filter(|_| self.is_account && forms.iter().all(|it| *it == forms[0]));
        let subject = if is_owned { self.item_of(category, &row) } else { self.item_noun(item) };
        Some(Denial { subject, verb, objects, is_owned, options: options.to_vec(), frame })
    }

    /// Some of the options as a run of a list, which may be its first run and its last.
    pub(super) fn alternatives(
        &self,
        denial: &Denial,
        options: &[ItemId],
        [is_first, is_last]: [bool; 2],
    ) -> Sentence {
        let Some((lead, tail)) = &denial.frame else {
            return join(options.iter().map(|&option| denial.object(option)), ", ", " or ");
        };
        let names = join(self.runs(options), ", ", " or ");
        // "The Oak" still names a room, but "the boat" is no key.
        let is_last =
            is_last || lead.ends_with("the ") && tail.trim_start().starts_with(char::is_lowercase);
        say![if is_first { &**lead } else { "" }, names, if is_last { &**tail } else { "" }]
    }

    /// Some of the options as a plural subject: "the cat and dog", "houses 1 and 2".
    pub(super) fn options_together(&self, denial: &Denial, options: &[ItemId]) -> Sentence {
        let Some((lead, tail)) = &denial.frame else {
            return grammar::list(options.iter().map(|&option| denial.object(option)));
        };
        let voice = self.voice_of(options[0]);
        let lead = match lead.trim_end() {
            "the" if tail.is_empty() || voice.is_ordinal => lead.clone(),
            label if label == voice.name => grammar::plural(label) + " ",
            _ => String::new(),
        };
        say![lead, grammar::list(self.names_in_list(options))]
    }

    /// Items of one category, with a label or a unit said once: "houses 1 and 2", "3 and 5 kg".
    pub(super) fn labels(&self, items: &[ItemId]) -> Sentence {
        let each = || self.and(items.iter().map(|&item| self.label(item)).collect());
        let [first, _, ..] = *items else { return each() };
        let (voice, names) = (self.voice_of(first), grammar::list(self.names_in_list(items)));
        match self.kind_of(first) {
            ItemSort::Labels
                if self.is_account
                    && (voice.is_location() || voice.is_spot)
                    && !voice.is_ordinal =>
            {
                say![grammar::plural(&voice.name), " ", names]
            }
            ItemSort::Labels if self.is_account && !voice.is_ordinal => names,
            ItemSort::Labels if self.is_account && voice.is_time() => self.labelled(first, names),
            _ => each(),
        }
    }

    /// The items' names. In an account, a unit that they share is said once: "30, 35 or 40 kg".
    pub(super) fn names_in_list(&self, items: &[ItemId]) -> Vec<Sentence> {
        let measure = |&item: &ItemId| {
            let (number, unit) = self.puzzle[item].name().split_once(' ')?;
            let is_plain = number.parse::<f64>().is_ok() && unit.chars().all(char::is_alphabetic);
            (is_plain && self.is_account && self.kind_of(item) == ItemSort::Labels)
                .then_some((number, unit))
        };
        let last = items.last().and_then(measure).map(|(_, unit)| unit);
        let is_shared = items.iter().all(|item| measure(item).map(|(_, unit)| unit) == last);
        let name = |(at, item): (usize, &ItemId)| match measure(item) {
            Some((number, _)) if is_shared && at + 1 < items.len() => {
                SentencePiece::Item(*item, number.into()).into()
            }
            _ => self.slot(*item),
        };
        items.iter().enumerate().map(name).collect()
    }
}
