//! The command, run as a user would run it.

mod generating;
mod input;
mod output;
mod pictures;
mod process;
mod results;
mod terminal;

use std::path::Path;

use logigrid_cli::{Streams, run};
use serde_json::Value;

const OPEN: &str = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n";
const PETS: &str = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is dog\n";
const CLASH: &str = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is cat\n";
const DOMINOSA: &str = "0 0 1\n0 1 1\n";

struct Ran {
    code: u8,
    output: String,
    errors: String,
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.output).unwrap()
    }
}

fn logigrid(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let code = run(arguments, Streams::new(input.as_ref(), &mut output, &mut errors));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code, output: text(output), errors: text(errors) }
}

/// Writes a scratch file, and returns its path.
fn file(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}
