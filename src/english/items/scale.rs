//! What the items of a category measure, and how much each is.

use crate::english::words::among;
use crate::english::words::lexicon::{LEXICON, STEP};
use crate::english::words::quantity::{self, NumberForm, ONE, Quantity, from_decimal, to_decimal};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::units::{self, Measure, Unit};
use crate::{Category, CategoryDraft, Decimal, Puzzle};

#[derive(Debug, Clone)]
pub(crate) struct Scale {
    pub(crate) kind: Dimension,
    /// The unit of an amount that is written without one.
    pub(crate) unit: Option<Unit>,
    /// Each item's value, in millionths of the measure's smallest unit.
    pub(crate) values: Vec<i128>,
    /// Each item as it is written, where the items are quantities.
    pub(crate) written: Vec<Quantity>,
    /// The stems of the words that all items have around their numbers.
    pub(crate) affixes: Vec<String>,
    /// Whether the list was taken to run on into the next day, week or year.
    pub(crate) wraps: bool,
    /// Whether it may run on so, but is not listed in an order that shows it.
    pub(crate) is_unclear: bool,
    /// Whether the points of its items may part thousands, as in `€1.200`.
    pub(crate) is_pointed: bool,
    /// Whether the least is the best, if its heading says.
    pub(crate) least_wins: Option<bool>,
    /// Whether a larger number is an earlier time, as in "300 BC". Its values are then negated.
    pub(crate) counts_back: bool,
}

/// Whether values lie in two groups that only the turn of a week or a year joins, as Saturday,
/// Sunday and Monday do.
fn is_one_run_across_the_turn(values: &[i128], period: i128) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let across = sorted[0] + period - sorted[sorted.len() - 1];
    let mut gaps: Vec<_> = sorted.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    matches!(gaps[..], [.., next, widest] if widest > 2 * next.max(across))
}

impl Scale {
    pub(crate) fn of(category: &CategoryDraft) -> Option<Self> {
        let name = tokens_of(&category.name);
        let mut items: Vec<_> = category.items.iter().map(|item| tokens_of(&item.name)).collect();
        items.iter_mut().for_each(|item| drop(item.pop_if(|last| last.text == ".")));
        let named = || name.iter().rev().find_map(Dimension::called);
        let own = Self::of_quantities(&name, &items).or_else(|| Self::of_words(&name, &items));
        let own = own.map(|scale| scale.unwrapped(category));
        let given: Option<Vec<_>> =
            category.items.iter().map(|item| from_decimal(item.number?)).collect();
        let is_listed = category.ordered || category.circular;
        let mut scale = match (own, given.filter(|given| !given.is_empty())) {
            (Some(own), Some(given))
                if slope(&own.values, &given).is_some_and(|(up, _)| up > 0 || own.counts_back) =>
            {
                Self { is_unclear: false, ..own }
            }
            (own, Some(given)) => {
                let kind =
                    own.as_ref().map(|own| own.kind).or_else(named).unwrap_or(Dimension::Count);
                Self::new(kind, None, given)
            }
            (Some(own), None)
                if !is_listed || !own.written.is_empty() || own.values.is_sorted() =>
            {
                own
            }
            (_, None) if is_listed => {
                let kind = named().filter(|kind| kind.is_stepped()).unwrap_or(Dimension::Series);
                Self::new(kind, None, places(items.len()))
            }
            (_, None) => return None,
        };
        if category.circular && !scale.kind.is_time() {
            scale.kind = Dimension::Position;
        }
        scale.is_pointed = category.items.iter().any(|it| Category::may_group_by_point(&it.name));
        Some(scale)
    }

    /// Whether its items are plain numbers that go up by one, and so may only number some places.
    pub(crate) fn may_number_places(&self) -> bool {
        self.kind == Dimension::Count
            && self.unit.is_none()
            && self.affixes.is_empty()
            && self.values.windows(2).all(|it| it[1] - it[0] == ONE)
    }

    pub(crate) fn new(kind: Dimension, unit: Option<Unit>, values: Vec<i128>) -> Self {
        Self {
            kind,
            unit,
            values,
            written: Vec::new(),
            affixes: Vec::new(),
            wraps: false,
            is_unclear: false,
            is_pointed: false,
            least_wins: None,
            counts_back: false,
        }
    }

