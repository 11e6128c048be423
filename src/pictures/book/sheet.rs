//! What is worked out about one puzzle before it is printed.

use std::sync::OnceLock;

use crate::certificate::Goal;
use crate::english::{Proofreading, ReadOptions, WordingVerdict, proofread};
use crate::pictures::figure::Figure;
use crate::pictures::words::{Message, Words};
use crate::pictures::{Chart, Grid, Tiles};
use crate::{AnyOptions, Decimal, Puzzle, Reply, Status, Step, StopReason, Style, Verdict};
use crate::{AnyPuzzle, AnySolution, Basis, Ending, Error, FaultKind, Kind, Level, Limits, Method};

/// The work allowed for each thing that a sheet can do without, such as grading or certifying.
const EFFORT: u64 = 50_000_000;

/// One puzzle, ready for print.
#[derive(Debug, Clone)]
pub struct Sheet {
    pub(super) puzzle: AnyPuzzle,
    pub(super) picture: Option<Picture>,
    pub(super) solution: Option<AnySolution>,
    /// The picture of a model's solution.
    pub(super) solved_board: Option<Figure>,
    /// The value of the objective, if the solution is proved the best.
    pub(super) best: Option<Decimal>,
    pub(super) replies: Vec<Reply>,
    status: Status,
    /// With whether it may be higher.
    level: Option<(Level, bool)>,
    is_checked: bool,
    proofreadings: Vec<Proofreading>,
    /// The brief walk-through, once it is needed.
    steps: OnceLock<Option<Vec<Step>>>,
}

/// What the solver writes in.
#[derive(Debug, Clone)]
pub(super) enum Picture {
    /// It is drawn for the room that it gets.
    Staircase(Puzzle),
    /// With its description.
    Drawn(Figure, Message),
}

impl Sheet {
    /// Solves and proofreads a puzzle of any kind. If it has one solution, it also grades it,
    /// certifies that and checks the certificate. It does each of those, and answers its questions,
    /// within a fixed allowance of work, and leaves out what needs more. The time limit is for all
    /// of this, and the work limit for each part; reaching either is [`Error::Stopped`].
    pub fn new(puzzle: &impl Kind, limits: &Limits) -> Result<Self, Error> {
        Self::with_conventions(puzzle, limits, &ReadOptions::new())
    }

    /// The same, with the wordings read by the conventions that these options fix.
    pub fn with_conventions(
        puzzle: &impl Kind,
        limits: &Limits,
        conventions: &ReadOptions,
    ) -> Result<Self, Error> {
        Self::with_effort(&puzzle.to_any(), limits, conventions, EFFORT)
    }

    fn with_effort(
        puzzle: &AnyPuzzle,
        limits: &Limits,
        conventions: &ReadOptions,
        effort: u64,
    ) -> Result<Self, Error> {
        let (limits, picture) = (limits.started(), picture(puzzle)?);
        let outcome = puzzle.solve(&limits.clone().into())?;
        if let Some(reason) = outcome.stopped {
            return Err(Error::Stopped(reason));
        }
        let (mut level, mut is_checked) = (None, false);
        let (allowance, status) = (Allowance::new(&limits, effort), outcome.status);
        if status == Status::Unique {
            (level, is_checked) = (allowance.level(puzzle)?, allowance.is_checked(puzzle)?);
        }
        let proofreadings = match puzzle {
            AnyPuzzle::Grid(grid) if grid.draft().language.is_english() => {
                proofread(grid, &conventions.clone().limits(limits))?
            }
            _ => Vec::new(),
        };
        let (mut solution, mut solved_board, mut best) = (outcome.solution, None, None);
        let mut replies = Vec::new();
        match (puzzle, &solution) {
            (AnyPuzzle::Grid(grid), Some(_)) => {
                let answers = grid.answers(&allowance.options.for_grid()?);
                replies = allowance.if_cheap(answers)?.unwrap_or_default();
                if let Some((value, optimal)) = allowance.optimum(grid)? {
                    (best, solution) = (Some(value), Some(optimal));
                }
            }
            (_, Some(values)) if picture.is_some() => {
                solved_board = Some(Tiles::solved(values.clone()).draw()?);
            }
            _ => {}
        }
        Ok(Self {
            puzzle: puzzle.clone(),
            picture,
            solution,
            solved_board,
            best,
            replies,
            status,
            level,
            is_checked,
            proofreadings,
            steps: OnceLock::new(),
        })
    }

    /// Whether the puzzle has one solution, several or none.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Its level, if it has one solution and was not too much work to grade.
    pub fn level(&self) -> Option<Level> {
        self.level.and_then(|(level, may_be_higher)| (!may_be_higher).then_some(level))
    }

    /// Its level, or the least that it is known to be.
    pub fn least_level(&self) -> Option<Level> {
        self.level.map(|(level, _)| level)
    }

    /// Whether a certificate of its one solution was checked, with nothing taken on trust.
    pub fn is_checked(&self) -> bool {
        self.is_checked
    }

    /// What proofreading found for each clue that has a wording.
    pub fn proofreadings(&self) -> &[Proofreading] {
        &self.proofreadings
    }

