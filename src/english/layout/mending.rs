//! What shows only when all the lists are known: which are no categories, and where an item ends.

use std::ops::Range;

use super::remarks::Remark;
use crate::ItemDraft;
use crate::english::items::{Listed, Scale};
use crate::english::words::among;
use crate::english::words::senses::Dimension;
use crate::english::words::token::tokens_of;

/// Drops the lists that may tell of the page, if nothing else has any of their words and there is a
/// puzzle without them. It gives their places.
pub(super) fn drop_asides(source: &str, lists: &mut Vec<Listed>) -> Vec<Range<usize>> {
    let is_masthead = |it: &Listed| {
        tokens_of(&it.category.name)
            .first()
            .is_some_and(|it| it.is("difficulty materials supplies equipment skills"))
    };
    if !lists.iter().any(is_masthead) || lists.iter().filter(|it| !is_masthead(it)).count() < 2 {
        return Vec::new();
    }
    let words = tokens_of(source);
    let is_unused = |it: &Listed| {
        let (own, rest): (Vec<_>, Vec<_>) = words
            .iter()
            .filter(|it| it.is_plain() || it.is_digits())
            .partition(|word| it.span.contains(&word.span.start));
        !rest.iter().any(|word| own.iter().any(|it| it.stem == word.stem))
            && Scale::of(&it.category).is_none()
    };
    lists.extract_if(.., |it| is_masthead(it) && is_unused(it)).map(|it| it.span).collect()
}

/// Drops the lists that are no categories, and mends the rest.
pub(super) fn tidy_up(source: &str, lists: &mut Vec<Listed>) {
    let names: Vec<_> = lists.iter().map(|listed| listed.category.name.to_lowercase()).collect();
    let is_name = |item: &ItemDraft| names.contains(&item.name.to_lowercase());
    lists.retain(|it| it.category.items.is_empty() || !it.category.items.iter().all(is_name));
    // The footer of a web page, whose words the puzzle never uses.
    lists.retain(|it| {
        let is_unused = |item: &ItemDraft| source.matches(item.name.as_str()).nth(1).is_none();
        !among(&it.category.name.to_lowercase(), "tags keywords")
            || !it.category.items.iter().all(is_unused)
    });
    // Beside another list of places, "Houses (left to right)" is tied to those and is no row itself.
    let is_row =
        |it: &&Listed| Scale::of(&it.category).is_some_and(|it| it.kind == Dimension::Position);
    let is_run = |it: &Listed| matches!(it.remark, Some(Remark::Runs(_))) && it.category.ordered;
    if lists.iter().any(is_run) && lists.iter().filter(is_row).count() > 1 {
        lists.iter_mut().filter(|it| is_run(it)).for_each(|it| it.category.ordered = false);
    }
    rejoin_last_items(source, lists);
}

/// Makes one item of "fish and chips" at the end of a list that would otherwise be too long.
fn rejoin_last_items(source: &str, lists: &mut [Listed]) {
    let Some(size) =
        lists.iter().map(|listed| listed.category.items.len()).filter(|&size| size > 1).min()
    else {
        return;
    };
    // Where the other lists end in "and" too, this one is just too long.
    let ends_in_and = |listed: &Listed| {
        listed
            .category
            .items
            .last()
            .is_some_and(|last| source.contains(&format!(" and {}", last.name)))
    };
    let has_plain_list =
        lists.iter().any(|listed| listed.category.items.len() == size && !ends_in_and(listed));
    let is_meant = |whole: &str| source.matches(whole).count() > usize::from(!has_plain_list);
    for listed in lists.iter_mut().filter(|listed| listed.category.items.len() == size + 1) {
        let items = &mut listed.category.items;
        let [first, second] = [size - 1, size].map(|at| items[at].name.as_str());
        // A clue may join two items that the list keeps apart, and two kinds are no count of rows.
        let mut sequels = source.split(first).skip(1);
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '&';
        if sequels.any(|rest| rest.trim_start_matches(is_gap).starts_with(second))
            || size == 2 && [first, second].iter().all(|it| it.starts_with(char::is_uppercase))
        {
            continue;
        }
        let joined = ["and", "or", "&"].map(|word| format!("{first} {word} {second}"));
        if let Some(whole) = joined.iter().find(|whole| is_meant(whole)) {
            items.truncate(size - 1);
            items.push(whole.into());
        }
    }
}

/// Gives each category a name of its own.
pub(crate) fn name_apart(lists: &mut [Listed]) {
    for at in 0..lists.len() {
        let (name, mut count) = (lists[at].category.name.clone(), 1);
        while lists[..at].iter().any(|other| other.category.name == lists[at].category.name) {
            count += 1;
            lists[at].category.name = format!("{name} {count}").into();
        }
    }
}