    fn of_words(name: &[Token], items: &[Vec<Token>]) -> Option<Self> {
        let read = |kind, unit: Option<Unit>, place: &dyn Fn(&str) -> Option<i64>| {
            let size = i128::from(unit.map_or(1, |unit| unit.size)) * ONE;
            let value = |item: &Vec<Token>| match item.as_slice() {
                [word] => place(&word.text),
                [word, noun] if noun.is("medal") || noun.has(STEP) => place(&word.text),
                _ => None,
            };
            let values: Option<_> =
                items.iter().map(|item| Some(size * i128::from(value(item)?))).collect();
            Some(Self::new(kind, unit, values?))
        };
        let is_prize =
            name.iter().any(|token| ["medal", "prize", "award"].contains(&token.stem.as_str()));
        let mut series = LEXICON
            .series
            .iter()
            .copied()
            .chain(is_prize.then_some((Dimension::Rank, "gold silver bronze")));
        read(Dimension::Month, Some(units::MONTH), &units::month)
            .or_else(|| read(Dimension::Day, Some(units::DAY), &units::weekday))
            .or_else(|| {
                series.find_map(|(kind, words)| {
                    read(kind, None, &|word| {
                        let mut places = words.split(' ').zip(1..);
                        Some(
                            places
                                .find(|(known, _)| known.split('/').any(|known| known == word))?
                                .1,
                        )
                    })
                })
            })
    }

    fn of_quantities(name: &[Token], items: &[Vec<Token>]) -> Option<Self> {
        let (mut written, mut affixes) = (Vec::<Quantity>::new(), None);
        for item in items {
            let (start, (found, length)) =
                (0..item.len().min(3)).find_map(|at| Some((at, quantity::read(&item[at..])?)))?;
            let around = item[..start].iter().chain(&item[start + length..]);
            let is_code = start > 0 && (item[start].glued || item[0].text.len() < 2);
            let stems: Vec<_> = around.clone().map(|token| token.stem.clone()).collect();
            let agrees = written.first().is_none_or(|first| {
                std::mem::discriminant(&first.form) == std::mem::discriminant(&found.form)
                    && first.unit.map(|unit| unit.measure) == found.unit.map(|unit| unit.measure)
            });
            if is_code
                || !agrees
                || around.clone().any(Token::is_digits)
                || *affixes.get_or_insert(stems.clone()) != stems
            {
                return None;
            }
            written.push(found);
        }
        let (first, affixes) = (*written.first()?, affixes?);
        let stems = || affixes.iter().chain(name.iter().map(|token| &token.stem).rev());
        let around = items[0].iter().filter(|token| affixes.contains(&token.stem));
        let named = around.chain(name.iter().rev()).find_map(Dimension::called);
        let is_numbering = first.unit.is_none()
            && written.iter().map(|found| found.number).eq(places(written.len()));
        let last = name.last().filter(|_| is_numbering);
        let period = last
            .and_then(|word| units::named(&word.text))
            .filter(|_| name.len() == 1 && !name[0].is_plural());
        let era: String = affixes.iter().filter(|stem| *stem != ".").map(String::as_str).collect();
        let counts_back = first.form == NumberForm::Cardinal && among(&era, "bc bce bp ago");
        let (kind, unit) = match first.form {
            _ if counts_back => match first.unit {
                Some(unit) if unit.measure == Measure::Time => (Dimension::Day, Some(unit)),
                unit => (Dimension::Year, unit.or(Some(units::YEAR))),
            },
            NumberForm::Clock(_) => (Dimension::Clock, Some(units::MINUTE)),
            NumberForm::Date(_) => (Dimension::Day, Some(units::DAY)),
            // In school, as in a building, the first is the lowest.
            NumberForm::Ordinal if stems().any(|stem| among(stem, "grade form percentil")) => {
                (Dimension::Floor, None)
            }
            NumberForm::Ordinal => {
                (named.filter(|kind| kind.is_stepped()).unwrap_or(Dimension::Rank), None)
            }
            NumberForm::Cardinal
                if written.iter().all(is_year)
                    && affixes.is_empty()
                    && named.is_none_or(|kind| kind == Dimension::Year)
                    && is_dated(name, &written) =>
            {
                (Dimension::Year, Some(units::YEAR))
            }
            NumberForm::Cardinal if items[0][0].text == "#" && named.is_none() && !is_numbering => {
                (Dimension::Label, None)
            }
            // Years of an era that is not known may run either way.
            NumberForm::Cardinal
                if named == Some(Dimension::Year)
                    && !among(&era, "ad ce old")
                    && !era.is_empty() =>
            {
                (Dimension::Label, None)
            }
            // "Day: 1, 2, 3" are points in time, and "Hut: 1, 2, 3" places.
            NumberForm::Cardinal if period.is_some_and(|unit| unit.measure == Measure::Time) => {
                (Dimension::Day, period)
            }
            NumberForm::Cardinal if period == Some(units::MONTH) => (Dimension::Month, period),
            NumberForm::Cardinal
                if named.is_none()
                    && period.is_none()
                    && last.is_some_and(|it| !it.is_plural()) =>
            {
                (Dimension::Position, None)
            }
            NumberForm::Cardinal => {
                let unit =
                    first.unit.or_else(|| name.iter().find_map(|token| units::named(&token.text)));
                let is_age =
                    named == Some(Dimension::Age) || affixes.iter().any(|stem| stem == "old");
                // "Years of service" are spans of time, and "years 1 to 4" points in it.
                let is_span = named == Some(Dimension::Year)
                    && unit.is_some()
                    && written.iter().all(|found| found.number < 200 * ONE)
                    && (name.len() > 1 || first.unit.is_some() || first.number != ONE);
                kind_and_unit(
                    unit,
                    if is_age { Some(Dimension::Age) } else { named.filter(|_| !is_span) },
                )
            }
        };
        let size = |found: &Quantity| {
            let own = found.unit.filter(|own| unit.is_some_and(|unit| unit.measure == own.measure));
            i128::from(own.or(unit).map_or(1, |unit| unit.size))
        };
        let sign = if counts_back { -1 } else { 1 };
        let values = written.iter().map(|found| sign * found.number * size(found)).collect();
        Some(Self { written, affixes, counts_back, ..Self::new(kind, unit, values) })
    }

