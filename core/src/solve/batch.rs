//! Solving many puzzles at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::Outcome;
use crate::base::{Error, Limits, Meter};
use crate::model::{Options, Puzzle};

/// How often the calling thread looks at the stop signal once its own share is done.
const PATIENCE: Duration = Duration::from_millis(10);

/// Solves each puzzle, on this many threads with the caller's; 0 is one for each core.
///
/// The outcomes are in the puzzles' order, and do not depend on the number of threads. The time
/// limit is for the whole batch, and the work limit for each puzzle.
pub fn solve_all(
    puzzles: &[Puzzle],
    limits: &Limits,
    threads: usize,
) -> Vec<Result<Outcome, Error>> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if threads == 0 { cores() } else { threads }.clamp(1, puzzles.len().max(1));
    let (started, next) = (Instant::now(), AtomicUsize::new(0));
    let share = (puzzles.len() / threads / 64).clamp(1, 64);
    let work = || {
        let mut done = Vec::new();
        loop {
            let start = next.fetch_add(share, Ordering::Relaxed);
            let Some(taken) = puzzles
                .get(start..(start + share).min(puzzles.len()))
                .filter(|taken| !taken.is_empty())
            else {
                return done;
            };
            let solve =
                |puzzle: &Puzzle| puzzle.solve(&Options::from(limits.after(started.elapsed())));
            done.push((start, taken.iter().map(solve).collect::<Vec<_>>()));
        }
    };
    let mut shares = std::thread::scope(|scope| {
        let (sender, receiver) = std::sync::mpsc::channel();
        for sender in std::iter::repeat_n(sender, threads - 1) {
            // Where no thread can be started, the others take its share.
            _ = std::thread::Builder::new().spawn_scoped(scope, move || sender.send(work()));
        }
        let mut shares = work();
        loop {
            match receiver.recv_timeout(PATIENCE) {
                Ok(more) => shares.extend(more),
                // A signal that is polled may only be seen from this thread.
                Err(std::sync::mpsc::RecvTimeoutError::Timeout) => _ = Meter::start(limits).poll(),
                Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => return shares,
            }
        }
    });
    shares.sort_unstable_by_key(|&(start, _)| start);
    shares.into_iter().flat_map(|(_, outcomes)| outcomes).collect()
}
