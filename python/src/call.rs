//! One long call: its options, and running it without the GIL while Ctrl-C still works.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use logigrid::{AnyOptions, ClueId, Error, Fact, FaultKind, Limits, Options};

use crate::errors::{invalid, wrong_type};
use crate::invoke::as_failure;
use crate::prelude::*;

/// Taking the GIL to look for a signal can wait on another thread, so it is not done often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// A flag that ends calls from another thread. Pass it as `stop=`.
#[pyclass(frozen, module = "logigrid")]
pub(crate) struct StopSignal(logigrid::StopSignal);

#[pymethods]
impl StopSignal {
    #[new]
    fn new() -> Self {
        Self(logigrid::StopSignal::new())
    }

    /// Raises the signal. Calls that use it end soon after.
    fn stop(&self) {
        self.0.stop();
    }

    /// Lowers the signal, so that it can be used again.
    fn reset(&self) {
        self.0.reset();
    }

    /// Whether the signal is raised.
    fn is_stopped(&self) -> bool {
        self.0.is_stopped()
    }

    fn __repr__(&self) -> &'static str {
        if self.is_stopped() { "<StopSignal: raised>" } else { "<StopSignal: not raised>" }
    }
}

/// The limits of a call and, on a puzzle, its marks and clues. It can be run many times.
#[pyclass(frozen, module = "logigrid._native")]
#[derive(Clone)]
pub(crate) struct Call {
    limits: Limits,
    stop: Option<logigrid::StopSignal>,
    given: Vec<Fact>,
    clues: Option<Vec<ClueId>>,
}

#[pymethods]
impl Call {
    #[new]
    #[pyo3(signature = (timeout=None, work=None, stop=None, puzzle=None, given=None, clues=None, memory=None))]
    fn new(
        timeout: Option<&Object<'_>>,
        work: Option<&Object<'_>>,
        stop: Option<&Object<'_>>,
        puzzle: Option<AnyPuzzle>,
        given: Option<&Object<'_>>,
        clues: Option<&Object<'_>>,
        memory: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let mut call = Self::limited(timeout, work, stop)?;
        if let Some(memory) = memory {
            call.limits = call.limits.memory(convert::whole(memory, "memory")?);
        }
        match puzzle {
            Some(puzzle) => call.within(&puzzle, given, clues),
            None => Ok(call),
        }
    }

    /// The same call with its time running from now, so that all its runs share one timeout.
    pub(crate) fn started(&self) -> Self {
        Self { limits: self.limits.started(), ..self.clone() }
    }
}

