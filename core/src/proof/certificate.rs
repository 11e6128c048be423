//! The parts of a [`Certificate`] and of the checker's report on one.
//!
//! A certificate speaks of *choices*, which are true or false and numbered from 1, and of *rules*,
//! numbered from 0. A *mark* is a choice's number, negated for false.

use std::fmt;

use crate::base::{Decimal, Error, FaultKind, Name, Value};
use crate::model::Expr;

/// A claim about a puzzle, with a proof that the checker can replay. It is plain data, and is
/// worth nothing until it has been checked against a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Certificate {
    /// What it claims.
    pub claim: Claim,
    /// What each choice stands for: `[row, category, item]`, `[clue label]` or `[variable, value]`.
    pub choices: Vec<Vec<Name>>,
    /// The name of each rule.
    pub rules: Vec<String>,
    /// The solutions that the claim speaks of, each as its true choices in rising order.
    pub solutions: Vec<Vec<u32>>,
    /// The proof that no solution contradicts the claim.
    pub steps: Vec<Step>,
}

impl Certificate {
    /// A claim with nothing else filled in.
    pub fn new(claim: Claim) -> Self {
        let (choices, rules, solutions, steps) = Default::default();
        Self { claim, choices, rules, solutions, steps }
    }
}

/// What a certificate claims of the solutions that it lists.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// The one listed is a solution.
    Solution,
    /// The one listed is the only solution.
    Unique,
    /// There is no solution.
    None,
    /// Those listed are all the solutions.
    All,
    /// Every solution answers the question as the one listed does.
    Forced {
        /// A statement, an item term or a number.
        question: Expr,
        /// Its value.
        answer: Value,
    },
    /// No solution has a better objective than the one listed.
    Best {
        /// The objective's value.
        value: Decimal,
    },
}

impl Claim {
    /// The claim's stable name, as Python and JSON spell it.
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Unique => "unique",
            Self::None => "none",
            Self::All => "all",
            Self::Forced { .. } => "forced",
            Self::Best { .. } => "best",
        }
    }

    /// The forced answer or the best value; [`Value::Nothing`] for the other claims.
    pub fn value(&self) -> Value {
        match self {
            Self::Forced { answer, .. } => answer.clone(),
            Self::Best { value } => Value::Number(*value),
            Self::Solution | Self::Unique | Self::None | Self::All => Value::Nothing,
        }
    }
}

/// One step of a proof.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Supposes a mark. It opens a case, unless one is open.
    Suppose(i32),
    /// Makes a mark whose opposite would break the reason.
    Mark(i32, Reason),
    /// The marks break the reason. This closes the open case and takes its marks back; with no
    /// case open it ends the proof, or the part of it for one cycle type.
    Refute(Reason),
    /// Starts the part for one cycle type of a declared permutation: its lengths, longest first.
    CycleType(Vec<u32>),
}

/// Something that any solution which contradicts the claim would have to meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A rule of the puzzle.
    Rule(u32),
    /// Not all the suppositions of this closed case hold. Cases count from 0.
    Case(u32),
    /// It is not this listed solution, from 0.
    Listed(u32),
    /// It gives another answer than the one claimed, or a better value.
    Claim,
    /// It uses the interchangeable values of this declared symmetry, from 0, in their order.
    Symmetry(u32),
}

/// Which claim to prove.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Goal {
    /// The best value where there is an objective. Otherwise none, unique, or all of up to
    /// [`Goal::FEW`] solutions; past that the first `ask:` line if it is forced, or else a solution.
    #[default]
    Strongest,
    /// There is a solution.
    Solution,
    /// There is exactly one.
    Unique,
    /// There is none.
    None,
    /// These are all, if there are no more than this many.
    All(usize),
    /// Every solution gives this question one answer. `None` takes the first plain `ask:` line.
    Forced(Option<Expr>),
    /// This value of the objective is the best.
    Best,
}

impl Goal {
    /// The most solutions that are listed unasked.
    pub const FEW: usize = 100;

