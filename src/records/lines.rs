//! Files that grow a line at a time, and may have been cut off in the middle of one.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use logigrid_core::{Error, Fault, FaultKind, Limits, Record};

use crate::input::{MAX_INPUT_BYTES, ReadError, decode, read_file};
use crate::json::Json;

/// The records of a JSON Lines file, or the one record of a JSON file. Blank lines are passed over.
pub fn load_records(path: impl AsRef<Path>) -> Result<Vec<Record>, ReadError> {
    let path = path.as_ref();
    let mut file = LineFile::with(path, OpenOptions::new().read(true))?;
    let (mut records, mut is_laid_out) = (Vec::new(), false);
    let read = file.read_on(|line| {
        is_laid_out = line.number == 1 && line.is_start_of_document();
        records.push(line.record()?);
        Ok(())
    });
    if is_laid_out {
        let record = Record::from_json(&read_file(path)?).map_err(|error| error.in_file(path))?;
        return Ok(vec![record]);
    }
    Ok(read.map(|()| records)?)
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    /// Without the spaces around it, or a byte-order mark.
    pub(super) bytes: &'a [u8],
    /// Whether a line end follows it.
    pub(super) is_whole: bool,
    /// Where in the file it starts.
    pub(super) offset: u64,
    number: usize,
    path: &'a Path,
}

impl Line<'_> {
    /// The same faults, placed on this line.
    pub(super) fn place(&self, error: Error) -> Error {
        let place = format!("{}, line {}", self.path.display(), self.number);
        let placed = |fault: &Fault| Fault::new(fault.kind, &fault.message).within(&place);
        Error::Invalid(error.faults().iter().map(placed).collect())
    }

    pub(super) fn record(&self) -> Result<Record, Error> {
        let record = decode(self.bytes).and_then(|text| Record::from_json(&text));
        record.map_err(|error| self.place(error.into()))
    }

    /// Whether it is the first line of JSON that is laid out over several, or of UTF-16 text.
    fn is_start_of_document(&self) -> bool {
        self.bytes == b"{" || self.bytes.contains(&0)
    }
}

pub(super) struct LineFile {
    file: File,
    path: PathBuf,
    /// How many bytes, and lines, have been read or written.
    offset: u64,
    lines: usize,
    /// Whether the last line that was read has no end.
    is_ragged: bool,
}

impl LineFile {
    /// Opens the file to read and add to, and makes it if there is none.
    pub(super) fn open(path: &Path) -> Result<Self, Error> {
        Self::with(path, OpenOptions::new().read(true).write(true).create(true).truncate(false))
    }

    fn with(path: &Path, options: &OpenOptions) -> Result<Self, Error> {
        let file = options.open(path).map_err(|cause| failure("open", path, &cause))?;
        Ok(Self { file, path: path.into(), offset: 0, lines: 0, is_ragged: false })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.offset == 0
    }

    /// Takes the file for this handle alone, unless another has it. A lock ends with its process.
    pub(super) fn try_lock(&self) -> Result<bool, Error> {
        match self.file.try_lock() {
            Ok(()) => Ok(true),
            Err(TryLockError::WouldBlock) => Ok(false),
            Err(TryLockError::Error(cause)) => Err(failure("lock", &self.path, &cause)),
        }
    }

    pub(super) fn lock(&self, limits: &Limits) -> Result<(), Error> {
        let started = Instant::now();
        while !self.try_lock()? {
            limits.after(started.elapsed()).check()?;
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    pub(super) fn unlock(&self) -> Result<(), Error> {
        self.file.unlock().map_err(|cause| failure("unlock", &self.path, &cause))
    }

    /// Visits the lines that have not been read yet.
    pub(super) fn read_on(
        &mut self,
        mut visit: impl FnMut(Line<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let failed = |cause| failure("read", &self.path, &cause);
        (&self.file).seek(SeekFrom::Start(self.offset)).map_err(failed)?;
        let (mut reader, mut bytes) = (BufReader::new(&self.file), Vec::new());
        loop {
            bytes.clear();
            let mut bounded = reader.by_ref().take(MAX_INPUT_BYTES as u64 + 1);
            let length = bounded.read_until(b'\n', &mut bytes).map_err(failed)?;
            if length == 0 {
                return Ok(());
            }
            let is_whole = bytes.ends_with(b"\n");
            let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
            let (offset, number) = (self.offset, self.lines + 1);
            if !text.is_empty() {
                visit(Line { bytes: text, is_whole, offset, number, path: &self.path })?;
            }
            (self.offset, self.lines) = (offset + length as u64, number);
            self.is_ragged = !is_whole;
        }
    }

    /// Removes the last line, or its end, from `offset` on.
    pub(super) fn cut(&mut self, offset: u64) -> Result<(), Error> {
        self.file.set_len(offset).map_err(|cause| failure("mend", &self.path, &cause))?;
        (self.offset, self.lines, self.is_ragged) = (offset, self.lines - 1, false);
        Ok(())
    }

    /// Takes some bytes off the end of the line that was just added.
    pub(super) fn shorten_last(&mut self, bytes: usize) -> Result<(), Error> {
        self.cut(self.offset - bytes as u64 - 1)?;
        self.append("")
    }

    /// Adds a line to a file that is locked and read to its end.
    pub(super) fn append(&mut self, line: &str) -> Result<(), Error> {
        let text = format!("{}{line}\n", if self.is_ragged { "\n" } else { "" });
        let sought = self.file.seek(SeekFrom::Start(self.offset));
        let written = sought.and_then(|_| self.file.write_all(text.as_bytes()));
        written.map_err(|cause| failure("write", &self.path, &cause))?;
        (self.offset, self.lines) = (self.offset + text.len() as u64, self.lines + 1);
        self.is_ragged = false;
        Ok(())
    }
}

fn failure(verb: &str, path: &Path, cause: &io::Error) -> Error {
    let path = path.display();
    let message = format!("cannot {verb} `{path}`: {cause}; check the path and the disk");
    Error::invalid(FaultKind::Io, message)
}
