//! The categories that a puzzle takes for granted: its row of houses, its knights and knaves.

use super::Listed;
use super::prose::names_at;
use crate::CategoryDraft;
use crate::english::items::Scale;
use crate::english::reading::Note;
use crate::english::words::classes::{FUNCTION, LOGIC, NOUN, PERSON, SPEECH, VERB};
use crate::english::words::comparatives::Dimension;
use crate::english::words::pattern::is;
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::token::{Token, stem};

fn plain(category: CategoryDraft) -> Listed {
    Listed { category, label: String::new() }
}

fn count_at(words: &[Token], at: usize) -> Option<usize> {
    usize::try_from(quantity::read(&words[at..=at])?.0.whole(NumberForm::Cardinal)?).ok()
}

/// Adds the places of a row, a circle or a race, where the text uses them and does not list them.
pub(crate) fn add_row(lists: &mut Vec<Listed>, story: &[Token], clues: &[Token]) -> Option<Note> {
    let size = lists.first()?.category.items.len();
    let pair = |words: &[Token], first: &str, second: &str| {
        words.windows(2).any(|pair| pair[0].is(first) && pair[1].is(second))
    };
    // A text that spells out its rules lists all its categories.
    (!pair(story, "every", "category")).then_some(())?;
    let is_circle = pair(story, "round circular", "table")
        || pair(story, "a", "circle ring")
        || story.iter().any(|word| word.is("clockwise"))
        || pair(story, "around round", "a the")
            && story.iter().any(|word| word.is("table campfire"));
    let kinds: Vec<_> =
        lists.iter().map(|listed| Scale::of(&listed.category).map(|scale| scale.kind)).collect();
    if let Some(at) = kinds.iter().position(|kind| *kind == Some(Dimension::Position)) {
        let category = &mut lists[at].category;
        (is_circle && !category.circular && !category.ordered).then_some(())?;
        category.circular = true;
        return Some(Note::assumed(format!(
            "{} goes round a circle, in the order of its list",
            category.name
        )));
    }
    let places = [
        ("houses homes cottages cabins bungalows huts", "House"),
        ("seats chairs", "Seat"),
        ("floors storeys", "Floor"),
        ("lanes", "Lane"),
        ("positions places spots", "Position"),
    ];
    let counted = places.iter().find(|(nouns, _)| {
        [story, clues].iter().any(|words| {
            (0..words.len()).any(|at| {
                words[at + 1..].iter().take(2).any(|word| word.is(nouns))
                    && count_at(words, at) == Some(size)
            })
        })
    });
    let is_sideways = pair(clues, "left right", "of")
        || pair(clues, "the far 's immediate", "left right")
        || clues.iter().any(|word| word.is("leftmost rightmost clockwise"))
        || pair(story, "west east north south", "to") && pair(clues, "west east north south", "of");
    let is_near = pair(clues, "next adjacent", "to door")
        || pair(
            clues,
            "first second third fourth fifth last middle center centre",
            "house seat position",
        )
        || clues.iter().any(|word| word.is("beside opposite") || word.text.starts_with("neighbo"));
    let is_ordered = clues
        .iter()
        .any(|word| word.is("before after ahead behind between first last middle above below"));
    let is_abreast = story.windows(3).any(|words| {
        is(&words.iter().collect::<Vec<_>>(), "side by side|in a row/line/queue|left to right")
    }) || pair(story, "in", "line");
    let is_race = story.iter().any(|word| word.is("race raced marathon"))
        && clues.iter().any(|word| word.is("finished beat won winner last first ahead behind"));
    let is_lined_up = counted.is_some()
        && (story.iter().any(|word| word.is("row numbered")) || is_near || is_ordered);
    let has = |test: fn(Dimension) -> bool| kinds.iter().flatten().any(|&kind| test(kind));
    let name = match counted {
        _ if lists.iter().any(|listed| listed.category.ordered || listed.category.circular)
            && !is_sideways =>
        {
            return None;
        }
        _ if has(Dimension::is_stepped) && !is_sideways => return None,
        Some((_, name)) if is_lined_up || is_sideways => name,
        _ if is_circle && (is_near || is_sideways) => "Seat",
        _ if (is_sideways || is_near) && clues.iter().any(|word| word.is("house houses lives")) => {
            "House"
        }
        _ if is_sideways || is_near && !has(|kind| kind == Dimension::Count) => "Position",
        _ if is_abreast
            && (is_near
                || is_ordered
                || clues
                    .iter()
                    .any(|word| word.is("end ends position corners flanked left right")))
            && !has(Dimension::is_time) =>
        {
            "Position"
        }
        _ if is_race && !has(|kind| kind.is_time() || kind == Dimension::Duration) => "Place",
        _ if is_ordered && !has(|_| true) && clues.iter().any(|word| word.is("floor")) => "Floor",
        _ if is_ordered
            && !has(|_| true)
            && clues.iter().any(|word| word.is("before after ahead behind")) =>
        {
            "Place"
        }
        _ => return None,
    };
    let is_taken = lists.iter().any(|listed| listed.category.name.eq_ignore_ascii_case(name));
    let mut category = CategoryDraft::range(
        if is_taken { format!("{name} number") } else { name.into() },
        1..=size as i64,
    );
    category.circular = is_circle;
    let note = Note::assumed(format!(
        "{} is not listed, and runs from 1 to {size}{}",
        category.name,
        if is_circle { " round a circle" } else { "" }
    ));
    lists.insert(0, plain(category));
    Some(note)
}

