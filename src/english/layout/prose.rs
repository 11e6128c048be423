//! Lists within the sentences of a story: "Four friends (Al, Bo, Cy and Di) each bought…".

use super::lists::{items, listed};
use super::series::series_in;
use super::{Layout, Listed};
use crate::ItemDraft;
use crate::english::items::Scale;
use crate::english::words::classes::{FUNCTION, LOGIC};
use crate::english::words::token::{Token, tokens};
use crate::english::words::{quantity, sentences};

/// Tokens in a sentence that is searched for lists.
const LONGEST: usize = 400;
const MOST_LISTS: usize = 100;

/// Adds the lists that have as many items as the rows.
pub(super) fn add_lists(source: &str, layout: &mut Layout) {
    let (mut found, mut unannounced) = (Vec::new(), Vec::new());
    for paragraph in &layout.story {
        let mut words = tokens(source, paragraph.span.clone());
        sentences::drop_abbreviating_stops(&mut words);
        for sentence in sentences::split(&words)
            .into_iter()
            .filter(|sentence| !sentences::is_question(sentence))
        {
            let series =
                if sentence.len() < LONGEST { series_in(source, sentence) } else { Vec::new() };
            found.extend(
                lists_in(source, sentence).into_iter().map(|listed| cut_short(listed, &series)),
            );
            unannounced.extend(series);
        }
    }
    // Beside proper lists, or with nothing to announce it, a list counts only if the clues use it.
    let clues: Vec<_> = layout.clues.iter().map(|clue| &source[clue.span.clone()]).collect();
    let is_used = |listed: &Listed| {
        let mut items = listed.category.items.iter();
        items.any(|item| clues.iter().any(|clue| clue.contains(item.name.as_str())))
    };
    found.truncate(MOST_LISTS);
    found.retain(|listed| layout.lists.len() < 2 || is_used(listed));
    let is_wanted =
        |listed: &Listed| layout.lists.len() < 2 && !is_plain(listed) || is_used(listed);
    found.extend(unannounced.into_iter().take(MOST_LISTS).filter(is_wanted));
    let size = |listed: &Listed| listed.category.items.len();
    let votes = |listed: &&Listed| {
        (found.iter().filter(|other| size(other) == size(listed)).count(), size(listed))
    };
    let rows = layout.lists.first().or_else(|| found.iter().max_by_key(votes)).map(size);
    // The people are the rows.
    found.sort_by_key(|listed| listed.category.name != "Name");
    for listed in found.iter().filter(|listed| Some(size(listed)) == rows) {
        let is_new = |other: &Listed| {
            other.category.items.iter().all(|item| {
                listed.category.items.iter().all(|own| {
                    let [own, item] =
                        [own, item].map(|item| format!(" {} ", item.name.to_lowercase()));
                    !own.contains(&item) && !item.contains(&own)
                })
            })
        };
        if layout.lists.iter().all(is_new) {
            layout.lists.push(listed.clone());
        }
    }
}

/// The list without what ran on after its last item, as in "Ed, Flo and Gus went to the fair".
fn cut_short(listed: Listed, series: &[Listed]) -> Listed {
    let is_shorter = |other: &&Listed| match (
        listed.category.items.split_last(),
        other.category.items.split_last(),
    ) {
        (Some((long, front)), Some((short, same))) => {
            front == same && long.name.starts_with(&format!("{} ", short.name))
        }
        _ => false,
    };
    let is_named =
        listed.category.items.iter().all(|item| item.name.starts_with(char::is_uppercase));
    let words = |item: &ItemDraft| item.name.split(' ').count();
    let runs_on = listed.category.items.last().is_some_and(|last| words(last) > 2 || is_named);
    series.iter().find(is_shorter).filter(|_| runs_on).cloned().unwrap_or(listed)
}

/// Whether the items are common words, as in any sentence that lists things.
fn is_plain(listed: &Listed) -> bool {
    let is_common = |name: &str| name.starts_with(char::is_lowercase);
    listed.category.items.iter().all(|item| is_common(&item.name))
        && Scale::of(&listed.category).is_none()
}

