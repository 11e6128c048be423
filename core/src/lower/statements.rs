//! Any statement as a literal that is true just when it is.

use super::Lowering;
use crate::base::Halt;
use crate::model::formula::{Statement, Who};
use crate::model::{CategoryId, Comparator};
use crate::network::{Lit, Node};

impl Lowering<'_> {
    pub(crate) fn statement(&mut self, statement: &Statement) -> Result<Lit, Halt> {
        self.meter.charge(4)?;
        Ok(match statement {
            Statement::Constant(truth) => Lit::constant(*truth),
            Statement::Has(who, item) => self.has(who, *item)?,
            Statement::SameRow(a, b) => self.same_row(a, b)?,
            Statement::SameItem(first, a, second, b) => self.same_item(*first, a, *second, b)?,
            Statement::Compare(comparator, sides) => {
                if let Some(holds) = self.compared(statement)? {
                    return Ok(holds);
                }
                let difference = self.difference(sides)?;
                let holds = self.network.compare(difference.node, *comparator);
                self.network.all([difference.exists, holds])
            }
            Statement::Distinct(rows) => self.distinct(rows)?,
            Statement::Match(rows, options) => {
                let both = [self.distinct(rows)?, self.paired_off(rows, options)?];
                self.network.all(both)
            }
            Statement::Holds(clue) => self.encoding.truth(*clue),
            Statement::Acyclic(category) if self.links_to_all(*category) => Lit::FALSE,
            Statement::Acyclic(category) => {
                let graph = self.graph(*category)?;
                let depths =
                    (0..self.puzzle.row_count()).map(|slot| Node::Depth(graph.clone(), slot));
                let holds = self.network.compare(Node::Min(depths.collect()), Comparator::AtLeast);
                self.network.clause(graph.ends.iter().copied().chain([!holds]));
                holds
            }
            Statement::Not(inner) => !self.statement(inner)?,
            Statement::All(parts) => {
                let failures = self.cases(parts, false)?;
                !self.network.any(failures)
            }
            Statement::Any(parts) => match self.listed(parts) {
                Some((who, items)) => self.has_one_of(who, items)?,
                None => {
                    let cases = self.cases(parts, true)?;
                    self.network.any(cases)
                }
            },
            Statement::ExactlyOne(parts) => match self.statements(parts)?.as_slice() {
                &[a, b] => !self.network.iff(a, b),
                parts => {
                    let count = self.count(parts);
                    self.network.compare(count.minus(Node::Constant(1)), Comparator::Equal)
                }
            },
            Statement::Iff(pair) => {
                let (a, b) = (self.statement(&pair[0])?, self.statement(&pair[1])?);
                self.network.iff(a, b)
            }
            Statement::If(pair) => {
                let condition = self.statement(&pair[0])?;
                if self.network.truth(condition) == Some(false) {
                    return Ok(Lit::TRUE);
                }
                let cases = [!condition, self.statement(&pair[1])?];
                self.network.any(cases)
            }
        })
    }

    pub(super) fn statements(&mut self, parts: &[Statement]) -> Result<Vec<Lit>, Halt> {
        parts.iter().map(|part| self.statement(part)).collect()
    }

    /// For each part that can have this truth value, whether it does. It stops at one that is sure
    /// to: most of what a quantifier expands to is settled by a guard, as in `next(x, y) and …`.
    pub(super) fn cases(&mut self, parts: &[Statement], truth: bool) -> Result<Vec<Lit>, Halt> {
        let mut cases = Vec::new();
        for part in parts {
            let case = self.statement(part)?.signed(truth);
            match self.network.truth(case) {
                Some(true) => return Ok(vec![Lit::TRUE]),
                Some(false) => {}
                None => cases.push(case),
            }
        }
        Ok(cases)
    }

    pub(super) fn count(&mut self, lits: &[Lit]) -> Node {
        let mut terms = Vec::new();
        for &lit in lits {
            if self.network.truth(lit) != Some(false) {
                terms.push(self.network.indicator(lit));
            }
        }
        Node::Sum(terms)
    }

    fn same_row(&mut self, a: &Who, b: &Who) -> Result<Lit, Halt> {
        let (a, b) = (self.slot(a)?, self.slot(b)?);
        Ok(self.same(a, b))
    }

    fn same_item(
        &mut self,
        first: CategoryId,
        a: &Who,
        second: CategoryId,
        b: &Who,
    ) -> Result<Lit, Halt> {
        let (a, b, puzzle) = (self.item(first, a)?, self.item(second, b)?, self.puzzle);
        if first == second {
            return Ok(self.same(a, b));
        }
        self.meter.charge(a.size() * 4)?;
        let namesakes = puzzle[first].items().map(|item| {
            puzzle.namesake_in(second, item).map_or(Lit::FALSE, |other| b.is(puzzle[other].index()))
        });
        Ok(self.network.pick(
            namesakes.chain([Lit::FALSE]).enumerate().map(|(place, same)| (a.is(place), same)),
        ))
    }

    fn distinct(&mut self, rows: &[Who]) -> Result<Lit, Halt> {
        let mut parts = Vec::new();
        for (index, who) in rows.iter().enumerate() {
            self.meter.charge(index * 4)?;
            parts.push(Self::exists(self.slot(who)?));
            for earlier in &rows[..index] {
                parts.push(!self.same_row(earlier, who)?);
            }
        }
        Ok(self.network.all(parts))
    }

    /// For each row and option, whether the row is that option.
    pub(super) fn pairings(
        &mut self,
        rows: &[Who],
        options: &[Who],
    ) -> Result<Vec<Vec<Lit>>, Halt> {
        let mut line = |row: &Who| -> Result<Vec<Lit>, Halt> {
            self.meter.charge(options.len() * 4)?;
            let is = |option: &Who| match option.item() {
                Some(item) => self.has(row, item),
                None => self.same_row(row, option),
            };
            options.iter().map(is).collect()
        };
        rows.iter().map(&mut line).collect()
    }

    pub(super) fn paired_off(&mut self, rows: &[Who], options: &[Who]) -> Result<Lit, Halt> {
        let table = self.pairings(rows, options)?;
        if let [first, second] = table.as_slice() {
            let ways =
                [self.network.all([first[0], second[1]]), self.network.all([first[1], second[0]])];
            return Ok(self.network.any(ways));
        }
        let shortfall = Node::Matching(table).minus(Node::Constant(rows.len() as i64));
        Ok(self.network.compare(shortfall, Comparator::AtLeast))
    }
}