/// The kinds of islander that are known by name, and whether each tells the truth.
pub(crate) const ISLANDERS: [(&str, Option<bool>); 9] = [
    ("knight", Some(true)),
    ("truth-teller", Some(true)),
    ("truthteller", Some(true)),
    ("knave", Some(false)),
    ("liar", Some(false)),
    ("normal", None),
    ("spy", None),
    ("joker", None),
    ("commoner", None),
];

/// Adds the kinds, and the names, of a puzzle of knights and knaves that lists neither. `told`
/// holds the nouns that the story says always tell the truth, or always lie.
pub(crate) fn add_islanders(
    source: &str,
    lists: &mut Vec<Listed>,
    words: &[Token],
    told: &[&Token],
) -> Result<(), String> {
    let rows = lists.first().map_or(0, |listed| listed.category.items.len());
    for category in lists.iter_mut().map(|listed| &mut listed.category) {
        let is_told = category
            .items
            .iter()
            .any(|item| told.iter().any(|noun| item.name.eq_ignore_ascii_case(&noun.text)));
        category.repeats |= is_told
            && category.items.len() < rows
            && category.items.iter().all(|item| item.rows.is_none());
    }
    let is_named = |kind: &str| {
        let (first, second) = kind
            .split_once('-')
            .map_or((kind, None), |(first, second)| (first, Some(stem(second))));
        let first = stem(first);
        let fits = |at: usize| {
            (words[at].stem == first || words[at].text == kind)
                && second
                    .as_ref()
                    .is_none_or(|second| words.get(at + 1).is_some_and(|word| word.stem == *second))
        };
        (0..words.len()).any(fits)
    };
    let mut kinds: Vec<String> = ISLANDERS
        .iter()
        .map(|(kind, _)| *kind)
        .filter(|kind| is_named(kind))
        .map(String::from)
        .collect();
    let own = told
        .iter()
        .filter(|noun| noun.text.ends_with('s') && !noun.is("tellers") && !noun.has(PERSON));
    let own: Vec<_> =
        own.map(|noun| singular(&noun.text)).filter(|noun| !kinds.contains(noun)).collect();
    kinds.extend(own.into_iter().take(4));
    for (kind, partner) in [("knight", "knave"), ("knave", "knight")] {
        if kinds == [kind] {
            kinds.insert(usize::from(kind == "knight"), partner.into());
        }
    }
    if kinds.iter().any(|kind| kind == "knave") {
        kinds.retain(|kind| kind != "liar" && !kind.starts_with("truth"));
    }
    let is_kind = |name: &str| kinds.iter().any(|kind| *kind == singular(&name.to_lowercase()));
    if let Some(at) =
        lists.iter().position(|listed| listed.category.items.iter().any(|item| is_kind(&item.name)))
    {
        let is_as_printed = lists[at]
            .category
            .items
            .iter()
            .all(|item| kinds.contains(&item.name.to_lowercase()) || !is_kind(&item.name));
        if at > 0 && is_as_printed {
            lists[at].category.repeats |= lists[at].category.items.len()
                < lists[0].category.items.len()
                && lists[at].category.items.iter().all(|item| item.rows.is_none())
                || lists.len() == 2
                    && lists[at].category.items.len() == 2
                    && lists[at].category.items.iter().all(|item| item.rows.is_none());
            return Ok(());
        }
        lists.remove(at);
    }
    let speaks = words.iter().any(|word| word.has(SPEECH) || word.is("\" :"));
    if kinds.len() < 2 || lists.len() > 1 || !speaks {
        return Ok(());
    }
    if lists.is_empty() {
        lists.push(plain(CategoryDraft::new("Name", names(source, words, &is_kind)?)));
    }
    lists[0].category.name = "Name".into();
    let mut category = CategoryDraft::new("Kind", kinds.iter());
    let is_single = |kind: &String| {
        let is_counted = |at: usize| {
            words[at.saturating_sub(5)..at].iter().any(|word| word.is("one another other third"))
        };
        (0..words.len()).any(|at| words[at].text == *kind && is_counted(at))
    };
    let is_dealt = kinds.len() > 2
        && kinds.len() == lists[0].category.items.len()
        && kinds.iter().all(is_single);
    category.repeats = !is_dealt || words.iter().any(|word| word.is("each every any"));
    lists.push(plain(category));
    Ok(())
}

