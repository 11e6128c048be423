//! Writing a whole file, so that nothing is lost.

use std::fs::OpenOptions;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use logigrid_core::{Error, FaultKind, Limits};

use crate::links::{followed, is_descriptor};
use crate::records::check_replaceable;

/// Writes a file in one step: after a failure or a power cut it is whole, old or new. A link is
/// followed, and permissions are kept. A pipe, a device or `/dev/stdout` is simply written to.
///
/// # Errors
/// [`FaultKind::Io`], or that of [`check_replaceable`].
pub fn write_file(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    check_replaceable(path)?;
    replace(path, contents.as_ref(), &Limits::new())
}

/// The same, whatever the file held. A stop leaves the old file.
pub(crate) fn replace(path: &Path, contents: &[u8], limits: &Limits) -> Result<(), Error> {
    let failed = |cause: io::Error| {
        let cause = match cause.downcast::<Error>() {
            Ok(stop) => return stop,
            Err(cause) => cause,
        };
        let path = path.display();
        let message = format!("cannot write `{path}`: {cause}; check the path and the disk");
        Error::invalid(FaultKind::Io, message)
    };
    let Some(file) = write(path, contents, limits).map_err(failed)? else { return Ok(()) };
    limits.check()?;
    file.commit().map_err(failed)
}

/// Gives the file that is to take the old one's place, unless the path is a stream.
fn write(path: &Path, contents: &[u8], limits: &Limits) -> io::Result<Option<AtomicWriteFile>> {
    // This also refuses a file that is read-only, which a rename would not.
    let existing = match OpenOptions::new().append(true).open(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let target = followed(path)?;
    // On Windows, a device has no metadata.
    if let Some(mut stream) = existing
        && (is_descriptor(&target) || stream.metadata().map_or(cfg!(windows), |it| !it.is_file()))
    {
        return stream.write_all(contents).map(|()| None);
    }
    let mut file = AtomicWriteFile::open(target)?;
    for part in contents.chunks(1 << 20) {
        limits.check().map_err(io::Error::other)?;
        file.write_all(part)?;
    }
    file.sync_all().map(|()| Some(file))
}
