//! Checking a game's marks, and hints.

use std::collections::BTreeSet;

use super::logigrid_game;
use crate::explain::{logigrid_clue_parts, logigrid_step};
use crate::lists::logigrid_index_list;
use crate::prelude::*;

exports!(
    /// The first stage of a check: how many marks are wrong, and not which.
    fn logigrid_game_check(game: &logigrid_game, wrong: Out<usize>) {
        game.inner.check()?
    }

    /// The second stage: the entries of the log whose marks are wrong, earliest first. Automatic
    /// marks are never among them.
    fn logigrid_game_mistakes(game: &logigrid_game, entries: Out<*mut logigrid_index_list>) {
        let game = &game.inner;
        let wrong: BTreeSet<_> = game.mistakes()?.into_iter().collect();
        let found = game.marks().enumerate().filter(|(_, mark)| wrong.contains(mark));
        give(logigrid_index_list(found.map(|(index, _)| index).collect()))
    }

    /// Whether the grid is full and no mark is wrong.
    fn logigrid_game_is_solved(game: &logigrid_game, solved: Out<bool>) {
        game.inner.is_solved()?
    }

    /// The clues that the marks already break, found without any solution.
    fn logigrid_game_broken_clues(game: &logigrid_game, clues: Out<*mut logigrid_index_list>) {
        give(game.inner.broken_clues()?[..].into())
    }

    /// The separate facts of each clue and whether they are used up, for the caller to free.
    fn logigrid_game_clue_parts(game: &logigrid_game, parts: Out<*mut logigrid_clue_parts>) {
        give(logigrid_clue_parts(game.inner.clue_parts()?))
    }

    /// The next step from the marks on the board, for the caller to free; null if nothing more
    /// follows. It fails with a fault of the kind "wrong_marks" if a mark is wrong.
    fn logigrid_game_hint(game: &mut logigrid_game, step: Out<*mut logigrid_step>) {
        give_optional(game.inner.hint()?.map(|step| logigrid_step::new(game.inner.puzzle(), step)))
    }

    /// Marks one cell as the solution has it, and gives whether that is a tick. It counts as a hint.
    /// It fails with a fault of the kind "ambiguous" if solutions differ there.
    fn logigrid_game_reveal(game: &mut logigrid_game, a: usize, b: usize, together: Out<bool>) {
        game.inner.reveal(game.mark(a, b, true))?
    }

    /// How many different hints were given and cells revealed. Undo and restart do not lower it.
    fn logigrid_game_hints(game: &logigrid_game, count: Out<u64>) {
        game.inner.hints()
    }
);
