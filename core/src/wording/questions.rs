//! A puzzle's own questions in words, with their suppositions and choices.

use super::claim::{Amount, Sense};
use super::clauses::Looseness;
use super::messages::tell;
use super::{Prose, Sentence, Speaker, say};
use crate::base::{Error, FaultKind, printable};
use crate::model::question::Asked;
use crate::model::{ChoiceDraft, Expr, ExprKind, Modality, Quantifier, QuestionDraft};

impl Prose<'_> {
    /// A question in its author's words, or else in plain English. Its choices are left out.
    pub fn stem(&self, question: &QuestionDraft) -> Result<Sentence, Error> {
        if let Some(wording) = &question.wording {
            return Ok(printable(wording.trim()).into());
        }
        let words = match &question.asks {
            Some(asks) => self.asking(asks)?,
            None => tell!(self, WhichIsRight),
        };
        Ok(self.asked(match question.supposing.as_ref().map(|it| self.sense(it)).transpose()? {
            Some(Sense::Claim(claim)) => {
                tell!(
                    self,
                    AskIf,
                    fact = self.clause(&claim, true).within(Looseness::Joined),
                    question = words
                )
            }
            _ => words,
        }))
    }

    /// A choice in its author's words, or else in plain English. Its label is left out.
    pub fn choice(&self, choice: &ChoiceDraft) -> Result<Sentence, Error> {
        if let Some(wording) = &choice.wording {
            return Ok(printable(wording.trim()).into());
        }
        let is_plain = self.puzzle.part(&choice.statement, true, &[])?.probes.is_empty();
        let statement = choice.statement.clone();
        match self.sense_asked(&if is_plain { Modality::Must.of(statement) } else { statement }) {
            Ok(Sense::Claim(claim)) => Ok(self.closed(self.clause(&claim, true).words)),
            _ => self.expr(&choice.statement),
        }
    }

    /// A question, and a line for each choice. What has no words is named as the author's own.
    pub(super) fn printed_question(&self, question: &QuestionDraft) -> Sentence {
        let mut words = self.stem(question).unwrap_or_else(|_| tell!(self, OwnQuestion));
        for choice in &question.choices {
            let text = self.choice(choice).unwrap_or_else(|_| tell!(self, OwnChoice));
            words.push(say!["\n  (", choice.label.as_str(), ") ", text]);
        }
        words
    }

    /// The words as a whole question.
    pub(super) fn asked(&self, words: Sentence) -> Sentence {
        self.closed(tell!(self, Question, words = words))
    }

    /// The question for one expression, with no capital or question mark.
    pub(super) fn asking(&self, expr: &Expr) -> Result<Sentence, Error> {
        let is_which = matches!(expr.kind(), ExprKind::Quantifier(Quantifier::Which, ..));
        Ok(match self.sense_asked(expr)? {
            Sense::Amount(Amount::CountOver(variables, body)) if is_which => {
                match self.count_directly(&variables, &body) {
                    Some((values, predicate)) => say!["which ", values, " ", predicate],
                    None => {
                        let count = self.amount(&Amount::CountOver(variables, body));
                        say!["which ones, by name, make up ", count]
                    }
                }
            }
            sense => self.asking_for(sense),
        })
    }

    fn sense_asked(&self, expr: &Expr) -> Result<Sense, Error> {
        let part = self.puzzle.part(expr, false, &[])?;
        match (self.as_written(expr, true), part.asked) {
            (Some(sense), _) => Ok(sense),
            (None, Asked::Term(term)) if part.probes.is_empty() => Ok((&term).into()),
            _ => {
                let message = "this question cannot be put into words; give it a wording";
                Err(Error::invalid(FaultKind::Unsupported, message))
            }
        }
    }
}
