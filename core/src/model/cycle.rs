//! Numbers that come round again: times of day, hours, days of a month, years of a century.
//!
//! `11:00, 12:00, 1:00` runs on past noon. Where the list does not show which item is the earliest,
//! nothing is guessed.

use super::quantity::{self, Unit};
use super::{Category, Draft, Numbering, Puzzle};
use crate::base::{Decimal, Error, Sort};

const DAY: i64 = 24 * 60;
const HALF_DAY: i64 = DAY / 2;
/// A time before this may well belong to the night before.
const DAWN: i64 = 5 * 60;
const LONGEST_MONTH: i64 = 31;

/// How the values that the items' names state are to be taken.
pub(super) enum Course {
    AsWritten,
    RunsOn(Vec<i64>),
    Unclear,
}

/// The course of a category whose items have these names, and these values in this unit.
pub(super) fn course<'a>(
    category: &Category,
    names: impl Iterator<Item = &'a str> + Clone,
    unit: Unit<'_>,
    values: &[Decimal],
) -> Course {
    if values.is_sorted() {
        return Course::AsWritten;
    }
    let whole: Option<Vec<_>> = values.iter().map(|value| value.to_integer()).collect();
    let Some(values) = whole else { return Course::AsWritten };
    let are_within = |least, most| values.iter().all(|value| (least..=most).contains(value));
    let round = |periods| Round { values: &values, periods, is_ordered: category.ordered };
    let alike = |period| round(vec![period; values.len()]);
    let are_dates = || {
        names.clone().all(|name| name.ends_with(char::is_alphabetic))
            || ["date", "dates", "day"].iter().any(|it| category.name().eq_ignore_ascii_case(it))
    };
    match unit {
        Unit::Clock => round(periods(names)).course(),
        Unit::Written { prefix: "", suffix: "o'clock" | "o’clock" } if are_within(1, 12) => {
            alike(12).course()
        }
        Unit::Written { prefix: "'" | "’", suffix: "" } if are_within(0, 99) => {
            alike(100).runs_on().map_or(Course::AsWritten, Course::RunsOn)
        }
        // These may be ranks, and nothing says how long the month is.
        Unit::Written { prefix: "", suffix: "" }
            if are_within(1, LONGEST_MONTH)
                && !category.ordered
                && values.last() < values.first()
                && are_dates()
                && alike(LONGEST_MONTH).runs_on().is_some() =>
        {
            Course::Unclear
        }
        _ => Course::AsWritten,
    }
}

/// After how many minutes each time comes round: half a day, if nothing says which half it is in.
fn periods<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Vec<i64> {
    let is_bare = |name: &str| !name.contains(char::is_alphabetic);
    let is_off_dial = |name: &str| {
        let hour = name.split(':').next().and_then(|hour| hour.parse::<u8>().ok());
        is_bare(name) && (name.starts_with('0') || hour > Some(12))
    };
    let has_dial = !names.clone().any(is_off_dial);
    names.map(|name| if has_dial && is_bare(name) { HALF_DAY } else { DAY }).collect()
}

/// Values that do not rise, each with the period after which it comes round.
struct Round<'a> {
    values: &'a [i64],
    periods: Vec<i64>,
    is_ordered: bool,
}

impl Round<'_> {
    /// Each value as the first of its kind after the one before, if none is over two thirds of a
    /// turn on. A longer step forwards is rather a short one back.
    fn forwards(&self) -> Option<Vec<i64>> {
        let mut run = vec![*self.values.first()?];
        for (value, period) in self.values.iter().zip(&self.periods).skip(1) {
            let last = run[run.len() - 1];
            let step = (value - last).rem_euclid(*period);
            (3 * step <= 2 * period).then(|| run.push(last + step))?;
        }
        Some(run)
    }

    fn falls_throughout(&self) -> bool {
        self.values.len() > 2 && self.values.iter().rev().is_sorted()
    }

    /// The values run on, if the list is plainly in order.
    fn runs_on(&self) -> Option<Vec<i64>> {
        let run = self.forwards()?;
        let is_short = |at: usize| {
            self.values[at] >= self.values[at - 1]
                || 2 * (run[at] - run[at - 1]) <= self.periods[at]
        };
        (!self.falls_throughout() && (self.is_ordered || (1..run.len()).all(is_short)))
            .then_some(run)
    }

    fn course(&self) -> Course {
        if let Some(run) = self.runs_on() {
            return Course::RunsOn(run);
        }
        let (period, mut sorted) = (self.periods[0], self.values.to_vec());
        sorted.order();
        let across = sorted[0] + period - sorted[sorted.len() - 1];
        let is_closer_across = sorted.windows(2).any(|pair| pair[1] - pair[0] > across);
        let is_unclear = match period {
            _ if self.periods.iter().any(|&other| other != period) => true,
            DAY => is_closer_across && sorted[0] < DAWN,
            _ => is_closer_across || self.forwards().is_some() && !self.falls_throughout(),
        };
        if is_unclear && !self.is_ordered { Course::Unclear } else { Course::AsWritten }
    }
}

/// Whether the earlier of two lists of times would lie nearer the other if it were past noon or
/// midnight, as `1:00, 2:00` beside `10:00, 11:00`.
pub(super) fn may_be_a_turn_apart(puzzle: &Puzzle, mut pair: [&Category; 2]) -> bool {
    let ends = |category: &Category| {
        let minutes = || category.items().map(|item| puzzle[item].scaled_number());
        [minutes().min(), minutes().max()].map(Option::unwrap_or_default)
    };
    let middle = |category: &Category| ends(category).iter().sum::<i64>() / 2;
    pair.order_by_key(|category| middle(category));
    let [early, late] = pair;
    let periods = periods(puzzle.names_in(early.id).chain(puzzle.names_in(late.id)));
    (ends(early)[0] < DAWN || !periods.contains(&DAY))
        && 2 * (middle(late) - middle(early)) > periods[0]
}

impl Draft {
    /// As [`Self::build`], for a stored puzzle whose solution was found with every time and date
    /// taken as written. Where that is not how they are read, its items are given those numbers.
    #[doc(hidden)]
    pub fn build_as_written(mut self) -> Result<Puzzle, Error> {
        let read = self.clone().build().ok();
        for (index, category) in self.categories.iter_mut().enumerate() {
            let found: Option<Vec<_>> =
                category.items.iter().map(|item| quantity::read(&item.name)).collect();
            let Some(found) = found.filter(|it| !it.is_empty()) else { continue };
            let is_read_so = |puzzle: &Puzzle| {
                let category = &puzzle.categories()[index];
                let numbers = category.items().map(|item| puzzle[item].number());
                matches!(category.numbering, Numbering::None | Numbering::Places)
                    || numbers.eq(found.iter().map(|it| Some(it.value)))
            };
            if found.iter().all(|it| it.unit.agrees_with(found[0].unit))
                && category.items.iter().all(|item| item.number.is_none())
                && !read.as_ref().is_some_and(is_read_so)
            {
                let values: Vec<_> = found.iter().map(|it| it.value).collect();
                category.items.iter_mut().zip(values).for_each(|(it, n)| it.number = Some(n));
            }
        }
        self.build()
    }
}
