//! "Between", and the comparing phrases that a puzzle defines for itself.

use super::Parser;
use super::amounts::leading_amount;
use super::tree::{Amount, Between, Property, Relation};
use crate::english::items::{DefinedPhrase, Reach};
use crate::english::words::classes::{AUXILIARY, COPULA, VERB};
use crate::english::words::comparatives::{APART, MORE, Way};
use crate::english::words::pattern::{Run, before, split, trim};
use crate::english::words::token::Token;

impl Parser<'_> {
    pub(super) fn between<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let (lead, ends) = split(run, "between")?;
        let mut relation = Relation::new(Way::new(&APART, true), run[lead.len()]);
        for word in lead {
            match word.text.as_str() {
                "directly" | "immediately" | "right" | "just" | "exactly" => {
                    relation.reach = Reach::Directly
                }
                "somewhere" | "sometime" => relation.reach = Reach::Somewhere,
                "halfway" | "midway" => return None,
                _ => relation.cues.push(Some(*word).filter(|word| word.is_filler())?),
            }
        }
        let inner = before(ends, ")").unwrap_or(ends);
        let free = before(
            inner,
            ",/(? but/though? not necessarily in that/this order|,/(? in some/either/any order",
        );
        let ordered = before(inner, ",/(? in that/this order|,/(? from left to right")
            .filter(|_| free.is_none());
        let ends = self.list(trim(free.or(ordered).unwrap_or(ends)), "and")?.try_into().ok()?;
        Some(Property::Between(Box::new(Between { relation, ends, in_order: ordered.is_some() })))
    }

    pub(super) fn defined_comparison<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let vocabulary = self.vocabulary;
        let is_copular = run.first().is_some_and(|verb| verb.has(COPULA));
        let run =
            &run[run.iter().take_while(|token| token.has(AUXILIARY) && !token.is_item()).count()..];
        let fits = vocabulary
            .phrases
            .iter()
            .enumerate()
            .filter_map(|(index, phrase)| Some((index, phrase, fit(phrase, run)?)));
        let fits: Vec<_> = fits.filter(|(.., found)| found.has_verb || !is_copular).collect();
        let closeness =
            |(.., found): &(usize, _, Found)| (found.has_verb, run.len() - found.object.len());
        let best = fits.iter().map(closeness).max()?;
        let mut fits = fits.into_iter().filter(|found| closeness(found) == best);
        let (index, phrase, found) = fits.next()?;
        // Two categories with one phrase are left to the general rules, which weigh the units.
        fits.all(|(_, other, _)| other.category == phrase.category).then_some(())?;
        let way = phrase.up.map_or(Way::new(&APART, true), |up| Way::new(&MORE, up));
        let relation = Relation {
            reach: phrase.reach,
            amount: found.amount,
            defined: Some(index),
            ..Relation::new(way, run.first()?)
        };
        self.against(relation, found.object)
    }
}

struct Found<'r, 't> {
    has_verb: bool,
    amount: Option<Amount>,
    object: Run<'r, 't>,
}

/// What follows the words, if the run starts with them.
fn past<'r, 't>(run: Run<'r, 't>, words: &[Token]) -> Option<Run<'r, 't>> {
    let (start, rest) = run.split_at_checked(words.len())?;
    start.iter().zip(words).all(|(a, b)| a.stem == b.stem).then_some(rest)
}

/// The phrase's verb may be in another form, after "did not", or shared with an earlier phrase.
fn fit<'r, 't>(phrase: &DefinedPhrase, run: Run<'r, 't>) -> Option<Found<'r, 't>> {
    let without_verb = || {
        let (verb, words) =
            phrase.before.split_first().filter(|(verb, _)| verb.is_finite_verb())?;
        let is_other_form =
            run.first()?.has(VERB) && verb.is_past() && run[0].text.get(..1) == verb.text.get(..1);
        past(&run[usize::from(is_other_form)..], words)
    };
    let whole = past(run, &phrase.before);
    let (has_verb, rest) = (whole.is_some(), whole.or_else(without_verb)?);
    let Some(after) = &phrase.after else {
        return Some(Found { has_verb, amount: None, object: rest });
    };
    let (comparator, quantity, _, tail) = leading_amount(rest)?;
    // The noun that was taken for the amount's may be the phrase's own.
    let start = rest.len() - tail.len();
    let object = [start, start - 1, start + 1].into_iter().find_map(|at| {
        past(
            rest.get(at..).filter(|_| {
                at <= start || rest[start..].first().is_some_and(|word| word.is_content())
            })?,
            after,
        )
    })?;
    Some(Found { has_verb, amount: Some(Amount::By(comparator, quantity)), object })
}
