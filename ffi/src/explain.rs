//! Explanations and hints.
//!
//! An explanation is a list of steps, each with the clues and facts that it uses and the facts
//! that it makes. What is handed out as `const` belongs to the handle that it came from, and lasts
//! as long as that does.

mod fact;
mod grade;
mod method;
mod parts;
mod step;
mod subject;

use std::sync::{Arc, OnceLock};

use logigrid::{ClueId, Ending, Error, Explanation, Limits, Step};

use crate::prelude::*;
use crate::wording::logigrid_sentence;
use fact::logigrid_fact;
pub(crate) use grade::{logigrid_grade, logigrid_method, method_of};
pub(crate) use parts::logigrid_clue_parts;
pub(crate) use step::{logigrid_step, logigrid_step_list};
pub(crate) use subject::Subject;
use subject::{Source, Whole};

/// How a person would solve a puzzle.
pub struct logigrid_explanation {
    whole: Box<dyn Whole>,
    source: Arc<dyn Source>,
    steps: OnceLock<logigrid_step_list>,
    walkthrough: OnceLock<logigrid_step_list>,
    grade: logigrid_grade,
    ending: Ending,
    given: Vec<logigrid_fact>,
    open: Vec<logigrid_fact>,
    conflict: Vec<ClueId>,
    texts: Texts,
}

impl logigrid_explanation {
    pub(crate) fn new<P: Subject>(explanation: Explanation<P>) -> Self {
        let source: Arc<dyn Source> = Arc::new(explanation.puzzle().clone());
        Self {
            steps: OnceLock::new(),
            walkthrough: OnceLock::new(),
            grade: explanation.grade().clone().into(),
            ending: explanation.ending(),
            given: logigrid_fact::each(&source, explanation.given()),
            open: logigrid_fact::each(&source, explanation.open()),
            conflict: explanation.conflict(),
            texts: Texts::default(),
            whole: Box::new(explanation),
            source,
        }
    }

    /// The library's own value, if it explains this kind of puzzle.
    pub(crate) fn core<P: 'static>(&self) -> Option<&Explanation<P>> {
        self.whole.as_any().downcast_ref()
    }

    fn list(&self, steps: &[Step]) -> logigrid_step_list {
        logigrid_step_list::new(&self.source, steps)
    }
}

/// The steps of a full log, each made when it is asked for.
pub struct logigrid_steps {
    next: Box<dyn Pull>,
    source: Arc<dyn Source>,
    ending: Option<Ending>,
    texts: Texts,
}

/// Gives the next step, and how the steps ended if they have.
pub(crate) trait Pull:
    FnMut(&Limits) -> Result<(Option<Step>, Option<Ending>), Error> + Send
{
}

impl<F: FnMut(&Limits) -> Result<(Option<Step>, Option<Ending>), Error> + Send> Pull for F {}

impl logigrid_steps {
    pub(crate) fn new(
        puzzle: &impl Subject,
        next: impl FnMut(&Limits) -> Result<(Option<Step>, Option<Ending>), Error> + Send + 'static,
    ) -> Self {
        let source = Arc::new(puzzle.clone());
        Self { next: Box::new(next), source, ending: None, texts: Texts::default() }
    }
}

/// Solves a puzzle as a person would, always by the easiest technique that makes progress.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_explain(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    explanation: Out<*mut logigrid_explanation>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, explanation, |it| {
        Ok(give(logigrid_explanation::new(
            it.inner.explain(&options_of(options, &it.inner)?, &method_of(method))?,
        )))
    })
}

/// The next step from the marks given in the options, for the caller to free; null if nothing more
/// follows. It fails with a fault of the kind "wrong_marks" if no solution agrees with them, or
/// "no_solution" if there is none even without them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_hint(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    step: Out<*mut logigrid_step>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, step, |it| {
        Ok(logigrid_step::given(
            &it.inner,
            it.inner.hint(&options_of(options, &it.inner)?, &method_of(method))?,
        ))
    })
}

/// Frees an explanation.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_free(explanation: Option<Box<logigrid_explanation>>) {
    release(explanation);
}

/// The full log: every mark in order, with its reason.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_steps(
    explanation: Option<&logigrid_explanation>,
    steps: Out<*const logigrid_step_list>,
) -> logigrid_code {
    answer(steps, || {
        need(explanation).map(|it| lend(Some(it.steps.get_or_init(|| it.list(it.whole.log())))))
    })
}

/// The steps that the answer needs, with routine folded into the step that caused it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_walkthrough(
    explanation: Option<&logigrid_explanation>,
    steps: Out<*const logigrid_step_list>,
) -> logigrid_code {
    answer(steps, || {
        need(explanation)
            .map(|it| lend(Some(it.walkthrough.get_or_init(|| it.list(it.whole.shown())))))
    })
}

