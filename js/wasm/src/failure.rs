//! Errors, in the form that `errors.ts` throws.

use logigrid::{Error, ReadError, ReadFault};
use serde_json::{Value, json};

pub(crate) struct Failure {
    kind: &'static str,
    message: String,
    faults: Vec<Value>,
    /// The argument at fault, such as `given[2]`.
    path: Option<String>,
}

impl Failure {
    pub(crate) fn new(kind: &'static str, message: String) -> Self {
        Self { kind, message, faults: Vec::new(), path: None }
    }

    pub(crate) fn no_call(name: &str) -> Self {
        Self::new("unsupported", format!("there is no call `{name}`; reinstall the package"))
    }

    pub(crate) fn at(self, path: &str) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({"kind": self.kind, "message": self.message, "faults": self.faults, "path": self.path})
    }
}

fn fault(it: &ReadFault) -> Value {
    json!({
        "kind": it.kind.as_str(),
        "message": it.message,
        "part": it.part,
        "line": it.line,
        "column": it.column,
    })
}

pub(crate) fn faults(error: &ReadError) -> Vec<Value> {
    error.faults().iter().map(fault).collect()
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let (message, faults) = (error.to_string(), faults(&error));
        let kind = match Error::from(error) {
            Error::Stopped(reason) => reason.as_str(),
            error => error.faults().first().map_or("unsupported", |it| it.kind.as_str()),
        };
        Self { kind, message, faults, path: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        ReadError::from(error).into()
    }
}
