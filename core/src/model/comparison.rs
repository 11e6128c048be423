//! Recognises a comparison of two rows in one category, however its arithmetic was arranged.

use super::formula::{Fold, Number, Statement, Who};
use super::{CategoryId, Comparator, Puzzle};

/// `span(a, b) comparator amount`. It is false where either row has no item in the category.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Comparison<'p> {
    pub(crate) category: CategoryId,
    pub(crate) ruler: Ruler,
    pub(crate) a: &'p Who,
    pub(crate) b: &'p Who,
    /// Whether the span is the distance between the two, rather than `b` minus `a`.
    pub(crate) unsigned: bool,
    pub(crate) comparator: Comparator,
    pub(crate) amount: i64,
}

/// What a span is measured in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ruler {
    /// The items' scaled numbers.
    Numbers,
    /// Places in the listed order.
    Places,
    /// Places round a circular category, as `gap` and `offset` count them.
    Circle,
}

impl<'p> Comparison<'p> {
    #[inline]
    pub(crate) fn of(puzzle: &Puzzle, statement: &'p Statement) -> Option<Self> {
        let Statement::Compare(comparator, sides) = statement else { return None };
        let mut sum = Sum::default();
        sum.add(&sides[0], false)?;
        sum.add(&sides[1], true)?;
        let (comparator, amount) = (*comparator, -sum.constant);
        let (span, comparator, amount) = match (sum.plus, sum.minus) {
            (Some(b), Some(a)) => (Span::between(a, b)?, comparator, amount),
            (Some(span), None) => (Span::of(puzzle, span)?, comparator, amount),
            (None, Some(span)) => (Span::of(puzzle, span)?, comparator.mirrored(), -amount),
            (None, None) => return None,
        };
        let Span { category, ruler, a, b, unsigned } = span;
        Some(Self { category, ruler, a, b, unsigned, comparator, amount })
    }

    /// Whether it holds when `a` and `b` have the items at these places, from 0.
    pub(crate) fn holds_at(&self, puzzle: &Puzzle, a: usize, b: usize) -> bool {
        let category = &puzzle[self.category];
        let number = |place| puzzle[category.item_at(place)].scaled_number();
        let span = match self.ruler {
            Ruler::Numbers => number(b) - number(a),
            Ruler::Places => b as i64 - a as i64,
            Ruler::Circle if self.unsigned => category.gap(a, b),
            Ruler::Circle => category.offset(a, b),
        };
        self.comparator.holds(if self.unsigned { span.abs() } else { span }, self.amount)
    }
}

/// `plus - minus + constant`.
#[derive(Default)]
struct Sum<'p> {
    plus: Option<&'p Number>,
    minus: Option<&'p Number>,
    constant: i64,
}

impl<'p> Sum<'p> {
    #[inline]
    fn add(&mut self, number: &'p Number, negative: bool) -> Option<()> {
        match number {
            Number::Constant { units, .. } => {
                self.constant += if negative { -units } else { *units }
            }
            Number::Negate(inner) => self.add(inner, !negative)?,
            Number::Strict(Fold::Sum, parts) => {
                parts.iter().try_for_each(|part| self.add(part, negative))?
            }
            _ => {
                let side = if negative { &mut self.minus } else { &mut self.plus };
                side.replace(number).is_none().then_some(())?;
            }
        }
        Some(())
    }
}

struct Span<'p> {
    category: CategoryId,
    ruler: Ruler,
    a: &'p Who,
    b: &'p Who,
    unsigned: bool,
}

impl<'p> Span<'p> {
    #[inline]
    fn between(from: &'p Number, to: &'p Number) -> Option<Self> {
        let (ruler, first, a, second, b) = match (from, to) {
            (Number::Value(first, a), Number::Value(second, b)) => {
                (Ruler::Numbers, first, a, second, b)
            }
            (Number::Place(first, a), Number::Place(second, b)) => {
                (Ruler::Places, first, a, second, b)
            }
            _ => return None,
        };
        (first == second).then_some(Self { category: *first, ruler, a, b, unsigned: false })
    }

    #[inline]
    fn of(puzzle: &Puzzle, number: &'p Number) -> Option<Self> {
        match number {
            Number::Gap(category, a, b) | Number::Offset(category, a, b) => {
                let ruler =
                    if puzzle[*category].is_circular() { Ruler::Circle } else { Ruler::Places };
                Some(Self {
                    category: *category,
                    ruler,
                    a,
                    b,
                    unsigned: matches!(number, Number::Gap(..)),
                })
            }
            Number::Abs(inner) => {
                let mut sum = Sum::default();
                sum.add(inner, false)?;
                let span = match (sum.plus, sum.minus, sum.constant) {
                    (Some(a), Some(b), 0) => Self::between(a, b)?,
                    (Some(span), None, 0) => {
                        Self::of(puzzle, span).filter(|span| span.ruler != Ruler::Circle)?
                    }
                    _ => return None,
                };
                Some(Self { unsigned: true, ..span })
            }
            _ => None,
        }
    }
}
