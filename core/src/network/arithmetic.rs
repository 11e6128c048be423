//! Turns a bound on a [`Node`] into the strongest constraint that fits it.

use std::sync::Arc;

use super::extremum::Extremum;
use super::{
    Cardinality, Choice, Conflict, Constraint, Formula, Lit, Lookup, Network, Node, Relation,
    Store, Sum, UNBOUNDED, Var,
};
use crate::base::{Sort, bits};
use crate::model::Comparator;

/// `result = table[a][b]`.
#[derive(Debug, Clone)]
pub(crate) struct Function {
    pub(crate) a: Var,
    pub(crate) b: Var,
    pub(crate) result: Var,
    pub(super) table: Vec<[u8; 64]>,
}

impl Function {
    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        let (allowed, mut a, mut b, mut result) = (store.domain(self.result), 0, 0, 0);
        for x in bits::members(store.domain(self.a)) {
            for y in bits::members(store.domain(self.b)) {
                let value = self.table[x][y];
                let fits = allowed >> value & 1;
                (a, b, result) = (a | fits << x, b | fits << y, result | fits << value);
            }
        }
        [(self.result, result), (self.a, a), (self.b, b)]
            .into_iter()
            .try_for_each(|(var, mask)| store.keep(var, mask, 0))
    }
}

/// A number in the form that its constraints take.
#[derive(Debug, Clone)]
pub(crate) enum Shaped {
    /// The terms, on different choices, plus a constant.
    Linear(Vec<Lookup>, i64),
    General(Arc<Node>),
}

impl Shaped {
    /// The constraint that, if `when` holds, the number is in `low..=high`.
    pub(crate) fn within(&self, low: i64, high: i64, when: Lit) -> Constraint {
        match self {
            Self::Linear(terms, constant) => {
                let [low, high] =
                    [low, high].map(|bound| (bound - constant).clamp(-UNBOUNDED, UNBOUNDED));
                Constraint::Sum(Box::new(Sum { terms: terms.clone(), low, high, when }))
            }
            Self::General(node) => {
                Constraint::Formula(Box::new(Formula::new(node.clone(), low, high, when)))
            }
        }
    }

    pub(crate) fn bounds(&self, domains: &[u64]) -> (i64, i64) {
        let domain = |var: Var| domains[var.index()];
        match self {
            Self::Linear(terms, constant) => {
                let each =
                    terms.iter().map(|term| term.bounds(domain)).filter(|(low, high)| low <= high);
                each.fold((*constant, *constant), |all, one| (all.0 + one.0, all.1 + one.1))
            }
            Self::General(node) => node.bounds(&domain),
        }
    }
}

impl Node {
    pub(crate) fn scaled(mut self, factor: i64) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(value * factor),
            Self::Lookup(lookup) => {
                Self::Lookup(Lookup::new(lookup.choice, |value| lookup.weight(value) * factor))
            }
            Self::Sum(parts) => {
                Self::Sum(parts.into_iter().map(|part| part.scaled(factor)).collect())
            }
            Self::Min(ref mut parts) | Self::Max(ref mut parts) => {
                let parts = parts.drain(..).map(|part| part.scaled(factor)).collect();
                let is_min = matches!(self, Self::Min(_)) == (factor > 0);
                if is_min { Self::Min(parts) } else { Self::Max(parts) }
            }
            other => Self::Product(Box::new([other, Self::Constant(factor)])),
        }
    }

    fn is_linear(&self) -> bool {
        match self {
            Self::Sum(parts) => parts.iter().all(Self::is_linear),
            other => matches!(other, Self::Constant(_) | Self::Lookup(_)),
        }
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self::Sum(vec![self, other.scaled(-1)])
    }

    pub(crate) fn times(self, other: Self) -> Self {
        match (self, other) {
            (Self::Constant(factor), node) | (node, Self::Constant(factor)) => node.scaled(factor),
            (a, b) => Self::Product(Box::new([a, b])),
        }
    }
}

impl Network {
    /// 1 where the literal holds, else 0.
    pub(crate) fn indicator(&mut self, mut lit: Lit) -> Node {
        if let Some(truth) = self.truth(lit) {
            return Node::Constant(truth.into());
        } else if self.is_partial(lit.var) {
            lit = self.pick([(Lit::TRUE, lit)]);
        }
        Node::Lookup(Lookup::indicator(lit, self))
    }

