//! The separate facts that clues hold. `logigrid_sentence_of_part` puts one into words.

use logigrid::CluePart;

use crate::prelude::*;

/// The parts of some clues, and what some marks make of them.
pub struct logigrid_clue_parts(pub(crate) Vec<CluePart>);

/// The parts of each clue that the options keep, judged by their marks and by no solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_clue_parts(
    puzzle: Option<&logigrid_puzzle>,
    options: Option<&logigrid_options>,
    parts: Out<*mut logigrid_clue_parts>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, parts, |it| {
        Ok(give(logigrid_clue_parts(it.inner.clue_parts(&options_of(options, &it.inner)?)?)))
    })
}

/// Frees them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_clue_parts_free(parts: Option<Box<logigrid_clue_parts>>) {
    release(parts);
}

/// How many there are.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_clue_parts_count(
    parts: Option<&logigrid_clue_parts>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(parts).map(|it| it.0.len()))
}

/// One of them: its clue, its place in the clue, and whether the marks make it true or false.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_clue_parts_at(
    parts: Option<&logigrid_clue_parts>,
    index: usize,
    clue: Out<usize>,
    part: Out<usize>,
    used_up: Out<bool>,
    broken: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (clue, part, used_up, broken) =
            (clue.slot()?, part.slot()?, used_up.slot()?, broken.slot()?);
        let it = need(parts)?;
        let found = at(&it.0, index, "part")?;
        clue.set(found.id.clue.index());
        part.set(found.id.index);
        used_up.set(found.used_up);
        broken.set(found.broken);
        Ok(())
    })
}
