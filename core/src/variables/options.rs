//! What a call on a model starts from, and how long it may take.

use super::model::{Literal, Model, Parts, Rule};
use super::terms::Mark;
use crate::base::{Error, FaultKind, Limits, Meter};
use crate::model::ClueId;

/// The options that all calls on a model share. The default is the whole model, without limits.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub(crate) given: Vec<Mark>,
    pub(crate) clues: Option<Vec<ClueId>>,
    pub(crate) limits: Limits,
}

impl Options {
    /// The whole model, without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from these marks. One that a declared symmetry moves is refused, unless
    /// [`Self::clues`] says whether to keep that symmetry.
    #[must_use]
    pub fn given(mut self, marks: impl IntoIterator<Item: Into<Mark>>) -> Self {
        self.given = marks.into_iter().map(Into::into).collect();
        self
    }

    /// Keeps only these rules.
    #[must_use]
    pub fn clues(mut self, clues: impl IntoIterator<Item = ClueId>) -> Self {
        self.clues = Some(clues.into_iter().collect());
        self
    }

    /// Bounds the call.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Checks the options against a model, and starts the clock.
    pub(crate) fn start(&self, model: &Model) -> Result<(Scope, Meter), Error> {
        let (meter, parts) = (Meter::start(&self.limits), &*model.0);
        let given = self.given.iter().map(|mark| parts.literal(mark));
        let mut given = given.collect::<Result<Vec<_>, _>>()?;
        given.sort_unstable();
        given.dedup();
        let mut kept = self.clues.clone().unwrap_or_else(|| model.clues().collect());
        kept.sort_unstable();
        kept.dedup();
        if let Some(stray) = kept.last().filter(|last| last.index() >= parts.rules.len()) {
            let message = format!("there is no rule {}; use one of this model", stray.index());
            return Err(Error::invalid(FaultKind::Argument, message));
        } else if self.clues.is_none() && !given.is_empty() {
            parts.rules.iter().try_for_each(|rule| keeps_symmetry(parts, rule, &given))?;
        }
        Ok((Scope { given, kept }, meter))
    }
}

/// A mark can tell apart the solutions that a symmetry takes as one, and so hide real ones.
fn keeps_symmetry(parts: &Parts, rule: &Rule, given: &[Literal]) -> Result<(), Error> {
    let moved = rule.moved(parts).unwrap_or_default().concat();
    let find = |choice| given.binary_search_by_key(choice, |literal| literal.choice).ok();
    let Some(at) = moved.iter().find_map(find) else { return Ok(()) };
    let message = format!(
        "the given mark `{}` breaks the symmetry `{}`; list the clues to keep, without it to \
         search all solutions, or with it to search only one of each class",
        parts.describe(given[at]),
        rule.label
    );
    Err(Error::invalid(FaultKind::Argument, message))
}

impl From<Limits> for Options {
    fn from(limits: Limits) -> Self {
        Self::new().limits(limits)
    }
}

/// The marks and rules in force, each in rising order and known to belong to the model.
#[derive(Debug, Clone)]
pub(crate) struct Scope {
    pub(crate) given: Vec<Literal>,
    pub(crate) kept: Vec<ClueId>,
}

impl Scope {
    pub(crate) fn rules<'p>(&self, parts: &'p Parts) -> impl Iterator<Item = &'p Rule> + Clone {
        self.kept.iter().map(|clue| &parts.rules[clue.index()])
    }
}

impl Model {
    /// These marks, and every rule.
    pub(crate) fn scope_from(&self, mut given: Vec<Literal>) -> Scope {
        given.sort_unstable();
        Scope { given, kept: self.clues().collect() }
    }
}
