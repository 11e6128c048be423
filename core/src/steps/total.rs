//! A count or a sum over different rows, and the bounds that the values to go round set on it.

use super::Step;
use crate::base::Sort;
use crate::model::{CategoryId, ItemId, Mark, Puzzle};

/// How many of some rows have certain values, or what their numbers add up to.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The items that name the rows, all of one category.
    pub rows: Vec<ItemId>,
    /// Where the values come from. Every row has one item of it.
    pub category: CategoryId,
    /// The values that are counted, or `None` for a sum.
    pub counted: Option<Vec<ItemId>>,
    /// Whether a sum is of the items' places, from 1, rather than of their own numbers.
    pub by_place: bool,
    /// What would put it out of reach.
    pub(crate) misses: Vec<Miss>,
}

/// A way in which a total would be out of reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Miss {
    /// The value that one more row is tried with, and whether that is one of the total's own.
    pub(crate) tried: Option<(ItemId, bool)>,
    /// Whether the least that it could then come to shows it, and whether the most does.
    pub(crate) ends: [bool; 2],
}

/// The least and the most, each if it is quoted; `None` if the values do not go round.
pub(crate) type Quoted = Option<[Option<i64>; 2]>;

impl Miss {
    /// Whether the step still draws a conclusion from it.
    pub(crate) fn is_used(&self, total: &Total, step: &Step) -> bool {
        self.tried.is_none_or(|(value, is_own)| {
            let mut ends = step.marks().flat_map(|it| [(it.a, it.b), (it.b, it.a)]);
            ends.any(|(row, other)| other == value && total.rows.contains(&row) == is_own)
        })
    }

    /// The stocks that there would then be.
    pub(crate) fn stocks(&self, stocks: &[Stock]) -> Vec<Stock> {
        let each = stocks.iter().map(|&stock| match self.tried {
            Some((value, is_own)) if value == stock.value => stock.tried(is_own),
            _ => stock,
        });
        each.collect()
    }
}

/// How many of the rows can have one value.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stock {
    pub(crate) value: ItemId,
    /// What each that has it adds to the total.
    pub(crate) weight: i64,
    pub(crate) least: usize,
    pub(crate) most: usize,
    /// How many are known to have it.
    pub(crate) held: usize,
    /// How many could have it if no more of the other rows did.
    pub(crate) room: usize,
}

impl Stock {
    /// The stock if the value goes to one more of the rows, or else to another row.
    pub(crate) fn tried(self, is_own: bool) -> Self {
        match is_own {
            true => Self { least: self.least.max(self.held + 1), ..self },
            false => Self { most: self.most.min(self.room.saturating_sub(1)), ..self },
        }
    }
}

impl Puzzle {
    /// What these marks say of a cell, at a glance.
    pub(crate) fn cell_among(&self, marks: &[Mark], a: ItemId, b: ItemId) -> Option<bool> {
        let excludes = |one: ItemId, other: ItemId| {
            let category = self[one].category();
            one != other && category == self[other].category() && !self[category].is_several()
        };
        let ends = marks.iter().flat_map(|it| [(it.a, it.b), (it.b, it.a)].map(|ends| (ends, it)));
        let mut said = ends.filter_map(|((item, other), mark)| {
            let far = (item == a).then_some(b).or((item == b).then_some(a))?;
            let is_taken = mark.together && self[item].names_row() && excludes(other, far);
            (other == far).then_some(mark.together).or(is_taken.then_some(false))
        });
        said.next().or(excludes(a, b).then_some(false))
    }
}

impl Total {
    /// The bounds that the step's working quotes, as a reader finds them from these marks.
    pub(crate) fn working(&self, puzzle: &Puzzle, step: &Step, marks: &[Mark]) -> Vec<Quoted> {
        let stocks = self.stocks(puzzle, |a, b| puzzle.cell_among(marks, a, b));
        let quoted = |miss: &Miss| {
            let (low, high) = self.range(&miss.stocks(&stocks))?;
            Some([miss.ends[0].then_some(low), miss.ends[1].then_some(high)])
        };
        self.misses.iter().filter(|miss| miss.is_used(self, step)).map(quoted).collect()
    }

    /// The stock of each value, the lightest first. `cell` gives the marks that are known.
    pub(crate) fn stocks(
        &self,
        puzzle: &Puzzle,
        cell: impl Fn(ItemId, ItemId) -> Option<bool>,
    ) -> Vec<Stock> {
        let owner = &puzzle[puzzle[self.rows[0]].category()];
        let is_other = |row: &ItemId| puzzle[*row].names_row() && !self.rows.contains(row);
        let others: Vec<_> = owner.items().filter(is_other).collect();
        let stock = |value: ItemId| {
            let [(held, open), (taken, wanted)] = [&self.rows, &others].map(|rows| {
                rows.iter().map(|&row| cell(row, value)).fold((0, 0), |(held, open), cell| {
                    (held + usize::from(cell == Some(true)), open + usize::from(cell.is_none()))
                })
            });
            let bounds = puzzle[value].rows();
            let left_over = bounds.min.saturating_sub(taken + wanted);
            let room = bounds.max.saturating_sub(taken);
            let weight = match &self.counted {
                Some(counted) => counted.contains(&value).into(),
                None if self.by_place => puzzle[value].index() as i64 + 1,
                None => puzzle[value].scaled_number(),
            };
            let least = if owner.is_one_to_one() { held.max(left_over) } else { held };
            Stock { value, weight, least, most: room.min(held + open), held, room }
        };
        let mut stocks: Vec<_> = puzzle[self.category].items().map(stock).collect();
        stocks.order_by_key(|stock| stock.weight);
        stocks
    }

    /// Each stock with how many rows take it, where they all take the first that they can.
    pub(crate) fn share_out<'s>(
        &self,
        stocks: impl Iterator<Item = &'s Stock> + Clone,
    ) -> impl Iterator<Item = (&'s Stock, usize)> {
        let mut free = self.rows.len().saturating_sub(stocks.clone().map(|it| it.least).sum());
        stocks.map(move |stock| {
            let more = free.min(stock.most.saturating_sub(stock.least));
            free -= more;
            (stock, stock.least + more)
        })
    }

    /// The least and the most that it can come to; `None` if the values do not go round.
    pub(crate) fn range(&self, stocks: &[Stock]) -> Option<(i64, i64)> {
        let (least, most) = stocks.iter().try_fold((0, 0), |(least, most), it| {
            (it.least <= it.most).then_some((least + it.least, most + it.most))
        })?;
        let weigh = |(stock, count): (&Stock, usize)| stock.weight * count as i64;
        (least..=most).contains(&self.rows.len()).then(|| {
            let low = self.share_out(stocks.iter()).map(weigh).sum();
            (low, self.share_out(stocks.iter().rev()).map(weigh).sum())
        })
    }
}
