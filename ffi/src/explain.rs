//! Explanations and hints.
//!
//! An explanation is a list of steps, each with the clues and facts that it uses and the facts
//! that it makes. What is handed out as `const` belongs to the handle that it came from, and lasts
//! as long as that does. The facts of a model are values, for `logigrid_fact_value`.

mod fact;
pub(crate) mod grade;
mod method;
mod parts;
mod step;

use std::sync::OnceLock;

use logigrid::{AnyPuzzle, ClueId, Ending, Explanation, Kind, Limits, Step, Steps, Wording};

use crate::marks::mark_at;
use crate::prelude::*;
use crate::variables::model::logigrid_model;
use crate::wording::logigrid_sentence;
use fact::logigrid_fact;
pub(crate) use grade::logigrid_grade;
pub(crate) use method::{logigrid_method, method_of};
pub(crate) use parts::logigrid_clue_parts;
pub(crate) use step::{logigrid_step, logigrid_step_list};

/// How a person would solve a puzzle.
pub struct logigrid_explanation {
    pub(crate) inner: Explanation<AnyPuzzle>,
    steps: OnceLock<logigrid_step_list>,
    walkthrough: OnceLock<logigrid_step_list>,
    grade: logigrid_grade,
    given: Vec<logigrid_fact>,
    open: Vec<logigrid_fact>,
    conflict: Vec<ClueId>,
    texts: Texts,
}

impl From<Explanation<AnyPuzzle>> for logigrid_explanation {
    fn from(inner: Explanation<AnyPuzzle>) -> Self {
        Self {
            steps: OnceLock::new(),
            walkthrough: OnceLock::new(),
            grade: inner.grade().clone().into(),
            given: logigrid_fact::each(inner.puzzle(), inner.given()),
            open: logigrid_fact::each(inner.puzzle(), inner.open()),
            conflict: inner.conflict(),
            texts: Texts::default(),
            inner,
        }
    }
}

impl logigrid_explanation {
    fn of(
        puzzle: &AnyPuzzle,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
    ) -> Result<Self, Failure> {
        Ok(puzzle.explain(&any_options(options, puzzle)?, &method_of(method))?.into())
    }

    fn list(&self, steps: &[Step]) -> logigrid_step_list {
        logigrid_step_list::new(self.inner.puzzle(), steps)
    }

    fn why(&self, a: usize, b: usize, limits: &Limits) -> Result<logigrid_step_list, Failure> {
        Ok(self.list(&self.inner.behind(mark_at(self.inner.puzzle(), a, b, true), limits)?))
    }
}

/// The steps of a full log, each made when it is asked for.
pub struct logigrid_steps {
    inner: Steps,
    puzzle: AnyPuzzle,
    texts: Texts,
}

impl logigrid_steps {
    fn of(
        puzzle: AnyPuzzle,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
    ) -> Result<Self, Failure> {
        let inner = puzzle.steps(&any_options(options, &puzzle)?, &method_of(method))?;
        Ok(Self { inner, puzzle, texts: Texts::default() })
    }
}

fn hint(
    puzzle: &AnyPuzzle,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
) -> Result<Option<logigrid_step>, Failure> {
    let step = puzzle.hint(&any_options(options, puzzle)?, &method_of(method))?;
    Ok(step.map(|step| logigrid_step::new(puzzle, step)))
}

