//! Evaluating a grid that is filled in by hand, with no search.

use logigrid::{Evaluation, Filling};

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

/// Makes a filling with nothing marked but what the categories state.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_filling_new(
    puzzle: Option<&logigrid_puzzle>,
    filling: Out<*mut logigrid_filling>,
) -> logigrid_code {
    logigrid_puzzle::read(puzzle, filling, |it| {
        Ok(give(logigrid_filling {
            inner: Filling::new(&it.inner),
            puzzle: it.inner.clone().into(),
        }))
    })
}

/// Makes a filling with all the ticks, crosses and truth values of a solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_filling_from_solution(
    solution: Option<&logigrid_solution>,
    filling: Out<*mut logigrid_filling>,
) -> logigrid_code {
    answer(filling, || {
        let solution = &need(solution)?.inner;
        Ok(give(logigrid_filling {
            inner: solution.into(),
            puzzle: solution.puzzle().clone().into(),
        }))
    })
}

/// Frees a filling.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_filling_free(filling: Option<Box<logigrid_filling>>) {
    release(filling);
}

/// Ticks, crosses or clears the cell of a row and an item. `mark` is a `logigrid_truth`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_filling_set(
    filling: Option<&mut logigrid_filling>,
    row: usize,
    item: usize,
    mark: u32,
) -> logigrid_code {
    guard(|| {
        let logigrid_filling { inner, puzzle } = need(filling)?;
        let row = in_range(row, puzzle.inner.row_count(), "row")?;
        Ok(inner.set(row, puzzle.item(item)?, truth_of(mark)?)?)
    })
}

/// Sets or clears the truth value of a testimony or doubtful clue. `truth` is a `logigrid_truth`.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_filling_set_truth(
    filling: Option<&mut logigrid_filling>,
    clue: usize,
    truth: u32,
) -> logigrid_code {
    guard(|| {
        let logigrid_filling { inner, puzzle } = need(filling)?;
        Ok(inner.set_truth(puzzle.clue(clue)?.id(), truth_of(truth)?)?)
    })
}

/// Crosses every cell that is still open, so that the ticks made so far are all there are.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_filling_cross_the_rest(
    filling: Option<&mut logigrid_filling>,
) -> logigrid_code {
    guard(|| need(filling).map(|filling| filling.inner.cross_the_rest()))
}

/// Reads every clue on the filling.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_filling_evaluate(
    filling: Option<&logigrid_filling>,
    options: Option<&logigrid_options>,
    evaluation: Out<*mut logigrid_evaluation>,
) -> logigrid_code {
    answer(evaluation, || {
        let logigrid_filling { inner, puzzle } = need(filling)?;
        Ok(give(logigrid_evaluation(inner.evaluate(&options_of(options, &puzzle.inner)?)?)))
    })
}

/// Frees an evaluation.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_evaluation_free(evaluation: Option<Box<logigrid_evaluation>>) {
    release(evaluation);
}

/// Whether the filling is a solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_evaluation_is_solution(
    evaluation: Option<&logigrid_evaluation>,
    truth: Out<logigrid_truth>,
) -> logigrid_code {
    answer(truth, || Ok(need(evaluation)?.0.is_solution.into()))
}

/// Whether the categories' bounds, `truthful`, `lying` and `false clues` are met.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_evaluation_fits(
    evaluation: Option<&logigrid_evaluation>,
    truth: Out<logigrid_truth>,
) -> logigrid_code {
    answer(truth, || Ok(need(evaluation)?.0.fits.into()))
}

/// How many clues are broken, and how many are neither met nor broken yet; and how many of the
/// options' marks are broken.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_evaluation_counts(
    evaluation: Option<&logigrid_evaluation>,
    broken: Out<usize>,
    open: Out<usize>,
    broken_marks: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (broken, open, broken_marks) = (broken.slot()?, open.slot()?, broken_marks.slot()?);
        let evaluation = &need(evaluation)?.0;
        broken.set(evaluation.broken.len());
        open.set(evaluation.open.len());
        broken_marks.set(evaluation.broken_marks.len());
        Ok(())
    })
}

/// One of the broken clues.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_evaluation_broken(
    evaluation: Option<&logigrid_evaluation>,
    index: usize,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || Ok(at(&need(evaluation)?.0.broken, index, "broken clue")?.index()))
}

/// One of the open clues.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_evaluation_open(
    evaluation: Option<&logigrid_evaluation>,
    index: usize,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || Ok(at(&need(evaluation)?.0.open, index, "open clue")?.index()))
}

/// One of the broken marks.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_evaluation_broken_mark(
    evaluation: Option<&logigrid_evaluation>,
    index: usize,
    a: Out<usize>,
    b: Out<usize>,
    together: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (a, b, together) = (a.slot()?, b.slot()?, together.slot()?);
        let mark = at(&need(evaluation)?.0.broken_marks, index, "broken mark")?;
        a.set(mark.a.index());
        b.set(mark.b.index());
        together.set(mark.together);
        Ok(())
    })
}
