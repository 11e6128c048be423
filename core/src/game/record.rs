//! A game as plain data, to start from or to store.

use super::position::Position;
use super::{Assistance, Game, Move};
use crate::base::{Error, Limits, Meter};
use crate::kind::Kind;
use crate::model::Puzzle;
use crate::steps::Board;

/// The work of one move.
const MOVE: usize = 8;

/// All that makes up a game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRecord<K: Kind = Puzzle> {
    /// The puzzle.
    pub puzzle: K,
    /// The cells that the player has.
    pub board: Board,
    /// How much is marked for the player.
    pub assistance: Assistance,
    /// The starting marks, which cannot be changed.
    pub locked: Vec<K::Mark>,
    /// The moves that stand, earliest first.
    pub moves: Vec<Move<K::Mark>>,
    /// The moves that can be redone, in the order in which they were undone.
    pub undone: Vec<Move<K::Mark>>,
    /// How many hints were given.
    pub hints: u64,
    /// The marks that those have given away. To be told of them again is no new hint.
    pub hinted: Vec<K::Mark>,
    /// The app's own data.
    pub data: String,
}

impl<K: Kind> GameRecord<K> {
    /// A game that has not begun, with no locked marks and no assistance.
    pub fn new(puzzle: &K, board: Board) -> Self {
        Self {
            puzzle: puzzle.clone(),
            board,
            assistance: Assistance::None,
            locked: Vec::new(),
            moves: Vec::new(),
            undone: Vec::new(),
            hints: 0,
            hinted: Vec::new(),
            data: String::new(),
        }
    }
}

impl<K: Kind> Game<K> {
    /// Starts or resumes a game. Every move is checked. The limits bound this call and later ones.
    pub fn from_record(record: GameRecord<K>, limits: Limits) -> Result<Self, Error> {
        let blank = Self::new(&record.puzzle, record.board);
        let mut game = Self { record, limits, ..blank };
        let GameRecord { locked, moves, undone, .. } = &game.record;
        let limits = game.limits.started();
        let mut meter = Meter::start(&limits);
        let mut play_all =
            |position: &mut Position, moves: &mut dyn Iterator<Item = (usize, &Move<K::Mark>)>| {
                for (number, played) in moves {
                    meter.charge(MOVE)?;
                    position.play(&game.field, played).map_err(|error| in_move(error, number))?;
                }
                Ok::<_, Error>(())
            };
        let mut position = Position::start(&game.field, locked)?;
        play_all(&mut position, &mut (1..).zip(moves))?;
        play_all(&mut position.clone(), &mut (moves.len() + 1..).zip(undone.iter().rev()))?;
        game.take_up(position, &limits)?;
        Ok(game)
    }

    /// All that makes it up.
    pub fn record(&self) -> &GameRecord<K> {
        &self.record
    }
}

fn in_move(error: Error, number: usize) -> Error {
    match error {
        Error::Invalid(faults) => Error::Invalid(
            faults.into_iter().map(|it| it.within(format!("move {number}"))).collect(),
        ),
        other => other,
    }
}