exports!(
    /// Solves a puzzle as a person would, always by the easiest technique that makes progress.
    fn logigrid_puzzle_explain(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        explanation: Out<*mut logigrid_explanation>,
    ) {
        give(logigrid_explanation::of(&puzzle.inner.to_any(), options, method)?)
    }

    /// The same for a model.
    fn logigrid_model_explain(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        explanation: Out<*mut logigrid_explanation>,
    ) {
        give(logigrid_explanation::of(&model.kind, options, method)?)
    }

    /// The next step from the marks given in the options, for the caller to free; null if nothing more
    /// follows. It fails with a fault of the kind "wrong_marks" if no solution agrees with them, or
    /// "no_solution" if there is none even without them.
    fn logigrid_puzzle_hint(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        step: Out<*mut logigrid_step>,
    ) {
        give_optional(hint(&puzzle.inner.to_any(), options, method)?)
    }

    /// The same for a model.
    fn logigrid_model_hint(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        step: Out<*mut logigrid_step>,
    ) {
        give_optional(hint(&model.kind, options, method)?)
    }

    /// Frees an explanation.
    fn logigrid_explanation_free(explanation: Box<logigrid_explanation>);

    /// The full log: every mark in order, with its reason.
    fn logigrid_explanation_steps(
        explanation: &logigrid_explanation,
        steps: Out<*const logigrid_step_list>,
    ) {
        lend(explanation.steps.get_or_init(|| explanation.list(explanation.inner.steps())))
    }

    /// The steps that a reader is told. Each rests on plain clues and on what earlier ones said.
    fn logigrid_explanation_walkthrough(
        explanation: &logigrid_explanation,
        steps: Out<*const logigrid_step_list>,
    ) {
        lend(
            explanation
                .walkthrough
                .get_or_init(|| explanation.list(explanation.inner.walkthrough())),
        )
    }

    /// The walk-through in English, with its conclusion.
    fn logigrid_explanation_text(explanation: &logigrid_explanation, text: Out<*const c_char>) {
        let words = explanation.inner.puzzle().wording().walkthrough(&explanation.inner)?;
        explanation.texts.lend(&words.to_string())
    }

    /// The same in pieces, for the caller to free.
    fn logigrid_explanation_sentence(
        explanation: &logigrid_explanation,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(explanation.inner.puzzle().wording().walkthrough(&explanation.inner)?.into())
    }

    /// Its last words, for the caller to free: the answer, what stays open, or the clues that conflict.
    fn logigrid_explanation_conclusion(
        explanation: &logigrid_explanation,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(explanation.inner.puzzle().wording().ending(&explanation.inner)?.into())
    }

    /// How hard it was.
    fn logigrid_explanation_grade(
        explanation: &logigrid_explanation,
        grade: Out<*const logigrid_grade>,
    ) {
        lend(&explanation.grade)
    }

    /// "solved", "open" (several solutions remain), "contradiction", or "stuck" (more follows, but
    /// not by the techniques allowed).
    fn logigrid_explanation_ending(explanation: &logigrid_explanation, ending: Out<*const c_char>) {
        explanation.texts.lend(explanation.inner.ending().as_str())
    }

    /// How many facts it started from.
    fn logigrid_explanation_given_count(explanation: &logigrid_explanation, count: Out<usize>) {
        explanation.given.len()
    }

    /// One of them.
    fn logigrid_explanation_given(
        explanation: &logigrid_explanation,
        index: usize,
        fact: Out<*const logigrid_fact>,
    ) {
        lend(at(&explanation.given, index, "fact")?)
    }

    /// How many ticks against the rows, values or truths are neither made nor ruled out.
    fn logigrid_explanation_open_count(explanation: &logigrid_explanation, count: Out<usize>) {
        explanation.open.len()
    }

    /// One of them.
    fn logigrid_explanation_open(
        explanation: &logigrid_explanation,
        index: usize,
        fact: Out<*const logigrid_fact>,
    ) {
        lend(at(&explanation.open, index, "fact")?)
    }

    /// How many clues lie behind the contradiction; 0 if there is none.
    fn logigrid_explanation_conflict_count(explanation: &logigrid_explanation, count: Out<usize>) {
        explanation.conflict.len()
    }

    /// One of them.
    fn logigrid_explanation_conflict(
        explanation: &logigrid_explanation,
        index: usize,
        clue: Out<usize>,
    ) {
        at(&explanation.conflict, index, "clue")?.index()
    }

    /// Only the steps behind the tick or cross between two items, for the caller to free. There are
    /// none if it was given or is not made. In a model, `a` and `b` are a variable and a value's index.
    fn logigrid_explanation_why(
        explanation: &logigrid_explanation,
        a: usize,
        b: usize,
        steps: Out<*mut logigrid_step_list>,
    ) {
        give(explanation.why(a, b, &Limits::new())?)
    }

    /// The same, under the limits of the options.
    fn logigrid_explanation_why_within(
        explanation: &logigrid_explanation,
        a: usize,
        b: usize,
        options: Option<&logigrid_options>,
        steps: Out<*mut logigrid_step_list>,
    ) {
        give(explanation.why(a, b, &limits_of(options))?)
    }

    /// Starts on the steps of the full log. None is made until it is asked for.
    fn logigrid_puzzle_steps(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        steps: Out<*mut logigrid_steps>,
    ) {
        give(logigrid_steps::of(puzzle.inner.to_any(), options, method)?)
    }

    /// The same for a model.
    fn logigrid_model_steps(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        steps: Out<*mut logigrid_steps>,
    ) {
        give(logigrid_steps::of(model.kind.clone(), options, method)?)
    }

    /// Frees them. The steps that were pulled stay valid.
    fn logigrid_steps_free(steps: Box<logigrid_steps>);

    /// Makes the next step, for the caller to free; null when none is left. Only the limits of the
    /// options count. After a stop it can be asked again.
    fn logigrid_steps_next(
        steps: &mut logigrid_steps,
        options: Option<&logigrid_options>,
        step: Out<*mut logigrid_step>,
    ) {
        let step = steps.inner.next_within(&limits_of(options))?;
        give_optional(step.map(|step| logigrid_step::new(&steps.puzzle, step)))
    }

    /// How they ended, as for an explanation; null while steps are left.
    fn logigrid_steps_ending(steps: &logigrid_steps, ending: Out<*const c_char>) {
        steps.texts.lend_optional(steps.inner.ending().map(Ending::as_str))
    }
);
