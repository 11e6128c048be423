//! Keeps the words that open a sentence out of the names after them: "On Monday, Al and Bo ran".

use super::elements::proper;
use super::headings::are_people;
use super::series::Series;
use crate::english::words::lexicon::{AUXILIARY, FIRST_NAME, POSTURE, PREPOSITION, TITLE};
use crate::english::words::token::Token;
use crate::english::words::units;
use crate::{Fault, FaultKind, Span};

const ADVERBS: &str = "today yesterday tomorrow tonight recently lately meanwhile afterwards finally however suddenly eventually unfortunately sadly luckily now";

fn leads(word: &Token) -> bool {
    word.has(PREPOSITION) && !word.is("of")
        || word.is("last this next one every after before while")
}

/// Whether the words start a phrase of time or place, and no clause.
pub(super) fn opens(words: &[Token]) -> bool {
    words.first().is_some_and(|it| leads(it) || it.is(ADVERBS))
        && !words
            .iter()
            .any(|it| it.is(": ( -") || it.has(AUXILIARY) && !it.capital || it.is_past())
}

fn opens_predicate(word: &Token) -> bool {
    word.may_be_verb() || word.has(AUXILIARY) || word.is("each all both")
}

fn is_day(word: &Token) -> bool {
    units::weekday(&word.text).is_some()
        || word.is("christmas easter halloween thanksgiving")
        || word.is(ADVERBS)
}

/// Where the names begin, if the series starts within such a phrase.
pub(super) fn resume_at(tokens: &[Token], series: &Series) -> Option<Result<usize, Fault>> {
    let start = series.tokens.start;
    let end = proper(tokens, start).filter(|&end| tokens.get(end).is_some_and(|it| it.is(",")))?;
    let (before, last) = (&tokens[..start], &tokens[end - 1]);
    // "The Smiths, Al and Bo, ran".
    let is_apposed = matches!(&tokens[series.tokens.end..], [comma, verb, ..] if comma.is(",") && opens_predicate(verb));
    let doubt = |message| {
        Fault::new(FaultKind::Ambiguous, message).at(Span::new(last.span.start, last.span.end))
    };
    let is_family = start == 1 && end == 2 && before[0].is("the") && last.text.ends_with('s');
    if is_family && are_people(&series.items[1..]) {
        let message = "this may be all those named after it, or one more; put their names in brackets, or this one last";
        return Some(if is_apposed { Ok(end + 1) } else { Err(doubt(message)) });
    }
    let is_open = opens(&tokens[..=start]) && !before.iter().any(|it| it.is(","));
    // The series is the subject, unless that follows: "In Rome and Oslo live two friends".
    let next = tokens.get(series.tokens.end).filter(|_| is_open && series.items.len() > 2)?;
    let may_invert = next.has(POSTURE | AUXILIARY)
        || tokens.get(series.tokens.end + 1).is_some_and(|it| it.is("of"));
    let is_dated =
        is_day(&tokens[start]) && !is_day(&tokens[end + 1]) && !tokens[end + 1].is_digits();
    (opens_predicate(next) && (!may_invert || is_dated || are_people(&series.items[1..])))
        .then_some(())?;
    let may_be_person =
        |word: &Token| !is_day(word) && (word.has(FIRST_NAME | TITLE) || word.is_unknown());
    let first = &tokens[start];
    // "Mr Day" is no time, as "May Day" and "New Year's Eve" are. Nor does one follow "last week".
    let is_named = first.has(FIRST_NAME | TITLE)
        && units::month(&first.text).is_none()
        && !matches!(before, [.., year, own] if year.is("year") && own.is("'s"));
    let is_time = (is_day(last)
        || last.is_digits()
        || last.is("day eve morning afternoon evening night"))
        && !is_named
        && !matches!(before, [.., last, period] if last.is("last next") && units::is_period(period) && !is_day(first));
    // "In" needs an object, where "last week" is whole as it stands.
    let is_particle = before.len() > 1
        && (before[start - 2].is("way") && before[start - 1].is("in")
            || before[start - 2].is("then now") && before[start - 1].is("on"));
    let is_object = before.last().is_some_and(|it| it.is("in at on during to the")) && !is_particle;
    Some(Ok(match &tokens[start..end] {
        [day, name, ..]
            if is_day(day) && may_be_person(name) && !(day.is("christmas") && name.is("eve")) =>
        {
            start + 1
        }
        _ if is_time => end + 1,
        _ if !is_object => return None,
        // "At Lake Louise, Al and Bo" is just like "At School Louise, Al and Bo".
        [_, _, ..] if may_be_person(last) || is_day(first) => {
            let message = "this may end the opening words, or be the first of the names; start the sentence with the names";
            return Some(Err(doubt(message)));
        }
        _ => end + 1,
    }))
}
