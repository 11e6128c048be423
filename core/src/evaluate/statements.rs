//! Statements, and the rows that their terms name.

use super::candidates::Candidates;
use super::evaluator::{Evaluator, all, any, not, within};
use super::interval::Interval;
use super::links::has_perfect_matching;
use crate::model::formula::{Statement, Who};
use crate::model::{Bounds, CategoryId, ItemId};

impl Evaluator<'_> {
    pub(crate) fn statement(&self, statement: &Statement) -> Option<bool> {
        let of = |part| self.statement(part);
        match statement {
            Statement::Constant(truth) => Some(*truth),
            Statement::Has(who, item) => self.has(who, *item),
            Statement::SameRow(a, b) => self.rows(a).same(&self.rows(b)),
            Statement::SameItem(first, a, second, b) => {
                let namesake = |place| {
                    let item = self.puzzle[*second].item_at(place);
                    let found = self.may_read(32).then(|| self.puzzle.namesake_in(*first, item));
                    found.flatten().map_or_else(Candidates::nothing, |item| {
                        Candidates::only(self.puzzle[item].index())
                    })
                };
                self.places(*first, a).same(&self.places(*second, b).then(namesake))
            }
            Statement::Compare(comparator, sides) => {
                self.number(&sides[0]).compare(*comparator, self.number(&sides[1]))
            }
            Statement::Distinct(rows) => self.distinct(rows),
            Statement::Match(rows, options) => match self.distinct(rows) {
                Some(false) => Some(false),
                distinct => all([distinct, self.paired_off(rows, options)].into_iter()),
            },
            Statement::Holds(clue) => self.may_read(1).then(|| self.grid.truth(*clue))?,
            Statement::Acyclic(category) => self.acyclic(*category),
            Statement::Not(inner) => not(self.statement(inner)),
            Statement::All(parts) => all(parts.iter().map(of)),
            Statement::Any(parts) => any(parts.iter().map(of)),
            Statement::ExactlyOne(parts) => {
                within(Interval::count(parts.iter().map(of)), Bounds::new(1, 1))
            }
            Statement::Iff(pair) => Some(of(&pair[0])? == of(&pair[1])?),
            Statement::If(pair) => any([not(of(&pair[0])), of(&pair[1])].into_iter()),
        }
    }

    #[inline]
    pub(super) fn line(
        &self,
        row: usize,
        category: CategoryId,
    ) -> impl Iterator<Item = Option<bool>> + Clone {
        self.puzzle[category].items().map(move |item| self.grid.cell(row, item))
    }

    /// The rows that can have an item that has at most one.
    #[inline]
    pub(super) fn rows_of(&self, item: ItemId) -> Candidates {
        let own = self.puzzle.as_row(item);
        if !self.may_read(if own.is_some() { 1 } else { self.puzzle.row_count() }) {
            return Candidates::nothing();
        }
        let column = self.grid.column(item).iter().copied();
        let needs_row = self.puzzle[item].rows().min > 0;
        own.map_or_else(|| Candidates::of_line(column, needs_row), Candidates::only)
    }

    pub(super) fn rows(&self, who: &Who) -> Candidates {
        match who {
            Who::Item(item) => self.rows_of(*item),
            Who::Link(category, inner) => self.places(*category, inner).then(|place| {
                self.rows_of(self.puzzle.stands_for(self.puzzle[*category].item_at(place)))
            }),
        }
    }

    /// The places of the items that the row can have in a category that gives it at most one.
    #[inline]
    pub(super) fn places(&self, category: CategoryId, who: &Who) -> Candidates {
        let (rows, table) = (self.rows(who), &self.puzzle[category]);
        if category == CategoryId::ROWS {
            return rows;
        }
        if let Some(item) = who.item().filter(|&item| self.puzzle[item].category() == category) {
            return rows.then(|_| Candidates::only(self.puzzle[item].index()));
        }
        if !self.may_read(rows.len() * table.item_count()) {
            return Candidates::nothing();
        }
        rows.then(|row| {
            Candidates::of_line(self.line(row, category), table.items_per_row(row).min > 0)
        })
    }

    pub(super) fn has(&self, who: &Who, item: ItemId) -> Option<bool> {
        let rows = self.rows(who);
        if self.puzzle[item].names_row() {
            rows.same(&self.rows_of(item))
        } else {
            rows.agree(|row| self.grid.cell(row, item))
        }
    }

    fn distinct(&self, terms: &[Who]) -> Option<bool> {
        let (mut reached, mut taken) = (Candidates::default(), Candidates::default());
        let mut apart = true;
        for rows in terms.iter().map(|who| self.rows(who)) {
            let is_last_row = rows.len() == 1;
            if rows.is_empty() || is_last_row && taken.meets(&rows) {
                return Some(false);
            }
            if is_last_row {
                taken.add(&rows);
            }
            apart &= !reached.meets(&rows);
            reached.add(&rows);
        }
        if reached.len() < terms.len() {
            return Some(false);
        }
        (apart && !reached.may_lack).then_some(true)
    }

    fn paired_off(&self, rows: &[Who], options: &[Who]) -> Option<bool> {
        let is = |row, option: &Who| match option.item() {
            Some(item) => self.has(row, item),
            None => self.rows(row).same(&self.rows(option)),
        };
        let table: Vec<Vec<_>> =
            rows.iter().map(|row| options.iter().map(|option| is(row, option)).collect()).collect();
        let matched = |usable: fn(Option<bool>) -> bool| {
            has_perfect_matching(rows.len(), &|row, option| {
                self.may_read(1) && usable(table[row][option])
            })
        };
        if !matched(|cell| cell != Some(false)) {
            Some(false)
        } else {
            matched(|cell| cell == Some(true)).then_some(true)
        }
    }
}
