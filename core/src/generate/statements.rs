//! Random statements of each form. Those about a grid are written from the target so as to be
//! true, but only the evaluator's word on that is taken.

use super::proposals::ClueForm;
use crate::base::random::Random;
use crate::base::{Decimal, Sort};
use crate::build;
use crate::model::{CategoryId, ClueType, Expr, ItemId, Puzzle, Solution};

pub(super) struct ClueWriter<'a> {
    target: &'a Solution,
    /// The categories that have numbers to compare.
    scales: Vec<CategoryId>,
    /// In testimony, the category of the speakers' kinds.
    kinds: Option<CategoryId>,
    /// Whether counts are of three speakers and never of two, so that one supposition tells little.
    is_extreme: bool,
}

/// `count` of the values, in random order; none if there are too few.
fn some<T>(mut values: Vec<T>, count: usize, random: &mut Random) -> Option<Vec<T>> {
    random.shuffle(&mut values);
    values.truncate(count);
    (values.len() == count).then_some(values)
}

fn are_different(items: &[ItemId]) -> bool {
    (1..items.len()).all(|at| !items[..at].contains(&items[at]))
}

pub(super) fn one<T: Copy>(values: &[T], random: &mut Random) -> Option<T> {
    (!values.is_empty()).then(|| values[random.below(values.len())])
}

impl<'a> ClueWriter<'a> {
    pub(super) fn new(target: &'a Solution, has_speakers: bool, is_extreme: bool) -> Self {
        let frame = target.puzzle();
        let scales = frame.categories().iter().filter(|it| it.has_numbers() && !it.is_several());
        let kinds = frame.honesty().next().map(|(item, _)| frame[item].category());
        Self {
            target,
            scales: scales.map(|it| it.id()).collect(),
            kinds: kinds.filter(|_| has_speakers),
            is_extreme,
        }
    }

