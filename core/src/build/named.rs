//! The named clue types. Each reads back, through [`crate::Clue::shape`], as what it was made from.

use super::{call, exprs, list};
use crate::base::{Decimal, Error, FaultKind};
use crate::model::{CategoryDraft, CategoryId, ClueType, Comparator, Draft, Expr, ExprKind};

/// `a` is `b`.
pub fn same(a: impl Into<Expr>, b: impl Into<Expr>) -> Expr {
    a.into().is(b)
}

/// `a` is not `b`.
pub fn different(a: impl Into<Expr>, b: impl Into<Expr>) -> Expr {
    a.into().is_not(b)
}

/// `a` is somewhere lower than `b` in the category's numbers.
pub fn before(category: &CategoryDraft, a: impl Into<Expr>, b: impl Into<Expr>) -> Expr {
    category.at(a).less_than(category.at(b))
}

/// `b` is exactly `amount` higher than `a` in the category's numbers. It goes round a circular
/// category, and there counts places if the numbers are unevenly spaced.
pub fn offset(
    category: &CategoryDraft,
    a: impl Into<Expr>,
    b: impl Into<Expr>,
    amount: impl Into<Decimal>,
) -> Expr {
    if !category.circular {
        return (category.at(a) + amount.into()).equals(category.at(b));
    }
    round("offset", category, [a.into(), b.into()], amount.into())
}

/// `a` and `b` are one place apart, in either order.
pub fn next_to(category: &CategoryDraft, a: impl Into<Expr>, b: impl Into<Expr>) -> Expr {
    call("gap", [Expr::name(&category.name), a.into(), b.into()]).equals(1)
}

/// `a` and `b` are exactly `amount` apart, in either order, counted as by [`offset`].
pub fn gap(
    category: &CategoryDraft,
    a: impl Into<Expr>,
    b: impl Into<Expr>,
    amount: impl Into<Decimal>,
) -> Expr {
    let (rows, amount) = ([a.into(), b.into()], amount.into());
    if category.circular || step(category) == Some(1.into()) {
        return round("gap", category, rows, amount);
    }
    let [a, b] = rows;
    call("abs", [category.at(a) - category.at(b)]).equals(amount)
}

/// A span counted in places, by `gap` or `offset`, that comes to `amount` in numbers.
fn round(function: &str, category: &CategoryDraft, [a, b]: [Expr; 2], amount: Decimal) -> Expr {
    let step = step(category).unwrap_or(1.into());
    let (a, b, step) = if step.units() < 0 { (b, a, -step) } else { (a, b, step) };
    let places = call(function, [Expr::name(&category.name), a, b]);
    let scale = step.scale().max(amount.scale());
    match (amount.units_at(scale), step.units_at(scale)) {
        (Some(amount), Some(step)) if amount % step == 0 => places.equals(amount / step),
        _ => (places * step).equals(amount),
    }
}

/// The difference from each item's number to the next, where that is even and not zero.
fn step(category: &CategoryDraft) -> Option<Decimal> {
    let mut alone = CategoryDraft::new("numbers", category.items.iter().cloned());
    alone.items.iter_mut().for_each(|item| item.rows = None);
    alone.circular = category.circular || category.ordered;
    let rows = CategoryDraft::new("rows", ["row"]);
    let puzzle = Draft::new().category(rows).category(alone.spare()).build().ok()?;
    let category = &puzzle[CategoryId::new(1)];
    Some(Decimal::scaled(category.spacing().filter(|&step| step != 0)?, category.scale()))
}

/// `b` is higher than `a` and lower than `c` in the category's numbers.
pub fn between(
    category: &CategoryDraft,
    a: impl Into<Expr>,
    b: impl Into<Expr>,
    c: impl Into<Expr>,
) -> Expr {
    let numbers = vec![category.at(a), category.at(b), category.at(c)];
    Expr::new(ExprKind::Chain(vec![Comparator::Less; 2], numbers))
}

/// `a` is at least one of the options. For exactly one, see [`Expr::exactly_one_of`].
pub fn either_or(a: impl Into<Expr>, options: impl IntoIterator<Item: Into<Expr>>) -> Expr {
    a.into().one_of(list(options))
}

/// `a` is none of the options.
pub fn neither_nor(a: impl Into<Expr>, options: impl IntoIterator<Item: Into<Expr>>) -> Expr {
    a.into().none_of(list(options))
}

