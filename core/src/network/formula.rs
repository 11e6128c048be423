//! The general constraint: any arithmetic, narrowed by intervals and then value by value.

use std::sync::Arc;

use super::{Conflict, Failure, Graph, Lit, Lookup, Store, UNBOUNDED, Var};
use crate::base::{Meter, bits};

/// A number that always has a value. Whether the author's term has one is a separate literal.
#[derive(Debug, Clone)]
pub(crate) enum Node {
    Constant(i64),
    Lookup(Lookup),
    Sum(Vec<Node>),
    Min(Vec<Node>),
    Max(Vec<Node>),
    Product(Box<[Node; 2]>),
    /// Never negative, and 0 for a divisor of 0.
    Remainder(Box<[Node; 2]>),
    Abs(Box<Node>),
    /// The arm whose literal is true, of which there is at most one; else the constant.
    Pick(Vec<(Lit, Node)>, i64),
    /// The longest chain that ends at a node, or -1 on or after a loop.
    Depth(Arc<Graph>, usize),
    /// The most rows of this square table that can each take their own column by a true literal.
    Matching(Vec<Vec<Lit>>),
}

type Bounds = (i64, i64);

fn hull(a: Bounds, b: Bounds) -> Bounds {
    (a.0.min(b.0), a.1.max(b.1))
}

impl Node {
    /// Bounds on its value, which meet once its variables are fixed.
    pub(crate) fn bounds<D: Fn(Var) -> u64>(&self, domain: &D) -> Bounds {
        let fold = |parts: &[Self], join: fn(i64, i64) -> i64| {
            let bounds = parts.iter().map(|part| part.bounds(domain));
            bounds.reduce(|a, b| (join(a.0, b.0), join(a.1, b.1))).unwrap_or((0, 0))
        };
        let possible = |lit: Lit| domain(lit.var) & lit.mask != 0;
        match self {
            Self::Constant(value) => (*value, *value),
            // A wide choice with no value left is about to fail, so any bounds will do.
            Self::Lookup(lookup) => {
                Some(lookup.bounds(domain)).filter(|(low, high)| low <= high).unwrap_or((0, 0))
            }
            Self::Sum(parts) => fold(parts, |a, b| a + b),
            Self::Min(parts) => fold(parts, i64::min),
            Self::Max(parts) => fold(parts, i64::max),
            Self::Product(pair) => {
                let (a, b) = (pair[0].bounds(domain), pair[1].bounds(domain));
                [a.0 * b.1, a.1 * b.0, a.1 * b.1]
                    .into_iter()
                    .fold((a.0 * b.0, a.0 * b.0), |all, corner| hull(all, (corner, corner)))
            }
            Self::Remainder(pair) => {
                match (pair[0].bounds(domain), absolute(pair[1].bounds(domain))) {
                    (_, (_, 0)) => (0, 0),
                    ((low, high), (by, most))
                        if by == most && low.div_euclid(by) == high.div_euclid(by) =>
                    {
                        (low.rem_euclid(by), high.rem_euclid(by))
                    }
                    (_, (_, most)) => (0, most - 1),
                }
            }
            Self::Abs(inner) => absolute(inner.bounds(domain)),
            Self::Pick(arms, otherwise) => match arms.iter().find(|(lit, _)| !possible(!*lit)) {
                Some((_, sure)) => sure.bounds(domain),
                None => arms
                    .iter()
                    .filter(|(lit, _)| possible(*lit))
                    .fold((*otherwise, *otherwise), |all, (_, arm)| hull(all, arm.bounds(domain))),
            },
            Self::Depth(graph, node) => match graph.depths(|lit| !possible(!lit))[*node] {
                Some(least) => graph.depths(possible)[*node]
                    .map_or((-1, graph.nodes() as i64 - 1), |most| (least, most)),
                None => (-1, -1),
            },
            Self::Matching(table) => (
                largest_matching(table, &|lit| !possible(!lit)),
                largest_matching(table, &possible),
            ),
        }
    }

    /// Visits each variable that it reads, perhaps more than once, and gives the number of reads
    /// in one evaluation.
    pub(crate) fn for_each_var(&self, visit: &mut dyn FnMut(Var)) -> usize {
        self.walk(visit, &mut std::ptr::null())
    }

