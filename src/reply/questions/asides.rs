//! Sentences that look like an answer, but answer something else or only go over the ground.

use super::values::Asked;
use crate::reply::Reader;
use crate::reply::blocks::{Block, Sentence};
use crate::reply::cues::DENIAL;
use crate::reply::lengths::LONGEST_SENTENCE;
use crate::reply::suppositions::Mood;
use crate::reply::words::{Word, any, has, opening};

/// Whether the block asks of an item that no question of the puzzle has: "Who has the dog?"
pub(super) fn asks_another(block: Option<&Block>, asked: &[Asked<'_>]) -> bool {
    block.and_then(Block::sentence).is_some_and(|Sentence { text, words, .. }| {
        let mut items = words.iter().filter(|it| it.is_item() && it.number().is_none()).peekable();
        text.ends_with('?')
            && any(words, "who which what where")
            && items.peek().is_some()
            && items.all(|word| asked.iter().all(|it| !it.has_own(word)))
            && asked.iter().all(|it| it.stem.iter().any(Word::is_item))
    })
}

/// "Could it be Amy? No", or "Then…".
pub(super) fn is_answered_no(sentence: &Sentence, next: Option<&Block>) -> bool {
    let next = next.and_then(Block::sentence);
    sentence.text.ends_with('?') && next.is_some_and(|it| opening(&it.words, "no/then").is_some())
}

impl Reader<'_> {
    /// Whether the sentence at this place, which follows the `answer`, offers no other.
    pub(super) fn offers_nothing(
        &self,
        blocks: &[Block],
        at: usize,
        asked: &[Asked<'_>],
        answer: &str,
    ) -> bool {
        let Some(sentence @ Sentence { words, .. }) = blocks[at].sentence() else { return false };
        let is_choice = |it: &&Sentence| it.starts_line && it.mood == Mood::Offered;
        let near = &blocks[at.saturating_sub(4)..blocks.len().min(at + 5)];
        let reviews_choices = is_choice(&sentence)
            && near.iter().filter_map(Block::sentence).filter(is_choice).count() > 1;
        let before = blocks[..at].last().and_then(Block::sentence);
        let answers_check = before.is_some_and(|it| {
            it.text.ends_with('?') && any(&it.words, "clue clues conflict conflicts other")
        }) && opening(words, "yes/no ./!") == Some(words.len());
        let rules_out_another = || {
            let is_asked = |word: &Word| asked.iter().any(|it| it.has_own(word));
            let mut others = words.iter().filter(|it| it.is_item() && !is_asked(it)).peekable();
            let given = self.words(answer);
            others.peek().is_some()
                && others.all(|word| given.iter().all(|it| it.items != word.items))
        };
        let denies = words
            .iter()
            .skip_while(|it| !it.is_item())
            .any(|it| it.is(DENIAL) && !it.is("! instead rather"))
            || has(words, "! =");
        reviews_choices
            || answers_check
            || denies && answer.len() <= LONGEST_SENTENCE && rules_out_another()
    }
}
