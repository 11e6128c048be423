//! The record of a count: all solutions as sums and products, to weigh or to draw from.

use std::ops::Range;

use super::Natural;
use super::pool::{Pool, draw_value};
use crate::base::random::Random;
use crate::base::{Halt, Meter};
use crate::network::{Network, Var};

/// One of the independent things that make up a branch.
#[derive(Clone, Copy)]
pub(super) enum Factor {
    /// The variable takes any of these values.
    Free(Var, u64),
    Node(u32),
}

/// A branch that has solutions.
pub(super) struct Edge {
    pub(super) count: Natural,
    factors: Range<usize>,
}

pub(super) enum Body {
    /// Branches that share no solution.
    Edges(Range<usize>),
    Pool(Box<Pool>),
}

pub(super) struct Node {
    pub(super) count: Natural,
    pub(super) body: Body,
}

/// It speaks of the network's decisions alone.
#[derive(Default)]
pub(super) struct Circuit {
    /// Each comes after those that it uses, so the last is the whole.
    pub(super) nodes: Vec<Node>,
    edges: Vec<Edge>,
    factors: Vec<Factor>,
}

impl Circuit {
    pub(super) fn edges(&self, range: &Range<usize>) -> &[Edge] {
        &self.edges[range.clone()]
    }

    pub(super) fn factors(&self, edge: &Edge) -> &[Factor] {
        &self.factors[edge.factors.clone()]
    }

    pub(super) fn count(&self, factor: Factor) -> Natural {
        match factor {
            Factor::Free(_, values) => u64::from(values.count_ones()).into(),
            Factor::Node(node) => self.nodes[node as usize].count.clone(),
        }
    }

    /// Writes one solution into the domains, each as likely. There must be one.
    pub(super) fn draw(
        &self,
        domains: &mut [u64],
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let mut waiting: Vec<_> = self.nodes.last().into_iter().collect();
        while let Some(node) = waiting.pop() {
            let edges = match &node.body {
                Body::Edges(edges) => self.edges(edges),
                Body::Pool(pool) => {
                    pool.deal(domains, random, meter)?;
                    continue;
                }
            };
            let (drawn, mut below) = (node.count.draw_below(random), Natural::ZERO);
            let edge = edges.iter().find(|edge| {
                below += &edge.count;
                drawn < below
            });
            let factors = edge.map_or(&[][..], |edge| self.factors(edge));
            meter.charge(1 + (edges.len() + factors.len()) / 8)?;
            for &factor in factors {
                match factor {
                    Factor::Free(var, values) => domains[var.index()] = draw_value(values, random),
                    Factor::Node(node) => waiting.push(&self.nodes[node as usize]),
                }
            }
        }
        Ok(())
    }
}

/// Makes a circuit in the order of a depth-first search.
pub(super) struct Builder {
    circuit: Circuit,
    last_decision: Option<Var>,
    /// The edges and factors of the open nodes, and where each node's begin.
    edges: Vec<Edge>,
    factors: Vec<Factor>,
    starts: Vec<(usize, usize)>,
    heap_bytes: usize,
}

impl Builder {
    pub(super) fn new(network: &Network) -> Self {
        let (circuit, edges, factors, starts) = Default::default();
        let last_decision = network.decisions().next_back();
        Self { circuit, last_decision, edges, factors, starts, heap_bytes: 0 }
    }

    pub(super) fn open_node(&mut self) {
        self.starts.push((self.edges.len(), self.factors.len()));
    }

    /// Adds a factor to the open branch of the last open node.
    pub(super) fn push(&mut self, factor: Factor) {
        if !matches!(factor, Factor::Free(var, _) if Some(var) > self.last_decision) {
            self.factors.push(factor);
        }
    }

    pub(super) fn close_edge(&mut self, count: &Natural) {
        let factors = self.factors.drain(self.starts.last().map_or(0, |start| start.1)..);
        if !count.is_zero() {
            let start = self.circuit.factors.len();
            self.circuit.factors.extend(factors);
            self.heap_bytes += count.heap_bytes();
            self.edges
                .push(Edge { count: count.clone(), factors: start..self.circuit.factors.len() });
        }
    }

    pub(super) fn close_node(&mut self, count: &Natural) -> u32 {
        let start = self.circuit.edges.len();
        self.circuit.edges.extend(self.edges.drain(self.starts.pop().map_or(0, |start| start.0)..));
        self.add(Node { count: count.clone(), body: Body::Edges(start..self.circuit.edges.len()) })
    }

    pub(super) fn add_pool(&mut self, pool: Pool) -> u32 {
        self.heap_bytes += pool.bytes();
        self.add(Node { count: pool.count().clone(), body: Body::Pool(Box::new(pool)) })
    }

    fn add(&mut self, node: Node) -> u32 {
        self.heap_bytes += node.count.heap_bytes();
        self.circuit.nodes.push(node);
        self.circuit.nodes.len() as u32 - 1
    }

    pub(super) fn bytes(&self) -> usize {
        let Circuit { nodes, edges, factors } = &self.circuit;
        let tables = size_of_val(&nodes[..]) + size_of_val(&edges[..]) + size_of_val(&factors[..]);
        tables + size_of_val(&self.edges[..]) + self.heap_bytes
    }

    pub(super) fn finish(self) -> Circuit {
        self.circuit
    }
}
