//! Reading the answer in someone's reply.

use logigrid::reply::{AnswerForm, AnswerReading, read_answer, read_answer_within};

use crate::options::{limits_of, logigrid_options};
use crate::prelude::*;
use crate::score::logigrid_answer;

/// The answer found in a reply.
pub struct logigrid_answer_reading {
    form: Option<AnswerForm>,
    answer: logigrid_answer,
    notes: Vec<(&'static str, String)>,
    texts: Texts,
}

impl From<AnswerReading> for logigrid_answer_reading {
    fn from(found: AnswerReading) -> Self {
        let lists =
            [("mended", found.mended), ("hedged", found.hedged), ("unknown", found.unknown)];
        let notes = lists
            .into_iter()
            .flat_map(|(kind, texts)| texts.into_iter().map(move |text| (kind, text)))
            .collect();
        let answer = logigrid_answer(found.answer);
        Self { form: found.form, answer, notes, texts: Texts::default() }
    }
}

exports!(
    /// Reads the grid that a reply stands by at its end: in JSON, a table or sentences.
    fn logigrid_puzzle_read_answer(
        puzzle: &logigrid_puzzle,
        reply: &str,
        made: Out<*mut logigrid_answer_reading>,
    ) {
        give(read_answer(&puzzle.inner, reply).into())
    }

    /// The same, under the timeout and the stop signal of `options`, which may be null.
    fn logigrid_puzzle_read_answer_within(
        puzzle: &logigrid_puzzle,
        reply: &str,
        options: Option<&logigrid_options>,
        made: Out<*mut logigrid_answer_reading>,
    ) {
        give(read_answer_within(&puzzle.inner, reply, &limits_of(options))?.into())
    }

    /// Frees the reading of an answer.
    fn logigrid_answer_reading_free(reading: Box<logigrid_answer_reading>);

    /// "json", "table" or "sentences"; null if the reply is unreadable, which is not the same as wrong.
    fn logigrid_answer_reading_form(reading: &logigrid_answer_reading, form: Out<*const c_char>) {
        reading.texts.lend_optional(reading.form.map(AnswerForm::as_str))
    }

    /// The answer, lent, for `logigrid_puzzle_score`. Hedged and unknown cells are blank.
    fn logigrid_answer_reading_answer(
        reading: &logigrid_answer_reading,
        found: Out<*const logigrid_answer>,
    ) {
        lend(&reading.answer)
    }

    /// How many things were mended, hedged or unknown.
    fn logigrid_answer_reading_note_count(reading: &logigrid_answer_reading, count: Out<usize>) {
        reading.notes.len()
    }

    /// One of them. Its kind is "mended", "hedged" or "unknown".
    fn logigrid_answer_reading_note(
        reading: &logigrid_answer_reading,
        index: usize,
        kind: Out<*const c_char>,
        text: Out<*const c_char>,
    ) {
        let note = at(&reading.notes, index, "note")?;
        (reading.texts.lend(note.0), reading.texts.lend(&note.1))
    }
);
