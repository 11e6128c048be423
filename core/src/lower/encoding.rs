//! The variables of a puzzle, and the way back from their values to a solution.
//!
//! Inside the network a row is a *slot*: a place in the pivot category, which need not be the
//! first. A choice of slot or of item has one further, last value, which means "none".

use super::plan::Plan;
use crate::base::{Halt, Meter};
use crate::evaluate::Grid;
use crate::model::{Category, CategoryId, ClueId, ItemId, Puzzle, Role, Scope, Solution};
use crate::network::{Choice, Lit, Network, Var};

/// How one category's table of ticks is held.
#[derive(Debug, Clone, Copy)]
pub(crate) enum View {
    /// A choice of slot for each item, from this one on.
    ByItem(Choice),
    /// A choice of item for each slot, from this one on.
    BySlot(Choice),
    /// A flag for each item and slot, an item's slots together, from this one on.
    Cells(Var),
}

#[derive(Debug, Clone)]
pub(crate) struct GridEncoding {
    puzzle: Puzzle,
    pub(crate) pivot: CategoryId,
    views: Vec<View>,
    /// Each clue's truth value, and whether that is part of a solution. Empty if all are plain.
    truths: Vec<(Lit, bool)>,
}

impl GridEncoding {
    #[inline]
    pub(super) fn new(
        puzzle: &Puzzle,
        scope: &Scope,
        plan: &Plan,
        network: &mut Network,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let mut views = Vec::with_capacity(puzzle.categories().len());
        for category in puzzle.categories() {
            meter.charge(category.item_count() * puzzle.row_count() / 16)?;
            let names_rows =
                category.is_one_to_one() || category.items().all(|item| puzzle[item].names_row());
            let is_small =
                category.item_count() <= puzzle.row_count() && !plan.prefers_rows(category.id());
            views.push(if category.id() == plan.pivot {
                pivot(category, network)
            } else if names_rows && (is_small || category.is_several()) {
                by_item(puzzle, category, network)
            } else if category.is_several() {
                cells(puzzle, category, network)
            } else {
                by_slot(puzzle, category, network)
            });
        }
        let mut truths = Vec::new();
        if puzzle.clues().any(|clue| clue.role() != Role::Plain) {
            let kept =
                |clue: crate::model::Clue<'_>| clue.role() != Role::Plain && scope.keeps(clue.id());
            truths.extend(
                puzzle.clues().map(|clue| {
                    if kept(clue) { (network.flag(), true) } else { (Lit::TRUE, false) }
                }),
            );
        }
        network.end_decisions();
        for (clue, (truth, _)) in puzzle
            .clues()
            .zip(&mut truths)
            .filter(|(clue, (_, kept))| clue.role() != Role::Plain && !kept)
        {
            assert!(!scope.keeps(clue.id()));
            *truth = network.flag();
            network.hidden.push(truth.var);
        }
        Ok(Self { puzzle: puzzle.clone(), pivot: plan.pivot, views, truths })
    }

    #[inline]
    pub(crate) fn view(&self, category: CategoryId) -> View {
        self.views[category.index()]
    }

    /// The variables that hold a category.
    pub(crate) fn vars(&self, category: CategoryId) -> Vec<Var> {
        let (items, slots) = (self.puzzle[category].item_count(), self.puzzle.row_count());
        let run =
            |first: Choice, count| (0..count).flat_map(|step| first.after(step).words()).collect();
        match self.view(category) {
            View::ByItem(first) => run(first, items),
            View::BySlot(first) => run(first, slots),
            View::Cells(first) => (first.0..first.0 + (items * slots) as u32).map(Var).collect(),
        }
    }

    /// Whether this slot has the item.
    #[inline]
    pub(crate) fn tick(&self, slot: usize, item: ItemId) -> Lit {
        let (category, place) = (self.puzzle[item].category(), self.puzzle[item].index());
        match self.view(category) {
            View::ByItem(first) => first.after(place).is(slot),
            View::BySlot(first) => first.after(slot).is(place),
            View::Cells(first) => {
                Var(first.0 + (place * self.puzzle.row_count() + slot) as u32).within(0b10)
            }
        }
    }

    #[inline]
    pub(super) fn has_truths(&self) -> bool {
        !self.truths.is_empty()
    }

    /// A clue's truth value.
    pub(crate) fn truth(&self, clue: ClueId) -> Lit {
        self.truths.get(clue.index()).map_or(Lit::TRUE, |&(truth, _)| truth)
    }

    /// For each slot, its row, where that is settled; empty if each slot is its own row.
    #[inline]
    fn rows_of_slots(&self, domains: &[u64]) -> Vec<Option<usize>> {
        if self.pivot == CategoryId::ROWS {
            return Vec::new();
        }
        let rows = 0..self.puzzle.row_count();
        rows.clone()
            .map(|slot| {
                rows.clone().find(|&row| self.tick(slot, ItemId::new(row)).is_true(domains))
            })
            .collect()
    }

