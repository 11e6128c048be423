//! A puzzle of any kind, and what the calls on it take and give.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::marks::foreign_mark;
use super::{Basis, Kind, ModelKind};
use crate::base::{Error, FaultKind, Language};
use crate::count::{Natural, Odds, Share};
use crate::model::{CallOptions, Mark, Options, Puzzle, Solution};
use crate::steps::Fact;
use crate::variables::{self, Model};

/// A puzzle whose kind is known only when the program runs. [`Kind::to_any`] makes one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AnyPuzzle {
    /// A grid of categories and clues.
    Grid(Puzzle),
    /// A model of variables, or a kind that stands on one.
    Model(AnyModel),
}

impl AnyPuzzle {
    /// The same puzzle, as by [`Puzzle::in_language`]. Any kind but a grid has only English.
    pub fn in_language(&self, language: &Language) -> Result<Self, Error> {
        match self {
            Self::Grid(puzzle) => Ok(Self::Grid(puzzle.in_language(language))),
            Self::Model(_) if language.is_english() => Ok(self.clone()),
            Self::Model(_) => {
                let message =
                    "a model or a Dominosa is worded only in English; leave out the language";
                Err(Error::invalid(FaultKind::Unsupported, message))
            }
        }
    }

    /// The puzzle as its own type, if it is of that type.
    pub fn downcast<K: Kind>(&self) -> Option<&K> {
        match self {
            Self::Grid(puzzle) => (puzzle as &dyn Any).downcast_ref(),
            Self::Model(model) => model.downcast(),
        }
    }
}

/// A [`ModelKind`] of any type. It is cheap to clone.
#[derive(Clone)]
pub struct AnyModel {
    kind: Arc<dyn ModelKind>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl AnyModel {
    /// The puzzle as its own type, if it is of that type.
    pub fn downcast<K: Kind>(&self) -> Option<&K> {
        (&*self.kind as &dyn Any).downcast_ref()
    }

    pub(crate) fn new<K: ModelKind + PartialEq>(kind: K) -> Self {
        Self { kind: Arc::new(kind), equals: |a, b| a.downcast_ref::<K>() == b.downcast_ref() }
    }
}

impl std::ops::Deref for AnyModel {
    type Target = dyn ModelKind;

    fn deref(&self) -> &dyn ModelKind {
        &*self.kind
    }
}

impl PartialEq for AnyModel {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.kind, &other.kind) || (self.equals)(&*self.kind, &*other.kind)
    }
}

impl Eq for AnyModel {}

impl fmt::Debug for AnyModel {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(formatter)
    }
}

/// The options of a call on any [`Kind`].
pub type AnyOptions = CallOptions<Fact>;

impl AnyOptions {
    /// Starts from these marks, such as those of steps or of [`Kind::find_mark`].
    #[must_use]
    pub fn given(mut self, marks: impl IntoIterator<Item: Into<Fact>>) -> Self {
        self.given = marks.into_iter().map(Into::into).collect();
        self
    }

    /// The same options, for the calls that only a grid has.
    pub fn for_grid(&self) -> Result<Options, Error> {
        self.convert(|&fact| Mark::try_from(fact))
    }

    /// The same options, for the calls of a model itself.
    pub fn for_model(&self, model: &Model) -> Result<variables::Options, Error> {
        self.convert(|&fact| model.mark(fact).ok_or_else(foreign_mark))
    }
}

/// A solution of a puzzle of any kind. It holds its puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AnySolution {
    /// Of a grid.
    Grid(Solution),
    /// Of a model, or of a kind that stands on one.
    Model(Assignment),
}

impl AnySolution {
    /// The puzzle that it solves.
    pub fn puzzle(&self) -> AnyPuzzle {
        match self {
            Self::Grid(solution) => AnyPuzzle::Grid(solution.puzzle().clone()),
            Self::Model(assignment) => AnyPuzzle::Model(assignment.kind.clone()),
        }
    }

    /// Whether the mark is one of its puzzle's, and is right in it.
    pub fn agrees_with(&self, mark: Fact) -> bool {
        match self {
            Self::Grid(solution) => Basis::Grid(solution.puzzle())
                .own_mark(mark)
                .is_ok_and(|mark| mark.as_mark().is_some_and(|mark| solution.agrees_with(mark))),
            Self::Model(Assignment { kind, choices }) => {
                let literal = kind.model().literal(mark);
                literal.is_some_and(|it| choices.binary_search(&it.choice).is_ok() == it.holds)
            }
        }
    }
}

/// A grid prints a line for each row, and any other kind prints in its own way.
impl fmt::Display for AnySolution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(solution) => {
                let lines: Vec<_> = solution.named_rows().map(|row| row.join(", ")).collect();
                formatter.write_str(&lines.join("\n"))
            }
            Self::Model(assignment) => assignment.fmt(formatter),
        }
    }
}

/// A solution of a [`ModelKind`]. It prints in that kind's own way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assignment {
    pub(super) kind: AnyModel,
    pub(super) choices: Vec<usize>,
}

impl Assignment {
    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &AnyModel {
        &self.kind
    }

    /// The choices that are true, in rising order. Of an exact cover, they are its options.
    pub fn choices(&self) -> &[usize] {
        &self.choices
    }

    /// The value of each variable.
    pub fn values(&self) -> variables::Solution {
        variables::Solution::of_choices(self.kind.model(), self.choices.iter().copied())
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.kind.voice().solution(&self.choices))
    }
}

impl AnyModel {
    /// A solution of its model, as one of this kind.
    pub fn solution(&self, values: &variables::Solution) -> AnySolution {
        self.choosing(values.choices())
    }

    pub(crate) fn choosing(&self, choices: Vec<usize>) -> AnySolution {
        AnySolution::Model(Assignment { kind: self.clone(), choices })
    }
}

/// The odds of every mark of a puzzle of any kind.
#[derive(Debug, Clone)]
pub enum AnyOdds {
    /// Of a grid.
    Grid(Odds),
    /// Of a model, or of a kind that stands on one.
    Model(variables::Odds),
}

impl From<Odds> for AnyOdds {
    fn from(odds: Odds) -> Self {
        Self::Grid(odds)
    }
}

impl From<variables::Odds> for AnyOdds {
    fn from(odds: variables::Odds) -> Self {
        Self::Model(odds)
    }
}

impl AnyOdds {
    /// The number of solutions.
    pub fn total(&self) -> &Natural {
        match self {
            Self::Grid(odds) => odds.total(),
            Self::Model(odds) => odds.total(),
        }
    }

    /// The share of the solutions in which a mark is right.
    pub fn of(&self, mark: Fact) -> Result<Share, Error> {
        match self {
            Self::Grid(odds) => {
                let Mark { a, b, together } = mark.try_into()?;
                let (share, total) = (odds.together(a, b)?, odds.total());
                Ok(if together {
                    share
                } else {
                    Share::new(total.less(share.favourable()), total.clone())
                })
            }
            Self::Model(odds) => odds.of(odds.model().mark(mark).ok_or_else(foreign_mark)?),
        }
    }
}
