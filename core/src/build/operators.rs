//! Operators and methods that join expressions. They make the trees that the text reader does.

use std::ops;

use crate::base::Name;
use crate::model::{Comparator, Expr, ExprKind, Op};

macro_rules! binary {
    ($($(#[$doc:meta])* $method:ident => $op:expr;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $method(self, other: impl Into<Self>) -> Self {
            Self::op($op, vec![self, other.into()])
        }
    )*};
}

impl Expr {
    binary! {
        /// `self is other`.
        is => Op::Is;
        /// `self is not other`.
        is_not => Op::IsNot;
        /// `self is one of other`, which is a [`super::list`] or the name of one.
        one_of => Op::OneOf;
        /// `self is exactly one of other`.
        exactly_one_of => Op::ExactlyOneOf;
        /// `self is none of other`.
        none_of => Op::NoneOf;
        /// `self = other`.
        equals => Op::Compare(Comparator::Equal);
        /// `self != other`.
        not_equals => Op::Compare(Comparator::NotEqual);
        /// `self < other`.
        less_than => Op::Compare(Comparator::Less);
        /// `self <= other`.
        at_most => Op::Compare(Comparator::AtMost);
        /// `self > other`.
        greater_than => Op::Compare(Comparator::Greater);
        /// `self >= other`.
        at_least => Op::Compare(Comparator::AtLeast);
        /// `self iff other`.
        iff => Op::Iff;
        /// `if self then other`.
        implies => Op::If;
    }

    /// `self op other`. A run of one operator stays flat, however long, and so within the limit
    /// on nesting.
    fn joined(self, op: Op, other: Self) -> Self {
        let runs_on = matches!(op, Op::Add | Op::Multiply | Op::And | Op::Or);
        match self.into_kind() {
            ExprKind::Op(first, mut operands) if runs_on && first == op => {
                operands.push(other);
                Self::op(op, operands)
            }
            left => Self::op(op, vec![Self::new(left), other]),
        }
    }
}

macro_rules! operators {
    ($($name:ident :: $method:ident => $op:ident),*) => {$(
        impl<T: Into<Expr>> ops::$name<T> for Expr {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                self.joined(Op::$op, other.into())
            }
        }
    )*};
}

operators!(
    Add::add => Add, Mul::mul => Multiply, Rem::rem => Remainder,
    BitAnd::bitand => And, BitOr::bitor => Or, BitXor::bitxor => Xor
);

impl<T: Into<Expr>> ops::Sub<T> for Expr {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self.joined(Op::Add, -other.into())
    }
}

impl ops::Mul<Expr> for i64 {
    type Output = Expr;

    fn mul(self, other: Expr) -> Expr {
        Expr::from(self) * other
    }
}

impl ops::Neg for Expr {
    type Output = Self;

    fn neg(self) -> Self {
        Self::op(Op::Negate, vec![self])
    }
}

impl ops::Not for Expr {
    type Output = Self;

    fn not(self) -> Self {
        Self::op(Op::Not, vec![self])
    }
}

impl From<&Self> for Expr {
    fn from(expr: &Self) -> Self {
        expr.clone()
    }
}

impl From<String> for Expr {
    fn from(name: String) -> Self {
        Self::name(name)
    }
}

impl From<&Name> for Expr {
    fn from(name: &Name) -> Self {
        Self::name(name)
    }
}
