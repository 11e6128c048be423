//! Graphs whose links come and go: loops, and the lengths of chains.

use super::{Cause, Conflict, Lit, Store};
use crate::base::Sort;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Link {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) present: Lit,
}

#[derive(Debug)]
pub(crate) struct Graph {
    /// Sorted by `from`.
    pub(crate) links: Vec<Link>,
    /// Where each node's links start, and one past the last.
    starts: Vec<usize>,
    /// For each node, whether no link leaves it.
    pub(crate) ends: Vec<Lit>,
}

/// The note on a conflict in which some nodes can lead only to each other.
const TRAPPED: u64 = u64::MAX;

impl Graph {
    pub(crate) fn new(ends: Vec<Lit>, mut links: Vec<Link>) -> Self {
        links.order_by_key(|link| link.from);
        let starts =
            (0..=ends.len()).map(|node| links.partition_point(|link| link.from < node)).collect();
        Self { links, starts, ends }
    }

    pub(super) fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    fn leaving(&self, node: usize) -> &[Link] {
        &self.links[self.starts[node]..self.starts[node + 1]]
    }

    /// For each node that `start` reaches, the link that it was reached by.
    fn reach<'g>(&self, start: usize, successors: &[Vec<&'g Link>]) -> Vec<Option<&'g Link>> {
        let mut reached_by = vec![None; self.nodes()];
        let mut waiting = vec![start];
        while let Some(node) = waiting.pop() {
            for &link in &successors[node] {
                if link.to != start && reached_by[link.to].is_none() {
                    reached_by[link.to] = Some(link);
                    waiting.push(link.to);
                }
            }
        }
        reached_by
    }

    fn successors(&self, counts: impl Fn(Lit) -> bool) -> Vec<Vec<&Link>> {
        (0..self.nodes())
            .map(|node| self.leaving(node).iter().filter(|link| counts(link.present)).collect())
            .collect()
    }

    /// For each node, whether possible links can lead from it to an end. With no loop, they must.
    fn escapes(&self, possible: impl Fn(Lit) -> bool) -> Vec<bool> {
        let mut escapes: Vec<_> = self.ends.iter().map(|&end| possible(end)).collect();
        let mut entering = vec![Vec::new(); self.nodes()];
        for link in self.links.iter().filter(|link| !escapes[link.from] && possible(link.present)) {
            entering[link.to].push(link.from);
        }
        let mut waiting: Vec<_> = (0..self.nodes()).filter(|&node| escapes[node]).collect();
        while let Some(node) = waiting.pop() {
            let found = entering[node].iter().copied();
            waiting.extend(found.filter(|&from| !std::mem::replace(&mut escapes[from], true)));
        }
        escapes
    }

    /// Removes each link that would close a chain of sure ones.
    pub(super) fn forbid_loops(&self, store: &mut impl Store) -> Result<(), Conflict> {
        if self.escapes(|lit| !lit.is_false(store.domains())).contains(&false) {
            return store.assert(Lit::FALSE, TRAPPED);
        }
        let sure = self.successors(|lit| lit.is_true(store.domains()));
        let reached: Vec<_> = (0..self.nodes()).map(|node| self.reach(node, &sure)).collect();
        for (index, link) in self.links.iter().enumerate() {
            if link.to == link.from || reached[link.to][link.from].is_some() {
                store.assert(!link.present, index as u64)?;
            }
        }
        Ok(())
    }

    pub(super) fn explain(&self, cause: &mut impl Cause) {
        if cause.why() == TRAPPED {
            let escapes = self.escapes(|lit| cause.domain(lit.var) & lit.mask != 0);
            for node in (0..self.nodes()).filter(|&node| !escapes[node]) {
                cause.holds(!self.ends[node]);
                let ways_out = self.leaving(node).iter().filter(|link| escapes[link.to]);
                ways_out.for_each(|link| cause.holds(!link.present));
            }
            return;
        }
        let closing = self.links[cause.why() as usize];
        let reached_by =
            self.reach(closing.to, &self.successors(|lit| cause.domain(lit.var) & !lit.mask == 0));
        let mut node = closing.from;
        while let Some(link) = reached_by[node] {
            cause.holds(link.present);
            node = link.from;
        }
    }

    /// The longest chain of counted links that ends at each node; `None` on or after a loop.
    pub(super) fn depths(&self, counts: impl Fn(Lit) -> bool) -> Vec<Option<i64>> {
        let mut depths = vec![None; self.nodes()];
        let mut entering = vec![(0, 0); self.nodes()];
        self.links
            .iter()
            .filter(|link| counts(link.present))
            .for_each(|link| entering[link.to].0 += 1);
        let mut ready: Vec<_> = (0..self.nodes()).filter(|&node| entering[node].0 == 0).collect();
        while let Some(node) = ready.pop() {
            let depth = entering[node].1;
            depths[node] = Some(depth);
            for link in self.leaving(node).iter().filter(|link| counts(link.present)) {
                let (left, longest) = &mut entering[link.to];
                (*left, *longest) = (*left - 1, (*longest).max(depth + 1));
                ready.extend((*left == 0).then_some(link.to));
            }
        }
        depths
    }
}
