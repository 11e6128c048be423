//! Predicates, and the words that join and deny them.

use super::amounts::leading_amount;
use super::statements::{kind_of_or, last_or_of};
use super::tree::{Head, Join, Noun, Place, Property, Relation};
use super::{Parser, Rule, has_any, parted};
use crate::Comparator;
use crate::english::items::Reach;
use crate::english::words::classes::{
    ADVERB, AUXILIARY, COPULA, DETERMINER, LOGIC, PERSON, PREPOSITION, RELATIVE, SPEECH, VERB,
};
use crate::english::words::comparatives::{APART, RIGHT, Way};
use crate::english::words::pattern::{
    Run, after, all_filler, before, is, skip, split, splits, trim,
};
use crate::english::words::quantity::NumberForm;
use crate::english::words::token::Token;

fn starts_with_verb(run: Run) -> bool {
    let first = run.iter().find(|token| !token.has(ADVERB) && !token.is("never"));
    first.is_some_and(|first| {
        first.has(AUXILIARY | SPEECH) && !first.is_item()
            || first.is_finite_verb()
            || first.is("lies lied")
    })
}

/// The verb and what goes with it, before the first noun or word of logic.
fn lead_of<'r, 't>(run: Run<'r, 't>) -> Run<'r, 't> {
    let is_lead = |token: &&&Token| {
        token.is_filler() && !token.has(DETERMINER) && (!token.has(PERSON) || token.is_past())
    };
    &run[..run.iter().take_while(is_lead).count()]
}

