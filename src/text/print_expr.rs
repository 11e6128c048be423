//! Writes an expression, with the brackets that keep its tree.

use logigrid_core::{Binder, Expr, ExprKind, Op};

use super::expressions::Level;
use super::spelling::{is_word, keeps_unescaped, write_name, write_word};

#[derive(Default)]
pub(super) struct Printer<'a> {
    pub(super) text: String,
    pub(super) variables: Vec<&'a str>,
    pub(super) has_callback: bool,
}

/// An operator's level, and the loosest level that its operands may have.
fn levels(op: Op) -> (Level, Level) {
    match op {
        Op::If => (Level::If, Level::Iff),
        Op::Iff => (Level::Iff, Level::Or),
        Op::Or => (Level::Or, Level::Xor),
        Op::Xor => (Level::Xor, Level::And),
        Op::And => (Level::And, Level::Not),
        Op::Not => (Level::Not, Level::Not),
        Op::Add => (Level::Add, Level::Multiply),
        Op::Multiply | Op::Remainder => (Level::Multiply, Level::Negate),
        Op::Negate => (Level::Negate, Level::Negate),
        _ => (Level::Compare, Level::Add),
    }
}

impl<'a> Printer<'a> {
    pub(super) fn put(&mut self, parts: &[&str]) {
        self.text.extend(parts.iter().copied());
    }

    /// Writes `expr` where nothing looser than `room` may stand without brackets.
    pub(super) fn expr(&mut self, expr: &'a Expr, room: Level) {
        let level = match expr.kind() {
            ExprKind::Op(op, _) => levels(*op).0,
            ExprKind::Chain(..) => Level::Compare,
            _ => Level::Term,
        };
        let (open, close) = if level < room { ("(", ")") } else { ("", "") };
        self.text.push_str(open);
        match expr.kind() {
            ExprKind::Op(op, operands) => self.operation(*op, operands),
            ExprKind::Chain(comparators, operands) => {
                for (index, operand) in operands.iter().enumerate() {
                    self.expr(operand, Level::Add);
                    comparators
                        .get(index)
                        .into_iter()
                        .for_each(|sign| self.put(&[" ", sign.symbol(), " "]));
                }
            }
            ExprKind::List(members) => self.bracketed("", members, members.len() == 1),
            ExprKind::Call(name, arguments) => self.bracketed(&write_word(name), arguments, false),
            ExprKind::Quantifier(quantifier, binders, body) => {
                self.quantified(quantifier.as_str(), binders, body)
            }
            ExprKind::Rule(_, reads) | ExprKind::Measure(_, reads) => {
                self.has_callback = true;
                self.bracketed("<callback>", reads, false);
            }
            leaf => self.leaf(leaf),
        }
        self.text.push_str(close);
    }

    fn leaf(&mut self, leaf: &ExprKind) {
        match leaf {
            ExprKind::Number(number) => self.put(&[&number.to_string()]),
            ExprKind::Variable(name) => self.put(&[name]),
            ExprKind::Name(name) => {
                let is_bare = is_word(name) && !self.variables.contains(&name.as_str());
                self.put(&[&write_name(name, is_bare)]);
            }
            ExprKind::Item(category, item) => {
                let is_bare = !item.contains(['[', ']', '"']) && keeps_unescaped(item);
                self.put(&[&write_word(category), "[", &write_name(item, is_bare), "]"]);
            }
            _ => self.put(&["…"]),
        }
    }

    fn operation(&mut self, op: Op, operands: &'a [Expr]) {
        let (sign, room) = (if op == Op::If { "then" } else { op.symbol() }, levels(op).1);
        match op {
            Op::Negate => self.text.push_str(sign),
            Op::Not | Op::If => self.put(&[op.symbol(), " "]),
            _ => {}
        }
        for (index, operand) in operands.iter().enumerate() {
            let (sign, operand) = match operand.kind() {
                ExprKind::Op(Op::Negate, inner)
                    if op == Op::Add && index > 0 && inner.len() == 1 =>
                {
                    ("-", &inner[0])
                }
                _ => (sign, operand),
            };
            if index > 0 {
                self.put(&[" ", sign, " "]);
            }
            self.expr(operand, room);
        }
    }

    pub(super) fn listed(&mut self, members: &'a [Expr]) {
        for (index, member) in members.iter().enumerate() {
            self.text.push_str(if index > 0 { ", " } else { "" });
            self.expr(member, Level::If);
        }
    }

    pub(super) fn bracketed(&mut self, name: &str, members: &'a [Expr], last_comma: bool) {
        self.put(&[name, "("]);
        self.listed(members);
        self.text.push_str(if last_comma { ",)" } else { ")" });
    }

    fn quantified(&mut self, word: &str, binders: &'a [Binder], body: &'a Expr) {
        let outer = self.variables.len();
        self.put(&[word, "("]);
        for (index, binder) in binders.iter().enumerate() {
            self.put(&[if index > 0 { ", " } else { "" }, &binder.name]);
            if let Some(range) = &binder.range {
                self.text.push_str(" in ");
                self.expr(range, Level::Term);
            }
            self.variables.push(&binder.name);
        }
        self.text.push_str(": ");
        self.expr(body, Level::If);
        self.text.push(')');
        self.variables.truncate(outer);
    }
}
