//! Whether a sentence must be read as a clue.

use super::items::{Fit, Vocabulary};
use super::words::classes::{COMPARATIVE, DETERMINER, REFUSED, SPEECH, SUPERLATIVE, TITLE};
use super::words::comparatives::{Degree, way};
use super::words::pattern::{Run, after, before, contains};
use super::words::quantity::NumberForm;
use super::words::token::Token;

/// What is to be done with a sentence of the story.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    /// It says nothing of the rows.
    None,
    /// It is a clue if it can be read as one.
    Perhaps,
    /// It is read as a clue, or reported.
    Clue,
}

pub(super) fn weigh(run: Run, vocabulary: &Vocabulary, has_testimony: bool) -> Weight {
    let puzzle = &vocabulary.puzzle;
    let is_labelled = |number: &Token| {
        let mut labels = run.windows(2).filter(|pair| pair[1].span == number.span);
        let is_predicate = |word: &Token| word.is("is was only just aged") && number.is_digits();
        labels.any(|pair| {
            vocabulary.names_category_of(pair[0], number)
                || is_predicate(pair[0])
                    && run
                        .iter()
                        .find(|next| next.span.start >= number.span.end)
                        .is_none_or(|next| !next.is_content())
        })
    };
    let is_sure_mention = |word: &&Token| {
        let is_bare_number = word.quantity.is_some_and(|value| {
            value.unit.is_none() && matches!(value.form, NumberForm::Cardinal | NumberForm::Ordinal)
        });
        word.mention
            .as_ref()
            .is_some_and(|found| found.fit <= Fit::Part && (!is_bare_number || is_labelled(word)))
    };
    let is_kind =
        |word: &Token| word.mention.as_ref().is_some_and(|found| puzzle[found.item].rows().max > 1);
    let is_named = |&at: &usize| {
        is_sure_mention(&run[at]) && !is_kind(run[at]) && !is_example(run, at, vocabulary)
    };
    let named: Vec<_> = (0..run.len()).filter(is_named).map(|at| run[at]).collect();
    let (mentions, kinds) = (
        run.iter().filter(|word| word.is_item()).count(),
        run.iter().filter(|word| is_kind(word)).count(),
    );
    let has = |words| run.iter().any(|word| !word.is_item() && word.is(words));
    // "Correct answers" may be a category.
    let judges = |words| {
        run.iter().any(|word| !word.is_item() && word.is(words) && !vocabulary.names_any(word))
    };
    let orders = has(
        "left right next beside adjacent between middle respectively neighbor neighbour neighbors neighbours",
    ) || contains(run, "in that/this order|at the/one/an end")
        || run.iter().any(|word| word.has(COMPARATIVE | SUPERLATIVE) && !word.is_item());
    // In "three natives" the number counts the rows, and nothing of them.
    let numbers = run.iter().enumerate().filter(|(_, word)| word.quantity.is_some());
    let has_number =
        numbers.into_iter().any(|(at, _)| run.get(at + 1).is_none_or(|next| !next.is_content()));
    let counts = (has_number || has("exactly least most only none no nobody both all same"))
        && !contains(
            run,
            "only by/of|one of two/three|two/three kinds/types/sorts/tribes|either a/an|each of whom/which",
        )
        && after(run, "there are two/three")
            .is_none_or(|rest| rest.first().is_some_and(|word| is_kind(word)));
    let is_whole_lists = lists_whole(run, vocabulary);
    let is_measured = |word: &&Token| {
        let way = way(&word.text, Degree::Superlative).filter(|_| {
            !word.is_item()
                && !word.is("most least best top latest newest biggest largest greatest")
        });
        way.is_some_and(|way| {
            vocabulary.scales().any(|(_, scale)| way.sense.rises.contains(&scale.kind))
        })
    };
    let is_chorus = mentions == named.len() && enumerations(run, vocabulary).len() == 1;
    let tells_of_letters =
        contains(run, "same/different first/initial? letter/letters/initial/initials");
    match named.len() {
        _ if tells_of_letters => Weight::Clue,
        // "A and B make these statements:" says nothing of either.
        2.. if is_chorus
            && !is_whole_lists
            && !orders
            && !counts
            && !has("not \" different")
            && !has("lie lies lying lied truth are were have had")
            && (!has_testimony || has(":") || !run.iter().any(|word| word.has(SPEECH))) =>
        {
            Weight::Perhaps
        }
        _ if has_testimony
            && run.iter().any(|word| word.has(SPEECH) || word.text == "\"")
            && !named.is_empty()
            && !is_whole_lists =>
        {
            Weight::Clue
        }
        _ if has_testimony && run.iter().filter(|word| word.text == "\"").count() > 1 => {
            Weight::Clue
        }
        _ if is_whole_lists && !orders => {
            if kinds > 0 && counts {
                Weight::Clue
            } else {
                Weight::None
            }
        }
        0 if has_testimony
            && counts
            && (kinds > 0 || has("lie lies lying lied truth true false"))
            && !lists_kinds(run, &is_kind) =>
        {
            Weight::Clue
        }
        0 if has("clue clues statement statements following")
            && (judges("false wrong lie lies untrue")
                || judges("true correct") && has("none not no one only")) =>
        {
            Weight::Clue
        }
        0 if kinds > 0 && counts || mentions > 0 && orders => Weight::Perhaps,
        0 => Weight::None,
        1 if run.iter().any(is_measured) => Weight::Clue,
        1 if kinds > 0 || mentions > 1 || orders && has("not") => {
            if mentions > 1 && kinds == 0 && !orders { Weight::Perhaps } else { Weight::Clue }
        }
        1 => Weight::Perhaps,
        _ => Weight::Clue,
    }
}

