//! Telling the forms of a puzzle apart, and reading each.

use std::collections::BTreeMap;
use std::path::Path;

use clap::ValueEnum;
use logigrid::english::{self, ReadOptions};
use logigrid::tiling::Dominosa;
use logigrid::{FaultKind, Json, Puzzle, Record};
use serde_json::value::RawValue;

use crate::exit::Failure;
use crate::json::{RESULT_FORMAT, RESULT_VERSION, on_one_line};

const RECORD_FORMAT: &str = "logigrid-record";
const CERTIFICATE_FORMAT: &str = "logigrid-certificate";

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Form {
    /// The puzzle language
    Lg,
    /// One JSON document
    Json,
    /// JSON Lines: one puzzle on each line
    Jsonl,
    /// A puzzle as it is printed
    English,
    /// A grid of numbers
    Dominosa,
}

impl Form {
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        match crate::output::extension(path)?.as_str() {
            "lg" => Some(Self::Lg),
            "json" => Some(Self::Json),
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            _ => None,
        }
    }

    fn of_text(text: &str) -> Self {
        let lines = text.split(['\n', '\r']).map(str::trim);
        let is_aside = |line: &&str| ["#", "//", "```"].iter().any(|start| line.starts_with(start));
        let uncommented = lines.filter(|line| !is_aside(line)).flat_map(|it| it.split(" #").next());
        let body: String = uncommented.collect();
        let count = |test: fn(char) -> bool| body.matches(test).count();
        if body.trim_start_matches(['[', ' ']).starts_with('{') && body.contains(':') {
            Self::Json
        } else if !body.contains(':') && count(char::is_numeric) > count(char::is_alphabetic) {
            Self::Dominosa
        } else if is_prose(text) && logigrid::parse(text).is_err() {
            Self::English
        } else {
            Self::Lg
        }
    }
}

/// Whether sentences outnumber statements. A slip in `.lg` text has to be reported as one, and not
/// mended by the more forgiving reader of English.
fn is_prose(text: &str) -> bool {
    let is_literal = |line: &&str| {
        ["#", "title:", "story:", "phrase "].iter().any(|start| line.starts_with(start))
    };
    let is_clue = |line: &str| {
        let label = line.split_once(['.', '?']).map(|(label, _)| label);
        label.is_some_and(|label| label.chars().all(char::is_alphanumeric))
            || line.contains("says:")
    };
    let (mut sentences, mut statements) = (0, 0);
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !is_literal(line)) {
        if line.trim_end_matches(['"', '”']).ends_with(['.', '!']) && !line.contains(" | ") {
            sentences += 1;
        } else if is_clue(line) {
            statements += 1;
        }
    }
    sentences > statements
}

/// A puzzle of any sort that the command takes.
#[derive(Debug, Clone)]
pub(crate) enum Subject {
    Grid(Puzzle),
    Dominosa(Dominosa),
}

impl Subject {
    pub(crate) fn of_record(record: &Record) -> Result<Self, Failure> {
        match (record.puzzle(), record.tiling()) {
            (Some(puzzle), _) => Ok(Self::Grid(puzzle.clone())),
            (_, Some(tiling)) => Ok(Self::Dominosa(tiling.puzzle().clone())),
            _ => Err(Failure::new(
                FaultKind::Unsupported,
                "the command does not take this kind of puzzle; use the library",
            )),
        }
    }

    /// The puzzle, for work that a Dominosa does not have.
    pub(crate) fn grid(&self, work: &str) -> Result<&Puzzle, Failure> {
        match self {
            Self::Grid(puzzle) => Ok(puzzle),
            Self::Dominosa(_) => Err(Failure::new(
                FaultKind::Unsupported,
                format!(
                    "{work} does not apply to a Dominosa; give a puzzle of categories and clues"
                ),
            )),
        }
    }
}

