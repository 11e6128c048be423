//! Which choices of a grid a rule depends on.

use crate::base::Sort;
use crate::model::formula::{Body, Number, Statement, Term, Who};
use crate::model::walk::{Dependency, DependencyWalk};
use crate::model::{CategoryId, Role};
use crate::proof::checker::{GridModel, GridRule};

/// Once the pieces read this many choices in all, further rules are judged only on full marks.
pub(super) const MOST_READS: usize = 8_000_000;

impl GridModel<'_> {
    pub(super) fn line(&self, row: usize, category: CategoryId) -> impl Iterator<Item = usize> {
        self.puzzle[category].items().filter_map(move |item| self.column(item).nth(row))
    }

    pub(super) fn reads(&self, walk: impl FnOnce(&mut Reads<'_>)) -> Vec<usize> {
        let mut reads = Reads { model: self, cells: Vec::new(), readings: Vec::new() };
        walk(&mut reads);
        let Reads { mut cells, mut readings, .. } = reads;
        readings.order();
        readings.dedup();
        for reading in readings {
            match reading {
                Dependency::Item(item) => cells.extend(self.column(item)),
                Dependency::Truth(clue) => cells.extend(self.truth_choice(clue)),
                Dependency::Category(category) => {
                    cells.extend(self.puzzle[category].items().flat_map(|item| self.column(item)));
                }
            }
        }
        cells
    }
}

/// Gathers what formulas read. Where a term is about one given row, it takes that row's cells alone.
pub(super) struct Reads<'a> {
    model: &'a GridModel<'a>,
    cells: Vec<usize>,
    readings: Vec<Dependency>,
}

impl Reads<'_> {
    fn widely(&mut self, walk: impl FnOnce(&mut DependencyWalk<'_>)) {
        let report = &mut |reading| self.readings.push(reading);
        walk(&mut DependencyWalk { puzzle: self.model.puzzle, report });
    }

    pub(super) fn terms(&mut self, terms: &[Term]) {
        self.widely(|reader| terms.iter().for_each(|term| reader.term(term)));
    }

    fn row(&self, who: &Who) -> Option<usize> {
        self.model.puzzle.as_row(who.item()?).filter(|_| self.cells.len() < MOST_READS)
    }

    pub(super) fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Has(who, item) if !self.model.puzzle[*item].names_row() => {
                match self.row(who) {
                    Some(row) => self.cells.extend(self.model.column(*item).nth(row)),
                    None => self.widely(|reader| reader.statement(statement)),
                }
            }
            Statement::Not(inner) => self.statement(inner),
            Statement::Compare(_, sides) => sides.iter().for_each(|side| self.number(side)),
            Statement::All(parts) | Statement::Any(parts) | Statement::ExactlyOne(parts) => {
                parts.iter().for_each(|part| self.statement(part));
            }
            Statement::Iff(pair) | Statement::If(pair) => {
                pair.iter().for_each(|part| self.statement(part));
            }
            _ => self.widely(|reader| reader.statement(statement)),
        }
    }

    pub(super) fn number(&mut self, number: &Number) {
        match number {
            Number::Value(category, who)
            | Number::Place(category, who)
            | Number::Size(category, who) => match self.row(who) {
                Some(row) => self.cells.extend(self.model.line(row, *category)),
                None => self.widely(|reader| reader.number(number)),
            },
            Number::Count(parts) => parts.iter().for_each(|part| self.statement(part)),
            Number::Rescale(_, inner) | Number::Negate(inner) | Number::Abs(inner) => {
                self.number(inner)
            }
            Number::Multiply(pair) => pair.iter().for_each(|part| self.number(part)),
            Number::Strict(_, parts) | Number::Skipping(_, parts) => {
                parts.iter().for_each(|part| self.number(part));
            }
            _ => self.widely(|reader| reader.number(number)),
        }
    }

    pub(super) fn rule(&mut self, rule: &GridRule) {
        let puzzle = self.model.puzzle;
        match *rule {
            GridRule::Clue(clue) => {
                self.readings.push(Dependency::Truth(clue));
                match puzzle.clue(clue).body() {
                    Body::Statement(statement) => self.statement(statement),
                    Body::Rule(_, terms) => self.terms(terms),
                }
            }
            GridRule::Honesty(clue) => {
                self.readings.push(Dependency::Truth(clue));
                if let Role::Testimony(speaker) = puzzle.clue(clue).role() {
                    let has = |(item, _)| Statement::Has(Who::Item(speaker), item);
                    puzzle.honesty().map(has).for_each(|has| self.statement(&has));
                }
            }
            GridRule::FalseClues => {
                let doubtful = puzzle.clues().filter(|clue| clue.role() == Role::Doubtful);
                self.readings.extend(doubtful.map(|clue| Dependency::Truth(clue.id())));
            }
            GridRule::Given(_, ref statement) => self.statement(statement),
            GridRule::Item(_) | GridRule::Row(..) => {}
        }
    }
}
