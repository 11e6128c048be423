//! A verb with its complements, and the idle nouns between them.

use std::rc::Rc;

use super::terminals::Clause;
use crate::english::grammar::Term;
use crate::english::items::Role;
use crate::english::words::lexicon::*;
use crate::english::words::units;

impl Clause<'_> {
    /// The verbs and the idle nouns before a complement.
    pub(super) fn with_verb(&self, words: &Term, term: &Term) -> Option<Term> {
        match words.parts() {
            ("list", parts) => {
                parts.iter().rev().try_fold(term.clone(), |term, part| self.with_verb(part, &term))
            }
            ("filler", [Term::Word(at), ..]) if self.word(*at).is("under") => None,
            ("filler", [preposition, article, nouns]) => {
                // "The house left of" and "a spot ahead of" are amounts, which other rules read.
                let is_step = nouns.words().last().is_some_and(|&at| self.is_step(at));
                let is_amount = *article == Term::Symbol("the")
                    || *article != Term::Nil && *preposition == Term::Nil;
                (!is_step || !is_amount || Self::definite(term) == *term).then_some(())?;
                if !term.any(&mut |it| matches!(it.parts().0, "exceeds" | "spaced")) {
                    return self.hold(nouns, Role::Thing, term);
                }
                // Before a comparison, a noun that the text does not know may say by how much.
                let is_placed =
                    preposition.words().iter().any(|&at| self.word(at).is("in on at for during"));
                let is_unit =
                    |&at: &usize| units::named(&self.word(at).text).is_some() && !is_placed;
                (!nouns.words().iter().any(is_unit)).then_some(())?;
                let term = self.hold(nouns, Role::Thing, term)?;
                if *article == Term::Symbol("the") {
                    Some(term)
                } else {
                    self.hold(nouns, Role::Aside, &term)
                }
            }
            ("passive", [verb]) => {
                let is_placed = verb
                    .words()
                    .iter()
                    .any(|&at| self.word(at).has(POSTURE) && !self.word(at).is("built"));
                // What is done to a person by another does not make them one.
                let is_owner = |at: usize| {
                    self.word(at).has(HOLDER)
                        || self.word(at).marks.any("p")
                            && at > 0
                            && self.sentence.firm_at(at - 1).is_some()
                };
                let start = verb.words().first().copied().unwrap_or(0);
                let is_done_to_person = start > 1
                    && self.word(start - 1).has(AUXILIARY)
                    && is_owner(start - 2)
                    && !self.scene.usage.has_two_people();
                self.hold(verb, Role::Verb, term).filter(|_| !is_placed && !is_done_to_person)
            }
            _ => self.hold(words, Role::Verb, term),
        }
    }

    /// A verb with its first complement, and any others, for which it is only a cue.
    pub(super) fn acts(&self, words: &Term, first: &Term, more: &Term) -> Option<Term> {
        let (mut first, mut more, mut others) = (self.with_verb(words, first)?, more, Vec::new());
        loop {
            match more.parts() {
                ("tail", [tail]) => first = self.hold(tail, Role::Aside, &first)?,
                ("list", [next, rest @ ..]) => {
                    let compares = |term: &Term| term.any(&mut |it| it.parts().0 == "exceeds");
                    // After "than Bo is", another comparison belongs to another clause.
                    (!compares(&first) || !compares(next)).then_some(())?;
                    others.push(self.close(&self.cue(words, next, false)?, false)?);
                    if let [rest] = rest {
                        more = rest;
                        continue;
                    }
                }
                _ => {}
            }
            break;
        }
        let all = [self.close(&first, false)?].into_iter().chain(others);
        all.reduce(|first, next| {
            let both = [first, next].map(|part| part.apply(&Term::Bound(0)));
            Term::Function(Rc::new(Term::call("and", both)))
        })
    }
}
