//! The steps that a result needs, and what they use from outside.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use super::{Fact, Step};
use crate::base::Halt;
use crate::base::hash::FastHasher;

pub(crate) type Facts = HashSet<Fact, BuildHasherDefault<FastHasher>>;

/// Gets each step that is kept, and whether it lost conclusions. It may drop premises.
pub(crate) type Revise<'a> = &'a mut dyn FnMut(&mut Step, bool) -> Result<(), Halt>;

/// The steps behind the wanted facts and any contradiction, each concluding only what is used.
pub(crate) fn needed(
    steps: &[Step],
    mut wanted: Facts,
    revise: Revise<'_>,
) -> Result<Vec<Step>, Halt> {
    let mut kept = Vec::new();
    for step in steps.iter().rev() {
        if step.is_contradiction() || step.conclusions.iter().any(|fact| wanted.contains(fact)) {
            let mut copy = step.clone();
            copy.conclusions.retain(|fact| wanted.contains(fact));
            let trimmed = copy.conclusions.len() < step.conclusions.len();
            revise(&mut copy, trimmed)?;
            wanted.extend(&copy.premises);
            kept.push(copy);
        }
    }
    kept.reverse();
    Ok(kept)
}

/// Adds to what `whole` cites all that `inner` uses from outside, apart from what is supposed.
pub(crate) fn cite_outside(whole: &mut Step, inner: &[Step], supposed: Option<Fact>) {
    let mut covered: Facts = whole.premises.iter().copied().chain(supposed).collect();
    for step in inner {
        whole.premises.extend(step.premises.iter().filter(|&&fact| covered.insert(fact)));
        covered.extend(&step.conclusions);
        whole.clues.extend(&step.clues);
        whole.parts.extend(&step.parts);
    }
    whole.sort_clues();
}
