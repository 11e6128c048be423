//! Tells the sentences that must be read from those that only tell the story.

use super::alterations::alters_rules;
use crate::english::items::{Likeness, Mention, Scene, Sentence};
use crate::english::setting::Told;
use crate::english::words::lexicon::*;
use crate::english::words::quantity::{NumberForm, Quantity};
use crate::english::words::token::Token;
use crate::{CategoryId, ItemId};

/// The items that a sentence names outside its lists and rules, each with where.
pub(super) fn named(told: &Told, sentence: &Sentence, scene: &Scene) -> Vec<(usize, ItemId)> {
    let quotes: Vec<_> =
        (0..told.tokens.len()).filter(|&at| told.tokens[at].text == "\"").collect();
    let is_asked = |at: usize| {
        quotes
            .chunks_exact(2)
            .any(|it| it[0] < at && at < it[1] && told.tokens[it[1] - 1].text == "?")
    };
    let is_ruled = |at: usize| {
        told.facts.iter().any(|it| {
            it.is_used
                && it.tokens.contains(&at)
                && matches!(it.term.parts().0, "habit" | "kind-counted" | "highest")
        })
    };
    let is_free = |at: usize| {
        !told.lists.iter().any(|list| list.contains(&at)) && !is_asked(at) && !is_ruled(at)
    };
    let is_clear = |it: &&Mention| {
        let word = &sentence.tokens[it.tokens.start];
        let is_letter =
            word.text.len() == 1 && word.capital && scene.puzzle[it.items[0]].name().len() == 1;
        (it.is_firm || is_letter)
            && (it.likeness < Likeness::Derived || word.capital && it.likeness == Likeness::Part)
    };
    let mut named: Vec<_> = sentence
        .mentions
        .iter()
        .filter(is_clear)
        .map(|it| (it.tokens.start, it.items[0]))
        .collect();
    for (at, found) in sentence.quantities.iter().enumerate() {
        let is_count = |it: &Quantity| {
            it.spelled
                || it.unit.is_none() && it.whole(NumberForm::Cardinal).is_some_and(|it| it < 100)
        };
        if let Some((found, _)) = found.filter(|it| !is_count(&it.0)) {
            named.extend(scene.valued(found).first().map(|&item| (at, item)));
        }
    }
    named.retain(|(at, _)| is_free(*at));
    named
}

/// Whether the items are just those of one list, which the sentence only goes through.
fn is_roll_call(told: &Told, named: &[(usize, ItemId)], scene: &Scene) -> bool {
    let category = |it: &(usize, ItemId)| -> CategoryId { scene.puzzle[it.1].category() };
    named.first().is_some_and(|first| {
        let mut items = scene.puzzle[category(first)].items();
        let is_joined = |pair: &[(usize, ItemId)]| {
            told.tokens[pair[0].0..pair[1].0].iter().any(|it| it.is(", and or / ;"))
        };
        !told.has_speech()
            && named.windows(2).all(is_joined)
            && named.iter().all(|it| category(it) == category(first))
            && items.all(|item| named.iter().any(|it| it.1 == item))
    })
}

/// What is to be done with a sentence that has no mark of a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    /// It tells the story, sets the puzzle up or speaks to the solver.
    Idle,
    /// It is a clue if it can be read as one.
    Doubtful,
    /// It may constrain the answer, and so is read or reported.
    Binding,
}

