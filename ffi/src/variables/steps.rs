//! Explanations and hints for a model.
//!
//! A step's marks follow from just its clues and premises. One that makes no mark is a
//! contradiction. Steps that an explanation or another step shows last as long as it does.

use logigrid::{Argument, Error, Explanation, Fact, Step, Wording};

use super::grade::{logigrid_grade, logigrid_method, method_of};
use super::model::{call, logigrid_model};
use crate::prelude::*;

/// One deduction.
pub struct logigrid_model_step {
    inner: Step,
    text: String,
    substeps: Vec<logigrid_model_step>,
    texts: Texts,
}

/// How a person would solve a model.
pub struct logigrid_model_explanation {
    steps: Vec<logigrid_model_step>,
    walkthrough: Vec<logigrid_model_step>,
    grade: logigrid_grade,
    ending: &'static str,
    open: Vec<Fact>,
    text: String,
    texts: Texts,
}

fn worded<P>(english: &impl Wording<P>, steps: &[Step]) -> Result<Vec<logigrid_model_step>, Error> {
    let word = |step: &Step| {
        let (text, substeps) = (english.step(step)?.to_string(), worded(english, &step.substeps)?);
        Ok(logigrid_model_step { inner: step.clone(), text, substeps, texts: Texts::default() })
    };
    steps.iter().map(word).collect()
}

fn explained<P>(
    english: &impl Wording<P>,
    made: &Explanation<P>,
) -> Result<logigrid_model_explanation, Error> {
    Ok(logigrid_model_explanation {
        steps: worded(english, made.steps())?,
        walkthrough: worded(english, made.walkthrough())?,
        grade: made.grade().clone().into(),
        ending: made.ending().as_str(),
        open: made.open().to_vec(),
        text: english.walkthrough(made)?.to_string(),
        texts: Texts::default(),
    })
}

/// The same expression for a plain model, or for the Dominosa that it is the model of.
macro_rules! either {
    ($model:expr, $own:ident => $body:expr) => {
        match (&$model.dominosa, &$model.inner) {
            (Some($own), _) => $body,
            (None, $own) => $body,
        }
    };
}

fn write_mark(
    (variable, value, holds): (Out<usize>, Out<usize>, Out<bool>),
    find: impl FnOnce() -> Result<Fact, Failure>,
) -> logigrid_code {
    guard(|| {
        let slots = (variable.slot()?, value.slot()?, holds.slot()?);
        if let Fact::Value { variable, value, holds } = find()? {
            slots.0.set(variable);
            slots.1.set(value);
            slots.2.set(holds);
        }
        Ok(())
    })
}

/// Solves it as a person would, always by the easiest technique that makes progress.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explain(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    explanation: Out<*mut logigrid_model_explanation>,
) -> logigrid_code {
    call(model, options, explanation, |model, options| {
        let method = method_of(method);
        Ok(give(either!(model, own => explained(&own.english(), &own.explain(options, &method)?)?)))
    })
}

/// The grade of the explanation, with less work.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_grade(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    grade: Out<*mut logigrid_grade>,
) -> logigrid_code {
    call(model, options, grade, |model, options| {
        Ok(give(either!(model, own => own.grade(options, &method_of(method))?).into()))
    })
}

/// The next step from the given marks; null if there is none. If no solution agrees with the
/// marks, it fails with a fault of the kind "wrong_marks".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_hint(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    step: Out<*mut logigrid_model_step>,
) -> logigrid_code {
    call(model, options, step, |model, options| {
        let method = method_of(method);
        let mut found =
            either!(model, own => worded(&own.english(), own.hint(options, &method)?.as_slice())?);
        Ok(found.pop().map_or(std::ptr::null_mut(), give))
    })
}

/// Frees an explanation.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_free(
    explanation: Option<Box<logigrid_model_explanation>>,
) {
    release(explanation);
}

/// The walk-through and its ending, in English.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_text(
    explanation: Option<&logigrid_model_explanation>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(explanation).map(|own| own.texts.lend(&own.text)))
}

/// Where it ends: "solved", "open", "contradiction" or "stuck".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_ending(
    explanation: Option<&logigrid_model_explanation>,
    ending: Out<*const c_char>,
) -> logigrid_code {
    answer(ending, || need(explanation).map(|own| own.texts.lend(own.ending)))
}

