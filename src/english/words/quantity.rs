//! Numbers as people write them: `$1,200`, "twenty-one", "3rd", "half an hour", "9:30 p.m.".

use std::collections::HashMap;
use std::sync::LazyLock;

use super::among;
use super::lexicon::{PERSON, RESERVED};
use super::token::Token;
use super::units::{self, Measure, Unit};
use crate::Decimal;

/// Numbers are held in millionths.
pub(crate) const ONE: i128 = 1_000_000;
/// Larger numbers are not read, so that no product of a number and a unit overflows.
const LARGEST: i128 = ONE * 1_000_000_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NumberForm {
    Cardinal,
    Ordinal,
    /// Minutes from midnight, and whether the half of the day is known.
    Clock(bool),
    /// Days from a fixed day, and the day of the month.
    Date(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quantity {
    pub(crate) number: i128,
    pub(crate) unit: Option<Unit>,
    pub(crate) form: NumberForm,
    /// Whether it is in words.
    pub(crate) spelled: bool,
}

impl Quantity {
    fn new(number: i128, form: NumberForm) -> Self {
        Self { number, unit: None, form, spelled: false }
    }

    pub(crate) fn count(count: i64) -> Self {
        Self::new(i128::from(count) * ONE, NumberForm::Cardinal)
    }

    /// Its value, if it is a whole number of this form with no unit.
    pub(crate) fn whole(self, form: NumberForm) -> Option<i64> {
        let is_plain = self.form == form && self.unit.is_none() && self.number % ONE == 0;
        i64::try_from(self.number / ONE).ok().filter(|_| is_plain)
    }
}

/// A number in millionths as a decimal, if it fits.
pub(crate) fn to_decimal(number: i128) -> Option<Decimal> {
    let scale = (0..=6).find(|&scale| number % 10_i128.pow(6 - scale) == 0)?;
    Decimal::new(i64::try_from(number / 10_i128.pow(6 - scale)).ok()?, scale as u8)
}

pub(crate) fn from_decimal(number: Decimal) -> Option<i128> {
    let missing = 6_u32.checked_sub(number.scale().into())?;
    Some(i128::from(number.units()) * 10_i128.pow(missing)).filter(|number| number.abs() < LARGEST)
}

/// The quantity at the start of `tokens`, and how many of them it takes.
pub(crate) fn read(tokens: &[Token]) -> Option<(Quantity, usize)> {
    // Most words are known to be something else.
    tokens
        .first()
        .filter(|first| !first.has(RESERVED | PERSON) || first.is("a an half may one"))?;
    date(tokens).or_else(|| clock(tokens)).or_else(|| measured(tokens))
}

fn text(tokens: &[Token], at: usize) -> &str {
    tokens.get(at).map_or("", |token| &token.text)
}

const CARDINALS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty \
    seventy eighty ninety";
pub(crate) const ORDINALS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth \
    eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth \
    twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth";

fn number_word(word: &str) -> Option<(i128, NumberForm)> {
    static WORDS: LazyLock<HashMap<&str, (i128, NumberForm)>> = LazyLock::new(|| {
        let values = (0..=20).chain((30..).step_by(10));
        let lists = [(CARDINALS, NumberForm::Cardinal), (ORDINALS, NumberForm::Ordinal)];
        let each =
            lists.map(|(list, form)| list.split(' ').zip(values.clone().map(move |it| (it, form))));
        each.into_iter().flatten().collect()
    });
    WORDS.get(word).copied()
}

/// A number below a hundred in words, or any number in digits.
fn simple(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let first = tokens.first()?;
    if first.is_digits() {
        let digits = first.text.trim_end_matches(char::is_alphabetic);
        let form = if digits.len() < first.text.len() {
            NumberForm::Ordinal
        } else {
            NumberForm::Cardinal
        };
        return Some((Quantity::new(from_decimal(digits.parse().ok()?)?, form), 1));
    }
    let (tens, form) = number_word(&first.text)?;
    let (value, form, length) = match number_word(text(tokens, 1)) {
        Some((units @ 1..=9, last)) if tens >= 20 && form == NumberForm::Cardinal => {
            (tens + units, last, 2)
        }
        _ => (tens, form, 1),
    };
    Some((Quantity { spelled: true, ..Quantity::new(value * ONE, form) }, length))
}

fn multiplier(token: &Token) -> Option<i128> {
    match token.text.as_str() {
        "dozen" => Some(12),
        "hundred" => Some(100),
        "thousand" => Some(1_000),
        "k" if token.glued => Some(1_000),
        "million" => Some(1_000_000),
        "billion" => Some(1_000_000_000),
        _ => None,
    }
}

fn number(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let (mut found, mut at) = simple(tokens)?;
    while found.form == NumberForm::Cardinal
        && let Some(factor) = tokens.get(at).and_then(multiplier)
    {
        found.number = Some(found.number * factor).filter(|&number| number < LARGEST)?;
        at += 1;
        let next = at + usize::from(text(tokens, at) == "and");
        if let Some((rest, length)) = simple(&tokens[next.min(tokens.len())..])
            && factor == 100
            && found.spelled
            && rest.spelled
        {
            (found.number, at) = (found.number + rest.number, next + length);
        }
    }
    Some((found, at))
}

/// The length of "and a half" at this place.
fn and_a_half(tokens: &[Token], at: usize) -> Option<usize> {
    let words = [0, 1, 2].map(|offset| text(tokens, at + offset));
    (words == ["and", "a", "half"]).then_some(3).or((words[0] == "½").then_some(1))
}

fn measured(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let unit_at = |at| units::named(text(tokens, at));
    let spelled =
        |number| Quantity { spelled: true, ..Quantity::new(number, NumberForm::Cardinal) };
    // "Half a carat" has a noun where "a quarter more" has none.
    let is_noun = |at| tokens.get(at).is_some_and(|word: &Token| word.is_plain());
    let negative = text(tokens, 0) == "-" && !tokens[0].glued && tokens.get(1)?.glued;
    let start = usize::from(negative);
    let currency = Some(start).filter(|&at| !tokens[at].is_word()).and_then(unit_at);
    let start = start + usize::from(currency.is_some() || text(tokens, 0) == "#");
    let (mut found, mut at) = match [0, 1].map(|at| text(tokens, at)) {
        ["a", "quarter"]
            if text(tokens, 2) == "of" && among(text(tokens, 3), "a an") && is_noun(4) =>
        {
            (spelled(ONE / 4), 4)
        }
        ["a", "quarter"] if is_noun(2) => (spelled(ONE / 4), 2),
        ["half", "a" | "an"] | ["a", "half"] if is_noun(2) => (spelled(ONE / 2), 2),
        ["a" | "an", next] if next != "second" && unit_at(1).is_some() => (spelled(ONE), 1),
        ["a", "dozen" | "hundred" | "thousand" | "million"] => {
            (spelled(ONE * multiplier(&tokens[1])?), 2)
        }
        _ => number(&tokens[start..]).map(|(found, length)| (found, start + length))?,
    };
    if found.form == NumberForm::Ordinal {
        return Some((found, at));
    }
    if let Some(factor) = tokens.get(at).and_then(multiplier).filter(|_| found.number < ONE) {
        (found.number, at) = (found.number * factor, at + 1);
    }
    if let Some(length) = and_a_half(tokens, at) {
        (found.number, at) = (found.number + ONE / 2, at + length);
    }
    found.unit = currency;
    if currency.is_some() && text(tokens, at) == "m" && tokens[at].glued {
        (found.number, at) =
            (found.number.checked_mul(1_000_000).filter(|&n| n < LARGEST)?, at + 1);
    }
    let pence =
        (text(tokens, at) == "p" && tokens[at].glued).then(|| units::named("pence")).flatten();
    if let Some(unit) =
        unit_at(at).or(pence).filter(|&unit| currency.is_none_or(|_| unit == units::MONEY))
    {
        (found.unit, at) = (Some(unit), at + 1);
        if let Some(length) = and_a_half(tokens, at) {
            (found.number, at) = (found.number + ONE / 2, at + length);
        } else if let Some((sum, length)) = smaller_part(found, unit, &tokens[at..]) {
            (found, at) = (sum, at + length);
        } else if let Some(speed) = per_hour(unit, &tokens[at..]) {
            (found.unit, at) = (Some(speed), at + 2);
        }
    }
    found.number *= if negative { -1 } else { 1 };
    Some((found, at))
}

/// The unit of "miles per hour" or "km/h", where `tokens` follow the unit of length.
fn per_hour(length: Unit, tokens: &[Token]) -> Option<Unit> {
    (among(text(tokens, 0), "per an /") && among(text(tokens, 1), "hour hr h")).then_some(())?;
    let mut speeds = [("mile", "mph"), ("km", "kph")].into_iter();
    units::named(speeds.find(|(name, _)| units::named(name) == Some(length))?.1)
}

/// Adds the "30 minutes" of "1 hour and 30 minutes", or the "2 inches" of "5 feet 2 inches".
fn smaller_part(whole: Quantity, unit: Unit, tokens: &[Token]) -> Option<(Quantity, usize)> {
    let start = usize::from(text(tokens, 0) == "and" && unit.measure == Measure::Time);
    let (part, length) = number(&tokens[start..])?;
    let small = units::named(text(tokens, start + length))?;
    let fits =
        small.measure == unit.measure && small.size < unit.size && unit.size % small.size == 0;
    let number = whole.number * i128::from(unit.size / small.size) + part.number;
    let sum = Quantity { number, unit: Some(small), ..whole };
    (fits && number < LARGEST).then_some((sum, start + length + 1))
}

/// The minutes that "half past" or "a quarter to" adds to an hour, and how many words it has.
fn part_of_hour(tokens: &[Token]) -> Option<(i128, usize)> {
    let start = usize::from(text(tokens, 0) == "a");
    let shift = match [start, start + 1].map(|at| text(tokens, at)) {
        ["half", "past"] => 30,
        ["quarter", "past"] => 15,
        ["quarter", "to"] => -15,
        _ => return None,
    };
    Some((shift, start + 2))
}

fn clock(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let time = |minutes: i128, known| Quantity::new(minutes * ONE, NumberForm::Clock(known));
    let named = |word: &str| match word {
        "noon" | "midday" => Some(720),
        "midnight" => Some(0),
        _ => None,
    };
    let first = text(tokens, 0);
    if let Some(minutes) = named(first) {
        return Some((time(minutes, true), 1));
    }
    if let Some((shift, start)) = part_of_hour(tokens) {
        let hour = simple(tokens.get(start..)?)?
            .0
            .whole(NumberForm::Cardinal)
            .filter(|it| (1..=12).contains(it))?;
        let (whole, length) =
            clock(&tokens[start..]).unwrap_or((time(i128::from(hour) * 60, false), 1));
        return Some((Quantity { number: whole.number + shift * ONE, ..whole }, start + length));
    }
    let (hour, minute) = first.split_once([':', '.']).unwrap_or((first, "00"));
    let spelled =
        || number_word(hour).filter(|(_, form)| *form == NumberForm::Cardinal).map(|(n, _)| n);
    let hour = hour.parse::<i128>().ok().or_else(spelled).filter(|&hour| hour <= 24)?;
    let minute = minute.parse::<i128>().ok().filter(|&value| value < 60 && minute.len() == 2)?;
    let at = 1 + usize::from(text(tokens, 1) == "oclock");
    let (half, length) = match [0, 1, 2].map(|offset| text(tokens, at + offset)) {
        [word, ..] if named(word).is_some() => return Some((time(named(word)?, true), at + 1)),
        ["am", ..] => (0, 1),
        ["pm", ..] => (12, 1),
        ["a", ".", "m"] => (0, 3),
        ["p", ".", "m"] => (12, 3),
        ["a", "m", _] => (0, 2),
        ["p", "m", _] => (12, 2),
        ["in", "the", "morning"] => (0, 3),
        ["in", "the", "afternoon" | "evening"] => (12, 3),
        _ if at == 2 || first.contains(':') => {
            return Some((time(hour * 60 + minute, hour > 12 || first.starts_with('0')), at));
        }
        _ => return None,
    };
    Some((time((hour % 12 + half) * 60 + minute, true), at + length))
}

fn date(tokens: &[Token]) -> Option<(Quantity, usize)> {
    let day_at = |at: usize| {
        let (found, length) = simple(tokens.get(at..)?)?;
        let day = found
            .whole(NumberForm::Ordinal)
            .or(found.whole(NumberForm::Cardinal).filter(|_| !found.spelled));
        Some((day.filter(|day| (1..=31).contains(day))?, at + length))
    };
    let year_at =
        |at| text(tokens, at).parse::<i64>().ok().filter(|year| (1000..3000).contains(year));
    let (month, day, mut end, mut year) = if let Some(month) = units::month(text(tokens, 0)) {
        let (day, end) = day_at(1 + usize::from(matches!(text(tokens, 1), "." | "the")))?;
        // In "in May 2 months after", the number is an amount.
        units::named(text(tokens, end))
            .is_none_or(|unit| unit == units::DAY && !text(tokens, end).ends_with('s'))
            .then_some(())?;
        (month, day, end, None)
    } else if let Some(year) = year_at(0).filter(|_| tokens.len() > 2 && tokens[1].glued) {
        let month = text(tokens, 1).parse().ok().filter(|month| (1..=12).contains(month))?;
        (month, day_at(2)?.0, 3, Some(year))
    } else {
        let (day, at) = day_at(0)?;
        let at = at + usize::from(text(tokens, at) == "of");
        (units::month(text(tokens, at))?, day, at + 1, None)
    };
    let year_place = end + usize::from(text(tokens, end) == ",");
    if let Some(found) = year_at(year_place).filter(|_| year.is_none()) {
        (year, end) = (Some(found), year_place + 1);
    }
    let days = day_number(year.unwrap_or(1), month, day);
    Some((Quantity::new(i128::from(days) * ONE, NumberForm::Date(day)), end))
}

/// Days from the start of year 1, which is no leap year and so serves where no year is given.
fn day_number(year: i64, month: i64, day: i64) -> i64 {
    const BEFORE: [i64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let leap_years = if month > 2 { year } else { year - 1 };
    let leap_days = leap_years / 4 - leap_years / 100 + leap_years / 400;
    (year - 1) * 365 + leap_days + BEFORE[month as usize - 1] + day
}
