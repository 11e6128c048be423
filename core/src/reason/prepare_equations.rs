//! Comparisons that are equations between the numbers of named rows.

use super::node::{Amount, Node, Program};
use super::prepare::Preparer;
use crate::model::CategoryId;
use crate::model::formula::{Fold, Who};
use crate::steps::Equation;

/// The most values that all the terms but one may have between them. Past it, a clue is checked.
pub(super) const COMBINATIONS: usize = 1 << 14;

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

impl Program {
    /// In how many ways so many terms of the equation can be given values.
    pub(super) fn combinations(&self, equation: &Equation, terms: usize) -> usize {
        self.puzzle[equation.category].item_count().max(2).saturating_pow(terms as u32)
    }
}

impl Preparer<'_> {
    /// Whether its ways are few enough to go through.
    pub(super) fn is_small(&self, equation: &Equation) -> bool {
        let free = equation.terms.len().checked_sub(1);
        free.is_some_and(|free| self.program.combinations(equation, free) <= COMBINATIONS)
    }

    /// An exact gap is an equation too, and may be put into the others of its category.
    pub(super) fn enter_gaps(&mut self) {
        let categories: Vec<_> = self.program.equations.values().map(|it| it.category).collect();
        for node in (0..self.program.nodes.len()).filter(|_| !categories.is_empty()) {
            let Node::Span(span) = &self.program.nodes[node] else { continue };
            let Some((by_place, gap)) = span.gap else { continue };
            let measure = if by_place { Amount::Place } else { Amount::Value };
            let [from, to] = span.ends.clone().map(|who| measure(span.category, who));
            let sides = [to, Amount::Strict(Fold::Sum, vec![from, Amount::Constant(gap)])];
            let equation = self.linear(&sides).filter(|it| categories.contains(&it.category));
            self.program.equations.extend(equation.map(|it| (node as u32, it)));
        }
    }

    /// That two sides are equal, if each term has a value in every solution, and a line to mark.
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
        (is_plain && !equation.terms.is_empty()).then_some(equation)
    }
}
