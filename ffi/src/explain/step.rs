//! Steps.
//!
//! A step's conclusions follow from just its clues and premises, with the shape of the categories
//! and the `truthful`, `lying` and `false clues` lines.

use std::sync::{Arc, OnceLock};

use logigrid::{Argument, Puzzle, Step};

use super::fact::logigrid_fact;
use super::subject::{Source, Subject};
use crate::prelude::*;
use crate::wording::logigrid_sentence;

/// One deduction.
pub struct logigrid_step {
    pub(crate) inner: Step,
    source: Arc<dyn Source>,
    premises: Vec<logigrid_fact>,
    conclusions: Vec<logigrid_fact>,
    supposed: Option<logigrid_fact>,
    clash: Option<logigrid_fact>,
    substeps: OnceLock<logigrid_step_list>,
    folded: OnceLock<logigrid_step_list>,
    texts: Texts,
}

/// Steps in order.
pub struct logigrid_step_list {
    steps: Vec<logigrid_step>,
    source: Arc<dyn Source>,
}

/// The step that a folded one is worded as.
fn main_step(step: &Step) -> &Step {
    step.folded.first().unwrap_or(step)
}

impl logigrid_step {
    pub(crate) fn new(puzzle: &impl Subject, step: Step) -> Self {
        let source: Arc<dyn Source> = Arc::new(puzzle.clone());
        Self::of(&source, step)
    }

    /// Hands a step to the caller; null for `None`.
    pub(crate) fn given(puzzle: &impl Subject, step: Option<Step>) -> *mut Self {
        step.map_or(std::ptr::null_mut(), |step| give(Self::new(puzzle, step)))
    }

    pub(crate) fn is_of(&self, puzzle: &Puzzle) -> bool {
        self.source.grid() == Some(puzzle)
    }

    pub(super) fn of(source: &Arc<dyn Source>, inner: Step) -> Self {
        let supposed = match main_step(&inner).argument {
            Argument::Refutation(fact) | Argument::Case(fact) => Some(fact),
            _ => None,
        };
        Self {
            source: Arc::clone(source),
            premises: logigrid_fact::each(source, &inner.premises),
            conclusions: logigrid_fact::each(source, &inner.conclusions),
            supposed: supposed.map(|fact| logigrid_fact::new(source, fact)),
            clash: inner.clash.map(|fact| logigrid_fact::new(source, fact)),
            substeps: OnceLock::new(),
            folded: OnceLock::new(),
            texts: Texts::default(),
            inner,
        }
    }

    fn lend_list(
        &self,
        kept: &OnceLock<logigrid_step_list>,
        steps: &[Step],
    ) -> *const logigrid_step_list {
        lend(Some(kept.get_or_init(|| logigrid_step_list::new(&self.source, steps))))
    }
}

impl logigrid_step_list {
    pub(crate) fn of(puzzle: &Puzzle, steps: &[Step]) -> Self {
        let source: Arc<dyn Source> = Arc::new(puzzle.clone());
        Self::new(&source, steps)
    }

    pub(super) fn new(source: &Arc<dyn Source>, steps: &[Step]) -> Self {
        let steps = steps.iter().map(|step| logigrid_step::of(source, step.clone()));
        Self { steps: steps.collect(), source: Arc::clone(source) }
    }
}

/// How many steps a list has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_list_count(
    list: Option<&logigrid_step_list>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(list).map(|it| it.steps.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_list_at(
    list: Option<&logigrid_step_list>,
    index: usize,
    step: Out<*const logigrid_step>,
) -> logigrid_code {
    answer(step, || {
        let it = need(list)?;
        Ok(lend(Some(at(&it.steps, index, "step")?)))
    })
}

/// The steps as numbered lines, with substeps indented, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_list_sentence(
    list: Option<&logigrid_step_list>,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    answer(sentence, || {
        let list = need(list)?;
        let steps: Vec<_> = list.steps.iter().map(|step| step.inner.clone()).collect();
        Ok(give(list.source.say_lines(&steps)?.into()))
    })
}

/// Frees a list that is the caller's own.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_list_free(list: Option<Box<logigrid_step_list>>) {
    release(list);
}

/// Frees a step that is the caller's own.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_free(step: Option<Box<logigrid_step>>) {
    release(step);
}

/// The name of its technique, such as "cross_out".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_technique(
    step: Option<&logigrid_step>,
    technique: Out<*const c_char>,
) -> logigrid_code {
    answer(technique, || need(step).map(|it| it.texts.lend(it.inner.technique.as_str())))
}

