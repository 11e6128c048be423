//! Counting, odds, samples and questions.

use logigrid::{AnyOdds, CategoryId, ClueId, FaultKind, Kind, Natural, Seed};
use pyo3::types::{PyBool, PyBytes, PyInt, PyString};

use crate::build::{self, expr};
use crate::call::Resumable;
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
    module.add_function(wrap_pyfunction!(sample, module)?)?;
    module.add_class::<Odds>()?;
    module.add_class::<Samples>()
}

/// By bytes, since Python limits the length of decimal text.
fn from_natural<'py>(py: Python<'py>, number: &Natural) -> PyResult<Object<'py>> {
    let bytes = PyBytes::new(py, &number.to_le_bytes());
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

/// A whole number of any size, 0 or more.
fn natural(value: &Object<'_>) -> PyResult<Natural> {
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
pub(crate) fn seed(value: &Object<'_>) -> PyResult<Seed> {
    if value.is_instance_of::<PyString>() {
        return Ok(Seed::from(&*convert::text(value)?));
    }
    convert::whole::<u64>(value, "seed").map(Seed::from)
}

fn categories(
    puzzle: &impl Kind,
    names: Option<Vec<Object<'_>>>,
) -> PyResult<Option<Vec<CategoryId>>> {
    let find =
        |name| puzzle.grid("`on=`").or_raise()?.find_category(&convert::name(name)?).or_raise();
    names.as_ref().map(|names| names.iter().map(find).collect()).transpose()
}

#[pyfunction]
fn count<'py>(
    py: Python<'py>,
    puzzle: AnyPuzzle,
    on: Option<Vec<Object<'_>>>,
    call: &Call,
) -> PyResult<Object<'py>> {
    let on = categories(&puzzle.0, on)?;
    let count = call.run(py, |options| match &on {
        Some(categories) => puzzle.0.grid("`on=`")?.count_on(categories, &options.for_grid()?),
        None => puzzle.0.count(options),
    })?;
    from_natural(py, &count)
}

#[pyfunction]
fn has_at_least(
    py: Python<'_>,
    puzzle: &Puzzle,
    count: &Object<'_>,
    on: Option<Vec<Object<'_>>>,
    call: &Call,
) -> PyResult<bool> {
    let (count, on) = (natural(count)?, categories(&puzzle.0, on)?);
    call.run_on_grid(py, |options| match &on {
        Some(categories) => puzzle.0.has_at_least_on(count, categories, options),
        None => puzzle.0.has_at_least(count, options),
    })
}

type Counts<'p, 'py> = Vec<(&'p str, Object<'py>)>;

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
    labelled(py, puzzle, &call.run_on_grid(py, |options| puzzle.0.counts_without(options))?)
}

#[pyfunction]
fn counts_in_order<'p, 'py>(
    py: Python<'py>,
    puzzle: &'p Puzzle,
    call: &Call,
) -> PyResult<Counts<'p, 'py>> {
    labelled(py, puzzle, &call.run_on_grid(py, |options| puzzle.0.counts_in_order(options))?)
}

#[pyclass(frozen, module = "logigrid._native.count")]
struct Odds(AnyOdds, AnyPuzzle);

#[pymethods]
impl Odds {
    #[new]
    fn new(py: Python<'_>, puzzle: AnyPuzzle, call: &Call) -> PyResult<Self> {
        Ok(Self(call.run(py, |options| puzzle.0.odds(options))?, puzzle))
    }

    fn total<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        from_natural(py, self.0.total())
    }

    /// In how many solutions the mark is right.
    fn favourable<'py>(&self, mark: &Object<'py>) -> PyResult<Object<'py>> {
        from_natural(mark.py(), self.0.of(self.1.read_mark(mark)?).or_raise()?.favourable())
    }
}

#[pyfunction]
fn sample<'py>(puzzle: AnyPuzzle, seed: &Object<'py>, call: &Call) -> PyResult<Object<'py>> {
    let (py, seed) = (seed.py(), self::seed(seed)?);
    puzzle.write_solution(py, call.run(py, |options| puzzle.0.sample(seed, options))?)
}

