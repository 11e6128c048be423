//! `logigrid generate`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use logigrid::english::ReadOptions;
use logigrid::{Batch, Board, Bounds, Error, FaultKind, Json, Level, PuzzleKind, Record, Request};
use logigrid::{Kind, Language, StopReason, Technique, ToText, load_theme};

use crate::arguments::language;
use crate::console::Input;
use crate::entries::{Entries, is_standard_input};
use crate::exit::{Abort, Failure};
use crate::forms::{InputForm, PuzzleReader, number_grid};
use crate::json;
use crate::output::{self, Content};
use crate::session::{Report, Session};

#[derive(Debug, Args)]
pub(crate) struct Generate {
    #[arg(long, help = kinds())]
    kind: Option<PuzzleKind>,
    /// How many categories, the rows included
    #[arg(long, value_name = "N", value_delimiter = ',')]
    categories: Vec<usize>,
    /// How many rows or speakers, or different numbers on the dominoes
    #[arg(long, value_name = "N", value_delimiter = ',')]
    items: Vec<usize>,
    /// easy, medium, hard, expert or extreme
    #[arg(long, value_delimiter = ',')]
    level: Vec<Level>,
    /// Measure the level on this board: pairs (every two categories) or rows
    #[arg(long, default_value = "pairs")]
    board: Board,
    /// The band of scores, such as 40..60
    #[arg(long, value_name = "LOW..HIGH", value_parser = bounds)]
    score: Option<Bounds>,
    /// Any text; the same flags and seed give the same puzzles everywhere
    #[arg(long)]
    seed: Option<String>,
    /// Which puzzle of the seed's series to make, from 0
    #[arg(long, value_name = "N", conflicts_with = "count")]
    index: Option<u64>,
    /// The theme of the story and the names: one that is built in, or a file of your own
    #[arg(long, value_name = "NAME|FILE")]
    theme: Option<String>,
    /// The theme's language to use: en, de, es, or a language file
    #[arg(long, value_name = "CODE|FILE", value_parser = language)]
    language: Option<Language>,
    /// Build on this puzzle's categories, phrases and clues
    #[arg(long, value_name = "FILE")]
    base: Option<PathBuf>,
    /// Items of the base that share a row in the solution; give it once for each row
    #[arg(long, value_name = "ITEM,ITEM", requires = "base", value_parser = items)]
    solution: Vec<Items>,
    /// The clue types or definitions to use, each with a weight of 1 or its own
    #[arg(long, value_name = "TYPE[=WEIGHT],…", value_delimiter = ',', value_parser = weighted)]
    clue_types: Vec<(String, u32)>,
    /// How many suspects of a whodunit are guilty: a number, or a range such as 1..3
    #[arg(long, value_name = "N", value_parser = bounds)]
    liars: Option<Bounds>,
    /// A technique that the puzzle must need
    #[arg(long)]
    technique: Option<Technique>,
    /// The most clues that the puzzle may have
    #[arg(long, value_name = "N")]
    max_clues: Option<usize>,
    /// Add this many true clues that are not needed
    #[arg(long, value_name = "N", default_value_t = 0)]
    spare_clues: usize,
    /// Add this many red herrings, which say nothing of the grid
    #[arg(long, value_name = "N", default_value_t = 0)]
    irrelevant_clues: usize,
    /// Make this many candidates, and keep the one with the highest score
    #[arg(long, value_name = "N", default_value_t = 1)]
    best_of: usize,
    /// Add a question to answer
    #[arg(long)]
    question: bool,
    /// Put a certificate of uniqueness in each record
    #[arg(long)]
    certificate: bool,
    /// Refuse unless this release has this version of the generator
    #[arg(long, value_name = "N")]
    generator_version: Option<u32>,
    /// The form to write [default: json with --count, --certificate, --json or a .json file, else lg]
    #[arg(long, value_name = "FORM")]
    to: Option<RecordForm>,
    /// Write to this file, or with `-` to standard output; a batch goes on from the records that it holds
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Make a batch of this many different puzzles; lists such as --level easy,hard and --items 4,5 mix it
    #[arg(long, value_name = "N", help_heading = "Batches")]
    count: Option<usize>,
    /// Skip the puzzles in this file of fingerprints, and add the new ones
    #[arg(long, value_name = "FILE", requires = "count", help_heading = "Batches")]
    archive: Option<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", requires = "count", help_heading = "Batches")]
    threads: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum RecordForm {
    /// The puzzle language, or a grid of numbers
    Lg,
    /// A record, with the solution and the grade
    Json,
    /// As it is printed, in its own language
    Prose,
    /// Plain English
    English,
}

fn kinds() -> String {
    let kinds: Vec<_> = PuzzleKind::ALL.iter().map(|kind| kind.as_str()).collect();
    format!("{} [default: grid, or the kind of the theme's file]", kinds.join(", "))
}

/// Under its own name, clap takes the list for one value.
type Items = Vec<String>;

fn items(text: &str) -> Result<Items, String> {
    let items: Items = text.split(',').map(|item| item.trim().to_owned()).collect();
    if items.len() > 1 { Ok(items) } else { Err("give two or more items, as in Amy,cat".into()) }
}

fn weighted(text: &str) -> Result<(String, u32), String> {
    let (name, weight) = text.split_once('=').unwrap_or((text, "1"));
    let weight = weight.trim().parse().map_err(|_| "give a whole weight, as in before=3")?;
    Ok((name.trim().to_owned(), weight))
}

fn bounds(text: &str) -> Result<Bounds, String> {
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    let (min, max) =
        min.parse().ok().zip(max.parse().ok()).ok_or("give a number, or a range such as 1..3")?;
    Ok(Bounds::new(min, max))
}

fn refusal(message: &str) -> Abort {
    Failure::new(FaultKind::Argument, message).into()
}

impl Generate {
    pub(super) fn run(self, input: &mut Input<'_>, session: &mut Session<'_>) -> Result<(), Abort> {
        let file = output::file(&self.output);
        let named = file.and_then(InputForm::of_path);
        let target = self.target(file, session.common.json)?;
        let inputs: Vec<_> = self.base.iter().cloned().chain(self.theme_file()).collect();
        session.protect(&inputs, input, file)?;
        let requests = self.mixed(&self.request(input, session)?);
        match self.count {
            Some(count) => self.run_batch(requests, count, target, input, session),
            None if named == Some(InputForm::Jsonl) => {
                Err(refusal("a .jsonl file holds a batch; say how many with --count"))
            }
            None if requests.len() > 1 => {
                Err(refusal("several levels or sizes make a batch; say how many with --count"))
            }
            None => {
                session.save_to(file)?;
                let record =
                    logigrid::generate(&requests[0], self.index.unwrap_or(0), &session.limits())?;
                session.write(report(&record, target)?)
            }
        }
    }

