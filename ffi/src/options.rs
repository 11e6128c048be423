//! Options and limits.
//!
//! Every long call takes options, which may be null for the whole puzzle without limits. One set
//! serves any number of calls; each call has the whole of the time and work allowed.

use std::time::Duration;

use logigrid::{
    AnyOptions, Basis, ClueId, Fact, ItemId, Kind, Limits, Mark, Options, Puzzle, StopReason,
    StopSignal,
};

use crate::prelude::*;
use crate::variables::model::values;

/// What a call starts from, and how long it may take.
#[derive(Default)]
pub struct logigrid_options {
    given: Vec<Fact>,
    clues: Option<Vec<ClueId>>,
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

/// The marks alone, unchecked.
pub(crate) fn given_of(options: Option<&logigrid_options>) -> &[Fact] {
    options.map_or(&[], |options| &options.given)
}

/// The options for a call on `puzzle`, with their indexes checked against it.
pub(crate) fn any_options(
    options: Option<&logigrid_options>,
    puzzle: &impl Kind,
) -> Result<AnyOptions, Failure> {
    let Some(options) = options else { return Ok(AnyOptions::new()) };
    options.given.iter().try_for_each(|&mark| check_mark(puzzle.basis(), mark))?;
    let all = AnyOptions::from(options.limits.clone()).given(options.given.iter().copied());
    let Some(clues) = &options.clues else { return Ok(all) };
    for clue in clues {
        in_range(clue.index(), puzzle.clue_count(), "clue")?;
    }
    Ok(all.clues(clues.iter().copied()))
}

/// The same, for a call that takes or gives a grid's own types.
pub(crate) fn options_of(
    options: Option<&logigrid_options>,
    puzzle: &Puzzle,
) -> Result<Options, Failure> {
    Ok(any_options(options, puzzle)?.for_grid()?)
}

fn check_mark(puzzle: Basis<'_>, mark: Fact) -> Result<(), Failure> {
    match (puzzle, mark) {
        (Basis::Grid(grid), Fact::Mark(mark)) => at(grid.items(), mark.b.index(), "item").map(drop),
        (Basis::Model(kind), Fact::Value { variable, value, .. }) => {
            at(values(kind.model(), variable)?, value, "value").map(drop)
        }
        (Basis::Grid(_), _) => Err(Failure::range(
            "the options hold marks for a model; use `logigrid_options_add_given`",
        )),
        (Basis::Model(_), _) => Err(Failure::range(
            "the options hold marks on items; use `logigrid_options_add_given_value`",
        )),
    }
}

exports!(
    /// Makes options with no marks, all clues and no limits.
    fn logigrid_options_new(options: Out<*mut logigrid_options>) {
        give(logigrid_options::default())
    }

    /// Frees options.
    fn logigrid_options_free(options: Box<logigrid_options>);

    /// Starts from one more mark: a tick (`together`) or a cross between two items. The indexes are
    /// checked by the call that uses them.
    fn logigrid_options_add_given(
        options: &mut logigrid_options,
        a: usize,
        b: usize,
        together: bool,
    ) {
        options.given.push(Mark::new(ItemId::new(a), ItemId::new(b), together).into());
    }

    /// Starts calls on a model from one more mark. The indexes are checked by the call that uses them.
    fn logigrid_options_add_given_value(
        options: &mut logigrid_options,
        variable: usize,
        value: usize,
        holds: bool,
    ) {
        options.given.push(Fact::Value { variable, value, holds });
    }

    /// Keeps only these clues, which may be none. A testimony or doubtful clue that is left out
    /// still has a truth value that counts, but no longer one tied to its statement.
    fn logigrid_options_set_clues(
        options: &mut logigrid_options,
        clues: Array<usize>,
        count: usize,
    ) {
        options.clues = Some(clues.get(count)?.iter().map(|&clue| ClueId::new(clue)).collect());
    }

    /// Stops each call after this many seconds, which may be `INFINITY`.
    fn logigrid_options_set_timeout(options: &mut logigrid_options, seconds: f64) {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(Failure::range(format!(
                "the timeout is {seconds}; give 0 or more seconds"
            )));
        }
        let timeout = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        options.limits = options.limits.clone().timeout(timeout);
    }

    /// Stops each call after this much work, at the same point on every machine. A unit is one small
    /// operation, such as applying a constraint once.
    fn logigrid_options_set_work(options: &mut logigrid_options, units: u64) {
        options.limits = options.limits.clone().work(units);
    }

    /// Caps the bytes that counting keeps; 256 MB by default. At the cap it slows and stays right.
    fn logigrid_options_set_memory(options: &mut logigrid_options, bytes: usize) {
        options.limits = options.limits.clone().memory(bytes);
    }

    /// Stops each call once this signal is raised.
    fn logigrid_options_set_stop_signal(
        options: &mut logigrid_options,
        signal: &logigrid_stop_signal,
    ) {
        options.limits = options.limits.clone().signal(signal.0.clone());
    }

    /// Makes a signal that is not raised.
    fn logigrid_stop_signal_new(signal: Out<*mut logigrid_stop_signal>) {
        give(logigrid_stop_signal(StopSignal::new()))
    }

    /// Frees a signal.
    fn logigrid_stop_signal_free(signal: Box<logigrid_stop_signal>);

    /// Raises the signal, from any thread or from a signal handler. Calls that use it end soon after.
    fn logigrid_stop_signal_stop(signal: &logigrid_stop_signal) {
        signal.0.stop();
    }

    /// Lowers the signal, so that it can be used again.
    fn logigrid_stop_signal_reset(signal: &logigrid_stop_signal) {
        signal.0.reset();
    }

    /// Whether the signal is raised.
    fn logigrid_stop_signal_is_stopped(signal: &logigrid_stop_signal, stopped: Out<bool>) {
        signal.0.is_stopped()
    }
);
