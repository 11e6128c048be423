//! Games: a player's grid with its history, for the author of a puzzle app.
//!
//! A call that fails changes nothing. A move that would change nothing succeeds, and is not
//! recorded. Nothing is compared with the solution until a check or a hint is asked for.

mod check;
mod views;

use logigrid::{ClueId, Error, FaultKind, Game, GameRecord, ItemId, Json, Mark};

use crate::explain::logigrid_step;
use crate::prelude::*;
use views::logigrid_cell;

/// A player's grid. The names that it gives last as long as it does.
pub struct logigrid_game {
    pub(crate) inner: Game,
    texts: Texts,
}

fn started(
    record: GameRecord,
    options: Option<&logigrid_options>,
) -> Result<*mut logigrid_game, Failure> {
    let inner = Game::from_record(record, limits_of(options))?;
    Ok(give(logigrid_game { inner, texts: Texts::default() }))
}

fn change<T>(
    game: Option<&mut logigrid_game>,
    edit: impl FnOnce(&mut Game) -> Result<T, Failure>,
) -> logigrid_code {
    guard(|| edit(&mut need(game)?.inner).map(drop))
}

fn apply(game: &mut Game, hint: &logigrid_step) -> Result<bool, Error> {
    if !hint.is_of(game.puzzle()) {
        let message = "this step is about another puzzle; take it from `logigrid_game_hint`";
        return Err(Error::invalid(FaultKind::Argument, message));
    }
    game.apply(&hint.inner)
}

/// Starts a game without assistance, on the board "pairs" (every two categories) or "rows" (each
/// against the rows). The marks given in the options are locked, and their limits bound each call.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_new(
    puzzle: Option<&logigrid_puzzle>,
    board: Text,
    options: Option<&logigrid_options>,
    game: Out<*mut logigrid_game>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, game, |it| {
        let mut record = GameRecord::new(&it.inner, board.get()?.parse()?);
        record.locked = options.map(|options| options.given.clone()).unwrap_or_default();
        started(record, options)
    })
}

/// Resumes a saved game, with its history. The limits of the options bound each call.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_from_json(
    json: Text,
    options: Option<&logigrid_options>,
    game: Out<*mut logigrid_game>,
) -> logigrid_code {
    answer(game, || started(GameRecord::from_json(json.get()?)?, options))
}

/// Writes versioned JSON, with the puzzle and every move, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_to_json(
    game: Option<&logigrid_game>,
    json: Out<*mut c_char>,
) -> logigrid_code {
    answer(json, || {
        let it = need(game)?;
        Ok(give_text(&it.inner.to_json()?))
    })
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_free(game: Option<Box<logigrid_game>>) {
    release(game);
}

/// Its puzzle, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_puzzle(
    game: Option<&logigrid_game>,
    puzzle: Out<*mut logigrid_puzzle>,
) -> logigrid_code {
    answer(puzzle, || need(game).map(|it| give(it.inner.puzzle().clone().into())))
}

/// The name of its board.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_board(
    game: Option<&logigrid_game>,
    board: Out<*const c_char>,
) -> logigrid_code {
    answer(board, || need(game).map(|it| it.texts.lend(it.inner.board().as_str())))
}

/// Bounds each later call by the limits of the options; null lifts them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_set_limits(
    game: Option<&mut logigrid_game>,
    options: Option<&logigrid_options>,
) -> logigrid_code {
    guard(|| need(game).map(|it| it.inner.set_limits(limits_of(options))))
}

/// How much is marked for the player.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_assistance(
    game: Option<&logigrid_game>,
    assistance: Out<*const c_char>,
) -> logigrid_code {
    answer(assistance, || need(game).map(|it| it.texts.lend(it.inner.assistance().as_str())))
}

