//! What is wrong with a model as a puzzle.

use std::fmt;

use super::messages::Message::*;
use super::options::Scope;
use super::{Model, Options, Solution, VariableId, Voice};
use crate::base::{Error, Halt, Meter};
use crate::model::ClueId;
use crate::solve::Status;
use crate::steps::tighten::drop_needless;
use crate::wording::grammar::list;
use crate::wording::messages::tell;

/// What is wrong with a model as a puzzle. It prints as a report in English.
///
/// Rules are in listed order. A list that does not apply to the status is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The model.
    pub model: Model,
    /// How many solutions there are. It is never unknown: a limit gives [`Error::Stopped`].
    pub status: Status,
    /// A solution.
    pub solution: Option<Solution>,
    /// Several: another one.
    pub other: Option<Solution>,
    /// None: rules that conflict, and do not without any one of them. It is empty if the given
    /// marks clash by themselves.
    pub conflict: Vec<ClueId>,
    /// None: each rule without which the others have a solution.
    pub culprits: Vec<ClueId>,
    /// Several: the variables in which the two solutions differ.
    pub differences: Vec<VariableId>,
    /// One: the rules that are each not needed. They may not all be left out together.
    pub redundant: Vec<ClueId>,
}

impl Model {
    /// Up to `at_most` solutions.
    pub(super) fn find(
        &self,
        scope: &Scope,
        at_most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Solution>, Halt> {
        let mut found = Vec::new();
        self.search(scope, at_most, meter, &mut |solution| found.push(solution)).map(|()| found)
    }

    /// Says which rules conflict, where two solutions differ, or which rules are not needed.
    pub fn diagnose(&self, options: &Options) -> Result<Diagnosis, Error> {
        let (scope, mut meter) = options.start(self)?;
        let mut found = self.find(&scope, 2, &mut meter)?.into_iter();
        let status = [Status::None, Status::Unique, Status::Multiple][found.len()];
        let (solution, other) = (found.next(), found.next());
        let mut has_over = |count: usize, kept: &[ClueId]| {
            let scope = Scope { given: scope.given.clone(), kept: kept.to_vec() };
            self.find(&scope, count + 1, &mut meter).map(|found| found.len() > count)
        };
        let without =
            |clue| scope.kept.iter().copied().filter(|&it| it != clue).collect::<Vec<_>>();
        let (mut conflict, mut culprits, mut differences, mut redundant) =
            <(Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default();
        match (&solution, &other) {
            (None, _) => {
                conflict.clone_from(&scope.kept);
                drop_needless(&mut conflict, |kept| has_over(0, kept).map(|has| !has))?;
                for &clue in &conflict {
                    culprits.extend(has_over(0, &without(clue))?.then_some(clue));
                }
            }
            (Some(_), None) => {
                for &clue in &scope.kept {
                    redundant.extend((!has_over(1, &without(clue))?).then_some(clue));
                }
            }
            (Some(first), Some(second)) => {
                differences.extend(self.variables().filter(|&it| first[it] != second[it]));
            }
        }
        let model = self.clone();
        Ok(Diagnosis { model, status, solution, other, conflict, culprits, differences, redundant })
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = |clues: &[ClueId]| list(clues.iter().map(|&it| self.model.rule_name(it)));
        let sentences = match (&self.solution, &self.other) {
            (None, _) if self.conflict.is_empty() => vec![tell!((MarksClash))],
            (None, _) => {
                let cure = if self.culprits.is_empty() { NoCulprit } else { Culprits };
                let conflict = tell!((Conflict), rules = names(&self.conflict));
                vec![conflict, tell!((cure), rules = names(&self.culprits))]
            }
            (Some(_), None) if self.redundant.is_empty() => vec![tell!((Minimal))],
            (Some(_), None) => vec![tell!((Redundant), rules = names(&self.redundant))],
            (Some(first), Some(second)) => {
                let [first, second] = [first, second].map(|solution| {
                    let variables = &self.model.0.variables;
                    let mark = |at: usize| variables[at].literal(solution.indexes[at]);
                    let marks: Vec<_> =
                        self.differences.iter().map(|it| mark(it.index())).collect();
                    self.model.literals(&marks)
                });
                vec![tell!((Several), first = first, second = second)]
            }
        };
        let lines: Vec<_> = sentences.into_iter().map(|it| it.closed().to_string()).collect();
        formatter.write_str(&lines.join("\n"))
    }
}
