//! Solving many puzzles at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::Outcome;
use crate::base::{Error, Limits, Sort};
use crate::model::{Options, Puzzle};

/// Solves each puzzle, on this many threads with the caller's; 0 is one for each core.
///
/// The outcomes are in the puzzles' order, and do not depend on the number of threads. The time
/// limit is for the whole batch, and the work limit for each puzzle.
pub fn solve_all(
    puzzles: &[Puzzle],
    limits: &Limits,
    threads: usize,
) -> Vec<Result<Outcome, Error>> {
    let options = Options::from(limits.started());
    // Small enough that the threads end together, and large enough that they seldom meet.
    let shares: Vec<_> = puzzles.chunks((puzzles.len() / 256).clamp(1, 64)).collect();
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let threads = if shares.len() > 1 { threads.min(shares.len()) } else { 1 };
    limits.spread(threads, &|| {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let solved = taken.map_while(|at| {
            let outcomes = shares.get(at)?.iter().map(|puzzle| puzzle.solve(&options));
            Some((at, outcomes.collect::<Vec<_>>()))
        });
        let mut solved: Vec<_> = solved.collect();
        done.lock().unwrap_or_else(PoisonError::into_inner).append(&mut solved);
    });
    let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
    done.order_by_key(|&(at, _)| at);
    done.into_iter().flat_map(|(_, outcomes)| outcomes).collect()
}
