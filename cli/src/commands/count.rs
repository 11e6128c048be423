//! `logigrid count`.

use clap::Args;
use serde_json::json;

use crate::exit::Exit;
use crate::forms::Subject;
use crate::page::Page;
use crate::scope::Scope;
use crate::session::{Job, Outcome, Report, Sources};

#[derive(Debug, Args)]
pub(crate) struct Count {
    /// Count only the ways to fill this category; may be repeated
    #[arg(long, value_name = "CATEGORY")]
    on: Vec<String>,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    pub(super) sources: Sources,
}

impl Count {
    pub(super) fn report(&self, job: &Job) -> Outcome {
        let count = match &job.subject {
            subject if !self.on.is_empty() => {
                let puzzle = subject.grid("--on")?;
                let on = self.on.iter().map(|name| puzzle.find_category(name));
                let on = on.collect::<Result<Vec<_>, _>>()?;
                puzzle.count_on(&on, &self.scope.of_grid(puzzle, job.limits())?)?
            }
            Subject::Grid(puzzle) => puzzle.count(&self.scope.of_grid(puzzle, job.limits())?)?,
            Subject::Dominosa(puzzle) => {
                puzzle.count(&self.scope.of_dominosa(puzzle, job.limits())?)?
            }
        };
        let report = match job.wants_json {
            true => Report::Fields(json!({"count": count.to_string()})),
            false => Report::Page(Page::of(count)),
        };
        Ok((report, Exit::Success))
    }
}
