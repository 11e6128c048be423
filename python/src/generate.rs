//! Generating puzzles: requests, records, archives and batches.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use logigrid::{BatchReport, Bounds, Error, FaultKind, Json, Kind, Limits, PuzzleKind};
use pyo3::types::PyDict;

use crate::convert::{named, truth};
use crate::errors::{calling_back, invalid, wrong_type};
use crate::explain::{GradeFields, grade_fields};
use crate::language::Language;
use crate::prelude::*;
use crate::proof::Certificate;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("GENERATOR_VERSION", logigrid::GENERATOR_VERSION)?;
    module.add_class::<Request>()?;
    module.add_class::<Theme>()?;
    module.add_class::<Record>()?;
    module.add_class::<Archive>()?;
    module.add_class::<Batch>()?;
    module.add_class::<Collector>()?;
    module.add_function(wrap_pyfunction!(themes, module)?)?;
    module.add_function(wrap_pyfunction!(fingerprint, module)?)?;
    module.add_function(wrap_pyfunction!(load_records, module)?)?;
    module.add_function(wrap_pyfunction!(save_records, module)?)?;
    module.add_function(wrap_pyfunction!(check_limits, module)?)
}

/// Wanted, kept, written, the duplicates, the failures, whether it ran out, and all that in words.
type Report = (usize, usize, usize, Vec<u64>, Vec<u64>, bool, String);

fn report(it: &BatchReport) -> Report {
    let (duplicates, failures) = (it.duplicates.clone(), it.failures.clone());
    (it.wanted, it.kept, it.written, duplicates, failures, it.exhausted, it.to_string())
}

/// `progress` gets how many records there are, and the new one if there is one.
fn telling(
    progress: &Py<PyAny>,
) -> impl Fn(&BatchReport, Option<&logigrid::Record>) -> Result<(), Error> {
    |report, record| {
        let arguments = (report.kept + report.written, record.cloned().map(Record));
        calling_back(|py| invoke(progress.bind(py), arguments).map(drop)).map_err(Error::Callback)
    }
}

fn path(value: &Object<'_>) -> PyResult<PathBuf> {
    value.extract().map_err(|_| wrong_type(value, "a path"))
}

fn each<T>(values: &Object<'_>, convert: impl Fn(&Object<'_>) -> PyResult<T>) -> PyResult<Vec<T>> {
    values.try_iter()?.map(|value| convert(&value?)).collect()
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[pyclass(frozen, module = "logigrid._native.generate")]
struct Theme(logigrid::Theme);

#[pymethods]
impl Theme {
    #[new]
    fn new(text: &Object<'_>) -> PyResult<Self> {
        logigrid::parse_theme(&convert::text(text)?).map(Self).or_raise()
    }

    #[staticmethod]
    fn load(file: &Object<'_>) -> PyResult<Self> {
        logigrid::load_theme(path(file)?).map(Self).or_raise()
    }

    fn text(&self) -> &str {
        self.0.text()
    }

    fn kind(&self) -> &'static str {
        self.0.kind().as_str()
    }

    fn languages(&self) -> Vec<&str> {
        self.0.languages()
    }
}

#[pyclass(frozen, eq, module = "logigrid._native.generate")]
#[derive(PartialEq)]
struct Request(logigrid::Request);

impl Request {
    fn set(&mut self, name: &str, value: &Object<'_>) -> PyResult<()> {
        let request = &mut self.0;
        match name {
            "kind" => request.kind = named(value)?,
            "categories" => request.categories = Some(convert::whole(value, name)?),
            "items" => request.items = Some(convert::whole(value, name)?),
            "level" => request.level = Some(named(value)?),
            "board" => request.board = named(value)?,
            "score" => match each(value, |end| convert::whole(end, name))?[..] {
                [low, high] => request.score = Some((low, high)),
                _ => return Err(wrong_type(value, "a band of scores, as (low, high)")),
            },
            "seed" => request.seed = convert::name(value)?,
            "theme" => request.theme = Some(convert::name(value)?),
            "own_theme" => request.own_theme = Some(value.cast::<Theme>()?.get().0.clone()),
            "language" => request.language = value.cast::<Language>()?.get().0.clone(),
            "base" => request.base = Some(value.cast::<Puzzle>()?.get().0.clone()),
            "solution" => request.solution = each(value, |row| each(row, convert::name))?,
            "clue_types" => {
                request.clue_types = each(value, |pair| {
                    let weight = convert::whole(&pair.get_item(1)?, "weight")?;
                    Ok((convert::name(&pair.get_item(0)?)?, weight))
                })?;
            }
            "max_clues" => request.max_clues = Some(convert::whole(value, name)?),
            "spare_clues" => request.spare_clues = convert::whole(value, name)?,
            "irrelevant_clues" => request.irrelevant_clues = convert::whole(value, name)?,
            "question" => request.question = truth(value)?,
            "best_of" => request.best_of = convert::whole(value, name)?,
            "technique" => request.technique = Some(named(value)?),
            "liars" => match each(value, |count| convert::whole(count, name))?[..] {
                [min, max] => request.liars = Some(Bounds::new(min, max)),
                _ => return Err(wrong_type(value, "a number of liars, or (least, most)")),
            },
            "certificate" => request.certificate = truth(value)?,
            "version" => request.version = Some(convert::whole(value, name)?),
            _ => return Err(wrong_type(value, &format!("no `{name}`, since it is not an option"))),
        }
        Ok(())
    }
}

