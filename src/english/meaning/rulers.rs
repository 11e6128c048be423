//! Writes a difference between two rows in the puzzle's own numbers, or else case by case.

use std::collections::HashSet;

use super::statements::{all, any};
use crate::english::items::{places, slope};
use crate::english::words::quantity::{ONE, from_decimal, to_decimal};
use crate::{CategoryId, Comparator, Expr, Op, Puzzle, build};

/// More items than this are not written out pair by pair.
const LARGEST_TABLE: usize = 40;

/// A value for each item of a category.
pub(super) struct Ruler<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) category: CategoryId,
    pub(super) marks: Vec<i128>,
    /// Whether the marks count places.
    pub(super) counts_places: bool,
}

pub(super) fn holds(comparator: Comparator, left: i128, right: i128) -> bool {
    match comparator {
        Comparator::Equal => left == right,
        Comparator::NotEqual => left != right,
        Comparator::Less => left < right,
        Comparator::AtMost => left <= right,
        Comparator::Greater => left > right,
        Comparator::AtLeast => left >= right,
    }
}

/// The puzzle's numbers for a category, in millionths.
pub(super) fn numbers(puzzle: &Puzzle, category: CategoryId) -> Option<Vec<i128>> {
    puzzle[category].items().map(|item| from_decimal(puzzle[item].number()?)).collect()
}

fn compare(left: Expr, comparator: Comparator, right: Expr) -> Expr {
    Expr::op(Op::Compare(comparator), vec![left, right])
}

impl Ruler<'_> {
    fn call(&self, function: &str, rows: &[&Expr]) -> Expr {
        let category = Expr::name(self.puzzle[self.category].name());
        build::call(function, [&category].into_iter().chain(rows.iter().copied()))
    }

    fn value(&self, row: &Expr) -> Expr {
        build::call(self.puzzle[self.category].name(), [row])
    }

    /// The amount in the terms of `target`, and whether those rise with the marks.
    fn rescaled(&self, target: &[i128], amount: i128) -> Option<(Expr, bool)> {
        let (rise, run) = slope(&self.marks, target)?;
        let product = amount.checked_mul(rise.abs()).filter(|product| product % run == 0)?;
        Some((to_decimal(product / run)?.into(), rise > 0))
    }

    fn in_numbers(&self, amount: i128) -> Option<(Expr, bool)> {
        self.rescaled(&numbers(self.puzzle, self.category)?, amount)
    }

    fn in_places(&self, amount: i128) -> Option<(Expr, bool)> {
        let category = &self.puzzle[self.category];
        (category.has_numbers() || category.is_ordered())
            .then(|| self.rescaled(&places(self.marks.len()), amount))?
    }

    /// `high` is above `low`, by an amount that compares so with `amount`.
    pub(super) fn exceeds(
        &self,
        high: &Expr,
        low: &Expr,
        comparator: Comparator,
        amount: i128,
    ) -> Option<Expr> {
        if matches!(comparator, Comparator::Less | Comparator::AtMost) {
            let is_above = self.exceeds(high, low, Comparator::Greater, 0)?;
            return Some(all(vec![is_above, self.differs(high, low, comparator, amount)?]));
        }
        self.differs(high, low, comparator, amount)
    }

    fn differs(
        &self,
        high: &Expr,
        low: &Expr,
        comparator: Comparator,
        amount: i128,
    ) -> Option<Expr> {
        let in_order = |rises: bool| if rises { [high, low] } else { [low, high] };
        if self.puzzle[self.category].is_circular() && self.counts_places {
            let places = (comparator == Comparator::Equal).then(|| to_decimal(amount))??;
            return Some(self.call("offset", &[low, high]).equals(places));
        }
        if let Some((by, rises)) = self.in_numbers(amount) {
            let [high, low] = in_order(rises).map(|row| self.value(row));
            return Some(compare(high, comparator, if amount == 0 { low } else { low + by }));
        }
        if let Some((by, rises)) = self.in_places(amount) {
            let [high, low] = in_order(rises);
            return Some(compare(self.call("offset", &[low, high]), comparator, by));
        }
        self.table(high, low, |high, low| holds(comparator, high - low, amount))
    }

    /// The two are apart, either way, by an amount that compares so with `amount`.
    pub(super) fn apart(
        &self,
        a: &Expr,
        b: &Expr,
        comparator: Comparator,
        amount: i128,
    ) -> Option<Expr> {
        if let Some((by, _)) = self.in_places(amount).filter(|_| self.counts_places) {
            return Some(compare(self.call("gap", &[a, b]), comparator, by));
        }
        if let Some((by, _)) = self.in_numbers(amount) {
            return Some(compare(
                build::call("abs", [self.value(a) - self.value(b)]),
                comparator,
                by,
            ));
        }
        self.table(a, b, |a, b| holds(comparator, (a - b).abs(), amount))
    }

    /// `a` is `over / under` times `b`.
    pub(super) fn times(&self, a: &Expr, b: &Expr, over: i64, under: i64) -> Option<Expr> {
        let own =
            numbers(self.puzzle, self.category).map(|numbers| [&[0], numbers.as_slice()].concat());
        if own.is_some_and(|own| slope(&[&[0], self.marks.as_slice()].concat(), &own).is_some()) {
            let scaled = |factor: i64, row| {
                if factor == 1 { self.value(row) } else { factor * self.value(row) }
            };
            return Some(scaled(under, a).equals(scaled(over, b)));
        }
        self.table(a, b, |a, b| {
            a.checked_mul(under.into()).is_some_and(|a| Some(a) == b.checked_mul(over.into()))
        })
    }

    /// The row has one of the items whose marks pass the test.
    pub(super) fn among(&self, row: &Expr, test: impl Fn(i128) -> bool) -> Expr {
        let items =
            self.puzzle[self.category].items().zip(&self.marks).filter(|&(_, &mark)| test(mark));
        any(items.map(|(item, _)| row.clone().is(self.puzzle.item_expr(item))).collect())
    }

    fn table(&self, a: &Expr, b: &Expr, test: impl Fn(i128, i128) -> bool) -> Option<Expr> {
        (self.marks.len() <= LARGEST_TABLE).then_some(())?;
        let items = self.puzzle[self.category].items().zip(&self.marks);
        let possible =
            items.filter(|&(_, &mark)| self.marks.iter().any(|&other| test(mark, other)));
        let cases = possible.map(|(item, &mark)| {
            all(vec![
                a.clone().is(self.puzzle.item_expr(item)),
                self.among(b, |other| test(mark, other)),
            ])
        });
        Some(any(cases.collect()))
    }

    pub(super) fn has_difference(&self, amount: i128) -> bool {
        let marks: HashSet<_> = self.marks.iter().collect();
        self.marks.iter().any(|mark| marks.contains(&(mark + amount)))
    }

    pub(super) fn half_way_round(&self) -> Option<i128> {
        let count = self.marks.len() as i128;
        (self.puzzle[self.category].is_circular() && count % 2 == 0).then_some(count / 2 * ONE)
    }
}
