//! `x is one of Girls`, where a row has at most one item of the list.

use super::Lowering;
use crate::base::Halt;
use crate::model::ItemId;
use crate::model::formula::{Statement, Who};
use crate::network::Lit;

impl Lowering<'_> {
    /// The row and the items, if the parts give one row different items that exclude each other.
    pub(super) fn listed<'s>(&self, parts: &'s [Statement]) -> Option<(&'s Who, Vec<ItemId>)> {
        let Statement::Has(subject, sample) = parts.first()? else { return None };
        let category = &self.puzzle[self.puzzle[*sample].category()];
        let item = |part: &Statement| match *part {
            Statement::Has(ref who, item) if who == subject && !category.is_several() => {
                (self.puzzle[item].category() == category.id()).then_some(item)
            }
            _ => None,
        };
        let mut items = parts.iter().map(item).collect::<Option<Vec<_>>>()?;
        items.sort_unstable();
        items.dedup();
        Some((subject, items))
    }

    pub(super) fn has_one_of(&mut self, who: &Who, items: Vec<ItemId>) -> Result<Lit, Halt> {
        self.meter.charge(items.len())?;
        let slot = self.slot(who)?.value(&self.network.domains);
        let slot = slot.filter(|&slot| slot < self.puzzle.row_count());
        if let Some(&known) = slot.and_then(|slot| self.lists.get(&items)?.get(&slot)) {
            return Ok(known);
        }
        let cases = items.iter().map(|&item| self.has(who, item)).collect::<Result<Vec<_>, _>>()?;
        let is_one_word = cases.iter().all(|case| case.var == cases[0].var);
        let holds = self.network.one_of(cases);
        if let Some(slot) = slot.filter(|_| !is_one_word) {
            self.lists.entry(items).or_default().insert(slot, holds);
        }
        Ok(holds)
    }

    /// Where every slot was asked about a list, counts those that have one of it. The search can
    /// then place "a girl" without trying each of them.
    #[inline]
    pub(super) fn tally_lists(&mut self) {
        for (items, slots) in std::mem::take(&mut self.lists) {
            if slots.len() == self.puzzle.row_count() {
                let bounds = items.iter().map(|&item| self.puzzle[item].rows());
                let (min, max) = bounds.fold((0, 0_usize), |all, one| {
                    (all.0 + one.min, all.1.saturating_add(one.max))
                });
                self.network.require_count(
                    slots.into_values().collect(),
                    min,
                    max.min(self.puzzle.row_count()),
                );
            }
        }
    }
}
