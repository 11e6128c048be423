//! Errors that show the line, with the place marked.

use std::fmt;
use std::path::Path;

use codespan_reporting::diagnostic::{LabelStyle, Severity};
use codespan_reporting::term::termcolor::NoColor;
use codespan_reporting::term::{Chars, Config, Renderer};
use logigrid_core::{Error, Fault, FaultKind, Span, printable};

use super::normalize::clean;

/// Characters shown on each side of the place, in a line too long to show whole.
const CONTEXT: usize = 80;

/// Why a text could not be read. It prints every fault, each with its line.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}", self.report())]
pub struct ReadError {
    faults: Vec<ReadFault>,
    /// A stop or a callback's failure, neither of which is a fault of the text.
    #[source]
    interruption: Option<Error>,
}

/// One fault of a text, and where it is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadFault {
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// The cause and the cure.
    pub message: String,
    /// The part of the puzzle, such as "clue 7".
    pub part: Option<String>,
    /// The line, from 1, where the fault has a place.
    pub line: Option<usize>,
    /// The column in characters, from 1, where the fault has a place.
    pub column: Option<usize>,
    file: Option<String>,
    excerpt: String,
    span: Span,
}

impl ReadError {
    /// Places the faults of `error` in the text that they were found in. Use it where an
    /// expression from [`crate::parse_expr`] is later refused by a puzzle.
    pub fn in_text(error: Error, text: &str) -> Self {
        Self::in_exact_text(error, &clean(text))
    }

    /// The same for a text that was read as it stands.
    pub(crate) fn in_exact_text(error: Error, text: &str) -> Self {
        let Error::Invalid(faults) = error else {
            return Self { faults: Vec::new(), interruption: Some(error) };
        };
        let starts = text.match_indices('\n').map(|(at, _)| at + 1);
        let starts: Vec<usize> = std::iter::once(0).chain(starts).collect();
        let faults = faults.into_iter().map(|fault| ReadFault::new(fault, text, &starts));
        Self { faults: faults.collect(), interruption: None }
    }

    /// One fault, at the point where `read` ends.
    #[cfg(feature = "files")]
    pub(super) fn at_end_of(read: &str, kind: FaultKind, message: String) -> Self {
        let read = clean(read);
        let fault = Fault::new(kind, message).at(Span::new(read.len(), read.len() + 1));
        Self::in_text(fault.into(), &read)
    }

    /// Names the file that the text came from.
    #[must_use]
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        let name = path.as_ref().display().to_string();
        self.faults.iter_mut().for_each(|fault| fault.file = Some(name.clone()));
        self
    }

    /// Every fault, in the order of the text.
    pub fn faults(&self) -> &[ReadFault] {
        &self.faults
    }

    fn report(&self) -> String {
        let faults = self.faults.iter().map(ReadFault::to_string);
        faults.chain(self.interruption.iter().map(Error::to_string)).collect::<Vec<_>>().join("\n")
    }
}

impl ReadFault {
    fn new(fault: Fault, text: &str, line_starts: &[usize]) -> Self {
        let Fault { kind, message, part, span, .. } = fault;
        let (line, column, file, excerpt) = (None, None, None, String::new());
        let mut found = Self { kind, message, part, line, column, file, excerpt, span };
        let range = span.range();
        if range.end == 0 || text.is_empty() || !text.is_char_boundary(range.start) {
            return found;
        }
        let line = line_starts.partition_point(|&start| start <= range.start);
        let end = line_starts.get(line).map_or(text.len(), |next| next - 1);
        let (before, rest) = (&text[line_starts[line - 1]..range.start], &text[range.start..end]);
        found.line = Some(line);
        found.column = Some(before.chars().count() + 1);
        found.excerpt = excerpt_of(line, before, rest, range.len());
        found
    }

    /// The file, line and column, as far as they are known.
    fn place(&self) -> Option<String> {
        let spot = self.line.zip(self.column);
        let spot = spot.map(|(line, column)| format!("line {line}, column {column}"));
        let parts: Vec<_> = [self.file.clone(), spot].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

/// The line, and under it marks for the first `length` bytes of `rest`.
fn excerpt_of(line: usize, before: &str, rest: &str, length: usize) -> String {
    let before = match before.char_indices().rev().nth(CONTEXT) {
        Some((cut, _)) => format!("…{}", printable(&before[cut..])),
        None => printable(before),
    };
    let shown = rest.char_indices().nth(CONTEXT).map_or(rest, |(cut, _)| &rest[..cut]);
    let more = if shown.len() < rest.len() { "…" } else { "" };
    let marked = printable(shown.get(..length).unwrap_or(shown)).len().max(1);
    let label = (LabelStyle::Primary, before.len()..before.len() + marked, "");
    let (source, margin) = (before + &printable(shown) + more, line.to_string().len() + 1);
    let config = Config { chars: Chars::ascii(), ..Config::default() };
    let mut excerpt = NoColor::new(b"\n".to_vec());
    // Writing to memory cannot fail.
    _ = Renderer::new(&mut excerpt, &config).render_snippet_source(
        margin,
        line,
        &source,
        Severity::Error,
        &[label],
        0,
        &[],
    );
    String::from_utf8_lossy(excerpt.get_ref()).trim_end().into()
}

impl fmt::Display for ReadFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = self.part.as_ref().filter(|_| self.line.is_none());
        for label in self.place().iter().chain(part) {
            write!(formatter, "{}: ", printable(label))?;
        }
        write!(formatter, "{}{}", printable(&self.message), self.excerpt)
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        Self::in_text(error, "")
    }
}

/// The line and column become each fault's `part`.
impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let plain = |found: ReadFault| {
            let place = found.place();
            let mut fault = Fault::new(found.kind, found.message).at(found.span);
            fault.part = place.or(found.part);
            fault
        };
        let faults = error.faults.into_iter().map(plain).collect();
        error.interruption.unwrap_or(Self::Invalid(faults))
    }
}
