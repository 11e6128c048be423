//! Time, work and a stop signal: how a caller bounds a long call.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{CallbackError, Error};

/// The bounds on one call. The default has none.
#[derive(Debug, Clone, Default)]
pub struct Limits {
    timeout: Option<Duration>,
    work: Option<u64>,
    memory: Option<usize>,
    signal: Option<StopSignal>,
}

impl Limits {
    /// No bounds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the call after this long.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Stops the call after this much work, at the same point on every machine.
    /// A unit is one small operation, such as applying a constraint once.
    #[must_use]
    pub fn work(mut self, units: u64) -> Self {
        self.work = Some(units);
        self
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

    /// Fails if the time is up or the signal is raised, for work done outside the library's calls.
    pub fn check(&self) -> Result<(), Error> {
        Ok(Meter::start(self).poll()?)
    }

    /// The same limits with the time that `elapsed` has left, for a call made of several.
    #[must_use]
    pub fn after(&self, elapsed: Duration) -> Self {
        Self {
            timeout: self.timeout.map(|timeout| timeout.saturating_sub(elapsed)),
            ..self.clone()
        }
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
}

impl StopReason {
    /// The reason's stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Work => "work",
            Self::Signal => "signal",
        }
    }
}

impl fmt::Display for StopReason {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Timeout => "the time limit was reached",
            Self::Work => "the work limit was reached",
            Self::Signal => "the stop signal was raised",
        })
    }
}

/// Why work ended early. It is never a conflict: nothing may be concluded from it.
#[derive(Debug, Clone)]
pub(crate) enum Halt {
    Stopped(StopReason),
    Callback(CallbackError),
}

/// Work between two looks at the clock and the signal: well under a millisecond.
const POLL_INTERVAL: u64 = 4096;

/// The running account of one call against its [`Limits`].
#[derive(Debug)]
pub(crate) struct Meter {
    spent: u64,
    next_poll: u64,
    allowed: u64,
    memory: usize,
    deadline: Option<Instant>,
    signal: Option<StopSignal>,
}

impl Meter {
    /// Starts the clock. The first charge polls, so a signal raised beforehand always counts.
    #[inline]
    pub(crate) fn start(limits: &Limits) -> Self {
        Self {
            spent: 0,
            next_poll: 0,
            allowed: limits.work.unwrap_or(u64::MAX),
            memory: limits.memory.unwrap_or(256 << 20),
            deadline: limits.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            signal: limits.signal.clone(),
        }
    }

    /// Accounts for `units` of work, each of up to about 100 ns.
    #[inline]
    pub(crate) fn charge(&mut self, units: usize) -> Result<(), Halt> {
        self.spent += units as u64;
        if self.spent >= self.next_poll { self.poll() } else { Ok(()) }
    }

    /// Accounts for work that cannot be left halfway. The next charge sees it.
    #[inline]
    pub(crate) fn owe(&mut self, units: usize) {
        self.spent += units as u64;
    }

    /// `vec![value; count]`, in pieces: just to touch millions of entries outlasts a timeout.
    pub(crate) fn filled<T: Clone>(&mut self, value: T, count: usize) -> Result<Vec<T>, Halt> {
        let mut all = Vec::with_capacity(count);
        while all.len() < count {
            let piece = (count - all.len()).min(1 << 16);
            self.charge(piece / 16)?;
            all.resize(all.len() + piece, value.clone());
        }
        Ok(all)
    }

    /// Looks at every limit now, as after a step whose cost is not known.
    pub(crate) fn poll(&mut self) -> Result<(), Halt> {
        self.next_poll = 0;
        let reason = if self.spent > self.allowed {
            StopReason::Work
        } else if self.signal.as_ref().is_some_and(StopSignal::is_stopped) {
            StopReason::Signal
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            StopReason::Timeout
        } else {
            self.next_poll = (self.spent + POLL_INTERVAL).min(self.allowed.saturating_add(1));
            return Ok(());
        };
        Err(Halt::Stopped(reason))
    }

    /// The most bytes that a cache may take.
    pub(crate) fn memory(&self) -> usize {
        self.memory
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }
}
