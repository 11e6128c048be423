//! Comparisons that are equations between the numbers of named rows.

use super::node::Amount;
use super::prepare::Preparer;
use crate::model::CategoryId;
use crate::model::formula::{Fold, Who};
use crate::steps::Equation;

/// The most values that all the terms but one may have between them. Past it, a clue is checked.
const COMBINATIONS: usize = 1 << 14;

/// Adds a multiple of an amount to the left side. `None` if that makes it no such equation.
fn add(equation: &mut Equation, amount: &Amount, factor: i64) -> Option<()> {
    match amount {
        Amount::Constant(units) => {
            equation.total = equation.total.checked_sub(factor.checked_mul(*units)?)?;
        }
        Amount::Multiply(pair) => match &**pair {
            [Amount::Constant(units), other] | [other, Amount::Constant(units)] => {
                add(equation, other, factor.checked_mul(*units)?)?;
            }
            _ => return None,
        },
        Amount::Strict(Fold::Sum, parts) | Amount::Skipping(Fold::Sum, parts) => {
            parts.iter().try_for_each(|part| add(equation, part, factor))?;
        }
        Amount::Value(category, Who::Item(item)) | Amount::Place(category, Who::Item(item)) => {
            let scale = (CategoryId::new(*category), matches!(amount, Amount::Place(..)));
            (equation.terms.is_empty() || scale == (equation.category, equation.by_place))
                .then_some(())?;
            (equation.category, equation.by_place) = scale;
            match equation.terms.iter_mut().find(|(own, _)| own == item) {
                Some((_, own)) => *own = own.checked_add(factor)?,
                None => equation.terms.push((*item, factor)),
            }
        }
        _ => return None,
    }
    Some(())
}

impl Preparer<'_> {
    /// That two sides are equal, if its ways are few enough to go through.
    pub(super) fn equation(&self, sides: &[Amount; 2]) -> Option<Equation> {
        let equation = self.linear(sides)?;
        let values = self.puzzle[equation.category].item_count().max(2);
        let combinations = values.checked_pow(equation.terms.len().checked_sub(1)? as u32)?;
        (combinations <= COMBINATIONS).then_some(equation)
    }

    /// The same of any size, if each term has a value in every solution, and a line to mark.
    pub(super) fn linear(&self, [left, right]: &[Amount; 2]) -> Option<Equation> {
        let mut equation =
            Equation { category: CategoryId::ROWS, by_place: false, terms: Vec::new(), total: 0 };
        add(&mut equation, left, 1)?;
        add(&mut equation, right, -1)?;
        let category = equation.category.index();
        let is_plain = equation.terms.iter().all(|&(item, _)| {
            let line = self.sheet.line(item.index(), category);
            (line.visible, line.min, line.max) == (true, 1, 1)
                && self.puzzle.always_names_row(&Who::Item(item))
                && self.sheet.category(item.index()) != category
        });
        is_plain.then_some(equation)
    }
}
