//! The words that compare, and what each can measure.

use super::lexicon::{ADJECTIVE, COMPARATIVE, Class, LEXICON, SUPERLATIVE};
use super::token::{Token, stem};

/// What a category's order or numbers stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dimension {
    // The points in time come first, from the coarsest.
    Year,
    Month,
    Day,
    Clock,
    Rank,
    /// A place in a row.
    Position,
    Floor,
    /// Words in an order.
    Series,
    Money,
    Age,
    Duration,
    Length,
    Depth,
    Weight,
    Volume,
    Speed,
    Temperature,
    /// Any other number.
    Count,
    /// A number that only names, as on a shirt.
    Label,
}

use Dimension::*;

const NAMES: [(Dimension, &str); 19] = [
    (Age, "age"),
    (Year, "year"),
    (Month, "month"),
    (Day, "day"),
    (Clock, "clock"),
    (Money, "money"),
    (Floor, "floor"),
    (Rank, "rank"),
    (Position, "position"),
    (Series, "series"),
    (Depth, "depth"),
    (Length, "length"),
    (Weight, "weight"),
    (Duration, "duration"),
    (Speed, "speed"),
    (Temperature, "temperature"),
    (Volume, "volume"),
    (Count, "count"),
    (Label, "label"),
];

impl Dimension {
    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, known)| *known == name).map(|&(dimension, _)| dimension)
    }

    /// The dimension of a category that has this word for a name.
    pub(crate) fn called(word: &Token) -> Option<Self> {
        let topics = LEXICON.topics.iter().filter(|topic| topic.is_named_by(word));
        topics.filter_map(|topic| Self::named(topic.name)).next()
    }

    pub(crate) fn is_time(self) -> bool {
        self <= Clock
    }

    /// Whether its items are steps of a row or an order, and not amounts.
    pub(crate) fn is_stepped(self) -> bool {
        matches!(self, Rank | Position | Floor | Series)
    }
}

/// How a sense bears on one dimension.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bearing {
    pub(crate) dimension: Dimension,
    pub(crate) rises: bool,
    /// Lower tiers are meant first.
    pub(crate) tier: u8,
    /// Whether the clue's words must point to the category.
    pub(crate) needs_cue: bool,
}

/// One way of comparing, in its two directions.
#[derive(Debug)]
pub(crate) struct Sense {
    /// The words of the way up and of the way down.
    words: [&'static str; 2],
    pub(crate) bearings: Vec<Bearing>,
    /// What a category that it measures may be called.
    pub(crate) noun: Option<&'static str>,
    /// The stems by which a category's name shows that it is the one measured.
    hints: Vec<String>,
}

fn forms(words: &'static str) -> impl Iterator<Item = (Class, &'static str)> {
    let classes = [COMPARATIVE, SUPERLATIVE, ADJECTIVE];
    let forms = words.split_whitespace().flat_map(move |it| classes.into_iter().zip(it.split('/')));
    forms.filter(|(_, word)| !word.is_empty())
}

impl Sense {
    pub(super) fn new(entry: &'static str) -> Option<Self> {
        let [up, down, tiers, hints] = entry.split('|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut bearings = Vec::new();
        for (tier, names) in (1..).zip(tiers.split(',')) {
            for name in names.split_whitespace() {
                let dimension = Dimension::named(name.trim_matches(['-', '?']))?;
                let (rises, needs_cue) = (!name.starts_with('-'), name.ends_with('?'));
                bearings.push(Bearing { dimension, rises, tier, needs_cue });
            }
        }
        let noun = hints.split_whitespace().next();
        Some(Self {
            words: [up, down],
            bearings,
            noun,
            hints: hints.split_whitespace().map(stem).collect(),
        })
    }

    pub(super) fn words(&self) -> impl Iterator<Item = (Class, &'static str)> {
        self.words.into_iter().flat_map(forms)
    }

    /// The first word for the most of it, and for the least.
    pub(crate) fn superlatives(&self) -> [Option<&'static str>; 2] {
        self.words.map(|words| forms(words).find(|it| it.0 == SUPERLATIVE).map(|it| it.1))
    }

    pub(crate) fn is_hinted_by(&self, stem: &str) -> bool {
        self.hints.iter().any(|hint| hint == stem)
    }
}

/// A sense, and which way along it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Way {
    pub(crate) sense: &'static Sense,
    pub(crate) is_up: bool,
}

impl Way {
    pub(crate) fn of(word: &str) -> Option<Self> {
        LEXICON.senses.iter().find_map(|sense| {
            let has =
                |words: &&'static str| words.contains(word) && forms(words).any(|it| it.1 == word);
            Some(Self { sense, is_up: sense.words.iter().position(has)? == 0 })
        })
    }

    /// Whether it has the same sense as this word.
    pub(crate) fn is(self, word: &str) -> bool {
        self.sense.words[0].trim_start().starts_with(word)
    }
}
