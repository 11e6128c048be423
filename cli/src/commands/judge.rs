//! `logigrid judge`.

use std::path::PathBuf;

use clap::Args;
use logigrid::reply::judge;
use logigrid::{Frequency, Kind, ToText};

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
        if job.wants_json {
            return Ok((Report::Fields(logigrid::results::judgement(&found, &reply)), exit));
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
            let (line, statement) = (claim.line_in(&reply), claim.statement.to_text_lossy());
            page.line(PLAIN, format_args!("Line {line}: `{statement}` {fault}."));
        }
        Ok((Report::Page(page), exit))
    }
}
