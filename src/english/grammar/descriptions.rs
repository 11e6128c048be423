//! The simplest noun: an item among words that change nothing, as in "the man who smokes Kools".

use super::Parser;
use super::tree::{Head, Noun, Property};
use crate::CategoryId;
use crate::english::items::Fit;
use crate::english::words::classes::{
    ADVERB, AUXILIARY, COPULA, DETERMINER, FUNCTION, NOUN, PERSON, PLACE, PREPOSITION, RELATIVE,
    TITLE, VERB,
};
use crate::english::words::pattern::{Run, contains};
use crate::english::words::peoples;
use crate::english::words::quantity::NumberForm;
use crate::english::words::token::Token;

impl Parser<'_> {
    pub(super) fn description<'t>(&self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let (first, last) = (*run.first()?, *run.last()?);
        let is_whole = run.iter().all(|token| token.is_filler() || token.is_item())
            && (first.is_item()
                || !(first.has(AUXILIARY | RELATIVE | PREPOSITION)
                    || first.is("his her its their 's")
                    || first.is_past()
                    || first.is_finite_verb()
                        && run.get(1).is_some_and(|next| next.is_item() || next.has(DETERMINER))))
            && (last.is_item() || last.text == "'s" || !last.has(RELATIVE | DETERMINER));
        is_whole.then_some(())?;
        let places: Vec<_> = (0..run.len()).filter(|&at| run[at].is_item()).collect();
        let (&head, more) = places.split_first()?;
        let mut noun = Noun::new(Head::Item(run[head]), run);
        let tail = &run[places[more.len()] + 1..];
        // What follows "who" must say something that the rules can use.
        let is_idle = tail.iter().all(|token| !token.is("who whose"))
            || run[..head].iter().any(|token| token.has(RELATIVE));
        // In "Ann's bag is a stone", the verb belongs to no description.
        let has_verb = tail.iter().rev().skip(1).any(|token| token.has(AUXILIARY))
            && !run.iter().any(|token| token.has(RELATIVE));
        (is_idle && !has_verb && self.may_follow(run, places[more.len()])).then_some(())?;
        for (index, &at) in places.iter().enumerate() {
            let start = index.checked_sub(1).map_or(0, |previous| places[previous] + 1);
            let end = places.get(index + 1).copied().unwrap_or(run.len());
            let (lead, after) = (&run[start..at], &run[at + 1..end]);
            let is_person = self.is_person_here(lead, run[at], after);
            let is_described =
                noun.is_person || lead.iter().any(|token| token.has(PERSON) || token.text == "who");
            if is_person && is_described && !self.is_same_person(lead, run[at], after) {
                return None;
            }
            self.stays_the_same_row(is_person, run[at], after).then_some(())?;
            let owns = after.first().is_some_and(|token| token.text == "'s");
            let is_named_thing = index == 0
                && !is_described
                && lead.iter().any(|token| token.is_content() && !token.capital);
            noun.is_person = is_described
                || (is_person && !is_named_thing && (!owns || after.len() == 1 && index > 0));
            noun.is_of_person |= is_person && is_named_thing;
            if index > 0 {
                self.may_stand_together(&run[..at], lead, run[at]).then_some(())?;
                noun.details.push(Property::Is(
                    Vec::new(),
                    Box::new(Noun::new(Head::Item(run[at]), &run[at..=at])),
                ));
            }
        }
        // In "an age of 7", the age is the item and not something that its row has.
        let is_value = self.vocabulary.category_of(run[head]).is_some_and(|category| {
            self.vocabulary.scale(category).is_some_and(|scale| !scale.written.is_empty())
        }) && head > 0
            && run[head - 1].text == "of";
        noun.owned = owned(&run[..if is_value { 0 } else { head }], tail);
        Some(noun)
    }

    /// A bare name takes no stray word after it: "Amy kinda", "Amy eschews".
    fn may_follow(&self, run: Run, at: usize) -> bool {
        let is_bare_name = at == 0 && run[0].capital && self.vocabulary.is_person(run[0]);
        !is_bare_name
            || run.get(1).is_none_or(|next| {
                next.has(FUNCTION | NOUN | VERB)
                    || next.capital
                    || self.vocabulary.is_attested(next)
            })
    }

    /// Whether the item, with the words beside it, stands for a person.
    fn is_person_here(&self, lead: Run, item: &Token, after: Run) -> bool {
        let nouns = after.iter().take_while(|token| {
            token.is_content() && (token.has(PERSON) || !token.is_finite_verb())
        });
        match nouns.last() {
            // "Has 2 children" names a number, and nobody.
            Some(noun)
                if item.quantity.is_some() && self.vocabulary.names_category_of(noun, item) =>
            {
                noun.has(PERSON) && item.quantity.is_some_and(|it| it.form != NumberForm::Cardinal)
            }
            Some(noun) if !self.vocabulary.is_person(item) => noun.has(PERSON),
            _ => {
                let is_definite = lead.last().is_some_and(|token| token.text == "the");
                self.vocabulary.is_person(item)
                    || is_definite
                        && (item.has(PERSON)
                            || item.capital
                                && peoples::kindred(&item.text)
                                    .is_some_and(|mut words| words.next() != Some(&item.text)))
            }
        }
    }

    /// "The man named Bo" is Bo, and "the man who admires Bo" is not.
    fn is_same_person(&self, lead: Run, item: &Token, after: Run) -> bool {
        let start =
            lead.iter().rposition(|token| token.has(PERSON | RELATIVE)).map_or(0, |at| at + 1);
        let link = &lead[start..];
        let only_names = link.iter().all(|token| {
            token.has(COPULA | DETERMINER | ADVERB | TITLE)
                || token.is("name")
                || self.vocabulary.names_category_of(token, item)
                || token.capital
        });
        // "Who loves the cake eater" says one thing twice.
        let is_doubled = link.first().is_some_and(|verb| verb.is("loves likes enjoys"))
            && after.first().is_some_and(|noun| noun.is("eater drinker"));
        let is_at_home =
            after.iter().any(|token| token.has(PLACE)) || contains(link, "house/home of");
        only_names || is_doubled || is_at_home || contains(link, "as|goes/go with")
    }

    /// "Amy's dog" is in Amy's row, and "Amy's sister" is not, unless sisters are a category.
    fn stays_the_same_row(&self, is_person: bool, item: &Token, after: Run) -> bool {
        let owned = after
            .iter()
            .skip_while(|token| token.text != "'s")
            .skip(1)
            .take_while(|token| token.is_content());
        let own = self.vocabulary.category_of(item);
        let is_category = |word: &Token| {
            self.vocabulary
                .categories()
                .any(|other| Some(other) != own && self.vocabulary.names(word, other))
        };
        // A lawyer's client is not one of the lawyers.
        let is_served = |word: &Token| {
            let is_trade = own.is_some_and(|own| {
                self.vocabulary.name_stems(own).iter().all(|stem| stem != "name")
            });
            word.is("client customer patient pupil student")
                && is_trade
                && !self.vocabulary.names_category_of(word, item)
        };
        !is_person
            || owned
                .last()
                .is_none_or(|word| !word.has(PERSON) || is_category(word) || is_served(word))
    }

    /// Whether a further item describes the same row as those in `before`; `link` joins them.
    fn may_stand_together(&self, before: Run, link: Run, item: &Token) -> bool {
        let is_sure_mention =
            |token: &Token| token.mention.as_ref().is_none_or(|found| found.fit <= Fit::Part);
        let category = self.vocabulary.category_of(item);
        let is_new = before
            .iter()
            .all(|token| is_sure_mention(token) && self.vocabulary.category_of(token) != category);
        let is_participle = |at: usize| {
            link[at].is_past()
                && link.get(at + 1).is_some_and(|next| next.has(PREPOSITION))
                && before[0].has(DETERMINER)
        };
        let is_plain = (0..link.len()).all(|at| match link[at] {
            word if word.has(AUXILIARY | RELATIVE) => false,
            word if word.is_finite_verb() => is_participle(at),
            word => word.has(FUNCTION | NOUN | VERB | TITLE) || self.vocabulary.is_attested(word),
        });
        // "The Dane the dog" has lost its verb.
        let is_bound = link.iter().position(|word| word.is("the a an")).is_none_or(|at| {
            link[..at].iter().any(|word| word.has(PREPOSITION) || word.text.ends_with("ing"))
        });
        is_sure_mention(item) && is_new && is_plain && is_bound
    }

    /// Whether the noun is just an item that several rows may have.
    pub(super) fn is_kind(&self, noun: &Noun) -> bool {
        let Head::Item(Token { mention: Some(found), .. }) = noun.head else { return false };
        self.vocabulary.puzzle[found.item].rows().max > 1
    }

    /// Whether the noun is a kind that always tells the truth, or always lies.
    pub(super) fn honesty_of(&self, noun: &Noun) -> Option<bool> {
        let Head::Item(Token { mention: Some(found), .. }) = noun.head else { return None };
        [true, false]
            .into_iter()
            .find(|&truth| self.vocabulary.bound_to(truth).contains(&found.item))
    }

    /// The category with repeating items that "the same …" speaks of, if it speaks of one.
    pub(super) fn shared_category(&self, lead: Run, noun: Run) -> Option<CategoryId> {
        self.vocabulary.repeating_category(&[lead, noun].concat())
    }
}

/// The words for what is had: "Amy's *age*", "the *price* of the figs", "Bo *in height*".
fn owned<'t>(front: Run<'_, 't>, tail: Run<'_, 't>) -> Vec<&'t Token> {
    let of = front
        .iter()
        .position(|token| token.has(PREPOSITION | RELATIVE) || token.is_past())
        .filter(|&at| front[at].text == "of");
    let back = tail.iter().skip_while(|token| !token.is("'s in"));
    front[..of.unwrap_or(0)]
        .iter()
        .chain(back)
        .copied()
        .filter(|token| token.is_content())
        .collect()
}
