//! Nouns with more to them than one description: pronouns, relative clauses, asides, neighbours.

use super::tree::{Head, Noun, Property, Relation};
use super::{Parser, Rule};
use crate::english::items::Reach;
use crate::english::words::among;
use crate::english::words::classes::{
    ADVERB, AUXILIARY, COMPARATIVE, DETERMINER, NOUN, PERSON, PLACE, PREPOSITION, RELATIVE,
    SUPERLATIVE, VERB,
};
use crate::english::words::comparatives::{APART, Degree, RIGHT, Way, way};
use crate::english::words::pattern::{
    Run, after, all_filler, before, is, skip, split, splits, trim,
};
use crate::english::words::quantity::NumberForm;
use crate::english::words::token::Token;

const NEIGHBOUR: &str =
    "immediate/direct? next? door? left/right? hand? neighbor/neighbour/neighbors/neighbours";

impl Parser<'_> {
    pub(super) fn noun<'t>(&mut self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let run = trim(run);
        self.attempt(Rule::Noun, run, |parser| {
            parser
                .description(run)
                .or_else(|| parser.pronoun(run))
                .or_else(|| parser.held_by(run))
                .or_else(|| parser.couple(run))
                .or_else(|| parser.with_aside(run))
                .or_else(|| parser.neighbour(run))
                .or_else(|| parser.modified(run))
        })
    }

    fn pronoun<'t>(&self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let run = before(run, "am/is/do/does/are").unwrap_or(run);
        let is_pair = self.vocabulary.puzzle.row_count() == 2;
        let owned = after(run, "his/her/its")
            .filter(|rest| all_filler(rest) && rest.iter().all(|word| !word.has(PERSON)));
        let head = match run {
            _ if is(run, "i myself?|me|myself") => Head::Speaker,
            _ if is(run, "the former/latter") => Head::OfTwo(usize::from(run[1].text == "latter")),
            _ if is(run, "you")
                || is_pair && is(run, "the other one?|my friend/companion/partner") =>
            {
                Head::Listener
            }
            _ if is(run, "he/she/it/him/they himself/herself?")
                && !self.vocabulary.is_host(run[0])
                || owned.is_some() =>
            {
                Head::Previous
            }
            _ => return None,
        };
        let mut noun = Noun::new(head, run);
        noun.is_person |= run[0].is("he she him");
        noun.owned = owned.unwrap_or_default().to_vec();
        Some(noun)
    }

    /// "Alan and his wife Fiona", "Helen and her husband": one row, where partners are categories.
    pub(super) fn couple<'t>(&mut self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let (first, second) = split(run, "and")?;
        let vocabulary = self.vocabulary;
        let partners = |word: &Token| {
            let is_partner = |stem: &String| {
                among(stem, "husband wife bride groom boyfriend girlfriend spous partner")
            };
            vocabulary
                .category_of(word)
                .filter(|&own| vocabulary.name_stems(own).iter().any(is_partner))
        };
        let partner = match after(second, "his/her") {
            Some([noun, name @ ..]) if noun.has(PERSON) && vocabulary.names_any(noun) => trim(name),
            Some(_) => return None,
            None => Some(second).filter(|_| matches!((first, second), ([a], [b]) if partners(a).zip(partners(b)).is_some_and(|(a, b)| a != b)))?,
        };
        let mut noun = self.description(first)?;
        if !partner.is_empty() {
            noun.asides.push(Property::Is(Vec::new(), Box::new(self.description(partner)?)));
        }
        Some(noun)
    }

    /// "That of the tea drinker", "whoever drinks tea".
    fn held_by<'t>(&mut self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        if let Some(owner) = after(run, "that/those of") {
            return Some(Noun { is_person: false, ..self.noun(owner)? });
        }
        let rest = after(run, "whoever")?;
        let noun = Noun::new(Head::Described(Box::new(self.property(rest)?)), run);
        Some(Noun { is_person: true, ..noun })
    }

    /// "Amy, who drinks tea", "Amy (the Dane)".
    fn with_aside<'t>(&mut self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let (main, aside) = match before(run, ")") {
            Some(inner) => splits(inner, "(").last()?,
            None => split(run, ",/-")?,
        };
        let mut noun = self.noun(main)?;
        let aside = match aside.first()? {
            first if first.is("who which whose") => self.relative(aside)?,
            first if first.is("not") || first.has(PREPOSITION) => self.property(aside)?,
            _ if aside.iter().any(|word| word.has(SUPERLATIVE)) => self.place(aside)?,
            _ => {
                let other = self.description(aside)?;
                let category = |noun: &Noun| match noun.head {
                    Head::Item(token) => self.vocabulary.category_of(token),
                    _ => None,
                };
                (category(&other) != category(&noun)).then_some(())?;
                Property::Is(Vec::new(), Box::new(other))
            }
        };
        noun.asides.push(aside);
        Some(noun)
    }

    /// "Who drinks tea", "whose dog is black", "where the horse is kept".
    pub(super) fn relative<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let [marker, rest @ ..] = run else { return None };
        if marker.is("whose where") {
            let is_other_row = rest
                .first()
                .is_some_and(|word| word.has(PERSON) && !self.vocabulary.names_any(word));
            let verb = rest
                .iter()
                .position(|token| token.has(AUXILIARY) || token.is_finite_verb())
                .filter(|&verb| all_filler(&rest[..verb]));
            (!is_other_row).then_some(())?;
            if let Some(verb) = verb {
                return self.property(&rest[verb..]).map(|property| cued(property, &rest[..verb]));
            }
        }
        self.property(rest)
    }

    /// "Amy's neighbour", "a neighbour of the Dane", "the left-hand neighbour of Bo".
    fn neighbour<'t>(&mut self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let word =
            *run.iter().find(|token| token.text.starts_with("neighbo") && !token.has(PERSON))?;
        let (front, back) = split(run, NEIGHBOUR)?;
        let other = match (before(front, "'s"), after(back, "of/to")) {
            (Some(owner), _) if back.is_empty() || is(back, "to/on the left/right") => {
                skip(owner, "one of")
            }
            (None, Some(other)) if is(front, "a/the?|one of the") => other,
            _ => return None,
        };
        let end = run.len() - if is(back, "to/on the left/right") { 0 } else { back.len() };
        let side = run[front.len()..end].iter().find(|token| token.is("left right"));
        let way = side
            .and_then(|side| way(&side.text, Degree::Comparative))
            .unwrap_or(Way::new(&APART, true));
        let relation = Relation { reach: Reach::Directly, ..Relation::new(way, word) };
        let near = Property::compare(relation, self.noun(other)?);
        Some(Noun { is_person: true, ..Noun::new(Head::Described(Box::new(near)), run) })
    }

    /// A head, with or without an item, and a property after it or within it.
    fn modified<'t>(&mut self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let plain = run.iter().take_while(|token| token.is_filler() || token.is_item()).count();
        let marker = (1..plain).rev().find(|&at| run[at].has(RELATIVE) && !run[at].is_item());
        let first_item = run[..plain].iter().position(|token| token.is_item());
        // An item that is an amount ("the house 2 doors from") starts the property instead.
        let with_item = |parser: &mut Self| {
            let start = first_item?;
            let marker = marker.filter(|&marker| marker > start);
            let mut ends = marker.map_or(start + 1..plain + 1, |marker| marker..marker + 1).rev();
            ends.find_map(|end| {
                let tail = Some(&run[end..]).filter(|tail| !tail.is_empty())?;
                let lead = run[start + 1..end]
                    .iter()
                    .chain(tail.iter().take_while(|token| token.is_filler()));
                let is_clause = marker.is_none()
                    && lead.clone().any(|token| {
                        token.has(AUXILIARY)
                            || token.is_finite_verb()
                                && !(token.is_past() && run[0].has(DETERMINER))
                    });
                let splits_phrase = marker.is_none()
                    && (run[end - 1].has(PREPOSITION | DETERMINER | ADVERB)
                        && !run[end - 1].is_item()
                        || tail[0].is("not never no either neither and or"));
                // "The second house after Bo's" may count from Bo's.
                let counts_on = marker.is_none()
                    && run[start].quantity.is_some_and(|value| value.form == NumberForm::Ordinal)
                    && run[0].text == "the"
                    && tail.iter().take(4).any(|word| word.has(COMPARATIVE));
                // In "Al writes that Bo…", the word opens a statement.
                let is_reported = run[end].text == "that"
                    && run[end - 1].is_finite_verb()
                    && !run[0].has(DETERMINER);
                let is_noun = !is_clause && !splits_phrase && !counts_on && !is_reported;
                let mut noun = parser.description(&run[..end]).filter(|_| is_noun)?;
                if marker.is_some() {
                    noun.asides.push(parser.relative(tail)?);
                } else {
                    noun.details.push(
                        parser.property(tail).filter(|said| !matches!(said, Property::Is(..)))?,
                    );
                }
                Some(noun)
            })
        };
        with_item(self).or_else(|| self.described(run, plain))
    }

    /// "The house next to the Dane", "the oldest child", "the one who is not Danish".
    fn described<'t>(&mut self, run: Run<'_, 't>, plain: usize) -> Option<Noun<'t>> {
        (run[0].has(DETERMINER | PERSON)
            && !run[0].is_item()
            && !run[0].is("his her its their 's"))
        .then_some(())?;
        let front = &run[..run.iter().take_while(|token| token.is_filler()).count().min(plain)];
        let marker = (1..front.len()).find(|&at| front[at].has(RELATIVE));
        let is_person = front.iter().any(|token| token.has(PERSON) || token.text == "who");
        let noun_end = front
            .iter()
            .position(|token| {
                token.has(PREPOSITION | ADVERB | AUXILIARY)
                    || token.is_finite_verb() && !token.has(PERSON)
            })
            .unwrap_or(front.len());
        // In "a head taller than Bo", the head is an amount.
        if marker.is_none()
            && !is_person
            && run.get(front.len()).is_some_and(|word| word.has(COMPARATIVE))
            && self.ends_in_amount(front)
        {
            return None;
        }
        let mut owned = Vec::new();
        let property = match marker {
            Some(marker) => self.relative(&run[marker..])?,
            None if front.iter().any(|token| token.has(AUXILIARY)) => return None,
            None => self
                .place(run)
                .or_else(|| {
                    // "The owner of the house next to Bo" is that house's row.
                    let has_noun = front[..noun_end].iter().any(|token| token.is_content());
                    let said = self.property(&run[noun_end..]).filter(|_| has_noun)?;
                    if front.get(noun_end).is_some_and(|word| word.text == "of") {
                        owned.extend(&front[1..noun_end]);
                    }
                    Some(said)
                })
                .or_else(|| self.superlative_owner(run))?,
        };
        let is_one_place = run[0].text == "the"
            && front[..noun_end].last().is_some_and(|noun| noun.has(PLACE) || noun.is("one"));
        let property = match property {
            Property::Compare(mut relation, other)
                if (is_one_place || run[0].text == "the" && relation.way.is(&RIGHT))
                    && relation.reach == Reach::Unstated =>
            {
                relation.reach = Reach::Implied;
                Property::Compare(relation, other)
            }
            other => other,
        };
        Some(Noun { is_person, owned, ..Noun::new(Head::Described(Box::new(property)), run) })
    }

    /// "The oldest child's dog".
    fn superlative_owner<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let (owner, thing) = split(run, "'s")?;
        let is_thing =
            |word: &&Token| word.is_content() && !word.has(PERSON) && word.has(NOUN | VERB);
        self.place(owner).filter(|_| thing.iter().all(is_thing))
    }
}

/// The property with more words that may show its category.
fn cued<'t>(mut property: Property<'t>, words: Run<'_, 't>) -> Property<'t> {
    match &mut property {
        Property::Compare(relation, _) | Property::Bounded(relation, _) => {
            relation.cues.extend(words)
        }
        Property::Place(_, cues) | Property::Alike(cues, _) => cues.extend(words),
        _ => {}
    }
    property
}
