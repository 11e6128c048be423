//! What a call on a model starts from, and how long it may take.

use super::model::{Literal, Model, Parts, Rule};
use super::terms::Mark;
use crate::base::{Error, FaultKind, Meter, Sort};
use crate::model::{CallOptions, ClueId};

/// The options of a call on a model.
pub type Options = CallOptions<Mark>;

impl Options {
    /// Starts from these marks. One that a declared symmetry moves is refused, unless
    /// [`Self::clues`] says whether to keep that symmetry.
    #[must_use]
    pub fn given(mut self, marks: impl IntoIterator<Item: Into<Mark>>) -> Self {
        self.given = marks.into_iter().map(Into::into).collect();
        self
    }

    /// Checks the options against a model, and starts the clock.
    pub(crate) fn start(&self, model: &Model) -> Result<(Scope, Meter), Error> {
        let meter = Meter::start(&self.limits);
        Ok((self.scope(model)?, meter))
    }

    pub(crate) fn scope(&self, model: &Model) -> Result<Scope, Error> {
        let parts = &*model.0;
        let given = self.given.iter().map(|mark| parts.literal(mark)).collect::<Result<_, _>>()?;
        let scope =
            Scope::new(given, self.clues.clone().unwrap_or_else(|| model.clues().collect()));
        if let Some(stray) = scope.kept.last().filter(|last| last.index() >= parts.rules.len()) {
            let message = format!("there is no rule {}; use one of this model", stray.index());
            return Err(Error::invalid(FaultKind::Argument, message));
        } else if self.clues.is_none() && !scope.given.is_empty() {
            parts.rules.iter().try_for_each(|rule| keeps_symmetry(parts, rule, &scope.given))?;
        }
        Ok(scope)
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

/// The marks and rules in force, each in rising order and known to belong to the model.
#[derive(Debug, Clone)]
pub(crate) struct Scope {
    pub(crate) given: Vec<Literal>,
    pub(crate) kept: Vec<ClueId>,
}

impl Scope {
    pub(crate) fn new(mut given: Vec<Literal>, mut kept: Vec<ClueId>) -> Self {
        given.order();
        given.dedup();
        kept.order();
        kept.dedup();
        Self { given, kept }
    }

    pub(crate) fn rules<'p>(&self, parts: &'p Parts) -> impl Iterator<Item = &'p Rule> + Clone {
        self.kept.iter().map(|clue| &parts.rules[clue.index()])
    }
}
