//! The account: what a reader is told of the steps, and in what order.
//!
//! A `plan` orders the deductions for the least `effort`. They go on a `chart`, which knows how each
//! fact came to be known. The `selection` keeps what the answer needs, resting on facts that were
//! said, and `paragraphs` makes printed steps of that. Words are the job of `wording`.

mod chart;
mod effort;
mod paragraphs;
mod plan;
mod selection;

use super::{Fact, Naming, Step};
use crate::base::Halt;
use crate::model::lookup::named;
use crate::model::{CategoryId, ClueId, Puzzle};
use chart::Chart;
pub(crate) use chart::tick_for;
pub(super) use plan::Planner;

/// How much of each argument a walk-through spells out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Every reason.
    #[default]
    Full,
    /// The same steps for the back of a book, with reasons cut down to the numbers of the clues.
    Brief,
}

impl Style {
    /// All styles.
    pub const ALL: &'static [Self] = &[Self::Full, Self::Brief];

    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Brief => "brief",
        }
    }
}

named!(Style, "style");

/// Where a reader finds a fact that a printed step uses.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Source {
    /// The clue says so, with no other fact.
    Clue(ClueId),
    /// The printed step with this number. Inside a supposition it has several parts, as 3.2 has.
    Step(Vec<usize>),
}

/// A fact that an argument needs, and the facts that were said which show it: itself, or ticks
/// that rule it in or out at a glance.
pub(crate) type Ground = (Fact, Vec<Fact>);

/// How a step is told in an account.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Telling {
    pub(crate) style: Style,
    pub(crate) grounds: Vec<Ground>,
    pub(crate) sources: Vec<(Fact, Source)>,
    /// The clues of the argument itself. A model's step also cites the rules behind its grounds.
    pub(crate) argued_from: Vec<ClueId>,
    /// Those of them that a reader needs no reminder of.
    pub(crate) familiar: Vec<ClueId>,
    /// Whether its facts show what a short clue says, so that the number of that is enough.
    pub(crate) is_evident: bool,
    /// What the sentence before it found, or supposed.
    pub(crate) just_said: Vec<Fact>,
    /// Whether a line of its crosses has others too, so that what they leave is not all open.
    pub(crate) is_partial: bool,
}

/// What an account is of, and for.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    /// The grid, whose rows let ticks stand for crosses.
    pub(crate) grid: Option<&'a Puzzle>,
    /// The category whose items are the rows' names, and so the shortest way to speak of them.
    pub(crate) names: CategoryId,
    pub(crate) style: Style,
}

impl<'a> Setting<'a> {
    pub(super) fn new(grid: Option<&'a Puzzle>, names: Naming, style: Style) -> Self {
        Self { grid, names: grid.map_or(CategoryId::ROWS, names), style }
    }
}

/// Drops what a step need not cite.
pub(crate) type Tighten<'a> = &'a mut dyn FnMut(&mut Step) -> Result<(), Halt>;

/// Deductions in an order that is sound, ready to be told.
pub(crate) struct Account<'a> {
    chart: Chart<'a>,
    style: Style,
    /// Whether its steps may cite more than they need.
    is_loose: bool,
}

impl<'a> Account<'a> {
    /// Of steps from the full log. The `asked` facts are told outright, however plain they are.
    pub(crate) fn of_log(
        setting: Setting<'a>,
        (given, steps): (&[Fact], &[Step]),
        asked: &[Fact],
    ) -> Self {
        let mut chart = Chart::new(setting, asked.iter().copied().collect());
        given.iter().for_each(|&fact| chart.suppose(fact));
        steps.iter().for_each(|step| chart.push(step.clone()));
        Self { chart, style: setting.style, is_loose: false }
    }

    pub(super) fn loose(self, is_loose: bool) -> Self {
        Self { is_loose, ..self }
    }

    /// The numbered steps that show these facts, and any contradiction.
    pub(crate) fn steps(self, answer: &[Fact], tighten: Tighten<'_>) -> Result<Vec<Step>, Halt> {
        self.told(answer, true, tighten)
    }

    /// The same steps, for one paragraph: they cite each other by no number.
    pub(super) fn passage(self, answer: &[Fact], tighten: Tighten<'_>) -> Result<Vec<Step>, Halt> {
        self.told(answer, false, tighten)
    }

    fn told(
        self,
        answer: &[Fact],
        is_numbered: bool,
        tighten: Tighten<'_>,
    ) -> Result<Vec<Step>, Halt> {
        let inferences = selection::select(self.chart, answer, self.is_loose, tighten)?;
        Ok(paragraphs::write(inferences, self.style, is_numbered))
    }
}
