//! The calls that every kind of puzzle has.

use std::fmt::Debug;

use super::{AnyModel, AnyOdds, AnyOptions, AnyPuzzle, AnySolution, ModelKind, NamedMark};
use crate::base::{CallbackError, Decimal, Error, FaultKind, Limits, Meter, Seed};
use crate::count::Natural;
use crate::generate::Fingerprint;
use crate::model::{ClueId, Mark, Puzzle};
use crate::proof::certificate::Goal;
use crate::proof::{Certificate, Cnf, Verdict};
use crate::solve::{Optimum, Outcome, Solutions};
use crate::steps::{Explanation, Fact, Grade, Method, Origin, Step, Steps};
use crate::variables::{self, Literal, ModelNarrator};
use crate::wording::{Narration, PrintedPuzzle, Prose};

/// What a kind of puzzle stands on.
#[derive(Debug, Clone, Copy)]
pub enum Basis<'a> {
    /// Categories and clues.
    Grid(&'a Puzzle),
    /// Variables and rules.
    Model(&'a dyn ModelKind),
}

/// The same expression on a grid and on a model, each with its own options.
macro_rules! on_basis {
    ($kind:expr, $options:ident, |$own:ident| $call:expr) => {
        match $kind.basis() {
            Basis::Grid($own) => {
                let $options = &$options.for_grid()?;
                $call
            }
            Basis::Model(kind) => {
                let ($own, $options) = (kind.model(), &$options.for_model(kind.model())?);
                $call
            }
        }
    };
}

/// The same, where the expression makes solutions: `wrap` turns each into an [`AnySolution`].
macro_rules! solving {
    ($kind:expr, $options:ident, |$own:ident, $wrap:ident| $call:expr) => {
        match $kind.to_any() {
            AnyPuzzle::Grid($own) => {
                let ($options, $wrap) = (&$options.for_grid()?, AnySolution::Grid);
                $call
            }
            AnyPuzzle::Model(kind) => {
                let ($own, $options) = (kind.model().clone(), &$options.for_model(kind.model())?);
                let $wrap = move |values: variables::Solution| kind.solution(&values);
                $call
            }
        }
    };
}

/// A puzzle of any kind: a grid, any [`ModelKind`], or an [`AnyPuzzle`] that holds either.
///
/// Its calls take and give marks as [`Fact`]s, which [`Self::find_mark`] finds by name. A type's
/// own calls of the same names, where it has them, do the same with its own marks and solutions.
///
/// ```
/// use logigrid_core::tiling::Dominosa;
/// use logigrid_core::{AnyOptions, Error, Kind, NamedMark, Natural};
///
/// fn ways(puzzle: &impl Kind, mark: NamedMark) -> Result<Natural, Error> {
///     puzzle.count(&AnyOptions::new().given([puzzle.find_mark(&mark)?]))
/// }
///
/// let square = Dominosa::with_dominoes(&[[0, 1], [1, 2]], &[(0, 1), (1, 2)])?;
/// assert_eq!(ways(&square, NamedMark::new("r1c1", "r1c2", true))?, 1);
/// # Ok::<(), Error>(())
/// ```
pub trait Kind: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// A mark, as a [`Game`](crate::Game) of this kind takes and gives it.
    type Mark: Copy + Debug + Eq + Send + Sync + Into<Fact> + TryFrom<Fact>;

    /// What it stands on.
    fn basis(&self) -> Basis<'_>;

    /// The same puzzle, with its type put aside.
    fn to_any(&self) -> AnyPuzzle;

    /// The grid that it is, for the calls that only a grid has. `work` names the call in the error.
    fn grid(&self, work: &str) -> Result<&Puzzle, Error> {
        match self.basis() {
            Basis::Grid(puzzle) => Ok(puzzle),
            Basis::Model(kind) => {
                let message = format!(
                    "{work} does not apply to a {}; give a puzzle of categories and clues",
                    kind.kind_name()
                );
                Err(Error::invalid(FaultKind::Unsupported, message))
            }
        }
    }

    /// How many clues it has. Those of a model are its rules.
    fn clue_count(&self) -> usize {
        match self.basis() {
            Basis::Grid(puzzle) => puzzle.clues().len(),
            Basis::Model(kind) => kind.model().clues().len(),
        }
    }

    /// A clue's label.
    fn clue_label(&self, clue: ClueId) -> Result<&str, Error> {
        let (index, count) = (clue.index(), self.clue_count());
        let label = match self.basis() {
            Basis::Grid(puzzle) => (index < count).then(|| puzzle.clue(clue).label()),
            Basis::Model(kind) => kind.model().label(clue),
        };
        label.ok_or_else(|| {
            let message = format!("there is no clue with index {index}; the puzzle has {count}");
            Error::invalid(FaultKind::Argument, message)
        })
    }

    /// The clue with this label.
    fn find_clue(&self, label: &str) -> Result<ClueId, Error> {
        match self.basis() {
            Basis::Grid(puzzle) => puzzle.find_clue(label),
            Basis::Model(kind) => kind.model().find_clue(label),
        }
    }

    /// The mark with these names.
    fn find_mark(&self, named: &NamedMark) -> Result<Fact, Error> {
        self.basis().find_mark(named)
    }

    /// The names of one of its marks, which [`Self::find_mark`] reads back.
    fn name_mark(&self, mark: Fact) -> Result<NamedMark, Error> {
        self.basis().name_mark(mark)
    }

    /// Finds a solution, and goes on to a second one or to the proof that there is none.
    ///
    /// A limit is no error here: it gives [`crate::Status::Unknown`].
    fn solve(&self, options: &AnyOptions) -> Result<Outcome<AnySolution>, Error> {
        match self.to_any() {
            AnyPuzzle::Grid(puzzle) => {
                Ok(puzzle.solve(&options.for_grid()?)?.map(AnySolution::Grid))
            }
            AnyPuzzle::Model(kind) => kind.solve(options),
        }
    }

    /// Every solution, lazily and in memory that does not grow with their number.
    fn solutions(&self, options: &AnyOptions) -> Result<Solutions<AnySolution>, Error> {
        solving!(self, options, |own, wrap| Ok(own.solutions(options)?.converted(wrap)))
    }

    /// The exact number of solutions. A limit gives [`Error::Stopped`], never a part of the count.
    fn count(&self, options: &AnyOptions) -> Result<Natural, Error> {
        on_basis!(self, options, |own| own.count(options))
    }

    /// The odds of every mark. It fails with [`FaultKind::NoSolution`] if there is no solution.
    fn odds(&self, options: &AnyOptions) -> Result<AnyOdds, Error> {
        on_basis!(self, options, |own| own.odds(options).map(AnyOdds::from))
    }

    /// One solution, each as likely as any other. The same seed gives the same one everywhere.
    fn sample(&self, seed: impl Into<Seed>, options: &AnyOptions) -> Result<AnySolution, Error> {
        solving!(self, options, |own, wrap| own.sample(seed, options).map(wrap))
    }

    /// The best solution by its objective, telling `improved` of each that beats the last. A limit
    /// gives the best so far and a bound.
    fn optimize_with(
        &self,
        options: &AnyOptions,
        mut improved: impl FnMut(Decimal, &AnySolution) -> Result<(), CallbackError>,
    ) -> Result<Optimum<AnySolution>, Error> {
        solving!(self, options, |own, wrap| {
            let best =
                own.optimize_with(options, |value, it| improved(value, &wrap(it.clone())))?;
            Ok(best.map(wrap))
        })
    }

    /// Solves it as a person would, always by the easiest technique that makes progress.
    fn explain(&self, options: &AnyOptions, method: &Method) -> Result<Explanation<Self>, Error> {
        let meter = &mut Meter::start(&options.limits);
        let explanation = self.basis().run(options, *method, meter)?.explain(meter)?;
        Ok(explanation.stamped(&Origin::new(self.to_any())).of(self.clone()))
    }

    /// The grade of [`Self::explain`], with less work. If the method does not finish the puzzle,
    /// it is the grade of the steps that it makes.
    fn grade(&self, options: &AnyOptions, method: &Method) -> Result<Grade, Error> {
        let meter = &mut Meter::start(&options.limits);
        self.basis().run(options, *method, meter)?.grade(meter)
    }

    /// The steps of the full log, each made when it is asked for. The limits apply to each step.
    fn steps(&self, options: &AnyOptions, method: &Method) -> Result<Steps, Error> {
        let run = self.basis().run(options, *method, &mut Meter::start(&options.limits))?;
        Ok(Steps::new(run, Origin::new(self.to_any()), &options.limits))
    }

    /// The next step from the given marks, which makes a mark and cites only marks and clues.
    /// There is none if the method finds nothing more.
    ///
    /// # Errors
    /// [`FaultKind::WrongMarks`] if no solution agrees with the marks, and
    /// [`FaultKind::NoSolution`] if there is none even without them.
    fn hint(&self, options: &AnyOptions, method: &Method) -> Result<Option<Step>, Error> {
        self.to_any().next_hint(options, *method)
    }

    /// The default words for its steps.
    fn wording(&self) -> Narration<'_, Self> {
        match self.basis() {
            Basis::Grid(grid) => Narration { puzzle: self, narrator: Box::new(Prose::new(grid)) },
            Basis::Model(kind) => {
                let narrator = ModelNarrator { model: kind.model(), voice: kind.voice() };
                Narration { puzzle: self, narrator: Box::new(narrator) }
            }
        }
    }

    /// The puzzle as it is printed, in its parts.
    fn printed(&self) -> PrintedPuzzle {
        match self.basis() {
            Basis::Grid(puzzle) => Prose::new(puzzle).printed(),
            Basis::Model(kind) => kind.print(),
        }
    }

    /// What it shares with the puzzles that differ from it only in names and order.
    fn fingerprint(&self, limits: &Limits) -> Result<Fingerprint, Error> {
        Fingerprint::of(self.basis(), &mut Meter::start(limits))
    }

    /// Proves one claim. If it is not true, the error says so.
    fn certify_goal(&self, goal: &Goal, options: &AnyOptions) -> Result<Certificate, Error> {
        on_basis!(self, options, |own| own.certify_goal(goal, options))
    }

    /// Certifies that this is a solution.
    fn certify_solution(
        &self,
        solution: &AnySolution,
        options: &AnyOptions,
    ) -> Result<Certificate, Error> {
        match (self.basis(), solution) {
            (Basis::Grid(puzzle), AnySolution::Grid(solution)) => {
                puzzle.certify_solution(solution, &options.for_grid()?)
            }
            (_, AnySolution::Model(assignment)) if solution.puzzle() == self.to_any() => {
                let values = assignment.values();
                values.model().certify_solution(&values, &options.for_model(values.model())?)
            }
            _ => {
                let message =
                    "the solution is of another puzzle; give one that this puzzle returned";
                Err(Error::invalid(FaultKind::Argument, message))
            }
        }
    }

    /// Replays a certificate against this puzzle. A wrong certificate is a verdict, not an error.
    fn check(&self, certificate: &Certificate, options: &AnyOptions) -> Result<Verdict, Error> {
        on_basis!(self, options, |own| own.check(certificate, options))
    }

    /// Finds up to `at_most` solutions by a second search, which stands on the checker's evaluator
    /// and shares nothing with the engine. With fewer, there are no more.
    fn solve_independently(
        &self,
        at_most: usize,
        options: &AnyOptions,
    ) -> Result<Vec<AnySolution>, Error> {
        solving!(self, options, |own, wrap| {
            Ok(own.solve_independently(at_most, options)?.into_iter().map(wrap).collect())
        })
    }

    /// The puzzle as clauses, so that a SAT solver or a model counter can confirm an answer.
    fn to_dimacs(&self, options: &AnyOptions) -> Result<Cnf, Error> {
        on_basis!(self, options, |own| own.to_dimacs(options))
    }
}

