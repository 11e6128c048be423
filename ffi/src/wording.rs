//! Puzzles and clues in plain English.
//!
//! A sentence has its whole text, and the same text in pieces, so that an app can draw an icon
//! for an item or a link for a clue.

use logigrid::{English, Error, Mark, PartId, Sentence, SentencePiece};

use crate::prelude::*;
use crate::puzzle::NONE;

/// Words in pieces. The texts that it gives last as long as it does.
pub struct logigrid_sentence {
    inner: Sentence,
    texts: Texts,
}

impl From<Sentence> for logigrid_sentence {
    fn from(inner: Sentence) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

fn worded(
    puzzle: Option<&logigrid_puzzle>,
    sentence: Out<*mut logigrid_sentence>,
    word: impl FnOnce(&logigrid_puzzle, &English<'_>) -> Result<Result<Sentence, Error>, Failure>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, sentence, |it| {
        Ok(give(word(it, &English::new(&it.inner))??.into()))
    })
}

/// Writes the whole puzzle in English, with every convention that its solution needs.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_to_english(
    puzzle: Option<&logigrid_puzzle>,
    text: Out<*mut c_char>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, text, |it| Ok(give_text(&it.inner.to_english())))
}

/// The same text, in pieces.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_of_puzzle(
    puzzle: Option<&logigrid_puzzle>,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    worded(puzzle, sentence, |_, english| Ok(Ok(english.puzzle())))
}

/// What a clue's statement says, whatever wording its author gave the clue.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_of_clue(
    puzzle: Option<&logigrid_puzzle>,
    clue: usize,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    worded(puzzle, sentence, |it, english| Ok(english.clue(it.clue(clue)?.id())))
}

/// One of the separate facts that a clue holds, counted from 0.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_of_part(
    puzzle: Option<&logigrid_puzzle>,
    clue: usize,
    index: usize,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    worded(puzzle, sentence, |it, english| {
        Ok(english.part(PartId { clue: it.clue(clue)?.id(), index }))
    })
}

/// The row that an item names, as a sentence would call it: "the tea drinker".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_of_item(
    puzzle: Option<&logigrid_puzzle>,
    item: usize,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    worded(puzzle, sentence, |it, english| Ok(english.item(it.item(item)?)))
}

/// What a tick (`together`) or a cross between two items says.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_of_mark(
    puzzle: Option<&logigrid_puzzle>,
    a: usize,
    b: usize,
    together: bool,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    worded(puzzle, sentence, |it, english| {
        Ok(english.mark(Mark::new(it.item(a)?, it.item(b)?, together)))
    })
}

/// A statement, an item term or a number, given as `.lg` text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_of_expr(
    puzzle: Option<&logigrid_puzzle>,
    expr: Text,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    worded(puzzle, sentence, |_, english| Ok(english.expr(&logigrid::parse_expr(expr.get()?)?)))
}

/// The question that asks for it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_of_question(
    puzzle: Option<&logigrid_puzzle>,
    expr: Text,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    worded(puzzle, sentence, |_, english| Ok(english.question(&logigrid::parse_expr(expr.get()?)?)))
}

/// Frees a sentence.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_free(sentence: Option<Box<logigrid_sentence>>) {
    release(sentence);
}

/// Its whole text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_text(
    sentence: Option<&logigrid_sentence>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(sentence).map(|it| it.texts.lend(&it.inner.to_string())))
}

/// How many pieces it has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_piece_count(
    sentence: Option<&logigrid_sentence>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(sentence)?.inner.pieces().len()))
}

/// One piece: its text, and the item or the clue that it mentions. Each of those is
/// `LOGIGRID_NONE` where it mentions none, so both are for plain text.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_sentence_piece(
    sentence: Option<&logigrid_sentence>,
    index: usize,
    text: Out<*const c_char>,
    item: Out<usize>,
    clue: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (text, item, clue) = (text.slot()?, item.slot()?, clue.slot()?);
        let sentence = need(sentence)?;
        let piece = at(sentence.inner.pieces(), index, "piece")?;
        text.set(sentence.texts.lend(piece.text()));
        item.set(if let SentencePiece::Item(id, _) = piece { id.index() } else { NONE });
        clue.set(if let SentencePiece::Clue(id, _) = piece { id.index() } else { NONE });
        Ok(())
    })
}

/// How many `phrase` lines the puzzle has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_phrase_count(
    puzzle: Option<&logigrid_puzzle>,
    count: Out<usize>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, count, |it| Ok(it.inner.draft().phrases.len()))
}

/// One of them. The texts last as long as the puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_phrase(
    puzzle: Option<&logigrid_puzzle>,
    index: usize,
    category: Out<usize>,
    role: Out<*const c_char>,
    text: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let (category, role, text) = (category.slot()?, role.slot()?, text.slot()?);
        let puzzle = need(puzzle)?;
        let phrase = at(&puzzle.inner.draft().phrases, index, "phrase")?;
        category.set(puzzle.inner.find_category(&phrase.category)?.index());
        role.set(puzzle.texts.lend(&phrase.role));
        text.set(puzzle.texts.lend(&phrase.text));
        Ok(())
    })
}
