//! What the checker needs of a kind of puzzle.

use crate::base::{Error, Halt, Meter, Name, Value};
use crate::model::{Direction, Expr};

/// Choices that can be marked true or false, and rules that a plain evaluator judges on partial
/// marks. A solution marks every choice and meets every rule. Both count from 0 here.
pub(crate) trait Model {
    /// What is marked so far, in the form that the evaluator reads.
    type Marks;
    type Question;

    fn choice_count(&self) -> usize;

    fn choice_name(&self, choice: usize) -> Vec<Name>;

    /// Solutions that differ only in hidden choices count once.
    fn is_hidden(&self, _choice: usize) -> bool {
        false
    }

    fn rule_count(&self) -> usize;

    fn rule_name(&self, rule: usize) -> String;

    fn is_callback(&self, rule: usize) -> bool;

    /// Every choice open.
    fn blank(&self) -> Self::Marks;

    fn set(&self, marks: &mut Self::Marks, choice: usize, mark: Option<bool>);

    /// False only if no solution has these marks, and true only if every completion that meets
    /// the other rules meets this one. On full marks, all rules are true just for a solution.
    /// It takes any marks at all without a panic, and charges the meter.
    fn judge(
        &self,
        marks: &Self::Marks,
        rule: usize,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt>;

    fn question(&self, question: &Expr) -> Result<Self::Question, Error>;

    /// The answer in every solution that has these marks, or else [`Value::Open`].
    fn answer(
        &self,
        marks: &Self::Marks,
        question: &Self::Question,
        meter: &mut Meter,
    ) -> Result<Value, Halt>;

    fn objective(&self) -> Option<Objective>;

    /// A number that no solution with these marks betters, which on a solution is its value;
    /// [`Value::Nothing`] if none has a value; or else [`Value::Open`].
    fn reach(&self, marks: &Self::Marks, meter: &mut Meter) -> Result<Value, Halt>;

    /// The declared symmetries, of which at most one is by cycle types.
    fn symmetries(&self) -> &[Symmetry] {
        &[]
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Objective {
    pub(crate) direction: Direction,
    pub(crate) is_callback: bool,
}

/// A reason to visit only one solution of each class.
#[derive(Debug, Clone)]
pub(crate) struct Symmetry {
    pub(crate) kind: SymmetryKind,
    /// For each variable in order, its choice for each of the values in order.
    pub(crate) table: Vec<Vec<usize>>,
    /// How an obligation describes it.
    pub(crate) name: String,
    /// Whether the model's own rules and objective show it, so that it is no obligation.
    pub(crate) confirmed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SymmetryKind {
    /// The values are interchangeable: none is used unless an earlier variable has the one before.
    Values,
    /// The square table is a permutation. Each cycle type is visited once: its cycles run over
    /// consecutive variables, longest first, each to the next and the last back to the first.
    CycleTypes,
}

impl Symmetry {
    /// Every mark of the table for the permutation that stands for this cycle type.
    pub(crate) fn marks(&self, lengths: &[u32]) -> impl Iterator<Item = (usize, bool)> + use<'_> {
        let mut images = Vec::with_capacity(self.table.len());
        for &length in lengths {
            let first = images.len();
            images.extend((first + 1..first + length as usize).chain([first]));
        }
        self.table.iter().zip(images).flat_map(|(choices, image)| {
            choices.iter().enumerate().map(move |(value, &choice)| (choice, value == image))
        })
    }

    /// Whether a solution is the one that stands for its class.
    pub(super) fn visits(&self, marks: &[Option<bool>]) -> bool {
        if self.kind == SymmetryKind::Values {
            return !self.is_out_of_order(marks);
        }
        let goes_on = |(at, row): (usize, &Vec<usize>)| {
            row.get(at + 1).is_some_and(|&next| marks[next] == Some(true))
        };
        let links: Vec<_> = self.table.iter().enumerate().map(goes_on).collect();
        let lengths: Vec<_> =
            links.split_inclusive(|goes_on| !goes_on).map(|run| run.len() as u32).collect();
        lengths.is_sorted_by(|a, b| a >= b)
            && self.marks(&lengths).all(|(choice, value)| marks[choice] == Some(value))
    }

    /// Whether some value is sure to be used before the value that is listed ahead of it.
    pub(crate) fn is_out_of_order(&self, marks: &[Option<bool>]) -> bool {
        (1..self.table.first().map_or(0, Vec::len)).any(|value| {
            let first_use = self.table.iter().position(|row| marks[row[value]] == Some(true));
            first_use.is_some_and(|variable| {
                self.table[..variable].iter().all(|row| marks[row[value - 1]] == Some(false))
            })
        })
    }
}
