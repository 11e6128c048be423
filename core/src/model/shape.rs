//! A clue as data: its named type, and what it is about.

use super::{CategoryId, ItemId};
use crate::base::Decimal;

/// What a clue says, by name. Each type gives the order of [`Shape::items`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClueType {
    /// `[a, b]`: `a` is `b`.
    Same,
    /// `[a, b]`: `a` is not `b`.
    Different,
    /// `[a, b]`: `a` is somewhere lower than `b` in the category.
    Before,
    /// `[a, b]`: `b` is exactly the amount, which is positive, higher than `a`.
    Offset,
    /// `[a, b]`: they are one place apart, in either order.
    NextTo,
    /// `[a, b]`: they are exactly the amount apart, in either order.
    Gap,
    /// `[a, b, c]`: `b` is higher than `a` and lower than `c`.
    Between,
    /// `[a, b, c, …]`: `a` is one of the others. The amount is 1 where it is exactly one.
    EitherOr,
    /// `[a, b, c, …]`: `a` is none of the others.
    NeitherNor,
    /// `[a, b, c, d]`: the first half are different rows, and the second half in some order.
    Pairs,
    /// `[a, b, c, …]`: all are different rows.
    AllDifferent,
    /// `[a, b, c, d]`: if `a` is `b`, then `c` is `d`.
    IfThen,
    /// `[a, b, c, d, …]`: at least the amount of "`a` is `b`", "`c` is `d`", … are true.
    AtLeast,
    /// As `AtLeast`, but at most the amount.
    AtMost,
    /// As `AtLeast`, but exactly the amount.
    Exactly,
    /// Anything else. The items are those that it mentions, each once, in order.
    General,
}

impl ClueType {
    /// All types. The generator draws by this order, so a new one goes last.
    pub const ALL: &[Self] = &[
        Self::Same,
        Self::Different,
        Self::Before,
        Self::Offset,
        Self::NextTo,
        Self::Gap,
        Self::Between,
        Self::EitherOr,
        Self::NeitherNor,
        Self::Pairs,
        Self::AllDifferent,
        Self::IfThen,
        Self::AtLeast,
        Self::AtMost,
        Self::Exactly,
        Self::General,
    ];

    /// The type that [`Self::as_str`] gives this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|clue_type| clue_type.as_str() == name)
    }

    /// The type's stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Different => "different",
            Self::Before => "before",
            Self::Offset => "offset",
            Self::NextTo => "next_to",
            Self::Gap => "gap",
            Self::Between => "between",
            Self::EitherOr => "either_or",
            Self::NeitherNor => "neither_nor",
            Self::Pairs => "pairs",
            Self::AllDifferent => "all_different",
            Self::IfThen => "if_then",
            Self::AtLeast => "at_least",
            Self::AtMost => "at_most",
            Self::Exactly => "exactly",
            Self::General => "general",
        }
    }
}

/// A clue as data, such as a game needs to draw it.
///
/// "Lower", "higher" and amounts are in the category's numbers, and go round a circular one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// Its type.
    pub clue_type: ClueType,
    /// Its items, in the order that the type gives.
    pub items: Vec<ItemId>,
    /// The category along which it compares.
    pub category: Option<CategoryId>,
    /// Its offset, gap or count.
    pub amount: Option<Decimal>,
}
