//! The half of a batch that decides which records to accept, and stores them.

use std::collections::BTreeSet;
use std::fmt;

use logigrid_core::{Error, FaultKind, Fingerprint, GENERATOR_VERSION, Limits, Record, Request};

use super::lines::LineFile;
use super::output::{Output, path_name};
use super::{Archive, Batch};

/// After this many repeats in a row, the request has run out of distinct puzzles.
const REPEATS: usize = 200;
/// An index that gives no puzzle counts as this many repeats, since it is slow and seldom alone.
const FAILURE: usize = 20;

/// How far a batch has come.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatchReport {
    /// How many records were asked for.
    pub wanted: usize,
    /// How many the output already held.
    pub kept: usize,
    /// How many this run has added.
    pub written: usize,
    /// The indexes that were skipped, since the batch or the archive already had their puzzle.
    pub duplicates: Vec<u64>,
    /// The indexes for which no puzzle was found.
    pub failures: Vec<u64>,
    /// Whether it stopped short, because no new puzzle was to be had.
    pub exhausted: bool,
}

impl fmt::Display for BatchReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} of {} puzzles", self.kept + self.written, self.wanted)?;
        let counts = [
            (self.kept, "already stored"),
            (self.duplicates.len(), "skipped as duplicates"),
            (self.failures.len(), "not found"),
        ];
        for (count, what) in counts.into_iter().filter(|&(count, _)| count > 0) {
            write!(formatter, ", {count} {what}")?;
        }
        if self.exhausted {
            formatter
                .write_str("; this size has run out of distinct puzzles, so ask for a larger")?;
        }
        Ok(())
    }
}

/// Takes a batch's records in index order, wherever they were generated. It holds the output's
/// lock until it is dropped.
pub struct Collector {
    request: Request,
    output: Option<Output>,
    archive: Option<Archive>,
    /// The indexes and fingerprints that the archive gets at the end, if it gets them only then.
    held: Option<Vec<(u64, Fingerprint)>>,
    report: BatchReport,
    next_index: u64,
    accepted: BTreeSet<Fingerprint>,
    /// What the archive has turned away since a record was last accepted. The first time is no
    /// repeat: a series that was published before goes on to new puzzles in the end.
    refused: BTreeSet<Fingerprint>,
    repeats: usize,
}