/// Changes that, for the marks made so far too. Each of these includes those before it: "none",
/// "cross_outs", "transpositions", "routine" (all that needs no clue), "easy", "medium", "hard"
/// (the clues, up to that level) and "all".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_set_assistance(
    game: Option<&mut logigrid_game>,
    assistance: Text,
) -> logigrid_code {
    change(game, |game| Ok(game.set_assistance(assistance.get()?.parse()?)?))
}

/// The app's own text, which is saved with the game and never read. The caller frees it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_data(
    game: Option<&logigrid_game>,
    data: Out<*mut c_char>,
) -> logigrid_code {
    answer(data, || need(game).map(|it| give_text(it.inner.data())))
}

/// Replaces it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_set_data(
    game: Option<&mut logigrid_game>,
    data: Text,
) -> logigrid_code {
    change(game, |game| data.get().map(|data| game.set_data(data)))
}

/// Makes a tick (`together`) or a cross between two items. It overrules an automatic mark.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_set(
    game: Option<&mut logigrid_game>,
    a: usize,
    b: usize,
    together: bool,
) -> logigrid_code {
    change(game, |game| Ok(game.set(Mark::new(ItemId::new(a), ItemId::new(b), together))?))
}

/// Deletes a mark, however early, and with it the automatic marks that have no other cause.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_clear(
    game: Option<&mut logigrid_game>,
    a: usize,
    b: usize,
) -> logigrid_code {
    change(game, |game| Ok(game.clear(ItemId::new(a), ItemId::new(b))?))
}

/// Goes from blank to cross to tick and back, and gives what the cell then shows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_cycle(
    game: Option<&mut logigrid_game>,
    a: usize,
    b: usize,
    cell: Out<logigrid_cell>,
) -> logigrid_code {
    answer(cell, || {
        let it = need(game)?;
        Ok(it.inner.cycle(ItemId::new(a), ItemId::new(b))?.into())
    })
}

/// Makes a mark that opens a supposition. Suppositions may nest.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_suppose(
    game: Option<&mut logigrid_game>,
    a: usize,
    b: usize,
    together: bool,
) -> logigrid_code {
    change(game, |game| Ok(game.suppose(Mark::new(ItemId::new(a), ItemId::new(b), together))?))
}

/// Takes back the latest open supposition and all that followed it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_take_back(game: Option<&mut logigrid_game>) -> logigrid_code {
    change(game, |game| Ok(game.take_back()?))
}

/// Closes the latest open supposition, and keeps its marks.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_accept(game: Option<&mut logigrid_game>) -> logigrid_code {
    change(game, |game| Ok(game.accept()?))
}

/// How many suppositions are open.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_depth(
    game: Option<&logigrid_game>,
    depth: Out<usize>,
) -> logigrid_code {
    answer(depth, || need(game).map(|it| it.inner.depth()))
}

/// Makes the marks of a hint, as one move.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_apply(
    game: Option<&mut logigrid_game>,
    hint: Option<&logigrid_step>,
) -> logigrid_code {
    change(game, |game| Ok(apply(game, need(hint)?)?))
}

/// Strikes a clue out, or restores it. This is the player's note, and hints ignore it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_strike(
    game: Option<&mut logigrid_game>,
    clue: usize,
    struck: bool,
) -> logigrid_code {
    change(game, |game| Ok(game.strike(ClueId::new(clue), struck)?))
}

/// Takes back the last move, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_undo(game: Option<&mut logigrid_game>) -> logigrid_code {
    change(game, |game| Ok(game.undo()?))
}

/// Makes again the move that was last undone, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_redo(game: Option<&mut logigrid_game>) -> logigrid_code {
    change(game, |game| Ok(game.redo()?))
}

/// Whether there is a move to undo.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_can_undo(
    game: Option<&logigrid_game>,
    can: Out<bool>,
) -> logigrid_code {
    answer(can, || need(game).map(|it| it.inner.can_undo()))
}

/// Whether there is a move to redo.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_can_redo(
    game: Option<&logigrid_game>,
    can: Out<bool>,
) -> logigrid_code {
    answer(can, || need(game).map(|it| it.inner.can_redo()))
}
