//! Counting, odds, samples and questions.

use std::sync::Mutex;

use logigrid::{CategoryId, ClueId, FaultKind, Natural, Seed, Share, ToText};
use pyo3::types::{PyBool, PyBytes, PyInt, PyString};

use crate::build::expr;
use crate::callbacks::from_value;
use crate::errors::{invalid, wrong_type};
use crate::explain::{Method, Step};
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(count, module)?)?;
    module.add_function(wrap_pyfunction!(has_at_least, module)?)?;
    module.add_function(wrap_pyfunction!(counts_without, module)?)?;
    module.add_function(wrap_pyfunction!(counts_in_order, module)?)?;
    module.add_function(wrap_pyfunction!(odds_of, module)?)?;
    module.add_function(wrap_pyfunction!(ask, module)?)?;
    module.add_function(wrap_pyfunction!(answer, module)?)?;
    module.add_function(wrap_pyfunction!(answers, module)?)?;
    module.add_function(wrap_pyfunction!(explain_answer, module)?)?;
    module.add_class::<Odds>()?;
    module.add_class::<Samples>()
}

type Any<'py> = Bound<'py, PyAny>;

/// By bytes, since Python limits the length of decimal text.
pub(crate) fn from_natural<'py>(py: Python<'py>, number: &Natural) -> PyResult<Any<'py>> {
    let bytes = PyBytes::new(py, &number.to_le_bytes());
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

/// A whole number of any size, 0 or more.
pub(crate) fn natural(value: &Any<'_>) -> PyResult<Natural> {
    let number = value.call_method0("__index__").ok().filter(|_| !value.is_instance_of::<PyBool>());
    let number = number.ok_or_else(|| wrong_type(value, "a whole number"))?;
    if number.lt(0)? {
        return Err(invalid(FaultKind::Argument, "the count is negative; give 0 or more"));
    }
    let length = number.call_method0("bit_length")?.extract::<usize>()?.div_ceil(8);
    let bytes = number.call_method1("to_bytes", (length, "little"))?;
    Ok(Natural::from_le_bytes(bytes.cast::<PyBytes>()?.as_bytes()))
}

/// An `int` or a `str`.
pub(crate) fn seed(value: &Any<'_>) -> PyResult<Seed> {
    if value.is_instance_of::<PyString>() {
        return Ok(Seed::from(&*convert::text(value)?));
    }
    convert::whole::<u64>(value, "seed").map(Seed::from)
}

/// The favourable solutions, and all of them.
pub(crate) fn from_share<'py>(py: Python<'py>, share: &Share) -> PyResult<(Any<'py>, Any<'py>)> {
    Ok((from_natural(py, share.favourable())?, from_natural(py, share.total())?))
}

fn categories(puzzle: &Puzzle, names: Option<Vec<Any<'_>>>) -> PyResult<Option<Vec<CategoryId>>> {
    let find = |name| puzzle.0.find_category(&convert::name(name)?).or_raise();
    names.as_ref().map(|names| names.iter().map(find).collect()).transpose()
}

#[pyfunction]
fn count<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    on: Option<Vec<Any<'_>>>,
    call: &Call,
) -> PyResult<Any<'py>> {
    let on = categories(puzzle, on)?;
    let count = call.run(py, |options| match &on {
        Some(categories) => puzzle.0.count_on(categories, options),
        None => puzzle.0.count(options),
    })?;
    from_natural(py, &count)
}

#[pyfunction]
fn has_at_least(
    py: Python<'_>,
    puzzle: &Puzzle,
    count: &Any<'_>,
    on: Option<Vec<Any<'_>>>,
    call: &Call,
) -> PyResult<bool> {
    let (count, on) = (natural(count)?, categories(puzzle, on)?);
    call.run(py, |options| match &on {
        Some(categories) => puzzle.0.has_at_least_on(count, categories, options),
        None => puzzle.0.has_at_least(count, options),
    })
}

type Counts<'p, 'py> = Vec<(&'p str, Any<'py>)>;

fn labelled<'p, 'py>(
    py: Python<'py>,
    puzzle: &'p Puzzle,
    counts: &[(ClueId, Natural)],
) -> PyResult<Counts<'p, 'py>> {
    let label = |clue| puzzle.0.clue(clue).label();
    counts.iter().map(|(clue, count)| Ok((label(*clue), from_natural(py, count)?))).collect()
}

#[pyfunction]
fn counts_without<'p, 'py>(
    py: Python<'py>,
    puzzle: &'p Puzzle,
    call: &Call,
) -> PyResult<Counts<'p, 'py>> {
    labelled(py, puzzle, &call.run(py, |options| puzzle.0.counts_without(options))?)
}

