//! The core of Logigrid: the model, and all that works on it. It does no I/O.
//!
//! Most programs should depend on `logigrid`, which re-exports this crate and adds text and JSON.

#![forbid(unsafe_code)]

mod base;
mod bit_parallel;
pub mod build;
mod count;
mod diagnose;
mod evaluate;
mod game;
mod generate;
mod kind;
mod lower;
mod model;
mod network;
mod proof;
mod questions;
mod reason;
mod search;
mod shipped;
mod solve;
mod steps;
pub mod tiling;
pub mod variables;
mod wording;

pub use base::{
    About, Callback, CallbackError, Catalog, Clock, Decimal, Error, Fault, FaultKind, Halt,
    Language, Limits, Meter, Name, Random, Seed, Selector, Span, StopReason, StopSignal, Threads,
    Value, printable,
};
pub use count::{Natural, Odds, Samples, Share};
pub use diagnose::{Diagnosis, Repair, Review, Sticking, Suggestion};
pub use evaluate::{Evaluation, Filling};
pub use game::{Assistance, Author, ChartRow, Entry, Game, GameRecord, Grounds, Move, Progress};
pub use generate::{
    Attempt, Fingerprint, Fit, GENERATOR_VERSION, Generator, PuzzleKind, Record, RecordParts,
    Request, Theme, Verified, generate, generate_with, idle_remarks,
};
pub use kind::{
    AnyModel, AnyOdds, AnyOptions, AnyPuzzle, AnySolution, Assignment, Basis, Cell, Diagram, Kind,
    MarkSide, ModelKind, NamedMark, Tile,
};
pub use model::{
    Binder, Bounds, CallOptions, Category, CategoryDraft, CategoryId, ChoiceDraft, Clue, ClueDraft,
    ClueHead, ClueId, ClueType, Comparator, Definition, Direction, Draft, Expr, ExprKind, Item,
    ItemDraft, ItemId, ListDraft, Mark, Modality, Op, Options, Phrase, Puzzle, Quantifier,
    QuestionDraft, Role, Shape, Solution, caps,
};
pub use proof::{Certificate, Cnf, Verdict, certificate};
pub use questions::{AnswerSort, Finding, Frequency, Possibility, Reasoning, Reply, Standing};
pub use reason::CluePart;
pub use solve::{Answer, Optimum, Outcome, Score, Solutions, Status, solve_all};
pub use steps::{
    Argument, Board, Ending, Equation, Explanation, Fact, Fits, Grade, Level, LiarCase, Method,
    OwnTechnique, PartId, Source, Step, Steps, Style, Tally, Technique, Total,
};
pub use wording::{
    English, HintStrength, Narration, PrintedClue, PrintedPuzzle, Prose, Sentence, SentencePiece,
    Wording,
};
