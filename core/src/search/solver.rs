//! Search that learns a clause from each conflict, restarts, and keeps what it learned between calls.

use super::analysis::Analysis;
use super::branching::Branching;
use super::engine::Engine;
use super::paths::Paths;
use super::trail::Reason;
use crate::base::{Halt, Meter};
use crate::network::{Constraint, Lit, Network, Store};

const RESTART_INTERVAL: u64 = 100;
/// Where conflicts are costly, the first restart comes after this much work.
const LONGEST_FIRST_RUN: u64 = 200_000;
/// Hall sets cost more than they save until a search has proved hard.
const CONFLICTS_BEFORE_HALL_SETS: u64 = 50;
/// From this much work on, the paths through a piece get as much as the rest of the search.
const WORK_BEFORE_PATHS: u64 = 4_000_000;

pub(crate) struct Solver {
    engine: Engine,
    analysis: Analysis,
    branching: Branching,
    /// The assumptions of the last call. Each has a level to itself, from 1.
    assumed: Vec<Lit>,
    conflicts: u64,
    next_restart: u64,
    nogood_limit: usize,
    has_implied_constraints: bool,
    /// The work of all searches so far, and how much it must be for the next try at counting.
    work: u64,
    next_count: u64,
    /// The walk under way, the work at which it goes on, and the constraint to try after it.
    paths: Option<Paths>,
    next_walk: u64,
    next_piece: usize,
}

impl Solver {
    pub(crate) fn new(network: Network) -> Self {
        let engine = Engine::new(network);
        let branching = Branching::new(&engine);
        Self {
            engine,
            analysis: Analysis::default(),
            branching,
            assumed: Vec::new(),
            conflicts: 0,
            next_restart: RESTART_INTERVAL,
            nogood_limit: 1_000,
            has_implied_constraints: false,
            work: 0,
            next_count: 0,
            paths: None,
            next_walk: WORK_BEFORE_PATHS,
            next_piece: 0,
        }
    }

    pub(crate) fn network(&self) -> &Network {
        self.engine.network()
    }

    /// The present domains: a solution, straight after [`Self::solve`] has found one.
    pub(crate) fn domains(&self) -> &[u64] {
        self.engine.domains()
    }

    /// Tries these values of the variable first.
    pub(crate) fn prefer(&mut self, lit: Lit) {
        self.branching.preferred[lit.var.index()] = lit.mask;
    }

    /// Whether there is a solution in which the assumptions are true.
    pub(crate) fn solve(&mut self, assumptions: &[Lit], meter: &mut Meter) -> Result<bool, Halt> {
        self.take_up(assumptions);
        self.search(true, meter)
    }

    /// Propagates the assumptions and goes no further. False means that they have no solution.
    pub(crate) fn assume(&mut self, assumptions: &[Lit], meter: &mut Meter) -> Result<bool, Halt> {
        self.take_up(assumptions);
        self.search(false, meter)
    }

    /// Straight after [`Self::assume`], the same with one assumption more.
    pub(super) fn assume_also(&mut self, lit: Lit, meter: &mut Meter) -> Result<bool, Halt> {
        self.assumed.push(lit);
        self.search(false, meter)
    }

    /// Rules out the solution just found, and all that differ from it only in hidden variables.
    pub(crate) fn exclude_solution(&mut self) {
        let differs =
            self.network().decisions().map(|var| var.within(!self.domains()[var.index()]));
        self.add_clause(differs.collect());
    }

    /// Requires for good that one of these literals, which are on different variables, is true.
    pub(crate) fn add_clause(&mut self, mut lits: Vec<Lit>) {
        self.backtrack(0);
        let engine = &mut self.engine;
        lits.retain(|lit| !lit.is_false(engine.domains()));
        if lits.len() > 1 {
            engine.nogoods.add(&lits, 0, self.conflicts, engine.trail.domains.len());
        } else if engine.trail.assert(lits.pop().unwrap_or(Lit::FALSE), 0).is_err() {
            engine.network.failed = true;
        }
    }

    pub(super) fn tighten(&mut self, index: usize, constraint: Constraint) {
        self.backtrack(0);
        self.engine.tighten(index, constraint);
    }

    fn backtrack(&mut self, level: usize) {
        self.engine.backtrack(level);
        self.branching.backtrack(level);
    }

    /// Keeps the levels of the assumptions that are the same as before.
    fn take_up(&mut self, assumptions: &[Lit]) {
        let shared = self.assumed.iter().zip(assumptions).take_while(|(a, b)| a == b).count();
        self.backtrack(shared);
        self.assumed.truncate(shared);
        self.assumed.extend_from_slice(&assumptions[shared..]);
    }

