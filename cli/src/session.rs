//! One run of a command: its puzzles in turn, their results, and the exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anstyle::Style;
use clap::Args;
use logigrid::english::ReadOptions;
use logigrid::{AnyPuzzle, Board, FaultKind, Language, Limits, StopSignal};
use serde_json::{Value, json};

use crate::arguments::{Common, language};
use crate::console::{Console, Input, Sink};
use crate::entries::{Entries, Entry, is_standard_input};
use crate::exit::{Abort, Exit, Failure};
use crate::forms::{InputForm, PuzzleReader};
use crate::page::{BAD, DOUBTFUL, FAINT, PLAIN, Page, STRONG};
use crate::progress::Progress;
use crate::{json, output};

/// How puzzles are read.
#[derive(Debug, Args)]
pub(crate) struct InputArgs {
    /// The form of the input, where its name and content do not tell
    #[arg(long, value_name = "FORM", help_heading = "Input")]
    from: Option<InputForm>,
    /// In English, take the reading of ambiguous clues that gives one solution
    #[arg(long, help_heading = "Input")]
    guess: bool,
    /// In English, leave out the clues that are not understood, with a warning
    #[arg(long, help_heading = "Input")]
    partial: bool,
    /// In English, fix a convention, such as either_or=inclusive
    #[arg(long, value_name = "NAME=VALUE", help_heading = "Input")]
    convention: Vec<String>,
}

impl InputArgs {
    pub(crate) fn english(&self) -> Result<ReadOptions, logigrid::Error> {
        let options = ReadOptions::new().guess(self.guess).partial(self.partial);
        self.convention.iter().try_fold(options, |options, setting| {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            options.convention(name, value)
        })
    }
}

#[derive(Debug, Args)]
pub(crate) struct Sources {
    /// Puzzles in .lg, JSON, JSON Lines or English, or grids of numbers; `-` or none for standard input
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// Word clues, hints and steps in this language: en, de, es, or a language file
    #[arg(long, value_name = "CODE|FILE", value_parser = language)]
    pub(crate) language: Option<Language>,
    #[command(flatten)]
    pub(crate) reading: InputArgs,
}

impl Sources {
    /// The files, or `-` if none is named.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        let files = self.files.iter().cloned();
        #[cfg(windows)]
        let files = files.flat_map(crate::wildcards::expanded);
        if self.files.is_empty() { vec!["-".into()] } else { files.collect() }
    }
}

/// One puzzle to work on.
pub(crate) struct Job {
    pub(crate) puzzle: AnyPuzzle,
    /// The board that it was generated for, or else that of all pairs.
    pub(crate) board: Board,
    /// Its place among the puzzles of this run, from 0.
    pub(crate) index: usize,
    pub(crate) wants_json: bool,
    /// Their time runs from when its reading began.
    pub(crate) limits: Limits,
}

/// What a command has to say of one puzzle.
pub(crate) enum Report {
    Page(Page),
    /// The fields of a result.
    Fields(Value),
    /// The text of a file, which is written unchanged except to a terminal.
    Text(String),
    /// JSON that has a format of its own.
    Stored(String),
    /// Nothing for the output, only for standard error.
    Remarks {
        warnings: Vec<String>,
        note: Option<String>,
    },
}

pub(crate) type Reported = Result<(Report, Exit), Failure>;

pub(crate) struct Session<'a> {
    console: Console<'a>,
    pub(crate) common: Common,
    pub(crate) progress: Progress,
    exit: Exit,
    /// The file to write, and its text. It is held back so that a failure overwrites nothing.
    saved: Option<(PathBuf, String)>,
    has_failed: bool,
    has_headed: bool,
}

impl<'a> Session<'a> {
    pub(crate) fn new(mut console: Console<'a>, common: Common) -> Self {
        console.choose_color(common.color);
        let progress = Progress::new(console.errors.is_terminal && !common.quiet);
        Self {
            console,
            common,
            progress,
            exit: Exit::Success,
            saved: None,
            has_failed: false,
            has_headed: false,
        }
    }

    /// Sends the results to this file, unless that would lose what it holds.
    pub(crate) fn save_to(&mut self, path: Option<&Path>) -> Result<(), Failure> {
        if let Some(path) = path {
            output::check_writable(path)?;
            self.saved = Some((path.into(), String::new()));
        }
        Ok(())
    }

