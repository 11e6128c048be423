//! `logigrid convert`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use logigrid::pictures::{Grid, Tiles};
use logigrid::{FaultKind, Json, ToText};
use serde_json::json;

use crate::exit::{Exit, Failure};
use crate::forms::Subject;
use crate::output::{self, Content};
use crate::session::{Job, Outcome, Report, Sources};

#[derive(Debug, Args)]
pub(crate) struct Convert {
    /// The form to write [default: as the output's name says, else json with --json, else lg]
    #[arg(long, value_name = "FORM")]
    to: Option<Target>,
    /// Write to this file, or with `-` to standard output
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
    pub(super) fn report(&self, job: &Job) -> Outcome {
        let file = output::file(&self.output);
        let target = self.to.unwrap_or(match (file.and_then(Content::of_path), &job.subject) {
            (Some(Content::Svg), _) => Target::Svg,
            (Some(Content::Dimacs), _) => Target::Dimacs,
            (Some(Content::Json), _) if !job.wants_json => Target::Json,
            (_, Subject::Dominosa(_)) => Target::Dominosa,
            _ if job.wants_json => Target::Json,
            _ => Target::Lg,
        });
        let content = match target {
            _ if job.wants_json => Content::Json,
            Target::Lg => Content::Lg,
            Target::Json => Content::Json,
            Target::Dimacs => Content::Dimacs,
            Target::Svg => Content::Svg,
            Target::English | Target::Dominosa => Content::Plain,
        };
        content.check_name(file)?;
        let is_one_file = file.is_some() || matches!(target, Target::Svg | Target::Dimacs);
        if is_one_file && !job.wants_json && !matches!(target, Target::Json | Target::English) {
            output::check_alone(job)?;
        }
        let grid = || job.subject.grid("a form other than `dominosa` and `svg`");
        let (field, text) = match (target, &job.subject) {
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
