//! What one line of the grid settles by itself.

use crate::reason::sheet::ROWS;
use crate::reason::turn::{Flow, Turn, line};
use crate::steps::Step;

impl Turn<'_> {
    /// A line that has as many ticks as it may has crosses everywhere else.
    pub(super) fn cross_out(&mut self) -> Flow {
        for &(item, category) in &self.program.tight_lines {
            self.cross_out_line(item, category)?;
        }
        while let Some(&(a, b, together)) = self.sheet.trail.get(self.agenda.cursors.cross_out) {
            if together {
                let (a, b) = (a.into(), b.into());
                self.cross_out_line(a, self.sheet.category(b))?;
                self.cross_out_line(b, self.sheet.category(a))?;
            }
            self.agenda.cursors.cross_out += 1;
        }
        Ok(())
    }

    fn cross_out_line(&mut self, item: usize, category: usize) -> Flow {
        let state = self.sheet.line(item, category);
        let why = |turn: &Self, step: &mut Step| {
            step.argument = line(item, category);
            turn.sheet.cite_line(item, category, true, &mut step.premises);
        };
        if state.ticks > state.max && !self.lenient {
            return self.fail(why);
        }
        if state.ticks >= state.max && state.open > 0 {
            self.fill(item, category, false)?;
        }
        self.conclude(why)
    }

    /// A line that needs every cell that it has left has ticks there.
    pub(super) fn last_one_standing(&mut self) -> Flow {
        for &(item, category) in &self.program.tight_lines {
            self.last_in_line(item, category)?;
        }
        while let Some(&(a, b, together)) = self.sheet.trail.get(self.agenda.cursors.last_one) {
            if !together {
                let (a, b) = (a.into(), b.into());
                self.last_in_line(a, self.sheet.category(b))?;
                self.last_in_line(b, self.sheet.category(a))?;
            }
            self.agenda.cursors.last_one += 1;
        }
        Ok(())
    }

    #[inline]
    fn last_in_line(&mut self, item: usize, category: usize) -> Flow {
        let state = self.sheet.line(item, category);
        if state.ticks >= state.min || state.ticks + state.open > state.min {
            return Ok(());
        }
        let why = |turn: &Self, step: &mut Step| {
            step.argument = line(item, category);
            turn.sheet.cite_line(item, category, false, &mut step.premises);
        };
        if state.ticks + state.open == state.min {
            self.fill(item, category, true)?;
        } else if !self.lenient {
            return self.fail(why);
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
