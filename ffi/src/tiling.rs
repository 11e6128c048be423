//! Dominosa.
//!
//! Its model has a flag for each placement of a domino. A tile is four numbers: the row and column
//! of its upper or left cell, then those of the other, all from 0.

use logigrid::pictures::Tiles;
use logigrid::tiling::{Dominosa, Tile, Tiling};
use logigrid::{AnySolution, Kind, Outcome};

use crate::generate::record::logigrid_record;
use crate::options::logigrid_stop_reason;
use crate::pictures::{in_format, logigrid_book};
use crate::prelude::*;
use crate::solve::logigrid_status;
use crate::variables::model::logigrid_model;

/// A grid of numbers to be cut into dominoes, each unordered pair once. Threads can share it.
pub struct logigrid_dominosa {
    inner: Dominosa,
}

/// A solution of a Dominosa.
pub struct logigrid_tiling {
    inner: Tiling,
    puzzle: logigrid_dominosa,
}

impl logigrid_tiling {
    pub(crate) fn of(solution: &AnySolution) -> Option<Self> {
        let inner = Tiling::of(solution)?;
        Some(Self { puzzle: logigrid_dominosa { inner: inner.puzzle().clone() }, inner })
    }
}

/// What solving a Dominosa found.
pub struct logigrid_dominosa_outcome(Outcome<logigrid_tiling>);

fn with_set(
    rows: &[impl AsRef<[u32]>],
    dominoes: &Array<u32>,
    count: usize,
) -> Result<*mut logigrid_dominosa, Failure> {
    let inner = if dominoes.is_null() && count == 0 {
        Dominosa::new(rows)?
    } else {
        let pairs = dominoes.get(count.saturating_mul(2))?.chunks(2).map(|pair| (pair[0], pair[1]));
        Dominosa::with_dominoes(rows, &pairs.collect::<Vec<_>>())?
    };
    Ok(give(logigrid_dominosa { inner }))
}

fn numbers_of(&(a, b): &Tile) -> [usize; 4] {
    [a.0, a.1, b.0, b.1]
}

