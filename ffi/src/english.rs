//! Reading English.
//!
//! A clue that is not understood whole, or has two readings, is a fault of the call, with the words
//! at fault. Texts that a reading lends last as long as it does.

mod answers;
mod proofreading;

use logigrid::english::{self, ClueReading, Note, ReadOptions, Reading};

use crate::draft::logigrid_draft;
use crate::prelude::*;

/// How to read. Wherever one is taken, null gives the defaults.
pub struct logigrid_read_options(ReadOptions);

/// A puzzle that was read, and how each of its clues was taken.
pub struct logigrid_reading {
    inner: Reading,
    texts: Texts,
}

fn read_options(
    how: Option<&logigrid_read_options>,
    options: Option<&logigrid_options>,
) -> ReadOptions {
    how.map_or_else(ReadOptions::new, |how| how.0.clone()).limits(limits_of(options))
}

fn edit(
    how: Option<&mut logigrid_read_options>,
    change: impl FnOnce(ReadOptions) -> Result<ReadOptions, Failure>,
) -> logigrid_code {
    guard(|| {
        let how = need(how)?;
        change(how.0.clone()).map(|changed| how.0 = changed)
    })
}

fn lend_note(
    texts: &Texts,
    notes: &[Note],
    index: usize,
    kind: Out<*const c_char>,
    text: Out<*const c_char>,
) -> Result<(), Failure> {
    let (kind, text, note) = (kind.slot()?, text.slot()?, at(notes, index, "note")?);
    kind.set(texts.lend(note.kind.as_str()));
    text.set(texts.lend(&note.text));
    Ok(())
}

impl logigrid_reading {
    fn made(inner: Reading) -> *mut Self {
        give(Self { inner, texts: Texts::default() })
    }

    fn clue(&self, clue: usize) -> Result<&ClueReading, Failure> {
        at(&self.inner.clues, clue, "clue")
    }
}

/// Makes the default options for reading.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_read_options_new(
    made: Out<*mut logigrid_read_options>,
) -> logigrid_code {
    answer(made, || Ok(give(logigrid_read_options(ReadOptions::new()))))
}

/// Frees options for reading.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_read_options_free(how: Option<Box<logigrid_read_options>>) {
    release(how);
}

/// Leaves out the clues that are not understood; `logigrid_reading_unread` lists them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_read_options_set_partial(
    how: Option<&mut logigrid_read_options>,
    partial: bool,
) -> logigrid_code {
    edit(how, |how| Ok(how.partial(partial)))
}

/// Of several readings, takes the one that gives a unique solution, with a note of kind "chosen".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_read_options_set_guess(
    how: Option<&mut logigrid_read_options>,
    guess: bool,
) -> logigrid_code {
    edit(how, |how| Ok(how.guess(guess)))
}

/// Sets a convention: "either_or" ("exclusive", "inclusive"), "side_by_side" ("different", "free"),
/// "left_of" ("directly", "somewhere") or "highest" ("first", "last").
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_read_options_set_convention(
    how: Option<&mut logigrid_read_options>,
    name: Text,
    value: Text,
) -> logigrid_code {
    edit(how, |how| Ok(how.convention(name.get()?, value.get()?)?))
}

/// Reads a whole puzzle. If `categories` is not null, its categories replace any in the text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_read(
    text: Text,
    categories: Option<&logigrid_draft>,
    how: Option<&logigrid_read_options>,
    options: Option<&logigrid_options>,
    reading: Out<*mut logigrid_reading>,
) -> logigrid_code {
    answer(reading, || {
        let (text, how) = (text.get()?, read_options(how, options));
        Ok(logigrid_reading::made(match categories {
            Some(draft) => english::read_with_categories(text, &draft.lines.categories, &how)?,
            None => english::read(text, &how)?,
        }))
    })
}

/// Reads clues, one to a string, for the categories of a draft.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_read_parts(
    clues: Array<Text>,
    count: usize,
    categories: Option<&logigrid_draft>,
    how: Option<&logigrid_read_options>,
    options: Option<&logigrid_options>,
    reading: Out<*mut logigrid_reading>,
) -> logigrid_code {
    answer(reading, || {
        let clues = clues.get(count)?.iter().map(Text::get).collect::<Result<Vec<_>, _>>()?;
        let categories = &need(categories)?.lines.categories;
        Ok(logigrid_reading::made(english::read_parts(
            &clues,
            categories,
            &read_options(how, options),
        )?))
    })
}

/// Frees a reading.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_free(reading: Option<Box<logigrid_reading>>) {
    release(reading);
}

/// The puzzle, which the caller frees.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_puzzle(
    reading: Option<&logigrid_reading>,
    puzzle: Out<*mut logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || Ok(give(need(reading)?.inner.puzzle.clone().into())))
}

/// The read-back, ready to print.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_text(
    reading: Option<&logigrid_reading>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(reading).map(|it| it.texts.lend(&it.inner.to_string())))
}

/// One clue of the puzzle: its text as printed, its statement in `.lg`, and its plain meaning.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_clue(
    reading: Option<&logigrid_reading>,
    clue: usize,
    text: Out<*const c_char>,
    statement: Out<*const c_char>,
    meaning: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let (text, statement, meaning) = (text.slot()?, statement.slot()?, meaning.slot()?);
        let it = need(reading)?;
        let clue = it.clue(clue)?;
        text.set(it.texts.lend(&clue.text));
        statement.set(it.texts.lend(&clue.statement));
        meaning.set(it.texts.lend(&clue.meaning));
        Ok(())
    })
}

/// How many notes a clue has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_clue_note_count(
    reading: Option<&logigrid_reading>,
    clue: usize,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(reading)?.clue(clue)?.notes.len()))
}

/// One of them. Its kind is "mended", "assumed" or "chosen".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_clue_note(
    reading: Option<&logigrid_reading>,
    clue: usize,
    index: usize,
    kind: Out<*const c_char>,
    text: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let it = need(reading)?;
        lend_note(&it.texts, &it.clue(clue)?.notes, index, kind, text)
    })
}

/// How many notes there are on the puzzle as a whole.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_note_count(
    reading: Option<&logigrid_reading>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(reading)?.inner.notes.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_note(
    reading: Option<&logigrid_reading>,
    index: usize,
    kind: Out<*const c_char>,
    text: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let it = need(reading)?;
        lend_note(&it.texts, &it.inner.notes, index, kind, text)
    })
}

/// How many faults were passed over to give a partial puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_unread_count(
    reading: Option<&logigrid_reading>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(reading)?.inner.unread.len()))
}

/// The message of one of them, which names the clue and the words.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_reading_unread(
    reading: Option<&logigrid_reading>,
    index: usize,
    message: Out<*const c_char>,
) -> logigrid_code {
    answer(message, || {
        let it = need(reading)?;
        Ok(it.texts.lend(&at(&it.inner.unread, index, "unread clue")?.message))
    })
}
