//! The steps of a proof as they are found, and their trimming.

use crate::proof::certificate::{Reason, Step};

/// The steps of one refutation, without the cases that it does not use.
pub(super) fn trimmed(steps: Vec<Step>) -> Vec<Step> {
    let mut owners = Vec::with_capacity(steps.len());
    let (mut cases, mut is_open) = (0, false);
    for step in &steps {
        is_open |= matches!(step, Step::Suppose(_));
        owners.push(is_open.then_some(cases));
        if matches!(step, Step::Refute(_)) && std::mem::take(&mut is_open) {
            cases += 1_u32;
        }
    }
    let mut used = vec![false; cases as usize];
    for (step, owner) in steps.iter().zip(&owners).rev() {
        if let Step::Mark(_, Reason::Case(case)) | Step::Refute(Reason::Case(case)) = *step {
            used[case as usize] |= owner.is_none_or(|owner| used[owner as usize]);
        }
    }
    let count_used =
        |count: &mut u32, &used| Some(std::mem::replace(count, *count + u32::from(used)));
    let numbers: Vec<_> = used.iter().scan(0, count_used).collect();
    let renumber = |(mut step, _)| {
        if let Step::Mark(_, Reason::Case(case)) | Step::Refute(Reason::Case(case)) = &mut step {
            *case = numbers[*case as usize];
        }
        step
    };
    let is_kept = |(_, owner): &(_, Option<u32>)| owner.is_none_or(|owner| used[owner as usize]);
    steps.into_iter().zip(owners).filter(is_kept).map(renumber).collect()
}
