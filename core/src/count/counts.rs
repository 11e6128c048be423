//! How many solutions a grid puzzle has.

use super::{Natural, solutions};
use crate::base::{Error, FaultKind, Halt, Meter};
use crate::lower::Lowering;
use crate::model::formula::Statement;
use crate::model::{CategoryId, ClueId, Options, Puzzle, Scope};
use crate::network::Lit;

impl Puzzle {
    /// The exact number of solutions. A limit gives [`Error::Stopped`], never a part of the count.
    pub fn count(&self, options: &Options) -> Result<Natural, Error> {
        self.count_with(None, None, options)
    }

    /// The number of ways to fill just these categories that some solution has, as in "how many
    /// different sets of thieves?". The rows always count, so the first category adds nothing.
    pub fn count_on(&self, categories: &[CategoryId], options: &Options) -> Result<Natural, Error> {
        self.count_with(Some(categories), None, options)
    }

    /// Whether there are at least so many solutions. It stops as soon as it knows.
    pub fn has_at_least(
        &self,
        count: impl Into<Natural>,
        options: &Options,
    ) -> Result<bool, Error> {
        let count = count.into();
        Ok(self.count_with(None, Some(&count), options)? == count)
    }

    /// Whether [`Self::count_on`] would give at least so many. It stops as soon as it knows.
    pub fn has_at_least_on(
        &self,
        count: impl Into<Natural>,
        categories: &[CategoryId],
        options: &Options,
    ) -> Result<bool, Error> {
        let count = count.into();
        Ok(self.count_with(Some(categories), Some(&count), options)? == count)
    }

    /// For each clue in force, the number of solutions when it alone is left out.
    pub fn counts_without(&self, options: &Options) -> Result<Vec<(ClueId, Natural)>, Error> {
        self.count_for_each_clue(options, |clue, other| other != clue)
    }

    /// For each clue in force, the number of solutions under it and those before it.
    pub fn counts_in_order(&self, options: &Options) -> Result<Vec<(ClueId, Natural)>, Error> {
        self.count_for_each_clue(options, |clue, other| other <= clue)
    }

    fn count_for_each_clue(
        &self,
        options: &Options,
        stays: fn(ClueId, ClueId) -> bool,
    ) -> Result<Vec<(ClueId, Natural)>, Error> {
        let (scope, mut meter) = options.start(self)?;
        let all = || self.clues().map(|clue| clue.id());
        let count = |clue| {
            meter.charge(self.clues().len() / 16)?;
            let kept = all().map(|other| scope.keeps(other) && stays(clue, other)).collect();
            let scope = Scope { kept: Some(kept), ..scope.clone() };
            Ok((clue, count_where(self, &scope, None, &mut meter)?))
        };
        all().filter(|&clue| scope.keeps(clue)).map(count).collect()
    }

    fn count_with(
        &self,
        categories: Option<&[CategoryId]>,
        ceiling: Option<&Natural>,
        options: &Options,
    ) -> Result<Natural, Error> {
        let (scope, mut meter) = options.start(self)?;
        let Some(categories) = categories else {
            let network = Lowering::new(self, &scope, &mut meter)?.network;
            return Ok(solutions(network, None, ceiling, &mut meter)?);
        };
        let count = self.categories().len();
        if let Some(index) = categories.iter().map(|id| id.index()).find(|&index| index >= count) {
            let message =
                format!("there is no category with index {index}; the puzzle has {count}");
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        let Lowering { network, encoding, .. } = Lowering::facing_rows(self, &scope, &mut meter)?;
        let chosen = (0..count).map(CategoryId::new).filter(|id| categories.contains(id));
        let shown: Vec<_> = chosen.flat_map(|category| encoding.vars(category)).collect();
        Ok(solutions(network, Some(&shown), ceiling, &mut meter)?)
    }
}

/// The number of solutions in which the statement, if there is one, is true too.
pub(super) fn count_where(
    puzzle: &Puzzle,
    scope: &Scope,
    statement: Option<&Statement>,
    meter: &mut Meter,
) -> Result<Natural, Halt> {
    let mut lowering = Lowering::new(puzzle, scope, meter)?;
    statement.into_iter().try_for_each(|statement| lowering.require(statement, true, Lit::TRUE))?;
    solutions(lowering.network, None, None, meter)
}
