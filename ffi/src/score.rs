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

exports!(
    /// Makes an answer with every cell blank.
    fn logigrid_answer_new(made: Out<*mut logigrid_answer>) {
        give(logigrid_answer(Answer::new()))
    }

    /// Frees an answer.
    fn logigrid_answer_free(answer: Box<logigrid_answer>);

    /// Fills in one cell with the items that the row has there, which may be none. A cell that is
    /// filled twice in different ways is wrong.
    fn logigrid_answer_add_cell(
        answer: &mut logigrid_answer,
        row: usize,
        category: usize,
        items: Array<usize>,
        count: usize,
    ) {
        let items = items.get(count)?.iter().map(|&item| ItemId::new(item)).collect();
        let row = (CategoryId::ROWS, vec![ItemId::new(row)]);
        answer.0.add_row([row, (CategoryId::new(category), items)]);
    }

    /// Marks an answer.
    fn logigrid_puzzle_score(
        puzzle: &logigrid_puzzle,
        answer: &logigrid_answer,
        options: Option<&logigrid_options>,
        score: Out<*mut logigrid_score>,
    ) {
        let answer = &answer.0;
        for (category, items) in answer.rows().iter().flatten() {
            puzzle.category(category.index())?;
            items.iter().try_for_each(|item| puzzle.item(item.index()).map(drop))?;
        }
        give(logigrid_score(puzzle.inner.score(answer, &options_of(options, &puzzle.inner)?)?))
    }

    /// Frees a score.
    fn logigrid_score_free(score: Box<logigrid_score>);

    /// Whether the answer is whole, and is a solution.
    fn logigrid_score_solved(score: &logigrid_score, solved: Out<bool>) {
        score.0.solved
    }

    /// How many cells are right, wrong and blank.
    fn logigrid_score_cells(
        score: &logigrid_score,
        right: Out<usize>,
        wrong: Out<usize>,
        blank: Out<usize>,
    ) {
        let score = &score.0;
        (score.right, score.wrong, score.blank)
    }

    /// How many clues the filled cells break, whatever the blank ones hold.
    fn logigrid_score_broken_count(score: &logigrid_score, count: Out<usize>) {
        score.0.broken.len()
    }

    /// One of those clues.
    fn logigrid_score_broken(score: &logigrid_score, index: usize, clue: Out<usize>) {
        at(&score.0.broken, index, "broken clue")?.index()
    }
);
