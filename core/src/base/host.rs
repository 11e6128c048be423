//! What only the host can supply: a clock and threads.
//!
//! With the feature `system`, the standard library's are the default wherever it has them.

use std::time::Duration;

/// The time since some fixed moment. It never goes back.
pub type Clock = fn() -> Duration;

/// Runs `work` on up to `count` threads at once, the caller's among them, and returns when all are
/// done. A count of 0 is one for each core. While the caller's thread waits for the others, it
/// calls `idle` every few milliseconds, since a polled stop signal may be seen only from there.
pub type Threads = fn(count: usize, work: &(dyn Fn() + Sync), idle: &dyn Fn());

pub(super) use default::{CLOCK, THREADS};

#[cfg(not(all(feature = "system", not(all(target_family = "wasm", target_os = "unknown")))))]
mod default {
    pub(crate) const CLOCK: Option<super::Clock> = None;
    pub(crate) const THREADS: super::Threads = |_, work, _| work();
}

#[cfg(all(feature = "system", not(all(target_family = "wasm", target_os = "unknown"))))]
mod default {
    use std::sync::LazyLock;
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::thread;
    use std::time::{Duration, Instant};

    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);

    pub(crate) const CLOCK: Option<super::Clock> = Some(|| ORIGIN.elapsed());

    pub(crate) const THREADS: super::Threads = |count, work, idle| {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let count = if count == 0 { cores() } else { count };
        thread::scope(|scope| {
            let (running, all_done) = mpsc::channel::<()>();
            for running in std::iter::repeat_n(running, count - 1) {
                // Where no thread can be started, the others take its share.
                _ = thread::Builder::new().spawn_scoped(scope, move || {
                    work();
                    drop(running);
                });
            }
            work();
            while all_done.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout)
            {
                idle();
            }
        });
    };
}