    /// The goal for a claim's name, as [`Claim::as_str`] spells it. With no name, a question asks
    /// for `forced`, a number of solutions for `all`, and neither for the strongest claim.
    pub fn named(
        claim: Option<&str>,
        question: Option<Expr>,
        at_most: Option<usize>,
    ) -> Result<Self, Error> {
        Ok(match (claim, question, at_most) {
            (None, None, None) => Self::Strongest,
            (Some("solution"), None, None) => Self::Solution,
            (Some("unique"), None, None) => Self::Unique,
            (Some("none"), None, None) => Self::None,
            (Some("best"), None, None) => Self::Best,
            (Some("all") | None, None, at_most) => Self::All(at_most.unwrap_or(Self::FEW)),
            (Some("forced") | None, question, None) => Self::Forced(question),
            _ => {
                let message = "there is no such claim; ask for `solution`, `unique`, `none` or \
                    `best` alone, `all` with the most to list, or `forced` with a question";
                return Err(Error::invalid(FaultKind::Argument, message));
            }
        })
    }
}

/// What the checker makes of a certificate.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The claim is true of this puzzle.
    Checked,
    /// The claim is true if these are, and there is at least one.
    CheckedWithObligations(Vec<Obligation>),
    /// The certificate does not prove its claim of this puzzle.
    Rejected(Rejection),
}

impl Verdict {
    /// The verdict's stable name, as Python and JSON spell it.
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::Checked => "checked",
            Self::CheckedWithObligations(_) => "checked with obligations",
            Self::Rejected(_) => "rejected",
        }
    }

    /// What was taken on trust.
    pub fn obligations(&self) -> &[Obligation] {
        if let Self::CheckedWithObligations(obligations) = self { obligations } else { &[] }
    }

    /// Why it was rejected, if it was.
    pub fn rejection(&self) -> Option<&Rejection> {
        if let Self::Rejected(rejection) = self { Some(rejection) } else { None }
    }
}

/// Something that the checker took on trust.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Obligation {
    /// The symmetry so described maps solutions to solutions, and keeps the objective or answer.
    Symmetry(String),
    /// The callback of this rule, or of the objective, is pure and means what its author says.
    Callback(String),
}

/// Where and why a certificate fails.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// The way in which it is wrong.
    pub flaw: Flaw,
    /// The failing step, from 0, if the fault lies in one.
    pub step: Option<usize>,
    /// The cause in words.
    pub message: String,
}

/// The ways in which a certificate can be wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// Its choices, rules, question or objective are not this puzzle's.
    OtherPuzzle,
    /// It lists more or fewer solutions than its claim calls for, or one twice.
    WrongCount,
    /// A listed solution is not one.
    NotASolution,
    /// The listed solution has another answer or value than the one claimed.
    WrongValue,
    /// It names a choice, rule, case, solution, symmetry or cycle type that is not there to use.
    BadReference,
    /// A step marks a choice that is marked already, or stands where it may not.
    OutOfPlace,
    /// The opposite of a step's mark does not break its reason.
    DoesNotFollow,
    /// A refutation's reason is not broken.
    NoContradiction,
    /// The steps end with cases or cycle types still to cover.
    NotCovered,
}

impl Flaw {
    /// The flaw's stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::OtherPuzzle => "other_puzzle",
            Self::WrongCount => "wrong_count",
            Self::NotASolution => "not_a_solution",
            Self::WrongValue => "wrong_value",
            Self::BadReference => "bad_reference",
            Self::OutOfPlace => "out_of_place",
            Self::DoesNotFollow => "does_not_follow",
            Self::NoContradiction => "no_contradiction",
            Self::NotCovered => "not_covered",
        }
    }
}

impl fmt::Display for Obligation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symmetry(name) => write!(formatter, "symmetry: {name}"),
            Self::Callback(name) => write!(formatter, "callback: {name}"),
        }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step {
            Some(step) => write!(formatter, "step {step}: {}", self.message),
            None => formatter.write_str(&self.message),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())?;
        self.rejection().iter().try_for_each(|rejection| write!(formatter, ": {rejection}"))?;
        self.obligations().iter().try_for_each(|obligation| write!(formatter, "\n- {obligation}"))
    }
}
