//! The half of a batch that decides which records to accept, and stores them.

use std::collections::BTreeSet;
use std::fmt;

use logigrid_core::{Error, FaultKind, Fingerprint, Limits, Record};

use super::lines::LineFile;
use super::output::{Output, path_name};
use super::series::{Series, batch_index, own_index};
use super::{Archive, Batch};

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
    series: Vec<Series>,
    output: Option<Output>,
    archive: Option<Archive>,
    /// The indexes and fingerprints that the archive gets at the end, if it gets them only then.
    held: Option<Vec<(u64, Fingerprint)>>,
    report: BatchReport,
    accepted: BTreeSet<Fingerprint>,
}

impl Collector {
    pub(super) fn open(batch: &Batch, limits: &Limits) -> Result<Self, Error> {
        let mut collector = Self {
            series: batch.series.clone(),
            output: None,
            archive: None,
            held: (batch.archives_at_end && batch.output.is_none()).then(Vec::new),
            report: BatchReport { wanted: batch.count, ..BatchReport::default() },
            accepted: BTreeSet::new(),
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
        let Some(series) = self.series.iter_mut().find(|series| series.has(record)) else {
            let message = "this record is from another request or version; repeat that request, or write to another file";
            return Err(Error::invalid(FaultKind::Argument, message));
        };
        series.accepted += usize::from(self.accepted.insert(record.fingerprint()));
        series.next = series.next.max(record.index().saturating_add(1));
        self.report.kept = self.accepted.len();
        Ok(())
    }

    /// The index whose record it needs next; none once the batch is complete or has run out.
    pub fn next_index(&self) -> Option<u64> {
        let open = self.series.iter().enumerate().filter(|(_, series)| series.is_open());
        open.map(|(place, series)| batch_index(&self.series, place, series.next)).min()
    }

    /// Whether an index is worth generating ahead: its request still lacks some of its share.
    pub fn may_need(&self, index: u64) -> bool {
        let (place, own) = own_index(&self.series, index);
        self.series[place].is_open() && own >= self.series[place].next
    }

    /// How many more records it wants.
    pub fn missing(&self) -> usize {
        self.series.iter().map(Series::missing).sum()
    }

    /// How far it has come.
    pub fn report(&self) -> &BatchReport {
        &self.report
    }

    /// Takes what [`Batch::generate`] returned for the next index, and gives back the record if it
    /// is accepted. An error comes back too, unless it only says that this index has no puzzle.
    ///
    /// `progress` is as in [`Batch::run`]. It hears of the last record before
    /// [`Batch::archive_at_end`] archives any, so an error of its own leaves none archived.
    pub fn offer(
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
        let out_of_turn = || {
            let message = "this is not the record that the batch needs next; offer the request's records in index order";
            Error::invalid(FaultKind::Argument, message)
        };
        let index = self.next_index().ok_or_else(out_of_turn)?;
        let (place, own) = own_index(&self.series, index);
        let series = &mut self.series[place];
        let accepted = match result {
            Ok(record) if record.index() == own && series.has(&record) => {
                self.accept(index, &record, limits)?.then_some(record)
            }
            Ok(_) => return Err(out_of_turn()),
            Err(error) => {
                let is_miss = matches!(error.faults(), [it] if it.kind == FaultKind::Impossible);
                if !is_miss || series.is_hopeless() {
                    return Err(error);
                }
                self.report.failures.push(index);
                series.fail();
                None
            }
        };
        self.series[place].next = own.saturating_add(1);
        self.report.exhausted = self.series.iter().any(Series::is_exhausted);
        Ok(accepted)
    }

    fn accept(&mut self, index: u64, record: &Record, limits: &Limits) -> Result<bool, Error> {
        let (fingerprint, place) = (record.fingerprint(), own_index(&self.series, index).0);
        let series = &mut self.series[place];
        let is_repeat =
            self.accepted.contains(&fingerprint) || series.refused.contains(&fingerprint);
        series.repeats = if is_repeat { series.repeats + 1 } else { 0 };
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
            self.held.iter_mut().for_each(|held| held.push((index, fingerprint)));
            self.accepted.insert(fingerprint);
            series.refused.clear();
            series.accepted += 1;
            self.report.written += 1;
        } else {
            series.refused.insert(fingerprint);
            self.report.duplicates.push(index);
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
            let (report, series) = (&mut self.report, &mut self.series);
            archive.locked(limits, |archive| {
                for (index, _) in held.extract_if(.., |(_, it)| archive.contains(*it)) {
                    let (place, _) = own_index(series, index);
                    series[place].accepted -= 1;
                    report.duplicates.push(index);
                }
                report.duplicates.sort_unstable();
                report.written = held.len();
                if series.iter().any(Series::is_open) {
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
