//! Puzzles and clues in words.

use logigrid::{Basis, English, Error, Kind, PartId, Sentence, SentencePiece, Wording};

use crate::build;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<crate::language::Language>()?;
    module.add_function(wrap_pyfunction!(to_english, module)?)?;
    module.add_function(wrap_pyfunction!(to_prose, module)?)?;
    module.add_function(wrap_pyfunction!(printed, module)?)?;
    module.add_function(wrap_pyfunction!(whole, module)?)?;
    module.add_function(wrap_pyfunction!(clue, module)?)?;
    module.add_function(wrap_pyfunction!(part, module)?)?;
    module.add_function(wrap_pyfunction!(item, module)?)?;
    module.add_function(wrap_pyfunction!(mark, module)?)?;
    module.add_function(wrap_pyfunction!(marks, module)?)?;
    module.add_function(wrap_pyfunction!(expr, module)?)?;
    module.add_function(wrap_pyfunction!(question, module)?)?;
    module.add_function(wrap_pyfunction!(phrases, module)?)
}

/// Each piece's text, its `(category, item)` and its clue's label, for `sentence` in Python.
pub(crate) type Pieces = Vec<(String, Option<(String, String)>, Option<String>)>;

pub(crate) fn pieces(puzzle: &impl Kind, sentence: &Sentence) -> Pieces {
    let each = sentence.pieces().iter().map(|piece| match (piece, puzzle.basis()) {
        (&SentencePiece::Item(item, _), Basis::Grid(grid)) => {
            let (category, name) = convert::from_item(grid, item);
            (piece.text().into(), Some((category.into(), name.into())), None)
        }
        (&SentencePiece::Clue(clue, _), _) => {
            (piece.text().into(), None, puzzle.clue_label(clue).ok().map(String::from))
        }
        _ => (piece.text().into(), None, None),
    });
    each.collect()
}

fn worded(
    puzzle: &Puzzle,
    word: impl FnOnce(&English<'_>) -> Result<Sentence, Error>,
) -> PyResult<Pieces> {
    Ok(pieces(&puzzle.0, &word(&English::new(&puzzle.0)).or_raise()?))
}

#[pyfunction]
fn to_english(py: Python<'_>, puzzle: &Puzzle) -> String {
    py.detach(|| logigrid::english::to_english(&puzzle.0))
}

#[pyfunction]
fn to_prose(py: Python<'_>, puzzle: AnyPuzzle) -> String {
    py.detach(|| logigrid::english::printed(&puzzle.0).to_string())
}

/// The title, story and figure; the categories, rules and questions; and each clue's label, text
/// and gloss.
type Printed = (
    (Option<String>, Vec<String>, Option<String>),
    [Vec<Pieces>; 3],
    Vec<(Option<String>, Pieces, Option<Pieces>)>,
);

#[pyfunction]
fn printed(py: Python<'_>, puzzle: AnyPuzzle) -> Printed {
    let it = py.detach(|| logigrid::english::printed(&puzzle.0));
    let words = |sentence: &Sentence| pieces(&puzzle.0, sentence);
    let lists = [it.categories, it.rules, it.questions].map(|all| all.iter().map(words).collect());
    let clues =
        it.clues.into_iter().map(|it| (it.label, words(&it.text), it.gloss.as_ref().map(words)));
    ((it.title, it.story, it.figure), lists, clues.collect())
}

/// What each mark says.
#[pyfunction]
fn marks(puzzle: AnyPuzzle, marks: &Object<'_>) -> PyResult<Vec<String>> {
    let wording = puzzle.0.wording();
    let words = |mark| Ok(logigrid::printable(&wording.fact(mark).or_raise()?.to_string()));
    puzzle.read_marks(marks)?.into_iter().map(words).collect()
}

#[pyfunction]
fn whole(puzzle: &Puzzle) -> PyResult<Pieces> {
    worded(puzzle, |english| Ok(english.puzzle()))
}

#[pyfunction]
fn clue(puzzle: &Puzzle, label: &Object<'_>) -> PyResult<Pieces> {
    let clue = convert::clue(&puzzle.0, label)?;
    worded(puzzle, |english| english.clue(clue))
}

#[pyfunction]
fn part(puzzle: &Puzzle, label: &Object<'_>, index: &Object<'_>) -> PyResult<Pieces> {
    let part =
        PartId { clue: convert::clue(&puzzle.0, label)?, index: convert::whole(index, "index")? };
    worded(puzzle, |english| english.part(part))
}

#[pyfunction]
fn item(puzzle: &Puzzle, name: &Object<'_>) -> PyResult<Pieces> {
    let item = convert::item(&puzzle.0, name)?;
    worded(puzzle, |english| english.item(item))
}

#[pyfunction]
fn mark(puzzle: &Puzzle, value: &Object<'_>) -> PyResult<Pieces> {
    let mark = convert::mark(&puzzle.0, value)?;
    worded(puzzle, |english| english.mark(mark))
}

#[pyfunction]
fn expr(puzzle: &Puzzle, value: &Object<'_>) -> PyResult<Pieces> {
    let expr = build::expr(value)?;
    worded(puzzle, |english| english.expr(&expr))
}

#[pyfunction]
fn question(puzzle: &Puzzle, value: &Object<'_>) -> PyResult<Pieces> {
    let expr = build::expr(value)?;
    worded(puzzle, |english| english.question(&expr))
}

#[pyfunction]
fn phrases(puzzle: &Puzzle) -> Vec<(&str, &str, &str)> {
    let phrases = puzzle.0.draft().phrases.iter();
    phrases.map(|it| (it.category.as_str(), it.role.as_str(), it.text.as_str())).collect()
}