    /// Refuses to write to a file that is read, whether by `--output` or by a redirection.
    pub(crate) fn protect(
        &mut self,
        inputs: &[PathBuf],
        input: &Input<'_>,
        output: Option<&Path>,
    ) -> Result<(), Failure> {
        let named = output.and_then(output::identity);
        let written = [&named, &self.console.file];
        for path in inputs {
            let own = output::identity(path);
            let read = if is_standard_input(path) { &input.file } else { &own };
            if read.is_some() && written.contains(&read) {
                if *read == self.console.file {
                    // With --json, the refusal itself would be added to the input.
                    self.console.output = Sink::plain(io::sink());
                }
                let path = output.filter(|_| *read == named).unwrap_or(path);
                let problem = "is also the input, which would be lost; write to another file";
                return Err(output::refusal(path, problem));
            }
        }
        Ok(())
    }

    /// Limits that also keep the progress bar moving.
    pub(crate) fn limits(&self) -> Limits {
        let progress = self.progress.clone();
        let limits = Limits::new().signal(StopSignal::new().polling(move || {
            progress.tick();
            false
        }));
        self.common.timeout.into_iter().fold(limits, Limits::timeout)
    }

    /// Reports on each puzzle in turn, and returns their number. A bad one does not hold up the rest.
    pub(crate) fn for_each(
        &mut self,
        sources: &Sources,
        input: &mut Input<'_>,
        mut work: impl FnMut(&Job) -> Reported,
    ) -> Result<usize, Abort> {
        let english = sources.reading.english()?;
        if sources.files.is_empty() && input.is_terminal {
            let message = "there is no puzzle; name a file, pipe one in, or give `-` to type one";
            return Err(Failure::new(FaultKind::Argument, message).into());
        }
        let files = &sources.paths();
        let output = self.saved.as_ref().map(|(path, _)| path.clone());
        self.protect(files, input, output.as_deref())?;
        if files.len() > 1
            && files.iter().all(|file| InputForm::of_path(file) != Some(InputForm::Jsonl))
        {
            self.progress.expect(files.len());
        }
        let mut done = 0;
        for path in files {
            for entry in Entries::open(path, sources.reading.from, input) {
                let limits = self.limits().started();
                let mut reader = PuzzleReader::new(english.clone().limits(limits.clone()));
                let puzzle = entry.text().and_then(|text| reader.read(text, entry.form));
                let puzzle = puzzle.and_then(|puzzle| match &sources.language {
                    Some(language) => Ok(puzzle.in_language(language)?),
                    None => Ok(puzzle),
                });
                let (board, wants_json) = (reader.board, self.common.json);
                let reported = puzzle.and_then(|puzzle| {
                    work(&Job { puzzle, board, index: done, wants_json, limits })
                });
                self.report(&entry, &reader, files.len() > 1 || entry.line.is_some(), reported)?;
                done += 1;
                self.progress.reach(done);
            }
        }
        Ok(done)
    }

    fn report(
        &mut self,
        entry: &Entry,
        reader: &PuzzleReader,
        is_among_many: bool,
        reported: Reported,
    ) -> Result<(), Abort> {
        let source = entry.source();
        for cause in &reader.unread {
            self.tell(DOUBTFUL, "warning", format_args!("{source}: left out: {cause}"));
        }
        let (report, exit) = match reported.map_err(|failure| failure.in_source(&source)) {
            Ok(reported) => reported,
            Err(failure) => {
                self.fail(&failure, Some(&source));
                if !self.common.json {
                    return Ok(());
                }
                (Report::Fields(failure.to_json()), failure.exit())
            }
        };
        self.raise(exit);
        let report = match report {
            Report::Fields(mut fields) => {
                fields["file"] = json!(entry.file);
                let listed = |all: &[String]| (!all.is_empty()).then(|| json!(all));
                let line = entry.line.map(Value::from);
                for (name, value) in [
                    ("line", line),
                    ("notes", listed(&reader.notes)),
                    ("unread", listed(&reader.unread)),
                ] {
                    value.into_iter().for_each(|value| fields[name] = value);
                }
                return self.write(Report::Stored(json::result(fields, reader.id.as_deref())));
            }
            Report::Stored(text) if is_among_many => Report::Stored(json::on_one_line(&text)),
            Report::Remarks { warnings, note } => {
                let placed = |text| format!("{source}: {text}");
                Report::Remarks {
                    warnings: warnings.into_iter().map(placed).collect(),
                    note: note.map(placed),
                }
            }
            report => report,
        };
        reader.notes.iter().for_each(|note| self.note(format_args!("{source}: {note}")));
        if is_among_many && matches!(report, Report::Page(_) | Report::Text(_)) {
            let id = reader.id.as_ref().map(|id| format!(" {id}")).unwrap_or_default();
            self.head(format_args!("{source}{id}"))?;
        }
        self.write(report)
    }

