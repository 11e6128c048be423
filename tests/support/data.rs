//! The example puzzles, and the corpus where it is present.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

fn examples() -> PathBuf {
    checkout().join("examples/puzzles")
}

/// The text of one example puzzle.
pub(crate) fn example(name: &str) -> String {
    std::fs::read_to_string(examples().join(format!("{name}.lg"))).unwrap()
}

/// The name and the known answer of each example puzzle.
pub(crate) fn answers() -> serde_json::Map<String, Value> {
    serde_json::from_str(&std::fs::read_to_string(examples().join("answers.json")).unwrap())
        .unwrap()
}

/// The records of one corpus file. Without the corpus there are none, and it says so.
pub(crate) fn corpus(set: &str) -> Vec<Value> {
    let beside = checkout().join("../shared/corpus");
    let folder = std::env::var_os("LOGIGRID_CORPUS").map_or(beside, PathBuf::from);
    if !folder.is_dir() {
        #[allow(
            clippy::explicit_write,
            reason = "the harness hides `eprintln!` in a test that passes"
        )]
        writeln!(std::io::stderr(), "skipped: the corpus is not present, so `{set}` was not run")
            .unwrap();
        return Vec::new();
    }
    let text = std::fs::read_to_string(folder.join(format!("{set}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The benchmarks are a package one folder down.
fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .find(|it| it.join("examples").is_dir())
        .unwrap()
}
