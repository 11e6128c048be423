//! Chooses among the readings of a text, when the caller asks, by which gives one solution.

use super::meaning::Choices;
use super::reader::{Attempt, Budget, Prepared};
use crate::{Error, FaultKind, Options, Status};

/// Whole readings of the text that are tried.
const MOST_TRIED: usize = 256;

/// The one reading with a unique solution; or else `first`, with its doubts still open.
pub(super) fn guess(
    prepared: &Prepared,
    mut first: Attempt,
    budget: &Budget,
) -> Result<Attempt, Error> {
    let (mut open, mut unique) = (vec![Choices::new()], Vec::new());
    for _ in 0..MOST_TRIED {
        let Some(choices) = open.pop() else { break };
        let mut attempt = prepared.attempt(&choices, budget)?;
        if let Some(doubt) =
            attempt.doubts.first().filter(|doubt| !choices.contains_key(&doubt.key))
        {
            let with = |reading| {
                choices.clone().into_iter().chain([(doubt.key.clone(), reading)]).collect()
            };
            open.extend((0..doubt.readings.len()).rev().map(with));
            continue;
        }
        let Ok(puzzle) = prepared.build(&mut attempt) else { continue };
        let outcome = puzzle.solve(&Options::from(budget.left()))?;
        if let Some(reason) = outcome.stopped {
            return Err(Error::Stopped(reason));
        }
        if let Some(solution) = outcome.solution.filter(|_| outcome.status == Status::Unique) {
            let items = puzzle.categories().iter().flat_map(|category| category.items());
            unique.push((
                items.map(|item| solution.rows_of(item).collect::<Vec<_>>()).collect::<Vec<_>>(),
                attempt,
            ));
        }
    }
    let agree = unique.iter().all(|(rows, _)| *rows == unique[0].0);
    let outcome = match unique.into_iter().next() {
        _ if !open.is_empty() => "there are too many readings to try",
        Some((_, attempt)) if agree => return Ok(attempt),
        Some(_) => "more than one reading gives a unique solution",
        None => "no reading gives a unique solution",
    };
    for fault in first.faults.iter_mut().filter(|fault| fault.kind == FaultKind::Ambiguous) {
        fault.message = fault
            .message
            .replace(", or ask for a guess", &format!(" (no guess was made: {outcome})"));
    }
    Ok(first)
}
