//! Claims about many rows at once: totals, the spread of one group, and lists of all the rows.

use super::node::{Among, Claim, Confined, Grouping, Node, Totalled, Variety};
use super::prepare::Preparer;
use super::view::{Slot, View};
use crate::base::Halt;
use crate::base::bits::below;
use crate::model::formula::Statement;
use crate::model::{CategoryId, ItemId};
use crate::steps::{Technique, Total};

/// The most cells that a count may read, for each of them to be tried.
const COUNTED_CELLS: usize = 1 << 16;

impl Preparer<'_> {
    pub(super) fn enter_groups(&mut self, claim: Claim) -> Result<(), Halt> {
        let totalled = match self.program.node(claim) {
            Node::Among(among) if among.technique == Technique::Quota => {
                let members = among.members.clone();
                self.count_of(&members)?.map(|total| Totalled { total, target: None })
            }
            // A small equation is worked out in full.
            Node::Compare(comparator, sides, equation) if equation.is_none() || !claim.holds => {
                self.linear(sides).and_then(|sum| {
                    let &(_, factor) = sum.terms.get(2)?;
                    let rows = sum.terms.iter().map(|it| (it.1 == factor).then_some(it.0));
                    let (category, by_place) = (sum.category, sum.by_place);
                    let total = Total {
                        rows: rows.collect::<Option<_>>()?,
                        category,
                        counted: None,
                        by_place,
                        misses: Vec::new(),
                    };
                    Some(Totalled { total, target: Some((factor, *comparator, sum.total)) })
                })
            }
            _ => None,
        };
        let totalled = totalled.filter(|it| self.are_different(&it.total.rows));
        self.program.totals.extend(totalled.map(|it| (claim.node, it)));
        let variety = self.variety(claim).map(|it| (claim.node, it));
        self.program.varieties.extend(variety);
        if let Some(grouping) = self.grouping(claim, 0).filter(|it| it.rows.count_ones() > 1) {
            self.program.groupings.insert(claim.node, grouping);
        }
        Ok(())
    }

    /// What a count of the pairs that are alike comes to, if it has each pair of its rows as often.
    fn variety(&self, claim: Claim) -> Option<Variety> {
        let (true, Node::Among(among)) = (claim.holds, self.program.node(claim)) else {
            return None;
        };
        let open = among.members.iter().filter(|&&member| member != Claim::TRUE);
        let mut pairs = open.map(|&it| self.program.likeness(it)).collect::<Option<Vec<_>>>()?;
        let most = among.max.checked_sub(among.members.len() - pairs.len())?;
        pairs.sort_unstable();
        let (category, _) = *pairs.first()?;
        let mut rows: Vec<_> = pairs.iter().flat_map(|(_, ends)| *ends).collect();
        rows.sort_unstable();
        rows.dedup();
        let times = pairs.len() / (rows.len() * (rows.len() - 1) / 2).max(1);
        let is_even = pairs.len() == times * rows.len() * (rows.len() - 1) / 2
            && pairs
                .chunk_by(PartialEq::eq)
                .all(|same| same.len() == times && same[0].0 == category);
        let is_plain = is_even && rows.iter().all(|&row| self.sheet.is_simple(row, category));
        let needed = rows.len().checked_sub(most.checked_div(times)?)?;
        (is_plain && needed > 1).then_some(Variety { rows, category, needed })
    }

    /// Whether each names a row, and no two the same.
    fn are_different(&self, rows: &[ItemId]) -> bool {
        let category = &self.puzzle[self.puzzle[rows[0]].category()];
        let mut sorted = rows.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let is_row = |&it: &ItemId| {
            self.puzzle[it].names_row() && self.puzzle[it].category() == category.id()
        };
        sorted.len() == rows.len() && !category.is_several() && rows.iter().all(is_row)
    }

    /// The one line that a claim reads, if that has just one tick.
    fn only_line(&self, claim: Claim) -> Option<(usize, usize)> {
        let mut slots = Vec::new();
        View { slots: Some(&mut slots), ..View::new(self.program, self.sheet) }.truth(claim);
        let &Slot::Line(item, category) = slots.first()? else { return None };
        let is_alone = slots.iter().all(|&slot| slot == slots[0]);
        (is_alone && self.sheet.line(item, category).min == 1).then_some((item, category))
    }

    /// The count, if each member asks the same of its own row in one category that can run short.
    fn count_of(&mut self, members: &[Claim]) -> Result<Option<Total>, Halt> {
        let [first, _, ..] = *members else { return Ok(None) };
        let Some((_, category)) = self.only_line(first) else { return Ok(None) };
        let (puzzle, category) = (self.puzzle, CategoryId::new(category));
        let is_scarce =
            |it: ItemId| puzzle[it].rows().min > 0 || puzzle[it].rows().max < members.len();
        let cells = members.len() * puzzle[category].item_count();
        if cells > COUNTED_CELLS || !puzzle[category].items().any(is_scarce) {
            return Ok(None);
        }
        self.meter.charge(cells)?;
        let mut total = Total {
            rows: Vec::new(),
            category,
            counted: None,
            by_place: false,
            misses: Vec::new(),
        };
        for &member in members {
            let line = self.only_line(member).filter(|line| line.1 == category.index());
            let Some((row, _)) = line else { return Ok(None) };
            let mut counted = Vec::new();
            for value in puzzle[category].items() {
                let blank = self.sheet.length();
                self.sheet.put(row, value.index(), true);
                let truth = View::new(self.program, self.sheet).truth(member);
                self.sheet.truncate(blank);
                let Some(truth) = truth else { return Ok(None) };
                counted.extend(truth.then_some(value));
            }
            if *total.counted.get_or_insert_with(|| counted.clone()) != counted {
                return Ok(None);
            }
            total.rows.push(ItemId::new(row));
        }
        Ok(Some(total))
    }

    /// `depth` is the number of connectives that the claim stands inside.
    fn grouping(&self, claim: Claim, depth: usize) -> Option<Grouping> {
        let members = match (self.program.confined[claim.node as usize], self.program.node(claim)) {
            (Some(confined), _) => return self.group_of(confined, depth),
            (_, &Node::Cell(item, value)) => {
                let category = self.sheet.category(value);
                self.sheet.is_simple(item, category).then_some(())?;
                let places = 1 << (value - self.sheet.items(category).start);
                return self.group_of(Confined { item, category, places }, depth);
            }
            (_, Node::Among(Among { members, .. })) => &members[..],
            (_, Node::Iff(sides)) => sides,
            _ => return None,
        };
        let mut each = members.iter().map(|&member| self.grouping(member, depth + 1));
        let first = each.next()??;
        each.try_fold(first, |all, next| {
            let next = next.filter(|next| self.program.is_same_group(&all, next))?;
            let (rows, is_nested) = (all.rows | next.rows, all.is_nested || next.is_nested);
            Some(Grouping { rows, is_nested, ..all })
        })
    }

    /// A group has room for several rows, and leaves room for several.
    fn group_of(
        &self,
        Confined { item, category, places }: Confined,
        depth: usize,
    ) -> Option<Grouping> {
        let (owner, values) = (self.sheet.category(item), self.sheet.items(category));
        let is_roomy = |places: u64| {
            places.count_ones() > 1
                || places != 0
                    && !self.sheet.names_row(values.start + places.trailing_zeros() as usize)
        };
        let names = &self.puzzle.categories()[owner];
        let is_group = is_roomy(places) && is_roomy(!places & below(values.len()));
        let is_plain = owner != category && self.puzzle.honesty().next().is_none();
        (is_group && is_plain && names.is_one_to_one() && names.item_count() <= 64).then(|| {
            let rows = 1 << (item - self.sheet.items(owner).start);
            Grouping { category, places, owner, rows, is_nested: depth > 1 }
        })
    }

    /// The parts that list, by items of several categories, all the rows or all but one.
    pub(super) fn rolls(&self, statement: &Statement) -> Vec<(usize, Vec<usize>)> {
        let roll = |(index, part): (usize, (&Statement, bool))| match part {
            (Statement::Distinct(rows) | Statement::Match(rows, _), true)
                if rows.len() > 2 && rows.len() + 1 >= self.puzzle.row_count() =>
            {
                let items = rows.iter().map(|who| Some(who.item()?.index()));
                let items = items.collect::<Option<Vec<_>>>()?;
                let is_other =
                    |&it: &usize| self.sheet.category(it) != self.sheet.category(items[0]);
                (self.sheet.is_of_pairs && items.iter().any(is_other)).then_some((index, items))
            }
            _ => None,
        };
        statement.conjuncts().into_iter().enumerate().filter_map(roll).collect()
    }
}
