//! A lock that keeps other writers off a file, and no reader. It ends with its process.

use std::fs::File;
use std::io::{self, ErrorKind};

pub(super) use system::Lock;

/// Takes the file for this handle alone until the lock is dropped, unless another has it.
pub(super) fn try_lock(file: &File) -> io::Result<Option<Lock>> {
    match system::try_lock(file) {
        Err(cause) if cause.kind() == ErrorKind::WouldBlock => Ok(None),
        locked => locked.map(Some),
    }
}

/// Here nobody else can read what is locked, so the lock is on one far byte.
#[cfg(windows)]
mod system {
    use super::{File, io};

    /// The last that a 32-bit process can name. All processes must lock the same one.
    const BYTE: usize = u32::MAX as usize;

    pub(crate) type Lock = file_guard::FileGuard<Box<File>>;

    pub(super) fn try_lock(file: &File) -> io::Result<Lock> {
        let file = Box::new(file.try_clone()?);
        file_guard::try_lock(file, file_guard::Lock::Exclusive, BYTE, 1)
    }
}

/// It has no locks, and no other process.
#[cfg(target_os = "emscripten")]
mod system {
    use super::{File, io};

    pub(crate) struct Lock;

    pub(super) fn try_lock(_: &File) -> io::Result<Lock> {
        Ok(Lock)
    }
}

/// It has `flock`, but the standard library does not call it.
#[cfg(target_os = "android")]
mod system {
    use rustix::fs::{FlockOperation, flock};

    use super::{File, io};

    pub(crate) struct Lock(File);

    pub(super) fn try_lock(file: &File) -> io::Result<Lock> {
        let file = file.try_clone()?;
        flock(&file, FlockOperation::NonBlockingLockExclusive)?;
        Ok(Lock(file))
    }

    impl Drop for Lock {
        fn drop(&mut self) {
            _ = flock(&self.0, FlockOperation::Unlock);
        }
    }
}

#[cfg(not(any(windows, target_os = "android", target_os = "emscripten")))]
mod system {
    use super::{File, io};

    pub(crate) struct Lock(File);

    pub(super) fn try_lock(file: &File) -> io::Result<Lock> {
        let file = file.try_clone()?;
        file.try_lock()?;
        Ok(Lock(file))
    }

    impl Drop for Lock {
        /// Closing would not do, while another handle or a forked process has the file open too.
        fn drop(&mut self) {
            _ = self.0.unlock();
        }
    }
}
