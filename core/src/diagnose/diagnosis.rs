//! The whole diagnosis.

use super::settled::differences;
use super::suggestions::RIVALS;
use super::{Case, Repair, Review, Sticking, Suggestion};
use crate::base::{Error, FaultKind, Limits};
use crate::model::formula::Statement;
use crate::model::{CategoryId, ClueId, Mark, Options, Puzzle, Solution};
use crate::solve::{Answer, Status};
use crate::steps::{Explanation, Method};

/// What is wrong with a puzzle, and what to change. It prints as a report in English.
///
/// Clues are in listed order. A list that does not apply to the status is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The marks that it was diagnosed under.
    pub given: Vec<Mark>,
    /// How many solutions there are. It is never unknown: a limit gives [`Error::Stopped`].
    pub status: Status,
    /// A solution: the one intended, if the clues allow it.
    pub solution: Option<Solution>,
    /// Several: another one.
    pub other: Option<Solution>,
    /// None: clues that conflict, and do not without any one of them. It is empty if the given
    /// marks, the categories and the lines about liars leave no solution by themselves.
    pub conflict: Vec<ClueId>,
    /// None: the smallest sets of clues whose removal leaves a solution. All are of one size.
    pub repairs: Vec<Repair>,
    /// Whether there are further repairs, past [`Review::max_repairs`].
    pub more_repairs: bool,
    /// Several: every tick and cross that all solutions share.
    pub settled: Vec<Mark>,
    /// Several: the marks against the rows that are right in `solution` and wrong in `other`.
    pub differences: Vec<Mark>,
    /// Several: clues that together make `solution` the only one, with none to spare. There are
    /// none if an answer is intended that the clues do not allow.
    pub suggestions: Vec<Suggestion>,
    /// One: the clues that are each not needed. They may not all be left out together.
    pub redundant: Vec<ClueId>,
    /// One: clues that suffice, and do not without any one of them.
    pub sufficient: Vec<ClueId>,
    /// Whether some solution agrees with the intended answer, if there is one.
    pub allows_intended: Option<bool>,
    /// The clues that the intended answer breaks, whatever its blank cells hold.
    pub broken: Vec<ClueId>,
    /// Where a solver of the level asked for sticks, if it does.
    pub sticking: Option<Sticking>,
}

impl Puzzle {
    /// Says what is wrong with the puzzle, and what to change.
    pub fn diagnose(&self, options: &Options, review: &Review) -> Result<Diagnosis, Error> {
        let (scope, mut meter) = options.start(self)?;
        let case = &mut Case { puzzle: self, scope: &scope, meter: &mut meter };
        let mut diagnosis = Diagnosis::blank(self, &scope.given);
        if let Some(answer) = &review.intended {
            diagnosis.broken = self.score(answer, options)?.broken;
            diagnosis.solution = case.find(&self.claims(answer), 1)?.pop();
            diagnosis.allows_intended = Some(diagnosis.solution.is_some());
        }
        let found = case.find(&[], 2)?;
        diagnosis.solution = diagnosis.solution.or_else(|| found.first().cloned());
        let target =
            diagnosis.solution.clone().filter(|_| diagnosis.allows_intended != Some(false));
        match &diagnosis.solution {
            None => {
                diagnosis.conflict = case.conflict()?;
                let (repairs, are_all) = case.repairs(&diagnosis.conflict, review.max_repairs)?;
                (diagnosis.repairs, diagnosis.more_repairs) = (repairs, !are_all);
            }
            Some(solution) => match found.into_iter().find(|other| other != solution) {
                None => {
                    diagnosis.status = Status::Unique;
                    (diagnosis.redundant, diagnosis.sufficient) = case.spare()?;
                }
                Some(other) => {
                    let known = case.find(&[], RIVALS)?;
                    diagnosis.status = Status::Multiple;
                    diagnosis.differences = differences(solution, &other);
                    diagnosis.other = Some(other);
                    diagnosis.settled = case.settled(&known, known.len() < RIVALS)?;
                    if let Some(target) = &target {
                        diagnosis.suggestions = case.pin_down(target, known)?;
                    }
                }
            },
        }
        if let Some(level) = review.level {
            diagnosis.sticking = case.sticking(level, target.as_ref())?;
        }
        Ok(diagnosis)
    }

    /// What the filled cells of an answer say. [`Self::score`] has checked it.
    fn claims(&self, answer: &Answer) -> Vec<Statement> {
        let mut claims = Vec::new();
        for cells in answer.rows() {
            let names = cells.iter().filter(|(category, _)| *category == CategoryId::ROWS);
            let Some(&row) = names.flat_map(|(_, items)| items).next() else { continue };
            for (category, items) in cells {
                let category = &self[*category];
                if !items.is_empty() || category.items_per_row(row.index()).min == 0 {
                    let marks =
                        category.items().map(|item| Mark::new(row, item, items.contains(&item)));
                    claims.extend(marks.map(|mark| self.mark_statement(mark)));
                }
            }
        }
        claims
    }
}

impl Diagnosis {
    fn blank(puzzle: &Puzzle, given: &[Mark]) -> Self {
        Self {
            puzzle: puzzle.clone(),
            given: given.to_vec(),
            status: Status::None,
            solution: None,
            other: None,
            conflict: Vec::new(),
            repairs: Vec::new(),
            more_repairs: false,
            settled: Vec::new(),
            differences: Vec::new(),
            suggestions: Vec::new(),
            redundant: Vec::new(),
            sufficient: Vec::new(),
            allows_intended: None,
            broken: Vec::new(),
            sticking: None,
        }
    }

    /// The steps from the conflict's clues to a contradiction.
    pub fn explain_conflict(&self, limits: &Limits, method: &Method) -> Result<Explanation, Error> {
        if self.status != Status::None {
            let message = "the puzzle has a solution, so there is no conflict; call `explain`";
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        let options = Options::from(limits.clone()).given(self.given.iter().copied());
        self.puzzle.explain(&options.clues(self.conflict.iter().copied()), method)
    }
}
