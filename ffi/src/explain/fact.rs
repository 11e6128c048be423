//! Facts: what steps use and conclude.
//!
//! Ask for a fact's kind first. A function for one kind fails on any other.

use std::sync::Arc;

use logigrid::{Error, Fact, FaultKind, Mark, ToText};

use super::subject::Source;
use crate::prelude::*;
use crate::wording::logigrid_sentence;

/// Something that is known of every solution, or supposed.
pub struct logigrid_fact {
    inner: Fact,
    source: Arc<dyn Source>,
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
    pub(super) fn new(source: &Arc<dyn Source>, inner: Fact) -> Self {
        Self { inner, source: Arc::clone(source) }
    }

    pub(super) fn each(source: &Arc<dyn Source>, facts: &[Fact]) -> Vec<Self> {
        facts.iter().map(|&fact| Self::new(source, fact)).collect()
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
        match (self.inner, self.source.grid()) {
            (Fact::Tie { a, b, .. }, _) => vec![a, b],
            (Fact::Count { tally, .. }, Some(puzzle)) => puzzle.tally_marks(tally),
            _ => Vec::new(),
        }
    }

    fn statement(&self) -> Result<String, Failure> {
        let puzzle = self.source.grid().ok_or_else(|| other_kind("fact of a grid puzzle"))?;
        Ok(puzzle.fact_expr(self.inner)?.to_text()?)
    }
}

fn other_kind(wanted: &str) -> Failure {
    let message = format!("this fact is no {wanted}; ask `logigrid_fact_kind` first");
    Error::invalid(FaultKind::Argument, message).into()
}

/// Its kind.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_kind(
    fact: Option<&logigrid_fact>,
    kind: Out<logigrid_kind_of_fact>,
) -> logigrid_code {
    answer(kind, || need(fact)?.kind())
}

/// A mark's two items, and whether it is a tick.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_mark(
    fact: Option<&logigrid_fact>,
    a: Out<usize>,
    b: Out<usize>,
    together: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (a, b, together) = (a.slot()?, b.slot()?, together.slot()?);
        let it = need(fact)?;
        let Fact::Mark(mark) = it.inner else { return Err(other_kind("mark")) };
        a.set(mark.a.index());
        b.set(mark.b.index());
        together.set(mark.together);
        Ok(())
    })
}

/// A value's variable, its index among that variable's values, and whether the variable has it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_value(
    fact: Option<&logigrid_fact>,
    variable: Out<usize>,
    value: Out<usize>,
    holds: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (variable, value, holds) = (variable.slot()?, value.slot()?, holds.slot()?);
        let it = need(fact)?;
        let Fact::Value { variable: owner, value: index, holds: has } = it.inner else {
            return Err(other_kind("value"));
        };
        variable.set(owner);
        value.set(index);
        holds.set(has);
        Ok(())
    })
}

/// A truth's clue, and whether that is true.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_truth(
    fact: Option<&logigrid_fact>,
    clue: Out<usize>,
    holds: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (clue, holds) = (clue.slot()?, holds.slot()?);
        let it = need(fact)?;
        let Fact::Truth { clue: id, holds: is_true } = it.inner else {
            return Err(other_kind("truth"));
        };
        clue.set(id.index());
        holds.set(is_true);
        Ok(())
    })
}

/// The least and the most that a count can be.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_bounds(
    fact: Option<&logigrid_fact>,
    min: Out<usize>,
    max: Out<usize>,
) -> logigrid_code {
    guard(|| {
        let (min, max) = (min.slot()?, max.slot()?);
        let it = need(fact)?;
        let Fact::Count { min: least, max: most, .. } = it.inner else {
            return Err(other_kind("count"));
        };
        min.set(least as usize);
        max.set(most as usize);
        Ok(())
    })
}

/// Whether a tie's members stand or fall together.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_alike(
    fact: Option<&logigrid_fact>,
    alike: Out<bool>,
) -> logigrid_code {
    answer(alike, || match need(fact)?.inner {
        Fact::Tie { alike, .. } => Ok(alike),
        _ => Err(other_kind("tie")),
    })
}

/// How many marks a count or a tie is about; 0 for any other fact.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_member_count(
    fact: Option<&logigrid_fact>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || need(fact).map(|it| it.members().len()))
}

/// One of them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_member(
    fact: Option<&logigrid_fact>,
    index: usize,
    a: Out<usize>,
    b: Out<usize>,
    together: Out<bool>,
) -> logigrid_code {
    guard(|| {
        let (a, b, together) = (a.slot()?, b.slot()?, together.slot()?);
        let it = need(fact)?;
        let mark = *at(&it.members(), index, "member")?;
        a.set(mark.a.index());
        b.set(mark.b.index());
        together.set(mark.together);
        Ok(())
    })
}

/// What it says, for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_sentence(
    fact: Option<&logigrid_fact>,
    sentence: Out<*mut logigrid_sentence>,
) -> logigrid_code {
    answer(sentence, || {
        let it = need(fact)?;
        Ok(give(it.source.say_fact(it.inner)?.into()))
    })
}

/// A fact of a grid puzzle as `.lg` text, to ask about or to add as a clue. The caller frees it.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_fact_statement(
    fact: Option<&logigrid_fact>,
    text: Out<*mut c_char>,
) -> logigrid_code {
    answer(text, || {
        let it = need(fact)?;
        Ok(give_text(&it.statement()?))
    })
}
