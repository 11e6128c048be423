//! Writing records that are already in hand.

use std::collections::HashMap;
use std::path::Path;

use logigrid_core::{Error, Limits, Record};

use super::load::{Stored, check_idle, check_replaceable, load_records_within, stored_in};
use super::output::line_of;

/// Writes records as JSON Lines, which [`crate::load_records`] reads. The file is replaced in one
/// step, as by [`crate::write_file`].
///
/// # Errors
/// It refuses an archive, a batch that is running, and a batch with a record that is not among these.
pub fn save_records<'a>(
    path: impl AsRef<Path>,
    records: impl IntoIterator<Item = &'a Record>,
    limits: &Limits,
) -> Result<(), Error> {
    let (path, limits) = (path.as_ref(), limits.started());
    let (mut text, mut kept) = (String::new(), HashMap::<_, Vec<_>>::new());
    for record in records {
        text += &(limits.check().and(line_of(record))? + "\n");
        kept.entry(record.fingerprint()).or_default().push(record);
    }
    check_idle(path)?;
    let is_kept = |stored: Vec<Record>| {
        stored.iter().all(|it| kept.get(&it.fingerprint()).is_some_and(|alike| alike.contains(&it)))
    };
    if !matches!(stored_in(path), Some(Stored::Batch))
        || !load_records_within(path, &limits).is_ok_and(is_kept)
    {
        limits.check()?;
        check_replaceable(path)?;
    }
    crate::output::replace(path, text.as_bytes(), &limits)
}
