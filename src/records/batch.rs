//! Generating many distinct puzzles, on all cores.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use logigrid_core::{Error, FaultKind, Limits, Record, Request, StopSignal, generate};

use super::series::{Series, batch_index, own_index};
use super::{BatchReport, Collector};

/// How often the calling thread looks at its limits while it waits.
const PATIENCE: Duration = Duration::from_millis(10);
/// How many indexes for each thread may be worked on ahead of the one that is needed next.
const LEAD: usize = 32;
const MOST_THREADS: usize = if cfg!(feature = "threads") { 256 } else { 1 };

/// The first distinct puzzles of a request's series, or of several in turn.
#[derive(Debug, Clone)]
pub struct Batch {
    pub(super) series: Vec<Series>,
    pub(super) count: usize,
    threads: usize,
    pub(super) output: Option<PathBuf>,
    pub(super) archive: Option<PathBuf>,
    pub(super) archives_at_end: bool,
}

/// Ends the workers' calls however the calling thread leaves.
struct StopOnDrop(StopSignal);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn no_request() -> Error {
    Error::invalid(FaultKind::Argument, "the batch has no request; give at least one")
}

impl Batch {
    /// A batch of this many puzzles, on all cores, that is stored nowhere.
    pub fn new(request: Request, count: usize) -> Self {
        Self::mixed([request], count)
    }

    /// The same, shared out evenly among several requests, such as of different levels and sizes.
    /// The earlier ones get what is left over, and one that is listed twice gets two shares.
    pub fn mixed(requests: impl IntoIterator<Item = Request>, count: usize) -> Self {
        let series = Series::share(requests, count);
        Self { series, count, threads: 0, output: None, archive: None, archives_at_end: false }
    }

    /// Makes the record of one of its indexes. These go round its distinct requests: with two,
    /// index 5 is index 2 of the second.
    pub fn generate(&self, index: u64, limits: &Limits) -> Result<Record, Error> {
        let (place, own) = own_index(&self.series, index);
        generate(&self.series.get(place).ok_or_else(no_request)?.request, own, limits)
    }

    /// The index that gives this record, if it is of one of its requests.
    pub fn index_of(&self, record: &Record) -> Option<u64> {
        let place = self.series.iter().position(|series| series.has(record))?;
        Some(batch_index(&self.series, place, record.index()))
    }

    /// Uses this many threads; 0 is one for each core. The puzzles do not depend on it.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Writes each record to this file of JSON Lines. Those that it holds are kept, and count.
    #[must_use]
    pub fn output(self, path: impl Into<PathBuf>) -> Self {
        Self { output: Some(path.into()), ..self }
    }

    /// Skips the puzzles in this [`crate::Archive`], and adds the new ones to it.
    #[must_use]
    pub fn archive(self, path: impl Into<PathBuf>) -> Self {
        Self { archive: Some(path.into()), ..self }
    }

    /// With no output, adds to the archive only once the batch is complete, for a caller who
    /// would lose the records after an error. One that another batch archives meanwhile is then
    /// replaced: drop the records whose indexes end up in [`BatchReport::duplicates`].
    #[must_use]
    pub fn archive_at_end(self) -> Self {
        Self { archives_at_end: true, ..self }
    }

    /// Opens the files, for a caller who generates the records elsewhere, as on other machines.
    pub fn collector(&self, limits: &Limits) -> Result<Collector, Error> {
        self.series.first().ok_or_else(no_request)?;
        Collector::open(self, limits)
    }

    /// Runs the batch. `progress` hears of each index in order, on the calling thread, and gets the
    /// record if it is accepted. The time limit is for the whole batch, and the work limit for each
    /// puzzle. What was written before an error stays, and a later run goes on from there.
    pub fn run(
        &self,
        limits: &Limits,
        mut progress: impl FnMut(&BatchReport, Option<&Record>) -> Result<(), Error>,
    ) -> Result<BatchReport, Error> {
        let limits = &limits.started();
        let mut collector = self.collector(limits)?;
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = if self.threads == 0 { cores() } else { self.threads }.min(MOST_THREADS);
        let ((ask, asked), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        let (asked, signal) = (Mutex::new(asked), StopSignal::new());
        let work = |answer: mpsc::Sender<_>| {
            while let Some(index) = asked.lock().ok().and_then(|asked| asked.recv().ok()) {
                let limits = limits.clone().signal(signal.clone());
                let make = || self.generate(index, &limits);
                _ = answer.send((index, catch_unwind(AssertUnwindSafe(make))));
            }
        };
        thread::scope(|scope| {
            // Both are dropped before the scope waits for the workers.
            let (ask, _stop) = (ask, StopOnDrop(signal.clone()));
            let spawn = |answer| thread::Builder::new().spawn_scoped(scope, || work(answer)).ok();
            let helpers = std::iter::repeat_n(answer, if threads > 1 { threads } else { 0 });
            let workers = helpers.filter_map(spawn).count();
            let (mut waiting, mut pending, mut unasked) = (BTreeMap::new(), BTreeSet::new(), 0);
            while let Some(index) = collector.next_index() {
                limits.check()?;
                let lead = collector.missing().clamp(workers, workers * LEAD) as u64;
                if !pending.contains(&index) {
                    unasked = index;
                }
                while unasked < index.saturating_add(lead) {
                    if collector.may_need(unasked) && pending.insert(unasked) {
                        _ = ask.send(unasked);
                    }
                    unasked += 1;
                }
                let result = match waiting.remove(&index) {
                    Some(Ok(result)) => result,
                    Some(Err(panic)) => resume_unwind(panic),
                    None if workers == 0 => self.generate(index, limits),
                    None => {
                        waiting.extend(answers.recv_timeout(PATIENCE).ok());
                        continue;
                    }
                };
                pending.remove(&index);
                collector.offer(result, limits, &mut progress)?;
            }
            Ok(collector.report().clone())
        })
    }
}