#[pymethods]
impl Request {
    #[new]
    fn new(options: &Bound<'_, PyDict>) -> PyResult<Self> {
        let mut request = Self(logigrid::Request::default());
        for (name, value) in options.iter().filter(|(_, value)| !value.is_none()) {
            request.set(&convert::name(&name)?, &value)?;
        }
        Ok(request)
    }

    #[staticmethod]
    fn from_json(json: &Object<'_>) -> PyResult<Self> {
        logigrid::Request::from_json(&convert::text(json)?).map(Self).or_raise()
    }

    fn to_json(&self) -> PyResult<String> {
        self.0.to_json().or_raise()
    }

    fn generate(&self, index: &Object<'_>, call: &Call) -> PyResult<Record> {
        let (py, index) = (index.py(), convert::whole(index, "index")?);
        call.run_limited(py, |limits| logigrid::generate(&self.0, index, limits)).map(Record)
    }
}

#[pyclass(frozen, module = "logigrid._native.generate")]
struct Batch(logigrid::Batch);

#[pymethods]
impl Batch {
    #[new]
    fn new(
        requests: Vec<Bound<'_, Request>>,
        count: &Object<'_>,
        output: Option<&Object<'_>>,
        archive: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let requests = requests.iter().map(|request| request.get().0.clone());
        // With no output, the records reach the caller only if the batch ends well.
        let mut batch =
            logigrid::Batch::mixed(requests, convert::whole(count, "count")?).archive_at_end();
        if let Some(output) = output {
            batch = batch.output(path(output)?);
        }
        if let Some(archive) = archive {
            batch = batch.archive(path(archive)?);
        }
        Ok(Self(batch))
    }

    fn generate(&self, py: Python<'_>, index: u64, call: &Call) -> PyResult<Record> {
        call.run_limited(py, |limits| self.0.generate(index, limits)).map(Record)
    }

    fn index_of(&self, record: &Record) -> Option<u64> {
        self.0.index_of(&record.0)
    }

    fn run(&self, threads: &Object<'_>, progress: Py<PyAny>, call: &Call) -> PyResult<Report> {
        let batch = self.0.clone().threads(convert::whole(threads, "threads")?);
        Ok(report(&call.run_limited(threads.py(), |limits| batch.run(limits, telling(&progress)))?))
    }

    fn collector(&self, py: Python<'_>, call: &Call) -> PyResult<Collector> {
        let collector = call.run_limited(py, |limits| self.0.collector(limits))?;
        Ok(Collector(Mutex::new(Some(collector))))
    }
}

#[pyclass(frozen, eq, module = "logigrid._native.generate")]
#[derive(PartialEq)]
struct Record(logigrid::Record);

#[pymethods]
impl Record {
    #[staticmethod]
    fn from_json(json: &Object<'_>) -> PyResult<Self> {
        logigrid::Record::from_json(&convert::text(json)?).map(Self).or_raise()
    }

    fn to_json(&self) -> PyResult<String> {
        self.0.to_json().or_raise()
    }

    fn to_prose(&self) -> String {
        self.0.to_prose()
    }

    fn to_english(&self) -> String {
        self.0.to_english()
    }

    /// The puzzle and its solution.
    fn solved<'py>(&self, py: Python<'py>) -> PyResult<(AnyPuzzle, Object<'py>)> {
        let puzzle = AnyPuzzle(self.0.solved().puzzle());
        let solution = puzzle.write_solution(py, self.0.solved().clone())?;
        Ok((puzzle, solution))
    }

    /// The right reply to its prompt, if it is a grid.
    fn answer(&self, py: Python<'_>, call: &Call) -> PyResult<Option<String>> {
        call.run_limited(py, |limits| {
            self.0.solution().map(|it| logigrid::reply::to_answer(it, limits)).transpose()
        })
    }

    fn grade(&self) -> GradeFields {
        grade_fields(self.0.grade())
    }

    fn fingerprint(&self) -> String {
        self.0.fingerprint().to_string()
    }

    fn request(&self) -> Request {
        Request(self.0.request().clone())
    }

    fn made(&self) -> (&'static str, u64, u32, Vec<String>, Vec<String>) {
        let it = &self.0;
        let (spare, irrelevant) = (it.spare_clues().to_vec(), it.irrelevant_clues().to_vec());
        (it.request().kind.as_str(), it.index(), it.version(), spare, irrelevant)
    }

    fn verified(&self) -> (bool, bool, f64, Option<Certificate>) {
        let it = self.0.verified();
        let certificate = it.certificate.clone().map(Certificate);
        (it.unique, it.solved_without_guessing, it.time.as_secs_f64(), certificate)
    }

    fn verify(&self, py: Python<'_>, call: &Call) -> PyResult<()> {
        call.run_limited(py, |limits| self.0.verify(limits))
    }
}