    fn search(&mut self, to_the_end: bool, meter: &mut Meter) -> Result<bool, Halt> {
        let mut spent = meter.spent();
        loop {
            self.work += meter.spent() - std::mem::replace(&mut spent, meter.spent());
            if !self.engine.propagate(meter)? {
                if !self.learn(meter)? {
                    return Ok(false);
                }
            } else if self.is_restart_due() {
                let supposed = (self.work >= self.next_count).then(|| self.domains().to_vec());
                if supposed.is_some() && self.fails_by_parity(meter)? {
                    return Ok(false);
                }
                self.restart();
                if !self.has_implied_constraints {
                    self.add_implied_constraints(meter)?;
                } else if let Some(supposed) = supposed {
                    self.count(&supposed, meter)?;
                } else if self.work >= self.next_walk && self.engine.propagate(meter)? {
                    self.walk_paths(meter)?;
                }
            } else if let Some(&lit) = self.assumed.get(self.engine.level()) {
                if lit.is_false(self.domains()) {
                    return Ok(false);
                }
                self.engine.decide(lit);
            } else if let Some((lit, looked_at)) =
                to_the_end.then(|| self.branching.choose(&self.engine)).flatten()
            {
                self.engine.decide(lit);
                meter.charge(8 + looked_at / 16)?;
            } else {
                return Ok(true);
            }
        }
    }

    /// Jumps back and asserts a new clause. False means that the network has no solution.
    fn learn(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        self.conflicts += 1;
        let level = if self.engine.level() == 0 {
            None
        } else {
            // After a halt the conflict is dropped, and the next call meets it again.
            let learned = self.analysis.learn(&mut self.engine, self.conflicts, meter);
            learned.inspect_err(|_| self.backtrack(0))?
        };
        let Some(level) = level else {
            self.engine.network.failed = true;
            self.backtrack(0);
            return Ok(false);
        };
        self.branching.reward(&self.analysis.involved);
        self.backtrack(level);
        let (engine, clause) = (&mut self.engine, &self.analysis.clause);
        if clause.len() > 1 {
            let nogood = engine.nogoods.add(
                clause,
                self.analysis.glue,
                self.conflicts,
                engine.trail.domains.len(),
            );
            engine.trail.reason = Reason::Nogood(nogood);
        }
        let asserted = engine.trail.assert(clause[0], 0);
        assert!(asserted.is_ok());
        engine.seeks_hall_sets |= self.conflicts >= CONFLICTS_BEFORE_HALL_SETS;
        Ok(true)
    }

    fn is_restart_due(&self) -> bool {
        self.conflicts >= self.next_restart
            || !self.has_implied_constraints && self.conflicts > 0 && self.work > LONGEST_FIRST_RUN
    }

    /// Once, at the first restart: an easy search is over before these would pay.
    fn add_implied_constraints(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let mut implied = self.network().implied_sums(self.domains(), meter)?;
        implied.extend(self.network().implied_by_cliques(self.domains(), meter)?);
        implied.extend(self.network().implied_by_distinct_terms(self.domains(), meter)?);
        implied.extend(self.network().implied_by_pairings(self.domains(), meter)?);
        self.has_implied_constraints = true;
        if !implied.is_empty() {
            self.engine.extend(implied);
        }
        Ok(())
    }

    /// Tries the linear relaxation each time that the work has doubled, and sooner after it helped.
    /// It takes a share of that work, which shrinks as the search shows that it needs no counting.
    fn count(&mut self, supposed: &[u64], meter: &mut Meter) -> Result<(), Halt> {
        let share = (self.work / 4).min(self.work.isqrt() * 256);
        let start = meter.spent();
        let clause = self.network().refute_by_counting(self.domains(), supposed, share, meter)?;
        let pause = if clause.is_some() { 3 * (meter.spent() - start) } else { self.work };
        self.next_count = self.work + pause;
        clause.into_iter().for_each(|clause| self.add_clause(clause));
        Ok(())
    }

    /// Gives the pieces their turn, one after another, for an eighth of the work so far.
    pub(super) fn walk_paths(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let (share, count) = (self.work / 8, self.network().constraints.len());
        self.next_walk = self.work + 2 * share;
        let mut untried = count;
        while self.paths.is_none() && untried > 0 {
            (self.next_piece, untried) = ((self.next_piece + 1) % count, untried - 1);
            self.paths = Paths::new(&self.engine, &self.network().constraints[self.next_piece]);
        }
        let Some(paths) = &mut self.paths else { return Ok(()) };
        let left = paths.walk(&mut self.engine, share, meter);
        self.backtrack(0);
        if let Some(left) = left? {
            self.paths = None;
            left.into_iter().for_each(|lit| self.add_clause(vec![lit]));
        }
        Ok(())
    }

    /// Whether parity refutes the assumptions made so far, within a share of the work.
    fn fails_by_parity(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        self.backtrack(self.assumed.len());
        let refute = |meter: &mut Meter| self.network().is_refuted_by_parity(self.domains(), meter);
        let is_refuted = meter.within(self.work / 8, refute)? == Some(true);
        self.engine.network.failed |= is_refuted && self.engine.level() == 0;
        Ok(is_refuted)
    }

    fn restart(&mut self) {
        self.next_restart = self.conflicts + RESTART_INTERVAL;
        self.backtrack(0);
        let engine = &mut self.engine;
        self.branching.restart(&engine.trail.domains);
        if engine.nogoods.len() > self.nogood_limit {
            engine.nogoods.forget(&engine.trail.domains, self.conflicts);
            self.nogood_limit += 100;
        }
    }
}
