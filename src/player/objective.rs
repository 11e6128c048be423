//! A puzzle with an objective asks for a best solution, so a full board is held against one.

use super::host::options;
use crate::{AnyOptions, AnyPuzzle, Decimal, Error, Fact, Kind, Limits};

pub(super) struct Best<'p> {
    puzzle: &'p AnyPuzzle,
    options: AnyOptions,
    value: Decimal,
}

impl<'p> Best<'p> {
    /// There is none without an objective and a solution.
    pub(super) fn of(puzzle: &'p AnyPuzzle, limits: &Limits) -> Result<Option<Self>, Error> {
        let has_objective = match puzzle {
            AnyPuzzle::Grid(grid) => grid.draft().objective.is_some(),
            AnyPuzzle::Model(kind) => kind.model().objective().is_some(),
        };
        let options = options(puzzle, limits);
        let value = if has_objective { optimum(puzzle, &options)? } else { None };
        Ok(value.map(|value| Self { puzzle, options, value }))
    }

    /// Whether it is better than every solution that has these marks.
    pub(super) fn beats(&self, marks: Vec<Fact>) -> Result<bool, Error> {
        Ok(optimum(self.puzzle, &self.options.clone().given(marks))? != Some(self.value))
    }
}

fn optimum(puzzle: &AnyPuzzle, options: &AnyOptions) -> Result<Option<Decimal>, Error> {
    let best = puzzle.optimize_with(options, |_, _| Ok(()))?;
    best.stopped.map_or(Ok(best.value), |reason| Err(Error::Stopped(reason)))
}
