//! What only a question may say: `must`, `could`, `settles` and `which`.
//!
//! A question is elaborated once to find its probes, and again with their truth values.

use super::terms::{Elaborator, Env};
use super::{Checked, fault};
use crate::base::{FaultKind, Name};
use crate::model::formula::{Statement, Term};
use crate::model::question::{Asked, Part, Probe};
use crate::model::{Binder, Expr, ExprKind, Modality, Quantifier};

/// The probes of the part that is being elaborated.
pub(super) struct Probing {
    truths: std::vec::IntoIter<Option<bool>>,
    open: Vec<Probe>,
}

impl Elaborator<'_> {
    /// A question's term or, if `is_choice`, a choice. `truths` decides its probes, in order.
    pub(super) fn part(
        &mut self,
        expr: &Expr,
        is_choice: bool,
        truths: &[Option<bool>],
    ) -> Checked<Part> {
        self.probing = Some(Probing { truths: Vec::from(truths).into_iter(), open: Vec::new() });
        let asked = match expr.kind() {
            _ if is_choice => {
                self.statement(expr, &Env::Top).map(|it| Asked::Term(Term::Statement(it)))
            }
            ExprKind::Quantifier(Quantifier::Which, binders, body) => {
                self.which(binders, body, expr)
            }
            _ => self.term(expr).map(Asked::Term),
        };
        let probes = self.probing.take().map(|probing| probing.open).unwrap_or_default();
        Ok(Part { asked: asked?, probes })
    }

    fn which(&mut self, binders: &[Binder], body: &Expr, at: &Expr) -> Checked<Asked> {
        if binders.len() != 1 {
            return fault(FaultKind::Type, at, "`which` takes one variable; write `which(x: p)`");
        }
        self.met_variables = true;
        let mut members = Vec::new();
        self.each_binding(binders, at, &Env::Top, &mut |this, env| {
            if let Env::Variable { item, .. } = env {
                members.push((*item, this.statement(body, env)?));
            }
            Ok(())
        })?;
        Ok(Asked::Which(members))
    }

    pub(super) fn probe(
        &mut self,
        modality: Modality,
        argument: &Expr,
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Statement> {
        let Some(mut probing) = self.probing.take() else {
            let message = format!(
                "`{}` speaks of all the solutions, so it stands only in what a question asks, and not inside another of its kind; write the statement alone",
                modality.as_str()
            );
            return fault(FaultKind::Type, at, message);
        };
        let statement = match probing.truths.next().flatten() {
            Some(truth) => Statement::Constant(truth),
            None => {
                let statement = self.statement(argument, env)?;
                let expr = self.closed(argument, env, &mut Vec::new())?;
                probing.open.push(Probe { modality, expr, statement: statement.clone() });
                statement
            }
        };
        self.probing = Some(probing);
        Ok(statement)
    }

    /// The expression with what each variable stands for, but for those that it binds itself.
    fn closed(&mut self, expr: &Expr, env: &Env<'_>, bound: &mut Vec<Name>) -> Checked<Expr> {
        self.nested(expr, |this| {
            let mut each = |parts: &[Expr]| -> Checked<Vec<Expr>> {
                parts.iter().map(|part| this.closed(part, env, bound)).collect()
            };
            Ok(Expr::new(match expr.kind() {
                ExprKind::List(parts) => ExprKind::List(each(parts)?),
                ExprKind::Call(name, parts) => ExprKind::Call(name.clone(), each(parts)?),
                ExprKind::Op(op, parts) => ExprKind::Op(*op, each(parts)?),
                ExprKind::Chain(signs, parts) => ExprKind::Chain(signs.clone(), each(parts)?),
                ExprKind::Quantifier(quantifier, binders, body) => {
                    let (outer, mut binders) = (bound.len(), binders.clone());
                    for Binder { name, range } in &mut binders {
                        *range = range.take().map(|it| this.closed(&it, env, bound)).transpose()?;
                        bound.push(name.clone());
                    }
                    let body = this.closed(body, env, bound)?;
                    bound.truncate(outer);
                    ExprKind::Quantifier(*quantifier, binders, Box::new(body))
                }
                ExprKind::Variable(name) if !bound.contains(name) => {
                    let (given, env) = this.substitute(expr, env);
                    return match given.kind() {
                        ExprKind::Variable(_) => Ok(this.puzzle.item_expr(this.named(given, env)?)),
                        _ => this.closed(given, env, &mut Vec::new()),
                    };
                }
                leaf => leaf.clone(),
            }))
        })
    }
}
