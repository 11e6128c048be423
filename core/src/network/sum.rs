//! Bounds on a sum of table look-ups, which is every linear expression.

use super::{Cause, Conflict, Lit, Lookup, Store};

/// If `when` holds, the terms, which are on different choices, add up to `low..=high`.
#[derive(Debug, Clone)]
pub(crate) struct Sum {
    pub(crate) terms: Vec<Lookup>,
    pub(crate) low: i64,
    pub(crate) high: i64,
    pub(crate) when: Lit,
}

/// Stands for "no bound". It is beyond any sum, and a sum can be added to it without overflow.
pub(crate) const UNBOUNDED: i64 = i64::MAX / 2;

const TOO_LOW: u64 = 0;
const TOO_HIGH: u64 = 1;
const RULED_OUT: u64 = 2;

impl Sum {
    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        if self.when.is_false(store.domains()) {
            return Ok(());
        }
        let (mut least, mut most, mut widest) = (0, 0, 0);
        for term in &self.terms {
            let (low, high) = term.bounds(|var| store.domain(var));
            if low > high {
                // A wide choice has no value left, which its own constraint is about to find.
                return Ok(());
            }
            (least, most, widest) = (least + low, most + high, widest.max(high - low));
        }
        let (room_above, room_below) = (self.high - least, most - self.low);
        if room_above < 0 || room_below < 0 {
            return store.assert(!self.when, RULED_OUT | u64::from(room_above < 0));
        }
        if widest <= room_above.min(room_below) || !self.when.is_true(store.domains()) {
            return Ok(());
        }
        for term in &self.terms {
            let (low, high) = term.bounds(|var| store.domain(var));
            if low < high && high - low > room_above {
                term.keep_within(-UNBOUNDED, low + room_above, store, TOO_HIGH)?;
            }
            if low < high && high - low > room_below {
                term.keep_within(high - room_below, UNBOUNDED, store, TOO_LOW)?;
            }
        }
        Ok(())
    }

    /// Cites the other terms' bounds on the side that was passed, loosened by what is to spare.
    pub(super) fn explain(&self, cause: &mut impl Cause) {
        let (sign, limit) =
            if cause.why() & TOO_HIGH == 0 { (-1, -self.low) } else { (1, self.high) };
        let ruled_out = cause.why() & RULED_OUT != 0;
        let floor = |(low, high): (i64, i64)| {
            if low > high { None } else { Some((sign * low).min(sign * high)) }
        };
        let (var, removed) = (cause.var(), cause.removed());
        let own = |term: &Lookup| {
            term.weights_of(var, removed).filter(|_| !ruled_out)?.map(|weight| sign * weight).min()
        };
        let floors = self
            .terms
            .iter()
            .map(|term| own(term).or_else(|| floor(term.bounds(|var| cause.domain(var)))));
        let mut spare = floors.sum::<Option<i64>>().map_or(0, |total| total - limit - 1);
        for term in self.terms.iter().filter(|term| own(term).is_none()) {
            let Some(now) = floor(term.bounds(|var| cause.domain(var))) else {
                term.choice.words().for_each(|var| cause.absent(var, u64::MAX));
                continue;
            };
            match floor(term.extremes()).map(|ever| now - ever) {
                Some(rise) if rise <= spare => spare -= rise,
                _ if sign > 0 => term.within(now, UNBOUNDED).for_each(|lit| cause.holds(lit)),
                _ => term.within(-UNBOUNDED, -now).for_each(|lit| cause.holds(lit)),
            }
        }
        if !ruled_out {
            cause.holds(self.when);
        }
    }
}
