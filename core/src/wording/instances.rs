//! The parts of a clue that a step uses, as its author wrote them.
//!
//! A formula has its lists, definitions and quantifiers spelt out. So the author's expression is
//! taken apart instead, only as far as it takes to leave out what the step does not use.

use super::Prose;
use super::authored::{self, Pinned};
use super::claim::Claim;
use super::clauses::{Joint, compound};
use crate::model::formula::Statement;
use crate::model::{Binder, CategoryId, ClueId, Expr, ExprKind, Op, Puzzle, Quantifier};

/// A quantifier is told whole where more of its cases than this are in use.
const MOST_CASES: usize = 3;

struct Picker<'a> {
    puzzle: &'a Puzzle,
    /// The parts in use, and the category whose items stand for the rows in them.
    used: Vec<usize>,
    names: CategoryId,
    claims: Vec<Claim>,
}

impl Prose<'_> {
    /// What these parts of a clue say, each with the category that names its rows.
    pub(super) fn instances(&self, clue: ClueId, used: &[(CategoryId, usize)]) -> Option<Claim> {
        let (puzzle, mut claims) = (self.puzzle, Vec::new());
        for alike in used.chunk_by(|a, b| a.0 == b.0) {
            let used = alike.iter().map(|&(_, index)| index).collect();
            let mut picker = Picker { puzzle, used, names: alike[0].0, claims };
            picker.pick(puzzle.clue(clue).expr(), &[], 0)?;
            claims = picker.claims;
        }
        (!claims.is_empty()).then_some(Claim::All(claims))
    }
}

impl Picker<'_> {
    /// Takes what is in use of a statement whose first part is `first`. Returns how many it has.
    fn pick(&mut self, expr: &Expr, pinned: &Pinned<'_>, first: usize) -> Option<usize> {
        let statement = self.statement(expr, pinned)?;
        let parts =
            if statement == Statement::Constant(true) { vec![] } else { statement.conjuncts() };
        let used = (first..).zip(&parts).filter(|(index, _)| self.used.contains(index));
        let used: Vec<_> = used.map(|(_, &part)| part).collect();
        let before = self.claims.len();
        if used.is_empty() || self.pick_inside(expr, pinned, first) == Some(parts.len()) {
            return Some(parts.len());
        }
        self.claims.truncate(before);
        // A definition with no wording of its own may say many things, of which few are in use.
        let is_mixed = |whole: &Claim| {
            let is_many = match compound(whole, true) {
                Some((Joint::And, all)) => !all.iter().all(|it| matches!(it.0, Claim::Is(..))),
                _ => matches!(whole, Claim::Every(..)),
            };
            is_many
                && !matches!(expr.kind(), ExprKind::Quantifier(..))
                && used.len() < parts.len().min(MOST_CASES + 1)
                && self.names == CategoryId::ROWS
        };
        match self.read(expr, pinned).filter(|whole| !is_mixed(whole)) {
            Some(whole) => self.claims.push(whole),
            None if self.names != CategoryId::ROWS => return None,
            None => {
                let each = used.iter().map(|&(part, truth)| Claim::from(part).with_truth(truth));
                self.claims.extend(each);
            }
        }
        Some(parts.len())
    }

    /// The same from each operand or case. `None` if it is best told whole.
    fn pick_inside(&mut self, expr: &Expr, pinned: &Pinned<'_>, first: usize) -> Option<usize> {
        let mut count = 0;
        match expr.kind() {
            ExprKind::Op(Op::And, operands) => {
                for operand in operands {
                    count += self.pick(operand, pinned, first + count)?;
                }
            }
            ExprKind::Op(Op::NoneOf, sides) => {
                let ExprKind::List(members) = sides.get(1)?.kind() else { return None };
                for member in members {
                    let cross = Expr::op(Op::IsNot, vec![sides[0].clone(), member.clone()]);
                    count += self.pick(&cross, pinned, first + count)?;
                }
            }
            ExprKind::Chain(signs, operands) => {
                for (&sign, pair) in signs.iter().zip(operands.windows(2)) {
                    let link = Expr::op(Op::Compare(sign), pair.to_vec());
                    count += self.pick(&link, pinned, first + count)?;
                }
            }
            ExprKind::Quantifier(Quantifier::All, binders, body) => {
                let Claim::Every(variables, _) = authored::instance(self.puzzle, expr, pinned)?
                else {
                    return None;
                };
                let (binder, rest) = binders.split_first()?;
                let inner = for_all(rest.to_vec(), (**body).clone());
                let mut cases = 0;
                for &item in &variables.first()?.items {
                    let (pinned, before) =
                        ([pinned, &[(&binder.name, item)]].concat(), self.claims.len());
                    count += self.pick(&inner, &pinned, first + count)?;
                    cases += usize::from(self.claims.len() > before);
                    (cases <= MOST_CASES).then_some(())?;
                }
            }
            _ => return None,
        }
        Some(count)
    }

    /// The formula that the statement has in its clue.
    fn statement(&self, expr: &Expr, pinned: &Pinned<'_>) -> Option<Statement> {
        let whole = pinned.iter().rev().fold(expr.clone(), |inner, &(name, item)| {
            let range = Expr::new(ExprKind::List(vec![self.puzzle.item_expr(item)]));
            for_all(vec![Binder::new(name.clone(), Some(range))], inner)
        });
        self.puzzle.statement_asked(&whole).ok()
    }

    fn read(&self, expr: &Expr, pinned: &Pinned<'_>) -> Option<Claim> {
        let names = &self.puzzle[self.names];
        let named = |item| self.puzzle.as_row(item).map_or(item, |row| names.item_at(row));
        let pinned: Vec<_> = pinned.iter().map(|&(name, item)| (name, named(item))).collect();
        authored::instance(self.puzzle, expr, &pinned)
    }
}

fn for_all(binders: Vec<Binder>, body: Expr) -> Expr {
    match binders.is_empty() {
        true => body,
        false => Expr::new(ExprKind::Quantifier(Quantifier::All, binders, Box::new(body))),
    }
}