    pub(super) fn frame(&self) -> &'a Puzzle {
        self.target.puzzle()
    }

    pub(super) fn has(&self, row: usize, item: ItemId) -> bool {
        self.target.has(row, item)
    }

    pub(super) fn statement(
        &self,
        form: ClueForm,
        speaker: Option<ItemId>,
        random: &mut Random,
    ) -> Option<Expr> {
        match (form, self.kinds) {
            (ClueForm::Defined(index), _) => self.defined(index, random),
            (ClueForm::Named(named), Some(kinds)) => {
                self.about_kinds(named, kinds, speaker, random)
            }
            (ClueForm::Named(named), None) => self.about_grid(named, random),
        }
    }

    fn rows(&self, count: usize, random: &mut Random) -> Option<Vec<usize>> {
        some((0..self.frame().row_count()).collect(), count, random)
    }

    /// One of the row's items, outside the categories of the items to avoid.
    fn item(&self, row: usize, avoid: &[ItemId], random: &mut Random) -> Option<ItemId> {
        let frame = self.frame();
        let is_free = |id: &CategoryId| avoid.iter().all(|&item| frame[item].category() != *id);
        let categories = (0..frame.categories().len()).map(CategoryId::new).filter(is_free);
        let category = one(&categories.collect::<Vec<_>>(), random)?;
        one(&self.target.items(row, category).collect::<Vec<_>>(), random)
    }

    /// An item of each row, outside the categories of the items to avoid.
    fn items(&self, rows: &[usize], avoid: &[ItemId], random: &mut Random) -> Option<Vec<ItemId>> {
        rows.iter().map(|&row| self.item(row, avoid, random)).collect()
    }

    /// Two items of different categories, which share a row if `together`.
    fn pair(&self, together: bool, random: &mut Random) -> Option<Vec<ItemId>> {
        let rows = self.rows(2, random)?;
        let first = self.item(rows[0], &[], random)?;
        Some(vec![first, self.item(rows[usize::from(!together)], &[first], random)?])
    }

    fn about_grid(&self, clue_type: ClueType, random: &mut Random) -> Option<Expr> {
        let frame = self.frame();
        let (items, amount) = match clue_type {
            ClueType::Same => (self.pair(true, random)?, None),
            ClueType::Different => (self.pair(false, random)?, None),
            ClueType::EitherOr | ClueType::NeitherNor => {
                let mut rows =
                    self.rows(2 + usize::from(clue_type != ClueType::EitherOr), random)?;
                let subject = self.item(rows[0], &[], random)?;
                if clue_type == ClueType::NeitherNor {
                    rows.remove(0);
                }
                // In listed order, so that an option's place says nothing of its truth.
                let mut options = self.items(&rows, &[subject], random)?;
                options.sort_unstable();
                let may_be_both = clue_type == ClueType::EitherOr
                    && frame[options[0]].category() != frame[options[1]].category();
                (vec![subject, options[0], options[1]], may_be_both.then_some(1))
            }
            ClueType::Pairs => {
                let rows = self.rows(2, random)?;
                let mut subjects = self.items(&rows, &[], random)?;
                let mut options = self.items(&rows, &subjects, random)?;
                subjects.sort_unstable();
                options.sort_unstable();
                ([subjects, options].concat(), None)
            }
            ClueType::AllDifferent => {
                let count = frame.row_count().min(frame.categories().len()).clamp(3, 5);
                let mut items = Vec::new();
                for row in self.rows(count, random)? {
                    items.push(self.item(row, &items, random)?);
                }
                items.sort_unstable();
                (items, None)
            }
            ClueType::IfThen => {
                let [first, second] =
                    [[true, true], [false, true], [false, false]][random.below(3)];
                (self.ticks(&[first, second], random)?, None)
            }
            ClueType::AtLeast | ClueType::AtMost | ClueType::Exactly => {
                let truths = [true, false, random.below(2) == 0];
                let truths = some(truths.to_vec(), 2 + random.below(2), random)?;
                let count = truths.iter().filter(|&&truth| truth).count();
                (count > 0 && count < truths.len()).then_some(())?;
                (self.ticks(&truths, random)?, Some(count as i64))
            }
            ClueType::General => {
                let truth = random.below(2) == 0;
                let items = self.ticks(&[truth, truth], random)?;
                let [a, b, c, d] = [0, 1, 2, 3].map(|place| frame.item_expr(items[place]));
                return Some(a.is(b).iff(c.is(d)));
            }
            _ => return self.comparison(clue_type, random),
        };
        // Two rows may share an item, and "neither home nor home" is nonsense.
        are_different(&items).then_some(())?;
        let items = items.into_iter().map(|item| frame.item_expr(item));
        clue_type.state(items, None, amount.map(Decimal::from)).ok()
    }

    /// Pairs of items that go together or not, with no item twice.
    fn ticks(&self, truths: &[bool], random: &mut Random) -> Option<Vec<ItemId>> {
        let mut items = Vec::new();
        for &truth in truths {
            let pair = self.pair(truth, random)?;
            pair.iter().all(|item| !items.contains(item)).then_some(())?;
            items.extend(pair);
        }
        Some(items)
    }

    fn comparison(&self, clue_type: ClueType, random: &mut Random) -> Option<Expr> {
        let (frame, scale) = (self.frame(), one(&self.scales, random)?);
        let value = |row| self.target.items(row, scale).next();
        let mut rows = self.rows(2 + usize::from(clue_type == ClueType::Between), random)?;
        rows.order_by_key(|&row| value(row).map(|item| frame[item].scaled_number()));
        let (low, high) = (&frame[value(rows[0])?], &frame[value(rows[1])?]);
        let distance = high.scaled_number() - low.scaled_number();
        let is_next = frame[scale].gap(low.index(), high.index()) == 1;
        let amount = Some(Decimal::scaled(distance, frame[scale].scale()));
        let amount = match clue_type {
            ClueType::NextTo => is_next.then_some(None)?,
            ClueType::Gap => (!is_next).then_some(amount)?,
            // The widest offset would state both values outright.
            ClueType::Offset if low.index().abs_diff(high.index()) + 1 == frame.row_count() => {
                (frame.row_count() == 2).then_some(amount)?
            }
            ClueType::Offset => amount,
            _ => None,
        };
        let mut items = self.items(&rows, &[frame[scale].item_at(0)], random)?;
        are_different(&items).then_some(())?;
        let is_undirected = matches!(clue_type, ClueType::NextTo | ClueType::Gap);
        if is_undirected {
            items.sort_unstable();
        }
        let category = &frame.draft().categories[scale.index()];
        let items: Vec<_> = items.into_iter().map(|item| frame.item_expr(item)).collect();
        // Half are told from the higher end, so that not every clue says "less".
        let is_downwards = random.below(2) == 0 && !category.circular;
        let [low, high] = [0, 1].map(|place| category.at(&items[place]));
        match (clue_type, amount) {
            (ClueType::Before, _) if is_downwards => Some(high.greater_than(low)),
            (ClueType::Offset, Some(amount)) if is_downwards => Some(high.equals(low + amount)),
            (ClueType::Offset, Some(amount)) if !category.circular => {
                Some(low.equals(high - amount))
            }
            _ => clue_type.state(items, Some(category), amount).ok(),
        }
    }

    /// A statement about who is of which kind. It may be true or false.
    fn about_kinds(
        &self,
        clue_type: ClueType,
        kinds: CategoryId,
        speaker: Option<ItemId>,
        random: &mut Random,
    ) -> Option<Expr> {
        let frame = self.frame();
        let all_kinds: Vec<_> = frame[kinds].items().collect();
        let (kind, other_kind) = (one(&all_kinds, random)?, one(&all_kinds, random)?);
        let is = |row, kind| frame.item_expr(ItemId::new(row)).is(frame.item_expr(kind));
        let count = match clue_type {
            ClueType::Same | ClueType::Different => 1,
            ClueType::AtLeast | ClueType::AtMost | ClueType::Exactly => {
                2 + usize::from(self.is_extreme || random.below(2) == 0)
            }
            _ => 2,
        };
        let mut rows = self.rows(count, random)?;
        let includes_speaker = rows.iter().any(|&row| speaker == Some(ItemId::new(row)));
        // Only one who is bound to lie can be caught out by speaking of themselves.
        let has_liars = frame.honesty().any(|(_, truth)| !truth);
        (!includes_speaker || count > 1 && (has_liars || frame.row_count() < 4)).then_some(())?;
        if clue_type != ClueType::IfThen {
            rows.sort_unstable();
        }
        let each = || rows.iter().map(|&row| is(row, kind));
        // Nobody claims more of a kind than there can be.
        let most = frame[kind].rows().max;
        let amount = 1 + random.below((count - 1).min(most).max(1)) as i64;
        Some(match clue_type {
            ClueType::Same => is(rows[0], kind),
            ClueType::Different => {
                frame.item_expr(ItemId::new(rows[0])).is_not(frame.item_expr(kind))
            }
            ClueType::IfThen => is(rows[0], kind).implies(is(rows[1], other_kind)),
            ClueType::AtLeast if count == 2 => is(rows[0], kind) | is(rows[1], other_kind),
            ClueType::AtLeast => build::at_least(amount, each()),
            ClueType::AtMost => build::at_most(amount, each()),
            ClueType::Exactly => build::exactly(amount, each()),
            ClueType::General if random.below(3) == 0 => is(rows[0], kind).iff(is(rows[1], kind)),
            ClueType::General if kind == other_kind && most < 2 => return None,
            ClueType::General => is(rows[0], kind) & is(rows[1], other_kind),
            _ => return self.about_grid(clue_type, random),
        })
    }

    /// A definition with an item of a different row for each parameter. Now and then an argument
    /// is of any row, or a small number, since nothing says what a parameter takes.
    fn defined(&self, index: usize, random: &mut Random) -> Option<Expr> {
        let frame = self.frame();
        let (definition, row_count) = (&frame.draft().definitions[index], frame.row_count());
        let count = definition.parameters.len();
        let rows = self.rows(count, random).filter(|_| random.below(2) == 0);
        let rows = rows.unwrap_or_else(|| (0..count).map(|_| random.below(row_count)).collect());
        let items = self.items(&rows, &[], random)?;
        let mut arguments: Vec<_> = items.iter().map(|&item| frame.item_expr(item)).collect();
        are_different(&items).then_some(())?;
        let call = |arguments: &[Expr]| Expr::call(&definition.name, arguments.to_vec());
        if count > 0 && frame.term(&call(&arguments)).is_err() {
            arguments[random.below(count)] = (1 + random.below(row_count) as i64).into();
        }
        Some(call(&arguments))
    }
}
