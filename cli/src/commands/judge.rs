//! `logigrid judge`.

use std::path::PathBuf;

use clap::Args;
use logigrid::reply::{Claim, judge};
use logigrid::{Frequency, Kind, ToText};
use serde_json::{Value, json};

use crate::exit::Exit;
use crate::page::{BAD, DOUBTFUL, GOOD, PLAIN, Page};
use crate::session::{Job, Report, Reported, Sources};

#[derive(Debug, Args)]
pub(crate) struct Judge {
    /// A file with the reply
    #[arg(long, value_name = "FILE")]
    reply: PathBuf,
    #[command(flatten)]
    pub(super) sources: Sources,
}

impl Judge {
    pub(super) fn report(&self, job: &Job) -> Reported {
        let reply = logigrid::read_file(&self.reply)?;
        let found = judge(job.puzzle.grid("a reply")?, &reply, &job.limits)?;
        let exit = if found.right { Exit::Success } else { Exit::Negative };
        let line = |claim: &Claim| 1 + reply[..claim.span.start].matches('\n').count();
        if job.wants_json {
            let claim = |claim: &Claim| {
                json!({
                    "text": claim.text,
                    "line": line(claim),
                    "statement": claim.statement.to_text_lossy(),
                    "follows": claim.follows,
                    "frequency": claim.frequency.as_str(),
                    "thinking": claim.is_thinking,
                })
            };
            let fields = json!({
                "readable": found.readable,
                "right": found.right,
                "credit": found.credit,
                "claims": found.claims.iter().map(claim).collect::<Value>(),
            });
            return Ok((Report::Fields(fields), exit));
        }
        let mut page = Page::default();
        match (found.readable, found.right) {
            (false, _) => page.line(DOUBTFUL, "The reply holds no answer."),
            (true, false) => page.line(BAD, format_args!("Not right. Credit: {:.2}", found.credit)),
            (true, true) => page.line(GOOD, "Right."),
        };
        for claim in found.claims.iter().filter(|claim| !claim.follows) {
            let fault =
                if claim.frequency == Frequency::Never { "is false" } else { "does not follow" };
            let (line, statement) = (line(claim), claim.statement.to_text_lossy());
            page.line(PLAIN, format_args!("Line {line}: `{statement}` {fault}."));
        }
        Ok((Report::Page(page), exit))
    }
}
