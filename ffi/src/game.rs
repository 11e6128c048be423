//! Games: a player's marks with their history, for the author of a puzzle app.
//!
//! A call that fails changes nothing. A move that would change nothing succeeds, and is not
//! recorded. Nothing is compared with the solution until a check or a hint is asked for.
//!
//! A cell is given by `a` and `b`: two items of a grid, or in a model a variable and the index of a
//! value. A flag has one cell, which is listed under the value 1. The calls that speak of categories
//! refuse a game on a model, with the fault kind `unsupported`.

mod check;
mod views;

use logigrid::{AnyPuzzle, Board, ClueId, Fact, Game, GameRecord, Kind, Move};

use crate::explain::logigrid_step;
use crate::marks::mark_at;
use crate::options::given_of;
use crate::prelude::*;
use crate::variables::model::logigrid_model;
use views::logigrid_cell;

/// A player's marks on a puzzle or a model. The names that it gives last as long as it does.
pub struct logigrid_game {
    pub(crate) inner: Game<AnyPuzzle>,
    texts: Texts,
}

impl logigrid_game {
    fn start(
        puzzle: &AnyPuzzle,
        board: Board,
        options: Option<&logigrid_options>,
    ) -> Result<Self, Failure> {
        let mut record = GameRecord::new(puzzle, board);
        record.locked = given_of(options).to_vec();
        Ok(Self { inner: Game::from_record(record, limits_of(options))?, texts: Texts::default() })
    }

    fn mark(&self, a: usize, b: usize, holds: bool) -> Fact {
        mark_at(self.inner.puzzle(), a, b, holds)
    }
}

