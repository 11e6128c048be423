//! Files that grow a line at a time, and may have been cut off in the middle of one.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8};
use logigrid_core::{Error, Fault, FaultKind, Limits, Record};
use same_file::Handle;

use super::lock::{self, Lock};
use crate::input::{check_size, decode, read_bounded};
use crate::json::Json;

/// How many of the last bytes that were read are kept, to see that they are still there.
const WITNESS: usize = 256;

/// A line that is not blank.
pub(super) struct Line<'a> {
    /// Without the spaces around it, a byte-order mark, or zero bytes at the end of the file.
    pub(super) bytes: &'a [u8],
    /// Whether a line end follows it.
    pub(super) is_whole: bool,
    /// Whether the file ends in zero bytes here, as after a power cut.
    pub(super) is_zeroed: bool,
    number: usize,
    path: &'a Path,
}

impl Line<'_> {
    /// The same faults, placed on this line.
    pub(super) fn place(&self, error: Error) -> Error {
        let Error::Invalid(faults) = error else { return error };
        let place = format!("{}, line {}", self.path.display(), self.number);
        let placed = |fault: &Fault| Fault::new(fault.kind, &fault.message).within(&place);
        Error::Invalid(faults.iter().map(placed).collect())
    }

    pub(super) fn record(&self) -> Result<Record, Error> {
        let record = decode(self.bytes).and_then(|text| Record::from_json(&text));
        record.map_err(|error| self.place(error.into()))
    }
}

/// How far some lines have been read or written.
#[derive(Default)]
pub(super) struct Lines {
    offset: u64,
    count: usize,
    /// The bytes just before the offset.
    last: Vec<u8>,
}

impl Lines {
    /// Visits the lines that `reader` has from here on. `visit` returns false for an unfinished
    /// last line, which is left unread, as are zero bytes at the end.
    pub(super) fn read_on(
        &mut self,
        path: &Path,
        mut reader: impl BufRead,
        mut visit: impl FnMut(Line<'_>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let mut bytes = Vec::new();
        loop {
            bytes.clear();
            read_bounded(&mut reader, Some(b'\n'), &mut bytes)
                .map_err(|cause| failure("read", path, &cause))?;
            let kept = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |at| at + 1)];
            let line = Line {
                bytes: kept.strip_prefix("\u{feff}".as_bytes()).unwrap_or(kept).trim_ascii(),
                is_whole: kept.ends_with(b"\n"),
                is_zeroed: kept.len() < bytes.len(),
                number: self.count + 1,
                path,
            };
            check_size(&bytes).map_err(|error| line.place(error))?;
            if Encoding::for_bom(&bytes).is_some_and(|(encoding, _)| encoding != UTF_8) {
                let message = "lines cannot be added to a file in UTF-16; save it in UTF-8";
                return Err(line.place(Error::invalid(FaultKind::Encoding, message)));
            }
            if kept.is_empty() || !line.bytes.is_empty() && !visit(line)? {
                return Ok(());
            }
            self.pass(kept);
        }
    }

    fn pass(&mut self, bytes: &[u8]) {
        self.offset += bytes.len() as u64;
        self.count += bytes.iter().filter(|&&byte| byte == b'\n').count();
        self.last.extend(&bytes[bytes.len().saturating_sub(WITNESS)..]);
        self.last.drain(..self.last.len().saturating_sub(WITNESS));
    }
}

/// An open file of lines. Whoever reads it or adds to it holds its lock.
pub(super) struct LineFile {
    handle: Handle,
    /// As it was given, for messages.
    name: PathBuf,
    /// The same, whatever the working directory becomes.
    path: PathBuf,
    lines: Lines,
}

impl LineFile {
    /// Opens the file to read and add to, and makes it if there is none.
    pub(super) fn open(name: &Path) -> Result<Self, Error> {
        let failed = |cause| failure("open", name, &cause);
        let path = path::absolute(name).map_err(failed)?;
        let handle = opened(&path).map_err(failed)?;
        Ok(Self { handle, name: name.into(), path, lines: Lines::default() })
    }

    fn file(&self) -> &File {
        self.handle.as_file()
    }

    pub(super) fn name(&self) -> &Path {
        &self.name
    }

    pub(super) fn is_same_file(&self, other: &Self) -> bool {
        self.handle == other.handle
    }

