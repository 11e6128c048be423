//! Reading the files that batches write.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use logigrid_core::{Error, FaultKind, Limits, Record};

use super::lines::{Lines, failure};
use super::{archive, lock, output};
use crate::input::{ReadError, decode, read_bounded};
use crate::json::Json;

/// The records of a JSON Lines file, or the one record of a JSON file. Blank lines are passed over.
pub fn load_records(path: impl AsRef<Path>) -> Result<Vec<Record>, ReadError> {
    load_records_within(path, &Limits::new())
}

/// The same, under a timeout or a stop signal.
pub fn load_records_within(
    path: impl AsRef<Path>,
    limits: &Limits,
) -> Result<Vec<Record>, ReadError> {
    let (path, limits) = (path.as_ref(), &limits.started());
    let unreadable = |cause| failure("read", path, &cause);
    let file = File::open(path).map_err(|cause| failure("open", path, &cause))?;
    let (mut reader, mut bytes) = (BufReader::new(file), Vec::new());
    read_bounded(&mut reader, Some(b'\n'), &mut bytes).map_err(unreadable)?;
    let line = bytes.trim_ascii_end();
    if line.ends_with(b"}") && !line.contains(&0) && !line.contains(&b'\r') {
        return records(path, bytes.chain(reader), limits);
    }
    // It is one record on many lines, or its lines cannot be told apart before it is decoded.
    read_bounded(reader, None, &mut bytes).map_err(unreadable)?;
    let text = decode(&bytes).map_err(|error| error.in_file(path))?;
    if text.trim_start().split(['\n', '\r']).next().is_some_and(|line| line.trim_end() == "{") {
        return Ok(vec![Record::from_json(&text).map_err(|error| error.in_file(path))?]);
    }
    records(path, text.replace("\r\n", "\n").replace('\r', "\n").as_bytes(), limits)
}

fn records(path: &Path, reader: impl BufRead, limits: &Limits) -> Result<Vec<Record>, ReadError> {
    let mut records = Vec::new();
    Lines::default().read_on(path, reader, |line| {
        records.push(line.record()?);
        limits.check().map(|()| true)
    })?;
    Ok(records)
}

/// Refuses a file that holds a batch or an archive, which only ever grow.
pub fn check_replaceable(path: impl AsRef<Path>) -> Result<(), Error> {
    let what = match stored_in(path.as_ref()) {
        Some(Stored::Batch) => "a batch",
        Some(Stored::Archive) => "an archive",
        None => return check_idle(path.as_ref()),
    };
    let path = path.as_ref().display();
    let message = format!("`{path}` holds {what}, which would be lost; name another file");
    Err(Error::invalid(FaultKind::Argument, message))
}

/// Refuses the output of a running batch, which may not look like one yet.
pub(super) fn check_idle(path: &Path) -> Result<(), Error> {
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    let is_locked = file.is_some_and(|it| matches!(lock::try_lock(&it), Ok(None)));
    if is_locked { Err(output::busy(path)) } else { Ok(()) }
}

pub(super) enum Stored {
    Batch,
    Archive,
}

/// A lone record is a batch only under such a name.
pub(super) fn stored_in(path: &Path) -> Option<Stored> {
    let file = path.is_file().then(|| File::open(path).ok())??;
    // Only letters and line ends are left, however it was saved.
    let bytes = BufReader::new(file).bytes().map_while(Result::ok);
    let mut letters = bytes
        .filter(|&byte| byte.is_ascii_graphic() || byte == b'\n')
        .skip_while(|&byte| byte == b'\n');
    let start: Vec<u8> = letters.by_ref().take(output::OPENING.len()).collect();
    if start.starts_with(archive::FORMAT.as_bytes()) {
        return Some(Stored::Archive);
    }
    let is_named = |end| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
    let mut later_lines = letters.skip_while(|&byte| byte != b'\n');
    let is_batch = start == output::OPENING.as_bytes()
        && (is_named("jsonl") || is_named("ndjson") || later_lines.any(|byte| byte != b'\n'));
    is_batch.then_some(Stored::Batch)
}
