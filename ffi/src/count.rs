//! Counting, odds, samples and questions.
//!
//! A count can be of any size, so it crosses as decimal text. A limit gives
//! `LOGIGRID_ERROR_STOPPED`, never a part of a count. Calls that need a solution refuse a puzzle
//! without one, with the fault kind `no_solution`.

pub(crate) mod odds;
mod questions;
mod reasoning;

use logigrid::{CategoryId, ClueId, Natural};

use crate::prelude::*;

/// A count for each clue in force, in listed order.
pub struct logigrid_counts {
    counts: Vec<(ClueId, Natural)>,
    texts: Texts,
}

fn category_ids(
    puzzle: &logigrid_puzzle,
    categories: &[usize],
) -> Result<Vec<CategoryId>, Failure> {
    categories.iter().map(|&index| Ok(puzzle.category(index)?.id())).collect()
}

/// The exact number of solutions, as decimal text for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_count(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    count: Out<*mut c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, count, |it| {
        Ok(give_text(&it.inner.count(&options_of(options, &it.inner)?)?.to_string()))
    })
}

/// The number of ways to fill just these categories that some solution has, as decimal text for
/// the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_count_on(
    puzzle: Option<&logigrid_puzzle>,
    categories: Array<usize>,
    category_count: usize,
    options: Option<&logigrid_options>,
    count: Out<*mut c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, count, |it| {
        let categories = category_ids(it, categories.get(category_count)?)?;
        let count = it.inner.count_on(&categories, &options_of(options, &it.inner)?)?;
        Ok(give_text(&count.to_string()))
    })
}

/// Whether there are at least `count` solutions, given as decimal text. It stops when it knows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_has_at_least(
    puzzle: Option<&logigrid_puzzle>,
    count: Text,
    options: Option<&logigrid_options>,
    has: Out<bool>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, has, |it| {
        let count: Natural = count.get()?.parse()?;
        Ok(it.inner.has_at_least(count, &options_of(options, &it.inner)?)?)
    })
}

/// Whether `logigrid_puzzle_count_on` would give at least `count`. It stops when it knows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_has_at_least_on(
    puzzle: Option<&logigrid_puzzle>,
    count: Text,
    categories: Array<usize>,
    category_count: usize,
    options: Option<&logigrid_options>,
    has: Out<bool>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, has, |it| {
        let count: Natural = count.get()?.parse()?;
        let categories = category_ids(it, categories.get(category_count)?)?;
        Ok(it.inner.has_at_least_on(count, &categories, &options_of(options, &it.inner)?)?)
    })
}

/// For each clue in force, the number of solutions when it alone is left out.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_counts_without(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    counts: Out<*mut logigrid_counts>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, counts, |it| {
        let counts = it.inner.counts_without(&options_of(options, &it.inner)?)?;
        Ok(give(logigrid_counts { counts, texts: Texts::default() }))
    })
}

/// For each clue in force, the number of solutions under it and those before it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_counts_in_order(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    counts: Out<*mut logigrid_counts>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, counts, |it| {
        let counts = it.inner.counts_in_order(&options_of(options, &it.inner)?)?;
        Ok(give(logigrid_counts { counts, texts: Texts::default() }))
    })
}

/// Frees a list of counts.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_counts_free(counts: Option<Box<logigrid_counts>>) {
    release(counts);
}

/// How many clues the list has a count for.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_counts_entry_count(
    counts: Option<&logigrid_counts>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(counts)?.counts.len()))
}

/// One clue, and its count as decimal text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_counts_entry(
    counts: Option<&logigrid_counts>,
    index: usize,
    clue: Out<usize>,
    count: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let (counts, clue, count) = (need(counts)?, clue.slot()?, count.slot()?);
        let entry = at(&counts.counts, index, "entry")?;
        clue.set(entry.0.index());
        count.set(counts.texts.lend(&entry.1.to_string()));
        Ok(())
    })
}
