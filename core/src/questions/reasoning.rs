//! Why a question has the answer that it has.

use std::fmt;

use super::inquiry::Inquiry;
use crate::base::{Error, FaultKind, Value};
use crate::model::formula::{Number, Statement, Term, Who};
use crate::model::{ClueId, Expr, Mark, Options, Puzzle, Solution};
use crate::reason::explain;
use crate::steps::{Ending, Method, Step};
use crate::wording::{English, Wording};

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
}

impl Puzzle {
    /// Explains the answer to a question that every solution answers alike, even where the grid is
    /// not unique. Any other question is refused with [`FaultKind::Ambiguous`].
    pub fn explain_answer(
        &self,
        question: &Expr,
        options: &Options,
        method: &Method,
    ) -> Result<Reasoning, Error> {
        let term = self.term(question)?;
        let (mut scope, mut meter) = options.start(self)?;
        let reply =
            Inquiry::new(self, &question.into(), &scope, &mut meter)?.reply(question.into())?;
        let [only] = &reply.possibilities[..] else {
            let message = format!(
                "the question has {} possible answers, so there is none to explain; `answer` lists them",
                reply.possibilities.len()
            );
            return Err(Error::invalid(FaultKind::Ambiguous, message));
        };
        let (value, mark) = (only.value.clone(), deciding_mark(&term, &only.witness));
        if let Some(mark) = mark {
            let explanation = explain(self, &scope, method.log_only(), &mut meter)?;
            let mut made = explanation.steps().iter().flat_map(|step| &step.conclusions);
            if explanation.given().contains(&mark.into()) || made.any(|&fact| fact == mark.into()) {
                let steps = explanation.why(mark.a, mark.b)?;
                return Ok(Reasoning { value, puzzle: self.clone(), supposition: None, steps });
            }
        }
        let denial = self.denial(question.clone(), &term, &value)?;
        let puzzle = self.draft().clone().clue(self.next_label().as_str(), denial).build()?;
        scope.kept.iter_mut().for_each(|kept| kept.push(true));
        let explanation = explain(&puzzle, &scope, *method, &mut meter)?;
        if explanation.ending() != Ending::Contradiction {
            let message = "the techniques allowed do not reach the answer; allow harder ones";
            return Err(Error::invalid(FaultKind::Impossible, message));
        }
        let supposition = Some(ClueId::new(self.clues().len()));
        Ok(Reasoning { value, puzzle, supposition, steps: explanation.walkthrough().to_vec() })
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
        if self.steps.is_empty() {
            return formatter.write_str("It is given.");
        }
        let lines =
            English::new(&self.puzzle).lines(&self.steps).map_err(|_| fmt::Error)?.to_string();
        let Some(clue) = self.supposition.and_then(|id| self.puzzle.clues().nth(id.index())) else {
            return formatter.write_str(lines.trim_end());
        };
        let (label, lines) = (clue.label(), lines.trim_end());
        writeln!(formatter, "Suppose the opposite, as clue {label}: {}", clue.to_english())?;
        write!(formatter, "{lines}\nSo clue {label} cannot hold.")
    }
}