/// The walk-through in English, with its conclusion.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_text(
    explanation: Option<&logigrid_explanation>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || {
        let it = need(explanation)?;
        Ok(it.texts.lend(&it.whole.text()?.to_string()))
    })
}

/// The same in pieces, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_sentence(
    explanation: Option<&logigrid_explanation>,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    answer(sentence, || {
        let it = need(explanation)?;
        Ok(give(it.whole.text()?.into()))
    })
}

/// Its last words, for the caller to free: the answer, what stays open, or the clues that conflict.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_conclusion(
    explanation: Option<&logigrid_explanation>,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    answer(sentence, || {
        let it = need(explanation)?;
        Ok(give(it.whole.conclusion()?.into()))
    })
}

/// How hard it was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_grade(
    explanation: Option<&logigrid_explanation>,
    grade: Out<*const logigrid_grade>,
) -> logigrid_code {
    answer(grade, || need(explanation).map(|it| lend(Some(&it.grade))))
}

/// "solved", "open" (several solutions remain), "contradiction", or "stuck" (more follows, but
/// not by the techniques allowed).
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_ending(
    explanation: Option<&logigrid_explanation>,
    ending: Out<*const c_char>,
) -> logigrid_code {
    answer(ending, || need(explanation).map(|it| it.texts.lend(it.ending.as_str())))
}

/// How many facts it started from.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_given_count(
    explanation: Option<&logigrid_explanation>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(explanation).map(|it| it.given.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_given(
    explanation: Option<&logigrid_explanation>,
    index: usize,
    fact: Out<*const logigrid_fact>,
) -> logigrid_code {
    answer(fact, || {
        let it = need(explanation)?;
        Ok(lend(Some(at(&it.given, index, "fact")?)))
    })
}

/// How many ticks against the rows, values or truths are neither made nor ruled out.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_open_count(
    explanation: Option<&logigrid_explanation>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(explanation).map(|it| it.open.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_open(
    explanation: Option<&logigrid_explanation>,
    index: usize,
    fact: Out<*const logigrid_fact>,
) -> logigrid_code {
    answer(fact, || {
        let it = need(explanation)?;
        Ok(lend(Some(at(&it.open, index, "fact")?)))
    })
}

/// How many clues lie behind the contradiction; 0 if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_conflict_count(
    explanation: Option<&logigrid_explanation>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(explanation).map(|it| it.conflict.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_conflict(
    explanation: Option<&logigrid_explanation>,
    index: usize,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || {
        let it = need(explanation)?;
        Ok(at(&it.conflict, index, "clue")?.index())
    })
}

/// Only the steps behind the tick or cross between two items, for the caller to free. There are
/// none if it was given or is not made. In a model, `a` and `b` are a variable and a value's index.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_explanation_why(
    explanation: Option<&logigrid_explanation>,
    a: usize,
    b: usize,
    steps: Out<*mut logigrid_step_list>,
) -> logigrid_code {
    answer(steps, || {
        let it = need(explanation)?;
        Ok(give(it.list(&it.whole.behind(a, b)?)))
    })
}

/// Starts on the steps of the full log. None is made until it is asked for.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_steps(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    steps: Out<*mut logigrid_steps>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, steps, |it| {
        let mut steps = it.inner.steps(&options_of(options, &it.inner)?, &method_of(method))?;
        Ok(give(logigrid_steps::new(&it.inner, move |limits| {
            Ok((steps.next_within(limits)?, steps.ending()))
        })))
    })
}

/// Frees them. The steps that were pulled stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_steps_free(steps: Option<Box<logigrid_steps>>) {
    release(steps);
}

/// Makes the next step, for the caller to free; null when none is left. Only the limits of the
/// options count. After a stop it can be asked again.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_steps_next(
    steps: Option<&mut logigrid_steps>,
    options: Option<&logigrid_options>,
    step: Out<*mut logigrid_step>,
) -> logigrid_code {
    answer(step, || {
        let steps = need(steps)?;
        let (step, ending) = (steps.next)(&limits_of(options))?;
        steps.ending = ending;
        Ok(step.map_or(std::ptr::null_mut(), |step| give(logigrid_step::of(&steps.source, step))))
    })
}

/// How they ended, as for an explanation; null while steps are left.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_steps_ending(
    steps: Option<&logigrid_steps>,
    ending: Out<*const c_char>,
) -> logigrid_code {
    answer(ending, || need(steps).map(|it| it.texts.lend_optional(it.ending.map(Ending::as_str))))
}
