//! Equations between the rows' numbers, alone or two at a time.

use crate::model::ItemId;
use crate::reason::node::Node;
use crate::reason::prepare::pairs;
use crate::reason::turn::{Flow, Turn};
use crate::steps::{Argument, Equation, Step, Ways};

/// The most ways in which two equations may hold together, for a person to list them.
const JOINT_WAYS: usize = 8;

/// The most combinations of values that two equations may have between them.
const JOINT_COMBINATIONS: usize = 1 << 22;

/// A goal, and the equation that it is.
type Stated<'a> = (usize, &'a Equation);

impl<'a> Turn<'a> {
    pub(super) fn equation(&self, goal: usize) -> Option<Stated<'a>> {
        let claim = self.agenda.goals[goal].claim;
        match self.program.node(claim) {
            Node::Compare(_, _, Some(equation)) if claim.holds => Some((goal, equation)),
            _ => None,
        }
    }

    fn equations(&self) -> Vec<Stated<'a>> {
        let goals = if self.program.has_equations { self.agenda.goals.len() } else { 0 };
        (0..goals).filter_map(|goal| self.equation(goal)).collect()
    }

    /// An equation holds in one of the ways that its terms' candidates allow, so whatever is in
    /// none of them goes.
    pub(super) fn arithmetic(&mut self) -> Flow {
        self.equations().into_iter().try_for_each(|it| self.keep_to_ways(&[it], usize::MAX))
    }

    /// Two equations that speak of one row must give it the same number.
    pub(super) fn simultaneous_equations(&mut self) -> Flow {
        for (&first, &second) in pairs(&self.equations()) {
            self.meter.charge(1)?;
            let is_shared = |&(a, _): &(ItemId, i64)| {
                second.1.terms.iter().any(|(b, _)| self.same_row(a.index(), b.index()))
            };
            // Each equation settles one term, and the shared one is not tried twice.
            let free = (first.1.terms.len() + second.1.terms.len()).saturating_sub(3);
            let values = self.program.puzzle[first.1.category].item_count();
            if first.1.category == second.1.category
                && values.saturating_pow(free as u32) <= JOINT_COMBINATIONS
                && first.1.terms.iter().any(is_shared)
            {
                self.keep_to_ways(&[first, second], JOINT_WAYS)?;
            }
        }
        Ok(())
    }

    /// Concludes what all the ways agree on, if there are at most `most`.
    fn keep_to_ways(&mut self, stated: &[Stated<'_>], most: usize) -> Flow {
        let equations: Vec<_> = stated.iter().map(|&(_, equation)| equation).collect();
        let (puzzle, category) = (&self.program.puzzle, equations[0].category.index());
        let ways =
            Ways::find(&equations, puzzle, |a, b| self.sheet.cell(a.index(), b.index()), most);
        let (items, values) = (&ways.items, self.sheet.items(category));
        self.meter.charge(ways.work + items.len() * values.len() / 4)?;
        let why = |turn: &Self, step: &mut Step| {
            stated.iter().for_each(|&(goal, _)| turn.cite_goal(goal, step));
            pairs(items).for_each(|(a, b)| turn.cite(a.index(), b.index(), step));
            for item in items.iter().map(|item| item.index()) {
                let is_placed = turn.sheet.line(item, category).ticks > 0;
                turn.sheet.cite_line(item, category, is_placed, &mut step.premises);
            }
            step.argument = Argument::Equations(equations.iter().copied().cloned().collect());
        };
        match ways.each().len() {
            0 => return self.fail(why),
            count if count > most => return Ok(()),
            _ => {}
        }
        for (at, item) in items.iter().map(|item| item.index()).enumerate() {
            let mut is_used = vec![false; values.len()];
            ways.each().for_each(|way| is_used[way[at].index() - values.start] = true);
            let is_settled = is_used.iter().filter(|&&is| is).count() == 1;
            for (value, _) in values.clone().zip(is_used).filter(|&(_, is)| is == is_settled) {
                self.propose(item, value, is_settled);
            }
        }
        self.conclude(why)?;
        for (a, b) in (0..items.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if ways.each().all(|way| way[a] != way[b]) {
                self.propose(items[a].index(), items[b].index(), false);
            }
        }
        self.conclude(why)
    }
}
