//! Checks a draft and works out what its clues mean. Text, JSON and builders all pass here.

mod arithmetic;
mod calls;
mod categories;
mod lines;
mod names;
mod numbers;
mod questions;
mod respell;
mod statements;
mod terms;

use std::sync::Arc;

use super::formula::Term;
use super::puzzle::Parts;
use super::question::Part;
use super::{Draft, Expr, Puzzle, caps};
use crate::base::{Error, Fault, FaultKind};
use terms::Elaborator;

/// Checking ends here: more would help nobody, and each suggestion costs a search.
const MOST_FAULTS: usize = 100;

/// Boxed, because results are passed up through every level of a tree.
type Checked<T> = Result<T, Box<Fault>>;

#[cold]
fn fault<T>(kind: FaultKind, at: &Expr, message: impl Into<String>) -> Checked<T> {
    Err(placed(Fault::new(kind, message), at))
}

#[cold]
fn placed(fault: Fault, at: &Expr) -> Box<Fault> {
    Box::new(fault.at(at.span()))
}

#[cold]
fn too_deep() -> Fault {
    let message =
        format!("this is nested more than {} deep; split it into several clues", caps::NESTING);
    Fault::new(FaultKind::TooLarge, message)
}

/// Whether a name in another letter case may be behind the faults.
fn misses_name(faults: &[Fault]) -> bool {
    let has = |kind| faults.iter().any(|fault| fault.kind == kind);
    (has(FaultKind::UnknownName) || has(FaultKind::Type)) && !has(FaultKind::TooLarge)
}

pub(super) fn build(mut draft: Draft) -> Result<Puzzle, Error> {
    let wordings = draft.clues.iter_mut().map(|clue| &mut clue.wording);
    let asked = draft.questions.iter_mut().flat_map(|question| {
        question.choices.iter_mut().map(|it| &mut it.wording).chain([&mut question.wording])
    });
    let wordings = wordings.chain(asked);
    for wording in wordings.chain(draft.definitions.iter_mut().map(|found| &mut found.wording)) {
        wording.take_if(|wording| wording.is_empty());
    }
    let (mut puzzle, mut faults) = check(draft);
    if misses_name(&faults)
        && let Some(respelled) = respell::draft(puzzle.draft())
    {
        (puzzle, faults) = check(respelled);
    }
    if faults.is_empty() {
        return Ok(puzzle);
    }
    Fault::sort(&mut faults);
    // A fault in a list or a definition is met again at each use.
    faults.dedup_by(|a, b| {
        a.span.range() == b.span.range()
            && a.message == b.message
            && (a.part == b.part || a.span.range().end > 0)
    });
    faults.truncate(MOST_FAULTS);
    Err(Error::Invalid(faults))
}

/// The puzzle is whole only if there are no faults.
fn check(draft: Draft) -> (Puzzle, Vec<Fault>) {
    let mut faults = Vec::new();
    let mut parts = Parts::default();
    let usable = categories::add_all(&draft, &mut parts, &mut faults);
    parts.draft = draft;
    let mut puzzle = Puzzle(Arc::new(parts));
    if usable && faults.len() < MOST_FAULTS {
        lines::add_all(&mut puzzle, &mut faults);
    }
    (puzzle, faults)
}

pub(super) fn term(puzzle: &Puzzle, expr: &Expr) -> Result<Term, Error> {
    lone(puzzle, expr, Elaborator::term)
}

pub(super) fn part(
    puzzle: &Puzzle,
    expr: &Expr,
    is_choice: bool,
    truths: &[Option<bool>],
) -> Result<Part, Error> {
    lone(puzzle, expr, |elaborator, expr| elaborator.part(expr, is_choice, truths))
}

/// Elaborates an expression that is no line of the puzzle.
fn lone<'p, T>(
    puzzle: &'p Puzzle,
    expr: &Expr,
    elaborate: impl Fn(&mut Elaborator<'p>, &Expr) -> Checked<T>,
) -> Result<T, Error> {
    let elaborate = |expr: &Expr| Elaborator::new(puzzle).checked(expr, &elaborate);
    match elaborate(expr) {
        Err(Error::Invalid(faults)) if misses_name(&faults) => {
            elaborate(&respell::expr(puzzle.draft(), expr))
        }
        result => result,
    }
}
