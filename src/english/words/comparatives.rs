//! The words that compare, and what each can measure.

use super::among;
use super::classes::{COMPARATIVE, Class, LOGIC, SUPERLATIVE};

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
}

use Dimension::*;

impl Dimension {
    pub(crate) fn is_time(self) -> bool {
        self <= Clock
    }

    /// Whether its items are steps of a row or an order, and not amounts.
    pub(crate) fn is_stepped(self) -> bool {
        matches!(self, Rank | Position | Floor | Series)
    }
}

/// One dimension of comparison, in its two directions.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sense {
    /// For the way up and the way down: comparatives, superlatives and plain adjectives.
    words: [[&'static str; 3]; 2],
    /// The kinds whose numbers rise with it, and those whose numbers fall.
    pub(crate) rises: &'static [Dimension],
    pub(crate) falls: &'static [Dimension],
    /// Words by which the name of a category shows that it is the one measured.
    pub(crate) hints: &'static str,
}

const fn sense(
    up: [&'static str; 3],
    down: [&'static str; 3],
    rises: &'static [Dimension],
    falls: &'static [Dimension],
    hints: &'static str,
) -> Sense {
    Sense { words: [up, down], rises, falls, hints }
}

const DATES: &[Dimension] = &[Year, Month, Day];
const ORDERS: &[Dimension] = &[Year, Month, Day, Clock, Rank, Position, Series];
const AMOUNTS: &[Dimension] =
    &[Money, Age, Duration, Length, Depth, Weight, Volume, Speed, Temperature, Count];

pub(crate) static MORE: Sense = sense(
    ["more greater", "most greatest", "many much"],
    ["less fewer lesser", "least fewest", ""],
    AMOUNTS,
    &[],
    "",
);
pub(crate) static LATER: Sense = sense(
    ["after later follows followed following", "latest", "late"],
    ["before earlier sooner prior precedes preceded preceding", "earliest soonest", "early"],
    ORDERS,
    &[],
    "",
);
pub(crate) static RIGHT: Sense =
    sense(["right", "rightmost", ""], ["left", "leftmost", ""], &[Position], &[], "");
/// On a rank it has two readings, which the caller or the story must settle.
pub(crate) static HIGHER: Sense = sense(
    ["higher above atop upstairs", "highest top topmost uppermost", "high"],
    ["lower below beneath underneath downstairs", "lowest bottom", "low"],
    &[
        Floor,
        Rank,
        Position,
        Series,
        Money,
        Age,
        Duration,
        Length,
        Weight,
        Volume,
        Speed,
        Temperature,
        Count,
    ],
    &[Depth],
    "height altitude elevation floor",
);
pub(crate) static LARGER: Sense = sense(
    ["larger bigger", "largest biggest", "large big"],
    ["smaller tinier", "smallest tiniest", "small"],
    AMOUNTS,
    &[],
    "size area capacity sq square acre acreage hectare carat population",
);
pub(crate) static CLOCKWISE: Sense =
    sense(["clockwise", "", ""], ["anticlockwise counterclockwise", "", ""], &[Position], &[], "");
/// Nearness, which has no direction.
pub(crate) static APART: Sense =
    sense(["", "", ""], ["", "", ""], &[Position, Floor, Rank, Series], &[], "");

static OTHERS: [Sense; 18] = [
    sense(
        ["behind trails trailed", "", ""],
        ["ahead", "", ""],
        &[Rank, Position, Clock, Series, Duration],
        &[],
        "",
    ),
    sense(
        ["better beat beats beaten defeated defeats outranks outranked outran", "best", ""],
        ["worse", "worst", ""],
        &[],
        &[Rank],
        "score point",
    ),
    sense(["outscored outscores", "", ""], ["", "", ""], &[Count], &[], "score point"),
    sense(
        ["older elder", "oldest eldest", "old"],
        ["younger newer", "youngest newest", "young recent recently new"],
        &[Age],
        DATES,
        "age",
    ),
    sense(["taller", "tallest", "tall"], ["", "", ""], &[Length], &[], "height"),
    sense(
        ["longer lengthier", "longest", "long"],
        ["briefer", "briefest", "brief"],
        &[Length, Duration],
        &[],
        "length duration page word",
    ),
    sense(
        ["", "", ""],
        ["shorter", "shortest", "short"],
        &[Length, Duration],
        &[],
        "height length duration page word",
    ),
    sense(
        ["farther further", "farthest furthest", "distant far"],
        ["closer nearer", "closest nearest", ""],
        &[Length, Depth],
        &[],
        "distance",
    ),
    sense(
        ["wider broader thicker", "widest broadest thickest", "wide thick"],
        ["narrower thinner", "narrowest thinnest", "narrow"],
        &[Length],
        &[],
        "width thickness span",
    ),
    sense(
        ["deeper", "deepest", "deep"],
        ["shallower", "shallowest", "shallow"],
        &[Depth],
        &[],
        "depth",
    ),
    sense(
        ["heavier outweighs outweighed", "heaviest", "heavy"],
        ["lighter", "lightest", "light"],
        &[Weight],
        &[],
        "weight mass carat tonnage",
    ),
    sense(
        [
            "dearer costlier pricier",
            "dearest costliest priciest",
            "expensive costly pricey valuable dear",
        ],
        ["cheaper", "cheapest", "cheap affordable inexpensive"],
        &[Money],
        &[],
        "price cost",
    ),
    sense(
        ["richer wealthier", "richest wealthiest", "rich wealthy"],
        ["poorer", "poorest", "poor"],
        &[Money],
        &[],
        "wealth salary income",
    ),
    sense(
        ["faster quicker speedier", "fastest quickest", "fast quick quickly"],
        ["slower", "slowest", "slow slowly"],
        &[Speed],
        &[Duration, Rank],
        "speed",
    ),
    sense(
        ["hotter warmer", "hottest warmest", "hot warm"],
        ["colder cooler", "coldest coolest", "cold cool"],
        &[Temperature],
        &[],
        "temperature heat",
    ),
    sense(
        ["louder noisier", "loudest noisiest", "loud noisy"],
        ["quieter softer", "quietest softest", "quiet"],
        &[],
        &[],
        "loudness noise decibel db volume",
    ),
    sense(
        ["brighter", "brightest", "bright"],
        ["dimmer fainter", "dimmest faintest", "dim faint"],
        &[],
        &[],
        "brightness lumen watt",
    ),
    sense(
        ["stronger", "strongest", "strong powerful"],
        ["weaker", "weakest", "weak"],
        &[],
        &[],
        "strength power horsepower magnitude intensity alcohol",
    ),
];

fn senses() -> impl Iterator<Item = &'static Sense> {
    [&MORE, &LATER, &RIGHT, &HIGHER, &LARGER, &CLOCKWISE].into_iter().chain(&OTHERS)
}

/// A sense, and which way along it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Way {
    pub(crate) sense: &'static Sense,
    pub(crate) up: bool,
}

impl Way {
    pub(crate) fn new(sense: &'static Sense, up: bool) -> Self {
        Self { sense, up }
    }

    pub(crate) fn is(self, sense: &'static Sense) -> bool {
        std::ptr::eq(self.sense, sense)
    }

    pub(crate) fn reversed(self) -> Self {
        Self { up: !self.up, ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Degree {
    Comparative,
    Superlative,
    Plain,
}

pub(crate) fn way(word: &str, degree: Degree) -> Option<Way> {
    senses().find_map(|sense| {
        let side = sense.words.iter().position(|words| among(word, words[degree as usize]))?;
        Some(Way::new(sense, side == 0))
    })
}

pub(super) fn classes() -> impl Iterator<Item = (Class, &'static str)> {
    let sides = senses().flat_map(|sense| sense.words);
    sides.flat_map(|[more, most, _]| [(LOGIC | COMPARATIVE, more), (LOGIC | SUPERLATIVE, most)])
}

/// Words that point to a kind: in a category's name, and as the verb or noun of a comparison.
const POINTERS: [(Dimension, &str, &str); 16] = [
    (Age, "age", "old"),
    (Year, "year vintage", "born built founded"),
    (
        Money,
        "price cost fare fee salary wage earning income budget bill rent payment tip bid",
        "pay paid spend spent earn charge sold sell money worth cash sum",
    ),
    (Floor, "floor storey level shelf deck tier", ""),
    (
        Rank,
        "rank ranking place placing placement order finish standing seed round",
        "finished placed ranked came",
    ),
    (
        Position,
        "house position seat chair lane stall booth door desk cabin cottage locker spot slot plot berth table bay home row",
        "live sit sat stand stood seated parked",
    ),
    (Depth, "depth", "dive"),
    (
        Length,
        "height length width distance wingspan altitude elevation diameter",
        "walk ran run travel jump drove drive hike swam flew threw rode",
    ),
    (Weight, "weight mass", "weigh"),
    (Duration, "duration", "time took take last stay wait"),
    (Speed, "speed", ""),
    (Temperature, "temperature", ""),
    (Volume, "capacity", "hold"),
    (Count, "score point", ""),
    (Clock, "", "time arrive arrived"),
    (Day, "", "date"),
];

fn lists(list: &str, stem: &str) -> bool {
    list.split(' ').any(|word| word.get(..2) == stem.get(..2) && super::token::stem(word) == stem)
}

impl Sense {
    pub(crate) fn is_hinted_by(&self, stem: &str) -> bool {
        lists(self.hints, stem)
    }
}

/// The kind of a category whose name has this stem.
pub(crate) fn kind_named(stem: &str) -> Option<Dimension> {
    POINTERS.iter().find(|(_, names, _)| lists(names, stem)).map(|&(kind, ..)| kind)
}

/// The kinds that a word of a comparison speaks of.
pub(crate) fn kinds_meant(stem: &str) -> impl Iterator<Item = Dimension> {
    let meant =
        POINTERS.iter().filter(move |(_, names, verbs)| lists(names, stem) || lists(verbs, stem));
    meant.map(|&(kind, ..)| kind)
}