    /// Whether `node comparator 0`.
    pub(crate) fn compare(&mut self, node: Node, comparator: Comparator) -> Lit {
        let holds = |value| comparator.holds(value, 0);
        match self.open_pair(&node) {
            Some([a, Var::CONSTANT]) => return self.passing(&node, a, holds),
            // What two flags make is better said by clauses.
            Some(pair) if pair.iter().all(|var| self.domains[var.index()].count_ones() == 2) => {
                return self.truth_table(&node, pair, holds);
            }
            Some(pair) => {
                let [first, second] = pair.map(|var| self.domains[var.index()]);
                let (mut table, value) = ([0; 64], self.valuation(&node, pair));
                for x in bits::members(first) {
                    table[x] = bits::filtered(second, |y| holds(value(x, y)));
                }
                drop(value);
                return self.related(pair, false, |x, y| table[x] >> y & 1 == 1);
            }
            None => {}
        }
        if let Some(extremum) = Extremum::of(&node) {
            return extremum.compare(comparator, self);
        }
        let shaped = self.shape(node);
        match comparator {
            Comparator::AtLeast | Comparator::Less => {
                self.at_least(&shaped, 0).signed(comparator == Comparator::AtLeast)
            }
            Comparator::Greater | Comparator::AtMost => {
                self.at_least(&shaped, 1).signed(comparator == Comparator::Greater)
            }
            Comparator::Equal | Comparator::NotEqual => {
                let sides = [self.at_least(&shaped, 0), !self.at_least(&shaped, 1)];
                self.all(sides).signed(comparator == Comparator::Equal)
            }
        }
    }

    /// Requires that, if `when` holds, `node comparator 0`.
    pub(crate) fn require_compare(&mut self, node: Node, comparator: Comparator, when: Lit) {
        let (low, high) = match (self.open_pair(&node), comparator) {
            (Some([a, b]), _) if b != Var::CONSTANT => {
                let relation = self.tabulate(&node, a, b, |value| comparator.holds(value, 0));
                return self.relate(a, b, relation, when);
            }
            (Some(_), _) | (None, Comparator::NotEqual) => {
                let holds = self.compare(node, comparator);
                return self.clause([!when, holds]);
            }
            _ if Extremum::of(&node).is_some() => {
                let holds = self.compare(node, comparator);
                return self.clause([!when, holds]);
            }
            (None, Comparator::Equal) => (0, 0),
            (None, Comparator::Less) => (-UNBOUNDED, -1),
            (None, Comparator::AtMost) => (-UNBOUNDED, 0),
            (None, Comparator::Greater) => (1, UNBOUNDED),
            (None, Comparator::AtLeast) => (0, UNBOUNDED),
        };
        let shaped = self.shape(node);
        self.bound(&shaped, low, high, when);
    }

    /// Whether the node passes the test, where each of its two variables has two values.
    fn truth_table(&mut self, node: &Node, [a, b]: [Var; 2], test: impl Fn(i64) -> bool) -> Lit {
        let (first, second) = (self.domains[a.index()], self.domains[b.index()]);
        let [then, otherwise] = [bits::lowest(first), first.ilog2() as usize].map(|x| {
            b.within(bits::filtered(second, |y| test(self.value_at(node, [a, b], [x, y]))))
        });
        let is_low = a.within(1 << bits::lowest(first));
        if then == otherwise {
            return then;
        }
        let cases = match (self.truth(then), self.truth(otherwise)) {
            (Some(true), _) => [is_low, otherwise],
            (_, Some(true)) => [!is_low, then],
            _ => [self.all([is_low, then]), self.all([!is_low, otherwise])],
        };
        self.any(cases)
    }

    fn at_least(&mut self, shaped: &Shaped, least: i64) -> Lit {
        let (low, high) = shaped.bounds(&self.domains);
        if low >= least || high < least {
            return Lit::constant(low >= least);
        } else if let Some((lits, base)) = self.as_count(shaped) {
            return self.at_least_of(lits, (least - base) as usize);
        }
        let flag = self.flag();
        self.bound(shaped, least, UNBOUNDED, flag);
        self.bound(shaped, -UNBOUNDED, least - 1, !flag);
        flag
    }

    fn bound(&mut self, shaped: &Shaped, low: i64, high: i64, when: Lit) {
        match self.as_count(shaped) {
            Some((_, base)) if high < base => self.require(!when),
            Some((lits, base)) => {
                let [min, max] = [low, high]
                    .map(|bound| (bound - base).clamp(0, lits.len() as i64 + 1) as usize);
                self.count_within(Cardinality { lits, min, max, when });
            }
            None => self.post(shaped.within(low, high, when)),
        }
    }

    /// The number as a constant plus how many of some literals are true, if it is that.
    fn as_count(&self, shaped: &Shaped) -> Option<(Vec<Lit>, i64)> {
        let Shaped::Linear(terms, constant) = shaped else { return None };
        let mut base = *constant;
        let lits = terms.iter().map(|term| {
            let (low, high) = term.bounds(|var| self.domains[var.index()]);
            term.choice.narrow().filter(|_| high - low <= 1)?;
            base += low;
            term.choice.passing(|value| term.weight(value) > low).next()
        });
        Some((lits.collect::<Option<_>>()?, base))
    }

