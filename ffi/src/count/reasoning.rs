//! Why a question has the answer that it has.

use logigrid::{Kind, Reasoning, parse_question};

use crate::callbacks::logigrid_values;
use crate::explain::{logigrid_method, logigrid_step_list, method_of};
use crate::prelude::*;
use crate::puzzle::NONE;

/// The steps that settle a question. Where the answer is one mark, they lead to that mark.
/// Otherwise they suppose that the answer is different, as one more clue, and end in a
/// contradiction.
pub struct logigrid_reasoning {
    inner: Reasoning,
    value: logigrid_values,
    steps: logigrid_step_list,
    texts: Texts,
}

exports!(
    /// Explains the answer that all solutions give. A question that is not settled is refused with the
    /// fault kind `ambiguous`. `method` may be null.
    fn logigrid_puzzle_explain_answer(
        puzzle: &logigrid_puzzle,
        question: &str,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        reasoning: Out<*mut logigrid_reasoning>,
    ) {
        let (question, options) = (parse_question(question)?, options_of(options, &puzzle.inner)?);
        let inner = puzzle.inner.explain_answer(&question, &options, &method_of(method))?;
        let value = std::slice::from_ref(&inner.value).into();
        let steps = logigrid_step_list::new(&inner.puzzle.to_any(), &inner.steps);
        give(logigrid_reasoning { inner, value, steps, texts: Texts::default() })
    }

    /// Frees a reasoning.
    fn logigrid_reasoning_free(reasoning: Box<logigrid_reasoning>);

    /// The answer, as a list of one value.
    fn logigrid_reasoning_value(
        reasoning: &logigrid_reasoning,
        value: Out<*const logigrid_values>,
    ) {
        lend(&reasoning.value)
    }

    /// The steps. There are none if the answer is among the given marks.
    fn logigrid_reasoning_steps(
        reasoning: &logigrid_reasoning,
        steps: Out<*const logigrid_step_list>,
    ) {
        lend(&reasoning.steps)
    }

    /// The steps as numbered lines of English; for choices, why each is right or wrong.
    fn logigrid_reasoning_text(reasoning: &logigrid_reasoning, text: Out<*const c_char>) {
        reasoning.texts.lend(&reasoning.inner.to_string())
    }

    /// The puzzle that the steps speak of, which the caller frees: the one asked, with the supposition
    /// as its last clue if there is one.
    fn logigrid_reasoning_puzzle(
        reasoning: &logigrid_reasoning,
        puzzle: Out<*mut logigrid_puzzle>,
    ) {
        give(reasoning.inner.puzzle.clone().into())
    }

    /// The clue that is the supposition, or `LOGIGRID_NONE`.
    fn logigrid_reasoning_supposition(reasoning: &logigrid_reasoning, clue: Out<usize>) {
        reasoning.inner.supposition.map_or(NONE, |clue| clue.index())
    }
);
