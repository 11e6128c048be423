//! The two checks that every puzzle passes, when it is made and whenever its record is verified.

use std::time::Duration;

use super::measure::{self, has_one_short_supposition};
use super::plan::Plan;
use super::{Fingerprint, GENERATOR_VERSION, Record, RecordParts, Solved, Verified};
use crate::base::{Error, Fault, FaultKind, Limits, Meter};
use crate::model::formula::Statement;
use crate::model::{Category, ClueType, ItemId, Options, Puzzle, Scope, Shape, Solution};
use crate::proof::certificate::Claim;
use crate::proof::{Certificate, Verdict, find_independently};
use crate::reason::Solver;
use crate::solve::find;
use crate::steps::{Board, Ending, Grade, Level, Method, Run, Technique};
use crate::variables;

/// The limits of a call that is made of many.
pub(super) struct Budget {
    pub(super) meter: Meter,
    limits: Limits,
}

impl Budget {
    pub(super) fn start(limits: &Limits) -> Self {
        Self { meter: Meter::start(limits), limits: limits.started() }
    }

    fn left(&self) -> Limits {
        self.limits.clone()
    }

    /// The options for a call that keeps its own account, and is charged here as `work`.
    pub(super) fn options(&mut self, work: usize) -> Result<variables::Options, Error> {
        self.meter.charge(work)?;
        Ok(self.left().into())
    }
}

/// What the two checks make of a solution's puzzle.
struct Findings {
    is_only_solution: bool,
    is_finished: bool,
    grade: Grade,
}

