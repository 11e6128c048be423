//! Exit codes, and the failures that lead to them.

use std::fmt;

use logigrid::{Error, FaultKind, ReadError, Status};
use serde_json::{Value, json};

/// How a run ends, mildest first. Over many puzzles, the gravest counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Success,
    Multiple,
    NoSolution,
    /// The input is sound, and the answer is no.
    Negative,
    Stopped,
    BadInput,
}

impl Exit {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Negative => 1,
            Self::BadInput => 2,
            Self::Multiple => 3,
            Self::NoSolution => 4,
            Self::Stopped => 5,
        }
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Unique => Self::Success,
            Status::Multiple => Self::Multiple,
            Status::None => Self::NoSolution,
            Status::Unknown => Self::Stopped,
        }
    }
}

/// Why one puzzle, or the whole run, gave no result.
#[derive(Debug, Clone)]
pub(crate) struct Failure {
    error: ReadError,
    is_placed: bool,
}

impl Failure {
    pub(crate) fn new(kind: FaultKind, message: impl Into<String>) -> Self {
        Error::invalid(kind, message).into()
    }

    /// The same failure, said to be in this file unless it names one already.
    pub(crate) fn in_source(self, source: &str) -> Self {
        if self.is_placed {
            self
        } else {
            Self { error: self.error.in_file(source), is_placed: true }
        }
    }

    pub(crate) fn exit(&self) -> Exit {
        match self.error.faults().first().map(|fault| fault.kind) {
            None => Exit::Stopped,
            Some(FaultKind::NoSolution) => Exit::NoSolution,
            Some(FaultKind::WrongMarks | FaultKind::Impossible) => Exit::Negative,
            Some(_) => Exit::BadInput,
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        let faults = self.error.faults();
        let listed = faults.iter().map(|fault| {
            json!({
                "kind": fault.kind.as_str(),
                "message": fault.message,
                "part": fault.part,
                "line": fault.line,
                "column": fault.column,
            })
        });
        json!({"error": {
            "kind": faults.first().map_or("stopped", |fault| fault.kind.as_str()),
            "message": self.to_string(),
            "faults": listed.collect::<Value>(),
        }})
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self { error, is_placed: false }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        ReadError::from(error).into()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(formatter)
    }
}

/// What ends a run before its input does.
#[derive(Debug)]
pub(crate) enum Abort {
    /// Nobody reads the output any more.
    ClosedPipe,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Abort {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
