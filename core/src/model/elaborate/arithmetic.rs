//! Numbers: common scales, bounds on size, and where each number came from.

use super::terms::{Elaborator, Env, Meaning};
use super::{Checked, fault};
use crate::base::{Decimal, FaultKind, greatest_divisor};
use crate::model::formula::{Fold, Number};
use crate::model::{CategoryId, Expr, Numbering, Op, caps, quantity};

/// A number, with what is known of it before any solving.
#[derive(Clone)]
pub(super) struct Amount {
    pub(super) number: Number,
    pub(super) scale: u8,
    /// No value is further from zero.
    magnitude: i64,
    /// Every value is a multiple of this.
    divisor: i64,
    /// Up to two different categories whose numbers it uses.
    pub(super) origins: [Option<CategoryId>; 2],
}

fn too_large<T>(at: &Expr) -> Checked<T> {
    fault(
        FaultKind::TooLarge,
        at,
        "this can come to a number of more than 18 digits; use larger units or fewer decimal places",
    )
}

fn fitting(magnitude: Option<i64>, at: &Expr) -> Checked<i64> {
    magnitude.filter(|&magnitude| magnitude <= caps::MAGNITUDE).map_or_else(|| too_large(at), Ok)
}

impl Amount {
    pub(super) fn constant(value: Decimal, at: &Expr) -> Checked<Self> {
        let (units, scale) = (value.units(), value.scale());
        let magnitude = fitting(units.checked_abs(), at)?;
        Ok(Self {
            number: Number::Constant { units, scale },
            scale,
            magnitude,
            divisor: magnitude,
            origins: [None; 2],
        })
    }

    /// A count or a place.
    pub(super) fn whole(number: Number, greatest: usize) -> Self {
        Self { number, scale: 0, magnitude: greatest as i64, divisor: 1, origins: [None; 2] }
    }

    pub(super) fn as_constant(&self) -> Option<Decimal> {
        match self.number {
            Number::Constant { units, scale } => Some(Decimal::scaled(units, scale)),
            _ => None,
        }
    }

    /// The same value with `scale` decimal places, which is no fewer than it has.
    #[inline]
    pub(super) fn at_scale(self, scale: u8, at: &Expr) -> Checked<Self> {
        if scale == self.scale {
            return Ok(self);
        }
        let factor = 10_i64.pow((scale - self.scale).into());
        let magnitude = fitting(self.magnitude.checked_mul(factor), at)?;
        let number = match self.number {
            Number::Constant { units, .. } => Number::Constant { units: units * factor, scale },
            other => Number::Rescale(factor, Box::new(other)),
        };
        Ok(Self { number, scale, magnitude, divisor: self.divisor.saturating_mul(factor), ..self })
    }

    pub(super) fn absolute(self) -> Self {
        Self { number: Number::Abs(Box::new(self.number)), ..self }
    }

    fn negated(self) -> Self {
        let number = match self.number {
            Number::Constant { units, scale } => Number::Constant { units: -units, scale },
            other => Number::Negate(Box::new(other)),
        };
        Self { number, ..self }
    }

    /// The sum, least or greatest of the parts.
    pub(super) fn fold(
        fold: Fold,
        parts: Vec<Self>,
        join: fn(Fold, Vec<Number>) -> Number,
        at: &Expr,
    ) -> Checked<Self> {
        let scale = parts.iter().map(|part| part.scale).max().unwrap_or(0);
        let (mut magnitude, mut divisor, mut origins) = (0, 0, [None; 2]);
        let mut numbers = Vec::with_capacity(parts.len());
        for part in parts {
            let part = part.at_scale(scale, at)?;
            magnitude = if fold == Fold::Sum {
                fitting(Some(magnitude + part.magnitude), at)?
            } else {
                magnitude.max(part.magnitude)
            };
            divisor = greatest_divisor(divisor, part.divisor);
            origins = merged(origins, part.origins);
            numbers.push(part.number);
        }
        Ok(Self { number: join(fold, numbers), scale, magnitude, divisor, origins })
    }

    fn times(self, other: Self, at: &Expr) -> Checked<Self> {
        let scale = self.scale + other.scale;
        if scale > Decimal::MAX_DIGITS {
            return too_large(at);
        }
        let magnitude = fitting(self.magnitude.checked_mul(other.magnitude), at)?;
        let number = match (self.number, other.number) {
            (Number::Constant { units: a, .. }, Number::Constant { units: b, .. }) => {
                Number::Constant { units: a * b, scale }
            }
            (a, b) => Number::Multiply(Box::new([a, b])),
        };
        let divisor = self.divisor.saturating_mul(other.divisor);
        Ok(Self { number, scale, magnitude, divisor, origins: merged(self.origins, other.origins) })
    }

    fn remainder(self, other: Self, at: &Expr) -> Checked<Self> {
        if [&self, &other].iter().any(|side| side.divisor % 10_i64.pow(side.scale.into()) != 0) {
            return fault(
                FaultKind::Numbers,
                at,
                "`%` takes whole numbers, and this may not be one; multiply both sides by 10 or 100 first",
            );
        }
        let scale = self.scale.max(other.scale);
        let (a, b) = (self.at_scale(scale, at)?, other.at_scale(scale, at)?);
        let (divisor, origins) =
            (greatest_divisor(a.divisor, b.divisor), merged(a.origins, b.origins));
        Ok(Self {
            number: Number::Remainder(Box::new([a.number, b.number])),
            scale,
            magnitude: b.magnitude,
            divisor,
            origins,
        })
    }
}

