//! Bounds on numbers.

use super::candidates::Candidates;
use super::evaluator::{Evaluator, all};
use super::interval::Interval;
use crate::model::formula::{Number, Who};
use crate::model::{CategoryId, ItemId, Role};

/// Past this many pairs of places, a gap or an offset is bounded by the category's size alone.
const MOST_PAIRS: usize = 10_000;

#[inline]
fn over(candidates: &Candidates, bounds: impl Fn(usize) -> Interval) -> Interval {
    let all = candidates.values().map(bounds).fold(Interval::EMPTY, Interval::union);
    all.lacking_if(candidates.may_lack)
}

impl Evaluator<'_> {
    pub(crate) fn number(&self, number: &Number) -> Interval {
        let puzzle = self.puzzle;
        match number {
            Number::Constant { units, .. } => Interval::point(*units),
            Number::Value(category, who) => over(&self.places(*category, who), |place| {
                Interval::point(puzzle[puzzle[*category].item_at(place)].scaled_number())
            }),
            Number::Place(category, who) => {
                over(&self.places(*category, who), |place| Interval::point(place as i64 + 1))
            }
            Number::Gap(category, a, b) => {
                self.between(*category, a, b, |a, b| puzzle[*category].gap(a, b))
            }
            Number::Offset(category, a, b) => {
                self.between(*category, a, b, |a, b| puzzle[*category].offset(a, b))
            }
            Number::Size(category, who) => over(&self.rows(who), |row| self.size(row, *category)),
            Number::Depth(category, who) => {
                let depths = self.depths(*category);
                over(&self.rows(who), |row| depths[row])
            }
            Number::Told(who, truth) => over(&self.rows(who), |row| self.told(row, *truth)),
            Number::Count(parts) => Interval::count(parts.iter().map(|part| self.statement(part))),
            Number::Rescale(factor, inner) => self.number(inner).times(Interval::point(*factor)),
            Number::Negate(inner) => self.number(inner).times(Interval::point(-1)),
            Number::Abs(inner) => self.number(inner).absolute(),
            Number::Multiply(pair) => self.number(&pair[0]).times(self.number(&pair[1])),
            Number::Remainder(pair) => self.number(&pair[0]).remainder(self.number(&pair[1])),
            Number::Strict(fold, parts) => {
                Interval::strict(*fold, parts.iter().map(|part| self.number(part)))
            }
            Number::Skipping(fold, parts) => {
                Interval::skipping(*fold, parts.iter().map(|part| self.number(part)))
            }
        }
    }

    fn between(
        &self,
        category: CategoryId,
        a: &Who,
        b: &Who,
        measure: impl Fn(usize, usize) -> i64,
    ) -> Interval {
        let (a, b) = (self.places(category, a), self.places(category, b));
        let pairs = a.len() * b.len();
        if pairs > MOST_PAIRS || !self.may_read(4 * pairs) {
            let longest = self.puzzle[category].item_count() as i64 - 1;
            return Interval::new(-longest, longest).lacking_if(a.may_lack || b.may_lack);
        }
        over(&a, |a| over(&b, |b| Interval::point(measure(a, b))))
    }

    fn size(&self, row: usize, category: CategoryId) -> Interval {
        if !self.may_read(self.puzzle[category].item_count()) {
            return Interval::NO_VALUE;
        }
        let allowed = self.puzzle[category].items_per_row(row);
        let count = Interval::count(self.line(row, category));
        let clamp = |count: i64| (count as usize).clamp(allowed.min, allowed.max) as i64;
        Interval::new(clamp(count.low), clamp(count.high))
    }

    /// How many of the row's testimonies have this truth value.
    fn told(&self, row: usize, wanted: bool) -> Interval {
        if !self.may_read(self.puzzle.clues().len()) {
            return Interval::NO_VALUE;
        }
        Interval::count(self.puzzle.clues().filter_map(|clue| {
            let Role::Testimony(speaker) = clue.role() else { return None };
            let has_truth = self.grid.truth(clue.id()).map(|truth| truth == wanted);
            Some(all([self.has(&Who::Item(ItemId::new(row)), speaker), has_truth].into_iter()))
        }))
    }
}
