//! Amounts and their bounds: "at least 2 years", "one or more places".

use crate::Comparator;
use crate::english::words::classes::{PERSON, PLACE, SPEECH, VERB};
use crate::english::words::pattern::{Run, after, skip};
use crate::english::words::quantity::{NumberForm, Quantity};
use crate::english::words::token::Token;

/// The bound, the quantity, the noun for what it counts, and the words after them.
pub(super) type Measured<'r, 't> = (Comparator, Quantity, Option<&'t Token>, Run<'r, 't>);

/// The bound that the run starts with, if any, and the rest.
pub(super) fn bound<'r, 't>(run: Run<'r, 't>) -> (Option<Comparator>, Run<'r, 't>) {
    const BOUNDS: [(&str, Comparator); 5] = [
        (
            "exactly/precisely/just/only and only?|exactly/precisely/just/only|one and only",
            Comparator::Equal,
        ),
        ("at least|no/not less/fewer than", Comparator::AtLeast),
        ("at most|no/not more than|up to|within", Comparator::AtMost),
        ("more than|over", Comparator::Greater),
        ("less/fewer than|under", Comparator::Less),
    ];
    if !run.iter().take(4).skip(1).any(|token| token.quantity.is_some()) {
        return (None, run);
    }
    let found = BOUNDS
        .into_iter()
        .find_map(|(pattern, comparator)| Some((comparator, after(run, pattern)?)));
    found
        .filter(|(_, rest)| rest.first().is_some_and(|token| token.quantity.is_some()))
        .map_or((None, run), |(comparator, rest)| (Some(comparator), rest))
}

/// "Or more", after a number.
pub(super) fn trailing_bound<'r, 't>(run: Run<'r, 't>) -> (Option<Comparator>, Run<'r, 't>) {
    match (after(run, "or more"), after(run, "or less/fewer")) {
        (Some(rest), _) => (Some(Comparator::AtLeast), rest),
        (_, Some(rest)) => (Some(Comparator::AtMost), rest),
        _ => (None, run),
    }
}

pub(super) fn leading_amount<'r, 't>(run: Run<'r, 't>) -> Option<Measured<'r, 't>> {
    let (stated, run) = bound(run);
    let [first, rest @ ..] = run else { return None };
    let single = || {
        let rest = after(run, "a/an single?")?;
        rest.first().filter(|noun| noun.has(PLACE))?;
        Some((Quantity::count(1), rest))
    };
    let (mut quantity, rest) = first.quantity.map(|quantity| (quantity, rest)).or_else(single)?;
    (quantity.form == NumberForm::Cardinal).then_some(())?;
    let (trailing, rest) = trailing_bound(rest);
    let rest = skip(rest, "other/full/whole");
    let is_noun = |word: &&&Token| {
        word.is_content() && (word.has(PLACE | PERSON) || !word.is_past()) && !word.has(SPEECH)
    };
    let mut counted = rest
        .first()
        .filter(is_noun)
        .copied()
        .filter(|word| quantity.unit.is_none() || !word.has(VERB));
    let rest = &rest[usize::from(counted.is_some())..];
    if let Some(unit) = counted
        .and_then(|word| crate::english::words::units::named(&word.text))
        .filter(|_| quantity.unit.is_none())
    {
        (quantity.unit, counted) = (Some(unit), None);
    }
    Some((stated.or(trailing).unwrap_or(Comparator::Equal), quantity, counted, rest))
}

/// "No houses", "nobody": an amount of nothing.
pub(super) fn none<'r, 't>(run: Run<'r, 't>) -> Option<Measured<'r, 't>> {
    let rest = after(run, "no one/other?|nobody|nothing")?;
    Some((Comparator::Equal, Quantity::count(0), None, rest))
}
