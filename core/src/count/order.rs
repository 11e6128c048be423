//! The order in which to branch, chosen so that few different parts are ever met.
//!
//! It is built from the last variable to the first. Those placed so far form clusters, and a
//! cluster will be met once for each state in which the earlier variables can leave it. Each step
//! places the variable whose cluster then has the fewest states.

use super::residual::{self, Residual};
use crate::base::random::Random;
use crate::base::{Halt, Meter, Sort};
use crate::network::{Binary, Constraint, Lit, Network, Relation, Var};

/// A logarithm to base 2, in sixteenths. Whole numbers give the same order on every machine.
type Log = u32;

const LOG_FACTORIALS: [Log; 65] = {
    let (mut table, mut n) = ([0; 65], 1);
    while n <= 64 {
        table[n] = table[n - 1] + (n as u128).pow(16).ilog2();
        n += 1;
    }
    table
};

fn log(n: usize) -> Log {
    match n {
        0 => 0,
        1..=64 => LOG_FACTORIALS[n] - LOG_FACTORIALS[n - 1],
        _ => 16 * n.ilog2() + 8,
    }
}

/// After this much work, the variables not yet placed keep the order that they have.
const PATIENCE: usize = 20_000_000;

/// What a constraint remembers of its variables that are settled.
#[derive(Clone, Copy)]
enum Memory {
    /// Which of so many values they took.
    Set(usize),
    /// A total, which grows by up to `step` for each, and matters up to `most`.
    Total { step: usize, most: usize },
    /// Each one's value.
    Values,
}

struct Edge {
    memory: Memory,
    /// Its units, one for each variable, in [`Graph::members`].
    members: std::ops::Range<usize>,
}

/// Variables that are settled together, because they are a fixed distance apart, make one unit.
struct Graph {
    edges: Vec<Edge>,
    members: Vec<usize>,
    /// Pairs of a unit and an edge, one for each member, sorted.
    incidence: Vec<(usize, usize)>,
    units: Vec<Unit>,
}

#[derive(Clone, Default)]
struct Unit {
    incidence: std::ops::Range<usize>,
    size: Log,
    is_shown: bool,
}

struct Bound<'a> {
    place: &'a [u32],
    members: &'a mut Vec<usize>,
}

impl Residual for Bound<'_> {
    fn binds(&mut self, var: Var) {
        self.members.push(self.place[var.index()] as usize);
    }

    fn note(&mut self, _: u64) {}
}

pub(super) struct Orderer<'a> {
    pub(super) network: &'a Network,
    pub(super) domains: &'a [u64],
    pub(super) is_shown: &'a dyn Fn(Var) -> bool,
    /// How much work may go into trying further orders.
    pub(super) effort: usize,
    /// Scratch: a number for each variable of the network.
    pub(super) place: Vec<u32>,
}