fn duration(timeout: &Object<'_>) -> PyResult<Duration> {
    let seconds: f64 =
        timeout.extract().map_err(|_| wrong_type(timeout, "a timeout in seconds"))?;
    if seconds.is_nan() || seconds < 0.0 {
        let message = format!("the timeout is {seconds}; give 0 or more seconds, or None");
        return Err(invalid(FaultKind::Argument, message));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

impl Call {
    pub(crate) fn limited(
        timeout: Option<&Object<'_>>,
        work: Option<&Object<'_>>,
        stop: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let mut limits = Limits::new();
        if let Some(timeout) = timeout {
            limits = limits.timeout(duration(timeout)?);
        }
        if let Some(work) = work {
            limits = limits.work(convert::whole(work, "work")?);
        }
        let stop = stop.map(|stop| match stop.cast::<StopSignal>() {
            Ok(signal) => Ok(signal.get().0.clone()),
            Err(_) => Err(wrong_type(stop, "a `StopSignal`")),
        });
        Ok(Self { limits, stop: stop.transpose()?, given: Vec::new(), clues: None })
    }

    /// With these marks and clues of a puzzle.
    pub(crate) fn within(
        mut self,
        puzzle: &AnyPuzzle,
        given: Option<&Object<'_>>,
        clues: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        self.given = given.map(|given| puzzle.read_marks(given)).transpose()?.unwrap_or_default();
        self.clues = clues.map(|clues| convert::clues(&puzzle.0, clues)).transpose()?;
        Ok(self)
    }

    /// Runs `work` on the call's options, without the GIL. Ctrl-C raises `KeyboardInterrupt`.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&AnyOptions) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.watched(py, |limits| work(&self.options(limits)))
    }

    fn options(&self, limits: Limits) -> AnyOptions {
        let options = AnyOptions::from(limits).given(self.given.iter().copied());
        match &self.clues {
            Some(clues) => options.clues(clues.iter().copied()),
            None => options,
        }
    }

    /// The same, for the calls that only a grid has.
    pub(crate) fn run_on_grid<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Options) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.run(py, |options| work(&options.for_grid()?))
    }

    /// The same, for work that takes only limits.
    pub(crate) fn run_limited<T: Send, E: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Limits) -> Result<T, E> + Send,
    ) -> PyResult<T>
    where
        Result<T, E>: OrRaise<T>,
    {
        self.watched(py, |limits| work(&limits))
    }

    /// The limits that `work` gets watch for Ctrl-C during this run alone.
    fn watched<T: Send, E: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(Limits) -> Result<T, E> + Send,
    ) -> PyResult<T>
    where
        Result<T, E>: OrRaise<T>,
    {
        let (watch, limits) = self.watch();
        let result = py.detach(|| work(limits));
        watch.finish(py)?;
        result.or_raise()
    }

    fn watch(&self) -> (Arc<Watch>, Limits) {
        let watch = Arc::new(Watch { caller: thread::current().id(), state: Mutex::default() });
        // A signal of its own, so that Ctrl-C does not leave the caller's raised.
        let (polled, stop) = (Arc::clone(&watch), self.stop.clone());
        let signal = logigrid::StopSignal::new().polling(move || {
            stop.as_ref().is_some_and(|stop| stop.is_stopped()) || polled.interrupted()
        });
        (watch, self.limits.clone().signal(signal))
    }
}

/// The state of an iterator. Each pull is a run of its call, and one that fails loses nothing.
pub(crate) struct Resumable<S> {
    state: Mutex<S>,
    call: Call,
}

impl<S: Send> Resumable<S> {
    pub(crate) fn new(state: S, call: Call) -> Self {
        Self { state: Mutex::new(state), call }
    }

    pub(crate) fn pull<T: Send>(
        &self,
        py: Python<'_>,
        next: impl FnOnce(&mut S, &Limits) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let message = "this iterator is already running; give each thread its own";
        let state =
            &mut *self.state.try_lock().map_err(|_| invalid(FaultKind::Argument, message))?;
        self.call.run_limited(py, |limits| next(state, limits))
    }
}

/// Lets Python's signal handlers run during a call. Only the calling thread can do that.
struct Watch {
    caller: ThreadId,
    state: Mutex<Watched>,
}

#[derive(Default)]
struct Watched {
    next_look: Option<Instant>,
    raised: Option<PyErr>,
}

impl Watch {
    fn state(&self) -> std::sync::MutexGuard<'_, Watched> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Raises what a signal handler raised, if one did.
    fn finish(&self, py: Python<'_>) -> PyResult<()> {
        let raised = self.state().raised.take();
        raised.map_or(Ok(()), |raised| Err(as_failure(py, raised)))
    }

    fn interrupted(&self) -> bool {
        if thread::current().id() == self.caller
            && self.is_due()
            && let Some(Err(raised)) = Python::try_attach(|py| py.check_signals())
        {
            self.state().raised = Some(raised);
        }
        self.state().raised.is_some()
    }

    fn is_due(&self) -> bool {
        let (now, mut state) = (Instant::now(), self.state());
        let due = now >= *state.next_look.get_or_insert(now + SIGNAL_INTERVAL);
        if due {
            state.next_look = Some(now + SIGNAL_INTERVAL);
        }
        due && state.raised.is_none()
    }
}