fn singular(noun: &str) -> String {
    noun.strip_suffix("ies")
        .map_or_else(|| noun.strip_suffix('s').unwrap_or(noun).into(), |base| format!("{base}y"))
}

/// Those who are listed together, who speak, or who are said to be of a kind.
fn names(
    source: &str,
    words: &[Token],
    is_kind: &dyn Fn(&str) -> bool,
) -> Result<Vec<String>, String> {
    let mut names: Vec<String> = Vec::new();
    for (at, word) in words.iter().enumerate().filter(|(_, word)| word.capital && word.is_word()) {
        let is_everyday = word.has(FUNCTION | LOGIC | SPEECH) && !word.is("a will may")
            || is_kind(&word.text)
            || quantity::read(&words[at..=at]).is_some();
        let rest = &words[at + 1..];
        let speaks = rest.first().is_some_and(|next| {
            next.has(SPEECH)
                || next.text == ":" && !word.has(NOUN | VERB) && !word.is("question clues")
        });
        let is_judged = rest.first().is_some_and(|next| next.is("is"))
            && rest.iter().take(4).any(|later| is_kind(&later.text));
        let listed = names_at(source, &words[at..]).map(|(listed, _)| listed).filter(|listed| {
            listed.iter().all(|name| !name.contains(' ') && name != "I" && !is_kind(name))
        });
        let own = (speaks || is_judged).then(|| vec![source[word.span.clone()].to_string()]);
        for name in listed.or(own).filter(|_| !is_everyday).into_iter().flatten() {
            if !names.contains(&name) && names.len() < crate::caps::ROWS {
                names.push(name);
            }
        }
    }
    let counts_people = |&at: &usize| {
        at > 0
            && !words[at - 1].has(LOGIC)
            && words[at + 1..]
                .iter()
                .take(1)
                .any(|noun| noun.has(PERSON) || noun.is("natives locals"))
    };
    match (0..words.len())
        .filter(counts_people)
        .find_map(|at| count_at(words, at).filter(|&count| count > 1))
    {
        Some(count) if count != names.len() => {
            Err(format!("the story speaks of {count} people, but names {}", names.len()))
        }
        _ if names.is_empty() => Err("the story names no speaker".into()),
        _ => Ok(names),
    }
}
