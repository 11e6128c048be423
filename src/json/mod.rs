//! Versioned JSON: the envelope that every stored form shares, and the form of a puzzle.

mod any_puzzle;
mod envelope;
mod expr;
mod layout;
mod model;
mod puzzle;
mod question;
mod values;

use logigrid_core::Error;

use crate::input::ReadError;
pub(crate) use any_puzzle::AnyPuzzleJson;
pub(crate) use envelope::{read, read_with_version, write};
pub(crate) use model::{ModelJson, ValueJson};
pub(crate) use puzzle::PuzzleJson;

/// What can be stored as JSON, under a format name and a version.
pub trait Json: Sized {
    /// JSON that reads back as an equal value. It fails for a puzzle that holds a callback.
    fn to_json(&self) -> Result<String, Error>;

    /// Reads and checks it. An unknown field or a newer version is an error that says so.
    fn from_json(text: &str) -> Result<Self, ReadError>;
}

pub(crate) fn each<A, B>(
    all: &[A],
    convert: impl Fn(&A) -> Result<B, Error>,
) -> Result<Vec<B>, Error> {
    all.iter().map(convert).collect()
}
