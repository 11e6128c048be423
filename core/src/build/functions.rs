//! Lists, quantifiers, calls and callbacks.

use crate::base::{Callback, Decimal, Name};
use crate::model::{Binder, Expr, ExprKind, Quantifier};

pub(super) fn exprs(parts: impl IntoIterator<Item: Into<Expr>>) -> Vec<Expr> {
    parts.into_iter().map(Into::into).collect()
}

/// `(a, b, c)`.
pub fn list(members: impl IntoIterator<Item: Into<Expr>>) -> Expr {
    Expr::new(ExprKind::List(exprs(members)))
}

/// A quantifier's variable, or a definition's parameter.
pub fn variable(name: impl Into<Name>) -> Expr {
    Expr::new(ExprKind::Variable(name.into()))
}

/// A use of a definition, or of a built-in function: `call("gap", ["Seat", "Amy", "Bo"])`.
pub fn call(name: impl Into<Name>, arguments: impl IntoIterator<Item: Into<Expr>>) -> Expr {
    Expr::call(name, exprs(arguments))
}

/// `quantifier(x, y in Staff: body)`. `body` gets one expression for each variable.
pub fn quantified<const N: usize>(
    quantifier: Quantifier,
    variables: [Binder; N],
    body: impl FnOnce([Expr; N]) -> Expr,
) -> Expr {
    let body = body(variables.each_ref().map(|binder| variable(&binder.name)));
    Expr::new(ExprKind::Quantifier(quantifier, variables.into(), Box::new(body)))
}

macro_rules! quantifiers {
    ($($(#[$doc:meta])* $function:ident => $quantifier:ident)*) => {$(
        $(#[$doc])*
        ///
        /// The variable is `"x"` for all rows, or `("x", range)` for a list or a category.
        pub fn $function(variable: impl Into<Binder>, body: impl FnOnce(Expr) -> Expr) -> Expr {
            quantified(Quantifier::$quantifier, [variable.into()], |[variable]| body(variable))
        }
    )*};
}

quantifiers! {
    /// `all(x: statement)`.
    all => All
    /// `any(x: statement)`.
    any => Any
    /// `count(x: statement)`.
    count => Count
    /// `sum(x: number)`.
    sum => Sum
    /// `min(x: number)`.
    min => Min
    /// `max(x: number)`.
    max => Max
}

impl From<&str> for Binder {
    fn from(name: &str) -> Self {
        Self::new(name, None)
    }
}

impl<R: Into<Expr>> From<(&str, R)> for Binder {
    fn from((name, range): (&str, R)) -> Self {
        Self::new(name, Some(range.into()))
    }
}

/// The caller's own rule, as a whole plain clue. It gets the values of `reads`, in order.
pub fn rule(reads: impl IntoIterator<Item: Into<Expr>>, rule: Callback<bool>) -> Expr {
    Expr::new(ExprKind::Rule(rule, exprs(reads)))
}

/// The caller's own objective. It gets the values of `reads`, in order.
pub fn measure(reads: impl IntoIterator<Item: Into<Expr>>, measure: Callback<Decimal>) -> Expr {
    Expr::new(ExprKind::Measure(measure, exprs(reads)))
}
