//! Trimming the steps of a proof.

use crate::base::{Halt, Meter};
use crate::proof::certificate::{Reason, Step};

/// Adds the steps of one refutation to `kept`, without the cases that it does not use.
pub(super) fn trim(steps: Vec<Step>, kept: &mut Vec<Step>, meter: &mut Meter) -> Result<(), Halt> {
    let mut owners = Vec::with_capacity(steps.len());
    let (mut cases, mut is_open) = (0, false);
    for step in &steps {
        meter.charge(1)?;
        is_open |= matches!(step, Step::Suppose(_));
        owners.push(is_open.then_some(cases));
        if matches!(step, Step::Refute(_)) && std::mem::take(&mut is_open) {
            cases += 1_u32;
        }
    }
    let mut used = vec![false; cases as usize];
    for (step, owner) in steps.iter().zip(&owners).rev() {
        meter.charge(1)?;
        if let Step::Mark(_, Reason::Case(case)) | Step::Refute(Reason::Case(case)) = *step {
            used[case as usize] |= owner.is_none_or(|owner| used[owner as usize]);
        }
    }
    let count_used =
        |count: &mut u32, &used| Some(std::mem::replace(count, *count + u32::from(used)));
    let numbers: Vec<_> = used.iter().scan(0, count_used).collect();
    for (mut step, owner) in steps.into_iter().zip(owners) {
        meter.charge(1)?;
        if let Step::Mark(_, Reason::Case(case)) | Step::Refute(Reason::Case(case)) = &mut step {
            *case = numbers[*case as usize];
        }
        kept.extend(owner.is_none_or(|owner| used[owner as usize]).then_some(step));
    }
    Ok(())
}
