//! The phrases after a noun, whose meaning depends on that noun.

use std::rc::Rc;

use super::choices::change_open;
use super::terminals::Clause;
use crate::english::grammar::{Alternative, Term};
use crate::english::items::{Role, is_person_noun};
use crate::english::words::lexicon::*;

impl Clause<'_> {
    /// What the phrases after a noun say of its row. Only the first stands right by the noun.
    pub(super) fn modified(&self, head: &Term, modifier: &Term) -> Option<Term> {
        let function = |body| Term::Function(Rc::new(body));
        match modifier.parts() {
            ("list", [only]) => self.modified(head, only),
            ("list", [first, rest]) => {
                let both = [self.modified(head, first)?, self.modified(&Term::Nil, rest)?];
                Some(function(Term::call("and", both.map(|part| part.apply(&Term::Bound(0))))))
            }
            ("linked", [term]) => self.hosted(head, term),
            ("by-maker", [term]) => self.hosted(head, &self.made(head, term)?),
            ("of-item", [term]) => self.of(head, term),
            ("of-row", [row]) => self
                .is_part_of(head, row)
                .then(|| function(Term::call("is", [Term::Bound(0), row.clone()]))),
            // "A stone heavier than Bo" is no stone.
            ("standing", [term]) => {
                let is_row = |&at: &usize| {
                    self.word(at).has(PERSON | STEP)
                        || self.scene.usage.is_familiar(self.word(at), self.sentence.clue)
                };
                let is_amount = |&at: &usize| {
                    at > 0 && self.word(at - 1).is("a an") && !self.word(at).has(PERSON)
                };
                head.words()
                    .last()
                    .is_none_or(|at| is_row(at) && !is_amount(at))
                    .then(|| term.clone())
            }
            _ if *modifier == Term::Nil => Some(function(Term::Symbol("always"))),
            _ => Some(modifier.clone()),
        }
    }

    /// A phrase that describes a head noun: a trip may be "with Ann", but a person may not.
    fn hosted(&self, head: &Term, term: &Term) -> Option<Term> {
        let is_thing = head.words().last().is_some_and(|&at| !is_person_noun(self.word(at)));
        self.close(&self.cue(head, term, false)?, is_thing)
    }

    /// "The shot of the rhino" is a row of things, but "the sister of" and "the copy of" say more.
    fn of(&self, head: &Term, term: &Term) -> Option<Term> {
        let is_thing = |at: usize| {
            !is_person_noun(self.word(at))
                && !self.word(at).has(CONTRARY)
                && !self.word(at).marks.any("q")
                || self.scene.usage.is_familiar(self.word(at), self.sentence.clue)
                    && !is_person_noun(self.word(at))
        };
        let is_plain = head.words().into_iter().all(is_thing);
        self.hosted(head, &if is_plain { term.clone() } else { self.own(head, term)? })
            .filter(|_| *head != Term::Nil)
    }

    pub(super) fn as_agent(term: &Term) -> Option<Term> {
        change_open(term, &mut |choice| {
            choice.is_agent = true;
            choice.alternatives.iter_mut().for_each(|it| it.needs_host = false);
        })
    }

    /// "The novel by Woolf", but not "the man by the red house".
    pub(super) fn made(&self, head: &Term, term: &Term) -> Option<Term> {
        let is_person = head.words().last().is_some_and(|&at| is_person_noun(self.word(at)));
        let term = change_open(term, &mut |choice| {
            let is_maker = |it: &Alternative| {
                let is_proper = |item: crate::ItemId| {
                    self.scene.puzzle[item].name().starts_with(char::is_uppercase)
                };
                let is_named = || {
                    self.scene
                        .usage
                        .name(it.category)
                        .iter()
                        .any(|it| it.has(PERSON) || it.is("name names"))
                };
                matches!(it.term, Term::Item(item) if is_proper(item))
                    && (*head != Term::Nil || !is_named())
            };
            choice.alternatives.retain(is_maker);
        });
        term.filter(|_| !is_person)
    }

    /// A noun that says what the item is to the row: "the *mother* of Tim", "whose *pet* is the cat".
    pub(super) fn own(&self, words: &Term, term: &Term) -> Option<Term> {
        let places = words.words();
        let term = self.hold_at(&places, Role::Row, term)?;
        change_open(&term, &mut |choice| {
            choice.alternatives.retain_mut(|it| {
                let is_named = it.cues[..2] != [0; 2];
                let is_other = |&at: &usize| {
                    let word = self.word(at);
                    (is_person_noun(word) || word.marks.any("q")) && !word.has(HOLDER)
                };
                let is_people = self.scene.usage.is_people(it.category);
                it.needs_host &= !is_named;
                is_named || !is_people || !places.is_empty() && !places.iter().any(is_other)
            });
        })
    }
}
