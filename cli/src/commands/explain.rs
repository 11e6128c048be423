//! `logigrid explain` and `logigrid hint`.

use std::path::PathBuf;

use clap::Args;
use logigrid::pictures::explanation_page;
use logigrid::{AnyPuzzle, Step, Style, Wording};
use logigrid::{Ending, Error, FaultKind, Grade, HintStrength, Kind, Level, Method, Narration};
use serde_json::{Map, Value, json};

use crate::exit::{Exit, Failure};
use crate::json::Names;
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
                "grade": grade_fields(it.grade()),
                "steps": steps_fields(steps, &words, &Names::of(&job.puzzle))?,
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

type Words<'p> = Narration<'p, AnyPuzzle>;

fn steps_fields(steps: &[Step], words: &Words<'_>, names: &Names<'_>) -> Result<Value, Error> {
    steps.iter().map(|step| step_fields(step, words, names)).collect()
}

fn step_fields(step: &Step, words: &Words<'_>, names: &Names<'_>) -> Result<Value, Error> {
    Ok(json!({
        "technique": step.technique.as_str(),
        "text": words.step(step)?.to_string(),
        "clues": names.clues(&step.clues),
        "premises": names.marks(&step.premises),
        "marks": names.marks(&step.conclusions),
        "uses": step.uses,
        "substeps": steps_fields(&step.substeps, words, names)?,
    }))
}

fn grade_fields(grade: &Grade) -> Value {
    let techniques = grade.techniques.iter().map(|(it, count)| (it.to_string(), json!(count)));
    json!({
        "level": grade.level.as_str(),
        "techniques": techniques.collect::<Map<_, _>>(),
        "suppositions": grade.suppositions,
        "score": grade.score,
    })
}

impl Hint {
    pub(super) fn report(&self, job: &Job) -> Reported {
        let step = job.puzzle.hint(&self.scope.options(job)?, &Method::new())?;
        let (step, words) = (step.as_ref(), job.puzzle.wording());
        let hint = step.map(|step| words.hint(step, self.strength)).transpose()?;
        let report = if job.wants_json {
            let step =
                step.map(|step| step_fields(step, &words, &Names::of(&job.puzzle))).transpose()?;
            Report::Fields(json!({"hint": hint.map(|hint| hint.to_string()), "step": step}))
        } else {
            let mut page = Page::default();
            page.sentence(&hint.unwrap_or_else(|| "There is nothing more to deduce.".into()));
            Report::Page(page)
        };
        Ok((report, Exit::Success))
    }
}
