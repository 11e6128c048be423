//! The order that a text takes for granted: a row of houses, the places of a race, who is taller.

use super::facts::{Told, bounds, count_in};
use super::headings::name_for;
use super::shape::names_item;
use crate::english::items::{Listed, Scale};
use crate::english::layout::Remark;
use crate::english::reading::Note;
use crate::english::words::lexicon::{
    ADJECTIVE, COMPARATIVE, HOLDING, LEXICON, PASSING, PERSON, POSTURE, SCORE, STEP, SUPERLATIVE,
};
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::senses::{Dimension, Way};
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::units;
use crate::{Bounds, CategoryDraft};

/// What the words of the clues call for.
#[derive(Default)]
struct Needs {
    sides: bool,
    neighbours: bool,
    /// Whether there are places to be neighbours in. If not, it may only say that people differ.
    has_street: bool,
    places: bool,
    order: bool,
    race: bool,
    floors: bool,
    /// Whether something is done first or higher, as in "came first", and not just placed so.
    deeds: bool,
    /// Whether someone lives or stands above or below another.
    heights: bool,
    /// Whether someone is ahead by an amount, such as ten points, and not by places.
    margin: bool,
    /// The noun of "the first house".
    noun: Option<Token>,
    ways: Vec<Way>,
    /// What each comparison goes by, as "arrived before" and "left of" do, with its kind of order.
    measures: Vec<(&'static str, Token)>,
}

impl Needs {
    /// Decides whether the clues go by the floors that the story names.
    fn settle_floors(&mut self) -> Result<(), String> {
        let (upwards, others): (Vec<Way>, Vec<Way>) =
            self.ways.iter().partition(|it| it.is("higher"));
        let has_other = self.deeds
            || self.race
            || !others.is_empty()
            || self.measures.iter().any(|it| it.0 != "place");
        let goes_up = self.floors || self.heights || !upwards.is_empty();
        self.floors = goes_up || self.places && !has_other;
        if goes_up && has_other {
            return Err("the clues may go by floors and by another order; list each, as in `Floors: ground, first, second` and `Arrival: 1, 2, 3`".into());
        }
        Ok(())
    }

