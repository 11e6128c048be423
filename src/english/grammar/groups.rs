//! Several rows at once: lists, "at least one of us", "every knave"; and how they stand to each other.

use super::amounts::{bound, leading_amount};
use super::statements::kind_of_or;
use super::tree::{Amount, Group, Head, Join, Members, Noun, Place, Property, Relation, Statement};
use super::{Parser, has_any, parted};
use crate::Comparator;
use crate::english::items::Reach;
use crate::english::words::classes::{
    AUXILIARY, DETERMINER, LOGIC, PERSON, PLACE, PREPOSITION, RELATIVE, VERB,
};
use crate::english::words::comparatives::{APART, Way};
use crate::english::words::pattern::{Run, after, all_filler, before, is, skip, split, trim};
use crate::english::words::quantity::{NumberForm, Quantity};
use crate::english::words::token::Token;
use crate::english::words::units;

const EACH_OTHER: &str = "each other|one another";

impl Parser<'_> {
    pub(super) fn group<'t>(&mut self, run: Run<'_, 't>) -> Option<Group<'t>> {
        let run = trim(run);
        if let Some(couple) = self.couple(run) {
            return Some(couple.into());
        }
        if is(run, "they") {
            return Some(Group::new(Join::And, Members::They, run));
        }
        if !run.iter().any(|token| {
            token.has(LOGIC) || token.quantity.is_some() || token.is("someone somebody some")
        }) {
            return Some(self.noun(run)?.into());
        }
        let (run, stated) = kind_of_or(run).map_or((run, None), |(rest, join)| (rest, Some(join)));
        let forms = [
            ("neither", "nor/or", Join::Neither),
            ("either", "or", stated.unwrap_or(Join::Either)),
            ("both?", "and", Join::And),
            ("both?", "or", stated.unwrap_or(Join::Or)),
        ];
        let listed = forms.into_iter().find_map(|(opener, parting, join)| {
            Some(Group::listed(join, self.list(after(run, opener)?, parting)?))
        });
        listed.or_else(|| {
            stated
                .is_none()
                .then(|| self.quantified(run).or_else(|| Some(self.noun(run)?.into())))?
        })
    }

    /// Two or more nouns, with commas between them and one of the words `parting` before the last.
    pub(super) fn list<'t>(&mut self, run: Run<'_, 't>, parting: &str) -> Option<Vec<Noun<'t>>> {
        let joins = |token: &Token| parting.split('/').any(|word| token.text == word);
        run.iter().any(|token| joins(token)).then_some(())?;
        // In "between A and the one from B", only the first word that fits parts the two.
        let word = parting.split('/').find(|word| has_any(run, word))?;
        let mut nouns: Vec<Noun> = Vec::new();
        for part in parted(run, |token| token.is(", ;") || token.text == word) {
            match nouns.last_mut() {
                Some(noun) if part[0].is("who which whose") => {
                    noun.asides.push(self.relative(part)?)
                }
                _ => nouns.push(self.noun(part)?),
            }
        }
        (nouns.len() > 1).then_some(nouns)
    }

    /// "At least two", "none", "all": how many, and the words after it.
    pub(super) fn count<'r, 't>(&self, run: Run<'r, 't>) -> Option<(Join, Run<'r, 't>)> {
        let (comparator, rest) = bound(run);
        let number =
            rest.first()?.quantity.and_then(|quantity| quantity.whole(NumberForm::Cardinal));
        if let Some(number) = number {
            let (trailing, rest) = super::amounts::trailing_bound(&rest[1..]);
            return Some((
                comparator
                    .or(trailing)
                    .map_or(Join::Bare(number), |comparator| Join::Count(comparator, number)),
                rest,
            ));
        }
        if after(run, "most of").is_some() {
            return Some((Join::Most, &run[1..]));
        }
        let words = [
            ("none|neither|no", Join::Neither),
            ("all|both|each one?|every one?", Join::And),
            ("some", Join::Inclusive),
            ("an even number", Join::Even(true)),
            ("an odd number", Join::Even(false)),
        ];
        words.into_iter().find_map(|(pattern, join)| Some((join, after(run, pattern)?)))
    }

    fn quantified<'t>(&mut self, run: Run<'_, 't>) -> Option<Group<'t>> {
        let anyone = [
            ("nobody|no one", Join::Neither),
            ("everyone|everybody|anyone|anybody", Join::And),
            ("someone|somebody", Join::Inclusive),
        ];
        if let Some((join, rest)) =
            anyone.into_iter().find_map(|(pattern, join)| Some((join, after(run, pattern)?)))
        {
            return Some(Group::new(
                join,
                self.rows_that(skip(rest, "here|of/among us/them"))?,
                run,
            ));
        }
        let Some((join, rest)) = self.count(run) else {
            let members =
                self.members(run).filter(|members| !matches!(members, Members::Listed(_)))?;
            return Some(Group::new(Join::And, members, run));
        };
        let members = match after(rest, "of|among") {
            Some(rest) => self.members(rest)?,
            None if run[0].is_item() => return None,
            None if rest.is_empty() && run[0].is("both neither") => Members::They,
            None if rest.is_empty() => Members::Rows(None),
            None => match split(rest, "among").filter(|(noun, _)| all_filler(noun)) {
                Some((_, among)) => self.members(among)?,
                None => self.common_noun(rest, join)?,
            },
        };
        let group = Group::new(join, members, run);
        (!run[0].is("both neither") || self.size(&group) == Some(2)).then_some(group)
    }

    /// The rows of "of us", "of the others", "of A, B and C".
    pub(super) fn members<'t>(&mut self, run: Run<'_, 't>) -> Option<Members<'t>> {
        let rows = self.vocabulary.puzzle.row_count() as i64;
        let is_count = |run: Run, count: i64| match run.first().and_then(|token| token.quantity) {
            Some(quantity) => {
                quantity.whole(NumberForm::Cardinal) == Some(count)
                    && all_filler(skip(&run[1..], "of us/them"))
            }
            None => all_filler(run),
        };
        if let Some(rest) = after(run, "the others/other") {
            return ((run[1].text == "others" || !rest.is_empty())
                && is_count(rest, rows - 1)
                && rest.iter().all(|word| word.has(PERSON) || !word.is_filler() || word.is("of")))
            .then_some(Members::Others);
        }
        let everyone = after(run, "us/we|the/these")
            .filter(|rest| !rest.is_empty() || !run[0].is("the these"));
        let names_rows = |rest: Run| {
            let is_plural = |last: &&Token| {
                last.text.ends_with('s') || last.is("people men women children folk them")
            };
            let is_counted = || rest[0].quantity.is_some();
            let is_many = |last: &&Token| is_plural(last) || last.has(PERSON) && !is_counted();
            let is_all = || rest.last().is_some_and(is_many) || rest.len() == 1 && is_counted();
            // "The four-bedroom house" is one row, however many there are.
            !run[0].is("the these") || !rest[0].is_item() && is_all()
        };
        if is(run, "them") {
            return Some(Members::They);
        }
        if everyone.is_some_and(|rest| is_count(rest, rows) && names_rows(rest)) {
            return Some(Members::Rows(None));
        }
        if let Some((list, said)) = split(run, "who/that")
            && let Some(nouns) = self.list(list, "and")
            && !has_any(said, ", and")
        {
            let is_listed =
                nouns.into_iter().map(|noun| Property::Is(Vec::new(), Box::new(noun))).collect();
            let parts = vec![Property::Joined(Join::Inclusive, is_listed), self.property(said)?];
            // "The man who drinks tea" is one of the list, and "Bo who drinks tea" cannot be.
            if list.last().is_some_and(|last| last.is_item() && last.capital) {
                return Some(Members::Rows(Some(Box::new(Property::Joined(Join::And, parts)))));
            }
        }
        self.list(run, "and/or").map(Members::Listed)
    }

    /// "People", "knave", "person who drinks tea", after a word that counts them.
    fn common_noun<'t>(&mut self, run: Run<'_, 't>, join: Join) -> Option<Members<'t>> {
        let run = before(run, "of/among us/them").unwrap_or(run);
        if let Some(noun) = self
            .description(run)
            .filter(|noun| self.is_kind(noun) || !matches!(join, Join::Bare(_)))
        {
            return Some(Members::Rows(Some(Box::new(Property::Is(Vec::new(), Box::new(noun))))));
        }
        let head = run
            .iter()
            .take_while(|token| token.is_content() && !token.is_finite_verb() || token.has(PERSON))
            .count();
        (head > 0 && !run[0].has(PLACE) || head == run.len()).then_some(())?;
        self.rows_that(&run[head..])
    }

    fn rows_that<'t>(&mut self, run: Run<'_, 't>) -> Option<Members<'t>> {
        let filter = match run.first() {
            None => None,
            Some(first) if first.has(RELATIVE) => Some(self.relative(run)?),
            Some(first) if first.has(AUXILIARY) || first.is_finite_verb() => return None,
            Some(_) => Some(self.property(run)?),
        };
        Some(Members::Rows(filter.map(Box::new)))
    }

    /// The two rows of a group of two.
    pub(super) fn pair<'t>(&self, group: &Group<'t>) -> Option<[Noun<'t>; 2]> {
        match &group.members {
            Members::Listed(nouns) => nouns.clone().try_into().ok(),
            Members::Rows(None) if self.size(group) == Some(2) => {
                Some([Head::Speaker, Head::Listener].map(|head| Noun::new(head, &[])))
            }
            _ => None,
        }
    }

    /// What rows are to each other: different, alike, neighbours, so far apart.
    pub(super) fn mutual<'t>(
        &mut self,
        group: &Group<'t>,
        run: Run<'_, 't>,
    ) -> Option<Statement<'t>> {
        let start = run.iter().position(|token| !token.is_filler() || token.is("side"))?;
        let start =
            start - usize::from(start > 0 && after(&run[start - 1..], "at least/most").is_some());
        let (lead, mut rest) = (&run[..start], &run[start..]);
        let mut cues = lead.to_vec();
        let is_denied = rest[0].is("not never");
        if is_denied {
            let more =
                rest[1..].iter().take_while(|token| token.is_filler() && !token.is("side")).count();
            cues.extend(&rest[1..=more]);
            rest = &rest[more + 1..];
        }
        let mut rest = skip(rest, "all of? the?|both of? the?");
        if let [verb, more @ ..] = rest
            && verb.has(VERB | AUXILIARY)
            && verb.is_filler()
            && !verb.is("side")
        {
            let length = more.iter().take_while(|word| word.has(PREPOSITION | DETERMINER)).count();
            cues.extend(&rest[..=length]);
            rest = &more[length..];
        }
        let statement = self
            .all_different(group, &cues, rest, is_denied)
            .or_else(|| self.alike(group, &cues, rest))
            .or_else(|| self.near(group, cues, rest))?;
        Some(if is_denied { Statement::Not(Box::new(statement)) } else { statement })
    }

    fn all_different<'t>(
        &self,
        group: &Group<'t>,
        lead: Run,
        run: Run<'_, 't>,
        is_denied: bool,
    ) -> Option<Statement<'t>> {
        let count = run.first()?.quantity.and_then(|quantity| quantity.whole(NumberForm::Cardinal));
        let rest = &run[usize::from(count.is_some())..];
        let noun = after(rest, "different/distinct/separate").or(count.map(|_| rest))?;
        let noun = before(noun, "from each other|from one another").unwrap_or(noun);
        let nouns = group.nouns();
        let is_whole = count.is_none_or(|count| count == nouns.len() as i64) && nouns.len() > 1;
        // Rows that differ may still have one item, where it repeats.
        let is_rows =
            self.shared_category(lead, noun).is_none() && (!is_denied || nouns.len() == 2);
        (is_whole && is_rows && all_filler(noun)).then(|| Statement::Distinct(nouns.to_vec()))
    }

    /// "The same kind", "of different types", "the same person".
    fn alike<'t>(
        &self,
        group: &Group<'t>,
        lead: Run<'_, 't>,
        run: Run<'_, 't>,
    ) -> Option<Statement<'t>> {
        let (is_same, noun) = match after(run, "same|alike") {
            Some(noun) => (true, noun),
            None => (false, after(run, "different|opposite")?),
        };
        (all_filler(noun)
            && (!run[0].is("opposite") || self.shared_category(lead, noun).is_some()))
        .then_some(())?;
        let alike =
            |other: &Noun<'t>| Property::Alike([lead, noun].concat(), Box::new(other.clone()));
        if let Some([a, b]) = self.pair(group) {
            let property = if is_same { alike(&b) } else { alike(&b).negated() };
            return Some(Statement::About(a.into(), property));
        }
        let first = group.nouns().first().cloned().unwrap_or_else(|| Noun::new(Head::Speaker, &[]));
        (is_same && !matches!(group.members, Members::Others | Members::They))
            .then(|| Statement::About(group.clone(), alike(&first)))
    }

    fn near<'t>(
        &mut self,
        group: &Group<'t>,
        cues: Vec<&'t Token>,
        run: Run<'_, 't>,
    ) -> Option<Statement<'t>> {
        let [a, b] = self.pair(group)?;
        let word = *run.first()?;
        if after(run, "opposite/different ends").is_some_and(all_filler) {
            let at_ends = Statement::About(group.clone(), Property::Place(Place::AnEnd, cues));
            return Some(Statement::Closed(Box::new(Statement::Joined(
                Join::And,
                vec![at_ends, Statement::Distinct(vec![a, b])],
            ))));
        }
        let mut relation = Relation { cues, ..Relation::new(Way::new(&APART, true), word) };
        let close = after(
            run,
            "next door? neighbors/neighbours|neighbors/neighbours/neighboring/neighbouring|side by side|next door to?|next to|beside|alongside|adjacent to?|adjoining|consecutive",
        );
        let rest = if let Some(rest) = close {
            relation.reach = Reach::Directly;
            let unit = rest.first().and_then(|noun| units::named(&noun.text));
            relation.amount = unit
                .map(|_| Amount::By(Comparator::Equal, Quantity { unit, ..Quantity::count(1) }));
            rest
        } else if let Some(rest) = after(run, "opposite|across from") {
            relation.amount = Some(Amount::Opposite);
            rest
        } else {
            let by = after(run, "separated by");
            let (comparator, quantity, counted, rest) =
                leading_amount(by.or(after(run, "differ/differs by")).unwrap_or(run))?;
            let rest = skip(rest, "other");
            let between = split(rest, "in? between them?")
                // What two people pay between them is a sum.
                .filter(|(noun, _)| {
                    all_filler(noun)
                        && relation
                            .cues
                            .iter()
                            .all(|cue| quantity.unit.is_none() || cue.has(AUXILIARY))
                })
                .map(|(_, rest)| rest);
            let is_gap = (by.is_some() || between.is_some()) && quantity.unit.is_none();
            relation.counted = counted.filter(|word| !word.has(PERSON));
            relation.amount = Some(if is_gap {
                Amount::Gap(comparator, quantity)
            } else {
                Amount::By(comparator, quantity)
            });
            match by.is_some() || word.is("differ differs") {
                true => rest,
                false => between.or_else(|| after(rest, "apart from?|away from|from"))?,
            }
        };
        let rest = skip(rest, EACH_OTHER);
        relation.cues.extend(rest);
        all_filler(rest).then(|| Statement::About(a.into(), Property::compare(relation, b)))
    }
}
