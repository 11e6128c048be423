//! Evaluating a grid that is filled in by hand, with no search.

use logigrid::{Evaluation, Filling};

use crate::marks::indexes_of;
use crate::prelude::*;

/// A grid filled in whole or in part: a tick, a cross or nothing for each row and item, and
/// perhaps a truth value for each testimony and doubtful clue.
pub struct logigrid_filling {
    inner: Filling,
    puzzle: logigrid_puzzle,
}

/// What the plain evaluator makes of a filling.
pub struct logigrid_evaluation(Evaluation);

/// A truth value that may not be settled yet.
#[repr(C)]
pub enum logigrid_truth {
    /// False, however the rest is filled in.
    LOGIGRID_TRUTH_FALSE = 0,
    /// True, however the rest is filled in.
    LOGIGRID_TRUTH_TRUE = 1,
    /// Not settled yet.
    LOGIGRID_TRUTH_OPEN = 2,
}

impl From<Option<bool>> for logigrid_truth {
    fn from(truth: Option<bool>) -> Self {
        match truth {
            Some(false) => Self::LOGIGRID_TRUTH_FALSE,
            Some(true) => Self::LOGIGRID_TRUTH_TRUE,
            None => Self::LOGIGRID_TRUTH_OPEN,
        }
    }
}

fn truth_of(truth: u32) -> Result<Option<bool>, Failure> {
    let known = [Some(false), Some(true), None].get(truth as usize).copied();
    known
        .ok_or_else(|| Failure::range(format!("{truth} is no truth value; use a `logigrid_truth`")))
}

exports!(
    /// Makes a filling with nothing marked but what the categories state.
    fn logigrid_filling_new(puzzle: &logigrid_puzzle, filling: Out<*mut logigrid_filling>) {
        give(logigrid_filling {
            inner: Filling::new(&puzzle.inner),
            puzzle: puzzle.inner.clone().into(),
        })
    }

    /// Makes a filling with all the ticks, crosses and truth values of a solution.
    fn logigrid_filling_from_solution(
        solution: &logigrid_solution,
        filling: Out<*mut logigrid_filling>,
    ) {
        let solution = &solution.inner;
        give(logigrid_filling { inner: solution.into(), puzzle: solution.puzzle().clone().into() })
    }

    /// Frees a filling.
    fn logigrid_filling_free(filling: Box<logigrid_filling>);

    /// Ticks, crosses or clears the cell of a row and an item. `mark` is a `logigrid_truth`.
    fn logigrid_filling_set(filling: &mut logigrid_filling, row: usize, item: usize, mark: u32) {
        let logigrid_filling { inner, puzzle } = filling;
        let row = in_range(row, puzzle.inner.row_count(), "row")?;
        inner.set(row, puzzle.item(item)?, truth_of(mark)?)?;
    }

    /// Sets or clears the truth value of a testimony or doubtful clue. `truth` is a `logigrid_truth`.
    fn logigrid_filling_set_truth(filling: &mut logigrid_filling, clue: usize, truth: u32) {
        let logigrid_filling { inner, puzzle } = filling;
        inner.set_truth(puzzle.clue(clue)?.id(), truth_of(truth)?)?;
    }

    /// Crosses every cell that is still open, so that the ticks made so far are all there are.
    fn logigrid_filling_cross_the_rest(filling: &mut logigrid_filling) {
        filling.inner.cross_the_rest();
    }

    /// Reads every clue on the filling.
    fn logigrid_filling_evaluate(
        filling: &logigrid_filling,
        options: Option<&logigrid_options>,
        evaluation: Out<*mut logigrid_evaluation>,
    ) {
        let logigrid_filling { inner, puzzle } = filling;
        give(logigrid_evaluation(inner.evaluate(&options_of(options, &puzzle.inner)?)?))
    }

    /// Frees an evaluation.
    fn logigrid_evaluation_free(evaluation: Box<logigrid_evaluation>);

    /// Whether the filling is a solution.
    fn logigrid_evaluation_is_solution(
        evaluation: &logigrid_evaluation,
        truth: Out<logigrid_truth>,
    ) {
        evaluation.0.is_solution.into()
    }

    /// Whether the categories' bounds, `truthful`, `lying` and `false clues` are met.
    fn logigrid_evaluation_fits(evaluation: &logigrid_evaluation, truth: Out<logigrid_truth>) {
        evaluation.0.fits.into()
    }

    /// How many clues are broken, and how many are neither met nor broken yet; and how many of the
    /// options' marks are broken.
    fn logigrid_evaluation_counts(
        evaluation: &logigrid_evaluation,
        broken: Out<usize>,
        open: Out<usize>,
        broken_marks: Out<usize>,
    ) {
        let evaluation = &evaluation.0;
        (evaluation.broken.len(), evaluation.open.len(), evaluation.broken_marks.len())
    }

    /// One of the broken clues.
    fn logigrid_evaluation_broken(
        evaluation: &logigrid_evaluation,
        index: usize,
        clue: Out<usize>,
    ) {
        at(&evaluation.0.broken, index, "broken clue")?.index()
    }

    /// One of the open clues.
    fn logigrid_evaluation_open(evaluation: &logigrid_evaluation, index: usize, clue: Out<usize>) {
        at(&evaluation.0.open, index, "open clue")?.index()
    }

    /// One of the broken marks.
    fn logigrid_evaluation_broken_mark(
        evaluation: &logigrid_evaluation,
        index: usize,
        a: Out<usize>,
        b: Out<usize>,
        together: Out<bool>,
    ) {
        indexes_of(*at(&evaluation.0.broken_marks, index, "broken mark")?)?
    }
);
