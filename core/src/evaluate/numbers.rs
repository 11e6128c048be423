//! Bounds on numbers.

use super::evaluator::{Candidates, Evaluator, all};
use super::interval::Interval;
use crate::model::formula::{Number, Who};
use crate::model::{CategoryId, ItemId, Role};

fn over(candidates: &Candidates, bounds: impl Fn(usize) -> Interval) -> Interval {
    let all =
        candidates.values.iter().map(|&value| bounds(value)).fold(Interval::EMPTY, Interval::union);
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
            Number::Size(category, who) => {
                over(&self.rows(who), |row| Interval::count(self.line(row, *category)))
            }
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
        let others = self.places(category, b);
        over(&self.places(category, a), |a| over(&others, |b| Interval::point(measure(a, b))))
    }

    /// How many of the row's testimonies have this truth value.
    fn told(&self, row: usize, wanted: bool) -> Interval {
        Interval::count(self.puzzle.clues().filter_map(|clue| {
            let Role::Testimony(speaker) = clue.role() else { return None };
            let has_truth = self.grid.truth(clue.id()).map(|truth| truth == wanted);
            Some(all([self.has(&Who::Item(ItemId::new(row)), speaker), has_truth].into_iter()))
        }))
    }
}
