//! Puts a one-to-one puzzle into [`Lanes`], if its clues are all of the common shapes and compare
//! along one category.

use super::blocks;
use super::lanes::{ItemIndex, Lanes, Pair, Places};
use crate::base::{Halt, Meter, bits};
use crate::lower::patterns;
use crate::model::comparison::Comparison;
use crate::model::formula::{Number, Statement, Who};
use crate::model::{CategoryId, Comparator, ItemId, Puzzle, Role, Scope, Solution};
use crate::network::Relation;

/// More clues than this would make one round too long to go without a look at the limits.
const MOST_CLUES: usize = 2_000;

struct Builder<'p, const N: usize> {
    puzzle: &'p Puzzle,
    /// The category that clues compare along, once one has. Places are in its order.
    axis: Option<CategoryId>,
    lanes: Lanes<N>,
    places: Places<N>,
    added: usize,
}

#[inline]
pub(super) fn find<const N: usize>(
    puzzle: &Puzzle,
    scope: &Scope,
    also: &[Statement],
    at_most: usize,
    meter: &mut Meter,
    report: &mut dyn FnMut(Solution),
) -> Result<bool, Halt> {
    let mut builder = Builder::<N>::new(puzzle);
    if builder.add_all(scope, also).is_none() {
        return Ok(false);
    }
    let Builder { axis, mut lanes, mut places, .. } = builder;
    lanes.fix_axis(axis.unwrap_or(CategoryId::ROWS).index(), &mut places);
    let (mut first, mut second) = (None, None);
    let finished = blocks::search(lanes, places, meter, &mut |places| {
        *(if first.is_none() { &mut first } else { &mut second }) = Some(solution(puzzle, places));
        at_most == 1 || second.is_some()
    });
    if !matches!(finished, Ok(false)) {
        first.into_iter().chain(second).for_each(report);
    }
    finished
}

#[inline]
fn solution<const N: usize>(puzzle: &Puzzle, places: &Places<N>) -> Solution {
    let rows = puzzle.row_count();
    let mut row_at = [0; 16];
    (0..rows).for_each(|row| row_at[places.0[row % N][0].trailing_zeros() as usize % 16] = row);
    let mut solution = Solution::blank(puzzle);
    for lane in 1..puzzle.categories().len() {
        for (index, items) in places.0.iter().take(rows).enumerate() {
            solution.tick(
                row_at[items[lane % N].trailing_zeros() as usize % 16],
                ItemId::new(lane * rows + index),
            );
        }
    }
    solution
}

impl<'p, const N: usize> Builder<'p, N> {
    #[inline]
    fn new(puzzle: &'p Puzzle) -> Self {
        let rows = puzzle.row_count();
        let full = std::array::from_fn(|lane| {
            if lane < puzzle.categories().len() { bits::below(rows) as u16 } else { 0 }
        });
        let (shifts, gaps, orders, differences, eithers) = Default::default();
        let lanes = Lanes { rows, full, shifts, gaps, orders, differences, eithers };
        Self { puzzle, axis: None, lanes, places: Places([full; N]), added: 0 }
    }

    #[inline]
    fn add_all(&mut self, scope: &Scope, also: &[Statement]) -> Option<()> {
        for clue in self.puzzle.clues() {
            if clue.role() != Role::Plain {
                return None;
            } else if scope.keeps(clue.id()) {
                self.add(clue.statement()?, true)?;
            }
        }
        scope.given.iter().try_for_each(|mark| self.link(mark.a, mark.b, mark.together))?;
        also.iter().try_for_each(|statement| self.add(statement, true))
    }

    #[inline]
    fn add(&mut self, statement: &Statement, truth: bool) -> Option<()> {
        match (statement, truth) {
            (Statement::Has(Who::Item(a), b), _) => self.link(*a, *b, truth),
            (Statement::Compare(comparator, sides), _) => {
                match Comparison::of(self.puzzle, statement) {
                    Some(found) => self.span(found, truth),
                    None => {
                        self.bound(if truth { *comparator } else { comparator.negated() }, sides)
                    }
                }
            }
            _ => self.add_compound(statement, truth),
        }
    }

