//! Variables for "the row of…" and "the item of…", and the simplest statements about them.

use std::sync::Arc;

use super::{Lowering, View};
use crate::base::{Halt, Sort};
use crate::model::formula::Who;
use crate::model::{CategoryId, ItemId};
use crate::network::{Choice, Graph, Link, Lit};

impl Lowering<'_> {
    /// The slot that a term names. The last value means that it names none.
    #[inline]
    pub(crate) fn slot(&mut self, who: &Who) -> Result<Choice, Halt> {
        if let Who::Item(item) = who
            && let View::ByItem(first) = self.encoding.view(self.puzzle[*item].category())
        {
            return Ok(first.after(self.puzzle[*item].index()));
        }
        self.derived_slot(who)
    }

    fn derived_slot(&mut self, who: &Who) -> Result<Choice, Halt> {
        if let Some(&known) = self.rows.get(who) {
            return Ok(known);
        }
        let (puzzle, slots) = (self.puzzle, self.puzzle.row_count());
        self.meter.charge(slots * 4)?;
        let possible = 0..slots + usize::from(!puzzle.always_names_row(who));
        let slot = match who {
            Who::Item(item) => {
                let slot = self.network.choice(slots + 1, possible);
                (0..slots).for_each(|value| {
                    self.network.equate(slot.is(value), self.encoding.tick(value, *item), Lit::TRUE)
                });
                slot
            }
            Who::Link(category, inner)
                if puzzle[*category].source() == Some(self.encoding.pivot) =>
            {
                self.item(*category, inner)?
            }
            Who::Link(category, inner) => {
                let (item, slot) =
                    (self.item(*category, inner)?, self.network.choice(slots + 1, possible));
                for (place, link) in puzzle[*category].items().enumerate() {
                    let target = self.slot(&Who::Item(puzzle.stands_for(link)))?;
                    self.network.equalize(slot, target, item.is(place));
                }
                self.network.clause([!item.is(puzzle[*category].item_count()), slot.is(slots)]);
                slot
            }
        };
        self.rows.insert(who.clone(), slot);
        Ok(slot)
    }

    /// The place of the row's item in a category that gives it at most one. The last value is none.
    #[inline]
    pub(crate) fn item(&mut self, category: CategoryId, who: &Who) -> Result<Choice, Halt> {
        let slot = self.slot(who)?;
        if category == self.encoding.pivot { Ok(slot) } else { self.derived_item(category, slot) }
    }

    fn derived_item(&mut self, id: CategoryId, slot: Choice) -> Result<Choice, Halt> {
        let (category, slots, view) =
            (&self.puzzle[id], self.puzzle.row_count(), self.encoding.view(id));
        if let (View::BySlot(first), Some(fixed)) =
            (view, slot.value(&self.network.domains).filter(|&fixed| fixed < slots))
        {
            return Ok(first.after(fixed));
        } else if let Some(&known) = self.items.get(&(id, slot)) {
            return Ok(known);
        }
        let none = category.item_count();
        self.meter.charge((none + slots) * 4)?;
        let always_has_one =
            category.is_total() && self.network.truth(slot.is(slots)) == Some(false);
        let item = self.network.choice(none + 1, 0..none + usize::from(!always_has_one));
        let is_paired = category.is_one_to_one();
        match view {
            View::BySlot(first) if self.network.element([slot, first, item], is_paired) => {}
            View::ByItem(first) if is_paired && self.network.element([item, first, slot], true) => {
            }
            View::BySlot(first) => {
                for value in 0..slots {
                    self.network.equalize(item, first.after(value), slot.is(value));
                }
                self.network.clause([!slot.is(slots), item.is(none)]);
            }
            _ => {
                for (place, candidate) in category.items().enumerate() {
                    let has = self.slot_has(slot, candidate)?;
                    self.network.equate(item.is(place), has, Lit::TRUE);
                }
            }
        }
        self.items.insert((id, slot), item);
        Ok(item)
    }

    /// The items of different rows are bound as their category is. That follows from how they are
    /// derived, but only row by row, where no sum or count over the rows could use it.
    #[inline]
    pub(super) fn tally_derived_items(&mut self) -> Result<(), Halt> {
        let (puzzle, slots) = (self.puzzle, self.puzzle.row_count());
        let fewest = (slots / 3).max(4);
        if self.items.len() < fewest {
            return Ok(());
        }
        let mut derived: Vec<_> = self.items.iter().map(|(&key, &item)| (key, item)).collect();
        derived.order();
        for subjects in puzzle.categories().iter().filter(|category| category.is_one_to_one()) {
            let View::ByItem(first) = self.encoding.view(subjects.id()) else { continue };
            self.meter.charge(derived.len() / 8)?;
            let is_subject = |slot| (first..first.after(slots)).contains(&slot);
            let own: Vec<_> = derived.iter().filter(|((_, slot), _)| is_subject(*slot)).collect();
            for same in own.chunk_by(|a, b| a.0.0 == b.0.0).filter(|same| same.len() >= fewest) {
                let (category, absent) = (&puzzle[same[0].0.0], slots - same.len());
                self.meter.charge(same.len() * category.item_count() / 16)?;
                self.network.tally(same.iter().map(|(_, item)| *item), |place| {
                    let item = (place < category.item_count()).then(|| category.item_at(place));
                    let rows = item.map(|item| puzzle[item].rows());
                    rows.map_or((0, slots), |rows| (rows.min.saturating_sub(absent), rows.max))
                });
            }
        }
        Ok(())
    }

    /// Whether a choice of slot or item is not "none".
    #[inline]
    pub(super) fn exists(choice: Choice) -> Lit {
        !choice.is(choice.size() - 1)
    }

    /// Whether two choices of one size are the same slot or item, and not "none".
    pub(super) fn same(&mut self, a: Choice, b: Choice) -> Lit {
        let key = (a.min(b), a.max(b));
        if let Some(&known) = self.equalities.get(&key) {
            return known;
        }
        let equal = self.network.equal(a, b);
        let one_exists =
            [a, b].into_iter().any(|choice| self.network.truth(Self::exists(choice)) == Some(true));
        let same = if one_exists { equal } else { self.network.all([equal, Self::exists(a)]) };
        self.equalities.insert(key, same);
        same
    }

    /// Whether the row has the item.
    pub(crate) fn has(&mut self, who: &Who, item: ItemId) -> Result<Lit, Halt> {
        let slot = self.slot(who)?;
        self.slot_has(slot, item)
    }

    fn slot_has(&mut self, slot: Choice, item: ItemId) -> Result<Lit, Halt> {
        let (slots, category) = (self.puzzle.row_count(), self.puzzle[item].category());
        if let Some(fixed) = slot.value(&self.network.domains) {
            return Ok(if fixed < slots { self.encoding.tick(fixed, item) } else { Lit::FALSE });
        } else if let Some(known) = self.items.get(&(category, slot)) {
            return Ok(known.is(self.puzzle[item].index()));
        }
        Ok(match self.encoding.view(category) {
            View::ByItem(first) => self.same(slot, first.after(self.puzzle[item].index())),
            View::BySlot(_) => self.derived_item(category, slot)?.is(self.puzzle[item].index()),
            View::Cells(_) => {
                self.meter.charge(slots * 4)?;
                let cases =
                    (0..slots).map(|value| (slot.is(value), self.encoding.tick(value, item)));
                self.network.pick(cases.chain([(slot.is(slots), Lit::FALSE)]))
            }
        })
    }

    /// The links of an `of` category, from slot to slot.
    pub(super) fn graph(&mut self, category: CategoryId) -> Result<Arc<Graph>, Halt> {
        if let Some(known) = self.graphs.get(&category) {
            return Ok(known.clone());
        }
        let (puzzle, slots) = (self.puzzle, self.puzzle.row_count());
        let mut links = Vec::new();
        for item in puzzle[category].items() {
            let target = self.slot(&Who::Item(puzzle.stands_for(item)))?;
            let targets: Vec<_> = target.values(|var| self.network.domains[var.index()]).collect();
            for (from, to) in (0..slots).flat_map(|from| targets.iter().map(move |&to| (from, to)))
            {
                self.meter.charge(2)?;
                let present = self.network.all([self.encoding.tick(from, item), target.is(to)]);
                links.extend((self.network.truth(present) != Some(false)).then_some(Link {
                    from,
                    to,
                    present,
                }));
            }
        }
        let mut ends = Vec::with_capacity(slots);
        for slot in 0..slots {
            self.meter.charge(puzzle[category].item_count())?;
            let ticks = puzzle[category].items().map(|item| self.encoding.tick(slot, item));
            let is_sure = puzzle[category].items_per_row(slot).min > 0;
            ends.push(if is_sure { Lit::FALSE } else { !self.network.any(ticks) });
        }
        Ok(self.graphs.entry(category).or_insert(Arc::new(Graph::new(ends, links))).clone())
    }

    /// Whether some link leads to every row, so that each is on a loop or after one.
    pub(super) fn links_to_all(&self, category: CategoryId) -> bool {
        self.puzzle[category].items().all(|item| self.puzzle[item].rows().min > 0)
    }
}
