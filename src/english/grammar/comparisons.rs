//! One row against another: "2 years older than Bo", "directly left of the Dane".

use super::Parser;
use super::amounts::{bound, leading_amount, trailing_bound};
use super::tree::{Amount, Group, Head, Join, Noun, Property, Relation};
use crate::Comparator;
use crate::english::items::Reach;
use crate::english::words::classes::{ADVERB, COMPARATIVE, DETERMINER, LOGIC, PLACE, PREPOSITION};
use crate::english::words::comparatives::{self, APART, Degree, HIGHER, LATER, MORE, RIGHT, Way};
use crate::english::words::pattern::{Run, after, all_filler, before, is, skip, split, splits};
use crate::english::words::quantity::{NumberForm, Quantity};
use crate::english::words::token::Token;
use crate::english::words::{among, units};

impl Parser<'_> {
    pub(super) fn comparison<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        if let Some(defined) = self.defined_comparison(run) {
            return Some(defined);
        }
        run.iter().any(|token| token.has(LOGIC) || token.quantity.is_some()).then_some(())?;
        let (mut cues, mut reach, mut amount, mut counted) =
            (Vec::new(), Reach::Unstated, None, None);
        let mut rest = run;
        while let [word, more @ ..] = rest {
            // "In a house left of" counts no houses.
            let is_article =
                word.is("a an") && cues.last().is_some_and(|last: &&Token| last.has(PREPOSITION));
            if amount.is_none()
                && !is_article
                && let Some((found, noun, after)) = amount_at(rest)
            {
                if let Some(bounded) = self.bounded(rest, &cues) {
                    return Some(bounded);
                }
                (amount, counted, rest) = (Some(found), noun, after);
                continue;
            }
            let mut relation = Relation {
                reach,
                amount,
                counted,
                cues: cues.clone(),
                ..Relation::new(Way::new(&APART, true), word)
            };
            if let Some(other) = before(rest, "'s senior/junior").filter(|_| amount.is_some()) {
                let word = rest[rest.len() - 1];
                let older = comparatives::way("older", Degree::Comparative)?;
                (relation.way, relation.word) = (Way { up: word.text == "senior", ..older }, word);
                return Some(Property::compare(relation, self.noun(other)?));
            }
            if let Some(object) = pivot(&mut relation, rest) {
                return self
                    .against(relation, object)
                    .filter(|_| amount.is_some() || !self.ends_in_amount(&cues));
            }
            if word.is("to on at")
                && let Some(side) = self.on_side_of(relation, more)
            {
                return Some(side);
            }
            match word.text.as_str() {
                "directly" | "immediately" | "immediate" | "just" | "straight" | "exactly" => {
                    reach = Reach::Directly
                }
                "right" if !word.has(LOGIC) => reach = Reach::Directly,
                "somewhere" | "sometime" | "somewhat" | "some" | "anywhere" => {
                    reach = Reach::Somewhere
                }
                "further" | "farther" | "far"
                    if more.first().is_some_and(|next| !next.is("than from away")) =>
                {
                    reach = Reach::Somewhere
                }
                "next" if after(more, "door? to ,? and ,? on/to the").is_some() => {
                    (reach, rest) = (
                        Reach::Directly,
                        &more[more.iter().position(|token| token.is("and"))? + 1..],
                    );
                    continue;
                }
                "," => {}
                _ if word.is_filler() => cues.push(*word),
                _ => return None,
            }
            rest = more;
        }
        None
    }

    /// "Not as old as Bo", "at least as old as Bo".
    pub(super) fn as_much<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let (lead, [adjective, rest @ ..]) = split(run, "as/so")? else { return None };
        let way = comparatives::way(&adjective.text, Degree::Plain)?;
        let (middle, object) = split(rest, "as")?;
        let least = before(lead, "at least");
        let cues: Vec<_> =
            least.unwrap_or(lead).iter().copied().filter(|word| !word.is("not")).collect();
        let is_denied = cues.len() + 1 == lead.len();
        let is_bound = least.is_some_and(|lead| lead.len() == cues.len());
        (all_filler(&cues) && all_filler(middle) && (is_denied || is_bound)).then_some(())?;
        let relation = Relation {
            counted: middle.first().copied().filter(|noun| noun.is_content()),
            cues: [&cues, middle].concat(),
            reach: Reach::Somewhere,
            ..Relation::new(way.reversed(), adjective)
        };
        let short = self.against(relation, object)?;
        Some(if is_denied { short } else { short.negated() })
    }

    /// "Just before or after Bo", "either a year older or two years younger than Bo".
    pub(super) fn either_way<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let (first, second) = split(run, "or")?;
        first.last().filter(|word| word.has(COMPARATIVE))?;
        let first: Vec<_> = first.iter().copied().filter(|word| !word.is("either")).collect();
        let at = second.iter().position(|word| word.has(COMPARATIVE))?;
        let is_verb = |word: &&&Token| word.is_filler() && !word.has(ADVERB | DETERMINER);
        let verb = first.iter().take_while(is_verb).count();
        let shared = &first[..if at == 0 { first.len() - 1 } else { verb }];
        let ways = [[&first, &second[at + 1..]].concat(), [shared, second].concat()];
        let ways: Option<_> = ways.iter().map(|way| self.comparison(way)).collect();
        Some(Property::Joined(Join::Inclusive, ways?))
    }

    /// Whether the words end in an amount that is not known: "a head", "a couple of laps".
    pub(super) fn ends_in_amount(&self, words: Run) -> bool {
        let [front @ .., article, noun] = words else { return false };
        let is_governed = front.last().is_some_and(|word| word.has(PREPOSITION));
        let is_vague = noun.is("bit little lot touch tad while")
            || !noun.is_content()
            || self.vocabulary.names_any(noun);
        article.is("a an") && !is_vague && !is_governed
            || words.iter().any(|word| word.is("couple pair handful dozens"))
                && article.is("of couple")
    }

    /// The relation with its object, and any "by 2 years" after that.
    pub(super) fn against<'t>(
        &mut self,
        mut relation: Relation<'t>,
        mut object: Run<'_, 't>,
    ) -> Option<Property<'t>> {
        for (front, by) in splits(object, "by") {
            if let Some((comparator, quantity, counted, [])) =
                leading_amount(by).filter(|_| relation.amount.is_none())
            {
                (relation.amount, relation.counted) =
                    (Some(Amount::By(comparator, quantity)), counted.or(relation.counted));
                object = front;
            }
        }
        if let Some((front, along)) = split(
            object,
            "in the list/circle|, the short way round the circle|, going forwards round the circle",
        ) {
            relation.cues.extend(&object[front.len()..object.len() - along.len()]);
            object = Some(front).filter(|_| along.is_empty())?;
        }
        if let Some((front, [])) = split(
            object,
            ",/( but/though? not necessarily directly/immediately/adjacent/next to/so? it/them/him/her? )?",
        ) {
            (relation.reach, object) = (Reach::Somewhere, front);
        }
        if let [value, rest @ ..] = object
            && value.quantity.is_some()
            && all_filler(rest)
            && (!value.is_item()
                || rest
                    .iter()
                    .all(|word| word.is("old tall long high") || self.vocabulary.names_any(word)))
        {
            relation.cues.extend(rest);
            return Some(Property::Bounded(Box::new(relation), value));
        }
        let others = match self.occasion(object).filter(|_| relation.way.is(&LATER)) {
            Some(occasion) => occasion.into(),
            // "Two days later" is later than the row before.
            None if object.is_empty()
                && relation.word.is("later earlier")
                && relation.amount.is_some() =>
            {
                Noun::new(Head::Previous, &[relation.word]).into()
            }
            None => self.group(object)?,
        };
        Some(Property::compare(relation, others))
    }

    /// "At least $5", "over 30 years old", "8 or more".
    fn bounded<'t>(&self, run: Run<'_, 't>, cues: &[&'t Token]) -> Option<Property<'t>> {
        let (stated, rest) = bound(run);
        let (trailing, tail) = trailing_bound(rest.get(1..)?);
        let comparator = stated
            .or(trailing)
            .filter(|&comparator| comparator != Comparator::Equal && all_filler(tail))?;
        // "At least" is "not less than".
        let up = matches!(comparator, Comparator::Greater | Comparator::AtMost);
        let relation = Relation {
            cues: [cues, tail].concat(),
            is_bound: true,
            ..Relation::new(Way::new(&MORE, up), run[0])
        };
        let strict = Property::Bounded(Box::new(relation), rest[0]);
        Some(if matches!(comparator, Comparator::Greater | Comparator::Less) {
            strict
        } else {
            strict.negated()
        })
    }

    /// "Amy's left", "her immediate right", after "to" or "on".
    fn on_side_of<'t>(
        &mut self,
        mut relation: Relation<'t>,
        run: Run<'_, 't>,
    ) -> Option<Property<'t>> {
        let run = before(run, "hand? side").unwrap_or(run);
        let (side, front) = run.split_last().filter(|(side, _)| side.is("left right"))?;
        let direct = before(front, "immediate/direct");
        let owner = direct.unwrap_or(front);
        let other = match before(owner, "'s") {
            Some(owner) => self.noun(owner)?,
            None => Noun::new(Some(Head::Previous).filter(|_| is(owner, "his/her/its"))?, owner),
        };
        if direct.is_some() {
            relation.reach = Reach::Directly;
        }
        (relation.way, relation.word) = (Way::new(&RIGHT, side.text == "right"), side);
        Some(Property::compare(relation, Group::from(other)))
    }
}

