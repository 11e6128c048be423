//! All that the marking of replies asks of the reader.

use std::ops::Range;

use super::items::{Fit, Mending, Vocabulary};
use super::meaning::{Choices, Setting};
use super::options::Conventions;
use super::passage::{Passage, Voice};
use super::words::sentences::{drop_abbreviating_stops, split};
use super::words::token::tokens_of;
use crate::{Expr, ItemId, Puzzle};

/// Reads pieces of text about one puzzle.
pub(crate) struct Phrasebook {
    vocabulary: Vocabulary,
}

/// Words that name an item.
pub(crate) struct Mention {
    /// Their bytes in the text.
    pub(crate) span: Range<usize>,
    /// Each item that they may name, the likeliest first. An `of` category's items are not listed.
    pub(crate) items: Vec<ItemId>,
    /// Whether a typo was mended.
    pub(crate) is_mended: bool,
}

impl Phrasebook {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self { vocabulary: Vocabulary::of(puzzle) }
    }

    /// The items that a text names, in order and not overlapping. It need be no sentence.
    pub(crate) fn mentions(&self, text: &str) -> Vec<Mention> {
        let mut words = self.vocabulary.find_items(&tokens_of(text), Mending::Careful);
        self.vocabulary.settle_rivals(&mut words);
        let found = words.into_iter().filter_map(|word| {
            let found = word.mention?;
            let items = [found.item].into_iter().chain(found.rivals).collect();
            Some(Mention { span: word.span, items, is_mended: found.fit == Fit::Typo })
        });
        found.collect()
    }

    /// What a sentence says, if it is understood whole, in one way, and reports no one's speech.
    pub(crate) fn statement(&self, sentence: &str) -> Option<Expr> {
        let (vocabulary, choices) = (&self.vocabulary, &Choices::new());
        let conventions = &Conventions { sets_apart: Some(false), ..Conventions::default() };
        let mut passage = Passage::new(sentence, 0..sentence.len(), vocabulary, Mending::Careful);
        vocabulary.settle_rivals(&mut passage.tokens);
        let setting = Setting { vocabulary, conventions, choices, source: sentence };
        let mut said = passage.read_once(setting, Voice::Plain).ok()?;
        let (speaker, statement) = said.statements.pop()?;
        (speaker.is_none() && said.statements.is_empty() && said.doubts.is_empty())
            .then_some(statement)
    }
}

/// The bytes of each sentence of one line, with its closing marks.
pub(crate) fn sentences(line: &str) -> Vec<Range<usize>> {
    let mut words = tokens_of(line);
    drop_abbreviating_stops(&mut words);
    let span = |words: &[super::words::token::Token]| {
        Some(words.first()?.span.start..words.last()?.span.end)
    };
    split(&words).into_iter().filter_map(span).collect()
}
