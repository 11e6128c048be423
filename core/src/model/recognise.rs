//! Finds a clue's shape from its meaning, and not from how it was written.

use std::collections::BTreeSet;

use super::comparison::{Comparison, Ruler};
use super::formula::{Number, Statement, Who};
use super::walk::{Dependency, DependencyWalk};
use super::{CategoryId, ClueType, Comparator, ItemId, Puzzle, Shape};
use crate::base::Decimal;

type Pair = [ItemId; 2];

impl Shape {
    /// The shape of a callback.
    pub(super) fn opaque() -> Self {
        Self::new(ClueType::General, Vec::new())
    }

    pub(crate) fn of(puzzle: &Puzzle, statement: &Statement) -> Self {
        let recogniser = Recogniser { puzzle };
        recogniser
            .shape(statement, true)
            .unwrap_or_else(|| Self::new(ClueType::General, recogniser.mentioned(statement)))
    }

    fn new(clue_type: ClueType, items: impl Into<Vec<ItemId>>) -> Self {
        Self { clue_type, items: items.into(), category: None, amount: None }
    }

    fn pair(&self, clue_type: ClueType) -> Option<Pair> {
        self.items.as_slice().try_into().ok().filter(|_| self.clue_type == clue_type)
    }
}

struct Recogniser<'p> {
    puzzle: &'p Puzzle,
}

