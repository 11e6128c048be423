//! From a file or standard input to the text of each puzzle in it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use logigrid::{FaultKind, decode, read_bounded};
use serde_json::value::RawValue;

use crate::console::Input;
use crate::exit::Failure;
use crate::forms::InputForm;

/// The text of one puzzle or certificate.
pub(crate) struct Entry {
    pub(crate) file: String,
    /// Its line, in JSON Lines.
    pub(crate) line: Option<usize>,
    pub(crate) form: Option<InputForm>,
    text: Result<String, Failure>,
}

impl Entry {
    pub(crate) fn text(&self) -> Result<&str, Failure> {
        self.text.as_deref().map_err(Failure::clone)
    }

    pub(crate) fn source(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }
}

/// The entries of one file. JSON Lines are read one at a time, so there may be any number.
pub(crate) struct Entries<'a> {
    file: String,
    form: Option<InputForm>,
    state: State<'a>,
}

enum State<'a> {
    Whole(Result<String, Failure>),
    Lines { reader: Box<dyn BufRead + 'a>, read: usize },
    Done,
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

impl<'a> Entries<'a> {
    pub(crate) fn open(path: &Path, form: Option<InputForm>, input: &'a mut Input<'_>) -> Self {
        match is_standard_input(path) {
            true => Self::of("<stdin>".into(), Ok(Box::new(&mut input.reader)), form),
            false => Self::of_file(path, form),
        }
    }

    pub(crate) fn of_file(path: &Path, form: Option<InputForm>) -> Self {
        let reader = File::open(path).map(|file| Box::new(BufReader::new(file)) as _);
        Self::of(path.display().to_string(), reader, form.or_else(|| InputForm::of_path(path)))
    }

    fn of(
        file: String,
        reader: io::Result<Box<dyn BufRead + 'a>>,
        form: Option<InputForm>,
    ) -> Self {
        let state = reader.and_then(|reader| State::of(reader, form));
        let state = state.unwrap_or_else(|cause| State::Whole(Err(unreadable(&cause))));
        Self { file, form, state }
    }
}

fn unreadable(cause: &io::Error) -> Failure {
    Failure::new(FaultKind::Io, format!("cannot read it: {cause}; check the path"))
}

/// UTF-8 is not copied, since a certificate may be hundreds of megabytes.
fn text_of(bytes: Vec<u8>) -> Result<String, Failure> {
    match decode(&bytes)? {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            Ok(String::from_utf8(bytes).unwrap_or_default())
        }
        text => Ok(text.into_owned()),
    }
}

/// Without the fence of a Markdown block around it. Every line keeps its number.
fn unfenced(text: String) -> String {
    let block = text.trim();
    let inside = block.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    match inside.and_then(|inside| Some(&inside[inside.find(['\n', '\r'])?..])) {
        Some(inside) => text.replacen(block, inside, 1),
        None => text,
    }
}

fn is_object(line: &str) -> bool {
    serde_json::from_str::<&RawValue>(line).is_ok_and(|value| value.get().starts_with('{'))
}

impl<'a> State<'a> {
    fn of(mut reader: Box<dyn BufRead + 'a>, form: Option<InputForm>) -> io::Result<Self> {
        let lines = |reader| Ok(Self::Lines { reader, read: 0 });
        let mut bytes = Vec::new();
        read_bounded(&mut reader, Some(b'\n'), &mut bytes)?;
        // Zero bytes mean UTF-16, whose lines cannot be cut apart before they are decoded.
        let is_streamed = !bytes.contains(&0)
            && !bytes.trim_ascii_end().contains(&b'\r')
            && matches!(form, None | Some(InputForm::Jsonl))
            && decode(&bytes).is_ok_and(|line| is_object(&line));
        if is_streamed {
            return lines(Box::new(Cursor::new(bytes).chain(reader)));
        }
        read_bounded(reader, None, &mut bytes)?;
        let text = match text_of(bytes) {
            Ok(text) if text.trim().is_empty() => {
                let message = "it is empty; check the file, or the command that writes it";
                return Ok(Self::Whole(Err(Failure::new(FaultKind::Syntax, message))));
            }
            Ok(text) => unfenced(text),
            failure => return Ok(Self::Whole(failure)),
        };
        let mut filled = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let first = filled.next().unwrap_or_default();
        let has_several = is_object(first) && filled.next().is_some();
        // Under the name of JSON Lines there may be one value on many lines, such as an array.
        let is_lines = form == Some(InputForm::Jsonl)
            && (is_object(first) || serde_json::from_str::<&RawValue>(&text).is_err());
        if is_lines || (has_several && matches!(form, None | Some(InputForm::Json))) {
            return lines(Box::new(Cursor::new(text.replace("\r\n", "\n").replace('\r', "\n"))));
        }
        Ok(Self::Whole(Ok(text)))
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let file = self.file.clone();
        let (mut reader, mut read) = match std::mem::replace(&mut self.state, State::Done) {
            State::Done => return None,
            State::Whole(text) => return Some(Entry { file, line: None, form: self.form, text }),
            State::Lines { reader, read } => (reader, read),
        };
        let mut bytes = Vec::new();
        let text = loop {
            bytes.clear();
            read += 1;
            match read_bounded(&mut reader, Some(b'\n'), &mut bytes) {
                Err(cause) => break Err(unreadable(&cause)),
                Ok(_) if bytes.is_empty() => return None,
                // The rest of a line that is too long is not the next line, so the file ends here.
                Ok(false) => break text_of(bytes),
                Ok(_) if bytes.trim_ascii().is_empty() => {}
                Ok(_) => {
                    self.state = State::Lines { reader, read };
                    bytes.truncate(bytes.trim_ascii_end().len());
                    break text_of(bytes);
                }
            }
        };
        Some(Entry { file, line: Some(read), form: Some(InputForm::Json), text })
    }
}
