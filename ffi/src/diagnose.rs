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

exports!(
    /// Makes a review that asks for nothing more.
    fn logigrid_review_new(review: Out<*mut logigrid_review>) {
        give(logigrid_review::default())
    }

    /// Frees a review.
    fn logigrid_review_free(review: Box<logigrid_review>);

    /// Sets the answer that the author means, whole or partial. It is copied.
    fn logigrid_review_set_intended(review: &mut logigrid_review, intended: &logigrid_answer) {
        review.0 = review.0.clone().intended(intended.0.clone());
    }

    /// Sets the level of solver that should be able to finish the puzzle, such as "easy".
    fn logigrid_review_set_level(review: &mut logigrid_review, level: &str) {
        review.0 = review.0.clone().level(level.parse()?);
    }

    /// Sets the most repairs to list; 100 by default.
    fn logigrid_review_set_max_repairs(review: &mut logigrid_review, count: usize) {
        review.0 = review.0.clone().max_repairs(count);
    }

    /// Diagnoses a puzzle. `review` may be null.
    fn logigrid_puzzle_diagnose(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        review: Option<&logigrid_review>,
        diagnosis: Out<*mut logigrid_diagnosis>,
    ) {
        let review = review.map(|review| review.0.clone()).unwrap_or_default();
        give(puzzle.inner.diagnose(&options_of(options, &puzzle.inner)?, &review)?.into())
    }

    /// Frees a diagnosis.
    fn logigrid_diagnosis_free(diagnosis: Box<logigrid_diagnosis>);

    /// The whole diagnosis, as a report in English.
    fn logigrid_diagnosis_text(diagnosis: &logigrid_diagnosis, text: Out<*const c_char>) {
        diagnosis.texts.lend(&diagnosis.inner.to_string())
    }

    /// How many solutions there are. It is never unknown.
    fn logigrid_diagnosis_status(diagnosis: &logigrid_diagnosis, status: Out<logigrid_status>) {
        diagnosis.inner.status.into()
    }

    /// A solution, the one intended if the clues allow it; null where there is none.
    fn logigrid_diagnosis_solution(
        diagnosis: &logigrid_diagnosis,
        solution: Out<*const logigrid_solution>,
    ) {
        lend(diagnosis.solutions[0].as_ref())
    }

    /// Another solution; null unless there are several.
    fn logigrid_diagnosis_other(
        diagnosis: &logigrid_diagnosis,
        solution: Out<*const logigrid_solution>,
    ) {
        lend(diagnosis.solutions[1].as_ref())
    }

    /// No solution: clues that conflict, and do not without any one of them.
    fn logigrid_diagnosis_conflict(
        diagnosis: &logigrid_diagnosis,
        clues: Out<*const logigrid_index_list>,
    ) {
        lend(&diagnosis.conflict)
    }

    /// Several solutions: every tick and cross that they all share.
    fn logigrid_diagnosis_settled(
        diagnosis: &logigrid_diagnosis,
        marks: Out<*const logigrid_mark_list>,
    ) {
        lend(&diagnosis.settled)
    }

    /// Several solutions: the marks against the rows that are right in the solution and wrong in the
    /// other.
    fn logigrid_diagnosis_differences(
        diagnosis: &logigrid_diagnosis,
        marks: Out<*const logigrid_mark_list>,
    ) {
        lend(&diagnosis.differences)
    }

    /// Several solutions: clues that together make the solution the only one.
    fn logigrid_diagnosis_suggestions(
        diagnosis: &logigrid_diagnosis,
        suggestions: Out<*const logigrid_suggestions>,
    ) {
        lend(&diagnosis.suggestions)
    }

    /// One solution: the clues that are each not needed. They may not all be left out together.
    fn logigrid_diagnosis_redundant(
        diagnosis: &logigrid_diagnosis,
        clues: Out<*const logigrid_index_list>,
    ) {
        lend(&diagnosis.redundant)
    }

    /// One solution: clues that suffice, and do not without any one of them.
    fn logigrid_diagnosis_sufficient(
        diagnosis: &logigrid_diagnosis,
        clues: Out<*const logigrid_index_list>,
    ) {
        lend(&diagnosis.sufficient)
    }

    /// The clues that the intended answer breaks.
    fn logigrid_diagnosis_broken(
        diagnosis: &logigrid_diagnosis,
        clues: Out<*const logigrid_index_list>,
    ) {
        lend(&diagnosis.broken)
    }

    /// No solution: the steps from the conflict's clues to a contradiction, for the caller to free.
    /// Only the limits of `options` apply. `method` may be null.
    fn logigrid_diagnosis_explain_conflict(
        diagnosis: &logigrid_diagnosis,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        explanation: Out<*mut logigrid_explanation>,
    ) {
        let (limits, method) = (limits_of(options), method_of(method));
        let explanation = diagnosis.inner.explain_conflict(&limits, &method)?;
        give(explanation.into_any().into())
    }

    /// No solution: how many smallest sets of clues are listed whose removal leaves one.
    fn logigrid_diagnosis_repair_count(diagnosis: &logigrid_diagnosis, count: Out<usize>) {
        diagnosis.repairs.len()
    }

    /// One of those sets, a solution of the other clues, and whether it is their only one.
    fn logigrid_diagnosis_repair(
        diagnosis: &logigrid_diagnosis,
        index: usize,
        clues: Out<*const logigrid_index_list>,
        solution: Out<*const logigrid_solution>,
        unique: Out<bool>,
    ) {
        let repair = at(&diagnosis.repairs, index, "repair")?;
        (lend(&repair.0), lend(&repair.1), repair.2)
    }

    /// Whether there are further repairs than those listed.
    fn logigrid_diagnosis_more_repairs(diagnosis: &logigrid_diagnosis, more: Out<bool>) {
        diagnosis.inner.more_repairs
    }

    /// Whether some solution agrees with the intended answer; false if none was given.
    fn logigrid_diagnosis_allows_intended(diagnosis: &logigrid_diagnosis, allows: Out<bool>) {
        diagnosis.inner.allows_intended == Some(true)
    }

    /// The marks that a solver of the review's level has made when it sticks, and clues that would get
    /// it going again. Both are null if it does not stick.
    fn logigrid_diagnosis_sticking(
        diagnosis: &logigrid_diagnosis,
        marks: Out<*const logigrid_mark_list>,
        suggestions: Out<*const logigrid_suggestions>,
    ) {
        let sticking = diagnosis.sticking.as_ref();
        (lend(sticking.map(|it| &it.0)), lend(sticking.map(|it| &it.1)))
    }
);
