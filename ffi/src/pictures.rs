//! Pictures and pages.
//!
//! Each call gives UTF-8 text for the caller to free with `logigrid_string_free`. A `format` is `svg`,
//! or `text` for a terminal. Names and wordings stay text in every picture and page. A picture of
//! more than 100,000 cells is refused, with the fault kind `too_large`.

use logigrid::pictures::{self, Book, Chart, Grid, Sheet, Tiles};
use logigrid::player::playable_page;
use logigrid::{AnyPuzzle, Board, Error, FaultKind, Kind, Mark};

use crate::count::odds::logigrid_odds;
use crate::explain::{logigrid_explanation, logigrid_step};
use crate::game::logigrid_game;
use crate::options::given_of;
use crate::prelude::*;
use crate::variables::model::logigrid_model;

/// Puzzles on their way to paper.
pub struct logigrid_book {
    inner: Book,
    /// Each with the index of its sheet.
    warnings: Vec<(usize, String)>,
    texts: Texts,
}

impl logigrid_book {
    pub(crate) fn add(
        &mut self,
        puzzle: &impl Kind,
        options: Option<&logigrid_options>,
    ) -> Result<(), Error> {
        let limits = &limits_of(options).started();
        let (sheet, index) = (Sheet::new(puzzle, limits)?, self.inner.sheets().len());
        let warnings = sheet.warnings();
        self.inner.add(sheet, limits)?;
        self.warnings.extend(warnings.into_iter().map(|text| (index, text)));
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(Book) -> Book) {
        self.inner = change(std::mem::replace(&mut self.inner, Book::new([])));
    }
}

pub(crate) fn in_format(
    format: &str,
    svg: impl FnOnce() -> Result<String, Error>,
    text: impl FnOnce() -> Result<String, Error>,
) -> Result<*mut c_char, Failure> {
    let drawn = match format {
        "svg" => svg(),
        "text" => text(),
        other => {
            let message = format!("there is no picture format {other:?}; give `svg` or `text`");
            Err(Error::invalid(FaultKind::Argument, message))
        }
    };
    Ok(give_text(&drawn?))
}

fn draw_grid(grid: &Grid, format: &str) -> Result<*mut c_char, Failure> {
    in_format(format, || grid.to_svg(), || grid.to_text())
}

fn draw_chart(chart: &Chart, format: &str) -> Result<*mut c_char, Failure> {
    in_format(format, || Ok(chart.to_svg()), || Ok(chart.to_text()))
}

fn given(options: Option<&logigrid_options>) -> impl Iterator<Item = Mark> {
    given_of(options).iter().filter_map(|mark| mark.as_mark())
}

