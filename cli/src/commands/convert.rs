//! `logigrid convert`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use logigrid::pictures::puzzle_svg;
use logigrid::variables::Model;
use logigrid::{FaultKind, Json, Kind, ToText};
use serde_json::json;

use crate::exit::{Exit, Failure};
use crate::forms::number_grid;
use crate::output::{self, Content};
use crate::session::{Job, Report, Reported, Sources};

#[derive(Debug, Args)]
pub(crate) struct Convert {
    /// The form to write [default: as the output's name says, else json with --json, else lg]
    #[arg(long, value_name = "FORM")]
    to: Option<Conversion>,
    /// Write to this file, or with `-` to standard output
    #[arg(long, short, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) sources: Sources,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Conversion {
    /// The puzzle language
    Lg,
    /// JSON, or JSON Lines for many puzzles
    Json,
    /// Plain English
    English,
    /// As it is printed, in its own language or that of --language
    Prose,
    /// English, with an instruction on the form of the answer
    Prompt,
    /// Clauses for a SAT solver or a model counter
    Dimacs,
    /// A picture of the empty grid
    Svg,
    /// A Dominosa's grid of numbers
    Dominosa,
}

impl Convert {
    pub(super) fn report(&self, job: &Job) -> Reported {
        let file = output::file(&self.output);
        let figure = number_grid(&job.puzzle);
        let model = job.puzzle.downcast::<Model>();
        let target = self.to.unwrap_or(match file.and_then(Content::of_path) {
            Some(Content::Svg) => Conversion::Svg,
            Some(Content::Dimacs) => Conversion::Dimacs,
            Some(Content::Json) if !job.wants_json => Conversion::Json,
            _ if figure.is_some() => Conversion::Dominosa,
            _ if job.wants_json || model.is_some() => Conversion::Json,
            _ => Conversion::Lg,
        });
        let content = match target {
            _ if job.wants_json => Content::Json,
            Conversion::Lg => Content::Lg,
            Conversion::Json => Content::Json,
            Conversion::Dimacs => Content::Dimacs,
            Conversion::Svg => Content::Svg,
            Conversion::English | Conversion::Prose | Conversion::Prompt | Conversion::Dominosa => {
                Content::Plain
            }
        };
        content.check_name(file)?;
        let is_one_file = file.is_some() || matches!(target, Conversion::Svg | Conversion::Dimacs);
        if is_one_file
            && !job.wants_json
            && !matches!(target, Conversion::Json | Conversion::English | Conversion::Prose)
        {
            output::check_alone(job)?;
        }
        let grid = || job.puzzle.grid("this form");
        let (field, text) = match target {
            Conversion::Json => {
                let json = model.map_or_else(|| grid()?.to_json(), Json::to_json)?;
                return Ok((Report::Stored(json), Exit::Success));
            }
            Conversion::Lg => ("puzzle", grid()?.to_text()?),
            Conversion::English => ("text", logigrid::english::to_english(grid()?)),
            Conversion::Prose => ("text", logigrid::english::printed(&job.puzzle).to_string()),
            Conversion::Prompt => ("text", logigrid::reply::to_prompt(grid()?)),
            Conversion::Dimacs => {
                ("dimacs", job.puzzle.to_dimacs(&job.limits.clone().into())?.to_string())
            }
            Conversion::Svg => ("svg", puzzle_svg(&job.puzzle)?),
            Conversion::Dominosa => {
                let message = "this is no Dominosa; convert it to lg, json, english, dimacs or svg";
                ("grid", figure.ok_or_else(|| Failure::new(FaultKind::Unsupported, message))?)
            }
        };
        let report =
            if job.wants_json { Report::Fields(json!({field: text})) } else { Report::Text(text) };
        Ok((report, Exit::Success))
    }
}
