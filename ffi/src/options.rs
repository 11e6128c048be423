//! Options and limits.
//!
//! Every long call takes options, which may be null for the whole puzzle without limits. One set
//! serves any number of calls; each call has the whole of the time and work allowed.

use std::time::Duration;

use logigrid::{ClueId, ItemId, Limits, Mark, Options, StopReason, StopSignal};

use crate::prelude::*;

/// What a call starts from, and how long it may take.
#[derive(Default)]
pub struct logigrid_options {
    pub(crate) given: Vec<Mark>,
    /// Marks on a model: a variable, the index of a value, and whether it has it.
    pub(crate) values: Vec<(usize, usize, bool)>,
    pub(crate) clues: Option<Vec<ClueId>>,
    limits: Limits,
}

/// A flag that ends calls from another thread.
pub struct logigrid_stop_signal(StopSignal);

/// The limit that ended a call.
#[repr(C)]
pub enum logigrid_stop_reason {
    /// The call ran to its end.
    LOGIGRID_NOT_STOPPED = 0,
    /// The time ran out.
    LOGIGRID_STOPPED_BY_TIMEOUT = 1,
    /// The work allowed was used up.
    LOGIGRID_STOPPED_BY_WORK = 2,
    /// The stop signal was raised.
    LOGIGRID_STOPPED_BY_SIGNAL = 3,
}

impl From<Option<StopReason>> for logigrid_stop_reason {
    fn from(reason: Option<StopReason>) -> Self {
        match reason {
            None => Self::LOGIGRID_NOT_STOPPED,
            Some(StopReason::Timeout) => Self::LOGIGRID_STOPPED_BY_TIMEOUT,
            Some(StopReason::Work) => Self::LOGIGRID_STOPPED_BY_WORK,
            Some(_) => Self::LOGIGRID_STOPPED_BY_SIGNAL,
        }
    }
}

/// The limits alone, for a call that takes no marks or clues.
pub(crate) fn limits_of(options: Option<&logigrid_options>) -> Limits {
    options.map(|options| options.limits.clone()).unwrap_or_default()
}

/// The options for a call on `puzzle`, with their indexes checked against it.
pub(crate) fn options_of(
    options: Option<&logigrid_options>,
    puzzle: &logigrid::Puzzle,
) -> Result<Options, Failure> {
    let Some(options) = options else { return Ok(Options::new()) };
    if !options.values.is_empty() {
        let message = "the options hold marks for a model; use `logigrid_options_add_given`";
        return Err(Failure::range(message));
    }
    for mark in &options.given {
        in_range(mark.b.index(), puzzle.items().len(), "item")?;
    }
    let all = Options::from(options.limits.clone()).given(options.given.iter().copied());
    let Some(clues) = &options.clues else { return Ok(all) };
    for clue in clues {
        in_range(clue.index(), puzzle.clues().len(), "clue")?;
    }
    Ok(all.clues(clues.iter().copied()))
}

fn change(
    options: Option<&mut logigrid_options>,
    edit: impl FnOnce(&mut logigrid_options) -> Result<(), Failure>,
) -> logigrid_code {
    guard(|| edit(need(options)?))
}

/// Makes options with no marks, all clues and no limits.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_new(options: Out<*mut logigrid_options>) -> logigrid_code {
    answer(options, || Ok(give(logigrid_options::default())))
}

/// Frees options.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_free(options: Option<Box<logigrid_options>>) {
    release(options);
}

/// Starts from one more mark: a tick (`together`) or a cross between two items. The indexes are
/// checked by the call that uses them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_add_given(
    options: Option<&mut logigrid_options>,
    a: usize,
    b: usize,
    together: bool,
) -> logigrid_code {
    change(options, |options| {
        options.given.push(Mark::new(ItemId::new(a), ItemId::new(b), together));
        Ok(())
    })
}

/// Keeps only these clues, which may be none. A testimony or doubtful clue that is left out
/// still has a truth value that counts, but no longer one tied to its statement.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_set_clues(
    options: Option<&mut logigrid_options>,
    clues: Array<usize>,
    count: usize,
) -> logigrid_code {
    change(options, |options| {
        options.clues = Some(clues.get(count)?.iter().map(|&clue| ClueId::new(clue)).collect());
        Ok(())
    })
}

/// Stops each call after this many seconds, which may be `INFINITY`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_set_timeout(
    options: Option<&mut logigrid_options>,
    seconds: f64,
) -> logigrid_code {
    change(options, |options| {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(Failure::range(format!(
                "the timeout is {seconds}; give 0 or more seconds"
            )));
        }
        let timeout = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        options.limits = options.limits.clone().timeout(timeout);
        Ok(())
    })
}

/// Stops each call after this much work, at the same point on every machine. A unit is one small
/// operation, such as applying a constraint once.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_set_work(
    options: Option<&mut logigrid_options>,
    units: u64,
) -> logigrid_code {
    change(options, |options| {
        options.limits = options.limits.clone().work(units);
        Ok(())
    })
}

/// Caps the bytes that counting keeps; 256 MB by default. At the cap it slows and stays right.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_set_memory(
    options: Option<&mut logigrid_options>,
    bytes: usize,
) -> logigrid_code {
    change(options, |options| {
        options.limits = options.limits.clone().memory(bytes);
        Ok(())
    })
}

/// Stops each call once this signal is raised.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_set_stop_signal(
    options: Option<&mut logigrid_options>,
    signal: Option<&logigrid_stop_signal>,
) -> logigrid_code {
    change(options, |options| {
        options.limits = options.limits.clone().signal(need(signal)?.0.clone());
        Ok(())
    })
}

/// Makes a signal that is not raised.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_stop_signal_new(
    signal: Out<*mut logigrid_stop_signal>,
) -> logigrid_code {
    answer(signal, || Ok(give(logigrid_stop_signal(StopSignal::new()))))
}

/// Frees a signal.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_stop_signal_free(signal: Option<Box<logigrid_stop_signal>>) {
    release(signal);
}

/// Raises the signal, from any thread or from a signal handler. Calls that use it end soon after.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_stop_signal_stop(
    signal: Option<&logigrid_stop_signal>,
) -> logigrid_code {
    guard(|| need(signal).map(|signal| signal.0.stop()))
}

/// Lowers the signal, so that it can be used again.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_stop_signal_reset(
    signal: Option<&logigrid_stop_signal>,
) -> logigrid_code {
    guard(|| need(signal).map(|signal| signal.0.reset()))
}

/// Whether the signal is raised.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_stop_signal_is_stopped(
    signal: Option<&logigrid_stop_signal>,
    stopped: Out<bool>,
) -> logigrid_code {
    answer(stopped, || Ok(need(signal)?.0.is_stopped()))
}
