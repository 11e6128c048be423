//! Telling the forms of a puzzle apart, and reading each.

use std::collections::BTreeMap;
use std::path::Path;

use clap::ValueEnum;
use logigrid::english::{self, ReadOptions};
use logigrid::variables::Model;
use logigrid::{AnyPuzzle, Board, FaultKind, Json, Kind, Puzzle, PuzzleKind, Record};
use serde_json::value::RawValue;

use crate::exit::Failure;
use crate::json::{RESULT_FORMAT, RESULT_VERSION, on_one_line};

const RECORD_FORMAT: &str = "logigrid-record";
const MODEL_FORMAT: &str = "logigrid-model";
const CERTIFICATE_FORMAT: &str = "logigrid-certificate";

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum InputForm {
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

impl InputForm {
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        match crate::output::extension(path)?.as_str() {
            "lg" => Some(Self::Lg),
            "json" => Some(Self::Json),
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            _ => None,
        }
    }

    /// The form in which a person types a puzzle of this kind.
    pub(crate) fn of_kind(kind: PuzzleKind) -> Self {
        if kind == PuzzleKind::Dominosa { Self::Dominosa } else { Self::Lg }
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
        } else if english::is_english(text) {
            Self::English
        } else {
            Self::Lg
        }
    }
}

/// The text that [`InputForm::Dominosa`] reads back, if the puzzle has that form.
pub(crate) fn number_grid(puzzle: &AnyPuzzle) -> Option<String> {
    puzzle.downcast::<logigrid::tiling::Dominosa>().map(ToString::to_string)
}

/// Reads one puzzle, and keeps what it learns on the way, even if the puzzle is faulty.
pub(crate) struct PuzzleReader {
    english: ReadOptions,
    /// The name that a line of JSON gave its puzzle, as it was written.
    pub(crate) id: Option<Box<RawValue>>,
    /// The board that a record was generated for.
    pub(crate) board: Board,
    /// What the reader of English mended, assumed or chose.
    pub(crate) notes: Vec<String>,
    /// Why it left out each clue that it did.
    pub(crate) unread: Vec<String>,
}

impl PuzzleReader {
    pub(crate) fn new(english: ReadOptions) -> Self {
        Self { english, id: None, board: Board::Pairs, notes: Vec::new(), unread: Vec::new() }
    }

    pub(crate) fn read(
        &mut self,
        text: &str,
        form: Option<InputForm>,
    ) -> Result<AnyPuzzle, Failure> {
        Ok(match form.unwrap_or_else(|| InputForm::of_text(text)) {
            InputForm::Lg => AnyPuzzle::Grid(logigrid::parse(text)?),
            InputForm::Json | InputForm::Jsonl => self.read_json(text)?,
            InputForm::Dominosa => logigrid::parse_dominosa(text)?.to_any(),
            InputForm::English => {
                let reading = english::read(text, &self.english)?;
                self.notes.extend(reading.notes.iter().map(ToString::to_string));
                for clue in &reading.clues {
                    let notes =
                        clue.notes.iter().map(|note| format!("clue {}: {note}", clue.label));
                    self.notes.extend(notes);
                }
                self.unread.extend(reading.unread.iter().map(ToString::to_string));
                AnyPuzzle::Grid(reading.puzzle)
            }
        })
    }

    fn read_record(&mut self, text: &str) -> Result<AnyPuzzle, Failure> {
        let record = Record::from_json(text)?;
        self.board = record.request().board;
        Ok(record.solved().puzzle())
    }

    fn read_json(&mut self, text: &str) -> Result<AnyPuzzle, Failure> {
        // The library's own reader places the faults of broken JSON, and mends some.
        let document = match serde_json::from_str::<&RawValue>(text) {
            Err(cause) if !text.contains("logigrid-") && !text.trim().contains('\n') => {
                // Only a full reading names a trailing comma for what it is.
                let cause = serde_json::from_str::<serde_json::Value>(text).err().unwrap_or(cause);
                let message = format!("this is not valid JSON: {cause}; mend it there");
                return Err(Failure::new(FaultKind::Syntax, message));
            }
            Err(_) if text.contains(RECORD_FORMAT) => {
                return self.read_record(text);
            }
            Err(_) if text.contains(MODEL_FORMAT) => return Ok(Model::from_json(text)?.to_any()),
            parsed => parsed.map_or("", RawValue::get),
        };
        if document.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')) {
            let message = "this is a JSON array; write each puzzle on a line of its own, with no \
                           brackets around them and no commas between";
            return Err(Failure::new(FaultKind::Syntax, message));
        }
        let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(document) else {
            return Ok(AnyPuzzle::Grid(Puzzle::from_json(text)?));
        };
        let raw = |name: &str| fields.get(name).map(|value| value.get());
        let string = |name| serde_json::from_str::<String>(raw(name)?).ok();
        let is_bare = match string("format").as_deref() {
            Some(CERTIFICATE_FORMAT) => {
                let message = "this is a certificate; run `logigrid check PUZZLE CERTIFICATE`";
                return Err(Failure::new(FaultKind::Argument, message));
            }
            Some(RECORD_FORMAT) => return self.read_record(text),
            Some(MODEL_FORMAT) => return Ok(Model::from_json(text)?.to_any()),
            Some(RESULT_FORMAT) => raw("version") == Some(&RESULT_VERSION.to_string()),
            _ => raw("format").is_none(),
        };
        if is_bare {
            self.id = raw("id").and_then(|id| RawValue::from_string(on_one_line(id)).ok());
            let rows = raw("grid").filter(|grid| grid.starts_with('[')).map(on_one_line);
            match (string("puzzle"), string("text"), string("grid").or(rows)) {
                (Some(text), ..) => return self.read(&text, Some(InputForm::Lg)),
                (_, Some(text), _) => return self.read(&text, Some(InputForm::English)),
                (.., Some(grid)) => return self.read(&grid, Some(InputForm::Dominosa)),
                _ if raw("categories").is_some() => {}
                _ => {
                    let message = "this object holds no puzzle; give it a `puzzle` in the puzzle \
                                   language, a `text` in English or a Dominosa's `grid`";
                    return Err(Failure::new(FaultKind::Syntax, message));
                }
            }
        }
        Ok(AnyPuzzle::Grid(Puzzle::from_json(text)?))
    }
}
