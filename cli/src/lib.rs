//! The `logigrid` command. The program and the Python package's script both call [`run`].
//!
//! ```
//! use logigrid_cli::{Streams, run};
//!
//! let mut puzzle = "Name: Amy, Bo\nPet: cat, dog".as_bytes();
//! let (mut output, mut errors) = (Vec::new(), Vec::new());
//! assert_eq!(run(["count"], Streams::new(&mut puzzle, &mut output, &mut errors)), 0);
//! assert_eq!(output, b"2\n");
//! ```

#![forbid(unsafe_code)]

mod arguments;
mod commands;
mod console;
mod entries;
mod exit;
mod forms;
mod json;
mod output;
mod page;
mod progress;
mod scope;
mod session;
#[cfg(windows)]
mod wildcards;

use std::ffi::OsString;

use clap::Parser;

use arguments::Arguments;
pub use console::Streams;
use session::Session;

/// Runs the command, and returns its exit code. The arguments are those after the program's name.
pub fn run(arguments: impl IntoIterator<Item: Into<OsString>>, streams: Streams<'_>) -> u8 {
    let Streams { mut input, mut console } = streams;
    let words = std::iter::once("logigrid".into()).chain(arguments.into_iter().map(Into::into));
    let Arguments { command, common } = match Arguments::try_parse_from::<_, OsString>(words) {
        Ok(arguments) => arguments,
        Err(usage) => return console.show_usage(&usage).code(),
    };
    let mut session = Session::new(console, common);
    let ending = command.run(&mut input, &mut session);
    session.finish(ending).code()
}
