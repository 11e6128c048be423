//! What a game shows: its cells, its log, its chart and its progress.

use logigrid::{ChartRow, Grounds, ItemId};

use super::logigrid_game;
use crate::lists::logigrid_index_list;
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
    inner: Grounds,
    texts: Texts,
}

/// The lines of a chart.
pub struct logigrid_chart(Vec<ChartRow>);

/// What the cell between two items shows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_cell(
    game: Option<&logigrid_game>,
    a: usize,
    b: usize,
    cell: Out<logigrid_cell>,
) -> logigrid_code {
    answer(cell, || {
        let it = need(game)?;
        Ok(it.inner.cell(ItemId::new(a), ItemId::new(b))?.into())
    })
}

/// Writes the cells of two categories, a line for each item of the first. `count` is the room in
/// `cells`, and must be the product of the two numbers of items.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_grid(
    game: Option<&logigrid_game>,
    down: usize,
    across: usize,
    cells: Out<logigrid_cell>,
    count: usize,
) -> logigrid_code {
    guard(|| {
        let [down, across] = [down, across].map(logigrid::CategoryId::new);
        let grid = need(game)?.inner.grid(down, across)?.concat();
        if grid.len() != count {
            let size = grid.len();
            return Err(Failure::range(format!(
                "this grid has {size} cells; give room for that many"
            )));
        }
        cells.slots(count)?.into_iter().zip(grid).for_each(|(slot, cell)| slot.set(cell.into()));
        Ok(())
    })
}

/// How many marks are on the board. The log has an entry for each.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_entry_count(
    game: Option<&logigrid_game>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(game).map(|it| it.inner.log().len()))
}

/// One entry: its mark; its author, which is "locked", "player", "supposition", "hint" or
/// "automatic"; and how many suppositions it is made under. Entries are in order, each automatic
/// one after the marks that it rests on.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_entry(
    game: Option<&logigrid_game>,
    index: usize,
    a: Out<usize>,
    b: Out<usize>,
    together: Out<bool>,
    author: Out<*const c_char>,
    depth: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (a, b, together, author, depth) =
            (a.slot()?, b.slot()?, together.slot()?, author.slot()?, depth.slot()?);
        let it = need(game)?;
        let entry = at(it.inner.log(), index, "entry")?;
        a.set(entry.mark.a.index());
        b.set(entry.mark.b.index());
        together.set(entry.mark.together);
        author.set(it.texts.lend(entry.author.as_str()));
        depth.set(entry.depth);
        Ok(())
    })
}

/// Why an entry was made, for the caller to free; null for a mark that a person made.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_grounds(
    game: Option<&logigrid_game>,
    index: usize,
    grounds: Out<*mut logigrid_grounds>,
) -> logigrid_code {
    answer(grounds, || {
        let game = &need(game)?.inner;
        let found = game.grounds(at(game.log(), index, "entry")?)?;
        let handle = found.map(|inner| logigrid_grounds { inner, texts: Texts::default() });
        Ok(handle.map_or(std::ptr::null_mut(), give))
    })
}

/// The name of the technique.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grounds_technique(
    grounds: Option<&logigrid_grounds>,
    technique: Out<*const c_char>,
) -> logigrid_code {
    answer(technique, || need(grounds).map(|it| it.texts.lend(it.inner.technique.as_str())))
}

/// The argument in words.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grounds_text(
    grounds: Option<&logigrid_grounds>,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || need(grounds).map(|it| it.texts.lend(&it.inner.text)))
}

/// The clues that it used.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grounds_clues(
    grounds: Option<&logigrid_grounds>,
    clues: Out<*mut logigrid_index_list>,
) -> logigrid_code {
    answer(clues, || need(grounds).map(|it| give(it.inner.clues[..].into())))
}

/// How many marks it used.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grounds_premise_count(
    grounds: Option<&logigrid_grounds>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(grounds)?.inner.premises.len()))
}

/// One of them: its two items, and whether it is a tick.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grounds_premise(
    grounds: Option<&logigrid_grounds>,
    index: usize,
    a: Out<usize>,
    b: Out<usize>,
    together: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (a, b, together) = (a.slot()?, b.slot()?, together.slot()?);
        let mark = at(&need(grounds)?.inner.premises, index, "premise")?;
        a.set(mark.a.index());
        b.set(mark.b.index());
        together.set(mark.together);
        Ok(())
    })
}

/// Frees them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grounds_free(grounds: Option<Box<logigrid_grounds>>) {
    release(grounds);
}

/// The clues that are struck out.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_struck(
    game: Option<&logigrid_game>,
    clues: Out<*mut logigrid_index_list>,
) -> logigrid_code {
    answer(clues, || need(game).map(|it| give(it.inner.struck()[..].into())))
}

/// The rows known so far, for the caller to free: a line for each item of the category `by`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_chart(
    game: Option<&logigrid_game>,
    by: usize,
    chart: Out<*mut logigrid_chart>,
) -> logigrid_code {
    answer(chart, || {
        let it = need(game)?;
        Ok(give(logigrid_chart(it.inner.chart(logigrid::CategoryId::new(by))?)))
    })
}

/// One line, from 0: its leading item, then the items that are known to go with that.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_chart_line(
    chart: Option<&logigrid_chart>,
    index: usize,
    items: Out<*mut logigrid_index_list>,
) -> logigrid_code {
    answer(items, || {
        let line = at(&need(chart)?.0, index, "line")?;
        let all = std::iter::once(&line.lead).chain(&line.items);
        Ok(give(logigrid_index_list(all.map(|item| item.index()).collect())))
    })
}

/// Frees a chart.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_chart_free(chart: Option<Box<logigrid_chart>>) {
    release(chart);
}

/// How many cells of the board have a tick, a cross and neither.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_cell_counts(
    game: Option<&logigrid_game>,
    ticks: Out<usize>,
    crosses: Out<usize>,
    blanks: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (ticks, crosses, blanks) = (ticks.slot()?, crosses.slot()?, blanks.slot()?);
        let it = need(game)?;
        let progress = it.inner.progress();
        ticks.set(progress.ticks);
        crosses.set(progress.crosses);
        blanks.set(progress.blanks);
        Ok(())
    })
}

/// The places in the answer, one for each row in each other category, and how many are filled in.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_progress(
    game: Option<&logigrid_game>,
    answers: Out<usize>,
    answered: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (answers, answered) = (answers.slot()?, answered.slot()?);
        let it = need(game)?;
        let progress = it.inner.progress();
        answers.set(progress.answers);
        answered.set(progress.answered);
        Ok(())
    })
}

/// Whether all of those are filled in, rightly or not.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_game_is_full(
    game: Option<&logigrid_game>,
    full: Out<bool>,
) -> logigrid_code {
    answer(full, || need(game).map(|it| it.inner.is_full()))
}
