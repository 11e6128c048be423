//! What a clue means: its tree with names resolved, and definitions and quantifiers expanded.
//!
//! All arithmetic here is on whole numbers. Decimals were brought to a common scale, and every
//! result is known to stay within [`super::caps::MAGNITUDE`], so nothing can overflow.

use super::{CategoryId, ClueId, Comparator, ItemId};
use crate::base::{Callback, Decimal};

/// A term that names a row, or has no value.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    /// The row of an item that has at most one.
    Item(ItemId),
    /// The row that the inner row's item stands for (see [`super::Puzzle::stands_for`]).
    Link(CategoryId, Box<Who>),
}

impl Who {
    #[inline]
    pub(crate) fn item(&self) -> Option<ItemId> {
        match self {
            Self::Item(item) => Some(*item),
            Self::Link(..) => None,
        }
    }
}

/// True or false in every solution. An atom with a term that has no value is false.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Statement {
    Constant(bool),
    /// The row has the item.
    Has(Who, ItemId),
    /// Two links name the same row. Where one side is an item, the statement is `Has`.
    SameRow(Who, Who),
    /// Each row's item in its category has the same name.
    SameItem(CategoryId, Who, CategoryId, Who),
    Compare(Comparator, Box<[Number; 2]>),
    /// Each names a row, and all differ.
    Distinct(Vec<Who>),
    /// The first list names different rows, which are the second in some order.
    /// Here alone, in the second list, a `Who::Item` may be an item that repeats.
    Match(Vec<Who>, Vec<Who>),
    /// The truth value of a doubtful clue or testimony.
    Holds(ClueId),
    Acyclic(CategoryId),
    Not(Box<Statement>),
    All(Vec<Statement>),
    Any(Vec<Statement>),
    /// Also `xor`.
    ExactlyOne(Vec<Statement>),
    Iff(Box<[Statement; 2]>),
    If(Box<[Statement; 2]>),
}

/// A whole number, or no value.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Number {
    /// Worth `units`. The author's number is `units / 10^scale`, which only wording needs.
    Constant {
        units: i64,
        scale: u8,
    },
    /// The number of the row's item, at its category's scale.
    Value(CategoryId, Who),
    /// The place of the row's item, from 1.
    Place(CategoryId, Who),
    Gap(CategoryId, Who, Who),
    Offset(CategoryId, Who, Who),
    Size(CategoryId, Who),
    Depth(CategoryId, Who),
    /// How many of the row's testimonies have this truth value.
    Told(Who, bool),
    Count(Vec<Statement>),
    /// Times a power of ten that the author did not write, to reach a common scale.
    Rescale(i64, Box<Number>),
    Negate(Box<Number>),
    Abs(Box<Number>),
    Multiply(Box<[Number; 2]>),
    Remainder(Box<[Number; 2]>),
    /// `a + b`, `min(a, b)` or `max(a, b)`: no value if any part has none.
    Strict(Fold, Vec<Number>),
    /// `sum(x: …)`, `min(x: …)` or `max(x: …)`: over the parts that have a value.
    Skipping(Fold, Vec<Number>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Fold {
    Sum,
    Min,
    Max,
}

impl Fold {
    #[inline]
    pub(crate) fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Sum => a + b,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        }
    }
}

/// Anything that can be asked, or read by a callback.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Term {
    Statement(Statement),
    /// The row's item in a category that gives it at most one.
    Item(CategoryId, Who),
    /// A number, and its decimal places.
    Number(Number, u8),
}

/// What a clue says.
#[derive(Debug, Clone)]
pub(crate) enum Body {
    Statement(Statement),
    /// Only a plain clue can be a callback.
    Rule(Callback<bool>, Vec<Term>),
}

/// What an objective measures.
#[derive(Debug, Clone)]
pub(crate) enum Measure {
    /// A number, and its decimal places.
    Number(Number, u8),
    Callback(Callback<Decimal>, Vec<Term>),
}

impl Statement {
    /// The parts that it requires, each with the truth value that it must have.
    pub(crate) fn conjuncts(&self) -> Vec<(&Self, bool)> {
        let mut parts = Vec::new();
        self.flatten(true, true, &mut parts);
        parts
    }

    /// Adds the parts of nested `and`s, or else of `or`s, with negations pushed in.
    pub(super) fn flatten<'s>(
        &'s self,
        truth: bool,
        is_and: bool,
        all: &mut Vec<(&'s Self, bool)>,
    ) {
        match (self, truth == is_and) {
            (Self::Not(inner), _) => inner.flatten(!truth, is_and, all),
            (Self::All(parts), true) | (Self::Any(parts), false) => {
                parts.iter().for_each(|part| part.flatten(truth, is_and, all));
            }
            _ => all.push((self, truth)),
        }
    }

    /// Row `a` is the row `b`, or has the item `b`.
    pub(crate) fn is(a: Who, b: Who) -> Self {
        match (a, b) {
            (who, Who::Item(item)) | (Who::Item(item), who) => Self::Has(who, item),
            (a, b) => Self::SameRow(a, b),
        }
    }

    pub(crate) fn compare(left: Number, comparator: Comparator, right: Number) -> Self {
        match (&left, &right) {
            (Number::Constant { units: a, .. }, Number::Constant { units: b, .. }) => {
                Self::Constant(comparator.holds(a, b))
            }
            _ => Self::Compare(comparator, Box::new([left, right])),
        }
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Constant(truth) => Self::Constant(!truth),
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }

    pub(crate) fn all(parts: Vec<Self>) -> Self {
        Self::joined(parts, true, Self::All)
    }

    pub(crate) fn any(parts: Vec<Self>) -> Self {
        Self::joined(parts, false, Self::Any)
    }

    pub(crate) fn implies(self, then: Self) -> Self {
        match (self, then) {
            (Self::Constant(false), _) | (_, Self::Constant(true)) => Self::Constant(true),
            (Self::Constant(true), then) => then,
            (condition, Self::Constant(false)) => condition.negated(),
            (condition, then) => Self::If(Box::new([condition, then])),
        }
    }

    /// Drops constants, which quantifiers leave behind in conditions such as `x is not y`.
    fn joined(mut parts: Vec<Self>, neutral: bool, join: fn(Vec<Self>) -> Self) -> Self {
        parts.retain(|part| !matches!(part, Self::Constant(truth) if *truth == neutral));
        if parts.iter().any(|part| matches!(part, Self::Constant(_))) {
            return Self::Constant(!neutral);
        }
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or(Self::Constant(neutral)),
            _ => join(parts),
        }
    }
}

impl Number {
    pub(crate) fn whole(units: i64) -> Self {
        Self::Constant { units, scale: 0 }
    }
}
