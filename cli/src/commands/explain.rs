//! `logigrid explain` and `logigrid hint`.

use std::path::PathBuf;

use clap::Args;
use logigrid::pictures::explanation_page;
use logigrid::tiling::Dominosa;
use logigrid::{ClueId, Ending, English, Error, Explanation, Fact, Grade, HintStrength, Level};
use logigrid::{FaultKind, Method, Puzzle, Step, Wording};
use serde_json::{Map, Value, json};

use crate::exit::{Exit, Failure};
use crate::forms::Subject;
use crate::json;
use crate::output::{self, Content};
use crate::page::{FAINT, Page};
use crate::scope::Scope;
use crate::session::{Job, Outcome, Report, Sources};

#[derive(Debug, Args)]
pub(crate) struct Explain {
    /// Show the full log, with every routine mark
    #[arg(long)]
    full: bool,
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

/// How JSON names the things that steps speak of.
trait Named: Sized {
    fn mark_fields(&self, fact: Fact) -> Option<Value>;
    fn labels(&self, clues: &[ClueId]) -> Vec<&str>;

    fn step_fields(&self, words: &impl Wording<Self>, step: &Step) -> Result<Value, Error> {
        let marks = |facts: &[Fact]| -> Value {
            facts.iter().filter_map(|&fact| self.mark_fields(fact)).collect()
        };
        let substeps = &step.folded.first().unwrap_or(step).substeps;
        Ok(json!({
            "technique": step.technique.as_str(),
            "text": words.step(step)?.to_string(),
            "clues": self.labels(&step.clues),
            "premises": marks(&step.premises),
            "marks": marks(&step.conclusions),
            "substeps": self.steps_fields(words, substeps)?,
        }))
    }

    fn steps_fields(&self, words: &impl Wording<Self>, steps: &[Step]) -> Result<Value, Error> {
        steps.iter().map(|step| self.step_fields(words, step)).collect()
    }
}

impl Named for Puzzle {
    fn mark_fields(&self, fact: Fact) -> Option<Value> {
        fact.as_mark().map(|mark| json::mark(self, mark))
    }

    fn labels(&self, clues: &[ClueId]) -> Vec<&str> {
        json::labels(self, clues)
    }
}

impl Named for Dominosa {
    fn mark_fields(&self, fact: Fact) -> Option<Value> {
        self.placement(fact).map(|(tile, placed)| json!({"tile": tile, "placed": placed}))
    }

    fn labels(&self, _: &[ClueId]) -> Vec<&str> {
        Vec::new()
    }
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

    pub(super) fn report(&self, job: &Job) -> Outcome {
        let method = self.level.into_iter().fold(Method::new(), Method::up_to);
        match &job.subject {
            Subject::Grid(puzzle) => {
                let options = self.scope.of_grid(puzzle, job.limits())?;
                self.tell(&puzzle.explain(&options, &method)?, &English::new(puzzle), job)
            }
            Subject::Dominosa(puzzle) => {
                let options = self.scope.of_dominosa(puzzle, job.limits())?;
                self.tell(
                    &puzzle.explain(&options, &method)?,
                    &logigrid::Kind::wording(puzzle),
                    job,
                )
            }
        }
    }

    fn tell<P: Named + logigrid::Kind>(
        &self,
        it: &Explanation<P>,
        words: &impl Wording<P>,
        job: &Job,
    ) -> Outcome {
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
                "steps": it.puzzle().steps_fields(words, steps)?,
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
    pub(super) fn report(&self, job: &Job) -> Outcome {
        let method = Method::new();
        match &job.subject {
            Subject::Grid(puzzle) => {
                let step = puzzle.hint(&self.scope.of_grid(puzzle, job.limits())?, &method)?;
                self.tell(puzzle, step.as_ref(), &English::new(puzzle), job)
            }
            Subject::Dominosa(puzzle) => {
                let step = puzzle.hint(&self.scope.of_dominosa(puzzle, job.limits())?, &method)?;
                self.tell(puzzle, step.as_ref(), &logigrid::Kind::wording(puzzle), job)
            }
        }
    }

    fn tell<P: Named>(
        &self,
        puzzle: &P,
        step: Option<&Step>,
        words: &impl Wording<P>,
        job: &Job,
    ) -> Outcome {
        let hint = step.map(|step| words.hint(step, self.strength)).transpose()?;
        let report = if job.wants_json {
            let step = step.map(|step| puzzle.step_fields(words, step)).transpose()?;
            Report::Fields(json!({"hint": hint.map(|hint| hint.to_string()), "step": step}))
        } else {
            let mut page = Page::default();
            page.sentence(&hint.unwrap_or_else(|| "There is nothing more to deduce.".into()));
            Report::Page(page)
        };
        Ok((report, Exit::Success))
    }
}
