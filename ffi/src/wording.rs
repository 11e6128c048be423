//! Puzzles and clues in plain English.
//!
//! A sentence has its whole text, and the same text in pieces, so that an app can draw an icon
//! for an item or a link for a clue.

use logigrid::{English, Mark, PartId, Sentence, SentencePiece};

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

exports!(
    /// Writes the whole puzzle in English, with every convention that its solution needs.
    fn logigrid_puzzle_to_english(puzzle: &logigrid_puzzle, text: Out<*mut c_char>) {
        give_text(&logigrid::english::to_english(&puzzle.inner))
    }

    /// The same text, in pieces.
    fn logigrid_sentence_of_puzzle(
        puzzle: &logigrid_puzzle,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(English::new(&puzzle.inner).puzzle().into())
    }

    /// What a clue's statement says, whatever wording its author gave the clue.
    fn logigrid_sentence_of_clue(
        puzzle: &logigrid_puzzle,
        clue: usize,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(English::new(&puzzle.inner).clue(puzzle.clue(clue)?.id())?.into())
    }

    /// One of the separate facts that a clue holds, counted from 0.
    fn logigrid_sentence_of_part(
        puzzle: &logigrid_puzzle,
        clue: usize,
        index: usize,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        let part = PartId { clue: puzzle.clue(clue)?.id(), index };
        give(English::new(&puzzle.inner).part(part)?.into())
    }

    /// The row that an item names, as a sentence would call it: "the tea drinker".
    fn logigrid_sentence_of_item(
        puzzle: &logigrid_puzzle,
        item: usize,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(English::new(&puzzle.inner).item(puzzle.item(item)?)?.into())
    }

    /// What a tick (`together`) or a cross between two items says.
    fn logigrid_sentence_of_mark(
        puzzle: &logigrid_puzzle,
        a: usize,
        b: usize,
        together: bool,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        let mark = Mark::new(puzzle.item(a)?, puzzle.item(b)?, together);
        give(English::new(&puzzle.inner).mark(mark)?.into())
    }

    /// A statement, an item term or a number, given as `.lg` text.
    fn logigrid_sentence_of_expr(
        puzzle: &logigrid_puzzle,
        expr: &str,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(English::new(&puzzle.inner).expr(&logigrid::parse_expr(expr)?)?.into())
    }

    /// The question that asks for it.
    fn logigrid_sentence_of_question(
        puzzle: &logigrid_puzzle,
        expr: &str,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(English::new(&puzzle.inner).question(&logigrid::parse_expr(expr)?)?.into())
    }

    /// Frees a sentence.
    fn logigrid_sentence_free(sentence: Box<logigrid_sentence>);

    /// Its whole text.
    fn logigrid_sentence_text(sentence: &logigrid_sentence, text: Out<*const c_char>) {
        sentence.texts.lend(&sentence.inner.to_string())
    }

    /// How many pieces it has.
    fn logigrid_sentence_piece_count(sentence: &logigrid_sentence, count: Out<usize>) {
        sentence.inner.pieces().len()
    }

    /// One piece: its text, and the item or the clue that it mentions. Each of those is
    /// `LOGIGRID_NONE` where it mentions none, so both are for plain text.
    fn logigrid_sentence_piece(
        sentence: &logigrid_sentence,
        index: usize,
        text: Out<*const c_char>,
        item: Out<usize>,
        clue: Out<usize>,
    ) {
        let piece = at(sentence.inner.pieces(), index, "piece")?;
        (
            sentence.texts.lend(piece.text()),
            if let SentencePiece::Item(id, _) = piece { id.index() } else { NONE },
            if let SentencePiece::Clue(id, _) = piece { id.index() } else { NONE },
        )
    }

    /// How many `phrase` lines the puzzle has.
    fn logigrid_puzzle_phrase_count(puzzle: &logigrid_puzzle, count: Out<usize>) {
        puzzle.inner.draft().phrases.len()
    }

    /// One of them. The texts last as long as the puzzle.
    fn logigrid_puzzle_phrase(
        puzzle: &logigrid_puzzle,
        index: usize,
        category: Out<usize>,
        role: Out<*const c_char>,
        text: Out<*const c_char>,
    ) {
        let phrase = at(&puzzle.inner.draft().phrases, index, "phrase")?;
        (
            puzzle.inner.find_category(&phrase.category)?.index(),
            puzzle.texts.lend(&phrase.role),
            puzzle.texts.lend(&phrase.text),
        )
    }
);