    fn hear(&mut self, tokens: &[Token], is_item: impl Fn(&Token) -> bool) {
        let text = |at: usize| tokens.get(at).map_or("", |word| word.text.as_str());
        for (at, word) in tokens
            .iter()
            .enumerate()
            .filter(|(at, word)| !is_item(word) && (!word.capital || *at == 0))
        {
            let (last, next) = (text(at.wrapping_sub(1)), tokens.get(at + 1));
            let is_ordinal = word.is("last middle center centre")
                || quantity::read(&tokens[at..=at])
                    .is_some_and(|it| it.0.form == NumberForm::Ordinal);
            // "The third man, C," only tells him from the others.
            let is_naming = next.is_some_and(|it| it.has(PERSON)) && text(at + 2) == ",";
            let is_place = is_ordinal
                && !is_naming
                && next.is_none_or(|it| {
                    !it.has(SUPERLATIVE)
                        && !it.is("name names")
                        && !it.is_past()
                        && (last == "the" || !units::is_period(it))
                });
            let is_side = word.is("left right west east")
                && (text(at + 1) == "of" || matches!(last, "the" | "far" | "immediate" | "'s"));
            self.sides |= is_side || word.is("leftmost rightmost ends parity");
            self.neighbours |= word.is("adjacent beside between")
                || word.is("next") && text(at + 1) != "day"
                || word.is("neighbor neighbour neighbors neighbours") && self.has_street;
            self.race |= word.is("finished finishes beat beats ahead behind ranks ranked outranks");
            let is_amount = |from: usize| {
                let (found, length) = quantity::read(tokens.get(from..at)?)?;
                let rest = &tokens[from + length..at];
                let is_measured = rest
                    .first()
                    .map_or(found.unit.is_some() || found.number >= 10 * quantity::ONE, |it| {
                        !it.has(STEP)
                    });
                (found.form == NumberForm::Cardinal && rest.len() < 2 && is_measured).then_some(())
            };
            self.margin |= word.is("ahead behind")
                && (1..=3).any(|back| at.checked_sub(back).and_then(is_amount).is_some());
            self.places |= is_place;
            self.deeds |= (is_place || word.has(COMPARATIVE | SUPERLATIVE))
                && !tokens.iter().any(|it| it.is("live lives lived is floor storey level"));
            self.order |= word
                .is("before after earlier later precedes follows preceded followed above below");
            self.heights |= word.is("above below upstairs downstairs");
            self.floors |= word.is("floor floors storey storeys");
            self.noun = self.noun.take().or(next.filter(|it| is_place && it.has(STEP)).cloned());
            let verb = tokens[..at]
                .iter()
                .rfind(|it| it.text != "the")
                .filter(|it| it.may_be_verb() && !it.has(HOLDING | POSTURE) && !is_item(it));
            self.measures.extend(match verb {
                _ if is_side => Some(("place", Token::new("left".into(), word.span.clone()))),
                _ if word.is("front above")
                    && next.is_some_and(|it| it.capital || it.is("the of")) =>
                {
                    Some(("place", word.clone()))
                }
                _ if word.has(COMPARATIVE) && at > 2 && text(at - 3) == "'s" && last == "is" => {
                    Some(("amount", tokens[at - 2].clone()))
                }
                Some(verb) if word.is("faster slower fastest slowest") => {
                    Some(("speed", verb.clone()))
                }
                Some(verb)
                    if word.is("before after earlier later first last") && verb.has(PASSING) =>
                {
                    Some(("time", verb.clone()))
                }
                _ => None,
            });
            let is_graded =
                word.has(ADJECTIVE) && matches!(last, "more" | "less" | "most" | "least");
            let compares = word.has(COMPARATIVE | SUPERLATIVE)
                && next.is_none_or(|it| !it.has(ADJECTIVE))
                && last != "at";
            self.ways.extend(Way::of(&word.text).filter(|_| is_graded || compares));
        }
    }
}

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
    let items: Vec<_> =
        lists.iter().flat_map(|it| &it.category.items).flat_map(|it| tokens_of(&it.name)).collect();
    let is_place = |it: &Token| it.has(STEP) || it.is("street road avenue");
    let has_street = text.iter().flat_map(|told| &told.tokens).any(is_place);
    let mut needs = Needs { has_street, ..Needs::default() };
    for told in text.iter().filter(|told| {
        may_imply
            && told.lists.is_empty()
            && (told.role.is_clue() || !told.is_instruction() && names_item(told, lists))
    }) {
        needs.hear(&told.tokens, |word| items.iter().any(|item| item.text == word.text));
    }
    let from_ground = floors_from_ground(text, size);
    if from_ground.is_some() && scales.iter().all(Option::is_none) {
        needs.settle_floors()?;
    }
    let mut asked = Needs::default();
    text.iter()
        .filter(|told| told.is_question())
        .for_each(|told| asked.hear(&told.tokens, |_| false));
    for (kind, word) in needs
        .measures
        .iter()
        .chain(asked.measures.iter().filter(|it| it.0 != "place"))
        .filter(|_| !has(&|_| true))
    {
        if let Some((_, other)) =
            needs.measures.iter().find(|it| it.0 == *kind && it.1.stem != word.stem)
        {
            let (word, other) = (&word.text, &other.text);
            return Err(format!(
                "`{word}` and `{other}` may speak of two orders; use one word, or list each order, as in `Arrival: 1, 2, 3`"
            ));
        }
    }
    if needs.margin && has(&|kind| matches!(kind, Dimension::Count | Dimension::Money)) {
        (needs.race, needs.places) = (false, false);
    }
    let is_raced = text
        .iter()
        .flat_map(|told| &told.tokens)
        .any(|it| it.is("race tournament contest competition ranked ranks ranking"));
    // To beat someone is to have the better score, where there are scores and no race.
    let is_score = |(listed, kind): (&Listed, &Option<Dimension>)| {
        *kind == Some(Dimension::Count)
            && tokens_of(&listed.category.name).iter().any(|it| it.has(SCORE))
    };
    needs.race &= needs.places || is_raced || !lists.iter().zip(&scales).any(is_score);
    // Beside a list of numbers, "earlier" may well be about those.
    needs.order = needs.places || needs.order && !has(&|_| true);
    (needs.race, needs.ways) =
        if stated_ranking { (true, Vec::new()) } else { (needs.race, needs.ways) };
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
    let (added, note) = if is_circle {
        let circle = Listed {
            category: places(name("Seat"), size, None).category.circular(),
            ..places(String::new(), 0, Some(Dimension::Position))
        };
        (circle, "clockwise")
    } else if needs.sides
        || is_row && !has(&Dimension::is_stepped)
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
            super::amounts::add(lists, needs.ways, size)
        } else {
            Vec::new()
        });
    };
    let note = format!("{} has the places 1 to {size}, {note}, with no ties", added.category.name);
    let is_rows = !added.category.circular && !lists.iter().any(|it| it.category.repeats);
    lists.insert(if is_rows { 0 } else { lists.len() }, added);
    Ok(vec![Note::assumed(note)])
}
