//! The amounts that a text compares and never gives, as in "Al is taller than Bo".

use super::headings::capitalized;
use super::needs::Needs;
use super::places::places;
use crate::ItemDraft;
use crate::english::items::Listed;
use crate::english::reading::Note;
use crate::english::words::quantity::ORDINALS;
use crate::english::words::senses::{Dimension, Way};
use crate::english::words::token::tokens_of;

/// A rank that is further than this from its end goes by number.
const MOST_NAMED: usize = 10;

/// "Youngest", "second oldest" and "oldest", each with its place from the least.
fn ranks(way: Way, size: usize) -> Option<Vec<ItemDraft>> {
    let [most, least] = way.sense.superlatives().map(|it| it.filter(|it| it.ends_with("est")));
    let least = if way.is("taller") || way.is("longer") { Some("shortest") } else { least };
    let name = |place: usize| {
        let (end, from_end) = match (most, least) {
            (_, Some(least)) if 2 * place + 1 < size || most.is_none() => (least, place),
            _ => (most?, size - 1 - place),
        };
        let ordinal = ORDINALS.split(' ').skip(1).take(MOST_NAMED).nth(from_end)?;
        Some(if from_end == 0 { end.into() } else { format!("{ordinal} {end}") })
    };
    (0..size).map(|place| Some(ItemDraft::from(name(place)?).number(place as i64 + 1))).collect()
}

/// Adds an order for each way that the clues compare in, where nothing but the rows is listed.
pub(super) fn add(
    lists: &mut Vec<Listed>,
    Needs { mut ways, is_indirect, .. }: Needs,
    size: usize,
) -> Vec<Note> {
    // "Shorter" goes with "taller" or "longer", whichever is there.
    ways.sort_by_key(|way| way.is("shorter") || way.sense.noun.is_none());
    let mut notes = Vec::new();
    for way in ways {
        let kind = way.sense.bearings.first().map_or(Dimension::Count, |it| it.dimension);
        let is_served = |listed: &Listed| {
            let is_hinted =
                tokens_of(&listed.category.name).iter().any(|it| way.sense.is_hinted_by(&it.stem));
            listed.implied.is_some() && (is_hinted || way.is("higher") || way.sense.noun.is_none())
        };
        if !lists.iter().any(is_served) && !kind.is_time() {
            let usual =
                if kind == Dimension::Rank { "place" } else { way.sense.noun.unwrap_or("amount") };
            let kind = if usual == "amount" || kind.is_stepped() && kind != Dimension::Rank {
                Dimension::Count
            } else {
                kind
            };
            let is_ranked = way.is("higher");
            let (name, kind) = if is_ranked {
                ("Place".into(), Dimension::Rank)
            } else {
                (capitalized(usual), kind)
            };
            let from = if kind == Dimension::Rank { "the first" } else { "the least" };
            notes.push(Note::assumed(format!(
                "{name} has the places 1 to {size}, from {from}, with no ties"
            )));
            let mut listed = places(name, size, Some(kind));
            if kind != Dimension::Rank
                && !is_indirect
                && let Some(items) = ranks(way, size)
            {
                listed.category.items = items;
            }
            lists.push(listed);
        }
    }
    notes
}
