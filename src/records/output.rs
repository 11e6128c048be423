//! The file of a batch's records, and the names under which an archive knows it.

use std::path::Path;

use logigrid_core::{Error, FaultKind, Fingerprint, Record};

use super::archive::Entry;
use super::checksum::checksum;
use super::lines::{Line, LineFile};
use super::lock::Lock;
use crate::json::Json;

/// How each line starts, without its spaces.
pub(super) const OPENING: &str = r#"{"format":"logigrid-record""#;

/// It holds the file's lock until it is dropped.
///
/// Each record is claimed in the archive, so that this batch alone can write it again if it is
/// lost. The first is claimed under the file's path, and the others under the first, so a batch
/// stays the same when its file is moved, and a new one can start at the old path.
pub(super) struct Output {
    pub(super) file: LineFile,
    _lock: Lock,
    path_name: u64,
    first: Option<Fingerprint>,
}

impl Output {
    pub(super) fn lock(file: LineFile) -> Result<Self, Error> {
        let _lock = file.try_lock()?.ok_or_else(|| busy(file.name()))?;
        Ok(Self { path_name: path_name(file.name()), file, _lock, first: None })
    }

    /// Visits what an earlier run wrote, and removes a line that it did not finish.
    pub(super) fn resume(
        &mut self,
        mut keep: impl FnMut(&Record) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.file.read_on(|line| {
            if is_unfinished(&line) {
                return Ok(false);
            }
            let damaged = || {
                let message = "this record was changed or damaged; restore it, or delete the lines \
                               from here on, and they are made again";
                line.place(Error::invalid(FaultKind::Syntax, message))
            };
            let record = match line.record() {
                Ok(record) if record.parts().is_altered => return Err(damaged()),
                Err(_) if self.first.is_some() && line.bytes.contains(&0) => return Err(damaged()),
                record => record?,
            };
            self.first.get_or_insert(record.fingerprint());
            keep(&record).map_err(|error| line.place(error))?;
            Ok(true)
        })
    }

    /// The names under which it has claimed records.
    pub(super) fn names(&self) -> [u64; 2] {
        let of_first = self.first.map(|first| checksum(first.to_string().as_bytes()));
        [self.path_name, of_first.unwrap_or(self.path_name)]
    }

    /// What the archive holds for one of its records.
    pub(super) fn entry(&self, fingerprint: Fingerprint) -> Entry {
        let [of_path, of_first] = self.names();
        (fingerprint, Some(if self.first == Some(fingerprint) { of_path } else { of_first }))
    }

    pub(super) fn append(&mut self, record: &Record) -> Result<(), Error> {
        if !self.file.is_untouched() {
            let path = self.file.name().display();
            let message =
                format!("`{path}` was changed while the batch ran; run it again to go on");
            return Err(Error::invalid(FaultKind::Io, message));
        }
        self.file.append(&line_of(record)?)?;
        self.first.get_or_insert(record.fingerprint());
        Ok(())
    }
}

/// The error for a file whose lock a batch holds.
pub(super) fn busy(path: &Path) -> Error {
    let message =
        format!("a batch is writing `{}`; wait for it, or use another file", path.display());
    Error::invalid(FaultKind::Io, message)
}

pub(super) fn line_of(record: &Record) -> Result<String, Error> {
    Ok(record.to_json()?.lines().map(str::trim).collect())
}

/// The name for a path, which is the same before its file is made.
pub(super) fn path_name(path: &Path) -> u64 {
    let real = || {
        let target = crate::links::followed(path).ok()?;
        Some(target.parent()?.canonicalize().ok()?.join(target.file_name()?))
    };
    checksum(real().as_deref().unwrap_or(path).as_os_str().as_encoded_bytes())
}

fn is_unfinished(line: &Line<'_>) -> bool {
    let letters = line.bytes.iter().filter(|&&byte| byte != b' ');
    !line.is_whole
        && letters.zip(OPENING.as_bytes()).all(|(a, b)| a == b)
        && serde_json::from_slice::<serde::de::IgnoredAny>(line.bytes).is_err_and(|it| it.is_eof())
}
