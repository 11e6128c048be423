//! One question's view of the solutions: those under its supposition, and the examples found.

use super::{Possibility, Reply, Standing, values};
use crate::base::{Error, Halt, Meter, Value};
use crate::count::no_solution;
use crate::evaluate::{Evaluator, Grid};
use crate::lower::Lowering;
use crate::model::formula::{Statement, Term};
use crate::model::question::{Asked, Part, Probe};
use crate::model::{Expr, Modality, Puzzle, QuestionDraft, Scope, Solution};
use crate::network::Lit;
use crate::search;

/// Trying more of the examples at hand would cost more than a search.
const EXAMPLES_KEPT: usize = 16;

pub(super) struct Inquiry<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) scope: &'a Scope,
    pub(super) meter: &'a mut Meter,
    supposing: Option<Statement>,
    examples: Vec<(Solution, Grid)>,
}

/// A probe's truth value, with the solutions that show it.
pub(super) struct Probed {
    pub(super) probe: Probe,
    pub(super) holds: bool,
    /// For `must`, one in which the statement fails. For the others, up to two in which it holds.
    pub(super) examples: Vec<Solution>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        question: &QuestionDraft,
        scope: &'a Scope,
        meter: &'a mut Meter,
    ) -> Result<Self, Error> {
        question.check_form()?;
        let supposing = question.supposing.as_ref().map(|it| puzzle.statement_asked(it));
        Ok(Self { puzzle, scope, meter, supposing: supposing.transpose()?, examples: Vec::new() })
    }

    pub(super) fn reply(&mut self, question: QuestionDraft) -> Result<Reply, Error> {
        let parts = question.parts().map(|it| self.puzzle.part(it, question.asks.is_none(), &[]));
        let parts = parts.collect::<Result<Vec<_>, _>>()?;
        let (mut possibilities, mut has_more) = (Vec::new(), false);
        let is_plain = question.asks.is_some() && parts.iter().all(|part| part.probes.is_empty());
        // A plain question finds out for itself whether there is a solution.
        let any = if is_plain { None } else { self.example(&Statement::Constant(true), true)? };
        let mut parts = parts.into_iter();
        if let Some(asks) = question.asks.as_ref().filter(|_| is_plain || any.is_some())
            && let Some(part) = parts.next()
        {
            let (asked, _) = self.decided(asks, part)?;
            (possibilities, has_more) = values::of(self, &asked)?;
        }
        for (choice, part) in question.choices.iter().zip(parts).filter(|_| any.is_some()) {
            if let (true, probed) = self.choice(&choice.statement, part)? {
                let shown = probed.into_iter().filter(|it| it.holds).flat_map(|it| it.examples);
                let value = Value::Item(choice.label.clone());
                let witness = shown.chain(any.clone()).next();
                possibilities.extend(witness.map(|witness| Possibility { value, witness }));
            }
        }
        let standing = match possibilities.len() {
            0 if any.is_some() => Standing::NoChoiceRight,
            0 => {
                let is_supposed = self.supposing.take().is_some();
                if !is_supposed || self.example(&Statement::Constant(true), true)?.is_none() {
                    return Err(no_solution());
                }
                Standing::Impossible
            }
            1 => Standing::Settled,
            _ if question.asks.is_none() => Standing::SeveralRight,
            _ => Standing::Open,
        };
        Ok(Reply { question, standing, possibilities, has_more })
    }

    /// What a part asks once its probes are decided, and how each came out.
    pub(super) fn decided(
        &mut self,
        expr: &Expr,
        part: Part,
    ) -> Result<(Asked, Vec<Probed>), Error> {
        if part.probes.is_empty() {
            return Ok((part.asked, Vec::new()));
        }
        let probed = part.probes.into_iter().map(|probe| self.probe(probe));
        let probed = probed.collect::<Result<Vec<_>, _>>()?;
        let truths: Vec<_> = probed.iter().map(|it| Some(it.holds)).collect();
        Ok((self.puzzle.part(expr, false, &truths)?.asked, probed))
    }

    /// Whether a choice is right. With no probe of its own, it is one `must`.
    pub(super) fn choice(&mut self, expr: &Expr, part: Part) -> Result<(bool, Vec<Probed>), Error> {
        let (Asked::Term(Term::Statement(statement)), mut probed) = self.decided(expr, part)?
        else {
            return Ok((false, Vec::new()));
        };
        let is_decided = !probed.is_empty() && matches!(statement, Statement::Constant(_));
        let whole =
            self.probe(Probe { modality: Modality::Must, expr: expr.clone(), statement })?;
        let is_right = whole.holds;
        probed.extend((!is_decided).then_some(whole));
        Ok((is_right, probed))
    }

    fn probe(&mut self, probe: Probe) -> Result<Probed, Halt> {
        let statement = &probe.statement;
        let examples: Vec<_> = match probe.modality {
            Modality::Must => self.example(statement, false)?.into_iter().collect(),
            Modality::Could => self.example(statement, true)?.into_iter().collect(),
            Modality::Settles => self.search(statement, true, 2)?,
        };
        let holds = examples.len() == usize::from(probe.modality != Modality::Must);
        Ok(Probed { probe, holds, examples })
    }

    /// The puzzle under the marks, the clues and the supposition.
    pub(super) fn lowering(&mut self) -> Result<Lowering<'_>, Halt> {
        let mut lowering = Lowering::new(self.puzzle, self.scope, self.meter)?;
        if let Some(statement) = &self.supposing {
            lowering.require(statement, true, Lit::TRUE)?;
        }
        Ok(lowering)
    }

    /// A solution in which the statement has this truth value.
    pub(super) fn example(
        &mut self,
        statement: &Statement,
        truth: bool,
    ) -> Result<Option<Solution>, Halt> {
        if *statement == Statement::Constant(!truth) {
            return Ok(None);
        }
        for (solution, grid) in &self.examples {
            let found =
                Evaluator::metered(self.puzzle, grid, self.meter, |it| it.statement(statement))?;
            if found == Some(truth) {
                return Ok(Some(solution.clone()));
            }
        }
        let found = self.search(statement, truth, 1)?.pop();
        if let Some(solution) = found.as_ref().filter(|_| self.examples.len() < EXAMPLES_KEPT) {
            self.examples.push((solution.clone(), Grid::of(solution, self.scope)));
        }
        Ok(found)
    }

    fn search(
        &mut self,
        statement: &Statement,
        truth: bool,
        at_most: usize,
    ) -> Result<Vec<Solution>, Halt> {
        let mut lowering = self.lowering()?;
        lowering.require(statement, truth, Lit::TRUE)?;
        let Lowering { network, encoding, meter, .. } = lowering;
        let mut found = Vec::new();
        search::find(network, at_most, meter, &mut |it| found.push(encoding.solution(it)))?;
        Ok(found)
    }
}
