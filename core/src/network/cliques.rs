//! Pigeonholes that were stated pair by pair: where every two of some variables must differ, or
//! keep apart, one constraint on them all can count the room that they have.

use std::collections::{BTreeMap, BTreeSet};

use super::{AllDifferent, Binary, Cardinality, Constraint, ELSEWHERE, Lit, Network, Var};
use crate::base::{Halt, Meter, bits};

/// Clause learning is quick enough on fewer variables.
const SMALLEST: usize = 5;
/// The search for cliques ends after looking at so many pairs.
const MOST_STEPS: usize = 1_000_000;

/// For each pair of variables, the lesser first, the constraints on it.
type Edges<'a> = BTreeMap<(Var, Var), Vec<&'a Binary>>;

/// For each value, those that no other variable of the clique can have beside it.
fn clashes(clique: &[Var], edges: &Edges<'_>, domains: &[u64]) -> [u64; 64] {
    let mut clashes = [u64::MAX; 64];
    for (&own, &other) in clique.iter().flat_map(|a| clique.iter().map(move |b| (a, b))) {
        let Some(edge) = edges.get(&(own.min(other), own.max(other))) else { continue };
        for value in bits::members(domains[own.index()]) {
            let partners = edge.iter().map(|binary| match binary.a == own {
                true => binary.relation.forwards(1 << value),
                false => binary.relation.backwards(1 << value),
            });
            clashes[value] &=
                !partners.fold(domains[other.index()], |all, some| all & some) | 1 << value;
        }
    }
    clashes
}

/// Sets of several values of which the clique can take only one, as two neighbouring seats.
fn windows(values: u64, clashes: &[u64; 64]) -> BTreeSet<u64> {
    let window = |first| {
        let round = bits::members(values & !bits::below(first));
        let round = round.chain(bits::members(values & bits::below(first)));
        round.fold(0, |set: u64, value| set | u64::from(set & !clashes[value] == 0) << value)
    };
    bits::members(values).map(window).filter(|&set| !bits::is_single(set)).collect()
}

/// Greedy cliques, each grown from an edge that no earlier one has.
fn cliques(edges: &Edges<'_>, meter: &mut Meter) -> Result<Vec<Vec<Var>>, Halt> {
    let (mut cliques, mut covered, mut steps) = (Vec::new(), BTreeSet::new(), 0);
    for &(a, b) in edges.keys() {
        if steps > MOST_STEPS || covered.contains(&(a, b)) {
            continue;
        }
        let (mut clique, before) = (vec![a, b], steps);
        for (&(_, next), _) in edges.range((a, a)..=(a, Var(u32::MAX))) {
            let mut joins = |&var: &Var| {
                steps += 1;
                edges.contains_key(&(var.min(next), var.max(next)))
            };
            if clique[1..].iter().all(&mut joins) {
                clique.push(next);
            }
        }
        meter.charge(1 + steps - before)?;
        if clique.len() >= SMALLEST {
            covered.extend(clique.iter().flat_map(|&a| clique.iter().map(move |&b| (a, b))));
            steps += clique.len().pow(2) * 64;
            cliques.push(clique);
        }
    }
    Ok(cliques)
}

impl Network {
    /// Further constraints that hold in every solution within these domains.
    pub(crate) fn implied_by_cliques(
        &self,
        domains: &[u64],
        meter: &mut Meter,
    ) -> Result<Vec<Constraint>, Halt> {
        let (mut edges, families) = (Edges::new(), self.families(domains));
        for constraint in &self.constraints {
            meter.charge(1)?;
            if let Constraint::Binary(it) = constraint
                && it.when.is_true(domains)
            {
                edges.entry((it.a.min(it.b), it.a.max(it.b))).or_default().push(it);
            }
        }
        let are_kin = |a, b| families.get(&a).is_some_and(|own| families.get(&b) == Some(own));
        edges.retain(|&(a, b), edge| {
            let shared = domains[a.index()] & domains[b.index()];
            let bars = |value| edge.iter().any(|it| it.relation.forwards(value) & value == 0);
            shared != 0 && (are_kin(a, b) || bits::members(shared).all(|value| bars(1 << value)))
        });
        let mut implied = Vec::new();
        for clique in cliques(&edges, meter)? {
            meter.charge(clique.len().pow(2) * 8)?;
            let values = clique.iter().fold(0, |all, var| all | domains[var.index()]) & !ELSEWHERE;
            for window in windows(values, &clashes(&clique, &edges, domains)) {
                let lits = clique.iter().map(|var| var.within(window)).collect();
                let count = Cardinality { lits, min: 0, max: 1, when: Lit::TRUE };
                implied.push(Constraint::Cardinality(Box::new(count)));
            }
            if !clique.iter().all(|&var| are_kin(clique[0], var)) {
                let all =
                    AllDifferent { vars: clique.into_iter().collect(), once: values, needed: 0 };
                implied.push(Constraint::AllDifferent(all));
            }
        }
        Ok(implied)
    }
}
