//! Questions: as their author states them, and what their parts mean.

use super::formula::{Statement, Term};
use super::{Expr, ExprKind, ItemId};
use crate::base::{Fault, FaultKind, Name, Span};

/// One question: `ask if Amy is dog: Name(cat)`, or `ask:` and its choices.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuestionDraft {
    /// A statement, an item term, a number or `which(…)`. A question with choices has none.
    pub asks: Option<Expr>,
    /// What is taken as true, for this question alone.
    pub supposing: Option<Expr>,
    /// The choices, of which one should be right.
    pub choices: Vec<ChoiceDraft>,
    /// The author's own words for it.
    pub wording: Option<String>,
    /// Where it was written.
    pub span: Span,
}

/// One choice of a question: `(B) could(Bo is cat)`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChoiceDraft {
    /// Its letter.
    pub label: Name,
    /// The choice is right if this holds in every solution.
    pub statement: Expr,
    /// The author's own words for it.
    pub wording: Option<String>,
    /// Where its letter was written.
    pub span: Span,
}

impl ChoiceDraft {
    /// A choice with no wording.
    pub fn new(label: impl Into<Name>, statement: Expr) -> Self {
        Self { label: label.into(), statement, wording: None, span: Span::default() }
    }

    /// Sets the wording.
    #[must_use]
    pub fn worded(mut self, wording: impl Into<String>) -> Self {
        self.wording = Some(wording.into());
        self
    }
}

impl QuestionDraft {
    /// The question of a statement's truth, an item, a number or `which(…)`.
    pub fn new(asks: Expr) -> Self {
        Self { span: asks.span(), asks: Some(asks), ..Self::among([]) }
    }

    /// The question of which choice is right.
    pub fn among(choices: impl IntoIterator<Item = ChoiceDraft>) -> Self {
        let choices = choices.into_iter().collect();
        Self { asks: None, supposing: None, choices, wording: None, span: Span::default() }
    }

    /// Sets the supposition.
    #[must_use]
    pub fn supposing(mut self, statement: Expr) -> Self {
        self.supposing = Some(statement);
        self
    }

    /// Sets the wording.
    #[must_use]
    pub fn worded(mut self, wording: impl Into<String>) -> Self {
        self.wording = Some(wording.into());
        self
    }

    /// What it asks, if it has no supposition and no choices.
    pub fn lone_term(&self) -> Option<&Expr> {
        self.asks.as_ref().filter(|_| self.supposing.is_none() && self.choices.is_empty())
    }

    /// What it asks, or else the statement of each choice.
    pub fn parts(&self) -> impl Iterator<Item = &Expr> {
        self.asks.iter().chain(self.choices.iter().map(|choice| &choice.statement))
    }

    /// Checks all but its expressions.
    pub(crate) fn check_form(&self) -> Result<(), Fault> {
        let refuse = |kind, span, message: &str| Err(Fault::new(kind, message).at(span));
        match (&self.asks, self.choices.first()) {
            (None, None) => {
                let message = "this asks nothing; give it a term, as in `ask: Name(cat)`, or choices on the lines below, as in `(A) Amy is cat`";
                return refuse(FaultKind::Syntax, self.span, message);
            }
            (Some(_), Some(choice)) => {
                let message = "a question has a term or choices, and this has both; put a bare `ask:` above the choices";
                return refuse(FaultKind::Syntax, choice.span, message);
            }
            _ => {}
        }
        let mut seen = std::collections::BTreeSet::new();
        for ChoiceDraft { label, span, .. } in &self.choices {
            if label.is_empty() || !label.chars().all(char::is_alphanumeric) {
                let message = "a choice's label is letters and digits only, as in `(A)`";
                return refuse(FaultKind::Syntax, *span, message);
            } else if !seen.insert(label.to_lowercase()) {
                let message = format!(
                    "the question has two choices `{label}`; give this one another label, or an `ask:` line above it"
                );
                return refuse(FaultKind::Duplicate, *span, &message);
            }
        }
        Ok(())
    }
}

impl Expr {
    /// Whether it has `must`, `could` or `settles` in it.
    pub fn speaks_of_all(&self) -> bool {
        matches!(self.kind(), ExprKind::Call(name, _) if Modality::named(name).is_some())
            || self.children().any(Self::speaks_of_all)
    }
}

impl From<Expr> for QuestionDraft {
    fn from(asks: Expr) -> Self {
        Self::new(asks)
    }
}

impl From<&Expr> for QuestionDraft {
    fn from(asks: &Expr) -> Self {
        Self::new(asks.clone())
    }
}

impl From<&QuestionDraft> for QuestionDraft {
    fn from(question: &Self) -> Self {
        question.clone()
    }
}

/// The functions that speak of all the solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Modality {
    /// Every solution has the statement.
    Must,
    /// Some solution has it.
    Could,
    /// Exactly one has it.
    Settles,
}

impl Modality {
    /// The word in `.lg` text.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Must => "must",
            Self::Could => "could",
            Self::Settles => "settles",
        }
    }

    /// The function that this word names.
    pub(crate) fn named(word: &str) -> Option<Self> {
        [Self::Must, Self::Could, Self::Settles].into_iter().find(|it| it.as_str() == word)
    }

    /// `must(statement)`, and so on.
    pub(crate) fn of(self, statement: Expr) -> Expr {
        Expr::call(self.as_str(), vec![statement])
    }
}

/// One use of `must`, `could` or `settles`.
#[derive(Debug, Clone)]
pub(crate) struct Probe {
    pub(crate) modality: Modality,
    /// Its argument, with an item in place of each variable from outside.
    pub(crate) expr: Expr,
    pub(crate) statement: Statement,
}

/// What a question, or one choice, asks.
#[derive(Debug, Clone)]
pub(crate) enum Asked {
    Term(Term),
    /// The items whose statements hold.
    Which(Vec<(ItemId, Statement)>),
}

/// The meaning of a question's term or choice, once some of its probes are decided.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    /// A decided probe is a constant in it. Any other stands as its own statement.
    pub(crate) asked: Asked,
    /// The probes that are not decided, in order.
    pub(crate) probes: Vec<Probe>,
}
