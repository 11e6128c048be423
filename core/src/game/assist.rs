//! The marks that are made for the player.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::entry::Cause;
use super::position::{Cell, Table, cell_of};
use super::{Author, Entry};
use crate::base::{Error, Limits, Meter};
use crate::model::{Mark, Scope, lookup};
use crate::reason::{Solver, routine};
use crate::steps::{Fact, Level, Method, Run, Step, Technique};

/// How much is marked for the player. Each includes those before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Assistance {
    /// Nothing.
    #[default]
    None,
    /// A line that has its ticks is crossed out.
    CrossOuts,
    /// Two items of one row share their marks.
    Transpositions,
    /// The last cell of a line is ticked: all that needs no clue.
    Routine,
    /// The clues are used, with the easy techniques.
    Easy,
    /// With the medium ones too.
    Medium,
    /// With the hard ones too.
    Hard,
    /// All that follows is marked.
    All,
}

impl Assistance {
    /// All of them, least first.
    pub const ALL: &'static [Self] = &[
        Self::None,
        Self::CrossOuts,
        Self::Transpositions,
        Self::Routine,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::All,
    ];

    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::CrossOuts => "cross_outs",
            Self::Transpositions => "transpositions",
            Self::Routine => "routine",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::All => "all",
        }
    }

    fn method(self) -> Method {
        let all = Method::new();
        match self {
            Self::None => all.only([]),
            Self::CrossOuts => all.only([Technique::CrossOut]),
            Self::Transpositions => Self::CrossOuts.method().with(Technique::Transposition),
            Self::Routine => Self::Transpositions.method().with(Technique::LastOneStanding),
            Self::Easy => all.up_to(Level::Easy),
            Self::Medium => all.up_to(Level::Medium),
            Self::Hard => all.up_to(Level::Hard),
            Self::All => all,
        }
    }

    /// The steps that it makes from some marks. Wrong marks raise no alarm: reasoning stops short
    /// of the contradiction, and the routine goes on round it.
    fn steps(
        self,
        table: &Table,
        mut marks: Vec<Mark>,
        limits: &Limits,
    ) -> Result<Vec<Step>, Error> {
        let (method, meter) = (self.method().board(table.board), &mut Meter::start(limits));
        let mut steps = Vec::new();
        if self > Self::Routine {
            let scope = Scope { given: marks.clone(), kept: None };
            let mut run =
                Run::new(Solver::start(&table.puzzle, &scope, table.board, meter)?, method);
            while let Some(step) = run.next(meter)? {
                marks.extend(step.marks());
                steps.push(step);
            }
        }
        if self > Self::None {
            steps.extend(routine(&table.puzzle, &marks, method, meter)?);
        }
        Ok(steps)
    }
}

impl fmt::Display for Assistance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl FromStr for Assistance {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let all = Self::ALL.iter().copied();
        let found = all.clone().find(|known| known.as_str() == name);
        Ok(found.ok_or_else(|| lookup::unknown("assistance", name, all.map(Self::as_str)))?)
    }
}

/// Every mark on the board, the automatic ones included.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Log {
    /// Each automatic mark follows the last mark that it rests on.
    pub(super) entries: Vec<Entry>,
    pub(super) cells: BTreeMap<Cell, bool>,
}

impl Log {
    pub(super) fn new(
        table: &Table,
        made: Vec<Entry>,
        assistance: Assistance,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let steps = assistance.steps(table, made.iter().map(|it| it.mark).collect(), limits)?;
        let mut cells: BTreeMap<_, _> =
            made.iter().map(|it| (cell_of(it.mark), it.mark.together)).collect();
        let mut placed: Vec<(usize, Entry)> = (1..).zip(made).collect();
        let mut origins: BTreeMap<Fact, (usize, usize)> =
            placed.iter().map(|(place, it)| (it.mark.into(), (*place, it.depth))).collect();
        for step in steps.into_iter().map(Arc::new) {
            let cited = step.premises.iter().filter_map(|fact| origins.get(fact));
            let (place, depth) =
                cited.fold((0, 0), |most, it| (it.0.max(most.0), it.1.max(most.1)));
            origins.extend(step.conclusions.iter().map(|&fact| (fact, (place, depth))));
            for mark in step.marks() {
                cells.entry(cell_of(mark)).or_insert_with(|| {
                    let cause = Cause::Step(Arc::clone(&step));
                    placed.push((place, Entry { mark, author: Author::Automatic, depth, cause }));
                    mark.together
                });
            }
        }
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self { entries: placed.into_iter().map(|(_, entry)| entry).collect(), cells })
    }
}
