//! The game, and making and taking back its moves.

use super::assist::Log;
use super::board::{Playfield, Shown, refused, signed};
use super::entry::{own_mark, own_marks};
use super::position::Position;
use super::{Assistance, GameRecord, Grounds, Move};
use crate::base::{Error, Limits};
use crate::kind::Kind;
use crate::model::{ClueId, Puzzle};
use crate::steps::{Board, Step};

/// A player's marks on a puzzle of any [`Kind`], with their history.
///
/// A call that fails changes nothing. A move that would change nothing returns false, and is not
/// recorded. Nothing is compared with the solution until a check or a hint is asked for.
#[derive(Debug, Clone)]
pub struct Game<K: Kind = Puzzle> {
    pub(super) record: GameRecord<K>,
    pub(super) field: Playfield,
    pub(super) position: Position,
    pub(super) log: Log<K::Mark>,
    pub(super) limits: Limits,
}

impl<K: Kind> Game<K> {
    /// An empty board without assistance. Only a grid has a choice of boards. For locked marks, see
    /// [`Self::from_record`].
    pub fn new(puzzle: &K, board: Board) -> Self {
        Self {
            record: GameRecord::new(puzzle, board),
            field: Playfield { puzzle: puzzle.to_any(), board },
            position: Position::default(),
            log: Log { entries: Vec::new(), shown: Shown::new() },
            limits: Limits::new(),
        }
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &K {
        &self.record.puzzle
    }

    /// Its board.
    pub fn board(&self) -> Board {
        self.field.board
    }

    /// Bounds each later call. Only hints, checks and assistance that uses clues can take long.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// How much is marked for the player.
    pub fn assistance(&self) -> Assistance {
        self.record.assistance
    }

    /// Changes that, for the marks made so far too. It is no move.
    pub fn set_assistance(&mut self, assistance: Assistance) -> Result<(), Error> {
        self.log = Log::new(&self.field, self.position.entries(), assistance, &self.limits)?;
        self.record.assistance = assistance;
        Ok(())
    }

    /// The app's own data, which is saved with the game and never read.
    pub fn data(&self) -> &str {
        &self.record.data
    }

    /// Replaces it.
    pub fn set_data(&mut self, data: impl Into<String>) {
        self.record.data = data.into();
    }

    /// Makes any move. The moves that were undone can then no longer be redone.
    pub fn play(&mut self, played: Move<K::Mark>) -> Result<bool, Error> {
        // A cell goes by its tick, as it does in a saved game.
        let cell = |mark: K::Mark| own_mark(signed(mark.into(), true)).unwrap_or(mark);
        let played = match played {
            Move::Clear(mark) => Move::Clear(cell(mark)),
            Move::Erase(mark) => Move::Erase(cell(mark)),
            Move::Stroke { clear, set } => {
                Move::Stroke { clear: clear.into_iter().map(cell).collect(), set }
            }
            other => other,
        };
        let changed = self.advance(&played)?;
        if changed {
            self.record.moves.push(played);
            self.record.undone.clear();
        }
        Ok(changed)
    }

    /// Makes a mark. It overrules an automatic one.
    pub fn set(&mut self, mark: K::Mark) -> Result<bool, Error> {
        self.play(Move::Set(mark))
    }

    /// Takes the cell of this mark from blank to cross to tick and back, and returns what it then
    /// shows. An automatic tick cannot be blanked, so it becomes a cross.
    pub fn cycle_mark(&mut self, mark: K::Mark) -> Result<Option<bool>, Error> {
        let is_made = self.position.at(self.field.mark(mark)?).is_some();
        match self.shown(mark)? {
            Some(true) if is_made => self.play(Move::Clear(mark)),
            shown => self.set(own_mark(signed(mark.into(), shown == Some(false))).unwrap_or(mark)),
        }?;
        self.shown(mark)
    }

    /// Makes a mark that opens a supposition. Suppositions may nest.
    pub fn suppose(&mut self, mark: K::Mark) -> Result<bool, Error> {
        self.play(Move::Suppose(mark))
    }

    /// Takes back the latest open supposition and all that followed it.
    pub fn take_back(&mut self) -> Result<bool, Error> {
        self.play(Move::TakeBack)
    }

    /// Closes the latest open supposition, and keeps its marks.
    pub fn accept(&mut self) -> Result<bool, Error> {
        self.play(Move::Accept)
    }

    /// How many suppositions are open.
    pub fn depth(&self) -> usize {
        self.position.depth()
    }

    /// Makes the marks of a hint, or of any step of this puzzle, as one move.
    pub fn apply(&mut self, hint: &Step) -> Result<bool, Error> {
        if !hint.origin.is(&self.field.puzzle) {
            return Err(refused("this hint is for another puzzle; apply one of this game's own"));
        }
        self.play(Move::Apply(own_marks(&hint.conclusions), Grounds::of(self.puzzle(), hint)?))
    }

    /// Strikes a clue out, or restores it.
    pub fn strike(&mut self, clue: ClueId, struck: bool) -> Result<bool, Error> {
        self.play(Move::Strike(clue, struck))
    }

    /// The clues that are struck out, in listed order.
    pub fn struck(&self) -> Vec<ClueId> {
        self.position.struck.iter().copied().collect()
    }

    /// Pencils a tick or a cross into its cell: a note that is never checked, and from which nothing
    /// follows. It stays when the cell is marked, and when a supposition is taken back.
    pub fn pencil(&mut self, mark: K::Mark) -> Result<bool, Error> {
        self.play(Move::Pencil(mark))
    }

    /// Rubs out the pencil mark in the cell of this mark.
    pub fn erase(&mut self, mark: K::Mark) -> Result<bool, Error> {
        self.play(Move::Erase(mark))
    }

    /// The pencil marks, in the order of their cells.
    pub fn pencil_marks(&self) -> Vec<K::Mark> {
        self.position.pencilled.values().copied().filter_map(own_mark).collect()
    }

    /// Takes away all but the locked marks, with the suppositions, pencil marks and strikes. It is a
    /// move, so it can be undone, and the count of hints stays.
    pub fn restart(&mut self) -> Result<bool, Error> {
        self.play(Move::Restart)
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        !self.record.moves.is_empty()
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        !self.record.undone.is_empty()
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Result<bool, Error> {
        let Some((_, earlier)) = self.record.moves.split_last() else { return Ok(false) };
        let mut position = Position::start(&self.field, &self.record.locked)?;
        for played in earlier {
            position.play(&self.field, played)?;
        }
        self.take_up(position, &self.limits.clone())?;
        self.record.undone.extend(self.record.moves.pop());
        Ok(true)
    }

    /// Makes again the move that was last undone, if there is one.
    pub fn redo(&mut self) -> Result<bool, Error> {
        let Some(played) = self.record.undone.last().cloned() else { return Ok(false) };
        self.advance(&played)?;
        self.record.moves.extend(self.record.undone.pop());
        Ok(true)
    }

    fn advance(&mut self, played: &Move<K::Mark>) -> Result<bool, Error> {
        let mut position = self.position.clone();
        let changed = position.play(&self.field, played)?;
        if changed {
            self.take_up(position, &self.limits.clone())?;
        }
        Ok(changed)
    }

    pub(super) fn take_up(&mut self, position: Position, limits: &Limits) -> Result<(), Error> {
        self.log = Log::new(&self.field, position.entries(), self.assistance(), limits)?;
        self.position = position;
        Ok(())
    }
}

/// Games are equal if their records are. Limits are no part of that.
impl<K: Kind> PartialEq for Game<K> {
    fn eq(&self, other: &Self) -> bool {
        self.record == other.record
    }
}

impl<K: Kind + Eq> Eq for Game<K> {}
