//! The marks of a graph that hold form one piece.
//!
//! One depth-first search from a mark that holds finds all that is out of reach, and each cut
//! vertex between two marks that hold (Hopcroft and Tarjan). A cut explains either.

use std::sync::Arc;

use super::{Cause, Conflict, Lit, Store, Var};

/// If `when` holds, the true marks are joined through true marks and junctions.
#[derive(Debug)]
pub(crate) struct Connected {
    /// The first vertices. The rest are junctions, which can always be passed.
    pub(crate) marks: Vec<Lit>,
    /// For each vertex, those that it touches, both ways round.
    pub(crate) neighbours: Arc<Vec<Vec<usize>>>,
    pub(crate) when: Lit,
}

/// No path leads from a mark that holds to another vertex, or only one through a certain mark.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Separation {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) through: Option<usize>,
}

/// A graph, and what is known of its marks.
pub(crate) struct Survey<'g> {
    pub(crate) neighbours: &'g [Vec<usize>],
    pub(crate) truths: Vec<Option<bool>>,
}

impl Survey<'_> {
    fn is(&self, vertex: usize, truth: Option<bool>) -> bool {
        self.truths.get(vertex) == Some(&truth)
    }

    /// Two marks that hold and are apart; or else each open mark that is out of reach, and then
    /// each that is the only way between two that hold.
    pub(crate) fn separations(&self) -> Vec<Separation> {
        let Some(from) = self.truths.iter().position(|&truth| truth == Some(true)) else {
            return Vec::new();
        };
        let (mut order, mut passes) = (vec![0_u32; self.neighbours.len()], Vec::new());
        // A vertex, its next neighbour, the earliest vertex that its subtree touches, and a mark
        // that holds in that subtree.
        let (mut path, mut visited) = (vec![(from, 0, 1, None)], 1);
        order[from] = 1;
        while let Some((vertex, next, low, held)) = path.last_mut() {
            if let Some(&other) = self.neighbours[*vertex].get(*next) {
                *next += 1;
                if order[other] != 0 {
                    *low = order[other].min(*low);
                } else if !self.is(other, Some(false)) {
                    visited += 1;
                    order[other] = visited;
                    path.push((other, 0, visited, self.is(other, Some(true)).then_some(other)));
                }
                continue;
            }
            let (low, held) = (*low, *held);
            path.pop();
            if let Some((parent, _, own_low, own_held)) = path.last_mut() {
                (*own_low, *own_held) = (low.min(*own_low), own_held.or(held));
                let beyond = held.filter(|_| low >= order[*parent] && self.is(*parent, None));
                passes.extend(beyond.map(|to| Separation { from, to, through: Some(*parent) }));
            }
        }
        let (order, apart) = (&order, |to| Separation { from, to, through: None });
        let unreached =
            |truth| (0..self.truths.len()).filter(move |&at| order[at] == 0 && self.is(at, truth));
        match unreached(Some(true)).next() {
            Some(to) => vec![apart(to)],
            None => unreached(None).map(apart).chain(passes).collect(),
        }
    }

    /// The walls that a flood from `start` meets, and how many vertices it covers.
    fn flood(&self, start: usize, is_wall: impl Fn(usize) -> bool) -> (Vec<usize>, usize) {
        let (mut seen, mut walls) = (vec![false; self.neighbours.len()], Vec::new());
        let (mut waiting, mut covered) = (vec![start], 0);
        seen[start] = true;
        while let Some(vertex) = waiting.pop() {
            covered += 1;
            for &other in &self.neighbours[vertex] {
                if !std::mem::replace(&mut seen[other], true) {
                    if is_wall(other) { walls.push(other) } else { waiting.push(other) }
                }
            }
        }
        (walls, covered)
    }

    /// Failed marks that make the separation, with none to spare. They border its smaller side.
    pub(crate) fn cut(&self, Separation { from, to, through }: Separation) -> Vec<usize> {
        let is_wall = |vertex| self.is(vertex, Some(false)) || Some(vertex) == through;
        let [near, far] = [from, to].map(|start| self.flood(start, is_wall));
        let (border, other) = if near.1 <= far.1 { (near.0, to) } else { (far.0, from) };
        let mut is_border = vec![false; self.neighbours.len()];
        border.into_iter().for_each(|vertex| is_border[vertex] = true);
        let mut cut = self.flood(other, |vertex| is_border[vertex]).0;
        cut.retain(|&vertex| Some(vertex) != through);
        cut
    }
}

