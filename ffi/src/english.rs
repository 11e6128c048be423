//! Reading English.
//!
//! A clue that is not understood whole, or has two readings, is a fault of the call, with the words
//! at fault. Texts that a reading lends last as long as it does.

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

/// A note's kind and text.
fn lend_note(
    texts: &Texts,
    notes: &[Note],
    index: usize,
) -> Result<(*const c_char, *const c_char), Failure> {
    let note = at(notes, index, "note")?;
    Ok((texts.lend(note.kind.as_str()), texts.lend(&note.text)))
}

impl logigrid_reading {
    fn made(inner: Reading) -> *mut Self {
        give(Self { inner, texts: Texts::default() })
    }

    fn clue(&self, clue: usize) -> Result<&ClueReading, Failure> {
        at(&self.inner.clues, clue, "clue")
    }
}

exports!(
    /// Makes the default options for reading.
    fn logigrid_read_options_new(made: Out<*mut logigrid_read_options>) {
        give(logigrid_read_options(ReadOptions::new()))
    }

    /// Frees options for reading.
    fn logigrid_read_options_free(how: Box<logigrid_read_options>);

    /// Leaves out the clues that are not understood; `logigrid_reading_unread` lists them.
    fn logigrid_read_options_set_partial(how: &mut logigrid_read_options, partial: bool) {
        how.0 = how.0.clone().partial(partial);
    }

    /// Of several readings, takes the one that gives a unique solution, with a note of kind "chosen".
    fn logigrid_read_options_set_guess(how: &mut logigrid_read_options, guess: bool) {
        how.0 = how.0.clone().guess(guess);
    }

    /// Sets a convention: "either_or" ("exclusive", "inclusive"), "side_by_side" ("different", "free"),
    /// "left_of" ("directly", "somewhere") or "highest" ("first", "last").
    fn logigrid_read_options_set_convention(
        how: &mut logigrid_read_options,
        name: &str,
        value: &str,
    ) {
        how.0 = how.0.clone().convention(name, value)?;
    }

    /// Whether a text is for `logigrid_read` rather than `logigrid_puzzle_parse`. Text in `.lg` with a
    /// slip in it is not.
    fn logigrid_is_english(text: &str, is_english: Out<bool>) {
        logigrid::english::is_english(text)
    }

    /// Reads a whole puzzle. If `categories` is not null, its categories replace any in the text.
    fn logigrid_read(
        text: &str,
        categories: Option<&logigrid_draft>,
        how: Option<&logigrid_read_options>,
        options: Option<&logigrid_options>,
        reading: Out<*mut logigrid_reading>,
    ) {
        let how = read_options(how, options);
        logigrid_reading::made(match categories {
            Some(draft) => english::read_with_categories(text, &draft.lines.categories, &how)?,
            None => english::read(text, &how)?,
        })
    }

    /// Reads clues, one to a string, for the categories of a draft.
    fn logigrid_read_parts(
        clues: Array<Text>,
        count: usize,
        categories: &logigrid_draft,
        how: Option<&logigrid_read_options>,
        options: Option<&logigrid_options>,
        reading: Out<*mut logigrid_reading>,
    ) {
        let clues = clues.get(count)?.iter().map(Text::get).collect::<Result<Vec<_>, _>>()?;
        let categories = &categories.lines.categories;
        logigrid_reading::made(english::read_parts(
            &clues,
            categories,
            &read_options(how, options),
        )?)
    }

    /// Frees a reading.
    fn logigrid_reading_free(reading: Box<logigrid_reading>);

    /// The puzzle, which the caller frees.
    fn logigrid_reading_puzzle(reading: &logigrid_reading, puzzle: Out<*mut logigrid_puzzle>) {
        give(reading.inner.puzzle.clone().into())
    }

    /// The read-back, ready to print.
    fn logigrid_reading_text(reading: &logigrid_reading, text: Out<*const c_char>) {
        reading.texts.lend(&reading.inner.to_string())
    }

    /// One clue of the puzzle: its text as printed, its statement in `.lg`, and its plain meaning.
    fn logigrid_reading_clue(
        reading: &logigrid_reading,
        clue: usize,
        text: Out<*const c_char>,
        statement: Out<*const c_char>,
        meaning: Out<*const c_char>,
    ) {
        let clue = reading.clue(clue)?;
        (
            reading.texts.lend(&clue.text),
            reading.texts.lend(&clue.statement),
            reading.texts.lend(&clue.meaning),
        )
    }

    /// How many notes a clue has.
    fn logigrid_reading_clue_note_count(
        reading: &logigrid_reading,
        clue: usize,
        count: Out<usize>,
    ) {
        reading.clue(clue)?.notes.len()
    }

    /// One of them. Its kind is "mended", "assumed" or "chosen".
    fn logigrid_reading_clue_note(
        reading: &logigrid_reading,
        clue: usize,
        index: usize,
        kind: Out<*const c_char>,
        text: Out<*const c_char>,
    ) {
        lend_note(&reading.texts, &reading.clue(clue)?.notes, index)?
    }

    /// How many notes there are on the puzzle as a whole.
    fn logigrid_reading_note_count(reading: &logigrid_reading, count: Out<usize>) {
        reading.inner.notes.len()
    }

    /// One of them.
    fn logigrid_reading_note(
        reading: &logigrid_reading,
        index: usize,
        kind: Out<*const c_char>,
        text: Out<*const c_char>,
    ) {
        lend_note(&reading.texts, &reading.inner.notes, index)?
    }

    /// How many faults were passed over to give a partial puzzle.
    fn logigrid_reading_unread_count(reading: &logigrid_reading, count: Out<usize>) {
        reading.inner.unread.len()
    }

    /// The message of one of them, which names the clue and the words.
    fn logigrid_reading_unread(
        reading: &logigrid_reading,
        index: usize,
        message: Out<*const c_char>,
    ) {
        reading.texts.lend(&at(&reading.inner.unread, index, "unread clue")?.message)
    }
);
