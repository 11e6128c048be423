//! Other suppositions for a walk-through to tell, where those of the log make it long.
//!
//! The log takes a good supposition quickly, since grades and hints wait for it. A walk-through is
//! read, so the puzzle is worked again a few times with a wider search, and the shortest is told.

use super::ladder::{Rest, settle};
use super::reasoner::Reasoner;
use super::suppose::{Experience, Supposer, Taste, length};
use super::{Level, Method, Step};
use crate::base::{Error, Meter};

/// The steps of suppositions that a reader follows without wishing for fewer.
const BEARABLE: usize = 24;
/// What opening and closing a supposition is worth, in steps.
const FRAME: usize = 3;
/// The most work for the log and the rehearsals together, and for each step that might be saved.
const WORK: u64 = 6_000_000;
const WORK_PER_STEP: u64 = 50_000;
/// The most that they may take beside the log, so that a small puzzle stays quick.
const TIMES_THE_LOG: u64 = 8;

fn effort<'s>(suppositions: impl IntoIterator<Item = &'s Step>) -> usize {
    suppositions.into_iter().map(|step| FRAME + length(step)).sum()
}

/// Suppositions that solve the puzzle in fewer steps than those of `log`, which took `spent` work
/// to find. The reasoner stands where the log began, and is left there.
pub(super) fn rehearse<R: Reasoner>(
    reasoner: &mut R,
    method: Method,
    (log, spent): (&[Step], u64),
    meter: &mut Meter,
) -> Result<Option<Vec<Step>>, Error> {
    let logged: Vec<_> = log.iter().filter(|step| step.is_supposition()).collect();
    let (mut least, mut best) = (effort(logged.iter().copied()), None);
    let work =
        WORK.saturating_sub(spent).min(least as u64 * WORK_PER_STEP).min(spent * TIMES_THE_LOG);
    // A rehearsal costs more than the log did.
    if least <= BEARABLE || work < spent {
        return Ok(None);
    }
    let (start, until) = (reasoner.checkpoint(), meter.spent() + work);
    let method = method.up_to(Level::Expert);
    settle(reasoner, method, Some(&mut Vec::new()), meter)?;
    let stuck = reasoner.checkpoint();
    let marks = log.iter().skip_while(|it| !it.is_supposition()).map(|it| it.conclusions.len());
    let rate = ((least as u64) << 20) / marks.sum::<usize>().max(1) as u64;
    let tastes = [Taste::Ratio, Taste::Worth(rate), Taste::Worth(2 * rate)];
    for taste in tastes {
        let survey = work / (tastes.len() * logged.len()) as u64;
        let mut experience = Experience::default();
        let mut supposer = Supposer { experience: &mut experience, reasoner, method, meter };
        if let Some(run) = supposer.work_through((taste, survey), least, until)? {
            (least, best) = (effort(&run), Some(run));
        }
        reasoner.restore(&stuck);
    }
    reasoner.restore(&start);
    Ok(best)
}

impl<R: Reasoner> Supposer<'_, R> {
    /// The suppositions to the end, if they take less effort than `most` and are found in time.
    fn work_through(
        &mut self,
        search: (Taste, u64),
        most: usize,
        until: u64,
    ) -> Result<Option<Vec<Step>>, Error> {
        let mut steps = Vec::new();
        while effort(&steps) < most {
            // Only with a log does a goal remember the facts behind it.
            match settle(self.reasoner, self.method, Some(&mut Vec::new()), self.meter)? {
                Rest::Finished => return Ok(Some(steps)),
                Rest::Stuck if self.meter.spent() < until => {}
                _ => break,
            }
            let Some(step) = self.finest(search)? else { break };
            self.reasoner.assume(step.conclusions[0]);
            steps.push(step);
        }
        Ok(None)
    }
}
