//! Marks on a model, and whether they break a reason.

use super::Model;
use crate::base::{Decimal, Halt, Meter, Value};
use crate::model::Direction;

pub(crate) struct Board<'m, M: Model> {
    pub(crate) model: &'m M,
    pub(crate) marks: M::Marks,
    /// The same marks, by choice.
    pub(crate) values: Vec<Option<bool>>,
}

/// What a solution would have to do to contradict a claim.
pub(crate) enum Target<Question> {
    AnswerOtherwise(Question, Value),
    /// Have a value, and a better one than any given.
    Beat(Direction, Option<Decimal>),
}

impl<'m, M: Model> Board<'m, M> {
    pub(crate) fn blank(model: &'m M) -> Self {
        Self { model, marks: model.blank(), values: vec![None; model.choice_count()] }
    }

    #[inline]
    pub(crate) fn set(&mut self, choice: usize, mark: Option<bool>) {
        self.values[choice] = mark;
        self.model.set(&mut self.marks, choice, mark);
    }

    /// Whether no solution with these marks reaches the target.
    pub(crate) fn misses(
        &self,
        target: &Target<M::Question>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        Ok(match target {
            Target::AnswerOtherwise(question, answer) => {
                self.model.answer(&self.marks, question, meter)? == *answer
            }
            Target::Beat(direction, value) => {
                match (self.model.reach(&self.marks, meter)?, direction) {
                    (Value::Number(reach), Direction::Maximize) => {
                        value.is_some_and(|value| reach <= value)
                    }
                    (Value::Number(reach), Direction::Minimize) => {
                        value.is_some_and(|value| reach >= value)
                    }
                    (reach, _) => reach == Value::Nothing,
                }
            }
        })
    }
}
