//! Links that would close a chain on itself.

use crate::model::CategoryId;
use crate::reason::node::Node;
use crate::reason::turn::{Flow, Turn, ids};
use crate::steps::Argument;

impl Turn<'_> {
    /// Where no chain may return to its start, nothing that a row leads to links back to it.
    pub(super) fn loops(&mut self) -> Flow {
        for goal in 0..self.agenda.goals.len() {
            if let Some((claim, &Node::Acyclic(category))) = self.active(goal)
                && claim.holds
            {
                self.endless_chains(goal, category)?;
                self.open_chains(goal, category)?;
            }
        }
        Ok(())
    }

    /// Where every row has a link no chain can end, and there are only so many rows to pass.
    fn endless_chains(&mut self, goal: usize, category: usize) -> Flow {
        let links = &self.program.puzzle.categories()[category];
        let mut rows = links.source().into_iter().flat_map(|it| self.program.puzzle[it].items());
        if !links.is_total() || !rows.all(|row| self.program.puzzle[row].rows().min > 0) {
            return Ok(());
        }
        self.fail(|turn, step| {
            turn.cite_goal(goal, step);
            step.argument = Argument::Endless { category: links.id() };
        })
    }

    fn open_chains(&mut self, goal: usize, category: usize) -> Flow {
        let (links, source) =
            self.read(None, None, |view| (view.links(category), view.source(category)))?;
        let (rows, targets) = (self.sheet.items(source).start, self.sheet.items(category).start);
        for start in 0..links.next.len() {
            // Each place that is reached, with the entry that led to it.
            let (mut reached, mut at) = (vec![(start, None)], 0);
            while let Some(&(end, _)) = reached.get(at) {
                self.meter.charge(1 + reached.len() / 16)?;
                self.propose(rows + end, targets + start, false);
                self.conclude(|turn, step| {
                    let back = std::iter::successors(Some(at), |&entry: &usize| reached[entry].1);
                    let mut chain: Vec<_> = back.map(|entry| reached[entry].0).collect();
                    chain.reverse();
                    turn.cite_goal(goal, step);
                    chain.windows(2).for_each(|link| {
                        _ = turn.citing(step).has_item(rows + link[0], targets + link[1])
                    });
                    let rows = ids(chain.into_iter().map(|place| rows + place));
                    step.argument = Argument::Loop { rows, category: CategoryId::new(category) };
                })?;
                for &next in &links.next[end] {
                    if reached.iter().all(|&(seen, _)| seen != next) {
                        reached.push((next, Some(at)));
                    }
                }
                at += 1;
            }
        }
        Ok(())
    }
}
