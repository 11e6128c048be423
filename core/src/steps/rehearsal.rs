//! Other suppositions for a walk-through to tell, where those of the log make it long.
//!
//! The log takes a good supposition quickly, since grades and hints wait for it. A walk-through is
//! read, so the puzzle is worked again a few times with a wider search, and the shortest is told,
//! less the suppositions that later ones make needless.

use super::ladder::{Rest, settle};
use super::reasoner::Reasoner;
use super::suppose::{Experience, Supposer, Taste, length};
use super::{Argument, Fact, Level, Method, Step};
use crate::base::{Halt, Meter, Sort};

/// The steps of suppositions that a reader follows without wishing for fewer.
const BEARABLE: usize = 24;
/// What opening and closing a supposition is worth, in steps.
const FRAME: usize = 3;
/// The most work for the log and the rehearsals together, and for each step that might be saved.
const WORK: u64 = 9_000_000;
const WORK_PER_STEP: u64 = 50_000;
/// The most that they may take beside the log, so that a small puzzle stays quick.
const TIMES_THE_LOG: u64 = 8;
/// One part in so many of their work is kept for finding needless suppositions.
const THINNING: u64 = 3;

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
) -> Result<Option<Vec<Step>>, Halt> {
    let logged: Vec<_> = log.iter().filter(|step| step.is_supposition()).collect();
    let (mut least, mut best) = (effort(logged.iter().copied()), None);
    let work =
        WORK.saturating_sub(spent).min(least as u64 * WORK_PER_STEP).min(spent * TIMES_THE_LOG);
    if least <= BEARABLE || work < spent / 2 {
        return Ok(None);
    }
    let (start, end) = (reasoner.checkpoint(), meter.spent() + work);
    let until = end - work / THINNING;
    let method = method.up_to(Level::Expert);
    settle(reasoner, method, Some(&mut Vec::new()), meter)?;
    let stuck = reasoner.checkpoint();
    let marks = log.iter().skip_while(|it| !it.is_supposition()).map(|it| it.conclusions.len());
    let rate = ((least as u64) << 20) / marks.sum::<usize>().max(1) as u64;
    let tastes = [Taste::Ratio, Taste::Worth(rate), Taste::Worth(2 * rate)];
    // A rehearsal costs more than the log did.
    for taste in tastes.into_iter().filter(|_| work >= 2 * spent) {
        let survey = work / (tastes.len() * logged.len()) as u64;
        let mut experience = Experience::default();
        let mut supposer = Supposer { experience: &mut experience, reasoner, method, meter };
        if let Some(run) = supposer.work_through((taste, survey), least, until)? {
            (least, best) = (effort(&run), Some(run));
        }
        reasoner.restore(&stuck);
    }
    let (until, told) =
        (end.max(meter.spent() + work / THINNING), best.as_ref().map(Vec::from_iter));
    let mut supposer = Supposer { experience: &mut Experience::default(), reasoner, method, meter };
    let thinned = supposer.thinned(&told.unwrap_or(logged), until)?;
    best = thinned.filter(|run| effort(run) < least).or(best);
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
    ) -> Result<Option<Vec<Step>>, Halt> {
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

    /// The run without the refutations that the others can do without, if there are any. The
    /// longest are tried first.
    fn thinned(&mut self, run: &[&Step], until: u64) -> Result<Option<Vec<Step>>, Halt> {
        let refuted = |step: &&Step| match step.argument {
            Argument::Refutation(fact) => Some((fact, length(step))),
            _ => None,
        };
        let Some(mut tried) = run.iter().map(refuted).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let mut facts: Vec<_> = tried.iter().map(|&(fact, _)| fact).collect();
        tried.order_by_key(|&(_, length)| length);
        while let Some((fact, _)) = tried.pop().filter(|_| self.meter.spent() < until) {
            let Some(at) = facts.iter().position(|&it| it == fact) else { continue };
            let before = self.reasoner.checkpoint();
            for known in facts[..at].iter().filter_map(|it| it.negated()) {
                self.reasoner.assume(known);
            }
            if let Some(rest) = self.order_to_finish(facts[at + 1..].to_vec())? {
                facts.splice(at.., rest);
            }
            self.reasoner.restore(&before);
        }
        if facts.len() == run.len() {
            return Ok(None);
        }
        let mut steps = Vec::new();
        for fact in facts {
            let Some(step) = self.shortest(fact)? else { return Ok(None) };
            self.reasoner.assume(step.conclusions[0]);
            steps.push(step);
            settle(self.reasoner, self.method, Some(&mut Vec::new()), self.meter)?;
        }
        Ok(Some(steps))
    }

    /// Refutes always the first of the facts that fails. Returns those, if they finish the puzzle.
    fn order_to_finish(&mut self, mut facts: Vec<Fact>) -> Result<Option<Vec<Fact>>, Halt> {
        let mut order = Vec::new();
        'stuck: while settle(self.reasoner, self.method, None, self.meter)? == Rest::Stuck {
            facts.retain(|&fact| self.reasoner.truth(fact).is_none());
            for &fact in &facts {
                if let (None, Some(opposite)) = (self.gain(fact, self.method)?, fact.negated()) {
                    self.reasoner.assume(opposite);
                    order.push(fact);
                    continue 'stuck;
                }
            }
            return Ok(None);
        }
        Ok(Some(order))
    }
}
