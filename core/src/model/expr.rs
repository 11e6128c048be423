//! Terms and statements as an author writes them: by name, and not yet checked.

use super::caps;
use crate::base::{Callback, Decimal, Name, Span};

/// A term or a statement. Text, JSON and builders all make this one tree.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Expr {
    kind: ExprKind,
    span: Span,
    depth: u16,
}

/// The forms of an [`Expr`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExprKind {
    /// A number that is not negative; `-3` is [`Op::Negate`] of it.
    Number(Decimal),
    /// An item, a list, a category or a clue's label, whichever its place calls for.
    Name(Name),
    /// A quantifier's variable, or a definition's parameter.
    Variable(Name),
    /// `Category[item]`.
    Item(Name, Name),
    /// `(a, b, c)`.
    List(Vec<Expr>),
    /// `name(a, b)`: a category, a definition or a built-in function, looked up in that order.
    Call(Name, Vec<Expr>),
    /// `name(x, y in Staff: body)`.
    Quantifier(Quantifier, Vec<Binder>, Box<Expr>),
    /// An operator and its operands.
    Op(Op, Vec<Expr>),
    /// `a < b <= c`: two or more comparisons, and one operand more.
    Chain(Vec<Comparator>, Vec<Expr>),
    /// The caller's own rule, and the terms that it reads. It is a whole clue.
    Rule(Callback<bool>, Vec<Expr>),
    /// The caller's own objective, and the terms that it reads. It is a whole objective.
    Measure(Callback<Decimal>, Vec<Expr>),
    /// Stands for a tree that was nested past the limit, so that no such tree is ever held.
    TooDeep,
}

/// The operators.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Op {
    /// `-a`.
    Negate,
    /// `a + b + …`. `a - b` is the sum of `a` and the negation of `b`.
    Add,
    /// `a * b * …`.
    Multiply,
    /// `a % b`.
    Remainder,
    /// `a < b`, and the like.
    Compare(Comparator),
    /// `a is b`.
    Is,
    /// `a is not b`.
    IsNot,
    /// `a is one of list`.
    OneOf,
    /// `a is exactly one of list`.
    ExactlyOneOf,
    /// `a is none of list`.
    NoneOf,
    /// `not p`.
    Not,
    /// `p and q and …`.
    And,
    /// `p xor q`.
    Xor,
    /// `p or q or …`.
    Or,
    /// `p iff q`.
    Iff,
    /// `if p then q`.
    If,
}

/// The six comparisons.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Comparator {
    /// `=`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
}

impl Comparator {
    /// The sign in `.lg` text.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn holds<T: Ord>(self, left: T, right: T) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }

    /// The same comparison with its sides swapped.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Equal | Self::NotEqual => self,
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
        }
    }

    /// The comparison that holds just when this one fails, where both sides have a value.
    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }
}

/// What a quantifier does with the values of its body.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quantifier {
    /// Whether all are true.
    All,
    /// Whether any is true.
    Any,
    /// How many are true.
    Count,
    /// Their sum.
    Sum,
    /// The least.
    Min,
    /// The greatest.
    Max,
    /// The items for which it is true. It is a whole question.
    Which,
}

impl Quantifier {
    /// The word in `.lg` text.
    #[inline]
    pub fn as_str(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Any => "any",
            Self::Count => "count",
            Self::Sum => "sum",
            Self::Min => "min",
            Self::Max => "max",
            Self::Which => "which",
        }
    }

    /// The quantifier that this word names.
    pub fn named(word: &str) -> Option<Self> {
        let all = [Self::All, Self::Any, Self::Count, Self::Sum, Self::Min, Self::Max, Self::Which];
        all.into_iter().find(|quantifier| quantifier.as_str() == word)
    }
}

/// One variable of a quantifier.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binder {
    /// The variable's name.
    pub name: Name,
    /// A list, or the name of a list or category; `None` for all rows.
    pub range: Option<Expr>,
}

