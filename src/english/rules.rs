//! Sentences that set the rules of a puzzle, and are no clues: how often an item is used, who
//! tells the truth, how many clues are false, what a phrase means.

use super::items::{DefinedPhrase, Reach, Vocabulary};

use super::options::Conventions;
use super::words::classes::{ADVERB, AUXILIARY, RELATIVE, SPEECH};
use super::words::pattern::{Run, after, before, contains, split, splits, trim};
use super::words::quantity::{self, NumberForm};
use super::words::token::{Token, tokens_of};
use crate::{Bounds, CategoryId, Comparator, ItemId};

const TRUTH: &str =
    "tell/tells/speak/speaks/telling only? the truth|make/makes only? true statements";
const LIES: &str = "lie/lies|tell/tells only? lies|make/makes only? false statements";

pub(super) fn number(token: &Token) -> Option<usize> {
    usize::try_from(quantity::read(std::slice::from_ref(token))?.0.whole(NumberForm::Cardinal)?)
        .ok()
}

/// The place of the category that "In Age," names, and the words after that.
pub(super) fn about_category<'r, 't>(
    run: Run<'r, 't>,
    names: impl Iterator<Item = impl AsRef<str>>,
) -> Option<(usize, Run<'r, 't>)> {
    let (name, rest) = split(after(run, "in")?, ",")?;
    let mut names = names.map(|known| tokens_of(known.as_ref()));
    Some((
        names.position(|known| {
            known.iter().map(|word| &word.text).eq(name.iter().map(|word| &word.text))
        })?,
        trim(rest),
    ))
}

/// Each word that stands before "always tell the truth" or "always lie", and which it was.
pub(super) fn habits<'t>(run: Run<'_, 't>) -> Vec<(&'t Token, bool)> {
    let mut found = Vec::new();
    for (pattern, truth) in [(TRUTH, true), (LIES, false)] {
        for (front, rest) in splits(run, pattern) {
            let is_idle = |word: &&&Token| {
                !word.is_item()
                    && (word.has(ADVERB | RELATIVE | AUXILIARY)
                        || word.is("never only , ( people suspects suspect person ones"))
            };
            let length = front.iter().rev().take_while(is_idle).count();
            let (subject, manner) = front.split_at(front.len() - length);
            let is_habit = contains(manner, "always|never|only|will")
                || subject.last().is_some_and(|noun| noun.text.ends_with('s') && !noun.is("us"));
            let is_whole =
                rest.first().is_none_or(|next| next.is(", . ; ) ! and while whereas but"))
                    && !contains(subject, "if|unless|says|said|\"")
                    && before(subject, "or/and/not").is_none();
            if let Some(&subject) = subject
                .last()
                .filter(|word| is_habit && is_whole && (word.is_item() || word.is_content()))
            {
                found.push((subject, truth != contains(manner, "never")));
            }
        }
    }
    found
}

/// "One is a knight, one a knave and one a spy", where the category says as much.
pub(super) fn deals_one_of_each(run: Run, vocabulary: &Vocabulary) -> bool {
    let puzzle = &vocabulary.puzzle;
    let Some(kinds) = puzzle.categories().get(1).filter(|kinds| kinds.is_one_to_one()) else {
        return false;
    };
    let count =
        |category| run.iter().filter(|word| vocabulary.category_of(word) == Some(category)).count();
    let is_plain = !run.iter().any(|word| word.has(SPEECH) || word.is("\" : not"));
    is_plain
        && count(kinds.id()) == kinds.item_count()
        && run.iter().filter(|word| word.is("one")).count() >= 2
        && [0, puzzle.row_count()].contains(&count(CategoryId::ROWS))
}

/// "Each is either innocent or guilty", where those are all the items of their category.
pub(super) fn offers_every_kind(run: Run, vocabulary: &Vocabulary) -> bool {
    let Some(kinds) = after(trim(run), "each is either") else { return false };
    let kinds = kinds.iter().filter(|word| !word.is("a an or ,"));
    let items: Option<Vec<_>> = kinds.map(|word| Some(word.mention.as_ref()?.item)).collect();
    items.as_deref().and_then(<[_]>::first).is_some_and(|&first| {
        let category = &vocabulary.puzzle[vocabulary.puzzle[first].category()];
        category.items_per_row(0) == Bounds::new(1, 1) && items == Some(category.items().collect())
    })
}

/// Whether the sentence only says that some may tell the truth or lie, as they please.
pub(super) fn allows_either(run: Run) -> bool {
    let has = |words| run.iter().any(|word| word.is(words));
    has("may might can sometimes")
        && has("lie lies truth false")
        && !has("only if unless exactly least most not \"")
}

