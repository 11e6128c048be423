//! Writing records that are already in hand.

use std::path::Path;

use logigrid_core::{Error, Limits, Record};

use super::load::{Stored, check_idle, check_replaceable, stored_in};
use super::output::line_of;

/// Writes records as JSON Lines, which [`crate::load_records`] reads. The file is replaced in one
/// step, as by [`crate::write_file`], even if it held other records.
///
/// # Errors
/// It refuses an archive, and the output of a batch that is running.
pub fn save_records<'a>(
    path: impl AsRef<Path>,
    records: impl IntoIterator<Item = &'a Record>,
    limits: &Limits,
) -> Result<(), Error> {
    let (path, limits) = (path.as_ref(), limits.started());
    let lines = records
        .into_iter()
        .map(|record| limits.check().and(line_of(record)).map(|line| line + "\n"));
    let text: String = lines.collect::<Result<_, Error>>()?;
    match stored_in(path) {
        Some(Stored::Batch) => check_idle(path)?,
        _ => check_replaceable(path)?,
    }
    crate::output::replace(path, text.as_bytes(), &limits)
}
