//! Rows that must all keep their distance from one another.

use super::comparisons::Compared;
use crate::base::bits::{below, members};
use crate::reason::partner_table::PartnerTable;
use crate::reason::turn::{Flow, Turn, ids};
use crate::steps::{Argument, Step};

/// The most sets of places that a group may fit in, for a person to list them.
const PATTERNS: usize = 6;

fn joins(links: &[Compared<'_>], a: usize, b: usize) -> bool {
    links.iter().any(|it| it.ends == [a, b] || it.ends == [b, a])
}

impl Turn<'_> {
    /// Different rows of which each two are at a like distance take a set of places of which each
    /// two are. Where such sets are few, the places in none of them are closed to the group.
    pub(super) fn spacing(&mut self) -> Flow {
        if !self.program.tables.iter().any(|table| table.is_spacing) {
            return Ok(());
        }
        let is_link = |it: &Compared<'_>| {
            it.table.is_spacing
                && self.is_packable(it.category)
                && self.sheet.crossed(it.ends[0], it.ends[1])
        };
        let mut all: Vec<_> = self.comparisons().filter(is_link).collect();
        while let [Compared { table, .. }, _, _, ..] = all[..] {
            let links: Vec<_> = all.extract_if(.., |it| std::ptr::eq(it.table, table)).collect();
            let mut rows: Vec<_> = links.iter().flat_map(|it| it.ends).collect();
            rows.sort_unstable();
            rows.dedup();
            self.space_groups(&links, &[], rows, Vec::new())?;
        }
        Ok(())
    }

    /// Spaces each largest group whose rows are all linked, as Bron and Kerbosch list them.
    fn space_groups(
        &mut self,
        links: &[Compared<'_>],
        group: &[usize],
        mut open: Vec<usize>,
        mut done: Vec<usize>,
    ) -> Flow {
        self.meter.charge(1 + open.len() * links.len() / 16)?;
        let Some(&pivot) = done.first().or(open.first()) else {
            return if group.len() > 2 { self.space(links, group) } else { Ok(()) };
        };
        while let Some(at) = open.iter().position(|&row| !joins(links, pivot, row)) {
            let row = open.remove(at);
            let [near, seen] = [&open, &done]
                .map(|rows| rows.iter().copied().filter(|&it| joins(links, row, it)).collect());
            self.space_groups(links, &[group, &[row]].concat(), near, seen)?;
            done.push(row);
        }
        Ok(())
    }

    /// Lists the ways to add `more` of the open places, until there are too many.
    fn spacings(
        &mut self,
        table: &PartnerTable,
        [taken, mut open]: [u64; 2],
        more: usize,
        found: &mut Vec<u64>,
    ) -> Flow {
        self.meter.charge(1)?;
        found.extend((more == 0).then_some(taken));
        while (1..=open.count_ones() as usize).contains(&more) && found.len() <= PATTERNS {
            let place = open.trailing_zeros() as usize;
            open &= open - 1;
            let next = [taken | 1 << place, open & table.partners(0, place, 0)];
            self.spacings(table, next, more - 1, found)?;
        }
        Ok(())
    }

    fn space(&mut self, links: &[Compared<'_>], group: &[usize]) -> Flow {
        let Compared { table, category, .. } = links[0];
        let (values, mut patterns) = (self.sheet.items(category), Vec::new());
        self.spacings(table, [0, below(values.len())], group.len(), &mut patterns)?;
        if patterns.len() > PATTERNS {
            return Ok(());
        }
        let candidates = |&row: &usize| self.sheet.candidates(row, category, 0);
        let is_open = |places: &u64| group.iter().all(|row| candidates(row) & places != 0);
        let kept = patterns.iter().copied().filter(is_open).fold(0, |all, places| all | places);
        let why = |turn: &Self, step: &mut Step| {
            for it in links.iter().filter(|it| it.ends.iter().all(|end| group.contains(end))) {
                turn.cite_compared(it, step);
                turn.cite(it.ends[0], it.ends[1], step);
            }
            group.iter().for_each(|&row| turn.cite_places(row, category, u64::MAX, step));
            let places = |&set: &u64| ids(members(set).map(|place| values.start + place));
            let (items, patterns) = (ids(group.to_vec()), patterns.iter().map(places).collect());
            step.argument = Argument::Spacing { items, patterns };
        };
        if kept == 0 {
            return self.fail(why);
        }
        for &row in group {
            let lost = self.sheet.candidates(row, category, 0) & !kept;
            members(lost).for_each(|place| self.propose(row, values.start + place, false));
        }
        self.conclude(why)
    }
}