    /// The form to write, which must hold all that is asked for and fit the file's name.
    fn target(&self, file: Option<&Path>, wants_json: bool) -> Result<RecordForm, Abort> {
        let is_json = wants_json
            || self.certificate
            || self.count.is_some()
            || file.and_then(Content::of_path) == Some(Content::Json);
        let target = self.to.unwrap_or(if is_json { RecordForm::Json } else { RecordForm::Lg });
        let content = match target {
            RecordForm::Json => Content::Json,
            _ if wants_json => {
                return Err(refusal("--json writes records; drop either it or --to"));
            }
            _ if self.certificate => {
                return Err(refusal(
                    "only a record holds a certificate; drop --certificate or --to",
                ));
            }
            _ if self.count.is_some() && file.is_some() => {
                return Err(refusal(
                    "a batch's file holds records; drop --to, and convert it later",
                ));
            }
            RecordForm::Lg
                if InputForm::of_kind(self.kind.unwrap_or_default()) == InputForm::Lg =>
            {
                Content::Lg
            }
            _ => Content::Plain,
        };
        file.into_iter().try_for_each(output::check_kind)?;
        content.check_name(file)?;
        Ok(target)
    }

    /// A built-in theme's name comes before a file of that name.
    fn theme_file(&self) -> Option<PathBuf> {
        let name = self.theme.as_deref()?;
        let is_built_in = PuzzleKind::ALL.iter().any(|kind| kind.themes().contains(&name));
        let is_path = name.contains(['.', '/', '\\']) || Path::new(name).is_file();
        (is_path && !is_built_in).then(|| name.into())
    }

