//! What a question comes to, over all the solutions.

use std::fmt;

use super::inquiry::Inquiry;
use crate::base::{Error, Value, printable};
use crate::model::formula::Term;
use crate::model::question::Asked;
use crate::model::{CategoryId, Expr, ItemId, Options, Puzzle, QuestionDraft, Solution};

/// In how many of the solutions a statement holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Frequency {
    /// In all: it follows from the clues and marks.
    Always,
    /// In none.
    Never,
    /// In some, and not in others.
    Sometimes,
}

impl Frequency {
    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Always => "always",
            Self::Never => "never",
            Self::Sometimes => "sometimes",
        }
    }

    /// Of a statement that can be true, false or both.
    pub(crate) fn of(can_be_true: bool, can_be_false: bool) -> Self {
        match (can_be_true, can_be_false) {
            (true, true) => Self::Sometimes,
            (true, false) => Self::Always,
            (false, _) => Self::Never,
        }
    }
}

/// One value that a question can have.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Possibility {
    /// The value. It is [`Value::Nothing`] where the term has none, and never [`Value::Open`].
    pub value: Value,
    /// A solution in which the question has this value.
    pub witness: Solution,
}

/// Whether a question has one answer, and if not, why not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// It has one answer.
    Settled,
    /// The solutions give different answers.
    Open,
    /// None of its choices is right.
    NoChoiceRight,
    /// More than one of its choices is right.
    SeveralRight,
    /// No solution has its supposition.
    Impossible,
}

impl Standing {
    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Settled => "settled",
            Self::Open => "open",
            Self::NoChoiceRight => "no_choice_right",
            Self::SeveralRight => "several_right",
            Self::Impossible => "impossible",
        }
    }
}

/// The sort of answer that a question calls for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerSort {
    /// The label of a choice.
    Choice,
    /// Yes or no.
    Truth,
    /// A number.
    Number,
    /// One item of this category.
    Item(CategoryId),
    /// Any number of these items.
    Items(Vec<ItemId>),
}

/// All that a question can come to. It prints as its answer, or as why it has none.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The question, as it was written.
    pub question: QuestionDraft,
    /// Whether it has one answer.
    pub standing: Standing,
    /// Its values: true before false, items in listed order, numbers rising, and "no value" last.
    /// Of choices, the labels of the right ones.
    pub possibilities: Vec<Possibility>,
    /// Whether there are more values than these. Only `which(…)` stops, at 64 sets of items.
    pub has_more: bool,
}

impl Reply {
    /// The answer, if every solution gives the same one.
    pub fn settled(&self) -> Option<&Value> {
        match &self.possibilities[..] {
            [only] => Some(&only.value),
            _ => None,
        }
    }

    /// A solution in which the question has this value.
    pub fn witness(&self, value: &Value) -> Option<&Solution> {
        self.possibilities.iter().find(|one| one.value == *value).map(|one| &one.witness)
    }

    /// How often it holds, if the question is a statement.
    pub fn frequency(&self) -> Option<Frequency> {
        let [holds, fails] =
            [true, false].map(|truth| self.witness(&Value::Truth(truth)).is_some());
        (holds || fails).then(|| Frequency::of(holds, fails))
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<_> = self.possibilities.iter().map(|one| spoken(&one.value)).collect();
        let has_lists = self.possibilities.iter().any(|it| matches!(it.value, Value::Items(_)));
        let (or, more) = (
            if has_lists { "; or " } else { " or " },
            if self.has_more { "; or others" } else { "" },
        );
        match self.standing {
            Standing::Settled => formatter.write_str(&values.concat()),
            Standing::Open => write!(formatter, "Not settled: {}{more}", values.join(or)),
            Standing::NoChoiceRight => formatter.write_str("No choice is right."),
            Standing::SeveralRight => {
                write!(formatter, "Several choices are right: {}", values.join(", "))
            }
            Standing::Impossible => formatter.write_str("No solution has what it supposes."),
        }
    }
}

/// A value as someone would give it for an answer.
pub(super) fn spoken(value: &Value) -> String {
    match value {
        Value::Truth(holds) => if *holds { "yes" } else { "no" }.into(),
        Value::Number(number) => number.to_string(),
        Value::Item(name) => printable(name),
        Value::Items(names) if !names.is_empty() => {
            names.iter().map(|name| printable(name)).collect::<Vec<_>>().join(", ")
        }
        Value::Items(_) | Value::Nothing | Value::Open => "none".into(),
    }
}

impl Puzzle {
    /// Whether a statement holds always, never or sometimes.
    ///
    /// With chosen clues and marks, "always" means that it follows from just those. If they
    /// contradict each other, it fails with [`crate::FaultKind::NoSolution`].
    pub fn ask(&self, statement: &Expr, options: &Options) -> Result<Frequency, Error> {
        if !matches!(self.part(statement, false, &[])?.asked, Asked::Term(Term::Statement(_))) {
            self.statement_asked(statement)?;
        }
        Ok(self.answer(statement, options)?.frequency().unwrap_or(Frequency::Sometimes))
    }

    /// The values that a question or an expression can have, each with a witness.
    ///
    /// It fails with [`crate::FaultKind::NoSolution`] if there is no solution.
    pub fn answer(
        &self,
        question: impl Into<QuestionDraft>,
        options: &Options,
    ) -> Result<Reply, Error> {
        let (question, (scope, mut meter)) = (question.into(), options.start(self)?);
        Inquiry::new(self, &question, &scope, &mut meter)?.reply(question)
    }

    /// The sort of answer that a question calls for. It takes no search.
    pub fn answer_sort(&self, question: &QuestionDraft) -> Result<AnswerSort, Error> {
        let Some(asks) = &question.asks else { return Ok(AnswerSort::Choice) };
        Ok(match self.part(asks, false, &[])?.asked {
            Asked::Term(Term::Statement(_)) => AnswerSort::Truth,
            Asked::Term(Term::Number(..)) => AnswerSort::Number,
            Asked::Term(Term::Item(category, _)) => AnswerSort::Item(category),
            Asked::Which(members) => AnswerSort::Items(members.iter().map(|it| it.0).collect()),
        })
    }

    /// The reply to each of the puzzle's questions, in order.
    pub fn answers(&self, options: &Options) -> Result<Vec<Reply>, Error> {
        let (scope, mut meter) = options.start(self)?;
        let reply = |question: &QuestionDraft| {
            Inquiry::new(self, question, &scope, &mut meter)?.reply(question.clone())
        };
        self.draft().questions.iter().map(reply).collect()
    }
}
