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

    /// The body of a function that reads one thing from a puzzle.
    pub(crate) fn read<T>(
        puzzle: Option<&Self>,
        out: Out<T>,
        read: impl FnOnce(&Self) -> Result<T, Failure>,
    ) -> logigrid_code {
        answer(out, || read(need(puzzle)?))
    }
}

/// Reads a puzzle from `.lg` text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_parse(
    text: Text,
    puzzle: Out<*mut logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || Ok(give(logigrid::parse(text.get()?)?.into())))
}

/// Reads a puzzle from a file, in any encoding that people save text in.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_load(
    path: Text,
    puzzle: Out<*mut logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || Ok(give(logigrid::load(path.get()?)?.into())))
}

/// Reads a puzzle from JSON.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_from_json(
    json: Text,
    puzzle: Out<*mut logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || Ok(give(Puzzle::from_json(json.get()?)?.into())))
}

/// Frees a puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_free(puzzle: Option<Box<logigrid_puzzle>>) {
    release(puzzle);
}

/// Makes another handle on the same puzzle, at almost no cost.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_copy(
    puzzle: Option<&logigrid_puzzle>,
    copy: Out<*mut logigrid_puzzle>,
) -> logigrid_code {
    answer(copy, || Ok(give(need(puzzle)?.inner.clone().into())))
}

/// Whether two puzzles have the same lines, labels and wording included.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_equals(
    puzzle: Option<&logigrid_puzzle>,
    other: Option<&logigrid_puzzle>,
    equal: Out<bool>,
) -> logigrid_code {
    answer(equal, || Ok(need(puzzle)?.inner == need(other)?.inner))
}

/// Writes a puzzle as `.lg` text. A puzzle that holds a callback is refused.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_to_text(
    puzzle: Option<&logigrid_puzzle>,
    text: Out<*mut c_char>,
) -> logigrid_code {
    answer(text, || Ok(give_text(&need(puzzle)?.inner.to_text()?)))
}

/// Writes a puzzle as JSON. A puzzle that holds a callback is refused.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_to_json(
    puzzle: Option<&logigrid_puzzle>,
    json: Out<*mut c_char>,
) -> logigrid_code {
    answer(json, || Ok(give_text(&need(puzzle)?.inner.to_json()?)))
}

/// The title; null where there is none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_title(
    puzzle: Option<&logigrid_puzzle>,
    title: Out<*const c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, title, |it| Ok(it.texts.lend_optional(it.inner.title())))
}

/// The story, with a blank line between its paragraphs; empty where there is none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_story(
    puzzle: Option<&logigrid_puzzle>,
    story: Out<*const c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, story, |it| {
        Ok(it.texts.lend(&it.inner.draft().story.join("\n\n")))
    })
}

/// The number of rows, which are the items of the first category.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_row_count(
    puzzle: Option<&logigrid_puzzle>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(puzzle)?.inner.row_count()))
}

/// The number of categories.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_category_count(
    puzzle: Option<&logigrid_puzzle>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(puzzle)?.inner.categories().len()))
}

/// The category of this name.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_find_category(
    puzzle: Option<&logigrid_puzzle>,
    name: Text,
    category: Out<usize>,
) -> logigrid_code {
    answer(category, || Ok(need(puzzle)?.inner.find_category(name.get()?)?.index()))
}

/// A category's name.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_category_name(
    puzzle: Option<&logigrid_puzzle>,
    category: usize,
    name: Out<*const c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, name, |it| Ok(it.texts.lend(it.category(category)?.name())))
}

/// A category's items: the `count` indexes from `first` on.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_category_items(
    puzzle: Option<&logigrid_puzzle>,
    category: usize,
    first: Out<usize>,
    count: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (first, count) = (first.slot()?, count.slot()?);
        let category = need(puzzle)?.category(category)?;
        first.set(category.items().next().map_or(NONE, ItemId::index));
        count.set(category.item_count());
        Ok(())
    })
}

/// The options that a category was declared with, as `LOGIGRID_SPARE` and its like, or'd together.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_category_flags(
    puzzle: Option<&logigrid_puzzle>,
    category: usize,
    flags: Out<u32>,
) -> logigrid_code {
    answer(flags, || {
        Ok(crate::draft::flags_of(at(
            &need(puzzle)?.inner.draft().categories,
            category,
            "category",
        )?))
    })
}

/// For an `of` category, the one whose items it takes; otherwise `LOGIGRID_NONE`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_category_source(
    puzzle: Option<&logigrid_puzzle>,
    category: usize,
    source: Out<usize>,
) -> logigrid_code {
    answer(source, || {
        Ok(need(puzzle)?.category(category)?.source().map_or(NONE, CategoryId::index))
    })
}

/// The least and the most items that a row may have in a category.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_category_items_per_row(
    puzzle: Option<&logigrid_puzzle>,
    category: usize,
    row: usize,
    min: Out<usize>,
    max: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (puzzle, min, max) = (need(puzzle)?, min.slot()?, max.slot()?);
        let row = in_range(row, puzzle.inner.row_count(), "row")?;
        let bounds = puzzle.category(category)?.items_per_row(row);
        min.set(bounds.min);
        max.set(bounds.max);
        Ok(())
    })
}

/// The number of items in all categories together.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_item_count(
    puzzle: Option<&logigrid_puzzle>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(puzzle)?.inner.items().len()))
}

/// The item of this name. `category` may be null where only one category has the name.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_find_item(
    puzzle: Option<&logigrid_puzzle>,
    category: Text,
    name: Text,
    item: Out<usize>,
) -> logigrid_code {
    answer(item, || {
        let (puzzle, name) = (&need(puzzle)?.inner, name.get()?);
        let found = match category.optional()? {
            Some(category) => puzzle.find_item_in(category, name),
            None => puzzle.find_item(name),
        };
        Ok(found?.index())
    })
}

/// An item's name.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_item_name(
    puzzle: Option<&logigrid_puzzle>,
    item: usize,
    name: Out<*const c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, name, |it| Ok(it.texts.lend(it.inner[it.item(item)?].name())))
}

/// An item's category.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_item_category(
    puzzle: Option<&logigrid_puzzle>,
    item: usize,
    category: Out<usize>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, category, |it| Ok(it.inner[it.item(item)?].category().index()))
}

/// An item's number as exact decimal text, such as "5.5"; null where its category has no numbers.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_item_number(
    puzzle: Option<&logigrid_puzzle>,
    item: usize,
    number: Out<*const c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, number, |it| {
        Ok(it.texts.lend_number(it.inner[it.item(item)?].number()))
    })
}

/// The least and the most rows that may have an item.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_item_rows(
    puzzle: Option<&logigrid_puzzle>,
    item: usize,
    min: Out<usize>,
    max: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (puzzle, min, max) = (need(puzzle)?, min.slot()?, max.slot()?);
        let bounds = puzzle.inner[puzzle.item(item)?].rows();
        min.set(bounds.min);
        max.set(bounds.max);
        Ok(())
    })
}