/// The amount or the ratio that the run starts with, its noun, and the rest.
fn amount_at<'r, 't>(run: Run<'r, 't>) -> Option<(Amount, Option<&'t Token>, Run<'r, 't>)> {
    let ratio = match run {
        [word, rest @ ..] if word.is("twice double") => Some((2, 1, rest)),
        [word, rest @ ..] if word.is("thrice triple") => Some((3, 1, rest)),
        [word, rest @ ..] if word.is("half") => Some((1, 2, rest)),
        [number, times, rest @ ..]
            if times.is("times")
                && (after(rest, "as|the|that").is_some()
                    || rest.first().is_some_and(|word| word.is_item())) =>
        {
            Some((number.quantity?.whole(NumberForm::Cardinal)?, 1, rest))
        }
        _ => None,
    };
    if let Some((over, under, rest)) = ratio {
        return Some((Amount::Times(over, under), None, rest));
    }
    // "The day after" is one day after.
    if let [the, noun, next, ..] = run
        && the.text == "the"
        && next.is("before after following")
        && !noun.text.ends_with('s')
        && let Some(unit) = units::named(&noun.text)
    {
        let quantity = Quantity { unit: Some(unit), ..Quantity::count(1) };
        return Some((Amount::By(Comparator::Equal, quantity), None, &run[2..]));
    }
    let (comparator, quantity, counted, rest) = leading_amount(run)?;
    Some((Amount::By(comparator, quantity), counted, rest))
}