    /// "November, December, January" runs on into the next year. "Friday, Monday, Tuesday" may
    /// be only alphabetical, and so is unclear.
    fn unwrapped(mut self, category: &CategoryDraft) -> Self {
        let is_half_day = |found: &Quantity| found.form == NumberForm::Clock(false);
        let period = match (self.kind, self.written.first()) {
            _ if self.counts_back => return self,
            (Dimension::Month, _) => 12,
            (Dimension::Day, None) => 7 * units::DAY.size,
            (Dimension::Day, Some(first)) if first.form == NumberForm::Cardinal => return self,
            (Dimension::Day, Some(first)) if first.number < 366 * ONE => 365 * units::DAY.size,
            (Dimension::Clock, _) if self.written.iter().all(is_half_day) => 12 * units::HOUR.size,
            (Dimension::Clock, _) => units::DAY.size,
            _ => return self,
        };
        let mut falls = (1..self.values.len()).filter(|&at| self.values[at] < self.values[at - 1]);
        let is_stated = category.ordered || category.circular;
        let is_alphabetical = category.items.is_sorted_by_key(|item| item.name.to_lowercase());
        let period = i128::from(period) * ONE;
        // A long step forwards is rather a short one back, in a list that is in no order.
        let sixths = if self.values.len() < 3 { 3 } else { 4 };
        let is_short =
            |pair: &[i128]| 6 * (pair[1] - pair[0]).rem_euclid(period) <= sixths * period;
        if let (Some(fall), None) = (falls.next(), falls.next())
            && self.values.last() < self.values.first()
            && (is_stated || self.values.windows(2).all(is_short))
        {
            if !is_stated && is_alphabetical && self.written.is_empty() {
                return Self { is_unclear: true, ..self };
            }
            self.values[fall..].iter_mut().for_each(|value| *value += period);
            self.wraps = true;
        } else if self.kind != Dimension::Clock && !is_stated && !self.values.is_sorted() {
            self.is_unclear = is_one_run_across_the_turn(&self.values, period);
        }
        self
    }

    /// The scale of a puzzle's category. Clock times run on just where the puzzle's numbers do.
    pub(crate) fn in_puzzle(puzzle: &Puzzle, index: usize) -> Option<Self> {
        let mut scale = Self::of(&puzzle.draft().categories[index])?;
        scale.is_unclear |= puzzle.categories()[index].has_unclear_order();
        let numbers = puzzle.categories()[index].items().map(|item| puzzle[item].number());
        let minutes: Vec<_> = numbers.filter_map(|number| from_decimal(number?)).collect();
        let written = || scale.written.iter().map(|found| found.number);
        if scale.kind == Dimension::Clock
            && minutes.len() == scale.written.len()
            && written().zip(&minutes).all(|(own, read)| (read - own) % (12 * 60 * ONE) == 0)
        {
            scale.wraps = !written().eq(minutes.iter().copied());
            scale.values = minutes.iter().map(|it| it * i128::from(units::MINUTE.size)).collect();
        }
        Some(scale)
    }