impl Collector {
    pub(super) fn open(batch: &Batch, limits: &Limits) -> Result<Self, Error> {
        let mut collector = Self {
            request: batch.request.clone(),
            output: None,
            archive: None,
            held: (batch.archives_at_end && batch.output.is_none()).then(Vec::new),
            report: BatchReport { wanted: batch.count, ..BatchReport::default() },
            next_index: 0,
            accepted: BTreeSet::new(),
            refused: BTreeSet::new(),
            repeats: 0,
        };
        let limits = &limits.started();
        let archive = batch.archive.as_deref().map(LineFile::open).transpose()?;
        let Some(path) = &batch.output else {
            collector.archive = archive.map(|file| Archive::of(file, limits)).transpose()?;
            return Ok(collector);
        };
        let existing = path.exists().then(|| LineFile::open(path)).transpose()?;
        if archive.as_ref().zip(existing.as_ref()).is_some_and(|(a, b)| a.is_same_file(b)) {
            let message = "the output and the archive are one file; give each a file of its own";
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        let mut archive = archive.map(|file| Archive::of(file, limits)).transpose()?;
        let mut output = Output::lock(match existing {
            Some(file) => file,
            None => {
                // A batch that was here has been taken away, and this one must not repeat it.
                archive.iter_mut().try_for_each(|it| it.end_claims(path_name(path), limits))?;
                let file = LineFile::open(path)?;
                file.sync()?;
                file
            }
        })?;
        let mut stored = Vec::new();
        output.resume(|record| {
            limits.check()?;
            stored.push(record.fingerprint());
            collector.keep(record)
        })?;
        if let Some(archive) = &mut archive {
            // The archive may have lost its last lines, or be new to this batch.
            archive.locked(limits, |archive| {
                let owed = stored.iter().filter(|&&it| !archive.contains(it));
                archive.append(&owed.map(|&it| output.entry(it)).collect::<Vec<_>>())
            })?;
        }
        (collector.output, collector.archive) = (Some(output), archive);
        Ok(collector)
    }

    /// Counts a record that an earlier run wrote.
    fn keep(&mut self, record: &Record) -> Result<(), Error> {
        if !self.is_of_series(record) {
            let message = "this record is from another request or version; repeat that request, or write to another file";
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        self.accepted.insert(record.fingerprint());
        self.report.kept = self.accepted.len();
        self.next_index = self.next_index.max(record.index().saturating_add(1));
        Ok(())
    }

    fn is_of_series(&self, record: &Record) -> bool {
        let mut request = record.request().clone();
        request.version = self.request.version;
        request == self.request
            && record.version() == self.request.version.unwrap_or(GENERATOR_VERSION)
    }

    /// The index whose record it needs next; none once the batch is complete or has run out.
    pub fn next_index(&self) -> Option<u64> {
        (self.missing() > 0 && !self.report.exhausted).then_some(self.next_index)
    }

    /// How many more records it wants.
    pub fn missing(&self) -> usize {
        self.report.wanted.saturating_sub(self.report.kept + self.report.written)
    }

    /// How far it has come.
    pub fn report(&self) -> &BatchReport {
        &self.report
    }

    /// Takes what [`crate::generate`] returned for the next index, and gives back the record if it
    /// is accepted. An error comes back too, unless it only says that this index has no puzzle.
    pub fn offer(
        &mut self,
        result: Result<Record, Error>,
        limits: &Limits,
    ) -> Result<Option<Record>, Error> {
        self.offer_with(result, limits, |_, _| Ok(()))
    }

    /// The same, with `progress` as in [`Batch::run`]. It hears of the last record before
    /// [`Batch::archive_at_end`] archives any, so an error of its own leaves none archived.
    pub fn offer_with(
        &mut self,
        result: Result<Record, Error>,
        limits: &Limits,
        progress: impl FnOnce(&BatchReport, Option<&Record>) -> Result<(), Error>,
    ) -> Result<Option<Record>, Error> {
        let limits = &limits.started();
        let accepted = self.take(result, limits)?;
        progress(&self.report, accepted.as_ref())?;
        self.finish_if_done(limits)?;
        Ok(accepted)
    }

    fn take(
        &mut self,
        result: Result<Record, Error>,
        limits: &Limits,
    ) -> Result<Option<Record>, Error> {
        let index = self.next_index;
        let accepted = match result {
            Ok(record)
                if self.next_index() == Some(record.index()) && self.is_of_series(&record) =>
            {
                self.accept(&record, limits)?.then_some(record)
            }
            Ok(_) => {
                let message = "this is not the record that the batch needs next; offer the request's records in index order";
                return Err(Error::invalid(FaultKind::Argument, message));
            }
            Err(error) => {
                let is_miss = matches!(error.faults(), [it] if it.kind == FaultKind::Impossible);
                let is_hopeless =
                    self.accepted.is_empty() && self.report.failures.len() as u64 == index;
                if !is_miss || is_hopeless && index >= 2 {
                    return Err(error);
                }
                self.report.failures.push(index);
                self.repeats += FAILURE;
                None
            }
        };
        self.next_index = index.saturating_add(1);
        self.report.exhausted = self.repeats >= REPEATS;
        Ok(accepted)
    }

    fn accept(&mut self, record: &Record, limits: &Limits) -> Result<bool, Error> {
        let fingerprint = record.fingerprint();
        let is_repeat = self.accepted.contains(&fingerprint) || self.refused.contains(&fingerprint);
        self.repeats = if is_repeat { self.repeats + 1 } else { 0 };
        let is_new = match (&mut self.archive, &self.output) {
            _ if is_repeat => false,
            (None, _) => true,
            (Some(archive), Some(output)) => {
                archive.claim(output.entry(fingerprint), &output.names(), limits)?
            }
            (Some(archive), None) if self.held.is_some() => !archive.contains(fingerprint),
            (Some(archive), None) => archive.add_within(fingerprint, limits)?,
        };
        if is_new {
            self.output.iter_mut().try_for_each(|output| output.append(record))?;
            self.held.iter_mut().for_each(|held| held.push((record.index(), fingerprint)));
            self.accepted.insert(fingerprint);
            self.refused.clear();
            self.report.written += 1;
        } else {
            self.refused.insert(fingerprint);
            self.report.duplicates.push(record.index());
        }
        Ok(is_new)
    }

    /// Once no record is needed, archives those that were held back, and flushes the files. If
    /// another batch has taken some meanwhile, they are duplicates, and more are needed after all.
    fn finish_if_done(&mut self, limits: &Limits) -> Result<(), Error> {
        if self.next_index().is_some() {
            return Ok(());
        }
        if let (Some(archive), Some(held)) = (&mut self.archive, &mut self.held) {
            let report = &mut self.report;
            archive.locked(limits, |archive| {
                let taken = held.extract_if(.., |(_, it)| archive.contains(*it));
                report.duplicates.extend(taken.map(|(index, _)| index));
                report.duplicates.sort_unstable();
                report.written = held.len();
                if report.written < report.wanted && !report.exhausted {
                    return Ok(());
                }
                archive.append(&held.drain(..).map(|(_, it)| (it, None)).collect::<Vec<_>>())
            })?;
        }
        self.output.iter().try_for_each(|output| output.file.sync())?;
        self.archive.iter().try_for_each(|archive| archive.file.sync())
    }
}

impl fmt::Debug for Collector {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Collector").field("report", &self.report).finish_non_exhaustive()
    }
}
