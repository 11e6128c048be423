//! Clues about what someone of the story does, who is in no list: "Joe laid the patio on Monday".

use super::Parser;
use super::tree::{Noun, Statement};
use crate::english::words::classes::{AUXILIARY, DETERMINER, LOGIC, PREPOSITION, VERB};
use crate::english::words::pattern::{Run, trim};

impl Parser<'_> {
    /// The first item stands for the row, and the rest is said of that.
    pub(super) fn hosted<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let host = run.iter().position(|word| self.vocabulary.is_host(word))?;
        let (front, rest) = (trim(&run[..host]), &run[host + 1..]);
        rest.first().filter(|verb| {
            verb.has(AUXILIARY) || verb.is_finite_verb() || verb.is_item() && !verb.capital
        })?;
        if let [preposition, row @ ..] = front {
            let row = self.description(row).filter(|_| preposition.is("on in at"))?;
            return Some(Statement::About(row.into(), self.property(rest)?));
        }
        let verb = rest.iter().position(|word| !word.has(AUXILIARY) && !word.is("not"))?;
        let denial: Vec<_> = rest[..verb].iter().copied().filter(|word| word.is("not")).collect();
        let rest = &rest[verb..];
        let item = rest.iter().position(|word| word.is_item())?;
        let end = (item + 1..rest.len()).find(|&at| {
            rest[at].has(PREPOSITION | DETERMINER | LOGIC) && rest[at].text != "'s"
                || rest[at].quantity.is_some()
        })?;
        // "Joe saw Amy and Bo" does not say that Amy is Bo.
        (!rest[end].is("and or nor")).then_some(())?;
        let row = self.deed(&rest[..end])?;
        Some(Statement::About(row.into(), self.property(&[&denial, &rest[end..]].concat())?))
    }

    /// "Visited Mr Baker", as a name for Mr Baker's row.
    fn deed<'t>(&self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let verb = run
            .first()
            .filter(|verb| verb.has(VERB) || verb.is_item() || self.vocabulary.is_attested(verb))?;
        let start = run.iter().position(|word| word.is_item() || word.has(DETERMINER))?;
        let is_plain = run[..start].iter().all(|word| word.is_filler());
        self.description(&run[start..]).filter(|_| is_plain && !verb.has(LOGIC))
    }

    /// "He went to Mill Lane", after "before" or "after".
    pub(super) fn occasion<'t>(&self, run: Run<'_, 't>) -> Option<Noun<'t>> {
        let (doer, deed) = trim(run).split_first()?;
        (doer.is("he she") || self.vocabulary.is_host(doer)).then(|| self.deed(deed))?
    }
}
