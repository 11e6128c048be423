//! Cases by the path that joins two parts of a piece of limited size.
//!
//! Every solution has a shortest such path, and that has no chord. What holds along every chordless
//! path that does not fail therefore holds outright: a constructive disjunction. Branching on single
//! marks goes through every shape that the piece could have, and those are far more.

use std::sync::Arc;

use super::engine::Engine;
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter};
use crate::network::{Connected, Constraint, Lit, Network, Var};

/// A depth-first walk through the paths, which can be left and taken up again.
pub(super) struct Paths {
    piece: Arc<Connected>,
    /// The most marks that the piece can have.
    size: usize,
    goal: usize,
    /// Each vertex so far, with how many of its neighbours have been tried. All but the first have
    /// a level of the engine.
    path: Vec<(usize, usize)>,
    /// For each vertex, how many of the path's are beside it.
    touches: Vec<u32>,
    /// The values that some whole path has left.
    left: Vec<u64>,
}

/// The least bound that one count sets on the marks that hold.
fn largest_size(piece: &Connected, network: &Network, domains: &[u64]) -> Option<usize> {
    let possible: Vec<_> = piece.marks.iter().filter(|mark| !mark.is_false(domains)).collect();
    // A mark is told by the values that it has left, since a count may have met it later.
    let told = |lit: &Lit| lit.var.within(lit.mask & domains[lit.var.index()]);
    let bounds = network.constraints.iter().filter_map(|constraint| match constraint {
        Constraint::Cardinality(count) if count.when.is_true(domains) => {
            (count.lits.len() > possible.len() / 2).then_some(())?;
            let mut counted: FastMap<_, _> = count.lits.iter().map(|it| (told(it), ())).collect();
            Some(
                count.max
                    + possible.iter().filter(|it| counted.remove(&told(it)).is_none()).count(),
            )
        }
        _ => None,
    });
    bounds.min().filter(|&size| size < possible.len())
}

impl Paths {
    /// Starts on this constraint, if it is a piece of limited size that has two parts at level 0.
    pub(super) fn new(engine: &Engine, constraint: &Constraint) -> Option<Self> {
        let (Constraint::Connected(piece), domains) = (constraint, engine.domains()) else {
            return None;
        };
        let (count, holds) = (piece.marks.len(), |at: usize| piece.marks[at].is_true(domains));
        (piece.when.is_true(domains) && piece.neighbours.len() == count).then_some(())?;
        let start = (0..count).find(|&at| holds(at))?;
        let joined = within_reach(piece, start, count, holds);
        let goal = (0..count).find(|&at| holds(at) && !joined[at])?;
        let mut paths = Self {
            piece: piece.clone(),
            size: largest_size(piece, engine.network(), domains)?,
            goal,
            path: Vec::new(),
            touches: vec![0; count],
            left: vec![0; domains.len()],
        };
        paths.enter(start);
        Some(paths)
    }

    fn enter(&mut self, vertex: usize) {
        self.path.push((vertex, 0));
        self.piece.neighbours[vertex].iter().for_each(|&other| self.touches[other] += 1);
    }

    fn leave(&mut self, engine: &mut Engine) {
        let Some((vertex, _)) = self.path.pop() else { return };
        self.piece.neighbours[vertex].iter().for_each(|&other| self.touches[other] -= 1);
        engine.backtrack(self.path.len().saturating_sub(1));
    }

