//! The command line, and the flags that all commands share.

use std::time::Duration;

use clap::{Args, ColorChoice, Parser};
use logigrid::Language;

use crate::commands::Command;

const AFTER_HELP: &str = "\
Examples:
  logigrid generate --level medium -o first.lg
  logigrid solve first.lg
  logigrid explain first.lg -o steps.html
  logigrid print first.lg -o sheet.html

Exit codes:
  0  one solution, or the work is done
  1  the answer is no: a rejected certificate, wrong marks, a request that cannot be met
  2  bad input or usage
  3  several solutions
  4  no solution
  5  stopped by --timeout";

/// Solve, count, explain, prove, generate and print logic puzzles
#[derive(Debug, Parser)]
#[command(name = "logigrid", version, after_help = AFTER_HELP)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "General")]
pub(crate) struct Common {
    /// Write JSON for programs, one line for each puzzle
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Give up on a puzzle after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<Duration>,
    /// When to use colour; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(crate) color: ColorChoice,
    /// Show no progress and no notes; warnings and errors still appear
    #[arg(long, short, global = true)]
    pub(crate) quiet: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("give a number of seconds, such as 30 or 0.5")
}

/// A language by its code, or else from a file.
pub(crate) fn language(text: &str) -> Result<Language, String> {
    match Language::is_code(text) {
        true => logigrid::language(text).map_err(|error| error.to_string()),
        false => logigrid::load_language(text).map_err(|error| error.to_string()),
    }
}
