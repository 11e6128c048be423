//! Marking a language model's reply.

use logigrid::ToText;
use logigrid::reply::{Judgement, judge, to_prompt};

use crate::count::questions::logigrid_frequency;
use crate::options::limits_of;
use crate::prelude::*;

/// How a reply fares.
pub struct logigrid_judgement {
    inner: Judgement,
    texts: Texts,
}

exports!(
    /// The printed puzzle, with an instruction on the form of the answer. The caller frees it.
    fn logigrid_puzzle_to_prompt(puzzle: &logigrid_puzzle, text: Out<*mut c_char>) {
        give_text(&to_prompt(&puzzle.inner))
    }

    /// Marks a reply: on the puzzle's questions if it has any, and else on its grid. Of the options,
    /// only the limits count.
    fn logigrid_puzzle_judge(
        puzzle: &logigrid_puzzle,
        reply: &str,
        options: Option<&logigrid_options>,
        judgement: Out<*mut logigrid_judgement>,
    ) {
        let inner = judge(&puzzle.inner, reply, &limits_of(options))?;
        give(logigrid_judgement { inner, texts: Texts::default() })
    }

    /// Frees a judgement.
    fn logigrid_judgement_free(judgement: Box<logigrid_judgement>);

    /// Whether the reply holds an answer at all: right, wrong or hedged.
    fn logigrid_judgement_readable(judgement: &logigrid_judgement, readable: Out<bool>) {
        judgement.inner.readable
    }

    /// Whether it answers every question rightly or, where there are none, gives a solution.
    fn logigrid_judgement_right(judgement: &logigrid_judgement, right: Out<bool>) {
        judgement.inner.right
    }

    /// The share of the questions, or of the cells, that it has right, from 0 to 1.
    fn logigrid_judgement_credit(judgement: &logigrid_judgement, credit: Out<f64>) {
        judgement.inner.credit
    }

    /// How many statements of its reasoning could be read.
    fn logigrid_judgement_claim_count(judgement: &logigrid_judgement, count: Out<usize>) {
        judgement.inner.claims.len()
    }

    /// One of them: its sentence, and its statement in `.lg`. It follows from the clues if its
    /// frequency is `LOGIGRID_FREQUENCY_ALWAYS`.
    fn logigrid_judgement_claim(
        judgement: &logigrid_judgement,
        index: usize,
        text: Out<*const c_char>,
        statement: Out<*const c_char>,
        frequency: Out<logigrid_frequency>,
    ) {
        let (claim, texts) = (at(&judgement.inner.claims, index, "claim")?, &judgement.texts);
        (
            texts.lend(&claim.text),
            texts.lend(&claim.statement.to_text_lossy()),
            claim.frequency.into(),
        )
    }

    /// The bytes of the reply where its sentence starts and ends, and whether that is in the thinking.
    fn logigrid_judgement_claim_place(
        judgement: &logigrid_judgement,
        index: usize,
        start: Out<usize>,
        end: Out<usize>,
        thinking: Out<bool>,
    ) {
        let claim = at(&judgement.inner.claims, index, "claim")?;
        (claim.span.start, claim.span.end, claim.thinking)
    }
);
