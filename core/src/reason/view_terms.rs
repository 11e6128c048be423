//! What rows, items and numbers can still be.

use super::node::Amount;
use super::sheet::ROWS;
use super::view::{Agreement, Slot, View};
use crate::evaluate::Interval;
use crate::model::ItemId;
use crate::model::formula::Who;

/// The links of an `of` category that are sure, between places in its source.
pub(super) struct Links {
    pub(super) next: Vec<Vec<usize>>,
    /// Whether there can be no others.
    complete: bool,
}

impl Links {
    /// The links in the longest chain that ends at each place; `None` on or after a loop.
    fn depths(&self) -> Vec<Option<i64>> {
        let mut unseen = vec![0_usize; self.next.len()];
        self.next.iter().flatten().for_each(|&to| unseen[to] += 1);
        let mut depths = vec![None; self.next.len()];
        let mut layer: Vec<_> = (0..unseen.len()).filter(|&place| unseen[place] == 0).collect();
        for depth in 0..self.next.len() as i64 {
            for from in std::mem::take(&mut layer) {
                depths[from] = Some(depth);
                for &to in &self.next[from] {
                    unseen[to] -= 1;
                    layer.extend((unseen[to] == 0).then_some(to));
                }
            }
        }
        depths
    }
}

/// Those functions that take a visitor return whether the term may have no value.
impl View<'_> {
    fn cite_line(&mut self, item: usize, category: usize, ticks: bool) {
        self.facts.iter_mut().for_each(|facts| self.sheet.cite_line(item, category, ticks, facts));
    }

    /// Whether the row that `a` names has `b`.
    pub(super) fn has_item(&mut self, a: usize, b: usize) -> Option<bool> {
        let sheet = self.sheet;
        if self.watch.is_some() {
            // One cell tells just its own place from the others, and not a whole line's.
            [a, b].into_iter().for_each(|item| self.read_line(item, usize::MAX, None));
        }
        if let Some(truth) = sheet.cell(a, b) {
            self.facts.iter_mut().for_each(|facts| sheet.cite(a, b, facts));
            return Some(truth);
        }
        if !sheet.has_cell(a, b) {
            let (rows, may_lack) = self.values(&Who::Item(ItemId::new(a)), ROWS);
            let mut all = Agreement::default();
            self.for_each(&rows, may_lack, &mut |view, row| all.add(view.has_item(row, b)));
            return all.truth(may_lack);
        }
        // A trial makes no cross-outs, so a line that is full or just long enough is read here.
        let mut slot = Slot::Cell(a, b);
        for (item, category) in [(b, sheet.category(a)), (a, sheet.category(b))] {
            let line = sheet.line(item, category);
            let is_full = line.ticks >= line.max;
            if is_full || line.ticks + line.open <= line.min {
                self.cite_line(item, category, is_full);
                return Some(!is_full);
            }
            if line.max == 1 {
                slot = Slot::Line(item, category);
            }
        }
        self.open(slot);
        None
    }

    /// Visits each candidate of a term. While the term is open, what lies beyond it is no term yet.
    fn for_each(
        &mut self,
        items: &[usize],
        may_lack: bool,
        visit: &mut dyn FnMut(&mut Self, usize),
    ) {
        let slots = self.slot_count();
        self.work += items.len();
        items.iter().for_each(|&item| visit(self, item));
        if items.len() + usize::from(may_lack) > 1 {
            self.keep_slots(slots);
        }
    }

    /// The items that may name the term's row.
    pub(super) fn names(&mut self, who: &Who) -> (Vec<usize>, bool) {
        match who {
            Who::Item(item) => (vec![item.index()], false),
            Who::Link(category, inner) => {
                let (mut items, may_lack) = self.values(inner, category.index());
                items.iter_mut().for_each(|item| {
                    *item = self.program.puzzle.stands_for(ItemId::new(*item)).index()
                });
                (items, may_lack)
            }
        }
    }

    pub(super) fn each_name(&mut self, who: &Who, visit: &mut dyn FnMut(&mut Self, usize)) -> bool {
        if let Who::Item(item) = who {
            visit(self, item.index());
            return false;
        }
        let (names, may_lack) = self.names(who);
        self.for_each(&names, may_lack, visit);
        may_lack
    }

    /// Visits the items that the row may have in a category, some perhaps twice.
    pub(super) fn each_value(
        &mut self,
        who: &Who,
        category: usize,
        visit: &mut dyn FnMut(usize),
    ) -> bool {
        let mut may_lack = false;
        let no_row = self
            .each_name(who, &mut |view, item| may_lack |= view.each_in_line(item, category, visit));
        no_row || may_lack
    }

    fn each_in_line(&mut self, item: usize, category: usize, visit: &mut dyn FnMut(usize)) -> bool {
        let (sheet, line) = (self.sheet, self.sheet.line(item, category));
        if !line.visible {
            let (rows, no_row) = self.values(&Who::Item(ItemId::new(item)), ROWS);
            let mut may_lack = no_row;
            self.for_each(&rows, no_row, &mut |view, row| {
                may_lack |= view.each_in_line(row, category, visit)
            });
            return may_lack;
        }
        self.work += sheet.items(category).len() / 16;
        if let Some(other) = self.tick(item, category) {
            visit(other);
            return false;
        }
        self.cite_line(item, category, false);
        sheet.items(category).filter(|&other| !sheet.crossed(item, other)).for_each(visit);
        if line.open > line.min {
            self.open(Slot::Line(item, category));
        }
        line.min == 0 || line.open == 0
    }

    pub(super) fn values(&mut self, who: &Who, category: usize) -> (Vec<usize>, bool) {
        let mut items = Vec::new();
        let may_lack = self.each_value(who, category, &mut |item| items.push(item));
        items.sort_unstable();
        items.dedup();
        (items, may_lack)
    }

    pub(super) fn each_pair(
        &mut self,
        a: (usize, &Who),
        b: (usize, &Who),
        visit: &mut dyn FnMut(usize, usize),
    ) -> bool {
        let ((firsts, first_lacks), (seconds, second_lacks)) =
            (self.values(a.1, a.0), self.values(b.1, b.0));
        self.work += firsts.len() * seconds.len() / 16;
        firsts.iter().for_each(|&a| seconds.iter().for_each(|&b| visit(a, b)));
        first_lacks || second_lacks
    }

    pub(super) fn amount(&mut self, amount: &Amount) -> Interval {
        self.work += 1;
        match amount {
            Amount::Constant(units) => Interval::point(*units),
            Amount::Count(members, has_value) => match self.truth(*has_value) {
                Some(false) => Interval::NO_VALUE,
                known => Interval::count(members.iter().map(|&member| self.truth(member)))
                    .lacking_if(known.is_none()),
            },
            Amount::Abs(inner) => self.amount(inner).absolute(),
            Amount::Multiply(pair) => self.amount(&pair[0]).times(self.amount(&pair[1])),
            Amount::Remainder(pair) => self.amount(&pair[0]).remainder(self.amount(&pair[1])),
            Amount::Strict(fold, parts) => {
                Interval::strict(*fold, parts.iter().map(|part| self.amount(part)))
            }
            Amount::Skipping(fold, parts) => {
                Interval::skipping(*fold, parts.iter().map(|part| self.amount(part)))
            }
            _ => self.measure(amount),
        }
    }

    /// A number that is read off the grid.
    fn measure(&mut self, amount: &Amount) -> Interval {
        let (puzzle, mut all) = (&self.program.puzzle, Interval::EMPTY);
        let place = |item: usize| puzzle.items()[item].index();
        let mut add =
            |value: Option<i64>| all = all.union(value.map_or(Interval::NO_VALUE, Interval::point));
        let may_lack = match amount {
            Amount::Value(category, who) => self.each_value(who, *category, &mut |item| {
                add(Some(puzzle.items()[item].scaled_number()))
            }),
            Amount::Place(category, who) => {
                self.each_value(who, *category, &mut |item| add(Some(place(item) as i64 + 1)))
            }
            Amount::Between(index, [a, b], signed) => {
                self.each_pair((*index, a), (*index, b), &mut |a, b| {
                    let (category, a, b) = (&puzzle.categories()[*index], place(a), place(b));
                    add(Some(if *signed { category.offset(a, b) } else { category.gap(a, b) }));
                })
            }
            Amount::Depth(category, who) => {
                let links = self.links(*category);
                if !links.complete {
                    return Interval::new(0, links.next.len() as i64 - 1).lacking_if(true);
                }
                let depths = links.depths();
                self.each_value(who, self.source(*category), &mut |item| add(depths[place(item)]))
            }
            _ => true,
        };
        all.lacking_if(may_lack)
    }

    pub(super) fn source(&self, category: usize) -> usize {
        self.program.puzzle.categories()[category].source().map_or(ROWS, |source| source.index())
    }

    pub(super) fn links(&mut self, category: usize) -> Links {
        let (targets, mut complete) = (self.sheet.items(category), true);
        self.work += targets.len() * targets.len() / 4;
        let next = self.sheet.items(self.source(category)).map(|from| {
            let is_sure = |&place: &usize| {
                let truth = self.has_item(from, targets.start + place);
                complete &= truth.is_some();
                truth == Some(true)
            };
            (0..targets.len()).filter(is_sure).collect()
        });
        Links { next: next.collect(), complete }
    }

    pub(super) fn acyclic(&mut self, category: usize) -> Option<bool> {
        let links = self.links(category);
        if links.depths().contains(&None) { Some(false) } else { links.complete.then_some(true) }
    }
}
