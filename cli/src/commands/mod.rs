//! The commands, each with its own flags.

mod certify;
mod convert;
mod count;
mod diagnose;
mod explain;
mod generate;
mod judge;
mod play;
mod print;
mod solve;

use clap::Subcommand;

use crate::console::Input;
use crate::exit::Abort;
use crate::output::{self, Content};
use crate::session::Session;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find the solution and whether it is the only one, answer questions, or find the optimum
    Solve(solve::Solve),
    /// Solve step by step, as a person would
    Explain(explain::Explain),
    /// Count the solutions exactly
    Count(count::Count),
    /// Give the next step from your own marks
    Hint(explain::Hint),
    /// Say what is wrong with a puzzle, and what to change
    Diagnose(diagnose::Diagnose),
    /// Write a certificate that proves the answer
    Certify(certify::Certify),
    /// Check a certificate against its puzzle
    Check(certify::Check),
    /// Mark a language model's reply
    Judge(judge::Judge),
    /// Make new puzzles, each with exactly one solution
    Generate(Box<generate::Generate>),
    /// Write a puzzle in another form
    Convert(convert::Convert),
    /// Make a sheet or a book, as HTML for paper
    Print(print::Print),
    /// Write one HTML page that plays a puzzle, offline
    Play(play::Play),
}

impl Command {
    pub(crate) fn run(self, input: &mut Input<'_>, session: &mut Session<'_>) -> Result<(), Abort> {
        let count = match self {
            Self::Solve(it) => {
                it.check(session.common.json)?;
                session.for_each(&it.sources, input, |job| it.report(job))
            }
            Self::Explain(it) => {
                it.check(session.common.json)?;
                session.save_to(output::file(&it.output))?;
                session.for_each(&it.sources, input, |job| it.report(job))
            }
            Self::Count(it) => session.for_each(&it.sources, input, |job| it.report(job)),
            Self::Hint(it) => session.for_each(&it.sources, input, |job| it.report(job)),
            Self::Diagnose(it) => session.for_each(&it.sources, input, |job| it.report(job)),
            Self::Judge(it) => session.for_each(&it.sources, input, |job| it.report(job)),
            Self::Certify(it) => {
                session.protect(&it.sources.paths(), input, output::file(&it.output))?;
                Content::Json.check_name(output::file(&it.output))?;
                session.save_to(output::file(&it.output))?;
                session.for_each(&it.sources, input, |job| it.report(job))
            }
            Self::Check(it) => return it.run(input, session),
            Self::Generate(it) => return it.run(input, session),
            Self::Print(it) => return it.run(input, session),
            Self::Play(it) => {
                it.prepare(input, session)?;
                session.for_each(&it.sources, input, |job| it.report(job))
            }
            Self::Convert(it) => {
                session.save_to(output::file(&it.output))?;
                session.for_each(&it.sources, input, |job| it.report(job))
            }
        };
        count.map(drop)
    }
}