#[pyfunction]
fn odds_of<'py>(
    puzzle: &Puzzle,
    statement: &Object<'py>,
    call: &Call,
) -> PyResult<(Object<'py>, Object<'py>)> {
    let (py, statement) = (statement.py(), expr(statement)?);
    let share = call.run_on_grid(py, |options| puzzle.0.odds_of(&statement, options))?;
    Ok((from_natural(py, share.favourable())?, from_natural(py, share.total())?))
}

#[pyclass(frozen, module = "logigrid._native.count")]
struct Samples(Resumable<logigrid::Samples>);

#[pymethods]
impl Samples {
    #[new]
    fn new(py: Python<'_>, puzzle: &Puzzle, seed: &Object<'_>, call: &Call) -> PyResult<Self> {
        let seed = self::seed(seed)?;
        let samples = call.run_on_grid(py, |options| puzzle.0.samples(seed, options))?;
        Ok(Self(Resumable::new(samples, call.clone())))
    }

    fn pull(&self, py: Python<'_>) -> PyResult<Solution> {
        self.0.pull(py, logigrid::Samples::next_within).map(Solution)
    }
}

#[pyfunction]
fn ask(
    py: Python<'_>,
    puzzle: &Puzzle,
    statement: &Object<'_>,
    call: &Call,
) -> PyResult<&'static str> {
    let statement = expr(statement)?;
    Ok(call.run_on_grid(py, |options| puzzle.0.ask(&statement, options))?.as_str())
}

/// The question, its wording, frequency and standing, each value with its witness, whether there
/// are more, and the answer in words.
type Reply<'py> = (
    String,
    Option<String>,
    Option<&'static str>,
    &'static str,
    Vec<(Object<'py>, Solution)>,
    bool,
    String,
);

fn parts(py: Python<'_>, reply: logigrid::Reply) -> PyResult<Reply<'_>> {
    let (frequency, text) = (reply.frequency().map(logigrid::Frequency::as_str), reply.to_string());
    let each = reply.possibilities.into_iter();
    let each = each.map(|one| Ok((from_value(py, &one.value)?, Solution(one.witness))));
    let (question, values) =
        (logigrid::question_text(&reply.question), each.collect::<PyResult<_>>()?);
    Ok((
        question,
        reply.question.wording,
        frequency,
        reply.standing.as_str(),
        values,
        reply.has_more,
        text,
    ))
}

#[pyfunction]
fn answer<'py>(puzzle: &Puzzle, question: &Object<'py>, call: &Call) -> PyResult<Reply<'py>> {
    let (py, question) = (question.py(), build::question(question)?);
    parts(py, call.run_on_grid(py, |options| puzzle.0.answer(&question, options))?)
}

#[pyfunction]
fn answers<'py>(py: Python<'py>, puzzle: &Puzzle, call: &Call) -> PyResult<Vec<Reply<'py>>> {
    let replies = call.run_on_grid(py, |options| puzzle.0.answers(options))?;
    replies.into_iter().map(|reply| parts(py, reply)).collect()
}

/// The answer, its steps and their English, the puzzle that they speak of, and the supposition.
type Reasoning<'py> = (Object<'py>, Vec<Step>, String, Puzzle, Option<String>);

#[pyfunction]
fn explain_answer<'py>(
    puzzle: &Puzzle,
    question: &Object<'py>,
    method: &Method,
    call: &Call,
) -> PyResult<Reasoning<'py>> {
    let (py, question) = (question.py(), build::question(question)?);
    let it =
        call.run_on_grid(py, |options| puzzle.0.explain_answer(&question, options, &method.0))?;
    let label = it.supposition.map(|clue| it.puzzle.clue(clue).label().into());
    let steps = Step::each(&AnyPuzzle(it.puzzle.to_any()), &it.steps);
    Ok((from_value(py, &it.value)?, steps, it.to_string(), Puzzle(it.puzzle), label))
}
