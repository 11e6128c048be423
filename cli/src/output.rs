//! Slips in naming the file to write.

use std::path::{Path, PathBuf};

use logigrid::FaultKind;

use crate::exit::Failure;
use crate::session::Job;

/// The end of a file's name, in small letters.
pub(crate) fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// Refuses to write over an input, or under a name that promises what the command cannot make.
pub(crate) fn check(output: Option<&Path>, inputs: &[PathBuf]) -> Result<(), Failure> {
    let Some(path) = output else { return Ok(()) };
    let real = path.canonicalize().ok().filter(|real| real.is_file());
    let problem = match extension(path).as_deref() {
        Some("pdf") => "cannot be a PDF; write .html with `print`, and print that from a browser",
        Some("png" | "jpg" | "jpeg") => "cannot be a bitmap; write .svg with `convert`",
        _ if real.is_some() && inputs.iter().any(|it| it.canonicalize().ok() == real) => {
            "is also the input, which would be lost; name another file"
        }
        _ => return Ok(()),
    };
    Err(Failure::new(FaultKind::Argument, format!("`{}` {problem}", path.display())))
}

/// Refuses any puzzle but the first, for a form in which two would make a broken file.
pub(crate) fn check_alone(job: &Job) -> Result<(), Failure> {
    let message = "this form holds one puzzle; run the command for each, or gather them with \
                   `print` or in a .jsonl file";
    if job.index == 0 { Ok(()) } else { Err(Failure::new(FaultKind::Argument, message)) }
}