impl Parser<'_> {
    pub(super) fn property<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let run = trim(run);
        // In "interview is on Monday", the first word belongs to the subject.
        let lead =
            run.iter().take_while(|token| token.is_filler() && !token.has(RELATIVE | DETERMINER));
        let mut after_content = lead.skip_while(|token| !token.is_content());
        if after_content.any(|token| token.is("is are was were has does did will")) {
            return None;
        }
        self.attempt(Rule::Property, run, |parser| {
            if !run.iter().any(|token| token.has(LOGIC) || !token.is_filler() && !token.is_item()) {
                return parser
                    .comparison(run)
                    .or_else(|| parser.identity(run))
                    .or_else(|| parser.place(run));
            }
            parser
                .joined_properties(run)
                .or_else(|| parser.comparison(run))
                .or_else(|| parser.either_way(run))
                .or_else(|| parser.as_much(run))
                .or_else(|| parser.denial(run))
                .or_else(|| parser.between(run))
                .or_else(|| parser.place(run))
                .or_else(|| parser.sameness(run))
                .or_else(|| parser.honesty(run))
                .or_else(|| parser.has_neighbour(run))
                .or_else(|| parser.identity(run))
        })
    }

    /// A property that may leave out the verb that it shares with `first`.
    pub(super) fn following<'t>(
        &mut self,
        first: Run<'_, 't>,
        run: Run<'_, 't>,
    ) -> Option<Property<'t>> {
        let run = trim(run);
        if starts_with_verb(run) {
            return self.property(run);
        }
        let mut lead = lead_of(first);
        if run.first()?.has(PREPOSITION | VERB) && !run[0].is_item()
            || run.iter().any(|token| token.has(LOGIC) && !token.is("not"))
        {
            let verb = lead
                .iter()
                .position(|token| token.has(PREPOSITION) || run[0].has(VERB) && token.is_content());
            lead = &lead[..verb.unwrap_or(lead.len())];
        }
        self.property(&[lead, run].concat())
    }

    fn joined_properties<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        has_any(run, "and or nor but yet though although ,").then_some(())?;
        if let Some((rest, join)) = kind_of_or(run) {
            let mut property = self.property(rest)?;
            *last_or_of(&mut property)? = join;
            return Some(property);
        }
        let start = run.iter().take_while(|token| token.is_filler()).count();
        let (lead, rest) = run.split_at(start);
        for (opener, parting, join) in [
            ("either", "or", Join::Either),
            ("neither", "nor or", Join::Neither),
            ("both", "and", Join::And),
        ] {
            let Some(options) = after(rest, opener) else { continue };
            let parts = parted(options, |token| token.is(parting) || token.text == ",");
            if let Some(found) = self.options(lead, &parts).filter(|_| has_any(options, parting)) {
                return Some(Property::Joined(join, found));
            }
        }
        self.conjunction(run).or_else(|| {
            let parts = parted(run, |token| token.is("or ,"));
            let is_denied = rest.first().is_some_and(|token| token.is("not never no"));
            let mut options =
                self.options(&[], Some(&parts).filter(|_| has_any(run, "or") && !is_denied)?)?;
            if options.iter().any(|option| matches!(option, Property::Joined(Join::And, _))) {
                self.mixes_joins = true;
                options.clear();
            }
            (!options.is_empty()).then_some(Property::Joined(Join::Or, options))
        })
    }

    fn options<'t>(
        &mut self,
        lead: Run<'_, 't>,
        parts: &[Run<'_, 't>],
    ) -> Option<Vec<Property<'t>>> {
        let (first, others) = parts.split_first().filter(|(_, others)| !others.is_empty())?;
        let lead = if starts_with_verb(first) && !first[0].is_past() { &[] } else { lead };
        let first = [lead, first].concat();
        let mut options = vec![self.property(&first)?];
        for part in others {
            let shares_lead = !lead.is_empty()
                && !starts_with_verb(part)
                && lead.iter().any(|token| token.has(DETERMINER));
            let option = if shares_lead {
                self.property(&[lead, part].concat())?
            } else {
                self.following(&first, part)?
            };
            may_follow(&options[0], &option, part).then_some(())?;
            options.push(option);
        }
        Some(options)
    }

    fn conjunction<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let is_list = has_any(run, "and");
        splits(run, ",? and/but/yet/though/although|,? nor|,").find_map(|(left, right)| {
            let word = run[run.len() - right.len() - 1];
            let is_contrast = word.is("but yet though although") || right.first()?.is("not");
            (word.text != "," || is_contrast || is_list && has_any(right, "and")).then_some(())?;
            let first = self.property(left)?;
            let is_denied = matches!(first, Property::Not(_));
            (word.text != "nor" || is_denied).then_some(())?;
            // Without a verb of its own, the second part would fall under the first one's "not".
            (!is_denied
                || is_contrast
                || word.text == "nor"
                || starts_with_verb(right)
                || has_any(&right[..1], "neither"))
            .then_some(())?;
            let affirmed: Vec<_> =
                left.iter().copied().filter(|token| !token.is("not never")).collect();
            let second = self
                .following(&affirmed, right)
                .filter(|second| may_follow(&first, second, right))?;
            let is_open_or = |part: &Property| matches!(part, Property::Joined(Join::Or, _));
            if is_open_or(&first) || is_open_or(&second) {
                self.mixes_joins |= !is_contrast;
                is_contrast.then_some(())?;
            }
            let mut parts = vec![first];
            match second {
                _ if word.text == "nor" => parts.push(second.negated()),
                Property::Joined(Join::And, more) => parts.extend(more),
                _ => parts.push(second),
            }
            Some(Property::Joined(Join::And, parts))
        })
    }

    fn denial<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let start =
            run.iter().take_while(|token| token.is_filler() && !token.has(RELATIVE)).count();
        let rest = after(&run[start..], "not/never/no|nothing to do|none of|other than")?;
        let lead = &run[..start];
        lead.iter().all(|token| !token.has(DETERMINER)).then_some(())?;
        let denied = match run[start].text.as_str() {
            "none" => Property::Joined(
                Join::Or,
                self.options(lead, &parted(rest, |token| token.is(", and or")))?,
            ),
            _ => self.property(&[lead, rest].concat())?,
        };
        match denied {
            Property::Joined(join, options) if join.is_or() => {
                Some(Property::Joined(Join::Neither, options))
            }
            Property::Joined(Join::And, _) if !has_any(rest, "both") => None,
            Property::Compare(relation, mut others) if others.nouns().len() > 1 => {
                others.join.is_or().then_some(())?;
                others.join = Join::Inclusive;
                Some(Property::Compare(relation, others).negated())
            }
            other => Some(other.negated()),
        }
    }

    /// "Is the Dane", "drinks tea", "lives in the red house".
    fn identity<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let lead = lead_of(run);
        let rest = &run[lead.len()..];
        if let Some((join, rest)) =
            self.count(rest).filter(|(join, _)| matches!(join, Join::Bare(1) | Join::Count(..)))
            && let Some(options) = after(rest, "of")
        {
            let options = self.options(lead, &parted(options, |token| token.is(", and or")))?;
            return Some(Property::Joined(
                if join == Join::Bare(1) { Join::Inclusive } else { join },
                options,
            ));
        }
        // In "brought her hat", the hat is the subject's own.
        let is_acted_on = lead.iter().any(|word| word.is_content() || word.is("has had have"));
        let noun =
            self.noun(if is_acted_on { skip(rest, "his/her/its/their own?") } else { rest })?;
        Some(Property::Is(lead.to_vec(), Box::new(noun)))
    }

    /// "Is the same kind as Bo", "is different from Bo's".
    fn sameness<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let (lead, rest) = split(run, "same|different/differs/differ")?;
        let is_same = run[lead.len()].text == "same";
        let (noun, other) = split(rest, if is_same { "as" } else { "from/than/to" })?;
        (all_filler(lead) && all_filler(noun)).then_some(())?;
        let alike = Property::Alike([lead, noun].concat(), Box::new(self.noun(other)?));
        Some(if is_same { alike } else { alike.negated() })
    }

    /// "Is lying", "would say that …", "makes no true statement".
    fn honesty<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let start = run
            .iter()
            .take_while(|token| {
                token.has(AUXILIARY | ADVERB) && !token.is("would could can") && !token.is_item()
            })
            .count();
        let rest = skip(&run[start..], "would/could/can always?");
        if is(rest, "lie/lies/lied/lying|a liar|untruthful") {
            return Some(Property::Honest(false));
        }
        if is(
            rest,
            "tell/tells/told/telling/speak/speaks/speaking/spoke the truth|truthful|honest|a truth teller",
        ) {
            return Some(Property::Honest(true));
        }
        if has_any(&run[..run.len() - rest.len()], "would could can") && rest.first()?.has(SPEECH) {
            let said = skip(skip(&rest[1..], "you"), "that");
            return Some(Property::WouldSay(Box::new(self.statement(said)?)));
        }
        let (join, rest) = self.count(after(rest, "make/makes/made/tell/tells/told")?)?;
        let truth = [true, false].into_iter().find(|&truth| {
            is(
                rest,
                if truth {
                    "true statement/statements|truth/truths"
                } else {
                    "false statement/statements|lie/lies"
                },
            )
        })?;
        Some(Property::Testifies(truth, join))
    }

    /// "Has a neighbour who drinks water", "has the Dane as a neighbour".
    fn has_neighbour<'t>(&mut self, run: Run<'_, 't>) -> Option<Property<'t>> {
        let rest = after(skip(run, "does/did"), "has/have/had")?;
        // "Has two people to her left" is "is third from the left".
        if let Some((Comparator::Equal, count, _, side)) = leading_amount(rest)
            && is(side, "on/to his/her/its left/right")
        {
            let way = Way::new(&RIGHT, side[2].text == "right");
            let place = Place::FromExtreme(way, count.whole(NumberForm::Cardinal)? + 1);
            return Some(Property::Place(place, vec![side[2]]));
        }
        // "Has Bo on her right" is "is left of Bo".
        if let Some(other) = before(rest, "on/to his/her/its immediate? left/right") {
            let word = *rest.last()?;
            let direct = before(other, "directly/immediately");
            let is_direct = direct.is_some() || has_any(&rest[other.len()..], "immediate");
            let reach = if is_direct { Reach::Directly } else { Reach::Implied };
            let relation =
                Relation { reach, ..Relation::new(Way::new(&RIGHT, word.text == "left"), word) };
            return Some(Property::compare(relation, self.noun(direct.unwrap_or(other))?));
        }
        let word = *rest.iter().find(|token| token.text.starts_with("neighbo"))?;
        let other = match after(rest, "a/an? next? door? neighbor/neighbour") {
            Some(said) if said.first()?.has(RELATIVE) => {
                Noun::new(Head::Described(Box::new(self.relative(said)?)), rest)
            }
            Some(said) => Noun::new(
                Head::Described(Box::new(self.property(said).filter(|_| !said[0].has(COPULA))?)),
                rest,
            ),
            None => self.noun(before(rest, "as/for a? neighbor/neighbour")?)?,
        };
        let relation =
            Relation { reach: Reach::Directly, ..Relation::new(Way::new(&APART, true), word) };
        Some(Property::compare(relation, other))
    }
}

/// In "is older than Amy and Bo", "Bo" is no predicate of its own.
fn may_follow(first: &Property, second: &Property, words: Run) -> bool {
    let compares = |property: &Property| match property {
        Property::Not(inner) => !matches!(**inner, Property::Is(..) | Property::Place(..)),
        Property::Is(_, noun) => {
            matches!(noun.head, Head::Described(_))
                && noun.words.iter().any(|word| word.is("to of than"))
        }
        other => !matches!(other, Property::Place(..) | Property::Joined(..)),
    };
    let is_noun = |property: &Property| {
        matches!(property, Property::Is(..) | Property::Place(..) | Property::Joined(..))
    };
    let is_bare = match second {
        Property::Not(inner) => is_noun(inner),
        other => is_noun(other),
    };
    let opening = skip(words, "not");
    !compares(first)
        || !is_bare
        || starts_with_verb(words)
        || opening.first().is_some_and(|word| word.has(PREPOSITION | VERB) && !word.is_item())
}
