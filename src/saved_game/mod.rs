//! Games as JSON: the puzzle and the moves. Automatic marks are worked out again on reading.

use logigrid_core::variables::Model;
use logigrid_core::{
    AnyPuzzle, Draft, Error, Fact, FaultKind, Game, GameRecord, Grounds, Kind, Limits, MarkSide,
    Move, NamedMark, Puzzle, Value,
};
use serde::{Deserialize, Serialize};

use crate::input::ReadError;
use crate::json::{self, AnyPuzzleJson, Json, ModelJson, PuzzleJson, ValueJson, each};

const FORMAT: &str = "logigrid-game";
const VERSION: u32 = 2;

/// A game of any kind that has a file form, as JSON.
pub fn game_to_json<K: Kind>(record: &GameRecord<K>) -> Result<String, Error> {
    json::write(FORMAT, VERSION, &GameJson::new(record)?)
}

/// Resumes a saved game of any kind. The limits bound this call and the game's later ones.
pub fn game_from_json(text: &str, limits: Limits) -> Result<Game<AnyPuzzle>, ReadError> {
    let started = limits.started();
    let mut game = Game::from_record(read(text, &started, Ok)?, started)?;
    game.set_limits(limits);
    Ok(game)
}

fn read<K: Kind>(
    text: &str,
    limits: &Limits,
    narrow: fn(AnyPuzzle) -> Result<K, Error>,
) -> Result<GameRecord<K>, ReadError> {
    limits.check()?;
    let (stored, version) = json::read_with_version::<GameJson>(text, FORMAT, VERSION)?;
    // Version 1 took `1:00` to be before `12:00`, and its moves rest on that.
    let build_grid = if version == 1 { Draft::build_as_written } else { Draft::build };
    stored.build(build_grid, narrow, limits).map_err(|error| ReadError::in_text(error, text))
}

impl Json for Game {
    fn to_json(&self) -> Result<String, Error> {
        game_to_json(self.record())
    }

    /// For a game of another kind, or to resume within limits, see [`game_from_json`].
    fn from_json(text: &str) -> Result<Self, ReadError> {
        Ok(Self::from_record(GameRecord::from_json(text)?, Limits::new())?)
    }
}

impl Json for GameRecord {
    fn to_json(&self) -> Result<String, Error> {
        game_to_json(self)
    }

