//! The ways in which a group, such as the women, can be spread over the rows.

use crate::base::bits::{below, members};
use crate::reason::node::{Confined, Grouping};
use crate::reason::sheet::mark;
use crate::reason::turn::{Flow, Turn, ids};
use crate::steps::{Argument, Fact, Step};

/// The most rows whose side is open, for their patterns to be gone through.
const OPEN_ROWS: u32 = 12;
/// The most patterns that a person lists.
const LISTED: usize = 8;

/// The search for the patterns of some rows.
struct Spread {
    group: Grouping,
    /// The goals that read no open rows but these, each with the rows that it reads.
    goals: Vec<(usize, u64)>,
    /// The fewest and the most rows that the group has room for.
    room: (usize, usize),
    /// In each pattern, the rows that are in the group.
    found: Vec<u64>,
}

impl Turn<'_> {
    /// Clues that ask only who is in one group hold together in some patterns of in and out. Where
    /// those are few, a row that is on one side in all of them is on that side.
    pub(super) fn patterns(&mut self) -> Flow {
        let goals = if self.program.groupings.is_empty() { 0 } else { self.agenda.goals.len() };
        let grouped = |goal: usize| {
            Some((goal, *self.program.groupings.get(&self.agenda.goals[goal].claim.node)?))
        };
        let mut all: Vec<_> = (0..goals).filter_map(grouped).collect();
        while let Some(&(_, group)) = all.first() {
            let is_alike = |(_, it): &mut (usize, Grouping)| self.program.is_same_group(&group, it);
            let alike: Vec<_> = all.extract_if(.., is_alike).collect();
            let nested = alike.iter().filter(|(_, it)| it.is_nested).map(|(_, it)| it.rows);
            let whole = alike.iter().fold(0, |rows, (_, it)| rows | it.rows);
            let mut tried: Vec<_> = nested.chain((alike.len() > 1).then_some(whole)).collect();
            tried.sort_unstable();
            tried.dedup();
            tried
                .into_iter()
                .try_for_each(|rows| self.spread(Grouping { rows, ..group }, &alike))?;
        }
        Ok(())
    }

    /// The rows that may be in the group, and those that may be out of it.
    fn sides(&self, group: &Grouping) -> [u64; 2] {
        [group.places, !group.places].map(|side| {
            let may_be = |row| self.sheet.places(row, group.category) & side != 0;
            self.sheet
                .items(group.owner)
                .rev()
                .fold(0, |all, row| all << 1 | u64::from(may_be(row)))
        })
    }

    /// The crosses that put a row in the group, or out of it.
    fn putting(
        &self,
        group: &Grouping,
        row: usize,
        is_in: bool,
    ) -> impl Iterator<Item = Fact> + use<> {
        let item = self.sheet.items(group.owner).start + row;
        let first = self.sheet.items(group.category).start;
        let barred = if is_in { !group.places } else { group.places };
        let open = self.sheet.places(item, group.category) & barred;
        members(open).map(move |place| mark(item, first + place, false))
    }

    fn spread(&mut self, group: Grouping, alike: &[(usize, Grouping)]) -> Flow {
        let (puzzle, [may_be_in, may_be_out]) = (&self.program.puzzle, self.sides(&group));
        let (rows, values) = (self.sheet.items(group.owner), self.sheet.items(group.category));
        self.meter.charge(1 + (rows.len() + alike.len()) / 4)?;
        let undecided = may_be_in & may_be_out;
        let open = undecided & group.rows;
        if !(1..=OPEN_ROWS).contains(&open.count_ones()) {
            return Ok(());
        }
        let [inside, outside] = [group.places, !group.places & below(values.len())].map(|side| {
            let each = members(side).map(|place| puzzle.items()[values.start + place].rows());
            each.fold((0, 0), |(min, max), it| (min + it.min, max + it.max.min(rows.len())))
        });
        let fewest = inside.0.max(rows.len().saturating_sub(outside.1));
        let room = (fewest, inside.1.min(rows.len().saturating_sub(outside.0)));
        let goals = alike.iter().filter(|(_, it)| it.rows & undecided & !open == 0);
        let goals = goals.filter(|(_, it)| it.rows & open != 0).map(|(goal, it)| (*goal, it.rows));
        let mut spread = Spread { group, goals: goals.collect(), room, found: Vec::new() };
        self.extend(&mut spread, open, [may_be_in & !may_be_out, may_be_in])?;
        if spread.found.len() > LISTED {
            return Ok(());
        }
        let why = |turn: &Self, step: &mut Step| {
            spread.goals.iter().for_each(|&(goal, _)| turn.cite_goal(goal, step));
            for item in rows.clone() {
                let (category, places) = (group.category, group.places);
                turn.citing(step).confined(Confined { item, category, places });
            }
            let named = |set: u64| ids(members(set & open).map(|row| rows.start + row));
            step.argument = Argument::Patterns {
                rows: named(open),
                group: ids(members(group.places).map(|place| values.start + place)),
                ways: spread.found.iter().map(|&set| named(set)).collect(),
            };
        };
        let Some(&first) = spread.found.first() else { return self.fail(why) };
        let agreed = spread.found.iter().fold(open, |agreed, set| agreed & !(set ^ first));
        for row in members(agreed) {
            self.putting(&group, row, first >> row & 1 == 1).for_each(|it| self.propose_fact(it));
        }
        self.conclude(why)
    }

    /// Puts each open row on either side, given those that are `sure` to be in and that `may` be.
    fn extend(&mut self, spread: &mut Spread, open: u64, [sure, may]: [u64; 2]) -> Flow {
        if sure.count_ones() as usize > spread.room.1 || (may.count_ones() as usize) < spread.room.0
        {
            return Ok(());
        }
        let Some(row) = members(open).next() else {
            spread.found.push(sure);
            return Ok(());
        };
        for (is_in, next) in [(true, [sure | 1 << row, may]), (false, [sure, may & !(1 << row)])] {
            if spread.found.len() > LISTED {
                break;
            }
            self.pencil(self.putting(&spread.group, row, is_in), |turn| {
                for &(goal, rows) in &spread.goals {
                    let claim = turn.agenda.goals[goal].claim;
                    if rows >> row & 1 == 1 && turn.truth(claim)? == Some(false) {
                        return Ok(());
                    }
                }
                turn.extend(spread, open & !(1 << row), next)
            })?;
        }
        Ok(())
    }
}