fn merged(a: [Option<CategoryId>; 2], b: [Option<CategoryId>; 2]) -> [Option<CategoryId>; 2] {
    let mut all = a.into_iter().chain(b).flatten();
    let first = all.next();
    [first, all.find(|&other| Some(other) != first)]
}

impl Elaborator<'_> {
    #[inline]
    pub(super) fn amount(&mut self, expr: &Expr, env: &Env<'_>) -> Checked<Amount> {
        let meaning = self.meaning(expr, env)?;
        self.as_amount(meaning, expr)
    }

    pub(super) fn amounts(&mut self, exprs: &[Expr], env: &Env<'_>) -> Checked<Vec<Amount>> {
        let mut amounts = Vec::with_capacity(exprs.len());
        for expr in exprs {
            amounts.push(self.amount(expr, env)?);
        }
        Ok(amounts)
    }

    #[inline]
    pub(super) fn as_amount(&self, meaning: Meaning, at: &Expr) -> Checked<Amount> {
        let puzzle = self.puzzle;
        let (id, number) = match meaning {
            Meaning::Amount(amount) => return Ok(amount),
            Meaning::Statement(_) => {
                return fault(
                    FaultKind::Type,
                    at,
                    "this is a statement, and a number is needed; write `count(…)` for 1 or 0, or join statements with `iff`",
                );
            }
            Meaning::ItemOf(category, who) => (category, Number::Value(category, who)),
            Meaning::Item(item) => {
                let category = puzzle[item].category;
                (
                    category,
                    Number::Constant {
                        units: puzzle[item].scaled_number,
                        scale: puzzle[category].scale,
                    },
                )
            }
        };
        let category = &puzzle[id];
        if !category.has_numbers() {
            return self.no_numbers(id, at);
        }
        let divisor = if let Number::Constant { units, .. } = number {
            units.abs()
        } else {
            category.divisor
        };
        Ok(Amount {
            number,
            scale: category.scale,
            magnitude: category.magnitude,
            divisor,
            origins: [Some(id), None],
        })
    }

    #[cold]
    pub(super) fn no_numbers<T>(&self, id: CategoryId, at: &Expr) -> Checked<T> {
        let (puzzle, category) = (self.puzzle, &self.puzzle[id]);
        let (name, first) = (category.name(), puzzle[category.item_at(0)].name());
        let message = match category.numbering {
            Numbering::Unclear => format!(
                "`{name}` may run on past noon, midnight or the end of a month, so it is not clear which item is the earliest; list times from the earliest, with `am` or `pm`, or give each item a number, as in `{first} = 1`"
            ),
            Numbering::Pointed(item) => format!(
                "the point of `{}` in `{name}` may part thousands or decimals; leave it out for thousands, or give each item a number, as in `{first} = 1`",
                puzzle[item].name()
            ),
            Numbering::Mixed(other) if quantity::has_decimal_comma(puzzle[other].name()) => {
                format!(
                    "`{}` in `{name}` seems to have a decimal comma; write a point, as in `1.5`",
                    puzzle[other].name()
                )
            }
            Numbering::Mixed(other) => format!(
                "`{name}` mixes units, or numbers and words (`{first}`, `{}`); use one unit, or give each item a number, as in `{first} = 1`",
                puzzle[other].name()
            ),
            _ => format!(
                "the items of `{name}` have no numbers; compare them with `is`, declare `{name} (ordered)`, or number them, as in `{first} = 1`"
            ),
        };
        let is_unclear = category.has_unclear_order();
        fault(if is_unclear { FaultKind::Ambiguous } else { FaultKind::Numbers }, at, message)
    }

    pub(super) fn arithmetic(
        &mut self,
        op: Op,
        operands: &[Expr],
        at: &Expr,
        env: &Env<'_>,
    ) -> Checked<Amount> {
        match (op, operands) {
            (Op::Negate, [operand]) => self.amount(operand, env).map(Amount::negated),
            (Op::Add, [_, _, ..]) => {
                Amount::fold(Fold::Sum, self.amounts(operands, env)?, Number::Strict, at)
            }
            (Op::Multiply, [_, _, ..]) => self.product(operands, at, env),
            (Op::Remainder, [a, b]) => self.amount(a, env)?.remainder(self.amount(b, env)?, at),
            _ => Self::wrong_operands(op, at),
        }
    }

    /// Halves the list, so that a long product stays shallow.
    fn product(&mut self, factors: &[Expr], at: &Expr, env: &Env<'_>) -> Checked<Amount> {
        if let [factor] = factors {
            return self.amount(factor, env);
        }
        let (left, right) = factors.split_at(factors.len() / 2);
        self.nested(at, |this| {
            this.product(left, at, env)?.times(this.product(right, at, env)?, at)
        })
    }

    #[cold]
    pub(super) fn wrong_operands<T>(op: Op, at: &Expr) -> Checked<T> {
        let needed = match op {
            Op::Negate | Op::Not => "one operand",
            Op::Add | Op::Multiply | Op::And | Op::Or => "two or more operands",
            _ => "two operands",
        };
        fault(FaultKind::Type, at, format!("this operator takes {needed}; give it that many"))
    }
}
