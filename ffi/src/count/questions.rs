//! Questions: what a statement, an item term or a number can come to.

use logigrid::{Frequency, Reply, parse_expr, parse_question, question_text};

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

impl From<Frequency> for logigrid_frequency {
    fn from(frequency: Frequency) -> Self {
        match frequency {
            Frequency::Always => Self::LOGIGRID_FREQUENCY_ALWAYS,
            Frequency::Never => Self::LOGIGRID_FREQUENCY_NEVER,
            Frequency::Sometimes => Self::LOGIGRID_FREQUENCY_SOMETIMES,
        }
    }
}

/// All that a question can come to. It is settled if it has just one value.
pub struct logigrid_reply {
    question: String,
    wording: Option<String>,
    standing: &'static str,
    text: String,
    has_more: bool,
    values: logigrid_values,
    witnesses: Vec<logigrid_solution>,
    texts: Texts,
}

/// The replies to a puzzle's `ask:` lines, in order.
pub struct logigrid_replies(Vec<logigrid_reply>);

impl From<Reply> for logigrid_reply {
    fn from(reply: Reply) -> Self {
        let (standing, text) = (reply.standing.as_str(), reply.to_string());
        let each = reply.possibilities.into_iter().map(|one| (one.value, one.witness.into()));
        let (values, witnesses): (Vec<_>, Vec<logigrid_solution>) = each.unzip();
        let (question, wording) = (question_text(&reply.question), reply.question.wording);
        Self {
            question,
            wording,
            standing,
            text,
            has_more: reply.has_more,
            values: values[..].into(),
            witnesses,
            texts: Texts::default(),
        }
    }
}

exports!(
    /// Whether a statement, given as text, holds always, never or sometimes. Clues and marks that
    /// contradict each other are refused with the fault kind `no_solution`.
    fn logigrid_puzzle_ask(
        puzzle: &logigrid_puzzle,
        statement: &str,
        options: Option<&logigrid_options>,
        frequency: Out<logigrid_frequency>,
    ) {
        let statement = parse_expr(statement)?;
        puzzle.inner.ask(&statement, &options_of(options, &puzzle.inner)?)?.into()
    }

    /// The values that an expression, or an `ask` line with its choices, can have, each with a witness.
    fn logigrid_puzzle_answer(
        puzzle: &logigrid_puzzle,
        question: &str,
        options: Option<&logigrid_options>,
        reply: Out<*mut logigrid_reply>,
    ) {
        let question = parse_question(question)?;
        give(puzzle.inner.answer(&question, &options_of(options, &puzzle.inner)?)?.into())
    }

    /// Frees a reply from `logigrid_puzzle_answer`.
    fn logigrid_reply_free(reply: Box<logigrid_reply>);

    /// The question, as text.
    fn logigrid_reply_question(reply: &logigrid_reply, text: Out<*const c_char>) {
        reply.texts.lend(&reply.question)
    }

    /// The author's own words for the question, or null.
    fn logigrid_reply_wording(reply: &logigrid_reply, text: Out<*const c_char>) {
        reply.texts.lend_optional(reply.wording.as_deref())
    }

    /// "settled", "open", "no_choice_right", "several_right", or "impossible" where no solution has
    /// what the question supposes.
    fn logigrid_reply_standing(reply: &logigrid_reply, standing: Out<*const c_char>) {
        reply.texts.lend(reply.standing)
    }

    /// The answer in words, or why there is none.
    fn logigrid_reply_text(reply: &logigrid_reply, text: Out<*const c_char>) {
        reply.texts.lend(&reply.text)
    }

    /// Its values, which last as long as the reply: true before false, items in listed order, numbers
    /// rising, and "no value" last. The right choices are items, by their labels. `which(…)` lists at
    /// most 64 sets.
    fn logigrid_reply_values(reply: &logigrid_reply, values: Out<*const logigrid_values>) {
        lend(&reply.values)
    }

    /// Whether there are more values than those listed.
    fn logigrid_reply_has_more(reply: &logigrid_reply, has_more: Out<bool>) {
        reply.has_more
    }

    /// A solution in which the question has the value with this index.
    fn logigrid_reply_witness(
        reply: &logigrid_reply,
        index: usize,
        solution: Out<*const logigrid_solution>,
    ) {
        lend(at(&reply.witnesses, index, "value")?)
    }

    /// Answers the puzzle's `ask:` lines.
    fn logigrid_puzzle_answers(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        replies: Out<*mut logigrid_replies>,
    ) {
        let replies = puzzle.inner.answers(&options_of(options, &puzzle.inner)?)?;
        give(logigrid_replies(replies.into_iter().map(Into::into).collect()))
    }

    /// Frees the replies.
    fn logigrid_replies_free(replies: Box<logigrid_replies>);

    /// How many replies there are.
    fn logigrid_replies_reply_count(replies: &logigrid_replies, count: Out<usize>) {
        replies.0.len()
    }

    /// One of them.
    fn logigrid_replies_reply(
        replies: &logigrid_replies,
        index: usize,
        reply: Out<*const logigrid_reply>,
    ) {
        lend(at(&replies.0, index, "reply")?)
    }
);