    fn add_compound(&mut self, statement: &Statement, truth: bool) -> Option<()> {
        match (statement, truth) {
            (Statement::Not(inner), _) => self.add(inner, !truth),
            (Statement::Constant(value), _) => (*value == truth).then_some(()),
            (Statement::All(parts), true) | (Statement::Any(parts), false) => {
                parts.iter().try_for_each(|part| self.add(part, truth))
            }
            (Statement::Any(parts), true) => self.either(patterns::either(parts)?),
            (Statement::ExactlyOne(parts), true) => {
                let items @ [_, a, b] = patterns::either(parts)?;
                self.either(items)?;
                self.link(a, b, false)
            }
            (Statement::Distinct(rows), true) => {
                let mut pairs = (0..rows.len())
                    .flat_map(|last| rows[..last].iter().map(move |first| (first, &rows[last])));
                pairs.try_for_each(|(a, b)| self.link(a.item()?, b.item()?, false))
            }
            (Statement::Match(rows, options), true) => {
                let (&[Who::Item(a), Who::Item(b)], &[Who::Item(c), Who::Item(d)]) =
                    (&rows[..], &options[..])
                else {
                    return None;
                };
                [(a, b), (c, d)]
                    .into_iter()
                    .try_for_each(|(first, second)| self.link(first, second, false))?;
                [[a, c, d], [b, c, d], [c, a, b], [d, a, b]]
                    .into_iter()
                    .try_for_each(|items| self.either(items))
            }
            _ => None,
        }
    }

    #[inline]
    fn cell(&self, item: ItemId) -> ItemIndex {
        let item = &self.puzzle[item];
        (item.index() * N + item.category().index()) as ItemIndex
    }

    /// Adds to one list, which gets room for all the clues at its first use.
    #[inline]
    fn push<T>(&mut self, list: fn(&mut Lanes<N>) -> &mut Vec<T>, clue: T) -> Option<()> {
        let list = list(&mut self.lanes);
        if list.capacity() == 0 {
            *list = Vec::with_capacity(N * N / 2);
        }
        list.push(clue);
        self.added += 1;
        (self.added <= MOST_CLUES).then_some(())
    }

    #[inline]
    fn link(&mut self, a: ItemId, b: ItemId, together: bool) -> Option<()> {
        let pair = Pair { a: self.cell(a), b: self.cell(b), by: 0 };
        if together {
            self.push(|lanes| &mut lanes.shifts, pair)
        } else {
            self.push(|lanes| &mut lanes.differences, pair)
        }
    }

    fn either(&mut self, items @ [subject, a, b]: [ItemId; 3]) -> Option<()> {
        (subject != a && subject != b && a != b).then_some(())?;
        self.push(|lanes| &mut lanes.eithers, items.map(|item| self.cell(item)))
    }

    #[inline]
    fn along(&mut self, category: CategoryId) -> Option<()> {
        (*self.axis.get_or_insert(category) == category).then_some(())
    }

    #[inline]
    fn span(&mut self, mut found: Comparison<'_>, truth: bool) -> Option<()> {
        self.along(found.category)?;
        if !truth {
            found.comparator = found.comparator.negated();
        }
        let ([a, b], relation) = patterns::span(
            self.puzzle,
            &found,
            [self.cell(found.a.item()?), self.cell(found.b.item()?)],
        )?;
        match relation {
            _ if a == b => None,
            Relation::Shift(by @ 0..16) => {
                self.push(|lanes| &mut lanes.shifts, Pair { a, b, by: by as u8 })
            }
            Relation::Shift(by @ -15..0) => {
                self.push(|lanes| &mut lanes.shifts, Pair { a: b, b: a, by: by.unsigned_abs() })
            }
            Relation::Gap(by @ 0..16) => self.push(|lanes| &mut lanes.gaps, Pair { a, b, by }),
            Relation::AtLeast(by @ 0..16) => {
                self.push(|lanes| &mut lanes.orders, Pair { a, b, by: by as u8 })
            }
            _ => None,
        }
    }

    /// One row's number against a constant.
    fn bound(&mut self, comparator: Comparator, sides: &[Number; 2]) -> Option<()> {
        let (category, item, comparator, amount) = match *sides {
            [Number::Value(category, Who::Item(item)), Number::Constant { units, .. }] => {
                (category, item, comparator, units)
            }
            [Number::Constant { units, .. }, Number::Value(category, Who::Item(item))] => {
                (category, item, comparator.mirrored(), units)
            }
            _ => return None,
        };
        self.along(category)?;
        let passes = self.puzzle[category]
            .items()
            .map(|place| comparator.holds(self.puzzle[place].scaled_number(), amount));
        let cell = self.cell(item);
        self.places[cell] &= passes.rev().fold(0, |set, passes| set << 1 | u16::from(passes));
        Some(())
    }
}
