//! The operators of an expression as its author wrote it, read as the model reads them.

use super::authored::{ClaimReader, Env};
use super::claim::{Amount, Claim, Row, Sense};
use crate::model::formula::Fold;
use crate::model::{CategoryId, Comparator, Expr, Op, Puzzle};

impl Row {
    /// The category of the item that it is, unless it is a link or may be of several.
    pub(super) fn category(&self, puzzle: &Puzzle) -> Option<CategoryId> {
        match self {
            Self::Item(item) => Some(puzzle[*item].category()),
            Self::Variable(variable) => variable.category,
            Self::Link(..) => None,
        }
    }

    /// Whether it names a row in every solution.
    pub(super) fn is_certain(&self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Item(item) => puzzle[*item].rows().min > 0,
            Self::Variable(variable) => {
                variable.items.iter().all(|&item| puzzle[item].rows().min > 0)
            }
            Self::Link(category, inner) => inner.has_item(puzzle, *category),
        }
    }

    /// Whether it has an item of this category in every solution.
    pub(super) fn has_item(&self, puzzle: &Puzzle, category: CategoryId) -> bool {
        puzzle[category].is_total() && self.is_certain(puzzle)
    }

    /// Whether it can have at most one row, and so can be a subject.
    pub(super) fn names_row(&self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Item(item) => puzzle[*item].names_row(),
            Self::Variable(variable) => variable.items.iter().all(|&item| puzzle[item].names_row()),
            Self::Link(..) => true,
        }
    }
}

