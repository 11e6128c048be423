//! The words of one category: its author's phrases, and defaults for the rest.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::grammar::{self, as_words, first_word, last_word};
use super::lexicon;
use crate::base::{Decimal, Language, printable};
use crate::model::phrase::Job;
use crate::model::quantity::{self, Unit};
use crate::model::{Category, CategoryId, Numbering, Phrase, Puzzle};

/// How the items of a category stand in a sentence, where no phrase says.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ItemSort {
    /// "Amy is Brookes".
    Names,
    /// "is a knight", "is guilty".
    Traits,
    /// "house 3", "has rank 1".
    Labels,
    /// "has 5 crates".
    Counts,
    /// "goes with tea".
    #[default]
    Things,
    /// "Amy's hero is Cy".
    Links,
}

const PEOPLE: &str = "name first last surname person people man woman boy girl child friend guest \
    suspect witness owner seller buyer worker runner player driver rider customer visitor student \
    teacher agent artist author chef doctor captain member neighbor neighbour islander inhabitant \
    resident passenger contestant employee client patient speaker husband wife";
const TRAITS: &str = "role kind type status verdict job occupation profession";
const PLACES: &str = "house seat room box stall place position lane row";
const RANKS: &str = "rank floor level grade order placement table platform";
const TIMES: &str = "day weekday month year time date week season hour night";
const MEASURES: &str = "age score price height weight length size number";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

#[derive(Default)]
pub(super) struct CategoryVoice {
    pub(super) kind: ItemSort,
    /// What one of its items is called: "drink".
    pub(super) name: String,
    /// Whether its items are ordinals: "2nd".
    pub(super) is_ordinal: bool,
    /// Whether its comparing phrases are the defaults for a row that runs from left to right.
    pub(super) is_lined_up: bool,
    /// Whether its items name where a row is, as a house or its colour does, and not who is there.
    pub(super) is_place: bool,
    /// What is said of such a place where it has an item: "is {}'s".
    pub(super) said_of_place: Option<String>,
    /// Whether its items are nationalities, some of which name a person by another word.
    pub(super) has_demonyms: bool,
    /// Whether "Amy's age is 9" is better than its `is` phrase.
    pub(super) is_owned: bool,
    /// What stands before an item there: "the " in "Amy's coin is the florin".
    pub(super) article: &'static str,
    /// Whether an item comes before another noun in its `noun`, as in "the snail owner".
    pub(super) is_modifier: bool,
    /// Whether its items are numbered spots, such as stops or floors.
    pub(super) is_spot: bool,
    phrases: Vec<(Job, String)>,
    /// The comparing phrases that have been said, each of which a printed puzzle must explain.
    said: AtomicU32,
}

impl CategoryVoice {
    /// The voice of each category.
    pub(super) fn all(puzzle: &Puzzle, language: &Language) -> Vec<Self> {
        let phrases = puzzle.phrases_in(language);
        let mut voices: Vec<Self> = Vec::new();
        for category in puzzle.categories() {
            let mut voice = Self::new(puzzle, category, phrases);
            if voices.iter().any(|earlier| earlier.name == voice.name) {
                voice.name = format!("\"{}\"", category.name());
            }
            // Defaults go to one category only, or "next to" would have two readings.
            let is_unclaimed = !voices.iter().any(|earlier| earlier.is_lined_up)
                && !phrases.iter().any(|phrase| {
                    phrase.job().is_some_and(Job::compares)
                        && (phrase.category == category.name()
                            || ["left", "right", "next to", "away"]
                                .iter()
                                .any(|word| phrase.text.contains(word)))
                });
            if is_unclaimed && category.spacing() == Some(1) && is_among("house seat", &voice.name)
            {
                voice.line_up(category);
            }
            voices.push(voice);
        }
        voices
    }

