//! Proofreading the wordings of a puzzle's clues.

use logigrid::english::{Proofreading, proofread};

use super::{lend_note, logigrid_read_options, read_options};
use crate::prelude::*;

/// What proofreading found, for each clue that has a wording.
pub struct logigrid_proofreading {
    found: Vec<Proofreading>,
    fillings: Vec<Option<logigrid_solution>>,
    texts: Texts,
}

impl logigrid_proofreading {
    fn entry(&self, index: usize) -> Result<&Proofreading, Failure> {
        at(&self.found, index, "wording")
    }
}

/// Compares each clue that has a wording with its statement, over all fillings of the grid.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_proofread(
    puzzle: Option<&logigrid_puzzle>,
    how: Option<&logigrid_read_options>,
    options: Option<&logigrid_options>,
    made: Out<*mut logigrid_proofreading>,
) -> logigrid_code {
    answer(made, || {
        let found = proofread(&need(puzzle)?.inner, &read_options(how, options))?;
        let fillings = found.iter().map(|it| it.filling.clone().map(Into::into)).collect();
        Ok(give(logigrid_proofreading { found, fillings, texts: Texts::default() }))
    })
}

/// Frees what proofreading found.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_proofreading_free(found: Option<Box<logigrid_proofreading>>) {
    release(found);
}

/// How many wordings were read.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_proofreading_count(
    found: Option<&logigrid_proofreading>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(found)?.found.len()))
}

/// One of them: its clue's label, the verdict ("same", "differs" or "not understood") and why.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_proofreading_verdict(
    found: Option<&logigrid_proofreading>,
    index: usize,
    label: Out<*const c_char>,
    verdict: Out<*const c_char>,
    reason: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let (label, verdict, reason) = (label.slot()?, verdict.slot()?, reason.slot()?);
        let it = need(found)?;
        let entry = it.entry(index)?;
        label.set(it.texts.lend(&entry.label));
        verdict.set(it.texts.lend(entry.verdict.as_str()));
        reason.set(it.texts.lend(&entry.reason));
        Ok(())
    })
}

/// What the wording was read as, in `.lg`; null if it was not understood.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_proofreading_read_as(
    found: Option<&logigrid_proofreading>,
    index: usize,
    statement: Out<*const c_char>,
) -> logigrid_code {
    answer(statement, || {
        let it = need(found)?;
        Ok(it.texts.lend_optional(it.entry(index)?.read_as.as_deref()))
    })
}

/// A filling that tells the wording from the statement, lent; null unless they differ.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_proofreading_filling(
    found: Option<&logigrid_proofreading>,
    index: usize,
    filling: Out<*const logigrid_solution>,
) -> logigrid_code {
    answer(filling, || Ok(lend(at(&need(found)?.fillings, index, "wording")?.as_ref())))
}

/// How many things were mended or assumed in a wording.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_proofreading_note_count(
    found: Option<&logigrid_proofreading>,
    index: usize,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(found)?.entry(index)?.notes.len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_proofreading_note(
    found: Option<&logigrid_proofreading>,
    index: usize,
    note: usize,
    kind: Out<*const c_char>,
    text: Out<*const c_char>,
) -> logigrid_code {
    guard(|| {
        let it = need(found)?;
        lend_note(&it.texts, &it.entry(index)?.notes, note, kind, text)
    })
}