    /// Whether it may be things that stand one above another, numbered from 1.
    pub(crate) fn may_be_stacked(&self) -> bool {
        use Dimension::{Count, Floor, Label, Position, Series};
        matches!(self.kind, Floor | Position | Series | Count | Label)
            && self.written.iter().any(|found| found.number == ONE)
    }

    /// Whether it may be of this other kind as well, for all that its name shows.
    pub(crate) fn may_be(&self, kind: Dimension) -> bool {
        let is_numbering =
            self.written.iter().map(|found| found.number).eq(places(self.values.len()));
        match (self.kind, kind) {
            (Dimension::Count, Dimension::Year) => self.may_be_years(),
            (Dimension::Duration, Dimension::Day) => is_numbering,
            (Dimension::Clock, Dimension::Duration) => self.may_be_stopwatch(),
            _ => false,
        }
    }

    /// Whether its bare numbers could be years, though nothing says that they are.
    fn may_be_years(&self) -> bool {
        self.affixes.is_empty() && !self.written.is_empty() && self.written.iter().all(is_year)
    }

    /// Whether `1:02` could be minutes and seconds.
    fn may_be_stopwatch(&self) -> bool {
        !self.written.is_empty()
            && self.written.iter().all(|it| it.form == NumberForm::Clock(false))
    }

    /// The amount in the terms of [`Self::values`], if its unit suits.
    pub(crate) fn convert(&self, number: i128, unit: Option<Unit>) -> Option<i128> {
        let size = match (unit, self.unit) {
            (None, own) => own.map_or(1, |own| own.size),
            (Some(units::SECOND), _) if self.may_be_stopwatch() => units::MINUTE.size,
            (Some(units::POUND), _) if self.kind == Dimension::Money => units::MONEY.size,
            (Some(unit), Some(own)) if unit.measure == own.measure => unit.size,
            (Some(unit), None)
                if self.kind == Dimension::Count
                    || kind_and_unit(Some(unit), Some(self.kind)).0 == self.kind =>
            {
                1
            }
            // "3rd, 5th, 7th" may be days of a month.
            (Some(units::DAY), None)
                if self.kind == Dimension::Rank && !self.written.is_empty() =>
            {
                1
            }
            _ => return None,
        };
        // Beside `€1.200`, an amount of `€500` shows that the items are not what they were taken for.
        let is_beyond = |amount: &i128| self.is_pointed && *amount > self.values.iter().sum();
        number.checked_mul(size.into()).filter(|amount| !is_beyond(amount))
    }

    /// The quantity in the terms of [`Self::values`], if it is of their sort.
    pub(crate) fn value_of(&self, found: Quantity) -> Option<i128> {
        let (form, middle) = (self.written.first()?.form, self.values[self.values.len() / 2]);
        let nearest = |value: i128, period: i64| {
            let period = i128::from(period) * ONE;
            value + (middle - value + period / 2).div_euclid(period) * period
        };
        let minutes = |count: i128| count * i128::from(units::MINUTE.size);
        let hour = found.whole(NumberForm::Cardinal).filter(|hour| (1..=12).contains(hour));
        match (form, found.form) {
            (NumberForm::Clock(is_sure), NumberForm::Clock(is_known)) => {
                let value = minutes(found.number);
                let hours = if is_sure && is_known { 24 } else { 12 };
                let is_same = |own: &&i128| (*own - value) % (hours * 3_600 * ONE) == 0;
                let own = self.values.iter().find(is_same).copied();
                own.or(Some(nearest(value, hours as i64 * units::HOUR.size)))
            }
            (NumberForm::Clock(_), NumberForm::Cardinal) => {
                Some(nearest(minutes(i128::from(hour?) * 60 * ONE), 12 * units::HOUR.size))
            }
            (NumberForm::Date(_), NumberForm::Date(_)) => {
                let value = found.number * i128::from(units::DAY.size);
                let has_year = found.number > 366 * ONE;
                Some(if has_year || !self.wraps { value } else { nearest(value, 365 * 86_400) })
            }
            (NumberForm::Cardinal | NumberForm::Ordinal, NumberForm::Cardinal) => Some(
                self.convert(found.number, found.unit)? * if self.counts_back { -1 } else { 1 },
            ),
            _ => None,
        }
    }

