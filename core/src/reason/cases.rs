//! Keeping an argument by cases whole when its step has lost clues or premises.
//!
//! A clue is needless where another rules out the same case, and a premise where the case that it
//! excluded fails anyway. Those cases are then told by the statements that are still cited.

use super::tighten::Question;
use crate::base::{Halt, Sort};
use crate::model::formula::Statement;
use crate::model::{ClueId, Role};
use crate::steps::tighten::drop_needless;
use crate::steps::{Fact, LiarCase, Step};

/// Cases that leave nothing out, each refuted by what the step cites; none if there are no such.
pub(super) fn retold(
    step: &Step,
    mut cases: Vec<LiarCase>,
    dropped: impl Iterator<Item = Fact>,
    question: &mut Question<'_>,
) -> Result<Option<Vec<LiarCase>>, Halt> {
    let puzzle = question.puzzle;
    let is_tried = |clue: &ClueId| cases.iter().any(|case| case.false_clues.contains(clue));
    let (tried, setting): (Vec<_>, Vec<_>) = step.clues.iter().copied().partition(is_tried);
    let Some(model) = cases.first().cloned() else { return Ok(None) };
    let limit = cases.iter().map(|case| case.most).max().unwrap_or(0);
    // Whether a conclusion can be wrong only where some case holds, or only where none does.
    let mut settles = |cases: &[LiarCase], holds: bool, also: Option<Fact>| {
        let whole = |case: &LiarCase| {
            Statement::All(case.supposed.iter().map(|&it| puzzle.fact_statement(it)).collect())
        };
        let some = Statement::any(cases.iter().map(whole).collect());
        question.suffice(&setting, &[(&some, !holds)], &[&step.premises, also.as_slice()].concat())
    };
    for open in dropped.filter(|fact| fact.as_mark().is_some()).filter_map(Fact::negated) {
        // It is a further case if it is possible, and excludes the others.
        if !settles(&cases, true, Some(open))? && settles(&cases, false, Some(open))? {
            let mut case = LiarCase { false_clues: Vec::new(), ..model.clone() };
            case.supposed.pop();
            case.supposed.push(open);
            cases.insert(cases.partition_point(|other| other.supposed < case.supposed), case);
        }
    }
    if !settles(&cases, true, None)? {
        return Ok(None);
    }
    let question = &mut Question { puzzle, failure: None, meter: question.meter };
    for case in &mut cases {
        let known = [&step.premises[..], &case.supposed].concat();
        let mut lies = Vec::new();
        for &clue in &tried {
            let Some(statement) = puzzle.clue(clue).statement() else { continue };
            if question.suffice(&setting, &[(statement, true)], &known)? {
                lies.push(clue);
            }
        }
        let is_known = |&clue: &ClueId| {
            puzzle.clue(clue).role() == Role::Plain
                || step.premises.contains(&Fact::Truth { clue, holds: true })
        };
        if let Some(clue) = lies.iter().copied().find(is_known) {
            (case.false_clues, case.most) = (vec![clue], 0);
            continue;
        }
        let mut are_too_many = |lies: &[ClueId]| {
            let lies = lies.iter().map(|&clue| Fact::Truth { clue, holds: false });
            question.suffice(&setting, &[], &lies.chain(known.clone()).collect::<Vec<_>>())
        };
        if !are_too_many(&lies)? {
            return Ok(None);
        }
        // The statements that the case named before are the last to go.
        lies.order_by_key(|clue| !case.false_clues.contains(clue));
        drop_needless(&mut lies, |lies| Ok(!lies.is_empty() && are_too_many(lies)?))?;
        if lies.is_empty() {
            return Ok(None);
        } else if lies != case.false_clues {
            (case.false_clues, case.most) = (lies, limit);
        }
    }
    Ok(Some(cases))
}
