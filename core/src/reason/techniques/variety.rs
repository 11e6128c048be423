//! Rows of which few pairs are alike need many different values.

use crate::base::bits::members;
use crate::model::CategoryId;
use crate::reason::node::{Node, Variety};
use crate::reason::turn::{Flow, Turn, ids};
use crate::steps::{Argument, Step};

impl Turn<'_> {
    /// Each row that repeats a value makes another pair alike, so a limit on those pairs asks for so
    /// many values. If no more are to be had, each is taken. The same goes for a category in which
    /// the same pairs are alike.
    pub(super) fn variety(&mut self) -> Flow {
        let goals = if self.program.varieties.is_empty() { 0 } else { self.agenda.goals.len() };
        for goal in 0..goals {
            let claim = self.agenda.goals[goal].claim;
            let Some(it) = self.program.varieties.get(&claim.node) else { continue };
            self.meter.charge(goals * self.sheet.category_count() / 8)?;
            for category in 0..self.sheet.category_count() {
                if let Some(links) = self.parallels(it, category) {
                    self.need_values(it, category, &[&[goal], &links[..]].concat())?;
                }
            }
        }
        Ok(())
    }

    /// The goals by which each two rows are alike in this category just if they are in their own.
    fn parallels(&self, it: &Variety, category: usize) -> Option<Vec<usize>> {
        if category == it.category {
            return Some(Vec::new());
        }
        let link = |goal: usize| {
            let claim = self.agenda.goals[goal].claim;
            let (true, Node::Iff(sides)) = (claim.holds, self.program.node(claim)) else {
                return None;
            };
            let [(first, ends), (second, twin)] =
                [self.program.likeness(sides[0])?, self.program.likeness(sides[1])?];
            let is_link = [[first, second], [second, first]].contains(&[it.category, category]);
            (is_link && ends == twin && ends.iter().all(|end| it.rows.contains(end)))
                .then_some((ends, goal))
        };
        let mut links: Vec<_> = (0..self.agenda.goals.len()).filter_map(link).collect();
        links.sort_unstable();
        links.dedup_by_key(|link| link.0);
        let is_whole = links.len() == it.rows.len() * (it.rows.len() - 1) / 2
            && it.rows.iter().all(|&row| self.sheet.is_simple(row, category));
        is_whole.then(|| links.into_iter().map(|(_, goal)| goal).collect())
    }

    fn need_values(&mut self, it: &Variety, category: usize, goals: &[usize]) -> Flow {
        let open = it.rows.iter().fold(0, |all, &row| all | self.sheet.places(row, category));
        let first = self.sheet.items(category).start;
        let why = |turn: &Self, step: &mut Step, crossed: u64| {
            goals.iter().for_each(|&goal| turn.cite_goal(goal, step));
            it.rows.iter().for_each(|&row| turn.cite_places(row, category, crossed, step));
            step.argument = Argument::Variety {
                rows: ids(it.rows.clone()),
                category: CategoryId::new(category),
                needed: it.needed,
            };
        };
        if (open.count_ones() as usize) < it.needed {
            return self.fail(|turn, step| why(turn, step, !open));
        }
        for place in members(open).filter(|_| open.count_ones() as usize == it.needed) {
            let mut takers = it.rows.iter().filter(|&&row| !self.sheet.crossed(row, first + place));
            if let (Some(&row), None) = (takers.next(), takers.next()) {
                self.propose(row, first + place, true);
                self.conclude(|turn, step| why(turn, step, !open | 1 << place))?;
            }
        }
        Ok(())
    }
}
