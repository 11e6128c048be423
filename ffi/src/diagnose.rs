//! Diagnosis: what is wrong with a puzzle, and what to change.
//!
//! A diagnosis lends lists of clues, of marks and of suggestions, which last as long as it does.
//! A list that does not apply to its status is empty.

mod lists;

use logigrid::{Diagnosis, Review};

use self::lists::{logigrid_mark_list, logigrid_suggestions};
use crate::explain::{logigrid_explanation, logigrid_method, method_of};
use crate::lists::logigrid_index_list;
use crate::prelude::*;
use crate::score::logigrid_answer;
use crate::solve::logigrid_status;

/// What to hold a puzzle against, beyond having one solution.
#[derive(Default)]
pub struct logigrid_review(Review);

/// What is wrong with a puzzle, and what to change.
pub struct logigrid_diagnosis {
    inner: Diagnosis,
    solutions: [Option<logigrid_solution>; 2],
    conflict: logigrid_index_list,
    repairs: Vec<(logigrid_index_list, logigrid_solution, bool)>,
    settled: logigrid_mark_list,
    differences: logigrid_mark_list,
    suggestions: logigrid_suggestions,
    redundant: logigrid_index_list,
    sufficient: logigrid_index_list,
    broken: logigrid_index_list,
    sticking: Option<(logigrid_mark_list, logigrid_suggestions)>,
    texts: Texts,
}

impl From<Diagnosis> for logigrid_diagnosis {
    fn from(it: Diagnosis) -> Self {
        let repairs = it
            .repairs
            .iter()
            .map(|repair| (repair.clues[..].into(), repair.solution.clone().into(), repair.unique));
        Self {
            solutions: [&it.solution, &it.other].map(|found| found.clone().map(Into::into)),
            conflict: it.conflict[..].into(),
            repairs: repairs.collect(),
            settled: it.settled[..].into(),
            differences: it.differences[..].into(),
            suggestions: it.suggestions[..].into(),
            redundant: it.redundant[..].into(),
            sufficient: it.sufficient[..].into(),
            broken: it.broken[..].into(),
            sticking: it
                .sticking
                .as_ref()
                .map(|it| (it.marks[..].into(), it.suggestions[..].into())),
            texts: Texts::default(),
            inner: it,
        }
    }
}

fn change(
    review: Option<&mut logigrid_review>,
    edit: impl FnOnce(Review) -> Result<Review, Failure>,
) -> logigrid_code {
    guard(|| {
        let review = need(review)?;
        review.0 = edit(review.0.clone())?;
        Ok(())
    })
}

/// Makes a review that asks for nothing more.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_review_new(review: Out<*mut logigrid_review>) -> logigrid_code {
    answer(review, || Ok(give(logigrid_review::default())))
}

/// Frees a review.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_review_free(review: Option<Box<logigrid_review>>) {
    release(review);
}

/// Sets the answer that the author means, whole or partial. It is copied.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_review_set_intended(
    review: Option<&mut logigrid_review>,
    intended: Option<&logigrid_answer>,
) -> logigrid_code {
    change(review, |it| Ok(it.intended(need(intended)?.0.clone())))
}

/// Sets the level of solver that should be able to finish the puzzle, such as "easy".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_review_set_level(
    review: Option<&mut logigrid_review>,
    level: Text,
) -> logigrid_code {
    change(review, |it| Ok(it.level(level.get()?.parse()?)))
}

/// Sets the most repairs to list; 100 by default.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_review_set_max_repairs(
    review: Option<&mut logigrid_review>,
    count: usize,
) -> logigrid_code {
    change(review, |it| Ok(it.max_repairs(count)))
}

/// Diagnoses a puzzle. `review` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_diagnose(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    review: Option<&logigrid_review>,
    diagnosis: Out<*mut logigrid_diagnosis>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, diagnosis, |it| {
        let review = review.map(|review| review.0.clone()).unwrap_or_default();
        Ok(give(it.inner.diagnose(&options_of(options, &it.inner)?, &review)?.into()))
    })
}

/// Frees a diagnosis.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_free(diagnosis: Option<Box<logigrid_diagnosis>>) {
    release(diagnosis);
}

/// The whole diagnosis, as a report in English.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_text(
    diagnosis: Option<&logigrid_diagnosis>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(diagnosis).map(|it| it.texts.lend(&it.inner.to_string())))
}

/// How many solutions there are. It is never unknown.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_status(
    diagnosis: Option<&logigrid_diagnosis>,
    status: Out<logigrid_status>,
) -> logigrid_code {
    answer(status, || Ok(need(diagnosis)?.inner.status.into()))
}

/// A solution, the one intended if the clues allow it; null where there is none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_solution(
    diagnosis: Option<&logigrid_diagnosis>,
    solution: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(diagnosis)?.solutions[0].as_ref())))
}

