//! Lists within the sentences of a story: "Four friends (Al, Bo, Cy and Di) each bought…".

use super::lists::{items, listed};
use super::{Layout, Listed};
use crate::english::words::classes::{FUNCTION, LOGIC};
use crate::english::words::token::{Token, tokens};
use crate::english::words::{quantity, sentences};

/// Adds the lists that have as many items as the rows.
pub(super) fn add_lists(source: &str, layout: &mut Layout) {
    let mut found = Vec::new();
    for paragraph in &layout.story {
        let mut words = tokens(source, paragraph.span.clone());
        sentences::drop_abbreviating_stops(&mut words);
        for sentence in sentences::split(&words)
            .into_iter()
            .filter(|sentence| !sentences::is_question(sentence))
        {
            found.extend(lists_in(source, sentence));
        }
    }
    let size = |listed: &Listed| listed.category.items.len();
    let votes = |listed: &&Listed| {
        (found.iter().take(100).filter(|other| size(other) == size(listed)).count(), size(listed))
    };
    let rows = layout.lists.first().or_else(|| found.iter().max_by_key(votes)).map(size);
    // Beside proper lists, one in a sentence counts only if the clues use it.
    let has_lists = layout.lists.len() > 1;
    let clues: Vec<_> = layout.clues.iter().map(|clue| &source[clue.span.clone()]).collect();
    found.retain(|listed| {
        !has_lists
            || listed
                .category
                .items
                .iter()
                .any(|item| clues.iter().any(|clue| clue.contains(item.name.as_str())))
    });
    for listed in found.iter().filter(|listed| Some(size(listed)) == rows).take(100) {
        let is_new = |other: &Listed| {
            other.category.items.iter().all(|item| {
                listed.category.items.iter().all(|own| {
                    !own.name.to_lowercase().contains(&item.name.to_lowercase())
                        || item.name.len() < 3 && own.name != item.name
                })
            })
        };
        if layout.lists.iter().all(is_new) {
            layout.lists.push(listed.clone());
        }
    }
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
    while at + 1 < sentence.len() && sentence.len() < 400 {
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