    fn from_json(text: &str) -> Result<Self, ReadError> {
        read(text, &Limits::new(), |puzzle| puzzle.grid("`from_json`").cloned())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game")]
struct GameJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dominosa: Option<Vec<Vec<u32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dominoes: Option<Vec<(u32, u32)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<ModelJson>,
    board: String,
    assistance: String,
    locked: Vec<MarkJson>,
    moves: Vec<MoveJson>,
    undone: Vec<MoveJson>,
    hints: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<MarkJson>,
    data: String,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a category and an item in a list, a name or a value")]
enum SideJson {
    Item(String, String),
    Value(ValueJson),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mark")]
struct MarkJson {
    a: SideJson,
    b: SideJson,
    together: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum MoveJson {
    Set(MarkJson),
    Clear {
        a: SideJson,
        b: SideJson,
    },
    Stroke {
        clear: Vec<[SideJson; 2]>,
        set: Vec<MarkJson>,
    },
    Suppose(MarkJson),
    TakeBack,
    Accept,
    Apply {
        marks: Vec<MarkJson>,
        technique: String,
        clues: Vec<String>,
        premises: Vec<MarkJson>,
        text: String,
    },
    Strike {
        clue: String,
        struck: bool,
    },
    Pencil(MarkJson),
    Erase {
        a: SideJson,
        b: SideJson,
    },
    Reveal(MarkJson),
    Restart,
}

impl GameJson {
    fn new<K: Kind>(record: &GameRecord<K>) -> Result<Self, Error> {
        let any = record.puzzle.to_any();
        let model = any.downcast::<Model>().map(ModelJson::new).transpose()?;
        let AnyPuzzleJson { puzzle, dominosa, dominoes } =
            if model.is_some() { AnyPuzzleJson::default() } else { AnyPuzzleJson::new(&any)? };
        let writer = GameWriter(&record.puzzle);
        Ok(Self {
            puzzle,
            dominosa,
            dominoes,
            model,
            board: record.board.as_str().into(),
            assistance: record.assistance.as_str().into(),
            locked: writer.marks(&record.locked)?,
            moves: each(&record.moves, |played| writer.played(played))?,
            undone: each(&record.undone, |played| writer.played(played))?,
            hints: record.hints,
            hinted: writer.marks(&record.hinted)?,
            data: record.data.clone(),
        })
    }

    fn build<K: Kind>(
        self,
        build_grid: fn(Draft) -> Result<Puzzle, Error>,
        narrow: fn(AnyPuzzle) -> Result<K, Error>,
        limits: &Limits,
    ) -> Result<GameRecord<K>, Error> {
        let Self { puzzle, dominosa, dominoes, model, .. } = self;
        let puzzle = narrow(match model {
            None => AnyPuzzleJson { puzzle, dominosa, dominoes }.build(build_grid)?,
            Some(model) if puzzle.is_none() && dominosa.is_none() => model.build()?.to_any(),
            Some(_) => {
                let message = "it must hold one puzzle; keep either `model` or the other";
                return Err(Error::invalid(FaultKind::Syntax, message));
            }
        })?;
        let (reader, mut record) =
            (MoveReader(&puzzle), GameRecord::new(&puzzle, self.board.parse()?));
        let played = |played: &MoveJson| limits.check().and_then(|()| reader.played(played));
        record.assistance = self.assistance.parse()?;
        record.locked = reader.marks(&self.locked)?;
        record.moves = each(&self.moves, played)?;
        record.undone = each(&self.undone, played)?;
        record.hints = self.hints;
        record.hinted = reader.marks(&self.hinted)?;
        record.data = self.data;
        Ok(record)
    }
}

struct GameWriter<'p, K>(&'p K);

fn foreign() -> Error {
    let message = "a mark or move is not one of this puzzle's; take the record from its game";
    Error::invalid(FaultKind::Argument, message)
}

impl<K: Kind> GameWriter<'_, K> {
    fn mark(&self, &mark: &K::Mark) -> Result<MarkJson, Error> {
        let side = |side: MarkSide| match &side.category {
            Some(category) => SideJson::Item(category.to_string(), side.to_string()),
            None => SideJson::Value((&side.value).into()),
        };
        let NamedMark { a, b, holds } = self.0.name_mark(mark.into())?;
        Ok(MarkJson { a: side(a), b: side(b), together: holds })
    }

    fn marks(&self, marks: &[K::Mark]) -> Result<Vec<MarkJson>, Error> {
        each(marks, |mark| self.mark(mark))
    }

    fn played(&self, played: &Move<K::Mark>) -> Result<MoveJson, Error> {
        let label = |&clue: &_| self.0.clue_label(clue).map(str::to_owned);
        Ok(match played {
            Move::Set(mark) => MoveJson::Set(self.mark(mark)?),
            Move::Clear(mark) => {
                let MarkJson { a, b, .. } = self.mark(mark)?;
                MoveJson::Clear { a, b }
            }
            Move::Stroke { clear, set } => MoveJson::Stroke {
                clear: self.marks(clear)?.into_iter().map(|it| [it.a, it.b]).collect(),
                set: self.marks(set)?,
            },
            Move::Suppose(mark) => MoveJson::Suppose(self.mark(mark)?),
            Move::TakeBack => MoveJson::TakeBack,
            Move::Accept => MoveJson::Accept,
            Move::Apply(marks, grounds) => MoveJson::Apply {
                marks: self.marks(marks)?,
                technique: grounds.technique.as_str().into(),
                clues: each(&grounds.clues, label)?,
                premises: self.marks(&grounds.premises)?,
                text: grounds.text.clone(),
            },
            Move::Strike(clue, struck) => MoveJson::Strike { clue: label(clue)?, struck: *struck },
            Move::Pencil(mark) => MoveJson::Pencil(self.mark(mark)?),
            Move::Erase(mark) => {
                let MarkJson { a, b, .. } = self.mark(mark)?;
                MoveJson::Erase { a, b }
            }
            Move::Reveal(mark) => MoveJson::Reveal(self.mark(mark)?),
            Move::Restart => MoveJson::Restart,
            _ => return Err(foreign()),
        })
    }
}

struct MoveReader<'p, K>(&'p K);

impl<K: Kind> MoveReader<'_, K> {
    fn between(&self, sides: [&SideJson; 2], together: bool) -> Result<K::Mark, Error> {
        let [a, b] = sides.map(|side| match side {
            SideJson::Item(category, item) => MarkSide::from((category.as_str(), item.as_str())),
            SideJson::Value(value) => Value::from(value).into(),
        });
        let fact: Fact = self.0.find_mark(&NamedMark::new(a, b, together))?;
        fact.try_into().map_err(|_| foreign())
    }

    fn mark(&self, mark: &MarkJson) -> Result<K::Mark, Error> {
        self.between([&mark.a, &mark.b], mark.together)
    }

    fn marks(&self, marks: &[MarkJson]) -> Result<Vec<K::Mark>, Error> {
        each(marks, |mark| self.mark(mark))
    }

    fn played(&self, played: &MoveJson) -> Result<Move<K::Mark>, Error> {
        Ok(match played {
            MoveJson::Set(mark) => Move::Set(self.mark(mark)?),
            MoveJson::Clear { a, b } => Move::Clear(self.between([a, b], true)?),
            MoveJson::Stroke { clear, set } => Move::Stroke {
                clear: each(clear, |[a, b]| self.between([a, b], true))?,
                set: self.marks(set)?,
            },
            MoveJson::Suppose(mark) => Move::Suppose(self.mark(mark)?),
            MoveJson::TakeBack => Move::TakeBack,
            MoveJson::Accept => Move::Accept,
            MoveJson::Apply { marks, technique, clues, premises, text } => {
                let clues = each(clues, |label| self.0.find_clue(label))?;
                let grounds =
                    Grounds::new(technique.parse()?, clues, self.marks(premises)?, text.clone());
                Move::Apply(self.marks(marks)?, grounds)
            }
            MoveJson::Strike { clue, struck } => Move::Strike(self.0.find_clue(clue)?, *struck),
            MoveJson::Pencil(mark) => Move::Pencil(self.mark(mark)?),
            MoveJson::Erase { a, b } => Move::Erase(self.between([a, b], true)?),
            MoveJson::Reveal(mark) => Move::Reveal(self.mark(mark)?),
            MoveJson::Restart => Move::Restart,
        })
    }
}