/// "One surname is Ortiz" says only that the item is in its list.
fn is_example(run: Run, at: usize, vocabulary: &Vocabulary) -> bool {
    let Some(lead) = before(&run[..at], "is/was") else { return false };
    let Some(start) = lead.iter().rposition(|word| word.is("one")) else { return false };
    let is_label = |word: &&Token| {
        word.is("first last name surname") || vocabulary.names_category_of(word, run[at])
    };
    let is_whole = run.get(at + 1).is_none_or(|next| next.is("; , ) . and"));
    is_whole && start + 1 < lead.len() && lead[start + 1..].iter().all(is_label)
}

/// Whether a question states something on the way: "Does Amy, who has the cat, know?"
pub(super) fn takes_for_granted(run: Run) -> bool {
    let aside = run
        .windows(3)
        .position(|three| three[0].is_item() && three[1].is(", (") && three[2].is("who whose"));
    let given = run.iter().position(|word| word.is("given knowing assuming if"));
    let items =
        |run: Run| run.iter().filter(|word| word.is_item() && word.quantity.is_none()).count();
    let ends_clause = |word: &&Token| word.is(", )");
    let is_stated = |at: usize| run[at..].split(ends_clause).next().map_or(0, items);
    aside.is_some_and(|at| {
        is_stated(at + 2) > 0
            && run[at + 2..].iter().any(ends_clause)
            && run.iter().filter(|word| word.is("who whose")).count() == 1
    }) || given.is_some_and(|at| is_stated(at) > 1)
}

/// "Only knights and knaves": two kinds side by side, with no count of either.
fn lists_kinds(run: Run, is_kind: &dyn Fn(&Token) -> bool) -> bool {
    run.windows(3).any(|three| {
        is_kind(three[0]) && three[1].is("and or ,") && (is_kind(three[2]) || three[2].is("a an"))
    }) && !contains(run, "one of them/us|one is")
        && !run.windows(2).any(|pair| pair[0].quantity.is_some() && is_kind(pair[1]))
}

/// The runs of items of one category with only commas and "and" between them.
fn enumerations<'t>(run: Run<'_, 't>, vocabulary: &Vocabulary) -> Vec<Vec<&'t Token>> {
    let (mut found, mut is_open) = (Vec::<Vec<&Token>>::new(), false);
    for &word in run {
        let Some(category) = vocabulary.category_of(word) else {
            is_open &=
                word.is(", and or to through") || word.has(DETERMINER | TITLE) && word.text != "'s";
            continue;
        };
        match found
            .last_mut()
            .filter(|list| is_open && vocabulary.category_of(list[0]) == Some(category))
        {
            Some(list) => list.push(word),
            None => found.push(vec![word]),
        }
        is_open = true;
    }
    found
}

/// Whether every item that names a row stands in a list of its whole category.
fn lists_whole(run: Run, vocabulary: &Vocabulary) -> bool {
    let puzzle = &vocabulary.puzzle;
    let lists = enumerations(run, vocabulary);
    let size = |list: &Vec<&Token>| {
        vocabulary.category_of(list[0]).map(|category| puzzle[category].item_count())
    };
    // "From Monday to Friday".
    let is_range = |list: &Vec<&Token>| {
        let place =
            |word: &Token| word.mention.as_ref().map(|found| puzzle[found.item].index() + 1);
        matches!(list[..], [first, last] if place(first) == Some(1) && place(last) == size(list) && run.windows(3).any(|three| three[0].span == first.span && three[1].is("to through")))
    };
    let is_whole = |list: &Vec<&Token>| size(list) == Some(list.len()) || is_range(list);
    let is_kind = |list: &Vec<&Token>| {
        list[0].mention.as_ref().is_some_and(|found| puzzle[found.item].rows().max > 1)
    };
    let is_idle = |list: &Vec<&Token>| {
        list.len() == 1
            && list[0].quantity.is_some()
            && list[0].quantity.and_then(|value| value.whole(NumberForm::Cardinal))
                == Some(puzzle.row_count() as i64)
    };
    let kinds = lists.iter().filter(|list| is_kind(list));
    lists.iter().any(|list| is_whole(list) && !is_kind(list))
        && kinds.clone().all(is_whole)
        && lists.iter().all(|list| is_whole(list) || is_idle(list))
}

/// Whether a numbered clue only repeats the setting: "There are five houses."
pub(super) fn restates_setting(run: Run, vocabulary: &Vocabulary) -> bool {
    let rows = vocabulary.puzzle.row_count() as i64;
    let count = |word: &Token| word.quantity.and_then(|value| value.whole(NumberForm::Cardinal));
    let is_idle = |word: &&Token| {
        let is_setting = word
            .is("each every all different same no and or only other another , . ( ) : ;")
            || count(word).is_some_and(|count| [1, 2, rows].contains(&count));
        (word.is_filler() || is_setting && (!word.is_item() || count(word) == Some(rows)))
            && !word.has(REFUSED)
    };
    let has = |words| run.iter().any(|word| word.is(words));
    let is_count = after(run, "there are/were|the/these")
        .is_some_and(|rest| rest.first().is_some_and(|word| count(word) == Some(rows)))
        && !has("no same");
    let is_one_each = has("each every") && has("different unique own certain") && !has("no same")
        || has("no") && has("same");
    run.iter().all(is_idle)
        && (is_count || is_one_each)
        && !vocabulary.puzzle.categories().iter().any(|category| !category.is_one_to_one())
}