/// The same puzzle with its first category of numbers as the rows, where that changes no meaning.
///
/// The second search marks items against the rows alone. Against names, a comparison tells it
/// almost nothing until both its items are placed, and it must refute each order of the names.
fn by_numbers(puzzle: &Puzzle) -> Option<Puzzle> {
    let scale = puzzle.categories().iter().position(Category::has_numbers).filter(|&it| it > 0)?;
    let is_plain = |it: &Category| it.is_one_to_one() && it.source().is_none();
    let names_its_items = puzzle.draft().definitions.is_empty()
        && puzzle.clues().all(|clue| clue.shape().clue_type != ClueType::General);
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
    let is_same = (puzzle.clues().zip(turned.clues()))
        .all(|(old, new)| names(puzzle, old.shape()) == names(&turned, new.shape()));
    is_same.then_some(turned)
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

impl Solved {
    fn examine(&self, level: Level, budget: &mut Budget) -> Result<Findings, Error> {
        let method = Method::new().up_to(level);
        match self {
            Self::Grid(solution) => {
                let (puzzle, scope, meter) =
                    (solution.puzzle(), Scope::default(), &mut budget.meter);
                let is_only_solution = is_only_solution(solution, meter)?;
                let mut run = Run::new(Solver::start(puzzle, &scope, Board::Pairs, meter)?, method);
                let grade = run.grade(meter)?;
                let is_finished = run.ending() == Some(Ending::Solved);
                Ok(Findings { is_only_solution, is_finished, grade })
            }
            Self::Dominosa(tiling) => {
                let (puzzle, options) = (tiling.puzzle(), budget.options(1)?);
                let found = puzzle.solve_independently(2, &options)?;
                let explanation = puzzle.explain(&budget.options(1)?, &method)?;
                Ok(Findings {
                    is_only_solution: found == [tiling.clone()],
                    is_finished: explanation.ending() == Ending::Solved,
                    grade: explanation.grade().clone(),
                })
            }
        }
    }

    fn has_one_short_supposition(&self, budget: &mut Budget) -> Result<bool, Error> {
        match self {
            Self::Grid(it) => measure::is_of_level(it.puzzle(), Level::Expert, &mut budget.meter),
            Self::Dominosa(it) => {
                let explanation = it.puzzle().explain(&budget.options(1)?, &Method::new())?;
                Ok(has_one_short_supposition(&explanation))
            }
        }
    }

    fn fingerprint(&self, meter: &mut Meter) -> Result<Fingerprint, Error> {
        match self {
            Self::Grid(solution) => Fingerprint::of(solution.puzzle(), meter),
            Self::Dominosa(tiling) => Ok(tiling.puzzle().fingerprint()),
        }
    }

    fn to_english(&self) -> String {
        match self {
            Self::Grid(solution) => solution.puzzle().to_english(),
            Self::Dominosa(tiling) => {
                let puzzle = tiling.puzzle();
                let set = puzzle.dominoes();
                let (low, high) = (set[0].0, set[set.len() - 1].1);
                format!(
                    "Dominosa\n\nCut the grid into dominoes, so that each pair of numbers from {low}-{low} to {high}-{high} appears exactly once.\n\n{puzzle}\n"
                )
            }
        }
    }

    fn certify(&self, limits: Limits) -> Result<Certificate, Error> {
        match self {
            Self::Grid(solution) => solution.puzzle().certify(&Options::from(limits)),
            Self::Dominosa(tiling) => tiling.puzzle().certify(&limits.into()),
        }
    }

    fn is_proved_unique(&self, certificate: &Certificate, limits: Limits) -> Result<bool, Error> {
        let verdict = match self {
            Self::Grid(solution) => solution.puzzle().check(certificate, &limits.into())?,
            Self::Dominosa(tiling) => tiling.puzzle().check(certificate, &limits.into())?,
        };
        Ok(certificate.claim == Claim::Unique && matches!(verdict, Verdict::Checked))
    }
}

/// Fails with a fault for each claim that does not hold.
fn require<const N: usize>(claims: [(bool, &str); N], cure: &str) -> Result<(), Error> {
    let broken = claims.into_iter().filter(|(holds, _)| !holds);
    let fault = |(_, cause)| Fault::new(FaultKind::Argument, format!("{cause}; {cure}"));
    let faults: Vec<_> = broken.map(fault).collect();
    if faults.is_empty() { Ok(()) } else { Err(Error::Invalid(faults)) }
}

impl Findings {
    fn require(&self, level: Option<Level>, cure: &str) -> Result<(), Error> {
        let claims = [
            (self.is_only_solution, "the solution is not the puzzle's only one"),
            (self.is_finished, "the techniques of the level do not finish the puzzle"),
            (level.is_none_or(|it| it == self.grade.level), "the level is not the one asked for"),
        ];
        require(claims, cure)
    }
}

impl Record {
    /// Checks what the search found, and writes it down with its spare and irrelevant clues.
    pub(super) fn checked(
        plan: &Plan<'_>,
        solved: Solved,
        [spare_clues, irrelevant_clues]: [Vec<String>; 2],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let started = budget.limits.now();
        let findings = solved.examine(plan.level.unwrap_or(Level::Hard), budget)?;
        let spent = budget.limits.now().zip(started).map(|(now, then)| now.saturating_sub(then));
        let time = Duration::from_micros(spent.unwrap_or_default().as_micros() as u64);
        findings
            .require(plan.level, "this is a fault in Logigrid, so please report the request")?;
        let certificate = plan.request.certificate.then(|| solved.certify(budget.left()));
        Ok(Self::from(RecordParts {
            english: solved.to_english(),
            fingerprint: solved.fingerprint(&mut budget.meter)?,
            solved,
            verified: Verified {
                unique: findings.is_only_solution,
                solved_without_guessing: findings.is_finished,
                time,
                certificate: certificate.transpose()?,
            },
            grade: findings.grade,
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
        let (solved, budget) = (self.solved(), &mut Budget::start(limits));
        let (request, verified, level) = (self.request(), self.verified(), self.grade().level);
        let findings = solved.examine(level, budget)?;
        findings.require(None, CURE)?;
        // Under another version of the generator, a new technique may have made it easier.
        let is_current = self.version() == GENERATOR_VERSION;
        let is_narrow =
            !is_current || level != Level::Expert || solved.has_one_short_supposition(budget)?;
        let is_proved = match &verified.certificate {
            Some(certificate) => solved.is_proved_unique(certificate, budget.left())?,
            None => true,
        };
        let fingerprint = solved.fingerprint(&mut budget.meter)?;
        let asked = request.level.or(request.technique.map(Technique::level));
        let alteration = self.parts().is_altered.then(|| self.alteration(&findings.grade));
        let claims = [
            (asked.is_none_or(|asked| asked == level), "the level is not the one asked for"),
            (!is_current || findings.grade.level == level, "the grade's level is not the puzzle's"),
            (is_narrow, "the puzzle does not fall to one short supposition"),
            (fingerprint == self.fingerprint(), "the fingerprint is not the puzzle's"),
            (is_proved, "the certificate does not prove the solution unique"),
            (self.has_its_extras(budget)?, "the spare or irrelevant clues are not as listed"),
            (verified.unique && verified.solved_without_guessing, "the record denies its checks"),
            (alteration.is_none(), alteration.unwrap_or_default()),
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

    /// Where a change that the checksum shows is most likely to be.
    fn alteration(&self, grade: &Grade) -> &'static str {
        if self.solved().to_english() != self.to_english() {
            "the record does not match its checksum, and the English is not the puzzle's"
        } else if grade != self.grade() {
            "the record does not match its checksum, and the grade is not the puzzle's"
        } else {
            "the record does not match its checksum"
        }
    }
}