    fn request(&self, input: &mut Input<'_>, session: &mut Session<'_>) -> Result<Request, Abort> {
        let mut request = Request::default().language(self.language.clone().unwrap_or_default());
        match self.theme_file() {
            Some(path) => request = request.own_theme(load_theme(path).map_err(Failure::from)?),
            None => request.theme = self.theme.clone(),
        }
        request.kind = self.kind.unwrap_or(request.kind);
        (request.board, request.technique) = (self.board, self.technique);
        request.score = self.score.map(|band| (band.min as u64, band.max as u64));
        (request.max_clues, request.spare_clues) = (self.max_clues, self.spare_clues);
        (request.question, request.certificate) = (self.question, self.certificate);
        (request.irrelevant_clues, request.best_of) = (self.irrelevant_clues, self.best_of);
        (request.liars, request.version) = (self.liars, self.generator_version);
        (request.solution, request.clue_types) = (self.solution.clone(), self.clue_types.clone());
        if let Some(seed) = &self.seed {
            request.seed = seed.clone();
        }
        if let Some(path) = &self.base {
            let mut entries = Entries::open(path, None, input);
            let (Some(entry), None) = (entries.next(), entries.next()) else {
                return Err(refusal("--base takes one puzzle; give a file that holds just one"));
            };
            let mut reader = PuzzleReader::new(ReadOptions::new().limits(session.limits()));
            let base = entry.text().and_then(|text| reader.read(text, entry.form));
            let base = base.map_err(|failure| failure.in_source(&entry.source()))?;
            reader
                .notes
                .iter()
                .for_each(|it| session.note(format_args!("{}: {it}", entry.source())));
            request.base = Some(base.grid("--base")?.clone());
        }
        Ok(request)
    }

    /// The request at each level and size.
    fn mixed(&self, request: &Request) -> Vec<Request> {
        fn each<T: Copy>(listed: &[T]) -> impl Iterator<Item = Option<T>> {
            listed.iter().copied().map(Some).chain(listed.is_empty().then_some(None))
        }
        let mut requests = Vec::new();
        for level in each(&self.level) {
            for categories in each(&self.categories) {
                for items in each(&self.items) {
                    let mut request = request.clone();
                    (request.level, request.categories, request.items) = (level, categories, items);
                    requests.push(request);
                }
            }
        }
        requests
    }

    fn run_batch(
        &self,
        requests: Vec<Request>,
        count: usize,
        target: RecordForm,
        input: &Input<'_>,
        session: &mut Session<'_>,
    ) -> Result<(), Abort> {
        let file = output::file(&self.output);
        if self.archive.as_deref().is_some_and(is_standard_input) {
            return Err(refusal("an archive is read and added to; name a file, not `-`"));
        }
        session.protect(self.archive.as_slice(), input, None)?;
        let batch = Batch::mixed(requests, count).threads(self.threads.unwrap_or(0));
        let batch = file.into_iter().fold(batch, Batch::output);
        let batch = self.archive.iter().fold(batch, Batch::archive);
        session.progress.expect(count);
        let mut unwritten = Ok(());
        let ending = batch.run(&session.limits(), |so_far, record| {
            session.progress.reach(so_far.kept + so_far.written);
            if let Some(record) = record.filter(|_| file.is_none()) {
                unwritten = write_one_of_many(record, target, session);
            }
            if unwritten.is_ok() { Ok(()) } else { Err(Error::Stopped(StopReason::Signal)) }
        });
        unwritten?;
        let summary = ending?;
        if summary.exhausted {
            return Err(Failure::new(FaultKind::Impossible, summary.to_string()).into());
        }
        session.note(summary);
        Ok(())
    }
}

fn write_one_of_many(
    record: &Record,
    to: RecordForm,
    session: &mut Session<'_>,
) -> Result<(), Abort> {
    match report(record, to)? {
        Report::Stored(text) => session.write(Report::Stored(json::on_one_line(&text))),
        report => {
            session.head(format_args!("index {}", record.index()))?;
            session.write(report)
        }
    }
}

fn report(record: &Record, target: RecordForm) -> Result<Report, Failure> {
    let puzzle = record.solved().puzzle();
    Ok(match target {
        RecordForm::Json => Report::Stored(record.to_json()?),
        RecordForm::Prose => Report::Text(record.to_prose()),
        RecordForm::English => Report::Text(record.to_english()),
        RecordForm::Lg => Report::Text(match number_grid(&puzzle) {
            Some(numbers) => numbers,
            None => puzzle.grid("the puzzle language")?.to_text()?,
        }),
    })
}