impl Kind for Puzzle {
    type Mark = Mark;

    fn basis(&self) -> Basis<'_> {
        Basis::Grid(self)
    }

    fn to_any(&self) -> AnyPuzzle {
        AnyPuzzle::Grid(self.clone())
    }
}

impl<K: ModelKind + Clone + PartialEq> Kind for K {
    type Mark = Fact;

    fn basis(&self) -> Basis<'_> {
        Basis::Model(self)
    }

    fn to_any(&self) -> AnyPuzzle {
        AnyPuzzle::Model(AnyModel::new(self.clone()))
    }
}

impl Kind for AnyPuzzle {
    type Mark = Fact;

    fn basis(&self) -> Basis<'_> {
        match self {
            Self::Grid(puzzle) => Basis::Grid(puzzle),
            Self::Model(kind) => Basis::Model(&**kind),
        }
    }

    fn to_any(&self) -> AnyPuzzle {
        self.clone()
    }
}

impl AnyModel {
    /// By the lean search for exact covers where that applies, and else by the model.
    fn solve(&self, options: &AnyOptions) -> Result<Outcome<AnySolution>, Error> {
        let cover = self.exact_cover().filter(|_| options.clues.is_none());
        let flag = |&fact: &Fact| match fact {
            Fact::Value { variable, value: value @ (0 | 1), holds }
                if variable < cover.as_ref()?.option_count() =>
            {
                Some(Literal { choice: variable, holds: holds == (value == 1) })
            }
            _ => None,
        };
        let given: Option<Vec<_>> = options.given.iter().map(flag).collect();
        let Some((cover, given)) = cover.zip(given) else {
            let outcome = self.model().solve(&options.for_model(self.model())?)?;
            return Ok(outcome.map(|values| self.solution(&values)));
        };
        let meter = &mut Meter::start(&options.limits);
        Outcome::of(|report| {
            if cover.find_two(&given, meter, &mut |chosen| report(self.choosing(chosen)))? {
                return Ok(());
            }
            let scope = variables::options::Scope::new(given, self.model().clues().collect());
            self.model().search(&scope, 2, meter, &mut |values| report(self.solution(&values)))
        })
    }
}
