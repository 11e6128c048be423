//! Where a row stands, with no other row named: "at one of the ends", "the second oldest".

use super::Parser;
use super::tree::{Place, Property};
use crate::english::words::classes::{AUXILIARY, PERSON, PREPOSITION, RELATIVE, SUPERLATIVE};
use crate::english::words::comparatives::{Degree, LATER, RIGHT, Way, way};
use crate::english::words::pattern::{Run, after, before, is, skip, split};
use crate::english::words::quantity::NumberForm;
use crate::english::words::sexes;

impl Parser<'_> {
    pub(super) fn place<'t>(&self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let placings = [
            (1, "won/wins/win the? race/contest/competition/tournament?|the? winner"),
            (2, "the? runner up"),
        ];
        let placing = skip(run, "is/was/did/does");
        if let Some((place, _)) = placings.into_iter().find(|(_, words)| is(placing, words)) {
            return Some(Property::Place(Place::Placing(place), placing.to_vec()));
        }
        let start = run.iter().position(|token| !token.is_filler())?;
        let (lead, rest) = run.split_at(start);
        let (place, tail) = counted_place(lead, rest).or_else(|| unordered_place(lead, rest))?;
        let tail =
            before(tail, "of/among all/them/us|of the two/three/four/five/six").unwrap_or(tail);
        // A verb after it would start another predicate.
        let is_idle = tail.iter().enumerate().all(|(at, token)| {
            token.is_filler()
                && !token.has(AUXILIARY | RELATIVE)
                && token.text != "'s"
                && !(token.is_past() && at > 0)
        });
        // In "the friend of the oldest", the friend is someone else.
        let is_other = split(lead, "of").is_some_and(|(front, _)| {
            front.last().is_some_and(|noun| {
                noun.has(PERSON) && !noun.is("owner resident occupant inhabitant tenant")
            })
        });
        let named = &rest[..rest.len() - tail.len()];
        let is_item = named.len() == 1
            && named[0].is_item()
            && !tail.first().is_some_and(|word| word.is("from"));
        // "The oldest girl" may be younger than a boy.
        let is_of_some = matches!(place, Place::FromExtreme(..) | Place::Ordinal(_))
            && tail.iter().any(|word| sexes::of_word(&word.text).is_some() && word.has(PERSON))
            && self.vocabulary.has_both_sexes();
        (is_idle && !is_other && !is_item && !is_of_some)
            .then(|| Property::Place(place, [lead, named, tail].concat()))
    }
}

fn unordered_place<'r, 't>(lead: Run, run: Run<'r, 't>) -> Option<(Place, Run<'r, 't>)> {
    const ENDS: &str =
        "one of the two? far/extreme? end/ends/edges|one/either far/extreme? end/edge|ends/edges";
    if let Some(tail) = after(run, ENDS) {
        return Some((Place::AnEnd, tail));
    }
    if let Some(tail) = after(run, "end/edge") {
        let is_any = before(lead, "a/an").is_some() || run[0].text == "edge";
        return Some((if is_any { Place::AnEnd } else { Place::TheEnd }, tail));
    }
    if let Some(tail) = after(run, "middle/center/centre/central") {
        return Some((Place::Middle, tail));
    }
    Some((Place::Even(run[0].text == "even"), after(run, "odd/even")?))
}

/// "Third", "second from the left", "next to last", "the far right", "the most expensive".
fn counted_place<'r, 't>(lead: Run, run: Run<'r, 't>) -> Option<(Place, Run<'r, 't>)> {
    if let Some(tail) = after(run, "penultimate|next to the? last|last but one") {
        return Some((Place::FromExtreme(Way::new(&LATER, true), 2), tail));
    }
    let ordinal = run[0].quantity.and_then(|quantity| quantity.whole(NumberForm::Ordinal));
    let rest = &run[usize::from(ordinal.is_some())..];
    if let Some(ordinal) = ordinal
        && let Some((noun, from)) = split(rest, "from/on the|to the? last|counting? from")
        && noun.iter().all(|word| word.is_content())
    {
        let end = if rest[noun.len()].text == "to" {
            Some((Way::new(&LATER, true), from))
        } else {
            extreme(from, true)
        };
        if let Some((way, tail)) = end {
            return Some((Place::FromExtreme(way, ordinal), tail));
        }
    }
    let is_marked = before(lead, "very").is_some();
    match extreme(rest, is_marked).filter(|_| !rest[0].is("end")) {
        Some((way, tail)) => Some((Place::FromExtreme(way, ordinal.unwrap_or(1)), tail)),
        None => Some((Place::Ordinal(ordinal?), rest)),
    }
}

/// The far end that the run names. A bare "left" names one only where `is_marked`.
fn extreme<'r, 't>(run: Run<'r, 't>, is_marked: bool) -> Option<(Way, Run<'r, 't>)> {
    let side = skip(run, "far/extreme|farthest/furthest to/on? the?");
    if let [word, tail @ ..] = side
        && word.is("left right")
    {
        let end = after(tail, "hand? end/most/edge");
        let is_end = is_marked || end.is_some() || side.len() < run.len();
        return is_end.then(|| (Way::new(&RIGHT, word.text == "right"), end.unwrap_or(tail)));
    }
    let [word, tail @ ..] = run else { return None };
    let found = match word.text.as_str() {
        "last" | "end" => Way::new(&LATER, true),
        "front" | "back" | "rear" => {
            way("behind", Degree::Comparative).map(|way| Way { up: word.text != "front", ..way })?
        }
        text => way(text, Degree::Superlative).filter(|_| word.has(SUPERLATIVE))?,
    };
    let adjective = tail
        .first()
        .filter(|_| word.is("most least"))
        .and_then(|next| way(&next.text, Degree::Plain));
    Some(match adjective.filter(|_| !tail[0].has(PREPOSITION)) {
        Some(adjective) => (if found.up { adjective } else { adjective.reversed() }, &tail[1..]),
        None => (found, tail),
    })
}