impl Recogniser<'_> {
    /// The shape of the statement, or of its negation where `truth` is false.
    fn shape(&self, statement: &Statement, truth: bool) -> Option<Shape> {
        match statement {
            Statement::Not(inner) => self.shape(inner, !truth),
            Statement::Has(who, item) => Some(link([who.item()?, *item], truth)),
            Statement::Compare(comparator, sides) => {
                self.comparison(statement, *comparator, sides, truth)
            }
            Statement::SameItem(first, a, second, b)
                if first == second && self.puzzle[*first].is_one_to_one() =>
            {
                Some(link([a.item()?, b.item()?], truth))
            }
            Statement::Distinct(rows) if truth => {
                // Unlike `is not`, `distinct` also says that each item is used.
                let is_pair =
                    rows.len() == 2 && rows.iter().all(|row| self.puzzle.always_names_row(row));
                let clue_type = if is_pair { ClueType::Different } else { ClueType::AllDifferent };
                Some(Shape::new(clue_type, items(rows.iter())?))
            }
            Statement::Match(rows, options) if truth => {
                let clue_type = if rows.len() == 1 { ClueType::Same } else { ClueType::Pairs };
                Some(Shape::new(clue_type, items(rows.iter().chain(options))?))
            }
            Statement::All(_) | Statement::Any(_) => {
                let conjunction = matches!(statement, Statement::All(_)) == truth;
                let mut parts = Vec::new();
                statement.flatten(truth, conjunction, &mut parts);
                let named = self.shapes(&parts).and_then(|shapes| {
                    if conjunction { self.all_of(&shapes) } else { self.any_of(&shapes) }
                });
                named.or_else(|| self.crossed_pairs(&parts).filter(|_| !conjunction))
            }
            Statement::ExactlyOne(parts) if truth => match self.ticks(parts) {
                Some(pairs) => quota(Comparator::Equal, 1, &pairs),
                None => self
                    .crossed_pairs(&parts.iter().map(|part| (part, true)).collect::<Vec<_>>())
                    .or_else(|| self.either_way(parts)),
            },
            Statement::Iff(pair) => {
                // `p iff q` is one of `p` and `not q`, or equally of `not p` and `q`.
                let tick =
                    |side: usize, truth| self.shape(&pair[side], truth)?.pair(ClueType::Same);
                let ticks = |first| Some([tick(0, first)?, tick(1, first != truth)?]);
                quota(Comparator::Equal, 1, &ticks(true).or_else(|| ticks(false))?)
            }
            Statement::If(pair) if truth => {
                self.any_of(&[self.shape(&pair[0], false)?, self.shape(&pair[1], true)?])
            }
            _ => None,
        }
    }

    fn shapes(&self, parts: &[(&Statement, bool)]) -> Option<Vec<Shape>> {
        let mut shapes = Vec::with_capacity(parts.len());
        for &(part, truth) in parts {
            shapes.push(self.shape(part, truth)?);
        }
        Some(shapes)
    }

    /// One offset `xor` its mirror, where both cannot hold.
    fn either_way(&self, parts: &[Statement]) -> Option<Shape> {
        let [first, second] = parts else { return None };
        let shape = self.any_of(&[self.shape(first, true)?, self.shape(second, true)?])?;
        (!self.puzzle[shape.category?].is_circular()).then_some(shape)
    }

    fn ticks(&self, parts: &[Statement]) -> Option<Vec<Pair>> {
        let possible = parts.iter().filter(|part| !matches!(part, Statement::Constant(false)));
        possible.map(|part| self.shape(part, true)?.pair(ClueType::Same)).collect()
    }

    fn comparison(
        &self,
        whole: &Statement,
        comparator: Comparator,
        sides: &[Number; 2],
        truth: bool,
    ) -> Option<Shape> {
        let puzzle = self.puzzle;
        let signed = |comparator: Comparator| if truth { comparator } else { comparator.negated() };
        let defined =
            |category: CategoryId, who| puzzle[category].is_total() && puzzle.always_names_row(who);
        if let Some(found) = Comparison::of(puzzle, whole) {
            let total = defined(found.category, found.a) && defined(found.category, found.b);
            return self
                .span(Comparison { comparator: signed(found.comparator), ..found })
                .filter(|_| truth || total);
        }
        let (term, comparator, amount) = match sides {
            [term, Number::Constant { units, .. }] => (term, comparator, *units),
            [Number::Constant { units, .. }, term] => (term, comparator.mirrored(), *units),
            _ => return None,
        };
        match term {
            Number::Count(parts) => quota(signed(comparator), amount, &self.ticks(parts)?),
            Number::Value(category, who) | Number::Place(category, who) => {
                let number = |item: ItemId| match term {
                    Number::Value(..) => puzzle[item].scaled_number(),
                    _ => puzzle[item].index() as i64 + 1,
                };
                let mut matching = puzzle[*category].items().filter(|&item| number(item) == amount);
                let pair = [who.item()?, matching.next().filter(|_| matching.next().is_none())?];
                match comparator {
                    Comparator::Equal => Some(link(pair, truth)),
                    Comparator::NotEqual if defined(*category, who) => Some(link(pair, !truth)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn span(&self, found: Comparison<'_>) -> Option<Shape> {
        let category = &self.puzzle[found.category];
        let (mut a, mut b) = (found.a.item()?, found.b.item()?);
        let (mut comparator, mut amount) = (found.comparator, found.amount);
        let numbers = || category.items().map(|item| self.puzzle[item].scaled_number());
        let (rising, falling) = match category.spacing() {
            Some(step) => (step > 0, step < 0),
            None => (numbers().is_sorted_by(|a, b| a < b), numbers().is_sorted_by(|a, b| a > b)),
        };
        let step = category.spacing().map(i64::abs).filter(|&step| step > 0);
        if found.ruler != Ruler::Numbers {
            (rising || falling).then_some(())?;
            if falling && !found.unsigned {
                (a, b) = (b, a);
            }
        }
        // The least difference that there can be: "at least that much more" is plain "more".
        let least = if found.ruler == Ruler::Numbers { step.unwrap_or(1) } else { 1 };
        let backwards = matches!(comparator, Comparator::Less | Comparator::AtMost) || amount < 0;
        if backwards && !found.unsigned && found.ruler != Ruler::Circle {
            (a, b, comparator, amount) = (b, a, comparator.mirrored(), -amount);
        }
        let along = |clue_type, amount: Option<i64>| Shape {
            category: Some(found.category),
            amount: amount.map(|amount| Decimal::scaled(amount, category.scale())),
            ..Shape::new(clue_type, [a, b])
        };
        let in_numbers = if found.ruler == Ruler::Numbers {
            Some(amount)
        } else {
            step.and_then(|step| step.checked_mul(amount))
        };
        // A difference of numbers does not go round the circle, so it is not the named clue there.
        let goes_round = category.is_circular() == (found.ruler == Ruler::Circle);
        let are_used =
            self.puzzle.always_names_row(found.a) && self.puzzle.always_names_row(found.b);
        let is_row_test = amount == 0
            && category.is_one_to_one()
            && (rising || falling)
            && (are_used || comparator == Comparator::Equal);
        match (comparator, found.unsigned) {
            (Comparator::Equal | Comparator::NotEqual, _) if is_row_test => {
                // A difference runs from the right side to the left.
                let as_written = if found.ruler == Ruler::Numbers { [b, a] } else { [a, b] };
                Some(link(as_written, comparator == Comparator::Equal))
            }
            (Comparator::Greater, false) if amount == 0 && found.ruler != Ruler::Circle => {
                Some(along(ClueType::Before, None))
            }
            (Comparator::AtLeast, false) if amount == least && found.ruler != Ruler::Circle => {
                Some(along(ClueType::Before, None))
            }
            _ if comparator != Comparator::Equal || amount <= 0 || !goes_round => None,
            (_, false) => Some(along(ClueType::Offset, Some(in_numbers?))),
            (_, true) if amount == least && (found.ruler != Ruler::Numbers || step.is_some()) => {
                Some(along(ClueType::NextTo, None))
            }
            (_, true) => Some(along(ClueType::Gap, Some(in_numbers?))),
        }
    }

    fn all_of(&self, parts: &[Shape]) -> Option<Shape> {
        if let [first, second] = parts
            && let (Some([a, b]), Some([c, d])) =
                (first.pair(ClueType::Before), second.pair(ClueType::Before))
            && first.category == second.category
        {
            let items = if b == c {
                [a, b, d]
            } else if a == d {
                [c, a, b]
            } else {
                return None;
            };
            return Some(Shape {
                category: first.category,
                ..Shape::new(ClueType::Between, items)
            });
        }
        let crosses = pairs(parts, ClueType::Different)?;
        fan(&crosses).map(|items| Shape::new(ClueType::NeitherNor, items)).or_else(|| {
            let items = in_order(crosses.iter().flatten().copied());
            let crosses: BTreeSet<_> = crosses.iter().collect();
            let apart = |a: ItemId, b: ItemId| {
                crosses.contains(&[a, b])
                    || crosses.contains(&[b, a])
                    || !self.puzzle.may_share_row(&Who::Item(a), b)
            };
            let complete =
                (0..items.len()).all(|last| items[..last].iter().all(|&a| apart(a, items[last])));
            let rows =
                items.iter().all(|&item| self.puzzle[item].rows() == super::Bounds::new(1, 1));
            (complete && rows).then(|| Shape::new(ClueType::AllDifferent, items))
        })
    }

    fn any_of(&self, parts: &[Shape]) -> Option<Shape> {
        if let Some(ticks) = pairs(parts, ClueType::Same) {
            return quota(Comparator::AtLeast, 1, &ticks);
        } else if let Some(ticks) = pairs(parts, ClueType::Different) {
            return quota(Comparator::Less, ticks.len() as i64, &ticks);
        }
        let [first, second] = parts else { return None };
        if let (Some([a, b]), Some([c, d])) =
            (first.pair(ClueType::Offset), second.pair(ClueType::Offset))
        {
            let category = &self.puzzle[first.category?];
            let amount = first.amount?.units_at(category.scale())?;
            let step = category.spacing().map(i64::abs);
            let mirrored =
                (a, b, first.category, first.amount) == (d, c, second.category, second.amount);
            let short_way =
                !category.is_circular() || 2 * (amount / step?) <= category.item_count() as i64;
            let (clue_type, amount) = if step == Some(amount) {
                (ClueType::NextTo, None)
            } else {
                (ClueType::Gap, first.amount)
            };
            return (mirrored && short_way).then(|| Shape { clue_type, amount, ..first.clone() });
        }
        [(first, second), (second, first)].into_iter().find_map(|(unless, then)| {
            let items = [unless.pair(ClueType::Different)?, then.pair(ClueType::Same)?];
            Some(Shape::new(ClueType::IfThen, items.concat()))
        })
    }

    /// `(a is c and b is d) or (a is d and b is c)`, where the rows cannot be one.
    fn crossed_pairs(&self, cases: &[(&Statement, bool)]) -> Option<Shape> {
        let [(Statement::All(first), true), (Statement::All(second), true)] = cases else {
            return None;
        };
        let (first, second) = (self.ticks(first)?, self.ticks(second)?);
        let (&[[a, c], [x, y]], 2) = (first.as_slice(), second.len()) else { return None };
        let said = |a, b| second.contains(&[a, b]) || second.contains(&[b, a]);
        let [b, d] = [[x, y], [y, x]].into_iter().find(|&[b, d]| said(a, d) && said(b, c))?;
        let apart = |a, b| !self.puzzle.may_share_row(&Who::Item(a), b);
        let rows = self.puzzle[a].names_row() && self.puzzle[b].names_row();
        (rows && (apart(a, b) || apart(c, d))).then(|| Shape::new(ClueType::Pairs, [a, b, c, d]))
    }

    fn mentioned(&self, statement: &Statement) -> Vec<ItemId> {
        let mut items = Vec::new();
        let report = &mut |reading| {
            if let Dependency::Item(item) = reading {
                items.push(item);
            }
        };
        DependencyWalk { puzzle: self.puzzle, report }.statement(statement);
        in_order(items.into_iter())
    }
}

/// A bound on how many of these ticks are true.
fn quota(comparator: Comparator, amount: i64, ticks: &[Pair]) -> Option<Shape> {
    let (clue_type, amount) = match comparator {
        Comparator::Equal => (ClueType::Exactly, amount),
        Comparator::AtLeast => (ClueType::AtLeast, amount),
        Comparator::Greater => (ClueType::AtLeast, amount + 1),
        Comparator::AtMost => (ClueType::AtMost, amount),
        Comparator::Less => (ClueType::AtMost, amount - 1),
        Comparator::NotEqual => return None,
    };
    Some(match (clue_type, amount, fan(ticks)) {
        _ if ticks.is_empty() => return None,
        (ClueType::AtLeast | ClueType::Exactly, 1, _) if ticks.len() == 1 => link(ticks[0], true),
        (ClueType::AtMost | ClueType::Exactly, 0, _) if ticks.len() == 1 => link(ticks[0], false),
        (ClueType::AtLeast, 1, Some(items)) => Shape::new(ClueType::EitherOr, items),
        (ClueType::Exactly, 1, Some(items)) => {
            Shape { amount: Some(1.into()), ..Shape::new(ClueType::EitherOr, items) }
        }
        (ClueType::Exactly | ClueType::AtMost, 0, Some(items)) => {
            Shape::new(ClueType::NeitherNor, items)
        }
        _ => Shape { amount: Some(amount.into()), ..Shape::new(clue_type, ticks.concat()) },
    })
}

fn link(pair: Pair, together: bool) -> Shape {
    Shape::new(if together { ClueType::Same } else { ClueType::Different }, pair)
}

fn pairs(parts: &[Shape], clue_type: ClueType) -> Option<Vec<Pair>> {
    parts.iter().map(|part| part.pair(clue_type)).collect()
}

/// The item that two or more pairs all share, followed by its partners.
fn fan(pairs: &[Pair]) -> Option<Vec<ItemId>> {
    let subject =
        *pairs.first()?.iter().find(|item| pairs.iter().all(|pair| pair.contains(item)))?;
    let partners = pairs.iter().map(|&[a, b]| if a == subject { b } else { a });
    (pairs.len() > 1).then(|| std::iter::once(subject).chain(partners).collect())
}

fn items<'a>(rows: impl Iterator<Item = &'a Who>) -> Option<Vec<ItemId>> {
    rows.map(Who::item).collect()
}

fn in_order(items: impl Iterator<Item = ItemId>) -> Vec<ItemId> {
    let mut seen = BTreeSet::new();
    items.filter(|&item| seen.insert(item)).collect()
}
