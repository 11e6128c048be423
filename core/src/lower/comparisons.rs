//! Comparisons of two rows in one category, which need no arithmetic.

use super::numbers::Quantity;
use super::{Lowering, patterns};
use crate::base::Halt;
use crate::model::comparison::{Comparison, Ruler};
use crate::model::formula::{Statement, Who};
use crate::model::{Comparator, ItemId, Puzzle};
use crate::network::{Lit, Node, Relation, Var};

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

    /// A count that compares one row with every row, or each of several rows in turn.
    pub(super) fn ranks(&mut self, parts: &[Statement]) -> Result<Option<Quantity>, Halt> {
        let mut ranks = Vec::new();
        for parts in parts.chunks(self.puzzle.row_count()) {
            let Some(rank) = self.rank(parts)? else { return Ok(None) };
            ranks.push(rank);
        }
        let exists = self.network.all(ranks.iter().map(|rank| rank.exists));
        let mut nodes: Vec<_> = ranks.into_iter().map(|rank| rank.node).collect();
        let node = if nodes.len() == 1 { nodes.remove(0) } else { Node::Sum(nodes) };
        Ok(Some(Quantity { node, exists }))
    }

    /// Where each item has a known number of rows, comparing one row with every row depends on
    /// that row's item alone: who is older than three others is the fourth youngest.
    fn rank(&mut self, parts: &[Statement]) -> Result<Option<Quantity>, Halt> {
        let (puzzle, rows) = (self.puzzle, self.puzzle.row_count());
        let first = parts.first().and_then(|part| pairwise(puzzle, part));
        let Some(first) = first.filter(|_| parts.len() == rows) else { return Ok(None) };
        let category = &puzzle[first.category];
        let holders = |place| puzzle[category.item_at(place)].rows();
        let places = 0..category.item_count();
        if !category.is_total() || places.clone().any(|it| holders(it).min != holders(it).max) {
            return Ok(None);
        }
        for (anchor, leads) in [(first.a, true), (first.b, false)] {
            let is_against_row = |(row, part)| {
                let row = &Who::Item(ItemId::new(row));
                let (a, b) = if leads { (anchor, row) } else { (row, anchor) };
                pairwise(puzzle, part) == Some(Comparison { a, b, ..first })
            };
            if puzzle.always_names_row(anchor) && parts.iter().enumerate().all(is_against_row) {
                self.meter.charge(places.len().pow(2) / 16)?;
                let count = |own| {
                    let holds = |&other: &usize| match leads {
                        true => first.holds_at(puzzle, own, other),
                        false => first.holds_at(puzzle, other, own),
                    };
                    places.clone().filter(holds).map(|other| holders(other).min as i64).sum()
                };
                return self.lookup(first.category, anchor, count).map(Some);
            }
        }
        Ok(None)
    }
}

/// The statement as a comparison. Two rows have the same item if no places lie between theirs.
fn pairwise<'s>(puzzle: &Puzzle, statement: &'s Statement) -> Option<Comparison<'s>> {
    match statement {
        &Statement::SameItem(category, ref a, other, ref b) if category == other => {
            let (ruler, comparator) = (Ruler::Places, Comparator::Equal);
            Some(Comparison { category, ruler, a, b, unsigned: false, comparator, amount: 0 })
        }
        _ => Comparison::of(puzzle, statement),
    }
}