    /// The solution that these settled domains stand for.
    #[inline]
    pub(crate) fn solution(&self, domains: &[u64]) -> Solution {
        let (puzzle, slots) = (&self.puzzle, self.puzzle.row_count());
        let mut solution = Solution::blank(puzzle);
        let rows = self.rows_of_slots(domains);
        let mut tick = |slot: usize, item| {
            solution.tick(rows.get(slot).copied().flatten().unwrap_or(slot), item)
        };
        for (category, &view) in puzzle.categories().iter().zip(&self.views).skip(1) {
            match view {
                View::ByItem(first) => {
                    for (place, item) in category.items().enumerate() {
                        first
                            .after(place)
                            .value(domains)
                            .filter(|&slot| slot < slots)
                            .into_iter()
                            .for_each(|slot| tick(slot, item));
                    }
                }
                View::BySlot(first) => {
                    for slot in 0..slots {
                        let place = first
                            .after(slot)
                            .value(domains)
                            .filter(|&place| place < category.item_count());
                        place.into_iter().for_each(|place| tick(slot, category.item_at(place)));
                    }
                }
                View::Cells(_) => {
                    for item in category.items() {
                        (0..slots)
                            .filter(|&slot| self.tick(slot, item).is_true(domains))
                            .for_each(|slot| tick(slot, item));
                    }
                }
            }
        }
        let false_clues = self
            .truths
            .iter()
            .enumerate()
            .filter(|(_, (truth, kept))| *kept && truth.is_false(domains));
        false_clues.for_each(|(clue, _)| solution.falsify(ClueId::new(clue)));
        solution
    }

    /// What these domains settle of the given categories and clues, as the evaluator reads it.
    pub(super) fn grid(
        &self,
        domains: &[u64],
        categories: &[CategoryId],
        clues: &[ClueId],
    ) -> Grid {
        let mut grid = Grid::blank(&self.puzzle);
        let truth = |lit: Lit| {
            if lit.is_true(domains) { Some(true) } else { lit.is_false(domains).then_some(false) }
        };
        for item in categories.iter().flat_map(|&category| self.puzzle[category].items()) {
            (0..self.puzzle.row_count())
                .for_each(|row| grid.set_cell(row, item, truth(self.tick(row, item))));
        }
        clues.iter().for_each(|&clue| grid.set_truth(clue, truth(self.truth(clue))));
        grid
    }
}

/// `count` new choices of `size` values, of which `possible` gives those that each can take.
#[inline]
fn run(
    network: &mut Network,
    count: usize,
    size: usize,
    possible: impl Fn(usize) -> std::ops::Range<usize>,
) -> Choice {
    let first = network.choice(size, possible(0));
    (1..count).for_each(|index| _ = network.choice(size, possible(index)));
    first
}

#[inline]
fn pivot(category: &Category, network: &mut Network) -> View {
    View::ByItem(run(network, category.item_count(), category.item_count() + 1, |place| {
        place..place + 1
    }))
}

#[inline]
fn by_item(puzzle: &Puzzle, category: &Category, network: &mut Network) -> View {
    let (slots, count) = (puzzle.row_count(), category.item_count());
    let first = run(network, count, slots + 1, |place| {
        let rows = puzzle[category.item_at(place)].rows();
        if rows.max == 0 { slots..slots + 1 } else { 0..slots + usize::from(rows.min == 0) }
    });
    network.tally((0..count).map(|place| first.after(place)), |slot| {
        let items = category.items_per_row(slot);
        if slot == slots { (0, count) } else { (items.min, items.max) }
    });
    View::ByItem(first)
}

fn by_slot(puzzle: &Puzzle, category: &Category, network: &mut Network) -> View {
    let (slots, count) = (puzzle.row_count(), category.item_count());
    let first = run(network, slots, count + 1, |slot| {
        let items = category.items_per_row(slot);
        if items.max == 0 { count..count + 1 } else { 0..count + usize::from(items.min == 0) }
    });
    network.tally((0..slots).map(|slot| first.after(slot)), |place| {
        let rows = (place < count).then(|| puzzle[category.item_at(place)].rows());
        rows.map_or((0, slots), |rows| (rows.min, rows.max))
    });
    View::BySlot(first)
}

fn cells(puzzle: &Puzzle, category: &Category, network: &mut Network) -> View {
    let first = Var(network.domains.len() as u32);
    for item in category.items() {
        let flag = |slot| {
            network
                .var(if category.items_per_row(slot).max == 0 { 0b01 } else { 0b11 })
                .within(0b10)
        };
        let flags = (0..puzzle.row_count()).map(flag).collect();
        network.require_count(flags, puzzle[item].rows().min, puzzle[item].rows().max);
    }
    View::Cells(first)
}
