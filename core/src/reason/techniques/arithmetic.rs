//! Equations between the rows' numbers, alone or several at a time.

use crate::base::Sort;
use crate::model::ItemId;
use crate::reason::node::Node;
use crate::reason::prepare::pairs;
use crate::reason::prepare_equations::COMBINATIONS;
use crate::reason::turn::{Flow, Turn};
use crate::steps::{Argument, Equation, Step, Ways};

/// The most combinations of values that two equations may have between them.
const JOINT_COMBINATIONS: usize = 1 << 22;

/// The most equations that are worked together.
const JOINED: usize = 4;
/// In a category with more equations than this, only two are.
const FEW: usize = 16;

/// A goal, and the equation that it is.
type Stated<'a> = (usize, &'a Equation);

/// Equations in an order in which each shares a row with an earlier one and settles one term.
struct System<'a> {
    stated: Vec<Stated<'a>>,
    /// How many terms must be tried with each of their values.
    free: usize,
}

impl System<'_> {
    fn goals(&self) -> Vec<usize> {
        let mut goals: Vec<_> = self.stated.iter().map(|&(goal, _)| goal).collect();
        goals.sort_unstable();
        goals
    }
}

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

    /// Equations that speak of one row must give it the same number. Those that come out in just
    /// one way are told first, and of those the fewest.
    pub(super) fn simultaneous_equations(&mut self) -> Flow {
        let program = self.program;
        let goals = if program.equations.is_empty() { 0 } else { self.agenda.goals.len() };
        let stated = |goal: usize| {
            let claim = self.agenda.goals[goal].claim;
            Some((goal, program.equations.get(&claim.node).filter(|_| claim.holds)?))
        };
        let all: Vec<_> = (0..goals).filter_map(stated).collect();
        let alone = |&it: &Stated<'a>| System { stated: vec![it], free: it.1.terms.len() - 1 };
        let (mut systems, mut found): (Vec<_>, Vec<_>) =
            (all.iter().map(alone).collect(), Vec::new());
        for _ in 1..JOINED {
            self.meter.charge(systems.len() * all.len())?;
            let joined = systems.iter().flat_map(|system| all.iter().map(move |&it| (system, it)));
            systems = joined.filter_map(|(system, next)| self.joined(system, next)).collect();
            systems.order_by_key(|system| (system.goals(), system.free));
            systems.dedup_by_key(|system| system.goals());
            found.extend(systems.iter().map(|system| system.stated.clone()));
        }
        // Gaps alone make a block.
        found.retain(|stated| stated.iter().any(|&(goal, _)| self.compared(goal).is_none()));
        let limits: &[usize] =
            if self.log.is_some() { &[1, Ways::LISTED] } else { &[Ways::LISTED] };
        for &most in limits {
            found.iter().try_for_each(|stated| self.keep_to_ways(stated, most))?;
        }
        Ok(())
    }

    /// The system with one more equation, if that shares a row and its ways can be gone through.
    fn joined(&self, system: &System<'a>, next: Stated<'a>) -> Option<System<'a>> {
        let (category, stated) = (next.1.category, &system.stated);
        (stated[0].1.category == category && stated.iter().all(|it| it.0 != next.0))
            .then_some(())?;
        let is_new = |&&(item, _): &&(ItemId, i64)| {
            let mut earlier = stated.iter().flat_map(|(_, it)| &it.terms);
            !earlier.any(|(other, _)| self.same_row(item.index(), other.index()))
        };
        let new = next.1.terms.iter().filter(is_new).count();
        let free = system.free + new.saturating_sub(1);
        let is_pair = stated.len() == 1;
        let is_small = self.program.combinations(next.1, free)
            <= if is_pair { JOINT_COMBINATIONS } else { COMBINATIONS };
        let mut alike = self.program.equations.values().filter(|it| it.category == category);
        (new < next.1.terms.len() && is_small && (is_pair || alike.nth(FEW).is_none()))
            .then(|| System { stated: [&stated[..], &[next]].concat(), free })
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