/// A note packs three vertices of this many bits, which the cap on a model's size leaves room for.
const WIDTH: usize = 21;
/// In the place of `through`: `to` is open, and is ruled out.
const OUT_OF_REACH: usize = (1 << WIDTH) - 1;
/// In the place of `through`: `to` holds, and `when` is ruled out.
const SPLIT: usize = OUT_OF_REACH - 1;

impl Connected {
    fn survey(&self, domain: impl Fn(Var) -> u64) -> Survey<'_> {
        let truth = |lit: &Lit| match domain(lit.var) {
            values if values & lit.mask == 0 => Some(false),
            values => (values & !lit.mask == 0).then_some(true),
        };
        Survey { neighbours: &self.neighbours, truths: self.marks.iter().map(truth).collect() }
    }

    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        if self.when.is_false(store.domains()) {
            return Ok(());
        }
        let survey = self.survey(|var| store.domain(var));
        for Separation { from, to, through } in survey.separations() {
            let (lit, case) = match through {
                None if survey.is(to, Some(true)) => (!self.when, SPLIT),
                _ if !self.when.is_true(store.domains()) => break,
                None => (!self.marks[to], OUT_OF_REACH),
                Some(through) => (self.marks[through], through),
            };
            let why = [case, to, from].iter().fold(0, |why, &part| why << WIDTH | part as u64);
            store.assert(lit, why)?;
        }
        Ok(())
    }

    pub(super) fn explain(&self, cause: &mut impl Cause) {
        let [from, to, case] =
            [0, 1, 2].map(|part| (cause.why() >> (part * WIDTH)) as usize & OUT_OF_REACH);
        let separation = Separation { from, to, through: (case < SPLIT).then_some(case) };
        for wall in self.survey(|var| cause.domain(var)).cut(separation) {
            cause.holds(!self.marks[wall]);
        }
        cause.holds(self.marks[from]);
        if case != OUT_OF_REACH {
            cause.holds(self.marks[to]);
        }
        if case != SPLIT {
            cause.holds(self.when);
        }
    }

    /// What it still demands at a fixed point: the open marks, and for each the settled pieces
    /// that it touches. Which marks made those pieces no longer matters, so counts share work.
    pub(crate) fn residual(&self, domains: &[u64]) -> (Vec<Var>, Vec<u64>) {
        let (mut open, mut notes) = (Vec::new(), Vec::new());
        if self.when.is_false(domains) {
            return (open, notes);
        }
        let survey = self.survey(|var| domains[var.index()]);
        let is_sure = |vertex| !survey.is(vertex, None) && !survey.is(vertex, Some(false));
        // Pieces are numbered as they are met, and are odd if they have a mark that holds.
        let mut pieces = vec![None; self.neighbours.len()];
        let mut met = 0;
        for mark in (0..self.marks.len()).filter(|&mark| survey.is(mark, None)) {
            open.push(self.marks[mark].var);
            notes.push(2 * mark as u64);
            for &start in self.neighbours[mark].iter().filter(|&&other| is_sure(other)) {
                if pieces[start].is_none() {
                    let (mut members, mut next) = (vec![start], 0);
                    pieces[start] = Some(0);
                    while let Some(&vertex) = members.get(next) {
                        let others = self.neighbours[vertex].iter().filter(|&&it| is_sure(it));
                        members.extend(others.filter(|&&it| pieces[it].replace(0).is_none()));
                        next += 1;
                    }
                    met += 2;
                    let holds = members.iter().any(|&vertex| survey.is(vertex, Some(true)));
                    members.iter().for_each(|&it| pieces[it] = Some(met + u64::from(holds)));
                }
                notes.extend(pieces[start].map(|piece| 2 * piece + 1));
            }
        }
        if !open.is_empty() {
            let is_closed_off = |mark| survey.is(mark, Some(true)) && pieces[mark].is_none();
            let is_optional = !self.when.is_true(domains);
            notes.push(u64::from((0..self.marks.len()).any(is_closed_off)));
            notes.push(u64::from(is_optional));
            open.extend(is_optional.then_some(self.when.var));
        }
        (open, notes)
    }
}
