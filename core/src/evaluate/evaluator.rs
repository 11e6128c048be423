//! Statements and clues: true, false or unknown.

use super::{Grid, Interval};
use crate::base::{Decimal, Halt, Value};
use crate::model::formula::{Body, Statement, Term, Who};
use crate::model::{Bounds, CategoryId, ClueId, ItemId, Puzzle, Role};

/// Answers hold in every completion of the grid that keeps the categories' bounds.
/// On a full grid within those bounds, nothing is unknown.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) grid: &'a Grid,
}

/// The rows, or the places in a category, that a term can still stand for.
#[derive(Default)]
pub(super) struct Candidates {
    pub(super) values: Vec<usize>,
    pub(super) may_lack: bool,
}

impl Candidates {
    /// From a line of the grid that has at most one tick.
    fn of_line(line: impl Iterator<Item = Option<bool>> + Clone, must_have_one: bool) -> Self {
        let ticked = line.clone().any(|cell| cell == Some(true));
        let values: Vec<_> = line
            .enumerate()
            .filter(|&(_, cell)| cell == ticked.then_some(true))
            .map(|(index, _)| index)
            .collect();
        Self { may_lack: values.is_empty() || !(ticked || must_have_one), values }
    }

    /// All that `next` gives for any of these.
    fn then(self, next: impl Fn(usize) -> Self) -> Self {
        let mut all = Self { values: Vec::new(), may_lack: self.may_lack };
        for found in self.values.into_iter().map(next) {
            all.values.extend(found.values);
            all.may_lack |= found.may_lack;
        }
        all.values.sort_unstable();
        all.values.dedup();
        all
    }

    /// The answer that every candidate gives, where lacking a value gives false.
    fn agree(&self, test: impl Fn(usize) -> Option<bool>) -> Option<bool> {
        let mut answers = self
            .values
            .iter()
            .map(|&value| test(value))
            .chain(self.may_lack.then_some(Some(false)));
        let first = answers.next()??;
        answers.all(|answer| answer == Some(first)).then_some(first)
    }
}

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

fn not(truth: Option<bool>) -> Option<bool> {
    truth.map(|truth| !truth)
}

fn any(truths: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    not(all(truths.map(not)))
}