/// If the run starts with the word that compares, completes the relation and gives its object.
fn pivot<'r, 't>(relation: &mut Relation<'t>, run: Run<'r, 't>) -> Option<Run<'r, 't>> {
    let (word, rest) = (run[0], &run[1..]);
    if matches!(relation.amount, Some(Amount::Times(..))) {
        return ratio(relation, run);
    }
    if let Some(object) = after(
        run,
        "next door? to|beside|alongside|adjacent to|adjoins/adjoining|neighbors/neighbours/neighboring/neighbouring",
    ) {
        relation.reach = Reach::Directly;
        return Some(object).filter(|object| {
            relation.amount.is_none() && after(object, ",? and|of|who").is_none()
        });
    }
    if let Some(object) = after(run, "opposite to/from?|across from|across the table from|facing") {
        return relation.amount.replace(Amount::Opposite).is_none().then_some(object);
    }
    if relation.amount.is_some()
        && let Some(object) = after(run, "away/apart/up/down/along/over? from")
    {
        // "Two floors down from" has a direction, and "two doors down from" has none.
        let is_level = relation
            .counted
            .is_some_and(|noun| among(&noun.stem, "door hous seat chair desk stall"));
        if word.is("up down") && !is_level {
            relation.way = Way::new(&HIGHER, word.text == "up");
        }
        return Some(object);
    }
    if matches!(relation.amount, Some(Amount::By(Comparator::AtMost, _))) && word.is("of") {
        return Some(rest);
    }
    (word.has(COMPARATIVE) || word.is("over under")).then_some(())?;
    relation.way = match word.text.as_str() {
        "front" => comparatives::way("ahead", Degree::Comparative)?,
        "short" => Way::new(&MORE, false),
        "lost" | "loses" => comparatives::way("worse", Degree::Comparative)?,
        "over" | "under" => Way::new(&HIGHER, word.text == "over"),
        text => comparatives::way(text, Degree::Comparative)?,
    };
    if relation.way.is(&RIGHT) {
        if relation.reach == Reach::Unstated && before(&relation.cues, "on/at the").is_some() {
            relation.reach = Reach::Implied;
        }
        return after(skip(rest, "hand? side"), "of/than/from");
    }
    if let Some(object) = after(rest, "by")
        .filter(|_| word.is("followed preceded beaten defeated outranked outscored outweighed"))
    {
        relation.way = relation.way.reversed();
        return Some(object);
    }
    let takes_than =
        word.text.ends_with("er") && !word.is("after over under") || word.is("more less worse");
    if !takes_than {
        return Some(skip(rest, "of/to/from/than"));
    }
    if rest.is_empty() {
        return Some(rest);
    }
    let (middle, object) = split(rest, "than")?;
    // Distances are measured from the start.
    let is_from_goal =
        middle.iter().any(|word| word.is("finish goal destination summit bottom floor"));
    (!is_from_goal || !word.is("closer nearer farther further")).then_some(())?;
    let listed = before(middle, "in the list").unwrap_or(middle);
    all_filler(middle).then_some(())?;
    relation.cues.extend(middle);
    // "3 more hot dogs" is not about heat.
    let is_compound = listed.len() > 1
        && matches!(relation.amount, Some(Amount::By(_, quantity)) if quantity.unit.is_none());
    if let Some(noun) = listed.first().filter(|word| !word.has(PREPOSITION | DETERMINER)) {
        match (
            comparatives::way(&noun.text, Degree::Plain),
            units::named(&noun.text),
            &mut relation.amount,
        ) {
            (Some(way), ..) if word.is("more less") && !is_compound => {
                relation.way = if relation.way.up { way } else { way.reversed() }
            }
            (_, Some(unit), Some(Amount::By(_, quantity))) if quantity.unit.is_none() => {
                quantity.unit = Some(unit)
            }
            _ if relation.way.is(&MORE) || noun.has(PLACE) && relation.way.is(&LATER) => {
                relation.counted = relation.counted.or(Some(noun))
            }
            _ => {}
        }
    }
    Some(object)
}

/// "As old as Bo", "as many points as Bo", "the age of Bo", "Bo's age", after "twice".
fn ratio<'r, 't>(relation: &mut Relation<'t>, run: Run<'r, 't>) -> Option<Run<'r, 't>> {
    relation.way = Way::new(&MORE, true);
    let Some([adjective, rest @ ..]) = after(run, "as") else { return Some(run) };
    let (middle, object) = split(rest, "as")?;
    relation.way = comparatives::way(&adjective.text, Degree::Plain).filter(|way| way.up)?;
    relation.counted = middle.first().copied().filter(|word| word.is_content());
    all_filler(middle).then_some(object)
}
