//! Rules that say how many rows an item has, and how many items a row.

use super::items::Vocabulary;
use super::layout::Listed;
use super::rules::{about_category, number};
use super::words::pattern::{Run, after, all_filler, contains, is, skip, split, splits, trim};
use super::words::token::tokens_of;
use crate::Bounds;

/// Applies the sentence to the lists. `None` if it is no such rule.
pub(super) fn apply(source: &str, run: Run, lists: &mut [Listed]) -> Option<()> {
    if let [_, kinds] = lists
        && is(trim(run), "any number of them may be of each kind , or none")
    {
        kinds.category.repeats = true;
        return Some(());
    }
    apply_usage(source, run, lists).or_else(|| apply_headcount(trim(run), lists))
}

/// Applies "Exactly two suspects are guilty", "One or two…" and "From one to three…".
fn apply_headcount(run: Run, lists: &mut [Listed]) -> Option<()> {
    let (bounds, rest) = match (after(run, "exactly"), after(run, "from")) {
        (Some([count, rest @ ..]), _) => (Bounds::new(number(count)?, number(count)?), rest),
        (_, Some([least, to, most, rest @ ..])) if to.is("to") => {
            (Bounds::new(number(least)?, number(most)?), rest)
        }
        _ => match run {
            [least, or, most, rest @ ..] if or.is("or") => {
                let (least, most) = (number(least)?, number(most)?);
                (least.checked_add(1) == Some(most)).then(|| (Bounds::new(least, most), rest))?
            }
            _ => (Bounds::new(0, 0), after(run, "no")?),
        },
    };
    let (rows, kind) = split(rest, "is/are").filter(|(rows, _)| (1..=2).contains(&rows.len()))?;
    let is_named = |name: &str, words: Run| {
        tokens_of(name).iter().map(|word| &word.stem).eq(words.iter().map(|word| &word.stem))
    };
    let mut items: Vec<_> =
        lists.iter_mut().skip(1).flat_map(|listed| &mut listed.category.items).collect();
    // "Exactly two knights are rich" counts only some of the rows.
    let is_of_all = all_filler(rows)
        && items.iter().all(|item| rows.chunks(1).all(|word| !is_named(&item.name, word)));
    items.retain(|item| is_of_all && is_named(&item.name, skip(kind, "a/an")));
    let [item] = items.as_mut_slice() else { return None };
    item.rows.is_none().then(|| item.rows = Some(bounds))
}

/// Where the counted items leave too many rows for the others, those must repeat.
pub(super) fn make_room(lists: &mut [Listed]) {
    let rows = lists.first().map_or(0, |listed| listed.category.items.len());
    for category in lists.iter_mut().map(|listed| &mut listed.category) {
        let sizes = category.items.iter().map(|item| item.rows.map_or(1, |rows| rows.max));
        let is_counted = category.items.iter().any(|item| item.rows.is_some());
        let is_total = !category.optional && !category.several;
        category.repeats |= is_counted && is_total && sizes.fold(0, usize::saturating_add) < rows;
    }
}

/// Applies "In Role, an item may go unused" and its like.
fn apply_usage(source: &str, run: Run, lists: &mut [Listed]) -> Option<()> {
    let (at, rule) = about_category(run, lists.iter().map(|listed| listed.category.name.as_str()))?;
    let category = &mut lists[at].category;
    let flags = [
        ("may be used any number of times , or not at all", &mut category.repeats),
        ("may go unused", &mut category.spare),
        ("may have any number of items , or none", &mut category.several),
        ("may have no item", &mut category.optional),
    ];
    if let Some((_, flag)) = flags
        .into_iter()
        .find(|(words, _)| split(rule, words).is_some_and(|(_, rest)| rest.is_empty()))
    {
        *flag = true;
        return Some(());
    }
    let (item, times) = splits(rule, "is used").last()?;
    let bounds = match times {
        _ if is(times, "exactly once") => Bounds::new(1, 1),
        _ if is(times, "by none") => Bounds::new(0, 0),
        [exactly, count, _] if exactly.text == "exactly" => {
            Bounds::new(number(count)?, number(count)?)
        }
        [from, least, _, most, _] if from.text == "from" => {
            Bounds::new(number(least)?, number(most)?)
        }
        _ => return None,
    };
    let name = source[item.first()?.span.start..item.last()?.span.end].trim_matches('"');
    category.items.iter_mut().find(|item| item.name == name)?.rows = Some(bounds);
    Some(())
}

/// Whether the sentence sets a rule for a category that was not applied.
pub(super) fn is_about_sizes(run: Run, vocabulary: &Vocabulary) -> bool {
    let names = vocabulary.puzzle.categories().iter().map(|category| category.name());
    about_category(run, names)
        .is_some_and(|(_, rule)| contains(rule, "can have an item|is used|means"))
        || contains(run, "can/may/might share|more than once|may/can/might be used/repeated")
            && !run.iter().any(|word| word.is("no not never none"))
}