    /// A sum of depths reads one graph many times, so the `last` one is not visited again.
    fn walk(&self, visit: &mut dyn FnMut(Var), last: &mut *const Graph) -> usize {
        match self {
            Self::Constant(_) => 0,
            Self::Lookup(lookup) => {
                lookup.choice.words().for_each(visit);
                lookup.choice.words().count()
            }
            Self::Sum(parts) | Self::Min(parts) | Self::Max(parts) => {
                parts.iter().map(|part| part.walk(visit, last)).sum()
            }
            Self::Product(pair) | Self::Remainder(pair) => {
                pair.iter().map(|part| part.walk(visit, last)).sum()
            }
            Self::Abs(inner) => inner.walk(visit, last),
            Self::Pick(arms, _) => {
                let read = |(lit, arm): &(Lit, Self)| {
                    visit(lit.var);
                    1 + arm.walk(visit, last)
                };
                arms.iter().map(read).sum()
            }
            Self::Depth(graph, _) => {
                if std::mem::replace(last, Arc::as_ptr(graph)) != *last {
                    graph.links.iter().for_each(|link| visit(link.present.var));
                }
                graph.links.len()
            }
            Self::Matching(table) => {
                table.iter().flatten().for_each(|lit| visit(lit.var));
                table.len() * table.len()
            }
        }
    }

    /// Passes bounds down to the variables, through the operators that allow it.
    fn narrow(&self, (low, high): Bounds, store: &mut impl Store) -> Result<(), Conflict> {
        let bounds_of = |node: &Self, store: &dyn Fn(Var) -> u64| node.bounds(&store);
        let now = bounds_of(self, &|var| store.domain(var));
        if now.0 > high || now.1 < low {
            return store.assert(Lit::FALSE, 0);
        } else if now.0 >= low && now.1 <= high {
            return Ok(());
        }
        let (low, high) = (low.max(now.0), high.min(now.1));
        let each = |parts: &[Self], store: &dyn Fn(Var) -> u64| -> Vec<_> {
            parts.iter().map(|part| bounds_of(part, store)).collect()
        };
        match self {
            Self::Lookup(lookup) => lookup.keep_within(low, high, store, 0),
            Self::Sum(parts) => {
                let mut parts = parts.iter().zip(each(parts, &|var| store.domain(var)));
                parts.try_for_each(|(part, own)| {
                    part.narrow((low - (now.1 - own.1), high - (now.0 - own.0)), store)
                })
            }
            Self::Min(parts) | Self::Max(parts) => {
                let is_min = matches!(self, Self::Min(_));
                let reaches: Vec<_> = each(parts, &|var| store.domain(var))
                    .iter()
                    .map(|own| own.0 <= high && own.1 >= low)
                    .collect();
                let is_alone = reaches.iter().filter(|&&reaches| reaches).count() == 1;
                let beyond = if is_min { (low, UNBOUNDED) } else { (-UNBOUNDED, high) };
                parts.iter().zip(reaches).try_for_each(|(part, reaches)| {
                    part.narrow(if reaches && is_alone { (low, high) } else { beyond }, store)
                })
            }
            Self::Product(pair) => {
                let known = each(&pair[..], &|var| store.domain(var));
                (0..2).try_for_each(|side| {
                    pair[side].narrow(quotient((low, high), known[1 - side]), store)
                })
            }
            Self::Abs(inner) => inner.narrow((-high, high), store),
            Self::Pick(arms, _) => {
                match arms.iter().find(|(lit, _)| lit.is_true(store.domains())) {
                    Some((_, sure)) => sure.narrow((low, high), store),
                    None => Ok(()),
                }
            }
            Self::Constant(_) | Self::Remainder(_) | Self::Depth(..) | Self::Matching(_) => Ok(()),
        }
    }
}

fn absolute((low, high): Bounds) -> Bounds {
    (low.max(-high).max(0), high.max(-low))
}

