//! A generated puzzle. What a record lends lasts until it is freed.

use logigrid::{Json, Record};

use super::logigrid_request;
use crate::explain::logigrid_grade;
use crate::options::{limits_of, logigrid_options};
use crate::prelude::*;
use crate::proof::logigrid_certificate;
use crate::tiling::logigrid_tiling;

/// A generated puzzle with its solution, its grade, how it was made and how it was checked.
pub struct logigrid_record {
    inner: Record,
    solution: Option<logigrid_solution>,
    pub(crate) tiling: Option<logigrid_tiling>,
    grade: logigrid_grade,
    request: logigrid_request,
    certificate: Option<logigrid_certificate>,
    texts: Texts,
}

impl From<Record> for logigrid_record {
    fn from(inner: Record) -> Self {
        Self {
            solution: inner.solution().cloned().map(Into::into),
            tiling: logigrid_tiling::of(inner.solved()),
            grade: inner.grade().clone().into(),
            request: logigrid_request { inner: inner.request().clone() },
            certificate: inner.verified().certificate.clone().map(Into::into),
            texts: Texts::default(),
            inner,
        }
    }
}

/// The records of a file.
pub struct logigrid_record_list(Vec<logigrid_record>);

exports!(
    /// Makes puzzle number `index` of the request's series.
    fn logigrid_generate(
        request: &logigrid_request,
        index: u64,
        options: Option<&logigrid_options>,
        record: Out<*mut logigrid_record>,
    ) {
        give(logigrid::generate(&request.inner, index, &limits_of(options))?.into())
    }

    /// Frees a record.
    fn logigrid_record_free(record: Box<logigrid_record>);

    /// Reads a record from JSON, such as a line of a batch's output.
    fn logigrid_record_from_json(json: &str, record: Out<*mut logigrid_record>) {
        give(Record::from_json(json)?.into())
    }

    /// The record as JSON. Free it with `logigrid_string_free`.
    fn logigrid_record_to_json(record: &logigrid_record, json: Out<*mut c_char>) {
        give_text(&record.inner.to_json()?)
    }

    /// The puzzle as it would be printed, in its own language. Free it with `logigrid_string_free`.
    fn logigrid_record_to_prose(record: &logigrid_record, text: Out<*mut c_char>) {
        give_text(&record.inner.to_prose())
    }

    /// The same in English.
    fn logigrid_record_to_english(record: &logigrid_record, text: Out<*mut c_char>) {
        give_text(&record.inner.to_english())
    }

    /// Writes records as JSON Lines, in place of the file and in one step. It refuses an archive, a
    /// batch that is running, and one with a record that would be lost. `options` may be null.
    fn logigrid_save_records(
        path: &str,
        records: Array<Option<&logigrid_record>>,
        count: usize,
        options: Option<&logigrid_options>,
    ) {
        let each = records.get(count)?.iter().map(|it| it.ok_or_else(|| Failure::null("a record")));
        let records: Vec<_> = each.collect::<Result<_, _>>()?;
        logigrid::save_records(path, records.iter().map(|it| &it.inner), &limits_of(options))?;
    }

    /// Reads such a file, or a batch's output, for the caller to free. `options` may be null.
    fn logigrid_load_records(
        path: &str,
        options: Option<&logigrid_options>,
        records: Out<*mut logigrid_record_list>,
    ) {
        let loaded = logigrid::load_records_within(path, &limits_of(options))?;
        give(logigrid_record_list(loaded.into_iter().map(Into::into).collect()))
    }

    /// How many records the list has.
    fn logigrid_record_list_count(records: &logigrid_record_list, count: Out<usize>) {
        records.0.len()
    }

    /// One of them, which is lent.
    fn logigrid_record_list_at(
        records: &logigrid_record_list,
        index: usize,
        record: Out<*const logigrid_record>,
    ) {
        lend(at(&records.0, index, "record")?)
    }

    /// Frees a list of records.
    fn logigrid_record_list_free(records: Box<logigrid_record_list>);

    /// Checks the record again, trusting nothing in it. Each thing that is not so is a fault of
    /// `LOGIGRID_ERROR_INVALID`.
    fn logigrid_record_verify(record: &logigrid_record, options: Option<&logigrid_options>) {
        record.inner.verify(&limits_of(options))?;
    }

    /// Whether two records are equal, but for how long their checks took.
    fn logigrid_record_equals(record: &logigrid_record, other: &logigrid_record, equal: Out<bool>) {
        record.inner == other.inner
    }

    /// The puzzle; null unless it is a grid.
    fn logigrid_record_puzzle(record: &logigrid_record, puzzle: Out<*const logigrid_puzzle>) {
        lend(record.solution.as_ref().map(|it| &it.puzzle))
    }

    /// The solution; null unless it is a grid.
    fn logigrid_record_solution(record: &logigrid_record, solution: Out<*const logigrid_solution>) {
        lend(record.solution.as_ref())
    }

    /// How hard it is.
    fn logigrid_record_grade(record: &logigrid_record, grade: Out<*const logigrid_grade>) {
        lend(&record.grade)
    }

    /// Its fingerprint, as 32 hexadecimal digits.
    fn logigrid_record_fingerprint(record: &logigrid_record, fingerprint: Out<*const c_char>) {
        record.texts.lend(&record.inner.fingerprint().to_string())
    }

    /// The request that gave it.
    fn logigrid_record_request(record: &logigrid_record, request: Out<*const logigrid_request>) {
        lend(&record.request)
    }

    /// Its place in the request's series.
    fn logigrid_record_index(record: &logigrid_record, index: Out<u64>) {
        record.inner.index()
    }

    /// The version of the generator that made it.
    fn logigrid_record_version(record: &logigrid_record, version: Out<u32>) {
        record.inner.version()
    }

    /// Whether the clue with this label was added as a spare one, and whether as an irrelevant one.
    fn logigrid_record_clue_is_extra(
        record: &logigrid_record,
        label: &str,
        spare: Out<bool>,
        irrelevant: Out<bool>,
    ) {
        let record = &record.inner;
        (
            record.spare_clues().iter().any(|it| it == label),
            record.irrelevant_clues().iter().any(|it| it == label),
        )
    }

    /// What the two checks found when it was made, and how long they took.
    fn logigrid_record_verified(
        record: &logigrid_record,
        unique: Out<bool>,
        solved_without_guessing: Out<bool>,
        seconds: Out<f64>,
    ) {
        let verified = record.inner.verified();
        (verified.unique, verified.solved_without_guessing, verified.time.as_secs_f64())
    }

    /// The proof that the solution is unique; null unless the request asked for one.
    fn logigrid_record_certificate(
        record: &logigrid_record,
        certificate: Out<*const logigrid_certificate>,
    ) {
        lend(record.certificate.as_ref())
    }

    /// The fingerprint of any puzzle: equal for those that differ only in names, wording and order.
    /// Free it with `logigrid_string_free`.
    fn logigrid_puzzle_fingerprint(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        fingerprint: Out<*mut c_char>,
    ) {
        give_text(&puzzle.inner.fingerprint(&limits_of(options))?.to_string())
    }
);