/// How hard it was.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_grade(
    explanation: Option<&logigrid_model_explanation>,
    grade: Out<*const logigrid_grade>,
) -> logigrid_code {
    answer(grade, || Ok(lend(Some(&need(explanation)?.grade))))
}

/// How many steps the full log has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_step_count(
    explanation: Option<&logigrid_model_explanation>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(explanation)?.steps.len()))
}

/// One step of the full log.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_step(
    explanation: Option<&logigrid_model_explanation>,
    index: usize,
    step: Out<*const logigrid_model_step>,
) -> logigrid_code {
    answer(step, || Ok(lend(Some(at(&need(explanation)?.steps, index, "step")?))))
}

/// How many steps the walk-through has. It folds cross-outs into their cause.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_walkthrough_count(
    explanation: Option<&logigrid_model_explanation>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(explanation)?.walkthrough.len()))
}

/// One step of the walk-through.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_walkthrough(
    explanation: Option<&logigrid_model_explanation>,
    index: usize,
    step: Out<*const logigrid_model_step>,
) -> logigrid_code {
    answer(step, || Ok(lend(Some(at(&need(explanation)?.walkthrough, index, "step")?))))
}

/// How many marks are neither made nor ruled out.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_open_count(
    explanation: Option<&logigrid_model_explanation>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(explanation)?.open.len()))
}

/// One of those marks.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explanation_open(
    explanation: Option<&logigrid_model_explanation>,
    index: usize,
    variable: Out<usize>,
    value: Out<usize>,
    holds: Out<bool>,
) -> logigrid_code {
    write_mark((variable, value, holds), || at(&need(explanation)?.open, index, "mark").copied())
}

/// Frees a hint.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_free(step: Option<Box<logigrid_model_step>>) {
    release(step);
}

/// The name of the step's technique.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_technique(
    step: Option<&logigrid_model_step>,
    technique: Out<*const c_char>,
) -> logigrid_code {
    answer(technique, || need(step).map(|step| step.texts.lend(step.inner.technique.as_str())))
}

/// The step in English, without the detail of its substeps.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_text(
    step: Option<&logigrid_model_step>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(step).map(|step| step.texts.lend(&step.text)))
}

/// How many rules it uses.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_clue_count(
    step: Option<&logigrid_model_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(step)?.inner.clues.len()))
}

/// One of those rules.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_clue(
    step: Option<&logigrid_model_step>,
    index: usize,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || Ok(at(&need(step)?.inner.clues, index, "clue")?.index()))
}

/// How many earlier marks it uses.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_premise_count(
    step: Option<&logigrid_model_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(step)?.inner.premises.len()))
}

/// One of those earlier marks.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_premise(
    step: Option<&logigrid_model_step>,
    index: usize,
    variable: Out<usize>,
    value: Out<usize>,
    holds: Out<bool>,
) -> logigrid_code {
    write_mark((variable, value, holds), || {
        at(&need(step)?.inner.premises, index, "premise").copied()
    })
}

/// How many marks it makes.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_mark_count(
    step: Option<&logigrid_model_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(step)?.inner.conclusions.len()))
}

/// One of the marks that it makes.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_mark(
    step: Option<&logigrid_model_step>,
    index: usize,
    variable: Out<usize>,
    value: Out<usize>,
    holds: Out<bool>,
) -> logigrid_code {
    write_mark((variable, value, holds), || {
        at(&need(step)?.inner.conclusions, index, "mark").copied()
    })
}

/// The mark that its substeps start from. The variable is `LOGIGRID_NONE` if it supposes none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_supposed(
    step: Option<&logigrid_model_step>,
    variable: Out<usize>,
    value: Out<usize>,
    holds: Out<bool>,
) -> logigrid_code {
    write_mark((variable, value, holds), || {
        Ok(match need(step)?.inner.argument {
            Argument::Refutation(fact) | Argument::Case(fact) => fact,
            _ => Fact::Value { variable: crate::puzzle::NONE, value: 0, holds: false },
        })
    })
}

/// How many steps it has inside: those of a supposition, or its cases.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_substep_count(
    step: Option<&logigrid_model_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(step)?.substeps.len()))
}

/// One of those steps.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_step_substep(
    step: Option<&logigrid_model_step>,
    index: usize,
    substep: Out<*const logigrid_model_step>,
) -> logigrid_code {
    answer(substep, || Ok(lend(Some(at(&need(step)?.substeps, index, "substep")?))))
}
