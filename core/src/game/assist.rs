//! The marks that are made for the player.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::board::{Playfield, Shown, is_tick, signed};
use super::entry::{Cause, own_mark};
use super::{Author, Entry};
use crate::base::{Error, Limits, Meter, Sort};
use crate::kind::Kind;
use crate::model::lookup::named;
use crate::steps::{Fact, Level, Method, Step, Technique};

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
    /// The last cell of a line, or the last value of a variable, is ticked.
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
        field: &Playfield,
        mut marks: Vec<Fact>,
        limits: &Limits,
    ) -> Result<Vec<Step>, Error> {
        let (method, meter) = (self.method().board(field.board), &mut Meter::start(limits));
        let mut steps = Vec::new();
        if self > Self::Routine {
            let options = field.options(marks.clone(), limits);
            let mut run = field.puzzle.basis().run(&options, method, meter)?;
            while let Some(step) = run.next(meter)? {
                marks.extend(step.conclusions.iter().filter(|fact| fact.is_entry()));
                steps.push(step);
            }
        }
        if self > Self::None {
            steps.extend(field.cells().routine(&marks, method, meter)?);
        }
        Ok(steps)
    }
}

named!(Assistance, "assistance");

/// Every mark on the board, the automatic ones included.
#[derive(Debug, Clone)]
pub(super) struct Log<M> {
    /// Each automatic mark follows the last mark that it rests on.
    pub(super) entries: Vec<Entry<M>>,
    pub(super) shown: Shown,
}

impl<M: TryFrom<Fact>> Log<M> {
    pub(super) fn new(
        field: &Playfield,
        made: Vec<Entry<Fact>>,
        assistance: Assistance,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let steps = assistance.steps(field, made.iter().map(|it| it.mark).collect(), limits)?;
        let mut shown: Shown =
            made.iter().map(|it| (signed(it.mark, true), is_tick(it.mark))).collect();
        let mut placed: Vec<(usize, Entry<Fact>)> = (1..).zip(made).collect();
        let mut origins: BTreeMap<Fact, (usize, usize)> =
            placed.iter().map(|(place, it)| (it.mark, (*place, it.depth))).collect();
        for step in steps.into_iter().map(Arc::new) {
            let cited = step.premises.iter().filter_map(|fact| origins.get(fact));
            let (place, depth) =
                cited.fold((0, 0), |most, it| (it.0.max(most.0), it.1.max(most.1)));
            origins.extend(step.conclusions.iter().map(|&fact| (fact, (place, depth))));
            for &mark in step.conclusions.iter().filter(|fact| fact.is_entry()) {
                shown.entry(signed(mark, true)).or_insert_with(|| {
                    let cause = Cause::Step(Arc::clone(&step));
                    placed.push((place, Entry { mark, author: Author::Automatic, depth, cause }));
                    is_tick(mark)
                });
            }
        }
        placed.order_by_key(|&(place, _)| place);
        let own = |(_, Entry { mark, author, depth, cause })| {
            Some(Entry { mark: own_mark(mark)?, author, depth, cause })
        };
        Ok(Self { entries: placed.into_iter().filter_map(own).collect(), shown })
    }
}
