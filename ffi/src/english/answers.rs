//! Reading the answer in someone's reply.

use logigrid::english::{AnswerForm, read_answer};

use crate::prelude::*;
use crate::score::logigrid_answer;

/// The answer found in a reply.
pub struct logigrid_answer_reading {
    form: Option<AnswerForm>,
    answer: logigrid_answer,
    notes: Vec<(&'static str, String)>,
    texts: Texts,
}

/// Reads the last JSON object, table or list of sentences in a reply.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_read_answer(
    puzzle: Option<&logigrid_puzzle>,
    reply: Text,
    made: Out<*mut logigrid_answer_reading>,
) -> logigrid_code {
    answer(made, || {
        let found = read_answer(&need(puzzle)?.inner, reply.get()?);
        let lists =
            [("mended", found.mended), ("hedged", found.hedged), ("unknown", found.unknown)];
        let notes = lists
            .into_iter()
            .flat_map(|(kind, texts)| texts.into_iter().map(move |text| (kind, text)))
            .collect();
        Ok(give(logigrid_answer_reading {
            form: found.form,
            answer: logigrid_answer(found.answer),
            notes,
            texts: Texts::default(),
        }))
    })
}

/// Frees the reading of an answer.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_reading_free(reading: Option<Box<logigrid_answer_reading>>) {
    release(reading);
}

/// "json", "table" or "sentences"; null if the reply is unreadable, which is not the same as wrong.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_reading_form(
    reading: Option<&logigrid_answer_reading>,
    form: Out<*const c_char>,
) -> logigrid_code {
    answer(form, || need(reading).map(|it| it.texts.lend_optional(it.form.map(AnswerForm::as_str))))
}

/// The answer, lent, for `logigrid_puzzle_score`. Hedged and unknown cells are blank.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_reading_answer(
    reading: Option<&logigrid_answer_reading>,
    found: Out<*const logigrid_answer>,
) -> logigrid_code {
    answer(found, || Ok(lend(Some(&need(reading)?.answer))))
}

/// How many things were mended, hedged or unknown.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_reading_note_count(
    reading: Option<&logigrid_answer_reading>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(reading)?.notes.len()))
}

/// One of them. Its kind is "mended", "hedged" or "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_reading_note(
    reading: Option<&logigrid_answer_reading>,
    index: usize,
    kind: Out<*const c_char>,
    text: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let (kind, text, it) = (kind.slot()?, text.slot()?, need(reading)?);
        let note = at(&it.notes, index, "note")?;
        kind.set(it.texts.lend(note.0));
        text.set(it.texts.lend(&note.1));
        Ok(())
    })
}
