//! `logigrid count`.

use clap::Args;
use logigrid::Kind;
use serde_json::json;

use crate::exit::Exit;
use crate::page::Page;
use crate::scope::Scope;
use crate::session::{Job, Report, Reported, Sources};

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
    pub(super) fn report(&self, job: &Job) -> Reported {
        let options = self.scope.options(job)?;
        let count = if self.on.is_empty() {
            job.puzzle.count(&options)?
        } else {
            let puzzle = job.puzzle.grid("--on")?;
            let on = self.on.iter().map(|name| puzzle.find_category(name));
            puzzle.count_on(&on.collect::<Result<Vec<_>, _>>()?, &options.for_grid()?)?
        };
        let report = match job.wants_json {
            true => Report::Fields(json!({"count": count.to_string()})),
            false => Report::Page(Page::of(count)),
        };
        Ok((report, Exit::Success))
    }
}
