//! Splits what remains of a network into parts that share no constraint, and gives each a key.

use std::ops::Range;

use super::residual::{self, Residual};
use crate::network::{Network, Var};

/// Open variables and the constraints that bind them, as ranges of the stacks in [`Parts`].
#[derive(Clone, Default)]
pub(super) struct Part {
    vars: Range<usize>,
    constraints: Range<usize>,
    key: Range<usize>,
}

/// The heights of the stacks, to come back to.
#[derive(Clone, Copy, Default)]
pub(super) struct Height {
    vars: usize,
    constraints: usize,
    keys: usize,
    pub(super) parts: usize,
}

const NONE: u32 = u32::MAX;

/// A constraint that still binds something.
struct Live {
    constraint: u32,
    notes: Range<usize>,
    /// A later constraint of its part, or itself: a union-find forest.
    joined: u32,
    part: u32,
}

#[derive(Default)]
struct Links {
    /// For each variable, the last live constraint that bound it; afterwards, its part.
    owner: Vec<u32>,
    live: Vec<Live>,
    notes: Vec<u32>,
    constraint: u32,
    binds_any: bool,
}

impl Residual for Links {
    #[inline]
    fn binds(&mut self, var: Var) {
        let this = self.live.len() as u32;
        self.binds_any = true;
        let mut other = std::mem::replace(&mut self.owner[var.index()], this);
        while other < this {
            let next = std::mem::replace(&mut self.live[other as usize].joined, this);
            other = if next == other { this } else { next };
        }
    }

    #[inline]
    fn note(&mut self, note: u64) {
        push_pair(&mut self.notes, self.constraint, note);
    }
}

/// Appends two numbers so that no sequence of pairs reads like another.
#[inline]
fn push_pair(key: &mut Vec<u32>, index: u32, value: u64) {
    if index < 1 << 15 && value < 1 << 16 {
        key.push(index << 16 | value as u32);
    } else {
        key.extend([index | 1 << 31, value as u32, (value >> 32) as u32]);
    }
}

/// The parts of every open branch of the search. Each keeps its variables in its parent's order.
pub(super) struct Parts {
    pub(super) list: Vec<Part>,
    vars: Vec<Var>,
    constraints: Vec<u32>,
    keys: Vec<u32>,
    links: Links,
}

impl Parts {
    /// The stacks, and the part that is the whole network.
    pub(super) fn new(network: &Network) -> (Self, Part) {
        const ROOM: usize = 256;
        let (var_count, count) = (network.domains.len(), network.constraints.len());
        let mut parts = Self {
            list: Vec::with_capacity(32),
            vars: Vec::with_capacity(var_count + ROOM),
            constraints: Vec::with_capacity(count + ROOM),
            keys: Vec::with_capacity(ROOM),
            links: Links {
                owner: vec![NONE; var_count],
                live: Vec::with_capacity(count),
                ..Links::default()
            },
        };
        parts.vars.extend((1..var_count as u32).map(Var));
        parts.constraints.extend(0..count as u32);
        (parts, Part { vars: 0..var_count - 1, constraints: 0..count, key: 0..0 })
    }

    #[inline]
    pub(super) fn vars(&self, part: &Part) -> &[Var] {
        &self.vars[part.vars.clone()]
    }

    pub(super) fn reorder(&mut self, part: &Part, order: &[Var]) {
        self.vars[part.vars.clone()].copy_from_slice(order);
    }

    #[inline]
    pub(super) fn constraints(&self, part: &Part) -> &[u32] {
        &self.constraints[part.constraints.clone()]
    }

    /// Parts with equal keys have the same solutions.
    #[inline]
    pub(super) fn key(&self, part: &Part) -> &[u32] {
        &self.keys[part.key.clone()]
    }

    #[inline]
    pub(super) fn height(&self) -> Height {
        Height {
            vars: self.vars.len(),
            constraints: self.constraints.len(),
            keys: self.keys.len(),
            parts: self.list.len(),
        }
    }

