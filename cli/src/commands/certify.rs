//! `logigrid certify` and `logigrid check`.

use std::path::PathBuf;

use clap::Args;
use logigrid::certificate::{Claim, Goal};
use logigrid::{Certificate, FaultKind, Json, Kind, ToText};

use crate::console::Input;
use crate::entries::{Entries, Entry, is_standard_input};
use crate::exit::{Abort, Exit, Failure};
use crate::page::{BAD, GOOD, PLAIN, Page};
use crate::scope::Scope;
use crate::session::{InputArgs, Job, Report, Reported, Session, Sources};

#[derive(Debug, Args)]
pub(crate) struct Certify {
    /// What to prove: solution, unique, none, all, forced or best [default: the strongest]
    #[arg(long)]
    claim: Option<String>,
    /// Prove that every solution gives this question the same answer
    #[arg(long, value_name = "EXPRESSION")]
    question: Option<String>,
    /// Write to this file, or with `-` to standard output
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    pub(super) sources: Sources,
}

#[derive(Debug, Args)]
pub(crate) struct Check {
    /// The puzzle, or JSON Lines of puzzles; `-` for standard input
    puzzle: PathBuf,
    /// Its certificate, or one on each line for each puzzle in turn; `-` for standard input
    certificate: PathBuf,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    reading: InputArgs,
}

impl Certify {
    pub(super) fn report(&self, job: &Job) -> Reported {
        let question = self.question.as_deref().map(logigrid::parse_expr).transpose()?;
        let goal = Goal::named(self.claim.as_deref(), question, None)?;
        let certificate = job.puzzle.certify_goal(&goal, &self.scope.options(job)?)?;
        Ok((Report::Stored(certificate.to_json()?), Exit::Success))
    }
}

impl Check {
    pub(super) fn run(self, input: &mut Input<'_>, session: &mut Session<'_>) -> Result<(), Abort> {
        let refusal = |message| Err(Failure::new(FaultKind::Argument, message).into());
        if is_standard_input(&self.puzzle) && is_standard_input(&self.certificate) {
            return refusal("only one of the two can come from standard input; name a file");
        }
        session.protect(std::slice::from_ref(&self.certificate), input, None)?;
        // One at a time where they come from a file, since each may be large.
        let certificates: Box<dyn Iterator<Item = Entry>> = if is_standard_input(&self.certificate)
        {
            Box::new(Entries::open(&self.certificate, None, input).collect::<Vec<_>>().into_iter())
        } else {
            Box::new(Entries::of_file(&self.certificate, None))
        };
        let mut certificates = certificates.enumerate();
        let sources = Sources { files: vec![self.puzzle], language: None, reading: self.reading };
        let count = session.for_each(&sources, input, |job| {
            let message = "there is no certificate for this puzzle; give one for each, in order";
            let found = certificates.find(|(index, _)| *index == job.index);
            let (_, entry) = found.ok_or_else(|| Failure::new(FaultKind::Argument, message))?;
            report(&read(entry)?, &self.scope, job)
        })?;
        match certificates.any(|(index, _)| index >= count) {
            true => {
                refusal("there are more certificates than puzzles; give one for each, in order")
            }
            false => Ok(()),
        }
    }
}

fn read(entry: Entry) -> Result<Certificate, Failure> {
    let certificate = entry.text().and_then(|text| Ok(Certificate::from_json(text)?));
    certificate.map_err(|failure| failure.in_source(&entry.source()))
}

fn report(certificate: &Certificate, scope: &Scope, job: &Job) -> Reported {
    let verdict = job.puzzle.check(certificate, &scope.options(job)?)?;
    let exit = if verdict.rejection().is_some() { Exit::Negative } else { Exit::Success };
    if job.wants_json {
        return Ok((Report::Fields(logigrid::results::verdict(certificate, &verdict)), exit));
    }
    let mut page = Page::default();
    page.line(if exit == Exit::Success { GOOD } else { BAD }, &verdict);
    page.line(PLAIN, format_args!("The claim: {}.", claimed(certificate)));
    Ok((Report::Page(page), exit))
}

/// A verdict means little without the claim that it is on.
fn claimed(certificate: &Certificate) -> String {
    match &certificate.claim {
        Claim::Solution => "there is a solution".into(),
        Claim::Unique => "there is exactly one solution".into(),
        Claim::None => "there is no solution".into(),
        Claim::All => format!("the {} listed are all the solutions", certificate.solutions.len()),
        Claim::Forced { question, answer } => {
            let answer = super::solve::spelled(answer);
            format!("every solution answers `{}` with {answer}", question.to_text_lossy())
        }
        Claim::Best { value } => format!("the best value is {value}"),
        other => other.as_str().into(),
    }
}
