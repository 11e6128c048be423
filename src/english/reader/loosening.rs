//! A strict convention gives way where it leaves no solution, and its loose value leaves one.

use super::suspects::brief_status;
use crate::english::options::{CONVENTIONS, Conventions, ReadOptions};
use crate::english::reading::{Note, Reading};
use crate::{Error, Status};

/// The reading by the one such convention, of those that neither the text nor the caller has set.
pub(super) fn rescue(
    usual: &Reading,
    set: &Conventions,
    options: &ReadOptions,
    read: impl Fn(&ReadOptions) -> Result<Reading, Error>,
) -> Result<Option<Reading>, Error> {
    let is_assumed = |name: &str, value: &str| {
        let mut notes = usual.clues.iter().flat_map(|clue| &clue.notes);
        notes.any(|note| note.text.ends_with(&format!("({name}: {value})")))
    };
    let assumed = CONVENTIONS.iter().zip([set.is_exclusive, set.sets_apart, set.left_is_direct]);
    let assumed: Vec<_> = assumed
        .filter(|((name, [strict, _]), set)| set.is_none() && is_assumed(name, strict))
        .collect();
    if assumed.is_empty() || brief_status(&usual.puzzle, &options.limits)? != Some(Status::None) {
        return Ok(None);
    }
    let mut solvable = Vec::new();
    for ((name, [strict, loose]), _) in assumed {
        let found = read(&options.clone().convention(name, loose)?);
        options.limits.check()?;
        let Ok(mut reading) = found else { continue };
        let status = brief_status(&reading.puzzle, &options.limits)?;
        let note = format!("{name} is {loose}, since {strict} leaves no solution");
        reading.notes.push(Note::assumed(note));
        solvable.extend((status != Some(Status::None)).then_some((reading, status)));
    }
    Ok(match <[_; 1]>::try_from(solvable) {
        Ok([(reading, Some(Status::Unique))]) => Some(reading),
        _ => None,
    })
}
