//! The host's own clock and threads.

use std::cell::Cell;
use std::time::Duration;

use logigrid::{Error, Limits, Request, Status, StopReason, generate, parse, solve_all};

/// A clock that gains a second each time it is read.
pub(crate) fn ticking() -> Duration {
    thread_local!(static SECONDS: Cell<u64> = const { Cell::new(0) });
    Duration::from_secs(SECONDS.replace(SECONDS.get() + 1))
}

#[test]
fn a_timeout_goes_by_the_hosts_clock() {
    let limits = Limits::new().clock(ticking).timeout(Duration::from_secs(3));
    assert!((0..10).all(|_| limits.check().is_ok()));
    let started = limits.started();
    assert_eq!([(); 3].map(|()| started.check().is_ok()), [true, true, false]);
    let stopped = generate(&Request::default(), 0, &limits).unwrap_err();
    assert!(matches!(stopped, Error::Stopped(StopReason::Timeout)));
}

#[test]
fn a_batch_runs_on_the_hosts_threads() {
    thread_local!(static ASKED: Cell<usize> = const { Cell::new(0) });
    let puzzles = vec![parse("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat").unwrap(); 9];
    let in_turn = Limits::new().threads(|count, work, _| {
        ASKED.set(count);
        (0..count).for_each(|_| work());
    });
    let statuses = solve_all(&puzzles, &in_turn, 3).into_iter().map(|it| it.unwrap().status);
    assert_eq!((statuses.collect::<Vec<_>>(), ASKED.get()), (vec![Status::Unique; 9], 3));
}
