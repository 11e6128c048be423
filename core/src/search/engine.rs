//! Propagation to a fixed point, with levels that can be taken back.

use std::collections::VecDeque;

use super::nogoods::Nogoods;
use super::trail::{Reason, Trail};
use crate::base::{Halt, Meter};
use crate::network::{Constraint, Failure, Lit, Network, Store, Var};

/// Constraints that wait for their turn, each at most once.
struct Queue {
    waiting: VecDeque<u32>,
    is_waiting: Vec<bool>,
}

impl Queue {
    fn new(constraints: usize) -> Self {
        Self { waiting: VecDeque::new(), is_waiting: vec![false; constraints] }
    }

    #[inline]
    fn push(&mut self, constraint: u32) {
        if !std::mem::replace(&mut self.is_waiting[constraint as usize], true) {
            self.waiting.push_back(constraint);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.waiting.pop_front().inspect(|&constraint| self.is_waiting[constraint as usize] = false)
    }
}

/// A constraint that waits for a variable to lose all of `values`, or with none, to lose any.
#[derive(Clone, Copy, Default)]
struct Subscription {
    values: u64,
    constraint: u32,
    is_eager: bool,
}

pub(crate) struct Engine {
    pub(super) network: Network,
    pub(super) trail: Trail,
    pub(super) nogoods: Nogoods,
    /// The constraints on each variable: `subscriptions[starts[var]..starts[var + 1]]`.
    starts: Vec<u32>,
    subscriptions: Vec<Subscription>,
    queue: Queue,
    /// All-different and connected constraints that await their costly pass, which comes last.
    matchings: Queue,
    pub(super) seeks_hall_sets: bool,
}

/// [`Engine::starts`] and [`Engine::readers`] for this network.
fn index_subscriptions(network: &Network) -> (Vec<u32>, Vec<Subscription>) {
    let vars = network.domains.len();
    let mut starts = vec![0_u32; vars + 2];
    for constraint in &network.constraints {
        constraint.for_each_trigger(&mut |var, _| starts[var.index() + 2] += 1);
    }
    (1..starts.len()).for_each(|var| starts[var] += starts[var - 1]);
    let mut subscriptions = vec![Subscription::default(); starts[vars + 1] as usize];
    for (index, constraint) in network.constraints.iter().enumerate() {
        let is_eager = constraint.is_eager();
        constraint.for_each_trigger(&mut |var, values| {
            let place = &mut starts[var.index() + 1];
            subscriptions[*place as usize] =
                Subscription { values, constraint: index as u32, is_eager };
            *place += 1;
        });
    }
    (starts, subscriptions)
}

impl Engine {
    /// An engine at level 0, with everything still to propagate.
    pub(crate) fn new(mut network: Network) -> Self {
        network.end_building();
        let ((starts, subscriptions), count) =
            (index_subscriptions(&network), network.constraints.len());
        let queue = Queue { waiting: (0..count as u32).collect(), is_waiting: vec![true; count] };
        let trail = Trail::new(network.domains.clone());
        Self {
            network,
            trail,
            nogoods: Nogoods::default(),
            starts,
            subscriptions,
            queue,
            matchings: Queue::new(count),
            seeks_hall_sets: false,
        }
    }

    pub(crate) fn network(&self) -> &Network {
        &self.network
    }

    #[inline]
    pub(crate) fn domains(&self) -> &[u64] {
        &self.trail.domains
    }

    /// About how many constraints read a variable.
    #[inline]
    pub(super) fn degree(&self, var: Var) -> u32 {
        self.starts[var.index() + 1] - self.starts[var.index()]
    }

    #[inline]
    pub(crate) fn level(&self) -> usize {
        self.trail.level()
    }

    /// Opens a level in which `lit`, which is not false, is true. The last must be propagated.
    #[inline]
    pub(crate) fn decide(&mut self, lit: Lit) {
        self.trail.starts.push(self.trail.removals.len());
        self.trail.reason = Reason::Decision;
        let kept = self.trail.assert(lit, 0);
        assert!(kept.is_ok());
    }

    /// Takes back every level above `level`.
    #[inline]
    pub(crate) fn backtrack(&mut self, level: usize) {
        if level < self.level() {
            self.trail.undo_to(level);
            while self.queue.pop().or_else(|| self.matchings.pop()).is_some() {}
        }
    }

    /// Puts a stricter constraint on the same variables in the place of one, at level 0.
    pub(super) fn tighten(&mut self, index: usize, constraint: Constraint) {
        self.backtrack(0);
        self.network.constraints[index] = constraint;
        self.queue.push(index as u32);
    }

    /// Adds constraints on the variables that there are, at level 0.
    pub(super) fn extend(&mut self, constraints: Vec<Constraint>) {
        let first = self.network.constraints.len();
        self.network.constraints.extend(constraints);
        let count = self.network.constraints.len();
        (self.starts, self.subscriptions) = index_subscriptions(&self.network);
        self.queue.is_waiting.resize(count, false);
        self.matchings.is_waiting.resize(count, false);
        (first..count).for_each(|index| self.queue.push(index as u32));
    }

    /// Narrows the domains until nothing changes. False is a conflict: backtrack before going on.
    /// After a halt, calling it again goes on from where it was.
    pub(crate) fn propagate(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        if self.network.failed {
            return Ok(false);
        }
        match self.run(meter) {
            Ok(()) => Ok(true),
            Err(Failure::Halt(halt)) => Err(halt),
            Err(Failure::Conflict) => {
                self.network.failed |= self.level() == 0;
                Ok(false)
            }
        }
    }

    fn run(&mut self, meter: &mut Meter) -> Result<(), Failure> {
        let Self { network, trail, nogoods, starts, subscriptions, queue, matchings, .. } = self;
        loop {
            meter.charge(1)?;
            if let Some((var, lost)) = trail.next_change() {
                let subscriptions =
                    &subscriptions[starts[var.index()] as usize..starts[var.index() + 1] as usize];
                meter.owe(subscriptions.len() / 8);
                let left = trail.domain(var);
                for &Subscription { values, constraint, is_eager } in subscriptions {
                    if values & left != 0 || values & lost == 0 && values != 0 {
                        continue;
                    } else if is_eager {
                        trail.reason = Reason::Constraint(constraint);
                        network.constraints[constraint as usize].propagate(trail, meter)?;
                    } else {
                        queue.push(constraint);
                    }
                }
                nogoods.propagate(var, lost, trail)?;
            } else if let Some(index) = queue.pop() {
                let constraint = &network.constraints[index as usize];
                if matches!(constraint, Constraint::Connected(_)) {
                    matchings.push(index);
                    continue;
                }
                trail.reason = Reason::Constraint(index);
                constraint.propagate(trail, meter).inspect_err(|_| queue.push(index))?;
                if self.seeks_hall_sets && matches!(constraint, Constraint::AllDifferent(_)) {
                    matchings.push(index);
                }
            } else if let Some(index) = matchings.pop() {
                let constraint = &network.constraints[index as usize];
                trail.reason = Reason::Constraint(index);
                if let Constraint::AllDifferent(all) = constraint {
                    meter.owe(all.vars.len() / 4);
                    all.propagate_fully(trail)?;
                } else {
                    constraint.propagate(trail, meter).inspect_err(|_| queue.push(index))?;
                }
            } else {
                return Ok(());
            }
        }
    }
}
