//! `logigrid diagnose`.

use std::path::{Path, PathBuf};

use clap::Args;
use logigrid::results::Names;
use logigrid::variables::Model;
use logigrid::{Answer, FaultKind, Kind, Level, Puzzle, Review};

use crate::exit::{Exit, Failure};
use crate::page::Page;
use crate::scope::Scope;
use crate::session::{Job, Report, Reported, Sources};

#[derive(Debug, Args)]
pub(crate) struct Diagnose {
    /// A file with the answer that you mean, as a table with `|`, JSON rows or sentences
    #[arg(long, value_name = "FILE")]
    intended: Option<PathBuf>,
    /// Say where a solver of this level sticks: easy, medium, hard, expert or extreme
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    pub(super) sources: Sources,
}

impl Diagnose {
    pub(super) fn report(&self, job: &Job) -> Reported {
        if let (Some(model), None, None) = (job.puzzle.downcast(), &self.intended, self.level) {
            return self.of_model(model, job);
        }
        let puzzle = job.puzzle.grid("this diagnosis")?;
        let mut review = self.level.into_iter().fold(Review::new(), Review::level);
        if let Some(path) = &self.intended {
            review = review.intended(intended(puzzle, path)?);
        }
        let diagnosis = puzzle.diagnose(&self.scope.options(job)?.for_grid()?, &review)?;
        let falls_short = diagnosis.allows_intended == Some(false) || diagnosis.sticking.is_some();
        let exit = match Exit::from(diagnosis.status) {
            Exit::Success if falls_short => Exit::Negative,
            exit => exit,
        };
        let report = match job.wants_json {
            true => Report::Fields(Names::of(&job.puzzle).diagnosis(&diagnosis)),
            false => Report::Page(Page::of(diagnosis)),
        };
        Ok((report, exit))
    }

    fn of_model(&self, model: &Model, job: &Job) -> Reported {
        let it = model.diagnose(&self.scope.options(job)?.for_model(model)?)?;
        let (names, exit) = (Names::of(&job.puzzle), Exit::from(it.status));
        if !job.wants_json {
            return Ok((Report::Page(Page::of(it)), exit));
        }
        Ok((Report::Fields(names.model_diagnosis(&it, model)), exit))
    }
}

fn intended(puzzle: &Puzzle, path: &Path) -> Result<Answer, Failure> {
    let reading = logigrid::reply::read_answer(puzzle, &logigrid::read_file(path)?);
    let problem = match (reading.form, reading.unknown.iter().chain(&reading.hedged).next()) {
        (Some(_), None) => return Ok(reading.answer),
        (Some(_), Some(cell)) => format!("is unclear at `{cell}`; name the puzzle's own items"),
        (None, _) => "holds no answer; write a table with `|` between its cells".into(),
    };
    Err(Failure::new(FaultKind::NotUnderstood, format!("`{}` {problem}", path.display())))
}
