//! The separate facts of a clue, and the counts that clues speak of.

use crate::base::{Error, FaultKind};
use crate::model::formula::{Number, Statement, Who};
use crate::model::{Comparator, Expr, ExprKind, Mark, Op, Puzzle};
use crate::steps::{Fact, PartId, Tally};

/// The statement if `holds`, else its negation.
pub(super) fn stated(statement: Statement, holds: bool) -> Statement {
    if holds { statement } else { statement.negated() }
}

/// The mark that a statement is, if it is one.
pub(super) fn as_mark(statement: &Statement) -> Option<Mark> {
    match statement {
        Statement::Has(Who::Item(a), b) => Some(Mark::new(*a, *b, true)),
        Statement::Not(inner) => as_mark(inner).map(Mark::negated),
        _ => None,
    }
}

/// The counts that a statement compares, outside any arithmetic, in the order of writing.
pub(super) fn counts<'s>(statement: &'s Statement, all: &mut Vec<&'s [Statement]>) {
    match statement {
        Statement::Compare(_, sides) => {
            for side in sides.iter() {
                if let Number::Count(members) = side {
                    all.push(members);
                    members.iter().for_each(|member| counts(member, all));
                }
            }
        }
        Statement::Not(inner) => counts(inner, all),
        Statement::All(parts) | Statement::Any(parts) | Statement::ExactlyOne(parts) => {
            parts.iter().for_each(|part| counts(part, all));
        }
        Statement::Iff(pair) | Statement::If(pair) => {
            pair.iter().for_each(|part| counts(part, all));
        }
        _ => {}
    }
}

impl Puzzle {
    /// What one part of a clue says. A callback says nothing that can be read.
    pub(crate) fn part_statement(&self, part: PartId) -> Option<Statement> {
        let (statement, truth) = *self.clue(part.clue).statement()?.conjuncts().get(part.index)?;
        Some(stated(statement.clone(), truth))
    }

    /// The statements that a tally counts; none if it is from another puzzle.
    pub(crate) fn tally_members(&self, tally: Tally) -> &[Statement] {
        let mut all = Vec::new();
        if let Some(statement) = self.clues().nth(tally.clue.index()).and_then(|c| c.statement()) {
            counts(statement, &mut all);
        }
        all.get(tally.index as usize).copied().unwrap_or_default()
    }

    /// The marks of which a tally counts the right ones; none if it is from another puzzle.
    pub fn tally_marks(&self, tally: Tally) -> Vec<Mark> {
        self.tally_members(tally).iter().filter_map(as_mark).collect()
    }

    /// What a fact of this puzzle says. A variable's value says nothing of a grid.
    pub(crate) fn fact_statement(&self, fact: Fact) -> Statement {
        match fact {
            Fact::Mark(mark) => self.mark_statement(mark),
            Fact::Truth { clue, holds } => stated(Statement::Holds(clue), holds),
            Fact::Tie { a, b, alike } => stated(
                Statement::Iff(Box::new([a, b].map(|mark| self.mark_statement(mark)))),
                alike,
            ),
            Fact::Count { tally, min, max } => {
                let bound = |comparator, bound: u32| {
                    let count = Number::Count(self.tally_members(tally).to_vec());
                    Statement::compare(count, comparator, Number::whole(bound.into()))
                };
                Statement::All(vec![
                    bound(Comparator::AtLeast, min),
                    bound(Comparator::AtMost, max),
                ])
            }
            Fact::Value { .. } => Statement::Constant(true),
        }
    }

    /// A fact as a statement, to add as a clue or to ask about. With it, any step can be checked.
    pub fn fact_expr(&self, fact: Fact) -> Result<Expr, Error> {
        let stated = |expr, holds| if holds { expr } else { Expr::op(Op::Not, vec![expr]) };
        let foreign = || {
            let message = "this fact is about another puzzle; take it from this puzzle's steps";
            Error::invalid(FaultKind::Argument, message)
        };
        Ok(match fact {
            Fact::Mark(mark) => {
                self.check_mark(mark)?;
                let is =
                    |row, item| Expr::op(Op::Is, vec![self.item_expr(row), self.item_expr(item)]);
                let together = if self[mark.a].names_row() {
                    is(mark.a, mark.b)
                } else if self[mark.b].names_row() {
                    is(mark.b, mark.a)
                } else {
                    let both = |row| Expr::op(Op::And, vec![is(row, mark.a), is(row, mark.b)]);
                    let rows = self.categories()[0].items().map(both).collect();
                    let count = Expr::call("count", rows);
                    Expr::op(Op::Compare(Comparator::AtLeast), vec![count, 1.into()])
                };
                stated(together, mark.together)
            }
            Fact::Truth { clue, holds } => {
                let label = self.clues().nth(clue.index()).ok_or_else(foreign)?.label();
                stated(Expr::call("holds", vec![Expr::name(label)]), holds)
            }
            Fact::Tie { a, b, alike } => {
                let sides = vec![self.fact_expr(a.into())?, self.fact_expr(b.into())?];
                Expr::op(if alike { Op::Iff } else { Op::Xor }, sides)
            }
            Fact::Count { tally, min, max } => {
                let marks = self.tally_marks(tally).into_iter();
                let members = marks.map(|mark| self.fact_expr(mark.into()));
                let members = members.collect::<Result<Vec<_>, _>>()?;
                if members.is_empty() {
                    return Err(foreign());
                }
                let [min, max] = [min, max].map(|bound| Expr::from(i64::from(bound)));
                let operands = vec![min, Expr::call("count", members), max];
                Expr::new(ExprKind::Chain(vec![Comparator::AtMost; 2], operands))
            }
            Fact::Value { .. } => return Err(foreign()),
        })
    }
}
