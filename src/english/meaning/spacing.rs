//! How far apart two rows are along a scale: first in the scale's own numbers, then as a statement.

use std::rc::Rc;

use super::rows::count_of;
use super::statement::{Lowered, Writer, any, refuse};
use super::terminals::Clause;
use crate::english::grammar::Term;
use crate::english::items::{Scale, Scene, slope};
use crate::english::words::quantity::{Quantity, from_decimal, to_decimal};
use crate::english::words::senses::Dimension;
use crate::{CategoryId, Comparator, Expr, Op, build};

pub(super) fn comparator(name: &str) -> Option<Comparator> {
    Some(match name {
        "" | "exactly" => Comparator::Equal,
        "least" => Comparator::AtLeast,
        "most" => Comparator::AtMost,
        "over" => Comparator::Greater,
        "under" => Comparator::Less,
        _ => return None,
    })
}

pub(super) fn compare(comparator: Comparator, left: Expr, right: Expr) -> Expr {
    Expr::op(Op::Compare(comparator), vec![left, right])
}

/// The numbers that the puzzle gives a category's items, in millionths.
fn numbers(scene: &Scene, category: CategoryId) -> Option<Vec<i128>> {
    scene.puzzle[category].items().map(|item| from_decimal(scene.puzzle[item].number()?)).collect()
}

/// Whether the category's numbers fall as its values rise.
pub(super) fn falls(scene: &Scene, category: CategoryId) -> bool {
    let both = scene.scales[category.index()].as_ref().zip(numbers(scene, category));
    both.and_then(|(scale, numbers)| slope(&scale.values, &numbers))
        .is_some_and(|(rise, _)| rise < 0)
}

fn number(number: i128) -> Term {
    Term::Number(Rc::new(Quantity { number, ..Quantity::count(0) }), None)
}

impl Clause<'_> {
    /// A difference of values, as one of the puzzle's own numbers.
    pub(super) fn in_numbers(
        &self,
        category: CategoryId,
        scale: &Scale,
        value: i128,
    ) -> Option<Term> {
        let (rise, run) = slope(&scale.values, &numbers(self.scene, category)?)?;
        let product = value.checked_mul(rise.abs()).filter(|product| product % run == 0)?;
        Some(number(product / run))
    }

    /// The degree of a comparison, if it suits the category.
    pub(super) fn spacing(&self, category: CategoryId, degree: &Term) -> Option<Term> {
        let scale = self.scene.scales[category.index()].as_ref()?;
        let is_mere_order =
            self.scene.implied.contains(&category) && scale.kind > Dimension::Series;
        match degree.parts() {
            ("step", [_, Term::Nil]) => Some(Term::Symbol("next")),
            ("step", [_, just]) => Some(just.clone()),
            ("times" | "fraction", _) if is_mere_order || scale.kind <= Dimension::Series => None,
            ("amount", [bound, amount @ Term::Number(found, unit), nouns]) => {
                let names_step = nouns.words().first().is_some_and(|&at| {
                    self.is_step(at)
                        && (scale.kind.is_stepped()
                            || !self.scene.usage.is_name_of(category, self.word(at)))
                });
                (names_step || *nouns == Term::Nil || !scale.kind.is_stepped()).then_some(())?;
                let is_own_unit =
                    unit.is_some_and(|at| self.scene.usage.is_name_of(category, self.word(at)));
                let is_gapped = matches!(scale.kind, Dimension::Rank | Dimension::Floor)
                    && !scale.written.is_empty();
                let is_counted = found.unit.is_none()
                    && (names_step
                        || scale.unit.is_none()
                            && (scale.written.is_empty()
                                || self.scene.puzzle[category].is_circular()));
                if is_counted && !is_gapped || is_own_unit && self.scene.implied.contains(&category)
                {
                    let count = Quantity { unit: None, ..**found };
                    count_of(&Term::Number(Rc::new(count), None))?;
                    let count = if found.unit.is_some() {
                        &Term::Number(Rc::new(count), None)
                    } else {
                        amount
                    };
                    let is_order = scale.kind <= Dimension::Series || is_mere_order;
                    return is_order.then(|| Term::call("steps", [bound.clone(), count.clone()]));
                }
                let value = scale.convert(found.number, found.unit).filter(|_| !is_mere_order)?;
                let values = || Term::call("values", [bound.clone(), number(value)]);
                Some(
                    self.in_numbers(category, scale, value)
                        .map_or_else(values, |it| Term::call("numbers", [bound.clone(), it])),
                )
            }
            _ => Some(degree.clone()),
        }
    }
}

