//! What a benchmark may add to a finished puzzle: spare clues, irrelevant ones, and a question.

use super::plan::{Plan, refuse};
use super::proposals::{Proposal, Proposer, assemble};
use super::statements::one;
use super::{measure, red_herrings};
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Meter};
use crate::model::{ClueType, Expr, ItemId, Puzzle, Shape, Solution};
use crate::steps::{Board, Level};

/// How many spare clues in a row may spoil the level before the puzzle is given up.
const PATIENCE: usize = 60;

/// Why a clue is there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    No,
    Spare,
    Irrelevant,
}

/// Sorted by speaker.
type Clues = Vec<(Proposal, Extra)>;

/// The puzzle of these clues with all that the plan adds, and why each clue is there. There is
/// none if the spare clues cannot be found.
pub(super) fn add(
    plan: &Plan<'_>,
    candidate: usize,
    target: &Solution,
    clues: Vec<Proposal>,
    proposer: &mut Proposer<'_>,
    meter: &mut Meter,
) -> Result<Option<(Puzzle, Vec<Extra>)>, Error> {
    let (request, frame) = (plan.request, target.puzzle());
    proposer.forget_all_but(&clues);
    let mut clues: Clues = clues.into_iter().map(|clue| (clue, Extra::No)).collect();
    if request.spare_clues > 0 {
        let random = &mut plan.random("spare clues", candidate);
        let Some(longer) = with_spares(plan, frame, clues, proposer, random, meter)? else {
            return Ok(None);
        };
        clues = longer;
    }
    let random = &mut plan.random("irrelevant clues", candidate);
    for aside in red_herrings::draw(plan, frame, random)? {
        meter.charge(clues.len())?;
        insert(&mut clues, (aside, Extra::Irrelevant), random);
    }
    let mut puzzle = build(frame, &clues)?;
    if request.question {
        let question = question(&puzzle, target, &mut plan.random("question", candidate));
        let Some(question) = question else {
            let message = "no row has a single item to ask for; leave `question` out";
            return refuse(FaultKind::Impossible, message);
        };
        let mut draft = puzzle.draft().clone();
        draft.questions.push(question.into());
        puzzle = draft.build()?;
    }
    Ok(Some((puzzle, clues.into_iter().map(|(_, extra)| extra).collect())))
}

fn build(frame: &Puzzle, clues: &Clues) -> Result<Puzzle, Error> {
    assemble(frame, clues.iter().map(|(clue, _)| clue))
}

/// Puts a clue anywhere among those of its speaker.
fn insert(clues: &mut Clues, clue: (Proposal, Extra), random: &mut Random) {
    let start = clues.partition_point(|(other, _)| other.speaker < clue.0.speaker);
    let end = clues.partition_point(|(other, _)| other.speaker <= clue.0.speaker);
    clues.insert(start + random.below(end - start + 1), clue);
}

/// Adds true clues, each of which leaves the level as it is, and the technique needed.
fn with_spares(
    plan: &Plan<'_>,
    frame: &Puzzle,
    mut clues: Clues,
    proposer: &mut Proposer<'_>,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Clues>, Error> {
    let board = plan.request.board;
    let level =
        plan.level.map_or_else(|| lowest_level(&build(frame, &clues)?, board, meter), Ok)?;
    let (wanted, mut failures) = (clues.len().saturating_add(plan.request.spare_clues), 0);
    while clues.len() < wanted {
        let spare = proposer.several(1, random, meter)?.pop();
        let Some(spare) = spare.filter(|_| failures < PATIENCE) else { return Ok(None) };
        let mut longer = clues.clone();
        insert(&mut longer, (spare, Extra::Spare), random);
        meter.charge(40 * longer.len())?;
        let trial = build(frame, &longer)?;
        if measure::is_of_level(&trial, level, board, meter)?
            && measure::needs_technique(&trial, plan, meter)?
        {
            (clues, failures) = (longer, 0);
        } else {
            failures += 1;
        }
    }
    Ok(Some(clues))
}

/// The level of a puzzle that needs no supposition.
fn lowest_level(puzzle: &Puzzle, board: Board, meter: &mut Meter) -> Result<Level, Error> {
    for level in [Level::Easy, Level::Medium] {
        if measure::is_of_level(puzzle, level, board, meter)? {
            return Ok(level);
        }
    }
    Ok(Level::Hard)
}

/// Asks for one row's item in a category; if it can, in one of which no clue names an item beside
/// that row. To avoid only the right item would tell that those named are wrong.
fn question(puzzle: &Puzzle, target: &Solution, random: &mut Random) -> Option<Expr> {
    let shapes: Vec<_> = puzzle.clues().map(|clue| clue.shape()).collect();
    let (mut stated, mut named, mut hidden) = (Vec::new(), Vec::new(), Vec::new());
    for subject in (0..puzzle.items().len()).map(ItemId::new) {
        let row = target.rows_of(subject).next().filter(|_| puzzle[subject].names_row());
        for category in puzzle.categories().iter().filter(|it| !it.is_several()) {
            let answer = row.and_then(|row| target.items(row, category.id()).next());
            if answer.is_some_and(|answer| answer != subject) {
                let is_beside = |shape: &&Shape| {
                    shape.items.contains(&subject)
                        && shape.items.iter().any(|&it| puzzle[it].category() == category.id())
                };
                let mut beside = shapes.iter().filter(is_beside).peekable();
                let list = match beside.peek().is_some() {
                    false => &mut hidden,
                    true if beside.any(|shape| shape.clue_type == ClueType::Same) => &mut stated,
                    true => &mut named,
                };
                list.push((category.name(), subject));
            }
        }
    }
    let (category, subject) = [hidden, named, stated].iter().find_map(|list| one(list, random))?;
    Some(Expr::call(category, vec![puzzle.item_expr(subject)]))
}
