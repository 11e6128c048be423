//! Languages.
//!
//! A puzzle is worded in the language that it is written in. `logigrid_puzzle_in_language` gives
//! it another, for its printed form, hints, walk-throughs and games alike.

use logigrid::Language;

use crate::prelude::*;

/// A language with its messages. It never changes.
pub struct logigrid_language {
    pub(crate) inner: Language,
    texts: Texts,
}

impl From<Language> for logigrid_language {
    fn from(inner: Language) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

exports!(
    /// The language of this code: "en", "de" or "es".
    fn logigrid_language_new(code: &str, language: Out<*mut logigrid_language>) {
        give(logigrid::language(code)?.into())
    }

    /// Reads a language from the text of its file.
    fn logigrid_language_parse(text: &str, language: Out<*mut logigrid_language>) {
        give(logigrid::parse_language(text)?.into())
    }

    /// Reads a language from its file.
    fn logigrid_language_load(path: &str, language: Out<*mut logigrid_language>) {
        give(logigrid::load_language(path)?.into())
    }

    /// Frees a language.
    fn logigrid_language_free(language: Box<logigrid_language>);

    /// Its code, such as "de".
    fn logigrid_language_code(language: &logigrid_language, code: Out<*const c_char>) {
        language.texts.lend(language.inner.code())
    }

    /// The code of the language that a puzzle is worded in.
    fn logigrid_puzzle_language(puzzle: &logigrid_puzzle, code: Out<*const c_char>) {
        puzzle.texts.lend(puzzle.inner.draft().language.code())
    }

    /// The same puzzle, worded in this language. Its names, title and story stay as they are.
    fn logigrid_puzzle_in_language(
        puzzle: &logigrid_puzzle,
        language: &logigrid_language,
        worded: Out<*mut logigrid_puzzle>,
    ) {
        give(puzzle.inner.in_language(&language.inner).into())
    }

    /// Writes the whole puzzle as it is printed, in its own language.
    fn logigrid_puzzle_to_prose(puzzle: &logigrid_puzzle, text: Out<*mut c_char>) {
        give_text(&logigrid::english::printed(&puzzle.inner).to_string())
    }
);
