//! The order that a text takes for granted: a row of houses, the places of a race, who is taller.

use super::facts::{Told, bounds, count_in};
use super::headings::name_for;
use super::needs::Needs;
use crate::english::items::{Listed, Scale};
use crate::english::layout::Remark;
use crate::english::reading::Note;
use crate::english::words::lexicon::{LEXICON, POSTURE, QUARTERS};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::units;
use crate::{Bounds, CategoryDraft};

/// The noun that the story counts as many of as there are rows, if it is one of places.
fn counted(text: &[Told], size: usize) -> Option<Token> {
    let facts = text.iter().flat_map(|told| told.facts.iter().map(move |fact| (told, fact)));
    let mut counts = facts.filter(|(_, fact)| {
        matches!(fact.term.parts(), ("count", [bound, ..]) if bounds(bound) == Some(Bounds::new(size, size)))
    });
    let is_place = |word: &Token| {
        Dimension::called(word).is_some_and(Dimension::is_stepped)
            || units::named(&word.text).is_some_and(|it| it.measure == units::Measure::Time)
    };
    let noun = counts.find_map(|(told, fact)| {
        fact.term
            .words()
            .into_iter()
            .map(|at| &told.tokens[at])
            .find(|it| it.is_plural() && is_place(it))
    });
    let is_measured =
        |pair: &&[Token]| count_in(&pair[0]) == Some(size) && pair[1].glued && is_place(&pair[1]);
    noun.or_else(|| {
        text.iter().flat_map(|told| told.tokens.windows(2)).find(is_measured).map(|pair| &pair[1])
    })
    .cloned()
}

pub(super) fn places(name: String, size: usize, implied: Option<Dimension>) -> Listed {
    Listed { implied, ..CategoryDraft::range(name, 1..=size as i64).into() }
}

/// The floors by name, where the text goes through them: "ground, first and second".
fn floors_from_ground(text: &[Told], size: usize) -> Option<Listed> {
    let is_listed = text.iter().any(|told| {
        let mut words = told.tokens.iter().skip_while(|it| !it.is("ground")).skip(1);
        words.find(|it| !it.is("floor , and a the then")).is_some_and(|it| it.is("first 1st"))
            && told.tokens.iter().any(|it| it.is("floor floors storeys levels"))
    });
    let (_, names) = LEXICON.series.iter().find(|it| it.1.starts_with("ground"))?;
    let names: Vec<_> = names.split(' ').take(size).collect();
    (is_listed && names.len() == size).then(|| CategoryDraft::new("Floor", names).into())
}

/// Whether the list numbers places, as `Tents: 1, 2, 3` does, and the story sets up no other row.
fn may_be_the_row(listed: &Listed, text: &[Told]) -> bool {
    let name = tokens_of(&listed.category.name);
    let is_own = |word: &Token| name.iter().any(|it| it.stem == word.stem);
    let is_stayed_in =
        |told: &Told| told.tokens.windows(2).any(|it| it[0].is("in") && is_own(&it[1]));
    let sets_up_another = |told: &Told| {
        let lines_up =
            |it: &Token| it.has(POSTURE) && !it.is("live lives") || it.is("row line queue queuing");
        !told.role.is_clue() && told.tokens.iter().any(lines_up) && !told.tokens.iter().any(is_own)
    };
    Scale::of(&listed.category).is_some_and(|it| it.may_number_places())
        && (name.iter().any(|it| it.has(QUARTERS)) || text.iter().any(is_stayed_in))
        && !text.iter().any(sets_up_another)
}

