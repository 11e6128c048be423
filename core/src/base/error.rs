//! What a call returns when it has no answer.

use std::fmt;

use super::{CallbackError, Halt, Name, Sort, StopReason};

/// Why a call gave no answer.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Error {
    /// The input is at fault. Every fault found is listed, and there is at least one.
    Invalid(Vec<Fault>),
    /// A limit ended the call first.
    Stopped(StopReason),
    /// A callback of the caller's failed.
    Callback(CallbackError),
}

impl Error {
    /// An error of one fault. The message gives the cause and the cure.
    pub fn invalid(kind: FaultKind, message: impl Into<String>) -> Self {
        Fault::new(kind, message).into()
    }

    /// The faults in the input; none if the call was stopped or a callback failed.
    pub fn faults(&self) -> &[Fault] {
        match self {
            Self::Invalid(faults) => faults,
            Self::Stopped(_) | Self::Callback(_) => &[],
        }
    }
}

/// One thing that is wrong with the input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// The cause and the cure.
    pub message: String,
    /// The part of the puzzle, such as "clue 7".
    pub part: Option<String>,
    /// The place in the source text; empty where there is no text.
    pub span: Span,
    /// What it turns on, where more input could mend it.
    #[doc(hidden)]
    pub about: Option<About>,
}

/// What a fault turns on. A reader that holds only part of a puzzle goes by this.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum About {
    /// A name that nothing declares.
    Name(Name),
    /// A label that no clue has.
    Label(Name),
    /// Which category lists the rows.
    Rows,
    /// How many clues are doubtful.
    DoubtfulClues,
}

impl Fault {
    /// Puts faults in the order of their text.
    pub fn sort(faults: &mut [Self]) {
        faults.order_by_key(|fault| fault.span.start);
    }

    /// A fault with no place yet.
    pub fn new(kind: FaultKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), part: None, span: Span::default(), about: None }
    }

    #[must_use]
    pub(crate) fn about(mut self, about: About) -> Self {
        self.about = Some(about);
        self
    }

    /// Places the fault in the source text.
    #[must_use]
    pub fn at(mut self, span: Span) -> Self {
        self.span = span;
        self
    }

    /// Names the part of the puzzle that holds the fault.
    #[must_use]
    pub fn within(mut self, part: impl Into<String>) -> Self {
        self.part = Some(part.into());
        self
    }
}

/// The sorts of fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The text or JSON is not well formed.
    Syntax,
    /// The bytes are not text in a known encoding.
    Encoding,
    /// The data is of a format or version that this release does not know.
    Version,
    /// No item, category, list, definition or clue has this name.
    UnknownName,
    /// The input can be read in more than one way.
    Ambiguous,
    /// A name or label stands twice.
    Duplicate,
    /// A term of one sort stands where another is needed.
    Type,
    /// A category's numbers are missing, mixed or out of order.
    Numbers,
    /// The sizes or options of a category cannot be met.
    Shape,
    /// Nothing ties down the truth of testimony or of a doubtful clue.
    Unconstrained,
    /// The input is past one of the stated limits.
    TooLarge,
    /// An argument is out of range, or belongs to another puzzle.
    Argument,
    /// The marks given agree with no solution.
    WrongMarks,
    /// The call needs a solution, and there is none.
    NoSolution,
    /// No puzzle meets the request.
    Impossible,
    /// The call cannot be made on this input, such as saving a puzzle that holds a callback.
    Unsupported,
    /// Some English was not understood.
    NotUnderstood,
    /// A file could not be read or written.
    Io,
}

impl FaultKind {
    /// The kind's stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Encoding => "encoding",
            Self::Version => "version",
            Self::UnknownName => "unknown_name",
            Self::Ambiguous => "ambiguous",
            Self::Duplicate => "duplicate",
            Self::Type => "type",
            Self::Numbers => "numbers",
            Self::Shape => "shape",
            Self::Unconstrained => "unconstrained",
            Self::TooLarge => "too_large",
            Self::Argument => "argument",
            Self::WrongMarks => "wrong_marks",
            Self::NoSolution => "no_solution",
            Self::Impossible => "impossible",
            Self::Unsupported => "unsupported",
            Self::NotUnderstood => "not_understood",
            Self::Io => "io",
        }
    }
}

/// A range of bytes in a source text.
///
/// All spans compare equal: where a thing was written is no part of what it says.
#[derive(Debug, Clone, Copy, Default, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The bytes `start..end`.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        let clamp = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Self { start: clamp(start), end: clamp(end) }
    }

    /// The bytes covered; `0..0` where there is no source text.
    #[inline]
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl PartialEq for Span {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Invalid(vec![fault])
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Stopped(reason) => Self::Stopped(reason),
            Halt::Callback(error) => Self::Callback(error),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.part {
            Some(part) => write!(formatter, "{part}: {}", self.message),
            None => formatter.write_str(&self.message),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(faults) => {
                let lines: Vec<_> = faults.iter().map(Fault::to_string).collect();
                formatter.write_str(&lines.join("\n"))
            }
            Self::Stopped(reason) => write!(formatter, "stopped before the end: {reason}"),
            Self::Callback(error) => write!(formatter, "a callback failed: {error}"),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Callback(error) => Some(error.inner()),
            Self::Invalid(_) | Self::Stopped(_) => None,
        }
    }
}
