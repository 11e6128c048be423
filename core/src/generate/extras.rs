//! What a benchmark may add to a finished puzzle: spare clues, irrelevant ones, and a question.

use super::measure::{self, Miss};
use super::plan::{Plan, refuse};
use super::proposals::{Form, Proposal, Proposer, assemble};
use super::statements::one;
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Meter};
use crate::build;
use crate::model::{CategoryId, ClueType, Expr, ItemId, Puzzle, Solution};
use crate::steps::Level;

/// How many spare clues in a row may spoil the level before the puzzle is given up.
const PATIENCE: usize = 40;

/// Why a clue is there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    No,
    Spare,
    Irrelevant,
}

/// The puzzle of these clues with all that the plan adds, and why each clue is there.
pub(super) fn add(
    plan: &Plan<'_>,
    candidate: usize,
    target: &Solution,
    clues: Vec<Proposal>,
    proposer: &mut Proposer<'_>,
    meter: &mut Meter,
) -> Result<Result<(Puzzle, Vec<Extra>), Miss>, Error> {
    let (request, frame) = (plan.request, target.puzzle());
    let random = &mut plan.random("extras", candidate);
    let build = |clues: &[(Proposal, Extra)]| assemble(frame, clues.iter().map(|clue| &clue.0));
    let mut clues: Vec<_> = clues.into_iter().map(|clue| (clue, Extra::No)).collect();
    let mut puzzle = build(&clues)?;
    if request.spare_clues > 0 || request.irrelevant_clues > 0 {
        let level = plan.level.map_or_else(|| lowest_level(&puzzle, meter), Ok)?;
        let mut idle = irrelevant(frame, request.irrelevant_clues, random)?;
        let (mut spare, mut failures) = (0, 0);
        while !idle.is_empty() || spare < request.spare_clues {
            let clue = match idle.last() {
                Some(clue) => Some((clue.clone(), Extra::Irrelevant)),
                None => proposer.several(1, random, meter)?.pop().map(|it| (it, Extra::Spare)),
            };
            let Some(clue) = clue.filter(|_| failures < PATIENCE) else {
                return Ok(Err(Miss::Spare));
            };
            let mut longer = clues.clone();
            longer.insert(random.below(clues.len() + 1), clue);
            longer.sort_by_key(|clue| clue.0.speaker);
            let trial = build(&longer)?;
            if measure::is_of_level(&trial, level, meter)?
                && measure::needs_technique(&trial, plan, meter)?
            {
                spare += usize::from(idle.pop().is_none());
                (clues, puzzle, failures) = (longer, trial, 0);
            } else {
                failures += 1;
            }
        }
    }
    if request.question {
        let question = question(&puzzle, target, &mut plan.random("question", candidate));
        let mut draft = puzzle.draft().clone();
        draft.questions.extend(question);
        puzzle = draft.build()?;
    }
    Ok(Ok((puzzle, clues.into_iter().map(|(_, extra)| extra).collect())))
}

/// The level of a puzzle that needs no supposition.
fn lowest_level(puzzle: &Puzzle, meter: &mut Meter) -> Result<Level, Error> {
    for level in [Level::Easy, Level::Medium] {
        if measure::is_of_level(puzzle, level, meter)? {
            return Ok(level);
        }
    }
    Ok(Level::Hard)
}

/// Clues that only repeat the rules: that two items of a category are different rows, or where
/// items repeat, that a row has one of them.
fn irrelevant(frame: &Puzzle, count: usize, random: &mut Random) -> Result<Vec<Proposal>, Error> {
    let mut gists = Vec::new();
    for category in frame.categories().iter().skip(1).filter(|_| count > 0) {
        if category.is_one_to_one() {
            let earlier = |b| category.items().filter(move |&a| a < b).map(move |a| (a, Some(b)));
            gists.extend(category.items().flat_map(earlier).map(|pair| (category, pair)));
        } else if category.is_total() && category.item_count() > 1 {
            gists.extend(frame[CategoryId::ROWS].items().map(|row| (category, (row, None))));
        }
    }
    if gists.len() < count {
        let most = gists.len();
        let message =
            format!("a puzzle of this size has only {most} irrelevant clues; ask for fewer");
        return refuse(FaultKind::Impossible, message);
    }
    random.shuffle(&mut gists);
    let clues = gists.into_iter().take(count).map(|(category, (a, b))| {
        let (a, all) = (frame.item_expr(a), category.items().map(|item| frame.item_expr(item)));
        let (clue_type, statement) = match b {
            Some(b) => (ClueType::Different, a.is_not(frame.item_expr(b))),
            None => (ClueType::EitherOr, build::either_or(a, all)),
        };
        Proposal { form: Form::Named(clue_type), speaker: None, statement }
    });
    Ok(clues.collect())
}

/// Asks for one row's item in a category; if it can, for one that no clue names beside that row.
fn question(puzzle: &Puzzle, target: &Solution, random: &mut Random) -> Option<Expr> {
    let mentions: Vec<_> = puzzle.clues().map(|clue| clue.shape().items).collect();
    let (mut plain, mut hidden) = (Vec::new(), Vec::new());
    for subject in (0..puzzle.items().len()).map(ItemId::new) {
        let row = target.rows_of(subject).next().filter(|_| puzzle[subject].names_row());
        for category in puzzle.categories().iter().filter(|it| !it.is_several()) {
            let answer = row.and_then(|row| target.items(row, category.id()).next());
            if let Some(answer) = answer.filter(|&answer| answer != subject) {
                let is_named = |it: &Vec<ItemId>| it.contains(&subject) && it.contains(&answer);
                let list = if mentions.iter().any(is_named) { &mut plain } else { &mut hidden };
                list.push((category.name(), subject));
            }
        }
    }
    let (category, subject) = one(&hidden, random).or_else(|| one(&plain, random))?;
    Some(Expr::call(category, vec![puzzle.item_expr(subject)]))
}