/// The rows are different, and are the options in some order.
pub fn pairs(
    rows: impl IntoIterator<Item: Into<Expr>>,
    options: impl IntoIterator<Item: Into<Expr>>,
) -> Expr {
    call("match", [list(rows), list(options)])
}

/// All are different rows.
pub fn all_different(rows: impl IntoIterator<Item: Into<Expr>>) -> Expr {
    call("distinct", rows)
}

/// If the first statement is true, so is the second.
pub fn if_then(condition: Expr, consequence: Expr) -> Expr {
    condition.implies(consequence)
}

/// At least `count` of the statements are true.
pub fn at_least(count: impl Into<Decimal>, statements: impl IntoIterator<Item = Expr>) -> Expr {
    call("count", statements).at_least(count.into())
}

/// At most `count` of the statements are true.
pub fn at_most(count: impl Into<Decimal>, statements: impl IntoIterator<Item = Expr>) -> Expr {
    call("count", statements).at_most(count.into())
}

/// Exactly `count` of the statements are true.
pub fn exactly(count: impl Into<Decimal>, statements: impl IntoIterator<Item = Expr>) -> Expr {
    call("count", statements).equals(count.into())
}

impl ClueType {
    /// The statement of this type, from the parts that a [`crate::Shape`] has. Items are in the
    /// order that each type gives. It fails if a part is missing or left over.
    pub fn state(
        self,
        items: impl IntoIterator<Item: Into<Expr>>,
        category: Option<&CategoryDraft>,
        amount: Option<Decimal>,
    ) -> Result<Expr, Error> {
        let items = exprs(items);
        let is_paired = !items.is_empty() && items.len().is_multiple_of(2);
        let ticks = || items.chunks(2).map(|pair| same(&pair[0], &pair[1]));
        Ok(match (self, items.as_slice(), category, amount) {
            (Self::Same, [a, b], None, None) => same(a, b),
            (Self::Different, [a, b], None, None) => different(a, b),
            (Self::Before, [a, b], Some(category), None) => before(category, a, b),
            (Self::Offset, [a, b], Some(category), Some(amount)) => offset(category, a, b, amount),
            (Self::NextTo, [a, b], Some(category), None) => next_to(category, a, b),
            (Self::Gap, [a, b], Some(category), Some(amount)) => gap(category, a, b, amount),
            (Self::Between, [a, b, c], Some(category), None) => between(category, a, b, c),
            (Self::EitherOr, [a, _, ..], None, None) => either_or(a, &items[1..]),
            (Self::EitherOr, [a, _, ..], None, Some(amount)) if amount == 1.into() => {
                a.clone().exactly_one_of(list(&items[1..]))
            }
            (Self::NeitherNor, [a, _, ..], None, None) => neither_nor(a, &items[1..]),
            (Self::Pairs, _, None, None) if is_paired => {
                let (rows, options) = items.split_at(items.len() / 2);
                pairs(rows, options)
            }
            (Self::AllDifferent, [_, _, ..], None, None) => all_different(&items),
            (Self::IfThen, [a, b, c, d], None, None) => if_then(same(a, b), same(c, d)),
            (Self::AtLeast, _, None, Some(count)) if is_paired => at_least(count, ticks()),
            (Self::AtMost, _, None, Some(count)) if is_paired => at_most(count, ticks()),
            (Self::Exactly, _, None, Some(count)) if is_paired => exactly(count, ticks()),
            _ => {
                let message = format!("a clue of type `{}` takes {}", self.as_str(), self.parts());
                return Err(Error::invalid(FaultKind::Argument, message));
            }
        })
    }

    fn parts(self) -> &'static str {
        match self {
            Self::Same | Self::Different => "two items; give just those",
            Self::Before | Self::NextTo => "two items and a category; give just those",
            Self::Offset | Self::Gap => "two items, a category and an amount; give all of those",
            Self::Between => "three items and a category; give just those",
            Self::EitherOr => {
                "an item, its options, and for exactly one the amount 1; give just those"
            }
            Self::NeitherNor | Self::AllDifferent => "two or more items; give just those",
            Self::Pairs => "some rows and then as many options; give just those",
            Self::IfThen => "four items; give just those",
            Self::AtLeast | Self::AtMost | Self::Exactly => {
                "pairs of items and an amount; give just those"
            }
            Self::General => "a whole statement; write it as an expression",
        }
    }
}
