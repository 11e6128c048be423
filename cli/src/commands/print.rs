//! `logigrid print`.

use std::path::PathBuf;

use clap::Args;
use logigrid::english::{ReadOptions, WordingVerdict};
use logigrid::pictures::{Book, PageSize, Sheet};
use logigrid::{FaultKind, Level};
use serde_json::json;

use crate::console::Input;
use crate::exit::{Abort, Failure};
use crate::output::{self, Content};
use crate::session::{Job, Report, Reported, Session, Sources};

#[derive(Debug, Args)]
pub(crate) struct Print {
    /// Make a book with this title, with contents, how to solve, and chapters by level
    #[arg(long)]
    title: Option<String>,
    /// A4, A5, Letter, or a size such as 6x9in or 170x240mm; several puzzles then make a book
    #[arg(long, value_name = "SIZE")]
    page: Option<PageSize>,
    /// Add hints at the back
    #[arg(long)]
    hints: bool,
    /// Add brief walk-throughs at the back
    #[arg(long)]
    walkthroughs: bool,
    /// Leave out the title page, the contents and how to solve
    #[arg(long)]
    no_front_matter: bool,
    /// Keep the puzzles in the order given
    #[arg(long)]
    no_chapters: bool,
    /// Leave out the solutions at the back
    #[arg(long)]
    no_solutions: bool,
    /// Write the HTML to this file, or with `-` to standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sources: Sources,
}

impl Print {
    pub(super) fn run(self, input: &mut Input<'_>, session: &mut Session<'_>) -> Result<(), Abort> {
        let file = output::file(&self.output);
        if session.common.json && file.is_none() {
            let message = "--json reports on each puzzle, so the HTML needs a file; give --output";
            return Err(Failure::new(FaultKind::Argument, message).into());
        }
        session.protect(&self.sources.paths(), input, file)?;
        Content::Html.check_name(file)?;
        file.into_iter().try_for_each(output::check_writable)?;
        let (english, mut book) = (self.sources.reading.english()?, self.book());
        let count = session.for_each(&self.sources, input, |job| add(job, &english, &mut book))?;
        session.save_to(file)?;
        // A book that lacks a puzzle could go to the printer unnoticed.
        if book.sheets().len() < count {
            return Ok(());
        }
        session.write(Report::Text(book.to_html()))
    }

    fn book(&self) -> Book {
        let book = Book::new([]).hints(self.hints).walkthroughs(self.walkthroughs);
        let book = self.title.as_deref().into_iter().fold(book, Book::title);
        let book = self.page.into_iter().fold(book, Book::page).solutions(!self.no_solutions);
        let book = if self.no_front_matter { book.front_matter(false) } else { book };
        if self.no_chapters { book.chapters(false) } else { book }
    }
}

fn add(job: &Job, english: &ReadOptions, book: &mut Book) -> Reported {
    let sheet = Sheet::with_conventions(&job.puzzle, &job.limits, english)?;
    let labels = |verdict| -> Vec<&str> {
        let found = sheet.proofreadings().iter().filter(|it| it.verdict == verdict);
        found.map(|it| &*it.label).collect()
    };
    let unread = labels(WordingVerdict::NotUnderstood);
    let report = if job.wants_json {
        Report::Fields(json!({
            "status": sheet.status().as_str(),
            "level": sheet.level().map(Level::as_str),
            "least_level": sheet.least_level().map(Level::as_str),
            "checked": sheet.is_checked(),
            "differs": labels(WordingVerdict::Differs),
            "not_understood": unread,
        }))
    } else {
        let note = format!("proofread these wordings yourself: {}", unread.join(", "));
        Report::Remarks { warnings: sheet.warnings(), note: (!unread.is_empty()).then_some(note) }
    };
    let exit = sheet.status().into();
    book.add(sheet, &job.limits)?;
    Ok((report, exit))
}
