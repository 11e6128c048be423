//! A comparison with a least or greatest value, as one comparison for each part; or else that
//! value as a variable. Both explain themselves, and a [`Formula`](super::Formula) can only blame
//! all that it reads.

use super::{Lit, Lookup, Network, Node, Var};
use crate::model::Comparator;

/// What is added to the extremum is copied for each part, so it may read only so many words.
const MOST_READS_BESIDE: usize = 4;
/// With more parts, their tables would take many times the memory of one formula.
const MOST_PARTS: usize = 64;

/// A variable is not made where that would read more weights than this.
const MOST_WEIGHTS: usize = 200_000;

/// The least or greatest of `parts`, plus the sum of `beside`.
pub(super) struct Extremum<'a> {
    is_min: bool,
    parts: &'a [Node],
    beside: Vec<&'a Node>,
}

/// Whether it is a sum of look-ups, some of which may be left out.
fn is_simple(node: &Node) -> bool {
    match node {
        Node::Constant(_) | Node::Lookup(_) => true,
        Node::Sum(parts) => parts.iter().all(is_simple),
        Node::Pick(arms, _) => arms.iter().all(|(_, arm)| is_simple(arm)),
        Node::Abs(inner) => is_simple(inner),
        _ => false,
    }
}

impl<'a> Extremum<'a> {
    pub(super) fn of(node: &'a Node) -> Option<Self> {
        let (mut waiting, mut beside, mut found) = (vec![node], Vec::new(), None);
        while let Some(node) = waiting.pop() {
            match node {
                Node::Sum(parts) => waiting.extend(parts),
                Node::Min(parts) | Node::Max(parts) if found.is_none() && !parts.is_empty() => {
                    found = Some((matches!(node, Node::Min(_)), parts));
                }
                other => beside.push(other),
            }
        }
        let (is_min, parts) = found.filter(|(_, parts)| parts.len() <= MOST_PARTS)?;
        let reads: usize = beside.iter().map(|node| node.for_each_var(&mut |_| {})).sum();
        (reads <= MOST_READS_BESIDE && parts.iter().chain(beside.iter().copied()).all(is_simple))
            .then_some(Self { is_min, parts, beside })
    }

    /// Whether it compares so with 0.
    pub(super) fn compare(&self, comparator: Comparator, network: &mut Network) -> Lit {
        let mut above = |comparator| {
            let each = self.parts.iter().map(|part| {
                let sum = self.beside.iter().copied().chain([part]).cloned().collect();
                network.compare(Node::Sum(sum), comparator)
            });
            let each: Vec<_> = each.collect();
            if self.is_min { network.all(each) } else { network.any(each) }
        };
        match comparator {
            Comparator::AtLeast | Comparator::Greater => above(comparator),
            Comparator::AtMost | Comparator::Less => !above(comparator.negated()),
            Comparator::Equal | Comparator::NotEqual => {
                let sides = [above(Comparator::AtLeast), !above(Comparator::Greater)];
                network.all(sides).signed(comparator == Comparator::Equal)
            }
        }
    }
}

impl Network {
    /// A new variable for the least or greatest of some look-ups. It reaches each value just if
    /// one of them does.
    pub(super) fn extremum(&mut self, node: &Node) -> Option<Lookup> {
        let (Node::Min(parts) | Node::Max(parts)) = node else { return None };
        let sign = if matches!(node, Node::Min(_)) { -1 } else { 1 };
        let domain = |var: Var| self.domains[var.index()];
        let (low, high) = node.bounds(&domain);
        // A constant part is already in the bounds.
        let open = parts.iter().filter(|part| !matches!(part, Node::Constant(_)));
        let lookups = open.map(|part| if let Node::Lookup(it) = part { Some(it) } else { None });
        let lookups: Vec<_> = lookups.collect::<Option<_>>()?;
        let floor = (sign * low).min(sign * high);
        let weights =
            lookups.iter().flat_map(|it| it.choice.values(domain).map(|at| it.weight(at)));
        let mut levels: Vec<_> = weights.map(|it| floor.max(sign * it)).chain([floor]).collect();
        levels.sort_unstable();
        levels.dedup();
        if levels.len() * lookups.iter().map(|it| it.choice.size()).sum::<usize>() > MOST_WEIGHTS {
            return None;
        }
        let choice = self.choice(levels.len(), 0..levels.len());
        for (place, &level) in levels.iter().enumerate().skip(1) {
            let reaching = lookups
                .iter()
                .flat_map(|it| it.choice.passing(move |at| sign * it.weight(at) >= level));
            let [own, some] = [self.any(choice.passing(|at| at >= place)), self.any(reaching)];
            self.equate(own, some, Lit::TRUE);
        }
        Some(Lookup::new(choice, |place| sign * levels[place]))
    }
}
