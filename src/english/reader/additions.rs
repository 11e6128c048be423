//! Finds where a story brings in a row, an item or a kind of speaker that the lists lack.

use crate::english::items::{Scene, Sentence, is_person_noun};
use crate::english::setting::Told;
use crate::english::words::lexicon::{FIRST_NAME, HOLDING, PERSON, PLAIN, SPEAKER};
use crate::english::words::quantity::NumberForm;

/// The place of the word for it.
pub(super) fn addition(told: &Told, sentence: &Sentence, scene: &Scene) -> Option<usize> {
    if told.is_instruction() || told.is_rule || told.has_speech() {
        return None;
    }
    let (tokens, usage, is_island) = (&told.tokens, &scene.usage, !scene.honesty.is_empty());
    let is = |at: usize, words| tokens.get(at).is_some_and(|it| it.is(words));
    let follows =
        |at: usize, reach: usize, words| (0..at).rev().take(reach).any(|it| is(it, words));
    let is_kind = |at: usize| {
        sentence.firm_at(at).is_some_and(|it| scene.honesty.iter().any(|own| own.0 == it.items[0]))
    };
    let is_additive = told.lists.is_empty()
        && (0..tokens.len()).any(|at| {
            is(at, "also too besides additionally joins joined join")
                || is(at, "along") && follows(at, 1, "came comes")
                || is(at, "as") && is(at + 1, "well")
                || is(at, "in") && is(at + 1, "addition")
        });
    let is_with_them =
        (0..tokens.len()).any(|at| is(at, "them") && follows(at, 1, "with behind beside to"));
    let is_company = is_island && is_with_them;
    let is_stranger = |at: usize| {
        let word = &tokens[at];
        let is_name = word.has(FIRST_NAME) || word.marks.is_empty();
        word.capital && word.is_plain() && is_name && sentence.firm_at(at).is_none()
    };
    let is_one_more = |at: usize| {
        let place = sentence.quantities[at].and_then(|it| it.0.whole(NumberForm::Ordinal));
        let is_past_rows = place == Some(scene.puzzle.row_count() as i64 + 1);
        is(at, "another extra additional")
            || is(at, "more") && follows(at, 1, "one two")
            || (is_past_rows || is_island && is(at, "third")) && follows(at, 1, "a")
    };
    let is_new = |&at: &usize| {
        let word = &tokens[at];
        let is_subject = is(at + 1, "also too joined joins is was came comes has had owns");
        let is_name = word.capital && (word.has(FIRST_NAME) || is_subject && !word.is_plural());
        let is_noun = word.marks.any("np") && !word.is_past() && !usage.is_label(word);
        let is_row = word.has(PERSON)
            || scene.row_nouns.contains(&word.stem)
            || usage.is_label(word)
            || is_island && (is_person_noun(word) || word.has(PLAIN) || word.is("tribe"));
        let exists = follows(at, 6, "there") && (is_island || follows(at, 3, "a an one"));
        // "Dee has a hamster", where neither is listed.
        let is_had = at == 3
            && tokens[1].has(HOLDING)
            && is(2, "a an the")
            && !tokens[0].is("each it")
            && usage.is_like_items(word);
        // "Dee tagged along with her hamster", and "a hamster lives with them".
        let is_brought = follows(at, 1, "a an his her")
            && usage.is_like_items(word)
            && !word.marks.any("p")
            && told.lists.is_empty()
            && ((0..at).any(is_stranger) && tokens.len() < 12 || at == 1 && is_with_them);
        let is_newcomer = is_name
            || is_person_noun(word) && follows(at, 1, "a an")
            || word.capital && at > 0 && is(at - 1, "is")
            || word.capital && at == 0 && !word.marks.any("npva");
        // "Knights, knaves and monks", and "one of them is a monk".
        let is_beside_kind = word.is_plural()
            && (at > 1 && is(at - 1, "and or ,") && (0..at).rev().take(3).any(is_kind)
                || is(at + 1, "and or ,") && is_kind(at + 2))
            && !tokens.get(at + 1).is_some_and(|it| it.is_plain());
        let is_speaker = word.has(SPEAKER) && (word.is_plural() || follows(at, 1, "a an the one"));
        let is_some_of_them = is(0, "one some")
            && follows(at, 2, "is are")
            && is_person_noun(word)
            && !word.has(PERSON);
        is_additive && (is_name || is_noun && (exists || usage.is_like_items(word)))
            || is_noun && (is_had || is_brought)
            || is_company && is_newcomer
            || is_row && at > 0 && told.lists.is_empty() && is_one_more(at - 1)
            || is_island && (is_speaker || is_noun && (is_beside_kind || is_some_of_them))
    };
    let is_ruled = |at: usize| {
        let mut rules = told.facts.iter().filter(|it| it.is_used && it.term.parts().0 == "habit");
        rules.any(|it| it.tokens.contains(&at))
    };
    let is_free = |&at: &usize| {
        tokens[at].is_plain()
            && !is_ruled(at)
            && !sentence.mentions.iter().any(|it| it.tokens.contains(&at))
    };
    (0..tokens.len()).filter(is_free).find(is_new)
}
