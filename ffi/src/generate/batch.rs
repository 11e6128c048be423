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

/// Makes the first `count` distinct puzzles of the request's series, on `threads` threads, or with
/// 0 on all cores. Each is added to the JSON Lines file `output` as it is accepted; those already
/// there are kept, and count. Puzzles in the file `archive` are skipped, and new ones are added to
/// it. `output`, `archive` and `progress` may be null; `progress` runs on the calling thread.
#[unsafe(no_mangle)]
#[allow(clippy::too_many_arguments, reason = "C has no keyword arguments")]
pub extern "C" fn logigrid_generate_batch(
    request: Option<&logigrid_request>,
    count: usize,
    output: Text,
    archive: Text,
    threads: usize,
    options: Option<&logigrid_options>,
    progress: logigrid_batch_callback,
    data: UserData,
    report: Out<*mut logigrid_batch_report>,
) -> logigrid_code {
    answer(report, || {
        let mut batch = Batch::new(need(request)?.inner.clone(), count).threads(threads);
        if let Some(output) = output.optional()? {
            batch = batch.output(output);
        }
        if let Some(archive) = archive.optional()? {
            batch = batch.archive(archive);
        }
        if progress.is_none() {
            batch = batch.archive_at_end();
        }
        let report = batch.run(&limits_of(options), |report, record| {
            let Some(progress) = progress else { return Ok(()) };
            let record = record.cloned().map(logigrid_record::from);
            let code = progress(data, report.kept + report.written, lend(record.as_ref()));
            callback_result(code).map_err(Error::Callback)
        })?;
        Ok(give(logigrid_batch_report(report)))
    })
}

/// Frees a report.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_free(report: Option<Box<logigrid_batch_report>>) {
    release(report);
}

/// How many records the output already held.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_kept(
    report: Option<&logigrid_batch_report>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(report)?.0.kept))
}

/// How many records this run has added.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_written(
    report: Option<&logigrid_batch_report>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(report)?.0.written))
}

/// Whether it stopped short, because no new puzzle was to be had.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_exhausted(
    report: Option<&logigrid_batch_report>,
    exhausted: Out<bool>,
) -> logigrid_code {
    answer(exhausted, || Ok(need(report)?.0.exhausted))
}

/// How many indexes were skipped, since the batch or the archive already had their puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_duplicate_count(
    report: Option<&logigrid_batch_report>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(report)?.0.duplicates.len()))
}

/// One of those indexes.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_duplicate(
    report: Option<&logigrid_batch_report>,
    place: usize,
    index: Out<u64>,
) -> logigrid_code {
    answer(index, || at(&need(report)?.0.duplicates, place, "duplicate").copied())
}

/// For how many indexes no puzzle was found.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_failure_count(
    report: Option<&logigrid_batch_report>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(report)?.0.failures.len()))
}

/// One of those indexes.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_batch_report_failure(
    report: Option<&logigrid_batch_report>,
    place: usize,
    index: Out<u64>,
) -> logigrid_code {
    answer(index, || at(&need(report)?.0.failures, place, "failure").copied())
}

/// Opens an archive, and makes it if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_archive_open(
    path: Text,
    archive: Out<*mut logigrid_archive>,
) -> logigrid_code {
    answer(archive, || Ok(give(logigrid_archive(Archive::open(path.get()?)?))))
}

/// The same, where the limits of the options end a wait for another process that has it locked.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_archive_open_within(
    path: Text,
    options: Option<&logigrid_options>,
    archive: Out<*mut logigrid_archive>,
) -> logigrid_code {
    answer(archive, || {
        Ok(give(logigrid_archive(Archive::open_within(path.get()?, &limits_of(options))?)))
    })
}

/// Closes an archive.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_archive_free(archive: Option<Box<logigrid_archive>>) {
    release(archive);
}

/// Whether it held the fingerprint when it was last opened or added to.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_archive_contains(
    archive: Option<&logigrid_archive>,
    fingerprint: Text,
    found: Out<bool>,
) -> logigrid_code {
    answer(found, || Ok(need(archive)?.0.contains(fingerprint.get()?.parse()?)))
}

/// Adds a fingerprint, and says whether it is new.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_archive_add(
    archive: Option<&mut logigrid_archive>,
    fingerprint: Text,
    is_new: Out<bool>,
) -> logigrid_code {
    answer(is_new, || Ok(need(archive)?.0.add(fingerprint.get()?.parse()?)?))
}

/// The same, where the limits of the options end a wait for another process that has it locked.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_archive_add_within(
    archive: Option<&mut logigrid_archive>,
    fingerprint: Text,
    options: Option<&logigrid_options>,
    is_new: Out<bool>,
) -> logigrid_code {
    answer(is_new, || {
        Ok(need(archive)?.0.add_within(fingerprint.get()?.parse()?, &limits_of(options))?)
    })
}
