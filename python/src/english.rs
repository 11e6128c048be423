//! Reading English.

use logigrid::CategoryDraft;
use logigrid::english::{self, Note, ReadOptions};

use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(is_english, module)?)?;
    module.add_function(wrap_pyfunction!(proofread, module)?)
}

/// Each note's kind and text.
type Notes = Vec<(&'static str, String)>;
/// A clue's label, text, statement, meaning and notes.
type Clue = (String, String, String, String, Notes);
/// A fault's kind, message and part.
type Unread = (&'static str, String, Option<String>);
/// A clue's label, wording, verdict, reading, reason, filling and notes, and all that as text.
type Proofread =
    (String, String, &'static str, Option<String>, String, Option<Solution>, Notes, String);

/// A puzzle, or each category's name and items.
#[derive(FromPyObject)]
enum Categories<'py> {
    Of(Bound<'py, Puzzle>),
    Listed(Vec<(Object<'py>, Vec<Object<'py>>)>),
}

impl Categories<'_> {
    fn drafts(&self) -> PyResult<Vec<CategoryDraft>> {
        let draft = |(name, items): &(Object<'_>, Vec<Object<'_>>)| {
            let items = items.iter().map(convert::name).collect::<PyResult<Vec<_>>>()?;
            Ok(CategoryDraft::new(convert::name(name)?, items))
        };
        match self {
            Self::Of(puzzle) => Ok(puzzle.borrow().0.draft().categories.clone()),
            Self::Listed(categories) => categories.iter().map(draft).collect(),
        }
    }
}

fn options(conventions: &[(String, Object<'_>)]) -> PyResult<ReadOptions> {
    conventions.iter().try_fold(ReadOptions::new(), |options, (name, value)| {
        options.convention(name, &convert::name(value)?).or_raise()
    })
}

fn notes(notes: Vec<Note>) -> Notes {
    notes.into_iter().map(|note| (note.kind.as_str(), note.text)).collect()
}

/// The puzzle, its clues, its notes, what was left out, and the read-back. `how` is whether a
/// partial puzzle will do, whether to guess, and the conventions.
#[pyfunction]
#[allow(clippy::type_complexity, reason = "it is the tuple that the stub declares")]
fn read(
    py: Python<'_>,
    text: Option<Object<'_>>,
    clues: Vec<Object<'_>>,
    categories: Option<Categories<'_>>,
    how: (bool, bool, Vec<(String, Object<'_>)>),
    call: &Call,
) -> PyResult<(Puzzle, Vec<Clue>, Notes, Vec<Unread>, String)> {
    let text = text.as_ref().map(convert::text).transpose()?;
    let clues = clues.iter().map(convert::text).collect::<PyResult<Vec<_>>>()?;
    let categories = categories.as_ref().map(Categories::drafts).transpose()?;
    let options = options(&how.2)?.partial(how.0).guess(how.1);
    let reading = call.run_limited(py, |limits| {
        let options = options.limits(limits.clone());
        match (&text, &categories) {
            (Some(text), None) => english::read(text, &options),
            (Some(text), Some(categories)) => {
                english::read_with_categories(text, categories, &options)
            }
            (None, categories) => {
                english::read_parts(&clues, categories.as_deref().unwrap_or_default(), &options)
            }
        }
    })?;
    let shown = reading.to_string();
    let clues = reading
        .clues
        .into_iter()
        .map(|it| (it.label, it.text, it.statement, it.meaning, notes(it.notes)));
    let unread = reading.unread.into_iter().map(|it| (it.kind.as_str(), it.message, it.part));
    Ok((Puzzle(reading.puzzle), clues.collect(), notes(reading.notes), unread.collect(), shown))
}

#[pyfunction]
fn is_english(text: &Object<'_>) -> PyResult<bool> {
    Ok(english::is_english(&convert::text(text)?))
}

#[pyfunction]
fn proofread(
    py: Python<'_>,
    puzzle: &Puzzle,
    conventions: Vec<(String, Object<'_>)>,
    call: &Call,
) -> PyResult<Vec<Proofread>> {
    let options = options(&conventions)?;
    let found = call
        .run_limited(py, |limits| english::proofread(&puzzle.0, &options.limits(limits.clone())))?;
    let fields = |it: english::Proofreading| {
        let shown = it.to_string();
        (
            it.label,
            it.wording,
            it.verdict.as_str(),
            it.read_as,
            it.reason,
            it.filling.map(Solution),
            notes(it.notes),
            shown,
        )
    };
    Ok(found.into_iter().map(fields).collect())
}
