//! `*` and `?` in the names of files, which the shells of Windows leave to the program.

use std::path::PathBuf;

use glob::{MatchOptions, glob_with};

/// The files that match, in order of name; or else the name itself, to be reported as missing.
pub(crate) fn expanded(name: PathBuf) -> Vec<PathBuf> {
    // No name can hold a `*` or a `?` here, but any may hold a bracket.
    let pattern = name.to_str().filter(|it| it.contains(['*', '?']));
    let any_case = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let matches = pattern.and_then(|it| glob_with(&it.replace('[', "[[]"), any_case).ok());
    // A folder that cannot be listed stays in, so that it is reported and not passed over.
    let path = |found: glob::GlobResult| found.unwrap_or_else(|error| error.path().into());
    let files: Vec<_> = matches.into_iter().flatten().map(path).collect();
    if files.is_empty() { vec![name] } else { files }
}
