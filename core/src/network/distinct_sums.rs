//! Sums of values that all differ. Bounds let every term take the least value at once, but five
//! different numbers from 1 add up to at least 15.

use std::collections::BTreeMap;

use super::{Constraint, ELSEWHERE, Lookup, Network, Sum, UNBOUNDED, Var};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, Sort};

/// With fewer terms, the search soon finds as much by itself.
const FEWEST: usize = 4;

/// The sum's upper bound, or with a `sign` of -1 its lower one, as the groups make it stricter.
///
/// In a group of k, raise each weight to at least the k-th least. Only one term can take each of
/// the lesser values, so the total rises by a known amount at most.
fn stricter(sum: &Sum, sign: i64, groups: &[Vec<usize>], domains: &[u64]) -> Option<Sum> {
    let domain = |var: Var| domains[var.index()];
    let signed = |term: &Lookup| Lookup::new(term.choice, |value| sign * term.weight(value));
    let mut terms: Vec<_> = sum.terms.iter().map(signed).collect();
    let mut high =
        Some(if sign > 0 { sum.high } else { -sum.low }).filter(|&it| it < UNBOUNDED / 2)?;
    for group in groups {
        let mut is_offered = vec![false; terms[group[0]].choice.size()];
        let values = group.iter().flat_map(|&place| terms[place].choice.values(domain));
        values.for_each(|value| is_offered[value] = true);
        let offered = (0..is_offered.len()).filter(|&value| is_offered[value]);
        let mut weights: Vec<_> = offered.map(|value| terms[group[0]].weight(value)).collect();
        weights.order();
        let floor = *weights.get(group.len() - 1)?;
        high += weights[..group.len()].iter().map(|weight| floor - weight).sum::<i64>();
        for &place in group {
            let term = &terms[place];
            terms[place] = Lookup::new(term.choice, |value| term.weight(value).max(floor));
        }
    }
    let bounds = terms.iter().map(|term| term.bounds(domain)).filter(|(low, high)| low <= high);
    let (least, widest) = bounds.fold((0, 0), |all, one| (all.0 + one.0, all.1.max(one.1 - one.0)));
    // One that narrows nothing yet would mostly cost time.
    (high - least < widest).then_some(Sum { terms, low: -UNBOUNDED, high, when: sum.when })
}

impl Network {
    /// Further sums that hold in every solution within these domains.
    pub(crate) fn implied_by_distinct_terms(
        &self,
        domains: &[u64],
        meter: &mut Meter,
    ) -> Result<Vec<Constraint>, Halt> {
        let (families, mut implied) = (self.families(domains), Vec::new());
        for constraint in &self.constraints {
            let Constraint::Sum(sum) = constraint else { continue };
            let mut alike = BTreeMap::<_, Vec<_>>::new();
            for (place, term) in sum.terms.iter().enumerate() {
                meter.charge(1 + term.choice.size() / 4)?;
                let family = term.choice.words().map(|var| match domains[var.index()] {
                    ELSEWHERE => Some(None),
                    _ => families.get(&var).map(Some),
                });
                if let Some(family) = family.collect::<Option<Vec<_>>>() {
                    let table: Vec<_> = (0..term.choice.size()).map(|it| term.weight(it)).collect();
                    alike.entry((family, table)).or_default().push(place);
                }
            }
            let groups: Vec<_> = alike.into_values().filter(|it| it.len() >= FEWEST).collect();
            let signs = [1, -1].into_iter().filter(|_| !groups.is_empty());
            let sums = signs.filter_map(|sign| stricter(sum, sign, &groups, domains));
            implied.extend(sums.map(|sum| Constraint::Sum(Box::new(sum))));
        }
        Ok(implied)
    }

    /// For each word that can share no value with the others of some all-different, the last such.
    pub(super) fn families(&self, domains: &[u64]) -> FastMap<Var, usize> {
        let mut families = FastMap::default();
        for (index, constraint) in self.constraints.iter().enumerate() {
            if let Constraint::AllDifferent(all) = constraint {
                let is_bound = |var: &Var| domains[var.index()] & !(all.once | ELSEWHERE) == 0;
                families.extend(all.vars.iter().filter(is_bound).map(|var| (var, index)));
            }
        }
        families
    }
}
