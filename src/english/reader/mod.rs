//! From the layout of a text to its puzzle and read-back.

mod additions;
mod alterations;
mod assemble;
mod choices;
pub(crate) mod circles;
mod descriptions;
mod doubts;
mod listings;
mod loosening;
mod orders;
mod passages;
mod roles;
mod suspects;
mod tested;
mod unmarked;

use std::cell::Cell;

use assemble::Gathered;

use super::layout::Layout;
use super::options::{Conventions, ReadOptions};
use super::reading::Reading;
use super::setting::{Setting, Told};
use super::words::sentences;
use super::words::token::{Token, tokens_while};
use crate::{Error, Fault, FaultKind, Options, Span};

/// Refuses a text far longer than any printed puzzle, which is a few thousand bytes.
pub(super) fn check_size(text: &str) -> Result<(), Error> {
    const LONGEST: usize = 1 << 18;
    if text.len() > LONGEST {
        let message = format!(
            "English is read up to {LONGEST} bytes; give one puzzle at a time, or write it in .lg"
        );
        return Err(Error::invalid(FaultKind::TooLarge, message));
    }
    Ok(())
}

/// Refuses a run of words that is too long even to search for items between two polls.
fn check_length(sentence: &[Token]) -> Result<(), Error> {
    const LONGEST: usize = 20_000;
    let (Some(first), Some(last)) = (sentence.first(), sentence.get(LONGEST)) else {
        return Ok(());
    };
    let message = format!(
        "this sentence has over {LONGEST} words and marks; end each sentence with a full stop"
    );
    let place = Span::new(first.span.start, last.span.end);
    Err(Error::Invalid(vec![Fault::new(FaultKind::TooLarge, message).at(place)]))
}

pub(super) fn read(source: &str, layout: &Layout, options: &ReadOptions) -> Result<Reading, Error> {
    let (limits, mut text) = (&options.limits, Vec::new());
    let names = layout.lists.iter().flat_map(|listed| &listed.category.items);
    let shortened = sentences::shortened(names.map(|item| item.name.as_str()));
    for (at, passage) in layout.passages.iter().enumerate() {
        let mut words = tokens_while(source, passage.span.clone(), || limits.check().is_ok());
        limits.check()?;
        sentences::drop_abbreviating_stops(&mut words, &shortened);
        for sentence in sentences::split(&words) {
            limits.check()?;
            check_length(sentence)?;
            text.push(Told::new(sentence, passage.role.clone(), at));
        }
    }
    tested::join(&mut text);
    let (usual, conventions) = read_told(source, layout, &text, options)?;
    let looser = loosening::rescue(&usual, &conventions, options, |options| {
        read_told(source, layout, &text, options).map(|it| it.0)
    })?;
    Ok(looser.unwrap_or(usual))
}

/// The reading of the sentences, and the conventions that they or the caller set.
fn read_told(
    source: &str,
    layout: &Layout,
    text: &[Told],
    options: &ReadOptions,
) -> Result<(Reading, Conventions), Error> {
    let (limits, presumes_distinct) = (&options.limits, Cell::new(false));
    let attempt = |may_imply, may_repeat| {
        let mut text = text
            .iter()
            .map(|told| limits.check().map(|()| told.clone()))
            .collect::<Result<Vec<_>, _>>()?;
        let setting = Setting::of(source, layout, &mut text, options, may_imply, may_repeat)?;
        presumes_distinct.set(setting.presumes_distinct);
        passages::Reader::new(source, layout, text, setting, limits.clone())?.read()
    };
    let reading = |may_repeat| {
        let found = attempt(true, may_repeat)?;
        // A word of the story may have called for an order that no clue then used.
        let does_without = |other: &Gathered| {
            found.questions.is_empty()
                || other.faults.is_empty() && other.questions.len() == found.questions.len()
        };
        let other = found.has_idle_order().then(|| attempt(false, may_repeat).ok()).flatten();
        let found = other.filter(does_without).unwrap_or(found);
        let conventions = found.scene.conventions.clone();
        Ok((found.finish(options)?, conventions))
    };
    let first = reading(false);
    if !presumes_distinct.get() {
        return first;
    }
    // The convention that items differ gives way to clues that say otherwise.
    match first {
        Ok(first) => {
            let outcome = first.0.puzzle.solve(&Options::from(limits.clone()))?;
            outcome.stopped.map_or(Ok(()), |reason| Err(Error::Stopped(reason)))?;
            if outcome.solution.is_some() { Ok(first) } else { reading(true) }
        }
        Err(error) => reading(true).map_err(|_| error),
    }
}
