//! Simple clauses: a subject and its predicate, and the set forms that relate several rows.

use super::amounts::leading_amount;
use super::tree::{Amount, Group, Join, Members, Noun, Place, Property, Relation, Statement};
use super::{Parser, has_any, parted};
use crate::english::items::Reach;
use crate::english::words::classes::{
    ADVERB, AUXILIARY, COMPARATIVE, COPULA, DETERMINER, FUNCTION, LOGIC, PERSON, PREPOSITION,
    SPEECH, VERB,
};
use crate::english::words::comparatives::{APART, LATER, Way};
use crate::english::words::pattern::{
    Run, after, all_filler, before, is, skip, split, splits, trim,
};
use crate::english::words::quantity::NumberForm;
use crate::english::words::sexes;
use crate::english::words::token::Token;
use crate::{Bounds, Comparator};

const ANY_ORDER: &str = "in some/any/either order|but/though? not necessarily in that/this order|but/though? not necessarily respectively|in no particular order";

impl Parser<'_> {
    pub(super) fn clause<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        // "It was Joy who brought the fudge".
        if let Some((who, said)) = after(run, "it is/was").and_then(|rest| split(rest, "who/that"))
        {
            let denied = after(who, "not");
            let said = self.property(said)?;
            let said = if denied.is_some() { said.negated() } else { said };
            return Some(Statement::About(self.group(denied.unwrap_or(who))?, said));
        }
        let is_plain = !run.iter().any(|token| token.has(LOGIC));
        if is_plain {
            return self
                .subject_and_predicate(run)
                .or_else(|| self.there_is(run))
                .or_else(|| self.hosted(run))
                .or_else(|| self.inverted(run));
        }
        self.in_some_order(run)
            .or_else(|| self.roll_call(run))
            .or_else(|| self.one_among_others(run))
            .or_else(|| self.there_is(run))
            .or_else(|| self.truth_of_clue(run))
            .or_else(|| self.only(run))
            .or_else(|| self.not_all(run))
            .or_else(|| self.hosted(run))
            .or_else(|| self.subject_and_predicate(run))
            .or_else(|| self.inverted(run))
    }

    /// Tries each word that may be the main verb, the surest first.
    fn subject_and_predicate<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let starts_phrase = |word: &Token| {
            self.vocabulary
                .phrases
                .iter()
                .any(|phrase| phrase.before.first().is_some_and(|first| first.text == word.text))
        };
        let sureness = |at: usize| {
            let (previous, word) = (run[at - 1], run[at]);
            let is_loose_verb =
                word.is_item() && word.has(VERB) && (word.is_past() || word.text.ends_with('s'));
            match word {
                _ if previous.has(DETERMINER) && previous.text != "'s" && !previous.is_item() => {
                    None
                }
                _ if word.is_item() => is_loose_verb.then_some(1),
                _ if word.has(AUXILIARY | SPEECH)
                    || word.is("never either neither would could can lies lied") =>
                {
                    Some(0)
                }
                _ if word.has(PERSON) && !word.is_past() => None,
                _ if word.is_finite_verb() && (previous.text != "'s" || word.is_past()) => Some(0),
                _ if word.has(VERB | COMPARATIVE)
                    || word.is("lie both all each")
                    || starts_phrase(word) =>
                {
                    Some(1)
                }
                _ if word.is_content() && word.text.ends_with('s') => Some(1),
                _ => word.is_content().then_some(2),
            }
        };
        let mut places: Vec<_> =
            (1..run.len()).filter_map(|at| Some((sureness(at)?, at))).collect();
        places.sort_unstable();
        places.into_iter().find_map(|(_, at)| {
            let subject = self.group(&run[..at])?;
            self.predicated(subject, &run[at..])
        })
    }

    fn predicated<'t>(
        &mut self,
        subject: Group<'t>,
        predicate: Run<'_, 't>,
    ) -> Option<Statement<'t>> {
        let is_plural = subject.join == Join::And && subject.nouns().len() != 1;
        if is_plural && let Some(mutual) = self.mutual(&subject, predicate) {
            return Some(mutual);
        }
        if !is_plural {
            return Some(Statement::About(subject, self.property(predicate)?));
        }
        // "Both knights or both knaves" joins two statements, not two properties.
        let floats = |token: &&Token| token.is("both all each");
        if predicate.iter().copied().filter(floats).count() == 2 {
            let (first, second) = split(predicate, "or")?;
            let lead = &first[..first.iter().position(|token| token.is("both all either"))?];
            let first: Vec<_> = first.iter().copied().filter(|token| !token.is("either")).collect();
            let second = [lead, second].concat();
            let parts =
                vec![self.predicated(subject.clone(), &first)?, self.predicated(subject, &second)?];
            return Some(Statement::Joined(Join::Inclusive, parts));
        }
        let Some(at) = predicate.iter().position(floats) else {
            let said = self.property(predicate)?;
            // "All of us are not knaves" may mean that none is, or that not all are.
            let is_unclear = matches!(said, Property::Not(_))
                && subject.words.first().is_some_and(|word| word.is("all"));
            return (!is_unclear).then_some(Statement::About(subject, said));
        };
        let (lead, rest) = (&predicate[..at], &predicate[at + 1..]);
        // "In all" gives a sum.
        before(lead, "in").is_none().then_some(())?;
        (predicate[at].text != "both" || self.size(&subject) == Some(2)).then_some(())?;
        if let Some(lead) = before(lead, "not") {
            let all = Statement::About(subject, self.property(&[lead, rest].concat())?);
            return Some(Statement::Not(Box::new(all)));
        }
        Some(Statement::About(subject, self.property(&[lead, rest].concat())?))
    }

    /// How many rows a group holds, where that is plain.
    pub(super) fn size(&self, group: &Group) -> Option<usize> {
        let rows = self.vocabulary.puzzle.row_count();
        match &group.members {
            Members::Listed(nouns) => Some(nouns.len()),
            Members::Rows(filter) => filter.is_none().then_some(rows),
            Members::Others => Some(rows - 1),
            // Whether they are two is checked once it is known who they are.
            Members::They => Some(2),
        }
    }

    /// "Of A and B, one … and the other …", and "of A and B, exactly one …".
    pub(super) fn one_and_the_other<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        if let Some(rest) = after(run, "of|between|among|out of") {
            return (3..rest.len()).find_map(|at| {
                let body = &rest[at..];
                let (join, predicate) = self.count(body)?;
                let nouns = self.list(skip_heading(trim(&rest[..at])), "and")?;
                if let Some(properties) = self.shares(body, nouns.len()) {
                    return Some(Statement::Match(nouns, properties));
                }
                let predicate = skip(predicate, "of them/us");
                Some(Statement::About(
                    Group::new(join, Members::Listed(nouns), &body[..1]),
                    self.property(predicate)?,
                ))
            });
        }
        if let Some((rows, body)) = split(run, ",? and in some order ,?") {
            let Statement::Distinct(nouns) = self.clause(rows)? else { return None };
            let properties = self.shares(body, nouns.len())?;
            return Some(Statement::Match(nouns, properties));
        }
        let rest = after(run, "one of").filter(|rest| has_any(rest, "other"))?;
        (1..rest.len()).find_map(|at| {
            let all = self.group(&rest[..at]).filter(|group| group.join == Join::And)?;
            let nouns = self.pair(&all)?.to_vec();
            let properties = self.shares(&[&run[..1], &rest[at..]].concat(), 2)?;
            Some(Statement::Match(nouns, properties))
        })
    }

    /// "One P, another Q and the third R": a property for each of `count` rows.
    fn shares<'t>(&mut self, run: Run<'_, 't>, count: usize) -> Option<Vec<Property<'t>>> {
        const NEXT: &str = ",/;? and/while/whereas/but the other/third/last one?|,/;? and one/another|,/; the other/third one?|,/; one/another";
        let mut rest = after(run, "one of them|one")?;
        let mut properties = Vec::new();
        let first = rest;
        while properties.len() + 1 < count {
            let (property, next) = splits(rest, NEXT)
                .find_map(|(part, next)| Some((self.following(first, part)?, next)))?;
            properties.push(property);
            rest = next;
        }
        properties.push(self.following(first, rest)?);
        Some(properties)
    }

    /// "A and B are C and D, in some order", or "respectively".
    fn in_some_order<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        has_any(run, "order respectively").then_some(())?;
        let (marker, (front, back)) = [ANY_ORDER, "respectively|in that order"]
            .into_iter()
            .enumerate()
            .find_map(|(marker, pattern)| Some((marker, split(run, pattern)?)))?;
        let front = trim(before(front, "(").unwrap_or(front));
        let run = [front, trim(skip(back, ")"))].concat();
        if marker == 1
            && let Some(sequence) = self.sequence(&run)
        {
            return Some(sequence);
        }
        let Statement::About(group, Property::Joined(Join::And, properties)) =
            self.subject_and_predicate(&run)?
        else {
            return None;
        };
        let nouns = Some(group.nouns())
            .filter(|nouns| group.join == Join::And && nouns.len() == properties.len())?;
        if marker == 0 {
            return Some(Statement::Match(nouns.to_vec(), properties));
        }
        let each = nouns
            .iter()
            .zip(properties)
            .map(|(noun, property)| Statement::About(noun.clone().into(), property));
        Some(Statement::Joined(Join::And, each.collect()))
    }

    /// "A, B and C arrived", before "in that order".
    fn sequence<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let (verb, list) = run.split_last().filter(|(verb, _)| verb.is_finite_verb())?;
        let nouns = self.list(list, "and").filter(|_| !verb.is("sat stood lived"))?;
        let earlier = Relation {
            cues: vec![*verb],
            reach: Reach::Somewhere,
            ..Relation::new(Way::new(&LATER, false), verb)
        };
        let link = |pair: &[Noun<'t>]| {
            Statement::About(
                pair[0].clone().into(),
                Property::compare(earlier.clone(), pair[1].clone()),
            )
        };
        Some(Statement::Joined(Join::And, nouns.windows(2).map(link).collect()))
    }

    /// "Not all of us are knights".
    fn not_all<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        after(run, "not all/both/every/everyone/everybody")?;
        Some(Statement::Not(Box::new(self.subject_and_predicate(&run[1..])?)))
    }

    /// "The five people are A, B, C, D and E".
    fn roll_call<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let rest = after(run, "the|all the?")?;
        let count = rest.first()?.quantity?;
        let (head, list) = split(&rest[1..], "are/were/include/included :?|will be|:")?;
        let head = before(trim(head), ANY_ORDER).map_or(head, trim);
        all_filler(skip(head, "different")).then_some(())?;
        let list = trim(before(trim(list), ANY_ORDER).unwrap_or(list));
        let nouns = self.list(trim(skip(list, ANY_ORDER)), "and")?;
        let is_all =
            count.whole(NumberForm::Cardinal).is_some_and(|count| count >= nouns.len() as i64);
        // "The two women are…" says more than that they differ.
        let is_of_some = nouns.len() < self.vocabulary.puzzle.row_count()
            && head.iter().any(|word| sexes::of_word(&word.text).is_some())
            && self.vocabulary.has_both_sexes();
        (is_all && !is_of_some).then_some(Statement::Distinct(nouns))
    }

    /// "Jane and four other agents, one of whom is Brookes".
    fn one_among_others<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let (front, rest) = splits(run, "and")
            .find(|(_, rest)| rest.get(1).is_some_and(|word| word.is("other others")))?;
        let (kind, rest) = split(
            &rest[2..],
            ",/(/-? one of whom/which/them is/was|,/(/-? including|,/(/-? among them|,/(/- one is/was/being",
        )?;
        let parts = parted(rest, |token| token.is(", -"));
        let named = parts.first()?;
        let named = split(named, ")").map_or(*named, |(named, _)| named);
        let lead = front.iter().rposition(|token| token.text == ",").map_or(0, |comma| comma + 1);
        let is_idle = |run: Run| {
            run.iter().all(|token| {
                token.is_filler()
                    || token.is(", - ) and each all different")
                    || token.quantity.is_some() && !token.is_item()
            })
        };
        (is_idle(kind)
            && is_idle(&rest[named.len()..])
            && front[..lead].iter().all(|word| !word.is_item() && !word.is("if unless not")))
        .then_some(())?;
        Some(Statement::Distinct(vec![self.noun(&front[lead..])?, self.noun(named)?]))
    }

    /// "There are two houses between A and B", "there is exactly one knight among us".
    fn there_is<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        if let Some(rest) = after(run, "the difference") {
            return self.difference(run[1], rest);
        }
        let opened = after(run, "there is/are/was/were");
        if let Some((gap, ends)) =
            split(opened.unwrap_or(run), "in? between|separate/separates/separated")
            && let Some((comparator, count, counted, rest)) =
                leading_amount(gap).or_else(|| super::amounts::none(gap))
        {
            let rest = skip(rest, "other");
            let [a, b] = <[Noun; 2]>::try_from(self.list(ends, "and/from")?).ok()?;
            let mut relation =
                Relation::new(Way::new(&APART, true), run[run.len() - ends.len() - 1]);
            (relation.counted, relation.cues) =
                (counted.filter(|word| !word.has(PERSON)), rest.to_vec());
            relation.amount = Some(if count.unit.is_some() {
                Amount::By(comparator, count)
            } else {
                Amount::Gap(comparator, count)
            });
            return all_filler(rest)
                .then(|| Statement::About(a.into(), Property::compare(relation, b)));
        }
        if let Some(majority) = opened.and_then(|rest| self.more_of_a_kind(rest)) {
            return Some(majority);
        }
        let (join, rest) =
            self.count(opened?).or_else(|| Some((Join::Inclusive, after(opened?, "a/an")?)))?;
        let (kind, members) = match split(rest, "among/amongst") {
            Some((kind, among)) => (kind, self.members(among)?),
            None => (before(rest, "here|in all").unwrap_or(rest), Members::Rows(None)),
        };
        let noun = self.description(kind).filter(|noun| self.is_kind(noun))?;
        Some(Statement::About(
            Group::new(join, members, run),
            Property::Is(Vec::new(), Box::new(noun)),
        ))
    }

    /// "More knaves than knights among us", where there are just those two kinds.
    fn more_of_a_kind<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let [word, first, than, second, rest @ ..] = run else { return None };
        let puzzle = &self.vocabulary.puzzle;
        let category = &puzzle[self.vocabulary.category_of(first)?];
        let is_split = category.item_count() == 2
            && category.items_per_row(0) == Bounds::new(1, 1)
            && self.vocabulary.category_of(second) == Some(category.id())
            && first.stem != second.stem;
        let is_of_all = rest.is_empty() || is(rest, "here|among us");
        (word.is("more fewer") && than.is("than") && is_split && is_of_all).then_some(())?;
        let kind = self.description(&[if word.is("more") { first } else { second }])?;
        Some(Statement::About(
            Group::new(Join::Most, Members::Rows(None), run),
            Property::Is(Vec::new(), Box::new(kind)),
        ))
    }

    /// "… in age between A and B is 2 years".
    fn difference<'t>(&mut self, word: &'t Token, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let (cues, rest) = split(run, "between")?;
        let (ends, amount) = splits(rest, "is/was").last()?;
        let (comparator, quantity, counted, rest) = leading_amount(amount)?;
        let [a, b] = <[Noun; 2]>::try_from(self.list(ends, "and")?).ok()?;
        let relation = Relation {
            amount: Some(Amount::By(comparator, quantity)),
            counted,
            cues: cues.to_vec(),
            ..Relation::new(Way::new(&APART, true), word)
        };
        (all_filler(cues) && rest.is_empty())
            .then(|| Statement::About(a.into(), Property::compare(relation, b)))
    }

    fn truth_of_clue<'t>(&self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let [label, rest @ ..] = after(run, "clue|statement")? else { return None };
        let holds = Statement::Holds(label);
        if is(rest, "is false|is not true") {
            return Some(Statement::Not(Box::new(holds)));
        }
        is(rest, "is true|is not false").then_some(holds)
    }

    /// "Only a knave would say that …", "only Amy is a knight".
    fn only<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let rest = after(run, "only")?;
        let Statement::About(group, property) = self.subject_and_predicate(rest)? else {
            return None;
        };
        let nouns =
            Some(group.nouns()).filter(|nouns| !nouns.is_empty() && group.join == Join::And)?;
        if let ([noun], Property::WouldSay(said)) = (nouns, &property) {
            let truthful = self.honesty_of(noun)?;
            return Some(if truthful { (**said).clone() } else { Statement::Not(said.clone()) });
        }
        let count = Group::new(
            Join::Count(Comparator::Equal, nouns.len() as i64),
            Members::Rows(None),
            run,
        );
        let parts =
            vec![Statement::About(group, property.clone()), Statement::About(count, property)];
        Some(Statement::Closed(Box::new(Statement::Joined(Join::And, parts))))
    }

    /// "Next to the red house lives the Dane", "in the middle house they drink milk".
    fn inverted<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let first = run.first().filter(|first| !first.is_item())?;
        (first.has(PREPOSITION | ADVERB | COMPARATIVE)
            || first.is("next beside between")
            || first.quantity.is_some())
        .then_some(())?;
        (2..run.len() - 1).find_map(|at| {
            let (front, verb) = (trim(&run[..at]), run[at]);
            let is_dummy = verb.is("they someone somebody there");
            (is_dummy
                || verb.has(COPULA)
                || verb.is("lives lived sits sat stands stood comes came resides")
                || run[at - 1].text == ",")
                .then_some(())?;
            let place = self.property(front)?;
            let rest = skip(
                &run[at
                    + usize::from(
                        run[at - 1].text != "," || is_dummy || verb.has(FUNCTION | VERB),
                    )..],
                "is/was/lives",
            );
            let subject = match (is_dummy && verb.text != "there", self.noun(rest)) {
                (false, Some(noun)) => noun,
                (true, _) => {
                    Noun::new(super::tree::Head::Described(Box::new(self.property(rest)?)), run)
                }
                (false, None) => {
                    let Statement::About(subject, said @ Property::Is(..)) =
                        self.subject_and_predicate(rest)?
                    else {
                        return None;
                    };
                    let is_located = matches!(
                        place,
                        Property::Is(..) | Property::Place(Place::Ordinal(_) | Place::Middle, _)
                    );
                    return is_located.then(|| {
                        Statement::About(subject, Property::Joined(Join::And, vec![place, said]))
                    });
                }
            };
            Some(Statement::About(subject.into(), place))
        })
    }
}

/// The list after "the two people,".
fn skip_heading<'r, 't>(run: Run<'r, 't>) -> Run<'r, 't> {
    let heading = after(run, "the two/three").and_then(|rest| split(rest, ",/:/-"));
    heading.filter(|(noun, _)| all_filler(noun)).map_or(run, |(_, list)| list)
}
