//! The half of a batch that decides which records to accept, and stores them.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::time::Instant;

use logigrid_core::{Error, FaultKind, Fingerprint, GENERATOR_VERSION, Limits, Record, Request};

use super::checksum::checksum;
use super::lines::LineFile;
use super::record::FORMAT;
use super::{Archive, Batch};
use crate::json::Json;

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
    output: Option<LineFile>,
    /// What stands for the output in the archive's claims.
    owner: Option<String>,
    archive: Option<Archive>,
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
            owner: None,
            archive: None,
            report: BatchReport { wanted: batch.count, ..BatchReport::default() },
            next_index: 0,
            accepted: BTreeSet::new(),
            refused: BTreeSet::new(),
            repeats: 0,
        };
        let mut stored = Vec::new();
        if let Some(path) = &batch.output {
            collector.output = Some(collector.resume(path, &mut stored, limits)?);
            let real = path.canonicalize().unwrap_or_else(|_| path.clone());
            collector.owner = Some(checksum(real.as_os_str().as_encoded_bytes()));
        }
        if let Some(path) = &batch.archive {
            let real = |path: &Path| path.canonicalize().ok();
            if real(path).is_some() && real(path) == batch.output.as_deref().and_then(real) {
                let message =
                    "the output and the archive are one file; give each a path of its own";
                return Err(Error::invalid(FaultKind::Argument, message));
            }
            let archive = collector.archive.insert(Archive::open_within(path, limits)?);
            // A killed run may have left a claim, and one without this archive owes it all.
            stored.retain(|&fingerprint| !archive.is_settled(fingerprint));
            for fingerprint in stored {
                archive.add_after(fingerprint, collector.owner.as_deref(), limits, || Ok(()))?;
            }
        }
        Ok(collector)
    }

    /// Reads what an earlier run wrote, and removes a line that it was killed in the middle of.
    fn resume(
        &mut self,
        path: &Path,
        stored: &mut Vec<Fingerprint>,
        limits: &Limits,
    ) -> Result<LineFile, Error> {
        let (mut file, mut torn, started) = (LineFile::open(path)?, None, Instant::now());
        if !file.try_lock()? {
            let path = path.display();
            let message =
                format!("another batch is writing `{path}`; wait for it, or use another file");
            return Err(Error::invalid(FaultKind::Io, message));
        }
        let opening = format!("{{\"format\":\"{FORMAT}\"").into_bytes();
        file.read_on(|line| {
            limits.after(started.elapsed()).check()?;
            let is_unfinished = || {
                let letters = line.bytes.iter().filter(|&&byte| byte != b' ');
                let parsed = serde_json::from_slice::<serde::de::IgnoredAny>(line.bytes);
                letters.zip(&opening).all(|(a, b)| a == b) && parsed.is_err_and(|it| it.is_eof())
            };
            if !line.is_whole && is_unfinished() {
                torn = Some(line.offset);
                return Ok(());
            }
            let record = line.record()?;
            if !self.is_of_series(&record) {
                let message = "this record is from another request or version; repeat that request, or write to another file";
                return Err(line.place(Error::invalid(FaultKind::Argument, message)));
            }
            stored.push(record.fingerprint());
            self.next_index = self.next_index.max(record.index().saturating_add(1));
            Ok(())
        })?;
        torn.into_iter().try_for_each(|offset| file.cut(offset))?;
        self.accepted.extend(&*stored);
        self.report.kept = stored.len();
        Ok(file)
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
        let mut write = || match &mut self.output {
            Some(file) => {
                file.append(&record.to_json()?.lines().map(str::trim).collect::<String>())
            }
            None => Ok(()),
        };
        let is_new = match &mut self.archive {
            _ if is_repeat => false,
            Some(archive) => {
                archive.add_after(fingerprint, self.owner.as_deref(), limits, write)?
            }
            None => write().map(|()| true)?,
        };
        if is_new {
            self.accepted.insert(fingerprint);
            self.refused.clear();
            self.report.written += 1;
        } else {
            self.refused.insert(fingerprint);
            self.report.duplicates.push(record.index());
        }
        Ok(is_new)
    }
}

impl fmt::Debug for Collector {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Collector").field("report", &self.report).finish_non_exhaustive()
    }
}
