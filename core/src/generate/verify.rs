//! The two checks that every puzzle passes, when it is made and whenever its record is verified.

use std::time::Duration;

use super::measure::{self, has_one_short_supposition};
use super::plan::Plan;
use super::{Fingerprint, GENERATOR_VERSION, Record, RecordParts, Verified};
use crate::base::{Error, Fault, FaultKind, Limits, Meter};
use crate::kind::{AnyOptions, AnyPuzzle, AnySolution, Kind};
use crate::model::formula::Statement;
use crate::model::{Category, Clue, ClueType, ItemId, Puzzle, Scope, Shape, Solution};
use crate::proof::certificate::{Claim, Goal};
use crate::proof::{Verdict, find_independently};
use crate::solve::find;
use crate::steps::{Board, Ending, Grade, Level, Method, Technique};

/// The first version of the generator whose levels are those of this release.
const LEVELS_SINCE: u32 = 2;

/// The limits of a call that is made of many.
pub(super) struct Budget {
    pub(super) meter: Meter,
    limits: Limits,
}

impl Budget {
    pub(super) fn start(limits: &Limits) -> Self {
        Self { meter: Meter::start(limits), limits: limits.started() }
    }

    /// The options for a call that keeps its own account, and is charged here as `work`.
    pub(super) fn options(&mut self, work: usize) -> Result<AnyOptions, Error> {
        self.meter.charge(work)?;
        Ok(self.limits.clone().into())
    }
}

/// The same puzzle with its first category of numbers as the rows, where that changes no meaning.
///
/// The second search marks items against the rows alone. Against names, a comparison tells it
/// almost nothing until both its items are placed, and it must refute each order of the names.
fn by_numbers(puzzle: &Puzzle) -> Option<Puzzle> {
    let scale = puzzle.categories().iter().position(Category::has_numbers).filter(|&it| it > 0)?;
    let is_plain = |it: &Category| it.is_one_to_one() && it.source().is_none();
    let shapes = shapes_of(puzzle);
    let names_its_items = puzzle.draft().definitions.is_empty()
        && shapes.iter().all(|shape| shape.clue_type != ClueType::General);
    (names_its_items && puzzle.categories().iter().all(is_plain)).then_some(())?;
    let mut draft = puzzle.draft().clone();
    draft.categories.swap(0, scale);
    let turned = draft.build().ok()?;
    // A quantifier's variable is an item of the first category, so a clue may have changed.
    let names = |puzzle: &Puzzle, shape: Shape| {
        let name = |&item: &ItemId| {
            (puzzle[puzzle[item].category()].name().to_owned(), puzzle[item].index())
        };
        let category = shape.category.map(|it| puzzle[it].name().to_owned());
        (shape.clue_type, shape.amount, category, shape.items.iter().map(name).collect::<Vec<_>>())
    };
    let new = shapes_of(&turned).into_iter().map(|shape| names(&turned, shape));
    let is_same = shapes.into_iter().map(|shape| names(puzzle, shape)).eq(new);
    is_same.then_some(turned)
}

/// The shape of each clue, or of each fact that it joins.
fn shapes_of(puzzle: &Puzzle) -> Vec<Shape> {
    let shapes = |clue: Clue<'_>| match (clue.shape(), clue.statement()) {
        (Shape { clue_type: ClueType::General, .. }, Some(Statement::All(facts))) => {
            facts.iter().map(|fact| Shape::of(puzzle, fact)).collect()
        }
        (shape, _) => vec![shape],
    };
    puzzle.clues().flat_map(shapes).collect()
}