exports!(
    /// Makes a Dominosa from its numbers, row by row. `dominoes` holds two numbers for each domino,
    /// or is null for the full set. If the grid cannot hold the set, the error says why.
    fn logigrid_dominosa_new(
        numbers: Array<u32>,
        height: usize,
        width: usize,
        dominoes: Array<u32>,
        domino_count: usize,
        dominosa: Out<*mut logigrid_dominosa>,
    ) {
        let rows: Vec<_> =
            numbers.get(height.saturating_mul(width))?.chunks(width.max(1)).collect();
        with_set(&rows, &dominoes, domino_count)?
    }

    /// The same, from text. A row ends at a line end or a `/`, and spaces, commas, semicolons, tabs or
    /// nothing stand between its numbers.
    fn logigrid_dominosa_parse(
        text: &str,
        dominoes: Array<u32>,
        domino_count: usize,
        dominosa: Out<*mut logigrid_dominosa>,
    ) {
        with_set(&logigrid::parse_number_grid(text)?, &dominoes, domino_count)?
    }

    /// Frees a Dominosa.
    fn logigrid_dominosa_free(dominosa: Box<logigrid_dominosa>);

    /// The number of rows.
    fn logigrid_dominosa_height(dominosa: &logigrid_dominosa, height: Out<usize>) {
        dominosa.inner.height()
    }

    /// The number of columns.
    fn logigrid_dominosa_width(dominosa: &logigrid_dominosa, width: Out<usize>) {
        dominosa.inner.width()
    }

    /// The number in one cell.
    fn logigrid_dominosa_number(
        dominosa: &logigrid_dominosa,
        row: usize,
        column: usize,
        number: Out<u32>,
    ) {
        let rows: Vec<_> = dominosa.inner.rows().collect();
        *at(at(&rows, row, "row")?, column, "column")?
    }

    /// Writes the grid as text that `logigrid_dominosa_parse` reads.
    fn logigrid_dominosa_to_text(dominosa: &logigrid_dominosa, text: Out<*mut c_char>) {
        give_text(&dominosa.inner.to_string())
    }

    /// How many pairs of neighbouring cells show a domino of the set.
    fn logigrid_dominosa_placement_count(dominosa: &logigrid_dominosa, count: Out<usize>) {
        dominosa.inner.placements().len()
    }

    /// One placement, in reading order. `tile` has room for four.
    fn logigrid_dominosa_placement(
        dominosa: &logigrid_dominosa,
        placement: usize,
        tile: OutArray<usize>,
    ) {
        tile.fill(numbers_of(at(dominosa.inner.placements(), placement, "placement")?))?;
    }

    /// The placement on a tile, whose cells may come in either order. To start a call from it, pass it
    /// to `logigrid_options_add_given_value`, with the value 1 and whether a domino lies there.
    fn logigrid_dominosa_find_placement(
        dominosa: &logigrid_dominosa,
        tile: Array<usize>,
        placement: Out<usize>,
    ) {
        let tile = tile.get(4)?;
        dominosa.inner.find_placement(((tile[0], tile[1]), (tile[2], tile[3])))?
    }

    /// Makes its model, for counts, odds, all tilings, certificates, steps and games. The flags are
    /// the placements, and the steps use the ladder and the words of Dominosa.
    fn logigrid_dominosa_model(dominosa: &logigrid_dominosa, model: Out<*mut logigrid_model>) {
        give(logigrid_model::of(&dominosa.inner)?)
    }

    /// The Dominosa that a model is of, such as that of a resumed game, for the caller to free; null
    /// for any other model.
    fn logigrid_model_dominosa(model: &logigrid_model, dominosa: Out<*mut logigrid_dominosa>) {
        give_optional(model.kind.downcast().cloned().map(|inner| logigrid_dominosa { inner }))
    }

    /// Finds a tiling, and goes on to a second or to the proof that there is none.
    fn logigrid_dominosa_solve(
        dominosa: &logigrid_dominosa,
        options: Option<&logigrid_options>,
        outcome: Out<*mut logigrid_dominosa_outcome>,
    ) {
        let outcome = Kind::solve(&dominosa.inner, &any_options(options, &dominosa.inner)?)?;
        let tiling = |it| logigrid_tiling::of(&it).expect("a Dominosa's solution is a tiling");
        give(logigrid_dominosa_outcome(outcome.map(tiling)))
    }

    /// Frees an outcome.
    fn logigrid_dominosa_outcome_free(outcome: Box<logigrid_dominosa_outcome>);

    /// Whether there is no tiling, one or several.
    fn logigrid_dominosa_outcome_status(
        outcome: &logigrid_dominosa_outcome,
        status: Out<logigrid_status>,
    ) {
        outcome.0.status.into()
    }

    /// The first tiling found; null where none was.
    fn logigrid_dominosa_outcome_solution(
        outcome: &logigrid_dominosa_outcome,
        solution: Out<*const logigrid_tiling>,
    ) {
        lend(outcome.0.solution.as_ref())
    }

    /// A second tiling; null unless there are several.
    fn logigrid_dominosa_outcome_other(
        outcome: &logigrid_dominosa_outcome,
        other: Out<*const logigrid_tiling>,
    ) {
        lend(outcome.0.other.as_ref())
    }

    /// The limit that ended the search, if one did.
    fn logigrid_dominosa_outcome_stopped(
        outcome: &logigrid_dominosa_outcome,
        reason: Out<logigrid_stop_reason>,
    ) {
        outcome.0.stopped.into()
    }

    /// How many dominoes it has.
    fn logigrid_tiling_tile_count(tiling: &logigrid_tiling, count: Out<usize>) {
        tiling.inner.tiles().len()
    }

    /// Where one domino lies, in reading order. `tile` has room for four.
    fn logigrid_tiling_tile(tiling: &logigrid_tiling, index: usize, tile: OutArray<usize>) {
        tile.fill(numbers_of(at(tiling.inner.tiles(), index, "tile")?))?;
    }

    /// Writes the grid, with a link between the halves of each domino.
    fn logigrid_tiling_to_text(tiling: &logigrid_tiling, text: Out<*mut c_char>) {
        give_text(&tiling.inner.to_string())
    }

    /// The fingerprint of any Dominosa. Free it with `logigrid_string_free`.
    fn logigrid_dominosa_fingerprint(dominosa: &logigrid_dominosa, fingerprint: Out<*mut c_char>) {
        give_text(&dominosa.inner.fingerprint().to_string())
    }

    /// The Dominosa; null for any other kind.
    fn logigrid_record_dominosa(record: &logigrid_record, dominosa: Out<*const logigrid_dominosa>) {
        lend(record.tiling.as_ref().map(|it| &it.puzzle))
    }

    /// The solution of a Dominosa; null for any other kind.
    fn logigrid_record_tiling(record: &logigrid_record, tiling: Out<*const logigrid_tiling>) {
        lend(record.tiling.as_ref())
    }

    /// The numbers of a Dominosa.
    fn logigrid_dominosa_draw(
        dominosa: &logigrid_dominosa,
        format: &str,
        picture: Out<*mut c_char>,
    ) {
        let puzzle = &dominosa.inner;
        in_format(format, || Tiles::new(puzzle).to_svg(), || Ok(puzzle.to_string()))?
    }

    /// A Dominosa with its dominoes.
    fn logigrid_tiling_draw(tiling: &logigrid_tiling, format: &str, picture: Out<*mut c_char>) {
        let tiling = &tiling.inner;
        in_format(format, || Tiles::solved(tiling).to_svg(), || Ok(tiling.to_string()))?
    }

    /// Adds its sheet to a book, as `logigrid_book_add_puzzle` does.
    fn logigrid_book_add_dominosa(
        book: &mut logigrid_book,
        dominosa: &logigrid_dominosa,
        options: Option<&logigrid_options>,
    ) {
        book.add(&dominosa.inner, options)?;
    }
);
