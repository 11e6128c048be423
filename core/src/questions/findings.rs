//! Explains an answer: the reasons for each `must`, `could` and `settles` that it rests on.

use std::fmt;

use super::Reasoning;
use super::inquiry::{Inquiry, Probed};
use super::reply::spoken;
use crate::base::{Error, FaultKind, Meter, Name, Value, printable};
use crate::evaluate::{Evaluator, Grid};
use crate::model::question::Asked;
use crate::model::{
    ClueId, Expr, ExprKind, Modality, Options, Puzzle, Quantifier, QuestionDraft, Scope, Solution,
};
use crate::steps::Method;
use crate::wording::English;

/// Of more probes than this in one choice, all are told, since each costs a pass over them all.
const MOST_SIFTED: usize = 200;

/// What the solutions say of one statement, and the evidence.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The label of the choice that it bears on.
    pub choice: Option<Name>,
    /// What was asked of the statement.
    pub modality: Modality,
    /// The statement.
    pub statement: Expr,
    /// Whether it must hold, could hold, or settles the puzzle.
    pub holds: bool,
    /// For `must`, a solution in which it fails. For the others, up to two in which it holds.
    pub examples: Vec<Solution>,
    /// Where there is no example, the steps that show it always true or always false.
    pub proof: Option<Reasoning>,
}

impl Puzzle {
    /// Explains the answer to a question that has one, even where the grid is not unique. Any
    /// other question is refused with [`FaultKind::Ambiguous`].
    pub fn explain_answer(
        &self,
        question: impl Into<QuestionDraft>,
        options: &Options,
        method: &Method,
    ) -> Result<Reasoning, Error> {
        let (question, (mut scope, mut meter)) = (question.into(), options.start(self)?);
        let mut inquiry = Inquiry::new(self, &question, &scope, &mut meter)?;
        let reply = inquiry.reply(question.clone())?;
        let Some(value) = reply.settled().cloned() else {
            let message = format!("the question has no one answer to explain. {reply}");
            return Err(Error::invalid(FaultKind::Ambiguous, message));
        };
        let grounds = inquiry.grounds(&question, &value)?;
        let (mut puzzle, mut premise) = (self.clone(), None);
        if let Some(statement) = question.supposing {
            puzzle = self.draft().clone().clue(self.next_label().as_str(), statement).build()?;
            premise = Some(ClueId::new(self.clues().len()));
            scope.kept.iter_mut().for_each(|kept| kept.push(true));
        }
        if let Some(term) = question.asks.filter(|asks| self.term(asks).is_ok()) {
            return Ok(Reasoning {
                premise,
                ..puzzle.explain_term(&term, scope, method, &mut meter)?
            });
        }
        let finding = |(choice, probed)| puzzle.finding(choice, probed, &scope, method, &mut meter);
        let findings = grounds.into_iter().map(finding).collect::<Result<_, _>>()?;
        Ok(Reasoning { value, puzzle, supposition: None, steps: Vec::new(), premise, findings })
    }

    fn finding(
        &self,
        choice: Option<Name>,
        Probed { probe, holds, examples }: Probed,
        scope: &Scope,
        method: &Method,
        meter: &mut Meter,
    ) -> Result<Finding, Error> {
        let (modality, statement) = (probe.modality, probe.expr);
        let proof = (examples.is_empty() && self.term(&statement).is_ok())
            .then(|| self.explain_term(&statement, scope.clone(), method, meter))
            .transpose()?;
        Ok(Finding { choice, modality, statement, holds, examples, proof })
    }
}