/// Whether the second search finds this solution and no other.
fn is_only_solution(solution: &Solution, meter: &mut Meter) -> Result<bool, Error> {
    let (puzzle, scope) = (solution.puzzle(), Scope::default());
    let Some(turned) = by_numbers(puzzle) else {
        return Ok(find_independently(puzzle, &scope, 2, meter)? == std::slice::from_ref(solution));
    };
    let found = find_independently(&turned, &scope, 2, meter)?;
    let [found] = found.as_slice() else { return Ok(false) };
    let mut items = Vec::new();
    for item in puzzle.items() {
        items.push(turned.find_item_in(puzzle[item.category()].name(), item.name())?);
    }
    let agrees = |row: usize| {
        let mut all = items.iter().enumerate();
        all.all(|(old, &new)| {
            solution.has(row, ItemId::new(old)) == found.together(items[row], new)
        })
    };
    Ok(found.false_clues() == solution.false_clues() && (0..puzzle.row_count()).all(agrees))
}

/// The two checks, with a fault for each that fails. It gives the grade at this level.
fn examine(
    solution: &AnySolution,
    (level, board): (Level, Board),
    cure: &str,
    budget: &mut Budget,
) -> Result<Grade, Error> {
    let (puzzle, options) = (solution.puzzle(), budget.options(1)?);
    let is_only = match solution {
        AnySolution::Grid(solution) => is_only_solution(solution, &mut budget.meter)?,
        _ => puzzle.solve_independently(2, &options)? == std::slice::from_ref(solution),
    };
    let method = Method::new().board(board).up_to(level);
    let mut run = puzzle.basis().run(&options, method, &mut budget.meter)?;
    let grade = run.grade(&mut budget.meter)?;
    let is_finished = run.ending() == Some(Ending::Solved);
    let claims = [
        (is_only, "the solution is not the puzzle's only one"),
        (is_finished, "the techniques of the level do not finish the puzzle"),
    ];
    require(claims, cure).map(|()| grade)
}

/// Checks what a search found, and gives its grade.
pub(super) fn checked(
    plan: &Plan<'_>,
    solution: &AnySolution,
    budget: &mut Budget,
) -> Result<Grade, Error> {
    const CURE: &str = "this is a fault in the generator, so please report the request";
    let grade =
        examine(solution, (plan.level.unwrap_or(Level::Hard), plan.request.board), CURE, budget)?;
    let is_as_asked = plan.level.is_none_or(|level| level == grade.level);
    require([(is_as_asked, "the level is not the one asked for")], CURE).map(|()| grade)
}

fn falls_to_one_supposition(
    puzzle: &AnyPuzzle,
    board: Board,
    budget: &mut Budget,
) -> Result<bool, Error> {
    match puzzle {
        AnyPuzzle::Grid(grid) => {
            measure::is_of_level(grid, Level::Expert, board, &mut budget.meter)
        }
        _ => Ok(has_one_short_supposition(
            &puzzle.explain(&budget.options(1)?, &Method::new().log_only())?,
        )),
    }
}

/// Fails with a fault for each claim that does not hold.
fn require<const N: usize>(claims: [(bool, &str); N], cure: &str) -> Result<(), Error> {
    let broken = claims.into_iter().filter(|(holds, _)| !holds);
    let fault = |(_, cause)| Fault::new(FaultKind::Argument, format!("{cause}; {cure}"));
    let faults: Vec<_> = broken.map(fault).collect();
    if faults.is_empty() { Ok(()) } else { Err(Error::Invalid(faults)) }
}

impl Record {
    /// Checks what the search found, and writes it down with its spare and irrelevant clues.
    pub(super) fn checked(
        plan: &Plan<'_>,
        solved: AnySolution,
        [spare_clues, irrelevant_clues]: [Vec<String>; 2],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let started = budget.limits.now();
        let grade = checked(plan, &solved, budget)?;
        let spent = budget.limits.now().zip(started).map(|(now, then)| now.saturating_sub(then));
        let time = Duration::from_micros(spent.unwrap_or_default().as_micros() as u64);
        let (puzzle, options) = (solved.puzzle(), budget.options(1)?);
        let certify = || puzzle.certify_goal(&Goal::Unique, &options);
        let certificate = plan.request.certificate.then(certify);
        Ok(Self::from(RecordParts {
            english: puzzle.printed().to_string(),
            fingerprint: Fingerprint::of(puzzle.basis(), &mut budget.meter)?,
            solved,
            verified: Verified {
                unique: true,
                solved_without_guessing: true,
                time,
                certificate: certificate.transpose()?,
            },
            grade,
            request: plan.request.clone(),
            index: plan.index,
            version: GENERATOR_VERSION,
            spare_clues,
            irrelevant_clues,
            is_altered: false,
        }))
    }