    /// The places of its items in the list, in order of value.
    pub(crate) fn order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.values.len()).collect();
        order.sort_by_key(|&at| self.values[at]);
        order
    }

    /// Gives the items numbers that go with their values, unless `read`, what the puzzle language
    /// makes of their names, does already.
    pub(crate) fn number(&self, category: &mut CategoryDraft, read: Option<Vec<Decimal>>) {
        let suits = |numbers: &[i128]| {
            slope(&self.values, numbers).is_some_and(|(up, _)| up > 0 || self.counts_back)
        };
        let read: Option<Vec<_>> =
            read.and_then(|read| read.into_iter().map(from_decimal).collect());
        if read.is_some_and(|read| suits(&read))
            || category.items.iter().any(|item| item.number.is_some())
            || category.ordered
            || category.circular
        {
            return;
        }
        if self.written.is_empty() && suits(&places(self.values.len())) {
            category.ordered = true;
            return;
        }
        let sizes = self.written.iter().filter_map(|found| found.unit).chain(self.unit);
        let size = i128::from(sizes.map(|unit| unit.size).min().unwrap_or(1));
        let numbers: Option<Vec<_>> =
            self.values.iter().map(|value| to_decimal(value / size)).collect();
        for (item, number) in category.items.iter_mut().zip(numbers.unwrap_or_default()) {
            item.number = Some(number);
        }
    }
}

fn is_year(found: &Quantity) -> bool {
    found.whole(NumberForm::Cardinal).is_some_and(|year| (1000..2200).contains(&year))
}

/// Whether numbers that could be years are: by their category's name, or by being recent.
fn is_dated(name: &[Token], written: &[Quantity]) -> bool {
    name.iter().any(|token| {
        Dimension::called(token) == Some(Dimension::Year) || token.is("date dates built born")
    }) || written.iter().all(|found| {
        found.number > 1700 * ONE && found.number % (50 * ONE) != 0
            || found.number == 2000 * ONE
            || found.number == 1950 * ONE
    })
}

fn kind_and_unit(unit: Option<Unit>, named: Option<Dimension>) -> (Dimension, Option<Unit>) {
    let kind = match (unit.map(|unit| unit.measure), named) {
        (Some(Measure::Weight), Some(Dimension::Money)) => {
            return (Dimension::Money, Some(units::MONEY));
        }
        (None, Some(Dimension::Money)) => return (Dimension::Money, Some(units::MONEY)),
        (None, Some(Dimension::Age)) => return (Dimension::Age, Some(units::YEAR)),
        (None, named) => named.unwrap_or(Dimension::Count),
        (Some(Measure::Money), _) => Dimension::Money,
        (
            Some(Measure::Time | Measure::Months),
            Some(kind @ (Dimension::Age | Dimension::Year)),
        ) => kind,
        (Some(Measure::Time | Measure::Months), _) => Dimension::Duration,
        (Some(Measure::Length), Some(Dimension::Depth)) => Dimension::Depth,
        (Some(Measure::Length), _) => Dimension::Length,
        (Some(Measure::Weight), _) => Dimension::Weight,
        (Some(Measure::Volume), _) => Dimension::Volume,
        (Some(Measure::Speed), _) => Dimension::Speed,
        (Some(Measure::Temperature), _) => Dimension::Temperature,
        (Some(Measure::Percent), _) => Dimension::Count,
    };
    (kind, unit)
}

/// The places 1 to `count`, in millionths.
pub(crate) fn places(count: usize) -> Vec<i128> {
    (1..=count as i128).map(|place| place * ONE).collect()
}

/// The fraction by which a difference in `from` becomes one in `to`, if one serves for all.
/// Its denominator is positive.
pub(crate) fn slope(from: &[i128], to: &[i128]) -> Option<(i128, i128)> {
    let mut moves = from.iter().zip(to).map(|(a, b)| (b - to[0], a - from[0]));
    let (rise, run) = moves.clone().find(|&(_, run)| run != 0).unwrap_or((1, 1));
    let in_line = |(up, along): (i128, i128)| {
        up.checked_mul(run).is_some_and(|product| Some(product) == along.checked_mul(rise))
    };
    (rise != 0 && moves.all(in_line)).then_some((rise * run.signum(), run.abs()))
}
