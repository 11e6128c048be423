//! What a clue says of all the rows alike, it says of them by any other names.
//!
//! A quantifier is expanded over the first category. "Every pink doll is a girl" then speaks of
//! places on a shelf, and would tell nothing of a boy until he had a place.

use std::hash::{Hash, Hasher};

use super::node::Goal;
use super::prepare::Preparer;
use super::view::View;
use crate::base::hash::FastHasher;
use crate::base::{Halt, Sort};
use crate::model::formula::{Number, Statement, Who};
use crate::model::walk::{Dependency, DependencyWalk};
use crate::model::{CategoryId, ClueId, ItemId, Puzzle};

/// The most mentions of items and categories in a statement that is said again.
const LONGEST: usize = 600;

/// Gives the rows other names, and puts in one order whatever may stand in any.
struct Renaming<'a>(&'a dyn Fn(ItemId) -> ItemId);

fn in_one_order<T: Hash>(parts: &mut Vec<T>) {
    let digest = |part: T| {
        let mut hasher = FastHasher::default();
        part.hash(&mut hasher);
        (hasher.finish(), part)
    };
    let mut keyed: Vec<_> = parts.drain(..).map(digest).collect();
    keyed.order_by_key(|&(digest, _)| digest);
    parts.extend(keyed.into_iter().map(|(_, part)| part));
}

impl Renaming<'_> {
    fn of(&self, statement: &Statement) -> Statement {
        let mut copy = statement.clone();
        self.statement(&mut copy);
        copy
    }

    fn who(&self, who: &mut Who) {
        match who {
            Who::Item(item) => *item = self.0(*item),
            Who::Link(_, inner) => self.who(inner),
        }
    }

    fn statements(&self, parts: &mut Vec<Statement>) {
        parts.iter_mut().for_each(|part| self.statement(part));
        in_one_order(parts);
    }

    fn statement(&self, statement: &mut Statement) {
        match statement {
            Statement::Constant(_) | Statement::Holds(_) | Statement::Acyclic(_) => {}
            Statement::Has(who, item) => {
                self.who(who);
                *item = self.0(*item);
            }
            Statement::SameRow(a, b) | Statement::SameItem(_, a, _, b) => {
                [a, b].into_iter().for_each(|who| self.who(who));
            }
            Statement::Compare(_, sides) => sides.iter_mut().for_each(|side| self.number(side)),
            Statement::Distinct(rows) => rows.iter_mut().for_each(|who| self.who(who)),
            Statement::Match(rows, options) => {
                rows.iter_mut().chain(options).for_each(|who| self.who(who));
            }
            Statement::Not(inner) => self.statement(inner),
            Statement::All(parts) | Statement::Any(parts) | Statement::ExactlyOne(parts) => {
                self.statements(parts);
            }
            Statement::Iff(pair) | Statement::If(pair) => {
                pair.iter_mut().for_each(|part| self.statement(part));
            }
        }
    }

    fn number(&self, number: &mut Number) {
        match number {
            Number::Constant { .. } => {}
            Number::Value(_, who)
            | Number::Place(_, who)
            | Number::Size(_, who)
            | Number::Depth(_, who)
            | Number::Told(who, _) => self.who(who),
            Number::Gap(_, a, b) | Number::Offset(_, a, b) => {
                [a, b].into_iter().for_each(|who| self.who(who));
            }
            Number::Count(parts) => self.statements(parts),
            Number::Rescale(_, inner) | Number::Negate(inner) | Number::Abs(inner) => {
                self.number(inner);
            }
            Number::Multiply(pair) | Number::Remainder(pair) => {
                pair.iter_mut().for_each(|part| self.number(part));
            }
            Number::Strict(_, parts) | Number::Skipping(_, parts) => {
                parts.iter_mut().for_each(|part| self.number(part));
                in_one_order(parts);
            }
        }
    }
}

/// The statement, with each row called by the item at its place in another category.
pub(super) fn renamed(puzzle: &Puzzle, statement: &Statement, names: CategoryId) -> Statement {
    Renaming(&|item| puzzle.as_row(item).map_or(item, |row| puzzle[names].item_at(row)))
        .of(statement)
}

impl Preparer<'_> {
    /// Says again, of the items of each one-to-one category, each conjunct that treats all rows
    /// alike. `next` is the index of the statement's first part, and is moved past its last.
    pub(super) fn add_viewpoints(
        &mut self,
        (clue, statement): (ClueId, &Statement),
        next: &mut usize,
        goals: &mut Vec<Goal>,
    ) -> Result<(), Halt> {
        let (puzzle, first) = (self.puzzle, *next);
        let is_symmetric = self.is_symmetric(statement)?;
        if let (false, Statement::All(parts)) = (is_symmetric, statement) {
            return parts.iter().try_for_each(|it| self.add_viewpoints((clue, it), next, goals));
        }
        let parts = statement.conjuncts();
        *next += parts.len();
        let others = puzzle.categories().iter().skip(1);
        for names in others.filter(|it| is_symmetric && it.is_one_to_one()) {
            for (index, &(part, truth)) in (first..).zip(&parts) {
                let claim = self.claim(&renamed(puzzle, part, names.id()))?.is(truth);
                self.program.conjuncts(claim, &mut |claim| {
                    // Where the names alone decide it, the working is left for a technique to show.
                    if View::new(self.program, self.sheet).truth(claim).is_none() {
                        let instance = Some((index, names.id()));
                        goals.push(Goal { instance, ..Goal::new(claim, Some(clue), first..*next) });
                    }
                });
            }
        }
        Ok(())
    }

    /// Whether it speaks of the rows, and stays the same whichever way they change places.
    fn is_symmetric(&mut self, statement: &Statement) -> Result<bool, Halt> {
        let (puzzle, rows) = (self.puzzle, self.puzzle.row_count());
        if !self.sheet.is_of_pairs || rows < 2 || puzzle.honesty().next().is_some() {
            return Ok(false);
        }
        let (mut length, mut of_rows) = (0, 0);
        let report = &mut |reading| {
            length += 1;
            of_rows += usize::from(matches!(reading, Dependency::Item(it) if it.index() < rows));
        };
        DependencyWalk { puzzle, report }.statement(statement);
        self.meter.charge(length / 8)?;
        if of_rows < rows || length > LONGEST {
            return Ok(false);
        }
        self.meter.charge(4 * length)?;
        let moved = |to: &dyn Fn(usize) -> usize| {
            let row = |at| puzzle[CategoryId::ROWS].item_at(to(at));
            Renaming(&|item| puzzle.as_row(item).map_or(item, row)).of(statement)
        };
        // A swap and a rotation make up every other order.
        let still = moved(&|at| at);
        Ok(still == moved(&|at| if at < 2 { 1 - at } else { at })
            && still == moved(&|at| (at + 1) % rows))
    }
}
