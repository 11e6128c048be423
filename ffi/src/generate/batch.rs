//! Batches of distinct puzzles, and archives of their fingerprints.

use std::ffi::c_int;

use logigrid::{Archive, Batch, BatchReport, Error};

use super::logigrid_request;
use super::record::logigrid_record;
use crate::error::callback_result;
use crate::prelude::*;

/// How a batch ended.
pub struct logigrid_batch_report(BatchReport);

/// A file of fingerprints. Any number of handles and processes may share the file.
pub struct logigrid_archive(Archive);

/// Hears of each index in order: how many records there are now, and the record if it is accepted
/// or else null. The record lasts until it returns. It returns 0, or any other value to end the
/// call with `LOGIGRID_ERROR_CALLBACK`.
pub type logigrid_batch_callback =
    Option<extern "C" fn(data: UserData, done: usize, record: *const logigrid_record) -> c_int>;

fn run(
    batch: Batch,
    [output, archive]: [Option<&str>; 2],
    options: Option<&logigrid_options>,
    progress: logigrid_batch_callback,
    data: UserData,
) -> Result<logigrid_batch_report, Error> {
    let batch =
        archive.into_iter().fold(output.into_iter().fold(batch, Batch::output), Batch::archive);
    let batch = if progress.is_none() { batch.archive_at_end() } else { batch };
    let report = batch.run(&limits_of(options), |report, record| {
        let Some(progress) = progress else { return Ok(()) };
        let record = record.cloned().map(logigrid_record::from);
        let code = progress(data, report.kept + report.written, lend(record.as_ref()));
        callback_result(code).map_err(Error::Callback)
    })?;
    Ok(logigrid_batch_report(report))
}

exports!(
    /// Makes the first `count` distinct puzzles of the request's series, on `threads` threads, or with
    /// 0 on all cores. Each is added to the JSON Lines file `output` as it is accepted; those already
    /// there are kept, and count. Puzzles in the file `archive` are skipped, and new ones are added to
    /// it. `output`, `archive` and `progress` may be null; `progress` runs on the calling thread.
    fn logigrid_generate_batch(
        request: &logigrid_request,
        count: usize,
        output: Option<&str>,
        archive: Option<&str>,
        threads: usize,
        options: Option<&logigrid_options>,
        progress: logigrid_batch_callback,
        data: UserData,
        report: Out<*mut logigrid_batch_report>,
    ) {
        let batch = Batch::new(request.inner.clone(), count).threads(threads);
        give(run(batch, [output, archive], options, progress, data)?)
    }

    /// The same, with the puzzles shared out evenly among several requests, such as of different levels
    /// and sizes. The report's indexes go round them: with two, index 5 is index 2 of the second.
    fn logigrid_generate_mixed_batch(
        requests: Array<Option<&logigrid_request>>,
        request_count: usize,
        count: usize,
        output: Option<&str>,
        archive: Option<&str>,
        threads: usize,
        options: Option<&logigrid_options>,
        progress: logigrid_batch_callback,
        data: UserData,
        report: Out<*mut logigrid_batch_report>,
    ) {
        let each = |it: &Option<&logigrid_request>| {
            it.map(|it| it.inner.clone()).ok_or_else(|| Failure::null("a request"))
        };
        let requests: Result<Vec<_>, _> = requests.get(request_count)?.iter().map(each).collect();
        let batch = Batch::mixed(requests?, count).threads(threads);
        give(run(batch, [output, archive], options, progress, data)?)
    }

    /// Frees a report.
    fn logigrid_batch_report_free(report: Box<logigrid_batch_report>);

    /// How many records the output already held.
    fn logigrid_batch_report_kept(report: &logigrid_batch_report, count: Out<usize>) {
        report.0.kept
    }

    /// How many records this run has added.
    fn logigrid_batch_report_written(report: &logigrid_batch_report, count: Out<usize>) {
        report.0.written
    }

    /// Whether it stopped short, because no new puzzle was to be had.
    fn logigrid_batch_report_exhausted(report: &logigrid_batch_report, exhausted: Out<bool>) {
        report.0.exhausted
    }

    /// How many indexes were skipped, since the batch or the archive already had their puzzle.
    fn logigrid_batch_report_duplicate_count(report: &logigrid_batch_report, count: Out<usize>) {
        report.0.duplicates.len()
    }

    /// One of those indexes.
    fn logigrid_batch_report_duplicate(
        report: &logigrid_batch_report,
        place: usize,
        index: Out<u64>,
    ) {
        *at(&report.0.duplicates, place, "duplicate")?
    }

    /// For how many indexes no puzzle was found.
    fn logigrid_batch_report_failure_count(report: &logigrid_batch_report, count: Out<usize>) {
        report.0.failures.len()
    }

    /// One of those indexes.
    fn logigrid_batch_report_failure(
        report: &logigrid_batch_report,
        place: usize,
        index: Out<u64>,
    ) {
        *at(&report.0.failures, place, "failure")?
    }

    /// Opens an archive, and makes it if there is none.
    fn logigrid_archive_open(path: &str, archive: Out<*mut logigrid_archive>) {
        give(logigrid_archive(Archive::open(path)?))
    }

    /// The same, where the limits of the options end a wait for another process that has it locked.
    fn logigrid_archive_open_within(
        path: &str,
        options: Option<&logigrid_options>,
        archive: Out<*mut logigrid_archive>,
    ) {
        give(logigrid_archive(Archive::open_within(path, &limits_of(options))?))
    }

    /// Closes an archive.
    fn logigrid_archive_free(archive: Box<logigrid_archive>);

    /// Whether it held the fingerprint when it was last opened or added to.
    fn logigrid_archive_contains(archive: &logigrid_archive, fingerprint: &str, found: Out<bool>) {
        archive.0.contains(fingerprint.parse()?)
    }

    /// Adds a fingerprint, and says whether it is new.
    fn logigrid_archive_add(archive: &mut logigrid_archive, fingerprint: &str, is_new: Out<bool>) {
        archive.0.add(fingerprint.parse()?)?
    }

    /// The same, where the limits of the options end a wait for another process that has it locked.
    fn logigrid_archive_add_within(
        archive: &mut logigrid_archive,
        fingerprint: &str,
        options: Option<&logigrid_options>,
        is_new: Out<bool>,
    ) {
        archive.0.add_within(fingerprint.parse()?, &limits_of(options))?
    }
);