fn lists_in(source: &str, sentence: &[Token]) -> Vec<Listed> {
    let (mut found, mut start, mut at) = (Vec::new(), 0, 0);
    let opening =
        usize::from(sentence.len() > 1 && sentence[0].has(FUNCTION | LOGIC) && sentence[1].capital);
    if let Some((names, length)) =
        names_at(source, &sentence[opening..]).filter(|(names, _)| names.len() > 2)
    {
        found.extend(listed("Name", names));
        (start, at) = (opening + length, opening + length);
    }
    while at + 1 < sentence.len() && sentence.len() < LONGEST {
        let opener = &sentence[at];
        at += 1;
        if !opener.is("( - : are were include includes named called") || sentence[at].is(": ( -") {
            continue;
        }
        let rest = &sentence[at + order_remark(&sentence[at..])..];
        let closer = if opener.text == "(" {
            ")"
        } else if opener.text == "-" {
            "- . !"
        } else {
            "; . ! ( )"
        };
        let mut length = rest
            .iter()
            .position(|token| {
                token.is(closer)
                    && (token.text != "-" || !token.glued || source[token.span.clone()].len() > 1)
            })
            .unwrap_or(rest.len());
        // The list ends with the item after its "and".
        if let Some(and) = rest[..length]
            .iter()
            .position(|token| token.is("and or"))
            .filter(|_| opener.text != "(")
        {
            let ends = |token: &Token| token.is(", and in while");
            length =
                rest[and + 1..length].iter().position(ends).map_or(length, |more| and + 1 + more);
        }
        let label = &sentence[start..at - 1];
        let (Some(first), [.., last], [opening, ..], [.., closing]) =
            (rest.first(), &rest[..length], label, label)
        else {
            continue;
        };
        let names = items(&source[first.span.start..last.span.end]).filter(|_| {
            opener.is("( - :")
                || rest[..length].iter().any(|token| token.text == ",")
                || label.len() <= 4
        });
        let is_counted = !first.is_digits()
            && quantity::read(rest)
                .is_some_and(|(_, taken)| rest.get(taken).is_some_and(Token::is_word))
            && !first.capital;
        let is_list = !is_counted
            && rest[..length]
                .iter()
                .all(|token| !token.has(LOGIC) || token.capital || token.is("and or last middle"));
        let bare = |name: String| {
            ["a ", "an ", "the "]
                .iter()
                .find_map(|article| name.strip_prefix(article))
                .map_or(name.clone(), String::from)
        };
        let label = format!(
            "the {}",
            &source[label.iter().rev().nth(8).unwrap_or(opening).span.start..closing.span.end]
        );
        if let Some(listed) = names
            .filter(|_| is_list)
            .and_then(|names| listed(&label, names.into_iter().map(bare).collect()))
        {
            found.push(Listed { label: String::new(), ..listed });
            at = sentence.len() - rest.len() + length + 1;
            start = at;
        }
    }
    found
}

/// The length of ", in no particular order," at the start.
fn order_remark(tokens: &[Token]) -> usize {
    let end = tokens
        .iter()
        .take(6)
        .position(|token| token.text == "order")
        .filter(|_| tokens[0].is(", in"));
    end.map_or(0, |end| {
        end + 1 + usize::from(tokens.get(end + 1).is_some_and(|token| token.is(", :")))
    })
}

/// The names of "Al, Bo and Cy" at the start, and how many tokens they take.
pub(super) fn names_at(source: &str, tokens: &[Token]) -> Option<(Vec<String>, usize)> {
    let (mut names, mut at) = (Vec::new(), 0);
    loop {
        let length = tokens[at..]
            .iter()
            .take(3)
            .take_while(|token| token.capital && token.is_word())
            .count();
        let name = tokens[at..at + length].first().zip(tokens[at..at + length].last())?;
        names.push(source[name.0.span.start..name.1.span.end].to_string());
        let is_last = at > 0 && tokens[at - 1].text == "and";
        at += length;
        if is_last {
            return Some((names, at));
        }
        at += Some(tokens[at..].iter().take(2).take_while(|token| token.is(", and")).count())
            .filter(|&marks| marks > 0)?;
    }
}
