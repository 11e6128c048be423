//! Transposition: marks pass between the items of one row.

use crate::base::bits::members;
use crate::reason::node::Node;
use crate::reason::sheet::ROWS;
use crate::reason::turn::{Flow, Turn, id};
use crate::reason::view::View;
use crate::steps::{Argument, Board, Step};

impl Turn<'_> {
    /// An item that names one row goes with all that the row has, and lacks all that they lack.
    pub(super) fn transposition(&mut self) -> Flow {
        if self.method.board == Board::Pairs {
            self.carry_ticks()?;
            self.carry_crosses()?;
            self.close_loose_items()?;
        }
        if self.program.has_unseen_links { self.carry_by_clues() } else { Ok(()) }
    }

    fn carry_ticks(&mut self) -> Flow {
        while let Some(&(a, b, together)) = self.sheet.trail.get(self.agenda.cursors.carry_ticks) {
            for (carrier, item) in [(a.into(), b.into()), (b.into(), a.into())] {
                if together && self.sheet.names_row(carrier) {
                    self.carry(carrier, item, true)?;
                }
            }
            self.agenda.cursors.carry_ticks += 1;
        }
        Ok(())
    }

    fn carry_crosses(&mut self) -> Flow {
        while let Some(&(a, b, together)) = self.sheet.trail.get(self.agenda.cursors.carry_crosses)
        {
            for (a, b) in [(a.into(), b.into()), (b.into(), a.into())] {
                if !together {
                    self.spread_cross(a, b)?;
                } else if self.sheet.names_row(b) {
                    self.carry(a, b, false)?;
                }
            }
            self.agenda.cursors.carry_crosses += 1;
        }
        Ok(())
    }

    /// Passes all the ticks of `from`, or all its crosses, to an item that is ticked with it.
    #[inline]
    fn carry(&mut self, from: usize, to: usize, together: bool) -> Flow {
        self.meter.charge(self.sheet.words)?;
        for word in 0..self.sheet.words {
            let sheet = &*self.sheet;
            let cells = sheet.partners(from, word) & sheet.partners(to, word);
            let fresh = sheet.marked(from, together, word) & !sheet.marked(to, together, word);
            members(fresh & cells)
                .try_for_each(|bit| self.pass(from, to, word * 64 + bit, together))?;
        }
        Ok(())
    }

    /// Passes one cross of `from` to each item that names one of its rows.
    #[inline]
    fn spread_cross(&mut self, from: usize, crossed: usize) -> Flow {
        for word in 0..self.sheet.words {
            let sheet = &*self.sheet;
            let carriers = sheet.marked(from, true, word) & sheet.naming(word);
            let open = sheet.partners(crossed, word) & !sheet.marked(crossed, false, word);
            members(carriers & open)
                .try_for_each(|bit| self.pass(from, word * 64 + bit, crossed, false))?;
        }
        Ok(())
    }

    #[inline]
    fn pass(&mut self, from: usize, to: usize, other: usize, together: bool) -> Flow {
        self.propose(to, other, together);
        self.conclude(|turn, step| {
            step.argument = Argument::Carry { from: id(from), to: id(to) };
            turn.cite(from, to, step);
            turn.cite(from, other, step);
        })
    }

    /// Once all the rows of an item are known, be they none or several, it lacks what they all lack.
    fn close_loose_items(&mut self) -> Flow {
        for &item in &self.program.loose_items {
            if self.sheet.line(item, ROWS).open > 0 {
                continue;
            }
            let rows: Vec<_> =
                self.sheet.items(ROWS).filter(|&row| self.sheet.ticked(item, row)).collect();
            self.meter.charge(1 + self.sheet.words * rows.len() / 8)?;
            for word in 0..self.sheet.words {
                let sheet = &*self.sheet;
                let open = sheet.partners(item, word)
                    & sheet.partners(0, word)
                    & !sheet.marked(item, false, word);
                let lacked =
                    rows.iter().fold(open, |all, &row| all & sheet.marked(row, false, word));
                members(lacked).for_each(|bit| self.propose(item, word * 64 + bit, false));
            }
            self.conclude(|turn, step| {
                turn.sheet.cite_line(item, ROWS, false, &mut step.premises);
                for other in turn.proposed_with(item) {
                    rows.iter().for_each(|&row| turn.cite(row, other, step));
                }
            })?;
        }
        Ok(())
    }

    /// Where the board has no cell for two items, the clue that joins or parts them stands in for it.
    fn carry_by_clues(&mut self) -> Flow {
        for goal in 0..self.agenda.goals.len() {
            let Some((claim, node)) = self.active(goal) else { continue };
            let ends = |view: &mut View<'_>| match node {
                Node::Has(who, item) => Some((view.name(who)?, *item)),
                Node::SameRow(a, b) => view.name(a).zip(view.name(b)),
                _ => None,
            };
            let Some((a, b)) = ends(&mut View::new(self.program, self.sheet)) else { continue };
            let why = |turn: &Self, step: &mut Step| {
                turn.cite_goal(goal, step);
                ends(&mut turn.citing(step));
            };
            if self.sheet.has_cell(a, b) || self.sheet.cell(a, b).is_some() {
                self.propose(a, b, claim.holds);
                self.conclude(why)?;
                continue;
            }
            for (from, to) in [(a, b), (b, a)] {
                self.carry_rows(from, to, claim.holds, why)?;
            }
        }
        Ok(())
    }

    fn carry_rows(
        &mut self,
        from: usize,
        to: usize,
        joined: bool,
        why: impl Fn(&Self, &mut Step),
    ) -> Flow {
        self.meter.charge(1 + self.sheet.items(ROWS).len() / 8)?;
        for ticked in [true, false] {
            let (from_names, to_names) = (self.sheet.names_row(from), self.sheet.names_row(to));
            if !(if ticked { from_names || !joined } else { joined && to_names }) {
                continue;
            }
            for row in self.sheet.items(ROWS) {
                if self.sheet.cell(from, row) == Some(ticked) {
                    self.propose(to, row, ticked && joined);
                }
            }
            self.conclude(|turn, step| {
                why(turn, step);
                step.argument = Argument::Carry { from: id(from), to: id(to) };
                turn.proposed_with(to).for_each(|row| turn.cite(from, row, step));
            })?;
        }
        Ok(())
    }

    /// The other item of each proposed mark of this one.
    pub(super) fn proposed_with(&self, item: usize) -> impl Iterator<Item = usize> {
        let cells = self
            .pending
            .iter()
            .filter_map(|fact| fact.as_mark())
            .map(|it| (it.a.index(), it.b.index()));
        cells.filter_map(move |(a, b)| (a == item).then_some(b).or((b == item).then_some(a)))
    }
}
