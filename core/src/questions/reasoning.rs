//! Why a question has the answer that it has.

use std::fmt;

use super::Finding;
use super::inquiry::Inquiry;
use crate::base::{Error, FaultKind, Meter, Value};
use crate::model::formula::{Number, Statement, Term, Who};
use crate::model::{ClueId, Expr, Mark, Puzzle, Scope, Solution};
use crate::reason::{GridReasoner, explain};
use crate::steps::{Ending, Method, Run, Step};
use crate::wording::answers::SUPPOSITION;
use crate::wording::{English, Prose};

/// The steps that settle a question. It prints as numbered lines of English.
///
/// Where the answer is one mark, they lead to that mark. Otherwise they suppose that the answer is
/// different, as one more clue, and end in a contradiction.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasoning {
    /// The answer.
    pub value: Value,
    /// The puzzle that the steps speak of: the one asked, with the supposition if there is one.
    pub puzzle: Puzzle,
    /// The last clue of that puzzle, if it is a supposition.
    pub supposition: Option<ClueId>,
    /// The steps. There are none if the answer is among the given marks.
    pub steps: Vec<Step>,
    /// The clue of that puzzle that stands for the question's own "if".
    pub premise: Option<ClueId>,
    /// In place of steps, for choices, `must`, `could`, `settles` and `which`.
    pub findings: Vec<Finding>,
}

impl Puzzle {
    /// Explains a term to which every solution gives the same value.
    pub(super) fn explain_term(
        &self,
        question: &Expr,
        mut scope: Scope,
        method: &Method,
        meter: &mut Meter,
    ) -> Result<Reasoning, Error> {
        let term = self.term(question)?;
        let reply = Inquiry::new(self, &question.into(), &scope, meter)?.reply(question.into())?;
        let only = &reply.possibilities[0];
        let (value, mark) = (only.value.clone(), deciding_mark(&term, &only.witness));
        let (premise, findings) = (None, Vec::new());
        if let Some(mark) = mark {
            let explanation = explain(self, &scope, *method, meter)?;
            let mut made = explanation.steps().iter().flat_map(|step| &step.conclusions);
            if explanation.given().contains(&mark.into()) || made.any(|&fact| fact == mark.into()) {
                let steps = explanation.why(mark.a, mark.b)?;
                return Ok(Reasoning {
                    value,
                    puzzle: self.clone(),
                    supposition: None,
                    steps,
                    premise,
                    findings,
                });
            }
        }
        let denial = self.denial(question.clone(), &term, &value)?;
        let is_free = self.clues().all(|clue| clue.label() != SUPPOSITION);
        let label = if is_free { SUPPOSITION.into() } else { self.next_label() };
        let puzzle = self.draft().clone().clue(label.as_str(), denial).build()?;
        scope.kept.iter_mut().for_each(|kept| kept.push(true));
        let reasoner = GridReasoner::start(&puzzle, &scope, method.board, meter)?;
        let explanation = Run::new(reasoner, *method).named_by(Prose::names).explain(meter)?;
        if explanation.ending() != Ending::Contradiction {
            let message = "the techniques allowed do not reach the answer; allow harder ones";
            return Err(Error::invalid(FaultKind::Impossible, message));
        }
        let supposition = Some(ClueId::new(self.clues().len()));
        Ok(Reasoning {
            value,
            puzzle,
            supposition,
            steps: explanation.walkthrough().to_vec(),
            premise,
            findings,
        })
    }

    /// The statement that the question does not have this value.
    fn denial(&self, question: Expr, term: &Term, value: &Value) -> Result<Expr, Error> {
        Ok(match (term, value) {
            (_, Value::Truth(true)) => !question,
            (Term::Statement(_), _) => question,
            (Term::Item(category, _), Value::Item(name)) => {
                let item = self.find_item_in(self[*category].name(), name)?;
                question.is_not(self.item_expr(self.stands_for(item)))
            }
            (_, Value::Number(number)) => !question.equals(*number),
            // Only a term that has a value is equal to itself.
            (Term::Item(..), _) => question.clone().is(question),
            (Term::Number(..), _) => question.clone().equals(question),
        })
    }
}

/// The mark of this solution that would give the answer all by itself.
fn deciding_mark(term: &Term, solution: &Solution) -> Option<Mark> {
    match term {
        Term::Statement(statement) => {
            let plain = if let Statement::Not(inner) = statement { inner } else { statement };
            let &Statement::Has(Who::Item(a), b) = plain else { return None };
            Some(Mark::new(a, b, solution.together(a, b)))
        }
        Term::Item(category, Who::Item(a))
        | Term::Number(Number::Value(category, Who::Item(a)), _) => {
            let b = solution.items(solution.rows_of(*a).next()?, *category).next()?;
            Some(Mark::new(*a, b, true))
        }
        Term::Item(..) | Term::Number(..) => None,
    }
}

impl fmt::Display for Reasoning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(clue) = self.premise.and_then(|id| self.puzzle.clues().nth(id.index())) {
            writeln!(formatter, "The question adds clue {}: {}", clue.label(), clue.to_english())?;
        }
        if !self.findings.is_empty() {
            return self.write_findings(formatter);
        }
        let english = English::new(&self.puzzle);
        let words = english.answered(&self.steps, self.supposition, self.value == Value::Nothing);
        formatter.write_str(words.map_err(|_| fmt::Error)?.to_string().trim_end())
    }
}