impl Binder {
    /// A variable over `range`, or over all rows.
    pub fn new(name: impl Into<Name>, range: Option<Expr>) -> Self {
        Self { name: name.into(), range }
    }
}

impl Expr {
    /// An expression of this form. A negative number becomes the negation of a positive one.
    #[inline(always)]
    pub fn new(kind: ExprKind) -> Self {
        // Inlined, the common forms are made in place, which is much of the speed of reading.
        let below = match &kind {
            ExprKind::Name(_) => 0,
            ExprKind::Op(_, parts) | ExprKind::Call(_, parts) => {
                parts.iter().fold(0, |deepest, part| part.depth.max(deepest))
            }
            _ => return Self::of_any_form(kind),
        };
        if usize::from(below) >= caps::NESTING {
            return Self::of_any_form(kind);
        }
        Self { kind, span: Span::default(), depth: below + 1 }
    }

    fn of_any_form(kind: ExprKind) -> Self {
        if let ExprKind::Number(number) = kind
            && number.units() < 0
        {
            return Self::op(Op::Negate, vec![Self::new(ExprKind::Number(-number))]);
        }
        let mut expr = Self { kind, span: Span::default(), depth: 1 };
        expr.depth += expr.children().map(|child| child.depth).max().unwrap_or(0);
        if usize::from(expr.depth) > caps::NESTING {
            expr.kind = ExprKind::TooDeep;
            expr.depth = caps::NESTING as u16;
        }
        expr
    }

    /// An item, list, category or label by name.
    pub fn name(name: impl Into<Name>) -> Self {
        Self::new(ExprKind::Name(name.into()))
    }

    /// `category[item]`.
    pub fn item(category: impl Into<Name>, item: impl Into<Name>) -> Self {
        Self::new(ExprKind::Item(category.into(), item.into()))
    }

    /// `name(arguments)`.
    pub fn call(name: impl Into<Name>, arguments: Vec<Expr>) -> Self {
        Self::new(ExprKind::Call(name.into(), arguments))
    }

    /// An operator on its operands.
    pub fn op(op: Op, operands: Vec<Expr>) -> Self {
        Self::new(ExprKind::Op(op, operands))
    }

    /// Records where the expression stands in its source text, for errors.
    #[must_use]
    #[inline]
    pub fn at(mut self, span: Span) -> Self {
        self.span = span;
        self
    }

    /// Its form.
    #[inline]
    pub fn kind(&self) -> &ExprKind {
        &self.kind
    }

    /// Takes it apart.
    pub fn into_kind(self) -> ExprKind {
        self.kind
    }

    /// Where it stands in its source text.
    #[inline]
    pub fn span(&self) -> Span {
        self.span
    }

    /// The expressions directly inside this one.
    #[inline]
    pub fn children(&self) -> impl Iterator<Item = &Expr> {
        let (binders, operands): (&[Binder], &[Expr]) = match &self.kind {
            ExprKind::List(operands)
            | ExprKind::Call(_, operands)
            | ExprKind::Op(_, operands)
            | ExprKind::Chain(_, operands)
            | ExprKind::Rule(_, operands)
            | ExprKind::Measure(_, operands) => (&[], operands),
            ExprKind::Quantifier(_, binders, body) => (binders, std::slice::from_ref(body)),
            _ => (&[], &[]),
        };
        binders.iter().filter_map(|binder| binder.range.as_ref()).chain(operands)
    }

    /// For changes to names only, which leave the depth as it is.
    pub(super) fn kind_mut(&mut self) -> &mut ExprKind {
        &mut self.kind
    }
}

impl From<&str> for Expr {
    fn from(name: &str) -> Self {
        Self::name(name)
    }
}

impl From<Decimal> for Expr {
    fn from(number: Decimal) -> Self {
        Self::new(ExprKind::Number(number))
    }
}

impl From<i64> for Expr {
    fn from(number: i64) -> Self {
        Decimal::from(number).into()
    }
}
