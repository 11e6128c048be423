//! The questions that a puzzle ends with: "Who owns the zebra?", "Which cake did Hugo make?"

use super::items::{Fit, Vocabulary};
use super::words::classes::{LOGIC, PERSON};
use super::words::comparatives::{Dimension, kinds_meant};
use super::words::pattern::{Run, after, skip, splits, trim};
use super::words::token::Token;
use crate::{CategoryId, Expr, ItemId, build};

/// What a sentence asks for, if each part of it asks for one row's item.
pub(super) fn asked(run: Run, vocabulary: &Vocabulary) -> Option<Vec<Expr>> {
    let (_, run) = run.split_last().filter(|(mark, _)| mark.text == "?")?;
    let start = run.iter().rposition(|word| word.text == ":").map_or(0, |colon| colon + 1);
    let mut rest = skip(
        trim(skip(&run[start..], "so|now|and")),
        "can you tell/say/determine/find/work out? me?",
    );
    let mut terms = Vec::new();
    while let Some((part, next)) = splits(rest, "and").find(|(_, next)| opens(next)) {
        terms.push(term(trim(part), vocabulary)?);
        rest = next;
    }
    terms.push(term(rest, vocabulary)?);
    Some(terms)
}

fn opens(run: Run) -> bool {
    after(run, "who/whose/what/which/where/when/is/was|how old/much|in/on/at what/which").is_some()
}

/// The row that a question is about, if it names just one.
pub(super) fn subject(run: Run, vocabulary: &Vocabulary) -> Option<ItemId> {
    let mentions = run.iter().filter_map(|word| word.mention.as_ref());
    let mut rows = mentions.filter(|found| vocabulary.puzzle[found.item].rows().max == 1);
    let found = rows.next().filter(|found| found.rivals.is_empty() && found.fit < Fit::Typo)?;
    (run[0].is("is was") || rows.next().is_none()).then_some(found.item)
}

fn term(run: Run, vocabulary: &Vocabulary) -> Option<Expr> {
    let puzzle = &vocabulary.puzzle;
    let row = subject(run, vocabulary).filter(|_| opens(run))?;
    let is_option = |word: &&&Token| word.mention.as_ref().is_some_and(|found| found.item != row);
    let options: Vec<_> =
        run.iter().filter(is_option).filter_map(|word| vocabulary.category_of(word)).collect();
    let is_plain = |word: &&Token| {
        word.is_item() || !word.has(LOGIC) && word.quantity.is_none() || word.is("or")
    };
    run[1..].iter().all(is_plain).then_some(())?;
    let category = match options.first() {
        // "Is Al a knight or a knave?"
        Some(&kinds) => Some(kinds).filter(|&kinds| {
            run[0].is("is was") && options == vec![kinds; puzzle[kinds].item_count()]
        })?,
        None if run[0].is("is was") => return None,
        None => wanted(run, vocabulary, puzzle[row].category())?,
    };
    let is_single = !puzzle[category].is_several();
    is_single.then(|| build::call(puzzle[category].name(), [puzzle.item_expr(row)]))
}

/// The one category, other than the row's `own`, that the words ask for.
fn wanted(run: Run, vocabulary: &Vocabulary, own: CategoryId) -> Option<CategoryId> {
    let others = || vocabulary.categories().filter(|&category| category != own);
    let only = |test: &dyn Fn(CategoryId) -> bool| {
        let mut found = others().filter(|&category| test(category));
        found.next().filter(|_| found.next().is_none())
    };
    let kind = |category| vocabulary.scale(category).map(|scale| scale.kind);
    let words = || run.iter().filter(|word| word.is_content());
    let noun =
        skip(run, "in/on/at").get(1).filter(|noun| noun.is_content() && run[0].text != "who");
    let by_noun = noun.and_then(|noun| only(&|category| vocabulary.names(noun, category)));
    if by_noun.is_none() && (run[0].is("who whose") || noun.is_some_and(|noun| noun.has(PERSON))) {
        let is_nation =
            |category| vocabulary.name_stems(category).iter().any(|stem| stem == "nation");
        let people = vocabulary.categories().find(|&category| vocabulary.is_people(category));
        let first = Some(CategoryId::ROWS).filter(|&rows| kind(rows).is_none());
        return people.or_else(|| only(&is_nation)).or(first).filter(|&category| category != own);
    }
    let is_meant = |category| match run[0].text.as_str() {
        "where" => matches!(kind(category), Some(Dimension::Position | Dimension::Floor)),
        "when" => kind(category).is_some_and(Dimension::is_time),
        "how" | "which" | "what" => words()
            .take(if run[0].is("how") { 3 } else { 1 })
            .any(|word| kinds_meant(&word.stem).any(|meant| Some(meant) == kind(category))),
        _ => false,
    };
    by_noun
        .or_else(|| only(&is_meant))
        .or_else(|| only(&|category| words().any(|word| vocabulary.names(word, category))))
}
