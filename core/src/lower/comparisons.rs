//! Comparisons of two rows in one category, which need no arithmetic.

use super::numbers::Quantity;
use super::{Lowering, patterns};
use crate::base::Halt;
use crate::model::ItemId;
use crate::model::comparison::Comparison;
use crate::model::formula::{Statement, Who};
use crate::network::{Lit, Relation, Var};

impl Lowering<'_> {
    /// The statement as a comparison, where each side always has an item and is one word.
    #[inline]
    fn comparison<'s>(
        &mut self,
        statement: &'s Statement,
    ) -> Result<Option<(Comparison<'s>, [Var; 2])>, Halt> {
        let puzzle = self.puzzle;
        let Some(found) = Comparison::of(puzzle, statement).filter(|found| {
            puzzle[found.category].is_total()
                && puzzle.always_names_row(found.a)
                && puzzle.always_names_row(found.b)
        }) else {
            return Ok(None);
        };
        let (a, b) = (self.item(found.category, found.a)?, self.item(found.category, found.b)?);
        Ok(a.narrow().zip(b.narrow()).map(|(a, b)| (found, [a, b])))
    }

    /// Accounts for a test of every pair of values.
    fn charge_pairs(&mut self, words: [Var; 2]) -> Result<(), Halt> {
        let [a, b] = words.map(|var| self.network.domains[var.index()].count_ones() as usize);
        self.meter.charge(a * b / 16)
    }

    /// Returns false if the statement is no such comparison.
    #[inline]
    pub(super) fn require_comparison(
        &mut self,
        statement: &Statement,
        truth: bool,
        when: Lit,
    ) -> Result<bool, Halt> {
        let puzzle = self.puzzle;
        let Some((mut found, words)) = self.comparison(statement)? else { return Ok(false) };
        if !truth {
            found.comparator = found.comparator.negated();
        }
        let ([a, b], relation) = match patterns::span(puzzle, &found, words) {
            Some(by_shifts) => by_shifts,
            None => {
                self.charge_pairs(words)?;
                let [first, second] = words.map(|var| self.network.domains[var.index()]);
                (words, Relation::tabulate(first, second, |x, y| found.holds_at(puzzle, x, y)))
            }
        };
        self.network.relate(a, b, relation, when);
        Ok(true)
    }

    /// Whether the statement holds, if it is such a comparison.
    pub(super) fn compared(&mut self, statement: &Statement) -> Result<Option<Lit>, Halt> {
        let puzzle = self.puzzle;
        let Some((found, words)) = self.comparison(statement)? else { return Ok(None) };
        self.charge_pairs(words)?;
        let differ = puzzle[found.category].is_one_to_one()
            && found.b.item().is_some_and(|item| !puzzle.may_share_row(found.a, item));
        Ok(Some(self.network.related(words, differ, |x, y| found.holds_at(puzzle, x, y))))
    }

    /// A count that compares one row with every row, in a one-to-one category. It depends on that
    /// row's item alone: who is older than three others is the fourth youngest.
    pub(super) fn rank(&mut self, parts: &[Statement]) -> Result<Option<Quantity>, Halt> {
        let (puzzle, rows) = (self.puzzle, self.puzzle.row_count());
        let first = parts.first().and_then(|part| Comparison::of(puzzle, part));
        let Some(first) =
            first.filter(|it| parts.len() == rows && puzzle[it.category].is_one_to_one())
        else {
            return Ok(None);
        };
        for (anchor, leads) in [(first.a, true), (first.b, false)] {
            let is_against_row = |(row, part)| {
                let row = &Who::Item(ItemId::new(row));
                let (a, b) = if leads { (anchor, row) } else { (row, anchor) };
                Comparison::of(puzzle, part) == Some(Comparison { a, b, ..first })
            };
            if puzzle.always_names_row(anchor) && parts.iter().enumerate().all(is_against_row) {
                self.meter.charge(rows * rows / 16)?;
                let count = |own| {
                    let pairs =
                        (0..rows).map(|other| if leads { (own, other) } else { (other, own) });
                    pairs.filter(|&(a, b)| first.holds_at(puzzle, a, b)).count() as i64
                };
                return self.lookup(first.category, anchor, count).map(Some);
            }
        }
        Ok(None)
    }
}