exports!(
    /// The staircase grid, with the marks that the options give. If `step` is not null, the marks that
    /// it uses and makes are picked out.
    fn logigrid_puzzle_draw_grid(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        step: Option<&logigrid_step>,
        format: &str,
        picture: Out<*mut c_char>,
    ) {
        let grid = Grid::new(&puzzle.inner).marks(given(options));
        draw_grid(&step.into_iter().fold(grid, |grid, step| grid.step(&step.inner)), format)?
    }

    /// The chart of rows, with the ticks against the rows that the options give.
    fn logigrid_puzzle_draw_chart(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        format: &str,
        picture: Out<*mut c_char>,
    ) {
        draw_chart(&Chart::new(&puzzle.inner, given(options))?, format)?
    }

    /// The staircase grid, with every tick and cross of a solution.
    fn logigrid_solution_draw_grid(
        solution: &logigrid_solution,
        format: &str,
        picture: Out<*mut c_char>,
    ) {
        draw_grid(&Grid::solved(&solution.inner), format)?
    }

    /// The chart of a solution's rows, with its false clues.
    fn logigrid_solution_draw_chart(
        solution: &logigrid_solution,
        format: &str,
        picture: Out<*mut c_char>,
    ) {
        draw_chart(&Chart::solved(&solution.inner), format)?
    }

    /// The odds as a heat map on the staircase grid.
    fn logigrid_odds_draw_grid(odds: &logigrid_odds, format: &str, picture: Out<*mut c_char>) {
        draw_grid(&Grid::odds(&odds.0), format)?
    }

    /// A game's board as it stands. That of a model which has a picture is drawn only as `svg`.
    fn logigrid_game_draw_grid(game: &logigrid_game, format: &str, picture: Out<*mut c_char>) {
        let game = &game.inner;
        let AnyPuzzle::Grid(grid) = game.puzzle() else {
            let tiles = Tiles::new(game.puzzle()).marks(game.marks());
            let message = "a game on a model is not drawn as text; give the format `svg`";
            let refuse = || Err(Error::invalid(FaultKind::Unsupported, message));
            return in_format(format, || tiles.to_svg(), refuse);
        };
        let marks = game.marks().filter_map(|mark| mark.as_mark());
        draw_grid(&Grid::new(grid).board(game.board()).marks(marks), format)?
    }

    /// The walk-through of a puzzle that has a picture, as one HTML file to step through.
    fn logigrid_explanation_to_html(explanation: &logigrid_explanation, html: Out<*mut c_char>) {
        give_text(&pictures::explanation_page(&explanation.inner)?)
    }

    /// One HTML file that plays the puzzle, with checks and hints, and needs no server. `board` is
    /// "pairs" or "rows". Hints argue by techniques up to `level`, or by all if it is null. Only the
    /// limits of the options apply. A puzzle with no solution, or with more than 1,000, is refused.
    fn logigrid_puzzle_playable_page(
        puzzle: &logigrid_puzzle,
        board: &str,
        level: Option<&str>,
        options: Option<&logigrid_options>,
        html: Out<*mut c_char>,
    ) {
        let level = level.map(str::parse).transpose()?;
        give_text(&playable_page(&puzzle.inner, board.parse()?, level, &limits_of(options))?)
    }

    /// The same for a model that has a picture.
    fn logigrid_model_playable_page(
        model: &logigrid_model,
        level: Option<&str>,
        options: Option<&logigrid_options>,
        html: Out<*mut c_char>,
    ) {
        let level = level.map(str::parse).transpose()?;
        give_text(&playable_page(&model.kind, Board::Pairs, level, &limits_of(options))?)
    }

    /// A book with no puzzles yet, for the caller to free.
    fn logigrid_book_new(book: Out<*mut logigrid_book>) {
        give(logigrid_book { inner: Book::new([]), warnings: Vec::new(), texts: Texts::default() })
    }

    /// Frees a book.
    fn logigrid_book_free(book: Box<logigrid_book>);

    /// Sets the size of its pages: "A4", "A5", "Letter", or a width and a height such as "6x9in" or
    /// "170x240mm". Without one, they fit both A4 and Letter.
    fn logigrid_book_set_page(book: &mut logigrid_book, size: &str) {
        let size = size.parse()?;
        book.change(|it| it.page(size));
    }

    /// Turns a part on or off: "hints", "walkthroughs", "front_matter" (a title page, contents and how
    /// to solve) or "chapters" (by level). The last two are on in a book that has a title, or a page
    /// size and several puzzles. Set the first two before adding puzzles, for their limits to apply.
    fn logigrid_book_set_part(book: &mut logigrid_book, part: &str, wanted: bool) {
        let set = match part {
            "hints" => Book::hints,
            "walkthroughs" => Book::walkthroughs,
            "front_matter" => Book::front_matter,
            "chapters" => Book::chapters,
            other => {
                let cure = "give `hints`, `walkthroughs`, `front_matter` or `chapters`";
                let message = format!("a book has no part {other:?}; {cure}");
                return Err(Error::invalid(FaultKind::UnknownName, message).into());
            }
        };
        book.change(|it| set(it, wanted));
    }

    /// Adds a sheet: it solves, grades and proofreads the puzzle, and checks a certificate of its one
    /// solution. A level or a certificate that would take many seconds is left out. Only the limits of
    /// the options apply. After an error the book is as it was.
    fn logigrid_book_add_puzzle(
        book: &mut logigrid_book,
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
    ) {
        book.add(&puzzle.inner, options)?;
    }

    /// The same for a model.
    fn logigrid_book_add_model(
        book: &mut logigrid_book,
        model: &logigrid_model,
        options: Option<&logigrid_options>,
    ) {
        book.add(&model.kind, options)?;
    }

    /// How many things should be mended before the book is printed: each wording that differs from its
    /// statement, and each puzzle that has no solution or several.
    fn logigrid_book_warning_count(book: &logigrid_book, count: Out<usize>) {
        book.warnings.len()
    }

    /// One of them: the index of its sheet, and its text, which is lent.
    fn logigrid_book_warning(
        book: &logigrid_book,
        index: usize,
        sheet: Out<usize>,
        text: Out<*const c_char>,
    ) {
        let warning = at(&book.warnings, index, "warning")?;
        (warning.0, book.texts.lend(&warning.1))
    }

    /// The book as HTML for paper. `title` may be null; the solutions, if wanted, stand at the back.
    fn logigrid_book_to_html(
        book: &logigrid_book,
        title: Option<&str>,
        solutions: bool,
        html: Out<*mut c_char>,
    ) {
        let book = book.inner.clone().solutions(solutions);
        give_text(&title.into_iter().fold(book, Book::title).to_html())
    }

    /// The same, under the timeout and the stop signal of `options`, which may be null.
    fn logigrid_book_to_html_within(
        book: &logigrid_book,
        title: Option<&str>,
        solutions: bool,
        options: Option<&logigrid_options>,
        html: Out<*mut c_char>,
    ) {
        let book = title.into_iter().fold(book.inner.clone().solutions(solutions), Book::title);
        give_text(&book.to_html_within(&limits_of(options))?)
    }
);
