//! Which steps to show: those that a result needs, with routine folded away.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use super::{Argument, Fact, Step, Technique};
use crate::base::Halt;
use crate::base::hash::FastHasher;

pub(super) type Facts = HashSet<Fact, BuildHasherDefault<FastHasher>>;

/// Gets each step that is kept, and whether it lost conclusions. It may drop premises.
pub(super) type Revise<'a> = &'a mut dyn FnMut(&mut Step, bool) -> Result<(), Halt>;

/// The steps behind the wanted facts and any contradiction, each concluding only what is used.
pub(super) fn needed(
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
pub(super) fn cite_outside(whole: &mut Step, inner: &[Step], supposed: Option<Fact>) {
    let mut covered: Facts = whole.premises.iter().copied().chain(supposed).collect();
    for step in inner {
        whole.premises.extend(step.premises.iter().filter(|&&fact| covered.insert(fact)));
        covered.extend(&step.conclusions);
        whole.clues.extend(&step.clues);
        whole.parts.extend(&step.parts);
    }
    whole.sort_clues();
}

/// Folds each routine step into the one before it, which caused it.
pub(super) fn fold(steps: Vec<Step>) -> Vec<Step> {
    let mut groups: Vec<Vec<Step>> = Vec::new();
    for mut step in steps {
        step.substeps = fold(std::mem::take(&mut step.substeps));
        match groups.last_mut() {
            Some(group) if follows_at_a_glance(&step) && !overloads(group, &step) => {
                group.push(step)
            }
            _ => groups.push(vec![step]),
        }
    }
    groups.into_iter().map(join).collect()
}

fn follows_at_a_glance(step: &Step) -> bool {
    let needs_no_thought = step.technique == Technique::LastOneStanding
        || matches!(step.argument, Argument::Speaker { .. });
    (step.is_routine() || needs_no_thought && step.clues.is_empty()) && !step.is_contradiction()
}

/// Whether the step would hide more eliminations in one sentence than a reader can retrace.
fn overloads(group: &[Step], step: &Step) -> bool {
    const MOST: usize = 3;
    let eliminates =
        |step: &Step| step.technique == Technique::LastOneStanding && step.premises.len() > 1;
    eliminates(step) && group.iter().filter(|step| eliminates(step)).count() >= MOST
}

fn join(mut group: Vec<Step>) -> Step {
    if group.len() == 1 {
        return group.swap_remove(0);
    }
    let mut whole = Step::new(group[0].technique, group[0].argument.clone());
    cite_outside(&mut whole, &group, None);
    whole.conclusions = group.iter().flat_map(|step| &step.conclusions).copied().collect();
    whole.substeps = group[0].substeps.clone();
    whole.folded = group;
    whole
}
