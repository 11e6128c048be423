//! Units of measure, and the names of months and days.

use super::among;
use super::lexicon::LEXICON;

/// What a unit measures. Months and years are apart from other time, since their days vary.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    Money,
    Time,
    Months,
    Length,
    Weight,
    Volume,
    Speed,
    Temperature,
    Percent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(crate) measure: Measure,
    /// How many of the measure's smallest unit it is.
    pub(crate) size: i64,
}

const fn unit(measure: Measure, size: i64) -> Unit {
    Unit { measure, size }
}

pub(crate) const MONEY: Unit = unit(Measure::Money, 100);
pub(crate) const SECOND: Unit = unit(Measure::Time, 1);
pub(crate) const MINUTE: Unit = unit(Measure::Time, 60);
pub(crate) const HOUR: Unit = unit(Measure::Time, 3_600);
pub(crate) const DAY: Unit = unit(Measure::Time, 86_400);
pub(crate) const MONTH: Unit = unit(Measure::Months, 1);
pub(crate) const YEAR: Unit = unit(Measure::Months, 12);
/// A pound is this or [`MONEY`], as the category has it.
pub(crate) const POUND: Unit = unit(Measure::Weight, 453_592_370);

impl Unit {
    pub(super) fn new(measure: &str, size: i64) -> Option<Self> {
        use Measure::*;
        let names = "money time months length weight volume speed temperature percent".split(' ');
        let all = [Money, Time, Months, Length, Weight, Volume, Speed, Temperature, Percent];
        Some(unit(names.zip(all).find(|(name, _)| *name == measure)?.1, size))
    }
}

/// The unit that a word names, in the singular or the plural.
pub(crate) fn named(word: &str) -> Option<Unit> {
    let singular = word.strip_suffix('s').filter(|rest| rest.len() > 1).unwrap_or(word);
    LEXICON.units.get(singular).or_else(|| LEXICON.units.get(word)).copied()
}

/// The currency that a sign or a word stands for, by one of its names.
pub(crate) fn currency(word: &str) -> Option<&str> {
    let word = word.trim_end_matches('s');
    (named(word)? == MONEY).then(|| LEXICON.synonyms(word).next().unwrap_or(word))
}

pub(crate) const MONTHS: &str =
    "january february march april may june july august september october november december";
pub(crate) const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

/// The place from 1 of the name that `word` is, or is the usual short form of.
fn place_of(word: &str, names: &str) -> Option<i64> {
    let may_be_short = word.len() == 3 || among(word, "sept tues weds thur thurs");
    let fits = |name: &str| name == word || (may_be_short && name.get(..3) == word.get(..3));
    names.split(' ').zip(1..).find(|(name, _)| fits(name)).map(|(_, place)| place)
}

pub(crate) fn month(word: &str) -> Option<i64> {
    place_of(word, MONTHS)
}

pub(crate) fn weekday(word: &str) -> Option<i64> {
    place_of(word, WEEKDAYS)
        .or_else(|| place_of(word.strip_suffix("s")?, WEEKDAYS).filter(|_| word.len() > 6))
}

/// Whether the word is a unit of time.
pub(crate) fn is_period(word: &super::token::Token) -> bool {
    named(&word.text).is_some_and(|unit| matches!(unit.measure, Measure::Time | Measure::Months))
}
