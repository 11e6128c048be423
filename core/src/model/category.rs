//! Checked categories and items. A category is a table of ticks with bounds on each line.

use std::ops::Range;

use super::{Bounds, CategoryId, ItemId};
use crate::base::{Decimal, Name};

/// A category of a [`super::Puzzle`].
#[derive(Debug, Clone)]
pub struct Category {
    pub(super) id: CategoryId,
    pub(super) name: Name,
    pub(super) items: Range<usize>,
    /// How many items a row that takes part has.
    pub(super) per_row: Bounds,
    /// For each row, whether it takes part; empty where all do.
    pub(super) takes_part: Vec<bool>,
    pub(super) numbering: Numbering,
    pub(super) scale: u8,
    /// The largest scaled number, ignoring sign, and the greatest divisor of all of them.
    pub(super) magnitude: i64,
    pub(super) divisor: i64,
    /// The difference between neighbouring numbers, where it is the same throughout.
    pub(super) spacing: Option<i64>,
    pub(super) ordered: bool,
    pub(super) circular: bool,
    pub(super) several: bool,
    pub(super) one_to_one: bool,
    /// Whether every item has at most one row.
    pub(super) names_rows: bool,
    pub(super) source: Option<CategoryId>,
}

/// Where a category's numbers come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbering {
    None,
    Given,
    /// The items are quantities in one unit.
    Quantities,
    /// The items are clock times, counted in minutes.
    Clock,
    /// Mere places in the listed order.
    Places,
    /// This item is not in the unit of the first, so the numbers may not be used.
    Mixed(ItemId),
    /// The items are times or dates of which any may be the earliest, so they have no numbers.
    Unclear,
    /// This item's point may part thousands or decimals, so the numbers may not be used.
    Pointed(ItemId),
}

impl Category {
    /// Its id.
    #[inline]
    pub fn id(&self) -> CategoryId {
        self.id
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its items, in listed order.
    #[inline]
    pub fn items(
        &self,
    ) -> impl ExactSizeIterator<Item = ItemId> + DoubleEndedIterator + Clone + use<> {
        self.items.clone().map(ItemId::new)
    }

    /// How many items it has.
    #[inline]
    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// How many items this row may have here.
    #[inline]
    pub fn items_per_row(&self, row: usize) -> Bounds {
        if self.takes_part.get(row) == Some(&false) { Bounds::new(0, 0) } else { self.per_row }
    }

    /// Whether each row has one item and each item one row.
    #[inline]
    pub fn is_one_to_one(&self) -> bool {
        self.one_to_one
    }

    /// Whether a row may have any number of items.
    #[inline]
    pub fn is_several(&self) -> bool {
        self.several
    }

    /// Whether it was declared `ordered` or `circular`, or takes its items from one that was.
    pub fn is_ordered(&self) -> bool {
        self.ordered
    }

    /// Whether the ends of its order join.
    #[inline]
    pub fn is_circular(&self) -> bool {
        self.circular
    }

    /// Whether its items have numbers.
    #[inline]
    pub fn has_numbers(&self) -> bool {
        use Numbering::{Clock, Given, Places, Quantities};
        matches!(self.numbering, Given | Quantities | Clock | Places)
    }

    /// Whether its items are quantities whose list does not show which is the least.
    #[doc(hidden)]
    pub fn has_unclear_order(&self) -> bool {
        matches!(self.numbering, Numbering::Unclear | Numbering::Pointed(_))
    }

    /// Whether the point of an item's name could part thousands, as in `€1.200`.
    #[doc(hidden)]
    pub fn may_group_by_point(name: &str) -> bool {
        super::quantity::may_group_by_point(name)
    }

    /// For an `of` category, the one whose items it takes.
    #[inline]
    pub fn source(&self) -> Option<CategoryId> {
        self.source
    }

    /// The item at this place, from 0.
    #[inline]
    pub(crate) fn item_at(&self, place: usize) -> ItemId {
        ItemId::new(self.items.start + place)
    }

    /// Whether every row has exactly one item.
    #[inline]
    pub(crate) fn is_total(&self) -> bool {
        self.per_row.min == 1 && self.takes_part.is_empty()
    }

    pub(crate) fn numbering(&self) -> Numbering {
        self.numbering
    }

    /// The decimal places of [`Item::scaled_number`].
    pub(crate) fn scale(&self) -> u8 {
        self.scale
    }

    /// The scaled difference from each item's number to the next, where that never changes.
    #[inline]
    pub(crate) fn spacing(&self) -> Option<i64> {
        self.spacing
    }

    /// Signed places from `from` to `to`; the way forwards where circular.
    #[inline]
    pub(crate) fn offset(&self, from: usize, to: usize) -> i64 {
        let places = to as i64 - from as i64;
        if self.circular && places < 0 { places + self.item_count() as i64 } else { places }
    }

    /// The distance in places; the short way round where circular.
    #[inline]
    pub(crate) fn gap(&self, a: usize, b: usize) -> i64 {
        self.offset(a, b).abs().min(self.offset(b, a).abs())
    }
}

/// An item of a [`super::Puzzle`].
#[derive(Debug, Clone)]
pub struct Item {
    pub(super) name: Name,
    pub(super) category: CategoryId,
    pub(super) place: u32,
    pub(super) min_rows: u32,
    pub(super) max_rows: u32,
    pub(super) scaled_number: i64,
    /// The category's scale, where it has numbers.
    pub(super) scale: Option<u8>,
    /// The previous item of the same name, in another category.
    pub(super) namesake: Option<ItemId>,
}

impl Item {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its category.
    #[inline]
    pub fn category(&self) -> CategoryId {
        self.category
    }

    /// Its index in its category, from 0.
    #[inline]
    pub fn index(&self) -> usize {
        self.place as usize
    }

    /// How many rows may have it.
    #[inline]
    pub fn rows(&self) -> Bounds {
        Bounds::new(self.min_rows as usize, self.max_rows as usize)
    }

    /// Its number, if its category has numbers.
    pub fn number(&self) -> Option<Decimal> {
        self.scale.map(|scale| Decimal::scaled(self.scaled_number, scale))
    }

    /// Whether it has at most one row, and so names that row.
    #[inline]
    pub(crate) fn names_row(&self) -> bool {
        self.max_rows <= 1
    }

    /// Its number at its category's scale; 0 where there are none.
    #[inline]
    pub(crate) fn scaled_number(&self) -> i64 {
        self.scaled_number
    }

    pub(crate) fn has_name_of(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
