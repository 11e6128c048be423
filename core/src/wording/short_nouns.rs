//! Short nouns in the author's own words, for the rows that a walk-through names again and again:
//! "the flapjack baker" for "the baker who made the flapjacks".

use super::grammar::first_word;
use super::lexicon::{Items, agent, lists};
use super::voice::{CategoryVoice, ItemSort};
use crate::model::phrase::Job;

/// Gives the voice a short noun, if one is safe. `row` is the author's word for a row.
pub(super) fn shorten(items: Items<'_>, voice: &mut CategoryVoice, row: Option<&str>) {
    let Items(puzzle, category) = items;
    // With the verb gone, only the item tells which category is meant.
    let is_unique = |item| {
        let mut others = puzzle.categories().iter().filter(|other| other.id() != category.id());
        others
            .all(|other| other.source().is_some() || puzzle.namesake_in(other.id(), item).is_none())
    };
    if !category.items().all(is_unique) || !items.all(|name| name.split(' ').count() <= 2) {
        return;
    }
    let short = match (voice.phrase(Job::Noun), voice.phrase(Job::Is), row) {
        (Some(noun), ..) if voice.kind == ItemSort::Things => compound(noun),
        (None, Some(is), Some(row)) if is_label(items, voice, is) => {
            // "The scone baker" made scones, but "the grape spectator" is nobody.
            let is_own = voice.kind != ItemSort::Things || lists("makers", row);
            let verb = is.strip_suffix(" the {}").or(is.strip_suffix(" {}"));
            let head = if is_own { Some(row) } else { verb.and_then(agent) };
            head.map(|head| format!("the {{}} {head}"))
        }
        _ => None,
    };
    if let Some(noun) = short {
        voice.set_phrase(Job::Noun, noun);
        voice.is_modifier = true;
    }
}

/// The noun with its item in front, where that keeps its sense.
fn compound(noun: &str) -> Option<String> {
    Some(match noun.split(' ').collect::<Vec<_>>()[..] {
        ["the", head, "of", "the", "{}"] if lists("agents", head) => format!("the {{}} {head}"),
        ["the", head, "from", "{}"] => format!("the {{}} {head}"),
        ["the", head, "in" | "on" | "at", "the", "{}", place] => {
            match place.starts_with(char::is_uppercase) {
                true => format!("the {{}} {head}"),
                false => format!("the {{}}-{place} {head}"),
            }
        }
        _ => return None,
    })
}

/// Whether each item can stand before the word for a row, as a thing, a measure or a year can.
fn is_label(items: Items<'_>, voice: &CategoryVoice, is: &str) -> bool {
    let is_action = is.ends_with("{}") && !["is", "was", "wears", "wore"].contains(&first_word(is));
    is_action
        && match voice.kind {
            ItemSort::Things => items.are_common(),
            ItemSort::Labels => {
                let has_unit = |name: &str| name.len() > 1 && name.parse::<f64>().is_err();
                items.are_years() || !voice.is_ordinal && items.all(has_unit)
            }
            _ => false,
        }
}