    #[inline]
    pub(super) fn truncate(&mut self, height: Height) {
        self.vars.truncate(height.vars);
        self.constraints.truncate(height.constraints);
        self.keys.truncate(height.keys);
        self.list.truncate(height.parts);
    }

    /// Pushes the parts that `whole` has fallen into, and reports its variables that nothing binds
    /// any more. Returns the work done.
    pub(super) fn split(
        &mut self,
        whole: &Part,
        network: &Network,
        domains: &[u64],
        mut unbound: impl FnMut(Var),
    ) -> usize {
        let first = self.list.len();
        let work = self.link(whole, network, domains);
        // Each part's ranges first count its members, and then fill up from the right place.
        for index in whole.vars.clone() {
            let var = self.vars[index];
            let owner = &mut self.links.owner[var.index()];
            if *owner == NONE {
                unbound(var);
            } else {
                *owner = self.links.live[*owner as usize].part;
                self.list[*owner as usize].vars.end += 1;
            }
        }
        let (mut vars, mut constraints) = (self.vars.len(), self.constraints.len());
        for part in &mut self.list[first..] {
            let sizes = (part.vars.end, part.constraints.end);
            (part.vars, part.constraints) = (vars..vars, constraints..constraints);
            (vars, constraints) = (vars + sizes.0, constraints + sizes.1);
        }
        self.vars.resize(vars, Var::CONSTANT);
        self.constraints.resize(constraints, 0);
        for index in whole.vars.clone() {
            let var = self.vars[index];
            let owner = std::mem::replace(&mut self.links.owner[var.index()], NONE);
            if let Some(part) = self.list.get_mut(owner as usize) {
                self.vars[part.vars.end] = var;
                part.vars.end += 1;
            }
        }
        for (index, live) in self.links.live.iter().enumerate() {
            let part = &mut self.list[live.part as usize];
            self.constraints[part.constraints.end] = index as u32;
            part.constraints.end += 1;
        }
        self.write_keys(first, domains);
        work + whole.vars.len() / 8
    }

    /// Finds the live constraints, and pushes a part for each connected set of them.
    #[inline]
    fn link(&mut self, whole: &Part, network: &Network, domains: &[u64]) -> usize {
        let links = &mut self.links;
        links.live.clear();
        links.notes.clear();
        let mut work = 1 + whole.constraints.len() / 8;
        for &index in &self.constraints[whole.constraints.clone()] {
            let (start, constraint) = (links.notes.len(), &network.constraints[index as usize]);
            (links.constraint, links.binds_any) = (index, false);
            residual::describe(constraint, domains, links);
            work += residual::cost(constraint);
            if links.binds_any {
                let (notes, joined) = (start..links.notes.len(), links.live.len() as u32);
                links.live.push(Live { constraint: index, notes, joined, part: NONE });
            }
        }
        for index in (0..links.live.len()).rev() {
            let joined = links.live[index].joined as usize;
            if joined == index {
                links.live[index].part = self.list.len() as u32;
                self.list.push(Part::default());
            }
            let part = links.live[joined].part;
            links.live[index].part = part;
            self.list[part as usize].constraints.end += 1;
        }
        work
    }

    /// Also turns the parts' indexes of live constraints into the network's indexes.
    #[inline]
    fn write_keys(&mut self, first: usize, domains: &[u64]) {
        for part in &mut self.list[first..] {
            let start = self.keys.len();
            self.keys.push(part.vars.len() as u32);
            for var in &self.vars[part.vars.clone()] {
                push_pair(&mut self.keys, var.0, domains[var.index()]);
            }
            for constraint in &mut self.constraints[part.constraints.clone()] {
                let live = &self.links.live[*constraint as usize];
                *constraint = live.constraint;
                self.keys.extend(live.notes.clone().map(|note| self.links.notes[note]));
            }
            part.key = start..self.keys.len();
        }
    }
}
