//! The fingerprints of what has been published: a text file, with one on each line.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use logigrid_core::{Error, FaultKind, Fingerprint, Limits};

use super::lines::{Line, LineFile};

pub(super) const FORMAT: &str = "logigrid-archive";
const HEADER: &str = "logigrid-archive 1";
/// What stands between a fingerprint and the batch that stores its record.
const CLAIM: &str = " claimed by ";
/// The shape of the longest line.
const CLAIMED: &str = "00000000000000000000000000000000 claimed by 0000000000000000";
const DIGITS: usize = 32;

/// A fingerprint, and the name of the one batch that may write its record again.
pub(super) type Entry = (Fingerprint, Option<u64>);

/// A file of fingerprints, which any number of threads and processes may open and add to. If the
/// file is edited or replaced, the next call that adds follows it.
pub struct Archive {
    pub(super) file: LineFile,
    entries: BTreeMap<Fingerprint, Option<u64>>,
    has_header: bool,
}

impl Archive {
    /// Opens the archive, and makes it if there is none.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_within(path, &Limits::new())
    }

    /// The same, with limits on the wait for another process that has it locked.
    pub fn open_within(path: impl AsRef<Path>, limits: &Limits) -> Result<Self, Error> {
        Self::of(LineFile::open(path.as_ref())?, limits)
    }

    pub(super) fn of(file: LineFile, limits: &Limits) -> Result<Self, Error> {
        let mut archive = Self { file, entries: BTreeMap::new(), has_header: false };
        archive.locked(limits, |_| Ok(()))?;
        Ok(archive)
    }

    /// The fingerprints that it held when it was last opened or added to, in rising order.
    pub fn fingerprints(&self) -> impl ExactSizeIterator<Item = Fingerprint> + '_ {
        self.entries.keys().copied()
    }

    /// Whether it held the fingerprint when it was last opened or added to.
    pub fn contains(&self, fingerprint: Fingerprint) -> bool {
        self.entries.contains_key(&fingerprint)
    }

    /// Adds a fingerprint, and returns whether it is new.
    pub fn add(&mut self, fingerprint: Fingerprint) -> Result<bool, Error> {
        self.add_within(fingerprint, &Limits::new())
    }

    /// The same, with limits on the wait for another process that has it locked.
    pub fn add_within(&mut self, fingerprint: Fingerprint, limits: &Limits) -> Result<bool, Error> {
        self.claim((fingerprint, None), &[], limits)
    }

    /// Adds the entry if its fingerprint is new. It returns true if it was, or if a batch of one of
    /// these `names` had claimed it.
    pub(super) fn claim(
        &mut self,
        entry: Entry,
        names: &[u64],
        limits: &Limits,
    ) -> Result<bool, Error> {
        self.locked(limits, |archive| match archive.entries.get(&entry.0) {
            Some(owner) => Ok(owner.is_some_and(|owner| names.contains(&owner))),
            None => archive.append(&[entry]).map(|()| true),
        })
    }

    /// Ends the claims under this name, so that no batch gets those puzzles again.
    pub(super) fn end_claims(&mut self, name: u64, limits: &Limits) -> Result<(), Error> {
        self.locked(limits, |archive| {
            let claimed = archive.entries.iter().filter(|(_, owner)| **owner == Some(name));
            let ended: Vec<_> = claimed.map(|(&fingerprint, _)| (fingerprint, None)).collect();
            archive.append(&ended)?;
            if ended.is_empty() { Ok(()) } else { archive.file.sync() }
        })
    }

    /// Adds entries while it is locked. A later entry for a fingerprint replaces an earlier.
    pub(super) fn append(&mut self, entries: &[Entry]) -> Result<(), Error> {
        let line = |(fingerprint, owner): &Entry| match owner {
            Some(owner) => format!("{fingerprint}{CLAIM}{owner:016x}"),
            None => fingerprint.to_string(),
        };
        if !entries.is_empty() {
            self.file.append(&entries.iter().map(line).collect::<Vec<_>>().join("\n"))?;
        }
        self.entries.extend(entries.iter().copied());
        Ok(())
    }

    /// Runs `work` with the file locked, and with what others have changed read.
    pub(super) fn locked<T>(
        &mut self,
        limits: &Limits,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let _lock = self.file.lock(limits)?;
        if self.file.is_unread() {
            (self.entries, self.has_header) = (BTreeMap::new(), false);
        }
        self.catch_up()?;
        work(self)
    }

    fn catch_up(&mut self) -> Result<(), Error> {
        self.file.read_on(|line| {
            if is_unfinished(&line, self.has_header) {
                return Ok(false);
            }
            let text = String::from_utf8_lossy(line.bytes);
            // Zero bytes in the middle stand for lost lines, and may have torn those beside them.
            for piece in text.split(['\0', '\r']).map(str::trim).filter(|it| !it.is_empty()) {
                if piece == HEADER {
                    self.has_header = true;
                } else if !self.has_header {
                    let message = format!(
                        "an archive that this release reads starts with `{HEADER}`; check the path, or update Logigrid"
                    );
                    return Err(line.place(Error::invalid(FaultKind::Version, message)));
                } else {
                    match entry(piece) {
                        Err(_) if text.contains('\0') => {}
                        entry => self.entries.extend([entry.map_err(|error| line.place(error))?]),
                    }
                }
            }
            Ok(true)
        })?;
        if !self.has_header {
            self.file.append(HEADER)?;
            self.has_header = true;
        }
        Ok(())
    }
}

fn entry(text: &str) -> Result<Entry, Error> {
    let (digits, owner) = text.split_once(CLAIM).unwrap_or((text, ""));
    Ok((digits.parse()?, u64::from_str_radix(owner, 16).ok()))
}

/// Whether it is only the start of a line that was being written.
fn is_unfinished(line: &Line<'_>, has_header: bool) -> bool {
    let shape = if has_header { CLAIMED } else { HEADER };
    let fits = |(&found, wanted): (&u8, u8)| match wanted {
        b'0' => found.is_ascii_hexdigit(),
        _ => found == wanted,
    };
    // An editor may save a bare fingerprint with no line end.
    let is_bare = line.bytes.len() == DIGITS && !line.is_zeroed;
    !line.is_whole
        && !is_bare
        && line.bytes.len() < shape.len()
        && line.bytes.iter().zip(shape.bytes()).all(fits)
}

impl fmt::Debug for Archive {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Archive").field("fingerprints", &self.entries.len()).finish()
    }
}
