//! The running account of a call against its limits.

use std::time::Duration;

use super::{CallbackError, Clock, Limits, StopReason, StopSignal};

/// Why work ended early. It is never a conflict: nothing may be concluded from it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Halt {
    /// A limit was reached.
    Stopped(StopReason),
    /// A callback failed.
    Callback(CallbackError),
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Deadline {
    Never,
    At(Duration, Clock),
    /// There is a time limit, and no clock.
    Unwatched,
}

/// Work between two looks at the clock and the signal: well under a millisecond.
const POLL_INTERVAL: u64 = 4096;

/// The running account of one call against its [`Limits`].
#[derive(Debug)]
pub struct Meter {
    spent: u64,
    next_poll: u64,
    allowed: u64,
    memory: usize,
    deadline: Deadline,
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
            deadline: limits.deadline(),
            signal: limits.signal.clone(),
        }
    }

    /// Accounts for `units` of work, each of up to about 100 ns.
    #[inline]
    pub fn charge(&mut self, units: usize) -> Result<(), Halt> {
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
        } else if matches!(self.deadline, Deadline::At(time, clock) if clock() >= time) {
            StopReason::Timeout
        } else if matches!(self.deadline, Deadline::Unwatched) {
            StopReason::NoClock
        } else {
            self.next_poll = (self.spent + POLL_INTERVAL).min(self.allowed.saturating_add(1));
            return Ok(());
        };
        Err(Halt::Stopped(reason))
    }

    /// What `ask` finds with at most this much work, if anything. The call's own limits hold
    /// meanwhile, and the work counts towards them.
    pub(crate) fn within<T>(
        &mut self,
        work: u64,
        ask: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let allowed = self.allowed;
        self.allowed = allowed.min(self.spent.saturating_add(work));
        self.next_poll = self.next_poll.min(self.allowed.saturating_add(1));
        let found = ask(self);
        self.allowed = allowed;
        match found {
            Err(Halt::Stopped(StopReason::Work)) if self.spent <= allowed => Ok(None),
            found => found.map(Some),
        }
    }

    /// The most bytes that a cache may take.
    pub(crate) fn memory(&self) -> usize {
        self.memory
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }
}