#[pyclass(frozen, module = "logigrid._native.generate")]
struct Archive(Mutex<logigrid::Archive>);

impl Archive {
    /// Takes its turn within the limits, since another thread may be waiting for the file's lock.
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        call: &Call,
        work: impl FnOnce(&mut logigrid::Archive, &Limits) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        call.run_limited(py, |limits| {
            let left = limits.started();
            loop {
                match self.0.try_lock() {
                    Ok(mut archive) => return work(&mut archive, &left),
                    Err(TryLockError::Poisoned(it)) => return work(&mut it.into_inner(), &left),
                    Err(TryLockError::WouldBlock) => left.check()?,
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        })
    }
}

#[pymethods]
impl Archive {
    #[new]
    fn new(py: Python<'_>, file: &Object<'_>, call: &Call) -> PyResult<Self> {
        let file = path(file)?;
        let archive =
            call.run_limited(py, |limits| logigrid::Archive::open_within(file, limits))?;
        Ok(Self(Mutex::new(archive)))
    }

    fn fingerprints(&self, py: Python<'_>, call: &Call) -> PyResult<Vec<String>> {
        self.with(py, call, |archive, _| {
            Ok(archive.fingerprints().map(|it| it.to_string()).collect())
        })
    }

    fn contains(&self, py: Python<'_>, fingerprint: &Object<'_>, call: &Call) -> PyResult<bool> {
        let fingerprint = named(fingerprint)?;
        self.with(py, call, |archive, _| Ok(archive.contains(fingerprint)))
    }

    fn add(&self, py: Python<'_>, fingerprint: &Object<'_>, call: &Call) -> PyResult<bool> {
        let fingerprint = named(fingerprint)?;
        self.with(py, call, |archive, limits| archive.add_within(fingerprint, limits))
    }
}

/// It is emptied when closed, so that its files are free at once.
#[pyclass(frozen, module = "logigrid._native.generate")]
struct Collector(Mutex<Option<logigrid::Collector>>);

#[pymethods]
impl Collector {
    /// The next index, if one is needed, and how many records are missing.
    fn needs(&self) -> (Option<u64>, usize) {
        locked(&self.0).as_ref().map_or((None, 0), |it| (it.next_index(), it.missing()))
    }

    fn may_need(&self, index: u64) -> bool {
        locked(&self.0).as_ref().is_some_and(|it| it.may_need(index))
    }

    /// Takes a record, or the message that says why its index has none.
    fn offer(&self, made: &Object<'_>, progress: Py<PyAny>, call: &Call) -> PyResult<()> {
        let result = match made.cast::<Record>() {
            Ok(record) => Ok(record.get().0.clone()),
            Err(_) => Err(Error::invalid(FaultKind::Impossible, convert::name(made)?)),
        };
        call.run_limited(made.py(), |limits| match locked(&self.0).as_mut() {
            Some(collector) => collector.offer(result, limits, telling(&progress)).map(drop),
            None => Ok(()),
        })
    }

    fn close(&self) -> PyResult<Report> {
        let closed = || invalid(FaultKind::Argument, "the batch is closed; start another");
        locked(&self.0).take().map(|it| report(it.report())).ok_or_else(closed)
    }
}

#[pyfunction]
fn themes(kind: &Object<'_>) -> PyResult<Vec<&'static str>> {
    named(kind).map(PuzzleKind::themes)
}

#[pyfunction]
fn fingerprint(py: Python<'_>, puzzle: AnyPuzzle, call: &Call) -> PyResult<String> {
    Ok(call.run_limited(py, |limits| puzzle.0.fingerprint(limits))?.to_string())
}

#[pyfunction]
fn load_records(py: Python<'_>, file: &Object<'_>, call: &Call) -> PyResult<Vec<Record>> {
    let file = path(file)?;
    let records = call.run_limited(py, |limits| logigrid::load_records_within(file, limits))?;
    Ok(records.into_iter().map(Record).collect())
}

#[pyfunction]
fn save_records(
    py: Python<'_>,
    file: &Object<'_>,
    records: Vec<Bound<'_, Record>>,
    call: &Call,
) -> PyResult<()> {
    let (file, records) = (path(file)?, Vec::from_iter(records.iter().map(|it| &it.get().0)));
    call.run_limited(py, |limits| logigrid::save_records(file, records, limits))
}

/// Raises if a limit has been reached.
#[pyfunction]
fn check_limits(py: Python<'_>, call: &Call) -> PyResult<()> {
    call.run_limited(py, Limits::check)
}