/// Adds the orders that the text uses and does not list. Without `may_imply`, it must state them.
pub(super) fn add(
    text: &mut [Told],
    lists: &mut Vec<Listed>,
    may_imply: bool,
) -> Result<Vec<Note>, String> {
    let size = lists
        .iter()
        .filter(|it| !it.category.repeats)
        .map(|it| it.category.items.len())
        .max()
        .unwrap_or(0);
    let stated = |name| text.iter().any(|told| told.has(name) && !told.role.is_labelled());
    let runs_sideways = |it: &Listed| matches!(&it.remark, Some(Remark::Runs(end)) if end.way.is("right") && !end.word.is("west east"));
    let is_row =
        stated("row") || stated("ends") || stated("leftwards") || lists.iter().any(runs_sideways);
    let is_circle = stated("circle");
    let stated_ranking = stated("ranked");
    let has_groups = lists.iter().any(|it| it.category.repeats)
        && !text.iter().any(Told::has_speech)
        && (!stated("serial") || lists.iter().any(|it| it.category.name == "Selection"));
    if size == 0 || stated("complete") || has_groups && !is_circle {
        return Ok(Vec::new());
    }
    let scales: Vec<_> =
        lists.iter().map(|listed| Scale::of(&listed.category).map(|scale| scale.kind)).collect();
    let has = |test: &dyn Fn(Dimension) -> bool| scales.iter().flatten().any(|&kind| test(kind));
    text.iter_mut()
        .flat_map(|told| &mut told.facts)
        .filter(|it| it.term.parts().0 == "circle")
        .for_each(|it| it.is_used = true);
    if let Some(at) = scales.iter().position(|kind| *kind == Some(Dimension::Position)) {
        let category = &mut lists[at].category;
        let is_new = is_circle && !category.circular && !category.ordered;
        category.circular |= is_new;
        return Ok(Vec::from_iter(is_new.then(|| {
            Note::assumed(format!(
                "{} goes round a circle, in the order of its list",
                category.name
            ))
        })));
    }
    let mut needs = if may_imply { Needs::of(text, lists) } else { Needs::default() };
    let from_ground = floors_from_ground(text, size);
    if scales.iter().all(Option::is_none) {
        if from_ground.is_some() {
            needs.settle_floors()?;
        }
        needs.check_one_order(text)?;
    }
    let is_raced = text
        .iter()
        .flat_map(|told| &told.tokens)
        .any(|it| it.is("race tournament contest competition ranked ranks ranking"));
    needs.settle_race(lists, &scales, is_raced);
    if stated_ranking {
        (needs.race, needs.ways) = (true, Vec::new());
    }
    let is_listed = |noun: &Token| {
        lists
            .iter()
            .any(|it| tokens_of(&it.category.name).last().is_some_and(|it| it.stem == noun.stem))
    };
    let counted =
        counted(text, size).filter(|it| !has(&|kind| Some(kind) == Dimension::called(it)));
    let is_housed = counted.as_ref().is_some_and(|it| {
        Dimension::called(it).is_some_and(|it| it != Dimension::Rank) && !is_listed(it)
    });
    let noun = counted.or(needs.noun.take());
    let kind = noun.as_ref().and_then(Dimension::called);
    // Dates or floors that could not be read, such as `3/1`, are the order that the clues mean.
    let is_meant = |it: &Listed| {
        let has_digits =
            it.category.items.iter().all(|it| it.name.contains(|it: char| it.is_ascii_digit()));
        let name = tokens_of(&it.category.name).pop();
        name.is_some_and(|it| {
            it.is("floor floors") && (needs.floors || needs.heights || needs.places)
                || it.is("date dates time times") && has_digits
        })
    };
    let is_unordered = !has(&|kind| kind <= Dimension::Series || kind == Dimension::Duration)
        && !lists.iter().any(is_meant);
    let name =
        |usual: &str| noun.as_ref().filter(|it| !is_listed(it)).map_or(usual.into(), name_for);
    let (added, note) = if is_circle && (may_imply || lists.len() < 2) {
        let circle = Listed {
            category: places(name("Seat"), size, None).category.circular(),
            ..places(String::new(), 0, Some(Dimension::Position))
        };
        (circle, "clockwise")
    } else if needs.sides
        || is_row && (may_imply || is_housed || lists.len() < 2) && !has(&Dimension::is_stepped)
        || is_housed && kind == Some(Dimension::Position) && !needs.floors
    {
        (places(name("Position"), size, Some(Dimension::Position)), "in a row")
    } else if (needs.floors || kind == Some(Dimension::Floor))
        && !has(&Dimension::is_stepped)
        && (is_housed || is_unordered)
    {
        if let Some(floors) = from_ground {
            lists.insert(0, floors);
            return Ok(vec![Note::assumed("the first floor is above the ground floor")]);
        }
        (
            places(
                if needs.floors { "Floor".into() } else { name("Floor") },
                size,
                Some(Dimension::Floor),
            ),
            if text.iter().any(Told::numbers_downwards) {
                "from the top"
            } else {
                "from the bottom"
            },
        )
    } else if is_unordered && (needs.order || needs.race || needs.neighbours) {
        match (&noun, needs.race || is_raced) {
            (Some(it), _) if units::named(&it.text).is_some() => {
                (places(name("Day"), size, Some(Dimension::Day)), "in order of time")
            }
            (_, false) if kind == Some(Dimension::Position) || !needs.order => {
                (places(name("Position"), size, Some(Dimension::Position)), "in a row")
            }
            (_, is_race) => (
                places(name(if is_race { "Place" } else { "Order" }), size, Some(Dimension::Rank)),
                "from the first",
            ),
        }
    } else {
        return Ok(if lists.len() == 1 {
            super::amounts::add(lists, needs, size)
        } else {
            Vec::new()
        });
    };
    let is_numbering =
        |it: &&Listed| tokens_of(&it.category.name).iter().all(|it| it.is("number numbers"));
    let mut pairs = text.iter().flat_map(|told| told.tokens.windows(2));
    if let Some(own) = lists.iter().find(is_numbering)
        && pairs.any(|it| it[0].is("at") && it[1].is("number numbers"))
    {
        let name = &own.category.name;
        return Err(format!(
            "{name} may be the places that the clues go by; head it `House numbers` if so, or else list the places too"
        ));
    }
    if let Some(own) = lists.iter().find(|it| may_be_the_row(it, text))
        && note == "in a row"
        && !is_housed
    {
        let name = &own.category.name;
        return Err(format!(
            "{name} may be the row that the clues go by; head it `Positions` if so, or else list the positions too"
        ));
    }
    let note = format!("{} has the places 1 to {size}, {note}, with no ties", added.category.name);
    let is_rows = !added.category.circular && !lists.iter().any(|it| it.category.repeats);
    lists.insert(if is_rows { 0 } else { lists.len() }, added);
    Ok(vec![Note::assumed(note)])
}
