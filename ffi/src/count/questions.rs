//! Questions: what a statement, an item term or a number can come to.

use logigrid::{Frequency, Reply, ToText, parse_expr};

use crate::callbacks::logigrid_values;
use crate::prelude::*;

/// In how many of the solutions a statement holds.
#[repr(C)]
pub enum logigrid_frequency {
    /// In all: it follows from the clues and marks.
    LOGIGRID_FREQUENCY_ALWAYS,
    /// In none.
    LOGIGRID_FREQUENCY_NEVER,
    /// In some, and not in others.
    LOGIGRID_FREQUENCY_SOMETIMES,
}

/// All that a question can come to. It is settled if it has just one value.
pub struct logigrid_reply {
    question: String,
    values: logigrid_values,
    witnesses: Vec<logigrid_solution>,
    texts: Texts,
}

/// The replies to a puzzle's `ask:` lines, in order.
pub struct logigrid_replies(Vec<logigrid_reply>);

impl From<Reply> for logigrid_reply {
    fn from(reply: Reply) -> Self {
        let each = reply.possibilities.into_iter().map(|one| (one.value, one.witness.into()));
        let (values, witnesses): (Vec<_>, Vec<logigrid_solution>) = each.unzip();
        let question = reply.question.to_text_lossy();
        Self { question, values: values[..].into(), witnesses, texts: Texts::default() }
    }
}

/// Whether a statement, given as text, holds always, never or sometimes. Clues and marks that
/// contradict each other are refused with the fault kind `no_solution`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_ask(
    puzzle: Option<&logigrid_puzzle>,
    statement: Text,
    options: Option<&logigrid_options>,
    frequency: Out<logigrid_frequency>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, frequency, |it| {
        let statement = parse_expr(statement.get()?)?;
        Ok(match it.inner.ask(&statement, &options_of(options, &it.inner)?)? {
            Frequency::Always => logigrid_frequency::LOGIGRID_FREQUENCY_ALWAYS,
            Frequency::Never => logigrid_frequency::LOGIGRID_FREQUENCY_NEVER,
            Frequency::Sometimes => logigrid_frequency::LOGIGRID_FREQUENCY_SOMETIMES,
        })
    })
}

/// The values that a statement, an item term or a number can have, each with a witness.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_answer(
    puzzle: Option<&logigrid_puzzle>,
    question: Text,
    options: Option<&logigrid_options>,
    reply: Out<*mut logigrid_reply>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, reply, |it| {
        let question = parse_expr(question.get()?)?;
        Ok(give(it.inner.answer(&question, &options_of(options, &it.inner)?)?.into()))
    })
}

/// Frees a reply from `logigrid_puzzle_answer`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reply_free(reply: Option<Box<logigrid_reply>>) {
    release(reply);
}

/// The question, as text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reply_question(
    reply: Option<&logigrid_reply>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(reply).map(|reply| reply.texts.lend(&reply.question)))
}

/// Its values, which last as long as the reply: true before false, items in listed order, numbers
/// rising, and "no value" last.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reply_values(
    reply: Option<&logigrid_reply>,
    values: Out<*const logigrid_values>,
) -> logigrid_code {
    answer(values, || Ok(lend(Some(&need(reply)?.values))))
}

/// A solution in which the question has the value with this index.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reply_witness(
    reply: Option<&logigrid_reply>,
    index: usize,
    solution: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(solution, || Ok(lend(Some(at(&need(reply)?.witnesses, index, "value")?))))
}

/// Answers the puzzle's `ask:` lines.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_answers(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    replies: Out<*mut logigrid_replies>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, replies, |it| {
        let replies = it.inner.answers(&options_of(options, &it.inner)?)?;
        Ok(give(logigrid_replies(replies.into_iter().map(Into::into).collect())))
    })
}

/// Frees the replies.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_replies_free(replies: Option<Box<logigrid_replies>>) {
    release(replies);
}

/// How many replies there are.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_replies_reply_count(
    replies: Option<&logigrid_replies>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(replies)?.0.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_replies_reply(
    replies: Option<&logigrid_replies>,
    index: usize,
    reply: Out<*const logigrid_reply>,
) -> logigrid_code {
    answer(reply, || Ok(lend(Some(at(&need(replies)?.0, index, "reply")?))))
}
