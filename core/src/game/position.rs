//! What some moves come to, before any assistance.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::board::{Playfield, signed};
use super::entry::Cause;
use super::{Author, Entry, Move};
use crate::base::{Error, FaultKind, Sort};
use crate::kind::Kind;
use crate::model::ClueId;
use crate::steps::Fact;

/// Accepting a supposition goes through all that it changed, so their number is bounded.
const MOST_SUPPOSITIONS: usize = 100;

/// An entry, and the time at which it was made.
type Timed = (usize, Entry<Fact>);

#[derive(Debug, Clone, Default)]
pub(super) struct Position {
    /// Each marked cell, by its tick.
    marks: BTreeMap<Fact, Timed>,
    time: usize,
    /// For each open supposition, what the cells that have changed under it held before.
    before: Vec<BTreeMap<Fact, Option<Timed>>>,
    pub(super) struck: BTreeSet<ClueId>,
    /// The pencil mark of each cell that has one, by its tick.
    pub(super) pencilled: BTreeMap<Fact, Fact>,
}

impl Position {
    pub(super) fn start(
        field: &Playfield,
        locked: &[impl Into<Fact> + Copy],
    ) -> Result<Self, Error> {
        let mut position = Self::default();
        for &mark in locked {
            let mark = field.mark(mark)?;
            if position.at(mark).is_some_and(|earlier| earlier.mark != mark) {
                return Err(field.fault_at(mark, "is locked as a tick and as a cross; drop one"));
            }
            position.write(mark, Author::Locked, Cause::Choice);
        }
        Ok(position)
    }

    /// The entry in the cell of a mark.
    pub(super) fn at(&self, mark: Fact) -> Option<&Entry<Fact>> {
        self.marks.get(&signed(mark, true)).map(|(_, entry)| entry)
    }

    pub(super) fn depth(&self) -> usize {
        self.before.len()
    }

    /// The entries, earliest first.
    pub(super) fn entries(&self) -> Vec<Entry<Fact>> {
        let mut timed: Vec<_> = self.marks.values().collect();
        timed.order_by_key(|(time, _)| time);
        timed.into_iter().map(|(_, entry)| entry.clone()).collect()
    }

    /// Makes a move, and says whether it changed anything. After an error, discard the position.
    pub(super) fn play(
        &mut self,
        field: &Playfield,
        played: &Move<impl Into<Fact> + Copy>,
    ) -> Result<bool, Error> {
        Ok(match *played {
            Move::Set(mark) => {
                self.enter(field, field.mark(mark)?, Author::Player, Cause::Choice)?
            }
            Move::Clear(mark) => {
                let mark = self.unlocked(field, field.mark(mark)?)?;
                self.replace(signed(mark, true), None)
            }
            Move::Stroke { ref clear, ref set } => {
                let clear = clear.iter().map(|&mark| Move::Clear(mark.into()));
                let mut parts = clear.chain(set.iter().map(|&mark| Move::Set(mark.into())));
                parts.try_fold(false, |changed, part: Move<Fact>| {
                    self.play(field, &part).map(|own| own || changed)
                })?
            }
            Move::Suppose(mark) => {
                let mark = self.unlocked(field, field.mark(mark)?)?;
                if self.at(mark).is_some() {
                    return Err(field.fault_at(mark, "is marked already; clear it to suppose it"));
                }
                if self.depth() == MOST_SUPPOSITIONS {
                    let message =
                        format!("{MOST_SUPPOSITIONS} suppositions are open; take one back first");
                    return Err(Error::invalid(FaultKind::TooLarge, message));
                }
                self.before.push(BTreeMap::new());
                self.write(mark, Author::Supposition, Cause::Choice);
                true
            }
            Move::TakeBack => self.take_back(),
            Move::Accept => self.accept(),
            Move::Apply(ref marks, ref grounds) => {
                let (grounds, basis) =
                    (grounds.convert(|it| Some(it.into())), field.puzzle.basis());
                grounds
                    .clues
                    .iter()
                    .try_for_each(|&clue| field.puzzle.clue_label(clue).map(drop))?;
                grounds.premises.iter().try_for_each(|&mark| basis.own_mark(mark).map(drop))?;
                let (cause, mut changed) = (Cause::Hint(Arc::new(grounds)), false);
                for &mark in marks {
                    changed |= self.enter(field, field.mark(mark)?, Author::Hint, cause.clone())?;
                }
                changed
            }
            Move::Strike(clue, struck) => {
                field.puzzle.clue_label(clue)?;
                if struck { self.struck.insert(clue) } else { self.struck.remove(&clue) }
            }
            Move::Pencil(mark) => {
                let mark = self.unlocked(field, field.mark(mark)?)?;
                self.pencilled.insert(signed(mark, true), mark) != Some(mark)
            }
            Move::Erase(mark) => self.pencilled.remove(&signed(field.mark(mark)?, true)).is_some(),
            Move::Reveal(mark) => {
                self.enter(field, field.mark(mark)?, Author::Revealed, Cause::Choice)?
            }
            Move::Restart => self.restart(),
        })
    }

    pub(super) fn unlocked(&self, field: &Playfield, mark: Fact) -> Result<Fact, Error> {
        if self.at(mark).is_some_and(|entry| entry.author == Author::Locked) {
            return Err(field.fault_at(mark, "is locked; mark another"));
        }
        Ok(mark)
    }

    fn enter(
        &mut self,
        field: &Playfield,
        mark: Fact,
        author: Author,
        cause: Cause,
    ) -> Result<bool, Error> {
        if self.at(mark).is_some_and(|entry| entry.mark == mark) {
            return Ok(false);
        }
        self.write(self.unlocked(field, mark)?, author, cause);
        Ok(true)
    }

    fn write(&mut self, mark: Fact, author: Author, cause: Cause) {
        let entry = Entry { mark, author, depth: self.depth(), cause };
        self.time += 1;
        self.replace(signed(mark, true), Some((self.time, entry)));
    }

    /// Returns whether the cell had an entry.
    fn replace(&mut self, cell: Fact, new: Option<Timed>) -> bool {
        let old = self.put(cell, new);
        let had_entry = old.is_some();
        if let Some(before) = self.before.last_mut() {
            before.entry(cell).or_insert(old);
        }
        had_entry
    }

    fn put(&mut self, cell: Fact, new: Option<Timed>) -> Option<Timed> {
        match new {
            Some(new) => self.marks.insert(cell, new),
            None => self.marks.remove(&cell),
        }
    }

    fn restart(&mut self) -> bool {
        let Self { mut marks, time, before, struck, pencilled } = std::mem::take(self);
        let count = marks.len();
        marks.retain(|_, (_, entry)| entry.author == Author::Locked);
        let had_notes = !(before.is_empty() && struck.is_empty() && pencilled.is_empty());
        (self.marks, self.time) = (marks, time);
        had_notes || self.marks.len() < count
    }

    fn take_back(&mut self) -> bool {
        let Some(before) = self.before.pop() else { return false };
        before.into_iter().for_each(|(cell, old)| _ = self.put(cell, old));
        true
    }

    fn accept(&mut self) -> bool {
        let Some(before) = self.before.pop() else { return false };
        let depth = self.depth();
        for (cell, old) in before {
            if let Some((_, entry)) = self.marks.get_mut(&cell) {
                entry.depth = depth;
                if entry.author == Author::Supposition {
                    entry.author = Author::Player;
                }
            }
            if let Some(outer) = self.before.last_mut() {
                outer.entry(cell).or_insert(old);
            }
        }
        true
    }
}