#[pyfunction]
fn counts_in_order<'p, 'py>(
    py: Python<'py>,
    puzzle: &'p Puzzle,
    call: &Call,
) -> PyResult<Counts<'p, 'py>> {
    labelled(py, puzzle, &call.run(py, |options| puzzle.0.counts_in_order(options))?)
}

#[pyclass(frozen, module = "logigrid._native.count")]
pub(crate) struct Odds(pub(crate) logigrid::Odds);

#[pymethods]
impl Odds {
    #[new]
    fn new(py: Python<'_>, puzzle: &Puzzle, call: &Call) -> PyResult<Self> {
        call.run(py, |options| puzzle.0.odds(options)).map(Self)
    }

    fn total<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        from_natural(py, self.0.total())
    }

    fn together<'py>(&self, a: &Any<'py>, b: &Any<'py>) -> PyResult<(Any<'py>, Any<'py>)> {
        let item = |item| convert::item(self.0.puzzle(), item);
        from_share(a.py(), &self.0.together(item(a)?, item(b)?).or_raise()?)
    }
}

#[pyfunction]
fn odds_of<'py>(
    puzzle: &Puzzle,
    statement: &Any<'py>,
    call: &Call,
) -> PyResult<(Any<'py>, Any<'py>)> {
    let (py, statement) = (statement.py(), expr(statement)?);
    from_share(py, &call.run(py, |options| puzzle.0.odds_of(&statement, options))?)
}

#[pyclass(frozen, module = "logigrid._native.count")]
struct Samples {
    samples: Mutex<logigrid::Samples>,
    call: Py<Call>,
}

#[pymethods]
impl Samples {
    #[new]
    fn new(py: Python<'_>, puzzle: &Puzzle, seed: &Any<'_>, call: Py<Call>) -> PyResult<Self> {
        let seed = self::seed(seed)?;
        let samples = call.get().run(py, |options| puzzle.0.samples(seed, options))?;
        Ok(Self { samples: Mutex::new(samples), call })
    }

    fn pull(&self, py: Python<'_>) -> PyResult<Solution> {
        let message = "these samples are already being drawn; give each thread its own";
        let mut samples =
            self.samples.try_lock().map_err(|_| invalid(FaultKind::Argument, message))?;
        let samples = &mut *samples;
        self.call.get().run_limited(py, |limits| samples.next_within(limits)).map(Solution)
    }
}

#[pyfunction]
fn ask(
    py: Python<'_>,
    puzzle: &Puzzle,
    statement: &Any<'_>,
    call: &Call,
) -> PyResult<&'static str> {
    let statement = expr(statement)?;
    Ok(call.run(py, |options| puzzle.0.ask(&statement, options))?.as_str())
}

/// The question, its frequency, and each value with its witness.
type Reply<'py> = (String, Option<&'static str>, Vec<(Any<'py>, Solution)>);

fn parts(py: Python<'_>, reply: logigrid::Reply) -> PyResult<Reply<'_>> {
    let frequency = reply.frequency().map(logigrid::Frequency::as_str);
    let each = reply.possibilities.into_iter();
    let each = each.map(|one| Ok((from_value(py, &one.value)?, Solution(one.witness))));
    Ok((reply.question.to_text_lossy(), frequency, each.collect::<PyResult<_>>()?))
}

#[pyfunction]
fn answer<'py>(puzzle: &Puzzle, question: &Any<'py>, call: &Call) -> PyResult<Reply<'py>> {
    let (py, question) = (question.py(), expr(question)?);
    parts(py, call.run(py, |options| puzzle.0.answer(&question, options))?)
}

#[pyfunction]
fn answers<'py>(py: Python<'py>, puzzle: &Puzzle, call: &Call) -> PyResult<Vec<Reply<'py>>> {
    let replies = call.run(py, |options| puzzle.0.answers(options))?;
    replies.into_iter().map(|reply| parts(py, reply)).collect()
}

/// The answer, its steps and their English, the puzzle that they speak of, and the supposition.
type Reasoning<'py> = (Any<'py>, Vec<Step>, String, Puzzle, Option<String>);

#[pyfunction]
fn explain_answer<'py>(
    puzzle: &Puzzle,
    question: &Any<'py>,
    method: &Method,
    call: &Call,
) -> PyResult<Reasoning<'py>> {
    let (py, question) = (question.py(), expr(question)?);
    let it = call.run(py, |options| puzzle.0.explain_answer(&question, options, &method.0))?;
    let label = it.supposition.map(|clue| it.puzzle.clue(clue).label().into());
    let steps = it.steps.iter().map(|step| Step::new(&it.puzzle, step.clone())).collect();
    Ok((from_value(py, &it.value)?, steps, it.to_string(), Puzzle(it.puzzle), label))
}
