//! Several counts against several others, as some regions use up as many rows.
//!
//! The counts are sorted into families whose members share no mark. Between two families, ticks are
//! a flow from the counts that need them to those with room for them. What can be reached from one
//! count in the residual graph, if no room is left in it, is a set that balances (after Régin).

use std::collections::{BTreeMap, BTreeSet};

use super::counts::{Counts, Tally};
use super::worksheet::Worksheet;
use crate::base::{Halt, Meter, Sort};
use crate::network::Network;
use crate::search;
use crate::steps::{Step, Technique};

const MOST_FAMILIES: usize = 6;
/// The work allowed for finding the families that cover every mark.
const EFFORT: u64 = 200_000;

impl Counts {
    /// Families of needed counts: those that cover every mark, as rows do, or else packings.
    fn families(&self, meter: &mut Meter) -> Result<Vec<Vec<usize>>, Halt> {
        let mut needed: Vec<_> = (0..self.all.len()).collect();
        needed.retain(|&at| self.all[at].group.min > 0);
        needed.order_by_key(|&at| &self.all[at].group);
        let mut network = Network::with_capacity(needed.len(), 0);
        let flags: Vec<_> = needed.iter().map(|_| network.flag()).collect();
        network.end_decisions();
        let mut holders = BTreeMap::<_, Vec<_>>::new();
        for (&at, &flag) in needed.iter().zip(&flags) {
            meter.charge(self.all[at].group.literals.len())?;
            for &literal in &self.all[at].group.literals {
                holders.entry(literal).or_default().push(flag);
            }
        }
        holders.into_values().for_each(|flags| network.require_count(flags, 1, 1));
        let mut families = Vec::<Vec<_>>::new();
        let report = &mut |domains: &[u64]| {
            let chosen = needed.iter().zip(&flags).filter(|(_, flag)| flag.is_true(domains));
            families.push(chosen.map(|(&at, _)| at).collect());
        };
        meter.within(EFFORT, |meter| search::find(network, MOST_FAMILIES, meter, report))?;
        if families.len() < 2 {
            families.iter().for_each(|family| needed.retain(|at| !family.contains(at)));
            while families.len() < MOST_FAMILIES && !needed.is_empty() {
                let (mut covered, mut family) = (BTreeSet::new(), Vec::new());
                needed.retain(|&at| {
                    let literals = &self.all[at].group.literals;
                    let clashes = literals.iter().any(|own| covered.contains(own));
                    if !clashes {
                        covered.extend(literals.iter().copied());
                        family.push(at);
                    }
                    clashes
                });
                families.push(family);
            }
        }
        Ok(families)
    }
}

/// An open mark: the count that needs it, the one whose room it takes, and whether the flow uses it.
struct Place {
    need: usize,
    room: Option<usize>,
    is_used: bool,
}

/// The nodes are the needs, and then the rooms.
struct Flow {
    places: Vec<Place>,
    /// For each node, its places.
    at_node: Vec<Vec<usize>>,
    needs: usize,
    /// For each node, how many more ticks it needs, or has room for.
    left: Vec<usize>,
}

impl Flow {
    /// Sends one more tick from a need. If none can go, gives the nodes that are in reach.
    /// With `is_trial` the flow stays as it is.
    fn send(&mut self, start: usize, is_trial: bool) -> Result<(), Vec<usize>> {
        let mut entered_by = vec![None; self.left.len()];
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(&node) = reached.get(next) {
            let is_need = node < self.needs;
            for &index in &self.at_node[node] {
                let place = &self.places[index];
                let other = if is_need { place.room } else { Some(place.need) };
                if place.is_used == is_need {
                    continue;
                } else if let Some(other) = other.filter(|&it| !is_need || self.left[it] == 0) {
                    if other != start && entered_by[other].is_none() {
                        entered_by[other] = Some((index, node));
                        reached.push(other);
                    }
                    continue;
                } else if !is_trial {
                    other.into_iter().chain([start]).for_each(|end| self.left[end] -= 1);
                    let back = |&(_, node): &(usize, usize)| entered_by[node];
                    for (index, _) in std::iter::successors(Some((index, node)), back) {
                        self.places[index].is_used ^= true;
                    }
                }
                return Ok(());
            }
            next += 1;
        }
        Err(reached)
    }
}

impl Worksheet {
    /// The smallest set of one family that balances against some of another, and tells something.
    pub(super) fn count_set(&mut self, meter: &mut Meter) -> Result<Option<Step>, Halt> {
        if self.families.is_none() {
            self.families = Some(self.counts().families(meter)?);
        }
        let (families, tallies) = (self.families.iter().flatten(), self.tallies(meter)?);
        let mut sets = Vec::new();
        for needs in families.clone() {
            for rooms in families.clone().filter(|&rooms| rooms != needs) {
                sets.extend(self.balanced_sets(needs, rooms, &tallies, meter)?);
            }
        }
        sets.order_by_key(|[needs, rooms]| needs.len() + rooms.len());
        for [needs, rooms] in sets {
            meter.charge(8 * (needs.len() + rooms.len()))?;
            if let Some(step) = self.balance(Technique::CountSet, &needs, &rooms) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    fn balanced_sets(
        &self,
        needs: &[usize],
        rooms: &[usize],
        tallies: &[Tally],
        meter: &mut Meter,
    ) -> Result<BTreeSet<[Vec<usize>; 2]>, Halt> {
        let (counts, nodes) = (self.counts(), [needs, rooms].concat());
        let room_nodes: BTreeMap<_, _> = rooms.iter().copied().zip(needs.len()..).collect();
        let (at_node, left) = (vec![Vec::new(); nodes.len()], Vec::new());
        let mut flow = Flow { places: Vec::new(), at_node, needs: needs.len(), left };
        for (node, &at) in nodes.iter().enumerate() {
            let (count, is_need) = (&counts.all[at], node < needs.len());
            let bound = if is_need { count.group.min } else { count.group.max };
            flow.left.push(bound.saturating_sub(tallies[at].ticks));
            for literal in self.with_truth(count, None).filter(|_| is_need) {
                meter.charge(1)?;
                let room = counts.with(literal).find_map(|it| room_nodes.get(&it).copied());
                for end in room.into_iter().chain([node]) {
                    flow.at_node[end].push(flow.places.len());
                }
                flow.places.push(Place { need: node, room, is_used: false });
            }
        }
        let wanting: Vec<_> = (0..needs.len()).filter(|&need| flow.left[need] > 0).collect();
        let sides = |reached: Vec<usize>| {
            let reached = BTreeSet::from_iter(reached);
            let sides = [0..needs.len(), needs.len()..nodes.len()];
            sides.map(|side| reached.range(side).map(|&node| nodes[node]).collect())
        };
        let (mut sets, cost) = (BTreeSet::new(), 1 + flow.places.len() / 16);
        for &need in &wanting {
            while flow.left[need] > 0 {
                meter.charge(cost)?;
                if let Err(reached) = flow.send(need, false) {
                    return Ok([sides(reached)].into());
                }
            }
        }
        for need in wanting {
            meter.charge(cost)?;
            sets.extend(flow.send(need, true).err().map(sides));
        }
        Ok(sets)
    }
}