    /// Goes on from level 0 for about so much work. Once no path is left, it gives the
    /// values that each variable can still have. Backtrack afterwards.
    pub(super) fn walk(
        &mut self,
        engine: &mut Engine,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Lit>>, Halt> {
        let mut until = None;
        while let Some(&(last, tried)) = self.path.last() {
            // After a pause, the path is first laid again.
            if let Some(&(vertex, _)) = self.path.get(engine.level() + 1) {
                let (mark, kept) = (self.piece.marks[vertex], engine.level() + 1);
                let is_open = !mark.is_false(engine.domains()) && {
                    engine.decide(mark);
                    engine.propagate(meter)?
                };
                while !is_open && self.path.len() > kept {
                    self.leave(engine);
                }
            } else if meter.spent() > *until.get_or_insert(meter.spent() + work) {
                return Ok(None);
            } else if self.touches[self.goal] > 0 {
                meter.charge(self.left.len() / 16)?;
                self.left.iter_mut().zip(engine.domains()).for_each(|(left, own)| *left |= own);
                self.leave(engine);
            } else if let Some(&next) = self.piece.neighbours[last].get(tried) {
                meter.charge(self.touches.len() / 32)?;
                let is_taken = self.leads_on(next, engine.domains());
                *self.path.last_mut().expect("it was just read") = (last, tried + 1);
                if is_taken {
                    self.enter(next);
                }
            } else {
                self.leave(engine);
            }
        }
        Ok(Some((0..).map(Var).zip(&self.left).map(|(var, &left)| var.within(left)).collect()))
    }

    /// Whether the path can go to this neighbour of its end with no chord, and reach the goal.
    fn leads_on(&self, next: usize, domains: &[u64]) -> bool {
        let is_open = |at: usize| !self.piece.marks[at].is_false(domains);
        let last = self.path[self.path.len() - 1].0;
        let only_last = self.piece.neighbours[next].iter().filter(|&&at| at == last).count();
        self.touches[next] as usize == only_last
            && is_open(next)
            && self.path.iter().all(|&(at, _)| at != next)
            && self.size.checked_sub(self.path.len() + 1).is_some_and(|steps| {
                let is_free = |at: usize| self.touches[at] == 0 && at != last && is_open(at);
                within_reach(&self.piece, next, steps, is_free)[self.goal]
            })
    }
}

/// For each vertex, whether it is at most `most` steps from `start` through open ones.
fn within_reach(
    piece: &Connected,
    start: usize,
    most: usize,
    is_open: impl Fn(usize) -> bool,
) -> Vec<bool> {
    let (mut found, mut waiting) = (vec![false; piece.marks.len()], vec![(start, 0)]);
    found[start] = true;
    let mut next = 0;
    while let Some(&(vertex, steps)) = waiting.get(next).filter(|it| it.1 < most) {
        for &other in &piece.neighbours[vertex] {
            if !found[other] && is_open(other) {
                found[other] = true;
                waiting.push((other, steps + 1));
            }
        }
        next += 1;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Limits, Random};
    use crate::network::twins::cases;
    use crate::search::Solver;

    const MARKS: usize = 9;

    #[test]
    fn the_paths_leave_every_value_of_every_solution() {
        let mut narrowed = 0;
        for seed in 0..cases(300) {
            let (dice, mut network) = (&mut Random::new(seed), Network::with_capacity(0, 0));
            let marks: Vec<_> = (0..MARKS).map(|_| network.flag()).collect();
            let mut neighbours = vec![Vec::new(); MARKS];
            for _ in 0..10 + dice.below(8) {
                let [a, b] = [0; 2].map(|_| dice.below(MARKS));
                neighbours[a].push(b);
                neighbours[b].push(a);
            }
            let mut some = || marks[dice.below(MARKS)].signed(dice.below(3) == 0);
            let mut clauses = vec![vec![marks[0]], vec![marks[MARKS - 1]]];
            clauses.extend((0..3).map(|_| vec![some(), some()]));
            let (counted, most) = (marks[dice.below(3)..].to_vec(), 3 + dice.below(4));
            clauses.iter().for_each(|clause| network.clause(clause.iter().copied()));
            network.require_count(counted.clone(), 0, most);
            let piece = Connected { marks, neighbours: Arc::new(neighbours), when: Lit::TRUE };
            let piece = Arc::new(piece);
            network.post(Constraint::Connected(piece.clone()));

            let (mut solver, meter) = (Solver::new(network), &mut Meter::start(&Limits::new()));
            let mut is_open = solver.assume(&[], meter).unwrap();
            let before = solver.domains().to_vec();
            // With next to no work for each, the walk is left and taken up many times.
            for _ in 0..100 {
                if is_open {
                    solver.walk_paths(meter).unwrap();
                    is_open = solver.assume(&[], meter).unwrap();
                }
            }
            narrowed += usize::from(solver.domains() != before);
            for code in 0..1_u64 << MARKS {
                let domains = Vec::from_iter((0..=MARKS).map(|at| 1 << (code << 1 >> at & 1)));
                let holds = |lit: &&Lit| lit.is_true(&domains);
                let joined = within_reach(&piece, 0, MARKS, |at| holds(&&piece.marks[at]));
                let is_solution = clauses.iter().all(|it| it.iter().any(|lit| holds(&lit)))
                    && counted.iter().filter(holds).count() <= most
                    && joined.iter().filter(|&&it| it).count() == code.count_ones() as usize;
                let is_left =
                    domains.iter().zip(solver.domains()).all(|(own, left)| own & left > 0);
                assert!(!is_solution || is_open && is_left, "{seed}: {code:b}");
            }
        }
        assert!(narrowed > 10, "{narrowed}");
    }
}
