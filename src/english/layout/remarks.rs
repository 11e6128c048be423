//! What a heading says of its list besides its name: "Colours (left to right)".

use std::ops::Range;

use crate::english::words::senses::Way;
use crate::english::words::token::{Token, tokens_of};

const UNSORTED: &str = "no not any some random unknown mixed alphabetical alphabetically unordered";

#[derive(Debug, Clone, Copy)]
pub(crate) enum Remark {
    /// "In order", which gives the list an order of its own.
    Ordered,
    /// Each item lies further this way than the one before it.
    Runs(Way),
    /// It speaks of some other order: "in order of arrival".
    Sorted,
    /// It changes how the lists go together: "one may be shared".
    Loosened,
}

/// The heading without its remark, and the remark. `last` is the list's last item.
pub(super) fn split(heading: &str, last: &str) -> (String, Option<Remark>) {
    let words = tokens_of(heading);
    let without = |part: Range<usize>| {
        let (start, end) = (words[part.start].span.start, words[part.end - 1].span.end);
        let rest = [&heading[..start], &heading[end..]].map(|it| it.trim_matches([' ', ',']));
        rest.join(" ").trim().to_string()
    };
    let Some(part) = bracket(&words).or_else(|| unbracketed(&words)) else {
        return (heading.into(), None);
    };
    let said = &words[part.clone()];
    let says = |list| said.iter().any(|word| word.is(list));
    let texts: Vec<_> = said.iter().filter(|it| it.is_word()).map(|it| it.text.as_str()).collect();
    let ends = said.iter().filter(|it| way(it).is_some() || it.is("front back")).count();
    let course = course(said, last);
    let is_of_order = says("order sorted ordered ranked alphabetical alphabetically unordered")
        || texts.first() == Some(&"by")
        || course.is_some()
        || ends > 1;
    let remark = match texts[..] {
        ["in", "order"] | ["ordered"] => Some(Remark::Ordered),
        _ if is_of_order && says(UNSORTED) => None,
        ["no" | "not" | "none", ..] => return (heading.into(), None),
        _ if says(
            "may can might none twice share shared unused spare optional repeated respectively",
        ) =>
        {
            Some(Remark::Loosened)
        }
        _ if is_of_order => Some(course.map_or(Remark::Sorted, Remark::Runs)),
        _ => return (heading.into(), None),
    };
    (without(part), remark)
}

fn bracket(words: &[Token]) -> Option<Range<usize>> {
    let open = words.iter().rposition(|word| word.is("("))?;
    (open > 0 && words.last()?.is(")")).then_some(open..words.len())
}

/// "From left to right" or "in order of age", unless the heading only says that the items differ.
fn unbracketed(words: &[Token]) -> Option<Range<usize>> {
    if words.iter().any(|word| word.is("different unique distinct each every")) {
        return None;
    }
    let is_course = |it: &[Token]| way(&it[0]).is_some() && it[1].is("to") && way(&it[2]).is_some();
    let course = words.windows(3).position(is_course).map(|at| {
        let lead = words[..at].iter().rev().take_while(|it| it.is("from in order listed")).count();
        at - lead..at + 3
    });
    let order = words.iter().position(|it| it.is("order")).and_then(|at| {
        let start = (at.saturating_sub(3)..at).find(|&it| words[it].is("in") && it > 0)?;
        Some(start..words.len())
    });
    course.or(order)
}

fn way(word: &Token) -> Option<Way> {
    Way::of(match word.text.as_str() {
        "l" if word.capital => "left",
        "r" if word.capital => "right",
        "first" => "earliest",
        "last" => "latest",
        other => other,
    })
}

/// The way of "left to right", "oldest first" or "1 is the top", if the words say no more.
fn course(words: &[Token], last: &str) -> Option<Way> {
    const FILLING: &str = "from to the in order listed numbered starting with at on is being";
    let told: Vec<_> = words.iter().filter(|it| it.is_word() && !it.is(FILLING)).collect();
    let says = |list| words.iter().any(|word| word.is(list));
    let (end, is_last) = match told[..] {
        [end, place] if !says("to") && place.is("first last") => (end, place.is("last")),
        [start, end] if way(start)?.is_up != way(end)?.is_up => (end, true),
        [end] if words.iter().any(Token::is_digits) => {
            (end, words.iter().any(|it| it.text == last))
        }
        [end] if says("from starting") => (end, false),
        _ => return None,
    };
    way(end).map(|way| Way { is_up: way.is_up == is_last, ..way })
}
