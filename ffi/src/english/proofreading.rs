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

exports!(
    /// Compares each clue that has a wording with its statement, over all fillings of the grid.
    fn logigrid_puzzle_proofread(
        puzzle: &logigrid_puzzle,
        how: Option<&logigrid_read_options>,
        options: Option<&logigrid_options>,
        made: Out<*mut logigrid_proofreading>,
    ) {
        let found = proofread(&puzzle.inner, &read_options(how, options))?;
        let fillings = found.iter().map(|it| it.filling.clone().map(Into::into)).collect();
        give(logigrid_proofreading { found, fillings, texts: Texts::default() })
    }

    /// Frees what proofreading found.
    fn logigrid_proofreading_free(found: Box<logigrid_proofreading>);

    /// How many wordings were read.
    fn logigrid_proofreading_count(found: &logigrid_proofreading, count: Out<usize>) {
        found.found.len()
    }

    /// One of them: its clue's label, the verdict ("same", "differs" or "not understood") and why.
    fn logigrid_proofreading_verdict(
        found: &logigrid_proofreading,
        index: usize,
        label: Out<*const c_char>,
        verdict: Out<*const c_char>,
        reason: Out<*const c_char>,
    ) {
        let entry = found.entry(index)?;
        (
            found.texts.lend(&entry.label),
            found.texts.lend(entry.verdict.as_str()),
            found.texts.lend(&entry.reason),
        )
    }

    /// What the wording was read as, in `.lg`; null if it was not understood.
    fn logigrid_proofreading_read_as(
        found: &logigrid_proofreading,
        index: usize,
        statement: Out<*const c_char>,
    ) {
        found.texts.lend_optional(found.entry(index)?.read_as.as_deref())
    }

    /// A filling that tells the wording from the statement, lent; null unless they differ.
    fn logigrid_proofreading_filling(
        found: &logigrid_proofreading,
        index: usize,
        filling: Out<*const logigrid_solution>,
    ) {
        lend(at(&found.fillings, index, "wording")?.as_ref())
    }

    /// How many things were mended or assumed in a wording.
    fn logigrid_proofreading_note_count(
        found: &logigrid_proofreading,
        index: usize,
        count: Out<usize>,
    ) {
        found.entry(index)?.notes.len()
    }

    /// One of them.
    fn logigrid_proofreading_note(
        found: &logigrid_proofreading,
        index: usize,
        note: usize,
        kind: Out<*const c_char>,
        text: Out<*const c_char>,
    ) {
        lend_note(&found.texts, &found.entry(index)?.notes, note)?
    }
);
