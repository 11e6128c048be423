//! Sums whose terms each pair a value of one all-different with a value of another, as in
//! `sum(x: A(x) * B(x))`. No such sum can beat the best assignment of the ones to the others.

use std::collections::VecDeque;

use super::arithmetic::Function;
use super::{Constraint, Lookup, Network, Node, Var};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, bits};

/// With fewer terms on two variables, the search soon finds as much by itself.
const FEWEST: usize = 4;
/// With more terms, the assignment would cost too much.
const MOST: usize = 64;

/// For each value on one side, and each on the other, what the pair adds if it can be made.
type Gains = Vec<Vec<Option<i128>>>;

/// The most that so many pairs add, with no value twice, by the best augmenting path for each.
fn best_assignment(gains: &Gains, pairs: usize, meter: &mut Meter) -> Result<Option<i128>, Halt> {
    let (size, mut total) = (gains.len(), 0);
    let (mut row_of, mut column_of) = (vec![None; size], vec![None; size]);
    for _ in 0..pairs {
        // For each column, the gain of the best path to it, and the row that it comes from.
        let mut best: Vec<Option<(i128, usize)>> = vec![None; size];
        let free = (0..size).filter(|&row| column_of[row].is_none());
        let mut waiting: VecDeque<_> = free.map(|row| (row, 0)).collect();
        while let Some((row, so_far)) = waiting.pop_front() {
            meter.charge(1 + size / 32)?;
            for (column, gain) in gains[row].iter().enumerate() {
                let Some(gain) = gain.map(|gain| so_far + gain) else { continue };
                if best[column].is_none_or(|(known, _)| gain > known) {
                    best[column] = Some((gain, row));
                    let displaced = |row: usize| Some((row, gain - gains[row][column]?));
                    waiting.extend(row_of[column].and_then(displaced));
                }
            }
        }
        let ends = (0..size).filter(|&column| row_of[column].is_none());
        let ends = ends.filter_map(|column| Some((best[column]?.0, column)));
        let Some((gain, end)) = ends.max() else { return Ok(None) };
        total += gain;
        let mut next = Some(end);
        while let Some((column, (_, row))) = next.and_then(|it| Some((it, best[it]?))) {
            row_of[column] = Some(row);
            next = column_of[row].replace(column);
        }
    }
    Ok(Some(total))
}

type Bounds<'a> = Box<dyn Fn(&dyn Fn(Var) -> u64) -> (i64, i64) + 'a>;

/// A term, as the variables that it reads and its bounds under any domains.
struct Term<'a> {
    vars: Vec<Var>,
    bounds: Bounds<'a>,
}

impl<'a> Term<'a> {
    fn of_node(node: &'a Node) -> Self {
        let mut vars = Vec::new();
        node.for_each_var(&mut |var| vars.push(var));
        vars.sort_unstable();
        vars.dedup();
        Self { vars, bounds: Box::new(|domain| node.bounds(&domain)) }
    }

    /// A look-up of a function's result is a term on the function's two variables.
    fn of_lookup(lookup: &'a Lookup, functions: &FastMap<Var, &'a Function>) -> Self {
        let Some(&function) = lookup.choice.narrow().and_then(|var| functions.get(&var)) else {
            let vars = lookup.choice.words().collect();
            return Self { vars, bounds: Box::new(|domain| lookup.bounds(domain)) };
        };
        let bounds = move |domain: &dyn Fn(Var) -> u64| {
            let results = bits::members(domain(function.a)).fold(0, |all, x| {
                bits::members(domain(function.b))
                    .fold(all, |all, y| all | 1 << function.table[x][y])
            });
            lookup.bounds(|_| results)
        };
        Self { vars: vec![function.a, function.b], bounds: Box::new(bounds) }
    }
}

impl Network {
    /// The greatest value of the sum times `sign`, if its terms are of this kind and can be paired.
    fn paired_bound(
        &self,
        (terms, sign): (&[Term<'_>], i64),
        families: &FastMap<Var, usize>,
        domains: &[u64],
        meter: &mut Meter,
    ) -> Result<Option<i128>, Halt> {
        let family = |var: &Var| families.get(var).filter(|_| !self.is_partial(*var));
        let Some(sample) = terms.iter().find(|term| term.vars.len() == 2) else { return Ok(None) };
        let sides = [0, 1].map(|side| family(&sample.vars[side]));
        if sides.contains(&None) || sides[0] == sides[1] {
            return Ok(None);
        }
        let size = 64 + terms.len();
        let (mut gains, mut used) = (vec![vec![None; size]; size], Vec::new());
        let (mut pairs, mut rest) = (0, 0);
        for (place, term) in terms.iter().enumerate() {
            let greatest = |domain: &dyn Fn(Var) -> u64| {
                let (low, high) = (term.bounds)(domain);
                i128::from((sign * low).max(sign * high))
            };
            let own = sides.map(|side| term.vars.iter().copied().find(|var| family(var) == side));
            let is_paired = own.iter().flatten().count() == term.vars.len();
            if !is_paired || term.vars.is_empty() || term.vars.iter().any(|var| used.contains(var))
            {
                rest += greatest(&|var| domains[var.index()]);
                continue;
            }
            // A term on one variable has a value to itself on the other side.
            let [rows, columns] = own.map(|var| match var {
                Some(var) => bits::members(domains[var.index()]).collect(),
                None => vec![64 + place],
            });
            meter.charge(rows.len() * columns.len())?;
            for (&x, &y) in rows.iter().flat_map(|x| columns.iter().map(move |y| (x, y))) {
                let gain = greatest(&|var| 1 << if Some(var) == own[0] { x } else { y });
                gains[x][y] = gains[x][y].max(Some(gain));
            }
            used.extend(&term.vars);
            pairs += 1;
        }
        Ok(best_assignment(&gains, pairs, meter)?.map(|best| best + rest))
    }

    /// Denies the condition of each such sum whose bounds are out of reach within these domains.
    pub(crate) fn implied_by_pairings(
        &self,
        domains: &[u64],
        meter: &mut Meter,
    ) -> Result<Vec<Constraint>, Halt> {
        let functions = self.constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Function(function) => Some((function.result, &**function)),
            _ => None,
        });
        let (functions, families) = (functions.collect(), self.families(domains));
        let mut implied = Vec::new();
        for constraint in &self.constraints {
            let (terms, low, high, when): (Vec<_>, _, _, _) = match constraint {
                Constraint::Sum(sum) => {
                    let terms = sum.terms.iter().map(|term| Term::of_lookup(term, &functions));
                    (terms.collect(), sum.low, sum.high, sum.when)
                }
                Constraint::Formula(formula) => {
                    let Node::Sum(parts) = &*formula.node else { continue };
                    let terms = parts.iter().map(|part| match part {
                        Node::Lookup(lookup) => Term::of_lookup(lookup, &functions),
                        other => Term::of_node(other),
                    });
                    (terms.collect(), formula.low, formula.high, formula.when)
                }
                _ => continue,
            };
            meter.charge(constraint.breadth())?;
            if terms.len() > MOST || terms.iter().filter(|it| it.vars.len() == 2).count() < FEWEST {
                continue;
            }
            for (sign, least) in [(1, low), (-1, -high)] {
                let most = self.paired_bound((&terms, sign), &families, domains, meter)?;
                if most.is_some_and(|most| most < least.into()) {
                    implied.push(Constraint::Clause(vec![!when]));
                }
            }
        }
        Ok(implied)
    }
}
