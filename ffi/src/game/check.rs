//! Checking a game's marks, and hints.

use std::collections::BTreeSet;

use super::logigrid_game;
use crate::explain::{logigrid_clue_parts, logigrid_step};
use crate::lists::logigrid_index_list;
use crate::prelude::*;

/// The first stage of a check: how many marks are wrong, and not which.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_check(
    game: Option<&logigrid_game>,
    wrong: Out<usize>,
) -> logigrid_code {
    answer(wrong, || {
        let it = need(game)?;
        Ok(it.inner.check()?)
    })
}

/// The second stage: the entries of the log whose marks are wrong, earliest first. Automatic
/// marks are never among them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_mistakes(
    game: Option<&logigrid_game>,
    entries: Out<*mut logigrid_index_list>,
) -> logigrid_code {
    answer(entries, || {
        let game = &need(game)?.inner;
        let wrong: BTreeSet<_> = game.mistakes()?.into_iter().collect();
        let found = game.marks().enumerate().filter(|(_, mark)| wrong.contains(mark));
        Ok(give(logigrid_index_list(found.map(|(index, _)| index).collect())))
    })
}

/// Whether the grid is full and no mark is wrong.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_is_solved(
    game: Option<&logigrid_game>,
    solved: Out<bool>,
) -> logigrid_code {
    answer(solved, || {
        let it = need(game)?;
        Ok(it.inner.is_solved()?)
    })
}

/// The clues that the marks already break, found without any solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_broken_clues(
    game: Option<&logigrid_game>,
    clues: Out<*mut logigrid_index_list>,
) -> logigrid_code {
    answer(clues, || {
        let it = need(game)?;
        Ok(give(it.inner.broken_clues()?[..].into()))
    })
}

/// The separate facts of each clue and whether they are used up, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_clue_parts(
    game: Option<&logigrid_game>,
    parts: Out<*mut logigrid_clue_parts>,
) -> logigrid_code {
    answer(parts, || {
        let it = need(game)?;
        Ok(give(logigrid_clue_parts(it.inner.clue_parts()?)))
    })
}

/// The next step from the marks on the board, for the caller to free; null if nothing more
/// follows. It fails with a fault of the kind "wrong_marks" if a mark is wrong.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_hint(
    game: Option<&mut logigrid_game>,
    step: Out<*mut logigrid_step>,
) -> logigrid_code {
    answer(step, || {
        let game = &mut need(game)?.inner;
        let hint = game.hint()?;
        Ok(logigrid_step::given(game.puzzle(), hint))
    })
}

/// How many hints were given. Undo does not lower it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_hints(
    game: Option<&logigrid_game>,
    count: Out<u64>,
) -> logigrid_code {
    answer(count, || need(game).map(|it| it.inner.hints()))
}
