//! A generated puzzle. What a record lends lasts until it is freed.

use logigrid::{Json, Record};

use super::logigrid_request;
use crate::explain::logigrid_grade;
use crate::prelude::*;
use crate::proof::logigrid_certificate;
use crate::tiling::{logigrid_dominosa, logigrid_tiling};

/// A generated puzzle with its solution, its grade, how it was made and how it was checked.
pub struct logigrid_record {
    inner: Record,
    grid: Option<(logigrid_puzzle, logigrid_solution)>,
    dominosa: Option<(logigrid_dominosa, logigrid_tiling)>,
    grade: logigrid_grade,
    request: logigrid_request,
    certificate: Option<logigrid_certificate>,
    texts: Texts,
}

impl From<Record> for logigrid_record {
    fn from(inner: Record) -> Self {
        Self {
            grid: inner.solution().map(|it| (it.puzzle().clone().into(), it.clone().into())),
            dominosa: inner.tiling().map(|it| (it.puzzle().clone().into(), it.clone().into())),
            grade: inner.grade().clone().into(),
            request: logigrid_request { inner: inner.request().clone() },
            certificate: inner.verified().certificate.clone().map(Into::into),
            texts: Texts::default(),
            inner,
        }
    }
}

/// Makes puzzle number `index` of the request's series.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_generate(
    request: Option<&logigrid_request>,
    index: u64,
    options: Option<&logigrid_options>,
    record: Out<*mut logigrid_record>,
) -> logigrid_code {
    answer(record, || {
        Ok(give(logigrid::generate(&need(request)?.inner, index, &limits_of(options))?.into()))
    })
}

/// Frees a record.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_free(record: Option<Box<logigrid_record>>) {
    release(record);
}

/// Reads a record from JSON, such as a line of a batch's output.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_from_json(
    json: Text,
    record: Out<*mut logigrid_record>,
) -> logigrid_code {
    answer(record, || Ok(give(Record::from_json(json.get()?)?.into())))
}

/// The record as JSON. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_to_json(
    record: Option<&logigrid_record>,
    json: Out<*mut c_char>,
) -> logigrid_code {
    answer(json, || Ok(give_text(&need(record)?.inner.to_json()?)))
}

/// The puzzle as it would be printed. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_to_english(
    record: Option<&logigrid_record>,
    text: Out<*mut c_char>,
) -> logigrid_code {
    answer(text, || Ok(give_text(&need(record)?.inner.to_english())))
}

/// Checks the record again, trusting nothing in it. Each thing that is not so is a fault of
/// `LOGIGRID_ERROR_INVALID`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_verify(
    record: Option<&logigrid_record>,
    options: Option<&logigrid_options>,
) -> logigrid_code {
    guard(|| Ok(need(record)?.inner.verify(&limits_of(options))?))
}

/// Whether two records are equal, but for how long their checks took.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_equals(
    record: Option<&logigrid_record>,
    other: Option<&logigrid_record>,
    equal: Out<bool>,
) -> logigrid_code {
    answer(equal, || Ok(need(record)?.inner == need(other)?.inner))
}

/// The puzzle; null for a Dominosa.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_puzzle(
    record: Option<&logigrid_record>,
    puzzle: Out<*const logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || Ok(lend(need(record)?.grid.as_ref().map(|it| &it.0))))
}

/// The solution; null for a Dominosa.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_solution(
    record: Option<&logigrid_record>,
    solution: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(record)?.grid.as_ref().map(|it| &it.1))))
}

/// The Dominosa; null for any other kind.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_dominosa(
    record: Option<&logigrid_record>,
    dominosa: Out<*const logigrid_dominosa>,
) -> logigrid_code {
    answer(dominosa, || Ok(lend(need(record)?.dominosa.as_ref().map(|it| &it.0))))
}

/// The solution of a Dominosa; null for any other kind.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_tiling(
    record: Option<&logigrid_record>,
    tiling: Out<*const logigrid_tiling>,
) -> logigrid_code {
    answer(tiling, || Ok(lend(need(record)?.dominosa.as_ref().map(|it| &it.1))))
}

/// How hard it is.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_grade(
    record: Option<&logigrid_record>,
    grade: Out<*const logigrid_grade>,
) -> logigrid_code {
    answer(grade, || Ok(lend(Some(&need(record)?.grade))))
}

/// Its fingerprint, as 32 hexadecimal digits.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_fingerprint(
    record: Option<&logigrid_record>,
    fingerprint: Out<*const c_char>,
) -> logigrid_code {
    answer(fingerprint, || {
        need(record).map(|it| it.texts.lend(&it.inner.fingerprint().to_string()))
    })
}

/// The request that gave it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_request(
    record: Option<&logigrid_record>,
    request: Out<*const logigrid_request>,
) -> logigrid_code {
    answer(request, || Ok(lend(Some(&need(record)?.request))))
}

/// Its place in the request's series.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_index(
    record: Option<&logigrid_record>,
    index: Out<u64>,
) -> logigrid_code {
    answer(index, || Ok(need(record)?.inner.index()))
}

/// The version of the generator that made it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_version(
    record: Option<&logigrid_record>,
    version: Out<u32>,
) -> logigrid_code {
    answer(version, || Ok(need(record)?.inner.version()))
}

/// Whether the clue with this label was added as a spare one, and whether as an irrelevant one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_clue_is_extra(
    record: Option<&logigrid_record>,
    label: Text,
    spare: Out<bool>,
    irrelevant: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (spare, irrelevant) = (spare.slot()?, irrelevant.slot()?);
        let (record, label) = (&need(record)?.inner, label.get()?);
        spare.set(record.spare_clues().iter().any(|it| it == label));
        irrelevant.set(record.irrelevant_clues().iter().any(|it| it == label));
        Ok(())
    })
}

/// What the two checks found when it was made, and how long they took.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_verified(
    record: Option<&logigrid_record>,
    unique: Out<bool>,
    solved_without_guessing: Out<bool>,
    seconds: Out<f64>,
) -> logigrid_code {
    guard(|| {
        let slots = (unique.slot()?, solved_without_guessing.slot()?, seconds.slot()?);
        let verified = need(record)?.inner.verified();
        slots.0.set(verified.unique);
        slots.1.set(verified.solved_without_guessing);
        slots.2.set(verified.time.as_secs_f64());
        Ok(())
    })
}

/// The proof that the solution is unique; null unless the request asked for one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_record_certificate(
    record: Option<&logigrid_record>,
    certificate: Out<*const logigrid_certificate>,
) -> logigrid_code {
    answer(certificate, || Ok(lend(need(record)?.certificate.as_ref())))
}

/// The fingerprint of any puzzle: equal for those that differ only in names, wording and order.
/// Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_fingerprint(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    fingerprint: Out<*mut c_char>,
) -> logigrid_code {
    answer(fingerprint, || {
        Ok(give_text(&need(puzzle)?.inner.fingerprint(&limits_of(options))?.to_string()))
    })
}

/// The fingerprint of any Dominosa. Free it with `logigrid_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_dominosa_fingerprint(
    dominosa: Option<&logigrid_dominosa>,
    fingerprint: Out<*mut c_char>,
) -> logigrid_code {
    answer(fingerprint, || Ok(give_text(&need(dominosa)?.inner.fingerprint().to_string())))
}
