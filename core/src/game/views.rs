//! What an app shows: cells, grids, the log, the chart and progress. None consults the solution.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Cause;
use super::position::cell_of;
use super::{Entry, Game, Grounds};
use crate::base::{Error, Meter};
use crate::model::{Category, CategoryId, ItemId, Mark};
use crate::reason::routine;
use crate::steps::{Method, Technique};

/// How far a player has got, rightly or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The cells of the board.
    pub cells: usize,
    /// Those with a tick.
    pub ticks: usize,
    /// Those with a cross.
    pub crosses: usize,
    /// Those with neither.
    pub blanks: usize,
    /// The places in the answer: one for each row in each other category.
    pub answers: usize,
    /// Those that the marks against the rows leave no choice in, without any deduction.
    pub answered: usize,
}

/// One line of the chart.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ChartRow {
    /// The item that leads it.
    pub lead: ItemId,
    /// The items of other categories that are known to go with it, in listed order.
    pub items: Vec<ItemId>,
}

impl Game {
    /// What a cell shows: a tick (true), a cross (false) or nothing.
    pub fn cell(&self, a: ItemId, b: ItemId) -> Result<Option<bool>, Error> {
        self.table.cell(a, b)?;
        Ok(self.shown(a, b))
    }

    fn shown(&self, a: ItemId, b: ItemId) -> Option<bool> {
        self.log.cells.get(&(a.min(b), a.max(b))).copied()
    }

    /// Every mark on the board in order, each automatic one after the marks that it rests on.
    pub fn log(&self) -> &[Entry] {
        &self.log.entries
    }

    /// The marks of the log.
    pub fn marks(&self) -> impl ExactSizeIterator<Item = Mark> + '_ {
        self.log.entries.iter().map(|entry| entry.mark)
    }

    /// Why a hint or the assistance made an entry of the log. People need give no reason.
    pub fn grounds(&self, entry: &Entry) -> Result<Option<Grounds>, Error> {
        Ok(match &entry.cause {
            Cause::Choice => None,
            Cause::Hint(grounds) => Some(Grounds::clone(grounds)),
            Cause::Step(step) => Some(Grounds::of(self.puzzle(), step)?),
        })
    }

    /// The cells of two categories: a line for each item of the first.
    pub fn grid(
        &self,
        down: CategoryId,
        across: CategoryId,
    ) -> Result<Vec<Vec<Option<bool>>>, Error> {
        self.table.check_grid(down, across)?;
        let line = |a| self.puzzle()[across].items().map(|b| self.shown(a, b)).collect();
        Ok(self.puzzle()[down].items().map(line).collect())
    }

    /// The rows known so far, led by the items of any category. Ticks that share an item are joined.
    pub fn chart(&self, by: CategoryId) -> Result<Vec<ChartRow>, Error> {
        self.table.check_category(by)?;
        let mut ticks: Vec<_> = self.marks().filter(|mark| mark.together).collect();
        let method = Method::new().only([Technique::Transposition]);
        let steps = routine(self.puzzle(), &ticks, method, &mut Meter::start(&self.limits))?;
        ticks.extend(steps.iter().flat_map(|step| step.marks()).filter(|mark| mark.together));
        let mut partners: BTreeMap<ItemId, BTreeSet<ItemId>> = BTreeMap::new();
        for (a, b) in ticks.into_iter().map(cell_of) {
            partners.entry(a).or_default().insert(b);
            partners.entry(b).or_default().insert(a);
        }
        let row =
            |lead| ChartRow { lead, items: partners.remove(&lead).into_iter().flatten().collect() };
        Ok(self.puzzle()[by].items().map(row).collect())
    }

    /// Counts of the cells and of the places in the answer.
    pub fn progress(&self) -> Progress {
        let categories = self.puzzle().categories();
        let pairs = categories
            .iter()
            .flat_map(|a| categories[..a.id().index()].iter().map(move |b| (a, b)));
        let grids = pairs.filter(|(a, b)| self.table.has_grid(a.id(), b.id()));
        let cells = grids
            .map(|(a, b)| a.item_count().saturating_mul(b.item_count()))
            .fold(0, usize::saturating_add);
        let (marked, ticks) =
            (self.marks().len(), self.marks().filter(|mark| mark.together).count());
        Progress {
            cells,
            ticks,
            crosses: marked - ticks,
            blanks: cells - marked,
            answers: self.puzzle().row_count() * (categories.len() - 1),
            answered: categories[1..].iter().map(|category| self.answered_in(category)).sum(),
        }
    }

    /// A blank beside all the ticks that its row or item may have counts as a cross, so that a
    /// player who makes only ticks can finish.
    fn answered_in(&self, category: &Category) -> usize {
        let rows = self.puzzle()[CategoryId::ROWS].items();
        let is_tick = |row, item| self.shown(row, item) == Some(true);
        let has_room = |&item: &ItemId| {
            rows.clone().filter(|&row| is_tick(row, item)).count() < self.puzzle()[item].rows().max
        };
        let free: Vec<_> = category.items().filter(has_room).collect();
        let is_answered = |&row: &ItemId| {
            let bounds = category.items_per_row(row.index());
            let ticks = category.items().filter(|&item| is_tick(row, item)).count();
            let no_blank_in =
                |items: &[ItemId]| items.iter().all(|&it| self.shown(row, it).is_some());
            ticks >= bounds.max
                || ticks >= bounds.min && no_blank_in(&free)
                || category.items().all(|item| self.shown(row, item).is_some())
        };
        rows.clone().filter(is_answered).count()
    }

    /// Whether every place in the answer is filled in, rightly or not.
    pub fn is_full(&self) -> bool {
        let progress = self.progress();
        progress.answered == progress.answers
    }
}
