//! Why a question has the answer that it has.

use logigrid::{Reasoning, parse_expr};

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

/// Explains the answer that all solutions give. A question that is not settled is refused with the
/// fault kind `ambiguous`. `method` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_explain_answer(
    puzzle: Option<&logigrid_puzzle>,
    question: Text,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    reasoning: Out<*mut logigrid_reasoning>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, reasoning, |it| {
        let (question, options) = (parse_expr(question.get()?)?, options_of(options, &it.inner)?);
        let inner = it.inner.explain_answer(&question, &options, &method_of(method))?;
        let value = std::slice::from_ref(&inner.value).into();
        let steps = logigrid_step_list::of(&inner.puzzle, &inner.steps);
        Ok(give(logigrid_reasoning { inner, value, steps, texts: Texts::default() }))
    })
}

/// Frees a reasoning.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reasoning_free(reasoning: Option<Box<logigrid_reasoning>>) {
    release(reasoning);
}

/// The answer, as a list of one value.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reasoning_value(
    reasoning: Option<&logigrid_reasoning>,
    value: Out<*const logigrid_values>,
) -> logigrid_code {
    answer(value, || Ok(lend(Some(&need(reasoning)?.value))))
}

/// The steps. There are none if the answer is among the given marks.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reasoning_steps(
    reasoning: Option<&logigrid_reasoning>,
    steps: Out<*const logigrid_step_list>,
) -> logigrid_code {
    answer(steps, || Ok(lend(Some(&need(reasoning)?.steps))))
}

/// The steps as numbered lines of English.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reasoning_text(
    reasoning: Option<&logigrid_reasoning>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(reasoning).map(|it| it.texts.lend(&it.inner.to_string())))
}

/// The puzzle that the steps speak of, which the caller frees: the one asked, with the supposition
/// as its last clue if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reasoning_puzzle(
    reasoning: Option<&logigrid_reasoning>,
    puzzle: Out<*mut logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || Ok(give(need(reasoning)?.inner.puzzle.clone().into())))
}

/// The clue that is the supposition, or `LOGIGRID_NONE`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reasoning_supposition(
    reasoning: Option<&logigrid_reasoning>,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || Ok(need(reasoning)?.inner.supposition.map_or(NONE, |clue| clue.index())))
}
