//! Sentences that look like an answer, but answer something else or only go over the ground.

use super::values::Asked;
use crate::AnswerSort;
use crate::reply::Reader;
use crate::reply::blocks::{Block, Sentence};
use crate::reply::cues::DENIAL;
use crate::reply::lengths::LONGEST_SENTENCE;
use crate::reply::suppositions::Mood;
use crate::reply::words::{Word, after, any, has};

/// Whether the block asks of an item that no question of the puzzle has: "Who has the dog?"
pub(super) fn asks_another(block: Option<&Block>, asked: &[Asked<'_>]) -> bool {
    block.and_then(Block::sentence).is_some_and(|Sentence { text, words, .. }| {
        let mut items = words.iter().filter(|it| it.is_item() && it.number().is_none()).peekable();
        text.ends_with('?')
            && any(words, "who which what where")
            && !any(words, DENIAL)
            && items.peek().is_some()
            && items.all(|word| asked.iter().all(|it| !it.has_own(word)))
            && asked.iter().all(|it| it.stem.iter().any(Word::is_item))
    })
}

impl Reader<'_> {
    /// Whether the sentence is a line of a ranking, as "2. Bo" is, where one item is asked for.
    pub(super) fn gives_place(&self, blocks: &[Block], at: usize, asked: &[Asked<'_>]) -> bool {
        let is_line = |block: &Block| {
            let Some(Sentence { number: Some(number), words, .. }) = block.sentence() else {
                return false;
            };
            let mut lists = self.puzzle.categories().iter();
            matches!(&words[..], [name] if name.is_item())
                && lists.any(|it| self.spelled(number, it.id()).is_some())
        };
        matches!(asked, [Asked { sort: AnswerSort::Item(_), .. }])
            && is_line(&blocks[at])
            && (blocks[..at].last().is_some_and(is_line) || blocks.get(at + 1).is_some_and(is_line))
    }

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
        let is_about_answer = |it: &Sentence| {
            let mut items = it.words.iter().filter(|it| it.is_item()).peekable();
            any(&it.words, "that this it answer sure") && !any(&it.words, "any")
                || items.peek().is_some()
                    && items.all(|word| asked.iter().any(|it| it.has_own(word)))
        };
        let answers_check = before.is_some_and(|it| it.text.ends_with('?') && !is_about_answer(it))
            && after(words, "hmm/actually/yes/no").is_empty();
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
