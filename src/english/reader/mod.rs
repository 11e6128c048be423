//! From the layout of a text to its puzzle and read-back.

mod assemble;
mod choices;
mod doubts;
mod listings;
mod passages;
mod roles;
mod tested;

use super::layout::Layout;
use super::options::ReadOptions;
use super::reading::Reading;
use super::setting::{Setting, Told};
use super::words::sentences;
use super::words::token::tokens;
use crate::{Error, FaultKind};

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

pub(super) fn read(source: &str, layout: &Layout, options: &ReadOptions) -> Result<Reading, Error> {
    let (limits, mut text) = (options.limits.started(), Vec::new());
    let names = layout.lists.iter().flat_map(|listed| &listed.category.items);
    let shortened = sentences::shortened(names.map(|item| item.name.as_str()));
    for (at, passage) in layout.passages.iter().enumerate() {
        let mut words = tokens(source, passage.span.clone());
        sentences::drop_abbreviating_stops(&mut words, &shortened);
        for sentence in sentences::split(&words) {
            limits.check()?;
            text.push(Told::new(sentence, passage.role.clone(), at));
        }
    }
    tested::join(&mut text);
    let attempt = |may_imply| {
        let mut text = text.clone();
        let setting =
            Setting::of(source, layout, &mut text, options.conventions.clone(), may_imply)?;
        passages::Reader::new(source, layout, text, setting, limits.clone())?.read()
    };
    let found = attempt(true)?;
    // A word of the story may have called for an order that no clue then used.
    let found = if found.has_idle_order() { attempt(false).unwrap_or(found) } else { found };
    found.finish(options)
}
