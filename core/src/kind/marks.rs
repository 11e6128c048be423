//! Marks by name, in one form for every kind of puzzle.

use std::fmt;

use super::Basis;
use crate::base::{Error, FaultKind, Name, Value};
use crate::model::{ItemId, Mark};
use crate::steps::Fact;
use crate::variables::terms::spelled;

/// A mark as a person names it: two items of a grid, or a variable and a value. A kind may name
/// its marks in a way of its own, as by two cells.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct NamedMark {
    /// An item or a variable.
    pub a: MarkSide,
    /// An item or a value.
    pub b: MarkSide,
    /// True for a tick.
    pub holds: bool,
}

/// One of the two names in a mark. A text, a number or a truth converts into it, and so does a pair
/// of a category's name and an item's.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MarkSide {
    /// An item's category. It is needed only where two have an item of this name.
    pub category: Option<Name>,
    /// The name. In a grid, a number stands for its digits.
    pub value: Value,
}

impl NamedMark {
    /// The mark that `a` is `b`, or is not.
    pub fn new(a: impl Into<MarkSide>, b: impl Into<MarkSide>, holds: bool) -> Self {
        Self { a: a.into(), b: b.into(), holds }
    }
}

impl MarkSide {
    /// The name as text, without its category.
    pub fn spelled(&self) -> Name {
        spelled(&self.value)
    }
}

impl<V: Into<Value>> From<V> for MarkSide {
    fn from(value: V) -> Self {
        Self { category: None, value: value.into() }
    }
}

impl From<(&str, &str)> for MarkSide {
    fn from((category, item): (&str, &str)) -> Self {
        Self { category: Some(category.into()), value: item.into() }
    }
}

impl fmt::Display for MarkSide {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spelled().fmt(formatter)
    }
}

pub(super) fn foreign_mark() -> Error {
    Error::invalid(
        FaultKind::Argument,
        "the mark is not one of this puzzle's; find it by its names",
    )
}

impl Basis<'_> {
    pub(super) fn find_mark(self, named: &NamedMark) -> Result<Fact, Error> {
        match self {
            Self::Grid(puzzle) => {
                let item = |side: &MarkSide| match &side.category {
                    Some(category) => puzzle.find_item_in(category, &side.spelled()),
                    None => puzzle.find_item(&side.spelled()),
                };
                Ok(Mark::new(item(&named.a)?, item(&named.b)?, named.holds).into())
            }
            Self::Model(kind) => kind.model().fact(&kind.mark_named(named)?),
        }
    }

    pub(crate) fn name_mark(self, mark: Fact) -> Result<NamedMark, Error> {
        let named = match (self, self.own_mark(mark)?) {
            (Self::Grid(puzzle), Fact::Mark(mark)) => {
                let side = |id: ItemId| (puzzle[puzzle[id].category()].name(), puzzle[id].name());
                Some(NamedMark::new(side(mark.a), side(mark.b), mark.together))
            }
            (Self::Model(kind), mark) => kind.mark_names(mark),
            _ => None,
        };
        named.ok_or_else(foreign_mark)
    }

    /// The mark in the one form that steps give it, if it is a mark of this puzzle.
    pub(crate) fn own_mark(self, mark: Fact) -> Result<Fact, Error> {
        match self {
            Self::Grid(puzzle) => {
                let mark = Mark::try_from(mark)?;
                puzzle.check_mark(mark).map(|()| mark.into())
            }
            Self::Model(kind) => {
                let literal = kind.model().literal(mark).ok_or_else(foreign_mark)?;
                Ok(kind.model().0.fact(literal))
            }
        }
    }
}
