//! Exact cover and Dominosa.
//!
//! An exact cover becomes a model with a flag for each option and a rule for each item. A Dominosa
//! is one whose options are its placements. A tile is four numbers: the row and column of its upper
//! or left cell, then those of the other, all from 0.

use logigrid::tiling::{Dominosa, ExactCover, Tile, Tiling};
use logigrid::variables::VariableId;

use crate::options::logigrid_stop_reason;
use crate::prelude::*;
use crate::solve::logigrid_status;
use crate::variables::draft::logigrid_model_draft;
use crate::variables::model::{logigrid_model, model_options};
use crate::variables::solve::Found;

/// Items, and options that each cover some.
pub struct logigrid_exact_cover(ExactCover);

/// A grid of numbers to be cut into dominoes, each unordered pair once. Threads can share it.
pub struct logigrid_dominosa {
    pub(crate) inner: Dominosa,
}

impl From<Dominosa> for logigrid_dominosa {
    fn from(inner: Dominosa) -> Self {
        Self { inner }
    }
}

/// A solution of a Dominosa.
pub struct logigrid_tiling {
    pub(crate) inner: Tiling,
}

impl From<Tiling> for logigrid_tiling {
    fn from(inner: Tiling) -> Self {
        Self { inner }
    }
}

/// What solving a Dominosa found.
pub struct logigrid_dominosa_outcome(Found<logigrid_tiling>);

fn with_set(
    rows: &[impl AsRef<[u32]>],
    dominoes: &Array<u32>,
    count: usize,
) -> Result<*mut logigrid_dominosa, Failure> {
    if dominoes.is_null() && count == 0 {
        return Ok(give(Dominosa::new(rows)?.into()));
    }
    let pairs = dominoes.get(count.saturating_mul(2))?.chunks(2).map(|pair| (pair[0], pair[1]));
    Ok(give(Dominosa::with_dominoes(rows, &pairs.collect::<Vec<_>>())?.into()))
}

fn write_tile(out: Out<usize>, find: impl FnOnce() -> Result<Tile, Failure>) -> logigrid_code {
    guard(|| {
        let (slots, (a, b)) = (out.slots(4)?, find()?);
        slots.into_iter().zip([a.0, a.1, b.0, b.1]).for_each(|(slot, number)| slot.set(number));
        Ok(())
    })
}

/// Makes an exact cover with no items and no options.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_exact_cover_new(cover: Out<*mut logigrid_exact_cover>) -> logigrid_code {
    answer(cover, || Ok(give(logigrid_exact_cover(ExactCover::new()))))
}

/// Frees an exact cover.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_exact_cover_free(cover: Option<Box<logigrid_exact_cover>>) {
    release(cover);
}

/// Adds an item that is covered exactly once, or at most once if it is optional.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_exact_cover_add_item(
    cover: Option<&mut logigrid_exact_cover>,
    name: Text,
    optional: bool,
) -> logigrid_code {
    guard(|| {
        let (cover, name) = (&mut need(cover)?.0, name.get()?);
        if optional {
            cover.optional_item(name);
        } else {
            cover.item(name);
        }
        Ok(())
    })
}

/// Adds an option that covers the items with these names. `flag` is its variable in the model.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_exact_cover_add_option(
    cover: Option<&mut logigrid_exact_cover>,
    name: Text,
    items: Array<Text>,
    count: usize,
    flag: Out<usize>,
) -> logigrid_code {
    answer(flag, || {
        let items = items.get(count)?.iter().map(Text::get).collect::<Result<Vec<_>, _>>()?;
        Ok(need(cover)?.0.option(name.get()?, items).index())
    })
}

/// Makes the model's draft, to be built as it is or with further rules.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_exact_cover_draft(
    cover: Option<&logigrid_exact_cover>,
    draft: Out<*mut logigrid_model_draft>,
) -> logigrid_code {
    answer(draft, || Ok(give(logigrid_model_draft(need(cover)?.0.draft()?))))
}

/// Makes a Dominosa from its numbers, row by row. `dominoes` holds two numbers for each domino,
/// or is null for the full set. If the grid cannot hold the set, the error says why.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_new(
    numbers: Array<u32>,
    height: usize,
    width: usize,
    dominoes: Array<u32>,
    domino_count: usize,
    dominosa: Out<*mut logigrid_dominosa>,
) -> logigrid_code {
    answer(dominosa, || {
        let rows: Vec<_> =
            numbers.get(height.saturating_mul(width))?.chunks(width.max(1)).collect();
        with_set(&rows, &dominoes, domino_count)
    })
}

/// The same, from text. A row ends at a line end or a `/`, and spaces, commas, semicolons, tabs or
/// nothing stand between its numbers.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_parse(
    text: Text,
    dominoes: Array<u32>,
    domino_count: usize,
    dominosa: Out<*mut logigrid_dominosa>,
) -> logigrid_code {
    answer(dominosa, || {
        with_set(&logigrid::parse_number_grid(text.get()?)?, &dominoes, domino_count)
    })
}

/// Frees a Dominosa.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_free(dominosa: Option<Box<logigrid_dominosa>>) {
    release(dominosa);
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_height(
    dominosa: Option<&logigrid_dominosa>,
    height: Out<usize>,
) -> logigrid_code {
    answer(height, || Ok(need(dominosa)?.inner.height()))
}

