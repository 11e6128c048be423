//! Runs the counting search, and beside it a plain listing of solutions if it does not end soon.
//!
//! The counter learns nothing from conflicts, so on a hard puzzle with few solutions the solver
//! is far quicker. They take turns by work done, never by the clock, so results repeat.

use std::collections::BTreeSet;

use super::Natural;
use super::circuit::{Builder, Factor};
use super::counter::{Counted, Counter, Task};
use crate::base::{Halt, Meter};
use crate::network::{Network, Var};
use crate::search::Enumerator;

/// The work that a first, hastily ordered count may take: a few milliseconds.
const FIRST_TURN: u64 = 100_000;
/// The work spent on a better order after that.
const EFFORT: usize = 100_000;
/// From this many solutions on, listing is unlikely to win, and gets shorter turns.
const MANY: u64 = 2_000;

pub(super) fn run(network: Network, task: &Task, meter: &mut Meter) -> Result<Counted, Halt> {
    let mut counter = Counter::new(network, task.clone(), 0, meter)?;
    if let Some(counted) = counter.run(FIRST_TURN, meter)? {
        return Ok(counted);
    }
    let network = counter.network().clone();
    let mut listing = Listing::new(network.clone(), task);
    if let Some(counted) = listing.run(FIRST_TURN, meter)? {
        return Ok(counted);
    }
    counter = Counter::new(network, task.clone(), EFFORT, meter)?;
    loop {
        // One solution can cost the listing far more than its turn; the counter then gets as much.
        let (start, share) = (meter.spent(), if listing.found < MANY { 1 } else { 8 });
        if let Some(counted) = listing.run(FIRST_TURN / share, meter)? {
            return Ok(counted);
        }
        if let Some(counted) = counter.run((meter.spent() - start).max(FIRST_TURN), meter)? {
            return Ok(counted);
        }
    }
}

struct Listing<'t> {
    /// `None` once it has run out of memory.
    enumerator: Option<Enumerator>,
    task: &'t Task,
    shown: Vec<Var>,
    /// The shown values of the solutions so far, where two solutions can agree on them.
    seen: Option<BTreeSet<Box<[u8]>>>,
    builder: Option<Builder>,
    found: u64,
}

impl<'t> Listing<'t> {
    fn new(network: Network, task: &'t Task) -> Self {
        let shown: Vec<_> = network.decisions().filter(|&var| task.shows(var)).collect();
        let seen = (shown.len() < network.decisions().count()).then(BTreeSet::new);
        let mut builder = task.builds_circuit.then(|| Builder::new(&network));
        builder.iter_mut().for_each(Builder::open_node);
        Self { enumerator: Some(Enumerator::new(network)), task, shown, seen, builder, found: 0 }
    }

    fn run(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Counted>, Halt> {
        let until = meter.spent().saturating_add(work);
        while let Some(enumerator) = self.enumerator.as_mut().filter(|_| meter.spent() < until) {
            let Some(domains) = enumerator.next(meter)? else { return Ok(Some(self.finish())) };
            meter.charge(self.shown.len() / 8)?;
            let values = self.shown.iter().map(|var| domains[var.index()].trailing_zeros() as u8);
            if self.seen.as_mut().is_some_and(|seen| !seen.insert(values.collect())) {
                continue;
            }
            self.found += 1;
            if let Some(builder) = &mut self.builder {
                self.shown
                    .iter()
                    .for_each(|&var| builder.push(Factor::Free(var, domains[var.index()])));
                builder.close_edge(&Natural::ONE);
            }
            if self.task.ceiling.as_ref().is_some_and(|ceiling| *ceiling == self.found) {
                return Ok(Some(self.finish()));
            } else if self.bytes() > Task::side_bytes(meter) {
                (self.enumerator, self.seen, self.builder) = (None, None, None);
            }
        }
        Ok(None)
    }

    fn bytes(&self) -> usize {
        self.seen.as_ref().map_or(0, |seen| seen.len() * (self.shown.len() + 48))
            + self.builder.as_ref().map_or(0, Builder::bytes)
    }

    fn finish(&mut self) -> Counted {
        let count = Natural::from(self.found);
        let circuit = self.builder.take().map(|mut builder| {
            builder.close_node(&count);
            builder.finish()
        });
        Counted::Done(count, circuit.unwrap_or_default())
    }
}
