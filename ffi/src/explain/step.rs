//! Steps.
//!
//! A step's conclusions follow from just its clues and premises, with the shape of the categories
//! and the `truthful`, `lying` and `false clues` lines.

use std::sync::OnceLock;

use logigrid::{AnyPuzzle, Argument, Kind, Step, Wording};

use super::fact::logigrid_fact;
use crate::prelude::*;
use crate::wording::logigrid_sentence;

/// One deduction.
pub struct logigrid_step {
    pub(crate) inner: Step,
    puzzle: AnyPuzzle,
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
    puzzle: AnyPuzzle,
}

impl logigrid_step {
    pub(crate) fn new(puzzle: &AnyPuzzle, inner: Step) -> Self {
        let supposed = match inner.argument {
            Argument::Refutation(fact) | Argument::Case(fact) => Some(fact),
            _ => None,
        };
        Self {
            puzzle: puzzle.clone(),
            premises: logigrid_fact::each(puzzle, &inner.premises),
            conclusions: logigrid_fact::each(puzzle, &inner.conclusions),
            supposed: supposed.map(|fact| logigrid_fact::new(puzzle, fact)),
            clash: inner.clash.map(|fact| logigrid_fact::new(puzzle, fact)),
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
        lend(kept.get_or_init(|| logigrid_step_list::new(&self.puzzle, steps)))
    }
}

impl logigrid_step_list {
    pub(crate) fn new(puzzle: &AnyPuzzle, steps: &[Step]) -> Self {
        let steps = steps.iter().map(|step| logigrid_step::new(puzzle, step.clone()));
        Self { steps: steps.collect(), puzzle: puzzle.clone() }
    }
}

exports!(
    /// How many steps a list has.
    fn logigrid_step_list_count(list: &logigrid_step_list, count: Out<usize>) {
        list.steps.len()
    }

    /// One of them.
    fn logigrid_step_list_at(
        list: &logigrid_step_list,
        index: usize,
        step: Out<*const logigrid_step>,
    ) {
        lend(at(&list.steps, index, "step")?)
    }

    /// The steps as numbered lines, with substeps indented, for the caller to free.
    fn logigrid_step_list_sentence(
        list: &logigrid_step_list,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        let steps: Vec<_> = list.steps.iter().map(|step| step.inner.clone()).collect();
        give(list.puzzle.wording().lines(&steps)?.into())
    }

    /// Frees a list that is the caller's own.
    fn logigrid_step_list_free(list: Box<logigrid_step_list>);

    /// Frees a step that is the caller's own.
    fn logigrid_step_free(step: Box<logigrid_step>);

    /// The name of its technique, such as "cross_out".
    fn logigrid_step_technique(step: &logigrid_step, technique: Out<*const c_char>) {
        step.texts.lend(step.inner.technique.as_str())
    }

    /// The level of its technique.
    fn logigrid_step_level(step: &logigrid_step, level: Out<*const c_char>) {
        step.texts.lend(step.inner.technique.level().as_str())
    }

    /// Its sentence, without the detail of its substeps.
    fn logigrid_step_text(step: &logigrid_step, text: Out<*const c_char>) {
        step.texts.lend(&step.puzzle.wording().step(&step.inner)?.to_string())
    }

    /// The same in pieces, for the caller to free.
    fn logigrid_step_sentence(step: &logigrid_step, sentence: Out<*mut logigrid_sentence>) {
        give(step.puzzle.wording().step(&step.inner)?.into())
    }

    /// Words that lead to it, for the caller to free. The strength "look" says where to look, "clue"
    /// which clue and technique to use, and "step" tells all.
    fn logigrid_step_hint(
        step: &logigrid_step,
        strength: &str,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(step.puzzle.wording().hint(&step.inner, strength.parse()?)?.into())
    }

    /// Whether it is a cross-out or a transposition that needs no clue.
    fn logigrid_step_is_routine(step: &logigrid_step, routine: Out<bool>) {
        step.inner.is_routine()
    }

    /// How many clues it uses.
    fn logigrid_step_clue_count(step: &logigrid_step, count: Out<usize>) {
        step.inner.clues.len()
    }

    /// One of them.
    fn logigrid_step_clue(step: &logigrid_step, index: usize, clue: Out<usize>) {
        at(&step.inner.clues, index, "clue")?.index()
    }

    /// How many parts of those it uses. A clue with no part here is used whole.
    fn logigrid_step_part_count(step: &logigrid_step, count: Out<usize>) {
        step.inner.parts.len()
    }

    /// One of them: its clue, and its place in the clue.
    fn logigrid_step_part(step: &logigrid_step, index: usize, clue: Out<usize>, part: Out<usize>) {
        let id = at(&step.inner.parts, index, "part")?;
        (id.clue.index(), id.index)
    }

    /// How many earlier facts it uses.
    fn logigrid_step_premise_count(step: &logigrid_step, count: Out<usize>) {
        step.premises.len()
    }

    /// One of them.
    fn logigrid_step_premise(step: &logigrid_step, index: usize, fact: Out<*const logigrid_fact>) {
        lend(at(&step.premises, index, "premise")?)
    }

    /// How many facts it makes. There are none if its clues and premises contradict each other.
    fn logigrid_step_conclusion_count(step: &logigrid_step, count: Out<usize>) {
        step.conclusions.len()
    }

    /// One of them.
    fn logigrid_step_conclusion(
        step: &logigrid_step,
        index: usize,
        fact: Out<*const logigrid_fact>,
    ) {
        lend(at(&step.conclusions, index, "conclusion")?)
    }

    /// What its substeps start from, if it refutes a supposition or is one of several cases; else null.
    fn logigrid_step_supposed(step: &logigrid_step, fact: Out<*const logigrid_fact>) {
        lend(step.supposed.as_ref())
    }

    /// In a contradiction, the fact that the argument leads to and that a premise denies; or null.
    fn logigrid_step_clash(step: &logigrid_step, fact: Out<*const logigrid_fact>) {
        lend(step.clash.as_ref())
    }

    /// The steps inside a supposition, or inside a hint that needs several.
    fn logigrid_step_substeps(step: &logigrid_step, steps: Out<*const logigrid_step_list>) {
        step.lend_list(&step.substeps, &step.inner.substeps)
    }

    /// In a walk-through, how many earlier steps it leans on.
    fn logigrid_step_use_count(step: &logigrid_step, count: Out<usize>) {
        step.inner.uses.len()
    }

    /// The printed number of one of them, from 1.
    fn logigrid_step_use(step: &logigrid_step, index: usize, number: Out<usize>) {
        *at(&step.inner.uses, index, "use")?
    }

    /// In a walk-through, the inferences that it tells, in order, and the readings of plain clues
    /// that they cite; empty if there is just one.
    fn logigrid_step_folded(step: &logigrid_step, steps: Out<*const logigrid_step_list>) {
        step.lend_list(&step.folded, &step.inner.folded)
    }
);