/// The number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_width(
    dominosa: Option<&logigrid_dominosa>,
    width: Out<usize>,
) -> logigrid_code {
    answer(width, || Ok(need(dominosa)?.inner.width()))
}

/// The number in one cell.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_number(
    dominosa: Option<&logigrid_dominosa>,
    row: usize,
    column: usize,
    number: Out<u32>,
) -> logigrid_code {
    answer(number, || {
        let rows: Vec<_> = need(dominosa)?.inner.rows().collect();
        at(at(&rows, row, "row")?, column, "column").copied()
    })
}

/// Writes the grid as text that `logigrid_dominosa_parse` reads.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_to_text(
    dominosa: Option<&logigrid_dominosa>,
    text: Out<*mut c_char>,
) -> logigrid_code {
    answer(text, || Ok(give_text(&need(dominosa)?.inner.to_string())))
}

/// How many pairs of neighbouring cells show a domino of the set.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_placement_count(
    dominosa: Option<&logigrid_dominosa>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(dominosa)?.inner.placements().len()))
}

/// One placement, in reading order. `tile` has room for four.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_placement(
    dominosa: Option<&logigrid_dominosa>,
    placement: usize,
    tile: Out<usize>,
) -> logigrid_code {
    write_tile(tile, || at(need(dominosa)?.inner.placements(), placement, "placement").copied())
}

/// The placement on a tile, whose cells may come in either order. To start a call from it, pass it
/// to `logigrid_options_add_given_value`, with the value 1 and whether a domino lies there.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_find_placement(
    dominosa: Option<&logigrid_dominosa>,
    tile: Array<usize>,
    placement: Out<usize>,
) -> logigrid_code {
    answer(placement, || {
        let tile = tile.get(4)?;
        Ok(need(dominosa)?.inner.find_placement(((tile[0], tile[1]), (tile[2], tile[3])))?)
    })
}

/// Makes its model, for counts, odds, all tilings, certificates and steps. The flags are the
/// placements, and the steps use the ladder and the words of Dominosa.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_model(
    dominosa: Option<&logigrid_dominosa>,
    model: Out<*mut logigrid_model>,
) -> logigrid_code {
    answer(model, || {
        let puzzle = &need(dominosa)?.inner;
        let mut model = logigrid_model::from(puzzle.model().clone());
        model.dominosa = Some(puzzle.clone());
        Ok(give(model))
    })
}

/// Finds a tiling, and goes on to a second or to the proof that there is none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_solve(
    dominosa: Option<&logigrid_dominosa>,
    options: Option<&logigrid_options>,
    outcome: Out<*mut logigrid_dominosa_outcome>,
) -> logigrid_code {
    answer(outcome, || {
        let puzzle = &need(dominosa)?.inner;
        let options = model_options(options, |placement, value, holds| {
            let flag =
                VariableId::new(in_range(placement, puzzle.placements().len(), "placement")?);
            Ok(flag.is((in_range(value, 2, "value")? == 1) == holds))
        })?;
        Ok(give(logigrid_dominosa_outcome(puzzle.solve(&options)?.into())))
    })
}

/// Frees an outcome.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_outcome_free(outcome: Option<Box<logigrid_dominosa_outcome>>) {
    release(outcome);
}

/// Whether there is no tiling, one or several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_outcome_status(
    outcome: Option<&logigrid_dominosa_outcome>,
    status: Out<logigrid_status>,
) -> logigrid_code {
    answer(status, || Ok(need(outcome)?.0.status.into()))
}

/// The first tiling found; null where none was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_outcome_solution(
    outcome: Option<&logigrid_dominosa_outcome>,
    solution: Out<*const logigrid_tiling>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(outcome)?.0.solution.as_ref())))
}

/// A second tiling; null unless there are several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_outcome_other(
    outcome: Option<&logigrid_dominosa_outcome>,
    other: Out<*const logigrid_tiling>,
) -> logigrid_code {
    answer(other, || Ok(lend(need(outcome)?.0.other.as_ref())))
}

/// The limit that ended the search, if one did.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_outcome_stopped(
    outcome: Option<&logigrid_dominosa_outcome>,
    reason: Out<logigrid_stop_reason>,
) -> logigrid_code {
    answer(reason, || Ok(need(outcome)?.0.stopped.into()))
}

/// How many dominoes it has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_tiling_tile_count(
    tiling: Option<&logigrid_tiling>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(tiling)?.inner.tiles().len()))
}

/// Where one domino lies, in reading order. `tile` has room for four.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_tiling_tile(
    tiling: Option<&logigrid_tiling>,
    index: usize,
    tile: Out<usize>,
) -> logigrid_code {
    write_tile(tile, || at(need(tiling)?.inner.tiles(), index, "tile").copied())
}

/// Writes the grid, with a link between the halves of each domino.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_tiling_to_text(
    tiling: Option<&logigrid_tiling>,
    text: Out<*mut c_char>,
) -> logigrid_code {
    answer(text, || Ok(give_text(&need(tiling)?.inner.to_string())))
}
