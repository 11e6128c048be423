//! The sizes past which a puzzle is refused. They keep memory and stack use bounded.

/// Categories in a puzzle.
pub const CATEGORIES: usize = 250;
/// Rows, which are the items of the first category.
pub const ROWS: usize = 1_000;
/// Items in one category.
pub const ITEMS: usize = 10_000;
/// Rows times all items.
pub const CELLS: usize = 4_000_000;
/// Clues, testimony included.
pub const CLUES: usize = 100_000;
/// Lists, definitions or phrases, of each.
pub const DECLARATIONS: usize = 2_000;
/// Levels of nesting in a statement, with its definitions expanded.
pub const NESTING: usize = 100;
/// Terms in the whole puzzle, with quantifiers and definitions expanded.
pub const TERMS: usize = 3_000_000;
/// The size of any number, and of any result on the way to it, with its point removed.
pub const MAGNITUDE: i64 = 999_999_999_999_999_999;
