//! The `logigrid` program.

use std::process::ExitCode;

use logigrid_cli::{Streams, run};

fn main() -> ExitCode {
    run(std::env::args_os().skip(1), Streams::standard()).into()
}
