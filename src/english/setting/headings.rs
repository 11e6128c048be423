//! Makes categories of series, and finds each a name.

use super::series::Series;
use crate::CategoryDraft;
use crate::english::items::{Listed, Scale};
use crate::english::words::lexicon::{FIRST_NAME, LEXICON};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::{among, dictionary, units};

pub(super) fn capitalized(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

/// A category's name for a noun: "Day" for "days".
pub(crate) fn name_for(noun: &Token) -> String {
    let is_known = |singular: &String| !dictionary::look_up(singular).marks.is_empty();
    let singular = dictionary::singulars(&noun.text)
        .filter(is_known)
        .max_by_key(|it| dictionary::look_up(it).marks.any("np"))
        .or_else(|| dictionary::singulars(&noun.text).next());
    capitalized(&singular.unwrap_or_else(|| noun.text.clone()))
}

/// The topic that the dictionary has all the items under.
fn topic_of(items: &[String]) -> Option<&'static str> {
    let is_of = |mark, item: &String| tokens_of(item).last().is_some_and(|it| it.marks.any(mark));
    LEXICON.topics.iter().find(|it| items.iter().all(|item| is_of(it.mark, item))).map(|it| it.name)
}

pub(super) fn are_people(items: &[String]) -> bool {
    2 * items.iter().filter(|it| tokens_of(it).iter().any(|word| word.has(FIRST_NAME))).count()
        > items.len()
}

/// Adds the series that are categories. One that nothing announces must be of the usual size.
pub(super) fn add(lists: &mut Vec<Listed>, declared: Vec<Series>) {
    let sizes: Vec<_> = declared
        .iter()
        .map(|it| it.items.len())
        .chain(lists.iter().map(|it| it.category.items.len()))
        .collect();
    for series in declared {
        let is_proper = series.items.iter().all(|it| it.starts_with(char::is_uppercase));
        let is_usual = sizes.iter().filter(|&&size| size == series.items.len()).count() > 1;
        let is_listed = lists
            .iter()
            .any(|it| it.category.items.iter().any(|item| item.name == series.items[0].as_str()));
        if is_listed || !(series.is_announced || is_proper || is_usual) {
            continue;
        }
        let words = series.noun.iter().map(|word| word.text.as_str()).collect::<Vec<_>>();
        let name = match (series.noun.last(), &words[..]) {
            (_, [.., part @ ("first" | "last"), "name" | "names"]) => {
                capitalized(&format!("{part} name"))
            }
            _ if units::weekday(&series.items[0].to_lowercase()).is_some() => "Day".into(),
            _ if series.items.iter().all(|it| units::month(&it.to_lowercase()).is_some())
                && (series.follows_in
                    || !series.items.iter().all(|it| among(it, "Jan April May June August"))) =>
            {
                "Month".into()
            }
            (Some(noun), _) if series.counts_noun => capitalized(&noun.text),
            (Some(noun), _) if !noun.is("people persons men women children meet met following") => {
                name_for(noun)
            }
            _ if series.items.iter().all(|it| LEXICON.synonyms(&it.to_lowercase()).count() > 1)
                && is_proper
                && !lists.is_empty()
                && units::month(&series.items[0].to_lowercase()).is_none() =>
            {
                let is_land = LEXICON
                    .synonyms(&series.items[0].to_lowercase())
                    .next()
                    .is_some_and(|it| it.eq_ignore_ascii_case(&series.items[0]));
                if is_land { "Country" } else { "Nationality" }.into()
            }
            _ if is_proper
                && are_people(&series.items)
                && lists.iter().any(|it| it.category.name == "Name") =>
            {
                "Partner".into()
            }
            _ if is_proper
                && series.is_where
                && lists.iter().any(|it| it.category.name == "Name") =>
            {
                "Location".into()
            }
            _ if is_proper && lists.iter().all(|it| it.category.name != "Name") => "Name".into(),
            _ if series.items[0] == "1" => "Position".into(),
            _ if !series.items[0].starts_with(char::is_alphabetic) => {
                match Scale::of(&CategoryDraft::new("Amount", &series.items)).map(|it| it.kind) {
                    Some(Dimension::Weight) => "Weight",
                    Some(Dimension::Year) => "Year",
                    Some(Dimension::Clock | Dimension::Duration) => "Time",
                    _ => "Amount",
                }
                .into()
            }
            _ => topic_of(&series.items).map_or("Kind".into(), capitalized),
        };
        lists.push(Listed {
            label: [&words[..], series.verb.as_deref().as_slice()].concat().join(" "),
            ..CategoryDraft::new(name, series.items).into()
        });
    }
}
