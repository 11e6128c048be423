//! Refutes by odd and even, as that 31 people cannot pair off. Halves would meet every linear row
//! there, so the relaxation cannot. Each exact total is read modulo 2, and they are eliminated.

use super::{Constraint, Lit, Network, Sum, Var};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, Sort, bits};

/// "The variable has the value", which is 0 or 1, as `64 * variable + value`.
type Unknown = u64;
/// The constant's one value, which is 1.
const ONE: Unknown = 0;

/// Rows of unknowns that each add up to an even number.
struct System<'a> {
    domains: &'a [u64],
    rows: Vec<Vec<Unknown>>,
    /// The clauses of two literals so far.
    pairs: FastMap<[Lit; 2], ()>,
}

/// In order, and without what cancels in twos.
fn reduced(mut row: Vec<Unknown>) -> Vec<Unknown> {
    row.order();
    row.chunk_by(|a, b| a == b).filter(|same| same.len() % 2 == 1).map(|same| same[0]).collect()
}

impl System<'_> {
    /// The number of true literals is odd just if `total` is.
    fn add(&mut self, lits: impl IntoIterator<Item = Lit>, total: i64) {
        let mut row = Vec::from_iter((total % 2 != 0).then_some(ONE));
        for Lit { var, mask } in lits {
            // A variable's least value is 1 less its others, so it needs no unknown.
            let domain = self.domains[var.index()];
            let has_least = mask >> bits::lowest(domain) & 1 == 1;
            let values = bits::members(domain & if has_least { !mask } else { mask });
            row.extend(values.map(|value| 64 * u64::from(var.0) + value as u64));
            row.extend(has_least.then_some(ONE));
        }
        self.rows.push(reduced(row));
    }

    /// If their negations are a clause too, just one of the two is true.
    fn add_pair(&mut self, lits: [Lit; 2]) {
        let key = |truth| {
            let [a, b] = lits.map(|lit| lit.signed(truth));
            let own = |lit: Lit| lit.var.within(lit.mask & self.domains[lit.var.index()]);
            [own(a.min(b)), own(a.max(b))]
        };
        let (own, opposite) = (key(true), key(false));
        if self.pairs.insert(own, ()).is_none() && self.pairs.contains_key(&opposite) {
            self.add(lits, 1);
        }
    }

    fn add_sum(&mut self, sum: &Sum) {
        let odd = sum.terms.iter().flat_map(|it| it.choice.passing(|at| it.weight(at) % 2 != 0));
        self.add(odd, sum.low);
    }

    fn add_constraint(&mut self, constraint: &Constraint) {
        let domains = self.domains;
        let domain = |var: Var| domains[var.index()];
        match constraint {
            Constraint::Cardinality(it) if it.min == it.max && it.when.is_true(domains) => {
                self.add(it.lits.iter().copied(), it.min as i64);
            }
            Constraint::Sum(it) if it.low == it.high && it.when.is_true(domains) => {
                self.add_sum(it);
            }
            Constraint::AllDifferent(all) => {
                for value in bits::members(all.needed) {
                    self.add(all.vars.iter().map(|var| var.within(1 << value)), 1);
                }
            }
            Constraint::Clause(lits) => {
                let mut left = lits.iter().filter(|lit| !lit.is_false(domains));
                if let (Some(&a), Some(&b), None) = (left.next(), left.next(), left.next()) {
                    self.add_pair([a, b]);
                }
            }
            Constraint::Element(it) if bits::is_single(domain(it.result)) => {
                for place in bits::members(domain(it.index)) {
                    let option = it.options.get(place).within(domain(it.result));
                    self.add_pair([!it.index.within(1 << place), option]);
                }
            }
            _ => {}
        }
    }
}

impl Network {
    /// Whether parity shows that there is no solution within these domains.
    pub(crate) fn is_refuted_by_parity(
        &self,
        domains: &[u64],
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let mut system = System { domains, rows: Vec::new(), pairs: FastMap::default() };
        for constraint in &self.constraints {
            meter.charge(1 + constraint.breadth() / 2)?;
            system.add_constraint(constraint);
        }
        system.rows.order_by_key(Vec::len);
        let mut pivots = FastMap::<Unknown, Vec<Unknown>>::default();
        for mut row in system.rows {
            while let Some(pivot) = row.last().and_then(|last| pivots.get(last)) {
                meter.charge(1 + (row.len() + pivot.len()) / 16)?;
                row.extend(pivot);
                row = reduced(row);
            }
            match row.last() {
                Some(&ONE) => return Ok(true),
                Some(&last) => _ = pivots.insert(last, row),
                None => {}
            }
        }
        Ok(false)
    }
}
