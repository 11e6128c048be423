//! Clues and the other rules of a puzzle: met, broken or unknown.

use std::cell::RefCell;

use super::{Grid, Interval};
use crate::base::{Halt, Meter, Value};
use crate::model::formula::{Body, Term, Who};
use crate::model::{Bounds, CategoryId, ClueId, ItemId, Puzzle, Role};

/// Answers hold in every completion of the grid that keeps the categories' bounds.
/// On a full grid within those bounds, nothing is unknown.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) grid: &'a Grid,
    /// Takes each charge of work, and says whether to go on.
    gauge: Option<&'a dyn Fn(usize) -> bool>,
}

const CALLBACK_CELLS: usize = 32 * 4096;

pub(super) fn all(truths: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(true);
    for truth in truths {
        match truth {
            Some(false) => return truth,
            Some(true) => {}
            None => result = None,
        }
    }
    result
}

pub(super) fn not(truth: Option<bool>) -> Option<bool> {
    truth.map(|truth| !truth)
}

pub(super) fn any(truths: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    not(all(truths.map(not)))
}

pub(super) fn within(count: Interval, bounds: Bounds) -> Option<bool> {
    let (low, high) = (count.low as usize, count.high as usize);
    if high < bounds.min || low > bounds.max {
        Some(false)
    } else {
        (bounds.contains(low) && bounds.contains(high)).then_some(true)
    }
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, grid: &'a Grid) -> Self {
        Self { puzzle, grid, gauge: None }
    }

    /// Runs `work` with an evaluator that charges the meter, and can be stopped inside one clue.
    #[inline]
    pub(crate) fn metered<T>(
        puzzle: &Puzzle,
        grid: &Grid,
        meter: &mut Meter,
        work: impl FnOnce(Evaluator<'_>) -> T,
    ) -> Result<T, Halt> {
        let account = RefCell::new((meter, Ok(())));
        let gauge = |units| {
            let (meter, status) = &mut *account.borrow_mut();
            if status.is_ok()
                && let Err(halt) = meter.charge(units)
            {
                *status = Err(halt);
            }
            status.is_ok()
        };
        let result = work(Evaluator { puzzle, grid, gauge: Some(&gauge) });
        account.into_inner().1.map(|()| result)
    }

    /// Charges for reading this many cells. Once it says no, every answer is thrown away.
    #[inline]
    pub(super) fn may_read(&self, cells: usize) -> bool {
        self.gauge.is_none_or(|gauge| gauge(1 + cells / 32))
    }

    /// What a callback gets for the terms that it reads; `None` once the call is stopped.
    pub(crate) fn arguments(&self, reads: &[Term]) -> Option<Vec<Value>> {
        // A callback's cost is not known, so it is charged enough to be polled after.
        Some(self.terms(reads)).filter(|_| self.may_read(CALLBACK_CELLS))
    }

    /// Whether a clue is met: a plain one is true, and any other agrees with its truth value.
    pub(crate) fn clue(&self, clue: ClueId) -> Result<Option<bool>, Halt> {
        match self.puzzle.clue(clue).body() {
            Body::Statement(statement) => Ok(self
                .grid
                .truth(clue)
                .and_then(|truth| Some(self.statement(statement)? == truth))),
            Body::Rule(rule, reads) => {
                self.arguments(reads).map_or(Ok(None), |values| rule.holds(&values))
            }
        }
    }

    /// Whether a testimony's truth value suits its speaker, by the `truthful` and `lying` lines.
    pub(crate) fn honesty(&self, clue: ClueId) -> Option<bool> {
        let Role::Testimony(speaker) = self.puzzle.clue(clue).role() else { return Some(true) };
        let suits = |(item, demanded)| {
            let exempt = not(self.has(&Who::Item(speaker), item));
            any([exempt, self.grid.truth(clue).map(|truth| truth == demanded)].into_iter())
        };
        all(self.puzzle.honesty().map(suits))
    }

    /// Whether the `false clues` line is met.
    pub(crate) fn false_clues(&self) -> Option<bool> {
        let Some(bounds) = self.puzzle.false_clues() else { return Some(true) };
        self.may_read(self.puzzle.clues().len()).then_some(())?;
        let doubtful = self.puzzle.clues().filter(|clue| clue.role() == Role::Doubtful);
        let count = Interval::count(doubtful.map(|clue| not(self.grid.truth(clue.id()))));
        within(count, bounds)
    }

    /// Whether the item has as many rows as it may.
    pub(crate) fn item_bounds(&self, item: ItemId) -> Option<bool> {
        self.may_read(self.puzzle.row_count()).then_some(())?;
        within(Interval::count(self.grid.column(item).iter().copied()), self.puzzle[item].rows())
    }

    /// Whether the row has as many items of the category as it may.
    pub(crate) fn row_bounds(&self, row: usize, category: CategoryId) -> Option<bool> {
        self.may_read(self.puzzle[category].item_count()).then_some(())?;
        within(Interval::count(self.line(row, category)), self.puzzle[category].items_per_row(row))
    }

    /// Whether all that holds whichever clues are kept is met: bounds, honesty and `false clues`.
    pub(crate) fn frame(&self) -> Option<bool> {
        let (puzzle, rows) = (self.puzzle, 0..self.puzzle.row_count());
        let items = (0..puzzle.items().len()).map(|item| self.item_bounds(ItemId::new(item)));
        let lines = puzzle
            .categories()
            .iter()
            .flat_map(|category| rows.clone().map(|row| self.row_bounds(row, category.id())));
        all(items
            .chain(lines)
            .chain(puzzle.clues().map(|clue| self.honesty(clue.id())))
            .chain([self.false_clues()]))
    }

    pub(crate) fn terms(&self, terms: &[Term]) -> Vec<Value> {
        terms.iter().map(|term| self.term(term)).collect()
    }

    pub(crate) fn term(&self, term: &Term) -> Value {
        match term {
            Term::Statement(statement) => {
                self.statement(statement).map_or(Value::Open, Value::Truth)
            }
            Term::Number(number, scale) => self.number(number).to_value(*scale),
            Term::Item(category, who) => {
                let places = self.places(*category, who);
                let name = |place| self.puzzle[self.puzzle[*category].item_at(place)].name();
                match places.settled() {
                    Some(place) => Value::Item(name(place).into()),
                    None if places.is_empty() => Value::Nothing,
                    None => Value::Open,
                }
            }
        }
    }
}