    /// Sets one of several results apart, under a line that is a comment in the puzzle language.
    pub(crate) fn head(&mut self, heading: impl Display) -> Result<(), Abort> {
        let mut page = Page::default();
        if std::mem::replace(&mut self.has_headed, true) {
            page.blank_line();
        }
        page.line(STRONG, format!("# {heading}").replace('\n', " "));
        self.write(Report::Page(page))
    }

    pub(crate) fn write(&mut self, report: Report) -> Result<(), Abort> {
        let is_shown = self.saved.is_none() && self.console.output.is_terminal;
        let named = self.saved.as_ref().and_then(|(path, _)| InputForm::of_path(path));
        let is_lines = self.common.json || named == Some(InputForm::Jsonl);
        let mut text = match report {
            Report::Page(page) if self.saved.is_none() => {
                return written(self.progress.suspend(|| self.console.output.show(&page)));
            }
            Report::Remarks { warnings, note } => {
                warnings.iter().for_each(|warning| self.tell(DOUBTFUL, "warning", warning));
                note.iter().for_each(|note| self.note(note));
                return Ok(());
            }
            Report::Page(page) => page.render(false),
            Report::Text(text) if is_shown => Page::of(text).render(false),
            Report::Text(text) => text,
            Report::Stored(text) if is_lines => json::harmless(&json::on_one_line(&text)),
            Report::Stored(text) => json::harmless(&text),
            Report::Fields(fields) => json::harmless(&json::result(fields, None)),
        };
        if !text.ends_with('\n') {
            text.push('\n');
        }
        if let Some((_, saved)) = &mut self.saved {
            saved.push_str(&text);
            return Ok(());
        }
        written(self.progress.suspend(|| self.console.output.write(&text)))
    }

    fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub(crate) fn note(&mut self, message: impl Display) {
        if !self.common.quiet {
            self.tell(FAINT, "note", message);
        }
    }

    fn fail(&mut self, failure: &Failure, source: Option<&str>) {
        self.raise(failure.exit());
        self.has_failed = true;
        // Faults name their file themselves, but a stop has no place.
        match source.filter(|_| failure.exit() == Exit::Stopped) {
            Some(source) => self.tell(BAD, "error", format_args!("{source}: {failure}")),
            None => self.tell(BAD, "error", failure),
        }
    }

    /// If standard error cannot be written, there is nowhere left to say so.
    fn tell(&mut self, style: Style, label: &str, message: impl Display) {
        let mut page = Page::default();
        page.add(style, format_args!("{label}:")).line(PLAIN, format_args!(" {message}"));
        let _ = self.progress.suspend(|| self.console.errors.show(&page));
    }

    pub(crate) fn finish(mut self, ending: Result<(), Abort>) -> Exit {
        self.progress.finish();
        let saved = self.saved.take();
        if let Err(Abort::Failed(failure)) = ending {
            self.fail(&failure, None);
            if self.common.json {
                let _ = self.write(Report::Fields(failure.to_json()));
            }
        }
        match saved {
            Some((path, _)) if self.has_failed => {
                self.note(format_args!("`{}` was not written", path.display()));
            }
            Some((path, text)) => {
                if let Err(error) = logigrid::write_file(&path, text) {
                    self.fail(&error.into(), None);
                }
            }
            None => {}
        }
        self.exit
    }
}

fn written(result: io::Result<()>) -> Result<(), Abort> {
    result.map_err(|cause| match cause.kind() {
        ErrorKind::BrokenPipe => Abort::ClosedPipe,
        _ => Failure::new(FaultKind::Io, format!("cannot write the output: {cause}")).into(),
    })
}
