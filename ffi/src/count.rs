//! Counting, odds, samples and questions.
//!
//! A count can be of any size, so it crosses as decimal text. A limit gives
//! `LOGIGRID_ERROR_STOPPED`, never a part of a count. Calls that need a solution refuse a puzzle
//! without one, with the fault kind `no_solution`.

pub(crate) mod odds;
pub(crate) mod questions;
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

exports!(
    /// The exact number of solutions, as decimal text for the caller to free.
    fn logigrid_puzzle_count(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        count: Out<*mut c_char>,
    ) {
        give_text(&puzzle.inner.count(&options_of(options, &puzzle.inner)?)?.to_string())
    }

    /// The number of ways to fill just these categories that some solution has, as decimal text for
    /// the caller to free.
    fn logigrid_puzzle_count_on(
        puzzle: &logigrid_puzzle,
        categories: Array<usize>,
        category_count: usize,
        options: Option<&logigrid_options>,
        count: Out<*mut c_char>,
    ) {
        let categories = category_ids(puzzle, categories.get(category_count)?)?;
        let count = puzzle.inner.count_on(&categories, &options_of(options, &puzzle.inner)?)?;
        give_text(&count.to_string())
    }

    /// Whether there are at least `count` solutions, given as decimal text. It stops when it knows.
    fn logigrid_puzzle_has_at_least(
        puzzle: &logigrid_puzzle,
        count: &str,
        options: Option<&logigrid_options>,
        has: Out<bool>,
    ) {
        let count: Natural = count.parse()?;
        puzzle.inner.has_at_least(count, &options_of(options, &puzzle.inner)?)?
    }

    /// Whether `logigrid_puzzle_count_on` would give at least `count`. It stops when it knows.
    fn logigrid_puzzle_has_at_least_on(
        puzzle: &logigrid_puzzle,
        count: &str,
        categories: Array<usize>,
        category_count: usize,
        options: Option<&logigrid_options>,
        has: Out<bool>,
    ) {
        let count: Natural = count.parse()?;
        let categories = category_ids(puzzle, categories.get(category_count)?)?;
        puzzle.inner.has_at_least_on(count, &categories, &options_of(options, &puzzle.inner)?)?
    }

    /// For each clue in force, the number of solutions when it alone is left out.
    fn logigrid_puzzle_counts_without(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        counts: Out<*mut logigrid_counts>,
    ) {
        let counts = puzzle.inner.counts_without(&options_of(options, &puzzle.inner)?)?;
        give(logigrid_counts { counts, texts: Texts::default() })
    }

    /// For each clue in force, the number of solutions under it and those before it.
    fn logigrid_puzzle_counts_in_order(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        counts: Out<*mut logigrid_counts>,
    ) {
        let counts = puzzle.inner.counts_in_order(&options_of(options, &puzzle.inner)?)?;
        give(logigrid_counts { counts, texts: Texts::default() })
    }

    /// Frees a list of counts.
    fn logigrid_counts_free(counts: Box<logigrid_counts>);

    /// How many clues the list has a count for.
    fn logigrid_counts_entry_count(counts: &logigrid_counts, count: Out<usize>) {
        counts.counts.len()
    }

    /// One clue, and its count as decimal text.
    fn logigrid_counts_entry(
        counts: &logigrid_counts,
        index: usize,
        clue: Out<usize>,
        count: Out<*const c_char>,
    ) {
        let entry = at(&counts.counts, index, "entry")?;
        (entry.0.index(), counts.texts.lend(&entry.1.to_string()))
    }
);
