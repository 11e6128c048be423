//! No solution, one, or several.

use crate::base::{Error, Halt, Meter, StopReason};
use crate::lower::Lowering;
use crate::model::formula::Statement;
use crate::model::{Options, Puzzle, Scope, Solution};
use crate::network::Lit;
use crate::{bit_parallel, search};

/// How many solutions there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Status {
    /// There is exactly one.
    Unique,
    /// There are at least two.
    Multiple,
    /// There is none.
    None,
    /// A limit ended the search first.
    Unknown,
}

impl Status {
    /// The status's stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Unknown => "unknown",
        }
    }
}

/// What solving found. `S` is the solution of the kind of puzzle that was solved.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<S = Solution> {
    /// How many solutions there are.
    pub status: Status,
    /// A solution. There may be one even where the status is unknown.
    pub solution: Option<S>,
    /// A second solution, where there are several.
    pub other: Option<S>,
    /// The limit that ended the search, where the status is unknown.
    pub stopped: Option<StopReason>,
}

impl<S> Outcome<S> {
    /// The outcome of a search that reports up to two solutions.
    #[inline]
    pub(crate) fn of(
        search: impl FnOnce(&mut dyn FnMut(S)) -> Result<(), Halt>,
    ) -> Result<Self, Error> {
        let (mut solution, mut other) = (None, None);
        let stopped = match search(&mut |found| {
            *(if solution.is_none() { &mut solution } else { &mut other }) = Some(found)
        }) {
            Ok(()) => None,
            Err(Halt::Stopped(reason)) => Some(reason),
            Err(failure) => return Err(failure.into()),
        };
        let status = match (&solution, &other, stopped) {
            (_, Some(_), _) => Status::Multiple,
            (_, None, Some(_)) => Status::Unknown,
            (Some(_), None, None) => Status::Unique,
            (None, None, None) => Status::None,
        };
        Ok(Self { status, solution, other, stopped })
    }

    /// The same outcome with each solution converted.
    pub fn map<T>(self, mut convert: impl FnMut(S) -> T) -> Outcome<T> {
        Outcome {
            status: self.status,
            solution: self.solution.map(&mut convert),
            other: self.other.map(convert),
            stopped: self.stopped,
        }
    }
}

impl Puzzle {
    /// Finds a solution, and goes on to a second one or to the proof that there is none.
    ///
    /// A limit is no error here: it gives [`Status::Unknown`].
    pub fn solve(&self, options: &Options) -> Result<Outcome, Error> {
        let (scope, mut meter) = options.start(self)?;
        Outcome::of(|report| report_solutions(self, &scope, &[], 2, &mut meter, report))
    }
}

/// Up to `at_most` solutions in which the further statements are true too.
pub(crate) fn find(
    puzzle: &Puzzle,
    scope: &Scope,
    also: &[Statement],
    at_most: usize,
    meter: &mut Meter,
) -> Result<Vec<Solution>, Halt> {
    let mut found = Vec::new();
    report_solutions(puzzle, scope, also, at_most, meter, &mut |solution| found.push(solution))?;
    Ok(found)
}

#[inline]
fn report_solutions(
    puzzle: &Puzzle,
    scope: &Scope,
    also: &[Statement],
    at_most: usize,
    meter: &mut Meter,
    report: &mut dyn FnMut(Solution),
) -> Result<(), Halt> {
    if (1..=2).contains(&at_most)
        && bit_parallel::find(puzzle, scope, also, at_most, meter, report)?
    {
        return Ok(());
    }
    let mut lowering = Lowering::new(puzzle, scope, meter)?;
    also.iter().try_for_each(|statement| lowering.require(statement, true, Lit::TRUE))?;
    let Lowering { network, encoding, meter, .. } = lowering;
    search::find(network, at_most, meter, &mut |domains| report(encoding.solution(domains)))
}