impl ClaimReader<'_> {
    pub(super) fn connective(&mut self, op: Op, operands: &[Expr], env: &Env<'_>) -> Option<Claim> {
        Some(match (op, operands) {
            (Op::Is | Op::IsNot | Op::OneOf | Op::NoneOf | Op::ExactlyOneOf, [a, b]) => {
                return self.membership(op, a, b, env);
            }
            (Op::Compare(comparator), [a, b]) => return self.compare(a, comparator, b, env),
            (Op::Not, _) => self.claims(operands, env)?.pop()?.negated(),
            (Op::And, _) => Claim::All(self.claims(operands, env)?),
            (Op::Or, _) => Claim::Any(self.claims(operands, env)?),
            (Op::Xor, _) => Claim::ExactlyOne(self.claims(operands, env)?),
            (Op::Iff, _) => Claim::Iff(self.claims(operands, env)?.try_into().ok()?),
            (Op::If, _) => Claim::If(self.claims(operands, env)?.try_into().ok()?),
            _ => return None,
        })
    }

    pub(super) fn chain(
        &mut self,
        comparators: &[Comparator],
        operands: &[Expr],
        env: &Env<'_>,
    ) -> Option<Claim> {
        let links = comparators.iter().zip(operands.windows(2));
        let links = links.map(|(&sign, pair)| self.compare(&pair[0], sign, &pair[1], env));
        links.collect::<Option<_>>().map(Claim::All)
    }

    pub(super) fn arithmetic(
        &mut self,
        op: Op,
        operands: &[Expr],
        env: &Env<'_>,
    ) -> Option<Amount> {
        let mut amounts = self.amounts(operands, env)?;
        Some(match op {
            Op::Negate => match amounts.pop()? {
                Amount::Constant(number) => Amount::Constant(-number),
                other => Amount::Negate(Box::new(other)),
            },
            Op::Add => Amount::Strict(Fold::Sum, amounts),
            Op::Multiply => Amount::Product(amounts),
            _ => Amount::Remainder(amounts.try_into().ok()?),
        })
    }

    fn membership(&mut self, op: Op, a: &Expr, list: &Expr, env: &Env<'_>) -> Option<Claim> {
        let subject = self.sense(a, env)?;
        let options = match op {
            Op::Is | Op::IsNot => vec![self.sense(list, env)?],
            _ => self.members(list, env)?,
        };
        let options = options.into_iter().map(|option| self.is(subject.clone(), option));
        let mut options = options.collect::<Option<Vec<_>>>()?;
        let claim = match op {
            _ if options.len() == 1 => options.pop()?,
            Op::ExactlyOneOf => Claim::ExactlyOne(options),
            _ => Claim::Any(options),
        };
        Some(claim.with_truth(!matches!(op, Op::IsNot | Op::NoneOf)))
    }

    fn is(&self, subject: Sense, object: Sense) -> Option<Claim> {
        let puzzle = self.puzzle;
        let is_link = |category: CategoryId| puzzle[category].source().is_some();
        Some(match (subject, object) {
            (Sense::ItemOf(category, row), object) if !is_link(category) => match object {
                Sense::Item(Row::Item(item)) => {
                    Claim::Is(row, Row::Item(puzzle.namesake_in(category, item)?))
                }
                Sense::Item(item) if item.category(puzzle) == Some(category) => {
                    Claim::Is(row, item)
                }
                Sense::ItemOf(other, b) => Claim::SameItem(category, row, other, b),
                _ => return None,
            },
            (Sense::Item(item), Sense::ItemOf(category, row)) if !is_link(category) => {
                match item.category(puzzle)? {
                    own if own == category => Claim::Is(row, item),
                    _ => Claim::SameItem(category, item, category, row),
                }
            }
            (subject, Sense::ItemOf(category, row)) if !is_link(category) => {
                Claim::SameItem(category, self.as_row(subject)?, category, row)
            }
            (subject, object) => Claim::Is(self.as_row(subject)?, self.as_row(object)?),
        })
    }

    fn compare(&mut self, a: &Expr, sign: Comparator, b: &Expr, env: &Env<'_>) -> Option<Claim> {
        let (a, b) = (self.sense(a, env)?, self.sense(b, env)?);
        let puzzle = self.puzzle;
        let listing = |sense: &Sense| match sense {
            Sense::Item(item) => item.category(puzzle),
            Sense::ItemOf(category, _) => Some(*category),
            _ => None,
        };
        if listing(&a).is_some_and(|category| !puzzle[category].has_numbers()) {
            return self.compare_items(a, sign == Comparator::Equal, b);
        }
        Some(Claim::Compare(sign, Box::new([self.as_amount(a)?, self.as_amount(b)?])))
    }

    /// `=` or `!=` on two items of a listing that has no numbers.
    fn compare_items(&self, a: Sense, is_equal: bool, b: Sense) -> Option<Claim> {
        let puzzle = self.puzzle;
        let has_value = |sense: &Sense| match sense {
            Sense::ItemOf(category, row) => row.has_item(puzzle, *category),
            _ => true,
        };
        // Only then is `!=` the plain denial of `=`.
        (is_equal || has_value(&a) && has_value(&b)).then_some(())?;
        let equal = match (a, b) {
            (Sense::ItemOf(first, a), Sense::ItemOf(second, b)) => {
                Claim::SameItem(first, a, second, b)
            }
            (Sense::ItemOf(category, row), Sense::Item(item))
            | (Sense::Item(item), Sense::ItemOf(category, row)) => match item {
                Row::Item(item) => {
                    Claim::Is(row, Row::Item(puzzle[category].item_at(puzzle[item].index())))
                }
                _ if item.category(puzzle)? == category => Claim::Is(row, item),
                _ => Claim::Is(Row::Link(category, Box::new(row)), item),
            },
            (Sense::Item(a), Sense::Item(b)) => {
                let category = a.category(puzzle).filter(|&own| b.category(puzzle) == Some(own))?;
                puzzle[category].is_one_to_one().then_some(Claim::Is(a, b))?
            }
            _ => return None,
        };
        Some(equal.with_truth(is_equal))
    }

    pub(super) fn claims(&mut self, exprs: &[Expr], env: &Env<'_>) -> Option<Vec<Claim>> {
        let mut claims = Vec::with_capacity(exprs.len());
        for expr in exprs {
            let Sense::Claim(claim) = self.sense(expr, env)? else { return None };
            claims.push(claim);
        }
        Some(claims)
    }

    pub(super) fn row(&mut self, expr: &Expr, env: &Env<'_>) -> Option<Row> {
        let sense = self.sense(expr, env)?;
        self.as_row(sense)
    }

    pub(super) fn rows(&mut self, list: &Expr, env: &Env<'_>) -> Option<Vec<Row>> {
        self.members(list, env)?.into_iter().map(|member| self.as_row(member)).collect()
    }

    fn as_row(&self, sense: Sense) -> Option<Row> {
        match sense {
            Sense::Item(row) => Some(row),
            Sense::ItemOf(category, row) => {
                let listing = &self.puzzle[category];
                // The recipient of the one who gives to Amy is Amy.
                if let Row::Item(item) = row
                    && self.puzzle[item].category() == category
                    && listing.is_one_to_one()
                {
                    return Some(Row::Item(self.puzzle.stands_for(item)));
                }
                let is_same_row = listing.source().is_none() && listing.is_total();
                Some(if is_same_row { row } else { Row::Link(category, Box::new(row)) })
            }
            _ => None,
        }
    }

    pub(super) fn amount(&mut self, expr: &Expr, env: &Env<'_>) -> Option<Amount> {
        let sense = self.sense(expr, env)?;
        self.as_amount(sense)
    }

    pub(super) fn amounts(&mut self, exprs: &[Expr], env: &Env<'_>) -> Option<Vec<Amount>> {
        let mut amounts = Vec::with_capacity(exprs.len());
        for expr in exprs {
            amounts.push(self.amount(expr, env)?);
        }
        Some(amounts)
    }

    pub(super) fn as_amount(&self, sense: Sense) -> Option<Amount> {
        let has_numbers = |category: CategoryId| self.puzzle[category].has_numbers();
        match sense {
            Sense::Amount(amount) => Some(amount),
            Sense::ItemOf(category, row) if has_numbers(category) => {
                Some(Amount::Value(category, row))
            }
            Sense::Item(Row::Item(item)) => self.puzzle[item].number().map(Amount::Constant),
            Sense::Item(Row::Variable(variable)) if variable.category.is_some_and(has_numbers) => {
                Some(Amount::Of(variable))
            }
            _ => None,
        }
    }
}
