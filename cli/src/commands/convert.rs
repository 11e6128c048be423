//! `logigrid convert`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use logigrid::pictures::{Grid, Tiles};
use logigrid::{FaultKind, Json, ToText};
use serde_json::json;

use crate::exit::{Exit, Failure};
use crate::forms::{Form, Subject};
use crate::output;
use crate::session::{Job, Outcome, Report, Sources};

#[derive(Debug, Args)]
pub(crate) struct Convert {
    /// The form to write [default: as the output's name says, else json with --json, else lg]
    #[arg(long, value_name = "FORM")]
    to: Option<Target>,
    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) sources: Sources,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Target {
    /// The puzzle language
    Lg,
    /// JSON, or JSON Lines for many puzzles
    Json,
    /// Plain English
    English,
    /// Clauses for a SAT solver or a model counter
    Dimacs,
    /// A picture of the empty grid
    Svg,
    /// A Dominosa's grid of numbers
    Dominosa,
}

impl Convert {
    /// A file may be rewritten in its own form, which tidies it.
    pub(super) fn check_output(&self) -> Result<(), Failure> {
        let keeps_form =
            self.to.is_none() && self.output.as_deref().and_then(Form::of_path).is_some();
        output::check(self.output.as_deref(), if keeps_form { &[] } else { &self.sources.files })
    }

    pub(super) fn report(&self, job: &Job) -> Outcome {
        let extension = self.output.as_deref().and_then(output::extension);
        let target = self.to.unwrap_or(match (extension.as_deref(), &job.subject) {
            (Some("svg"), _) => Target::Svg,
            (Some("cnf" | "dimacs"), _) => Target::Dimacs,
            (Some("json" | "jsonl" | "ndjson"), _) if !job.wants_json => Target::Json,
            (_, Subject::Dominosa(_)) => Target::Dominosa,
            _ if job.wants_json => Target::Json,
            _ => Target::Lg,
        });
        let is_one_file = self.output.is_some() || matches!(target, Target::Svg | Target::Dimacs);
        if is_one_file && !job.wants_json && !matches!(target, Target::Json | Target::English) {
            output::check_alone(job)?;
        }
        let named = self.output.as_deref().and_then(Form::of_path);
        let grid = || job.subject.grid("a form other than `dominosa` and `svg`");
        let (field, text) = match (target, &job.subject) {
            (Target::Json, _) if named == Some(Form::Jsonl) => {
                let line = crate::json::on_one_line(&grid()?.to_json()?);
                return Ok((Report::Stored(line), Exit::Success));
            }
            (Target::Json, _) => return Ok((Report::Stored(grid()?.to_json()?), Exit::Success)),
            (Target::Lg, _) => ("puzzle", grid()?.to_text()?),
            (Target::English, _) => ("text", grid()?.to_english()),
            (Target::Dimacs, _) => ("dimacs", grid()?.to_dimacs(&job.limits().into())?.to_string()),
            (Target::Svg, Subject::Grid(puzzle)) => ("svg", Grid::new(puzzle).to_svg()?),
            (Target::Svg, Subject::Dominosa(puzzle)) => ("svg", Tiles::new(puzzle).to_svg()?),
            (Target::Dominosa, Subject::Dominosa(puzzle)) => ("grid", puzzle.to_string()),
            (Target::Dominosa, Subject::Grid(_)) => {
                let message = "this is no Dominosa; convert it to lg, json, english, dimacs or svg";
                return Err(Failure::new(FaultKind::Unsupported, message));
            }
        };
        let report =
            if job.wants_json { Report::Fields(json!({field: text})) } else { Report::Text(text) };
        Ok((report, Exit::Success))
    }
}
