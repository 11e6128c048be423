//! A whodunit with no lists: one of the speakers did a deed, and so many of them lie.

use super::facts::Told;
use crate::english::grammar::Term;
use crate::english::items::Listed;
use crate::english::reading::Note;
use crate::english::words::lexicon::SPEECH;
use crate::english::words::token::Token;
use crate::{Bounds, CategoryDraft};

/// Adds the verdicts to a lone list of speakers, and gives the words of the deed.
pub(super) fn add(text: &mut [Told], lists: &mut Vec<Listed>) -> Option<(Vec<Token>, Note)> {
    let [suspects] = &lists[..] else { return None };
    let said: Vec<_> = text.iter().filter(|told| told.has_speech()).collect();
    let is_single = |(at, told): (usize, &&Told)| {
        told.tokens.iter().filter(|it| it.is(". ! ;")).count() < 2
            && said[..at].iter().all(|other| other.tokens[0].text != told.tokens[0].text)
    };
    let speak_once =
        said.len() == suspects.category.items.len() && said.iter().enumerate().all(is_single);
    let is_silent = said.is_empty();
    let deed =
        text.iter_mut().filter(|told| !is_silent && !told.has_speech()).find_map(|told| {
            let fact = told.facts.iter_mut().find(|fact| fact.term.parts().0 == "deed")?;
            let deed = &told.tokens[fact.tokens.end - 1..];
            fact.is_used =
                !deed[0].has(SPEECH) && !deed.iter().any(|it| it.is("lied and or but while ;"));
            fact.is_used.then(|| deed.to_vec())
        })?;
    // Where each speaks once, to count the liars is to count the lies.
    for fact in text.iter_mut().flat_map(|told| &mut told.facts).filter(|_| speak_once) {
        if let ("speakers", parts) = fact.term.parts() {
            fact.term = Term::call("verdicts", parts.to_vec());
        }
    }
    let mut verdicts = CategoryDraft::new("Verdict", ["guilty", "innocent"]).repeats();
    verdicts.items[0].rows = Some(Bounds::new(1, 1));
    lists.push(verdicts.into());
    Some((deed, Note::assumed("just one of the speakers is guilty")))
}