    fn new(puzzle: &Puzzle, category: &Category, phrases: &[Phrase]) -> Self {
        let own = phrases.iter().filter(|phrase| phrase.category == category.name());
        let phrases =
            own.filter_map(|phrase| Some((phrase.job()?, printable(phrase.text.trim())))).collect();
        let heading = as_words(category.name());
        let name = grammar::stem(&heading).unwrap_or_else(|| heading.clone());
        let first = puzzle[category.item_at(0)].name();
        let is_ordinal = category.numbering() == Numbering::Quantities
            && ["st", "nd", "rd", "th"].iter().any(|ending| {
                first.trim_start_matches(|letter: char| letter.is_ascii_digit()) == *ending
            });
        let kind = Self::kind(puzzle, category, &name, name != heading);
        let name = if kind == ItemSort::Counts { format!("number of {heading}") } else { name };
        let mut voice = Self { kind, name, is_ordinal, phrases, ..Self::default() };
        if let Some(name) = voice.phrase(Job::Name) {
            voice.name = name.into();
        } else if is_among("first last", &voice.name) && kind == ItemSort::Names {
            voice.name.push_str(" name");
        }
        // A link that is named by a verb, as `GivesTo` is.
        if kind == ItemSort::Links
            && grammar::is_preposition(last_word(&heading))
            && grammar::stem(first_word(&heading)).is_some()
            && voice.phrase(Job::Is).is_none()
        {
            voice.phrases.push((Job::Is, format!("{heading} {{}}")));
        }
        voice
    }

    fn kind(puzzle: &Puzzle, category: &Category, name: &str, is_plural: bool) -> ItemSort {
        let names = || category.items().map(|item| puzzle[item].name());
        let head = last_word(name);
        let names_rows = category.items().all(|item| puzzle[item].names_row());
        let is_small = |name: &str| name.parse::<u32>().is_ok_and(|count| count < 1000);
        if category.source().is_some() {
            ItemSort::Links
        } else if names().any(|name| !name.starts_with(char::is_alphabetic) || name.len() == 1)
            && !is_among(PEOPLE, head)
        {
            let is_measure = [PLACES, RANKS, TIMES, MEASURES].iter().any(|set| is_among(set, head))
                || lexicon::lists("measures", head)
                || lexicon::lists("spots", head)
                    && names().zip(1..).all(|(name, at)| name.parse() == Ok(at));
            let is_count = is_plural && (!is_measure || is_among("hour day week night", head));
            let is_count = is_count && category.id() != CategoryId::ROWS && names().all(is_small);
            if is_count { ItemSort::Counts } else { ItemSort::Labels }
        } else if names_rows
            && !category.is_several()
            && (is_among(PEOPLE, head)
                || category.id() == CategoryId::ROWS
                    && !category.is_ordered()
                    && !is_among(TIMES, head)
                    && names().all(|name| name.starts_with(char::is_uppercase)))
        {
            if names().all(|name| name.starts_with(char::is_alphabetic)) {
                ItemSort::Names
            } else {
                ItemSort::Labels
            }
        } else if is_among(TRAITS, head) && !names_rows
            || puzzle.honesty().any(|(item, _)| puzzle[item].category() == category.id())
        {
            ItemSort::Traits
        } else {
            ItemSort::Things
        }
    }

    fn line_up(&mut self, category: &Category) {
        self.is_lined_up = true;
        let mut defaults = vec![(Job::NextTo, "is next to"), (Job::Apart, "is {} away from")];
        if !category.is_circular() {
            defaults.extend([
                (Job::Less, "is somewhere to the left of"),
                (Job::More, "is somewhere to the right of"),
                (Job::JustLess, "is directly to the left of"),
                (Job::JustMore, "is directly to the right of"),
                (Job::LessBy, "is {} to the left of"),
                (Job::MoreBy, "is {} to the right of"),
            ]);
        }
        self.phrases.extend(defaults.into_iter().map(|(job, text)| (job, text.into())));
        self.phrases.push((Job::Unit, self.name.clone()));
    }

    pub(super) fn phrase(&self, job: Job) -> Option<&str> {
        self.phrases.iter().find(|(found, _)| *found == job).map(|(_, text)| text.as_str())
    }

    pub(super) fn set_phrase(&mut self, job: Job, text: String) {
        self.phrases.retain(|(own, _)| *own != job);
        self.phrases.push((job, text));
    }

