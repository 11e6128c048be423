//! What one line of the grid settles by itself.

use crate::reason::sheet::ROWS;
use crate::reason::turn::{Flow, Turn, line};
use crate::steps::Step;
use crate::steps::lines::{Finding, Tallies};

impl Turn<'_> {
    pub(super) fn cross_out(&mut self) -> Flow {
        for &(item, category) in &self.program.tight_lines {
            self.settle_line(item, category, false)?;
        }
        while let Some(&(a, b, together)) = self.sheet.trail.get(self.agenda.cursors.cross_out) {
            if together {
                let (a, b) = (a.into(), b.into());
                self.settle_line(a, self.sheet.category(b), false)?;
                self.settle_line(b, self.sheet.category(a), false)?;
            }
            self.agenda.cursors.cross_out += 1;
        }
        Ok(())
    }

    pub(super) fn last_one_standing(&mut self) -> Flow {
        for &(item, category) in &self.program.tight_lines {
            self.settle_line(item, category, true)?;
        }
        while let Some(&(a, b, together)) = self.sheet.trail.get(self.agenda.cursors.last_one) {
            if !together {
                let (a, b) = (a.into(), b.into());
                self.settle_line(a, self.sheet.category(b), true)?;
                self.settle_line(b, self.sheet.category(a), true)?;
            }
            self.agenda.cursors.last_one += 1;
        }
        Ok(())
    }

    /// Ticks the open cells of a line if it needs them all, or crosses them if it is full.
    #[inline]
    fn settle_line(&mut self, item: usize, category: usize, together: bool) -> Flow {
        let state = self.sheet.line(item, category);
        let [min, max, ticks, open] =
            [state.min, state.max, state.ticks, state.open].map(usize::from);
        let tallies = Tallies { min, max, ticks, open };
        let why = |turn: &Self, step: &mut Step| {
            step.argument = line(item, category);
            turn.sheet.cite_line(item, category, !together, &mut step.premises);
        };
        match if together { tallies.last_one() } else { tallies.cross_out() } {
            None => return Ok(()),
            Some(Finding::Broken) if !self.lenient => return self.fail(why),
            Some(Finding::Broken) if together => return Ok(()),
            Some(_) => self.fill(item, category, together)?,
        }
        self.conclude(why)
    }

    /// On a full grid, ends in a contradiction if a line against the rows is out of bounds.
    pub(in crate::reason) fn check_lines(&mut self) -> Flow {
        let rows = self.sheet.items(ROWS);
        let of_rows =
            rows.clone().flat_map(|row| (1..self.program.exclusive.len()).map(move |at| (row, at)));
        let mut lines = of_rows.chain((rows.end..self.sheet.item_count()).map(|item| (item, ROWS)));
        let is_broken = |&(item, category): &(usize, usize)| {
            let state = self.sheet.line(item, category);
            !(state.min..=state.max).contains(&state.ticks)
        };
        let Some((item, category)) = lines.find(is_broken) else { return Ok(()) };
        self.fail(|turn, step| {
            let state = turn.sheet.line(item, category);
            step.argument = line(item, category);
            turn.sheet.cite_line(item, category, state.ticks > state.max, &mut step.premises);
        })
    }

    /// Proposes one mark for all the open cells of a line.
    pub(super) fn fill(&mut self, item: usize, category: usize, together: bool) -> Flow {
        for other in self.sheet.items(category) {
            if self.sheet.cell(item, other).is_none() {
                self.propose(item, other, together);
            }
        }
        Ok(self.meter.charge(1 + self.sheet.items(category).len() / 8)?)
    }
}