/// The level of its technique.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_level(
    step: Option<&logigrid_step>,
    level: Out<*const c_char>,
) -> logigrid_code {
    answer(level, || need(step).map(|it| it.texts.lend(it.inner.technique.level().as_str())))
}

/// Its sentence, without the detail of its substeps.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_text(
    step: Option<&logigrid_step>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || {
        let it = need(step)?;
        Ok(it.texts.lend(&it.source.say_step(&it.inner)?.to_string()))
    })
}

/// The same in pieces, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_sentence(
    step: Option<&logigrid_step>,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    answer(sentence, || {
        let it = need(step)?;
        Ok(give(it.source.say_step(&it.inner)?.into()))
    })
}

/// Words that lead to it, for the caller to free. The strength "look" says where to look, "clue"
/// which clue and technique to use, and "step" tells all.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_hint(
    step: Option<&logigrid_step>,
    strength: Text,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    answer(sentence, || {
        let it = need(step)?;
        Ok(give(it.source.say_hint(&it.inner, strength.get()?.parse()?)?.into()))
    })
}

/// Whether it is a cross-out or a transposition that needs no clue.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_is_routine(
    step: Option<&logigrid_step>,
    routine: Out<bool>,
) -> logigrid_code {
    answer(routine, || need(step).map(|it| it.inner.is_routine()))
}

/// How many clues it uses.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_clue_count(
    step: Option<&logigrid_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(step).map(|it| it.inner.clues.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_clue(
    step: Option<&logigrid_step>,
    index: usize,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || {
        let it = need(step)?;
        Ok(at(&it.inner.clues, index, "clue")?.index())
    })
}

/// How many parts of those it uses. A clue with no part here is used whole.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_part_count(
    step: Option<&logigrid_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(step).map(|it| it.inner.parts.len()))
}

/// One of them: its clue, and its place in the clue.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_part(
    step: Option<&logigrid_step>,
    index: usize,
    clue: Out<usize>,
    part: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (clue, part) = (clue.slot()?, part.slot()?);
        let it = need(step)?;
        let id = at(&it.inner.parts, index, "part")?;
        clue.set(id.clue.index());
        part.set(id.index);
        Ok(())
    })
}

/// How many earlier facts it uses.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_premise_count(
    step: Option<&logigrid_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(step).map(|it| it.premises.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_premise(
    step: Option<&logigrid_step>,
    index: usize,
    fact: Out<*const logigrid_fact>,
) -> logigrid_code {
    answer(fact, || {
        let it = need(step)?;
        Ok(lend(Some(at(&it.premises, index, "premise")?)))
    })
}

/// How many facts it makes. There are none if its clues and premises contradict each other.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_conclusion_count(
    step: Option<&logigrid_step>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(step).map(|it| it.conclusions.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_conclusion(
    step: Option<&logigrid_step>,
    index: usize,
    fact: Out<*const logigrid_fact>,
) -> logigrid_code {
    answer(fact, || {
        let it = need(step)?;
        Ok(lend(Some(at(&it.conclusions, index, "conclusion")?)))
    })
}

/// What its substeps start from, if it refutes a supposition or is one of several cases; else null.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_supposed(
    step: Option<&logigrid_step>,
    fact: Out<*const logigrid_fact>,
) -> logigrid_code {
    answer(fact, || need(step).map(|it| lend(it.supposed.as_ref())))
}

/// In a contradiction, the fact that the argument leads to and that a premise denies; or null.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_clash(
    step: Option<&logigrid_step>,
    fact: Out<*const logigrid_fact>,
) -> logigrid_code {
    answer(fact, || need(step).map(|it| lend(it.clash.as_ref())))
}

/// The steps inside a supposition, or inside a hint that needs several.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_substeps(
    step: Option<&logigrid_step>,
    steps: Out<*const logigrid_step_list>,
) -> logigrid_code {
    answer(steps, || {
        need(step).map(|it| it.lend_list(&it.substeps, &main_step(&it.inner).substeps))
    })
}

/// In a walk-through, the main step and the routine that this one stands for; empty if it is alone.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_step_folded(
    step: Option<&logigrid_step>,
    steps: Out<*const logigrid_step_list>,
) -> logigrid_code {
    answer(steps, || need(step).map(|it| it.lend_list(&it.folded, &it.inner.folded)))
}
