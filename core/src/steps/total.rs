//! A count or a sum over different rows, and the bounds that the values to go round set on it.

use crate::base::Sort;
use crate::model::{CategoryId, ItemId, Puzzle};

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

impl Total {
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
