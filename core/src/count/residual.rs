//! What is left of a constraint, once propagation has reached its fixed point.
//!
//! The less a residual says, the more often two sub-problems are seen to be equal. A count
//! remembers only what it still needs, and an all-different nothing: the domains say it all.

use crate::base::bits;
use crate::network::{
    AllDifferent, Binary, Cardinality, Constraint, Either, Element, Lit, Sum, Var,
};

/// Hears what is left of one constraint. One that every completion meets says nothing.
pub(super) trait Residual {
    /// It still binds this open variable. It never again binds one that it has let go.
    fn binds(&mut self, var: Var);

    /// With the domains of the variables that it binds, its notes say just what it demands.
    fn note(&mut self, note: u64);
}

#[inline]
pub(super) fn is_open(lit: Lit, domains: &[u64]) -> bool {
    !lit.is_true(domains) && !lit.is_false(domains)
}

#[inline]
pub(super) fn describe(constraint: &Constraint, domains: &[u64], left: &mut impl Residual) {
    match constraint {
        Constraint::Binary(binary) => of_binary(binary, domains, left),
        Constraint::AllDifferent(all) => of_all_different(all, domains, left),
        Constraint::Either(either) => of_either(either, domains, left),
        Constraint::Element(element) => of_element(element, domains, left),
        Constraint::Clause(lits) => {
            if !lits.iter().any(|lit| lit.is_true(domains)) {
                lits.iter()
                    .filter(|lit| !lit.is_false(domains))
                    .for_each(|lit| left.binds(lit.var));
                left.note(0);
            }
        }
        Constraint::Cardinality(count) => of_cardinality(count, domains, left),
        Constraint::Sum(sum) => of_sum(sum, domains, left),
        Constraint::Formula(formula)
            if formula.when.is_false(domains) || formula.is_met(domains) => {}
        Constraint::Connected(piece) => pass_on(piece.residual(domains), left),
        Constraint::Line(line) => pass_on(line.residual(domains), left),
        opaque => {
            left.note(0);
            opaque.for_each_var(&mut |var| match domains[var.index()] {
                fixed if bits::is_single(fixed) => left.note(bits::lowest(fixed) as u64),
                _ => left.binds(var),
            });
        }
    }
}

/// The work of [`describe`] beyond a few steps, in the meter's units.
#[inline]
pub(super) fn cost(constraint: &Constraint) -> usize {
    match constraint {
        Constraint::Binary(_) | Constraint::Either(_) => 0,
        Constraint::AllDifferent(all) => all.vars.len() / 16,
        wide => {
            let mut reads = 0;
            wide.for_each_var(&mut |_| reads += 1);
            reads / 8
        }
    }
}

fn pass_on((open, notes): (Vec<Var>, Vec<u64>), left: &mut impl Residual) {
    open.into_iter().for_each(|var| left.binds(var));
    notes.into_iter().for_each(|note| left.note(note));
}

#[inline]
fn bind_if_open(var: Var, domains: &[u64], left: &mut impl Residual) {
    if !bits::is_single(domains[var.index()]) {
        left.binds(var);
    }
}

#[inline]
fn of_binary(binary: &Binary, domains: &[u64], left: &mut impl Residual) {
    let Binary { a, b, relation, when } = binary;
    let (first, second) = (domains[a.index()], domains[b.index()]);
    let is_sure = when.is_true(domains);
    if when.is_false(domains)
        || (is_sure && (bits::is_single(first) || bits::is_single(second)))
        || bits::members(first).all(|value| second & !relation.forwards(1 << value) == 0)
    {
        return;
    }
    bind_if_open(*a, domains, left);
    bind_if_open(*b, domains, left);
    if !is_sure {
        left.binds(when.var);
    }
    if bits::is_single(first) {
        left.note(relation.forwards(first) & second);
    } else if bits::is_single(second) {
        left.note(relation.backwards(second) & first);
    } else if when.var != Var::CONSTANT {
        left.note(0);
    }
}

#[inline]
fn of_all_different(all: &AllDifferent, domains: &[u64], left: &mut impl Residual) {
    let (mut offered, mut contested) = (0, 0);
    for domain in all.vars.iter().map(|var| domains[var.index()]) {
        contested |= offered & domain & all.once;
        offered |= domain;
    }
    if contested != 0 {
        let rivals = all.vars.iter().filter(|var| domains[var.index()] & contested != 0);
        rivals.for_each(|var| left.binds(var));
    }
}

#[inline]
fn of_either(either: &Either, domains: &[u64], left: &mut impl Residual) {
    let subject = domains[either.subject.index()];
    let options = [either.a, either.b].map(|var| (var, domains[var.index()]));
    let fixed = options.iter().filter(|(_, domain)| bits::is_single(*domain));
    let served = fixed.fold(0, |served, (_, domain)| served | domain & subject);
    if served == subject {
        return;
    }
    bind_if_open(either.subject, domains, left);
    for (var, _) in options.into_iter().filter(|(_, domain)| domain & subject != 0) {
        bind_if_open(var, domains, left);
    }
    left.note(if bits::is_single(subject) { subject } else { served });
}

fn of_element(element: &Element, domains: &[u64], left: &mut impl Residual) {
    let (places, result) = (domains[element.index.index()], domains[element.result.index()]);
    if bits::is_single(places) && bits::is_single(result) {
        return;
    }
    let options = bits::members(places).map(|place| element.options.get(place));
    left.note(0);
    for var in [element.index, element.result].into_iter().chain(options) {
        match domains[var.index()] {
            fixed if bits::is_single(fixed) => left.note(bits::lowest(fixed) as u64),
            _ => left.binds(var),
        }
    }
}

/// How many of a count's open literals must be true, at least and at most, and how many there are.
pub(super) fn still_needed(count: &Cardinality, domains: &[u64]) -> (usize, usize, usize) {
    let sure = count.lits.iter().filter(|lit| lit.is_true(domains)).count();
    let open = count.lits.iter().filter(|lit| !lit.is_false(domains)).count() - sure;
    (count.min.saturating_sub(sure), count.max.saturating_sub(sure).min(open), open)
}

fn of_cardinality(count: &Cardinality, domains: &[u64], left: &mut impl Residual) {
    if count.when.is_false(domains) {
        return;
    }
    let (min, max, open) = still_needed(count, domains);
    if min > 0 || max < open {
        let lits = count.lits.iter().chain([&count.when]);
        lits.filter(|&&lit| is_open(lit, domains)).for_each(|lit| left.binds(lit.var));
        left.note(min as u64);
        left.note(max as u64);
    }
}

fn of_sum(sum: &Sum, domains: &[u64], left: &mut impl Residual) {
    if sum.when.is_false(domains) {
        return;
    }
    let bounds = || sum.terms.iter().map(|term| term.bounds(|var| domains[var.index()]));
    let (least, most) = bounds().fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    if sum.low <= least && most <= sum.high {
        return;
    }
    for (term, _) in sum.terms.iter().zip(bounds()).filter(|(_, (low, high))| low < high) {
        term.choice.words().for_each(|var| bind_if_open(var, domains, left));
    }
    if is_open(sum.when, domains) {
        left.binds(sum.when.var);
    }
    left.note((sum.low.max(least) - least) as u64);
    left.note((sum.high.min(most) - least) as u64);
}
