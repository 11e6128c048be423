//! Marking a language model's reply.

use logigrid::reply::{self, AnswerForm};
use logigrid::{ItemId, ToText};

use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(to_prompt, module)?)?;
    module.add_function(wrap_pyfunction!(judge, module)?)?;
    module.add_function(wrap_pyfunction!(read_answer, module)?)
}

/// For each row, each category's name and the names of its items there.
type Rows<'p> = Vec<Vec<(&'p str, Vec<&'p str>)>>;
/// A claim's text, start and end in characters, statement and frequency, and whether it is thinking.
type Claim = (String, usize, usize, String, &'static str, bool);

#[pyfunction]
fn to_prompt(puzzle: &Puzzle) -> String {
    reply::to_prompt(&puzzle.0)
}

/// Whether it is readable and right, its credit, and its claims.
#[pyfunction]
fn judge(
    puzzle: &Puzzle,
    reply: &Object<'_>,
    call: &Call,
) -> PyResult<(bool, bool, f64, Vec<Claim>)> {
    let (py, text) = (reply.py(), convert::text(reply)?);
    let found = call.run_limited(py, |limits| reply::judge(&puzzle.0, &text, limits))?;
    let starts: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
    let place = |byte| starts.partition_point(|&at| at < byte);
    let claim = |it: reply::Claim| {
        let (start, end, statement) =
            (place(it.span.start), place(it.span.end), it.statement.to_text_lossy());
        (it.text, start, end, statement, it.frequency.as_str(), it.thinking)
    };
    Ok((found.readable, found.right, found.credit, found.claims.into_iter().map(claim).collect()))
}

/// The form, the rows, and what was mended, hedged and unknown.
#[pyfunction]
#[allow(clippy::type_complexity, reason = "it is the tuple that the stub declares")]
fn read_answer<'p>(
    py: Python<'_>,
    puzzle: &'p Puzzle,
    reply: &Object<'_>,
    call: &Call,
) -> PyResult<(Option<&'static str>, Rows<'p>, [Vec<String>; 3])> {
    let (puzzle, reply) = (&puzzle.0, convert::text(reply)?);
    let found = call.run_limited(py, |limits| reply::read_answer_within(puzzle, &reply, limits))?;
    let names = |items: &[ItemId]| items.iter().map(|&item| puzzle[item].name()).collect();
    let rows = found.answer.rows().iter().map(|row| {
        row.iter().map(|(category, items)| (puzzle[*category].name(), names(items))).collect()
    });
    Ok((
        found.form.map(AnswerForm::as_str),
        rows.collect(),
        [found.mended, found.hedged, found.unknown],
    ))
}
