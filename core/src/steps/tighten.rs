//! Dropping from a step whatever its conclusions do not need.
//!
//! This is the deletion-based search for a minimal unsatisfiable subset. Each kind of puzzle
//! supplies only the question that is put to its search.

use super::{Fact, Step};
use crate::base::{Halt, Meter, Sort};
use crate::model::ClueId;

/// The work that the steps inside suppositions may take between them, or those of a walk-through.
const FOR_READER: u64 = 5_000_000;
/// The work that one step may take however little is left.
const SCANT: u64 = 10_000;

/// A log that took this much work to find is of a puzzle on which the search is slow too.
const LONG_LOG: u64 = 8_000_000;
/// The work for tightening a log: so many times what it fell short of that, and some in any case.
const FOR_LOG: (u64, u64) = (8, 1_000_000);

/// Tightens the steps of a log that took `spent` work to find, routine last, for as long as the
/// work lasts. Returns whether it did. The rest are sound as they are.
pub(super) fn tighten_log(
    (steps, spent): (&mut [Step], u64),
    meter: &mut Meter,
    tighten: impl Fn(&mut Step, &mut Meter) -> Result<(), Halt>,
) -> Result<bool, Halt> {
    let done = meter.within(LONG_LOG.saturating_sub(spent) * FOR_LOG.0 + FOR_LOG.1, |meter| {
        for is_routine in [false, true] {
            let is_due = |it: &&mut Step| it.substeps.is_empty() && it.is_routine() == is_routine;
            for step in steps.iter_mut().filter(is_due) {
                // A step that is stopped halfway may have lost what its argument tells of.
                let mut tight = step.clone();
                tighten(&mut tight, meter)?;
                *step = tight;
            }
        }
        Ok(())
    })?;
    Ok(done.is_some())
}

/// Keeps a run of steps from taking far longer to tighten than to find. An argument by counting is
/// plain to a person, and can be very hard for a search.
#[derive(Debug, Clone)]
pub(super) struct Allowance {
    left: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { left: FOR_READER }
    }
}

impl Allowance {
    /// Tightens the step if a quarter of what is left is enough. It is sound either way.
    pub(super) fn spend(
        &mut self,
        step: &mut Step,
        meter: &mut Meter,
        tighten: impl FnOnce(&mut Step, &mut Meter) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (work, before) = (self.left / 4, meter.spent());
        let loose = step.clone();
        if meter.within(work.max(SCANT), |meter| tighten(step, meter))?.is_none() {
            *step = loose;
        }
        self.left = self.left.saturating_sub(meter.spent() - before);
        Ok(())
    }
}

/// Leaves a step so that without any one of its clues or premises there is a counter-example.
/// `suffice` says whether the search shows that some clues and premises leave none.
pub(crate) fn drop_citations(
    step: &mut Step,
    mut suffice: impl FnMut(&[ClueId], &[Fact]) -> Result<bool, Halt>,
) -> Result<(), Halt> {
    drop_needless(&mut step.clues, |clues| suffice(clues, &step.premises))?;
    // Crosses are tried first, so that a tick stays where it does their work.
    step.premises.order_by_key(|fact| fact.is_entry() && fact.holds() == Some(false));
    drop_needless(&mut step.premises, |premises| suffice(&step.clues, premises))?;
    step.premises.sort_unstable();
    step.parts.retain(|part| step.clues.contains(&part.clue));
    Ok(())
}

/// Removes, last first, each member without which the rest suffice. A run of needless ones goes
/// in strides that double, so that a long list of them costs few questions.
pub(crate) fn drop_needless<T: Copy>(
    list: &mut Vec<T>,
    mut suffice: impl FnMut(&[T]) -> Result<bool, Halt>,
) -> Result<(), Halt> {
    let (mut end, mut stride) = (list.len(), 1);
    while end > 0 {
        let start = end.saturating_sub(stride);
        let rest = [&list[..start], &list[end..]].concat();
        if suffice(&rest)? {
            (*list, end, stride) = (rest, start, stride * 2);
        } else if end - start > 1 {
            stride = 1;
        } else {
            (end, stride) = (start, 1);
        }
    }
    Ok(())
}
