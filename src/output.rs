//! Writing a whole file, so that nothing is lost.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use logigrid_core::{Error, FaultKind};

use crate::records::stored_in;

/// The system refuses to open a longer chain, or a loop.
const MOST_LINKS: usize = 64;

/// Writes a file in one step: after a failure or a power cut it is whole, old or new. A link is
/// followed, and permissions are kept. A pipe, a device or `/dev/stdout` is simply written to.
///
/// # Errors
/// [`FaultKind::Io`], or that of [`check_replaceable`].
pub fn write_file(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    check_replaceable(path)?;
    write(path, contents.as_ref()).map_err(|cause| {
        let path = path.display();
        let message = format!("cannot write `{path}`: {cause}; check the path and the disk");
        Error::invalid(FaultKind::Io, message)
    })
}

/// Refuses a file that holds a batch or an archive, which only ever grow.
pub fn check_replaceable(path: impl AsRef<Path>) -> Result<(), Error> {
    let Some(what) = stored_in(path.as_ref()) else { return Ok(()) };
    let path = path.as_ref().display();
    let message = format!("`{path}` holds {what}, which would be lost; name another file");
    Err(Error::invalid(FaultKind::Argument, message))
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    // This also refuses a file that is read-only, which a rename would not.
    let existing = match OpenOptions::new().append(true).open(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let target = followed(path)?;
    if let Some(mut stream) = existing
        && (is_descriptor(&target) || !stream.metadata()?.is_file())
    {
        return stream.write_all(contents);
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(contents)?;
    file.commit()
}

/// Where its links lead. Unlike `canonicalize`, it can name a file that is yet to be made.
pub(crate) fn followed(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Some(target) = fs::read_link(&path).ok().filter(|_| !is_descriptor(&path)) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    Ok(path)
}

/// Whether it names a stream that is already open, whose holder would not see a new file.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder
        .is_some_and(|it| it.ends_with("fd") && (it.starts_with("/proc") || it.starts_with("/dev")))
}
