//! Choosing among finished puzzles by their scores.

use super::plan::{Plan, refuse};
use super::verify::Budget;
use crate::base::{Error, FaultKind};

/// How many candidates in a row may miss the band of scores.
const MISSES: usize = 600;
/// After so many, a band that lies far from all their scores is given up.
const SAMPLE: usize = 40;
/// Where candidates are costly, the work that misses may take, and how many are made all the same.
const WORK: u64 = 400_000_000;
const FEWEST: usize = 5;

/// Of the first `best_of` candidates in the band of scores, the first with the highest score.
pub(super) fn best<T>(
    plan: &Plan<'_>,
    budget: &mut Budget,
    mut make: impl FnMut(usize, &mut Budget) -> Result<(u64, T), Error>,
) -> Result<T, Error> {
    let (request, (low, high)) = (plan.request, plan.request.score.unwrap_or((0, u64::MAX)));
    let (mut best, mut found) = (None, 0);
    let (mut misses, mut since, mut least, mut most) = (0, 0, u64::MAX, 0);
    for candidate in 0.. {
        let made = match make(candidate, budget) {
            // The first shows that the request can be met, so a later failure is only a miss.
            Err(error) if candidate > 0 && request.score.is_some() && is_impossible(&error) => None,
            made => Some(made?),
        };
        if let Some((score, _)) = made {
            (least, most) = (least.min(score), most.max(score));
        }
        match made.filter(|(score, _)| request.allows_score(*score)) {
            Some((score, puzzle)) => {
                best = best.filter(|&(other, _)| other >= score).or(Some((score, puzzle)));
                (found, misses, since) = (found + 1, 0, budget.meter.spent());
            }
            None => misses += 1,
        }
        let is_far = misses >= SAMPLE && (low / 2 > most || high < least / 2);
        let is_costly = misses >= FEWEST && budget.meter.spent() - since > WORK;
        if found == request.best_of || misses == MISSES || is_far || is_costly {
            break;
        }
    }
    let Some((_, puzzle)) = best else {
        let message = format!(
            "no {} with a score from {low} to {high} was found: {misses} candidates scored from {least} to {most}; widen or move the band, or ask for another size or level",
            plan.describe()
        );
        return refuse(FaultKind::Impossible, message);
    };
    Ok(puzzle)
}

fn is_impossible(error: &Error) -> bool {
    matches!(error.faults(), [only] if only.kind == FaultKind::Impossible)
}
