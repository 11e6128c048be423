//! One step of an explanation, as data.

use std::any::Any;
use std::sync::Arc;

use super::account::Telling;
use super::{Argument, Fact, PartId, Source, Technique};
use crate::model::{CategoryId, ClueId, Mark};

/// One deduction. Its conclusions follow from just its clues and premises, with the shape of the
/// categories and the `truthful`, `lying` and `false clues` lines.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of argument.
    pub technique: Technique,
    /// Who and what the argument is about.
    pub argument: Argument,
    /// The clues that it uses, in listed order.
    pub clues: Vec<ClueId>,
    /// The parts of those clues that it uses. A clue with no part here is used whole.
    pub parts: Vec<PartId>,
    /// The earlier facts that it uses.
    pub premises: Vec<Fact>,
    /// The new facts. There are none if the clues and premises contradict each other.
    pub conclusions: Vec<Fact>,
    /// In a contradiction, the fact that the argument leads to and that a premise denies.
    pub clash: Option<Fact>,
    /// The steps inside a supposition.
    pub substeps: Vec<Step>,
    /// In a walk-through, the inferences that this step tells, in order, and the plain readings of
    /// clues that they cite. The fields above cover them all. Empty if there is just one.
    pub folded: Vec<Step>,
    /// In a walk-through, the numbers, from 1, of the earlier printed steps that it leans on.
    pub uses: Vec<usize>,
    /// Where a clue is read by other names for the rows: each part in use, and whose names they are.
    pub(crate) instances: Vec<(PartId, CategoryId)>,
    pub(crate) telling: Option<Box<Telling>>,
    pub(crate) origin: Origin,
}

/// The puzzle that a step was handed out for. It is no part of what the step says.
#[derive(Clone, Default)]
pub(crate) struct Origin(Option<Arc<dyn Any + Send + Sync>>);

impl Origin {
    pub(crate) fn new(puzzle: impl Any + Send + Sync) -> Self {
        Self(Some(Arc::new(puzzle)))
    }

    pub(crate) fn is<P: Any + PartialEq>(&self, puzzle: &P) -> bool {
        self.0.as_ref().and_then(|own| own.downcast_ref()) == Some(puzzle)
    }

    pub(crate) fn stamp(&self, step: &mut Step) {
        step.origin = self.clone();
        step.substeps.iter_mut().chain(&mut step.folded).for_each(|inner| self.stamp(inner));
    }
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Origin {}

impl std::fmt::Debug for Origin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("..")
    }
}

impl Step {
    /// A step that cites and concludes nothing yet.
    pub(crate) fn new(technique: Technique, argument: Argument) -> Self {
        Self {
            technique,
            argument,
            clues: Vec::new(),
            parts: Vec::new(),
            premises: Vec::new(),
            conclusions: Vec::new(),
            clash: None,
            substeps: Vec::new(),
            folded: Vec::new(),
            uses: Vec::new(),
            instances: Vec::new(),
            telling: None,
            origin: Origin::default(),
        }
    }

    /// The marks of a grid among its conclusions.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + '_ {
        self.conclusions.iter().filter_map(|fact| fact.as_mark())
    }

    /// The marks among its premises.
    pub fn premise_marks(&self) -> impl Iterator<Item = Mark> + '_ {
        self.premises.iter().filter_map(|fact| fact.as_mark())
    }

    /// Where a reader of the walk-through finds a fact that it uses. A fact that is given,
    /// supposed or found in this very step has no source.
    pub fn source(&self, fact: Fact) -> Option<&Source> {
        let tellings = [self].into_iter().chain(&self.folded).filter_map(|it| it.telling.as_ref());
        tellings.flat_map(|it| &it.sources).find(|(own, _)| *own == fact).map(|(_, source)| source)
    }

    /// Whether it shows that its clues and premises cannot all hold.
    pub fn is_contradiction(&self) -> bool {
        self.conclusions.is_empty()
    }

    /// Whether it is a cross-out or a transposition that needs no clue. Among variables, where the
    /// lines are themselves rules, every cross-out is.
    pub fn is_routine(&self) -> bool {
        let of_variables =
            matches!(self.argument, Argument::Variables { .. } | Argument::Rules { .. });
        matches!(self.technique, Technique::CrossOut | Technique::Transposition)
            && (self.clues.is_empty() || of_variables)
    }

    /// How deep its suppositions go: 0 if it has none.
    pub fn depth(&self) -> usize {
        let inner = self.substeps.iter().map(Self::depth).max().unwrap_or(0);
        inner + usize::from(self.is_supposition())
    }

    /// Puts its clues and parts in listed order, each once.
    pub(crate) fn sort_clues(&mut self) {
        self.clues.sort_unstable();
        self.clues.dedup();
        self.parts.sort_unstable();
        self.parts.dedup();
        self.instances.sort_unstable();
        self.instances.dedup();
    }

    /// The parts of a clue that it uses, each with the category that names their rows.
    pub(crate) fn instances_of(&self, clue: ClueId) -> Vec<(CategoryId, usize)> {
        let renamed = self.instances.iter().filter(|(part, _)| part.clue == clue);
        let mut all: Vec<_> = renamed.map(|&(part, names)| (names, part.index)).collect();
        if all.is_empty() {
            let parts = self.parts.iter().filter(|part| part.clue == clue);
            all.extend(parts.map(|part| (CategoryId::ROWS, part.index)));
        }
        all.sort_unstable();
        all
    }

    pub(crate) fn is_supposition(&self) -> bool {
        matches!(self.argument, Argument::Refutation(_) | Argument::Cases)
    }
}
