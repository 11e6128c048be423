//! Marking someone's answer.
//!
//! A cell is one row in one category other than the first. Any solution counts as solving the
//! puzzle; where there are several, cells are marked against the one nearest the answer.

use logigrid::{Answer, CategoryId, ItemId, Score};

use crate::prelude::*;

/// Someone's answer, whole or partial. A cell that is not given is blank.
pub struct logigrid_answer(pub(crate) Answer);

/// How an answer fares.
pub struct logigrid_score(Score);

/// Makes an answer with every cell blank.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_new(made: Out<*mut logigrid_answer>) -> logigrid_code {
    answer(made, || Ok(give(logigrid_answer(Answer::new()))))
}

/// Frees an answer.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_free(answer: Option<Box<logigrid_answer>>) {
    release(answer);
}

/// Fills in one cell with the items that the row has there, which may be none. A cell that is
/// filled twice in different ways is wrong.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_answer_add_cell(
    answer: Option<&mut logigrid_answer>,
    row: usize,
    category: usize,
    items: Array<usize>,
    count: usize,
) -> logigrid_code {
    guard(|| {
        let items = items.get(count)?.iter().map(|&item| ItemId::new(item)).collect();
        let row = (CategoryId::ROWS, vec![ItemId::new(row)]);
        need(answer)?.0.add_row([row, (CategoryId::new(category), items)]);
        Ok(())
    })
}

/// Marks an answer.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_puzzle_score(
    puzzle: Option<&logigrid_puzzle>,
    answer: Option<&logigrid_answer>,
    options: Option<&logigrid_options>,
    score: Out<*mut logigrid_score>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, score, |it| {
        let answer = &need(answer)?.0;
        for (category, items) in answer.rows().iter().flatten() {
            it.category(category.index())?;
            items.iter().try_for_each(|item| it.item(item.index()).map(drop))?;
        }
        Ok(give(logigrid_score(it.inner.score(answer, &options_of(options, &it.inner)?)?)))
    })
}

/// Frees a score.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_score_free(score: Option<Box<logigrid_score>>) {
    release(score);
}

/// Whether the answer is whole, and is a solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_score_solved(
    score: Option<&logigrid_score>,
    solved: Out<bool>,
) -> logigrid_code {
    answer(solved, || Ok(need(score)?.0.solved))
}

/// How many cells are right, wrong and blank.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_score_cells(
    score: Option<&logigrid_score>,
    right: Out<usize>,
    wrong: Out<usize>,
    blank: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (right, wrong, blank) = (right.slot()?, wrong.slot()?, blank.slot()?);
        let score = &need(score)?.0;
        right.set(score.right);
        wrong.set(score.wrong);
        blank.set(score.blank);
        Ok(())
    })
}

/// How many clues the filled cells break, whatever the blank ones hold.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_score_broken_count(
    score: Option<&logigrid_score>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(score)?.0.broken.len()))
}

/// One of those clues.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_score_broken(
    score: Option<&logigrid_score>,
    index: usize,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || Ok(at(&need(score)?.0.broken, index, "broken clue")?.index()))
}
