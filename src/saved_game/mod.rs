//! Games as JSON: the puzzle and the moves. Automatic marks are worked out again on reading.

use logigrid_core::{
    ClueId, Error, FaultKind, Game, GameRecord, Grounds, ItemId, Limits, Mark, Move, Puzzle,
};
use serde::{Deserialize, Serialize};

use crate::input::ReadError;
use crate::json::{self, Json, PuzzleJson};

const FORMAT: &str = "logigrid-game";
const VERSION: u32 = 1;

impl Json for Game {
    fn to_json(&self) -> Result<String, Error> {
        self.record().to_json()
    }

    /// To resume within limits, read a [`GameRecord`] and call [`Game::from_record`].
    fn from_json(text: &str) -> Result<Self, ReadError> {
        Ok(Self::from_record(GameRecord::from_json(text)?, Limits::new())?)
    }
}

impl Json for GameRecord {
    fn to_json(&self) -> Result<String, Error> {
        json::write(FORMAT, VERSION, &GameJson::new(self)?)
    }

    fn from_json(text: &str) -> Result<Self, ReadError> {
        let stored: GameJson = json::read(text, FORMAT, VERSION)?;
        stored.build().map_err(|error| ReadError::in_text(error, text))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game")]
struct GameJson {
    puzzle: PuzzleJson,
    board: String,
    assistance: String,
    locked: Vec<MarkJson>,
    moves: Vec<MoveJson>,
    undone: Vec<MoveJson>,
    hints: u64,
    data: String,
}

/// A category's name and an item's.
type ItemJson = (String, String);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mark")]
struct MarkJson {
    a: ItemJson,
    b: ItemJson,
    together: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum MoveJson {
    Set(MarkJson),
    Clear {
        a: ItemJson,
        b: ItemJson,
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
}

fn each<A, B>(values: &[A], convert: impl Fn(&A) -> Result<B, Error>) -> Result<Vec<B>, Error> {
    values.iter().map(convert).collect()
}

impl GameJson {
    fn new(record: &GameRecord) -> Result<Self, Error> {
        let writer = Writer(&record.puzzle);
        Ok(Self {
            puzzle: PuzzleJson::new(&record.puzzle)?,
            board: record.board.as_str().into(),
            assistance: record.assistance.as_str().into(),
            locked: writer.marks(&record.locked)?,
            moves: each(&record.moves, |played| writer.played(played))?,
            undone: each(&record.undone, |played| writer.played(played))?,
            hints: record.hints,
            data: record.data.clone(),
        })
    }

    fn build(self) -> Result<GameRecord, Error> {
        let puzzle = self.puzzle.build()?;
        let (reader, mut record) = (Reader(&puzzle), GameRecord::new(&puzzle, self.board.parse()?));
        record.assistance = self.assistance.parse()?;
        record.locked = reader.marks(&self.locked)?;
        record.moves = each(&self.moves, |played| reader.played(played))?;
        record.undone = each(&self.undone, |played| reader.played(played))?;
        record.hints = self.hints;
        record.data = self.data;
        Ok(record)
    }
}

struct Writer<'p>(&'p Puzzle);

fn foreign() -> Error {
    let message = "a mark or move is not one of this puzzle's; take the record from its game";
    Error::invalid(FaultKind::Argument, message)
}

impl Writer<'_> {
    fn item(&self, item: ItemId) -> Result<ItemJson, Error> {
        let item = self.0.items().get(item.index()).ok_or_else(foreign)?;
        Ok((self.0[item.category()].name().into(), item.name().into()))
    }

    fn clue(&self, clue: ClueId) -> Result<String, Error> {
        Ok(self.0.clues().nth(clue.index()).ok_or_else(foreign)?.label().into())
    }

    fn mark(&self, mark: &Mark) -> Result<MarkJson, Error> {
        Ok(MarkJson { a: self.item(mark.a)?, b: self.item(mark.b)?, together: mark.together })
    }

    fn marks(&self, marks: &[Mark]) -> Result<Vec<MarkJson>, Error> {
        each(marks, |mark| self.mark(mark))
    }

    fn played(&self, played: &Move) -> Result<MoveJson, Error> {
        Ok(match played {
            Move::Set(mark) => MoveJson::Set(self.mark(mark)?),
            &Move::Clear(a, b) => MoveJson::Clear { a: self.item(a)?, b: self.item(b)? },
            Move::Suppose(mark) => MoveJson::Suppose(self.mark(mark)?),
            Move::TakeBack => MoveJson::TakeBack,
            Move::Accept => MoveJson::Accept,
            Move::Apply(marks, grounds) => MoveJson::Apply {
                marks: self.marks(marks)?,
                technique: grounds.technique.as_str().into(),
                clues: each(&grounds.clues, |&clue| self.clue(clue))?,
                premises: self.marks(&grounds.premises)?,
                text: grounds.text.clone(),
            },
            &Move::Strike(clue, struck) => MoveJson::Strike { clue: self.clue(clue)?, struck },
            _ => return Err(foreign()),
        })
    }
}

struct Reader<'p>(&'p Puzzle);

impl Reader<'_> {
    fn item(&self, (category, item): &ItemJson) -> Result<ItemId, Error> {
        self.0.find_item_in(category, item)
    }

    fn mark(&self, mark: &MarkJson) -> Result<Mark, Error> {
        Ok(Mark { a: self.item(&mark.a)?, b: self.item(&mark.b)?, together: mark.together })
    }

    fn marks(&self, marks: &[MarkJson]) -> Result<Vec<Mark>, Error> {
        each(marks, |mark| self.mark(mark))
    }

    fn played(&self, played: &MoveJson) -> Result<Move, Error> {
        Ok(match played {
            MoveJson::Set(mark) => Move::Set(self.mark(mark)?),
            MoveJson::Clear { a, b } => Move::Clear(self.item(a)?, self.item(b)?),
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
        })
    }
}