    /// The node as a sum of look-ups where it can be, with a new variable for each part on two words.
    pub(crate) fn shape(&mut self, node: Node) -> Shaped {
        let (mut terms, mut others, mut constant) = (Vec::<Lookup>::new(), Vec::new(), 0);
        let mut waiting = vec![node];
        while let Some(node) = waiting.pop() {
            match node {
                Node::Constant(value) => constant += value,
                Node::Sum(parts) => waiting.extend(parts),
                Node::Lookup(lookup) => match lookup.choice.value(&self.domains) {
                    Some(value) => constant += lookup.weight(value),
                    None => terms.push(lookup),
                },
                other => match self.as_lookup(&other).or_else(|| self.extremum(&other)) {
                    Some(lookup) => waiting.push(Node::Lookup(lookup)),
                    None => others.push(other),
                },
            }
        }
        terms.order_by_key(|term| term.choice);
        terms.dedup_by(|next, kept| {
            let same = next.choice.shares_words(kept.choice);
            if same {
                *kept = Lookup::new(kept.choice, |value| kept.weight(value) + next.weight(value));
            }
            same
        });
        if others.is_empty() {
            return Shaped::Linear(terms, constant);
        }
        others.extend(terms.into_iter().map(Node::Lookup).chain([Node::Constant(constant)]));
        Shaped::General(Arc::new(Node::Sum(others)))
    }

    fn as_lookup(&mut self, node: &Node) -> Option<Lookup> {
        let [a, b] = self.open_pair(node)?;
        let (first, second) = (self.domains[a.index()], self.domains[b.index()]);
        if b == Var::CONSTANT {
            let value = |x: usize| {
                self.value_at(
                    node,
                    [a, b],
                    [if first >> x & 1 == 1 { x } else { bits::lowest(first) }, 0],
                )
            };
            return Some(Lookup::new(Choice::of_word(a, first), value));
        }
        let pairs =
            || bits::members(first).flat_map(|x| bits::members(second).map(move |y| [x, y]));
        let values: Vec<_> = pairs().map(|pair| self.value_at(node, [a, b], pair)).collect();
        let mut results = values.clone();
        results.order();
        results.dedup();
        if results.len() >= 64 {
            return None;
        }
        let mut table = vec![[0; 64]; first.ilog2() as usize + 1];
        pairs().zip(values).for_each(|([x, y], value)| {
            table[x][y] = results.partition_point(|&result| result < value) as u8
        });
        let choice = self.choice(results.len(), 0..results.len());
        self.post(Constraint::Function(Box::new(Function {
            a,
            b,
            result: choice.narrow()?,
            table,
        })));
        Some(Lookup::new(choice, |value| results[value]))
    }

    /// The node's open variables, padded with the constant, if they are at most two whole choices.
    fn open_pair(&self, node: &Node) -> Option<[Var; 2]> {
        let mut pair = Some([Var::CONSTANT; 2]);
        node.for_each_var(&mut |var| {
            pair = match pair {
                Some(known)
                    if bits::is_single(self.domains[var.index()]) || known.contains(&var) =>
                {
                    Some(known)
                }
                _ if self.is_partial(var) => None,
                Some([Var::CONSTANT, _]) => Some([var, Var::CONSTANT]),
                Some([first, Var::CONSTANT]) => Some([first, var]),
                _ => None,
            };
        });
        pair
    }

    fn value_at(&self, node: &Node, vars: [Var; 2], values: [usize; 2]) -> i64 {
        node.bounds(&|var| {
            vars.iter()
                .position(|&known| known == var)
                .map_or(self.domains[var.index()], |side| 1 << values[side])
        })
        .0
    }

    /// The node's value for each pair. A sum of look-ups is read once for each value of each side.
    fn valuation<'a>(
        &'a self,
        node: &'a Node,
        vars: [Var; 2],
    ) -> impl Fn(usize, usize) -> i64 + 'a {
        let [first, second] = vars.map(|var| self.domains[var.index()]);
        let at = move |x, y| self.value_at(node, vars, [x, y]);
        let tables = node.is_linear().then(|| {
            let (mut rows, mut rises) = ([0; 64], [0; 64]);
            let (left, top) = (bits::lowest(first), bits::lowest(second));
            bits::members(first).for_each(|x| rows[x] = at(x, top));
            bits::members(second).for_each(|y| rises[y] = at(left, y) - rows[left]);
            (rows, rises)
        });
        move |x, y| tables.as_ref().map_or_else(|| at(x, y), |(rows, rises)| rows[x] + rises[y])
    }

    fn passing(&self, node: &Node, var: Var, test: impl Fn(i64) -> bool) -> Lit {
        let passes = |x| test(self.value_at(node, [var, Var::CONSTANT], [x, 0]));
        var.within(bits::filtered(self.domains[var.index()], passes))
    }

    fn tabulate(&self, node: &Node, a: Var, b: Var, test: impl Fn(i64) -> bool) -> Relation {
        let value = self.valuation(node, [a, b]);
        Relation::tabulate(self.domains[a.index()], self.domains[b.index()], |x, y| {
            test(value(x, y))
        })
    }
}