/// Another solution; null unless there are several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_other(
    diagnosis: Option<&logigrid_diagnosis>,
    solution: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(need(diagnosis)?.solutions[1].as_ref())))
}

/// No solution: clues that conflict, and do not without any one of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_conflict(
    diagnosis: Option<&logigrid_diagnosis>,
    clues: Out<*const logigrid_index_list>,
) -> logigrid_code {
    answer(clues, || Ok(lend(Some(&need(diagnosis)?.conflict))))
}

/// Several solutions: every tick and cross that they all share.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_settled(
    diagnosis: Option<&logigrid_diagnosis>,
    marks: Out<*const logigrid_mark_list>,
) -> logigrid_code {
    answer(marks, || Ok(lend(Some(&need(diagnosis)?.settled))))
}

/// Several solutions: the marks against the rows that are right in the solution and wrong in the
/// other.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_differences(
    diagnosis: Option<&logigrid_diagnosis>,
    marks: Out<*const logigrid_mark_list>,
) -> logigrid_code {
    answer(marks, || Ok(lend(Some(&need(diagnosis)?.differences))))
}

/// Several solutions: clues that together make the solution the only one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_suggestions(
    diagnosis: Option<&logigrid_diagnosis>,
    suggestions: Out<*const logigrid_suggestions>,
) -> logigrid_code {
    answer(suggestions, || Ok(lend(Some(&need(diagnosis)?.suggestions))))
}

/// One solution: the clues that are each not needed. They may not all be left out together.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_redundant(
    diagnosis: Option<&logigrid_diagnosis>,
    clues: Out<*const logigrid_index_list>,
) -> logigrid_code {
    answer(clues, || Ok(lend(Some(&need(diagnosis)?.redundant))))
}

/// One solution: clues that suffice, and do not without any one of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_sufficient(
    diagnosis: Option<&logigrid_diagnosis>,
    clues: Out<*const logigrid_index_list>,
) -> logigrid_code {
    answer(clues, || Ok(lend(Some(&need(diagnosis)?.sufficient))))
}

/// The clues that the intended answer breaks.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_broken(
    diagnosis: Option<&logigrid_diagnosis>,
    clues: Out<*const logigrid_index_list>,
) -> logigrid_code {
    answer(clues, || Ok(lend(Some(&need(diagnosis)?.broken))))
}

/// No solution: the steps from the conflict's clues to a contradiction, for the caller to free.
/// Only the limits of `options` apply. `method` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_explain_conflict(
    diagnosis: Option<&logigrid_diagnosis>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    explanation: Out<*mut logigrid_explanation>,
) -> logigrid_code {
    answer(explanation, || {
        let (limits, method) = (limits_of(options), method_of(method));
        let explanation = need(diagnosis)?.inner.explain_conflict(&limits, &method)?;
        Ok(give(logigrid_explanation::new(explanation)))
    })
}

/// No solution: how many smallest sets of clues are listed whose removal leaves one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_repair_count(
    diagnosis: Option<&logigrid_diagnosis>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(diagnosis)?.repairs.len()))
}

/// One of those sets, a solution of the other clues, and whether it is their only one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_repair(
    diagnosis: Option<&logigrid_diagnosis>,
    index: usize,
    clues: Out<*const logigrid_index_list>,
    solution: Out<*const logigrid_solution>,
    unique: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (clues, solution, unique) = (clues.slot()?, solution.slot()?, unique.slot()?);
        let repair = at(&need(diagnosis)?.repairs, index, "repair")?;
        clues.set(lend(Some(&repair.0)));
        solution.set(lend(Some(&repair.1)));
        unique.set(repair.2);
        Ok(())
    })
}

/// Whether there are further repairs than those listed.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_more_repairs(
    diagnosis: Option<&logigrid_diagnosis>,
    more: Out<bool>,
) -> logigrid_code {
    answer(more, || Ok(need(diagnosis)?.inner.more_repairs))
}

/// Whether some solution agrees with the intended answer; false if none was given.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_allows_intended(
    diagnosis: Option<&logigrid_diagnosis>,
    allows: Out<bool>,
) -> logigrid_code {
    answer(allows, || Ok(need(diagnosis)?.inner.allows_intended == Some(true)))
}

/// The marks that a solver of the review's level has made when it sticks, and clues that would get
/// it going again. Both are null if it does not stick.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_diagnosis_sticking(
    diagnosis: Option<&logigrid_diagnosis>,
    marks: Out<*const logigrid_mark_list>,
    suggestions: Out<*const logigrid_suggestions>,
) -> logigrid_code {
    guard(|| {
        let (marks, suggestions) = (marks.slot()?, suggestions.slot()?);
        let sticking = need(diagnosis)?.sticking.as_ref();
        marks.set(lend(sticking.map(|it| &it.0)));
        suggestions.set(lend(sticking.map(|it| &it.1)));
        Ok(())
    })
}
