//! What the search needs of a model beyond what the checker does: when to look at which rule.

use crate::base::{Halt, Meter};
use crate::model::Expr;
use crate::proof::checker::Model;

/// A model that says how its rules are put together. All of this serves speed alone: a rule that no
/// piece covers is still judged on full marks.
///
/// Unless a rule is a callback, it must stay broken when more is marked, for as long as the marks
/// break no counted piece. The same goes for an answer, and for the objective's reach.
pub(crate) trait Searchable: Model {
    fn pieces(&self, meter: &mut Meter) -> Result<Vec<Piece>, Halt>;

    /// Judges a part of a rule. Where that is broken, the whole rule must be judged broken too.
    fn judge_part(
        &self,
        marks: &Self::Marks,
        rule: usize,
        _part: usize,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt> {
        self.judge(marks, rule, meter)
    }

    fn question_reads(&self, question: &Self::Question) -> Vec<usize>;

    fn objective_reads(&self) -> Vec<usize>;

    /// The puzzle's own first question.
    fn first_question(&self) -> Option<Expr> {
        None
    }
}

/// A rule, or something that it implies.
pub(crate) enum Piece {
    /// From `min` to `max` of these different choices are true. Whenever too many are true, or too
    /// many false, the rule must be judged broken, whatever else is marked.
    Counted { rule: usize, choices: Vec<usize>, min: usize, max: usize },
    /// The evaluator is asked whenever one of `reads` is marked. A callback lists all that it reads.
    Judged { rule: usize, part: usize, reads: Vec<usize> },
}

/// A choice and its value, as a small number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    #[inline]
    pub(super) fn new(choice: usize, value: bool) -> Self {
        Self(2 * choice as u32 + u32::from(value))
    }

    #[inline]
    pub(super) fn choice(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub(super) fn value(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// As a certificate writes it.
    pub(super) fn signed(self) -> i32 {
        let number = self.choice() as i32 + 1;
        if self.value() { number } else { -number }
    }
}
