//! What a caller can ask: an explanation, a grade, a hint, or one step at a time.

use super::front::{Reasoner, Techniques};
use crate::base::{Error, FaultKind, Limits, Meter};
use crate::search;
use crate::steps::{Explanation, Fact, Grade, Method, Run, Step, Steps};
use crate::variables::lower::Lowered;
use crate::variables::options::Scope;
use crate::variables::{Mark, Model, Options, VariableId};

impl Model {
    /// Solves it as a person would, always by the easiest technique that makes progress.
    pub fn explain(&self, options: &Options, method: &Method) -> Result<Explanation<Self>, Error> {
        self.explain_by(self, options, method)
    }

    /// The grade of [`Self::explain`], with less work.
    pub fn grade(&self, options: &Options, method: &Method) -> Result<Grade, Error> {
        self.grade_by(self, options, method)
    }

    /// The steps of the full log, each made when it is asked for. The limits apply to each step.
    pub fn steps(&self, options: &Options, method: &Method) -> Result<Steps, Error> {
        self.steps_by(self, options, method)
    }

    /// The next step from the given marks. There is none if the method finds nothing more.
    ///
    /// # Errors
    /// [`FaultKind::WrongMarks`] if no solution agrees with the marks, and
    /// [`FaultKind::NoSolution`] if there is none even without them.
    pub fn hint(&self, options: &Options, method: &Method) -> Result<Option<Step>, Error> {
        self.hint_by(self, options, method)
    }

    /// The mark that a step's fact states, if it is a fact of this model.
    pub fn mark(&self, fact: Fact) -> Option<Mark> {
        let Fact::Value { variable, value, holds } = fact else { return None };
        let variable = VariableId::new(variable);
        Some(Mark { variable, value: self.values(variable)?.get(value)?.clone(), holds })
    }

    fn run(
        &self,
        techniques: &(impl Techniques + Clone + 'static),
        options: &Options,
        method: &Method,
    ) -> Result<(Run<Reasoner>, Scope, Meter), Error> {
        let (scope, mut meter) = options.start(self)?;
        let reasoner = Reasoner::new(self, Box::new(techniques.clone()), &scope, &mut meter)?;
        Ok((Run::new(reasoner, *method), scope, meter))
    }

    pub(crate) fn explain_by<P: Techniques + Clone + 'static>(
        &self,
        puzzle: &P,
        options: &Options,
        method: &Method,
    ) -> Result<Explanation<P>, Error> {
        let (mut run, scope, mut meter) = self.run(puzzle, options, method)?;
        let given = scope.given.iter().map(|&literal| self.0.fact(literal)).collect();
        run.explain(puzzle.clone(), given, &mut meter)
    }

    pub(crate) fn grade_by(
        &self,
        puzzle: &(impl Techniques + Clone + 'static),
        options: &Options,
        method: &Method,
    ) -> Result<Grade, Error> {
        let (mut run, _, mut meter) = self.run(puzzle, options, method)?;
        run.grade(&mut meter)
    }

    pub(crate) fn steps_by(
        &self,
        puzzle: &(impl Techniques + Clone + 'static),
        options: &Options,
        method: &Method,
    ) -> Result<Steps, Error> {
        let (run, ..) = self.run(puzzle, options, method)?;
        Ok(Steps::new(run, &options.limits))
    }

    pub(crate) fn hint_by(
        &self,
        puzzle: &(impl Techniques + Clone + 'static),
        options: &Options,
        method: &Method,
    ) -> Result<Option<Step>, Error> {
        let (mut run, scope, mut meter) = self.run(puzzle, options, method)?;
        if self.is_solvable(&scope, &mut meter)? {
            return run.hint(&mut meter);
        }
        Err(if self.is_solvable(&Scope { given: Vec::new(), ..scope }, &mut meter)? {
            let message = "a mark is wrong, since no solution agrees with them all; take it back";
            Error::invalid(FaultKind::WrongMarks, message)
        } else {
            let message =
                "there is no solution, so no mark is right; explain the puzzle to see why";
            Error::invalid(FaultKind::NoSolution, message)
        })
    }

    fn is_solvable(&self, scope: &Scope, meter: &mut Meter) -> Result<bool, Error> {
        let (network, mut is_solvable) = (Lowered::new(self, scope, meter)?.network, false);
        search::find(network, 1, meter, &mut |_| is_solvable = true)?;
        Ok(is_solvable)
    }

    pub(crate) fn steps_behind<P>(
        &self,
        explanation: &Explanation<P>,
        mark: &Mark,
    ) -> Result<Vec<Step>, Error> {
        let (fact, mut meter) = (self.0.fact(self.0.literal(mark)?), Meter::start(&Limits::new()));
        Ok(explanation.behind(fact, |step| self.tighten(step, &mut meter))?)
    }
}

impl Explanation<Model> {
    /// Only the steps behind this mark or its opposite. There are none if it was given, or if the
    /// explanation does not make it.
    pub fn why(&self, mark: impl Into<Mark>) -> Result<Vec<Step>, Error> {
        self.puzzle().steps_behind(self, &mark.into())
    }
}