/// Reads one puzzle, and keeps what it learns on the way, even if the puzzle is faulty.
pub(crate) struct Reader {
    english: ReadOptions,
    /// The name that a line of JSON gave its puzzle, as it was written.
    pub(crate) id: Option<Box<RawValue>>,
    /// What the reader of English mended, assumed or chose.
    pub(crate) notes: Vec<String>,
    /// Why it left out each clue that it did.
    pub(crate) unread: Vec<String>,
}

impl Reader {
    pub(crate) fn new(english: ReadOptions) -> Self {
        Self { english, id: None, notes: Vec::new(), unread: Vec::new() }
    }

    pub(crate) fn read(&mut self, text: &str, form: Option<Form>) -> Result<Subject, Failure> {
        Ok(match form.unwrap_or_else(|| Form::of_text(text)) {
            Form::Lg => Subject::Grid(logigrid::parse(text)?),
            Form::Json | Form::Jsonl => self.read_json(text)?,
            Form::Dominosa => Subject::Dominosa(logigrid::parse_dominosa(text)?),
            Form::English => {
                let reading = english::read(text, &self.english)?;
                self.notes.extend(reading.notes.iter().map(ToString::to_string));
                for clue in &reading.clues {
                    let notes =
                        clue.notes.iter().map(|note| format!("clue {}: {note}", clue.label));
                    self.notes.extend(notes);
                }
                self.unread.extend(reading.unread.iter().map(ToString::to_string));
                Subject::Grid(reading.puzzle)
            }
        })
    }

    fn read_json(&mut self, text: &str) -> Result<Subject, Failure> {
        // The library's own reader places the faults of broken JSON, and mends some.
        let document = match serde_json::from_str::<&RawValue>(text) {
            Err(cause) if !text.contains("logigrid-") && !text.trim().contains('\n') => {
                // Only a full reading names a trailing comma for what it is.
                let cause = serde_json::from_str::<serde_json::Value>(text).err().unwrap_or(cause);
                let message = format!("this is not valid JSON: {cause}; mend it there");
                return Err(Failure::new(FaultKind::Syntax, message));
            }
            Err(_) if text.contains(RECORD_FORMAT) => {
                return Subject::of_record(&Record::from_json(text)?);
            }
            parsed => parsed.map_or("", RawValue::get),
        };
        if document.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')) {
            let message = "this is a JSON array; write each puzzle on a line of its own, with no \
                           brackets around them and no commas between";
            return Err(Failure::new(FaultKind::Syntax, message));
        }
        let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(document) else {
            return Ok(Subject::Grid(Puzzle::from_json(text)?));
        };
        let raw = |name: &str| fields.get(name).map(|value| value.get());
        let string = |name| serde_json::from_str::<String>(raw(name)?).ok();
        let is_bare = match string("format").as_deref() {
            Some(CERTIFICATE_FORMAT) => {
                let message = "this is a certificate; run `logigrid check PUZZLE CERTIFICATE`";
                return Err(Failure::new(FaultKind::Argument, message));
            }
            Some(RECORD_FORMAT) => return Subject::of_record(&Record::from_json(text)?),
            Some(RESULT_FORMAT) => raw("version") == Some(&RESULT_VERSION.to_string()),
            _ => raw("format").is_none(),
        };
        if is_bare {
            self.id = raw("id").and_then(|id| RawValue::from_string(on_one_line(id)).ok());
            let rows = raw("grid").filter(|grid| grid.starts_with('[')).map(on_one_line);
            match (string("puzzle"), string("text"), string("grid").or(rows)) {
                (Some(text), ..) => return self.read(&text, Some(Form::Lg)),
                (_, Some(text), _) => return self.read(&text, Some(Form::English)),
                (.., Some(grid)) => return self.read(&grid, Some(Form::Dominosa)),
                _ if raw("categories").is_some() => {}
                _ => {
                    let message = "this object holds no puzzle; give it a `puzzle` in the puzzle \
                                   language, a `text` in English or a Dominosa's `grid`";
                    return Err(Failure::new(FaultKind::Syntax, message));
                }
            }
        }
        Ok(Subject::Grid(Puzzle::from_json(text)?))
    }
}