    /// What should be mended before it is printed: each wording that differs from its statement,
    /// having no solution or several, and questions that were too much work to answer.
    pub fn warnings(&self) -> Vec<String> {
        let differing =
            self.proofreadings.iter().filter(|it| it.verdict == WordingVerdict::Differs);
        let difference = |it: &Proofreading| {
            format!("the wording of clue {} differs from its statement\n{it}", it.label)
        };
        let solutions = match self.status {
            Status::Unique => None,
            Status::None => Some("it has no solution; `diagnose` says which clues conflict"),
            _ => Some("it has several solutions; `diagnose` suggests clues to add"),
        };
        let asked = self.puzzle.downcast::<Puzzle>().map_or(0, |it| it.draft().questions.len());
        let unanswered = (self.solution.is_some() && self.replies.len() < asked)
            .then_some("its questions are too much work to answer here; `answers` has no bound");
        let others = solutions.into_iter().chain(unanswered).map(Into::into);
        differing.map(difference).chain(others).collect()
    }

    /// Finds its steps, if it could be graded and they are not too much work.
    pub(super) fn explain(&self, limits: &Limits) -> Result<(), Error> {
        if self.level().is_some() && self.steps.get().is_none() {
            let allowance = Allowance::new(limits, EFFORT);
            let found = self.puzzle.explain(&allowance.options, &Method::new().style(Style::Brief));
            let steps = allowance.if_cheap(found)?.map(|it| it.walkthrough().to_vec());
            self.steps.get_or_init(|| steps);
        }
        Ok(())
    }

    pub(super) fn steps(&self) -> Option<&[Step]> {
        self.explain(&Limits::new()).ok()?;
        self.steps.get()?.as_deref()
    }
}

/// The bounds on what a sheet can do without.
struct Allowance {
    options: AnyOptions,
    /// Whether the bound on work is the sheet's own, and not the caller's.
    is_own: bool,
}

impl Allowance {
    fn new(limits: &Limits, effort: u64) -> Self {
        let is_own = limits.work_allowed().is_none_or(|units| units > effort);
        Self { options: limits.clone().work_at_most(effort).into(), is_own }
    }

    /// Nothing, if it was too much work.
    fn if_cheap<T>(&self, result: Result<T, Error>) -> Result<Option<T>, Error> {
        match result {
            Err(Error::Stopped(StopReason::Work)) if self.is_own => Ok(None),
            Err(error) if error.faults().iter().any(|it| it.kind == FaultKind::TooLarge) => {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Its level, and whether that is only the least that it can be.
    fn level(&self, puzzle: &AnyPuzzle) -> Result<Option<(Level, bool)>, Error> {
        if let Some(grade) = self.if_cheap(puzzle.grade(&self.options, &Method::new()))? {
            return Ok(Some((grade.level, false)));
        }
        // The work goes into suppositions, and it takes little to see that they are needed.
        let without = puzzle.explain(&self.options, &Method::new().up_to(Level::Hard));
        let is_stuck = self.if_cheap(without)?.is_some_and(|it| it.ending() == Ending::Stuck);
        Ok(is_stuck.then_some((Level::Expert, true)))
    }

    /// The best solution with its value, if the puzzle has an objective.
    fn optimum(&self, puzzle: &Puzzle) -> Result<Option<(Decimal, AnySolution)>, Error> {
        if puzzle.draft().objective.is_none() {
            return Ok(None);
        }
        let best = Kind::optimize_with(puzzle, &self.options, |_, _| Ok(()))?;
        let proved =
            best.stopped.map_or(Ok(best.value.zip(best.solution)), |it| Err(Error::Stopped(it)));
        Ok(self.if_cheap(proved)?.flatten())
    }

    fn is_checked(&self, puzzle: &AnyPuzzle) -> Result<bool, Error> {
        let proof = puzzle.certify_goal(&Goal::Unique, &self.options);
        let verdict = proof.and_then(|it| puzzle.check(&it, &self.options));
        Ok(self.if_cheap(verdict)? == Some(Verdict::Checked))
    }
}

fn picture(puzzle: &AnyPuzzle) -> Result<Option<Picture>, Error> {
    Ok(Some(match puzzle.basis() {
        Basis::Grid(grid) if Grid::is_legible(grid) => Picture::Staircase(grid.clone()),
        Basis::Grid(grid) => {
            // A blank chart has no words but the puzzle's names.
            Picture::Drawn(Chart::blank(grid).draw(&Words::of(grid)), Message::ChartPicture)
        }
        Basis::Model(kind) if Tiles::suit(kind) => {
            Picture::Drawn(Tiles::numbered(puzzle).draw()?, Message::BoardPicture)
        }
        Basis::Model(_) => return Ok(None),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PuzzleKind, Request};

    #[test]
    fn with_less_effort_a_sheet_says_less_and_nothing_false() {
        let request = Request::new(PuzzleKind::Knights).level(Level::Extreme).seed("audit");
        let record = crate::generate(&request, 0, &Limits::new()).unwrap();
        let (puzzle, limits) = (&record.solved().puzzle(), Limits::new());
        let sheet = |effort| Sheet::with_effort(puzzle, &limits, &ReadOptions::new(), effort);
        let byline = |sheet| super::super::puzzle_pages::byline(&sheet, &Words::default());
        let mut bylines: Vec<_> = (8..24).map(|it| byline(sheet(1 << it).unwrap())).collect();
        assert_eq!(bylines[0], "one solution, not certified");
        assert_eq!(bylines.pop().unwrap(), "Level: extreme · exactly one solution, checked");
        assert!(bylines.iter().any(|it| it.contains("expert or harder")), "{bylines:?}");
    }
}