    /// Whether its path still leads to it. An editor or git puts a new file there.
    fn is_in_place(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|now| now == self.handle)
    }

    /// Whether it is in place, and ends where it did when it was last read or added to.
    pub(super) fn is_untouched(&self) -> bool {
        let is_as_long = |it: std::fs::Metadata| !it.is_file() || it.len() == self.lines.offset;
        self.is_in_place() && self.file().metadata().is_ok_and(is_as_long)
    }

    /// Takes the file for this handle alone, unless another has it.
    pub(super) fn try_lock(&self) -> Result<Option<Lock>, Error> {
        lock::try_lock(self.file()).map_err(|cause| failure("lock", &self.name, &cause))
    }

    /// Waits for the lock of whatever file its path now leads to. If that is not what has been
    /// read so far, the next reading starts over.
    pub(super) fn lock(&mut self, limits: &Limits) -> Result<Lock, Error> {
        let limits = limits.started();
        let lock = loop {
            // Opened anew, since a forked process would share the old handle's lock and offset.
            let handle = opened(&self.path).map_err(|cause| failure("open", &self.name, &cause))?;
            if std::mem::replace(&mut self.handle, handle) != self.handle {
                self.lines = Lines::default();
            }
            if let Some(lock) = self.try_lock()?.filter(|_| self.is_in_place()) {
                break lock;
            }
            limits.check()?;
            std::thread::sleep(Duration::from_millis(1));
        };
        let (mut file, mut last) = (self.file(), vec![0; self.lines.last.len()]);
        let sought = file.seek(SeekFrom::Start(self.lines.offset - last.len() as u64));
        let is_there = sought.and_then(|_| file.read_exact(&mut last)).is_ok();
        // A last line with no end may have been typed on since.
        let has_grown = self.is_ragged() && file.read_exact(&mut [0]).is_ok();
        if !is_there || last != self.lines.last || has_grown {
            self.lines = Lines::default();
        }
        Ok(lock)
    }

    /// Whether the next reading starts at the first line.
    pub(super) fn is_unread(&self) -> bool {
        self.lines.offset == 0
    }

    fn is_ragged(&self) -> bool {
        self.lines.last.last().is_some_and(|&byte| byte != b'\n')
    }

    /// Reads on as [`Lines::read_on`] does, and removes what that leaves unread.
    pub(super) fn read_on(
        &mut self,
        visit: impl FnMut(Line<'_>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let (mut file, name) = (self.handle.as_file(), &self.name);
        let failed = |cause| failure("read", name, &cause);
        file.seek(SeekFrom::Start(self.lines.offset)).map_err(failed)?;
        self.lines.read_on(name, BufReader::new(file), visit)?;
        // Its position and not its length, so that nothing is cut that has not been looked at.
        if file.stream_position().map_err(failed)? > self.lines.offset {
            file.set_len(self.lines.offset).map_err(|cause| failure("mend", name, &cause))?;
        }
        Ok(())
    }

    /// Adds lines to a file that is read to its end: all of them, or after an error none.
    pub(super) fn append(&mut self, lines: &str) -> Result<(), Error> {
        let text = format!("{}{lines}\n", if self.is_ragged() { "\n" } else { "" });
        let mut file = self.file();
        let sought = file.seek(SeekFrom::Start(self.lines.offset));
        sought.and_then(|_| file.write_all(text.as_bytes())).map_err(|cause| {
            _ = file.set_len(self.lines.offset);
            failure("write", &self.name, &cause)
        })?;
        self.lines.pass(text.as_bytes());
        Ok(())
    }

    /// Waits until the disk has the file and its name.
    pub(super) fn sync(&self) -> Result<(), Error> {
        if self.path.is_file() {
            self.file().sync_all().map_err(|cause| failure("write", &self.name, &cause))?;
            // Not every system can open or flush a folder.
            _ = self.path.parent().map(|folder| File::open(folder)?.sync_all());
        }
        Ok(())
    }
}

fn opened(path: &Path) -> io::Result<Handle> {
    let file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
    // The copy is never descriptor 0, 1 or 2, where a host that closed its output would print.
    // In WebAssembly, Rust makes no copies.
    Handle::from_file(if cfg!(target_family = "wasm") { file } else { file.try_clone()? })
}

pub(super) fn failure(verb: &str, path: &Path, cause: &io::Error) -> Error {
    let path = path.display();
    let message = format!("cannot {verb} `{path}`: {cause}; check the path and the disk");
    Error::invalid(FaultKind::Io, message)
}
