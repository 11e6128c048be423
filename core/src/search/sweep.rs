//! Search for small networks, where setting up the learning solver would be most of the cost.
//!
//! The domains fit on the stack and are copied at each branch, and one word says which changed.

use crate::base::{Halt, Meter, bits};
use crate::network::{Conflict, Constraint, Failure, Network, Store, Var};

const MOST_VARS: usize = 64;
const MOST_CONSTRAINTS: usize = 128;
/// After this many dead ends, learning from them is worth its cost.
const MOST_FAILURES: u32 = 150;
/// Keeps the recursion within a small stack.
const DEEPEST: usize = 64;

#[derive(Clone)]
struct State {
    domains: [u64; MOST_VARS],
    changed: u64,
}

impl Store for State {
    #[inline]
    fn domains(&self) -> &[u64] {
        &self.domains
    }

    #[inline]
    fn domain(&self, var: Var) -> u64 {
        self.domains[var.index() % MOST_VARS]
    }

    #[inline]
    fn keep(&mut self, var: Var, mask: u64, _: u64) -> Result<(), Conflict> {
        let index = var.index() % MOST_VARS;
        let (before, after) = (self.domains[index], self.domains[index] & mask);
        if after == 0 {
            return Err(Conflict);
        }
        self.domains[index] = after;
        self.changed |= u64::from(before != after) << index;
        Ok(())
    }
}

enum End {
    Enough,
    TooHard,
    Halt(Halt),
}

struct Sweep<'a> {
    network: &'a Network,
    /// The variables of each constraint.
    scopes: [u64; MOST_CONSTRAINTS],
    /// How much each variable is bound up with the rest: by its constraints, and their failures.
    weights: [u16; MOST_VARS],
    failures: u32,
    meter: &'a mut Meter,
    first: Option<State>,
    second: Option<State>,
    at_most: usize,
}

/// Reports one or two solutions. Returns false, having reported none, if the network is better
/// left to the solver.
pub(super) fn find(
    network: &Network,
    at_most: usize,
    meter: &mut Meter,
    report: &mut dyn FnMut(&[u64]),
) -> Result<bool, Halt> {
    let count = network.domains.len();
    if count > MOST_VARS
        || network.constraints.len() > MOST_CONSTRAINTS
        || !network.hidden.is_empty()
    {
        return Ok(false);
    }
    let mut state = State { domains: [1; MOST_VARS], changed: u64::MAX };
    state.domains[..count].copy_from_slice(&network.domains);
    let mut sweep = Sweep {
        network,
        scopes: [0; MOST_CONSTRAINTS],
        weights: [0; MOST_VARS],
        failures: 0,
        meter,
        first: None,
        second: None,
        at_most,
    };
    for (constraint, scope) in network.constraints.iter().zip(&mut sweep.scopes) {
        *scope = 1;
        constraint.for_each_var(&mut |var| {
            *scope |= 1 << (var.index() % MOST_VARS);
            sweep.weights[var.index() % MOST_VARS] += 1;
        });
    }
    let end = sweep.search(&mut state, 0);
    if matches!(end, Err(End::TooHard)) {
        return Ok(false);
    }
    [&sweep.first, &sweep.second]
        .into_iter()
        .flatten()
        .for_each(|solution| report(&solution.domains[..count]));
    if let Err(End::Halt(halt)) = end { Err(halt) } else { Ok(true) }
}

impl Sweep<'_> {
    fn search(&mut self, state: &mut State, depth: usize) -> Result<(), End> {
        while self.propagate(state)? {
            let Some(var) = self.choose(state) else {
                *(if self.first.is_none() { &mut self.first } else { &mut self.second }) =
                    Some(state.clone());
                return if self.second.is_some() || self.at_most == 1 {
                    Err(End::Enough)
                } else {
                    Ok(())
                };
            };
            if depth == DEEPEST {
                return Err(End::TooHard);
            }
            let value = state.domains[var] & state.domains[var].wrapping_neg();
            state.changed = 1 << var;
            let mut branch = state.clone();
            branch.domains[var] = value;
            state.domains[var] ^= value;
            self.search(&mut branch, depth + 1)?;
        }
        self.failures += 1;
        if self.failures > MOST_FAILURES { Err(End::TooHard) } else { Ok(()) }
    }

    /// Runs the constraints on what changed, round after round, until nothing does.
    #[inline]
    fn propagate(&mut self, state: &mut State) -> Result<bool, End> {
        let constraints = &self.network.constraints;
        while state.changed != 0 {
            self.meter.charge(constraints.len()).map_err(End::Halt)?;
            let earlier = std::mem::take(&mut state.changed);
            for (constraint, &scope) in constraints.iter().zip(&self.scopes).rev() {
                let result = match constraint {
                    Constraint::Binary(binary) => binary.propagate(state).map_err(Failure::from),
                    _ if scope & (earlier | state.changed) == 0 => continue,
                    Constraint::AllDifferent(all) => all.propagate(state).map_err(Failure::from),
                    _ => constraint.propagate(state, self.meter),
                };
                match result {
                    Ok(()) => {}
                    Err(Failure::Halt(halt)) => return Err(End::Halt(halt)),
                    Err(Failure::Conflict) => {
                        bits::members(scope).for_each(|var| self.weights[var] += 1);
                        return Ok(false);
                    }
                }
            }
        }
        Ok(true)
    }

    fn choose(&self, state: &State) -> Option<usize> {
        let (mut best, mut best_weight, mut best_size) = (None, 0, 1);
        for (var, &domain) in state.domains[..self.network.domains.len()].iter().enumerate() {
            if !bits::is_single(domain) {
                let (weight, size) = (u32::from(self.weights[var]) + 1, domain.count_ones());
                if weight * best_size > best_weight * size {
                    (best, best_weight, best_size) = (Some(var), weight, size);
                }
            }
        }
        best
    }
}