impl Inquiry<'_> {
    /// The probes that the answer rests on, those of the right choice first.
    fn grounds(
        &mut self,
        question: &QuestionDraft,
        value: &Value,
    ) -> Result<Vec<(Option<Name>, Probed)>, Error> {
        let mut grounds = Vec::new();
        if let Some(asks) = &question.asks {
            let part = self.puzzle.part(asks, false, &[])?;
            let probed = match asks.kind() {
                ExprKind::Quantifier(Quantifier::Which, binders, body)
                    if part.probes.is_empty() =>
                {
                    // Every solution agrees, so each item that could be among them must be.
                    let each = |modality: Modality| {
                        let body = Box::new(modality.of((**body).clone()));
                        Expr::new(ExprKind::Quantifier(Quantifier::Which, binders.clone(), body))
                    };
                    let mut proved = Vec::new();
                    for asks in [Modality::Must, Modality::Could].map(each) {
                        proved.extend(self.decided(&asks, self.puzzle.part(&asks, false, &[])?)?.1);
                    }
                    proved.retain(|probed| probed.examples.is_empty());
                    proved
                }
                _ => {
                    let (_, probed) = self.decided(asks, part)?;
                    self.sifted(asks, probed, value)?
                }
            };
            grounds.extend(probed.into_iter().map(|probed| (None, probed)));
        }
        for choice in &question.choices {
            let expr = &choice.statement;
            let (is_right, probed) = self.choice(expr, self.puzzle.part(expr, true, &[])?)?;
            let probed = self.sifted(expr, probed, &Value::Truth(is_right))?;
            let at = if is_right { 0 } else { grounds.len() };
            grounds.splice(at..at, probed.into_iter().map(|it| (Some(choice.label.clone()), it)));
        }
        Ok(grounds)
    }

    /// Drops each probe without which the expression still has its value.
    fn sifted(
        &mut self,
        expr: &Expr,
        mut probed: Vec<Probed>,
        value: &Value,
    ) -> Result<Vec<Probed>, Error> {
        let mut truths: Vec<_> = probed.iter().map(|it| Some(it.holds)).collect();
        let (grid, count) = (Grid::open(self.puzzle), truths.len());
        for index in (0..count).rev().filter(|_| (2..=MOST_SIFTED).contains(&count)) {
            self.meter.charge(count)?;
            let truth = truths[index].take();
            let is_spare = match self.puzzle.part(expr, false, &truths)?.asked {
                Asked::Term(term) => Evaluator::new(self.puzzle, &grid).term(&term) == *value,
                Asked::Which(_) => false,
            };
            if is_spare && probed.len() > 1 {
                probed.remove(index);
            } else {
                truths[index] = truth;
            }
        }
        Ok(probed)
    }
}

impl Reasoning {
    /// Its findings, each choice under its own heading, and then the answer.
    pub(super) fn write_findings(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = English::new(&self.puzzle);
        for findings in self.findings.chunk_by(|a, b| a.choice == b.choice) {
            if let Some(label) = &findings[0].choice {
                let is_right = self.value == Value::Item(label.clone());
                writeln!(formatter, "({label}) is {}.", if is_right { "right" } else { "wrong" })?;
            }
            findings.iter().try_for_each(|finding| finding.write(&english, formatter))?;
            writeln!(formatter)?;
        }
        write!(formatter, "The answer is {}.", spoken(&self.value))
    }
}

impl Finding {
    fn write(&self, english: &English<'_>, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lead = match (self.modality, self.examples.len()) {
            (Modality::Must, 0) => "This must be true",
            (Modality::Must, _) => "This can be false",
            (_, 0) => "This cannot be true",
            (Modality::Could, _) => "This can be true",
            (Modality::Settles, 1) => "This leaves just one solution",
            (Modality::Settles, _) => "This leaves more than one solution",
        };
        match english.expr(&self.statement) {
            Ok(words) => writeln!(formatter, "{lead}: {words}")?,
            Err(_) => writeln!(formatter, "{lead}: the rest of the choice.")?,
        }
        for solution in &self.examples {
            let puzzle = solution.puzzle();
            let row = |row| {
                let items = puzzle.categories().iter().flat_map(|it| solution.items(row, it.id()));
                items.map(|item| printable(puzzle[item].name())).collect::<Vec<_>>().join(", ")
            };
            let rows: Vec<_> = (0..puzzle.row_count()).map(row).collect();
            writeln!(formatter, "  A solution: {}.", rows.join("; "))?;
        }
        let proof = self.proof.as_ref().map(ToString::to_string).unwrap_or_default();
        proof.lines().try_for_each(|line| writeln!(formatter, "  {line}"))
    }
}