exports!(
    /// Starts a game without assistance, on the board "pairs" (every two categories) or "rows" (each
    /// against the rows). The marks given in the options are locked, and their limits bound each call.
    fn logigrid_game_new(
        puzzle: &logigrid_puzzle,
        board: &str,
        options: Option<&logigrid_options>,
        game: Out<*mut logigrid_game>,
    ) {
        give(logigrid_game::start(&puzzle.inner.to_any(), board.parse()?, options)?)
    }

    /// The same on a model, which has a cell for each value of each variable.
    fn logigrid_model_game(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        game: Out<*mut logigrid_game>,
    ) {
        give(logigrid_game::start(&model.kind, Board::Pairs, options)?)
    }

    /// Resumes a saved game, with its history. The limits of the options bound this call as a whole,
    /// and each later one.
    fn logigrid_game_from_json(
        json: &str,
        options: Option<&logigrid_options>,
        game: Out<*mut logigrid_game>,
    ) {
        let inner = logigrid::game_from_json(json, limits_of(options))?;
        give(logigrid_game { inner, texts: Texts::default() })
    }

    /// Writes versioned JSON, with the puzzle and every move, for the caller to free. A puzzle that
    /// holds a callback is refused.
    fn logigrid_game_to_json(game: &logigrid_game, json: Out<*mut c_char>) {
        give_text(&logigrid::game_to_json(game.inner.record())?)
    }

    /// Frees a game.
    fn logigrid_game_free(game: Box<logigrid_game>);

    /// The puzzle of a game on a grid, for the caller to free.
    fn logigrid_game_puzzle(game: &logigrid_game, puzzle: Out<*mut logigrid_puzzle>) {
        give(game.inner.puzzle().grid("`logigrid_game_puzzle`")?.clone().into())
    }

    /// The model of a game on one, for the caller to free.
    fn logigrid_game_model(game: &logigrid_game, model: Out<*mut logigrid_model>) {
        give(logigrid_model::of(game.inner.puzzle())?)
    }

    /// The name of its board.
    fn logigrid_game_board(game: &logigrid_game, board: Out<*const c_char>) {
        game.texts.lend(game.inner.board().as_str())
    }

    /// Bounds each later call by the limits of the options; null lifts them.
    fn logigrid_game_set_limits(game: &mut logigrid_game, options: Option<&logigrid_options>) {
        game.inner.set_limits(limits_of(options));
    }

    /// How much is marked for the player.
    fn logigrid_game_assistance(game: &logigrid_game, assistance: Out<*const c_char>) {
        game.texts.lend(game.inner.assistance().as_str())
    }

    /// Changes that, for the marks made so far too. Each of these includes those before it: "none",
    /// "cross_outs", "transpositions", "routine" (all that needs no clue), "easy", "medium", "hard"
    /// (the clues, up to that level) and "all".
    fn logigrid_game_set_assistance(game: &mut logigrid_game, assistance: &str) {
        game.inner.set_assistance(assistance.parse()?)?;
    }

    /// The app's own text, which is saved with the game and never read. The caller frees it.
    fn logigrid_game_data(game: &logigrid_game, data: Out<*mut c_char>) {
        give_text(game.inner.data())
    }

    /// Replaces it.
    fn logigrid_game_set_data(game: &mut logigrid_game, data: &str) {
        game.inner.set_data(data);
    }

    /// Makes a tick (`together`) or a cross in a cell. It overrules an automatic mark.
    fn logigrid_game_set(game: &mut logigrid_game, a: usize, b: usize, together: bool) {
        game.inner.set(game.mark(a, b, together))?;
    }

    /// Deletes a mark, however early, and with it the automatic marks that have no other cause.
    fn logigrid_game_clear(game: &mut logigrid_game, a: usize, b: usize) {
        game.inner.play(Move::Clear(game.mark(a, b, true)))?;
    }

    /// Goes from blank to cross to tick and back, and gives what the cell then shows.
    fn logigrid_game_cycle(game: &mut logigrid_game, a: usize, b: usize, cell: Out<logigrid_cell>) {
        game.inner.cycle_mark(game.mark(a, b, true))?.into()
    }

    /// Makes a mark that opens a supposition. Suppositions may nest.
    fn logigrid_game_suppose(game: &mut logigrid_game, a: usize, b: usize, together: bool) {
        game.inner.suppose(game.mark(a, b, together))?;
    }

    /// Takes back the latest open supposition and all that followed it.
    fn logigrid_game_take_back(game: &mut logigrid_game) {
        game.inner.take_back()?;
    }

    /// Closes the latest open supposition, and keeps its marks.
    fn logigrid_game_accept(game: &mut logigrid_game) {
        game.inner.accept()?;
    }

    /// How many suppositions are open.
    fn logigrid_game_depth(game: &logigrid_game, depth: Out<usize>) {
        game.inner.depth()
    }

    /// Makes the marks of a hint, as one move. The step of another puzzle is refused.
    fn logigrid_game_apply(game: &mut logigrid_game, hint: &logigrid_step) {
        game.inner.apply(&hint.inner)?;
    }

    /// Strikes a clue out, or restores it. This is the player's note, and hints ignore it.
    fn logigrid_game_strike(game: &mut logigrid_game, clue: usize, struck: bool) {
        game.inner.strike(ClueId::new(clue), struck)?;
    }

    /// Pencils a tick (`together`) or a cross into a cell: a note that is never checked, and from
    /// which nothing follows.
    fn logigrid_game_pencil(game: &mut logigrid_game, a: usize, b: usize, together: bool) {
        game.inner.pencil(game.mark(a, b, together))?;
    }

    /// Rubs out a cell's pencil mark.
    fn logigrid_game_erase(game: &mut logigrid_game, a: usize, b: usize) {
        game.inner.erase(game.mark(a, b, true))?;
    }

    /// Takes away all but the locked marks, with the suppositions, pencil marks and strikes. It is a
    /// move, so it can be undone, and the count of hints stays.
    fn logigrid_game_restart(game: &mut logigrid_game) {
        game.inner.restart()?;
    }

    /// Takes back the last move, if there is one.
    fn logigrid_game_undo(game: &mut logigrid_game) {
        game.inner.undo()?;
    }

    /// Makes again the move that was last undone, if there is one.
    fn logigrid_game_redo(game: &mut logigrid_game) {
        game.inner.redo()?;
    }

    /// Whether there is a move to undo.
    fn logigrid_game_can_undo(game: &logigrid_game, can: Out<bool>) {
        game.inner.can_undo()
    }

    /// Whether there is a move to redo.
    fn logigrid_game_can_redo(game: &logigrid_game, can: Out<bool>) {
        game.inner.can_redo()
    }
);
