//! The steps that settle a question, with what they suppose and what that proves.

use super::messages::tell;
use super::{Prose, Sentence, Speaker, Wording, say};
use crate::base::Error;
use crate::model::{ClueId, ExprKind};
use crate::steps::Step;

/// The label of the clue that stands for a wrong answer. It is cited as "the supposition".
pub(crate) const SUPPOSITION: &str = "supposition";

impl Prose<'_> {
    /// Where the answer is that a term has no value, the supposition is that it equals itself.
    pub(crate) fn answered(
        &self,
        steps: &[Step],
        supposition: Option<ClueId>,
        is_absent: bool,
    ) -> Result<Sentence, Error> {
        let Some(claim) = supposition.and_then(|clue| self.clue_claim(clue, true)) else {
            return if steps.is_empty() {
                Ok(self.closed(tell!(IsGiven)))
            } else {
                self.lines(steps)
            };
        };
        let english = self.of_account();
        let absent = match supposition.map(|clue| self.puzzle.clue(clue).expr().kind()) {
            Some(ExprKind::Op(_, sides) | ExprKind::Chain(_, sides)) if is_absent => sides.first(),
            _ => None,
        };
        let [case, answer] = match absent.map(|term| english.expr(term)).transpose()? {
            Some(term) => [tell!(Exists, term = &term), tell!(DoesNotExist, term = term)],
            None => [true, false].map(|truth| english.clause(&claim, truth).words),
        };
        let opening = english.closed(tell!(self, Suppose, fact = case));
        let closing = english.closed(tell!(Answered, answer = answer));
        Ok(say![opening, "\n", self.lines(steps)?, closing])
    }
}