    pub(super) fn has_comparisons(&self) -> bool {
        self.phrases.iter().any(|(job, _)| job.compares())
    }

    /// Whether its items are the names of people.
    pub(super) fn is_personal(&self) -> bool {
        let head = last_word(&self.name);
        self.kind == ItemSort::Names && (is_among(PEOPLE, head) || lexicon::lists("persons", head))
    }

    /// A comparing phrase that is about to be said.
    pub(super) fn say(&self, job: Job) -> Option<&str> {
        self.said.fetch_or(1 << job as u32, Relaxed);
        self.phrase(job)
    }

    pub(super) fn said(&self) -> impl Iterator<Item = &(Job, String)> {
        self.phrases.iter().filter(|(job, _)| self.said.load(Relaxed) >> *job as u32 & 1 == 1)
    }

    /// Whether a row is "in" one of its items.
    pub(super) fn is_location(&self) -> bool {
        is_among(PLACES, last_word(&self.name))
    }

    pub(super) fn is_time(&self) -> bool {
        is_among(TIMES, last_word(&self.name))
    }

    /// Whether "higher" alone could mean the top, and so a lower number.
    pub(super) fn is_rank(&self) -> bool {
        self.is_ordinal
            || self.is_spot
            || self.is_location()
            || is_among(RANKS, last_word(&self.name))
    }

    /// A difference between two of the category's numbers, with its unit: "$1.50", "2 years".
    pub(super) fn measure(&self, puzzle: &Puzzle, category: &Category, amount: Decimal) -> String {
        let is_one = amount == 1.into();
        let in_units = |one: &str| {
            format!("{amount} {}", if is_one { one.into() } else { grammar::plural(one) })
        };
        match (self.phrase(Job::Unit), self.phrase(Job::Units)) {
            (Some(one), None) => return in_units(one),
            (Some(one), _) if is_one => return format!("1 {one}"),
            (None, Some(many)) if is_one => {
                return format!("1 {}", grammar::stem(many).unwrap_or_else(|| many.into()));
            }
            (_, Some(many)) => return format!("{amount} {many}"),
            (None, None) => {}
        }
        match (category.numbering(), amount.to_integer()) {
            (Numbering::Clock, Some(60)) => "1 hour".into(),
            (Numbering::Clock, Some(minutes)) if minutes != 0 && minutes % 60 == 0 => {
                format!("{} hours", minutes / 60)
            }
            (Numbering::Clock, _) => in_units("minute"),
            (Numbering::Places, _) if self.is_owned && self.is_time() => in_units(&self.name),
            (Numbering::Places, _) => in_units("place"),
            (Numbering::Quantities, _) => quantity_like(puzzle, category, amount),
            _ => amount.to_string(),
        }
    }
}

/// The amount, written as the category's items write theirs.
pub(super) fn quantity_like(puzzle: &Puzzle, category: &Category, amount: Decimal) -> String {
    let one = Decimal::from(1);
    let alike =
        category.items().find(|&item| (puzzle[item].number() == Some(one)) == (amount == one));
    let model = puzzle[alike.unwrap_or(category.item_at(0))].name();
    let Some(Unit::Written { prefix, suffix }) = quantity::read(model).map(|found| found.unit)
    else {
        return amount.to_string();
    };
    let text = amount.to_string();
    let (sign, digits) = text.split_at(usize::from(amount.units() < 0));
    let has_cents = !prefix.is_empty() && amount.scale() == 1 && suffix.is_empty();
    let digits = format!("{digits}{}", if has_cents { "0" } else { "" });
    // "2 years old" measures in years.
    let unit = match suffix.rsplit_once(' ') {
        Some((unit, "old" | "tall" | "long" | "wide" | "high" | "deep")) => unit,
        _ => suffix,
    };
    let gap = if unit.is_empty() || !model.contains([' ', '-']) { "" } else { " " };
    let unit = if alike.is_none() && amount == one { grammar::stem(unit) } else { None }
        .unwrap_or_else(|| unit.into());
    format!("{sign}{prefix}{digits}{gap}{unit}")
}
