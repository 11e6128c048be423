//! Any number as a tree of table look-ups.

use super::Lowering;
use crate::base::Halt;
use crate::model::formula::{Fold, Number, Who};
use crate::model::{CategoryId, Comparator, Role};
use crate::network::{Lit, Lookup, Node};

/// A number, whose node means nothing unless `exists` holds.
pub(crate) struct Quantity {
    pub(crate) node: Node,
    pub(crate) exists: Lit,
}

impl Quantity {
    fn always(node: Node) -> Self {
        Self { node, exists: Lit::TRUE }
    }

    fn map(self, change: impl FnOnce(Node) -> Node) -> Self {
        Self { node: change(self.node), ..self }
    }
}

fn folded(fold: Fold, parts: Vec<Node>) -> Node {
    match fold {
        Fold::Sum => Node::Sum(parts),
        Fold::Min => Node::Min(parts),
        Fold::Max => Node::Max(parts),
    }
}

impl Lowering<'_> {
    pub(crate) fn number(&mut self, number: &Number) -> Result<Quantity, Halt> {
        self.meter.charge(4)?;
        let puzzle = self.puzzle;
        Ok(match number {
            Number::Constant { units, .. } => Quantity::always(Node::Constant(*units)),
            Number::Value(category, who) => self.lookup(*category, who, |place| {
                puzzle[puzzle[*category].item_at(place)].scaled_number()
            })?,
            Number::Place(category, who) => self.place(*category, who)?,
            Number::Offset(category, a, b) => self.offset(*category, a, b)?,
            Number::Gap(category, a, b) if puzzle[*category].is_circular() => {
                let around = Node::Constant(puzzle[*category].item_count() as i64);
                self.offset(*category, a, b)?
                    .map(|forwards| Node::Min(vec![forwards.clone(), around.minus(forwards)]))
            }
            Number::Gap(category, a, b) => {
                self.offset(*category, a, b)?.map(|offset| Node::Abs(Box::new(offset)))
            }
            Number::Size(category, who) => {
                let has = puzzle[*category]
                    .items()
                    .map(|item| self.has(who, item))
                    .collect::<Result<Vec<_>, _>>()?;
                Quantity { node: self.count(&has), exists: Self::exists(self.slot(who)?) }
            }
            Number::Depth(category, who) => self.depth(*category, who)?,
            Number::Told(who, truth) => self.told(who, *truth)?,
            Number::Count(parts) => match self.ranks(parts)? {
                Some(rank) => rank,
                None => {
                    let parts = self.statements(parts)?;
                    Quantity::always(self.count(&parts))
                }
            },
            Number::Rescale(factor, inner) => self.number(inner)?.map(|node| node.scaled(*factor)),
            Number::Negate(inner) => self.number(inner)?.map(|node| node.scaled(-1)),
            Number::Abs(inner) => self.number(inner)?.map(|node| Node::Abs(Box::new(node))),
            Number::Multiply(pair) => self.pair(pair, Node::times)?,
            Number::Remainder(pair) => {
                let (dividend, divisor) = (self.number(&pair[0])?, self.number(&pair[1])?);
                let divides = self.network.compare(divisor.node.clone(), Comparator::NotEqual);
                let exists = self.network.all([dividend.exists, divisor.exists, divides]);
                Quantity { node: Node::Remainder(Box::new([dividend.node, divisor.node])), exists }
            }
            Number::Strict(fold, parts) => {
                let (nodes, exist): (_, Vec<_>) =
                    self.numbers(parts)?.into_iter().map(|part| (part.node, part.exists)).unzip();
                Quantity { node: folded(*fold, nodes), exists: self.network.all(exist) }
            }
            Number::Skipping(fold, parts) => self.skipping(*fold, parts)?,
        })
    }

    /// The left side less the right.
    pub(super) fn difference(&mut self, sides: &[Number; 2]) -> Result<Quantity, Halt> {
        let difference = self.pair(sides, Node::minus)?;
        // What follows may try the whole tree on every pair of values.
        self.meter.charge(self.puzzle.row_count().min(64).pow(2))?;
        Ok(difference)
    }

    fn numbers(&mut self, parts: &[Number]) -> Result<Vec<Quantity>, Halt> {
        parts.iter().map(|part| self.number(part)).collect()
    }

    fn pair(&mut self, pair: &[Number; 2], join: fn(Node, Node) -> Node) -> Result<Quantity, Halt> {
        let (a, b) = (self.number(&pair[0])?, self.number(&pair[1])?);
        Ok(Quantity { node: join(a.node, b.node), exists: self.network.all([a.exists, b.exists]) })
    }

    pub(super) fn lookup(
        &mut self,
        category: CategoryId,
        who: &Who,
        weight: impl Fn(usize) -> i64,
    ) -> Result<Quantity, Halt> {
        let item = self.item(category, who)?;
        let (none, exists) = (item.size() - 1, Self::exists(item));
        self.meter.charge(none / 16)?;
        // Where "none" cannot happen, its weight must not widen the table's extremes.
        let lacking = if self.network.truth(exists) == Some(true) { weight(none - 1) } else { 0 };
        let weight = |place| if place == none { lacking } else { weight(place) };
        let node = item.value(&self.network.domains).map_or_else(
            || Node::Lookup(Lookup::new(item, weight)),
            |place| Node::Constant(weight(place)),
        );
        Ok(Quantity { node, exists })
    }

    fn place(&mut self, category: CategoryId, who: &Who) -> Result<Quantity, Halt> {
        self.lookup(category, who, |place| place as i64 + 1)
    }

    fn offset(&mut self, id: CategoryId, a: &Who, b: &Who) -> Result<Quantity, Halt> {
        let (a, b, category) = (self.place(id, a)?, self.place(id, b)?, &self.puzzle[id]);
        let mut node = b.node.minus(a.node);
        if category.is_circular() {
            node = Node::Remainder(Box::new([node, Node::Constant(category.item_count() as i64)]));
        }
        Ok(Quantity { node, exists: self.network.all([a.exists, b.exists]) })
    }

    fn depth(&mut self, category: CategoryId, who: &Who) -> Result<Quantity, Halt> {
        if self.links_to_all(category) {
            return Ok(Quantity { node: Node::Constant(0), exists: Lit::FALSE });
        }
        let (graph, slot) = (self.graph(category)?, self.slot(who)?);
        self.meter.charge(graph.links.len() / 8)?;
        let slots = slot
            .values(|var| self.network.domains[var.index()])
            .filter(|&value| value < self.puzzle.row_count());
        let node = Node::Pick(
            slots.map(|value| (slot.is(value), Node::Depth(graph.clone(), value))).collect(),
            -1,
        );
        Ok(Quantity { exists: self.network.compare(node.clone(), Comparator::AtLeast), node })
    }

    fn told(&mut self, who: &Who, truth: bool) -> Result<Quantity, Halt> {
        let mut told = Vec::new();
        for clue in self.puzzle.clues() {
            if let Role::Testimony(speaker) = clue.role()
                && self.puzzle.may_share_row(who, speaker)
            {
                let both = [self.has(who, speaker)?, self.encoding.truth(clue.id()).signed(truth)];
                told.push(self.network.all(both));
            }
        }
        Ok(Quantity { node: self.count(&told), exists: Self::exists(self.slot(who)?) })
    }

    /// A part with no value stands in as one that changes nothing.
    fn skipping(&mut self, fold: Fold, parts: &[Number]) -> Result<Quantity, Halt> {
        let parts = self.numbers(parts)?;
        let bounds =
            parts.iter().map(|part| part.node.bounds(&|var| self.network.domains[var.index()]));
        let neutral = match fold {
            Fold::Sum => 0,
            Fold::Min => bounds.map(|(_, high)| high).max().unwrap_or(0),
            Fold::Max => bounds.map(|(low, _)| low).min().unwrap_or(0),
        };
        let exists = if fold == Fold::Sum {
            Lit::TRUE
        } else {
            self.network.any(parts.iter().map(|part| part.exists))
        };
        let nodes = parts.into_iter().map(|part| match self.network.truth(part.exists) {
            Some(true) => part.node,
            _ => Node::Pick(vec![(part.exists, part.node)], neutral),
        });
        Ok(Quantity { node: folded(fold, nodes.collect()), exists })
    }
}
