//! Time, work and a stop signal: how a caller bounds a long call.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::host::{self, Clock, Threads};
use super::meter::Deadline;
use super::{Error, Meter};

/// The bounds on one call, and the clock and threads that it may use. The default has no bounds.
#[derive(Debug, Clone, Default)]
pub struct Limits {
    time: Option<TimeLimit>,
    pub(super) work: Option<u64>,
    pub(super) memory: Option<usize>,
    pub(super) signal: Option<StopSignal>,
    clock: Option<Clock>,
    threads: Option<Threads>,
}

#[derive(Debug, Clone, Copy)]
enum TimeLimit {
    /// From the start of each call.
    Timeout(Duration),
    /// A reading of the clock.
    Deadline(Duration),
}

impl Limits {
    /// No bounds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the call after this long.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.time = Some(TimeLimit::Timeout(timeout));
        self
    }

    /// Stops the call after this much work, at the same point on every machine.
    /// A unit is one small operation, such as applying a constraint once.
    #[must_use]
    pub fn work(mut self, units: u64) -> Self {
        self.work = Some(units);
        self
    }

    /// The same, unless it allows less work already.
    #[must_use]
    pub fn work_at_most(self, units: u64) -> Self {
        let units = self.work.map_or(units, |own| own.min(units));
        self.work(units)
    }

    /// The work that a call may do, if that is bounded.
    pub fn work_allowed(&self) -> Option<u64> {
        self.work
    }

    /// Caps the bytes that counting keeps; 256 MB by default. At the cap it slows and stays right.
    #[must_use]
    pub fn memory(mut self, bytes: usize) -> Self {
        self.memory = Some(bytes);
        self
    }

    /// Stops the call once this signal is raised.
    #[must_use]
    pub fn signal(mut self, signal: StopSignal) -> Self {
        self.signal = Some(signal);
        self
    }

    /// Tells the time by this clock. A host without one of the standard library's, such as a
    /// browser, needs it for [`Self::timeout`].
    #[must_use]
    pub fn clock(mut self, clock: Clock) -> Self {
        self.clock = Some(clock);
        self
    }

    /// Spreads [`solve_all`](crate::solve_all) over these threads. With none, the caller's does it.
    #[must_use]
    pub fn threads(mut self, threads: Threads) -> Self {
        self.threads = Some(threads);
        self
    }

    /// The same limits with the time running from now, so that several calls share it.
    #[must_use]
    pub fn started(&self) -> Self {
        match self.deadline() {
            Deadline::At(time, _) => Self { time: Some(TimeLimit::Deadline(time)), ..self.clone() },
            Deadline::Never | Deadline::Unwatched => self.clone(),
        }
    }

    /// Fails if the time is up or the signal is raised, for work done outside the library's calls.
    pub fn check(&self) -> Result<(), Error> {
        Ok(Meter::start(self).poll()?)
    }

    /// The clock's reading, if there is a clock.
    pub(crate) fn now(&self) -> Option<Duration> {
        self.clock.or(host::CLOCK).map(|clock| clock())
    }

    /// For a call that starts now.
    #[inline]
    pub(super) fn deadline(&self) -> Deadline {
        match (self.time, self.clock.or(host::CLOCK)) {
            (None, _) => Deadline::Never,
            (Some(_), None) => Deadline::Unwatched,
            (Some(TimeLimit::Timeout(timeout)), Some(clock)) => {
                Deadline::At(clock().saturating_add(timeout), clock)
            }
            (Some(TimeLimit::Deadline(time)), Some(clock)) => Deadline::At(time, clock),
        }
    }

    /// Runs `work` on up to `count` of the host's threads; 0 is one for each core.
    pub(crate) fn spread(&self, count: usize, work: &(dyn Fn() + Sync)) {
        self.threads.unwrap_or(host::THREADS)(count, work, &|| _ = self.check());
    }
}

/// A flag that ends calls from another thread. Clones share the flag.
#[derive(Clone, Default)]
pub struct StopSignal {
    raised: Arc<AtomicBool>,
    poll: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl StopSignal {
    /// A signal that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// This signal, which is also raised once `poll` returns true.
    /// A long call asks about once a millisecond, on the thread that does the work.
    #[must_use]
    pub fn polling(mut self, poll: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.poll = Some(Arc::new(poll));
        self
    }

    /// Raises the signal.
    pub fn stop(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    /// Lowers the signal, so that it can be used again.
    pub fn reset(&self) {
        self.raised.store(false, Ordering::Relaxed);
    }

    /// Whether the signal is raised.
    pub fn is_stopped(&self) -> bool {
        if !self.raised.load(Ordering::Relaxed) && self.poll.as_ref().is_some_and(|poll| poll()) {
            self.stop();
        }
        self.raised.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for StopSignal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("StopSignal").field("raised", &self.raised).finish_non_exhaustive()
    }
}

/// The limit that ended a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StopReason {
    /// The time ran out.
    Timeout,
    /// The work allowed was used up.
    Work,
    /// The stop signal was raised.
    Signal,
    /// There is a time limit, and no clock to watch it by.
    NoClock,
}

impl StopReason {
    /// The reason's stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Work => "work",
            Self::Signal => "signal",
            Self::NoClock => "no_clock",
        }
    }
}

impl fmt::Display for StopReason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Timeout => "the time limit was reached",
            Self::Work => "the work limit was reached",
            Self::Signal => "the stop signal was raised",
            Self::NoClock => "a timeout needs a clock here; give one with `Limits::clock`",
        })
    }
}
