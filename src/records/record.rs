//! A record as JSON.

use std::collections::BTreeMap;
use std::time::Duration;

use logigrid_core::tiling::{Tile, Tiling};
use logigrid_core::{
    AnyPuzzle, AnySolution, Category, Draft, Error, FaultKind, Grade, Puzzle, Record, RecordParts,
    Solution,
};
use serde::{Deserialize, Serialize};

use super::checksum::checksum;
use super::request::{RequestJson, is_default};
use crate::certificates::CertificateJson;
use crate::input::{ReadError, clean};
use crate::json::{self, AnyPuzzleJson, Json, PuzzleJson};

const FORMAT: &str = "logigrid-record";
const VERSION: u32 = 1;

/// Reading checks only that the fields fit together; [`Record::verify`] checks what they claim.
impl Json for Record {
    fn to_json(&self) -> Result<String, Error> {
        json::write(FORMAT, VERSION, &RecordJson::new(self)?)
    }

    fn from_json(text: &str) -> Result<Self, ReadError> {
        let stored = json::read::<RecordJson>(text, FORMAT, VERSION)?;
        stored.build().map_err(|error| ReadError::in_text(error, text))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordJson {
    fingerprint: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dominosa: Option<Vec<Vec<u32>>>,
    english: String,
    solution: SolutionJson,
    grade: GradeJson,
    made: MadeJson,
    verified: VerifiedJson,
    #[serde(default)]
    checksum: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct SolutionJson {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rows: Vec<BTreeMap<String, Held>>,
    #[serde(skip_serializing_if = "is_default")]
    false_clues: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    tiles: Vec<Tile>,
}

/// What a row has in a category.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a row's entry is an item, null, or a list of items")]
enum Held {
    One(Option<String>),
    Several(Vec<String>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GradeJson {
    level: String,
    techniques: BTreeMap<String, usize>,
    suppositions: usize,
    depth: usize,
    score: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MadeJson {
    generator: u32,
    request: RequestJson,
    index: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    spare_clues: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    irrelevant_clues: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct VerifiedJson {
    unique: bool,
    solved_without_guessing: bool,
    microseconds: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    certificate: Option<CertificateJson>,
}

impl RecordJson {
    fn new(record: &Record) -> Result<Self, Error> {
        let (grade, verified) = (record.grade(), record.verified());
        let AnyPuzzleJson { puzzle, dominosa, .. } = AnyPuzzleJson::new(&record.solved().puzzle())?;
        let mut solution = record.solution().map(SolutionJson::new).unwrap_or_default();
        solution.tiles.extend(record.tiling().iter().flat_map(Tiling::tiles));
        let mut json = Self {
            fingerprint: record.fingerprint().to_string(),
            puzzle,
            dominosa,
            english: record.to_prose(),
            solution,
            grade: GradeJson {
                level: grade.level.to_string(),
                techniques: grade.techniques.iter().map(|(it, n)| (it.to_string(), *n)).collect(),
                suppositions: grade.suppositions,
                depth: grade.depth,
                score: grade.score,
            },
            made: MadeJson {
                generator: record.version(),
                request: RequestJson::new(record.request())?,
                index: record.index(),
                spare_clues: record.spare_clues().to_vec(),
                irrelevant_clues: record.irrelevant_clues().to_vec(),
            },
            verified: VerifiedJson {
                unique: verified.unique,
                solved_without_guessing: verified.solved_without_guessing,
                microseconds: verified.time.as_micros() as u64,
                certificate: verified.certificate.as_ref().map(CertificateJson::new).transpose()?,
            },
            checksum: String::new(),
        };
        // Writing an altered record again must not make it pass for whole.
        if !record.parts().is_altered {
            json.checksum = json.sum()?;
        }
        Ok(json)
    }

    /// The checksum of all but `verified`, whose time differs between runs and whose claims are
    /// checked afresh. A field that is added later must be left out where it has its default.
    fn sum(&self) -> Result<String, Error> {
        let Self { fingerprint, puzzle, dominosa, english, solution, grade, made, .. } = self;
        let content = (fingerprint, puzzle, dominosa, english, solution, grade, made);
        let text = serde_json::to_string(&content)
            .map_err(|error| Error::invalid(FaultKind::Unsupported, error.to_string()))?;
        Ok(format!("{:016x}", checksum(clean(&text).as_bytes())))
    }

    fn build(self) -> Result<Record, Error> {
        let is_altered = self.checksum != self.sum()?;
        // The first generator took `1:00` to be before `12:00`, and its solutions rest on that.
        let build = if self.made.generator == 1 { Draft::build_as_written } else { Draft::build };
        let Self { puzzle, dominosa, .. } = self;
        let solved = match (AnyPuzzleJson { puzzle, dominosa, dominoes: None }).build(build)? {
            AnyPuzzle::Grid(puzzle) => AnySolution::Grid(self.solution.build(&puzzle)?),
            AnyPuzzle::Model(kind) => {
                let puzzle = kind.downcast().expect("only a Dominosa has a file form");
                (&Tiling::from_tiles(puzzle, &self.solution.tiles)?).into()
            }
        };
        let mut parts = RecordParts::new(solved, self.grade.build()?, self.fingerprint.parse()?);
        let (made, verified) = (self.made, self.verified);
        (parts.english, parts.is_altered) = (self.english, is_altered);
        (parts.request, parts.index, parts.version) =
            (made.request.build(build)?, made.index, made.generator);
        (parts.spare_clues, parts.irrelevant_clues) = (made.spare_clues, made.irrelevant_clues);
        parts.verified.unique = verified.unique;
        parts.verified.solved_without_guessing = verified.solved_without_guessing;
        parts.verified.time = Duration::from_micros(verified.microseconds);
        parts.verified.certificate =
            verified.certificate.map(CertificateJson::build).transpose()?;
        Ok(parts.into())
    }
}

impl SolutionJson {
    fn new(solution: &Solution) -> Self {
        let puzzle = solution.puzzle();
        let entry = |row, category: &Category| {
            let mut names =
                solution.items(row, category.id()).map(|it| puzzle[it].name().to_owned());
            let held = match category.is_several() {
                true => Held::Several(names.collect()),
                false => Held::One(names.next()),
            };
            (category.name().to_owned(), held)
        };
        let row = |row| puzzle.categories().iter().map(|category| entry(row, category)).collect();
        let labels = solution.false_clues().iter().map(|&it| puzzle.clue(it).label().to_owned());
        Self {
            rows: (0..puzzle.row_count()).map(row).collect(),
            false_clues: labels.collect(),
            tiles: Vec::new(),
        }
    }

    fn build(self, puzzle: &Puzzle) -> Result<Solution, Error> {
        let mut ticks = Vec::new();
        for (row, entries) in self.rows.iter().enumerate() {
            for (category, held) in entries {
                let names = match held {
                    Held::One(name) => name.as_slice(),
                    Held::Several(names) => names,
                };
                for name in names {
                    ticks.push((row, puzzle.find_item_in(category, name)?));
                }
            }
        }
        let false_clues = self.false_clues.iter().map(|label| puzzle.find_clue(label));
        Solution::from_ticks(puzzle, ticks, &false_clues.collect::<Result<Vec<_>, _>>()?)
    }
}

impl GradeJson {
    fn build(self) -> Result<Grade, Error> {
        let counted = self.techniques.iter().map(|(name, &count)| Ok((name.parse()?, count)));
        let mut techniques = counted.collect::<Result<Vec<_>, Error>>()?;
        techniques.sort_unstable();
        let nesting = [self.suppositions, self.depth];
        Ok(RecordParts::grade(self.level.parse()?, techniques, nesting, self.score))
    }
}
