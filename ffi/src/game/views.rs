//! What a game shows: its cells, its log, its chart and its progress.

use logigrid::{ChartRow, Fact, Grounds};

use super::logigrid_game;
use crate::lists::logigrid_index_list;
use crate::marks::indexes_of;
use crate::prelude::*;

/// What a cell shows.
#[repr(C)]
pub enum logigrid_cell {
    /// Nothing.
    LOGIGRID_CELL_BLANK = 0,
    /// A cross.
    LOGIGRID_CELL_CROSS = 1,
    /// A tick.
    LOGIGRID_CELL_TICK = 2,
}

impl From<Option<bool>> for logigrid_cell {
    fn from(shown: Option<bool>) -> Self {
        match shown {
            None => Self::LOGIGRID_CELL_BLANK,
            Some(false) => Self::LOGIGRID_CELL_CROSS,
            Some(true) => Self::LOGIGRID_CELL_TICK,
        }
    }
}

/// Why a hint or the assistance made a mark. The texts that it gives last as long as it does.
pub struct logigrid_grounds {
    inner: Grounds<Fact>,
    texts: Texts,
}

/// The lines of a chart.
pub struct logigrid_chart(Vec<ChartRow>);

exports!(
    /// What a cell shows.
    fn logigrid_game_cell(game: &logigrid_game, a: usize, b: usize, cell: Out<logigrid_cell>) {
        game.inner.shown(game.mark(a, b, true))?.into()
    }

    /// Writes the cells of two categories, a line for each item of the first. `count` is the room in
    /// `cells`, and must be the product of the two numbers of items.
    fn logigrid_game_grid(
        game: &logigrid_game,
        down: usize,
        across: usize,
        cells: OutArray<logigrid_cell>,
        count: usize,
    ) {
        let [down, across] = [down, across].map(logigrid::CategoryId::new);
        let grid = game.inner.grid(down, across)?.concat();
        if grid.len() != count {
            let size = grid.len();
            return Err(Failure::range(format!(
                "this grid has {size} cells; give room for that many"
            )));
        }
        cells.fill(grid.into_iter().map(Into::into))?;
    }

    /// How many marks are on the board. The log has an entry for each.
    fn logigrid_game_entry_count(game: &logigrid_game, count: Out<usize>) {
        game.inner.log().len()
    }

    /// One entry: its mark; its author, which is "locked", "player", "supposition", "hint",
    /// "revealed" or "automatic"; and how many suppositions it is made under. Entries are in order,
    /// each automatic one after the marks that it rests on.
    fn logigrid_game_entry(
        game: &logigrid_game,
        index: usize,
        a: Out<usize>,
        b: Out<usize>,
        together: Out<bool>,
        author: Out<*const c_char>,
        depth: Out<usize>,
    ) {
        let entry = at(game.inner.log(), index, "entry")?;
        let (a, b, together) = indexes_of(entry.mark)?;
        (a, b, together, game.texts.lend(entry.author.as_str()), entry.depth)
    }

    /// Why an entry was made, for the caller to free; null for a mark that a person made.
    fn logigrid_game_grounds(
        game: &logigrid_game,
        index: usize,
        grounds: Out<*mut logigrid_grounds>,
    ) {
        let found = game.inner.grounds(at(game.inner.log(), index, "entry")?)?;
        give_optional(found.map(|inner| logigrid_grounds { inner, texts: Texts::default() }))
    }

    /// The name of the technique.
    fn logigrid_grounds_technique(grounds: &logigrid_grounds, technique: Out<*const c_char>) {
        grounds.texts.lend(grounds.inner.technique.as_str())
    }

    /// The argument in words.
    fn logigrid_grounds_text(grounds: &logigrid_grounds, text: Out<*const c_char>) {
        grounds.texts.lend(&grounds.inner.text)
    }

    /// The clues that it used.
    fn logigrid_grounds_clues(grounds: &logigrid_grounds, clues: Out<*mut logigrid_index_list>) {
        give(grounds.inner.clues[..].into())
    }

    /// How many marks it used.
    fn logigrid_grounds_premise_count(grounds: &logigrid_grounds, count: Out<usize>) {
        grounds.inner.premises.len()
    }

    /// One of them: its cell, and whether it is a tick.
    fn logigrid_grounds_premise(
        grounds: &logigrid_grounds,
        index: usize,
        a: Out<usize>,
        b: Out<usize>,
        together: Out<bool>,
    ) {
        indexes_of(*at(&grounds.inner.premises, index, "premise")?)?
    }

    /// Frees them.
    fn logigrid_grounds_free(grounds: Box<logigrid_grounds>);

    /// How many cells have a pencil mark.
    fn logigrid_game_pencil_mark_count(game: &logigrid_game, count: Out<usize>) {
        game.inner.pencil_marks().len()
    }

    /// One of them: its cell, and whether it is a tick.
    fn logigrid_game_pencil_mark(
        game: &logigrid_game,
        index: usize,
        a: Out<usize>,
        b: Out<usize>,
        together: Out<bool>,
    ) {
        indexes_of(*at(&game.inner.pencil_marks(), index, "pencil mark")?)?
    }

    /// The clues that are struck out.
    fn logigrid_game_struck(game: &logigrid_game, clues: Out<*mut logigrid_index_list>) {
        give(game.inner.struck()[..].into())
    }

    /// The rows known so far, for the caller to free: a line for each item of the category `by`.
    fn logigrid_game_chart(game: &logigrid_game, by: usize, chart: Out<*mut logigrid_chart>) {
        give(logigrid_chart(game.inner.chart(logigrid::CategoryId::new(by))?))
    }

    /// One line, from 0: its leading item, then the items that are known to go with that.
    fn logigrid_chart_line(
        chart: &logigrid_chart,
        index: usize,
        items: Out<*mut logigrid_index_list>,
    ) {
        let line = at(&chart.0, index, "line")?;
        let all = std::iter::once(&line.lead).chain(&line.items);
        give(logigrid_index_list(all.map(|item| item.index()).collect()))
    }

    /// Frees a chart.
    fn logigrid_chart_free(chart: Box<logigrid_chart>);

    /// How many cells of the board have a tick, a cross and neither.
    fn logigrid_game_cell_counts(
        game: &logigrid_game,
        ticks: Out<usize>,
        crosses: Out<usize>,
        blanks: Out<usize>,
    ) {
        let progress = game.inner.progress();
        (progress.ticks, progress.crosses, progress.blanks)
    }

    /// The places in the answer, one for each row in each other category or for each variable, and
    /// how many are filled in.
    fn logigrid_game_progress(game: &logigrid_game, answers: Out<usize>, answered: Out<usize>) {
        let progress = game.inner.progress();
        (progress.answers, progress.answered)
    }

    /// Whether all of those are filled in, rightly or not.
    fn logigrid_game_is_full(game: &logigrid_game, full: Out<bool>) {
        game.inner.is_full()
    }
);
