//! `logigrid play`.

use std::path::PathBuf;

use clap::Args;
use logigrid::player::playable_page;
use logigrid::{Board, FaultKind, Level};

use crate::console::Input;
use crate::exit::{Exit, Failure};
use crate::output::{self, Content};
use crate::session::{Job, Report, Reported, Session, Sources};

#[derive(Debug, Args)]
pub(crate) struct Play {
    /// Every two categories (`pairs`), or each against the `rows`; by default `pairs`, or the board
    /// that the puzzle was generated for
    #[arg(long)]
    board: Option<Board>,
    /// Argue hints only by techniques up to this level: easy, medium, hard, expert or extreme
    #[arg(long)]
    level: Option<Level>,
    /// Write the HTML to this file, or with `-` to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) sources: Sources,
}

impl Play {
    pub(super) fn prepare(&self, input: &Input<'_>, run: &mut Session<'_>) -> Result<(), Failure> {
        if run.common.json {
            return Err(Failure::new(FaultKind::Argument, "`play` writes HTML alone; drop --json"));
        }
        let file = output::file(&self.output);
        run.protect(&self.sources.paths(), input, file)?;
        Content::Html.check_name(file)?;
        run.save_to(file)
    }

    pub(super) fn report(&self, job: &Job) -> Reported {
        if job.index > 0 {
            let message = "a page plays one puzzle; run the command for each, as with \
                           `sed -n 2p FILE | logigrid play -o 2.html`";
            return Err(Failure::new(FaultKind::Argument, message));
        }
        let board = self.board.unwrap_or(job.board);
        let page = playable_page(&job.puzzle, board, self.level, &job.limits)?;
        Ok((Report::Text(page), Exit::Success))
    }
}
