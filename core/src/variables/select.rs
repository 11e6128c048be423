//! Making a puzzle of a model: which of some candidate rules and marks to print.

use super::options::Scope;
use super::reason::{General, ModelReasoner};
use super::{Mark, Model, Options};
use crate::base::{Error, FaultKind, Halt, Meter, Seed};
use crate::model::ClueId;

use crate::steps::tighten::drop_needless;
use crate::steps::{Grade, Level, Method, Rest, Run, settle};

/// How many orders of the candidates are tried, for one that gives the level.
const ATTEMPTS: usize = 20;

/// The candidates that a puzzle is picked from. With all of them the model has one solution.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pool {
    /// Rules of the model that may be left out. The others always stay.
    pub rules: Vec<ClueId>,
    /// Marks that may be given, such as those of a solution.
    pub marks: Vec<Mark>,
}

/// A puzzle with one solution, as [`Model::select`] picks it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// All the rules to keep, in listed order.
    pub clues: Vec<ClueId>,
    /// All the marks to give: those of the call's options, and then those picked from the pool.
    pub given: Vec<Mark>,
    /// How hard it is.
    pub grade: Grade,
}

impl Model {
    /// Picks candidates that leave one solution and measure at this level, or at any if none is
    /// asked for. Without any one of them the puzzle is harder than that, or has more solutions.
    /// The same seed gives the same pick everywhere.
    pub fn select(
        &self,
        pool: &Pool,
        level: Option<Level>,
        seed: impl Into<Seed>,
        options: &Options,
    ) -> Result<Selection, Error> {
        let (fixed, mut meter) = options.start(self)?;
        let marks = options.given.iter().chain(&pool.marks).cloned();
        let whole = options.clone().given(marks).scope(self)?;
        let rules = Options::new().clues(pool.rules.clone()).scope(self)?.kept;
        if let unfit @ (0 | 2) = self.find(&whole, 2, &mut meter)?.len() {
            let (kind, count) = match unfit {
                0 => (FaultKind::NoSolution, "no solution"),
                _ => (FaultKind::Argument, "several solutions"),
            };
            let message = format!("the whole pool leaves {count}; `diagnose` says why");
            return Err(Error::invalid(kind, message));
        }
        let marks = Options::new().given(pool.marks.clone()).clues([]).scope(self)?.given;
        // The candidates are numbered through the rules, and then the marks.
        let scope = |picked: &[usize]| {
            let mut is_kept = vec![false; rules.len()];
            picked.iter().filter(|&&at| at < rules.len()).for_each(|&at| is_kept[at] = true);
            let stays = |clue: &&ClueId| rules.binary_search(clue).map_or(true, |at| is_kept[at]);
            let given = picked.iter().filter_map(|at| marks.get(at.checked_sub(rules.len())?));
            let given = fixed.given.iter().chain(given).copied().collect();
            Scope::new(given, fixed.kept.iter().filter(stays).copied().collect())
        };
        let (mut random, mut levels) = (seed.into().random(), Vec::new());
        for _ in 0..ATTEMPTS {
            let mut picked: Vec<_> = (0..rules.len() + marks.len()).collect();
            random.shuffle(&mut picked);
            drop_needless(&mut picked, |picked| self.is_fit(&scope(picked), level, &mut meter))?;
            let scope = scope(&picked);
            let reasoner = ModelReasoner::new(self, Box::new(General), &scope, &mut meter)?;
            let grade = Run::new(reasoner, Method::new()).grade(&mut meter)?;
            if level.is_none_or(|level| level == grade.level) {
                let is_picked = |mark: &&Mark| {
                    self.0.literal(mark).is_ok_and(|it| scope.given.binary_search(&it).is_ok())
                };
                let given = options.given.iter().chain(pool.marks.iter().filter(is_picked));
                return Ok(Selection { given: given.cloned().collect(), clues: scope.kept, grade });
            }
            levels.push(grade.level);
        }
        levels.sort_unstable();
        levels.dedup();
        let levels: Vec<_> = levels.into_iter().map(Level::as_str).collect();
        let message = format!(
            "{ATTEMPTS} picks from this pool all measured {}; ask for that, or try another pool",
            levels.join(" or ")
        );
        Err(Error::invalid(FaultKind::Unsupported, message))
    }

    /// Whether there is one solution, which the techniques of a level short of suppositions find.
    fn is_fit(&self, scope: &Scope, level: Option<Level>, meter: &mut Meter) -> Result<bool, Halt> {
        let Some(level) = level.filter(|&level| level <= Level::Hard) else {
            return Ok(self.find(scope, 2, meter)?.len() == 1);
        };
        let reasoner = &mut ModelReasoner::start(self, Box::new(General), scope, meter)?;
        Ok(settle(reasoner, Method::new().up_to(level), None, meter)? == Rest::Finished)
    }
}
