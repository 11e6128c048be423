//! The separate facts that clues hold. `logigrid_sentence_of_part` puts one into words.

use logigrid::CluePart;

use crate::prelude::*;

/// The parts of some clues, and what some marks make of them.
pub struct logigrid_clue_parts(pub(crate) Vec<CluePart>);

exports!(
    /// The parts of each clue that the options keep, judged by their marks and by no solution.
    fn logigrid_puzzle_clue_parts(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        parts: Out<*mut logigrid_clue_parts>,
    ) {
        give(logigrid_clue_parts(puzzle.inner.clue_parts(&options_of(options, &puzzle.inner)?)?))
    }

    /// Frees them.
    fn logigrid_clue_parts_free(parts: Box<logigrid_clue_parts>);

    /// How many there are.
    fn logigrid_clue_parts_count(parts: &logigrid_clue_parts, count: Out<usize>) {
        parts.0.len()
    }

    /// One of them: its clue, its place in the clue, and whether the marks make it true or false.
    fn logigrid_clue_parts_at(
        parts: &logigrid_clue_parts,
        index: usize,
        clue: Out<usize>,
        part: Out<usize>,
        used_up: Out<bool>,
        broken: Out<bool>,
    ) {
        let found = at(&parts.0, index, "part")?;
        (found.id.clue.index(), found.id.index, found.used_up, found.broken)
    }
);