impl Orderer<'_> {
    /// The variables of a part in the order to branch on them, the shown ones first.
    pub(super) fn order(
        &mut self,
        vars: &[Var],
        constraints: &[u32],
        meter: &mut Meter,
    ) -> Result<Vec<Var>, Halt> {
        let graph = self.graph(vars, constraints);
        let (mut random, start) = (Random::new(0), meter.spent());
        let mut best = Placing::new(&graph).run(|| 0, meter)?;
        while meter.spent() - start < (self.effort as u64).min(best.states / 4) {
            let other = Placing::new(&graph).run(|| random.below(48) as Log, meter)?;
            if other.states < best.states {
                best = other;
            }
        }
        let mut order = vars.to_vec();
        order.order_by_key(|&var| {
            let turn = best.turns[self.place[var.index()] as usize];
            (!(self.is_shown)(var), std::cmp::Reverse(turn))
        });
        Ok(order)
    }

    /// Also leaves each variable's unit in `place`.
    fn graph(&mut self, vars: &[Var], constraints: &[u32]) -> Graph {
        let constraints =
            constraints.iter().map(|&index| &self.network.constraints[index as usize]);
        let place = &mut self.place;
        let leader = |place: &mut [u32], mut var: usize| {
            while place[var] as usize != var {
                place[var] = place[place[var] as usize];
                var = place[var] as usize;
            }
            var
        };
        vars.iter().for_each(|var| place[var.index()] = var.0);
        for (a, b) in constraints.clone().filter_map(tied) {
            let (a, b) = (leader(place, a.index()), leader(place, b.index()));
            place[a.max(b)] = a.min(b) as u32;
        }
        // The variables are in rising order, and each points at an earlier one or at itself.
        let mut units: Vec<Unit> = Vec::with_capacity(vars.len());
        for &var in vars {
            let earlier = place[var.index()];
            if earlier == var.0 {
                let size = log(self.domains[var.index()].count_ones() as usize);
                place[var.index()] = units.len() as u32;
                units.push(Unit { size, ..Unit::default() });
            } else {
                place[var.index()] = place[earlier as usize];
            }
            units[place[var.index()] as usize].is_shown |= (self.is_shown)(var);
        }
        let mut edges = Vec::with_capacity(constraints.len());
        let (mut members, mut incidence) = (Vec::with_capacity(64), Vec::with_capacity(64));
        for constraint in constraints.filter(|constraint| tied(constraint).is_none()) {
            let start = members.len();
            residual::describe(
                constraint,
                self.domains,
                &mut Bound { place, members: &mut members },
            );
            incidence.extend(members[start..].iter().map(|&unit| (unit, edges.len())));
            let memory = memory(constraint, members.len() - start, self.domains);
            edges.push(Edge { memory, members: start..members.len() });
        }
        incidence.sort_unstable();
        let mut start = 0;
        for run in incidence.chunk_by(|a, b| a.0 == b.0) {
            units[run[0].0].incidence = start..start + run.len();
            start += run.len();
        }
        Graph { edges, members, incidence, units }
    }
}

fn tied(constraint: &Constraint) -> Option<(Var, Var)> {
    match constraint {
        Constraint::Binary(Binary { a, b, relation: Relation::Shift(_), when: Lit::TRUE }) => {
            Some((*a, *b))
        }
        _ => None,
    }
}

fn memory(constraint: &Constraint, open: usize, domains: &[u64]) -> Memory {
    match constraint {
        Constraint::AllDifferent(all) => {
            let open = all.vars.iter().map(|var| domains[var.index()]);
            let offered = open.filter(|domain| domain.count_ones() > 1).fold(0, |a, b| a | b);
            Memory::Set((offered & all.once).count_ones() as usize)
        }
        Constraint::Cardinality(count) => {
            let (min, max, open) = residual::still_needed(count, domains);
            Memory::Total { step: 1, most: if max < open { max } else { min } }
        }
        Constraint::Clause(_) if open > 3 => Memory::Total { step: 1, most: 1 },
        Constraint::Sum(_) if open > 3 => Memory::Total { step: 8, most: usize::MAX },
        _ => Memory::Values,
    }
}

struct Order {
    /// For each unit, when it was placed.
    turns: Vec<usize>,
    /// About how many branches the search will take.
    states: u64,
}

const UNPLACED: usize = usize::MAX;

#[derive(Clone)]
struct EdgeState {
    unplaced: usize,
    /// The cluster that holds its placed units, named by the last of them.
    cluster: usize,
    seen: usize,
}

struct Placing<'g> {
    graph: &'g Graph,
    turns: Vec<usize>,
    edges: Vec<EdgeState>,
    /// For each cluster, its edges that have a unit outside it.
    borders: Vec<Vec<usize>>,
    /// The border of the cluster last weighed.
    border: Vec<usize>,
    /// For each unit, the last marginals that met it, or the cluster of its name.
    seen: Vec<usize>,
    weighings: usize,
    work: usize,
}

impl<'g> Placing<'g> {
    fn new(graph: &'g Graph) -> Self {
        let state =
            |edge: &Edge| EdgeState { unplaced: edge.members.len(), cluster: UNPLACED, seen: 0 };
        Self {
            graph,
            turns: vec![UNPLACED; graph.units.len()],
            edges: graph.edges.iter().map(state).collect(),
            borders: vec![Vec::new(); graph.units.len()],
            border: Vec::with_capacity(graph.edges.len()),
            seen: vec![0; graph.units.len()],
            weighings: 0,
            work: 0,
        }
    }

