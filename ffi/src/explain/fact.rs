//! Facts: what steps use and conclude.
//!
//! Ask for a fact's kind first. A function for one kind fails on any other.

use logigrid::{AnyPuzzle, Error, Fact, FaultKind, Kind, Mark, ToText, Wording};

use crate::marks::indexes_of;
use crate::prelude::*;
use crate::wording::logigrid_sentence;

/// Something that is known of every solution, or supposed.
pub struct logigrid_fact {
    inner: Fact,
    puzzle: AnyPuzzle,
}

/// The kinds of fact. Later releases may add more.
#[repr(C)]
pub enum logigrid_kind_of_fact {
    /// A tick or a cross between two items.
    LOGIGRID_FACT_MARK = 0,
    /// A variable has a value, or does not.
    LOGIGRID_FACT_VALUE = 1,
    /// A testimony or a doubtful clue is true, or false.
    LOGIGRID_FACT_TRUTH = 2,
    /// The number of right marks among its members lies within bounds.
    LOGIGRID_FACT_COUNT = 3,
    /// Its two members stand or fall together, or exactly one is right.
    LOGIGRID_FACT_TIE = 4,
}

impl logigrid_fact {
    pub(super) fn new(puzzle: &AnyPuzzle, inner: Fact) -> Self {
        Self { inner, puzzle: puzzle.clone() }
    }

    pub(super) fn each(puzzle: &AnyPuzzle, facts: &[Fact]) -> Vec<Self> {
        facts.iter().map(|&fact| Self::new(puzzle, fact)).collect()
    }

    fn kind(&self) -> Result<logigrid_kind_of_fact, Failure> {
        Ok(match self.inner {
            Fact::Mark(_) => logigrid_kind_of_fact::LOGIGRID_FACT_MARK,
            Fact::Value { .. } => logigrid_kind_of_fact::LOGIGRID_FACT_VALUE,
            Fact::Truth { .. } => logigrid_kind_of_fact::LOGIGRID_FACT_TRUTH,
            Fact::Count { .. } => logigrid_kind_of_fact::LOGIGRID_FACT_COUNT,
            Fact::Tie { .. } => logigrid_kind_of_fact::LOGIGRID_FACT_TIE,
            _ => return Err(other_kind("kind that C can read")),
        })
    }

    fn members(&self) -> Vec<Mark> {
        match (self.inner, &self.puzzle) {
            (Fact::Tie { a, b, .. }, _) => vec![a, b],
            (Fact::Count { tally, .. }, AnyPuzzle::Grid(puzzle)) => puzzle.tally_marks(tally),
            _ => Vec::new(),
        }
    }
}

fn other_kind(wanted: &str) -> Failure {
    let message = format!("this fact is no {wanted}; ask `logigrid_fact_kind` first");
    Error::invalid(FaultKind::Argument, message).into()
}

exports!(
    /// Its kind.
    fn logigrid_fact_kind(fact: &logigrid_fact, kind: Out<logigrid_kind_of_fact>) {
        fact.kind()?
    }

    /// A mark's two items, and whether it is a tick.
    fn logigrid_fact_mark(fact: &logigrid_fact, a: Out<usize>, b: Out<usize>, together: Out<bool>) {
        let Fact::Mark(mark) = fact.inner else { return Err(other_kind("mark")) };
        indexes_of(mark)?
    }

    /// A value's variable, its index among that variable's values, and whether the variable has it.
    fn logigrid_fact_value(
        fact: &logigrid_fact,
        variable: Out<usize>,
        value: Out<usize>,
        holds: Out<bool>,
    ) {
        let Fact::Value { variable, value, holds } = fact.inner else {
            return Err(other_kind("value"));
        };
        (variable, value, holds)
    }

    /// A truth's clue, and whether that is true.
    fn logigrid_fact_truth(fact: &logigrid_fact, clue: Out<usize>, holds: Out<bool>) {
        let Fact::Truth { clue, holds } = fact.inner else { return Err(other_kind("truth")) };
        (clue.index(), holds)
    }

    /// The least and the most that a count can be.
    fn logigrid_fact_bounds(fact: &logigrid_fact, min: Out<usize>, max: Out<usize>) {
        let Fact::Count { min, max, .. } = fact.inner else { return Err(other_kind("count")) };
        (min as usize, max as usize)
    }

    /// Whether a tie's members stand or fall together.
    fn logigrid_fact_alike(fact: &logigrid_fact, alike: Out<bool>) {
        match fact.inner {
            Fact::Tie { alike, .. } => alike,
            _ => return Err(other_kind("tie")),
        }
    }

    /// How many marks a count or a tie is about; 0 for any other fact.
    fn logigrid_fact_member_count(fact: &logigrid_fact, count: Out<usize>) {
        fact.members().len()
    }

    /// One of them.
    fn logigrid_fact_member(
        fact: &logigrid_fact,
        index: usize,
        a: Out<usize>,
        b: Out<usize>,
        together: Out<bool>,
    ) {
        indexes_of(*at(&fact.members(), index, "member")?)?
    }

    /// What it says, for the caller to free.
    fn logigrid_fact_sentence(fact: &logigrid_fact, sentence: Out<*mut logigrid_sentence>) {
        give(fact.puzzle.wording().fact(fact.inner)?.into())
    }

    /// A fact of a grid puzzle as `.lg` text, to ask about or to add as a clue. The caller frees it.
    fn logigrid_fact_statement(fact: &logigrid_fact, text: Out<*mut c_char>) {
        let AnyPuzzle::Grid(grid) = &fact.puzzle else {
            return Err(other_kind("fact of a grid puzzle"));
        };
        give_text(&grid.fact_expr(fact.inner)?.to_text()?)
    }
);
