//! The ladder: always the easiest technique that makes progress.

use super::reasoner::{Progress, Reasoner};
use super::{Level, Method, Step};
use crate::base::{Halt, Meter};

/// Where the techniques below supposition come to rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rest {
    Finished,
    Stuck,
    Contradiction,
}

/// Applies the easiest technique that makes progress. Returns `None` if more may follow.
pub(super) fn climb<R: Reasoner>(
    reasoner: &mut R,
    method: Method,
    mut log: Option<&mut Vec<Step>>,
    meter: &mut Meter,
) -> Result<Option<Rest>, Halt> {
    let ladder = reasoner.ladder();
    let easy = ladder.partition_point(|technique| technique.level() == Level::Easy);
    for rung in 0..=ladder.len() {
        // Before any harder technique, so that none is spent on a finished puzzle.
        if rung == easy {
            match reasoner.finish(log.as_deref_mut(), meter)? {
                Progress::Stuck => {}
                Progress::Advanced => return Ok(Some(Rest::Finished)),
                Progress::Contradiction => return Ok(Some(Rest::Contradiction)),
            }
        }
        if let Some(&technique) = ladder.get(rung).filter(|&&next| method.allows(next)) {
            match reasoner.apply(technique, method, log.as_deref_mut(), meter)? {
                Progress::Stuck => {}
                Progress::Advanced => return Ok(None),
                Progress::Contradiction => return Ok(Some(Rest::Contradiction)),
            }
        }
    }
    Ok(Some(Rest::Stuck))
}

/// Applies the techniques below supposition until nothing changes. It is much faster without a log.
pub(crate) fn settle<R: Reasoner>(
    reasoner: &mut R,
    method: Method,
    mut log: Option<&mut Vec<Step>>,
    meter: &mut Meter,
) -> Result<Rest, Halt> {
    loop {
        if let Some(rest) = climb(reasoner, method, log.as_deref_mut(), meter)? {
            return Ok(rest);
        }
    }
}
