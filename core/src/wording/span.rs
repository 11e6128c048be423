//! Recognises a comparison of two rows in one category, in a claim that may hold variables.

use super::claim::{Amount, Row};
use crate::base::Decimal;
use crate::model::comparison::Ruler;
use crate::model::formula::Fold;
use crate::model::{CategoryId, Comparator, Puzzle};

/// How far `subject` is above `other`, or away from it, set against an amount.
#[derive(Clone, Copy)]
pub(super) struct Span<'c> {
    pub(super) category: CategoryId,
    pub(super) ruler: Ruler,
    pub(super) subject: &'c Row,
    pub(super) other: &'c Row,
    pub(super) is_distance: bool,
    pub(super) comparator: Comparator,
    pub(super) amount: Decimal,
}

/// At most one term on each side of zero, and one constant.
#[derive(Default)]
struct Balance<'c> {
    plus: Option<&'c Amount>,
    minus: Option<&'c Amount>,
    constant: Option<Decimal>,
}

impl<'c> Balance<'c> {
    fn add(&mut self, amount: &'c Amount, is_plus: bool) -> Option<()> {
        let was_free = match amount {
            Amount::Negate(inner) => return self.add(inner, !is_plus),
            Amount::Strict(Fold::Sum, parts) => {
                return parts.iter().try_for_each(|part| self.add(part, is_plus));
            }
            &Amount::Constant(number) if number == Decimal::default() => true,
            &Amount::Constant(number) => {
                self.constant.replace(if is_plus { number } else { -number }).is_none()
            }
            _ if is_plus => self.plus.replace(amount).is_none(),
            _ => self.minus.replace(amount).is_none(),
        };
        was_free.then_some(())
    }
}

impl<'c> Span<'c> {
    pub(super) fn of(puzzle: &Puzzle, sign: Comparator, sides: &'c [Amount; 2]) -> Option<Self> {
        let mut balance = Balance::default();
        balance.add(&sides[0], true)?;
        balance.add(&sides[1], false)?;
        let amount = -balance.constant.unwrap_or_default();
        let (span, comparator, amount) = match (balance.plus, balance.minus) {
            (Some(plus), Some(minus)) => (Self::between(plus, minus)?, sign, amount),
            (Some(plus), None) => (Self::measured(puzzle, plus)?, sign, amount),
            (None, minus) => (Self::measured(puzzle, minus?)?, sign.mirrored(), -amount),
        };
        Some(Self { comparator, amount, ..span })
    }

    fn new(category: CategoryId, ruler: Ruler, subject: &'c Row, other: &'c Row) -> Self {
        let (comparator, amount) = (Comparator::Equal, Decimal::default());
        Self { category, ruler, subject, other, is_distance: false, comparator, amount }
    }

    fn between(plus: &'c Amount, minus: &'c Amount) -> Option<Self> {
        match (plus, minus) {
            (Amount::Value(first, a), Amount::Value(second, b)) if first == second => {
                Some(Self::new(*first, Ruler::Numbers, a, b))
            }
            (Amount::Place(first, a), Amount::Place(second, b)) if first == second => {
                Some(Self::new(*first, Ruler::Places, a, b))
            }
            _ => None,
        }
    }

    fn measured(puzzle: &Puzzle, amount: &'c Amount) -> Option<Self> {
        let ruler = |category: CategoryId| match puzzle[category].is_circular() {
            true => Ruler::Circle,
            false => Ruler::Places,
        };
        let distance = match amount {
            Amount::Offset(category, from, to) => {
                return Some(Self::new(*category, ruler(*category), to, from));
            }
            Amount::Gap(category, a, b) => Self::new(*category, ruler(*category), a, b),
            Amount::Abs(inner) => {
                let mut balance = Balance::default();
                balance.add(inner, true).filter(|()| balance.constant.is_none())?;
                Self::between(balance.plus?, balance.minus?)?
            }
            _ => return None,
        };
        Some(Self { is_distance: true, ..distance })
    }

    /// The same comparison, told of `subject`.
    pub(super) fn told_of(self, subject: &Row) -> Option<Self> {
        let swapped = Self { subject: self.other, other: self.subject, ..self };
        if self.subject == subject {
            Some(self)
        } else if self.other != subject {
            None
        } else if self.is_distance {
            Some(swapped)
        } else {
            let (comparator, amount) = (self.comparator.mirrored(), -self.amount);
            (self.ruler != Ruler::Circle).then_some(Self { comparator, amount, ..swapped })
        }
    }

    /// The comparison that holds just when this one fails, if both rows always have an item.
    pub(super) fn negated(self, puzzle: &Puzzle) -> Option<Self> {
        let has_item = |row: &Row| row.has_item(puzzle, self.category);
        let comparator = self.comparator.negated();
        (has_item(self.subject) && has_item(self.other)).then_some(Self { comparator, ..self })
    }

    /// The same comparison in the category's numbers, where they are evenly spaced.
    pub(super) fn in_numbers(self, puzzle: &Puzzle) -> Option<Self> {
        let category = &puzzle[self.category];
        if self.ruler == Ruler::Numbers {
            return Some(self);
        }
        let step = match category.spacing() {
            Some(step) if step != 0 && category.has_numbers() => step,
            // Mere order carries over to any numbers that rise.
            _ => i64::from(self.amount == Decimal::default() && rises(puzzle, self.category)),
        };
        let step = if self.is_distance { step.abs() } else { step };
        (step > 0 || step < 0 && self.ruler == Ruler::Places).then_some(())?;
        let amount =
            Decimal::scaled(self.amount.to_integer()?.checked_mul(step)?, category.scale());
        let comparator = if step < 0 { self.comparator.mirrored() } else { self.comparator };
        let ruler = if self.ruler == Ruler::Circle { Ruler::Circle } else { Ruler::Numbers };
        Some(Self { ruler, comparator, amount, ..self })
    }
}

/// Whether each item's number is higher than the one before.
pub(super) fn rises(puzzle: &Puzzle, category: CategoryId) -> bool {
    let numbers = puzzle[category].items().map(|item| puzzle[item].scaled_number());
    numbers.is_sorted_by(|a, b| a < b)
}
