//! Comparisons of two rows, of a row with a quantity, and "between".

use super::axis::{Axis, Evidence};
use super::rulers::{Ruler, holds, numbers};
use super::statements::{all, any};
use super::{Interpreter, Meant, Row, refuse};
use crate::english::grammar::tree::{Amount, Between, Relation};
use crate::english::items::{Reach, places, slope};
use crate::english::words::among;
use crate::english::words::classes::PLACE;
use crate::english::words::comparatives::{APART, Dimension, RIGHT};
use crate::english::words::quantity::{NumberForm, ONE, Quantity};
use crate::english::words::token::Token;
use crate::{CategoryId, Comparator, Expr, ItemId};

const CANNOT: &str = "the category's items cannot be compared in this way";

impl<'a> Interpreter<'a> {
    fn ruler(&self, category: CategoryId, marks: Vec<i128>, counts_places: bool) -> Ruler<'a> {
        Ruler { puzzle: &self.vocabulary.puzzle, category, marks, counts_places }
    }

    pub(super) fn compare(&mut self, relation: &Relation, row: &Row, other: &Row) -> Meant<Expr> {
        let evidence = Evidence {
            relation,
            owned: row.owned.iter().chain(&other.owned).collect(),
            is_loose: false,
        };
        // "Amy's age is next to Bo's" is not about houses, whatever "next to" means for them.
        let is_elsewhere = |index: usize| {
            let own = self.vocabulary.phrases[index].category;
            let mut others = self.vocabulary.scales().filter(|(category, _)| *category != own);
            others.any(|(category, _)| {
                evidence.owned.iter().any(|word| self.vocabulary.names(word, category))
            })
        };
        let measured = match relation.defined {
            Some(index) if is_elsewhere(index) => match relation.way.is(&APART) {
                true => self.axis(&evidence).map(|axis| self.by_scale(&evidence, axis))?,
                false => None,
            },
            Some(index) => self.by_definition(relation, index),
            None if relation.counted.is_some_and(|noun| noun.is("letter letters")) => {
                self.by_letters(&evidence)
            }
            None => {
                let axis = self.axis(&evidence)?;
                self.by_scale(&evidence, axis)
            }
        };
        let Some((ruler, up, amount)) = measured else { return refuse(&[relation.word], CANNOT) };
        if let Some((Comparator::Equal, amount)) = amount
            && !ruler.has_difference(amount)
        {
            let name = self.name(ruler.category);
            self.assume(format!("it compares {name}, though no two items of it are so far apart"));
        }
        let (a, b) = (&row.expr, &other.expr);
        let (high, low) = if up { (a, b) } else { (b, a) };
        let said = match (relation.amount, amount) {
            (Some(Amount::Times(over, under)), _) => {
                ruler.times(high, low, over, under).filter(|_| up)
            }
            (Some(Amount::Opposite), _) => {
                ruler.half_way_round().and_then(|half| ruler.apart(a, b, Comparator::Equal, half))
            }
            (_, Some((comparator, amount))) if relation.way.is(&APART) => {
                ruler.apart(a, b, comparator, amount)
            }
            (_, Some((comparator, amount))) => ruler.exceeds(high, low, comparator, amount),
            (_, None) => ruler.exceeds(high, low, Comparator::Greater, 0),
        };
        said.map_or_else(|| refuse(&[relation.word], CANNOT), Ok)
    }

    /// The ruler, whether the subject is higher on it, and by how much.
    fn by_scale(&mut self, evidence: &Evidence, axis: Axis) -> Option<Measured<'a>> {
        let Axis { category, scale, mut up } = axis;
        let relation = evidence.relation;
        let puzzle = &self.vocabulary.puzzle;
        let runs_backwards = !scale.counts_back
            && puzzle[category].items().any(|item| counts_back(puzzle[item].name()));
        if runs_backwards && !evidence.says("number") && !evidence.says("list") {
            return None;
        }
        let is_circle = puzzle[category].is_circular();
        let steps = if evidence.says("list") || is_circle {
            up = if is_circle { up } else { relation.way.up };
            places(scale.values.len())
        } else {
            scale.steps()
        };
        let by_steps =
            |this: &Self, amount| Some((this.ruler(category, steps.clone(), true), up, amount));
        let by_values = |this: &Self, amount| {
            Some((this.ruler(category, scale.values.clone(), false), up, amount))
        };
        match relation.amount {
            Some(Amount::Gap(comparator, count)) => {
                by_steps(self, Some((comparator, count.number + ONE)))
            }
            Some(Amount::By(comparator, quantity)) => {
                let counts_steps = match relation.counted {
                    _ if quantity.unit.is_some() => false,
                    // Rows 3 and 6 are three rows apart, but houses 2 and 4 may be neighbours.
                    Some(noun)
                        if !is_circle
                            && !scale.written.is_empty()
                            && among(&noun.stem, "row lane seat")
                            && self.vocabulary.names(noun, category) =>
                    {
                        false
                    }
                    Some(noun) => noun.has(PLACE) || scale.kind.is_stepped(),
                    None => {
                        scale.kind.is_stepped()
                            && scale.written.is_empty()
                            && !evidence.says("number")
                    }
                };
                match counts_steps {
                    true => by_steps(self, Some((comparator, quantity.number))),
                    false => by_values(
                        self,
                        Some((comparator, scale.convert(quantity.number, quantity.unit)?)),
                    ),
                }
            }
            Some(Amount::Opposite) => by_steps(self, None),
            Some(Amount::Times(..)) => by_values(self, None).filter(|_| !scale.kind.is_time()),
            None if self.is_direct(relation, is_circle) => {
                if slope(&scale.values, &steps).is_none() && !is_circle {
                    self.assume(format!(
                        "the very next in {} is the next that is listed",
                        self.name(category)
                    ));
                }
                by_steps(self, Some((Comparator::Equal, ONE)))
            }
            None if evidence.says("list") => by_steps(self, None),
            None => by_values(self, None).filter(|_| !is_circle || evidence.says("number")),
        }
    }

    /// Whether a comparison with no amount means the very next one.
    fn is_direct(&mut self, relation: &Relation, is_circle: bool) -> bool {
        let words = self.written(relation.word);
        match relation.reach {
            Reach::Directly => true,
            Reach::Somewhere => false,
            _ if relation.way.is(&RIGHT) => {
                // A text that says "directly" where it means it does not mean it elsewhere.
                let is_usual = is_circle
                    || relation.reach == Reach::Implied && !self.vocabulary.compares_by("directly");
                let is_direct = self.setting.conventions.left_is_direct.unwrap_or(is_usual);
                let value = if is_direct { "directly" } else { "somewhere" };
                self.assume(format!(
                    "\"{words} of\" means {value} to the {words} (left_of: {value})"
                ));
                is_direct
            }
            Reach::Implied
                if relation.word.is("before after above below behind following preceding") =>
            {
                self.assume(format!("\"the one {words}\" is the very next one"));
                true
            }
            _ if relation.word.is("follows followed precedes preceded") => {
                self.choose_here(
                    &[relation.word],
                    vec!["at any distance".into(), "directly".into()],
                ) == 1
            }
            _ => false,
        }
    }

    /// A phrase that the puzzle defines goes by the puzzle's own numbers.
    fn by_definition(&self, relation: &Relation, index: usize) -> Option<Measured<'a>> {
        let category = self.vocabulary.phrases[index].category;
        let puzzle = &self.vocabulary.puzzle;
        let own = numbers(puzzle, category)?;
        let (is_circle, up) = (puzzle[category].is_circular(), relation.way.up);
        let scale = self
            .vocabulary
            .scale(category)
            .filter(|scale| slope(&scale.values, &own).is_some_and(|(rise, _)| rise > 0));
        let is_even = slope(&own, &places(own.len())).is_some();
        Some(match relation.amount {
            Some(Amount::By(comparator, quantity)) => {
                let converted = scale.and_then(|scale| {
                    Some((
                        scale,
                        scale
                            .convert(quantity.number, Some(quantity.unit?))
                            .filter(|_| !scale.written.is_empty())?,
                    ))
                });
                match converted {
                    Some((scale, amount)) => (
                        self.ruler(category, scale.values.clone(), false),
                        up,
                        Some((comparator, amount)),
                    ),
                    None => (
                        self.ruler(category, own, is_even || is_circle),
                        up,
                        Some((comparator, quantity.number)),
                    ),
                }
            }
            _ if relation.reach == Reach::Directly => {
                let falls = !is_circle && own.first() > own.last();
                (
                    self.ruler(category, places(own.len()), true),
                    up != falls,
                    Some((Comparator::Equal, ONE)),
                )
            }
            _ => (self.ruler(category, own, false), up, None),
        })
    }

    /// "Two letters longer" counts the letters of the items in the category that it names.
    fn by_letters(&self, evidence: &Evidence) -> Option<Measured<'a>> {
        let (vocabulary, relation) = (self.vocabulary, evidence.relation);
        let is_named = |&category: &CategoryId| {
            relation.cues.iter().chain(&evidence.owned).any(|word| vocabulary.names(word, category))
        };
        let [category] =
            vocabulary.categories().filter(is_named).collect::<Vec<_>>().try_into().ok()?;
        let letters = |item: ItemId| {
            vocabulary.puzzle[item]
                .name()
                .chars()
                .filter(|letter: &char| letter.is_alphabetic())
                .count() as i128
                * ONE
        };
        let marks = vocabulary.puzzle[category].items().map(letters).collect();
        let amount = match relation.amount {
            Some(Amount::By(comparator, quantity)) => Some((comparator, quantity.number)),
            _ => None,
        };
        relation
            .word
            .is("longer shorter more fewer less")
            .then(|| (self.ruler(category, marks, false), relation.way.up, amount))
    }

    /// "Costs more than $5", "before noon".
    pub(super) fn bounded(&mut self, relation: &Relation, row: &Row, value: &Token) -> Meant<Expr> {
        let quantity = value.quantity.unwrap_or(Quantity::count(0));
        let own = self
            .vocabulary
            .category_of(value)
            .filter(|_| value.mention.as_ref().is_some_and(|found| found.rivals.is_empty()));
        let limit = |category| {
            let scale = self.vocabulary.scale(category)?;
            match (quantity.form, scale.kind) {
                _ if own == Some(category) => {
                    Some(scale.values[self.vocabulary.puzzle[value.mention.as_ref()?.item].index()])
                }
                _ if scale.counts_back => None,
                (NumberForm::Clock(true), Dimension::Clock)
                | (NumberForm::Date(_), Dimension::Day)
                    if !scale.wraps && !scale.written.is_empty() =>
                {
                    scale.convert(quantity.number, None)
                }
                (NumberForm::Cardinal, Dimension::Year)
                | (NumberForm::Ordinal, Dimension::Rank | Dimension::Position) => {
                    scale.convert(quantity.number, quantity.unit)
                }
                (NumberForm::Cardinal, kind) if !kind.is_time() && !scale.written.is_empty() => {
                    scale.convert(quantity.number, quantity.unit)
                }
                _ => None,
            }
        };
        let limits: Vec<_> = self.vocabulary.categories().map(limit).collect();
        let measured = quantity
            .unit
            .filter(|_| relation.amount.is_none())
            .map(|_| Amount::By(Comparator::AtLeast, quantity));
        let weighed = Relation { amount: measured.or(relation.amount), ..relation.clone() };
        let evidence =
            Evidence { relation: &weighed, owned: row.owned.iter().collect(), is_loose: false };
        let axis = match relation.defined.map(|index| self.vocabulary.phrases[index].category) {
            Some(category) => self.vocabulary.scale(category).map(|scale| Axis {
                category,
                scale,
                up: relation.way.up,
            }),
            None => Some(self.axis_among(&evidence, &|category| {
                limits[category.index()].is_some() || value.is_item()
            })?),
        };
        // "Behind #303" names a row, since no place comes near 303.
        let is_row = |(axis, limit): &(Axis, i128)| {
            let values = || axis.scale.values.iter();
            value.is_item()
                && !relation.is_bound
                && (values().all(|it| it < limit) || values().all(|it| it > limit))
        };
        let exact = axis.and_then(|axis| Some((axis, limits[axis.category.index()]?)));
        let exact = exact.filter(|exact| !is_row(exact));
        let is_plain = relation.amount.is_none()
            && relation.reach != Reach::Directly
            && !relation.way.is(&APART)
            && !relation.way.is(&RIGHT);
        match exact {
            Some((axis, limit)) if is_plain => {
                let comparator = if axis.up { Comparator::Greater } else { Comparator::Less };
                let ruler = self.ruler(axis.category, axis.scale.values.clone(), false);
                Ok(ruler.among(&row.expr, |mark| holds(comparator, mark, limit)))
            }
            _ if value.is_item() && !relation.is_bound => {
                let item = self.item(value)?;
                self.compare(relation, row, &self.row_of(item))
            }
            _ => refuse(&[value], CANNOT),
        }
    }

    pub(super) fn between(&mut self, between: &Between, row: &Row, ends: &[Row]) -> Meant<Expr> {
        let relation = &between.relation;
        let axis =
            self.axis(&Evidence { relation, owned: row.owned.iter().collect(), is_loose: true })?;
        let is_circle = self.vocabulary.puzzle[axis.category].is_circular();
        let is_direct =
            relation.reach == Reach::Directly || is_circle && relation.reach == Reach::Unstated;
        if relation.reach == Reach::Unstated {
            self.assume(if is_direct {
                "\"between\" means next to both"
            } else {
                "\"between\" need not be next to either"
            });
        }
        let ruler = self.ruler(
            axis.category,
            if is_direct { axis.scale.steps() } else { axis.scale.values.clone() },
            is_direct || is_circle,
        );
        let (comparator, amount) =
            if is_direct { (Comparator::Equal, ONE) } else { (Comparator::Greater, 0) };
        let rising = |[low, high]: [usize; 2]| {
            let parts = [(&row.expr, &ends[low].expr), (&ends[high].expr, &row.expr)];
            parts
                .into_iter()
                .map(|(high, low)| ruler.exceeds(high, low, comparator, amount))
                .collect::<Option<_>>()
                .map(all)
        };
        let ways = if self.setting.conventions.runs_leftwards {
            [[1, 0], [0, 1]]
        } else {
            [[0, 1], [1, 0]]
        };
        let ways: Option<_> =
            ways.into_iter().take(if between.in_order { 1 } else { 2 }).map(rising).collect();
        ways.map_or_else(|| refuse(&[relation.word], CANNOT), |ways| Ok(any(ways)))
    }
}

type Measured<'a> = (Ruler<'a>, bool, Option<(Comparator, i128)>);

/// Whether an item is a time that is earlier the larger it is, so that "later" would be misread.
fn counts_back(item: &str) -> bool {
    let plain = item.replace('.', "").to_lowercase();
    let unit = plain.rsplit(|letter: char| !letter.is_alphabetic()).next();
    plain.contains(|letter: char| letter.is_ascii_digit())
        && matches!(unit, Some("bc" | "bce" | "bp" | "mya" | "ago"))
}