impl Writer<'_> {
    fn number_of(&mut self, category: CategoryId, row: &Term) -> Lowered {
        let puzzle = &self.scene.puzzle;
        match row {
            Term::Item(item)
                if puzzle[*item].category() == category && !self.scene.names_row(*item) =>
            {
                Ok(puzzle.item_expr(*item))
            }
            _ => self.row(row).map(|row| self.lookup(category, row)),
        }
    }

    pub(super) fn lookup(&self, category: CategoryId, row: Expr) -> Expr {
        Expr::call(self.scene.puzzle[category].name(), vec![row])
    }

    fn in_list(&mut self, function: &str, category: CategoryId, rows: &[&Term]) -> Lowered {
        let name = Expr::name(self.scene.puzzle[category].name());
        let rows: Result<Vec<_>, _> = rows.iter().map(|row| self.row(row)).collect();
        Ok(build::call(function, [name].into_iter().chain(rows?)))
    }

    /// The comparator and the amount of a spacing.
    fn amount(&self, spacing: &[Term]) -> Result<(Comparator, i128), String> {
        match spacing {
            [bound, Term::Number(found, _)] => {
                comparator(bound.parts().0).map(|it| (it, found.number))
            }
            _ => None,
        }
        .ok_or_else(|| "its amount is not understood".into())
    }

    /// Whether a wording that does not say "directly" or "somewhere" means the first.
    fn is_direct(&mut self, wording: &str) -> Result<bool, String> {
        let conventions = &self.scene.conventions;
        let usual = match (wording, conventions.marks_direct, conventions.marks_loose) {
            ("next", ..) => return Ok(true),
            ("loose" | "onwards", ..) => return Ok(false),
            ("sideways", ..) => false,
            ("beside", is_marked, _)
            | (_, is_marked @ true, false)
            | (_, is_marked @ false, true) => !is_marked,
            _ => conventions.left_is_direct.unwrap_or_else(|| self.fork()),
        };
        let is_direct = self.scene.conventions.left_is_direct.unwrap_or(usual);
        let (words, value) = (
            if wording == "amid" { "between" } else { "left or right of" },
            if is_direct { "directly" } else { "somewhere" },
        );
        self.assume(format!("\"{words}\" means {value} so (left_of: {value})"));
        Ok(is_direct)
    }

    /// That `high` lies beyond `low`.
    pub(super) fn exceeds(
        &mut self,
        category: CategoryId,
        [high, low]: [&Term; 2],
        spacing: &Term,
    ) -> Lowered {
        let scene = self.scene;
        let (Some(scale), Some(numbers)) =
            (&scene.scales[category.index()], numbers(scene, category))
        else {
            return refuse("its category has no order");
        };
        let steps = match spacing.parts() {
            ("steps", parts) => Some(self.amount(parts)?),
            (wording, []) => {
                self.is_direct(wording)?.then_some((Comparator::Equal, Quantity::count(1).number))
            }
            _ => None,
        };
        let marked = [(low, high, Comparator::Greater), (high, low, Comparator::Less)];
        if let Some((mark, row, comparator)) =
            marked.into_iter().find(|it| it.0.parts().0 == "mark")
            && let [Term::Number(found, _)] = mark.parts().1
        {
            let value =
                scale.value_of(**found).filter(|_| steps.is_none() && spacing.parts().1.is_empty());
            let items = scene.puzzle[category].items().zip(&scale.values);
            let items =
                items.filter(|it| value.is_some_and(|value| comparator.holds(*it.1, value)));
            let each: Vec<_> =
                items.map(|it| Term::call("is", [row.clone(), Term::Item(it.0)])).collect();
            return if each.is_empty() {
                refuse("no item is beyond that amount")
            } else {
                self.truth(&Term::call("or", each))
            };
        }
        let decimal = |number| {
            to_decimal(number).map(Expr::from).ok_or("its amount is too large".to_string())
        };
        if scene.puzzle[category].is_circular() {
            let Some((comparator, count)) = steps else {
                return refuse("round a circle, it must say how far");
            };
            return Ok(compare(
                comparator,
                self.in_list("offset", category, &[low, high])?,
                decimal(count)?,
            ));
        }
        let [above, below] = if falls(scene, category) { [low, high] } else { [high, low] };
        let (above, below) = (self.number_of(category, above)?, self.number_of(category, below)?);
        let mut sorted = numbers;
        sorted.sort_unstable();
        let (comparator, amount) = match (spacing.parts(), steps) {
            (("numbers", parts), _) => self.amount(parts)?,
            (("values", parts), _) => {
                let (comparator, amount) = self.amount(parts)?;
                return self.by_pairs(category, &scale.values, [high, low], &|gap| {
                    gap > 0 && comparator.holds(gap, amount)
                });
            }
            (("times" | "fraction", [Term::Number(times, _)]), _) => {
                return Ok(above.equals(decimal(times.number)? * below));
            }
            (_, None) => return Ok(above.greater_than(below)),
            (_, Some((comparator, count))) => match stride(&sorted) {
                Some(stride) => (comparator, count / Quantity::count(1).number * stride),
                None => {
                    return self.by_pairs(category, &ranks(scale), [high, low], &|gap| {
                        gap > 0 && comparator.holds(gap, count)
                    });
                }
            },
        };
        if comparator == Comparator::Equal
            && !sorted.iter().any(|low| sorted.contains(&(low + amount)))
        {
            self.assume(format!(
                "it is about {}, though no two items of it are so far apart",
                scene.puzzle[category].name()
            ));
        }
        let spaced = compare(comparator, above.clone(), below.clone() + decimal(amount)?);
        let is_bounded = matches!(comparator, Comparator::AtMost | Comparator::Less);
        Ok(if is_bounded { above.greater_than(below) & spaced } else { spaced })
    }

    /// That two rows lie so far apart, whichever is first.
    pub(super) fn spaced(
        &mut self,
        category: CategoryId,
        rows: [&Term; 2],
        spacing: &Term,
    ) -> Lowered {
        let (scene, one) = (self.scene, Quantity::count(1).number);
        let Some(scale) = &scene.scales[category.index()] else {
            return refuse("its category has no order");
        };
        let (size, is_circular) =
            (scale.values.len() as i128, scene.puzzle[category].is_circular());
        let (comparator, amount) = match spacing.parts() {
            ("next", _) => (Comparator::Equal, one),
            ("opposite", _) if is_circular && size % 2 == 0 => (Comparator::Equal, size / 2 * one),
            ("opposite", _) => {
                return refuse("only a circle with an even number of places has opposite ones");
            }
            (_, parts) => self.amount(parts)?,
        };
        let is_in_order = scale.values.is_sorted() || scale.values.iter().rev().is_sorted();
        let distance = match spacing.parts().0 {
            "numbers" if !is_circular => build::call(
                "abs",
                [self.number_of(category, rows[0])? - self.number_of(category, rows[1])?],
            ),
            name if name != "values" && (is_in_order || is_circular) => {
                self.in_list("gap", category, &rows)?
            }
            name => {
                let values = if name == "values" { scale.values.clone() } else { ranks(scale) };
                return self.by_pairs(category, &values, rows, &|gap| {
                    gap != 0 && comparator.holds(gap.abs(), amount)
                });
            }
        };
        let spaced = compare(
            comparator,
            distance.clone(),
            to_decimal(amount).ok_or("its amount is too large")?.into(),
        );
        let is_bounded = matches!(comparator, Comparator::AtMost | Comparator::Less);
        Ok(if is_bounded && scene.puzzle[category].is_one_to_one() {
            distance.greater_than(0) & spaced
        } else {
            spaced
        })
    }

    /// Each pair of items whose values are so far apart, where no arithmetic says it.
    fn by_pairs(
        &mut self,
        category: CategoryId,
        values: &[i128],
        [high, low]: [&Term; 2],
        fits: &dyn Fn(i128) -> bool,
    ) -> Lowered {
        let puzzle = &self.scene.puzzle;
        let items: Vec<_> =
            puzzle[category].items().map(|item| puzzle.item_expr(item)).zip(values).collect();
        if items.len() > 100 {
            return refuse("its category is too long to be in no order; list it in order");
        }
        let (high, low) = (self.row(high)?, self.row(low)?);
        let pairs = items.iter().flat_map(|above| items.iter().map(move |below| (above, below)));
        let pairs = pairs.filter(|(above, below)| fits(above.1 - below.1));
        let pairs: Vec<_> = pairs
            .map(|(above, below)| high.clone().is(&above.0) & low.clone().is(&below.0))
            .collect();
        Ok(any(pairs).unwrap_or_else(|_| high.clone().is_not(high)))
    }
}

/// Each item's place in order of value, in millionths.
fn ranks(scale: &Scale) -> Vec<i128> {
    let below = |value: &i128| scale.values.iter().filter(|other| *other < value).count();
    scale.values.iter().map(|value| Quantity::count(below(value) as i64).number).collect()
}

/// The one step between sorted numbers, if they are evenly spaced.
fn stride(sorted: &[i128]) -> Option<i128> {
    let stride = sorted.get(1)? - sorted[0];
    sorted.windows(2).all(|pair| pair[1] - pair[0] == stride).then_some(stride)
}
