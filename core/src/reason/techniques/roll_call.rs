//! A list of different rows that leaves out none, or only one.

use crate::base::bits::members;
use crate::reason::turn::{Flow, Turn, ids};
use crate::steps::{Argument, PartId, Step};

impl Turn<'_> {
    /// Whoever is named elsewhere is on a list of all the rows, and lacks what all those that it
    /// may be lack. Two items that are both off a list of all rows but one are that one.
    pub(super) fn roll_call(&mut self) -> Flow {
        for at in 0..self.agenda.kept.len() {
            let clue = self.agenda.kept[at];
            for (index, roll) in &self.program.clues[clue.index()].rolls {
                self.call(PartId { clue, index: *index }, roll)?;
            }
        }
        Ok(())
    }

    fn call(&mut self, part: PartId, roll: &[usize]) -> Flow {
        let puzzle = &self.program.puzzle;
        self.meter.charge(self.sheet.item_count() * roll.len() * self.sheet.words / 8)?;
        let why = |turn: &Self, step: &mut Step, items: &[usize]| {
            step.clues.push(part.clue);
            step.parts.push(part);
            step.argument = Argument::Roll(ids(roll.to_vec()));
            for &item in items {
                roll.iter().for_each(|&listed| turn.cite(item, listed, step));
            }
        };
        let mut absent = None;
        for item in 0..self.sheet.item_count() {
            let is_known = |&listed: &usize| self.same_row(item, listed);
            let rows = puzzle.items()[item].rows();
            let is_plain = !puzzle.categories()[self.sheet.category(item)].is_several();
            if (rows.min, rows.max) != (1, 1) || !is_plain || roll.iter().any(is_known) {
                continue;
            }
            let open: Vec<_> =
                roll.iter().copied().filter(|&it| !self.sheet.crossed(item, it)).collect();
            match (&open[..], roll.len() < puzzle.row_count()) {
                ([], true) => {
                    let first = *absent.get_or_insert(item);
                    self.propose(first, item, true);
                    self.conclude(|turn, step| why(turn, step, &[first, item]))?;
                }
                (_, true) => {}
                ([], false) => self.fail(|turn, step| why(turn, step, &[item]))?,
                (&[only], false) => {
                    self.propose(item, only, true);
                    self.conclude(|turn, step| why(turn, step, &[item]))?;
                }
                (_, false) => {
                    for word in 0..self.sheet.words {
                        let sheet = &*self.sheet;
                        let unmarked =
                            sheet.partners(item, word) & !sheet.marked(item, false, word);
                        let lacked = open
                            .iter()
                            .fold(unmarked, |all, &it| all & sheet.marked(it, false, word));
                        members(lacked).for_each(|bit| self.propose(item, word * 64 + bit, false));
                    }
                    self.conclude(|turn, step| {
                        why(turn, step, &[item]);
                        for other in turn.proposed_with(item) {
                            open.iter().for_each(|&it| turn.cite(it, other, step));
                        }
                    })?;
                }
            }
        }
        Ok(())
    }
}
