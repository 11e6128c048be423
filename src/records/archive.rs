//! The fingerprints of what has been published: a text file, with one on each line.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use logigrid_core::{Error, FaultKind, Fingerprint, Limits};

use super::lines::LineFile;

const HEADER: &str = "logigrid-archive 1";

/// A file of fingerprints, which any number of threads and processes may open and add to.
pub struct Archive {
    file: LineFile,
    known: BTreeSet<Fingerprint>,
}

impl Archive {
    /// Opens the archive, and makes it if there is none.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_within(path.as_ref(), &Limits::new())
    }

    pub(super) fn open_within(path: &Path, limits: &Limits) -> Result<Self, Error> {
        let mut archive = Self { file: LineFile::open(path)?, known: BTreeSet::new() };
        archive.locked(limits, |_| Ok(()))?;
        Ok(archive)
    }

    /// The fingerprints that it held when it was last opened or added to, in rising order.
    pub fn fingerprints(&self) -> impl ExactSizeIterator<Item = Fingerprint> + '_ {
        self.known.iter().copied()
    }

    /// Whether it held the fingerprint when it was last opened or added to.
    pub fn contains(&self, fingerprint: Fingerprint) -> bool {
        self.known.contains(&fingerprint)
    }

    /// Adds a fingerprint, and returns whether it is new.
    pub fn add(&mut self, fingerprint: Fingerprint) -> Result<bool, Error> {
        self.add_after(fingerprint, &Limits::new(), || Ok(()))
    }

    /// If the fingerprint is new, runs `publish` and then adds it, with no other writer between.
    pub(super) fn add_after(
        &mut self,
        fingerprint: Fingerprint,
        limits: &Limits,
        publish: impl FnOnce() -> Result<(), Error>,
    ) -> Result<bool, Error> {
        self.locked(limits, |archive| {
            if archive.contains(fingerprint) {
                return Ok(false);
            }
            publish()?;
            archive.file.append(&fingerprint.to_string())?;
            Ok(archive.known.insert(fingerprint))
        })
    }

    /// Runs `work` with the file locked, and with what others have added read.
    fn locked<T>(
        &mut self,
        limits: &Limits,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.file.lock(limits)?;
        let result = self.catch_up().and_then(|()| work(self));
        self.file.unlock()?;
        result
    }

    fn catch_up(&mut self) -> Result<(), Error> {
        let (mut has_header, mut torn) = (!self.file.is_empty(), None);
        self.file.read_on(|line| {
            let text = String::from_utf8_lossy(line.bytes);
            let is_unfinished = match has_header {
                true => text.len() < 32 && line.bytes.iter().all(u8::is_ascii_hexdigit),
                false => text != HEADER && HEADER.starts_with(&*text),
            };
            if is_unfinished && !line.is_whole {
                torn = Some(line.offset);
            } else if has_header {
                self.known.insert(text.parse().map_err(|error| line.place(error))?);
            } else if text == HEADER {
                has_header = true;
            } else {
                let message = format!(
                    "an archive that this release reads starts with `{HEADER}`; check the path, or update Logigrid"
                );
                return Err(line.place(Error::invalid(FaultKind::Version, message)));
            }
            Ok(())
        })?;
        torn.into_iter().try_for_each(|offset| self.file.cut(offset))?;
        if has_header { Ok(()) } else { self.file.append(HEADER) }
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Archive").field("fingerprints", &self.known.len()).finish()
    }
}
