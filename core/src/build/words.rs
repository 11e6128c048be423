//! Operators by name, for builders in other languages.

use crate::model::{Comparator, Op};

impl Op {
    /// Its sign or words in `.lg` text. `-` is [`Op::Negate`].
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Negate => "-",
            Self::Add => "+",
            Self::Multiply => "*",
            Self::Remainder => "%",
            Self::Compare(comparator) => comparator.symbol(),
            Self::Is => "is",
            Self::IsNot => "is not",
            Self::OneOf => "is one of",
            Self::ExactlyOneOf => "is exactly one of",
            Self::NoneOf => "is none of",
            Self::Not => "not",
            Self::And => "and",
            Self::Xor => "xor",
            Self::Or => "or",
            Self::Iff => "iff",
            Self::If => "if",
        }
    }

    /// The operator that has this [`Self::symbol`].
    pub fn named(symbol: &str) -> Option<Self> {
        use Comparator::*;
        use Op::*;
        let comparisons = [Equal, NotEqual, Less, AtMost, Greater, AtLeast].map(Compare);
        let others = [Is, IsNot, OneOf, ExactlyOneOf, NoneOf, Not, And, Xor, Or, Iff, If];
        let arithmetic = [Negate, Add, Multiply, Remainder];
        others.into_iter().chain(comparisons).chain(arithmetic).find(|op| op.symbol() == symbol)
    }
}
