//! Block fitting: exact gaps join rows into a rigid block, which fits in few places.

use super::predecessors::Graph;
use crate::base::Sort;
use crate::base::bits::{below, lowest, members};
use crate::model::CategoryId;
use crate::reason::prepare::pairs;
use crate::reason::turn::{Flow, Turn, id, ids};
use crate::steps::{Argument, Fits, Step};

struct Block<'a> {
    graph: &'a Graph<'a>,
    category: usize,
    /// The first fixes where the others are.
    nodes: Vec<usize>,
    items: Vec<usize>,
    /// For each way in which it fits, the place of each item.
    places: Vec<usize>,
}

impl Block<'_> {
    fn placements(&self) -> std::slice::Chunks<'_, usize> {
        self.places.chunks(self.items.len())
    }
}

impl Turn<'_> {
    pub(super) fn block_fitting(&mut self) -> Flow {
        let mut all: Vec<_> = self
            .comparisons()
            .filter(|it| it.table.is_rigid && self.is_packable(it.category))
            .collect();
        all.order_by_key(|it| it.category);
        for group in all.chunk_by(|a, b| a.category == b.category) {
            let (graph, mut blocks) = (self.graph(group.iter().copied()), Vec::<Block<'_>>::new());
            for node in 0..graph.items.len() {
                self.meter.charge(1 + graph.edges.len())?;
                let is_placed = self.sheet.line(graph.items[node], group[0].category).ticks > 0;
                if !is_placed && !blocks.iter().any(|block| block.nodes.contains(&node)) {
                    blocks.push(self.block(&graph, node, true));
                }
            }
            for block in &blocks {
                self.fit_alone(block)?;
                (0..self.sheet.item_count())
                    .try_for_each(|item| self.fit_beside_item(block, item))?;
            }
            for (first, second) in pairs(&blocks) {
                self.fit_beside_block(first, second)?;
                self.fit_beside_block(second, first)?;
            }
        }
        Ok(())
    }

    /// The block of a node, as it fits among the marks so far or else on a blank sheet.
    fn block<'g>(&self, graph: &'g Graph<'g>, root: usize, is_marked: bool) -> Block<'g> {
        let (category, mut nodes, mut at) = (graph.edges[0].0.category, vec![root], 0);
        // Each gap from a member: the member, the comparison and its end there, and the other member.
        let mut gaps = Vec::new();
        while let Some(&node) = nodes.get(at) {
            for (it, ends) in &graph.edges {
                for end in (0..2).filter(|&end| ends[end] == node) {
                    let other = nodes
                        .iter()
                        .position(|&known| known == ends[1 - end])
                        .unwrap_or(nodes.len());
                    nodes.extend((other == nodes.len()).then_some(ends[1 - end]));
                    gaps.push((at, it.table, end, other));
                }
            }
            at += 1;
        }
        let items: Vec<_> = nodes.iter().map(|&node| graph.items[node]).collect();
        let mut places = Vec::new();
        let open = |item| match is_marked {
            true => self.sheet.candidates(item, category, 0),
            false => below(self.sheet.items(category).len()),
        };
        for place in members(open(items[0])) {
            let start = places.len();
            places.push(place);
            let follows = gaps.iter().all(|&(from, table, end, to)| {
                let partner = table.partners(end, places[start + from], 0) & open(items[to]);
                places.extend((start + to == places.len()).then_some(lowest(partner)));
                partner != 0 && places[start + to] == lowest(partner)
            });
            let placement = &places[start..];
            if !follows || is_marked && self.collide((&items, placement), (&items, placement)) {
                places.truncate(start);
            }
        }
        Block { graph, category, nodes, items, places }
    }

    /// The places that those items take which differ from `other`.
    fn barred(&self, (items, places): (&[usize], &[usize]), other: usize) -> u64 {
        let different =
            items.iter().zip(places).filter(|&(&item, _)| self.sheet.crossed(item, other));
        different.fold(0, |all, (_, place)| all | 1 << place)
    }

    /// Whether two different rows would share a place.
    fn collide(&self, first: (&[usize], &[usize]), (items, places): (&[usize], &[usize])) -> bool {
        items.iter().zip(places).any(|(&item, place)| self.barred(first, item) >> place & 1 == 1)
    }

    fn cite_block(&self, block: &Block<'_>, others: &[usize], step: &mut Step) {
        self.cite_edges(block.graph, |node| block.nodes.contains(&node), step);
        for &item in &block.items {
            self.cite_places(item, block.category, u64::MAX, step);
            let different =
                block.items.iter().chain(others).filter(|&&other| self.sheet.crossed(item, other));
            different.for_each(|&other| self.cite(item, other, step));
        }
        let beside =
            others.first().map(|&item| Fits { items: ids([item]), placements: Vec::new() });
        let category = CategoryId::new(block.category);
        step.argument = Argument::Block { block: self.fits(block), beside, category };
    }

    fn fits(&self, block: &Block<'_>) -> Fits {
        let blank = self.block(block.graph, block.nodes[0], false);
        let mut order: Vec<_> = (0..blank.items.len()).collect();
        order.order_by_key(|&at| blank.places.get(at));
        let first = self.sheet.items(block.category).start;
        let values = |places: &[usize]| ids(order.iter().map(|&at| first + places[at]));
        let items = order.iter().map(|&at| id(blank.items[at])).collect();
        Fits { items, placements: blank.placements().map(values).collect() }
    }

    /// Crosses the first item's places but those of the placements that fit.
    fn keep_placements(&mut self, block: &Block<'_>, fits: impl Fn(&Self, &[usize]) -> bool) {
        let kept =
            block.placements().filter(|it| fits(self, it)).fold(0, |all, it| all | 1 << it[0]);
        let (item, first) = (block.items[0], self.sheet.items(block.category).start);
        let lost = self.sheet.candidates(item, block.category, 0) & !kept;
        members(lost).for_each(|place| self.propose(item, first + place, false));
    }

    /// Members at different offsets are different rows, and at one offset the same.
    fn fit_alone(&mut self, block: &Block<'_>) -> Flow {
        self.keep_placements(block, |_, _| true);
        self.conclude(|turn, step| turn.cite_block(block, &[], step))?;
        for last in (0..block.items.len()).filter(|_| !block.places.is_empty()) {
            self.meter.charge(1 + block.places.len() / 16)?;
            for first in 0..last {
                let meets = block.placements().filter(|it| it[first] == it[last]).count();
                if meets == 0 || meets == block.placements().len() {
                    self.propose(block.items[first], block.items[last], meets > 0);
                    self.conclude(|turn, step| turn.cite_block(block, &[], step))?;
                }
            }
        }
        Ok(())
    }

    /// Another row cannot be where the block always is, and the block must leave it a place.
    fn fit_beside_item(&mut self, block: &Block<'_>, item: usize) -> Flow {
        let (category, line) = (block.category, self.sheet.line(item, block.category));
        if line.open == 0 || !block.items.iter().any(|&member| self.sheet.crossed(member, item)) {
            return Ok(());
        }
        self.meter.charge(1 + block.places.len() / 16)?;
        let open = self.sheet.candidates(item, category, 0);
        // For a block of two this is the staggered pair.
        if block.items.len() > 2 {
            let always = block
                .placements()
                .fold(open, |all, it| all & self.barred((&block.items, it), item));
            members(always).for_each(|place| {
                self.propose(item, self.sheet.items(category).start + place, false)
            });
            self.conclude(|turn, step| turn.cite_block(block, &[item], step))?;
        }
        if line.min > 0 && usize::from(line.open) <= block.items.len() {
            self.keep_placements(block, |turn, it| {
                open & !turn.barred((&block.items, it), item) != 0
            });
        }
        self.conclude(|turn, step| {
            turn.cite_block(block, &[item], step);
            turn.cite_places(item, category, u64::MAX, step);
        })
    }

    fn fit_beside_block(&mut self, block: &Block<'_>, other: &Block<'_>) -> Flow {
        self.meter.charge(1 + block.places.len() * other.places.len() / 32)?;
        self.keep_placements(block, |turn, it| {
            other
                .placements()
                .any(|theirs| !turn.collide((&block.items, it), (&other.items, theirs)))
        });
        self.conclude(|turn, step| {
            turn.cite_block(other, &[], step);
            turn.cite_block(block, &other.items, step);
            if let Argument::Block { beside, .. } = &mut step.argument {
                *beside = Some(turn.fits(other));
            }
        })
    }
}