    /// Checks the record again. The solution, fingerprint, certificate, extra clues and level are
    /// worked out from the puzzle alone. The English and the counts of steps may improve from one
    /// release to the next, so they need only be as they were stored.
    ///
    /// # Errors
    /// A fault for each thing that is not so.
    pub fn verify(&self, limits: &Limits) -> Result<(), Error> {
        const CURE: &str = "restore the record from a copy, or generate it again";
        const ALTERED: &str = "the record does not match its checksum, so the puzzle, the English, the grade or the request has been changed";
        let (solved, budget) = (self.solved(), &mut Budget::start(limits));
        let (request, verified, level) = (self.request(), self.verified(), self.grade().level);
        let (puzzle, grade) =
            (solved.puzzle(), examine(solved, (level, request.board), CURE, budget)?);
        // Under another version of the generator, a new technique may have made it easier.
        let is_current = (LEVELS_SINCE..=GENERATOR_VERSION).contains(&self.version());
        let is_narrow = !is_current
            || level != Level::Expert
            || falls_to_one_supposition(&puzzle, request.board, budget)?;
        let is_proved = match &verified.certificate {
            Some(certificate) => {
                certificate.claim == Claim::Unique
                    && puzzle.check(certificate, &budget.options(1)?)? == Verdict::Checked
            }
            None => true,
        };
        let fingerprint = Fingerprint::of(puzzle.basis(), &mut budget.meter)?;
        let asked = request.level.or(request.technique.map(Technique::level));
        let claims = [
            (asked.is_none_or(|asked| asked == level), "the level is not the one asked for"),
            (!is_current || grade.level == level, "the grade's level is not the puzzle's"),
            (request.allows_score(self.grade().score), "the score is not in the band asked for"),
            (is_narrow, "the puzzle does not fall to one short supposition"),
            (fingerprint == self.fingerprint(), "the fingerprint is not the puzzle's"),
            (is_proved, "the certificate does not prove the solution unique"),
            (self.has_its_extras(budget)?, "the spare or irrelevant clues are not as listed"),
            (verified.unique && verified.solved_without_guessing, "the record denies its checks"),
            (!self.parts().is_altered, ALTERED),
        ];
        require(claims, CURE)
    }

    /// Whether the extra clues are as many as were asked for, and none of them is needed.
    fn has_its_extras(&self, budget: &mut Budget) -> Result<bool, Error> {
        let (request, spare, idle) = (self.request(), self.spare_clues(), self.irrelevant_clues());
        if (spare.len(), idle.len()) != (request.spare_clues, request.irrelevant_clues) {
            return Ok(false);
        }
        let Some(puzzle) = self.puzzle().filter(|_| spare.len() + idle.len() > 0) else {
            return Ok(spare.len() + idle.len() == 0);
        };
        let mut kept = vec![true; puzzle.clues().len()];
        for label in spare.iter().chain(idle) {
            let Ok(clue) = puzzle.find_clue(label) else { return Ok(false) };
            let says_nothing = puzzle.clue(clue).statement() == Some(&Statement::Constant(true));
            if !std::mem::take(&mut kept[clue.index()]) || says_nothing != idle.contains(label) {
                return Ok(false);
            }
        }
        let scope = Scope { given: Vec::new(), kept: Some(kept) };
        Ok(find(puzzle, &scope, &[], 2, &mut budget.meter)?.len() == 1)
    }
}
