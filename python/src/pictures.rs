//! Pictures and pages.

use std::path::PathBuf;

use logigrid::pictures::{self, Chart, Grid, Sheet, Tiles};
use logigrid::{Error, ItemId, player};

use crate::explain::Explanation;
use crate::game::Game;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(grid, module)?)?;
    module.add_function(wrap_pyfunction!(is_legible, module)?)?;
    module.add_function(wrap_pyfunction!(solved, module)?)?;
    module.add_function(wrap_pyfunction!(chart, module)?)?;
    module.add_function(wrap_pyfunction!(solved_chart, module)?)?;
    module.add_function(wrap_pyfunction!(solved_chart_text, module)?)?;
    module.add_function(wrap_pyfunction!(table, module)?)?;
    module.add_function(wrap_pyfunction!(tiles, module)?)?;
    module.add_function(wrap_pyfunction!(solved_tiles, module)?)?;
    module.add_function(wrap_pyfunction!(clues_html, module)?)?;
    module.add_function(wrap_pyfunction!(explanation_html, module)?)?;
    module.add_function(wrap_pyfunction!(explanation_page, module)?)?;
    module.add_function(wrap_pyfunction!(printable, module)?)?;
    module.add_function(wrap_pyfunction!(panel, module)?)?;
    module.add_function(wrap_pyfunction!(page, module)?)?;
    module.add_function(wrap_pyfunction!(save, module)?)?;
    module.add_function(wrap_pyfunction!(player_script, module)?)?;
    module.add_function(wrap_pyfunction!(playable_page, module)?)?;
    module.add_class::<Player>()?;
    module.add_class::<Book>()
}

/// A picture as SVG and as plain text.
type Drawn = (String, String);

fn draw(grid: Grid, board: &str, has_chart: bool) -> Result<Drawn, Error> {
    let grid = if has_chart { grid.with_chart() } else { grid }.board(board.parse()?);
    Ok((grid.to_svg()?, grid.to_text()?))
}

/// `marks` are the plain ones, the used ones and the made ones. `shares` name items by index.
#[pyfunction]
fn grid(
    puzzle: &Puzzle,
    marks: [Object<'_>; 3],
    shares: Vec<(usize, usize, f64)>,
    board: &str,
    has_chart: bool,
) -> PyResult<Drawn> {
    let [plain, used, made] = marks.map(|marks| convert::marks(&puzzle.0, &marks));
    let shares = shares.into_iter().map(|(a, b, share)| (ItemId::new(a), ItemId::new(b), share));
    let grid = Grid::new(&puzzle.0).shares(shares).marks(plain?).used(used?).made(made?);
    draw(grid, board, has_chart).or_raise()
}

#[pyfunction]
fn is_legible(puzzle: &Puzzle) -> bool {
    Grid::is_legible(&puzzle.0)
}

#[pyfunction]
fn solved(solution: &Solution, board: &str, has_chart: bool) -> PyResult<Drawn> {
    draw(Grid::solved(&solution.0), board, has_chart).or_raise()
}

#[pyfunction]
fn chart(puzzle: &Puzzle, marks: &Object<'_>) -> PyResult<String> {
    Ok(Chart::new(&puzzle.0, convert::marks(&puzzle.0, marks)?).or_raise()?.to_svg())
}

#[pyfunction]
fn solved_chart(solution: &Solution) -> String {
    Chart::solved(&solution.0).to_svg()
}

#[pyfunction]
fn solved_chart_text(solution: &Solution) -> String {
    Chart::solved(&solution.0).to_text()
}

#[pyfunction]
fn table(rows: Vec<Vec<String>>) -> String {
    pictures::table(&rows)
}

#[pyfunction]
fn tiles(puzzle: AnyPuzzle, marks: &Object<'_>) -> PyResult<String> {
    Tiles::new(&puzzle.0).marks(puzzle.read_marks(marks)?).to_svg().or_raise()
}

#[pyfunction]
fn solved_tiles(puzzle: AnyPuzzle, solution: &Object<'_>) -> PyResult<String> {
    Tiles::solved(puzzle.read_solution(solution)?).to_svg().or_raise()
}

#[pyfunction]
fn clues_html(puzzle: AnyPuzzle) -> String {
    pictures::clues_html(&puzzle.0)
}

#[pyfunction]
fn explanation_html(explanation: &Explanation) -> PyResult<String> {
    pictures::explanation_html(&explanation.0).or_raise()
}

#[pyfunction]
fn explanation_page(explanation: &Explanation) -> PyResult<String> {
    pictures::explanation_page(&explanation.0).or_raise()
}

#[pyfunction]
fn printable(text: &str) -> String {
    logigrid::printable(text)
}

#[pyfunction]
fn panel(html: &str) -> String {
    pictures::panel(html)
}

#[pyfunction]
fn page(title: &str, panel: &str) -> String {
    pictures::page(title, panel)
}

#[pyfunction]
fn save(py: Python<'_>, path: PathBuf, text: &str) -> PyResult<()> {
    py.detach(|| logigrid::write_file(path, text)).or_raise()
}

#[pyfunction]
fn player_script() -> String {
    player::script()
}

#[pyfunction]
fn playable_page(
    puzzle: AnyPuzzle,
    board: &Object<'_>,
    level: Option<Object<'_>>,
    call: &Call,
) -> PyResult<String> {
    let level = level.as_ref().map(convert::named).transpose()?;
    let (py, board) = (board.py(), convert::named(board)?);
    call.run_limited(py, |limits| player::playable_page(&puzzle.0, board, level, limits))
}

#[pyclass(module = "logigrid._native.pictures")]
struct Player(player::Player);

#[pymethods]
impl Player {
    #[new]
    fn new(game: &Game) -> PyResult<Self> {
        player::Player::new(&*game.held()?).map(Self).or_raise()
    }

    fn scene(&self) -> &str {
        self.0.scene()
    }

    fn answer(&mut self, game: &Game, request: &str, call: &Bound<'_, Call>) -> PyResult<String> {
        let game = &mut *game.held()?;
        call.get().run_limited(call.py(), |limits| self.0.answer(game, request, limits))
    }
}

#[pyclass(module = "logigrid._native.pictures")]
struct Book(pictures::Book);

#[pymethods]
impl Book {
    #[new]
    fn new(
        title: Option<&str>,
        page: Option<&str>,
        front_matter: Option<bool>,
        chapters: Option<bool>,
        hints: bool,
        solutions: bool,
        walkthroughs: bool,
    ) -> PyResult<Self> {
        use pictures::Book;
        let book = Book::new([]).hints(hints).solutions(solutions).walkthroughs(walkthroughs);
        let book = title.into_iter().fold(book, Book::title);
        let book = page
            .map(str::parse::<pictures::PageSize>)
            .transpose()
            .or_raise()?
            .into_iter()
            .fold(book, Book::page);
        let book = front_matter.into_iter().fold(book, Book::front_matter);
        Ok(Self(chapters.into_iter().fold(book, Book::chapters)))
    }

    /// Gives the sheet's warnings.
    fn add(&mut self, py: Python<'_>, puzzle: AnyPuzzle, call: &Call) -> PyResult<Vec<String>> {
        call.run_limited(py, |limits| {
            let limits = &limits.started();
            let sheet = Sheet::new(&puzzle.0, limits)?;
            let warnings = sheet.warnings();
            self.0.add(sheet, limits).map(|()| warnings)
        })
    }

    fn to_html(&self, py: Python<'_>, call: &Call) -> PyResult<String> {
        call.run_limited(py, |limits| self.0.to_html_within(limits))
    }
}
