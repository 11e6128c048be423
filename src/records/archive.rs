//! The fingerprints of what has been published: a text file, with one on each line.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use logigrid_core::{Error, FaultKind, Fingerprint, Limits};

use super::lines::LineFile;

const HEADER: &str = "logigrid-archive 1";
/// What stands between a fingerprint and the batch that is about to write its record.
const CLAIM: &str = " claimed by ";
const DIGITS: usize = 32;

/// A file of fingerprints, which any number of threads and processes may open and add to.
pub struct Archive {
    file: LineFile,
    known: BTreeSet<Fingerprint>,
    /// Those of them that a batch claimed and never settled, each with that batch.
    claims: BTreeMap<Fingerprint, String>,
}

impl Archive {
    /// Opens the archive, and makes it if there is none.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_within(path.as_ref(), &Limits::new())
    }

    pub(super) fn open_within(path: &Path, limits: &Limits) -> Result<Self, Error> {
        let mut archive =
            Self { file: LineFile::open(path)?, known: BTreeSet::new(), claims: BTreeMap::new() };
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
        self.add_after(fingerprint, None, &Limits::new(), || Ok(()))
    }

    /// Whether it holds the fingerprint, and not just a batch's claim to it.
    pub(super) fn is_settled(&self, fingerprint: Fingerprint) -> bool {
        self.contains(fingerprint) && !self.claims.contains_key(&fingerprint)
    }

    /// If the fingerprint is new, runs `publish` and adds it, with no other writer between. An
    /// `owner` claims it first: if that is killed halfway, it alone may come back and finish.
    pub(super) fn add_after(
        &mut self,
        fingerprint: Fingerprint,
        owner: Option<&str>,
        limits: &Limits,
        publish: impl FnOnce() -> Result<(), Error>,
    ) -> Result<bool, Error> {
        self.locked(limits, |archive| {
            let is_own = archive.claims.get(&fingerprint).is_some_and(|it| Some(&**it) == owner);
            if archive.contains(fingerprint) && !is_own {
                return Ok(false);
            }
            if let Some(owner) = owner.filter(|_| !is_own) {
                archive.file.append(&format!("{fingerprint}{CLAIM}{owner}"))?;
                archive.known.insert(fingerprint);
                archive.claims.insert(fingerprint, owner.into());
                publish()?;
                // Nobody else has read the claim yet, so it can be cut down to a plain entry.
                archive.file.shorten_last(CLAIM.len() + owner.len())?;
            } else {
                publish()?;
                archive.file.append(&fingerprint.to_string())?;
            }
            archive.known.insert(fingerprint);
            archive.claims.remove(&fingerprint);
            Ok(true)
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
                true => {
                    let (digits, rest) = line.bytes.split_at(line.bytes.len().min(DIGITS));
                    line.bytes.len() != DIGITS
                        && digits.iter().all(u8::is_ascii_hexdigit)
                        && rest.iter().zip(CLAIM.as_bytes()).all(|(a, b)| a == b)
                }
                false => text != HEADER && HEADER.starts_with(&*text),
            };
            if is_unfinished && !line.is_whole {
                torn = Some(line.offset);
            } else if has_header {
                let claim = text.split_once(CLAIM);
                let digits = claim.map_or(&*text, |(digits, _)| digits);
                let fingerprint = digits.parse().map_err(|error| line.place(error))?;
                self.known.insert(fingerprint);
                match claim {
                    Some((_, owner)) => self.claims.insert(fingerprint, owner.into()),
                    None => self.claims.remove(&fingerprint),
                };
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
