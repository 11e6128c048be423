//! Which parts of a solution a formula depends on.

use super::formula::{Number, Statement, Term, Who};
use super::{CategoryId, ClueId, ItemId, Puzzle, Role};

/// A part of a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Dependency {
    /// Which rows have this item.
    Item(ItemId),
    /// Any tick of this category.
    Category(CategoryId),
    /// The truth value of this clue.
    Truth(ClueId),
}

/// Reports all that a formula reads, perhaps more than once.
pub(crate) struct DependencyWalk<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) report: &'a mut dyn FnMut(Dependency),
}

impl DependencyWalk<'_> {
    pub(crate) fn term(&mut self, term: &Term) {
        match term {
            Term::Statement(statement) => self.statement(statement),
            Term::Item(category, who) => self.item_of(*category, who),
            Term::Number(number, _) => self.number(number),
        }
    }

    pub(crate) fn who(&mut self, who: &Who) {
        match who {
            Who::Item(item) => (self.report)(Dependency::Item(*item)),
            Who::Link(category, inner) => {
                self.links(*category);
                self.who(inner);
            }
        }
    }

    pub(crate) fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Constant(_) => {}
            Statement::Has(who, item) => {
                self.who(who);
                (self.report)(Dependency::Item(*item));
            }
            Statement::SameRow(a, b) => [a, b].into_iter().for_each(|who| self.who(who)),
            Statement::SameItem(first, a, second, b) => {
                self.item_of(*first, a);
                self.item_of(*second, b);
            }
            Statement::Compare(_, sides) => sides.iter().for_each(|side| self.number(side)),
            Statement::Distinct(rows) => rows.iter().for_each(|who| self.who(who)),
            Statement::Match(rows, options) => {
                rows.iter().chain(options).for_each(|who| self.who(who))
            }
            Statement::Holds(clue) => (self.report)(Dependency::Truth(*clue)),
            Statement::Acyclic(category) => self.links(*category),
            Statement::Not(inner) => self.statement(inner),
            Statement::All(parts) | Statement::Any(parts) | Statement::ExactlyOne(parts) => {
                parts.iter().for_each(|part| self.statement(part));
            }
            Statement::Iff(pair) | Statement::If(pair) => {
                pair.iter().for_each(|part| self.statement(part))
            }
        }
    }

    pub(crate) fn number(&mut self, number: &Number) {
        match number {
            Number::Constant { .. } => {}
            Number::Value(category, who)
            | Number::Place(category, who)
            | Number::Size(category, who) => {
                self.item_of(*category, who);
            }
            Number::Gap(category, a, b) | Number::Offset(category, a, b) => {
                self.item_of(*category, a);
                self.who(b);
            }
            Number::Depth(category, who) => {
                self.links(*category);
                self.who(who);
            }
            Number::Told(who, _) => {
                self.who(who);
                for clue in self.puzzle.clues() {
                    if let Role::Testimony(speaker) = clue.role()
                        && self.puzzle.may_share_row(who, speaker)
                    {
                        (self.report)(Dependency::Item(speaker));
                        (self.report)(Dependency::Truth(clue.id()));
                    }
                }
            }
            Number::Count(parts) => parts.iter().for_each(|part| self.statement(part)),
            Number::Rescale(_, inner) | Number::Negate(inner) | Number::Abs(inner) => {
                self.number(inner)
            }
            Number::Multiply(pair) | Number::Remainder(pair) => {
                pair.iter().for_each(|part| self.number(part))
            }
            Number::Strict(_, parts) | Number::Skipping(_, parts) => {
                parts.iter().for_each(|part| self.number(part))
            }
        }
    }

    fn item_of(&mut self, category: CategoryId, who: &Who) {
        (self.report)(Dependency::Category(category));
        self.who(who);
    }

    fn links(&mut self, category: CategoryId) {
        (self.report)(Dependency::Category(category));
        if let Some(source) = self.puzzle[category].source() {
            (self.report)(Dependency::Category(source));
        }
    }
}