/// "Exactly 2 of the clues are false": the bound, and the least and greatest count.
pub(super) fn false_clues(run: Run) -> Option<(bool, Comparator, Bounds)> {
    let (count, rest) = split(
        run,
        "of the/these/their following? clues/statements|clue/clues/statement/statements",
    )?;
    let truth = [false, true].into_iter().find(|&truth| {
        before(
            trim(rest),
            if truth {
                "is/are/was/were true"
            } else {
                "is/are/was/were false/untrue/wrong|is a lie|are lies"
            },
        )
        .is_some()
    })?;
    let (comparator, least, most) = match count {
        [from, least, to, most] if from.is("from between") && to.is("to and") => {
            (Comparator::Equal, least, most)
        }
        [count] => (Comparator::Equal, count, count),
        [exactly, count] if exactly.is("exactly only just precisely") => {
            (Comparator::Equal, count, count)
        }
        [_, bound, count] if bound.is("least most") => (
            if bound.text == "least" { Comparator::AtLeast } else { Comparator::AtMost },
            count,
            count,
        ),
        _ => return None,
    };
    Some((truth, comparator, Bounds::new(number(least)?, number(most)?)))
}

/// Takes up what the sentence says of conventions. Says whether that is all it does.
pub(super) fn apply_conventions(
    source: &str,
    run: Run,
    vocabulary: &mut Vocabulary,
    conventions: &mut Conventions,
) -> bool {
    conventions.runs_leftwards |= contains(run, "right to left");
    for (ends, is_top) in [
        ("is/being/as the? highest/best/top", true),
        ("is/being/as the? lowest/worst/bottom", false),
    ] {
        // "The one in lane 1 is the highest scorer" is a clue.
        let is_whole = |(front, rest): &(Run, Run)| {
            rest.first()
                .is_none_or(|next| !next.is_word() || next.is("rank ranking place position and"))
                && !front.iter().rev().take(4).any(|word| word.is("who in at"))
        };
        if let Some(end) = split(run, ends)
            .filter(is_whole)
            .and_then(|(front, _)| before(front, "place/rank").unwrap_or(front).last())
            .filter(|end| end.quantity.is_some())
        {
            conventions.first_is_highest.get_or_insert(end.is("1 1st first one") == is_top);
            return run
                .iter()
                .filter_map(|word| vocabulary.category_of(word))
                .all(|category| vocabulary.scale(category).is_some());
        }
    }
    // It is what the puzzle language says as well.
    if contains(run, "something that does not exist") {
        return true;
    }
    if contains(run, "in one clue may be the same") {
        conventions.sets_apart.get_or_insert(false);
        return true;
    }
    if let Some((front, back)) = split(run, "is at the left end and")
        .filter(|(_, back)| before(trim(back), "at the right end").is_some())
    {
        let item = |run: Run| {
            run.iter()
                .rev()
                .find_map(|word| word.mention.as_ref())
                .map(|found| [&[found.item], found.rivals.as_slice()].concat())
        };
        let puzzle = vocabulary.puzzle.clone();
        let is_pair = |first: &ItemId| {
            puzzle[*first].index() == 0
                && item(back).is_some_and(|last| {
                    last.iter()
                        .any(|&last| puzzle[puzzle[*first].category()].items().last() == Some(last))
                })
        };
        if let Some(first) = item(front)
            .into_iter()
            .flatten()
            .find(is_pair)
            .filter(|&first| vocabulary.scale(puzzle[first].category()).is_some())
        {
            vocabulary.line_up(puzzle[first].category());
            return true;
        }
    }
    let names = vocabulary.puzzle.categories().iter().map(|category| category.name());
    let Some((at, rule)) = about_category(run, names) else { return false };
    let category = vocabulary.puzzle.categories()[at].id();
    let text = &source[run[0].span.start..run[run.len() - 1].span.end];
    let defined = text.split_once('"').and_then(|(_, rest)| rest.rsplit_once("\" means "));
    let Some((phrase, meaning)) = defined else {
        return before(rule, "round the circle").is_some()
            && vocabulary.puzzle[category].is_circular();
    };
    let says = |words: [&str; 2]| words.iter().any(|word| meaning.contains(word));
    let up = match (says(["later", "higher"]), says(["earlier", "lower"])) {
        (false, false) => return false,
        (up, down) => (up != down).then_some(up),
    };
    let reach = if meaning.starts_with("one place") { Reach::Directly } else { Reach::Somewhere };
    vocabulary.phrases.push(DefinedPhrase::new(category, &phrase.replace("...", "{}"), up, reach));
    true
}
