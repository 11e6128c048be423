//! Puzzles, their categories and their items.
//!
//! Categories and clues are numbered from 0 in listed order. Items are numbered from 0 through
//! all categories, so row `r` is item `r`.

use logigrid::{Category, CategoryId, Clue, ClueId, ItemId, Json, Puzzle, ToText};

use crate::prelude::*;

/// `LOGIGRID_NONE`.
pub(crate) const NONE: usize = usize::MAX;

/// A checked puzzle. It never changes.
pub struct logigrid_puzzle {
    pub(crate) inner: Puzzle,
    pub(crate) texts: Texts,
}

impl From<Puzzle> for logigrid_puzzle {
    fn from(inner: Puzzle) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

impl logigrid_puzzle {
    pub(crate) fn category(&self, index: usize) -> Result<&Category, Failure> {
        at(self.inner.categories(), index, "category")
    }

    pub(crate) fn item(&self, index: usize) -> Result<ItemId, Failure> {
        in_range(index, self.inner.items().len(), "item").map(ItemId::new)
    }

    pub(crate) fn clue(&self, index: usize) -> Result<Clue<'_>, Failure> {
        Ok(self.inner.clue(ClueId::new(in_range(index, self.inner.clues().len(), "clue")?)))
    }
}

exports!(
    /// Reads a puzzle from `.lg` text.
    fn logigrid_puzzle_parse(text: &str, puzzle: Out<*mut logigrid_puzzle>) {
        give(logigrid::parse(text)?.into())
    }

    /// Reads a puzzle from a file, in any encoding that people save text in.
    fn logigrid_puzzle_load(path: &str, puzzle: Out<*mut logigrid_puzzle>) {
        give(logigrid::load(path)?.into())
    }

    /// Reads a puzzle from JSON.
    fn logigrid_puzzle_from_json(json: &str, puzzle: Out<*mut logigrid_puzzle>) {
        give(Puzzle::from_json(json)?.into())
    }

    /// Frees a puzzle.
    fn logigrid_puzzle_free(puzzle: Box<logigrid_puzzle>);

    /// Makes another handle on the same puzzle, at almost no cost.
    fn logigrid_puzzle_copy(puzzle: &logigrid_puzzle, copy: Out<*mut logigrid_puzzle>) {
        give(puzzle.inner.clone().into())
    }

    /// Whether two puzzles have the same lines, labels and wording included.
    fn logigrid_puzzle_equals(puzzle: &logigrid_puzzle, other: &logigrid_puzzle, equal: Out<bool>) {
        puzzle.inner == other.inner
    }

    /// Writes a puzzle as `.lg` text. A puzzle that holds a callback is refused.
    fn logigrid_puzzle_to_text(puzzle: &logigrid_puzzle, text: Out<*mut c_char>) {
        give_text(&puzzle.inner.to_text()?)
    }

    /// Writes a puzzle as JSON. A puzzle that holds a callback is refused.
    fn logigrid_puzzle_to_json(puzzle: &logigrid_puzzle, json: Out<*mut c_char>) {
        give_text(&puzzle.inner.to_json()?)
    }

    /// The title; null where there is none.
    fn logigrid_puzzle_title(puzzle: &logigrid_puzzle, title: Out<*const c_char>) {
        puzzle.texts.lend_optional(puzzle.inner.title())
    }

    /// The story, with a blank line between its paragraphs; empty where there is none.
    fn logigrid_puzzle_story(puzzle: &logigrid_puzzle, story: Out<*const c_char>) {
        puzzle.texts.lend(&puzzle.inner.draft().story.join("\n\n"))
    }

    /// The number of rows, which are the items of the first category.
    fn logigrid_puzzle_row_count(puzzle: &logigrid_puzzle, count: Out<usize>) {
        puzzle.inner.row_count()
    }

    /// The number of categories.
    fn logigrid_puzzle_category_count(puzzle: &logigrid_puzzle, count: Out<usize>) {
        puzzle.inner.categories().len()
    }

    /// The category of this name.
    fn logigrid_puzzle_find_category(puzzle: &logigrid_puzzle, name: &str, category: Out<usize>) {
        puzzle.inner.find_category(name)?.index()
    }

    /// A category's name.
    fn logigrid_puzzle_category_name(
        puzzle: &logigrid_puzzle,
        category: usize,
        name: Out<*const c_char>,
    ) {
        puzzle.texts.lend(puzzle.category(category)?.name())
    }

    /// A category's items: the `count` indexes from `first` on.
    fn logigrid_puzzle_category_items(
        puzzle: &logigrid_puzzle,
        category: usize,
        first: Out<usize>,
        count: Out<usize>,
    ) {
        let category = puzzle.category(category)?;
        (category.items().next().map_or(NONE, ItemId::index), category.item_count())
    }

    /// The options that a category was declared with, as `LOGIGRID_SPARE` and its like, or'd together.
    fn logigrid_puzzle_category_flags(puzzle: &logigrid_puzzle, category: usize, flags: Out<u32>) {
        crate::draft::flags_of(at(&puzzle.inner.draft().categories, category, "category")?)
    }

    /// For an `of` category, the one whose items it takes; otherwise `LOGIGRID_NONE`.
    fn logigrid_puzzle_category_source(
        puzzle: &logigrid_puzzle,
        category: usize,
        source: Out<usize>,
    ) {
        puzzle.category(category)?.source().map_or(NONE, CategoryId::index)
    }

    /// The least and the most items that a row may have in a category.
    fn logigrid_puzzle_category_items_per_row(
        puzzle: &logigrid_puzzle,
        category: usize,
        row: usize,
        min: Out<usize>,
        max: Out<usize>,
    ) {
        let row = in_range(row, puzzle.inner.row_count(), "row")?;
        let bounds = puzzle.category(category)?.items_per_row(row);
        (bounds.min, bounds.max)
    }

    /// The number of items in all categories together.
    fn logigrid_puzzle_item_count(puzzle: &logigrid_puzzle, count: Out<usize>) {
        puzzle.inner.items().len()
    }

    /// The item of this name. `category` may be null where only one category has the name.
    fn logigrid_puzzle_find_item(
        puzzle: &logigrid_puzzle,
        category: Option<&str>,
        name: &str,
        item: Out<usize>,
    ) {
        let puzzle = &puzzle.inner;
        let found = match category {
            Some(category) => puzzle.find_item_in(category, name),
            None => puzzle.find_item(name),
        };
        found?.index()
    }

    /// An item's name.
    fn logigrid_puzzle_item_name(puzzle: &logigrid_puzzle, item: usize, name: Out<*const c_char>) {
        puzzle.texts.lend(puzzle.inner[puzzle.item(item)?].name())
    }

    /// An item's category.
    fn logigrid_puzzle_item_category(puzzle: &logigrid_puzzle, item: usize, category: Out<usize>) {
        puzzle.inner[puzzle.item(item)?].category().index()
    }

    /// An item's number as exact decimal text, such as "5.5"; null where its category has no numbers.
    fn logigrid_puzzle_item_number(
        puzzle: &logigrid_puzzle,
        item: usize,
        number: Out<*const c_char>,
    ) {
        puzzle.texts.lend_number(puzzle.inner[puzzle.item(item)?].number())
    }

    /// The least and the most rows that may have an item.
    fn logigrid_puzzle_item_rows(
        puzzle: &logigrid_puzzle,
        item: usize,
        min: Out<usize>,
        max: Out<usize>,
    ) {
        let bounds = puzzle.inner[puzzle.item(item)?].rows();
        (bounds.min, bounds.max)
    }
);
