//! Tells the series that declare a list, or a group within one, from those that go through one.

use super::facts::{Told, count_in};
use super::series::{Series, find, noun_from};
use crate::english::items::Listed;
use crate::english::layout::Role;
use crate::english::words::lexicon::{FEMALE, MALE, PERSON};
use crate::{Error, Limits};

/// Whether counted series that follow one another are parts of one: "two men, A and B, and three
/// women, C, D and E".
fn are_groups(chain: &[Series], text: &[Told]) -> bool {
    let total: usize = chain.iter().map(|series| series.items.len()).sum();
    let is_proper =
        |series: &Series| series.items.iter().all(|it| it.starts_with(char::is_uppercase));
    let is_of_people =
        |series: &Series| series.noun.last().is_some_and(|it| it.has(MALE | FEMALE | PERSON));
    let is_lettered =
        |series: &Series| series.items.iter().all(|it| it.len() == 1) && is_proper(series);
    chain.len() > 1
        && (chain.iter().all(is_lettered)
            || chain.iter().all(is_of_people)
            || text
                .iter()
                .filter(|it| it.role == Role::Story)
                .flat_map(|it| &it.tokens)
                .any(|it| count_in(it) == Some(total))
            || chain.iter().all(is_proper)
                && chain.iter().any(|it| it.items.len() != chain[0].items.len()))
}

/// The lists that the story declares, and the groups among their items.
/// Where the categories are `listed` already, a series must be as long as one of them.
pub(super) fn declared(
    source: &str,
    text: &mut [Told],
    listed: &[Listed],
    limits: &Limits,
) -> Result<(Vec<Series>, Vec<Series>), Error> {
    let (mut lists, mut groups) = (Vec::<Series>::new(), Vec::new());
    for at in 0..text.len() {
        limits.check()?;
        let told = &text[at];
        if !matches!(told.role, Role::Story | Role::Rules)
            || told.has_speech()
            || told.is_instruction() && !lists.is_empty()
        {
            continue;
        }
        let is_new = |series: &Series, lists: &[Series]| {
            !lists.iter().any(|list| series.items.iter().any(|it| list.items.contains(it)))
        };
        let mut found = match find(source, &told.tokens) {
            Err(fault) if listed.is_empty() => return Err(Error::Invalid(vec![fault])),
            found => found.unwrap_or_default(),
        };
        // A sentence that speaks of an item is a clue, and what it goes through is no new list.
        let is_item = |at: usize| {
            lists.iter().flat_map(|it| &it.items).any(|it| {
                !told.tokens[at].is_digits()
                    && told.tokens[at].is_plain()
                    && it.eq_ignore_ascii_case(&told.tokens[at].text)
            })
        };
        if (0..told.tokens.len())
            .any(|at| is_item(at) && !found.iter().any(|it| it.tokens.contains(&at)))
        {
            continue;
        }
        let is_first = lists.iter().all(|it| !it.items[0].starts_with(char::is_uppercase))
            && !told.is_question()
            && !told
                .uncovered()
                .any(|at| told.tokens[at].is("than not neither either if before after"));
        let is_option = |it: &Series| {
            told.tokens[..it.tokens.start].iter().any(|it| it.is("each every"))
                && told.tokens[it.tokens.clone()].iter().any(|it| it.is("or"))
                && !told.is_question()
        };
        found.retain(|it| {
            it.is_announced
                || is_first
                || is_option(it)
                || it.items.len() > 2
                    && !told.is_question()
                    && lists.iter().any(|list| list.items.len() == it.items.len())
        });
        let are_joined = |first: &Series, second: &Series| {
            let gap = first
                .counted_at
                .and(second.counted_at)
                .and_then(|end| told.tokens.get(first.tokens.end..end));
            gap.is_some_and(|gap| gap.iter().all(|it| it.is(", ; - ) and exactly")))
        };
        let mut taken = Vec::new();
        for chain in found.chunk_by(are_joined) {
            let mut chain = chain.to_vec();
            if are_groups(&chain, text) {
                let mut whole = Series {
                    items: chain.iter().flat_map(|it| it.items.clone()).collect(),
                    noun: Vec::new(),
                    ..chain[0].clone()
                };
                whole.tokens = chain[0].counted_at.unwrap_or(0)..chain[chain.len() - 1].tokens.end;
                let counted =
                    text.iter().flat_map(|told| (0..told.tokens.len()).map(move |at| (told, at)));
                let mut counted = counted
                    .filter(|(told, at)| count_in(&told.tokens[*at]) == Some(whole.items.len()));
                whole.noun = counted
                    .next()
                    .map(|(told, at)| noun_from(&told.tokens, at + 1))
                    .unwrap_or_default();
                groups.append(&mut chain);
                chain.push(whole);
            }
            for series in chain {
                let is_whole = listed.is_empty()
                    || listed.iter().any(|it| it.category.items.len() == series.items.len());
                if is_whole && is_new(&series, &lists) {
                    lists.push(series.clone());
                }
                if lists.iter().any(|list| list.items == series.items) {
                    taken.push(series.tokens);
                }
            }
        }
        text[at].lists = taken;
    }
    Ok((lists, groups))
}
