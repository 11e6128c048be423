//! Where a path leads.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

/// The system refuses to open a longer chain, or a loop.
const MOST_LINKS: usize = 64;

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
pub(crate) fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder
        .is_some_and(|it| it.ends_with("fd") && (it.starts_with("/proc") || it.starts_with("/dev")))
}
