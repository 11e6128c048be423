//! The categories that a phrase may still be about: the words that point to each, and its end.

use std::rc::Rc;

use super::terminals::Clause;
use crate::CategoryId;
use crate::english::grammar::{Alternative, Choice, Term};

/// The term with each open choice changed, unless one is left with no alternative.
pub(super) fn change_open(term: &Term, change: &mut impl FnMut(&mut Choice)) -> Option<Term> {
    match term {
        Term::Choice(choice) if choice.is_open => {
            let mut choice = Choice::clone(choice);
            change(&mut choice);
            (!choice.alternatives.is_empty()).then(|| Term::Choice(Rc::new(choice)))
        }
        Term::Choice(_) => Some(term.clone()),
        _ => term.try_map(|part| change_open(part, change)),
    }
}

pub(super) fn has_open(term: &Term) -> bool {
    term.any(&mut |part| matches!(part, Term::Choice(choice) if choice.is_open))
}

impl Clause<'_> {
    pub(super) fn only_in(&self, category: CategoryId, term: &Term) -> Option<Term> {
        change_open(term, &mut |choice| choice.alternatives.retain(|it| it.category == category))
    }

    pub(super) fn note_cues(&self, alternative: &mut Alternative, at: usize) -> [bool; 3] {
        let cues = self.scene.usage.cues(alternative.category, self.word(at), self.sentence.clue);
        for (set, is_cue) in alternative.cues.iter_mut().zip(cues) {
            *set |= u64::from(is_cue) << (at % 64);
        }
        cues
    }

    /// Lets the words choose among the categories. If they are a subject's, they also rule out
    /// a comparison along another measure, as "height" does.
    pub(super) fn cue(&self, words: &Term, term: &Term, is_subject: bool) -> Option<Term> {
        let Term::Choice(choice) = term else {
            return term.try_map(|part| self.cue(words, part, is_subject));
        };
        let (mut choice, places) = (Choice::clone(choice), words.words());
        let is_binding = is_subject && choice.is_measure;
        choice.alternatives.retain_mut(|it| {
            places.iter().for_each(|&at| _ = self.note_cues(it, at));
            !is_binding
                || !places.iter().any(|&at| {
                    self.is_of_other_scale(it.category, self.word(at))
                        && !self.scene.usage.is_label(self.word(at))
                })
        });
        (!choice.alternatives.is_empty()).then(|| Self::tidied(choice))
    }

    /// Forgets the cues where nothing is left to choose, so that more parses are equal.
    fn tidied(mut choice: Choice) -> Term {
        if let ([only], false) = (&mut choice.alternatives[..], choice.is_open) {
            only.needs_cue &= only.cues[..2] == [0; 2];
            (only.cues, choice.is_agent) =
                ([u64::from(choice.is_measure && only.cues[..2] != [0; 2]), 0, 0], false);
        }
        Term::Choice(Rc::new(choice))
    }

    /// Ends the phrase. A person is a row's own only if `is_hosted`, or if some word said so.
    pub(super) fn close(&self, term: &Term, is_hosted: bool) -> Option<Term> {
        match term {
            Term::Choice(choice) if choice.is_open => {
                let mut choice = Choice { is_open: false, ..Choice::clone(choice) };
                choice
                    .alternatives
                    .retain_mut(|it| !std::mem::take(&mut it.needs_host) || is_hosted);
                (!choice.alternatives.is_empty()).then(|| Self::tidied(choice))
            }
            Term::Choice(_) => Some(term.clone()),
            _ => term.try_map(|part| self.close(part, is_hosted)),
        }
    }
}
