//! Whether a grid puzzle is of a level, found with as little work as will do.

use super::plan::Plan;
use crate::base::{Error, Meter};
use crate::model::{Puzzle, Scope};
use crate::reason::{self, GridReasoner};
use crate::steps::{Board, Ending, Explanation, Level, Method, Rest, Run, Step};

/// The most steps, routine aside, in the one supposition of an expert puzzle.
const SHORT: usize = 8;

/// Why an attempt gave no puzzle. The later a reason stands here, the further the attempt came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    Unsolved,
    Level,
    Unmixed,
    Technique,
    TooManyClues,
    Spare,
}

impl Miss {
    pub(super) fn error(self, plan: &Plan<'_>, attempts: usize) -> Error {
        let reason = match self {
            Self::Unsolved => {
                "the clue types allowed never settled the solution at that level; allow more types, or raise the level"
            }
            Self::Level if plan.level == Some(Level::Extreme) && !plan.has_room_for_extreme() => {
                "at this size single suppositions nearly always suffice; ask for a larger size, or leave the size out"
            }
            Self::Level => {
                "none came out at that level; ask for a larger size, another level, or fewer clues to keep"
            }
            Self::Unmixed => {
                "all fell to direct statements; ask for a larger size, or name the clue types"
            }
            Self::Technique => {
                "none needed the technique; ask for a larger size, or allow the clue types that it works on"
            }
            Self::TooManyClues => "all needed more clues than `max_clues`; raise it",
            Self::Spare => "the spare clues always lowered the level or ran out; ask for fewer",
        };
        let message = format!("no {} was found in {attempts} attempts: {reason}", plan.describe());
        Error::invalid(crate::base::FaultKind::Impossible, message)
    }
}

fn start(puzzle: &Puzzle, method: Method, meter: &mut Meter) -> Result<GridReasoner, Error> {
    GridReasoner::start(puzzle, &Scope::default(), method.board, meter)
}

/// How many suppositions the method needs to finish the puzzle, if it does so with at most `most`.
fn suppositions(
    puzzle: &Puzzle,
    method: Method,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<usize>, Error> {
    let (mut run, mut made) = (Run::new(start(puzzle, method, meter)?, method), 0);
    while run.reasoner.settle(method, meter)? != Rest::Finished {
        if made == most || run.next(meter)?.is_none() {
            return Ok(None);
        }
        made += 1;
    }
    Ok(Some(made))
}

fn finishes(puzzle: &Puzzle, method: Method, meter: &mut Meter) -> Result<bool, Error> {
    let most = if method == method.up_to(Level::Hard) { 0 } else { usize::MAX };
    Ok(suppositions(puzzle, method, most, meter)?.is_some())
}

/// Whether it is solved with exactly one supposition, which is soon refuted.
pub(super) fn has_one_short_supposition<P>(explanation: &Explanation<P>) -> bool {
    let is_short = |step: &Step| {
        step.substeps.last().is_some_and(Step::is_contradiction)
            && step.substeps.iter().filter(|step| !step.is_routine()).count() <= SHORT
    };
    explanation.ending() == Ending::Solved
        && explanation.grade().suppositions == 1
        && explanation.steps().iter().filter(|step| step.is_supposition()).all(is_short)
}

/// Whether a puzzle with one solution is what a generated one of this level must be.
pub(super) fn is_of_level(
    puzzle: &Puzzle,
    level: Level,
    board: Board,
    meter: &mut Meter,
) -> Result<bool, Error> {
    let method = Method::new().board(board).up_to(level);
    Ok(match level {
        Level::Extreme => !finishes(puzzle, method.up_to(Level::Expert), meter)?,
        Level::Expert => {
            suppositions(puzzle, method, 1, meter)? == Some(1) && {
                let explanation = reason::explain(puzzle, &Scope::default(), method, meter)?;
                has_one_short_supposition(&explanation)
            }
        }
        _ => start(puzzle, method, meter)?.level(method, meter)? == Some((level, Rest::Finished)),
    })
}

/// Whether the puzzle cannot be finished at the plan's level without the technique it asks for.
pub(super) fn needs_technique(
    puzzle: &Puzzle,
    plan: &Plan<'_>,
    meter: &mut Meter,
) -> Result<bool, Error> {
    let Some((technique, level)) = plan.request.technique.zip(plan.level) else { return Ok(true) };
    let method = Method::new().board(plan.request.board).up_to(level);
    Ok(!finishes(puzzle, method.without(technique), meter)?)
}
