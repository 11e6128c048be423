//! Terms and statements, for building by calls.
//!
//! These calls return the expression itself, so that they nest. It belongs to the draft, and may
//! be used any number of times. On failure they return null. Any call that is given that null
//! fails in turn and keeps the first error, so only the outermost needs a check. Names are checked
//! by `logigrid_draft_build`.

use logigrid::{Binder, Decimal, Error, Expr, ExprKind, FaultKind, Op, Quantifier, caps};

use crate::callbacks::{self, logigrid_objective_callback, logigrid_rule_callback};
use crate::draft::{category_named, logigrid_draft};
use crate::error::caught;
use crate::prelude::*;

/// A term or a statement.
pub struct logigrid_expr(Expr);

/// The expressions of one draft, and the first failure to make one.
#[derive(Default)]
pub(crate) struct Arena {
    made: Vec<std::sync::Arc<logigrid_expr>>,
    failure: Option<Failure>,
}

impl Arena {
    pub(crate) fn get(&self, expr: Option<&logigrid_expr>) -> Result<Expr, Failure> {
        need(expr).map(|expr| expr.0.clone()).map_err(|null| self.failure.clone().unwrap_or(null))
    }

    /// Sizes are checked before copying, since an expression used twice a level doubles each time.
    pub(crate) fn all(&self, exprs: &[Option<&logigrid_expr>]) -> Result<Vec<Expr>, Failure> {
        let mut terms = 0;
        for expr in exprs.iter().flatten() {
            terms += size(&expr.0);
            if terms > caps::TERMS {
                let message =
                    format!("an expression has more than {} terms; use fewer", caps::TERMS);
                return Err(Error::invalid(FaultKind::TooLarge, message).into());
            }
        }
        exprs.iter().map(|&expr| self.get(expr)).collect()
    }

    /// Once a failure has reached the caller as a code, it is not the cause of a later null.
    pub(crate) fn forget_failure(&mut self) {
        self.failure = None;
    }
}

fn size(expr: &Expr) -> usize {
    1 + expr.children().map(size).sum::<usize>()
}

fn make(
    draft: Option<&mut logigrid_draft>,
    body: impl FnOnce(&Arena) -> Result<Expr, Failure>,
) -> *const logigrid_expr {
    make_with_lines(draft, |arena, _| body(arena))
}

fn make_with_lines(
    draft: Option<&mut logigrid_draft>,
    body: impl FnOnce(&Arena, &mut logigrid::Draft) -> Result<Expr, Failure>,
) -> *const logigrid_expr {
    let made = need(draft).and_then(|logigrid_draft { lines, arena }| {
        let expr = caught(|| body(arena, lines)).inspect_err(|failure| {
            arena.failure.get_or_insert_with(|| failure.clone());
        })?;
        arena.made.push(logigrid_expr(expr).into());
        Ok(lend(arena.made.last().map(AsRef::as_ref)))
    });
    made.unwrap_or_else(|failure| {
        failure.report();
        std::ptr::null()
    })
}

fn unknown(what: &str, name: &str, cure: &str) -> Failure {
    Error::invalid(FaultKind::UnknownName, format!("no {what} `{name}`; {cure}")).into()
}

fn operation(symbol: &str, mut operands: Vec<Expr>) -> Result<Expr, Failure> {
    if symbol == "-" && operands.len() > 1 {
        let subtracted = operands.split_off(1);
        operands.extend(subtracted.into_iter().map(|term| Expr::op(Op::Negate, vec![term])));
        return Ok(Expr::op(Op::Add, operands));
    }
    let cure = "spell it as in a puzzle's text, such as `is not`, `<=` or `and`";
    Ok(Expr::op(Op::named(symbol).ok_or_else(|| unknown("operator", symbol, cure))?, operands))
}

/// Any term or statement, from its text: "Age(Amy) < Age(Bo)".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_parse(
    draft: Option<&mut logigrid_draft>,
    text: Text,
) -> *const logigrid_expr {
    make(draft, |_| Ok(logigrid::parse_expr(text.get()?)?))
}

/// An item, a list, a category or a clue's label, whichever its place calls for. The name is
/// taken as it is, with no quotes.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_name(
    draft: Option<&mut logigrid_draft>,
    name: Text,
) -> *const logigrid_expr {
    make(draft, |_| Ok(Expr::name(name.get()?)))
}

/// `Category[item]`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_item(
    draft: Option<&mut logigrid_draft>,
    category: Text,
    item: Text,
) -> *const logigrid_expr {
    make(draft, |_| Ok(Expr::item(category.get()?, item.get()?)))
}

/// The number `units` over 10 to the power `scale`: 3 is (3, 0), and 1.25 is (125, 2).
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_number(
    draft: Option<&mut logigrid_draft>,
    units: i64,
    scale: u8,
) -> *const logigrid_expr {
    make(draft, |_| {
        let most = Decimal::MAX_DIGITS;
        let too_fine = || Failure::range(format!("the scale is {scale}; use at most {most}"));
        Ok(Decimal::new(units, scale).ok_or_else(too_fine)?.into())
    })
}

/// A quantifier's variable, or a definition's parameter.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_variable(
    draft: Option<&mut logigrid_draft>,
    name: Text,
) -> *const logigrid_expr {
    make(draft, |_| Ok(Expr::new(ExprKind::Variable(name.get()?.into()))))
}

