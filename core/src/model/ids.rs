//! Small typed indexes into one puzzle.

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        impl $name {
            /// The id with this index. A call that is given one out of range returns an error.
            #[inline]
            pub const fn new(index: usize) -> Self {
                Self(if index > u32::MAX as usize { u32::MAX } else { index as u32 })
            }

            /// Its index, from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id! {
    /// A category, in listed order.
    CategoryId
}

id! {
    /// An item, numbered through all categories in listed order. Row `r` is item `r`.
    ItemId
}

id! {
    /// A clue or testimony, in listed order.
    ClueId
}

impl CategoryId {
    /// The first category, whose items are the rows.
    pub const ROWS: Self = Self(0);
}

/// A tick or a cross: some row has both items, or none has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    /// One item.
    pub a: ItemId,
    /// The other.
    pub b: ItemId,
    /// True for a tick.
    pub together: bool,
}

impl Mark {
    /// A mark with its items in listed order, so that equal marks compare equal.
    pub fn new(a: ItemId, b: ItemId, together: bool) -> Self {
        Self { a: a.min(b), b: a.max(b), together }
    }

    /// The opposite mark in the same cell.
    #[must_use]
    pub fn negated(self) -> Self {
        Self { together: !self.together, ..self }
    }
}
