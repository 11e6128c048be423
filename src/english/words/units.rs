//! Units of measure, and the names of months and days.

use super::among;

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

const UNITS: [(&str, Unit); 37] = [
    ("$ £ € ¥ ₹ dollar euro buck quid yen rupee peso franc usd eur gbp", MONEY),
    ("¢ cent pence penny", unit(Measure::Money, 1)),
    ("nickel", unit(Measure::Money, 5)),
    ("dime", unit(Measure::Money, 10)),
    ("quarter", unit(Measure::Money, 25)),
    ("second sec", SECOND),
    ("minute min", MINUTE),
    ("hour hr", HOUR),
    ("day night", DAY),
    ("week", unit(Measure::Time, 604_800)),
    ("fortnight", unit(Measure::Time, 1_209_600)),
    ("month", MONTH),
    ("year yr", YEAR),
    ("decade", unit(Measure::Months, 120)),
    ("century centuries", unit(Measure::Months, 1_200)),
    ("mm millimeter millimetre", unit(Measure::Length, 10)),
    ("cm centimeter centimetre", unit(Measure::Length, 100)),
    ("m meter metre", unit(Measure::Length, 10_000)),
    ("km kilometer kilometre", unit(Measure::Length, 10_000_000)),
    ("inch inches", unit(Measure::Length, 254)),
    ("ft foot feet", unit(Measure::Length, 3_048)),
    ("yd yard", unit(Measure::Length, 9_144)),
    ("mi mile", unit(Measure::Length, 16_093_440)),
    ("mg milligram", unit(Measure::Weight, 1_000)),
    ("g gram gramme", unit(Measure::Weight, 1_000_000)),
    ("kg kilo kilogram", unit(Measure::Weight, 1_000_000_000)),
    ("lb pound", POUND),
    ("oz ounce", unit(Measure::Weight, 28_349_523)),
    ("ton tonne", unit(Measure::Weight, 1_000_000_000_000)),
    ("ml milliliter millilitre", unit(Measure::Volume, 1_000)),
    ("liter litre", unit(Measure::Volume, 1_000_000)),
    ("gal gallon", unit(Measure::Volume, 3_785_408)),
    ("pint", unit(Measure::Volume, 473_176)),
    ("mph", unit(Measure::Speed, 1_609_344)),
    ("kph kmh", unit(Measure::Speed, 1_000_000)),
    ("° degree", unit(Measure::Temperature, 1)),
    ("% percent", unit(Measure::Percent, 1)),
];

/// The unit that a word names, in the singular or the plural.
pub(crate) fn named(word: &str) -> Option<Unit> {
    let singular = word.strip_suffix('s').filter(|rest| rest.len() > 1).unwrap_or(word);
    let found = UNITS.iter().find(|(words, _)| among(singular, words) || among(word, words));
    found.map(|&(_, unit)| unit)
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

/// The ways to write the month or the day that `word` names.
pub(crate) fn spellings(word: &str) -> impl Iterator<Item = &'static str> {
    let name = |names: &'static str| names.split(' ').nth(place_of(word, names)? as usize - 1);
    let full = name(MONTHS).or_else(|| name(WEEKDAYS));
    // "Sat" and "sun" are words in their own right.
    let short = full.map(|full| &full[..3]).filter(|short| !among(short, "sat sun wed"));
    let longer = ["sept", "tues", "thurs"]
        .into_iter()
        .filter(move |longer| full.is_some_and(|full| full.starts_with(longer)));
    full.into_iter().chain(short).chain(longer)
}