/// `(a, b, c)`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_list(
    draft: Option<&mut logigrid_draft>,
    members: Array<Option<&logigrid_expr>>,
    count: usize,
) -> *const logigrid_expr {
    make(draft, |arena| Ok(Expr::new(ExprKind::List(arena.all(members.get(count)?)?))))
}

/// `name(a, b)`: a category, a definition, or a built-in function such as "gap" or "count".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_call(
    draft: Option<&mut logigrid_draft>,
    name: Text,
    arguments: Array<Option<&logigrid_expr>>,
    count: usize,
) -> *const logigrid_expr {
    make(draft, |arena| Ok(Expr::call(name.get()?, arena.all(arguments.get(count)?)?)))
}

/// An operator on its operands, spelled as in the text. "not" and "-" take one. "+", "-", "*",
/// "and" and "or" take two or more. These take two: "%", "=", "!=", "<", "<=", ">", ">=", "is",
/// "is not", "xor", "iff" and "if"; and, with a list as the second, "is one of", "is none of" and
/// "is exactly one of".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_op(
    draft: Option<&mut logigrid_draft>,
    op: Text,
    operands: Array<Option<&logigrid_expr>>,
    count: usize,
) -> *const logigrid_expr {
    make(draft, |arena| operation(op.get()?, arena.all(operands.get(count)?)?))
}

/// The same for two operands, in the order of the text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_binary(
    draft: Option<&mut logigrid_draft>,
    left: Option<&logigrid_expr>,
    op: Text,
    right: Option<&logigrid_expr>,
) -> *const logigrid_expr {
    make(draft, |arena| operation(op.get()?, arena.all(&[left, right])?))
}

/// A clue of a named type, such as "before", "next_to" or "either_or", with its items in the order
/// that `logigrid_clue_type` gives. `category`, which must be in the draft already, and
/// `amount`, which is decimal text, are null where the type has none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_state(
    draft: Option<&mut logigrid_draft>,
    clue_type: Text,
    items: Array<Option<&logigrid_expr>>,
    count: usize,
    category: Text,
    amount: Text,
) -> *const logigrid_expr {
    make_with_lines(draft, |arena, lines| {
        let category = category.optional()?.map(|name| category_named(lines, name)).transpose()?;
        let (name, cure) = (clue_type.get()?, "use a name such as `same`, `before` or `next_to`");
        let clue_type =
            logigrid::ClueType::named(name).ok_or_else(|| unknown("clue type", name, cure))?;
        let amount = amount.optional()?.map(str::parse).transpose()?;
        Ok(clue_type.state(arena.all(items.get(count)?)?, category.as_deref(), amount)?)
    })
}

/// `quantifier(x in range, y: body)`, for "all", "any", "count", "sum", "min" or "max". `ranges`
/// has one for each variable: a list, the name of a list, or the name of a category. Where
/// `ranges` itself is null, every variable goes over all rows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_quantifier(
    draft: Option<&mut logigrid_draft>,
    quantifier: Text,
    variables: Array<Text>,
    ranges: Array<Option<&logigrid_expr>>,
    count: usize,
    body: Option<&logigrid_expr>,
) -> *const logigrid_expr {
    make(draft, |arena| {
        let (word, cure) = (quantifier.get()?, "use `all`, `any`, `count`, `sum`, `min` or `max`");
        let quantifier =
            Quantifier::named(word).ok_or_else(|| unknown("quantifier", word, cure))?;
        let ranges = if ranges.is_null() { &[] } else { ranges.get(count)? };
        let mut parts = arena.all(&[&[body], ranges].concat())?;
        let (body, mut ranges) = (parts.remove(0), parts.into_iter());
        let binders =
            variables.get(count)?.iter().map(|name| Ok(Binder::new(name.get()?, ranges.next())));
        let binders = binders.collect::<Result<_, Failure>>()?;
        Ok(Expr::new(ExprKind::Quantifier(quantifier, binders, Box::new(body))))
    })
}

/// Your own rule on the terms in `reads`, to stand as a whole plain clue. It is asked once they
/// are settled, or with `early` before that too. "Age(Amy)" reads an item, and "Age(Amy) + 0" its
/// number.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_rule(
    draft: Option<&mut logigrid_draft>,
    callback: logigrid_rule_callback,
    data: UserData,
    reads: Array<Option<&logigrid_expr>>,
    count: usize,
    early: bool,
) -> *const logigrid_expr {
    make(draft, |arena| {
        let callback = callbacks::rule(callback, data, early)?;
        Ok(Expr::new(ExprKind::Rule(callback, arena.all(reads.get(count)?)?)))
    })
}

/// Your own number, from the terms in `reads`, to stand as a whole objective.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_expr_measure(
    draft: Option<&mut logigrid_draft>,
    callback: logigrid_objective_callback,
    data: UserData,
    reads: Array<Option<&logigrid_expr>>,
    count: usize,
    early: bool,
) -> *const logigrid_expr {
    make(draft, |arena| {
        let callback = callbacks::objective(callback, data, early)?;
        Ok(Expr::new(ExprKind::Measure(callback, arena.all(reads.get(count)?)?)))
    })
}