/// Bounds on `x`, where `x * factor` lies in `product`.
fn quotient(product: Bounds, factor: Bounds) -> Bounds {
    if factor.1 < 0 {
        return quotient((-product.1, -product.0), (-factor.1, -factor.0));
    } else if factor.0 <= 0 {
        return (-UNBOUNDED, UNBOUNDED);
    }
    let rounded_up = |by: i64| -(-product.0).div_euclid(by);
    (
        rounded_up(factor.0).min(rounded_up(factor.1)),
        product.1.div_euclid(factor.0).max(product.1.div_euclid(factor.1)),
    )
}

fn largest_matching(table: &[Vec<Lit>], usable: &dyn Fn(Lit) -> bool) -> i64 {
    let mut holder: Vec<Option<usize>> = vec![None; table.len()];
    let mut seat = |first: usize| {
        // Each entry is a row, and the entry and the column by which it was displaced.
        let mut rows = vec![(first, 0, 0)];
        let mut seen = vec![false; table.len()];
        let mut entry = 0;
        while let Some(&(row, ..)) = rows.get(entry) {
            for mut column in (0..table.len()).filter(|&column| usable(table[row][column])) {
                if std::mem::replace(&mut seen[column], true) {
                    continue;
                } else if let Some(displaced) = holder[column] {
                    rows.push((displaced, entry, column));
                    continue;
                }
                loop {
                    holder[column] = Some(rows[entry].0);
                    if entry == 0 {
                        return true;
                    }
                    (_, entry, column) = rows[entry];
                }
            }
            entry += 1;
        }
        false
    };
    (0..table.len()).filter(|&row| seat(row)).count() as i64
}

/// If `when` holds, the node's value lies in `low..=high`.
#[derive(Debug, Clone)]
pub(crate) struct Formula {
    pub(super) node: Arc<Node>,
    pub(super) low: i64,
    pub(super) high: i64,
    pub(crate) when: Lit,
    pub(crate) scope: Vec<Var>,
    /// About how many words one evaluation reads.
    cost: usize,
}

/// Values are tried one at a time only while that reads at most this many words.
const TRIAL_BUDGET: usize = 4_000;

impl Formula {
    pub(crate) fn new(node: Arc<Node>, low: i64, high: i64, when: Lit) -> Self {
        let mut scope = Vec::new();
        let cost = node.for_each_var(&mut |var| scope.push(var));
        scope.sort_unstable();
        scope.dedup();
        Self { node, low, high, when, scope, cost }
    }

    /// Whether the bounds are met however the domains are settled.
    pub(crate) fn is_met(&self, domains: &[u64]) -> bool {
        let (low, high) = self.node.bounds(&|var| domains[var.index()]);
        low >= self.low && high <= self.high
    }

    pub(super) fn propagate(
        &self,
        store: &mut impl Store,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        if self.when.is_false(store.domains()) {
            return Ok(());
        }
        meter.charge(self.cost)?;
        let excludes = |(low, high): Bounds| low > self.high || high < self.low;
        let now = self.node.bounds(&|var| store.domain(var));
        if excludes(now) {
            return Ok(store.assert(!self.when, 0)?);
        } else if !self.when.is_true(store.domains()) || (now.0 >= self.low && now.1 <= self.high) {
            return Ok(());
        }
        self.node.narrow((self.low, self.high), store)?;
        let open = self
            .scope
            .iter()
            .map(|&var| store.domain(var))
            .filter(|&domain| !bits::is_single(domain));
        let trials = open
            .map(|domain| domain.count_ones() as usize)
            .sum::<usize>()
            .saturating_mul(self.cost);
        if trials > TRIAL_BUDGET {
            return Ok(());
        }
        meter.charge(trials / 8)?;
        for &var in &self.scope {
            let domain = store.domain(var);
            if !bits::is_single(domain) {
                let fails = |value: usize| {
                    excludes(self.node.bounds(&|other| {
                        if other == var { 1 << value } else { store.domain(other) }
                    }))
                };
                store.keep(
                    var,
                    !bits::members(domain)
                        .filter(|&value| fails(value))
                        .fold(0, |mask, value| mask | 1 << value),
                    0,
                )?;
            }
        }
        Ok(())
    }
}
