//! Operators and clue types by name, for builders in other languages.

use crate::model::{ClueType, Comparator, Op};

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

impl ClueType {
    /// The type that [`Self::as_str`] gives this name.
    pub fn named(name: &str) -> Option<Self> {
        use ClueType::*;
        let along = [Before, Offset, NextTo, Gap, Between];
        let linking = [Same, Different, EitherOr, NeitherNor, Pairs, AllDifferent, IfThen];
        let mut all = along.into_iter().chain(linking).chain([AtLeast, AtMost, Exactly, General]);
        all.find(|clue_type| clue_type.as_str() == name)
    }
}
