//! Counting predecessors, and successors.

use super::comparisons::Compared;
use crate::base::Sort;
use crate::base::bits::members;
use crate::model::CategoryId;
use crate::reason::prepare::pairs;
use crate::reason::turn::{Flow, Turn, id, ids};
use crate::steps::{Argument, Step};

/// Comparisons in one category, as edges between rows. Items known to be one row are one node.
pub(super) struct Graph<'a> {
    /// An item for each node.
    pub(super) items: Vec<usize>,
    /// Each comparison, with the nodes of its ends.
    pub(super) edges: Vec<(Compared<'a>, [usize; 2])>,
}

/// The rows on one side of a row, and the room that they have.
struct Predecessors<'a> {
    graph: &'a Graph<'a>,
    /// For each two nodes, whether the second is on that side of the first.
    beyond: &'a [bool],
    category: usize,
    room: u64,
    chosen: Vec<usize>,
}

impl<'a> Turn<'a> {
    pub(super) fn graph(&self, comparisons: impl Iterator<Item = Compared<'a>>) -> Graph<'a> {
        let mut items: Vec<usize> = Vec::new();
        let mut node = |item| {
            items.iter().position(|&other| self.same_row(item, other)).unwrap_or_else(|| {
                items.push(item);
                items.len() - 1
            })
        };
        let edges = comparisons.map(|it| (it, it.ends.map(&mut node))).collect();
        Graph { items, edges }
    }

    /// Cites the comparisons among some nodes, and the ticks that join them there.
    pub(super) fn cite_edges(
        &self,
        graph: &Graph<'_>,
        is_used: impl Fn(usize) -> bool,
        step: &mut Step,
    ) {
        for (it, nodes) in
            graph.edges.iter().filter(|(_, nodes)| nodes.iter().all(|&node| is_used(node)))
        {
            self.cite_compared(it, step);
            (0..2).for_each(|end| self.cite(it.ends[end], graph.items[nodes[end]], step));
        }
    }

    /// Different rows that all come before a row need as many places before it.
    pub(super) fn counting_predecessors(&mut self) -> Flow {
        let scale = |it: &Compared<'_>| it.table.order.map(|order| (it.category, order.by_number));
        let mut all: Vec<_> = self
            .comparisons()
            .filter(|it| scale(it).is_some() && self.is_packable(it.category))
            .collect();
        all.order_by_key(scale);
        for group in all.chunk_by(|a, b| scale(a) == scale(b)).filter(|group| group.len() > 1) {
            let graph = self.graph(group.iter().copied());
            for before in [true, false] {
                let beyond = self.closure(&graph, before)?;
                (0..graph.items.len())
                    .try_for_each(|node| self.push_past(&graph, &beyond, node, before))?;
            }
        }
        Ok(())
    }

    /// For each two nodes, whether the second comes before the first, or else after it.
    fn closure(&mut self, graph: &Graph<'_>, before: bool) -> Flow<Vec<bool>> {
        let size = graph.items.len();
        let mut beyond = vec![false; size * size];
        for (it, nodes) in &graph.edges {
            let far = it
                .table
                .order
                .map_or(0, |order| if before { order.lower } else { 1 - order.lower });
            beyond[nodes[1 - far] * size + nodes[far]] = true;
        }
        for middle in 0..size {
            for near in 0..size {
                if beyond[near * size + middle] {
                    self.meter.charge(1 + size / 32)?;
                    (0..size)
                        .for_each(|far| beyond[near * size + far] |= beyond[middle * size + far]);
                }
            }
        }
        Ok(beyond)
    }

    fn push_past(&mut self, graph: &Graph<'_>, beyond: &[bool], node: usize, before: bool) -> Flow {
        let (size, item, first) = (graph.items.len(), graph.items[node], graph.edges[0].0);
        let is_beyond = |other: usize| beyond[node * size + other];
        if (0..size).filter(|&other| is_beyond(other)).nth(1).is_none() {
            return Ok(());
        }
        let others: Vec<_> = (0..size).filter(|&other| is_beyond(other)).collect();
        let (category, values) = (first.category, self.sheet.items(first.category));
        let by_number = first.table.order.is_some_and(|order| order.by_number);
        let items = self.program.puzzle.items();
        let key = |place: usize| {
            if by_number { items[values.start + place].scaled_number() } else { place as i64 }
        };
        for place in members(self.sheet.candidates(item, category, 0)) {
            let is_room = |&other: &usize| {
                if before { key(other) < key(place) } else { key(other) > key(place) }
            };
            let room = (0..values.len()).filter(is_room).fold(0, |room, other| room | 1 << other);
            let mut side = Predecessors { graph, beyond, category, room, chosen: Vec::new() };
            let Some(taken) = self.overflow(&mut side, &others, 0)? else { continue };
            self.propose(item, values.start + place, false);
            self.conclude(|turn, step| {
                let leads_on = |other: usize| {
                    side.chosen.iter().any(|&it| it == other || beyond[other * size + it])
                };
                turn.cite_edges(
                    graph,
                    |other| other == node || is_beyond(other) && leads_on(other),
                    step,
                );
                let others: Vec<_> = side.chosen.iter().map(|&other| graph.items[other]).collect();
                pairs(&others)
                    .filter(|&(&a, &b)| turn.sheet.crossed(a, b))
                    .for_each(|(&a, &b)| turn.cite(a, b, step));
                others
                    .iter()
                    .for_each(|&other| turn.cite_places(other, category, room & !taken, step));
                step.argument = Argument::Predecessors {
                    item: id(item),
                    others: ids(others),
                    category: CategoryId::new(category),
                    before,
                };
            })?;
        }
        Ok(())
    }

    /// Chooses different rows that have too few places between them, and returns those places.
    fn overflow(
        &mut self,
        side: &mut Predecessors<'_>,
        rest: &[usize],
        taken: u64,
    ) -> Flow<Option<u64>> {
        self.meter.charge(1 + rest.len() / 8)?;
        let Predecessors { graph, beyond, .. } = *side;
        let size = graph.items.len();
        for (at, &node) in rest.iter().enumerate() {
            let taken =
                taken | self.sheet.candidates(graph.items[node], side.category, 0) & side.room;
            let places = taken.count_ones() as usize;
            let differs = |&other: &usize| {
                self.sheet.crossed(graph.items[node], graph.items[other])
                    || beyond[node * size + other]
                    || beyond[other * size + node]
            };
            if places >= side.chosen.len() + rest.len() - at || !side.chosen.iter().all(differs) {
                continue;
            }
            side.chosen.push(node);
            let found = if places < side.chosen.len() {
                Some(taken)
            } else {
                self.overflow(side, &rest[at + 1..], taken)?
            };
            if found.is_some() {
                return Ok(found);
            }
            side.chosen.pop();
        }
        Ok(None)
    }
}
