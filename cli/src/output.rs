//! The file to write, and slips in naming it.

use std::path::{Path, PathBuf};

use logigrid::FaultKind;
use same_file::Handle;

use crate::exit::Failure;
use crate::session::Job;

/// What an output holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Lg,
    Json,
    Svg,
    Html,
    Dimacs,
    /// English, or a grid of numbers.
    Plain,
}

impl Content {
    /// What the name of a file promises.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        match extension(path)?.as_str() {
            "lg" => Some(Self::Lg),
            "json" | "jsonl" | "ndjson" => Some(Self::Json),
            "svg" => Some(Self::Svg),
            "html" | "htm" => Some(Self::Html),
            "cnf" | "dimacs" => Some(Self::Dimacs),
            _ => None,
        }
    }

    /// Refuses a name that promises something else, since what reads the file goes by its name.
    pub(crate) fn check_name(self, output: Option<&Path>) -> Result<(), Failure> {
        let (what, ending) = match self {
            Self::Lg => ("the puzzle language", "lg"),
            Self::Json => ("JSON", "json"),
            Self::Svg => ("SVG", "svg"),
            Self::Html => ("HTML", "html"),
            Self::Dimacs => ("DIMACS", "cnf"),
            Self::Plain => ("plain text", "txt"),
        };
        match output.filter(|path| Self::of_path(path).is_some_and(|named| named != self)) {
            Some(path) => {
                Err(refusal(path, &format!("would hold {what}; end its name in .{ending}")))
            }
            None => Ok(()),
        }
    }
}

/// The end of a file's name, in small letters.
pub(crate) fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// The file that `--output` names, unless that is standard output.
pub(crate) fn file(output: &Option<PathBuf>) -> Option<&Path> {
    output.as_deref().filter(|&path| path != Path::new("-") && path != Path::new("/dev/stdout"))
}

/// Which file it is, under any name. A pipe or a device has none, and is not opened.
pub(crate) fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

pub(crate) fn refusal(path: &Path, problem: &str) -> Failure {
    Failure::new(FaultKind::Argument, format!("`{}` {problem}", path.display()))
}

/// Refuses a name that promises what the command cannot make.
pub(crate) fn check_kind(path: &Path) -> Result<(), Failure> {
    let problem = match extension(path).as_deref() {
        Some("pdf") => "cannot be a PDF; write .html with `print`, and print that from a browser",
        Some("png" | "jpg" | "jpeg") => "cannot be a bitmap; write .svg with `convert`",
        _ => return Ok(()),
    };
    Err(refusal(path, problem))
}

/// The same for a file that is to be replaced, which must be no batch and no archive.
pub(crate) fn check_writable(path: &Path) -> Result<(), Failure> {
    check_kind(path)?;
    Ok(logigrid::check_replaceable(path)?)
}

/// Refuses any puzzle but the first, for a form in which two would make a broken file.
pub(crate) fn check_alone(job: &Job) -> Result<(), Failure> {
    let message = "this form holds one puzzle; run the command for each, or gather them with \
                   `print` or in a .jsonl file";
    if job.index == 0 { Ok(()) } else { Err(Failure::new(FaultKind::Argument, message)) }
}
