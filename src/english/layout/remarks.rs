//! What a heading says of its list besides its name: "Colours (left to right)".

use std::ops::Range;

use crate::english::words::senses::Way;
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::{quantity, units};

#[derive(Debug, Clone)]
pub(crate) enum Remark {
    /// "In order", which gives the list an order of its own.
    Ordered,
    /// The first item lies at this end, and the rest follow in turn.
    Runs(End),
    /// This number lies at this end, or the least does if none is given.
    Numbered(End, Option<i128>),
    /// It speaks of some other order: "in order of arrival".
    Sorted,
    /// It changes how the lists go together, as "one may be shared" does, or how they are
    /// numbered in a way that is not known.
    Altering,
    /// Any other words in brackets.
    Aside(Vec<Token>),
}

/// One end of an order, and the word for it.
#[derive(Debug, Clone)]
pub(crate) struct End {
    pub(crate) way: Way,
    pub(crate) word: Token,
}

/// The heading without a remark that was made out, and the remark.
pub(super) fn split(heading: &str, items: &[String]) -> (String, Option<Remark>) {
    const UNSORTED: &str = "no not any some random unknown mixed may alphabetical alphabetically";
    const LOOSE: &str = "share shared repeat repeats repeated reused twice unused spare none";
    let words = tokens_of(heading);
    let Some(part) = bracket(&words).or_else(|| unbracketed(&words)) else {
        let own = items.iter().filter_map(|item| item.split_once(" ("));
        let own: Vec<_> = own.flat_map(|(_, aside)| tokens_of(aside)).collect();
        return (heading.into(), (!own.is_empty()).then_some(Remark::Aside(own)));
    };
    let said = &words[part.clone()];
    let says = |list| said.iter().any(|word| word.is(list));
    let texts: Vec<_> = said.iter().filter(|it| it.is_word()).map(|it| it.text.as_str()).collect();
    let ends = said.iter().filter(|it| end(it).is_some() || it.is("front back")).count();
    let course = course(said);
    let is_of_order = says("order sorted ordered ranked alphabetical alphabetically")
        || texts.first() == Some(&"by")
        || course.is_some()
        || ends > 1 && says("to");
    let remark = match texts[..] {
        ["in", "order"] | ["ordered"] => Some(Remark::Ordered),
        _ if says(LOOSE)
            && !says("no not never per without")
            && !(texts[0] == "none"
                && says("shared repeated twice same empty")
                && (!says(", ; but and") || texts.ends_with(&["one", "each"])))
            || says("respectively") =>
        {
            Some(Remark::Altering)
        }
        [
            how @ ("lowest" | "lower" | "low" | "fewest" | "highest" | "higher" | "high" | "most"),
            ..,
            "wins" | "best" | "better",
        ] if !says("to not") => {
            let least = if how.starts_with(['l', 'f']) { "best" } else { "worst" };
            end(&Token::new(least.into(), 0..0)).map(|end| Remark::Numbered(end, None))
        }
        _ if is_of_order && says(UNSORTED) => None,
        _ if is_of_order => course.or(Some(Remark::Sorted)),
        // These are no part of a name, as the unit of "Time (minutes)" is.
        _ if says("per each all different once shared")
            && !said.iter().any(|it| units::named(&it.text).is_some()) =>
        {
            Some(Remark::Aside(said.to_vec()))
        }
        _ => return (heading.into(), Some(Remark::Aside(said.to_vec()))),
    };
    let (start, end) = (words[part.start].span.start, words[part.end - 1].span.end);
    let rest = [&heading[..start], &heading[end..]].map(|it| it.trim_matches([' ', ',']));
    (rest.join(" ").trim().into(), remark)
}

fn bracket(words: &[Token]) -> Option<Range<usize>> {
    let open = words.iter().rposition(|word| word.is("("))?;
    words.last()?.is(")").then_some(open..words.len())
}

/// "From left to right" or "in order of age", unless the heading only says that the items differ.
fn unbracketed(words: &[Token]) -> Option<Range<usize>> {
    if words.iter().any(|word| word.is("different unique distinct each every")) {
        return None;
    }
    let is_course = |it: &[Token]| end(&it[0]).is_some() && it[1].is("to") && end(&it[2]).is_some();
    let course = words.windows(3).position(is_course).map(|at| {
        let lead = words[..at].iter().rev();
        at - lead.take_while(|it| it.is("from in order listed numbered")).count()..at + 3
    });
    let order = words.iter().position(|it| it.is("order")).and_then(|at| {
        let start = (at.saturating_sub(3)..at).find(|&it| words[it].is("in") && it > 0)?;
        Some(start..words.len())
    });
    course.or(order)
}

fn end(word: &Token) -> Option<End> {
    let text = match word.text.as_str() {
        "l" if word.capital => "left",
        "r" if word.capital => "right",
        "first" => "earliest",
        "last" => "latest",
        "ground" => "bottom",
        "far" | "nearest" | "closest" | "farthest" | "furthest" => return None,
        other => other,
    };
    Some(End { way: Way::of(text)?, word: Token::new(text.into(), word.span.clone()) })
}

/// "Left to right", "oldest first", "numbered from the top" or "3 is the top floor".
fn course(words: &[Token]) -> Option<Remark> {
    const FILLING: &str = "from to the in order listed starting with at on down up";
    let says = |list| words.iter().any(|word| word.is(list));
    let turned = |end: End| End { way: Way { is_up: !end.way.is_up, ..end.way }, ..end };
    let mut numbers = words.iter().filter(|it| it.is_digits() && !it.is("1st"));
    let number = numbers.next().and_then(|it| quantity::read(std::slice::from_ref(it)));
    if number.is_some() && says("= is being on at from to down up") || says("numbered counted") {
        if words.windows(2).any(|it| it[0].is("farthest furthest") && it[1].is("from")) {
            return Some(Remark::Altering);
        }
        let top = || end(&Token::new("top".into(), 0..0)).filter(|_| says("down downwards"));
        let first = words.iter().find_map(end).or_else(top)?;
        // "From 1 to the right" names the end that the numbers run to.
        let lead = words.iter().take_while(|it| end(it).is_none());
        let lead = lead.filter(|it| !it.is("the far very farthest furthest nearest closest"));
        // In "1 to the left", that is only where it lies.
        let is_placed =
            words.iter().filter(|it| it.is_digits()).count() == 1 && !says("from going");
        let is_towards = lead.last().is_some_and(|it| it.is("to towards toward going"))
            && words.iter().filter_map(end).count() == 1
            && !is_placed;
        let first = if is_towards { turned(first) } else { first };
        return Some(Remark::Numbered(first, number.map(|it| it.0.number)));
    }
    // "First/last" are the parts of a name.
    if says("/ ,") && says("first") && says("last") && !says("to") {
        return None;
    }
    let told: Vec<_> = words.iter().filter(|it| it.is_word() && !it.is(FILLING)).collect();
    Some(Remark::Runs(match told[..] {
        [only, place] if !says("to") && place.is("first") => end(only)?,
        [only, place] if !says("to") && place.is("last") => turned(end(only)?),
        // "Shortest" alone may be of times too.
        [first, last] if first.is("shortest") => turned(end(last)?),
        [first, last] => {
            end(first).filter(|it| end(last).is_some_and(|last| last.way.is_up != it.way.is_up))?
        }
        [only] if says("from starting down up") => end(only)?,
        _ => return None,
    }))
}
