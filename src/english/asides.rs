//! The generator's red herrings, such as "Amy collects stamps", which say nothing of the grid.
//!
//! Only its own remarks count. Any other sentence about one row may matter in a way that the
//! reader cannot see, as "Amy is a woman" does, and so is reported.

use super::meaning::Setting;
use super::words::classes::LOGIC;
use super::words::pattern::{Run, trim};
use super::words::token::Token;

/// The item that the sentence is about, if the sentence is a red herring.
pub(super) fn subject<'t>(run: Run<'_, 't>, setting: Setting) -> Option<&'t Token> {
    let (run, vocabulary) = (trim(run), setting.vocabulary);
    let end = run.last()?.span.end;
    let text = setting.source.get(run.first()?.span.start..end)?;
    let remark = logigrid_core::idle_remarks().find(|remark| text.ends_with(remark))?;
    let (who, remark) = run.split_at(run.partition_point(|it| it.span.start < end - remark.len()));
    let bears_on_grid = |word: &&Token| {
        word.is_item() && word.quantity.is_none() || word.is_content() && vocabulary.names_any(word)
    };
    let mut items = who.iter().copied().filter(|word| word.is_item());
    let is_plain = who.iter().all(|word| word.is_item() || !word.has(LOGIC));
    items.next().filter(|_| is_plain && items.next().is_none() && !remark.iter().any(bears_on_grid))
}
