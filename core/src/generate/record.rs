//! A generated puzzle, with all that is known of it.

use std::sync::Arc;
use std::time::Duration;

use super::{Fingerprint, GENERATOR_VERSION, Request};
use crate::kind::AnySolution;
use crate::model::{Puzzle, Solution};
use crate::proof::Certificate;
use crate::steps::{Grade, Level, Technique};

/// What the two checks found. Equality ignores how long they took.
#[derive(Debug, Clone, Default, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// The independent search found exactly one solution.
    pub unique: bool,
    /// The reasoner finished with the techniques of the puzzle's level.
    pub solved_without_guessing: bool,
    /// How long the checks took, to the microsecond.
    pub time: Duration,
    /// A proof that the solution is unique, if one was asked for.
    pub certificate: Option<Certificate>,
}

impl PartialEq for Verified {
    fn eq(&self, other: &Self) -> bool {
        (self.unique, self.solved_without_guessing, &self.certificate)
            == (other.unique, other.solved_without_guessing, &other.certificate)
    }
}

/// The fields of a [`Record`], for the reader of stored ones.
#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordParts {
    pub solved: AnySolution,
    pub english: String,
    pub grade: Grade,
    pub fingerprint: Fingerprint,
    pub request: Request,
    pub index: u64,
    pub version: u32,
    pub spare_clues: Vec<String>,
    pub irrelevant_clues: Vec<String>,
    pub verified: Verified,
    /// Whether it was read from a document that no longer matches its checksum.
    pub is_altered: bool,
}

impl RecordParts {
    /// A record that claims nothing else yet.
    pub fn new(solved: AnySolution, grade: Grade, fingerprint: Fingerprint) -> Self {
        Self {
            solved,
            english: String::new(),
            grade,
            fingerprint,
            request: Request::default(),
            index: 0,
            version: GENERATOR_VERSION,
            spare_clues: Vec::new(),
            irrelevant_clues: Vec::new(),
            verified: Verified::default(),
            is_altered: false,
        }
    }

    /// A grade as it was stored.
    pub fn grade(
        level: Level,
        techniques: Vec<(Technique, usize)>,
        [suppositions, depth]: [usize; 2],
        score: u64,
    ) -> Grade {
        Grade { level, techniques, suppositions, depth, score }
    }
}

/// A generated puzzle with its solution, its grade, how it was made and how it was checked.
/// It never changes, and is cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record(Arc<RecordParts>);

impl From<RecordParts> for Record {
    fn from(parts: RecordParts) -> Self {
        Self(Arc::new(parts))
    }
}

impl Record {
    /// Its fields, for the writer of stored records.
    #[doc(hidden)]
    pub fn parts(&self) -> &RecordParts {
        &self.0
    }

    /// The solution, which holds the puzzle.
    pub fn solved(&self) -> &AnySolution {
        &self.0.solved
    }

    /// The puzzle, if it is a grid.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.solution().map(Solution::puzzle)
    }

    /// The solution, if the puzzle is a grid.
    pub fn solution(&self) -> Option<&Solution> {
        match self.solved() {
            AnySolution::Grid(solution) => Some(solution),
            AnySolution::Model(_) => None,
        }
    }

    /// The puzzle as it was printed when the record was made, in its own language.
    pub fn to_prose(&self) -> String {
        self.0.english.clone()
    }

    /// The same in English.
    pub fn to_english(&self) -> String {
        let translated = self.puzzle().filter(|puzzle| !puzzle.draft().language.is_english());
        translated.map_or_else(|| self.to_prose(), Puzzle::to_english)
    }

    /// How hard it was found to be when the record was made.
    pub fn grade(&self) -> &Grade {
        &self.0.grade
    }

    /// What it shares with the puzzles that differ from it only in names and order.
    pub fn fingerprint(&self) -> Fingerprint {
        self.0.fingerprint
    }

    /// The request that gave it.
    pub fn request(&self) -> &Request {
        &self.0.request
    }

    /// Its place in the request's series.
    pub fn index(&self) -> u64 {
        self.0.index
    }

    /// The version of the generator that made it.
    pub fn version(&self) -> u32 {
        self.0.version
    }

    /// The labels of the true clues that were added though they are not needed.
    pub fn spare_clues(&self) -> &[String] {
        &self.0.spare_clues
    }

    /// The labels of the clues that were added though they say nothing of the grid.
    pub fn irrelevant_clues(&self) -> &[String] {
        &self.0.irrelevant_clues
    }

    /// What the checks found when it was made.
    pub fn verified(&self) -> &Verified {
        &self.0.verified
    }
}
