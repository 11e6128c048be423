//! Solve, count, explain, prove and generate logic puzzles.
//!
//! The features `english`, `files`, `generation`, `languages`, `pictures` and `threads` are all on
//! by default.

#![forbid(unsafe_code)]

mod certificates;
#[cfg(feature = "english")]
pub mod english;
mod input;
mod json;
#[cfg(feature = "languages")]
mod languages;
#[cfg(feature = "files")]
mod links;
#[cfg(all(feature = "files", not(target_os = "unknown")))]
mod output;
#[cfg(feature = "pictures")]
pub mod pictures;
#[cfg(feature = "pictures")]
pub mod player;
#[cfg(feature = "generation")]
mod records;
#[cfg(feature = "english")]
pub mod reply;
#[doc(hidden)]
pub mod results;
mod saved_game;
mod text;
mod theme;
mod tiling_text;

pub use logigrid_core::{
    Answer, AnswerSort, AnyModel, AnyOdds, AnyOptions, AnyPuzzle, AnySolution, Argument,
    Assignment, Assistance, Attempt, Author, Basis, Binder, Board, Bounds, CallOptions, Callback,
    CallbackError, Catalog, Category, CategoryDraft, CategoryId, Cell, Certificate, ChartRow,
    ChoiceDraft, Clock, Clue, ClueDraft, ClueHead, ClueId, CluePart, ClueType, Cnf, Comparator,
    Decimal, Definition, Diagnosis, Diagram, Direction, Draft, Ending, English, Entry, Equation,
    Error, Evaluation, Explanation, Expr, ExprKind, Fact, Fault, FaultKind, Filling, Finding,
    Fingerprint, Fit, Fits, Frequency, GENERATOR_VERSION, Game, GameRecord, Generator, Grade,
    Grounds, Halt, HintStrength, Item, ItemDraft, ItemId, Kind, Language, Level, LiarCase, Limits,
    ListDraft, Mark, MarkSide, Meter, Method, Modality, ModelKind, Move, Name, NamedMark,
    Narration, Natural, Odds, Op, Optimum, Options, Outcome, OwnTechnique, PartId, Phrase,
    Possibility, PrintedClue, PrintedPuzzle, Progress, Prose, Puzzle, PuzzleKind, Quantifier,
    QuestionDraft, Random, Reasoning, Record, Repair, Reply, Request, Review, Role, Samples, Score,
    Seed, Selector, Sentence, SentencePiece, Shape, Share, Solution, Solutions, Source, Span,
    Standing, Status, Step, Steps, Sticking, StopReason, StopSignal, Style, Suggestion, Tally,
    Technique, Theme, Threads, Tile, Total, Value, Verdict, Verified, Wording, build, caps,
    certificate, generate, generate_with, printable, solve_all, tiling, variables,
};

pub use input::{MAX_INPUT_BYTES, ReadError, ReadFault, read_bounded};
pub use json::Json;
pub use saved_game::{game_from_json, game_to_json};
pub use text::{ToText, parse, parse_clue, parse_expr, parse_question, question_text, with_clue};
pub use theme::parse_theme;
pub use tiling_text::{parse_dominosa, parse_number_grid};

#[cfg(all(feature = "files", feature = "languages"))]
pub use languages::load_language;
#[cfg(feature = "languages")]
pub use languages::{language, parse_language};
#[cfg(feature = "files")]
pub use {
    input::{decode, read_file},
    records::{
        Archive, Batch, BatchReport, Collector, check_replaceable, load_records,
        load_records_within,
    },
    text::{load, parse_bytes},
    theme::load_theme,
};
#[cfg(all(feature = "files", not(target_os = "unknown")))]
pub use {output::write_file, records::save_records};
