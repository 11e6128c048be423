//! Pictures and pages.
//!
//! Each call gives UTF-8 text for the caller to free with `logigrid_string_free`. A `format` is `svg`,
//! or `text` for a terminal. Names and wordings stay text in every picture and page. A picture of
//! more than 100,000 cells is refused, with the fault kind `too_large`.

use logigrid::pictures::{self, Book, Chart, Grid, Sheet, Tiles};
use logigrid::tiling::Dominosa;
use logigrid::{Error, FaultKind, Mark, Puzzle};

use crate::count::odds::logigrid_odds;
use crate::explain::{logigrid_explanation, logigrid_step};
use crate::game::logigrid_game;
use crate::prelude::*;
use crate::tiling::{logigrid_dominosa, logigrid_tiling};

/// Puzzles on their way to paper.
#[derive(Default)]
pub struct logigrid_book {
    sheets: Vec<Sheet>,
    /// Each with the index of its sheet.
    warnings: Vec<(usize, String)>,
    texts: Texts,
}

impl logigrid_book {
    fn add(&mut self, sheet: Sheet) {
        self.warnings.extend(sheet.warnings().into_iter().map(|text| (self.sheets.len(), text)));
        self.sheets.push(sheet);
    }
}

fn in_format(
    format: &Text,
    svg: impl FnOnce() -> Result<String, Error>,
    text: impl FnOnce() -> Result<String, Error>,
) -> Result<*mut c_char, Failure> {
    let drawn = match format.get()? {
        "svg" => svg(),
        "text" => text(),
        other => {
            let message = format!("there is no picture format {other:?}; give `svg` or `text`");
            Err(Error::invalid(FaultKind::Argument, message))
        }
    };
    Ok(give_text(&drawn?))
}

fn draw_grid(grid: &Grid, format: &Text) -> Result<*mut c_char, Failure> {
    in_format(format, || grid.to_svg(), || grid.to_text())
}

fn draw_chart(chart: &Chart, format: &Text) -> Result<*mut c_char, Failure> {
    in_format(format, || Ok(chart.to_svg()), || Ok(chart.to_text()))
}

fn given(options: Option<&logigrid_options>) -> impl Iterator<Item = Mark> {
    options.into_iter().flat_map(|options| options.given.iter().copied())
}

/// The staircase grid, with the marks that the options give. If `step` is not null, the marks that
/// it uses and makes are picked out.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_draw_grid(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    step: Option<&logigrid_step>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || {
        let grid = Grid::new(&need(puzzle)?.inner).marks(given(options));
        draw_grid(&step.into_iter().fold(grid, |grid, step| grid.step(&step.inner)), &format)
    })
}

/// The chart of rows, with the ticks against the rows that the options give.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_draw_chart(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || draw_chart(&Chart::new(&need(puzzle)?.inner, given(options))?, &format))
}

/// The staircase grid, with every tick and cross of a solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_draw_grid(
    solution: Option<&logigrid_solution>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || draw_grid(&Grid::solved(&need(solution)?.inner), &format))
}

/// The chart of a solution's rows, with its false clues.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_solution_draw_chart(
    solution: Option<&logigrid_solution>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || draw_chart(&Chart::solved(&need(solution)?.inner), &format))
}

/// The odds as a heat map on the staircase grid.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_odds_draw_grid(
    odds: Option<&logigrid_odds>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || draw_grid(&Grid::odds(&need(odds)?.0), &format))
}

/// A game's board as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_draw_grid(
    game: Option<&logigrid_game>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || {
        let game = &need(game)?.inner;
        draw_grid(&Grid::new(game.puzzle()).board(game.board()).marks(game.marks()), &format)
    })
}

/// The numbers of a Dominosa.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_draw(
    dominosa: Option<&logigrid_dominosa>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || {
        let puzzle = &need(dominosa)?.inner;
        in_format(&format, || Tiles::new(puzzle).to_svg(), || Ok(puzzle.to_string()))
    })
}

/// A Dominosa with its dominoes.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_tiling_draw(
    tiling: Option<&logigrid_tiling>,
    format: Text,
    picture: Out<*mut c_char>,
) -> logigrid_code {
    answer(picture, || {
        let tiling = &need(tiling)?.inner;
        in_format(&format, || Tiles::solved(tiling).to_svg(), || Ok(tiling.to_string()))
    })
}

/// The walk-through of a puzzle or a Dominosa, as one HTML file to step through.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_to_html(
    explanation: Option<&logigrid_explanation>,
    html: Out<*mut c_char>,
) -> logigrid_code {
    answer(html, || {
        let explanation = need(explanation)?;
        let grid = explanation.core::<Puzzle>().map(pictures::explanation_page);
        let tiles = || explanation.core::<Dominosa>().map(pictures::explanation_page);
        let none =
            || Error::invalid(FaultKind::Unsupported, "a model has no picture; use its text");
        Ok(give_text(&grid.or_else(tiles).ok_or_else(none)??))
    })
}

/// A book with no puzzles yet, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_book_new(book: Out<*mut logigrid_book>) -> logigrid_code {
    answer(book, || Ok(give(logigrid_book::default())))
}

/// Frees a book.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_book_free(book: Option<Box<logigrid_book>>) {
    release(book);
}

/// Adds a sheet: it solves, grades and proofreads the puzzle, and checks a certificate of its one
/// solution. A level or a certificate that would take many seconds is left out. Only the limits of
/// the options apply. After an error the book is as it was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_book_add_puzzle(
    book: Option<&mut logigrid_book>,
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
) -> logigrid_code {
    guard(|| {
        need(book)?.add(Sheet::new(&need(puzzle)?.inner, &limits_of(options))?);
        Ok(())
    })
}

/// The same for a Dominosa.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_book_add_dominosa(
    book: Option<&mut logigrid_book>,
    dominosa: Option<&logigrid_dominosa>,
    options: Option<&logigrid_options>,
) -> logigrid_code {
    guard(|| {
        need(book)?.add(Sheet::new(&need(dominosa)?.inner, &limits_of(options))?);
        Ok(())
    })
}

/// How many things should be mended before the book is printed: each wording that differs from its
/// statement, and each puzzle that has no solution or several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_book_warning_count(
    book: Option<&logigrid_book>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(book)?.warnings.len()))
}

/// One of them: the index of its sheet, and its text, which is lent.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_book_warning(
    book: Option<&logigrid_book>,
    index: usize,
    sheet: Out<usize>,
    text: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let (book, sheet, text) = (need(book)?, sheet.slot()?, text.slot()?);
        let warning = at(&book.warnings, index, "warning")?;
        sheet.set(warning.0);
        text.set(book.texts.lend(&warning.1));
        Ok(())
    })
}

/// The book as HTML for paper. `title` may be null; the solutions, if wanted, stand at the back.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_book_to_html(
    book: Option<&logigrid_book>,
    title: Text,
    solutions: bool,
    html: Out<*mut c_char>,
) -> logigrid_code {
    answer(html, || {
        let book = Book::new(need(book)?.sheets.iter().cloned()).solutions(solutions);
        Ok(give_text(&title.optional()?.into_iter().fold(book, Book::title).to_html()))
    })
}