    fn run(mut self, mut noise: impl FnMut() -> Log, meter: &mut Meter) -> Result<Order, Halt> {
        let (graph, mut states) = (self.graph, 0_u64);
        let mut waiting: Vec<_> = (0..graph.units.len()).rev().collect();
        let mut scores = vec![None; graph.units.len()];
        let bias: Vec<_> = graph.units.iter().map(|_| noise()).collect();
        while !waiting.is_empty() && self.work < PATIENCE {
            for &unit in &waiting {
                if scores[unit].is_none() {
                    let before = self.work;
                    scores[unit] = Some(self.weigh(unit) + bias[unit]);
                    meter.charge(1 + (self.work - before) / 16)?;
                }
            }
            self.work += waiting.len();
            meter.charge(waiting.len() / 32)?;
            let rank = |&index: &usize| {
                let unit = &graph.units[waiting[index]];
                (unit.is_shown, scores[waiting[index]], std::cmp::Reverse(unit.size))
            };
            let unit = waiting.remove((0..waiting.len()).min_by_key(rank).unwrap_or(0));
            let branches = self.weigh(unit) + graph.units[unit].size;
            states = states
                .saturating_add(u64::from(16 + branches % 16) << (branches / 16).min(56) >> 4);
            self.turns[unit] = graph.units.len() - waiting.len();
            self.edges_of(unit).for_each(|edge| self.edges[edge].unplaced -= 1);
            for &edge in &self.border {
                self.edges[edge].cluster = unit;
                let members = &graph.members[graph.edges[edge].members.clone()];
                members.iter().for_each(|&member| scores[member] = None);
                self.work += members.len();
            }
            self.borders[unit] = self.border.clone();
        }
        Ok(Order { turns: self.turns, states })
    }

    fn edges_of(&self, unit: usize) -> impl Iterator<Item = usize> + use<'g> {
        let graph = self.graph;
        graph.incidence[graph.units[unit].incidence.clone()].iter().map(|&(_, edge)| edge)
    }

    /// The states of the cluster that placing the unit would make.
    fn weigh(&mut self, unit: usize) -> Log {
        let graph = self.graph;
        self.weighings += 1;
        let now = self.weighings;
        let is_new = |seen: &mut usize| std::mem::replace(seen, now) != now;
        self.seen[unit] = now;
        self.border.clear();
        self.edges_of(unit).for_each(|edge| self.edges[edge].unplaced -= 1);
        for edge in self.edges_of(unit) {
            let reached = match self.edges[edge].cluster {
                UNPLACED => std::slice::from_ref(&edge),
                cluster if is_new(&mut self.seen[cluster]) => &self.borders[cluster],
                _ => &[],
            };
            self.work += 1 + reached.len();
            for &edge in reached {
                if self.edges[edge].unplaced > 0 && is_new(&mut self.edges[edge].seen) {
                    self.border.push(edge);
                }
            }
        }
        let mut states = 0;
        for &index in &self.border {
            let (edge, outside) = (&graph.edges[index], self.edges[index].unplaced);
            states += match edge.memory {
                Memory::Set(values) => {
                    let taken = outside.min(values);
                    LOG_FACTORIALS[values] - LOG_FACTORIALS[taken] - LOG_FACTORIALS[values - taken]
                }
                Memory::Total { step, most } => log((outside * step).min(most) + 1),
                Memory::Values => {
                    self.work += edge.members.len();
                    let members = graph.members[edge.members.clone()].iter();
                    let new = members.filter(|&&other| {
                        self.turns[other] == UNPLACED && is_new(&mut self.seen[other])
                    });
                    new.map(|&other| graph.units[other].size).sum()
                }
            };
        }
        self.edges_of(unit).for_each(|edge| self.edges[edge].unplaced += 1);
        states
    }
}
