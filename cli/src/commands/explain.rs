//! `logigrid explain` and `logigrid hint`.

use std::path::PathBuf;

use clap::Args;
use logigrid::pictures::explanation_page;
use logigrid::results::{self, Names};
use logigrid::{Ending, FaultKind, HintStrength, Kind, Level, Method, Style, Wording};
use serde_json::json;

use crate::exit::{Exit, Failure};
use crate::output::{self, Content};
use crate::page::{FAINT, Page};
use crate::scope::Scope;
use crate::session::{Job, Report, Reported, Sources};

#[derive(Debug, Args)]
pub(crate) struct Explain {
    /// Show the full log, with every routine mark
    #[arg(long)]
    full: bool,
    /// How much to spell out: every reason (`full`), or only the clues' numbers (`brief`)
    #[arg(long, default_value = "full")]
    style: Style,
    /// Write one HTML page to step through, which needs no server
    #[arg(long)]
    html: bool,
    /// Use only techniques up to this level: easy, medium, hard, expert or extreme
    #[arg(long)]
    level: Option<Level>,
    /// Write to this file, or with `-` to standard output; a name in .html implies --html
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    pub(super) sources: Sources,
}

#[derive(Debug, Args)]
pub(crate) struct Hint {
    /// How much to give away: where to `look`, which `clue` to use, or the whole `step`
    #[arg(long, default_value = "step")]
    strength: HintStrength,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    pub(super) sources: Sources,
}

impl Explain {
    fn is_page(&self) -> bool {
        self.html || self.output.as_deref().and_then(Content::of_path) == Some(Content::Html)
    }

    pub(super) fn check(&self, wants_json: bool) -> Result<(), Failure> {
        let content = match (self.is_page(), wants_json) {
            (true, _) if wants_json || self.full => {
                let message = "an HTML page has the walk-through alone; drop --full and --json";
                return Err(Failure::new(FaultKind::Argument, message));
            }
            (true, _) => Content::Html,
            (false, true) => Content::Json,
            (false, false) => Content::Plain,
        };
        content.check_name(self.output.as_deref())
    }

    pub(super) fn report(&self, job: &Job) -> Reported {
        let method = self.level.into_iter().fold(Method::new().style(self.style), Method::up_to);
        let it = &job.puzzle.explain(&self.scope.options(job)?, &method)?;
        let words = job.puzzle.wording();
        let steps = if self.full { it.steps() } else { it.walkthrough() };
        let exit = match it.ending() {
            Ending::Solved => Exit::Success,
            Ending::Open => Exit::Multiple,
            Ending::Contradiction => Exit::NoSolution,
            _ => Exit::Negative,
        };
        if self.is_page() {
            output::check_alone(job)?;
            return Ok((Report::Text(explanation_page(it)?), exit));
        }
        if job.wants_json {
            let fields = json!({
                "ending": it.ending().as_str(),
                "conclusion": words.ending(it)?.to_string(),
                "grade": results::grade(it.grade()),
                "steps": Names::of(&job.puzzle).steps(steps, &words)?,
            });
            return Ok((Report::Fields(fields), exit));
        }
        let mut page = Page::default();
        page.sentence(&words.lines(steps)?).sentence(&words.ending(it)?);
        if exit == Exit::Success {
            page.blank_line().line(FAINT, format_args!("Level: {}", it.grade().level));
        }
        Ok((Report::Page(page), exit))
    }
}

impl Hint {
    pub(super) fn report(&self, job: &Job) -> Reported {
        let step = job.puzzle.hint(&self.scope.options(job)?, &Method::new())?;
        let (step, words) = (step.as_ref(), job.puzzle.wording());
        let hint = step.map(|step| words.hint(step, self.strength)).transpose()?;
        let report = if job.wants_json {
            let step = step.map(|step| Names::of(&job.puzzle).step(step, &words)).transpose()?;
            Report::Fields(json!({"hint": hint.map(|hint| hint.to_string()), "step": step}))
        } else {
            let mut page = Page::default();
            page.sentence(&hint.unwrap_or_else(|| "There is nothing more to deduce.".into()));
            Report::Page(page)
        };
        Ok((report, Exit::Success))
    }
}
