//! Starting the reasoner of a puzzle's basis, and what needs the search beside it.

use std::fmt;

use super::{AnyOptions, AnyPuzzle, AnySolution, Basis, Kind};
use crate::base::{Error, FaultKind, Limits, Meter};
use crate::reason::{GridReasoner, tighten};
use crate::solve::find;
use crate::steps::{AnyRun, Explanation, Fact, Method, Origin, Run, Step};
use crate::variables::reason::ModelReasoner;
use crate::wording::{Prose, Wording};

/// The most work spent on dropping what the shortened steps of a `why` no longer need to cite.
const TRIMMING: u64 = 200_000;

impl Basis<'_> {
    pub(crate) fn run(
        self,
        options: &AnyOptions,
        method: Method,
        meter: &mut Meter,
    ) -> Result<Box<dyn AnyRun>, Error> {
        Ok(match self {
            Self::Grid(puzzle) => {
                let scope = options.for_grid()?.scope(puzzle)?;
                let reasoner = GridReasoner::start(puzzle, &scope, method.board, meter)?;
                Box::new(Run::new(reasoner, method).named_by(Prose::names))
            }
            Self::Model(kind) => {
                let (model, techniques) = (kind.model(), kind.techniques());
                let scope = options.for_model(model)?.scope(model)?;
                Box::new(Run::new(ModelReasoner::new(model, techniques, &scope, meter)?, method))
            }
        })
    }
}

pub(crate) fn no_mark_is_right() -> Error {
    let message =
        "the clues contradict each other, so no mark is right; explain the puzzle to see which";
    Error::invalid(FaultKind::NoSolution, message)
}

impl AnyPuzzle {
    /// Up to `at_most` solutions, as part of a longer call.
    pub(crate) fn find(
        &self,
        options: &AnyOptions,
        at_most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<AnySolution>, Error> {
        match self {
            Self::Grid(puzzle) => {
                let found = find(puzzle, &options.for_grid()?.scope(puzzle)?, &[], at_most, meter)?;
                Ok(found.into_iter().map(AnySolution::Grid).collect())
            }
            Self::Model(kind) => {
                let (model, mut found) = (kind.model(), Vec::new());
                let scope = options.for_model(model)?.scope(model)?;
                model.search(&scope, at_most, meter, &mut |it| found.push(kind.solution(&it)))?;
                Ok(found)
            }
        }
    }

    pub(super) fn next_hint(
        self,
        options: &AnyOptions,
        method: Method,
    ) -> Result<Option<Step>, Error> {
        let meter = &mut Meter::start(&options.limits);
        if !self.find(options, 1, meter)?.is_empty() {
            let mut hint = self.basis().run(options, method, meter)?.hint(meter)?;
            let origin = Origin::new(self);
            hint.iter_mut().for_each(|step| origin.stamp(step));
            return Ok(hint);
        }
        let unmarked = AnyOptions { given: Vec::new(), ..options.clone() };
        if options.given.is_empty() || self.find(&unmarked, 1, meter)?.is_empty() {
            return Err(no_mark_is_right());
        }
        let message = "a mark is wrong, since no solution agrees with them all; take back the wrong ones first";
        Err(Error::invalid(FaultKind::WrongMarks, message))
    }
}

impl<K: Kind> Explanation<K> {
    /// The same explanation, with its puzzle's type put aside.
    pub fn into_any(self) -> Explanation<AnyPuzzle> {
        let puzzle = self.puzzle().to_any();
        self.of(puzzle)
    }

    /// Only the steps behind this mark or its opposite. There are none if it was given, or if the
    /// explanation does not make it.
    pub fn behind(&self, mark: impl Into<Fact>, limits: &Limits) -> Result<Vec<Step>, Error> {
        let (basis, meter) = (self.puzzle().basis(), &mut Meter::start(limits));
        let mut trim = |step: &mut Step| {
            let mut tight = step.clone();
            let left = TRIMMING.saturating_sub(meter.spent());
            let done = meter.within(left, |meter| match basis {
                Basis::Grid(puzzle) => tighten(puzzle, &mut tight, meter),
                Basis::Model(kind) => kind.model().tighten(&mut tight, meter),
            })?;
            if done.is_some() {
                *step = tight;
            }
            Ok(())
        };
        let grid = match basis {
            Basis::Grid(puzzle) => Some(puzzle),
            Basis::Model(_) => None,
        };
        Ok(self.account_of(basis.own_mark(mark.into())?, (grid, Prose::names), &mut trim)?)
    }
}

impl<K: Kind> fmt::Display for Explanation<K> {
    /// The walk-through, in Prose.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.puzzle().wording().walkthrough(self) {
            Ok(words) => words.fmt(formatter),
            Err(error) => error.fmt(formatter),
        }
    }
}
