//! Sums of multiples of the rows' numbers, and the values that make them come out.

use crate::base::Sort;
use crate::model::{CategoryId, ItemId, Mark, Puzzle};

/// Some multiples of the rows' numbers add up to a total.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Equation {
    /// Where the numbers come from. Every row has one item of it.
    pub category: CategoryId,
    /// Whether they are the items' places, from 1, rather than their own numbers.
    pub by_place: bool,
    /// Each item that names a row, with its factor.
    pub terms: Vec<(ItemId, i64)>,
    /// The total, in units of the numbers' last decimal place.
    pub total: i64,
}

impl Equation {
    /// The number that an item of its category stands for.
    pub(crate) fn number(&self, puzzle: &Puzzle, value: ItemId) -> i64 {
        if self.by_place { puzzle[value].index() as i64 + 1 } else { puzzle[value].scaled_number() }
    }
}

/// The ways to give the terms values so that some equations of one category all hold.
pub(crate) struct Ways {
    /// The terms of each equation in turn.
    pub(crate) items: Vec<ItemId>,
    values: Vec<ItemId>,
    /// How many values were tried.
    pub(crate) work: usize,
}

/// A term that waits for its value.
struct Term {
    /// Each candidate with what it adds to the sum, in the order of that.
    options: Vec<(i128, ItemId)>,
    /// The earlier terms that are known to be its row, or known not to be.
    related: Vec<(usize, bool)>,
    /// The total, if it is the last of its equation.
    total: Option<i128>,
}

impl Ways {
    /// The most that a person lists.
    pub(crate) const LISTED: usize = 8;

    /// `cell` gives the marks that are known. The search stops once it has more than `most`.
    pub(crate) fn find(
        equations: &[&Equation],
        puzzle: &Puzzle,
        cell: impl Fn(ItemId, ItemId) -> Option<bool>,
        most: usize,
    ) -> Self {
        let (mut ways, mut terms) = (Self { items: vec![], values: vec![], work: 0 }, Vec::new());
        let same = |a, b| if a == b { Some(true) } else { cell(a, b) };
        for equation in equations {
            let mut own = equation.terms.clone();
            // A term that an earlier equation has settled goes first, since it has one value.
            own.order_by_key(|&(item, _)| {
                ways.items.iter().all(|&it| same(item, it) != Some(true))
            });
            for (at, &(item, factor)) in own.iter().enumerate() {
                let share = |it| (i128::from(factor) * i128::from(equation.number(puzzle, it)), it);
                let values = puzzle[equation.category].items();
                let mut options: Vec<_> =
                    values.filter(|&it| cell(item, it) != Some(false)).map(share).collect();
                options.sort_unstable();
                let earlier = ways.items.iter().enumerate();
                let related = earlier.filter_map(|(at, &it)| Some((at, same(item, it)?))).collect();
                let total = (at + 1 == own.len()).then_some(equation.total.into());
                terms.push(Term { options, related, total });
                ways.items.push(item);
            }
        }
        ways.extend(puzzle, &terms, &mut Vec::new(), 0, most);
        ways
    }

    fn extend(
        &mut self,
        puzzle: &Puzzle,
        terms: &[Term],
        chosen: &mut Vec<ItemId>,
        sum: i128,
        most: usize,
    ) {
        let [term, rest @ ..] = terms else { return self.values.extend(&*chosen) };
        let mut options = &term.options[..];
        if let Some(total) = term.total {
            options = &options[options.partition_point(|it| sum + it.0 < total)..];
            options = &options[..options.iter().take_while(|it| sum + it.0 == total).count()];
        }
        self.work += 1 + options.len() / 8;
        for &(share, value) in options {
            let suits = |&(other, is_same): &(usize, bool)| match is_same {
                true => chosen[other] == value,
                false => chosen[other] != value || !puzzle[value].names_row(),
            };
            if term.related.iter().all(suits) {
                chosen.push(value);
                self.extend(puzzle, rest, chosen, term.total.map_or(sum + share, |_| 0), most);
                chosen.pop();
                if self.values.len() > most.saturating_mul(self.items.len()) {
                    return;
                }
            }
        }
    }

    /// The value that a way gives a term.
    pub(crate) fn value(&self, way: &[ItemId], item: ItemId) -> Option<ItemId> {
        self.items.iter().position(|&term| term == item).map(|at| way[at])
    }

    /// Whether a way shows the mark: of a term and a value, or between two terms that differ.
    pub(crate) fn has(&self, way: &[ItemId], Mark { a, b, together }: Mark) -> bool {
        match [a, b].map(|item| self.value(way, item)) {
            [Some(first), Some(second)] => !together && first != second,
            [Some(value), None] => (value == b) == together,
            [None, Some(value)] => (value == a) == together,
            [None, None] => false,
        }
    }

    /// Each way, as the value of each of the items.
    pub(crate) fn each(&self) -> std::slice::Chunks<'_, ItemId> {
        self.values.chunks(self.items.len())
    }
}