/// `is_strict` is for a sentence among the clues, or in a story that gives the puzzle its shape.
pub(super) fn weigh(told: &Told, sentence: &Sentence, scene: &Scene, is_strict: bool) -> Weight {
    let (tokens, named) = (&told.tokens, named(told, sentence, scene));
    if told.is_rule && !told.has("two-kinds") || told.has("free") || told.has("complete") {
        return Weight::Idle;
    }
    if alters_rules(told, sentence, scene) {
        return Weight::Binding;
    }
    if told.is_instruction() {
        // "Note: Ben has the dog" and "Find the owner if Ben has the dog" state something.
        let from = tokens.iter().rposition(|it| it.is("if that :")).unwrap_or(0);
        let stated: Vec<_> =
            named.iter().filter(|it| it.0 > from).map(|it| scene.puzzle[it.1].category()).collect();
        let compares =
            tokens[from..].iter().any(|it| it.is("than before after")) && !stated.is_empty();
        let asks = tokens[from..]
            .iter()
            .any(|it| it.is("who what which whose whether where or") || it.has(ANSWERING))
            || !scene.honesty.is_empty();
        let is_example = tokens.iter().any(|it| it.is("example instance format answer ("));
        let states = (compares || stated.iter().any(|it| *it != stated[0])) && !asks && !is_example;
        return if states { Weight::Binding } else { Weight::Idle };
    }
    let limits: Vec<_> =
        told.limits().filter(|&at| sentence.firm_at(at).is_none()).map(|at| &tokens[at]).collect();
    let has =
        |class: Class, words: &str| limits.iter().any(|word| word.has(class) || word.is(words));
    let compares =
        has(COMPARATIVE | SUPERLATIVE, "next adjacent beside between opposite across same middle")
            || named.len() < 2
                && !named.is_empty()
                && (0..tokens.len()).any(|at| {
                    let is_ordinal = sentence.quantities[at]
                        .is_some_and(|it| it.0.form == NumberForm::Ordinal)
                        || tokens[at].is("last");
                    is_ordinal
                        && !tokens.get(at + 1).is_some_and(|it| it.is_plain() && !it.has(STEP))
                        && sentence.firm_at(at).is_none()
                });
    let denies = has(0, "not no neither nor never none except unless if exactly least most twice");
    // "No owners have the same pet" is what the lists say already.
    let restates = named.is_empty()
        && tokens.iter().take(2).any(|it| it.is("no none"))
        && has(0, "same")
        && !tokens.iter().any(|it| it.is("as"))
        && limits.iter().all(|it| it.is("no none same two nor other"))
        && scene.puzzle.categories().iter().all(|it| it.is_one_to_one());
    let is_boast = named.is_empty() && tokens.iter().any(|it| it.is("solve solved"));
    if restates || is_boast || is_roll_call(told, &named, scene) && !compares && !denies {
        return Weight::Idle;
    }
    // On an island, what one person does or privately thinks says nothing of who lies.
    let muses =
        tokens.windows(2).any(|it| it[0].is("thinks believes") && it[1].is("his her their"));
    let is_aside = limits.is_empty() && !tokens.iter().any(|it| it.is("truth lie lies lying liar true false is are yes agrees agreed disagrees disagreed nods nodded denies denied"));
    let is_kind = |it: &(usize, ItemId)| !scene.names_row(it.1);
    if !scene.honesty.is_empty()
        && named.len() == 1
        && !told.has_speech()
        && !is_kind(&named[0])
        && (muses || is_aside)
    {
        return Weight::Doubtful;
    }
    let is_gloss =
        tokens.iter().any(|it| it.is("means")) && tokens.iter().any(|it| it.text == "\"");
    let is_bare = named.is_empty() && !told.has_speech() || is_gloss;
    let ranges = tokens.iter().any(|it| it.is("no each every any nobody none everyone two"));
    let is_ranked = |pair: &[Token]| pair[0].is("the") && pair[1].has(SUPERLATIVE);
    let relates = has(0, "than adjacent beside opposite")
        || tokens.windows(2).any(|it| {
            it[0].is("next left right")
                && it[1].is("to of")
                && !told.has("row")
                && !told.has("leftwards")
                && !told.has("ends")
        });
    let is_example =
        |at: usize| at > 1 && tokens[..at].iter().rev().take(7).any(|it| it.is("one including"));
    let is_binding = match named.len() {
        _ if scene.is_whodunit && denies && tokens.iter().any(|it| it.has(CULPRIT)) => true,
        _ if is_bare && is_gloss => !limits.is_empty(),
        _ if is_strict && tokens[0].is("then") && scene.honesty.is_empty() => true,
        _ if is_strict
            && (!limits.is_empty()
                || !named.is_empty() && told.lists.is_empty() && scene.honesty.is_empty()) =>
        {
            true
        }
        0 => {
            relates && ranges
                || has(0, "across opposite adjacent beside")
                    && tokens.windows(2).any(|it| it[0].is("each one") && it[1].is("other another"))
                || tokens.len() > 2 && is_ranked(&tokens[..2]) && scene.scales().next().is_some()
        }
        1 if !scene.honesty.is_empty()
            && !is_kind(&named[0])
            && named[0].0 == 0
            && tokens.len() < 6 =>
        {
            true
        }
        1 if scene.honesty.is_empty()
            && named[0].0 < 2
            && tokens.len() < 10
            && told.lists.is_empty() =>
        {
            true
        }
        1 => {
            compares
                || tokens[named[0].0..]
                    .iter()
                    .take(3)
                    .any(|it| it.is("allergic afraid hates dislikes avoids refuses"))
                || denies && !is_example(named[0].0)
                || told.has_speech()
                    && !scene.honesty.is_empty()
                    && tokens.iter().any(|it| it.is("that \""))
                    && !tokens.iter().any(|it| it.is("?"))
        }
        _ => !named.iter().all(|it| is_example(it.0)) || compares,
    };
    match () {
        () if is_binding => Weight::Binding,
        () if !named.is_empty() || compares && told.lists.is_empty() => Weight::Doubtful,
        () => Weight::Idle,
    }
}