fn within(count: Interval, bounds: Bounds) -> Option<bool> {
    let (low, high) = (count.low as usize, count.high as usize);
    if high < bounds.min || low > bounds.max {
        Some(false)
    } else {
        (bounds.contains(low) && bounds.contains(high)).then_some(true)
    }
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, grid: &'a Grid) -> Self {
        Self { puzzle, grid }
    }

    /// Whether a clue is met: a plain one is true, and any other agrees with its truth value.
    pub(crate) fn clue(&self, clue: ClueId) -> Result<Option<bool>, Halt> {
        match self.puzzle.clue(clue).body() {
            Body::Statement(statement) => Ok(self
                .grid
                .truth(clue)
                .and_then(|truth| Some(self.statement(statement)? == truth))),
            Body::Rule(rule, reads) => rule.holds(&self.terms(reads)),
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
        let doubtful = self.puzzle.clues().filter(|clue| clue.role() == Role::Doubtful);
        let count = Interval::count(doubtful.map(|clue| not(self.grid.truth(clue.id()))));
        self.puzzle.false_clues().map_or(Some(true), |bounds| within(count, bounds))
    }

    /// Whether the item has as many rows as it may.
    pub(crate) fn item_bounds(&self, item: ItemId) -> Option<bool> {
        within(Interval::count(self.grid.column(item).iter().copied()), self.puzzle[item].rows())
    }

    /// Whether the row has as many items of the category as it may.
    pub(crate) fn row_bounds(&self, row: usize, category: CategoryId) -> Option<bool> {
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
            Term::Number(number, scale) => match self.number(number) {
                bounds if bounds.is_empty() => Value::Nothing,
                bounds => bounds
                    .value()
                    .map_or(Value::Open, |units| Value::Number(Decimal::scaled(units, *scale))),
            },
            Term::Item(category, who) => {
                let places = self.places(*category, who);
                match (places.values.as_slice(), places.may_lack) {
                    ([], _) => Value::Nothing,
                    (&[place], false) => Value::Item(
                        self.puzzle[self.puzzle[*category].item_at(place)].name().into(),
                    ),
                    _ => Value::Open,
                }
            }
        }
    }

    pub(crate) fn statement(&self, statement: &Statement) -> Option<bool> {
        let each = |parts: &'_ [Statement]| -> Vec<_> {
            parts.iter().map(|part| self.statement(part)).collect()
        };
        match statement {
            Statement::Constant(truth) => Some(*truth),
            Statement::Has(who, item) => self.has(who, *item),
            Statement::SameRow(a, b) => self.same_row(a, b),
            Statement::SameItem(first, a, second, b) => {
                let item = |category: CategoryId, place| {
                    &self.puzzle[self.puzzle[category].item_at(place)]
                };
                let others = self.places(*second, b);
                self.places(*first, a).agree(|a| {
                    others.agree(|b| Some(item(*first, a).has_name_of(item(*second, b))))
                })
            }
            Statement::Compare(comparator, sides) => {
                self.number(&sides[0]).compare(*comparator, self.number(&sides[1]))
            }
            Statement::Distinct(rows) => self.distinct(rows),
            Statement::Match(rows, options) => {
                all([self.distinct(rows), self.paired_off(rows, options)].into_iter())
            }
            Statement::Holds(clue) => self.grid.truth(*clue),
            Statement::Acyclic(category) => self.acyclic(*category),
            Statement::Not(inner) => not(self.statement(inner)),
            Statement::All(parts) => all(parts.iter().map(|part| self.statement(part))),
            Statement::Any(parts) => any(parts.iter().map(|part| self.statement(part))),
            Statement::ExactlyOne(parts) => {
                within(Interval::count(each(parts).into_iter()), Bounds::new(1, 1))
            }
            Statement::Iff(pair) => Some(self.statement(&pair[0])? == self.statement(&pair[1])?),
            Statement::If(pair) => {
                any([not(self.statement(&pair[0])), self.statement(&pair[1])].into_iter())
            }
        }
    }

    pub(super) fn line(
        &self,
        row: usize,
        category: CategoryId,
    ) -> impl Iterator<Item = Option<bool>> + Clone {
        self.puzzle[category].items().map(move |item| self.grid.cell(row, item))
    }

    pub(super) fn rows(&self, who: &Who) -> Candidates {
        match who {
            Who::Item(item) => Candidates::of_line(
                self.grid.column(*item).iter().copied(),
                self.puzzle[*item].rows().min > 0,
            ),
            Who::Link(category, inner) => {
                let target = |place| {
                    Who::Item(self.puzzle.stands_for(self.puzzle[*category].item_at(place)))
                };
                self.places(*category, inner).then(|place| self.rows(&target(place)))
            }
        }
    }

    /// The places of the items that the row can have in a category that gives it at most one.
    pub(super) fn places(&self, category: CategoryId, who: &Who) -> Candidates {
        let needs_item = |row| self.puzzle[category].items_per_row(row).min > 0;
        self.rows(who).then(|row| Candidates::of_line(self.line(row, category), needs_item(row)))
    }

    pub(super) fn has(&self, who: &Who, item: ItemId) -> Option<bool> {
        self.rows(who).agree(|row| self.grid.cell(row, item))
    }

    fn same_row(&self, a: &Who, b: &Who) -> Option<bool> {
        let others = self.rows(b);
        self.rows(a).agree(|row| others.agree(|other| Some(row == other)))
    }

    fn distinct(&self, rows: &[Who]) -> Option<bool> {
        let rows: Vec<_> = rows.iter().map(|who| self.rows(who)).collect();
        let named = rows.iter().map(|candidates| candidates.agree(|_| Some(true)));
        let pairs = (0..rows.len()).flat_map(|last| (0..last).map(move |first| (first, last)));
        all(named.chain(pairs.map(|(a, b)| rows[a].agree(|a| rows[b].agree(|b| Some(a != b))))))
    }

    fn paired_off(&self, rows: &[Who], options: &[Who]) -> Option<bool> {
        let is = |row, option: &Who| {
            option.item().map_or_else(|| self.same_row(row, option), |item| self.has(row, item))
        };
        let table: Vec<Vec<_>> =
            rows.iter().map(|row| options.iter().map(|option| is(row, option)).collect()).collect();
        let matched = |usable: &dyn Fn(Option<bool>) -> bool| {
            super::links::has_perfect_matching(rows.len(), &|row, option| {
                usable(table[row][option])
            })
        };
        if !matched(&|cell| cell != Some(false)) {
            Some(false)
        } else {
            matched(&|cell| cell == Some(true)).then_some(true)
        }
    }
}
