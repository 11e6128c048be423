//! What some moves come to, before any assistance.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::entry::Cause;
use super::{Author, Entry, Move};
use crate::base::{Error, FaultKind};
use crate::model::{CategoryId, ClueId, ItemId, Mark, Puzzle};
use crate::steps::Board;

/// Each open supposition keeps a copy of the marks, so their number is bounded.
const MOST_SUPPOSITIONS: usize = 100;

/// Two items, in listed order.
pub(super) type Cell = (ItemId, ItemId);

pub(super) fn cell_of(mark: Mark) -> Cell {
    (mark.a.min(mark.b), mark.a.max(mark.b))
}

pub(super) fn refused(message: impl Into<String>) -> Error {
    Error::invalid(FaultKind::Argument, message)
}

/// A puzzle's cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Table {
    pub(super) puzzle: Puzzle,
    pub(super) board: Board,
}

impl Table {
    pub(super) fn has_grid(&self, a: CategoryId, b: CategoryId) -> bool {
        a != b && (self.board == Board::Pairs || a.min(b) == CategoryId::ROWS)
    }

    pub(super) fn check_grid(&self, a: CategoryId, b: CategoryId) -> Result<(), Error> {
        self.check_category(a.max(b))?;
        if self.has_grid(a, b) {
            return Ok(());
        }
        let [first, second, rows] = [a, b, CategoryId::ROWS].map(|id| self.puzzle[id].name());
        Err(refused(match a == b {
            true => format!("`{first}` has no cells with itself; take two different categories"),
            false => format!(
                "this board has no cells between `{first}` and `{second}`; take one of them against `{rows}`, or play on the board `pairs`"
            ),
        }))
    }

    pub(super) fn check_category(&self, category: CategoryId) -> Result<(), Error> {
        let (index, count) = (category.index(), self.puzzle.categories().len());
        if index < count {
            return Ok(());
        }
        Err(refused(format!("there is no category {index}; give an index below {count}")))
    }

    /// The cell between two items, if the board has it.
    pub(super) fn cell(&self, a: ItemId, b: ItemId) -> Result<Cell, Error> {
        let mark = Mark::new(a, b, true);
        self.puzzle.check_mark(mark)?;
        self.check_grid(self.puzzle[a].category(), self.puzzle[b].category())?;
        Ok(cell_of(mark))
    }

    fn fault_at(&self, (a, b): Cell, fault: &str) -> Error {
        let [a, b] = [a, b].map(|item| self.puzzle[item].name());
        refused(format!("the cell of `{a}` and `{b}` {fault}"))
    }
}

/// Each marked cell, with the time of its entry.
type Marks = BTreeMap<Cell, (usize, Entry)>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Position {
    marks: Marks,
    time: usize,
    /// The marks as they were before each open supposition.
    before: Vec<Marks>,
    pub(super) struck: BTreeSet<ClueId>,
}

impl Position {
    pub(super) fn start(table: &Table, locked: &[Mark]) -> Result<Self, Error> {
        let mut position = Self::default();
        for &mark in locked {
            let cell = table.cell(mark.a, mark.b)?;
            if position.at(cell).is_some_and(|earlier| earlier.mark.together != mark.together) {
                return Err(table.fault_at(cell, "is locked as a tick and as a cross; drop one"));
            }
            position.write(mark, Author::Locked, Cause::Choice);
        }
        Ok(position)
    }

    pub(super) fn at(&self, cell: Cell) -> Option<&Entry> {
        self.marks.get(&cell).map(|(_, entry)| entry)
    }

    pub(super) fn depth(&self) -> usize {
        self.before.len()
    }

    /// The entries, earliest first.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let mut timed: Vec<_> = self.marks.values().collect();
        timed.sort_by_key(|(time, _)| time);
        timed.into_iter().map(|(_, entry)| entry.clone()).collect()
    }

    /// Makes a move, and says whether it changed anything. After an error, discard the position.
    pub(super) fn play(&mut self, table: &Table, played: &Move) -> Result<bool, Error> {
        Ok(match *played {
            Move::Set(mark) => self.enter(table, mark, Author::Player, Cause::Choice)?,
            Move::Clear(a, b) => {
                let cell = self.unlocked(table, a, b)?;
                self.marks.remove(&cell).is_some()
            }
            Move::Suppose(mark) => {
                let cell = self.unlocked(table, mark.a, mark.b)?;
                if self.at(cell).is_some() {
                    return Err(table.fault_at(cell, "is marked already; clear it to suppose it"));
                }
                if self.depth() == MOST_SUPPOSITIONS {
                    let message =
                        format!("{MOST_SUPPOSITIONS} suppositions are open; take one back first");
                    return Err(Error::invalid(FaultKind::TooLarge, message));
                }
                self.before.push(self.marks.clone());
                self.write(mark, Author::Supposition, Cause::Choice);
                true
            }
            Move::TakeBack => self.before.pop().map(|marks| self.marks = marks).is_some(),
            Move::Accept => self.accept(),
            Move::Apply(ref marks, ref grounds) => {
                table.puzzle.clue_set(&grounds.clues)?;
                grounds.premises.iter().try_for_each(|&mark| table.puzzle.check_mark(mark))?;
                let (cause, mut changed) = (Cause::Hint(Arc::new(grounds.clone())), false);
                for &mark in marks {
                    changed |= self.enter(table, mark, Author::Hint, cause.clone())?;
                }
                changed
            }
            Move::Strike(clue, struck) => {
                table.puzzle.clue_set(&[clue])?;
                if struck { self.struck.insert(clue) } else { self.struck.remove(&clue) }
            }
        })
    }

    fn unlocked(&self, table: &Table, a: ItemId, b: ItemId) -> Result<Cell, Error> {
        let cell = table.cell(a, b)?;
        if self.at(cell).is_some_and(|entry| entry.author == Author::Locked) {
            return Err(table.fault_at(cell, "is locked; mark another"));
        }
        Ok(cell)
    }

    fn enter(
        &mut self,
        table: &Table,
        mark: Mark,
        author: Author,
        cause: Cause,
    ) -> Result<bool, Error> {
        if self.at(cell_of(mark)).is_some_and(|entry| entry.mark.together == mark.together) {
            return Ok(false);
        }
        self.unlocked(table, mark.a, mark.b)?;
        self.write(mark, author, cause);
        Ok(true)
    }

    fn write(&mut self, mark: Mark, author: Author, cause: Cause) {
        let mark = Mark::new(mark.a, mark.b, mark.together);
        let entry = Entry { mark, author, depth: self.depth(), cause };
        self.time += 1;
        self.marks.insert(cell_of(mark), (self.time, entry));
    }

    fn accept(&mut self) -> bool {
        if self.before.pop().is_none() {
            return false;
        }
        let depth = self.depth();
        for (_, entry) in self.marks.values_mut().filter(|(_, entry)| entry.depth > depth) {
            entry.depth = depth;
            if entry.author == Author::Supposition {
                entry.author = Author::Player;
            }
        }
        true
    }
}
